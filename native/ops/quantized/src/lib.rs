//! The operators of quantized graphs, and of those that MXNet has fused for MKL-DNN.

mod arithmetic;
mod attention;
mod batch_norm;
mod calibrate;
mod combine;
mod convert;
mod evaluate;
mod fused;
mod layer;
mod lstm;
mod range;
mod same_range;
mod sums;

use garret_ir::operator::registry::Registry;
// What the export of a quantized layer reads.
pub use layer::{Core, QuantizedLayer, Weights};
pub use range::LEAST_EXTENT;
pub use sums::{MOST_OFFSET, Step, Target};

pub fn register(registry: &mut Registry) {
    attention::register(registry);
    batch_norm::register(registry);
    calibrate::register(registry);
    combine::register(registry);
    convert::register(registry);
    fused::register(registry);
    layer::register(registry);
    lstm::register(registry);
    same_range::register(registry);
}
