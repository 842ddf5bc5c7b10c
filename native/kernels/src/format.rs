//! How the elements of images and weights lie in memory.
//!
//! Whatever the format, a slice has the type `[f32]`: each such word holds one, two or four elements.

#![allow(clippy::needless_range_loop, reason = "counted loops over small arrays unroll into registers")]

use garret_base::isa::Isa;
use garret_base::parallel::{self, ELEMENTWISE_GRAIN};

use crate::elementwise::Levels;
use crate::simd::{Vector, dispatch};

/// AVX2 adds two products of bytes in 16 bits, which weights up to this size cannot saturate.
pub const SMALL_WEIGHT: u8 = 64;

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

    /// Loads `N` vectors from each of these places, counted in elements. Of each vector it reads no more lanes
    /// than are `available`.
    ///
    /// # Safety
    /// Those elements must be readable.
    #[inline(always)]
    pub(crate) unsafe fn load<V: Vector, const ROWS: usize, const N: usize>(
        self,
        words: *const f32,
        starts: [usize; ROWS],
        available: usize,
    ) -> [[V; N]; ROWS] {
        let mut values = [[V::zero(); N]; ROWS];
        macro_rules! each {
            ($type:ty, |$from:ident| $value:expr) => {
                for row in 0..ROWS {
                    for index in 0..N {
                        let $from =
                            words.cast::<$type>().wrapping_add(starts[row]).wrapping_add(index * V::LANES);
                        // SAFETY: the caller's promise.
                        values[row][index] = unsafe { $value };
                    }
                }
            };
        }
        match self {
            Format::F32 => each!(f32, |from| V::load_upto(from, available)),
            Format::Bf16 => each!(u16, |from| V::load_bf16(from, available)),
            Format::Uint8 => each!(u8, |from| V::load_bytes(from, available)),
            Format::Int8 => each!(u8, |from| V::load_bytes(from, available) - V::splat(128.0)),
            Format::Int16 => unreachable!("only products read these"),
        }
        values
    }

    /// The inverse of [`Self::load`], for values in the format's range. It rounds to even.
    ///
    /// # Safety
    /// Those elements must be writable, and the format have passed [`Self::check`].
    #[inline(always)]
    pub(crate) unsafe fn store<V: Vector, const ROWS: usize, const N: usize>(
        self,
        values: [[V; N]; ROWS],
        words: *mut f32,
        starts: [usize; ROWS],
        available: usize,
    ) {
        macro_rules! each {
            ($type:ty, |$value:ident, $to:ident| $store:expr) => {
                for row in 0..ROWS {
                    for index in 0..N {
                        let $to =
                            words.cast::<$type>().wrapping_add(starts[row]).wrapping_add(index * V::LANES);
                        let $value = values[row][index];
                        // SAFETY: the caller's promise.
                        unsafe { $store };
                    }
                }
            };
        }
        match self {
            Format::F32 => each!(f32, |x, to| x.store_upto(to, available)),
            Format::Bf16 => each!(u16, |x, to| x.store_bf16(to, available)),
            Format::Int16 => each!(i16, |x, to| x.store_shorts(to, available)),
            Format::Uint8 => each!(u8, |x, to| x.store_bytes(to, available, 0)),
            Format::Int8 => each!(u8, |x, to| x.store_bytes(to, available, 128)),
        }
    }

    /// Fills `floats` with the elements of `words`, splitting large work over threads.
    pub fn widen(self, words: &[f32], floats: &mut [f32]) {
        assert_eq!(words.len(), self.words(floats.len()));
        let isa = Isa::current();
        parallel::for_each_chunk_mut(floats, ELEMENTWISE_GRAIN, |task, floats| {
            let conversion = Conversion::new([self, Format::F32], floats.len());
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
    /// Two factors to apply in turn, and the ends of the range to saturate at.
    pub rounding: Option<[f32; 4]>,
}

impl Conversion {
    /// Pads each run to whole words.
    pub fn new([from, to]: [Format; 2], len: usize) -> Conversion {
        Conversion { from, to, len, padded_len: len.next_multiple_of(to.per_word()), rounding: None }
    }

    /// Converts as many runs as fill `output`. The values must end up in the range of its format.
    pub fn run(mut self, isa: Isa, input: &[u8], output: &mut [f32]) {
        let total = output.len() * self.to.per_word();
        if self.len == self.padded_len {
            (self.len, self.padded_len) = (total, total);
        }
        let runs = if self.padded_len == total { 1 } else { total / self.padded_len };
        let input = &input[..runs * self.len * self.from.width()];
        if self.from == self.to && self.len == self.padded_len {
            return bytemuck::cast_slice_mut(output).copy_from_slice(input);
        }
        [self.from, self.to].iter().for_each(|format| format.check(isa));
        assert!(input.as_ptr().addr().is_multiple_of(self.from.width()));
        assert!((self.len..=self.len.next_multiple_of(4)).contains(&self.padded_len));
        // SAFETY: both slices hold that many runs.
        unsafe { convert(isa, &self, runs, input.as_ptr().cast(), output.as_mut_ptr()) }
    }

    #[inline(always)]
    fn round<V: Vector>(&self, values: &mut [V]) {
        if let Some([first, second, least, most]) = self.rounding {
            for x in values {
                *x = (*x * V::splat(first) * V::splat(second))
                    .at_least(V::splat(least))
                    .at_most(V::splat(most));
            }
        }
    }
}

dispatch!(unsafe fn convert = convert_with(conversion: &Conversion, runs: usize, input: *const f32, output: *mut f32));

#[inline(always)]
unsafe fn convert_with<V: Vector>(conversion: &Conversion, runs: usize, input: *const f32, output: *mut f32) {
    let Conversion { from, to, len, padded_len, .. } = *conversion;
    for run in 0..runs {
        let mut at = 0;
        // SAFETY: the caller's promise; each vector ends with its run.
        unsafe {
            while at + 4 * V::LANES <= len {
                let mut values = from.load::<V, 1, 4>(input, [run * len + at], V::LANES);
                conversion.round(&mut values[0]);
                to.store(values, output, [run * padded_len + at], V::LANES);
                at += 4 * V::LANES;
            }
            while at < len {
                let mut values = from.load::<V, 1, 1>(input, [run * len + at], len - at);
                conversion.round(&mut values[0]);
                to.store(values, output, [run * padded_len + at], padded_len - at);
                at += V::LANES;
            }
        }
    }
}
