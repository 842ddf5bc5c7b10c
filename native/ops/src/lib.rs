//! The operators. Each is declared once, in its family's folder, through what [`framework`] offers.

pub mod framework;
pub mod params;
pub mod profiler;
pub mod registry;

pub mod convolution;
pub mod creation;
pub mod custom;
pub mod detection;
pub mod elementwise;
pub mod image;
pub mod indexing;
pub mod layers;
pub mod linalg;
pub mod loss;
pub mod network;
pub mod normalization;
pub mod numpy;
pub mod optimizer;
pub mod pooling;
pub mod product;
pub mod random;
pub mod reduce;
pub mod regions;
pub mod rnn;
pub mod shape;
pub mod sparse;

pub use framework::invoke::invoke;
pub use framework::op::Op;

/// Every family's `register`.
const FAMILIES: &[fn(&mut registry::Registry)] = &[
    // One family a line, in alphabetical order.
    convolution::register,
    creation::register,
    custom::register,
    detection::register,
    elementwise::register,
    image::register,
    indexing::register,
    layers::register,
    linalg::register,
    loss::register,
    normalization::register,
    numpy::register,
    optimizer::register,
    pooling::register,
    product::register,
    random::register,
    reduce::register,
    regions::register,
    rnn::register,
    shape::register,
    sparse::register,
];

/// What a file of operators needs.
pub mod prelude {
    pub use garret_tensor::{
        Buf, DType, Element, PartialShape, Result, ResultExt, Shape, Sparse, StorageType, Tensor, Value,
        Values, bail, ensure, error, with_element, with_width,
    };

    pub use crate::framework::axis::resolve_axis;
    pub use crate::framework::call::{Backward, Call};
    pub use crate::framework::infer::{Shapes, Types};
    pub use crate::framework::names::{MAX_ARITY, Names, names, numbered, unnamed};
    pub use crate::framework::number::{Float, Number};
    pub use crate::framework::operator::{Gradient, Operator, Reads};
    pub use crate::params::{Bounds, Dims, NoParams};
    pub use crate::registry::Registry;
    pub use crate::{choices, params, with_float, with_number};
}
