//! Elementary functions on a few vectors. The polynomials are minimax fits on the ranges named.

use std::f32::consts::LOG2_E;

use crate::simd::{Group, Vector};

/// Adding this rounds to an integer, and leaves that integer plus the exponent bias in the low bits.
const ROUND_AND_BIAS: f32 = 12_582_912.0 + 127.0;
/// ln 2 in two parts, the first of which multiplies small integers exactly.
const LN_2_HIGH: f32 = 355.0 / 512.0;
const LN_2_LOW: f32 = -2.121_944_4e-4;

/// Evaluates a polynomial whose coefficients start at the highest power.
#[inline(always)]
fn polynomial<V: Vector, const N: usize, const TERMS: usize>(
    x: Group<V, N>,
    coefficients: [f32; TERMS],
) -> Group<V, N> {
    let mut sum = Group::splat(coefficients[0]);
    for &coefficient in &coefficients[1..] {
        sum = sum.mul_add(x, Group::splat(coefficient));
    }
    sum
}

/// Splits e^x into a factor near 1 and a power of two, the latter still holding `ROUND_AND_BIAS`.
#[inline(always)]
fn exp_parts<V: Vector, const N: usize>(x: Group<V, N>) -> (Group<V, N>, Group<V, N>) {
    let biased = x.mul_add(Group::splat(LOG2_E), Group::splat(ROUND_AND_BIAS));
    let power = biased - Group::splat(ROUND_AND_BIAS);
    let rest = power.mul_add(Group::splat(-LN_2_LOW), power.mul_add(Group::splat(-LN_2_HIGH), x));
    // e^r for |r| <= ln 2 / 2.
    (polynomial(rest, [0.0013814515, 0.008368756, 0.041668393, 0.1666652, 0.49999994, 1.0, 1.0]), biased)
}

#[inline(always)]
pub(crate) fn exp<V: Vector, const N: usize>(x: Group<V, N>) -> Group<V, N> {
    let (factor, biased) = exp_parts(x.at_least(Group::splat(-105.0)).at_most(Group::splat(89.0)));
    // Scaling in two halves reaches the denormals and infinity.
    let half =
        (biased - Group::splat(ROUND_AND_BIAS)).mul_add(Group::splat(0.5), Group::splat(ROUND_AND_BIAS));
    let other_half = biased - half + Group::splat(ROUND_AND_BIAS);
    factor * half.low_bits_as_exponent() * other_half.low_bits_as_exponent()
}

/// e^x for x <= 0, where results below the normal floats may become 0.
#[inline(always)]
pub(crate) fn exp_of_negative<V: Vector, const N: usize>(x: Group<V, N>) -> Group<V, N> {
    let (factor, biased) = exp_parts(x.at_least(Group::splat(-88.0)));
    factor * biased.low_bits_as_exponent()
}

#[inline(always)]
pub(crate) fn sigmoid<V: Vector, const N: usize>(x: Group<V, N>) -> Group<V, N> {
    let (one, small) = (Group::splat(1.0), exp_of_negative(Group::splat(0.0) - x.abs()));
    x.if_below(Group::splat(0.0), small, one) / (one + small)
}

#[inline(always)]
pub(crate) fn tanh<V: Vector, const N: usize>(x: Group<V, N>) -> Group<V, N> {
    let (one, size, square) = (Group::splat(1.0), x.abs(), x * x);
    // (tanh(x) / x - 1) / x^2 in x^2, for |x| <= 0.6.
    let series = polynomial(square, [-0.0059058606, 0.020805378, -0.05378668, 0.13331959, -0.333333]);
    let small = exp_of_negative(size * Group::splat(-2.0));
    let near_zero = (series * square).mul_add(size, size);
    size.if_below(Group::splat(0.6), near_zero, (one - small) / (one + small)).times_sign_of(x)
}

#[inline(always)]
pub(crate) fn erf<V: Vector, const N: usize>(x: Group<V, N>) -> Group<V, N> {
    // erf(x) / x - 1 in x^2, for |x| <= 1.
    const NEAR: [f32; 7] =
        [7.889119e-5, -0.0008020841, 0.005189535, -0.026854444, 0.112836, -0.37612626, 0.12837917];
    // ln erfc(x), for 1 <= x <= 4.
    const FAR: [f32; 7] =
        [0.00016682857, -0.0027620567, 0.021119293, -0.10165224, -0.6397683, -1.1261406, -0.0005683812];
    let (one, size) = (Group::splat(1.0), x.abs().at_most(Group::splat(4.0)));
    let near = polynomial(size * size, NEAR).mul_add(size, size);
    let far = one - exp_of_negative(polynomial(size, FAR));
    size.if_below(one, near, far).times_sign_of(x)
}

/// x times the normal distribution function of x, as max(x, 0) - |x| erfc(|x| / sqrt 2) / 2.
#[inline(always)]
pub(crate) fn gelu<V: Vector, const N: usize>(x: Group<V, N>) -> Group<V, N> {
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
    let size = Group::splat(6.0).if_below(x.abs(), Group::splat(0.0), x.abs());
    let (factor, biased) = exp_parts(polynomial(size, TAIL) * size);
    (factor * biased.low_bits_as_exponent()).mul_add(size * Group::splat(-0.5), x.at_least(Group::splat(0.0)))
}
