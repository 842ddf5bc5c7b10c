//! What a file of forms needs.

pub use garret_base::{Result, bail, ensure, error};
pub use garret_ir::operator::axis::resolve_axis;
pub use garret_tensor::DType;

pub use super::table::Forms;
pub use crate::node::{Node, Value};
pub use crate::writer::Setting::{Float, Int, Ints, Text, Texts};
pub use crate::writer::Wire;
