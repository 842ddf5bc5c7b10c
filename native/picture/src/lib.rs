//! Pictures: decoding, geometry and colour, as plain functions. Results follow OpenCV's, or in
//! `antialias` Pillow's.

pub mod antialias;
pub mod border;
pub mod color;
mod decode;
pub mod framing;
pub mod interpolation;
pub mod picture;
pub mod resize;
pub mod transform;
mod warp;

pub use decode::decode;
