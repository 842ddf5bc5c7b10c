//! What a vector of floats can do.

use std::ops::{Add, Div, Mul, Sub};

use super::narrow::Narrow;

/// The lanes of the widest vector type.
pub(crate) const MAX_LANES: usize = 16;

pub(crate) trait Vector:
    Narrow + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self> + Div<Output = Self>
{
    const LANES: usize;
    /// How many vectors wide a panel of packed weights is.
    const PANEL_VECTORS: usize = 2;
    /// How many vectors wide a tile of sums is: more where there are 32 registers.
    const TILE_VECTORS: usize = 2;
    /// The side of the square that `transpose_square` moves.
    const SQUARE: usize;

    fn splat(value: f32) -> Self;
    /// # Safety
    /// `LANES` elements must be readable.
    unsafe fn load(from: *const f32) -> Self;
    /// # Safety
    /// `LANES` elements must be writable.
    unsafe fn store(self, to: *mut f32);
    /// `self * factor + addend`, rounded once if the CPU can.
    fn mul_add(self, factor: Self, addend: Self) -> Self;
    /// Raises lanes to `floor`. NaN in `self` stays.
    fn at_least(self, floor: Self) -> Self;
    /// Lowers lanes to `ceiling`. NaN in `self` stays.
    fn at_most(self, ceiling: Self) -> Self;
    /// The larger lanes, or NaN where either is.
    fn max_or_nan(self, other: Self) -> Self;
    /// `then` in the lanes where `self < limit`, else `otherwise`.
    fn if_below(self, limit: Self, then: Self, otherwise: Self) -> Self;
    /// Whether no lane is negative or NaN.
    fn is_nowhere_negative(self) -> bool;
    fn abs(self) -> Self;
    fn sqrt(self) -> Self;
    /// Flips the sign in the lanes where `other` is negative.
    fn times_sign_of(self, other: Self) -> Self;
    /// Moves each lane's low nine bits into its sign and exponent.
    fn low_bits_as_exponent(self) -> Self;
    /// # Safety
    /// Both squares must be valid at their strides, and apart.
    unsafe fn transpose_square(from: *const f32, from_stride: usize, to: *mut f32, to_stride: usize);

    #[inline(always)]
    fn zero() -> Self {
        Self::splat(0.0)
    }

    /// The same lanes. Where it matters, the compiler must compute such values in the order of the source.
    #[inline(always)]
    fn in_turn(self) -> Self {
        self
    }

    /// The larger lanes, or those of `other` where `self` holds NaN.
    #[inline(always)]
    fn max_unless_nan(self, other: Self) -> Self {
        other.if_below(self, self, other)
    }

    /// The lanes, followed by zeros.
    #[inline(always)]
    fn to_array(self) -> [f32; MAX_LANES] {
        let mut lanes = [0.0; MAX_LANES];
        // SAFETY: no vector is wider than the array.
        unsafe { self.store(lanes.as_mut_ptr()) };
        lanes
    }

    #[inline(always)]
    fn sum(self) -> f32 {
        let (mut lanes, mut width) = (self.to_array(), Self::LANES);
        while width > 1 {
            width /= 2;
            for lane in 0..width {
                lanes[lane] += lanes[lane + width];
            }
        }
        lanes[0]
    }

    /// The largest lane. If a lane holds NaN, any lane may result.
    #[inline(always)]
    fn largest(self) -> f32 {
        let (mut lanes, mut width) = (self.to_array(), Self::LANES);
        while width > 1 {
            width /= 2;
            for lane in 0..width {
                lanes[lane] =
                    if lanes[lane + width] > lanes[lane] { lanes[lane + width] } else { lanes[lane] };
            }
        }
        lanes[0]
    }

    /// Loads `count` lanes, fewer than `LANES`, and zeroes the rest.
    ///
    /// # Safety
    /// `count` elements must be readable.
    #[inline(always)]
    unsafe fn load_part(from: *const f32, count: usize) -> Self {
        let mut lanes = [0.0; MAX_LANES];
        // SAFETY: the caller vouches for `from`, and the array holds a whole vector.
        unsafe {
            lanes.as_mut_ptr().copy_from_nonoverlapping(from, count);
            Self::load(lanes.as_ptr())
        }
    }

    /// Stores `count` lanes, fewer than `LANES`.
    ///
    /// # Safety
    /// `count` elements must be writable.
    #[inline(always)]
    unsafe fn store_part(self, to: *mut f32, count: usize) {
        // SAFETY: the caller vouches for `to`.
        unsafe { to.copy_from_nonoverlapping(self.to_array().as_ptr(), count) }
    }

    /// Loads as many lanes as `available` allows.
    ///
    /// # Safety
    /// That many elements must be readable.
    #[inline(always)]
    unsafe fn load_upto(from: *const f32, available: usize) -> Self {
        // SAFETY: the caller's promise.
        unsafe { if available >= Self::LANES { Self::load(from) } else { Self::load_part(from, available) } }
    }

    /// Stores as many lanes as `available` allows.
    ///
    /// # Safety
    /// That many elements must be writable.
    #[inline(always)]
    unsafe fn store_upto(self, to: *mut f32, available: usize) {
        // SAFETY: the caller's promise.
        unsafe { if available >= Self::LANES { self.store(to) } else { self.store_part(to, available) } }
    }

    /// The vector at `index`, with zeros past the end of `values`.
    #[inline(always)]
    fn read(values: &[f32], index: usize) -> Self {
        let rest = &values[index..];
        // SAFETY: no more is read than the slice holds.
        unsafe { Self::load_upto(rest.as_ptr(), rest.len()) }
    }

    /// Writes the lanes that fit in `values` from `index` on.
    #[inline(always)]
    fn write(self, values: &mut [f32], index: usize) {
        let rest = &mut values[index..];
        // SAFETY: no more is written than the slice holds.
        unsafe { self.store_upto(rest.as_mut_ptr(), rest.len()) }
    }

    /// Keeps the first `count` lanes and takes the others from `fill`.
    #[inline(always)]
    fn first_lanes_or(self, count: usize, fill: Self) -> Self {
        const INDICES: [f32; MAX_LANES] =
            [0., 1., 2., 3., 4., 5., 6., 7., 8., 9., 10., 11., 12., 13., 14., 15.];
        Self::read(&INDICES, 0).if_below(Self::splat(count as f32), self, fill)
    }
}

/// Asks for the cache line at `address`, which need not be valid.
#[inline(always)]
pub(crate) fn prefetch<T>(address: *const T) {
    // SAFETY: a prefetch is only a hint, and never faults.
    #[cfg(target_arch = "x86_64")]
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T1 }>(address.cast());
    }
    // SAFETY: a prefetch is only a hint, and never faults.
    #[cfg(target_arch = "aarch64")]
    unsafe {
        std::arch::asm!("prfm pldl2keep, [{}]", in(reg) address, options(nostack, readonly, preserves_flags));
    }
    let _ = address;
}

/// Implements the arithmetic operators of a vector type with its intrinsics.
macro_rules! arithmetic {
    ($vector:ident: $($trait:ident $method:ident $intrinsic:ident),*) => {$(
        impl std::ops::$trait for $vector {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                // SAFETY: this type is only used where the CPU has its instructions.
                Self(unsafe { $intrinsic(self.0, other.0) })
            }
        }
    )*};
}
pub(crate) use arithmetic;
