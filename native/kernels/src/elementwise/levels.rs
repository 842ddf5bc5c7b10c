//! The whole numbers that a quantized array may hold, and rounding to them.

use crate::simd::Vector;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Levels {
    Int8,
    Uint8,
    /// As many of them as float32 holds.
    Int32,
}

impl Levels {
    /// The least and the greatest.
    #[inline(always)]
    pub fn ends(self) -> [f32; 2] {
        match self {
            Levels::Int8 => [-128.0, 127.0],
            Levels::Uint8 => [0.0, 255.0],
            Levels::Int32 => [-2_147_483_648.0, 2_147_483_520.0],
        }
    }

    /// The nearest level, or the even one of two. NaN becomes zero.
    #[inline(always)]
    pub(crate) fn nearest<V: Vector>(self, x: V) -> V {
        /// From here on every float is whole.
        const WHOLE: f32 = 8_388_608.0;
        let [min, max] = self.ends();
        let x = x.at_least(V::splat(min)).at_most(V::splat(max));
        if self != Levels::Int32 {
            return whole(x);
        }
        let shifter = V::splat(WHOLE).times_sign_of(x);
        let large = x.abs().if_below(V::splat(f32::INFINITY), x, V::zero());
        x.abs().if_below(V::splat(WHOLE), (x + shifter) - shifter, large)
    }
}

/// The nearest whole number to a small one. NaN becomes zero.
#[inline(always)]
pub(crate) fn whole<V: Vector>(x: V) -> V {
    let shifter = V::splat(12_582_912.0);
    x.if_below(shifter, (x + shifter) - shifter, V::zero())
}
