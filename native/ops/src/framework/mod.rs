//! What all operators share: the trait, inference, calls, and running them on arrays.

pub mod accumulate;
pub mod axis;
pub mod call;
pub mod infer;
pub mod invoke;
pub mod names;
pub mod number;
pub mod op;
pub mod operator;
pub mod product;
pub mod seed;
