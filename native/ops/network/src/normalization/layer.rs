//! Layer normalization.

use garret_ir::prelude::*;
use garret_ir::primitive::Primitive;
use garret_kernels::elementwise;
use garret_kernels::math;

use super::standardize::Statistics;
use crate::common::channels::{channel_totals, map_by_channel, sum_by_channel};
use crate::common::slices::{as_f32, as_f32_mut, from_rows, map_rows, to_rows};
use crate::common::{Split, same_float};

params! {
    pub struct LayerNorm {
        /// The axis to normalize along.
        axis: i32 = "-1",
        /// Added to the variance.
        eps: f32 = "9.99999975e-06",
        /// Also outputs the mean and sqrt(variance + eps).
        output_mean_var: bool = "0",
    }
}

impl LayerNorm {
    pub fn split(&self, data: &Shape) -> Result<Split> {
        Ok(data.split_at_axis(resolve_axis(self.axis, data.len())?))
    }

    fn measure<T: Float>(&self, rows: &[T], (outer, len, inner): Split) -> Result<Statistics> {
        Statistics::measure((1, outer * inner, len), rows, self.eps.into())
    }

    fn run<T: Float>(&self, call: &mut Call) -> Result<()> {
        let split @ (outer, len, inner) = self.split(call.input(0).shape())?;
        let (rows, gamma, beta) =
            (to_rows::<T>(call.input(0), split)?, call.values::<T>(1)?, call.values::<T>(2)?);
        let output = if let (Some(gamma), Some(beta)) = (as_f32(&gamma), as_f32(&beta)) {
            map_rows(&rows, len, |_, rows, out| {
                if let (Some(rows), Some(out)) = (as_f32(rows), as_f32_mut(out)) {
                    math::layer_norm(rows, gamma, beta, self.eps, out);
                }
            })?
        } else {
            let standard =
                Tensor::from(self.measure(&rows, split)?.apply(&rows, &[1.0], &[0.0])?).values()?;
            map_by_channel((outer * inner, len, 1), &standard, &standard, |at| {
                let (gamma, beta) = (gamma[at], beta[at]);
                move |value, _| value * gamma + beta
            })?
        };
        if self.output_mean_var {
            let statistics = self.measure(&rows, split)?;
            call.set_output(2, statistics.deviations()?)?;
            call.set_output(1, statistics.means)?;
        }
        call.set_output(0, from_rows(output, split)?)
    }

    fn differentiate<T: Float>(&self, back: &mut Backward) -> Result<()> {
        let split @ (outer, len, inner) = self.split(back.input_shape(0))?;
        let by_column = (outer * inner, len, 1);
        let (rows, head, gamma) =
            (to_rows::<T>(back.input(0), split)?, to_rows::<T>(&back.head(0)?, split)?, back.values::<T>(1)?);
        let statistics = self.measure(&rows, split)?;
        let standard = statistics.apply(&rows, &[1.0], &[0.0])?;
        back.set_gradient(1, sum_by_channel(by_column, &standard, &head, |_| |value, head| [value * head])?)?;
        back.set_gradient(2, channel_totals(by_column, &head)?)?;
        let scaled = map_by_channel(by_column, &head, &head, |at| {
            let gamma = gamma[at];
            move |head, _| head * gamma
        })?;
        back.set_gradient(0, from_rows(statistics.differentiate(&rows, &scaled, &[1.0])?.data, split)?)
    }
}

impl Operator for LayerNorm {
    fn outputs(&self) -> Names {
        names(&["output", "mean", "std"])
    }

    fn visible_outputs(&self) -> Option<usize> {
        (!self.output_mean_var).then_some(1)
    }

    fn shapes(&self, shapes: &mut Shapes) -> Result<()> {
        let Some(mut dims) = shapes.same([0], [0])?.dims() else { return Ok(()) };
        let axis = resolve_axis(self.axis, dims.len())?;
        let len = dims[axis].replace(1);
        (1..3).try_for_each(|input| shapes.set_input(input, [len]))?;
        (1..3).try_for_each(|output| shapes.set_output(output, dims.clone()))
    }

    fn types(&self, types: &mut Types) -> Result<()> {
        same_float(types)
    }

    fn forward(&self, call: &mut Call) -> Result<()> {
        with_float!(call.output_dtype(0), T => self.run::<T>(call))
    }

    fn lower(&self, lowering: &mut Lowering) -> Result<()> {
        ensure!(!self.output_mean_var, "it also gives its statistics");
        let inputs = lowering.inputs()?;
        let rows =
            lowering.moved(&inputs[0].reshaped(<[usize; 3]>::from(self.split(&inputs[0].shape)?)), 1, 2);
        let primitive = Primitive::Normalize { len: rows.shape[2], eps: elementwise::Number(self.eps) };
        let normalized = lowering.add(primitive, &[&rows, &inputs[1], &inputs[2]], &rows.shape)?;
        let result = lowering.moved(&normalized, 2, 1);
        lowering.set_output(0, result)
    }

    fn backward_reads(&self) -> Reads {
        Reads::Inputs
    }

    fn lower_gradient(&self, back: &mut Pullback) -> Result<()> {
        let (inputs, head, eps) = (back.inputs()?, back.head.clone(), elementwise::Number(self.eps));
        let split = <[usize; 3]>::from(self.split(&head.shape)?);
        let ([rows, heads], len) =
            ([&inputs[0], &head].map(|x| back.moved(&x.reshaped(split), 1, 2)), split[1]);
        let standard = back.add(Primitive::Normalize { len, eps }, &[&rows], &rows.shape)?;
        let centres = back.vector(std::iter::repeat_n(0.0, len));
        let sums = back.add(Primitive::ColumnSums, &[&heads, &standard, &centres], [2, len])?;
        for (input, row) in [(1, 1), (2, 0)] {
            let gradient = back.narrowed(&sums, 0, row..row + 1);
            back.set_gradient(input, &gradient)?;
        }
        let gradient =
            back.add(Primitive::NormalizeGradient { eps }, &[&rows, &heads, &inputs[1]], &rows.shape)?;
        let gradient = back.moved(&gradient, 2, 1);
        back.set_gradient(0, &gradient)
    }

    fn backward(&self, back: &mut Backward) -> Result<()> {
        with_float!(back.input_dtype(0), T => self.differentiate::<T>(back))
    }
}
