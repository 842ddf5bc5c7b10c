//! The gradient of a layer's weights, from channels-last images and the gradient of its output.
//!
//! Its sums run over all output pixels, in parts that do not depend on the number of threads.

mod depthwise;
mod product;

use super::winograd::gradient as tiles;
pub use super::winograd::gradient::applies as is_by_tiles;
use crate::window::{Geometry, volume};

pub fn scratch_len(geometry: &Geometry, batch: usize) -> usize {
    if depthwise::applies(geometry) {
        return depthwise::scratch_len(geometry, batch);
    }
    let by_tiles = if is_by_tiles(geometry, batch) { tiles::scratch_len(geometry, batch) } else { 0 };
    by_tiles.max(product::scratch_len(geometry, batch))
}

/// `gradient` is by filter, channel of its group, and tap.
pub fn run(geometry: &Geometry, input: &[f32], heads: &[f32], scratch: &mut [f32], gradient: &mut [f32]) {
    let batch = input.len() / geometry.input_len();
    assert!(geometry.is_supported() && gradient.len() == geometry.weights_len());
    assert!(
        input.len() == batch * geometry.input_len() && heads.len() == volume([batch, geometry.output_len()])
    );
    if batch == 0 {
        gradient.fill(0.0)
    } else if depthwise::applies(geometry) {
        depthwise::run(geometry, input, heads, scratch, gradient)
    } else if !(is_by_tiles(geometry, batch)
        && tiles::backward_weight(geometry, input, heads, scratch, gradient))
    {
        product::run(geometry, input, heads, scratch, gradient)
    }
}
