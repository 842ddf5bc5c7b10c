//! A training step of batch normalization, in primitives.

use garret_ir::prelude::*;
use garret_ir::primitive::Primitive;
use garret_kernels::elementwise::Binary::{Add, Divide, Multiply, Rectified, Subtract};
use garret_kernels::elementwise::Unary;

use super::batch::BatchNorm;

/// The data with its channels last, and what is by channel.
struct Statistics {
    data: Array,
    mean: Array,
    variance: Array,
    deviation: Array,
    /// Gamma over the deviation.
    factor: Array,
}

impl BatchNorm {
    fn channels_last(&self, lowering: &mut Lowering, x: &Array) -> Result<Array> {
        let split = x.shape.split_at_axis(resolve_axis(self.axis, x.shape.len())?);
        Ok(lowering.moved(&x.reshaped(<[usize; 3]>::from(split)), 1, 2))
    }

    fn statistics(&self, lowering: &mut Lowering) -> Result<Statistics> {
        ensure!(!self.output_mean_var && self.devices <= 1, "it trains with code of its own");
        let inputs = lowering.inputs()?;
        let data = self.channels_last(lowering, &inputs[0])?;
        let (mut mean, mut variance) = (inputs[3].clone(), inputs[4].clone());
        if !self.use_global_stats {
            [mean, variance] = halves(lowering, Primitive::Moments, &[&data])?;
        }
        let gamma = if self.fix_gamma { lowering.number(1.0) } else { inputs[1].clone() };
        let widened = lowering.with_number(Add, &variance, self.eps);
        let deviation = lowering.unary(Unary::Sqrt, &widened);
        Ok(Statistics {
            factor: lowering.binary(Divide, &gamma, &deviation),
            data,
            mean,
            variance,
            deviation,
        })
    }

    pub(super) fn lower_forward(&self, lowering: &mut Lowering) -> Result<()> {
        let (Statistics { data, mean, factor, .. }, beta) = (self.statistics(lowering)?, lowering.input(2)?);
        let steps = [(Subtract, mean), (Multiply, factor), (Add, beta)];
        let result = steps.iter().fold(data, |x, (function, other)| lowering.binary(*function, &x, other));
        let result = if self.rectifies { lowering.clamp(&result, 0.0, f32::INFINITY) } else { result };
        let result = lowering.moved(&result, 2, 1);
        lowering.set_output(0, result)
    }

    pub(super) fn lower_backward(&self, back: &mut Pullback) -> Result<()> {
        let (Statistics { data, mean, variance, deviation, factor }, (output, mut head)) =
            (self.statistics(back)?, back.output_and_head());
        if self.rectifies {
            head = back.binary(Rectified, &head, &output);
        }
        let mut head = self.channels_last(back, &head)?;
        let [total, spread] = halves(back, Primitive::ColumnSums, &[&head, &data, &mean])?;
        let by_gamma = back.binary(Divide, &spread, &deviation);
        back.set_gradient(2, &total)?;
        if !self.fix_gamma {
            back.set_gradient(1, &by_gamma)?;
        }
        if !self.use_global_stats {
            let (count, kept) = ((data.shape[0] * data.shape[1]) as f64, f64::from(self.momentum));
            for (input, measured) in [(3, &mean), (4, &variance)] {
                let moving = back.input(input)?;
                let (old, new) = (
                    back.with_number(Multiply, &moving, kept),
                    back.with_number(Multiply, measured, 1.0 - kept),
                );
                let blended = back.binary(Add, &old, &new);
                back.update_input(input, &blended);
            }
            // What the gradient loses because the mean and the variance follow the data.
            let slope = back.binary(Divide, &by_gamma, &deviation);
            let [shift, slope] = [total, slope].map(|sum| back.with_number(Divide, &sum, count));
            let centred = back.binary(Subtract, &data, &mean);
            let along = back.binary(Multiply, &centred, &slope);
            head = [along, shift].iter().fold(head, |rest, part| back.binary(Subtract, &rest, part));
        }
        let gradient = back.binary(Multiply, &head, &factor);
        let gradient = back.moved(&gradient, 2, 1);
        back.set_gradient(0, &gradient)
    }
}

/// The two vectors by channel that a primitive gives.
fn halves(lowering: &mut Lowering, primitive: Primitive, inputs: &[&Array]) -> Result<[Array; 2]> {
    let channels = inputs[0].shape[2];
    let both = lowering.add(primitive, inputs, [2 * channels])?;
    Ok([0, channels].map(|start| lowering.narrowed(&both, 0, start..start + channels)))
}
