//! Several vectors that take each step of a computation together.
//!
//! A long chain of steps on one vector after another would leave the CPU waiting for each result.

#![allow(clippy::needless_range_loop, reason = "counted loops over small arrays unroll into registers")]

use std::ops::{Add, Div, Mul, Sub};

use super::vector::Vector;

#[derive(Clone, Copy)]
pub(crate) struct Group<V, const N: usize>(pub [V; N]);

/// Defines methods that do to each vector what [`Vector`]'s do.
macro_rules! for_each_vector {
    ($($vis:vis fn $method:ident($($other:ident),*);)*) => {$(
        #[inline(always)]
        $vis fn $method(mut self $(, $other: Self)*) -> Self {
            for at in 0..N {
                self.0[at] = self.0[at].$method($($other.0[at]),*);
            }
            self
        }
    )*};
}

impl<V: Vector, const N: usize> Group<V, N> {
    #[inline(always)]
    pub fn splat(value: f32) -> Self {
        Group([V::splat(value); N])
    }

    /// Short of registers, the compiler would otherwise finish one vector's polynomial before the next's.
    #[inline(always)]
    pub fn mul_add(mut self, factor: Self, addend: Self) -> Self {
        for at in 0..N {
            let sum = self.0[at].mul_add(factor.0[at], addend.0[at]);
            self.0[at] = if N > 1 { sum.in_turn() } else { sum };
        }
        self
    }

    for_each_vector! {
        pub fn at_least(floor);
        pub fn at_most(ceiling);
        pub fn if_below(limit, then, otherwise);
        pub fn abs();
        pub fn times_sign_of(other);
        pub fn low_bits_as_exponent();
    }
}

macro_rules! operators {
    ($($trait:ident $method:ident),*) => {$(
        impl<V: Vector, const N: usize> $trait for Group<V, N> {
            type Output = Self;

            for_each_vector! { fn $method(other); }
        }
    )*};
}

operators!(Add add, Sub sub, Mul mul, Div div);
