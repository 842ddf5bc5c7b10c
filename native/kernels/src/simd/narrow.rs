//! Moving vectors of floats to and from narrower numbers in memory.

/// Each function touches `count` elements, at most a vector's lanes, and its safety needs only those valid.
/// A load leaves finite numbers in the other lanes. A store takes numbers in range, and rounds to even.
pub(crate) trait Narrow: Copy {
    /// The floats nearest to the 32-bit integers whose bits it holds.
    fn integers_to_floats(self) -> Self;
    /// The wrapping sum of two vectors that hold such bits.
    fn add_integers(self, other: Self) -> Self;

    unsafe fn load_bytes(from: *const u8, count: usize) -> Self;
    /// Adds `zero` after rounding. NaN counts as 0.
    unsafe fn store_bytes(self, to: *mut u8, count: usize, zero: u8);
    unsafe fn store_shorts(self, to: *mut i16, count: usize);

    /// Only the vectors of instruction sets that multiply bfloat16 have this and the next.
    unsafe fn load_bf16(_from: *const u16, _count: usize) -> Self {
        unreachable!("this instruction set has no bfloat16")
    }

    unsafe fn store_bf16(self, _to: *mut u16, _count: usize) {
        unreachable!("this instruction set has no bfloat16")
    }
}

/// `count` elements, and zeros up to `N`.
///
/// # Safety
/// They must be readable.
#[inline(always)]
pub(super) unsafe fn read<T: Copy + Default, const N: usize>(from: *const T, count: usize) -> [T; N] {
    let mut lanes = [T::default(); N];
    // SAFETY: the caller's promise.
    unsafe {
        if count >= N {
            return from.cast::<[T; N]>().read();
        }
        lanes.as_mut_ptr().copy_from_nonoverlapping(from, count);
    }
    lanes
}

/// # Safety
/// `count` elements must be writable.
#[inline(always)]
pub(super) unsafe fn write<T, const N: usize>(lanes: [T; N], to: *mut T, count: usize) {
    // SAFETY: the caller's promise.
    unsafe {
        if count >= N {
            to.cast::<[T; N]>().write(lanes)
        } else {
            to.copy_from_nonoverlapping(lanes.as_ptr(), count)
        }
    }
}
