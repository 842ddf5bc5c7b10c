//! What operators and the compiler share: the operator trait and its parameters, and the functions of
//! primitives that operators lower to.

pub mod evaluate;
pub mod formula;
pub mod function;
pub mod layer;
pub mod lowering;
pub mod operator;
pub mod params;
pub mod patch;
pub mod primitive;
pub mod pullback;

pub use operator::invoke::invoke;
pub use operator::op::Op;

/// What a file of operators needs.
pub mod prelude {
    pub use garret_base::{Result, ResultExt, bail, ensure, error};
    pub use garret_tensor::number::{Float, Number};
    pub use garret_tensor::{
        Buf, DType, Element, PartialShape, Shape, Sparse, StorageType, Tensor, Value, Values, with_element,
        with_float, with_number, with_width,
    };

    pub use crate::lowering::{Array, Lowering};
    pub use crate::operator::axis::resolve_axis;
    pub use crate::operator::call::{Backward, Call};
    pub use crate::operator::definition::{Gradient, Operator, Reads};
    pub use crate::operator::infer::{Shapes, Types};
    pub use crate::operator::names::{MAX_ARITY, Names, names, numbered, unnamed};
    pub use crate::operator::registry::Registry;
    pub use crate::params::{Bounds, Dims, NoParams};
    pub use crate::pullback::Pullback;
    pub use crate::{choices, params};
}
