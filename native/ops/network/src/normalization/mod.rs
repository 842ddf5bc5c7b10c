//! Normalization layers.

mod batch;
mod batch_training;
mod instance;
mod l2;
mod layer;
mod local;
mod standardize;

pub use batch::{BatchNorm, BatchNormParams};
use l2::L2Normalization;
pub use layer::LayerNorm;
use local::LocalResponseNorm;

use garret_ir::prelude::*;

pub fn register(registry: &mut Registry) {
    batch::register(registry);
    instance::register(registry);
    registry
        .add::<LayerNorm>(
            "LayerNorm",
            &["data", "gamma", "beta"],
            "Brings the values along one axis to mean 0 and variance 1, then scales by gamma and adds beta.",
        )
        .alias(&["_npx_layer_norm"]);
    registry.add::<L2Normalization>(
        "L2Normalization",
        &["data"],
        "Divides values by their Euclidean length.",
    );
    registry.add::<LocalResponseNorm>(
        "LRN",
        &["data"],
        "Divides each value by (knorm + alpha * the mean square of nearby channels) to the power beta.",
    );
}
