//! Operators steered by a tensor of indices, lengths or conditions.

pub mod rows;
pub mod take;

use crate::prelude::*;

pub fn register(registry: &mut Registry) {
    take::register(registry);
}
