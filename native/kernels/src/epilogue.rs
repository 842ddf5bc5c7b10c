//! What a layer does to its results while they are still in registers or in cache.

use std::ops::Range;
use std::ptr::null;

use garret_base::isa::Isa;

use crate::activation::Activation;
use crate::elementwise::{Levels, Program, Stream, Streams};
use crate::format::Format;
use crate::simd::{Vector, prefetch};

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

/// What is done to each result, in the order of the fields. Operands are by channel unless they say otherwise.
#[derive(Clone, Copy, Debug, Default)]
pub struct Epilogue<'a> {
    /// Is added.
    pub offset: Option<&'a [f32]>,
    pub scale: Option<&'a [f32]>,
    /// A factor for each pixel.
    pub row_scale: Option<&'a [f32]>,
    pub bias: Option<&'a [f32]>,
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
                && residual_scale.is_none(),
            offset,
            row_scale,
            addend_format: residual_format,
            addend_scale: residual_scale,
            rounds: rounding.is_some() && !format.is_integer(),
            format,
            tail,
        }
    }

    /// Does all but the tail to a vector of channels for each of these pixels, and stores them. Of each
    /// vector, no more lanes are stored than are `available`.
    ///
    /// # Safety
    /// The pixels and the channels must exist, and belong to the calling task.
    #[inline(always)]
    pub unsafe fn store<V: Vector, const N: usize>(
        &self,
        mut values: [V; N],
        pixels: [usize; N],
        channel: usize,
        available: usize,
    ) {
        macro_rules! each {
            (|$x:ident, $index:pat_param| $result:expr) => {
                for index in 0..N {
                    let ($x, $index) = (values[index], index);
                    values[index] = $result;
                }
            };
        }
        let places = pixels.map(|pixel| pixel * self.channels + channel);
        // SAFETY: the caller's promise, and the lengths and formats that `new` checked.
        unsafe {
            if self.is_plain {
                return self.store_plain(values, pixels, channel, available);
            }
            if !self.offset.is_null() {
                let offset = V::load_upto(self.offset.add(channel), available);
                each!(|x, _| x + offset);
            }
            if !self.scale.is_null() {
                let scale = V::load_upto(self.scale.add(channel), available);
                each!(|x, _| x * scale);
            }
            if !self.row_scale.is_null() {
                each!(|x, index| x * V::splat(*self.row_scale.add(pixels[index])));
            }
            if !self.bias.is_null() {
                let bias = V::load_upto(self.bias.add(channel), available);
                each!(|x, _| x + bias);
            }
            if !self.addend.is_null() {
                let addends = self.addend_format.load::<V, N>(self.addend, places, available);
                match self.addend_scale {
                    Some(scale) => each!(|x, index| x + addends[index] * V::splat(scale)),
                    None => each!(|x, index| x + addends[index]),
                }
            }
            if let Some(activation) = &self.activation {
                activation.apply(&mut values);
            }
            if self.rounds {
                let shifter = V::splat(12_582_912.0);
                each!(|x, _| x.if_below(shifter, (x + shifter) - shifter, V::zero()));
            }
            self.format.store(values, self.out, places, available);
        }
    }

    /// As [`Self::store`], in less code.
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
        let places = pixels.map(|pixel| pixel * self.channels + channel);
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
            Format::F32.store(values, self.out, places, available);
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
