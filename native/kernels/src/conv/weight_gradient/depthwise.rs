//! For one filter per channel: each tap's products along the rows, a few vectors of channels at a time.

#![allow(clippy::needless_range_loop, reason = "counted loops over small arrays unroll into registers")]

use std::ops::Range;

use garret_base::isa::Isa;
use garret_base::parallel::{self, share};

use crate::simd::{Vector, dispatch};
use crate::transpose::transpose;
use crate::window::{Geometry, volume};

pub(super) fn applies(geometry: &Geometry) -> bool {
    geometry.groups > 1 && geometry.groups == geometry.in_channels && geometry.groups == geometry.out_channels
}

fn lines(geometry: &Geometry, batch: usize) -> usize {
    volume([batch, geometry.output_pixels() / geometry.width.output])
}

fn parts(geometry: &Geometry, batch: usize) -> usize {
    (volume([batch, geometry.output_len()]) >> 14).clamp(1, 16).min(lines(geometry, batch).max(1))
}

pub(super) fn scratch_len(geometry: &Geometry, batch: usize) -> usize {
    volume([parts(geometry, batch), geometry.weights_len()])
}

pub(super) fn run(
    geometry: &Geometry,
    input: &[f32],
    heads: &[f32],
    scratch: &mut [f32],
    gradient: &mut [f32],
) {
    let (isa, batch) = (Isa::current(), input.len() / geometry.input_len());
    let (parts, sums) = (parts(geometry, batch), &mut scratch[..scratch_len(geometry, batch)]);
    parallel::for_each_chunk_mut(sums, gradient.len(), |part, sums| {
        sums.fill(0.0);
        // SAFETY: the caller checked the lengths of the input and the heads.
        unsafe {
            correlate(isa, geometry, input, heads, share(lines(geometry, batch), 1, parts, part), sums)
        };
    });
    let (total, others) = sums.split_at_mut(gradient.len());
    for other in others.chunks_exact(gradient.len()) {
        total.iter_mut().zip(other).for_each(|(total, other)| *total += other);
    }
    transpose(total, geometry.taps(), geometry.groups, gradient);
}

dispatch!(
    unsafe fn correlate =
        correlate_with(geometry: &Geometry, input: &[f32], heads: &[f32], lines: Range<usize>, sums: &mut [f32])
);

/// Adds to `sums`, which are by tap and channel.
#[inline(always)]
unsafe fn correlate_with<V: Vector>(
    geometry: &Geometry,
    input: &[f32],
    heads: &[f32],
    lines: Range<usize>,
    sums: &mut [f32],
) {
    let Geometry { depth, height, width, groups: channels, .. } = *geometry;
    let reaches: Vec<_> = (0..width.kernel).map(|tap| width.reached_by(tap)).collect();
    for line in lines {
        let (plane, y) = (line / height.output, line % height.output);
        for (row, sums) in sums.chunks_exact_mut(width.kernel * channels).enumerate() {
            let source = depth
                .source(plane % depth.output, row / height.kernel)
                .zip(height.source(y, row % height.kernel));
            let Some((z, y)) = source else { continue };
            let first = ((plane / depth.output * depth.input + z) * height.input + y) * width.input;
            for (tap, (cols, sums)) in reaches.iter().zip(sums.chunks_exact_mut(channels)).enumerate() {
                let Some(x) = width.source(cols.start, tap).filter(|_| !cols.is_empty()) else { continue };
                let factors = [
                    input[(first + x) * channels..].as_ptr(),
                    heads[(line * width.output + cols.start) * channels..].as_ptr(),
                ];
                let (steps, mut channel) = ([width.stride * channels, channels], 0);
                while channel < channels {
                    // SAFETY: the tap lies within the image for these columns, and no more channels are read than exist.
                    channel += unsafe {
                        match (channels - channel) / V::LANES {
                            6.. => add_products::<V, 6>(factors, steps, cols.len(), channel, sums),
                            2.. => add_products::<V, 2>(factors, steps, cols.len(), channel, sums),
                            _ => add_products::<V, 1>(factors, steps, cols.len(), channel, sums),
                        }
                    };
                }
            }
        }
    }
}

/// Returns how many channels it took.
#[inline(always)]
unsafe fn add_products<V: Vector, const N: usize>(
    [mut left, mut right]: [*const f32; 2],
    steps: [usize; 2],
    count: usize,
    channel: usize,
    sums: &mut [f32],
) -> usize {
    let (available, mut products) = (if N == 1 { sums.len() - channel } else { V::LANES }, [V::zero(); N]);
    for _ in 0..count {
        for index in 0..N {
            let at = channel + index * V::LANES;
            // SAFETY: the caller's promise.
            products[index] = unsafe {
                V::load_upto(left.add(at), available)
                    .mul_add(V::load_upto(right.add(at), available), products[index])
            };
        }
        (left, right) = (left.wrapping_add(steps[0]), right.wrapping_add(steps[1]));
    }
    for index in 0..N {
        let at = channel + index * V::LANES;
        (V::read(sums, at) + products[index]).write(sums, at);
    }
    N * V::LANES
}
