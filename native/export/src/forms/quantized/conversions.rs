//! Between floats and levels, and the operators that only move or add levels.

use super::range::{Grid, Quantized, Range, levels, top};
use crate::forms::prelude::*;

pub fn add(forms: &mut Forms) {
    forms.many("_contrib_quantize", |node| {
        let range = Range::input(node, 1);
        Ok(rounded(node, &node.data().times(&range.grid(node.dtype).scale_at_top()), range))
    });
    forms.many("_contrib_quantize_v2", quantize);
    forms.many("_contrib_requantize", |node| {
        let data = Quantized::input(node, 0, 1);
        let (step, reach) =
            (data.grid.step_at_top(), Range::calibrated_or_measured(node, &data.counts())?.reach());
        let max = if Range::calibrated(node)?.is_some() { reach } else { reach.times(&step) };
        let factor = step.times(&Grid::new(&max, node.dtype).scale_at_top());
        Ok(rounded(node, &data.counts().times(&factor), Range { min: max.number(0.0), max }))
    });
    forms.one("_contrib_dequantize", |node| Ok(Quantized::input(node, 0, 1).floats()));
    forms.many("_contrib_quantized_act", |node| {
        Ok(Range::input(node, 1).after(node.data().cast(DType::F32).map("Relu")))
    });
    forms.many("_contrib_quantized_flatten", |node| {
        Ok(Range::input(node, 1).after(node.data().map("Flatten")))
    });
    forms.many("_contrib_quantized_pooling", |node| {
        Ok(Range::input(node, 1).after(levels(&node.write_as("Pooling")?[0], node.dtype)))
    });
    forms.many("_contrib_quantized_embedding", |node| {
        Ok(Range::input(node, 2).after(node.write_as("Embedding")?.remove(0)))
    });
    forms.many("_contrib_quantized_elemwise_add", sum);
    forms.many("_contrib_quantized_concat", join);
}

/// A signed result tells a symmetric range.
fn rounded(node: &Node, scaled: &Wire, range: Range) -> Vec<Wire> {
    if node.dtype == DType::I8 { Range::around_zero(range.reach()) } else { range }
        .after(levels(scaled, node.dtype))
}

fn quantize(node: &Node) -> Result<Vec<Wire>> {
    let (given, mut data) = (node.data().dtype, node.data().cast(DType::F32));
    let mut range = Range::calibrated_or_measured(node, &data)?;
    if !given.is_float() {
        let max = top(given) as f32 + 0.5;
        range = Range::calibrated(node)?
            .unwrap_or_else(|| Range::of(node, [if given == DType::I8 { -max } else { 0.0 }, max]));
        if given == node.dtype {
            return Ok(range.after(node.data().clone()));
        }
        data = Quantized { levels: data, grid: range.grid(given) }.floats();
    }
    Ok(rounded(node, &data.times(&range.grid(node.dtype).scale()), range))
}

fn sum(node: &Node) -> Result<Vec<Wire>> {
    let operands = [Quantized::input(node, 0, 2), Quantized::input(node, 1, 4)];
    let range = Range::calibrated(node)?
        .unwrap_or_else(|| Range::around_zero(operands[0].grid.extent.plus(&operands[1].grid.extent)));
    let [left, right] = operands.map(|operand| {
        let rescaled = operand.rescaled(&range.grid(node.dtype).scale());
        if (operand.grid.dtype, node.dtype) == (DType::U8, DType::I8) {
            rescaled.map("Round")
        } else {
            rescaled
        }
    });
    Ok(range.after(levels(&left.plus(&right), node.dtype)))
}

fn join(node: &Node) -> Result<Vec<Wire>> {
    let count = node.inputs.len() / 3;
    let range = (0..count).map(|part| Range::input(node, count + 2 * part)).fold(
        Range::of(node, [0.0; 2]),
        |all, own| Range { min: all.min.at_most(&own.min), max: all.max.at_least(&own.max) },
    );
    let scale = range.grid(node.dtype).scale();
    let parts: Vec<_> = (0..count)
        .map(|part| levels(&Quantized::input(node, part, count + 2 * part).rescaled(&scale), node.dtype))
        .collect();
    Ok(range.after(node.writer.concat(&parts, node.get("dim")?)))
}
