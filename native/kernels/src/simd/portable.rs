//! Four lanes in plain Rust, which the compiler maps to whatever every CPU of the target has.

use super::narrow::{self, Narrow};
use super::vector::Vector;

#[derive(Clone, Copy)]
pub(crate) struct Portable(pub [f32; 4]);

impl Portable {
    #[inline(always)]
    fn zip(self, other: Self, lane: impl Fn(f32, f32) -> f32) -> Self {
        let (Portable(a), Portable(b)) = (self, other);
        Portable([lane(a[0], b[0]), lane(a[1], b[1]), lane(a[2], b[2]), lane(a[3], b[3])])
    }
}

macro_rules! lanewise {
    ($($trait:ident $method:ident),*) => {$(
        impl std::ops::$trait for Portable {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                self.zip(other, f32::$method)
            }
        }
    )*};
}
lanewise!(Add add, Sub sub, Mul mul, Div div);

impl Vector for Portable {
    const LANES: usize = 4;
    const SQUARE: usize = 4;

    #[inline(always)]
    fn splat(value: f32) -> Self {
        Portable([value; 4])
    }

    #[inline(always)]
    unsafe fn load(from: *const f32) -> Self {
        // SAFETY: the caller's promise.
        Portable(unsafe { from.cast::<[f32; 4]>().read() })
    }

    #[inline(always)]
    unsafe fn store(self, to: *mut f32) {
        // SAFETY: the caller's promise.
        unsafe { to.cast::<[f32; 4]>().write(self.0) }
    }

    #[inline(always)]
    fn mul_add(self, factor: Self, addend: Self) -> Self {
        self * factor + addend
    }

    #[inline(always)]
    fn at_least(self, floor: Self) -> Self {
        self.zip(floor, |x, floor| if floor > x { floor } else { x })
    }

    #[inline(always)]
    fn at_most(self, ceiling: Self) -> Self {
        self.zip(ceiling, |x, ceiling| if ceiling < x { ceiling } else { x })
    }

    #[inline(always)]
    fn max_or_nan(self, other: Self) -> Self {
        self.zip(other, |a, b| if b > a || b.is_nan() { b } else { a })
    }

    #[inline(always)]
    fn if_below(self, limit: Self, then: Self, otherwise: Self) -> Self {
        let lane = |i: usize| if self.0[i] < limit.0[i] { then.0[i] } else { otherwise.0[i] };
        Portable([lane(0), lane(1), lane(2), lane(3)])
    }

    #[inline(always)]
    fn is_nowhere_negative(self) -> bool {
        self.0.iter().fold(true, |all, &lane| all & (lane >= 0.0))
    }

    #[inline(always)]
    fn sqrt(self) -> Self {
        self.zip(self, |x, _| x.sqrt())
    }

    #[inline(always)]
    fn abs(self) -> Self {
        self.zip(self, |x, _| x.abs())
    }

    #[inline(always)]
    fn times_sign_of(self, other: Self) -> Self {
        self.zip(other, |x, sign| f32::from_bits(x.to_bits() ^ (sign.to_bits() & (1 << 31))))
    }

    #[inline(always)]
    fn low_bits_as_exponent(self) -> Self {
        self.zip(self, |x, _| f32::from_bits(x.to_bits() << 23))
    }

    #[inline(always)]
    unsafe fn transpose_square(from: *const f32, from_stride: usize, to: *mut f32, to_stride: usize) {
        for row in 0..4 {
            for col in 0..4 {
                // SAFETY: both elements lie in the caller's squares.
                unsafe { *to.add(row * to_stride + col) = *from.add(col * from_stride + row) };
            }
        }
    }
}

impl Portable {
    /// Of lanes far below 2^22. The sum leaves a whole number in the low bits.
    #[inline(always)]
    fn rounded(self) -> [u32; 4] {
        self.0.map(|x| if x.is_nan() { 0 } else { (x + 12_582_912.0).to_bits() })
    }
}

impl Narrow for Portable {
    #[inline(always)]
    fn integers_to_floats(self) -> Self {
        Portable(self.0.map(|bits| bits.to_bits() as i32 as f32))
    }

    #[inline(always)]
    fn add_integers(self, other: Self) -> Self {
        self.zip(other, |a, b| f32::from_bits(a.to_bits().wrapping_add(b.to_bits())))
    }

    #[inline(always)]
    unsafe fn load_bytes(from: *const u8, count: usize) -> Self {
        // SAFETY: the caller's promise.
        Portable(unsafe { narrow::read(from, count) }.map(f32::from))
    }

    #[inline(always)]
    unsafe fn store_bytes(self, to: *mut u8, count: usize, zero: u8) {
        // SAFETY: the caller's promise.
        unsafe { narrow::write(self.rounded().map(|bits| (bits as u8).wrapping_add(zero)), to, count) }
    }

    #[inline(always)]
    unsafe fn store_shorts(self, to: *mut i16, count: usize) {
        // SAFETY: the caller's promise.
        unsafe { narrow::write(self.rounded().map(|bits| bits as i16), to, count) }
    }
}
