//! Activations.

use garret_kernels::elementwise::Binary;

use crate::arrays::softmax_rows;
use crate::prelude::*;

pub fn definitions() -> Vec<Definition> {
    vec![
        one("Celu", "alpha", |node| {
            let (x, alpha) = (node.floats(0, 0)?, node.float("alpha", 1.0)?);
            x.clamp(0.0, f64::INFINITY)?.plus(&x.over(alpha)?.map(&EXPM1)?.times(alpha)?.zip(&MINIMUM, 0.0)?)
        }),
        one("Elu", "alpha", |node| elu(&node.floats(0, 0)?, node.float("alpha", 1.0)?)),
        one("GeGLU", "approximate", |node| gelu(node)?.times(&node.wide(1)?)),
        one("Gelu", "approximate", gelu),
        one("HardSigmoid", "alpha beta", |node| {
            hard_sigmoid(&node.floats(0, 0)?, node.float("alpha", 0.2)?, node.float("beta", 0.5)?)
        }),
        one("HardSwish", "", |node| {
            node.floats(0, 0).and_then(|x| x.times(&hard_sigmoid(&x, 1.0 / 6.0, 0.5)?))
        }),
        one("LeakyRelu", "alpha", |node| {
            node.floats(0, 0).and_then(|x| leaky(&x, &x.number(node.float("alpha", 0.01)?)?))
        }),
        one("LogSoftmax", "axis", |node| {
            softmax_rows(node).and_then(|(x, axis)| log_softmax(&x, axis))?.reshape(node.input(0)?.shape())
        }),
        one("Mish", "", |node| node.floats(0, 0).and_then(|x| x.times(&softplus(&x)?.map(&TANH)?))),
        one("PRelu", "", parametric),
        one("Selu", "alpha gamma", |node| {
            elu(&node.floats(0, 0)?, node.float("alpha", 1.673_263_2)?)?
                .times(node.float("gamma", 1.050_701)?)
        }),
        one("Shrink", "bias lambd", shrink),
        one("Softmax", "axis", |node| {
            softmax_rows(node).and_then(|(x, axis)| x.softmax(axis))?.reshape(node.input(0)?.shape())
        }),
        one("Softplus", "", |node| softplus(&node.floats(0, 0)?)),
        one("SwiGLU", "alpha", |node| swish(node)?.times(&node.wide(1)?)),
        one("Swish", "alpha", swish),
        one("ThresholdedRelu", "alpha", |node| thresholded(&node.floats(0, 0)?, node.float("alpha", 1.0)?)),
    ]
}

pub fn elu(x: &Var, alpha: f64) -> Result<Var> {
    x.compare(&LESSER, 0.0)?.select(&x.map(&EXPM1)?.times(alpha)?, x)
}

pub fn hard_sigmoid(x: &Var, alpha: f64, beta: f64) -> Result<Var> {
    x.map_with(&HARD_SIGMOID, [alpha, beta], x.dtype())
}

/// The slopes must broadcast to the array's shape.
pub fn leaky(x: &Var, slopes: &Var) -> Result<Var> {
    View::spread(slopes.shape(), x.shape())?;
    if [x.dtype(), slopes.dtype()] != [DType::F32; 2] || slopes.rank() > x.rank() {
        return x.compare(&LESSER, 0.0)?.select(&x.times(slopes)?, x)?.reshape(x.shape());
    }
    x.lowered("leak", &[slopes], (DType::F32, x.shape().clone()), &|lowering, inputs| {
        Ok(lowering.binary(Binary::Leak, &inputs[0], &inputs[1]))
    })
}

pub fn softplus(x: &Var) -> Result<Var> {
    x.clamp(0.0, f64::INFINITY)?.plus(&x.map(&ABS)?.map(&NEGATIVE)?.map(&EXP)?.map(&LOG1P)?)
}

pub fn thresholded(x: &Var, alpha: f64) -> Result<Var> {
    x.compare(&GREATER, alpha)?.select(x, 0.0)
}

pub fn log_softmax(x: &Var, axis: usize) -> Result<Var> {
    x.apply("log_softmax", &[("axis", axis.to_string())], &[])
}

fn gelu(node: &Node) -> Result<Var> {
    let x = node.floats(0, 0)?;
    if node.choice("approximate", &["none", "tanh"])? == "none" {
        return x
            .reshape([1, x.size()])?
            .apply("LeakyReLU", &[("act_type", "gelu".into())], &[])?
            .reshape(x.shape());
    }
    let inner = x.map(&CUBE)?.times(0.044715)?.plus(&x)?.times(std::f64::consts::FRAC_2_PI.sqrt())?;
    x.times(0.5)?.times(&inner.map(&TANH)?.plus(1.0)?)
}

fn swish(node: &Node) -> Result<Var> {
    let x = node.floats(0, 0)?;
    x.times(&x.times(node.float("alpha", 1.0)?)?.map(&SIGMOID)?)
}

fn parametric(node: &Node) -> Result<Var> {
    let (x, slopes) = (node.wide(0)?, node.wide(1)?);
    // Opset 6 has a slope for each channel, as a plain vector.
    let is_by_channel = node.opset < 7 && slopes.rank() == 1 && x.rank() > 1;
    leaky(&x, &if is_by_channel { slopes.along(1, x.rank())? } else { slopes })
}

fn shrink(node: &Node) -> Result<Var> {
    let (x, bias, limit) = (node.wide(0)?, node.float("bias", 0.0)?, node.float("lambd", 0.5)?);
    let x = if x.dtype().is_float() { x } else { x.cast(DType::F64)? };
    x.compare(&LESSER, -limit)?
        .select(&x.plus(bias)?, &x.compare(&GREATER, limit)?.select(&x.minus(bias)?, 0.0)?)
}
