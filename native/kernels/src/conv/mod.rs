//! Convolution of channels-last images with packed weights. A dense layer is its one-pixel case.
//!
//! The method depends on the layer and the image size but never on the batch or the thread count, so
//! neither changes a result.

pub mod deformable;
mod depthwise;
mod direct;
mod layer;
pub mod nchw;
pub mod separable;
mod weight_gradient;
mod winograd;

pub use direct::Source;
pub(crate) use direct::weights::Weights;
pub use layer::{Arithmetic, Choice, Convolution, Method, Packing};
