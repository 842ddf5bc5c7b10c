//! The two products of self-attention as MXNet's MKL-DNN back end spells them, in float32 or in 8 bits.
//!
//! A quantized product is a dense layer with a group for each head, whose weights are packed at each call.

use garret_ir::operator::registry::Subgraphs;
use garret_ir::prelude::*;
use garret_kernels::conv::Arithmetic::Integer;
use garret_kernels::elementwise::Levels;
use garret_kernels::window::Geometry;
use garret_ops_network::{AttentionMixture, AttentionScores, Part};

use crate::evaluate::defined_by_lowering;
use crate::fused::{Chain, call_of, only_body};
use crate::range::{Quantized, byte_type, range_shapes, range_types, set_outputs};
use crate::sums::{Sums, Target};

const QUERIES: Part = Part { input: 0, parts: 3, index: 0 };
const KEYS: Part = Part { index: 1, ..QUERIES };
const VALUES: Part = Part { index: 2, ..QUERIES };

pub fn register(registry: &mut Registry) {
    registry.add_choosing(
        "_sg_mkldnn_selfatt_qk",
        &["queries_keys_values"],
        "The scaled products of interleaved queries and keys, perhaps quantized.",
        |params, subgraphs| Product::Scores.build(params, subgraphs),
    );
    registry.add_choosing(
        "_sg_mkldnn_selfatt_valatt",
        &["queries_keys_values", "attention"],
        "Weights interleaved values by the attention, perhaps quantized.",
        |params, subgraphs| Product::Mixture.build(params, subgraphs),
    );
}

params! {
    struct AttentionParams {
        /// The number of attention heads.
        heads: usize as "int" where 1..,
        /// Whether it computes in 8 bits. The ends of each input's range then follow the inputs.
        quantized: bool = "0",
        /// Gives floats, and no range.
        enable_float_output: bool = "0",
        /// The least result that calibration found.
        min_calib_range: Option<f32> = "None",
        /// The greatest result that calibration found.
        max_calib_range: Option<f32> = "None",
    }
}

#[derive(Clone, Copy)]
enum Product {
    Scores,
    Mixture,
}

impl Product {
    fn in_floats(self, heads: usize) -> Box<dyn Operator> {
        match self {
            Product::Scores => Box::new(AttentionScores { heads, queries: QUERIES, keys: KEYS }),
            Product::Mixture => Box::new(AttentionMixture { heads, values: VALUES }),
        }
    }

    fn operands(self) -> usize {
        1 + usize::from(matches!(self, Product::Mixture))
    }

    fn build(self, params: AttentionParams, subgraphs: Subgraphs) -> Result<Box<dyn Operator>> {
        let body = (!subgraphs.is_empty()).then(|| only_body(subgraphs)).transpose()?;
        if !params.quantized {
            return body.map_or_else(|| Ok(self.in_floats(params.heads)), call_of);
        }
        if let Some(body) = body {
            let found: Vec<_> =
                Chain::of(&body.graph)?.0.filter_map(|node| Some(node.op.as_ref()?.name())).collect();
            let wanted = match self {
                Product::Scores => "_contrib_interleaved_matmul_selfatt_qk",
                Product::Mixture => "_contrib_interleaved_matmul_selfatt_valatt",
            };
            ensure!(found == [wanted], "its subgraph must be just {wanted}");
        }
        let ends = [params.min_calib_range, params.max_calib_range];
        let target = Target::new(params.enable_float_output, ends, Levels::Int8)?;
        Ok(Box::new(QuantizedAttention { product: self, heads: params.heads, target }))
    }
}

struct QuantizedAttention {
    product: Product,
    heads: usize,
    target: Target,
}

impl Operator for QuantizedAttention {
    defined_by_lowering!();

    fn inputs(&self) -> Option<Names> {
        Some(names(match self.product {
            Product::Scores => &["queries_keys_values", "min_qkv", "max_qkv"],
            Product::Mixture => {
                &["queries_keys_values", "attention", "min_qkv", "max_qkv", "min_attention", "max_attention"]
            }
        }))
    }

    fn outputs(&self) -> Names {
        self.target.outputs()
    }

    fn shapes(&self, shapes: &mut Shapes) -> Result<()> {
        self.product.in_floats(self.heads).shapes(shapes)?;
        range_shapes(shapes, self.product.operands())
    }

    fn types(&self, types: &mut Types) -> Result<()> {
        types.set_input(0, DType::I8)?;
        byte_type(types, self.product.operands() - 1)?;
        range_types(types, self.product.operands(), self.target.dtype())
    }

    fn lower(&self, lowering: &mut Lowering) -> Result<()> {
        let sequence = Quantized::input(lowering, 0, self.product.operands())?;
        let (steps, batch, width) = sequence.values.shape.split_at_axis(1);
        let (groups, size) = (batch * self.heads, width / self.heads / 3);
        let by_head = sequence.values.reshaped([steps, groups, 3, size]);
        let [queries, keys, values] = [0, 1, 2]
            .map(|part| lowering.narrowed(&by_head, 2, part..part + 1).reshaped([steps, groups, size]));
        // The rows are by step and group, and the weights by group and output.
        let (rows, weights, divisor) = match self.product {
            Product::Scores => {
                let rows = Quantized { values: queries, grid: sequence.grid.clone() };
                (rows, lowering.permuted(&keys, &[1, 0, 2]), (size as f64).sqrt())
            }
            Product::Mixture => {
                let attention = Quantized::input(lowering, 1, 4)?;
                let rows = Quantized { values: lowering.moved(&attention.values, 1, 0), ..attention };
                (rows, lowering.permuted(&values, &[1, 2, 0]), 1.0)
            }
        };
        let (outputs, inputs) = (weights.shape[1], weights.shape[2]);
        let geometry = Geometry { groups, ..Geometry::dense(groups * inputs, groups * outputs) };
        let products = lowering.layer_in(Integer(rows.grid.levels), geometry, &rows.values, &weights)?;
        let sums = Sums { divisor, ..Sums::new(products, [rows.grid, sequence.grid]) };
        let (mut results, range) = sums.finish(lowering, &[], self.target)?;
        if matches!(self.product, Product::Scores) {
            results = lowering.moved(&results.reshaped([rows.values.shape[0], groups, outputs]), 1, 0);
        }
        set_outputs(lowering, results, range)
    }
}
