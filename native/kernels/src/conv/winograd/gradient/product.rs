//! Summing the products of transformed tiles, and taking the sums back to taps.

#![allow(clippy::needless_range_loop, reason = "counted loops over small arrays unroll into registers")]

use std::f32::consts::{FRAC_1_SQRT_2, SQRT_2};
use std::ops::Range;

use garret_base::isa::Isa;
use garret_base::parallel::SharedMut;

use super::images::{Images, POINTS, TILE, Tiling};
use crate::conv::winograd::guard;
use crate::conv::winograd::transforms::{SIDE, plus_scaled};
use crate::gemm::block::{Block, Segment, panel_width};
use crate::gemm::multiply;
use crate::scratch::{self, LINE, divide, total};
use crate::simd::{Vector, dispatch};
use crate::transpose::transpose_strided;

/// The channels and filters of a task, whose sums at all points stay in the second-level cache.
pub(super) const CHANNELS: usize = 32;
pub(super) const FILTERS: usize = 64;

/// One run of transformed tiles. Both sides are ordered by panel, point, tile and channel.
pub(super) struct Product<'a> {
    pub isa: Isa,
    /// The input and the output's gradient, before the transforms.
    pub sides: &'a [Images<'a>; 2],
    pub tiling: Tiling,
    /// Of tiles.
    pub rows: Range<usize>,
    pub tiles: usize,
    pub point_stride: usize,
    pub inputs: &'a [f32],
    pub heads: &'a [f32],
    pub out: &'a SharedMut<'a, f32>,
    /// Whether an earlier run has written the gradient.
    pub adds: bool,
}

/// The distance between the points of a task's sums, with a cache line to spread them over the sets.
const SUMS_STRIDE: usize = CHANNELS * FILTERS + LINE;

/// The pixels whose absolute products settle most doubts, without a look at the images.
const SAMPLES: usize = 16;

/// Absolute values at a few pixels of a run: the output's gradient, and what each tap sees there.
struct Samples {
    heads: [[f32; FILTERS]; SAMPLES],
    seen: [[[f32; CHANNELS]; 9]; SAMPLES],
}

impl Samples {
    /// By tap: a lower bound of the sum of absolute products, for a vector of filters.
    #[inline(always)]
    fn evidence<V: Vector>(&self, channel: usize, filter: usize) -> [V; 9] {
        let mut sums = [V::zero(); 9];
        for (heads, seen) in self.heads.iter().zip(&self.seen) {
            let heads = V::read(heads, filter);
            for tap in 0..9 {
                sums[tap] = heads.mul_add(V::splat(seen[tap][channel]), sums[tap]);
            }
        }
        sums
    }
}

impl Product<'_> {
    #[inline(always)]
    fn samples(&self, channels: Range<usize>, filters: Range<usize>) -> Samples {
        let ([input, head], lines) = (self.sides, self.tiling.down * TILE);
        let mut samples = Samples { heads: [[0.0; FILTERS]; SAMPLES], seen: [[[0.0; CHANNELS]; 9]; SAMPLES] };
        let copy = |pixel: Option<*const f32>, part: &Range<usize>, to: &mut [f32]| {
            // SAFETY: a pixel has all channels.
            let values = pixel.map_or(&[][..], |pixel| unsafe {
                std::slice::from_raw_parts(pixel.add(part.start), part.len())
            });
            to.iter_mut().zip(values).for_each(|(to, value)| *to = value.abs())
        };
        let (width, pixels) = (head.width.input, self.rows.len() * TILE * head.width.input);
        for sample in 0..SAMPLES.min(pixels) {
            // Apart, since neighbours are zero together, and none twice.
            let at = sample * (pixels / SAMPLES).max(1) + sample * 5 % (pixels / SAMPLES).max(1);
            let line = self.rows.start * TILE + at / width;
            let (image, place) = (line / lines, [line % lines, at % width]);
            let Some(heads) = head.pixel(image, place, [0, 0]) else { continue };
            copy(Some(heads), &filters, &mut samples.heads[sample]);
            for (tap, seen) in samples.seen[sample].iter_mut().enumerate() {
                copy(input.pixel(image, place, [tap / 3, tap % 3]), &channels, seen);
            }
        }
        samples
    }

    /// As [`guard::confirmed`], for what this run adds to the gradient of one tap of a task's filters.
    #[inline(always)]
    fn confirm<V: Vector>(
        &self,
        results: &mut [f32],
        doubts: &[f32; FILTERS],
        channel: usize,
        filters: Range<usize>,
        tap: usize,
    ) {
        let ([input, head], lines) = (self.sides, self.tiling.down * TILE);
        let (cols, mut sums, mut sizes) = (input.width.reached_by(tap % 3), [0.0; FILTERS], [0.0; FILTERS]);
        for line in self.rows.start * TILE..self.rows.end * TILE {
            let (image, place) = (line / lines, [line % lines, cols.start]);
            let (Some(seen), Some(heads)) =
                (input.pixel(image, place, [tap / 3, tap % 3]), head.pixel(image, place, [0, 0]))
            else {
                continue;
            };
            for x in 0..cols.len() {
                // SAFETY: at these columns the tap lies within the image.
                let value = unsafe { *seen.add(x * input.channels + channel) };
                // What stays in doubt for long has mostly zeros.
                if value == 0.0 {
                    continue;
                }
                let mut margin = V::splat(f32::MAX);
                for at in (0..filters.len()).step_by(V::LANES) {
                    // SAFETY: only existing filters are read.
                    let products = V::splat(value)
                        * unsafe {
                            V::load_upto(
                                heads.add(x * head.channels + filters.start + at),
                                filters.len() - at,
                            )
                        };
                    let size = V::read(&sizes, at) + products.abs();
                    (V::read(&sums, at) + products).write(&mut sums, at);
                    size.write(&mut sizes, at);
                    margin = margin.at_most(size.at_least(V::read(results, at).abs()) - V::read(doubts, at));
                }
                if margin.is_nowhere_negative() {
                    return;
                }
            }
        }
        results.copy_from_slice(&sums);
    }

    /// Returns whether all sums were finite.
    pub fn compute(&self, channels: Range<usize>, filters: Range<usize>) -> bool {
        let Product { isa, tiles, point_stride, .. } = *self;
        let (panel, depth) = (panel_width(isa), 9 * channels.len());
        let start = |channel: usize, point: usize| (channel / panel * POINTS + point) * point_stride;
        let lens = [POINTS * SUMS_STRIDE, depth * FILTERS];
        scratch::with(total(lens), |buffer| {
            let [sums, taps] = divide(buffer, lens);
            for (point, sums) in sums.chunks_exact_mut(SUMS_STRIDE).enumerate() {
                let rows: [_; CHANNELS] = std::array::from_fn(|row| {
                    self.inputs.as_ptr().wrapping_add(start(channels.start + row, point) + row % panel)
                });
                let block = Block {
                    rows: &rows[..channels.len()],
                    segments: &[Segment::first(tiles)],
                    left_step: panel,
                    panels: self.heads[start(filters.start, point)..].as_ptr(),
                    panel_stride: POINTS * point_stride,
                    cols: filters.len().next_multiple_of(panel),
                    upcoming: self.heads[start(filters.start, point + 1)..].as_ptr(),
                    out: sums.as_mut_ptr(),
                    out_stride: FILTERS,
                    ..Block::PLAIN
                };
                // SAFETY: both sides hold whole panels of every tile at this point, and the sums a whole task.
                unsafe { multiply(isa, &block) };
            }
            let mut is_finite = true;
            transform_sums(isa, self, sums, channels.start, filters.clone(), taps, &mut is_finite);
            if !is_finite {
                return false;
            }
            transpose_strided(taps, FILTERS, [depth, filters.len()], sums, depth);
            for (filter, taps) in filters.zip(sums.chunks_exact(depth)) {
                let first = 9 * (filter * self.sides[0].channels + channels.start);
                // SAFETY: no other task of this run has these channels of this filter.
                let out = unsafe { self.out.slice(first..first + depth) };
                if self.adds {
                    out.iter_mut().zip(taps).for_each(|(out, tap)| *out += tap);
                } else {
                    out.copy_from_slice(taps);
                }
            }
            true
        })
    }
}

dispatch!(
    fn transform_sums = sums_with(
        product: &Product,
        sums: &[f32],
        first_channel: usize,
        filters: Range<usize>,
        taps: &mut [f32],
        is_finite: &mut bool,
    )
);

/// From (point, channel, filter) to (channel, tap, filter). It gives up at a sum that may have overflowed.
#[inline(always)]
fn sums_with<V: Vector>(
    product: &Product,
    sums: &[f32],
    first_channel: usize,
    filters: Range<usize>,
    taps: &mut [f32],
    is_finite: &mut bool,
) {
    let samples = product.samples(first_channel..first_channel + taps.len() / (9 * FILTERS), filters.clone());
    let (per_product, first_filter, filters) =
        (guard::doubt_per_product(product.tiles), filters.start, filters.len());
    assert!(sums.len() == POINTS * SUMS_STRIDE && filters <= FILTERS && taps.len() <= 9 * CHANNELS * FILTERS);
    for (channel, taps) in taps.chunks_exact_mut(9 * FILTERS).enumerate() {
        let (mut doubts, mut margins) = ([0.0; FILTERS], [V::splat(f32::MAX); 9]);
        for filter in (0..filters).step_by(V::LANES) {
            let (mut columns, mut sizes) = ([[V::zero(); 3]; SIDE], V::zero());
            for x in 0..SIDE {
                let mut column = [V::zero(); SIDE];
                for y in 0..SIDE {
                    let at = (y * SIDE + x) * SUMS_STRIDE + channel * FILTERS + filter;
                    // SAFETY: the channel and a whole vector of filters lie within each point's sums.
                    column[y] = unsafe { V::load(sums.as_ptr().add(at)) };
                }
                sizes = sizes + guard::summed_sizes(&column);
                columns[x] = to_taps(column);
            }
            let doubt = guard::doubt(sizes, per_product);
            let evidence = samples.evidence::<V>(channel, filter);
            for y in 0..3 {
                let mut row = [V::zero(); SIDE];
                for x in 0..SIDE {
                    row[x] = columns[x][y];
                }
                for (x, tap) in to_taps(row).into_iter().enumerate() {
                    tap.write(&mut taps[(3 * y + x) * FILTERS + filter..][..V::LANES], 0);
                    margins[3 * y + x] =
                        margins[3 * y + x].at_most(tap.abs().at_least(evidence[3 * y + x]) - doubt);
                }
            }
            if !guard::outweighs(V::splat(f32::MAX), doubt) {
                return *is_finite = false;
            }
            doubt.write(&mut doubts, filter);
        }
        for (tap, results) in taps.chunks_exact_mut(FILTERS).enumerate() {
            if !margins[tap].is_nowhere_negative() {
                product.confirm::<V>(
                    results,
                    &doubts,
                    first_channel + channel,
                    first_filter..first_filter + filters,
                    tap,
                );
            }
        }
    }
}

/// The transpose of the filter transform.
#[inline(always)]
fn to_taps<V: Vector>(m: [V; SIDE]) -> [V; 3] {
    let (inner, outer) = ((m[1] + m[2]) * V::splat(-2.0 / 3.0), (m[3] + m[4]) * V::splat(1.0 / 6.0));
    [
        m[0] + inner + outer,
        plus_scaled((m[1] - m[2]) * V::splat(-2.0 / 3.0 * FRAC_1_SQRT_2), m[3] - m[4], SQRT_2 / 6.0),
        plus_scaled(plus_scaled(m[5], inner, 0.5), outer, 2.0),
    ]
}
