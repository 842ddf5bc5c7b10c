//! How the filters are stored, and their transform.

#![allow(clippy::needless_range_loop, reason = "counted loops over small arrays unroll into registers")]

use garret_base::isa::Isa;
use garret_base::parallel;

use super::transforms::{self, SIDE};
use crate::conv::filters::Filters;
use crate::gemm::pack::copy_row_major;
use crate::matrix::Matrix;
use crate::scratch::LINE;
use crate::simd::{Vector, dispatch};
use crate::window::{Geometry, volume};

/// Filters that are stored, multiplied and transformed back together.
pub(super) const GROUP: usize = 32;
/// The input channels that are transformed at a time, if that happens on every run.
const LATE_CHANNELS: usize = 64;

/// Each group of filters holds their plain weights by channel, tap and filter, which the guard needs; then
/// the largest size of a weight of each filter; then, unless they are transformed late, their transforms.
#[derive(Clone, Copy)]
pub(in crate::conv) struct Layout {
    pub tile: usize,
    /// Whether they are packed for one run.
    is_once: bool,
    channels: usize,
    filters: usize,
}

pub(super) struct Group<'a> {
    pub plain: &'a [f32],
    pub largest: &'a [f32],
    /// By point of the tile, panel and input channel.
    pub transformed: &'a [f32],
}

impl Layout {
    pub fn new(geometry: &Geometry, tile: usize, is_once: bool) -> Layout {
        Layout { tile, is_once, channels: geometry.filter_len() / 9, filters: geometry.out_channels }
    }

    /// Large filters take about as long to read from memory as to transform again, and their transforms would
    /// multiply what a model holds.
    pub(super) fn is_late(&self) -> bool {
        let most_kept = if self.is_once {
            1 << 15
        } else if self.tile == 2 {
            1 << 17
        } else {
            1 << 18
        };
        volume([self.channels, self.filters]) > most_kept
    }

    /// The input channels that are transformed and multiplied at a time.
    pub(super) fn depth(&self) -> usize {
        if self.is_late() { LATE_CHANNELS } else { self.channels }
    }

    /// The points lie an odd number of cache lines apart, so that they fall in different cache sets.
    pub(super) fn point_stride(&self) -> usize {
        self.depth() * GROUP + LINE
    }

    pub(super) fn transformed_len(&self) -> usize {
        volume([(self.tile + 2).pow(2), self.point_stride()])
    }

    fn plain_len(&self) -> usize {
        volume([9, self.channels, GROUP])
    }

    fn group_len(&self) -> usize {
        (self.plain_len() + GROUP).saturating_add(if self.is_late() { 0 } else { self.transformed_len() })
    }

    pub fn len(&self) -> usize {
        volume([self.filters.div_ceil(GROUP), self.group_len()])
    }

    pub(super) fn group<'a>(&self, packed: &'a [f32], group: usize) -> Group<'a> {
        let (plain, rest) = packed[group * self.group_len()..][..self.group_len()].split_at(self.plain_len());
        let (largest, transformed) = rest.split_at(GROUP);
        Group { plain, largest, transformed }
    }

    pub fn pack(&self, isa: Isa, weights: Filters, packed: &mut [f32]) {
        parallel::for_each_chunk_mut(packed, self.group_len(), |group, packed| {
            let (plain, rest) = packed.split_at_mut(self.plain_len());
            let (largest, transformed) = rest.split_at_mut(GROUP);
            weights.copy_by_channel(
                isa,
                group * GROUP,
                GROUP.min(self.filters - group * GROUP),
                GROUP,
                plain,
            );
            find_largest(isa, plain, largest);
            if !self.is_late() {
                self.transform(isa, plain, transformed);
            }
        });
    }

    pub fn unpack(&self, isa: Isa, packed: &[f32], weights: &mut [f32]) {
        let depth = 9 * self.channels;
        for (group, filters) in weights.chunks_mut(GROUP * depth).enumerate() {
            let plain =
                Matrix::strided(self.group(packed, group).plain, filters.len() / depth, depth, 1, GROUP);
            copy_row_major(isa, plain, filters, depth);
        }
    }

    /// Transforms the plain weights of up to [`Self::depth`] channels.
    pub(super) fn transform(&self, isa: Isa, plain: &[f32], transformed: &mut [f32]) {
        transform(isa, self, plain, transformed);
    }
}

dispatch!(fn find_largest = largest_with(plain: &[f32], largest: &mut [f32]));

#[inline(always)]
fn largest_with<V: Vector>(plain: &[f32], largest: &mut [f32]) {
    for filter in (0..GROUP).step_by(V::LANES) {
        let mut sizes = [V::zero(); 3];
        for taps in plain.chunks_exact(3 * GROUP) {
            for tap in 0..3 {
                sizes[tap] = sizes[tap].at_least(V::read(taps, tap * GROUP + filter).abs());
            }
        }
        sizes[0].at_least(sizes[1]).at_least(sizes[2]).write(largest, filter);
    }
}

dispatch!(fn transform = transform_with(layout: &Layout, plain: &[f32], transformed: &mut [f32]));

#[inline(always)]
fn transform_with<V: Vector>(layout: &Layout, plain: &[f32], transformed: &mut [f32]) {
    if layout.tile == 4 {
        transform_tiles::<V, 6>(layout, plain, transformed)
    } else {
        transform_tiles::<V, 4>(layout, plain, transformed)
    }
}

#[inline(always)]
fn transform_tiles<V: Vector, const N: usize>(layout: &Layout, plain: &[f32], transformed: &mut [f32]) {
    let (width, depth, point_stride) = (V::PANEL_VECTORS * V::LANES, layout.depth(), layout.point_stride());
    assert!(plain.len() <= 9 * depth * GROUP && transformed.len() >= N * N * point_stride);
    for (channel, taps) in plain.chunks_exact(9 * GROUP).enumerate() {
        for filter in (0..GROUP).step_by(V::LANES) {
            let mut columns = [[V::zero(); SIDE]; 3];
            for x in 0..3 {
                let mut column = [V::zero(); 3];
                for y in 0..3 {
                    column[y] = V::read(taps, (3 * y + x) * GROUP + filter);
                }
                columns[x] = transforms::filter::<V, N>(column);
            }
            let within = (filter / width * depth + channel) * width + filter % width;
            for y in 0..N {
                let row = transforms::filter::<V, N>([columns[0][y], columns[1][y], columns[2][y]]);
                for x in 0..N {
                    // SAFETY: the vector lies within one point, and all points were checked above.
                    unsafe {
                        row[x].store(transformed.as_mut_ptr().add((y * N + x) * point_stride + within))
                    };
                }
            }
        }
    }
}
