//! The layer itself: its tiles, their transforms and the products between those.

#![allow(clippy::needless_range_loop, reason = "counted loops over small arrays unroll into registers")]

use std::ops::Range;

use garret_base::isa::Isa;
use garret_base::parallel::{self, SharedMut, TASK_WORK, share};

use super::filters::{GROUP, Group, Layout};
use super::transforms::{self, SIDE};
use super::{guard, volumes};
use crate::epilogue::Destination;
use crate::gemm::block::{Block, Segment, TILE_ROWS, panel_width};
use crate::gemm::multiply;
use crate::scratch::{self, LINE};
use crate::simd::{Vector, dispatch};
use crate::window::{Axis, Geometry, volume};

/// The most tiles that are transformed at a time.
const MOST_TILES: usize = 8 * TILE_ROWS;
/// Transformed input that fits the second-level cache beside the products and the passing weights.
const CACHED_INPUT: usize = 56 << 10;
/// Rows that must share each weight for the multipliers to keep pace with main memory.
const ROWS_PER_WEIGHT: usize = 16;

/// The tiles along an axis. Under dilation the pixels of a tile lie that far apart, between those of others.
fn tile_count(axis: Axis, tile: usize) -> usize {
    let span = tile * axis.dilation;
    axis.output / span * axis.dilation + (axis.output % span).min(axis.dilation)
}

/// The side of the output tile that is estimated to be fastest, if any beats the direct method when that
/// multiplies this share of the taps, and so many `images` share each weight.
pub(in crate::conv) fn best(
    geometry: &Geometry,
    isa: Isa,
    images: usize,
    share_of_taps: f64,
) -> Option<usize> {
    let Geometry { depth, height, width, in_channels, out_channels, groups } = *geometry;
    if !geometry.is_planar() {
        let share = share_of_taps - volumes::COST / (9 * out_channels / groups) as f64;
        return (depth.kernel <= volumes::MOST_PLANES)
            .then(|| best(&volumes::stacked(geometry), isa, images, share))?;
    }
    let plain = |axis: Axis| (axis.kernel, axis.stride) == (3, 1);
    let (in_channels, out_channels) = (in_channels / groups, out_channels / groups);
    if (groups > 1 && !out_channels.is_multiple_of(GROUP))
        || !plain(height)
        || !plain(width)
        || in_channels < isa.lanes().max(guard::FIRST_CHANNELS)
    {
        return None;
    }
    let pairs = (in_channels * out_channels.next_multiple_of(isa.lanes())) as f64;
    // A small layer's weights tend to come from the last cache rather than from main memory.
    let fewest_rows = if pairs > 16384.0 { ROWS_PER_WEIGHT } else { ROWS_PER_WEIGHT / 2 };
    let products = |points: usize, rows: usize| points as f64 * rows.max(fewest_rows) as f64 * pairs;
    // Transforming one value costs about as much as ten multiply-adds.
    let cost = |tile: usize| {
        let (points, tiles) =
            ((tile + 2).pow(2), images * tile_count(height, tile) * tile_count(width, tile));
        products(points, tiles) + 10.0 * points as f64 * tiles as f64 * (in_channels + out_channels) as f64
    };
    let tile = if cost(4) < cost(2) { 4 } else { 2 };
    (cost(tile) < 0.9 * share_of_taps * products(9, images * geometry.output_pixels())).then_some(tile)
}

/// One of the layer's groups.
#[derive(Clone, Copy)]
struct Job<'a> {
    geometry: Geometry,
    number: usize,
    isa: Isa,
    tile: usize,
    layout: Layout,
    tiles_down: usize,
    tiles_across: usize,
    /// From the group's first channel on.
    input: &'a [f32],
    packed: &'a [f32],
    to: &'a Destination<'a>,
}

/// A run of tiles after the input transform, ordered by point, tile and channel.
struct Transformed<'a> {
    tiles: Range<usize>,
    values: SharedMut<'a, f32>,
    point_stride: usize,
    /// By tile: about the largest of its values.
    largest: SharedMut<'a, f32>,
    /// A pixel of padding.
    zeros: &'a [f32],
}

/// # Safety
/// The slices and the destination must have the lengths that the geometry implies for one batch.
pub(in crate::conv) unsafe fn run(
    geometry: &Geometry,
    isa: Isa,
    layout: Layout,
    input: &[f32],
    packed: &[f32],
    to: &Destination,
) {
    let (geometry, tile) = (*geometry, layout.tile);
    let (tiles_down, tiles_across) = (tile_count(geometry.height, tile), tile_count(geometry.width, tile));
    let job = Job { geometry, number: 0, isa, tile, layout, tiles_down, tiles_across, input, packed, to };
    let tiles = input.len() / geometry.input_len() * tiles_down * tiles_across;
    let work = volume([tiles, job.points(), job.channels(), geometry.out_channels.next_multiple_of(GROUP)]);
    let threads = parallel::threads().min(work / TASK_WORK).max(1);
    // Filters that are transformed late are so for each run.
    let cached = if layout.is_late() { MOST_TILES } else { CACHED_INPUT / (job.points() * job.channels()) };
    let runs = tiles.div_ceil((cached / TILE_ROWS * TILE_ROWS).clamp(5 * TILE_ROWS, MOST_TILES));
    let groups = geometry.groups;
    let is_by_run = groups * runs >= threads;
    let runs = if is_by_run { runs.next_multiple_of(threads.div_ceil(groups)) } else { runs };
    let unit = if tiles >= 4 * TILE_ROWS * runs && runs > 2 * threads { TILE_ROWS } else { 1 };
    // SAFETY: the caller's promise; tasks have different groups or runs of tiles.
    let task =
        |task: usize| unsafe { job.group(task / runs).convolve(share(tiles, unit, runs, task % runs)) };
    parallel::with_max_threads(threads, || match is_by_run {
        true => parallel::for_each(groups * runs, task),
        // Here the threads divide each run between them, and so the weights.
        false => (0..groups * runs).for_each(task),
    });
}

impl Job<'_> {
    /// Another group's job, from that of the first.
    fn group(&self, number: usize) -> Self {
        Job { number, input: &self.input[number * self.channels()..], ..*self }
    }

    /// The input channels of a group.
    fn channels(&self) -> usize {
        self.geometry.in_channels / self.geometry.groups
    }

    fn points(&self) -> usize {
        (self.tile + 2).pow(2)
    }

    /// A tile's image, and the row and column of its first output.
    #[inline(always)]
    fn locate(&self, tile: usize) -> (usize, usize, usize) {
        let first = |axis: Axis, at: usize| match axis.dilation {
            1 => at * self.tile,
            dilation => at / dilation * dilation * self.tile + at % dilation,
        };
        let (row, Geometry { height, width, .. }) = (tile / self.tiles_across, self.geometry);
        (row / self.tiles_down, first(height, row % self.tiles_down), first(width, tile % self.tiles_across))
    }

    /// The channels under a tap of the window at an output pixel, unless that is padding.
    #[inline(always)]
    fn pixel(&self, image: usize, [row, col]: [usize; 2], [y, x]: [usize; 2]) -> Option<*const f32> {
        let Geometry { height, width, in_channels, .. } = self.geometry;
        let pixel = (image * height.input + height.source(row, y)?) * width.input + width.source(col, x)?;
        Some(self.input.as_ptr().wrapping_add(pixel * in_channels))
    }

    unsafe fn convolve(&self, tiles: Range<usize>) {
        let (channels, Geometry { out_channels, groups, .. }) = (self.channels(), self.geometry);
        let point_stride = odd_lines(tiles.len() * channels);
        let lens = [channels, MOST_TILES, self.points() * point_stride];
        scratch::with(scratch::total(lens), |buffer| {
            let [zeros, largest, values] = scratch::divide(buffer, lens);
            zeros.fill(0.0);
            let (values, largest) = (SharedMut::new(values), SharedMut::new(largest));
            let run = Transformed { tiles, values, point_stride, largest, zeros };
            parallel::for_each_range(run.tiles.len(), 2, |part| {
                // SAFETY: the buffer holds the whole run, and each task writes its own tiles.
                unsafe { transform_input(self.isa, self, &run, part) }
            });
            let count = (out_channels / groups).div_ceil(GROUP);
            // SAFETY: each task writes its own channels of this run's pixels.
            parallel::for_each(count, |at| unsafe { self.finish(&run, self.number * count + at) });
        });
    }

    /// Multiplies a run of tiles with one group of filters, and writes those channels of the output.
    unsafe fn finish(&self, run: &Transformed, group: usize) {
        let (in_channels, out_channels, layout) = (self.channels(), self.geometry.out_channels, self.layout);
        let rows: [_; MOST_TILES] =
            std::array::from_fn(|row| run.values.ptr().cast_const().wrapping_add(row * in_channels));
        let (filters, channels) =
            (layout.group(self.packed, group), group * GROUP..out_channels.min((group + 1) * GROUP));
        let point_stride = odd_lines(run.tiles.len() * GROUP);
        let lens =
            [self.points() * point_stride, if layout.is_late() { layout.transformed_len() } else { 0 }];
        scratch::with(scratch::total(lens), |buffer| {
            let [products, late] = scratch::divide(buffer, lens);
            for (index, plain) in filters.plain.chunks(9 * layout.depth() * GROUP).enumerate() {
                if layout.is_late() {
                    layout.transform(self.isa, plain, late);
                }
                let weights = if layout.is_late() { &*late } else { filters.transformed };
                for (point, products) in products.chunks_exact_mut(point_stride).enumerate() {
                    let (panels, out) =
                        (weights[point * layout.point_stride()..].as_ptr(), products.as_mut_ptr());
                    let upcoming = match layout.is_late() {
                        true => plain.as_ptr_range().end.wrapping_add(plain.len() * point / self.points()),
                        false if point + 1 < self.points() => panels.wrapping_add(layout.point_stride()),
                        false => weights.as_ptr_range().end.wrapping_add(filters.plain.len() + GROUP),
                    };
                    let block = Block {
                        rows: &rows[..run.tiles.len()],
                        segments: &[Segment {
                            left: point * run.point_stride + index * layout.depth(),
                            ..Segment::first(plain.len() / (9 * GROUP))
                        }],
                        panels,
                        panel_stride: layout.depth() * panel_width(self.isa),
                        cols: channels.len().next_multiple_of(self.isa.lanes()),
                        upcoming,
                        out,
                        out_stride: GROUP,
                        addend: if index == 0 { std::ptr::null() } else { out },
                        ..Block::PLAIN
                    };
                    // SAFETY: both buffers hold every tile at this point, and the weights are padded to the group.
                    unsafe { multiply(self.isa, &block) };
                }
            }
            // SAFETY: the caller owns these channels of these tiles.
            unsafe { transform_output(self.isa, self, run, &filters, channels, products) };
        });
    }
}

/// Rounds up to an odd number of cache lines, so that the points of a tile fall in different cache sets.
fn odd_lines(len: usize) -> usize {
    (len.div_ceil(LINE) | 1) * LINE
}

dispatch!(unsafe fn transform_input = input_with(job: &Job, run: &Transformed, part: Range<usize>));

#[inline(always)]
unsafe fn input_with<V: Vector>(job: &Job, run: &Transformed, part: Range<usize>) {
    for index in part {
        // SAFETY: the caller's promise.
        unsafe {
            if job.tile == 4 {
                input_tile::<V, 6>(job, run, index)
            } else {
                input_tile::<V, 4>(job, run, index)
            }
        }
    }
}

#[inline(always)]
unsafe fn input_tile<V: Vector, const N: usize>(job: &Job, run: &Transformed, index: usize) {
    let (in_channels, (image, top, left)) = (job.channels(), job.locate(run.tiles.start + index));
    let mut pixels = [[run.zeros.as_ptr(); N]; N];
    for y in 0..N {
        for x in 0..N {
            pixels[y][x] = job.pixel(image, [top, left], [y, x]).unwrap_or(run.zeros.as_ptr());
        }
    }
    let (out, point_stride) = (run.values.ptr().wrapping_add(index * in_channels), run.point_stride);
    let (mut columns, mut largest) = ([[V::zero(); SIDE]; SIDE], V::zero());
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
                    // These points see every pixel that can reach a result whose window lacks it.
                    if (y == 1 && (x <= 1 || x == N - 1)) || (x == 1 && (y == 0 || y == N - 1)) {
                        largest = largest.at_least(row[x].abs());
                    }
                }
            }
        }
    }
    // SAFETY: the task has this tile to itself.
    unsafe { *run.largest.ptr().add(index) = largest.largest() };
}

dispatch!(
    unsafe fn transform_output =
        output_with(job: &Job, run: &Transformed, filters: &Group, channels: Range<usize>, products: &[f32])
);

#[inline(always)]
unsafe fn output_with<V: Vector>(
    job: &Job,
    run: &Transformed,
    filters: &Group,
    channels: Range<usize>,
    products: &[f32],
) {
    // SAFETY: the caller's promise.
    unsafe {
        if job.tile == 4 {
            output_tiles::<V, 6, 4>(job, run, filters, channels, products)
        } else {
            output_tiles::<V, 4, 2>(job, run, filters, channels, products)
        }
    }
}

/// From products of side `N` to results of side `TILE`.
#[inline(always)]
unsafe fn output_tiles<V: Vector, const N: usize, const TILE: usize>(
    job: &Job,
    run: &Transformed,
    filters: &Group,
    channels: Range<usize>,
    products: &[f32],
) {
    let (Geometry { height, width, .. }, in_channels, to) = (job.geometry, job.channels(), *job.to);
    let (point_stride, per_product) = (products.len() / (N * N), guard::doubt_per_product(in_channels));
    let mut columns = [[V::zero(); SIDE - 2]; SIDE];
    for (index, tile) in run.tiles.clone().enumerate() {
        let (image, top, left) = job.locate(tile);
        let inside = |axis: Axis, first: usize| {
            (0..TILE).filter(|at| first + at * axis.dilation < axis.output).count()
        };
        let (rows, cols) = (inside(height, top), inside(width, left));
        let line = |y: usize| (image * height.output + top + y * height.dilation) * width.output + left;
        // SAFETY: the products hold whole vectors for each tile, and only pixels within the image are stored.
        unsafe {
            let per_weight =
                V::splat(*run.largest.ptr().add(index) * (guard::PRODUCTS_PER_TERM * per_product));
            for channel in channels.clone().step_by(V::LANES) {
                let (filter, mut sizes) = (channel - channels.start, V::zero());
                let from = products.as_ptr().add(index * GROUP + filter);
                for x in 0..N {
                    let mut column = [V::zero(); SIDE];
                    for y in 0..N {
                        column[y] = V::load(from.add((y * N + x) * point_stride));
                    }
                    sizes = sizes + guard::summed_sizes(&column[..N]);
                    columns[x] = transforms::output::<V, N>(column);
                }
                let doubt =
                    per_weight.mul_add(V::read(filters.largest, filter), guard::doubt(sizes, per_product));
                for y in 0..rows {
                    let mut row = [V::zero(); SIDE];
                    for x in 0..N {
                        row[x] = columns[x][y];
                    }
                    let (row, mut results) = (transforms::output::<V, N>(row), [V::zero(); TILE]);
                    results.copy_from_slice(&row[..TILE]);
                    let mut smallest = row[0].abs();
                    for x in 1..TILE {
                        smallest = smallest.at_most(row[x].abs());
                    }
                    let is_whole = cols == TILE && channel + V::LANES <= channels.end;
                    if is_whole && !guard::outweighs(smallest, doubt) {
                        smallest = V::splat(f32::MAX);
                        for x in 0..TILE {
                            let place = [top + y * height.dilation, left + x * width.dilation];
                            let centre = job.pixel(image, place, [1, 1]).unwrap_or(run.zeros.as_ptr());
                            let evidence = guard::first_products(&*centre.cast(), &filters.plain[filter..]);
                            smallest = smallest.at_most(row[x].abs().at_least(evidence));
                        }
                    }
                    if is_whole && guard::outweighs(smallest, doubt) {
                        let pixels = std::array::from_fn(|x| line(y) + x * width.dilation);
                        to.store_plain(results, pixels, channel, V::LANES);
                        continue;
                    }
                    for (x, mut result) in results.into_iter().enumerate().take(cols) {
                        if !guard::outweighs(result.abs(), doubt) {
                            let place = [top + y * height.dilation, left + x * width.dilation];
                            let mut window = [run.zeros; 9];
                            for tap in 0..9 {
                                if let Some(pixel) = job.pixel(image, place, [tap / 3, tap % 3]) {
                                    window[tap] = std::slice::from_raw_parts(pixel, in_channels);
                                }
                            }
                            result = guard::confirmed(result, doubt, window, &filters.plain[filter..]);
                        }
                        to.store_plain(
                            [result],
                            [line(y) + x * width.dilation],
                            channel,
                            channels.end - channel,
                        );
                    }
                }
            }
            for y in 0..rows {
                to.finish(job.isa, [line(y), width.dilation], cols, channels.clone());
            }
        }
    }
}
