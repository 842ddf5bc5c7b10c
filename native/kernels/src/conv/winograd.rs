//! 3x3 convolution by Winograd's method: transform tiles, multiply at each point of a tile, transform back.

#![allow(clippy::needless_range_loop, reason = "counted loops over small arrays unroll into registers")]

use std::ops::Range;

use super::winograd_transforms::{self as transforms, SIDE};
use super::{Convolution, Geometry};
use crate::epilogue::Destination;
use crate::gemm::block::{self, Block, TILE_ROWS, panel_width};
use crate::gemm::pack::pack_panels;
use crate::gemm::{Matrix, TASK_WORK, share};
use crate::isa::Isa;
use crate::parallel::{self, SharedMut};
use crate::scratch::{self, LINE};
use crate::simd::{Vector, dispatch};
use crate::window::{Axis, volume};

/// Output channels that are multiplied and transformed back together.
const GROUP: usize = 32;
/// The most tiles that are transformed at a time.
const MOST_TILES: usize = 8 * TILE_ROWS;
/// Transformed input that fits the second-level cache beside the products and the passing weights.
const CACHED_INPUT: usize = 56 << 10;
/// Rows that must share each weight for the multipliers to keep pace with main memory.
const ROWS_PER_WEIGHT: usize = 16;

/// The side of the output tile that is estimated to be fastest, if any beats the direct method.
pub(super) fn best_tile(geometry: &Geometry, isa: Isa) -> Option<usize> {
    let Geometry { height, width, in_channels, out_channels, groups } = *geometry;
    let plain = |axis: Axis| (axis.kernel, axis.stride, axis.dilation) == (3, 1, 1);
    if groups != 1 || !plain(height) || !plain(width) || in_channels < isa.lanes().max(8) {
        return None;
    }
    let pairs = (in_channels * out_channels.next_multiple_of(isa.lanes())) as f64;
    // A small layer's weights tend to come from the last cache rather than from main memory.
    let fewest_rows = if pairs > 16384.0 { ROWS_PER_WEIGHT } else { ROWS_PER_WEIGHT / 2 };
    let products = |points: usize, rows: usize| points as f64 * rows.max(fewest_rows) as f64 * pairs;
    // Transforming one value costs about as much as ten multiply-adds.
    let cost = |tile: usize| {
        let (points, tiles) = ((tile + 2).pow(2), height.output.div_ceil(tile) * width.output.div_ceil(tile));
        products(points, tiles) + 10.0 * points as f64 * tiles as f64 * (in_channels + out_channels) as f64
    };
    let tile = if cost(4) < cost(2) { 4 } else { 2 };
    (cost(tile) < 0.9 * products(9, geometry.output_pixels())).then_some(tile)
}

pub(super) fn packed_len(geometry: &Geometry, tile: usize) -> usize {
    volume([(tile + 2).pow(2), geometry.in_channels, geometry.out_channels.next_multiple_of(GROUP)])
}

/// The order is that of use: group of filters, point of the tile, panel, input channel.
pub(super) fn pack(layer: &Convolution, tile: usize, weights: &[f32], packed: &mut [f32]) {
    let Geometry { in_channels, out_channels, .. } = layer.geometry;
    let (width, depth) = (panel_width(layer.isa), 9 * in_channels);
    parallel::for_each_chunk_mut(packed, (tile + 2).pow(2) * in_channels * GROUP, |group, packed| {
        scratch::with(depth * width, |panel| {
            for within in (0..GROUP).step_by(width) {
                let first = (group * GROUP + within).min(out_channels);
                if first == out_channels {
                    panel.fill(0.0);
                }
                let filters = Matrix::new(&weights[first * depth..], width.min(out_channels - first), depth);
                pack_panels(layer.isa, filters.t(), panel);
                transform_filters(
                    layer.isa,
                    tile,
                    panel,
                    &mut packed[within * in_channels..],
                    in_channels * GROUP,
                );
            }
        });
    });
}

dispatch!(fn transform_filters = filters_with(tile: usize, panel: &[f32], packed: &mut [f32], point_stride: usize));

#[inline(always)]
fn filters_with<V: Vector>(tile: usize, panel: &[f32], packed: &mut [f32], point_stride: usize) {
    if tile == 4 {
        filters_of::<V, 6>(panel, packed, point_stride)
    } else {
        filters_of::<V, 4>(panel, packed, point_stride)
    }
}

#[inline(always)]
fn filters_of<V: Vector, const N: usize>(panel: &[f32], packed: &mut [f32], point_stride: usize) {
    // The points lie a power of two apart. Gathering a run of each first spares the cache's few ways.
    const RUN: usize = 128;
    let width = V::PANEL_VECTORS * V::LANES;
    let mut runs = [[[0.0; RUN]; N]; N];
    for (index, channels) in panel.chunks(9 * RUN).enumerate() {
        let len = channels.len() / 9;
        for at in (0..len).step_by(V::LANES) {
            let taps = &channels[at / width * 9 * width + at % width..][..8 * width + V::LANES];
            let mut columns = [[V::zero(); SIDE]; 3];
            for x in 0..3 {
                let column = [
                    V::read(taps, x * width),
                    V::read(taps, (3 + x) * width),
                    V::read(taps, (6 + x) * width),
                ];
                columns[x] = transforms::filter::<V, N>(column);
            }
            for y in 0..N {
                let row = transforms::filter::<V, N>([columns[0][y], columns[1][y], columns[2][y]]);
                for x in 0..N {
                    row[x].write(&mut runs[y][x][at..][..V::LANES], 0);
                }
            }
        }
        for (point, run) in runs.as_flattened().iter().enumerate() {
            packed[point * point_stride + index * RUN..][..len].copy_from_slice(&run[..len]);
        }
    }
}

struct Job<'a> {
    geometry: Geometry,
    isa: Isa,
    tile: usize,
    tiles_down: usize,
    tiles_across: usize,
    input: &'a [f32],
    packed: &'a [f32],
    to: &'a Destination<'a>,
}

/// A run of tiles after the input transform, ordered by point, tile and channel.
struct Transformed<'a> {
    tiles: Range<usize>,
    values: SharedMut<'a, f32>,
    point_stride: usize,
}

/// # Safety
/// The slices and the destination must have the lengths that the layer implies for `batch` images.
pub(super) unsafe fn run(
    layer: &Convolution,
    tile: usize,
    batch: usize,
    input: &[f32],
    packed: &[f32],
    to: &Destination,
) {
    let Convolution { geometry, isa, .. } = *layer;
    let (tiles_down, tiles_across) =
        (geometry.height.output.div_ceil(tile), geometry.width.output.div_ceil(tile));
    let job = Job { geometry, isa, tile, tiles_down, tiles_across, input, packed, to };
    let tiles = batch * tiles_down * tiles_across;
    let threads = parallel::threads().min(volume([tiles, packed.len()]) / TASK_WORK).max(1);
    let cached = CACHED_INPUT / ((tile + 2).pow(2) * geometry.in_channels);
    let runs = tiles.div_ceil((cached / TILE_ROWS * TILE_ROWS).clamp(5 * TILE_ROWS, MOST_TILES));
    parallel::with_max_threads(threads, || {
        if runs >= threads {
            let runs = runs.next_multiple_of(threads);
            let unit = if tiles >= 4 * TILE_ROWS * runs && runs > 2 * threads { TILE_ROWS } else { 1 };
            // SAFETY: the caller's promise; the runs of tiles do not overlap.
            parallel::for_each(runs, |run| unsafe { job.convolve(share(tiles, unit, runs, run)) });
        } else {
            // SAFETY: as above. Here the threads divide each run between them, and so the weights.
            (0..runs).for_each(|run| unsafe { job.convolve(share(tiles, 1, runs, run)) });
        }
    });
}

impl Job<'_> {
    fn points(&self) -> usize {
        (self.tile + 2).pow(2)
    }

    /// A tile's image, and the row and column of its first output.
    #[inline(always)]
    fn locate(&self, tile: usize) -> (usize, usize, usize) {
        let row = tile / self.tiles_across;
        (row / self.tiles_down, row % self.tiles_down * self.tile, tile % self.tiles_across * self.tile)
    }

    unsafe fn convolve(&self, tiles: Range<usize>) {
        let channels = self.geometry.in_channels;
        let point_stride = odd_lines(tiles.len() * channels);
        scratch::with(channels + LINE + self.points() * point_stride, |buffer| {
            let (zeros, values) = buffer.split_at_mut(channels.next_multiple_of(LINE));
            zeros.fill(0.0);
            let run = Transformed { tiles, values: SharedMut::new(values), point_stride };
            parallel::for_each_range(run.tiles.len(), 2, |part| {
                // SAFETY: the buffer holds the whole run, and each task writes its own tiles.
                unsafe { transform_input(self.isa, self, &run, part, zeros) }
            });
            // SAFETY: each task writes its own channels of this run's pixels.
            parallel::for_each(self.geometry.out_channels.div_ceil(GROUP), |group| unsafe {
                self.finish(&run, group)
            });
        });
    }

    /// Multiplies a run of tiles with one group of filters, and writes those channels of the output.
    unsafe fn finish(&self, run: &Transformed, group: usize) {
        let Geometry { in_channels, out_channels, .. } = self.geometry;
        let rows: [_; MOST_TILES] =
            std::array::from_fn(|row| run.values.ptr().cast_const().wrapping_add(row * in_channels));
        let channels = group * GROUP..out_channels.min((group + 1) * GROUP);
        let point_stride = odd_lines(run.tiles.len() * GROUP);
        scratch::with(self.points() * point_stride, |products| {
            for (point, products) in products.chunks_exact_mut(point_stride).enumerate() {
                let weights = (group * self.points() + point) * in_channels * GROUP;
                let block = Block {
                    rows: &rows[..run.tiles.len()],
                    segments: &[point * run.point_stride],
                    segment_len: in_channels,
                    panels: self.packed[weights..].as_ptr(),
                    panel_stride: in_channels * panel_width(self.isa),
                    cols: channels.len().next_multiple_of(self.isa.lanes()),
                    upcoming: self.packed[weights + in_channels * GROUP..].as_ptr(),
                    out: products.as_mut_ptr(),
                    out_stride: GROUP,
                    ..Block::PLAIN
                };
                // SAFETY: both buffers hold every tile at this point, and the weights are padded to the group.
                unsafe { block::multiply(self.isa, &block) };
            }
            // SAFETY: the caller owns these channels of these tiles.
            unsafe { transform_output(self.isa, self, run.tiles.clone(), channels, products) };
        });
    }
}

/// Rounds up to an odd number of cache lines, so that the points of a tile fall in different cache sets.
fn odd_lines(len: usize) -> usize {
    (len.div_ceil(LINE) | 1) * LINE
}

dispatch!(unsafe fn transform_input = input_with(job: &Job, run: &Transformed, part: Range<usize>, zeros: &[f32]));

#[inline(always)]
unsafe fn input_with<V: Vector>(job: &Job, run: &Transformed, part: Range<usize>, zeros: &[f32]) {
    for index in part {
        // SAFETY: the caller's promise.
        unsafe {
            if job.tile == 4 {
                input_tile::<V, 6>(job, run, index, zeros)
            } else {
                input_tile::<V, 4>(job, run, index, zeros)
            }
        }
    }
}

#[inline(always)]
unsafe fn input_tile<V: Vector, const N: usize>(job: &Job, run: &Transformed, index: usize, zeros: &[f32]) {
    let Geometry { height, width, in_channels, .. } = job.geometry;
    let (image, top, left) = job.locate(run.tiles.start + index);
    let mut pixels = [[zeros.as_ptr(); N]; N];
    for y in 0..N {
        for x in 0..N {
            if let (Some(row), Some(col)) = (height.source(top, y), width.source(left, x)) {
                let pixel = (image * height.input + row) * width.input + col;
                pixels[y][x] = job.input.as_ptr().wrapping_add(pixel * in_channels);
            }
        }
    }
    let (out, point_stride) = (run.values.ptr().wrapping_add(index * in_channels), run.point_stride);
    let mut columns = [[V::zero(); SIDE]; SIDE];
    for channel in (0..in_channels).step_by(V::LANES) {
        let channel = channel.min(in_channels - V::LANES);
        // SAFETY: each pixel, and the zeros, hold all channels; the last vector moves back to fit.
        unsafe {
            for x in 0..N {
                let mut column = [V::zero(); SIDE];
                for y in 0..N {
                    column[y] = V::load(pixels[y][x].add(channel));
                }
                columns[x] = transforms::input::<V, N>(column);
            }
            let mut out = out.add(channel);
            for y in 0..N {
                let mut row = [V::zero(); SIDE];
                for x in 0..N {
                    row[x] = columns[x][y];
                }
                let row = transforms::input::<V, N>(row);
                for x in 0..N {
                    row[x].store(out);
                    out = out.wrapping_add(point_stride);
                }
            }
        }
    }
}

dispatch!(
    unsafe fn transform_output = output_with(job: &Job, tiles: Range<usize>, channels: Range<usize>, products: &[f32])
);

#[inline(always)]
unsafe fn output_with<V: Vector>(job: &Job, tiles: Range<usize>, channels: Range<usize>, products: &[f32]) {
    // SAFETY: the caller's promise.
    unsafe {
        if job.tile == 4 {
            output_tiles::<V, 6>(job, tiles, channels, products)
        } else {
            output_tiles::<V, 4>(job, tiles, channels, products)
        }
    }
}

#[inline(always)]
unsafe fn output_tiles<V: Vector, const N: usize>(
    job: &Job,
    tiles: Range<usize>,
    channels: Range<usize>,
    products: &[f32],
) {
    let (height, width, to) = (job.geometry.height.output, job.geometry.width.output, job.to.local());
    let point_stride = products.len() / (N * N);
    let mut columns = [[V::zero(); SIDE - 2]; SIDE];
    for (index, tile) in tiles.enumerate() {
        let (image, top, left) = job.locate(tile);
        let (rows, cols) = ((N - 2).min(height - top), (N - 2).min(width - left));
        let corner = (image * height + top) * width + left;
        // SAFETY: the products hold whole vectors for each tile, and only pixels within the image are stored.
        unsafe {
            for channel in channels.clone().step_by(V::LANES) {
                let from = products.as_ptr().add(index * GROUP + channel - channels.start);
                for x in 0..N {
                    let mut column = [V::zero(); SIDE];
                    for y in 0..N {
                        column[y] = V::load(from.add((y * N + x) * point_stride));
                    }
                    columns[x] = transforms::output::<V, N>(column);
                }
                for y in 0..rows {
                    let mut row = [V::zero(); SIDE];
                    for x in 0..N {
                        row[x] = columns[x][y];
                    }
                    let row = transforms::output::<V, N>(row);
                    if cols == N - 2 && channel + V::LANES <= channels.end {
                        if N == 6 {
                            to.store::<V, true, 4>(row, corner + y * width, channel)
                        } else {
                            to.store::<V, true, 2>([row[0], row[1]], corner + y * width, channel)
                        }
                    } else {
                        for x in 0..cols {
                            to.store::<V, false, 1>([row[x]], corner + y * width + x, channel);
                        }
                    }
                }
            }
            for y in 0..rows {
                to.activate(job.isa, corner + y * width..corner + y * width + cols, channels.clone());
            }
        }
    }
}
