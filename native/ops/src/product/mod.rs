//! Matrix products.

pub mod batched;
pub mod dot;

use crate::prelude::*;

pub fn register(registry: &mut Registry) {
    dot::register(registry);
}
