//! As a matrix product whose depth runs over the output pixels. Each tap of each channel is a row, read in
//! place from the padded images, and each filter is a column.
//!
//! For a pointwise layer the two change sides, so that the product is the gradient and not its transpose.

use std::ops::Range;
use std::ptr::null;

use garret_base::isa::Isa;
use garret_base::parallel::{self, SharedMut, TASK_WORK, share};

use crate::conv::direct::{Source, Staging};
use crate::format::Format;
use crate::gemm::block::{Block, Segment, TILE_ROWS, panel_width, tile_width};
use crate::gemm::multiply;
use crate::gemm::pack::pack_panels;
use crate::matrix::Matrix;
use crate::scratch::{self, LINE, divide, total};
use crate::transpose::{transpose, transpose_raw};
use crate::window::{Geometry, volume};

/// About the most rows and columns in a task, and the pixels that are multiplied at a time.
const ROWS: usize = 64 * TILE_ROWS;
const COLS: usize = 128;
const DEPTH: usize = 192;
/// The tasks that a small gradient of many pixels is divided into.
const FEWEST_TASKS: usize = 8;

/// The division of the work.
#[derive(Clone, Copy)]
struct Tasks {
    /// Over images that have their padding, and with its sides changed if it `is_swapped`.
    geometry: Geometry,
    is_swapped: bool,
    pixels: usize,
    /// How many ways it divides the pixels, and a group's channels and filters.
    parts: usize,
    down: usize,
    across: usize,
}

fn staging(geometry: &Geometry) -> Staging {
    Staging::new(*geometry, Source::default(), Format::F32, None, true)
}

impl Tasks {
    fn new(given: &Geometry, batch: usize) -> Tasks {
        let (pixels, is_swapped) = (volume([batch, given.output_pixels()]), given.is_pointwise());
        let geometry = if is_swapped {
            Geometry::dense(given.out_channels, given.in_channels)
        } else {
            staging(given).staged
        };
        let (channels, filters) =
            (geometry.in_channels / geometry.groups, geometry.out_channels / geometry.groups);
        let (down, across) = (geometry.filter_len().div_ceil(ROWS).min(channels), filters.div_ceil(COLS));
        let tiles = volume([geometry.groups, down, across]);
        let most_parts = (pixels / DEPTH).min(volume([pixels, geometry.weights_len()]) / TASK_WORK / tiles);
        let parts = if tiles < FEWEST_TASKS {
            FEWEST_TASKS.div_ceil(tiles).next_multiple_of(2).min(most_parts).max(1)
        } else {
            1
        };
        Tasks { geometry, is_swapped, pixels, parts, down, across }
    }

    /// The padded images, and each part's sums unless those are the gradient.
    fn lens(&self, given: &Geometry, batch: usize) -> [usize; 2] {
        let padded =
            staging(given).unless_idle().map_or(0, |staging| volume([batch, staging.staged.input_len()]));
        [padded, if self.parts == 1 { 0 } else { volume([self.parts, given.weights_len()]) }]
    }
}

pub(super) fn scratch_len(geometry: &Geometry, batch: usize) -> usize {
    total(Tasks::new(geometry, batch).lens(geometry, batch))
}

pub(super) fn run(
    geometry: &Geometry,
    input: &[f32],
    heads: &[f32],
    scratch: &mut [f32],
    gradient: &mut [f32],
) {
    let (isa, batch, len) = (Isa::current(), input.len() / geometry.input_len(), gradient.len());
    let tasks @ Tasks { is_swapped, parts, down, across, .. } = Tasks::new(geometry, batch);
    let [padded, sums] = divide(scratch, tasks.lens(geometry, batch));
    if !padded.is_empty() {
        staging(geometry).run(isa, input, None, padded);
    }
    let input = if padded.is_empty() { input } else { padded };
    let (left, right) = if is_swapped { (heads, input) } else { (input, heads) };
    let product = Product {
        tasks,
        isa,
        left,
        right,
        sums: SharedMut::new(if sums.is_empty() { gradient } else { sums }),
    };
    let threads = (volume([tasks.pixels, len]) / TASK_WORK).max(1);
    parallel::with_max_threads(threads, || {
        parallel::for_each(parts * geometry.groups * down * across, |task| {
            let (plane, tile) = (task / (down * across), task % (down * across));
            product.compute(plane / geometry.groups, plane % geometry.groups, tile / across, tile % across)
        })
    });
    if sums.is_empty() {
        return;
    }
    let (first, others) = sums.split_at_mut(len);
    parallel::for_each_chunk_mut(first, parallel::ELEMENTWISE_GRAIN / 4, |chunk, totals| {
        for other in others.chunks_exact(len) {
            totals
                .iter_mut()
                .zip(&other[chunk * parallel::ELEMENTWISE_GRAIN / 4..])
                .for_each(|(total, other)| *total += other);
        }
    });
    if is_swapped {
        gradient.copy_from_slice(first)
    } else {
        transpose(first, geometry.filter_len(), geometry.out_channels / geometry.groups, gradient)
    }
}

struct Product<'a> {
    tasks: Tasks,
    isa: Isa,
    left: &'a [f32],
    right: &'a [f32],
    /// By part, group, channel, tap and filter; or the gradient itself, if there is one part.
    sums: SharedMut<'a, f32>,
}

impl Product<'_> {
    /// Where a tap's pixel lies from the corner of its window.
    fn tap_offset(&self, tap: usize) -> usize {
        let Geometry { depth, height, width, in_channels, .. } = self.tasks.geometry;
        let (line, col) = (tap / width.kernel, tap % width.kernel * width.dilation);
        let (plane, row) = (line / height.kernel * depth.dilation, line % height.kernel * height.dilation);
        ((plane * height.input + row) * width.input + col) * in_channels
    }

    /// The runs of these pixels along a line.
    fn segments(&self, pixels: Range<usize>) -> Vec<Segment> {
        let Geometry { depth, height, width, in_channels, .. } = self.tasks.geometry;
        if self.tasks.geometry.is_dense() {
            return vec![Segment { left: pixels.start * in_channels, ..Segment::first(pixels.len()) }];
        }
        let segment = |line: usize| {
            let own = pixels.start.max(line * width.output)..pixels.end.min((line + 1) * width.output);
            let (plane, y) = (line / height.output, line % height.output);
            let z = plane / depth.output * depth.input + plane % depth.output * depth.stride;
            let corner = (z * height.input + y * height.stride) * width.input
                + own.start % width.output * width.stride;
            Segment { left: corner * in_channels, right: own.start - pixels.start, len: own.len() }
        };
        (pixels.start / width.output..pixels.end.div_ceil(width.output)).map(segment).collect()
    }

    fn compute(&self, part: usize, group: usize, down: usize, across: usize) {
        let Tasks { geometry, .. } = self.tasks;
        let (all_channels, filters, taps) = (
            geometry.in_channels / geometry.groups,
            geometry.out_channels / geometry.groups,
            geometry.taps(),
        );
        let unit = if all_channels >= TILE_ROWS * self.tasks.down { TILE_ROWS } else { 1 };
        let (channels, cols) = (
            share(all_channels, unit, self.tasks.down, down),
            share(filters, tile_width(self.isa), self.tasks.across, across),
        );
        // Neighbouring rows should share cache lines. So each tap is a block, unless that would have few rows.
        let blocks = if channels.len() >= 2 * TILE_ROWS { taps } else { 1 };
        let start = |(channel, tap)| {
            self.left.as_ptr().wrapping_add(self.tap_offset(tap) + group * all_channels + channel)
        };
        let own_rows = |block: usize| {
            channels
                .clone()
                .flat_map(move |channel| (block..taps).step_by(blocks).map(move |tap| (channel, tap)))
        };
        let rows: Vec<_> = (0..blocks).flat_map(own_rows).map(start).collect();
        let first =
            ((part * geometry.groups + group) * all_channels + channels.start) * taps * filters + cols.start;
        let (pixels, panel) = (share(self.tasks.pixels, 1, self.tasks.parts, part), panel_width(self.isa));
        let slabs = pixels.len().div_ceil(DEPTH);
        // Sums that no other part adds to are transposed while they are in the cache.
        let is_final = self.tasks.parts == 1 && !self.tasks.is_swapped;
        let own_stride = cols.len().next_multiple_of(LINE) + LINE;
        let lens =
            [DEPTH * cols.len().next_multiple_of(panel), if is_final { rows.len() * own_stride } else { 0 }];
        scratch::with(total(lens), |buffer| {
            let [packed, own] = divide(buffer, lens);
            let (sums, stride) = if is_final {
                (own.as_mut_ptr(), own_stride)
            } else {
                (self.sums.ptr().wrapping_add(first), filters)
            };
            for (index, slab) in (0..slabs).map(|slab| share(pixels.len(), 1, slabs, slab)).enumerate() {
                let slab = pixels.start + slab.start..pixels.start + slab.end;
                let right = &self.right[slab.start * geometry.out_channels + group * filters + cols.start..];
                pack_panels(
                    self.isa,
                    Matrix::strided(right, slab.len(), cols.len(), geometry.out_channels, 1),
                    packed,
                );
                let segments = self.segments(slab.clone());
                for (block, rows) in rows.chunks((rows.len() / blocks).max(1)).enumerate() {
                    let out = sums.wrapping_add(block * stride);
                    let block = Block {
                        rows,
                        segments: &segments,
                        left_step: geometry.width.stride * geometry.in_channels,
                        panels: packed.as_ptr(),
                        panel_stride: slab.len() * panel,
                        cols: cols.len(),
                        out,
                        out_stride: blocks * stride,
                        addend: if index == 0 { null() } else { out },
                        ..Block::PLAIN
                    };
                    // SAFETY: every window lies within the padded images, and no other task has these sums.
                    unsafe { multiply(self.isa, &block) };
                }
            }
            if is_final {
                let first = ((group * filters + cols.start) * all_channels + channels.start) * taps;
                // SAFETY: no other task has these channels of these filters.
                unsafe {
                    transpose_raw(
                        self.isa,
                        sums,
                        stride,
                        [rows.len(), cols.len()],
                        self.sums.ptr().add(first),
                        all_channels * taps,
                    )
                };
            }
        });
    }
}
