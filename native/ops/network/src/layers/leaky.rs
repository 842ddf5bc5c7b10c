//! Rectifiers that let some of a negative value through.

use std::f64::consts::{FRAC_1_SQRT_2, TAU};

use garret_ir::prelude::*;
use garret_kernels::elementwise::{self, Binary, Routine, Unary};
use garret_kernels::math::Function;

use super::dropout::random_values;
use crate::common::channels::{map_by_channel, sum_by_channel};
use crate::common::slices::{apply, each, map, zip};
use crate::common::{Split, names_if, same_float};

const SELU_ALPHA: f64 = 1.673_263_242_354_377_2;
const SELU_SCALE: f64 = 1.050_700_987_355_480_5;

choices! {
    pub enum LeakyType { Elu = "elu", Gelu = "gelu", Leaky = "leaky", Prelu = "prelu", Rrelu = "rrelu", Selu = "selu" }
}

params! {
    pub struct LeakyRelu {
        /// The function. `prelu` learns a slope for each channel in `gamma`, `rrelu` draws slopes at random
        /// in training, and `gelu` is the form with the error function.
        act_type: LeakyType = "leaky",
        /// The factor on the negative side, for `leaky` and `elu`.
        slope: f32 = "0.25",
        /// The least slope of `rrelu`.
        lower_bound: f32 = "0.125",
        /// The greatest slope of `rrelu`.
        upper_bound: f32 = "0.333999991",
    }
}

#[inline(always)]
fn leak<T: Float>(x: T, value: T, slope: T) -> T {
    if x > T::zero() { value } else { value * slope }
}

#[inline(always)]
fn elu<T: Float>(x: T, scale: T, limit: T) -> T {
    if x > T::zero() { scale * x } else { limit * x.exp_m1() }
}

/// The normal distribution function of x, plus x times its density.
fn gelu_slope(lowering: &mut Lowering, x: &Array) -> Array {
    let scaled = lowering.with_number(Binary::Multiply, x, FRAC_1_SQRT_2);
    let (erf, square) = (lowering.unary(Unary::Erf, &scaled), lowering.binary(Binary::Multiply, x, x));
    let (half, exponent) = (
        lowering.with_number(Binary::Multiply, &erf, 0.5),
        lowering.with_number(Binary::Multiply, &square, -0.5),
    );
    let (below, bell) =
        (lowering.with_number(Binary::Add, &half, 0.5), lowering.unary(Unary::Exp, &exponent));
    let density = lowering.with_number(Binary::Multiply, &bell, TAU.sqrt().recip());
    let moment = lowering.binary(Binary::Multiply, x, &density);
    lowering.binary(Binary::Add, &below, &moment)
}

impl LeakyRelu {
    /// The slope of `rrelu` at this share of its range.
    fn slope_at(&self, share: f32) -> f32 {
        self.lower_bound + share * (self.upper_bound - self.lower_bound)
    }

    /// The data split around the axes that the slopes of `prelu` vary along.
    fn slope_split(data: &Shape, gamma: &Shape) -> Result<Split> {
        let after = |axes: usize| data[axes..].iter().product();
        match (&data[..], &gamma[..]) {
            _ if gamma.size() == 1 => Ok((data.size(), 1, 1)),
            _ if gamma == data => Ok((1, data.size(), 1)),
            (&[batch, channels, ..], &[count] | &[1, count]) if count == channels => {
                Ok((batch, channels, after(2)))
            }
            (&[batch, ..], &[count] | &[count, 1]) if count == batch => Ok((1, batch, after(1))),
            (&[_, _, ..], &[_, _]) if gamma[..] == data[..2] => Ok((1, gamma.size(), after(2))),
            _ => bail!(
                "gamma has shape {gamma}, which is neither one slope nor one for each channel of {data}"
            ),
        }
    }

    /// The scale on the positive side, and the limit on the negative side, of `elu` and `selu`.
    fn exponential_scales<T: Float>(&self) -> (T, T) {
        match self.act_type {
            LeakyType::Selu => (T::of(SELU_SCALE), T::of(SELU_SCALE * SELU_ALPHA)),
            _ => (T::one(), T::of(self.slope)),
        }
    }

    fn run<T: Float>(&self, call: &mut Call) -> Result<()> {
        let data = call.values::<T>(0)?;
        let output = match self.act_type {
            LeakyType::Leaky => apply(Function::Leaky { slope: self.slope }, &data)?,
            LeakyType::Gelu => apply(Function::Gelu, &data)?,
            LeakyType::Elu | LeakyType::Selu => {
                let (scale, limit) = self.exponential_scales::<T>();
                map(&data, move |x| elu(x, scale, limit))?
            }
            LeakyType::Prelu => {
                let gamma = call.values::<T>(1)?;
                map_by_channel(Self::slope_split(data.shape(), gamma.shape())?, &data, &data, |channel| {
                    let slope = gamma[channel];
                    move |x, _| leak(x, x, slope)
                })?
            }
            LeakyType::Rrelu => {
                let slope_at = |share: f32| T::of(self.slope_at(share));
                let slopes = match call.mode.is_train {
                    true => random_values(data.shape(), call.seed(), slope_at)?,
                    false => Buf::full(data.shape(), slope_at(0.5))?,
                };
                let output = zip(&data, &slopes, |x, slope| leak(x, x, slope))?;
                call.set_output(1, slopes)?;
                output
            }
        };
        call.set_output(0, output)
    }

    fn differentiate<T: Float>(&self, back: &mut Backward) -> Result<()> {
        let (data, head) = (back.values::<T>(0)?, back.head(0)?.values::<T>()?);
        let gradient = match self.act_type {
            LeakyType::Leaky => {
                let slope = T::of(self.slope);
                zip(&data, &head, move |x, head| leak(x, head, slope))?
            }
            LeakyType::Gelu => {
                let mut errors = map(&data, |x| x * T::of(FRAC_1_SQRT_2))?;
                crate::common::slices::apply_in_place(Function::Erf, &mut errors);
                let half = T::of(0.5);
                let slopes = zip(&data, &errors, |x, erf| {
                    half + half * erf + x * (-half * x * x).exp() / T::of(TAU.sqrt())
                })?;
                zip(&head, &slopes, |head, slope| head * slope)?
            }
            LeakyType::Elu | LeakyType::Selu => {
                let (scale, limit) = self.exponential_scales::<T>();
                zip(&data, &head, move |x, head| head * if x > T::zero() { scale } else { limit * x.exp() })?
            }
            LeakyType::Prelu => {
                let gamma = back.values::<T>(1)?;
                let split = Self::slope_split(data.shape(), gamma.shape())?;
                if back.wants(1) {
                    let term = |x: T, head: T| [if x > T::zero() { T::zero() } else { x * head }];
                    back.set_gradient(1, sum_by_channel(split, &data, &head, |_| term)?)?;
                }
                map_by_channel(split, &data, &head, |channel| {
                    let slope = gamma[channel];
                    move |x, head| leak(x, head, slope)
                })?
            }
            LeakyType::Rrelu => {
                let slopes =
                    zip(&data, &back.output(1)?.values()?, move |x, slope| leak(x, T::one(), slope))?;
                zip(&head, &slopes, |head, slope| head * slope)?
            }
        };
        back.set_gradient(0, gradient)
    }
}

impl Operator for LeakyRelu {
    fn inputs(&self) -> Option<Names> {
        names_if(&[("data", true), ("gamma", self.act_type == LeakyType::Prelu)])
    }

    fn outputs(&self) -> Names {
        names(if self.act_type == LeakyType::Rrelu { &["output", "mask"] } else { &["output"] })
    }

    fn shapes(&self, shapes: &mut Shapes) -> Result<()> {
        let data = shapes.same([0], 0..shapes.outputs().len())?;
        if self.act_type != LeakyType::Prelu {
            return Ok(());
        }
        match (data.known(), shapes.known(1)) {
            (Some(data), Some(gamma)) => {
                data.checked_size().and_then(|_| Self::slope_split(&data, &gamma)).map(drop)
            }
            (_, None) => shapes.set_input(1, [data.dim(1)]),
            _ => Ok(()),
        }
    }

    fn types(&self, types: &mut Types) -> Result<()> {
        same_float(types)
    }

    fn forward(&self, call: &mut Call) -> Result<()> {
        with_float!(call.output_dtype(0), T => self.run::<T>(call))
    }

    fn lower(&self, lowering: &mut Lowering) -> Result<()> {
        let x = lowering.input(0)?;
        let result = match self.act_type {
            LeakyType::Leaky => lowering.with_number(Binary::Leak, &x, self.slope.into()),
            LeakyType::Gelu => lowering.unary(Unary::Gelu, &x),
            LeakyType::Elu | LeakyType::Selu => {
                let run = |x: &[f32], [scale, limit]: [f32; 2], out: &mut [f32]| {
                    each(x, out, |x| elu(x, scale, limit))
                };
                let scales = <[f32; 2]>::from(self.exponential_scales()).map(elementwise::Number);
                lowering.unary(Unary::Other(Routine { name: "elu", run }, scales), &x)
            }
            LeakyType::Prelu => {
                let gamma = lowering.input(1)?;
                let split = <[usize; 3]>::from(Self::slope_split(&x.shape, &gamma.shape)?);
                lowering.binary(Binary::Leak, &x.reshaped(split), &gamma.along(1, 3))
            }
            LeakyType::Rrelu => {
                let slope = lowering.number(self.slope_at(0.5).into());
                let slopes = lowering.broadcast(&slope, &x.shape);
                lowering.set_output(1, slopes)?;
                lowering.binary(Binary::Leak, &x, &slope)
            }
        };
        lowering.set_output(0, result)
    }

    fn is_random(&self, is_train: bool) -> bool {
        is_train && self.act_type == LeakyType::Rrelu
    }

    fn backward_reads(&self) -> Reads {
        if self.act_type == LeakyType::Rrelu { Reads::Both } else { Reads::Inputs }
    }

    fn lower_gradient(&self, back: &mut Pullback) -> Result<()> {
        let (x, head) = (back.input(0)?, back.head.clone());
        let gradient = match self.act_type {
            LeakyType::Leaky => {
                let (leaked, positive) = (
                    back.with_number(Binary::Multiply, &head, self.slope.into()),
                    back.clamp(&x, 0.0, f32::INFINITY),
                );
                back.select(&positive, &head, &leaked)
            }
            LeakyType::Gelu => {
                let slope = gelu_slope(back, &x);
                back.binary(Binary::Multiply, &head, &slope)
            }
            _ => bail!("its gradient has code of its own"),
        };
        back.set_gradient(0, &gradient)
    }

    fn backward(&self, back: &mut Backward) -> Result<()> {
        with_float!(back.input_dtype(0), T => self.differentiate::<T>(back))
    }
}
