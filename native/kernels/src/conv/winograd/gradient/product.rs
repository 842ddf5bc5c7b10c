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

impl Product<'_> {
    /// As [`guard::confirmed`], for what this run adds to one weight's gradient. `reach` has the output's rows
    /// and columns at which the tap is not padding.
    #[inline(always)]
    fn confirmed<V: Vector>(
        &self,
        result: f32,
        doubt: f32,
        [channel, filter, tap]: [usize; 3],
        [rows, cols]: [&Range<usize>; 2],
    ) -> f32 {
        const BAND: usize = 2 * TILE;
        let ([input, head], lines) = (self.sides, self.tiling.down * TILE);
        let (height, width) = (input.height, input.width);
        let (mut sum, mut evidence) = (V::zero(), V::zero());
        let (first, end) = (self.rows.start * TILE, self.rows.end * TILE);
        for image in first / lines..end.div_ceil(lines) {
            let (mut top, bottom) =
                (rows.start.max(first.saturating_sub(image * lines)), rows.end.min(end - image * lines));
            while top < bottom && !cols.is_empty() {
                let count = BAND.min(bottom - top);
                let seen = (image * input.channels + channel) * height.input + top + tap / 3 - height.pad;
                let seen = &input.values[seen * width.input + cols.start + tap % 3 - width.pad..];
                let heads = &head.values
                    [((image * head.channels + filter) * height.output + top) * width.output + cols.start..];
                assert!(
                    (count - 1) * width.input + cols.len() <= seen.len()
                        && (count - 1) * width.output + cols.len() <= heads.len()
                );
                for x in (0..cols.len()).step_by(V::LANES) {
                    for y in 0..count {
                        // SAFETY: the band's last row was checked above.
                        let products = unsafe {
                            V::load_upto(seen.as_ptr().add(y * width.input + x), cols.len() - x)
                                * V::load_upto(heads.as_ptr().add(y * width.output + x), cols.len() - x)
                        };
                        (sum, evidence) = (sum + products, evidence + products.abs());
                    }
                }
                if evidence.sum() >= doubt {
                    return result;
                }
                top += count;
            }
        }
        sum.sum()
    }

    /// Returns whether all sums were finite.
    pub fn compute(&self, channels: Range<usize>, filters: Range<usize>) -> bool {
        let Product { isa, tiles, point_stride, .. } = *self;
        let (panel, depth) = (panel_width(isa), 9 * channels.len());
        let start = |channel: usize, point: usize| (channel / panel * POINTS + point) * point_stride;
        let lens = [POINTS * SUMS_STRIDE, CHANNELS * (tiles + 1), depth * FILTERS];
        scratch::with(total(lens), |buffer| {
            let [sums, left, taps] = divide(buffer, lens);
            for (point, sums) in sums.chunks_exact_mut(SUMS_STRIDE).enumerate() {
                for first in (0..channels.len()).step_by(panel) {
                    let inputs = &self.inputs[start(channels.start + first, point)..];
                    transpose_strided(
                        inputs,
                        panel,
                        [tiles, panel],
                        &mut left[first * (tiles + 1)..],
                        tiles + 1,
                    );
                }
                let rows: [_; CHANNELS] = std::array::from_fn(|row| left[row * (tiles + 1)..].as_ptr());
                let block = Block {
                    rows: &rows[..channels.len()],
                    segments: &[Segment::first(tiles)],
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
            let mut doubts = Vec::new();
            transform_sums(isa, sums, filters.len(), guard::doubt_per_product(tiles), taps, &mut doubts);
            if doubts.iter().any(|(_, doubt)| !doubt.is_finite()) {
                return false;
            }
            confirm(isa, self, [channels.start, filters.start], &doubts, taps);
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

dispatch!(fn confirm = confirm_with(product: &Product, first: [usize; 2], doubts: &[(usize, f32)], taps: &mut [f32]));

#[inline(always)]
fn confirm_with<V: Vector>(
    product: &Product,
    [channel, filter]: [usize; 2],
    doubts: &[(usize, f32)],
    taps: &mut [f32],
) {
    let input = &product.sides[0];
    let [rows, cols] = [input.height, input.width].map(|axis| [0, 1, 2].map(|tap| axis.reached_by(tap)));
    for &(at, doubt) in doubts {
        let tap = at / FILTERS % 9;
        let weight = [channel + at / (9 * FILTERS), filter + at % FILTERS, tap];
        taps[at] = product.confirmed::<V>(taps[at], doubt, weight, [&rows[tap / 3], &cols[tap % 3]]);
    }
}

dispatch!(
    fn transform_sums =
        sums_with(sums: &[f32], filters: usize, per_product: f32, taps: &mut [f32], doubts: &mut Vec<(usize, f32)>)
);

/// From (point, channel, filter) to (channel, tap, filter). Lists the taps that do not outweigh their doubt.
#[inline(always)]
fn sums_with<V: Vector>(
    sums: &[f32],
    filters: usize,
    per_product: f32,
    taps: &mut [f32],
    doubts: &mut Vec<(usize, f32)>,
) {
    assert!(sums.len() == POINTS * SUMS_STRIDE && filters <= FILTERS && taps.len() <= 9 * CHANNELS * FILTERS);
    for (channel, taps) in taps.chunks_exact_mut(9 * FILTERS).enumerate() {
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
            for y in 0..3 {
                let mut row = [V::zero(); SIDE];
                for x in 0..SIDE {
                    row[x] = columns[x][y];
                }
                for (x, tap) in to_taps(row).into_iter().enumerate() {
                    let first = (3 * y + x) * FILTERS + filter;
                    tap.write(&mut taps[first..][..V::LANES], 0);
                    if !guard::outweighs(tap.abs(), doubt) {
                        let (margins, lanes) = ((tap.abs() - doubt).to_array(), doubt.to_array());
                        let is_safe = |lane: usize| u32::from(margins[lane] >= 0.0) << lane;
                        let mut doubted = !(0..V::LANES).map(is_safe).sum::<u32>()
                            & ((1 << V::LANES.min(filters - filter)) - 1);
                        while doubted != 0 {
                            let lane = doubted.trailing_zeros() as usize;
                            doubts.push((9 * channel * FILTERS + first + lane, lanes[lane]));
                            doubted &= doubted - 1;
                        }
                    }
                }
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
