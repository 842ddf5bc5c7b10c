//! The quantized graph. Each value that is still needed as floats keeps its name.

use std::collections::HashMap;
use std::sync::Arc;

use garret_base::{Result, ResultExt};
use garret_formats::Model;
use garret_symbol::Symbol;
use garret_symbol::symbol::node::{Entry, Identity, Node};

use crate::layers::{Chain, Layer, Layers};
use crate::nodes::{Recipe, attributes, first_output, flag, stand_in};
use crate::ranges::Ranges;

/// An LSTM's inputs share their levels with its hidden states, which lie within 1. Wider inputs would leave
/// those too few.
const WIDEST_LSTM_INPUT: f32 = 4.0;

/// The node whose outputs are levels and the two ends of their range.
#[derive(Clone)]
struct Levels {
    node: Arc<Node>,
    is_unsigned: bool,
}

impl Levels {
    fn outputs(&self) -> Vec<Entry> {
        self.node.visible_outputs().collect()
    }
}

struct Rewriter<'a> {
    model: &'a Model,
    layers: &'a Layers,
    ranges: &'a Ranges,
    /// Both by value of the old graph.
    floats: HashMap<Identity, Entry>,
    levels: HashMap<Identity, Levels>,
}

/// With the number of layers that were quantized.
pub fn rewrite(model: &Model, layers: &Layers, ranges: &Ranges) -> Result<(Symbol, usize)> {
    let (mut rewriter, mut count) =
        (Rewriter { model, layers, ranges, floats: HashMap::new(), levels: HashMap::new() }, 0);
    for node in model.symbol().nodes() {
        count += usize::from(rewriter.add(node).within(|| format!("quantizing '{}'", node.name))?);
    }
    Ok((Symbol { outputs: rewriter.all_floats(&model.symbol().outputs) }, count))
}

impl Rewriter<'_> {
    /// Returns whether it quantized a layer.
    fn add(&mut self, node: &Arc<Node>) -> Result<bool> {
        let quantized = match self.layers.get(node) {
            Some(Layer::Inner) => return Ok(false),
            Some(Layer::Chain(chain)) => return self.add_chain(chain).map(|()| true),
            Some(Layer::MaxPooling) if self.add_pooling(node)? => return Ok(false),
            Some(Layer::Dense) => Some(self.dense(node)?),
            Some(Layer::Lstm) => self.lstm(node)?,
            _ => None,
        };
        let copy =
            quantized.clone().unwrap_or_else(|| node.with_inputs(self.all_floats(&node.inputs)).into());
        for index in 0..node.output_count() {
            self.floats.insert((Arc::as_ptr(node), index), Entry { node: copy.clone(), index });
        }
        Ok(quantized.is_some())
    }

    fn all_floats(&self, values: &[Entry]) -> Vec<Entry> {
        values.iter().map(|value| self.floats[&value.identity()].clone()).collect()
    }

    fn range(&self, value: &Entry, is_unsigned: bool) -> [f32; 2] {
        let extent = self.ranges[&value.identity()].extent(if is_unsigned { 255.5 } else { 127.5 });
        [if is_unsigned { 0.0 } else { -extent }, extent]
    }

    fn levels_of(&mut self, value: &Entry, may_be_unsigned: bool) -> Result<Levels> {
        let known = self.levels.get(&value.identity());
        if let Some(known) = known.filter(|known| may_be_unsigned || !known.is_unsigned) {
            return Ok(known.clone());
        }
        let (floats, suffix) = match known {
            Some(known) => (self.dequantized(known, format!("{}_dequantize", value.name()))?, "signed"),
            None => (self.floats[&value.identity()].clone(), "quantize"),
        };
        let is_unsigned = may_be_unsigned && self.ranges[&value.identity()].least >= 0.0;
        let node = quantizing(format!("{}_{suffix}", value.name()), self.range(value, is_unsigned), floats)?;
        let levels = Levels { node, is_unsigned };
        self.levels.entry(value.identity()).or_insert_with(|| levels.clone());
        Ok(levels)
    }

    fn dequantized(&self, levels: &Levels, name: String) -> Result<Entry> {
        Ok(first_output(&Recipe::new("_contrib_dequantize", name, &[]).on(levels.outputs(), &levels.node)?))
    }

    fn add_chain(&mut self, chain: &Chain) -> Result<()> {
        let (last, result) = (chain.last(), first_output(chain.last()));
        let data = self.levels_of(&chain.convolution.inputs[0], true)?;
        // MXNet stores a sum in its addend's type. So a signed sum needs a signed addend, and an unsigned sum
        // must keep to the lower half of its levels if the addend is signed.
        let addend = chain.sum.as_ref().map(|sum| self.levels_of(&sum.1, chain.is_unsigned())).transpose()?;
        let [min, max] = match &addend {
            Some(addend) if chain.is_unsigned() && !addend.is_unsigned => {
                [0.0, 2.0 * self.range(&result, false)[1]]
            }
            _ => self.range(&result, chain.is_unsigned()),
        };
        let flags = [
            ("quantized", true),
            ("with_bn", chain.norm.is_some()),
            ("with_act", chain.activation.is_some()),
            ("with_sum", chain.sum.is_some()),
            ("with_postsum_act", chain.last_relu.is_some()),
        ];
        let mut attrs = attributes(&[("min_calib_range", &min), ("max_calib_range", &max)]);
        attrs.extend(flags.iter().filter(|flag| flag.1).map(|flag| (flag.0.to_owned(), "true".to_owned())));
        let (mut inner, mut inputs) = (stand_in(&chain.convolution.inputs[0]), data.outputs()[..1].to_vec());
        for node in chain.nodes() {
            let others = match (&chain.sum, &addend) {
                (Some((sum, other)), Some(addend)) if Arc::ptr_eq(sum, node) => {
                    inputs.push(first_output(&addend.node));
                    std::slice::from_ref(other)
                }
                _ => {
                    inputs.extend(self.all_floats(&node.inputs[1..]));
                    &node.inputs[1..]
                }
            };
            inner = first_output(
                &node.with_inputs([inner].into_iter().chain(others.iter().map(stand_in)).collect()).into(),
            );
        }
        inputs.extend([&data].into_iter().chain(&addend).flat_map(|levels| levels.outputs().split_off(1)));
        let name = format!("{}_quantized", last.name);
        let node = Recipe { op: "_sg_mkldnn_conv", name, attrs, subgraph: Some(inner) }.on(inputs, last)?;
        // Levels even for readers of floats, since MXNet 1's convolution gives nothing else.
        let levels = Levels { node, is_unsigned: chain.is_unsigned() };
        let floats = self.dequantized(&levels, last.name.clone())?;
        self.levels.insert(result.identity(), levels);
        self.floats.insert(result.identity(), floats);
        Ok(())
    }

    /// Returns whether its input and its readers let it work on levels.
    fn add_pooling(&mut self, pooling: &Arc<Node>) -> Result<bool> {
        let (result, input) = (first_output(pooling), self.levels.get(&pooling.inputs[0].identity()));
        let Some(input) = input.filter(|_| !self.layers.is_read_as_floats(&result)) else { return Ok(false) };
        let (name, attrs) = (format!("{}_quantized", pooling.name), pooling.attrs.lock().clone());
        let node = Recipe { op: "_contrib_quantized_pooling", name, attrs, subgraph: None }
            .on(input.outputs(), pooling)?;
        self.levels.insert(result.identity(), Levels { node, ..*input });
        Ok(true)
    }

    /// Each row takes its own range at run time, so that a token or a sample with large values spoils no other.
    fn dense(&self, dense: &Arc<Node>) -> Result<Arc<Node>> {
        let inputs = self.all_floats(&dense.inputs);
        let step = |op, part: &str, attrs: &[(&str, &dyn ToString)], inputs: &[&Entry]| {
            let name = if part.is_empty() { dense.name.clone() } else { format!("{}_{part}", dense.name) };
            Recipe::new(op, name, attrs)
                .on(inputs.iter().copied().cloned().collect(), dense)
                .map(|node| first_output(&node))
        };
        let flattens = flag(dense, "flatten", true);
        let rows = if flattens { step("Flatten", "rows", &[], &[&inputs[0]])? } else { inputs[0].clone() };
        let sizes = step("abs", "sizes", &[], &[&rows])?;
        let largest = step("max", "largest", &[("axis", &-1), ("keepdims", &"True")], &[&sizes])?;
        let extents = step("_maximum_scalar", "extents", &[("scalar", &"1e-30")], &[&largest])?;
        let factors = step("reciprocal", "factors", &[], &[&extents])?;
        let scaled = step("broadcast_mul", "scaled", &[], &[&rows, &factors])?;
        let reach = 127.5 / 127.0;
        let mut levels: Vec<_> = quantizing(format!("{}_quantize", dense.name), [-reach, reach], scaled)?
            .visible_outputs()
            .collect();
        levels.insert(1, inputs[1].clone());

        let mut attrs = dense.attrs.lock().clone();
        attrs.insert("no_bias".to_owned(), "True".to_owned());
        let product =
            Recipe { op: "FullyConnected", name: format!("{}_product", dense.name), attrs, subgraph: None };
        let subgraph =
            Some(first_output(&product.on(dense.inputs[..2].iter().map(stand_in).collect(), dense)?));
        let flags = ["quantized", "enable_float_output", "channel_wise_quantize"]
            .map(|key| (key, &"true" as &dyn ToString));
        let layer = Recipe {
            subgraph,
            ..Recipe::new("_sg_mkldnn_fully_connected", format!("{}_quantized", dense.name), &flags)
        };
        let sums = first_output(&layer.on(levels, dense)?);
        let Some(bias) = inputs.get(2) else {
            return Ok(step("broadcast_mul", "", &[], &[&sums, &extents])?.node);
        };
        // Broadcasting does not tell the shape of an operand.
        let shape = self.model.weight(&bias.node.name).map(|weight| format!("({},)", weight.shape().size()));
        bias.node.attrs.lock().extend(shape.map(|shape| ("__shape__".to_owned(), shape)));
        let restored = step("broadcast_mul", "restored", &[], &[&sums, &extents])?;
        Ok(step("broadcast_add", "", &[], &[&restored, bias])?.node)
    }

    /// `None` for one that is better left in float32, or that has no quantized form.
    fn lstm(&self, lstm: &Arc<Node>) -> Result<Option<Arc<Node>>> {
        let (seen, mut inputs) = (&self.ranges[&lstm.inputs[0].identity()], self.all_floats(&lstm.inputs));
        let (min, max) = (seen.least.min(-1.0), seen.greatest.max(1.0));
        let range: [(_, &dyn ToString); 2] = [("min_calib_range", &min), ("max_calib_range", &max)];
        let shifting = Recipe::new("_contrib_quantize_asym", format!("{}_quantize", lstm.name), &range);
        let levels: Vec<_> = shifting.on(vec![inputs[0].clone()], lstm)?.visible_outputs().collect();
        inputs[0] = levels[0].clone();
        inputs.extend_from_slice(&levels[1..]);
        let is_float32 = self.model.weights()?.arrays.iter().all(|weight| weight.dtype().width() == 4);
        let recipe = Recipe {
            op: "_contrib_quantized_rnn",
            name: lstm.name.clone(),
            attrs: lstm.attrs.lock().clone(),
            subgraph: None,
        };
        Ok(recipe.on(inputs, lstm).ok().filter(|_| is_float32 && max.max(-min) <= WIDEST_LSTM_INPUT))
    }
}

fn quantizing(name: String, [min, max]: [f32; 2], floats: Entry) -> Result<Arc<Node>> {
    let (out_type, like) = (if min < 0.0 { "int8" } else { "uint8" }, floats.node.clone());
    let attrs: [(_, &dyn ToString); 3] =
        [("out_type", &out_type), ("min_calib_range", &min), ("max_calib_range", &max)];
    Recipe::new("_contrib_quantize_v2", name, &attrs).on(vec![floats], &like)
}
