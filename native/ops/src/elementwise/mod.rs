//! Operators that treat each element on its own, with or without broadcasting.

pub mod binary;
pub mod broadcast;
pub mod copies;
pub mod functions;
pub mod operations;
pub mod scalar;
pub mod special;
pub mod typing;
pub mod unary;

use crate::prelude::*;

pub fn register(registry: &mut Registry) {
    binary::register(registry);
    copies::register(registry);
    scalar::register(registry);
    unary::register(registry);
}
