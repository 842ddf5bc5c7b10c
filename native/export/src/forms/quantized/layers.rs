//! Products of levels, and the steps from their sums to a result.

use garret_ops_network::BatchNorm;
use garret_ops_quantized::{Core, MOST_OFFSET, QuantizedLayer, Step, Target, Weights};
use garret_tensor::PartialShape;

use super::range::{Grid, Quantized, Range, levels, top};
use crate::forms::convolution::convolution;
use crate::forms::elementwise::truncated;
use crate::forms::layers::{mixture, scores};
use crate::forms::prelude::*;

pub fn add(forms: &mut Forms) {
    forms.many("_contrib_quantized_conv _contrib_quantized_fully_connected _sg_mkldnn_conv _sg_mkldnn_fully_connected", |node| {
        layer(node, node.op.downcast().expect("in floats such a node is a call"))
    });
    forms.many("_sg_mkldnn_selfatt_qk", |node| {
        let [products, root] = scores(node, [(0, 3, 0), (0, 3, 1)])?;
        if !node.flag("quantized")? {
            return Ok(vec![products.over(&root)]);
        }
        let grid = Quantized::input(node, 0, 1).grid;
        Sums { divisor: Some(root), ..Sums::new(products, [grid.clone(), grid]) }.finish(
            node,
            &[],
            target(node)?,
        )
    });
    forms.many("_sg_mkldnn_selfatt_valatt", |node| match mixture(node, (0, 3, 2))? {
        sums if node.flag("quantized")? => Sums::new(
            sums,
            [Quantized::input(node, 1, 4).grid, Quantized::input(node, 0, 2).grid],
        )
        .finish(node, &[], target(node)?),
        mixed => Ok(vec![mixed]),
    });
    forms.many("_contrib_quantized_elemwise_mul", |node| {
        let (left, right, target) =
            (Quantized::input(node, 0, 2), Quantized::input(node, 1, 4), target(node)?);
        let truncation = matches!(target, Target::Calibrated(..)).then_some(Step::Truncate);
        Sums::new(left.counts().times(&right.counts()), [left.grid, right.grid]).finish(
            node,
            truncation.as_slice(),
            target,
        )
    });
    forms.many("_contrib_quantized_batch_norm", batch_norm);
}

fn target(node: &Node) -> Result<Target> {
    let ends = [node.get("min_calib_range")?, node.get("max_calib_range")?];
    Target::new(node.flag("enable_float_output")?, ends, garret_kernels::elementwise::Levels::Int8)
}

/// A normalization's factor for each channel, and what it makes of `x`. Its four inputs start at `first`.
fn affine(node: &Node, (fixes_gamma, eps): (bool, f64), first: usize, x: &Wire) -> [Wire; 2] {
    let [gamma, beta, mean, variance] = [0, 1, 2, 3].map(|at| node.input(first + at));
    let gamma = if fixes_gamma { gamma.number(1.0) } else { gamma.clone() };
    let factor =
        gamma.cast(DType::F64).over(&variance.cast(DType::F64).plus(eps).map("Sqrt")).cast(DType::F32);
    [beta.plus(&factor.times(&x.minus(mean))), factor]
}

fn batch_norm(node: &Node) -> Result<Vec<Wire>> {
    let (data, signed, (axis, rank)) =
        (Quantized::input(node, 0, 5), DType::I8, (node.axis("axis")?, node.rank()?));
    let values = levels(&data.counts().times((top(signed) + 0.5) / (top(data.grid.dtype) + 0.5)), signed)
        .cast(DType::F32);
    let range = Range::calibrated(node)?.ok_or_else(|| error!("it has no range"))?;
    let (result, [offset, factor]) = (
        range.grid(signed),
        affine(node, (node.flag("fix_gamma")?, node.get("eps")?), 1, &values.number(0.0)),
    );
    let scaled = values.times(&factor.times(&data.grid.extent.over(&result.extent)).along(axis, rank));
    Ok(range.after(levels(&scaled.plus(&offset.times(&result.scale()).along(axis, rank)), signed)))
}

/// The levels of the weights, and the bias as floats.
fn parameters(node: &Node, layer: &QuantizedLayer) -> (Quantized, Option<Wire>) {
    let (has_bias, ranges) = (layer.core.has_bias(), layer.first_range());
    if layer.weights == Weights::Given {
        return (
            Quantized::input(node, 1, ranges + 2),
            has_bias.then(|| Quantized::input(node, 2, ranges + 4).floats()),
        );
    }
    let (mut weights, mut bias) = (node.input(1).map("Flatten"), has_bias.then(|| node.input(2).clone()));
    if let Some(BatchNorm { fix_gamma, eps, .. }) = layer.norm {
        let [shifted, factor] = affine(
            node,
            (fix_gamma, eps),
            2 + usize::from(has_bias),
            &bias.unwrap_or_else(|| weights.number(0.0)),
        );
        (weights, bias) = (weights.times(&factor.along(0, 2)), Some(shifted));
    }
    let sizes = weights.map("Abs");
    let largest = if layer.weights == Weights::ByChannel {
        sizes.reduce("ReduceMax", &[1]).reshape(&[-1])
    } else {
        sizes.reduce_all("ReduceMax")
    };
    let grid = Grid::new(&largest, DType::I8);
    (
        Quantized {
            levels: levels(&weights.times(&grid.scale().along(0, 2)), DType::I8)
                .reshape_to(&node.input(1).shape()),
            grid,
        },
        bias,
    )
}

/// Levels as floats, in the form in which runtimes find an integer layer.
fn dequantized(levels: &Wire, zero: f64) -> Wire {
    levels.giving(
        DType::F32,
        "DequantizeLinear",
        &[&levels.writer.number(DType::F32, 1.0), &levels.number(zero)],
        &[],
    )
}

/// The sums of a dense layer. Its weights become uint8, whose products no CPU saturates.
pub fn dense_sums(node: &Node, flattens: bool, [data, weights]: [&Wire; 2]) -> Wire {
    let rows = if flattens && node.rank().ok() != Some(2) { data.map("Flatten") } else { data.clone() };
    let unsigned = weights.cast(DType::F32).plus(128.0).cast(DType::U8).permute(&[1, 0]);
    dequantized(&rows, 0.0).product(&dequantized(&unsigned, 128.0))
}

fn layer(node: &Node, layer: &QuantizedLayer) -> Result<Vec<Wire>> {
    let (data, (weights, bias)) = (Quantized::input(node, 0, layer.first_range()), parameters(node, layer));
    let (values, rank) = match &layer.core {
        Core::Dense(own) => (dense_sums(node, own.flatten, [&data.levels, &weights.levels]), 1),
        Core::Convolution(own) => (
            convolution(own, [&dequantized(&data.levels, 0.0), &dequantized(&weights.levels, 0.0)], None)?,
            1 + own.window.rank,
        ),
    };
    let addend =
        layer.has_addend().then(|| Quantized::input(node, layer.first_range() - 1, node.inputs.len() - 2));
    Sums { bias, addend, rank, ..Sums::new(values, [data.grid, weights.grid]) }.finish(
        node,
        &layer.steps,
        layer.target,
    )
}

struct Sums {
    values: Wire,
    /// The number of axes from the channels on.
    rank: usize,
    grids: [Grid; 2],
    divisor: Option<Wire>,
    bias: Option<Wire>,
    addend: Option<Quantized>,
}

impl Sums {
    fn new(values: Wire, grids: [Grid; 2]) -> Sums {
        Sums { values, rank: 1, grids, divisor: None, bias: None, addend: None }
    }

    fn finish(self, node: &Node, steps: &[Step], target: Target) -> Result<Vec<Wire>> {
        let [first, second] = self.grids.each_ref().map(Grid::scale);
        let (own_scale, one, mut x) = (first.times(&second), first.number(1.0), self.values.clone());
        if let Some(bias) = &self.bias {
            x = x.plus(&bias.times(&own_scale).map("Round").along(0, self.rank));
        }
        let factor_to = |scale: &Wire| scale.over(&first).over(&second);
        let (scale, factor, range) = match target {
            Target::Floats => (one.clone(), factor_to(&one), None),
            Target::Calibrated(ends, _) => {
                let scale = Range::of(node, ends).grid(node.dtype).scale();
                (scale.clone(), factor_to(&scale), Some(Range::of(node, ends)))
            }
            Target::Sums => {
                let offset = self
                    .bias
                    .as_ref()
                    .map_or(one.number(0.0), |bias| bias.map("Abs").reduce_all("ReduceMax"));
                let offset =
                    self.addend.as_ref().map_or(offset.clone(), |addend| offset.plus(&addend.grid.extent));
                let shrinking = one.number(MOST_OFFSET).over(&offset.times(&own_scale)).at_most(1.0);
                let step = self.grids[0].step_at_top().times(&self.grids[1].step_at_top()).over(&shrinking);
                (
                    own_scale.times(&shrinking),
                    shrinking,
                    Some(Range::around_zero(step.times(top(DType::I32)))),
                )
            }
        };
        x = x.times(
            &self.divisor.as_ref().map_or(factor.clone(), |divisor| factor.over(divisor)).along(0, self.rank),
        );
        for step in steps {
            let applied = |op, wire: Wire| {
                let inputs = vec![Value { wire, fixed: node.shape.clone(), sample: PartialShape::UNKNOWN }];
                Node { op, inputs, shape: node.shape.clone(), dtype: DType::F32, ..*node }
                    .write()
                    .map(|mut results| results.remove(0))
            };
            x = match step {
                Step::Add => x.plus(
                    &self.addend.as_ref().expect("sums with this step have an addend").rescaled(&scale),
                ),
                Step::OnLevels(op) => applied(op, x)?,
                Step::OnValues(op) => applied(op, x.times(&one.over(&scale)))?.times(&scale),
                Step::Clip([min, max]) => {
                    x.at_least(&scale.times(f64::from(*min))).at_most(&scale.times(f64::from(*max)))
                }
                Step::Truncate => truncated(&x),
            };
        }
        Ok(range.map_or(vec![x.clone()], |range| range.after(levels(&x, node.dtype))))
    }
}
