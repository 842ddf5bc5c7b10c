//! Convolution with one filter per channel, a vector of channels and a few pixels at a time.

#![allow(clippy::needless_range_loop, reason = "counted loops over small arrays unroll into registers")]

use std::ops::Range;

use garret_base::isa::Isa;
use garret_base::parallel;

use crate::epilogue::{Destination, Sums};
use crate::scratch::{self, LINE};
use crate::simd::{Vector, dispatch};
use crate::window::Geometry;

/// Neighbouring output pixels that are computed together, unless seven divide the row about as well.
const PIXELS: usize = 4;
/// The most pixels whose sums wait for the epilogue.
const WAITING: usize = 64;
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
    isa: Isa,
    input: &'a [f32],
    /// Ordered by tap, then channel.
    weights: &'a [f32],
    to: &'a Destination<'a>,
}

/// What a task needs beside its job.
struct Buffers<'a> {
    /// A pixel of padding.
    zeros: &'a [f32],
    /// Sums that wait for an epilogue that is not plain, with room for whole vectors.
    sums: &'a mut [f32],
    pixels: [usize; WAITING],
    waiting: usize,
}

/// # Safety
/// The slices and the destination must have the lengths that the geometry implies for one batch.
pub(super) unsafe fn run(geometry: &Geometry, isa: Isa, input: &[f32], weights: &[f32], to: &Destination) {
    let (width, channels) = (geometry.width.output, geometry.groups);
    let rows = input.len() / geometry.input_len() * geometry.output_pixels() / width;
    let job = Job { geometry: *geometry, isa, input, weights, to };
    // A sequence is one long row, which threads have to divide.
    let pieces =
        if geometry.output_pixels() == width { (width * weights.len() / TASK_WORK).max(1) } else { 1 };
    let pieces = pieces.min(width.div_ceil(PIXELS));
    let grain =
        if parallel::threads() == 1 && pieces == 1 { rows } else { TASK_WORK / (width * weights.len()) };
    parallel::for_each_range(rows * pieces, grain, |tasks| {
        let rows = tasks.start / pieces..tasks.end.div_ceil(pieces);
        let cols = parallel::share(width, PIXELS, pieces, tasks.start % pieces);
        let lens = [channels, if to.is_plain { 0 } else { job.most_waiting() * channels + LINE }];
        scratch::with(scratch::total(lens), |buffer| {
            let [zeros, sums] = scratch::divide(buffer, lens);
            zeros.fill(0.0);
            let mut buffers = Buffers { zeros, sums, pixels: [0; WAITING], waiting: 0 };
            // SAFETY: the caller's promise; each task has its own rows, or its own piece of one.
            unsafe {
                convolve_rows(isa, &job, rows.clone(), cols.clone(), &mut buffers);
                job.deliver(&mut buffers);
                to.finish(isa, [rows.start * width + cols.start, 1], rows.len() * cols.len(), 0..channels);
            }
        });
    });
}

dispatch!(unsafe fn convolve_rows = convolve_with(job: &Job, rows: Range<usize>, cols: Range<usize>, buffers: &mut Buffers));

#[inline(always)]
unsafe fn convolve_with<V: Vector>(job: &Job, rows: Range<usize>, cols: Range<usize>, buffers: &mut Buffers) {
    let Geometry { depth, height, width, .. } = job.geometry;
    let is_usual = cols.len() == width.output
        && (depth.kernel, height.kernel, width.dilation) == (1, width.kernel, 1)
        && width.pad.max(width.padded() - width.pad - width.input) <= width.kernel / 2;
    let wide = width.output >= 7
        && width.output.next_multiple_of(7) <= width.output.next_multiple_of(PIXELS) * 9 / 8;
    for row in rows {
        // SAFETY: the caller's promise.
        unsafe {
            match (width.kernel, width.stride, if is_usual { width.output } else { 0 }) {
                (3, 1, 7..) if wide => square_row::<V, 3, 1, 7>(job, row, buffers),
                (3, 2, 7..) if wide => square_row::<V, 3, 2, 7>(job, row, buffers),
                (3, 1, PIXELS..) => square_row::<V, 3, 1, PIXELS>(job, row, buffers),
                (3, 2, PIXELS..) => square_row::<V, 3, 2, PIXELS>(job, row, buffers),
                (5, 1, PIXELS..) => square_row::<V, 5, 1, PIXELS>(job, row, buffers),
                (5, 2, PIXELS..) => square_row::<V, 5, 2, PIXELS>(job, row, buffers),
                _ => any_row::<V>(job, row, cols.clone(), buffers),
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

    /// So that their sums stay in the first-level cache.
    fn most_waiting(&self) -> usize {
        (2048 / self.geometry.groups).clamp(8, WAITING)
    }

    unsafe fn deliver(&self, buffers: &mut Buffers) {
        let (channels, count) = (self.geometry.groups, std::mem::take(&mut buffers.waiting));
        let sums = Sums { values: buffers.sums, stride: channels, are_integers: false };
        // SAFETY: the task owns the pixels that it has computed.
        unsafe { self.to.deliver(self.isa, sums, &buffers.pixels[..count], 0..channels) }
    }

    /// Where the sums of these pixels are to wait, unless the epilogue is plain.
    #[inline(always)]
    unsafe fn room<const N: usize>(&self, pixels: [usize; N], buffers: &mut Buffers) -> Option<*mut f32> {
        if self.to.is_plain {
            return None;
        }
        if (buffers.waiting + N) * self.geometry.groups + LINE > buffers.sums.len() {
            // SAFETY: the caller's promise.
            unsafe { self.deliver(buffers) };
        }
        buffers.pixels[buffers.waiting..][..N].copy_from_slice(&pixels);
        buffers.waiting += N;
        Some(buffers.sums[(buffers.waiting - N) * self.geometry.groups..].as_mut_ptr())
    }

    #[inline(always)]
    unsafe fn store<V: Vector, const N: usize>(
        &self,
        sums: [V; N],
        pixels: [usize; N],
        channel: usize,
        room: Option<*mut f32>,
    ) {
        // SAFETY: the caller owns the pixels, and a vector of channels exists from this one on.
        unsafe {
            let Some(room) = room else { return self.to.store_plain(sums, pixels, channel, V::LANES) };
            for pixel in 0..N {
                sums[pixel].store(room.add(pixel * self.geometry.groups + channel));
            }
        }
    }
}

/// A `K` by `K` window at `N` positions. Each column is loaded once, and only the outer ones may be padding.
#[inline(always)]
unsafe fn square_row<V: Vector, const K: usize, const STRIDE: usize, const N: usize>(
    job: &Job,
    row: usize,
    buffers: &mut Buffers,
) {
    let (Geometry { width, groups: channels, .. }, span) = (job.geometry, (N - 1) * STRIDE + K);
    let mut input_rows = [None; K];
    for tap in 0..K {
        input_rows[tap] = job.input_row(row, tap);
    }
    for left in (0..width.output).step_by(N) {
        let (left, mut pixels) = (left.min(width.output - N), [0; N]);
        for pixel in 0..N {
            pixels[pixel] = row * width.output + left + pixel;
        }
        // SAFETY: the caller's promise; the last vector of channels moves back to fit.
        unsafe {
            let (room, first) = (job.room(pixels, buffers), (left * STRIDE).wrapping_sub(width.pad));
            for channel in (0..channels).step_by(V::LANES) {
                let (channel, mut sums) = (channel.min(channels - V::LANES), [V::zero(); N]);
                for y in 0..K {
                    let Some(start) = input_rows[y] else { continue };
                    let (mut from, mut taps) = (
                        start.wrapping_add(first.wrapping_mul(channels).wrapping_add(channel)),
                        [V::zero(); K],
                    );
                    for x in 0..K {
                        taps[x] = V::load(job.weights.as_ptr().add((y * K + x) * channels + channel));
                    }
                    for col in 0..span {
                        let is_inside =
                            (K / 2..span - K / 2).contains(&col) || first.wrapping_add(col) < width.input;
                        let value = V::load(if is_inside { from } else { buffers.zeros.as_ptr() });
                        for x in 0..K {
                            if col >= x && (col - x) % STRIDE == 0 && (col - x) / STRIDE < N {
                                sums[(col - x) / STRIDE] = value.mul_add(taps[x], sums[(col - x) / STRIDE]);
                            }
                        }
                        from = from.wrapping_add(channels);
                    }
                }
                job.store(sums, pixels, channel, room);
            }
        }
    }
}

#[inline(always)]
unsafe fn any_row<V: Vector>(job: &Job, row: usize, cols: Range<usize>, buffers: &mut Buffers) {
    let (Geometry { width, groups: channels, .. }, zeros) = (job.geometry, buffers.zeros.as_ptr());
    let mut taps = vec![[zeros; PIXELS]; job.geometry.taps()];
    for left in cols.step_by(PIXELS) {
        let own: [_; PIXELS] = std::array::from_fn(|pixel| (left + pixel).min(width.output - 1));
        for (y, taps) in taps.chunks_exact_mut(width.kernel).enumerate() {
            let Some(start) = job.input_row(row, y) else { continue };
            for (x, pixels) in taps.iter_mut().enumerate() {
                for pixel in 0..PIXELS {
                    pixels[pixel] =
                        width.source(own[pixel], x).map_or(zeros, |col| start.wrapping_add(col * channels));
                }
            }
        }
        let pixels = own.map(|col| row * width.output + col);
        // SAFETY: each pixel, tap and the zeros hold all channels; the last vector moves back to fit.
        unsafe {
            let room = job.room(pixels, buffers);
            for channel in (0..channels).step_by(V::LANES) {
                let (channel, mut sums) = (channel.min(channels - V::LANES), [V::zero(); PIXELS]);
                for (tap, sources) in taps.iter().enumerate() {
                    let weight = V::load(job.weights.as_ptr().add(tap * channels + channel));
                    for pixel in 0..PIXELS {
                        sums[pixel] = V::load(sources[pixel].add(channel)).mul_add(weight, sums[pixel]);
                    }
                }
                job.store(sums, pixels, channel, room);
            }
        }
    }
}
