//! What a layer does to its results while they are still in registers or in cache.

#![allow(clippy::needless_range_loop, reason = "counted loops over small arrays unroll into registers")]

use std::ops::Range;
use std::ptr::null;

use garret_base::isa::Isa;

use crate::activation::Activation;
use crate::elementwise::{Levels, Number, Program, Stream, Streams, whole};
use crate::format::Format;
use crate::matrix::span;
use crate::simd::{Vector, dispatch, prefetch};

/// A tensor to add to a layer's results.
#[derive(Clone, Copy, Debug, Default)]
pub enum Residual<'a> {
    #[default]
    None,
    Slice(&'a [f32]),
    /// What the output held before the call.
    InPlace,
}

/// A formula whose first operand is the layer's result.
#[derive(Clone, Copy, Debug)]
pub struct Tail<'a> {
    pub program: &'a Program,
    /// The other operands. Each has an element for each channel, or for each result.
    pub operands: &'a [&'a [f32]],
}

/// A rounding to levels on the way, after which they are given their worth: `(level - zero) * scale`.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Settling {
    /// The least and the greatest level.
    pub ends: [Number; 2],
    pub zero: Number,
    pub scale: Option<Number>,
}

/// What is done to each result, in the order of the fields. Operands are by channel unless they say otherwise.
#[derive(Clone, Copy, Debug, Default)]
pub struct Epilogue<'a> {
    /// Comes before the product: a factor for each input pixel, for a layer that rounds its images.
    pub row_factor: Option<&'a [f32]>,
    /// Is added.
    pub offset: Option<&'a [f32]>,
    pub scale: Option<&'a [f32]>,
    /// A factor for each pixel.
    pub row_scale: Option<&'a [f32]>,
    pub bias: Option<&'a [f32]>,
    pub settling: Option<Settling>,
    pub residual: Residual<'a>,
    pub residual_format: Format,
    pub residual_scale: Option<f32>,
    pub activation: Option<Activation>,
    /// To levels of 8 bits. The activation must then be a clamp, if any.
    pub rounding: Option<Levels>,
    /// Needs an output of float32.
    pub tail: Option<Tail<'a>>,
    /// Of the output. Bytes need the rounding to their levels.
    pub format: Format,
}

/// Rows of sums that wait for the epilogue.
pub(crate) struct Sums<'a> {
    pub values: &'a [f32],
    pub stride: usize,
    /// Whether they hold the bits of integers.
    pub are_integers: bool,
}

/// A channels-last output and its epilogue, with lengths checked, for tasks to fill part by part.
#[derive(Clone, Copy)]
pub(crate) struct Destination<'a> {
    pub out: *mut f32,
    pub channels: usize,
    pub scale: *const f32,
    pub bias: *const f32,
    pub addend: *const f32,
    pub activation: Option<Activation>,
    /// Whether those are all that it has before the tail, in float32, and may share their roundings.
    pub is_plain: bool,
    offset: *const f32,
    row_scale: *const f32,
    settling: Option<Settling>,
    addend_format: Format,
    addend_scale: Option<f32>,
    /// Whether to round results that are stored as floats.
    rounds: bool,
    format: Format,
    tail: Option<Tail<'a>>,
}

// SAFETY: the pointers stand for slices borrowed for `'a`, and tasks write disjoint parts of the output.
unsafe impl Sync for Destination<'_> {}

impl<'a> Destination<'a> {
    /// With `is_exact`, each step is rounded by itself, as in a formula.
    pub fn new(
        isa: Isa,
        output: &'a mut [f32],
        channels: usize,
        epilogue: Epilogue<'a>,
        is_exact: bool,
    ) -> Self {
        let Epilogue { residual_format, residual_scale, mut activation, rounding, tail, format, .. } =
            epilogue;
        let checked = |values: &[f32], len: usize| {
            assert_eq!(values.len(), len, "an epilogue's operand has the wrong length");
            values.as_ptr()
        };
        let (len, out) = (output.len() * format.per_word(), output.as_mut_ptr());
        let addend = match epilogue.residual {
            Residual::None => null(),
            Residual::Slice(values) => checked(values, residual_format.words(len)),
            Residual::InPlace => {
                assert_eq!(residual_format.width(), format.width());
                out.cast_const()
            }
        };
        for operand in tail.iter().flat_map(|tail| tail.operands).filter(|operand| operand.len() != len) {
            checked(operand, channels);
        }
        [format, residual_format].iter().for_each(|format| format.check(isa));
        assert!(format == Format::F32 || tail.is_none());
        assert!(!format.is_integer() || rounding.and_then(Format::of) == Some(format));
        if let Some([least, most]) = rounding.map(Levels::ends) {
            activation = Some(match activation {
                None => Activation::Clamp(least, most),
                Some(Activation::Clamp(min, max)) => {
                    Activation::Clamp(min.clamp(least, most), max.clamp(least, most))
                }
                Some(gate) => panic!("{gate:?} cannot be rounded"),
            });
        }
        let [offset, scale, bias] = [epilogue.offset, epilogue.scale, epilogue.bias]
            .map(|values| values.map_or(null(), |values| checked(values, channels)));
        let row_scale = epilogue.row_scale.map_or(null(), |values| checked(values, len / channels));
        let is_narrow = format != Format::F32 || residual_format != Format::F32 || rounding.is_some();
        Destination {
            out,
            channels,
            scale,
            bias,
            addend,
            activation,
            is_plain: !is_exact
                && !is_narrow
                && offset.is_null()
                && row_scale.is_null()
                && epilogue.settling.is_none()
                && residual_scale.is_none(),
            offset,
            row_scale,
            settling: epilogue.settling,
            addend_format: residual_format,
            addend_scale: residual_scale,
            rounds: rounding.is_some() && !format.is_integer(),
            format,
            tail,
        }
    }

    /// Does all but the tail to `N` vectors of channels for each of these pixels, and stores them. Of each
    /// vector, no more lanes are stored than are `available`.
    #[inline(always)]
    unsafe fn store<V: Vector, const ROWS: usize, const N: usize>(
        &self,
        mut values: [[V; N]; ROWS],
        pixels: [usize; ROWS],
        channel: usize,
        available: usize,
    ) {
        macro_rules! each {
            (|$x:ident, $row:pat_param, $index:pat_param| $result:expr) => {
                for row in 0..ROWS {
                    for index in 0..N {
                        let ($x, $row, $index) = (values[row][index], row, index);
                        values[row][index] = $result;
                    }
                }
            };
        }
        let mut starts = pixels;
        for start in &mut starts {
            *start = *start * self.channels + channel;
        }
        // SAFETY: the caller's promise, and the lengths and formats that `new` checked.
        unsafe {
            if !self.offset.is_null() {
                let [offsets] = Format::F32.load::<V, 1, N>(self.offset, [channel], available);
                each!(|x, _, index| x + offsets[index]);
            }
            if !self.scale.is_null() {
                let [scales] = Format::F32.load::<V, 1, N>(self.scale, [channel], available);
                each!(|x, _, index| x * scales[index]);
            }
            if !self.row_scale.is_null() {
                each!(|x, row, _| x * V::splat(*self.row_scale.add(pixels[row])));
            }
            if !self.bias.is_null() {
                let [biases] = Format::F32.load::<V, 1, N>(self.bias, [channel], available);
                each!(|x, _, index| x + biases[index]);
            }
            if let Some(Settling { ends, zero, scale }) = self.settling {
                let (zero, scale) = (V::splat(zero.0), V::splat(scale.map_or(1.0, |scale| scale.0)));
                let (least, most) = (V::splat(ends[0].0), V::splat(ends[1].0));
                each!(|x, _, _| (whole(x.at_least(least).at_most(most)) - zero) * scale);
            }
            if !self.addend.is_null() {
                let addends = self.addend_format.load::<V, ROWS, N>(self.addend, starts, available);
                let scale = V::splat(self.addend_scale.unwrap_or(1.0));
                each!(|x, row, index| x + addends[row][index] * scale);
            }
            if let Some(activation) = &self.activation {
                activation.apply(values.as_flattened_mut());
            }
            if self.rounds {
                each!(|x, _, _| whole(x));
            }
            self.format.store(values, self.out, starts, available);
        }
    }

    /// Does all but the tail to the sums of these channels of these pixels, and stores them.
    ///
    /// # Safety
    /// The pixels and the channels must exist, and belong to the calling task.
    pub unsafe fn deliver(&self, isa: Isa, sums: Sums, pixels: &[usize], channels: Range<usize>) {
        assert!(
            span(pixels.len(), channels.len().next_multiple_of(isa.lanes()), sums.stride, 1)
                <= sums.values.len()
        );
        // SAFETY: the caller's promise, and the sums' rows are whole vectors.
        unsafe { deliver(isa, self, &sums, pixels, channels) }
    }

    /// As [`Self::deliver`] for sums in registers: a vector of channels for each pixel.
    ///
    /// # Safety
    /// It must also be plain.
    #[inline(always)]
    pub unsafe fn store_plain<V: Vector, const N: usize>(
        &self,
        mut values: [V; N],
        pixels: [usize; N],
        channel: usize,
        available: usize,
    ) {
        let mut places = pixels;
        for place in &mut places {
            *place = *place * self.channels + channel;
        }
        // SAFETY: the caller's promise, and the lengths that `new` checked.
        unsafe {
            if !self.scale.is_null() || !self.bias.is_null() {
                let (mut scale, mut bias) = (V::splat(1.0), V::zero());
                if !self.scale.is_null() {
                    scale = V::load_upto(self.scale.add(channel), available);
                }
                if !self.bias.is_null() {
                    bias = V::load_upto(self.bias.add(channel), available);
                }
                for value in &mut values {
                    *value = value.mul_add(scale, bias);
                }
            }
            if !self.addend.is_null() {
                for (value, place) in values.iter_mut().zip(places) {
                    *value = *value + V::load_upto(self.addend.add(place), available);
                }
            }
            if let Some(activation) = &self.activation {
                activation.apply(&mut values);
            }
            for (value, place) in values.iter().zip(places) {
                value.store_upto(self.out.add(place), available);
            }
        }
    }

    /// Asks for the memory that storing these channels of a pixel will touch.
    #[inline(always)]
    pub fn prefetch(&self, pixel: usize, channels: Range<usize>) {
        let (start, format) = if self.addend.is_null() {
            (self.out.cast_const(), self.format)
        } else {
            (self.addend, self.addend_format)
        };
        let first =
            start.cast::<u8>().wrapping_add((pixel * self.channels + channels.start) * format.width());
        (0..channels.len() * format.width()).step_by(64).for_each(|byte| prefetch(first.wrapping_add(byte)));
    }

    /// Applies the tail to the stored results of `count` pixels, `step` apart.
    ///
    /// # Safety
    /// The pixels and channels must exist, and belong to the calling task.
    #[inline(always)]
    pub unsafe fn finish(&self, isa: Isa, [pixel, step]: [usize; 2], count: usize, channels: Range<usize>) {
        if let Some(tail) = &self.tail {
            // SAFETY: the caller's promise.
            unsafe { self.run_tail(isa, tail, [pixel, step], count, channels) }
        }
    }

    unsafe fn run_tail(
        &self,
        isa: Isa,
        tail: &Tail,
        [pixel, step]: [usize; 2],
        count: usize,
        channels: Range<usize>,
    ) {
        let by_result = |start: *const f32| {
            Stream::rows(start.wrapping_add(pixel * self.channels + channels.start), step * self.channels)
        };
        let mut streams: Streams = [by_result(self.out); _];
        let mut is_one_run = step == 1 && channels.len() == self.channels;
        for (stream, operand) in streams[1..].iter_mut().zip(tail.operands) {
            *stream = by_result(operand.as_ptr());
            if operand.len() == self.channels {
                (*stream, is_one_run) = (Stream::rows(operand[channels.start..].as_ptr(), 0), false);
            }
        }
        let size = if is_one_run { [1, count * channels.len()] } else { [count, channels.len()] };
        // SAFETY: the caller owns these results, and `new` checked the operands' lengths.
        unsafe { tail.program.run_streams(isa, &streams, 1 + tail.operands.len(), streams[0], size) }
    }
}

dispatch!(unsafe fn deliver = deliver_with(to: &Destination, sums: &Sums, pixels: &[usize], channels: Range<usize>));

/// Eight vectors at a time, so that asking which steps there are costs little.
#[inline(always)]
unsafe fn deliver_with<V: Vector>(to: &Destination, sums: &Sums, pixels: &[usize], channels: Range<usize>) {
    let mut at = 0;
    while at < channels.len() {
        let (left, place) = (channels.len() - at, [at, channels.start + at]);
        // SAFETY: the caller's promise.
        at += unsafe {
            match left / V::LANES {
                4.. => deliver_strip::<V, 2, 4>(to, sums, pixels, place, V::LANES),
                2.. => deliver_strip::<V, 4, 2>(to, sums, pixels, place, V::LANES),
                _ => deliver_strip::<V, 4, 1>(to, sums, pixels, place, left),
            }
        };
    }
}

/// Returns its width. The last row is repeated to fill the last tile.
#[inline(always)]
unsafe fn deliver_strip<V: Vector, const ROWS: usize, const N: usize>(
    to: &Destination,
    sums: &Sums,
    pixels: &[usize],
    [col, channel]: [usize; 2],
    available: usize,
) -> usize {
    for top in (0..pixels.len()).step_by(ROWS) {
        let (mut starts, mut own) = ([0; ROWS], [0; ROWS]);
        for index in 0..ROWS {
            let row = (top + index).min(pixels.len() - 1);
            (starts[index], own[index]) = (row * sums.stride + col, pixels[row]);
        }
        // SAFETY: the caller's promise.
        unsafe {
            let mut values = Format::F32.load::<V, ROWS, N>(sums.values.as_ptr(), starts, V::LANES);
            if sums.are_integers {
                for value in values.as_flattened_mut() {
                    *value = value.integers_to_floats();
                }
            }
            to.store(values, own, channel, available);
        }
    }
    N * V::LANES
}
