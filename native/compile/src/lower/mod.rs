//! From a graph's nodes to a function of primitives.

mod builder;
pub mod gradients;
mod hoisting;
mod regions;
mod segment;

pub use segment::{Carried, Given, Lowered, Start, lower};
