//! Elementary functions on one vector. The polynomials are minimax fits on the ranges named.

use std::f32::consts::LOG2_E;

use crate::simd::Vector;

/// Adding this rounds to an integer, and leaves that integer plus the exponent bias in the low bits.
const ROUND_AND_BIAS: f32 = 12_582_912.0 + 127.0;
/// ln 2 in two parts, the first of which multiplies small integers exactly.
const LN_2_HIGH: f32 = 355.0 / 512.0;
const LN_2_LOW: f32 = -2.121_944_4e-4;

/// Evaluates a polynomial whose coefficients start at the highest power.
#[inline(always)]
fn polynomial<V: Vector, const N: usize>(x: V, coefficients: [f32; N]) -> V {
    let mut sum = V::splat(coefficients[0]);
    for &coefficient in &coefficients[1..] {
        sum = sum.mul_add(x, V::splat(coefficient));
    }
    sum
}

/// Splits e^x into a factor near 1 and a power of two, the latter still holding `ROUND_AND_BIAS`.
#[inline(always)]
fn exp_parts<V: Vector>(x: V) -> (V, V) {
    let biased = x.mul_add(V::splat(LOG2_E), V::splat(ROUND_AND_BIAS));
    let power = biased - V::splat(ROUND_AND_BIAS);
    let rest = power.mul_add(V::splat(-LN_2_LOW), power.mul_add(V::splat(-LN_2_HIGH), x));
    // e^r for |r| <= ln 2 / 2.
    (polynomial(rest, [0.0013814515, 0.008368756, 0.041668393, 0.1666652, 0.49999994, 1.0, 1.0]), biased)
}

#[inline(always)]
pub(crate) fn exp<V: Vector>(x: V) -> V {
    let (factor, biased) = exp_parts(x.at_least(V::splat(-105.0)).at_most(V::splat(89.0)));
    // Scaling in two halves reaches the denormals and infinity.
    let half = (biased - V::splat(ROUND_AND_BIAS)).mul_add(V::splat(0.5), V::splat(ROUND_AND_BIAS));
    let other_half = biased - half + V::splat(ROUND_AND_BIAS);
    factor * half.low_bits_as_exponent() * other_half.low_bits_as_exponent()
}

/// e^x for x <= 0, where results below the normal floats may become 0.
#[inline(always)]
pub(crate) fn exp_of_negative<V: Vector>(x: V) -> V {
    let (factor, biased) = exp_parts(x.at_least(V::splat(-88.0)));
    factor * biased.low_bits_as_exponent()
}

#[inline(always)]
pub(crate) fn sigmoid<V: Vector>(x: V) -> V {
    let (one, small) = (V::splat(1.0), exp_of_negative(V::zero() - x.abs()));
    x.if_below(V::zero(), small, one) / (one + small)
}

#[inline(always)]
pub(crate) fn tanh<V: Vector>(x: V) -> V {
    let (one, size, square) = (V::splat(1.0), x.abs(), x * x);
    // (tanh(x) / x - 1) / x^2 in x^2, for |x| <= 0.6.
    let series = polynomial(square, [-0.0059058606, 0.020805378, -0.05378668, 0.13331959, -0.333333]);
    let small = exp_of_negative(size * V::splat(-2.0));
    let near_zero = (series * square).mul_add(size, size);
    size.if_below(V::splat(0.6), near_zero, (one - small) / (one + small)).times_sign_of(x)
}

#[inline(always)]
pub(crate) fn erf<V: Vector>(x: V) -> V {
    // erf(x) / x - 1 in x^2, for |x| <= 1.
    const NEAR: [f32; 7] =
        [7.889119e-5, -0.0008020841, 0.005189535, -0.026854444, 0.112836, -0.37612626, 0.12837917];
    // ln erfc(x), for 1 <= x <= 4.
    const FAR: [f32; 7] =
        [0.00016682857, -0.0027620567, 0.021119293, -0.10165224, -0.6397683, -1.1261406, -0.0005683812];
    let (one, size) = (V::splat(1.0), x.abs().at_most(V::splat(4.0)));
    let near = polynomial(size * size, NEAR).mul_add(size, size);
    let far = one - exp_of_negative(polynomial(size, FAR));
    size.if_below(one, near, far).times_sign_of(x)
}

/// x times the normal distribution function of x, as max(x, 0) - |x| erfc(|x| / sqrt 2) / 2.
#[inline(always)]
pub(crate) fn gelu<V: Vector>(x: V) -> V {
    // ln erfc(x / sqrt 2) / x, for 0 <= x <= 6.
    const TAIL: [f32; 8] = [
        -7.07719e-7,
        1.2095625e-5,
        -5.7350288e-5,
        -0.0002635063,
        0.0051049027,
        -0.03651979,
        -0.3182612,
        -0.79788876,
    ];
    let size = V::splat(6.0).if_below(x.abs(), V::zero(), x.abs());
    let (factor, biased) = exp_parts(polynomial(size, TAIL) * size);
    (factor * biased.low_bits_as_exponent()).mul_add(size * V::splat(-0.5), x.at_least(V::zero()))
}
