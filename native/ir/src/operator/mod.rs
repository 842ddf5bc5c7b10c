//! What all operators share: the trait, the registry, inference, calls, and running them on arrays.

pub mod accumulate;
pub mod axis;
pub mod call;
pub mod definition;
pub mod expansion;
pub mod infer;
pub mod invoke;
pub mod names;
pub mod op;
pub mod registry;
pub mod seed;
