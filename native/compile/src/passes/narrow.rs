//! Rules that multiply in bfloat16, and keep images in 8 or 16 bits between layers.
//!
//! A layer that can write a narrow format does so, and a widening follows it. Each reader that can then reads
//! past the widening. A layer that none reads past goes back to writing floats.

use garret_ir::function::ValueId;
use garret_ir::layer::{Layer, Slot};
use garret_ir::patch::Patch;
use garret_ir::primitive::{Order, Primitive};
use garret_kernels::conv::{Arithmetic, Source};
use garret_kernels::elementwise::{Term, Unary};
use garret_kernels::format::Format;
use garret_kernels::pool::Pooling;

use super::layers::only_layer;
use super::site::Site;
use crate::kernels;

/// The same weights in another order.
fn repacked(site: &Site, patch: &mut Patch, packed: ValueId, order: Order) -> Option<ValueId> {
    let node = site.function.producer(packed);
    matches!(node.primitive, Primitive::Pack(_))
        .then(|| patch.add(Primitive::Pack(order), node.inputs.clone(), [order.packed_len()]))
}

pub fn multiply_in_bf16(site: &Site, patch: &mut Patch) -> Option<ValueId> {
    let mut inputs = Some(site.node.inputs.clone()).filter(|_| !site.is_constant())?;
    let primitive = if let Primitive::Recur(recurrence) = site.node.primitive {
        let narrow = recurrence.in_bf16()?;
        for input in inputs.iter_mut().skip(1).step_by(recurrence.input_count()) {
            *input = repacked(site, patch, *input, Order::Recurrent(narrow))?;
        }
        Primitive::Recur(narrow)
    } else {
        let wide = only_layer(site.node).filter(|layer| layer.arithmetic == Arithmetic::Float32)?;
        let layer = Layer { arithmetic: Arithmetic::Bfloat16, ..wide.clone() };
        inputs[1] = repacked(site, patch, inputs[1], Order::Filters(layer.choice().packing()))?;
        Primitive::Layers(vec![layer])
    };
    Some(patch.add(primitive, inputs, &site.function.ty(site.node.outputs.start).shape))
}

/// Adds a node that gives the site's value in a format, and its widening if that is narrow.
fn add_in(
    site: &Site,
    patch: &mut Patch,
    primitive: Primitive,
    inputs: Vec<ValueId>,
    format: Format,
) -> ValueId {
    let shape = &site.function.ty(site.node.outputs.start).shape;
    if format == Format::F32 {
        return patch.add(primitive, inputs, shape);
    }
    let words = patch.add(primitive, inputs, [format.words(shape.size())]);
    patch.add(Primitive::Widen(format), vec![words], shape)
}

/// The words that a value is widened from.
fn words_behind(site: &Site, value: ValueId) -> Option<(ValueId, Format)> {
    let node = site.function.producer(value);
    if let Primitive::Widen(format) = node.primitive { Some((node.inputs[0], format)) } else { None }
}

pub fn write_narrow(site: &Site, patch: &mut Patch) -> Option<ValueId> {
    let layer =
        only_layer(site.node).filter(|layer| layer.output_format == Format::F32 && !site.is_constant())?;
    let floats = (layer.arithmetic == Arithmetic::Bfloat16).then_some(Format::Bf16);
    let output_format = layer.rounding.and_then(Format::of).or(floats)?;
    let is_whole = layer.geometry.out_channels.is_multiple_of(output_format.per_word());
    let ends_in_registers = layer.tail.is_none() || kernels::gate(layer).is_some();
    (is_whole && ends_in_registers && layer.choice().handles(output_format)).then_some(())?;
    let layers = Primitive::Layers(vec![Layer { output_format, ..layer.clone() }]);
    Some(add_in(site, patch, layers, site.node.inputs.clone(), output_format))
}

pub fn read_narrow(site: &Site, patch: &mut Patch) -> Option<ValueId> {
    let (mut layer, mut inputs) = (only_layer(site.node)?.clone(), site.node.inputs.clone());
    let (choice, geometry, arithmetic) = (layer.choice(), layer.geometry, layer.arithmetic);
    let whole_words = |at: usize, channels: usize| {
        let (words, format) = words_behind(site, inputs[at])?;
        channels.is_multiple_of(format.per_word()).then_some((at, words, format))
    };
    let images = whole_words(0, geometry.in_channels)
        .filter(|found| choice.reads(Source { format: found.2, ..layer.source }));
    let residual = layer.place_of(Slot::Residual).and_then(|at| whole_words(at, geometry.out_channels));
    let (at, words, format) =
        images.or(residual.filter(|found| arithmetic != Arithmetic::Float32 && choice.handles(found.2)))?;
    inputs[at] = words;
    *(if at == 0 { &mut layer.source.format } else { &mut layer.residual_format }) = format;
    Some(patch.add(Primitive::Layers(vec![layer]), inputs, &site.function.ty(site.node.outputs.start).shape))
}

pub fn pool_narrow(site: &Site, patch: &mut Patch) -> Option<ValueId> {
    let Primitive::Pool(wide) = site.node.primitive else { return None };
    let (words, format) = words_behind(site, site.node.inputs[0]).filter(|found| wide.reads(found.1))?;
    let pooling = Pooling { format, ..wide };
    Some(add_in(site, patch, Primitive::Pool(pooling), vec![words], pooling.output_format()))
}

/// Rounding to the levels that a value already holds changes nothing.
pub fn keep_levels(site: &Site, _: &mut Patch) -> Option<ValueId> {
    let formula = site.formula()?;
    let [Term::Operand(_), Term::Unary(Unary::Quantize(levels), _)] = *formula.expression.terms() else {
        return None;
    };
    let (value, view) = &formula.operands[0];
    (Format::of(levels) == Some(words_behind(site, *value)?.1) && site.is_whole(*value, view))
        .then_some(*value)
}

pub fn write_wide(site: &Site, patch: &mut Patch) -> Option<ValueId> {
    let (words, _) =
        words_behind(site, site.node.outputs.start).filter(|found| site.function.uses(found.0) == 1)?;
    let node = site.function.producer(words);
    let layer = Layer { output_format: Format::F32, ..only_layer(node)?.clone() };
    Some(add_in(site, patch, Primitive::Layers(vec![layer]), node.inputs.clone(), Format::F32))
}
