//! The functions of two values, with their derivatives.

use garret_base::isa::vectorized_for;
use garret_ir::prelude::*;
use garret_kernels::elementwise::{Binary, Routine};
use garret_tensor::fold::sum_to;
use num_traits::FloatConst;

use super::broadcast::{self, Zip};
use super::functions::{NEGATIVE, flag};

pub struct Operation {
    name: &'static str,
    single: Zip<f32>,
    double: Zip<f64>,
    /// Without one, integers go through `double`.
    whole: Option<Zip<i64>>,
    /// The derivatives by the left and the right operand.
    slopes: [Slope; 2],
    slope_names: [&'static str; 2],
}

#[derive(Clone, Copy)]
enum Slope {
    Zero,
    One,
    MinusOne,
    OtherOperand,
    Formula(Zip<f32>, Zip<f64>),
}

impl Operation {
    /// Broadcasts. The result is in the type that `a` is computed in.
    #[inline]
    pub fn apply(&self, a: &Tensor, b: &Tensor) -> Result<Tensor> {
        self.apply_in(a.dtype(), a, b)
    }

    /// Broadcasts. The result is in the type that `dtype` is computed in.
    pub fn apply_in(&self, dtype: DType, a: &Tensor, b: &Tensor) -> Result<Tensor> {
        match (dtype, self.whole) {
            (DType::F32 | DType::F16 | DType::BF16, _) => broadcast::zip(self.single, a, b),
            (dtype, Some(whole)) if !dtype.is_float() => broadcast::zip(whole, a, b),
            _ => broadcast::zip(self.double, a, b),
        }
    }

    /// Each operand is as long as `out`, or holds one value.
    #[inline]
    pub fn apply_single(&self, a: &[f32], b: &[f32], out: &mut [f32]) {
        broadcast::zip_slices(self.single, a, b, out);
    }

    pub fn lower(&self, lowering: &mut Lowering, a: &Array, b: &Array) -> Array {
        let vector_forms = [
            (&ADD, Binary::Add),
            (&SUB, Binary::Subtract),
            (&MUL, Binary::Multiply),
            (&DIV, Binary::Divide),
            (&MAXIMUM, Binary::Maximum),
            (&MINIMUM, Binary::Minimum),
        ];
        let form = vector_forms.into_iter().find(|form| std::ptr::eq(self, form.0));
        let routine = Binary::Other(Routine { name: self.name, run: self.single });
        lowering.binary(form.map_or(routine, |form| form.1), a, b)
    }

    pub fn gradient(&self) -> Gradient {
        if matches!(self.slopes, [Slope::Zero, Slope::Zero]) { Gradient::Zero } else { Gradient::FromHeads }
    }

    /// Whether the derivative by the operand on `side` depends on the value of `operand`.
    pub fn slope_reads(&self, side: usize, operand: usize) -> bool {
        match self.slopes[side] {
            Slope::Zero | Slope::One | Slope::MinusOne => false,
            Slope::OtherOperand => operand != side,
            Slope::Formula(..) => true,
        }
    }

    /// [`Self::pull_back`] in primitives.
    pub fn lower_gradient(&self, back: &mut Pullback, side: usize, operands: [&Array; 2]) -> Result<Array> {
        let ([a, b], head) = (operands, back.head.clone());
        let gradient = match self.slopes[side] {
            Slope::Zero => back.number(0.0),
            Slope::One => head.clone(),
            Slope::MinusOne => back.with_number(Binary::Multiply, &head, -1.0),
            Slope::OtherOperand => back.binary(Binary::Multiply, &head, operands[1 - side]),
            Slope::Formula(..) if std::ptr::eq(self, &DIV) && side == 0 => {
                back.binary(Binary::Divide, &head, b)
            }
            Slope::Formula(run, _) => {
                let slope = back.binary(Binary::Other(Routine { name: self.slope_names[side], run }), a, b);
                back.binary(Binary::Multiply, &head, &slope)
            }
        };
        let gradient = back.broadcast(&gradient, &head.shape);
        back.summed_to(&gradient, &operands[side].shape)
    }

    /// The gradient of the operand on `side`, which has `shape`. `operand` is asked only for what
    /// [`Self::slope_reads`] names.
    pub fn pull_back(
        &self,
        side: usize,
        shape: &Shape,
        head: &Tensor,
        operand: &dyn Fn(usize) -> Result<Tensor>,
    ) -> Result<Tensor> {
        let slope = match self.slopes[side] {
            Slope::Zero => return Tensor::zeros(head.dtype(), shape),
            Slope::One => return sum_to(head, shape),
            Slope::MinusOne => return NEGATIVE.apply(&sum_to(head, shape)?, [0.0; 2]),
            Slope::OtherOperand => operand(1 - side)?,
            Slope::Formula(single, double) => {
                let formula = Self { single, double, whole: None, ..*self };
                formula.apply_in(head.dtype(), &operand(0)?, &operand(1)?)?
            }
        };
        sum_to(&MUL.apply(head, &slope)?, shape)
    }
}

#[inline(always)]
fn zip<T: Copy>(a: &[T], b: &[T], out: &mut [T], combine: impl Fn(T, T) -> T) {
    vectorized_for::<T, _>(
        #[inline(always)]
        move || match (a, b) {
            (&[a], &[b]) => out.fill(combine(a, b)),
            (&[a], _) => out.iter_mut().zip(b).for_each(|(slot, &b)| *slot = combine(a, b)),
            (_, &[b]) => out.iter_mut().zip(a).for_each(|(slot, &a)| *slot = combine(a, b)),
            _ => out.iter_mut().zip(a).zip(b).for_each(|((slot, &a), &b)| *slot = combine(a, b)),
        },
    )
}

/// Each row is `NAME(a, b) = value`, then optionally the formula for `int`egers and the two `slopes`, each
/// a case of [`Slope`] or a formula in braces. `T` is the type computed in.
macro_rules! operations {
    ($($name:ident($a:ident, $b:ident) = $value:expr $(, int $whole:expr)? $(, slopes $left:tt $right:tt)?;)+) => {$(
        pub static $name: Operation = Operation {
            name: stringify!($name),
            slope_names: [concat!(stringify!($name), "_by_left"), concat!(stringify!($name), "_by_right")],
            single: operations!(@zip f32, $a $b $value),
            double: operations!(@zip f64, $a $b $value),
            whole: operations!(@whole $a $b $($whole)?),
            slopes: [operations!(@slope $a $b $($left)?), operations!(@slope $a $b $($right)?)],
        };
    )+};
    (@whole $a:ident $b:ident) => { None };
    (@whole $($rest:tt)+) => { Some(operations!(@zip i64, $($rest)+)) };
    (@slope $a:ident $b:ident) => { Slope::Zero };
    (@slope $a:ident $b:ident $case:ident) => { Slope::$case };
    (@slope $a:ident $b:ident {$formula:expr}) => {
        Slope::Formula(operations!(@zip f32, $a $b $formula), operations!(@zip f64, $a $b $formula))
    };
    (@zip $type:ty, $a:ident $b:ident $value:expr) => {{
        type T = $type;
        // A derivative need not depend on both operands.
        #[allow(unused_variables)]
        #[inline(always)]
        fn combine($a: T, $b: T) -> T {
            $value
        }
        |a, b, out| zip(a, b, out, combine)
    }};
}

operations! {
    ADD(a, b) = a + b, int a.plus(b), slopes One One;
    SUB(a, b) = a - b, int a.minus(b), slopes One MinusOne;
    MUL(a, b) = a * b, int a.times(b), slopes OtherOperand OtherOperand;
    DIV(a, b) = a / b, int a.divided_by(b), slopes {1.0 / b} {-(a / b) / b};
    MOD(a, b) = modulo(a % b, b), int modulo(a.checked_rem(b).unwrap_or(0), b), slopes One {-(a / b).floor()};
    FLOOR_DIV(a, b) = (a / b).floor(), int a.minus(modulo(a.checked_rem(b).unwrap_or(0), b)).divided_by(b);
    TRUNCATED_MOD(a, b) = if b == 0.0 { 0.0 } else { a % b }, int a.checked_rem(b).unwrap_or(0),
        slopes One {-(a / b).trunc()};
    POWER(a, b) = a.powf(b), int whole_power(a, b), slopes {b * a.powf(b - 1.0)} {a.powf(b) * a.ln()};
    MAXIMUM(a, b) = if a > b || a.is_nan() { a } else { b }, int a.max(b), slopes {flag(a >= b)} {flag(a < b)};
    MINIMUM(a, b) = if a < b || a.is_nan() { a } else { b }, int a.min(b), slopes {flag(a <= b)} {flag(a > b)};
    NUMBER_MAXIMUM(a, b) = a.max(b), int a.max(b), slopes {flag(a.max(b) == a)} {flag(a.max(b) != a)};
    NUMBER_MINIMUM(a, b) = a.min(b), int a.min(b), slopes {flag(a.min(b) == a)} {flag(a.min(b) != a)};
    LOG_ADD_EXP(a, b) = if a == b { a + T::LN_2() } else { a.max(b) + (-(a - b).abs()).exp().ln_1p() },
        slopes {1.0 / (1.0 + (b - a).exp())} {1.0 / (1.0 + (a - b).exp())};
    HYPOT(a, b) = a.hypot(b), slopes {a / a.hypot(b)} {b / a.hypot(b)};
    ARCTAN2(a, b) = a.atan2(b), slopes {b / (a * a + b * b)} {-a / (a * a + b * b)};
    COPY_SIGN(a, b) = a.copysign(b), slopes {a.signum() * b.signum()} Zero;
    SCALE_BY_POWER_OF_TWO(a, b) = a * b.exp2(), slopes {b.exp2()} {a * b.exp2() * T::LN_2()};
    BIT_AND(a, b) = T::NAN, int a & b;
    BIT_OR(a, b) = T::NAN, int a | b;
    BIT_XOR(a, b) = T::NAN, int a ^ b;
    SHIFT_LEFT(a, b) = T::NAN, int if (0..64).contains(&b) { a << b } else { 0 };
    SHIFT_RIGHT(a, b) = T::NAN, int a >> if (0..64).contains(&b) { b } else { 63 };
    COMMON_DIVISOR(a, b) = T::NAN, int common_divisor(a.unsigned_abs(), b.unsigned_abs()) as i64;
    COMMON_MULTIPLE(a, b) = T::NAN, int common_multiple(a.unsigned_abs(), b.unsigned_abs()) as i64;
    EQUAL(a, b) = flag(a == b), int flag(a == b);
    NOT_EQUAL(a, b) = flag(a != b), int flag(a != b);
    GREATER(a, b) = flag(a > b), int flag(a > b);
    GREATER_EQUAL(a, b) = flag(a >= b), int flag(a >= b);
    LESSER(a, b) = flag(a < b), int flag(a < b);
    LESSER_EQUAL(a, b) = flag(a <= b), int flag(a <= b);
    AND(a, b) = flag((a != 0.0) & (b != 0.0));
    OR(a, b) = flag((a != 0.0) | (b != 0.0));
    XOR(a, b) = flag((a != 0.0) ^ (b != 0.0));
}

/// Gives a truncated remainder the divisor's sign. A zero divisor gives zero.
#[inline(always)]
fn modulo<T: Number>(remainder: T, divisor: T) -> T {
    match () {
        () if divisor.is_zero() => T::zero(),
        () if !remainder.is_zero() && (remainder < T::zero()) != (divisor < T::zero()) => {
            remainder.plus(divisor)
        }
        () => remainder,
    }
}

fn common_divisor(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { common_divisor(b, a % b) }
}

fn common_multiple(a: u64, b: u64) -> u64 {
    (a / common_divisor(a, b).max(1)).wrapping_mul(b)
}

fn whole_power(base: i64, exponent: i64) -> i64 {
    match u32::try_from(exponent) {
        Ok(exponent) => base.wrapping_pow(exponent),
        Err(_) if base == -1 => 1 - 2 * (exponent & 1),
        Err(_) => flag(base == 1),
    }
}
