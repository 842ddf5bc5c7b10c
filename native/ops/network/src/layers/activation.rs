//! Activation functions without parameters.

use garret_ir::prelude::*;
use garret_kernels::elementwise::{self, Binary, Routine, Unary};
use garret_kernels::math::Function;

use crate::common::same_float;
use crate::common::slices::{apply, each, map, zip};

choices! {
    pub enum ActivationType {
        LogSigmoid = "log_sigmoid",
        Mish = "mish",
        Relu = "relu",
        Sigmoid = "sigmoid",
        SoftRelu = "softrelu",
        SoftSign = "softsign",
        Tanh = "tanh",
    }
}

params! {
    pub struct Activation {
        /// The function. `softrelu` is log(1 + exp(x)), and `softsign` is x / (1 + |x|).
        act_type: ActivationType,
    }
}

#[inline(always)]
fn soft_relu<T: Float>(x: T) -> T {
    x.max(T::zero()) + (-x.abs()).exp().ln_1p()
}

#[inline(always)]
fn soft_sign<T: Float>(x: T) -> T {
    x / (T::one() + x.abs())
}

fn log_sigmoid<T: Float>(x: T) -> T {
    -soft_relu(-x)
}

fn mish_slope<T: Float>(x: T) -> T {
    let (gate, one) = (soft_relu(x).tanh(), T::one());
    gate + x * (one - gate * gate) / (one + (-x).exp())
}

/// tanh(log(1 + e)) is n / (n + 2) with n = e (e + 2), which takes one exponential. From 20 on it is 1.
fn lower_mish(lowering: &mut Lowering, x: &Array) -> Array {
    let bounded = lowering.clamp(x, f32::NEG_INFINITY, 20.0);
    let power = lowering.unary(Unary::Exp, &bounded);
    let factor = lowering.with_number(Binary::Add, &power, 2.0);
    let numerator = lowering.binary(Binary::Multiply, &power, &factor);
    let denominator = lowering.with_number(Binary::Add, &numerator, 2.0);
    let gate = lowering.binary(Binary::Divide, &numerator, &denominator);
    lowering.binary(Binary::Multiply, x, &gate)
}

impl Activation {
    fn values<T: Float>(&self, data: &Values<T>) -> Result<Buf<T>> {
        match self.act_type {
            ActivationType::Relu => apply(Function::RELU, data),
            ActivationType::Sigmoid => apply(Function::Sigmoid, data),
            ActivationType::Tanh => apply(Function::Tanh, data),
            ActivationType::SoftRelu => map(data, soft_relu),
            ActivationType::SoftSign => map(data, soft_sign),
            ActivationType::LogSigmoid => map(data, log_sigmoid),
            ActivationType::Mish => map(data, |x| x * soft_relu(x).tanh()),
        }
    }

    fn slopes<T: Float>(&self, back: &Backward) -> Result<Buf<T>> {
        let (head, one) = (back.head(0)?.values::<T>()?, T::one());
        let output = || back.output(0)?.values::<T>();
        match self.act_type {
            // Where the output is not positive it is 0, or a NaN to pass on.
            ActivationType::Relu => {
                zip(&head, &output()?, move |head, y| head * if y > T::zero() { one } else { y })
            }
            ActivationType::Sigmoid => zip(&head, &output()?, move |head, y| head * y * (one - y)),
            ActivationType::Tanh => zip(&head, &output()?, move |head, y| head * (one - y * y)),
            ActivationType::SoftRelu => zip(&head, &output()?, |head, y| -head * (-y).exp_m1()),
            ActivationType::LogSigmoid => zip(&head, &output()?, |head, y| -head * y.exp_m1()),
            ActivationType::Mish => zip(&head, &back.values(0)?, |head, x| head * mish_slope(x)),
            ActivationType::SoftSign => {
                zip(&head, &back.values(0)?, move |head, x| head / (one + x.abs()).powi(2))
            }
        }
    }
}

impl Operator for Activation {
    fn shapes(&self, shapes: &mut Shapes) -> Result<()> {
        shapes.all_same()
    }

    fn types(&self, types: &mut Types) -> Result<()> {
        same_float(types)
    }

    fn forward(&self, call: &mut Call) -> Result<()> {
        with_float!(call.output_dtype(0), T => call.set_output(0, self.values::<T>(&call.values(0)?)?))
    }

    fn lower(&self, lowering: &mut Lowering) -> Result<()> {
        let x = lowering.input(0)?;
        let routine = |name, run| Unary::Other(Routine { name, run }, [elementwise::Number(0.0); 2]);
        let function = match self.act_type {
            ActivationType::Relu => {
                Unary::Clamp(elementwise::Number(0.0), elementwise::Number(f32::INFINITY))
            }
            ActivationType::Sigmoid => Unary::Sigmoid,
            ActivationType::Tanh => Unary::Tanh,
            ActivationType::SoftRelu => routine("soft_relu", |x, _, out| each(x, out, soft_relu)),
            ActivationType::SoftSign => routine("soft_sign", |x, _, out| each(x, out, soft_sign)),
            ActivationType::LogSigmoid => routine("log_sigmoid", |x, _, out| each(x, out, log_sigmoid)),
            ActivationType::Mish => {
                let result = lower_mish(lowering, &x);
                return lowering.set_output(0, result);
            }
        };
        let result = lowering.unary(function, &x);
        lowering.set_output(0, result)
    }

    fn backward_reads(&self) -> Reads {
        match self.act_type {
            ActivationType::SoftSign | ActivationType::Mish => Reads::Inputs,
            _ => Reads::Outputs,
        }
    }

    fn lower_gradient(&self, back: &mut Pullback) -> Result<()> {
        let ((y, head), one) = (back.output_and_head(), back.number(1.0));
        let (function, factor) = match self.act_type {
            ActivationType::Relu => (Binary::Rectified, y),
            ActivationType::Sigmoid => {
                let rest = back.binary(Binary::Subtract, &one, &y);
                (Binary::Multiply, back.binary(Binary::Multiply, &y, &rest))
            }
            ActivationType::Tanh => {
                let square = back.binary(Binary::Multiply, &y, &y);
                (Binary::Multiply, back.binary(Binary::Subtract, &one, &square))
            }
            _ => bail!("its gradient has code of its own"),
        };
        let gradient = back.binary(function, &head, &factor);
        back.set_gradient(0, &gradient)
    }

    fn backward(&self, back: &mut Backward) -> Result<()> {
        with_float!(back.input_dtype(0), T => back.set_gradient(0, self.slopes::<T>(back)?))
    }
}
