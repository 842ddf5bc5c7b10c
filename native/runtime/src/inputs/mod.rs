//! A model's inputs, of which MXNet's files say nothing.

mod examples;
mod facts;
mod signatures;

pub use examples::example_shapes;
pub use facts::Inputs;
pub use signatures::signatures;
