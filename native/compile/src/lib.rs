//! The compiler, which turns a graph into a plan for each set of input shapes:
//!
//! 1. `lower` has each operator say what it computes, in a function of primitives.
//! 2. `passes` rewrite the function.
//! 3. `constants` computes what depends only on weights.
//! 4. `schedule` picks `kernels` for the rest, and places their results in one arena.
//!
//! A plan is immutable, and shared between threads. This crate cannot name an operator: it does not depend
//! on those that declare them.

mod arena;
mod constants;
mod kernels;
mod lower;
mod passes;
mod plan;
mod program;
mod schedule;
mod scope;
mod training;
mod variables;
mod weights;

pub use program::Program;
pub use training::{Paused, TrainingPlan};
pub use variables::Binding;
