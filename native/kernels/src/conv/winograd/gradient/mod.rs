//! The gradient of 3x3 weights by Winograd's method.
//!
//! Input tiles are transformed as for the convolution, and tiles of the output's gradient by the transpose
//! of its output transform. At each point of a tile their products are summed over all tiles, and the
//! transpose of the filter transform takes those sums back to nine taps.

mod images;
mod product;

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use garret_base::isa::Isa;
use garret_base::parallel::{self, SharedMut, share};

use crate::gemm::block::panel_width;
use crate::scratch::{divide, total};
use crate::window::{Axis, Geometry, volume};
use images::{Images, POINTS, Tiling};
use product::{CHANNELS, FILTERS, Product};

/// Whether this takes the layer, and is estimated to beat the direct product.
pub fn applies(geometry: &Geometry, batch: usize) -> bool {
    let Geometry { height, width, in_channels, out_channels, groups, .. } = *geometry;
    let plain = |axis: Axis| (axis.kernel, axis.stride, axis.dilation) == (3, 1, 1);
    if !geometry.is_supported() || groups != 1 || !plain(height) || !plain(width) || !geometry.is_planar() {
        return false;
    }
    // In small images many channels are zero but for an edge, and their sums need confirming one by one.
    if geometry.output_pixels() < 64 {
        return false;
    }
    let (pairs, tiles) =
        (in_channels as f64 * out_channels as f64, Tiling::new(geometry, batch).count() as f64);
    // Counted in multiply-adds: about twenty to transform a value, and as many to take a sum back.
    let cost = POINTS as f64 * (pairs * (tiles + 20.0) + 20.0 * tiles * (in_channels + out_channels) as f64);
    cost < 0.9 * 9.0 * pairs * batch as f64 * geometry.output_pixels() as f64
}

fn parts(geometry: &Geometry, batch: usize) -> [usize; 2] {
    let panel = panel_width(Isa::current());
    let panel_len = POINTS * Tiling::new(geometry, batch).point_stride(panel);
    [geometry.in_channels, geometry.out_channels]
        .map(|channels| volume([channels.div_ceil(panel), panel_len]))
}

pub fn scratch_len(geometry: &Geometry, batch: usize) -> usize {
    total(parts(geometry, batch))
}

/// For a layer that this [`applies`] to. Returns false, having written anything, if a sum is not finite.
#[must_use]
pub fn backward_weight(
    geometry: &Geometry,
    input: &[f32],
    output_gradient: &[f32],
    scratch: &mut [f32],
    weight_gradient: &mut [f32],
) -> bool {
    let Geometry { height, width, in_channels, out_channels, .. } = *geometry;
    let batch = input.len() / geometry.input_len();
    assert!(applies(geometry, batch) && weight_gradient.len() == geometry.weights_len());
    assert!(
        input.len() == batch * geometry.input_len()
            && output_gradient.len() == volume([batch, geometry.output_len()])
    );
    let (isa, tiling) = (Isa::current(), Tiling::new(geometry, batch));
    let (panel, [inputs, heads]) = (panel_width(isa), isa.scope(|| divide(scratch, parts(geometry, batch))));
    let point_stride = tiling.point_stride(panel);
    let unpadded = |axis: Axis| Axis::pointwise(axis.output);
    let sides = [
        Images { values: input, channels: in_channels, height, width, is_gradient: false },
        Images {
            values: output_gradient,
            channels: out_channels,
            height: unpadded(height),
            width: unpadded(width),
            is_gradient: true,
        },
    ];
    let (out, is_finite) = (SharedMut::new(weight_gradient), AtomicBool::new(true));
    for run in 0..tiling.runs {
        let rows = share(tiling.rows, 1, tiling.runs, run);
        for (images, points) in sides.iter().zip([&mut *inputs, &mut *heads]) {
            parallel::for_each_chunk_mut(points, POINTS * point_stride, |index, points| {
                images.transform(isa, tiling, rows.clone(), index * panel, points)
            });
        }
        let product = Product {
            isa,
            sides: &sides,
            tiling,
            rows: rows.clone(),
            tiles: rows.len() * tiling.across,
            point_stride,
            inputs,
            heads,
            out: &out,
            adds: run > 0,
        };
        let down = in_channels.div_ceil(CHANNELS);
        parallel::for_each(down * out_channels.div_ceil(FILTERS), |task| {
            let (channel, filter) = (task % down * CHANNELS, task / down * FILTERS);
            let channels = channel..in_channels.min(channel + CHANNELS);
            is_finite
                .fetch_and(product.compute(channels, filter..out_channels.min(filter + FILTERS)), Relaxed);
        });
        if !is_finite.load(Relaxed) {
            return false;
        }
    }
    true
}
