//! Convolution with one filter per channel, a vector of channels and a few pixels at a time.

#![allow(clippy::needless_range_loop, reason = "counted loops over small arrays unroll into registers")]

use std::ops::Range;

use garret_base::isa::Isa;
use garret_base::parallel;

use crate::epilogue::Destination;
use crate::scratch;
use crate::simd::{Vector, dispatch};
use crate::window::Geometry;

/// Neighbouring output pixels that are computed together.
const PIXELS: usize = 4;
/// Multiply-adds in a task.
const TASK_WORK: usize = 1 << 16;

pub(super) fn applies(geometry: &Geometry, isa: Isa) -> bool {
    let Geometry { in_channels, out_channels, groups, .. } = *geometry;
    groups == in_channels && groups == out_channels && groups >= isa.lanes()
}

/// A narrower instruction set, for a layer whose channels fill only its vectors.
pub(super) fn fitting_isa(geometry: &Geometry, isa: Isa) -> Isa {
    if isa.family() == Isa::Avx512 && !applies(geometry, isa) && applies(geometry, Isa::Avx2) {
        Isa::Avx2
    } else {
        isa
    }
}

struct Job<'a> {
    geometry: Geometry,
    input: &'a [f32],
    /// Ordered by tap, then channel.
    weights: &'a [f32],
    to: &'a Destination<'a>,
}

/// # Safety
/// The slices and the destination must have the lengths that the geometry implies for one batch.
pub(super) unsafe fn run(geometry: &Geometry, isa: Isa, input: &[f32], weights: &[f32], to: &Destination) {
    let (width, channels) = (geometry.width.output, geometry.groups);
    let rows = input.len() / geometry.input_len() * geometry.output_pixels() / width;
    let job = Job { geometry: *geometry, input, weights, to };
    // A sequence is one long row, which threads have to divide.
    let pieces =
        if geometry.output_pixels() == width { (width * weights.len() / TASK_WORK).max(1) } else { 1 };
    let pieces = pieces.min(width.div_ceil(PIXELS));
    parallel::for_each_range(rows * pieces, TASK_WORK / (width * weights.len()), |tasks| {
        let rows = tasks.start / pieces..tasks.end.div_ceil(pieces);
        let cols = parallel::share(width, PIXELS, pieces, tasks.start % pieces);
        scratch::with(channels, |zeros| {
            zeros.fill(0.0);
            // SAFETY: the caller's promise; each task has its own rows, or its own piece of one.
            unsafe {
                convolve_rows(isa, &job, rows.clone(), cols.clone(), zeros);
                to.finish(isa, [rows.start * width + cols.start, 1], rows.len() * cols.len(), 0..channels);
            }
        });
    });
}

dispatch!(unsafe fn convolve_rows = convolve_with(job: &Job, rows: Range<usize>, cols: Range<usize>, zeros: &[f32]));

#[inline(always)]
unsafe fn convolve_with<V: Vector>(job: &Job, rows: Range<usize>, cols: Range<usize>, zeros: &[f32]) {
    let Geometry { depth, height, width, .. } = job.geometry;
    let whole = if cols.len() == width.output && depth.kernel == 1 { width.output } else { 0 };
    for row in rows {
        // SAFETY: the caller's promise.
        unsafe {
            match (height.kernel, width.kernel, width.stride, width.dilation, whole) {
                (3, 3, 1, 1, PIXELS..) => square_row::<V, 3, 1, { PIXELS + 2 }>(job, row, zeros),
                (3, 3, 2, 1, PIXELS..) => square_row::<V, 3, 2, { 2 * PIXELS + 1 }>(job, row, zeros),
                (5, 5, 1, 1, PIXELS..) => square_row::<V, 5, 1, { PIXELS + 4 }>(job, row, zeros),
                (5, 5, 2, 1, PIXELS..) => square_row::<V, 5, 2, { 2 * PIXELS + 3 }>(job, row, zeros),
                _ => any_row::<V>(job, row, cols.clone(), zeros),
            }
        }
    }
}

impl Job<'_> {
    /// The start of the input row under tap row `tap` of output row `row`, unless that is padding.
    #[inline(always)]
    fn input_row(&self, row: usize, tap: usize) -> Option<*const f32> {
        let Geometry { depth, height, width, groups: channels, .. } = self.geometry;
        let (mut plane, mut tap) = (row / height.output, tap);
        if !self.geometry.is_planar() {
            plane = plane / depth.output * depth.input
                + depth.source(plane % depth.output, tap / height.kernel)?;
            tap %= height.kernel;
        }
        let y = plane * height.input + height.source(row % height.output, tap)?;
        Some(self.input.as_ptr().wrapping_add(y * width.input * channels))
    }
}

/// A `K` by `K` window whose `PIXELS` positions span `SPAN` columns, each of which is loaded once.
#[inline(always)]
unsafe fn square_row<V: Vector, const K: usize, const STRIDE: usize, const SPAN: usize>(
    job: &Job,
    row: usize,
    zeros: &[f32],
) {
    let Geometry { width, groups: channels, .. } = job.geometry;
    let (to, weights) = (*job.to, job.weights.as_ptr());
    let input_rows: [_; K] = std::array::from_fn(|tap| job.input_row(row, tap));
    for left in (0..width.output).step_by(PIXELS) {
        let left = left.min(width.output - PIXELS);
        let mut pixels = [[zeros.as_ptr(); SPAN]; K];
        for y in 0..K {
            for x in 0..SPAN {
                if let (Some(start), Some(col)) = (input_rows[y], width.source(left, x)) {
                    pixels[y][x] = start.wrapping_add(col * channels);
                }
            }
        }
        for channel in (0..channels).step_by(V::LANES) {
            let channel = channel.min(channels - V::LANES);
            let mut sums = [V::zero(); PIXELS];
            // SAFETY: each pixel, tap and the zeros hold all channels; the last vector moves back to fit.
            unsafe {
                for y in 0..K {
                    let (mut values, mut taps) = ([V::zero(); SPAN], [V::zero(); K]);
                    for x in 0..SPAN {
                        values[x] = V::load(pixels[y][x].add(channel));
                    }
                    for x in 0..K {
                        taps[x] = V::load(weights.add((y * K + x) * channels + channel));
                        for pixel in 0..PIXELS {
                            sums[pixel] = values[pixel * STRIDE + x].mul_add(taps[x], sums[pixel]);
                        }
                    }
                }
                to.store(
                    sums,
                    std::array::from_fn(|pixel| row * width.output + left + pixel),
                    channel,
                    V::LANES,
                );
            }
        }
    }
}

#[inline(always)]
unsafe fn any_row<V: Vector>(job: &Job, row: usize, cols: Range<usize>, zeros: &[f32]) {
    let Geometry { width, groups: channels, .. } = job.geometry;
    let mut taps = vec![[zeros.as_ptr(); PIXELS]; job.geometry.taps()];
    for left in cols.step_by(PIXELS) {
        for (y, taps) in taps.chunks_exact_mut(width.kernel).enumerate() {
            let Some(start) = job.input_row(row, y) else { continue };
            for (x, pixels) in taps.iter_mut().enumerate() {
                for pixel in 0..PIXELS {
                    let col = width.source(left + pixel, x);
                    pixels[pixel] = col.map_or(zeros.as_ptr(), |col| start.wrapping_add(col * channels));
                }
            }
        }
        for channel in (0..channels).step_by(V::LANES) {
            let channel = channel.min(channels - V::LANES);
            let mut sums = [V::zero(); PIXELS];
            // SAFETY: each pixel, tap and the zeros hold all channels; the last vector moves back to fit.
            unsafe {
                for (tap, pixels) in taps.iter().enumerate() {
                    let weight = V::load(job.weights.as_ptr().add(tap * channels + channel));
                    for pixel in 0..PIXELS {
                        sums[pixel] = V::load(pixels[pixel].add(channel)).mul_add(weight, sums[pixel]);
                    }
                }
                let last = (width.output - 1 - left).min(PIXELS - 1);
                for pixel in 1..PIXELS {
                    sums[pixel] = if pixel > last { sums[pixel - 1] } else { sums[pixel] };
                }
                let pixels = std::array::from_fn(|pixel| row * width.output + left + pixel.min(last));
                job.to.store(sums, pixels, channel, V::LANES);
            }
        }
    }
}
