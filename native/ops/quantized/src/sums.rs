//! From the sums of products of levels to an operator's result: the bias, the fused steps and the rounding.

use std::sync::Arc;

use garret_ir::Op;
use garret_ir::prelude::*;
use garret_kernels::elementwise::{Binary, Levels, Unary};

use crate::arithmetic::{Arithmetic, TRUNCATE};
use crate::range::{Grid, Quantized, Range, THREE_OUTPUTS, calibration, dtype_of, top};

/// What a bias and an addend may take of int32's range.
pub const MOST_OFFSET: f64 = (1 << 30) as f64;

#[derive(Clone, Copy)]
pub enum Target {
    Floats,
    /// Levels of 8 bits in this range.
    Calibrated([f32; 2], Levels),
    /// The sums themselves, in the range that the factors imply.
    Sums,
}

impl Target {
    pub fn new(gives_floats: bool, [min, max]: [Option<f32>; 2], levels: Levels) -> Result<Target> {
        Ok(match calibration(min, max)? {
            _ if gives_floats => Target::Floats,
            Some(range) => Target::Calibrated(range, levels),
            None => Target::Sums,
        })
    }

    pub fn dtype(self) -> DType {
        match self {
            Target::Floats => DType::F32,
            Target::Calibrated(_, levels) => dtype_of(levels),
            Target::Sums => DType::I32,
        }
    }

    pub fn outputs(self) -> Names {
        names(&THREE_OUTPUTS[..if matches!(self, Target::Floats) { 1 } else { 3 }])
    }
}

/// Something that is done to the results before they are rounded.
pub enum Step {
    /// Adds the addend.
    Add,
    /// An operator that commutes with a positive factor, and so applies to levels as they are.
    OnLevels(Arc<Op>),
    OnValues(Arc<Op>),
    Clip([f32; 2]),
    /// Towards level zero.
    Truncate,
}

pub struct Sums {
    /// With the channels last.
    pub values: Array,
    /// Of the two factors. The second may be by channel, unless the target is the sums.
    pub grids: [Grid; 2],
    /// What the sums are yet to be divided by.
    pub divisor: f64,
    /// Floats, by channel.
    pub bias: Option<Array>,
    /// In the order of the sums.
    pub addend: Option<Quantized>,
}

impl Sums {
    pub fn new(values: Array, grids: [Grid; 2]) -> Sums {
        Sums { values, grids, divisor: 1.0, bias: None, addend: None }
    }

    /// The results in the order of the sums, and their range unless they are floats.
    pub fn finish(
        self,
        lowering: &mut Lowering,
        steps: &[Step],
        target: Target,
    ) -> Result<(Array, Option<Range>)> {
        let [first, second] = self.grids.each_ref().map(|grid| grid.scale(lowering));
        let (own_scale, mut x) = (lowering.times(&first, &second), self.values.clone());
        if let Some(bias) = &self.bias {
            // A bias past int32 is whole already, and must not saturate.
            let scaled = lowering.times(bias, &own_scale);
            let within = lowering.clamp(&scaled, -MOST_OFFSET as f32, MOST_OFFSET as f32);
            let (rounded, beyond) =
                (lowering.unary(Unary::Quantize(Levels::Int32), &within), lowering.minus(&scaled, &within));
            let levels = lowering.plus(&rounded, &beyond);
            x = lowering.plus(&x, &levels);
        }
        let factor_to = |lowering: &mut Lowering, scale: &Array| {
            let partly = lowering.over(scale, &first);
            lowering.over(&partly, &second)
        };
        let (scale, factor, result) = match target {
            Target::Floats => {
                let one = lowering.number(1.0);
                (one.clone(), factor_to(lowering, &one), None)
            }
            Target::Calibrated(ends, levels) => {
                let range = Range::of(lowering, ends);
                let scale = range.grid(lowering, levels).scale(lowering);
                (scale.clone(), factor_to(lowering, &scale), Some((levels, range)))
            }
            Target::Sums => {
                let shrinking = self.shrinking(lowering, &own_scale)?;
                let range = self.range(lowering, &shrinking);
                (lowering.times(&own_scale, &shrinking), shrinking, Some((Levels::Int32, range)))
            }
        };
        let factor = lowering.over_number(&factor, self.divisor);
        x = lowering.times(&x, &factor);
        for step in steps {
            x = self.take_step(lowering, step, x, &scale)?;
        }
        Ok(match result {
            Some((levels, range)) => (lowering.unary(Unary::Quantize(levels), &x), Some(range)),
            None => (x, None),
        })
    }

    /// 1, unless the factors' ranges are so narrow that the bias or the addend would not fit in int32.
    fn shrinking(&self, lowering: &mut Lowering, scale: &Array) -> Result<Array> {
        let mut offset = match &self.bias {
            Some(bias) => lowering.largest_of_runs(bias, 1)?.reshaped([]),
            None => lowering.number(0.0),
        };
        if let Some(addend) = &self.addend {
            offset = lowering.plus(&offset, &addend.grid.extent);
        }
        let levels = lowering.times(&offset, scale);
        let room = lowering.number_over(MOST_OFFSET, &levels);
        Ok(lowering.with_number(Binary::Minimum, &room, 1.0))
    }

    fn range(&self, lowering: &mut Lowering, shrinking: &Array) -> Range {
        let [first, second] = self.grids.each_ref().map(|grid| grid.step_at_top(lowering));
        let step = lowering.times(&first, &second);
        let step = lowering.over(&step, shrinking);
        let max = lowering.times_number(&step.reshaped([]), top(Levels::Int32));
        Range::around_zero(lowering, max)
    }

    /// `x` and the result are in levels of this scale.
    fn take_step(&self, lowering: &mut Lowering, step: &Step, x: Array, scale: &Array) -> Result<Array> {
        Ok(match step {
            Step::Add => {
                let addend = self.addend.as_ref().expect("sums with this step have an addend");
                let addend = addend.rescaled(lowering, scale);
                lowering.plus(&x, &addend.reshaped(&x.shape))
            }
            Step::OnLevels(op) => op.operator().lower_on(lowering, &x, x.shape.clone())?,
            Step::OnValues(op) => {
                let step = lowering.number_over(1.0, scale);
                let values = lowering.times(&x, &step);
                let results = op.operator().lower_on(lowering, &values, x.shape.clone())?;
                lowering.times(&results, scale)
            }
            Step::Clip(ends) => {
                let [min, max] = ends.map(|end| lowering.times_number(scale, end.into()));
                let raised = lowering.binary(Binary::Maximum, &x, &min);
                lowering.binary(Binary::Minimum, &raised, &max)
            }
            Step::Truncate => lowering.unary(TRUNCATE, &x),
        })
    }
}
