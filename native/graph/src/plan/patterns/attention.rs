//! Attention: two batched products around a softmax, with the reshapes and transposes that split the heads.

use garret_kernels::attention::{Attention, Operands, Stack};
use garret_tensor::{Buf, DType, Result, Shape};
use smallvec::smallvec;

use super::movement::{is_reshape, permutation};
use super::{Arithmetic, Found, Match, binary, scalar_affine};
use crate::graph::{NodeId, ValueId};
use crate::plan::analysis::{Analysis, Site};
use crate::plan::builder::{Builder, Layout};
use crate::plan::steps::{Kernel, Tensors};
use crate::plan::view::View;

/// The most nodes that are looked through on each side, which keeps matching linear in the graph's size.
const REACH: usize = 8;

/// Matrices that lie within a value, and a factor that they are yet to be multiplied by.
struct Operand {
    value: ValueId,
    stack: Stack,
    factor: f64,
}

/// What is done between the two products.
#[derive(Default)]
struct Weighting {
    bias: Option<Operand>,
    lengths: Option<ValueId>,
}

struct Group {
    node: NodeId,
    layer: Attention,
    /// Queries, keys and values; then the bias and the lengths, if there are any.
    inputs: Vec<ValueId>,
    has_lengths: bool,
    output: ValueId,
}

pub(super) fn find(last: Site<'_>) -> Found<'_> {
    let analysis = last.analysis;
    // Undoing the trailing views on the final tensor tells where each product's result belongs.
    let (mut site, mut output) =
        (Some(last).filter(|last| last.is_simple())?, View::dense(last.output_shape()?));
    for _ in 0..REACH {
        output = match permutation(site) {
            Some(order) => output.permuted(
                &(0..order.len())
                    .filter_map(|axis| order.iter().position(|&a| a == axis))
                    .collect::<Vec<_>>(),
            ),
            None if is_reshape(site) => output.reshaped(site.input_shape(0)?)?,
            None => break,
        };
        site = analysis.sole_producer(site.input(0)?)?;
    }
    let (weights, values, output) = match site.op() {
        "batch_dot" if !site.flag("transpose_a")? => (
            site.input(0)?,
            operand(analysis, site.input(1)?, site.flag("transpose_b")?, false)?,
            output.stack()?,
        ),
        "_contrib_interleaved_matmul_selfatt_valatt" => {
            (site.input(1)?, interleaved(site, 0, 2, 3)?, heads(output, site.output_shape()?, site, 0, 1)?)
        }
        "_contrib_interleaved_matmul_encdec_valatt" => {
            (site.input(1)?, interleaved(site, 0, 1, 2)?, heads(output, site.output_shape()?, site, 0, 1)?)
        }
        _ => return None,
    };
    let (scores, scale, weighting) = weighting(analysis, weights)?;
    let (queries, keys) = score_operands(scores)?;
    let Weighting { bias, lengths } = weighting;
    let inputs = [&queries, &keys, &values]
        .into_iter()
        .chain(&bias)
        .map(|operand| operand.value)
        .chain(lengths)
        .collect();
    let layer = Attention {
        scale: (scale * queries.factor * keys.factor) as f32,
        queries: queries.stack,
        keys: keys.stack,
        values: values.stack,
        bias: bias.map(|bias| bias.stack),
        output: Some(output).filter(Stack::is_writable)?,
    };
    Some(Box::new(Group {
        node: site.id,
        layer,
        inputs,
        has_lengths: lengths.is_some(),
        output: last.output(),
    }))
}

/// From the weights of the second product back to the first: that node, its factor, and the rest.
fn weighting<'a>(analysis: &'a Analysis<'a>, weights: ValueId) -> Option<(Site<'a>, f64, Weighting)> {
    let matrix = |value| analysis.float_shape(value)?.last_chunk::<2>().copied();
    let behind_reshapes = |mut value: ValueId| {
        for _ in 0..REACH {
            let site = analysis
                .sole_producer(value)
                .filter(|_| matrix(value).is_some() && matrix(value) == matrix(weights))?;
            if !is_reshape(site) {
                return Some(site);
            }
            value = site.input(0)?;
        }
        None
    };
    let softmax = behind_reshapes(weights).filter(|site| site.op() == "softmax")?;
    let rank = softmax.output_shape()?.len();
    let is_untempered =
        softmax.param::<Option<f64>>("temperature")?.is_none_or(|temperature| temperature == 1.0);
    (softmax.axis("axis", rank)? == rank - 1 && is_untempered).then_some(())?;
    let mut weighting = Weighting::default();
    if let Some(lengths) = softmax.input(1) {
        let one_per_row = analysis.dense_shape(lengths)?[..] == softmax.output_shape()?[..rank - 1];
        weighting.lengths =
            Some(Some(lengths).filter(|_| one_per_row && analysis.specs[lengths].dtype == DType::I32)?);
    }
    let scaled_product = |value: ValueId| {
        let site = behind_reshapes(value)?;
        match scalar_affine(site) {
            Some((factor, 0.0)) => Some((behind_reshapes(site.input(0)?)?, factor)),
            _ => Some((site, 1.0)),
        }
        .filter(|(site, _)| score_operands(*site).is_some())
    };
    if let Some((scores, scale)) = scaled_product(softmax.input(0)?) {
        return Some((scores, scale, weighting));
    }
    let add = behind_reshapes(softmax.input(0)?)?;
    let (Arithmetic::Add, [left, right]) = binary(add)? else { return None };
    let shape = add.output_shape()?;
    let ((scores, scale), bias) = [(left, right), (right, left)].into_iter().find_map(|(scores, bias)| {
        Some((scaled_product(scores).filter(|_| analysis.float_shape(scores) == Some(shape))?, bias))
    })?;
    let stack = View::dense(analysis.float_shape(bias)?).broadcast(shape)?.stack()?;
    weighting.bias = Some(Operand { value: bias, stack, factor: 1.0 });
    Some((scores, scale, weighting))
}

/// The queries and the transposed keys of a node that computes scores.
fn score_operands(site: Site) -> Option<(Operand, Operand)> {
    let (mut queries, mut keys) = match site.op() {
        "batch_dot" => {
            let side = |at, key| operand(site.analysis, site.input(at)?, site.flag(key)?, true);
            return side(0, "transpose_a").zip(side(1, "transpose_b"));
        }
        "_contrib_interleaved_matmul_selfatt_qk" => {
            (interleaved(site, 0, 0, 3)?, interleaved(site, 0, 1, 3)?)
        }
        "_contrib_interleaved_matmul_encdec_qk" => (interleaved(site, 0, 0, 1)?, interleaved(site, 1, 0, 2)?),
        _ => return None,
    };
    queries.factor = 1.0 / (queries.stack.cols as f64).sqrt();
    keys.stack = keys.stack.t();
    Some((queries, keys))
}

/// One of the `parts` projections that an input of shape (steps, batch, heads * parts * depth) interleaves.
fn interleaved(site: Site, position: usize, part: usize, parts: usize) -> Option<Operand> {
    let shape = site.input_shape(position)?;
    Some(Operand {
        value: site.input(position)?,
        stack: heads(View::dense(shape), shape, site, part, parts)?,
        factor: 1.0,
    })
}

fn heads(view: View, shape: &Shape, site: Site, part: usize, parts: usize) -> Option<Stack> {
    let (&[steps, batch, width], heads) = (shape.first_chunk()?, site.param::<usize>("heads")?);
    let depth = width.checked_div(heads * parts).filter(|depth| depth * heads * parts == width)?;
    view.reshaped(&[steps, batch, heads, parts, depth])?
        .sliced(3, part, 1)?
        .permuted(&[1, 2, 3, 0, 4])
        .stack()
}

/// The matrices of a product's operand, found in the earliest value of which they are a view.
fn operand<'a>(
    analysis: &'a Analysis<'a>,
    value: ValueId,
    transpose: bool,
    may_scale: bool,
) -> Option<Operand> {
    let factor_of = |site| {
        scalar_affine(site).filter(|&(_, offset)| may_scale && offset == 0.0).map(|(factor, _)| factor)
    };
    let earlier = |&value: &ValueId| {
        let site = analysis.producer(value)?;
        let is_view = is_reshape(site)
            || permutation(site).is_some()
            || matches!(site.op(), "SliceChannel" | "slice_axis");
        site.input_shape(0).and(site.input(0)).filter(|_| is_view || factor_of(site).is_some())
    };
    let chain: Vec<ValueId> = std::iter::successors(Some(value), earlier).take(REACH).collect();
    (0..chain.len()).rev().find_map(|start| {
        let (mut view, mut factor) = (View::dense(analysis.float_shape(chain[start])?), 1.0);
        for &value in chain[..start].iter().rev() {
            let site = analysis.producer(value)?;
            match factor_of(site) {
                Some(by) => factor *= by,
                None => view = viewed(view, site, value)?,
            }
        }
        let stack = view.stack()?;
        Some(Operand { value: chain[start], stack: if transpose { stack.t() } else { stack }, factor })
    })
}

/// What `site` makes of a view of its input, for its output `value`.
fn viewed(view: View, site: Site, value: ValueId) -> Option<View> {
    let (input, output) = (site.input_shape(0)?, site.analysis.float_shape(value)?);
    match site.op() {
        "SliceChannel" => {
            let axis = site.axis("axis", input.len())?;
            let len = input[axis] / site.outputs().len();
            view.sliced(axis, (value - site.output()) * len, len)?.reshaped(output)
        }
        "slice_axis" => {
            let axis = site.axis("axis", input.len())?;
            view.sliced(axis, site.axis("begin", input[axis])?, output[axis])
        }
        _ if is_reshape(site) => view.reshaped(output),
        _ => Some(view.permuted(&permutation(site)?)),
    }
}

impl Match for Group {
    fn reads(&self) -> Vec<ValueId> {
        self.inputs.clone()
    }

    fn lower(&self, builder: &mut Builder) -> Result<()> {
        let shape = builder.analysis.specs[self.output].known_shape()?;
        let kernel = AttentionKernel { layer: self.layer.clone(), has_lengths: self.has_lengths, shape };
        let inputs = builder.read_all(self.reads(), Layout::Plain)?;
        builder.kernel(self.node, kernel, inputs, [self.output], Layout::Plain);
        Ok(())
    }
}

struct AttentionKernel {
    layer: Attention,
    has_lengths: bool,
    shape: Shape,
}

impl Kernel for AttentionKernel {
    fn run(&self, inputs: Tensors) -> Result<Tensors> {
        let operands = Operands {
            queries: inputs[0].bits(),
            keys: inputs[1].bits(),
            values: inputs[2].bits(),
            bias: if self.layer.bias.is_some() { inputs[3].bits() } else { &[] },
            lengths: inputs.last().filter(|_| self.has_lengths).map(|lengths| lengths.bits()),
        };
        let mut output = Buf::<f32>::scratch(&self.shape)?;
        self.layer.run(operands, &mut output);
        Ok(smallvec![output.into()])
    }

    fn describe(&self) -> String {
        "attention".to_owned()
    }

    fn multiplies(&self) -> bool {
        true
    }
}
