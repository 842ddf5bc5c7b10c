//! ONNX's operators, as nodes of a graph like any other. MXNet's registry does not list them.
//!
//! Each is a function from its inputs to its outputs, written in the steps of `var`. It sees whole shapes, and may ask
//! for an input's content. `garret_ir::operator::expansion` then either computes the steps or compiles them.

mod arrays;
mod control_flow;
pub mod data_type;
mod definition;
mod layers;
mod node;
mod operator;
mod prelude;
mod registry;
mod signals;
mod subgraph;
mod var;

pub use definition::Definition;
pub use operator::keys;
pub use registry::{OPSETS, PREFIX, definition, definitions, find};
