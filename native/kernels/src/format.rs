//! How the elements of images and weights lie in memory.
//!
//! Whatever the format, a slice has the type `[f32]`: each such word holds one, two or four elements.

use garret_base::isa::Isa;
use garret_base::parallel::{self, ELEMENTWISE_GRAIN};

use crate::elementwise::Levels;
use crate::simd::{Vector, dispatch};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Format {
    #[default]
    F32,
    Bf16,
    /// Levels of 8 bits, widened for a CPU that does not multiply bytes. Only products read these.
    Int16,
    Uint8,
    /// Stored plus 128, since CPUs multiply unsigned bytes by signed ones.
    Int8,
}

impl Format {
    pub fn of(levels: Levels) -> Option<Format> {
        match levels {
            Levels::Int8 => Some(Format::Int8),
            Levels::Uint8 => Some(Format::Uint8),
            Levels::Int32 => None,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Format::F32 => "float32",
            Format::Bf16 => "bf16",
            Format::Int16 => "int16",
            Format::Uint8 => "uint8",
            Format::Int8 => "int8",
        }
    }

    /// Bytes in an element.
    #[inline(always)]
    pub fn width(self) -> usize {
        match self {
            Format::F32 => 4,
            Format::Bf16 | Format::Int16 => 2,
            Format::Uint8 | Format::Int8 => 1,
        }
    }

    /// Elements in a word.
    pub fn per_word(self) -> usize {
        4 / self.width()
    }

    /// The words that hold so many elements.
    pub fn words(self, len: usize) -> usize {
        len.div_ceil(self.per_word())
    }

    pub(crate) fn is_integer(self) -> bool {
        !matches!(self, Format::F32 | Format::Bf16)
    }

    /// Each byte of a stored zero.
    #[inline(always)]
    pub(crate) fn zero(self) -> u8 {
        if self == Format::Int8 { 128 } else { 0 }
    }

    /// # Panics
    /// Unless kernels on this instruction set can load and store it.
    pub(crate) fn check(self, isa: Isa) {
        assert!(self != Format::Bf16 || isa.multiplies_bf16(), "{isa:?} has no bfloat16");
    }

    /// Loads a vector from each of these places, counted in elements, but no more lanes than are `available`.
    ///
    /// # Safety
    /// Those elements must be readable.
    #[inline(always)]
    pub(crate) unsafe fn load<V: Vector, const N: usize>(
        self,
        words: *const f32,
        places: [usize; N],
        available: usize,
    ) -> [V; N] {
        let mut values = [V::zero(); N];
        macro_rules! each {
            (|$at:ident| $value:expr) => {
                for (value, $at) in values.iter_mut().zip(places) {
                    // SAFETY: the caller's promise.
                    *value = unsafe { $value };
                }
            };
        }
        match self {
            Format::F32 => each!(|at| V::load_upto(words.add(at), available)),
            Format::Bf16 => each!(|at| V::load_bf16(words.cast::<u16>().add(at), available)),
            Format::Uint8 => each!(|at| V::load_bytes(words.cast::<u8>().add(at), available)),
            Format::Int8 => {
                each!(|at| V::load_bytes(words.cast::<u8>().add(at), available) - V::splat(128.0))
            }
            Format::Int16 => unreachable!("only products read these"),
        }
        values
    }

    /// The inverse of [`Self::load`], for values in the format's range. It rounds to even.
    ///
    /// # Safety
    /// Those elements must be writable, and the format have passed [`Self::check`].
    #[inline(always)]
    pub(crate) unsafe fn store<V: Vector, const N: usize>(
        self,
        values: [V; N],
        words: *mut f32,
        places: [usize; N],
        available: usize,
    ) {
        macro_rules! each {
            (|$value:ident, $at:ident| $store:expr) => {
                for index in 0..N {
                    let ($value, $at) = (values[index], places[index]);
                    // SAFETY: the caller's promise.
                    unsafe { $store };
                }
            };
        }
        match self {
            Format::F32 => each!(|x, at| x.store_upto(words.add(at), available)),
            Format::Bf16 => each!(|x, at| x.store_bf16(words.cast::<u16>().add(at), available)),
            Format::Int16 => each!(|x, at| x.store_shorts(words.cast::<i16>().add(at), available)),
            Format::Uint8 | Format::Int8 => {
                each!(|x, at| x.store_bytes(words.cast::<u8>().add(at), available, self.zero()))
            }
        }
    }

    /// Fills `floats` with the elements of `words`, splitting large work over threads.
    pub fn widen(self, words: &[f32], floats: &mut [f32]) {
        assert_eq!(words.len(), self.words(floats.len()));
        let isa = Isa::current();
        parallel::for_each_chunk_mut(floats, ELEMENTWISE_GRAIN, |task, floats| {
            let conversion =
                Conversion { from: self, to: Format::F32, len: floats.len(), padded_len: floats.len() };
            conversion.run(isa, bytemuck::cast_slice(&words[self.words(task * ELEMENTWISE_GRAIN)..]), floats);
        });
    }
}

/// From one format to another, for runs of `len` elements that grow to `padded_len` by finite numbers.
#[derive(Clone, Copy)]
pub(crate) struct Conversion {
    pub from: Format,
    pub to: Format,
    pub len: usize,
    pub padded_len: usize,
}

impl Conversion {
    /// Converts as many runs as fill `output`. The values must be in the range of its format.
    pub fn run(mut self, isa: Isa, input: &[u8], output: &mut [f32]) {
        let total = output.len() * self.to.per_word();
        if self.len == self.padded_len {
            (self.len, self.padded_len) = (total, total);
        }
        let input = &input[..total.checked_div(self.padded_len).unwrap_or(0) * self.len * self.from.width()];
        if self.from == self.to && self.len == self.padded_len {
            return bytemuck::cast_slice_mut(output).copy_from_slice(input);
        }
        [self.from, self.to].iter().for_each(|format| format.check(isa));
        assert!(input.as_ptr().addr().is_multiple_of(self.from.width()) && self.len <= self.padded_len);
        assert!(self.padded_len <= self.len.next_multiple_of(4));
        // SAFETY: both slices hold that many runs.
        unsafe {
            convert(isa, &self, total / self.padded_len.max(1), input.as_ptr().cast(), output.as_mut_ptr())
        }
    }
}

dispatch!(unsafe fn convert = convert_with(conversion: &Conversion, runs: usize, input: *const f32, output: *mut f32));

#[inline(always)]
unsafe fn convert_with<V: Vector>(conversion: &Conversion, runs: usize, input: *const f32, output: *mut f32) {
    const TOGETHER: usize = 8;
    let Conversion { from, to, len, padded_len } = *conversion;
    let long = len - len % (TOGETHER * V::LANES);
    for first in (0..runs).step_by(TOGETHER) {
        let rows: [_; TOGETHER] = std::array::from_fn(|row| (first + row).min(runs - 1));
        // SAFETY: the caller's promise; each vector ends with its run.
        unsafe {
            for run in first..runs.min(first + TOGETHER) {
                for start in (0..long).step_by(TOGETHER * V::LANES) {
                    let places =
                        |len: usize| std::array::from_fn(|index| run * len + start + index * V::LANES);
                    let values = from.load::<V, TOGETHER>(input, places(len), V::LANES);
                    to.store(values, output, places(padded_len), V::LANES);
                }
            }
            for at in (long..len).step_by(V::LANES) {
                let values = from.load::<V, TOGETHER>(input, rows.map(|run| run * len + at), len - at);
                to.store(values, output, rows.map(|run| run * padded_len + at), padded_len - at);
            }
        }
    }
}
