//! Reductions, running totals and orderings.

pub mod along_axes;
pub mod fold;
pub mod order;
pub mod search;
pub mod statistics;

use crate::prelude::*;

pub fn register(registry: &mut Registry) {
    along_axes::register(registry);
    order::register(registry);
    search::register(registry);
    statistics::register(registry);
}
