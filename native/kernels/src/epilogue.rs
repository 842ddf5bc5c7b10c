//! What a layer does to its results while they are still in registers or in cache.

use std::ops::Range;
use std::ptr::null;

use crate::isa::Isa;
use crate::math::{self, Function};
use crate::parallel;
use crate::simd::{Vector, dispatch};

#[derive(Clone, Copy, Debug, Default)]
pub enum Activation<'a> {
    #[default]
    None,
    Function(Function),
    /// Multiplies negative values by their channel's slope.
    Prelu(&'a [f32]),
}

/// A tensor to add to a layer's results.
#[derive(Clone, Copy, Debug, Default)]
pub enum Residual<'a> {
    #[default]
    None,
    Slice(&'a [f32]),
    /// What the output held before the call.
    InPlace,
}

/// `activation(result + residual + bias)`, with a bias per channel.
#[derive(Clone, Copy, Debug, Default)]
pub struct Epilogue<'a> {
    pub bias: Option<&'a [f32]>,
    pub residual: Residual<'a>,
    pub activation: Activation<'a>,
}

/// A channels-last output and its epilogue, with lengths checked, for tasks to fill part by part.
pub(crate) struct Destination<'a> {
    pub out: *mut f32,
    pub channels: usize,
    pub addend: *const f32,
    pub bias: *const f32,
    pub clamp: Option<(f32, f32)>,
    /// The activation, unless `clamp` is all of it.
    afterwards: Activation<'a>,
}

// SAFETY: the pointers stand for slices borrowed for `'a`, and tasks write disjoint parts of the output.
unsafe impl Sync for Destination<'_> {}

impl<'a> Destination<'a> {
    pub fn new(output: &'a mut [f32], channels: usize, epilogue: Epilogue<'a>) -> Self {
        let checked = |values: &[f32], len: usize| {
            assert_eq!(values.len(), len, "an epilogue's operand has the wrong length");
            values.as_ptr()
        };
        let (len, out) = (output.len(), output.as_mut_ptr());
        let addend = match epilogue.residual {
            Residual::None => null(),
            Residual::Slice(values) => checked(values, len),
            Residual::InPlace => out.cast_const(),
        };
        let (clamp, afterwards) = match epilogue.activation {
            Activation::Function(Function::Clamp { min, max }) => (Some((min, max)), Activation::None),
            other => (None, other),
        };
        if let Activation::Prelu(slopes) = afterwards {
            checked(slopes, channels);
        }
        let bias = epilogue.bias.map_or(null(), |bias| checked(bias, channels));
        Destination { out, channels, addend, bias, clamp, afterwards }
    }

    /// Adds, clamps and stores a vector of channels for each of `N` consecutive pixels. Unless `WHOLE`,
    /// the vector may reach past the last channel.
    ///
    /// # Safety
    /// The pixels and the channels must exist, and belong to the calling task.
    #[inline(always)]
    pub unsafe fn store<V: Vector, const WHOLE: bool, const N: usize>(
        &self,
        mut values: [V; N],
        pixel: usize,
        channel: usize,
    ) {
        let offset = pixel * self.channels + channel;
        let available = if WHOLE { V::LANES } else { self.channels - channel };
        // SAFETY: the caller's promise, and the lengths that `new` checked.
        unsafe {
            if !self.addend.is_null() {
                for (index, value) in values.iter_mut().enumerate() {
                    *value =
                        *value + V::load_upto(self.addend.add(offset + index * self.channels), available);
                }
            }
            if !self.bias.is_null() {
                let bias = V::load_upto(self.bias.add(channel), available);
                for value in &mut values {
                    *value = *value + bias;
                }
            }
            if let Some((min, max)) = self.clamp {
                for value in &mut values {
                    *value = value.at_least(V::splat(min)).at_most(V::splat(max));
                }
            }
            for (index, value) in values.iter().enumerate() {
                value.store_upto(self.out.add(offset + index * self.channels), available);
            }
        }
    }

    /// Applies the rest of the activation to stored results.
    ///
    /// # Safety
    /// The pixels and channels must exist, and belong to the calling task.
    #[inline(always)]
    pub unsafe fn activate(&self, isa: Isa, pixels: Range<usize>, channels: Range<usize>) {
        if !matches!(self.afterwards, Activation::None) {
            // SAFETY: the caller's promise.
            unsafe { activate(isa, self, pixels, channels) }
        }
    }

    /// A copy that the compiler can keep in registers across stores.
    #[inline(always)]
    pub fn local(&self) -> Self {
        Destination { ..*self }
    }
}

dispatch!(unsafe fn activate = activate_with(to: &Destination, pixels: Range<usize>, channels: Range<usize>));

#[inline(always)]
unsafe fn activate_with<V: Vector>(to: &Destination, mut pixels: Range<usize>, channels: Range<usize>) {
    let mut len = channels.len();
    if len == to.channels && matches!(to.afterwards, Activation::Function(_)) {
        (len, pixels.end) = (len * pixels.len(), pixels.start + 1);
    }
    for pixel in pixels {
        // SAFETY: the caller owns these elements.
        let values =
            unsafe { std::slice::from_raw_parts_mut(to.out.add(pixel * to.channels + channels.start), len) };
        match to.afterwards {
            Activation::None => {}
            Activation::Function(function) => {
                let start = values.as_mut_ptr();
                // SAFETY: the slice holds `len` elements, and the kernel may work in place.
                unsafe { math::map_with::<V>(function, start, start, len) }
            }
            Activation::Prelu(slopes) => {
                for index in (0..len).step_by(V::LANES) {
                    let (value, slope) = (V::read(values, index), V::read(slopes, channels.start + index));
                    V::zero().if_below(value, value, value * slope).write(values, index);
                }
            }
        }
    }
}

/// Writes `epilogue(input * scale)` to `output`, both channels-last, with a scale per channel if any.
pub fn scale_channels(
    input: &[f32],
    channels: usize,
    scale: Option<&[f32]>,
    epilogue: Epilogue,
    output: &mut [f32],
) {
    assert!(channels > 0 && input.len() == output.len() && input.len().is_multiple_of(channels));
    assert!(scale.is_none_or(|scale| scale.len() == channels));
    let (isa, to) = (Isa::current(), Destination::new(output, channels, epilogue));
    parallel::for_each_range(input.len() / channels, parallel::ELEMENTWISE_GRAIN / 2 / channels, |pixels| {
        // SAFETY: the pixels exist on both sides, and no other task has them.
        unsafe {
            scale_pixels(isa, input, scale, &to, pixels.clone());
            to.activate(isa, pixels, 0..channels);
        }
    });
}

dispatch!(
    unsafe fn scale_pixels = scale_with(input: &[f32], scale: Option<&[f32]>, to: &Destination, pixels: Range<usize>)
);

#[inline(always)]
unsafe fn scale_with<V: Vector>(
    input: &[f32],
    scale: Option<&[f32]>,
    to: &Destination,
    pixels: Range<usize>,
) {
    let to = to.local();
    for pixel in pixels {
        let values = &input[pixel * to.channels..][..to.channels];
        for channel in (0..to.channels).step_by(V::LANES) {
            let mut value = V::read(values, channel);
            if let Some(scale) = scale {
                value = value * V::read(scale, channel);
            }
            // SAFETY: the caller owns this pixel.
            unsafe { to.store::<V, false, 1>([value], pixel, channel) };
        }
    }
}
