//! What a file of translations needs.

pub use garret_base::{Result, bail, ensure, error};
pub use garret_ir::operator::axis::resolve_axis;
pub use garret_ops_arrays::common::functions::*;
pub use garret_ops_arrays::common::operations::*;
pub use garret_tensor::fold::Reducer;
pub use garret_tensor::view::View;
pub use garret_tensor::{Buf, DType, Shape, Tensor};

pub use crate::definition::{Definition, many, one};
pub use crate::node::Node;
pub use crate::var::Var;
