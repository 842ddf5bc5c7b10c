//! Pooling, resizing and grid sampling.

mod layer;
mod planes;

pub use layer::{Convention, PoolType, Pooling};
pub use planes::{Geometry, Reduction};

use crate::prelude::*;

pub fn register(registry: &mut Registry) {
    layer::register(registry);
}
