//! Convolution of channels-last images with packed weights. A dense layer is its one-pixel case.
//!
//! The method depends on the layer and the image size but never on the batch or the thread count, so
//! neither changes a result.

pub mod deformable;
mod depthwise;
mod direct;
mod filters;
mod layer;
pub mod nchw;
pub mod separable;
pub mod weight_gradient;
mod winograd;

pub use direct::Source;
pub(crate) use direct::weights::Weights;
pub(crate) use filters::Filters;
pub use layer::{Arithmetic, Choice, Convolution, Method, Packing};
