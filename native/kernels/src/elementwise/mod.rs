//! Any formula over the elements of some arrays, computed in one loop.

mod expression;
mod gelu;
mod levels;
mod machine;
mod program;

pub use expression::{Binary, Expression, MAX_OPERANDS, Number, Routine, Term, Unary};
pub use levels::Levels;
pub(crate) use levels::whole;
pub(crate) use machine::{Stream, Streams};
pub use program::Program;
