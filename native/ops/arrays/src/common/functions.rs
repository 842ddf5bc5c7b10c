//! The functions of one value, with their derivatives.

use garret_base::isa::vectorized_for;
use garret_base::parallel::{self, ELEMENTWISE_GRAIN};
use garret_ir::prelude::*;
use garret_kernels::elementwise::{self, Binary, Routine, Unary};
use garret_kernels::math;
use garret_kernels::math::special::{digamma, inverse_erf, single_log};
use libm::Libm;
use num_traits::FloatConst;

/// Maps an input to an output, given up to two constants.
type Map<T> = fn(&[T], [T; 2], &mut [T]);
/// Multiplies a head gradient by the derivative at the given points.
type Chain<T> = fn(&[T], &[T], [T; 2], &mut [T]);

pub struct Function {
    name: &'static str,
    single: Map<f32>,
    double: Map<f64>,
    /// Without one, integers go through `double`.
    whole: Option<Map<i64>>,
    /// What the derivative is written in terms of, and its kernels. `None` where it is zero.
    slope: Option<(Reads, Chain<f32>, Chain<f64>)>,
    /// The derivative alone.
    single_slope: Option<Routine<Map<f32>>>,
}

impl Function {
    /// The result is in the type that `input` is computed in.
    pub fn apply(&self, input: &Tensor, constants: [f64; 2]) -> Result<Tensor> {
        match (input.dtype(), self.whole) {
            (DType::F32 | DType::F16 | DType::BF16, _) => map(self.single, input, constants),
            (dtype, Some(whole)) if !dtype.is_float() => map(whole, input, constants),
            _ => map(self.double, input, constants),
        }
    }

    #[inline]
    pub fn apply_single(&self, input: &[f32], constants: [f64; 2], out: &mut [f32]) {
        map_slice(self.single, input, constants, out);
    }

    pub fn lower(&self, lowering: &mut Lowering, x: &Array, constants: [f64; 2]) -> Array {
        let (is, [first, second]) = (|other: &Self| std::ptr::eq(self, other), constants);
        let vector_forms = [
            (&ABS, Unary::Abs),
            (&SQRT, Unary::Sqrt),
            (&IS_NAN, Unary::IsNan),
            (&EXP, Unary::Exp),
            (&SIGMOID, Unary::Sigmoid),
            (&TANH, Unary::Tanh),
            (&ERF, Unary::Erf),
        ];
        match vector_forms.into_iter().find(|form| is(form.0)) {
            Some((_, function)) => lowering.unary(function, x),
            None if is(&RELU) => lowering.clamp(x, 0.0, f32::INFINITY),
            None if is(&CLIP) && first <= second => lowering.clamp(x, first as f32, second as f32),
            None if is(&NEGATIVE) => lowering.with_number(Binary::Multiply, x, -1.0),
            None if is(&SQUARE) => lowering.binary(Binary::Multiply, x, x),
            None if is(&CUBE) => {
                let square = SQUARE.lower(lowering, x, constants);
                lowering.binary(Binary::Multiply, &square, x)
            }
            None if is(&RECIPROCAL) || is(&RSQRT) => {
                let divisor = if is(&RSQRT) { lowering.unary(Unary::Sqrt, x) } else { x.clone() };
                let one = lowering.number(1.0);
                lowering.binary(Binary::Divide, &one, &divisor)
            }
            None if is(&HARD_SIGMOID) => {
                let scaled = lowering.with_number(Binary::Multiply, x, first);
                let line = lowering.with_number(Binary::Add, &scaled, second);
                lowering.clamp(&line, 0.0, 1.0)
            }
            None => {
                let constants = constants.map(|constant| elementwise::Number(constant as f32));
                lowering.unary(Unary::Other(Routine { name: self.name, run: self.single }, constants), x)
            }
        }
    }

    /// [`Self::pull_back`] in primitives.
    pub fn lower_gradient(&self, back: &mut Pullback, constants: [f64; 2]) -> Result<Array> {
        let ((output, head), [first, second]) =
            (back.output_and_head(), constants.map(|x| elementwise::Number(x as f32)));
        let points = if self.slope_reads() == Some(Reads::Outputs) { output } else { back.input(0)? };
        let (function, factor) = match self.single_slope {
            _ if std::ptr::eq(self, &RELU) => (Binary::Rectified, points),
            _ if std::ptr::eq(self, &CLIP) => (Binary::Within(first, second), points),
            Some(routine) => (Binary::Multiply, back.unary(Unary::Other(routine, [first, second]), &points)),
            None => bail!("it has no gradient"),
        };
        Ok(back.binary(function, &head, &factor))
    }

    pub fn keeps_zero(&self, constants: [f64; 2]) -> bool {
        let mut result = [0.0];
        (self.double)(&[0.0], constants, &mut result);
        result == [0.0]
    }

    /// What [`Self::pull_back`] takes as `points`, unless the derivative is zero.
    pub fn slope_reads(&self) -> Option<Reads> {
        self.slope.map(|slope| slope.0)
    }

    pub fn pull_back(&self, points: &Tensor, head: &Tensor, constants: [f64; 2]) -> Result<Tensor> {
        match (self.slope, head.dtype()) {
            (None, dtype) => Tensor::zeros(dtype, head.shape()),
            (Some((_, single, _)), DType::F32 | DType::F16 | DType::BF16) => {
                chain(single, points, head, constants)
            }
            (Some((_, _, double)), _) => chain(double, points, head, constants),
        }
    }
}

fn map<T: Number>(kernel: Map<T>, input: &Tensor, constants: [f64; 2]) -> Result<Tensor> {
    let mut out = Buf::scratch(input.shape())?;
    map_slice(kernel, &input.values()?, constants, &mut out);
    Ok(out.into())
}

fn map_slice<T: Number>(kernel: Map<T>, input: &[T], constants: [f64; 2], out: &mut [T]) {
    let constants = constants.map(T::from_f64);
    if out.len() <= ELEMENTWISE_GRAIN {
        return kernel(input, constants, out);
    }
    parallel::for_each_chunk_mut(out, ELEMENTWISE_GRAIN, |chunk, out| {
        kernel(&input[chunk * ELEMENTWISE_GRAIN..][..out.len()], constants, out)
    });
}

fn chain<T: Float>(kernel: Chain<T>, points: &Tensor, head: &Tensor, constants: [f64; 2]) -> Result<Tensor> {
    let mut out = Buf::scratch(head.shape())?;
    let (points, head, constants) = (points.values::<T>()?, head.values::<T>()?, constants.map(T::from_f64));
    parallel::for_each_chunk_mut(&mut out, ELEMENTWISE_GRAIN, |chunk, out| {
        kernel(&points[chunk * ELEMENTWISE_GRAIN..], &head[chunk * ELEMENTWISE_GRAIN..], constants, out)
    });
    Ok(out.into())
}

/// 1 or 0.
#[inline(always)]
pub(super) fn flag<T: Number>(holds: bool) -> T {
    if holds { T::one() } else { T::zero() }
}

#[inline(always)]
fn in_double<T: Float>(function: fn(f64) -> f64, x: T) -> T {
    T::of(function(x.as_f64()))
}

#[inline(always)]
fn log<T: Float>(x: T) -> T {
    if T::DTYPE == DType::F32 { T::of(single_log(x.as_f64() as f32)) } else { x.ln() }
}

/// Each row is `NAME(x) [constants] = value`, then optionally the formula for `int`egers, the `fast` float32
/// kernel, and the `slope` in terms of the `Inputs` or the `Outputs`. `T` is the type computed in.
macro_rules! functions {
    ($(
        $name:ident($x:ident) $([$($constant:tt),+])? = $value:expr
        $(, int $whole:expr)? $(, fast $fast:ident)? $(, slope $reads:ident($at:pat) $slope:expr)?;
    )+) => {$(
        functions!(@one $name $x [$($($constant,)+)? ..] $value, [$($whole)?] [$($fast)?] [$($reads $at, $slope)?]);
    )+};
    (@one $name:ident $x:ident $constants:tt $value:expr, [$($whole:expr)?] $fast:tt $slope:tt) => {
        pub static $name: Function = Function {
            name: stringify!($name),
            single: functions!(@single $fast $x $constants $value),
            double: functions!(@map f64, $x $constants $value),
            whole: functions!(@whole $x $constants $($whole)?),
            slope: functions!(@slope $constants $slope),
            single_slope: functions!(@routine $name $constants $slope),
        };
    };
    (@single [] $($rest:tt)+) => { functions!(@map f32, $($rest)+) };
    (@single [$fast:ident] $($rest:tt)+) => { |input, _, out| math::Function::$fast.apply(input, out) };
    (@whole $x:ident $constants:tt) => { None };
    (@whole $($rest:tt)+) => { Some(functions!(@map i64, $($rest)+)) };
    (@slope $constants:tt []) => { None };
    (@slope $constants:tt [$reads:ident $at:pat, $slope:expr]) => {
        Some((Reads::$reads, functions!(@chain f32, $constants $at, $slope), functions!(@chain f64, $constants $at, $slope)))
    };
    (@routine $name:ident $constants:tt []) => { None };
    (@routine $name:ident $constants:tt [$reads:ident $at:pat, $slope:expr]) => {
        Some(Routine { name: concat!(stringify!($name), "_slope"), run: functions!(@map f32, point $constants { let $at = point; $slope }) })
    };
    (@map $type:ty, $x:ident $constants:tt $value:expr) => {{
        type T = $type;
        |input: &[T], $constants: [T; 2], out: &mut [T]| {
            vectorized_for::<T, _>(#[inline(always)] move || for (slot, &$x) in out.iter_mut().zip(input) { *slot = $value })
        }
    }};
    (@chain $type:ty, $constants:tt $at:pat, $slope:expr) => {{
        type T = $type;
        |points: &[T], head: &[T], $constants: [T; 2], out: &mut [T]| {
            vectorized_for::<T, _>(#[inline(always)] move || for ((slot, &point), &head) in out.iter_mut().zip(points).zip(head) {
                let $at = point;
                let slope: T = $slope;
                *slot = head * slope;
            })
        }
    }};
}

functions! {
    ABS(x) = x.abs(), int x.wrapping_abs(), slope Inputs(x) flag::<T>(x > 0.0) - flag::<T>(x < 0.0);
    SIGN(x) = flag::<T>(x > 0.0) - flag::<T>(x < 0.0), int x.signum();
    NEGATIVE(x) = -x, int x.wrapping_neg(), slope Neither(_) -1.0;
    RECIPROCAL(x) = 1.0 / x, int T::divided_by(1, x), slope Inputs(x) -1.0 / (x * x);
    SQUARE(x) = x * x, int x.times(x), slope Inputs(x) 2.0 * x;
    CUBE(x) = x * x * x, int x.times(x).times(x);
    SQRT(x) = x.sqrt(), slope Outputs(y) 0.5 / y;
    RSQRT(x) = 1.0 / x.sqrt(), slope Inputs(x) -0.5 / (x * x.sqrt());
    CBRT(x) = x.cbrt(), slope Outputs(y) 1.0 / (3.0 * y * y);
    RCBRT(x) = 1.0 / x.cbrt(), slope Inputs(x) -1.0 / (3.0 * x * x.cbrt());
    EXP(x) = x.exp(), fast Exp, slope Outputs(y) y;
    EXPM1(x) = x.exp_m1(), slope Inputs(x) x.exp();
    LOG(x) = log(x), slope Inputs(x) 1.0 / x;
    LOG2(x) = x.log2(), slope Inputs(x) T::LOG2_E() / x;
    LOG10(x) = x.log10(), slope Inputs(x) T::LOG10_E() / x;
    LOG1P(x) = x.ln_1p(), slope Inputs(x) 1.0 / (1.0 + x);
    SIN(x) = x.sin(), slope Inputs(x) x.cos();
    COS(x) = x.cos(), slope Inputs(x) -x.sin();
    TAN(x) = x.tan(), slope Outputs(y) 1.0 + y * y;
    ARCSIN(x) = x.asin(), slope Inputs(x) 1.0 / (1.0 - x * x).sqrt();
    ARCCOS(x) = x.acos(), slope Inputs(x) -1.0 / (1.0 - x * x).sqrt();
    ARCTAN(x) = x.atan(), slope Inputs(x) 1.0 / (1.0 + x * x);
    SINH(x) = x.sinh(), slope Inputs(x) x.cosh();
    COSH(x) = x.cosh(), slope Inputs(x) x.sinh();
    TANH(x) = x.tanh(), fast Tanh, slope Outputs(y) 1.0 - y * y;
    ARCSINH(x) = Libm::<T>::asinh(x), slope Inputs(x) 1.0 / x.hypot(1.0);
    ARCCOSH(x) = if x < 1.0 { T::NAN } else { Libm::<T>::acosh(x) }, slope Inputs(x) 1.0 / (x * x - 1.0).sqrt();
    ARCTANH(x) = Libm::<T>::atanh(x), slope Inputs(x) 1.0 / (1.0 - x * x);
    DEGREES(x) = x.to_degrees(), slope Neither(_) T::to_degrees(1.0);
    RADIANS(x) = x.to_radians(), slope Neither(_) T::to_radians(1.0);
    ERF(x) = Libm::<T>::erf(x), fast Erf, slope Inputs(x) T::FRAC_2_SQRT_PI() * (-x * x).exp();
    ERFINV(x) = in_double(inverse_erf, x), slope Outputs(y) (y * y).exp() / T::FRAC_2_SQRT_PI();
    GAMMA(x) = in_double(libm::tgamma, x), slope Inputs(x) in_double(|x| libm::tgamma(x) * digamma(x), x);
    GAMMALN(x) = in_double(libm::lgamma, x), slope Inputs(x) in_double(digamma, x);
    DIGAMMA(x) = in_double(digamma, x), slope Inputs(x) in_double(trigamma, x);
    RELU(x) = if x < 0.0 { 0.0 } else { x }, int x.max(0), slope Outputs(y) if y > 0.0 { 1.0 } else { y };
    SIGMOID(x) = 1.0 / (1.0 + (-x).exp()), fast Sigmoid, slope Outputs(y) y * (1.0 - y);
    SOFTSIGN(x) = x / (1.0 + x.abs()), slope Inputs(x) 1.0 / (1.0 + x.abs()).powi(2);
    CEIL(x) = x.ceil(), int x;
    FLOOR(x) = x.floor(), int x;
    TRUNC(x) = x.trunc(), int x;
    ROUND(x) = x.round(), int x;
    ROUND_HALF_DOWN(x) = if x - x.floor() <= x.ceil() - x { x.floor() } else { x.ceil() }, int x;
    ROUND_STRAIGHT_THROUGH(x) = x.round(), int x, slope Neither(_) 1.0;
    SIGN_STRAIGHT_THROUGH(x) = flag::<T>(x > 0.0) - flag::<T>(x < 0.0), int x.signum(), slope Neither(_) 1.0;
    LOGICAL_NOT(x) = flag(x == 0.0), int flag(x == 0);
    IS_NAN(x) = flag(x.is_nan());
    IS_INFINITE(x) = flag(x.is_infinite());
    IS_PLUS_INFINITY(x) = flag(x == T::INFINITY);
    IS_MINUS_INFINITY(x) = flag(x == T::NEG_INFINITY);
    IS_FINITE(x) = flag(x.is_finite());
    ROUND_HALF_EVEN(x) [finer, coarser] = (x * finer / coarser).round_ties_even() * coarser / finer;
    NAN_TO(x) [other] = if x.is_nan() { other } else { x };
    CLIP(x) [low, high] = clip(x, low, high), int clip(x, low, high), slope Inputs(x) flag(!(x < low || x > high));
    HARD_SIGMOID(x) [alpha, beta] = clip(alpha * x + beta, 0.0, 1.0),
        slope Inputs(x) if alpha * x + beta > 0.0 && alpha * x + beta < 1.0 { alpha } else { 0.0 };
    SMOOTH_L1(x) [curve] = if x.abs() > 1.0 / curve { x.abs() - 0.5 / curve } else { 0.5 * curve * x * x },
        slope Inputs(x) clip(curve * x, -1.0, 1.0);
}

/// The derivative of [`digamma`].
fn trigamma(x: f64) -> f64 {
    if x <= 0.0 {
        return (f64::PI() / (f64::PI() * x.fract()).sin()).powi(2) - trigamma(1.0 - x);
    } else if x < 12.0 {
        return trigamma(x + 1.0) + 1.0 / (x * x);
    }
    // The asymptotic series, whose coefficients are B(2n).
    let terms = [-691.0 / 2730.0, 5.0 / 66.0, -1.0 / 30.0, 1.0 / 42.0, -1.0 / 30.0, 1.0 / 6.0];
    (1.0 + 0.5 / x + terms.iter().fold(0.0, |sum, term| (sum + term) / (x * x))) / x
}

/// Unlike `clamp` it accepts any bounds.
#[inline(always)]
fn clip<T: PartialOrd>(x: T, low: T, high: T) -> T {
    match x {
        x if x > high => high,
        x if x < low => low,
        x => x,
    }
}
