//! Functions that `libm` lacks.

use std::f64::consts::{FRAC_2_SQRT_PI, PI};

/// The derivative of the logarithm of the gamma function. Infinite at its poles.
pub fn digamma(x: f64) -> f64 {
    if x <= 0.0 {
        return if x == x.floor() { f64::INFINITY } else { digamma(1.0 - x) - PI / (PI * x.fract()).tan() };
    }
    let (mut x, mut shifted) = (x, 0.0);
    while x < 12.0 {
        shifted -= 1.0 / x;
        x += 1.0;
    }
    // The asymptotic series, whose coefficients are B(2n) / 2n.
    let terms = [-691.0 / 32760.0, 1.0 / 132.0, -1.0 / 240.0, 1.0 / 252.0, -1.0 / 120.0, 1.0 / 12.0];
    shifted + x.ln() - 0.5 / x - terms.iter().fold(0.0, |sum, term| (sum + term) / (x * x))
}

pub fn inverse_erf(y: f64) -> f64 {
    let size = y.abs();
    if size >= 1.0 {
        return if size == 1.0 { y * f64::INFINITY } else { f64::NAN };
    }
    // Winitzki's approximation is within 0.2%, and each step of Halley's method triples the digits.
    const SHAPE: f64 = 0.147;
    let log = (-size * size).ln_1p();
    let middle = 2.0 / (PI * SHAPE) + log / 2.0;
    let mut x = ((middle * middle - log / SHAPE).sqrt() - middle).sqrt();
    for _ in 0..3 {
        let excess = if size < 0.5 { libm::erf(x) - size } else { (1.0 - size) - libm::erfc(x) };
        x -= excess / (FRAC_2_SQRT_PI * (-x * x).exp() + x * excess);
    }
    x.copysign(y)
}
