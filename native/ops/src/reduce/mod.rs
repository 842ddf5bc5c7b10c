//! Reductions, running totals and orderings.

pub mod along_axes;
pub mod fold;

use crate::prelude::*;

pub fn register(registry: &mut Registry) {
    along_axes::register(registry);
}
