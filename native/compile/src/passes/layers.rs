//! Rules that make layers, and join them.

use garret_ir::function::{Node, ValueId};
use garret_ir::layer::{Layer, Slot};
use garret_ir::patch::Patch;
use garret_ir::primitive::{Order, Primitive};
use garret_kernels::conv::{Arithmetic, Method};
use garret_kernels::matrix::Stack;
use garret_kernels::window::Geometry;
use garret_tensor::view::View;

use super::site::Site;
use crate::kernels;

pub fn only_layer(node: &Node) -> Option<&Layer> {
    match &node.primitive {
        Primitive::Layers(layers) if layers.len() == 1 => layers.first(),
        _ => None,
    }
}

/// A product with one constant matrix on the right is a dense layer, whose weights are packed once.
pub fn dense_from_product(site: &Site, patch: &mut Patch) -> Option<ValueId> {
    let (Primitive::Product([left, right]), &[input, weights]) =
        (&site.node.primitive, &site.node.inputs[..])
    else {
        return None;
    };
    let (geometry, is_one) =
        (Geometry::dense(right.rows, right.cols), right.outer.iter().all(|axis| axis.1 == 0));
    (is_one && site.function.is_constant(weights) && !site.is_constant() && geometry.is_supported())
        .then_some(())?;
    let (by_output, order) =
        (Stack { outer: Vec::new(), ..right.clone().t() }, Order::of_layer(geometry, Arithmetic::Float32));
    let weights = patch.view(weights, &View::from(&by_output));
    let inputs = vec![
        patch.view(input, &View::from(left)),
        patch.add(Primitive::Pack(order), vec![weights], [order.packed_len()]),
    ];
    Some(patch.add(
        Primitive::Layers(vec![Layer::plain(geometry, Arithmetic::Float32)]),
        inputs,
        &site.function.ty(site.node.outputs.start).shape,
    ))
}

/// Runs a depthwise layer with the pointwise ones around it, so that the wide images stay in the cache.
pub fn chain(site: &Site, patch: &mut Patch) -> Option<ValueId> {
    let (last, before) = (only_layer(site.node)?, site.function.producer(site.node.inputs[0]));
    let Primitive::Layers(earlier) = &before.primitive else { return None };
    let layers = [&earlier[..], std::slice::from_ref(last)].concat();
    let (made, read) = (layers[earlier.len() - 1].geometry, last.geometry);
    let fits = made.out_channels == read.in_channels
        && made.axes().map(|axis| axis.output) == read.axes().map(|axis| axis.input);
    let inputs = [&before.inputs[..], &site.node.inputs[1..]].concat();
    let mut rest = &inputs[1..];
    let mut is_by_channel = |layer: &Layer| {
        !layer.has[Slot::RowScale as usize]
            && layer
                .take(&mut rest)
                .tail
                .iter()
                .all(|&operand| site.function.size(operand) == layer.geometry.out_channels)
    };
    let takes_rows = !layers[0].source.has_planes && !layers[0].has[Slot::RowFactor as usize];
    let is_plain = takes_rows
        && last.source.factor.is_none()
        && !last.source.has_planes
        && earlier.iter().all(|layer| !layer.has[Slot::Residual as usize])
        && layers.iter().all(&mut is_by_channel);
    (fits && is_plain && site.function.uses(site.node.inputs[0]) == 1 && kernels::chains(&layers))
        .then_some(())?;
    Some(patch.add(Primitive::Layers(layers), inputs, &site.function.ty(site.node.outputs.start).shape))
}

/// A training step packs its weights each time, and knows its batch. That can favour other tiles.
pub fn pack_for_one_run(site: &Site, patch: &mut Patch) -> Option<ValueId> {
    let usual = only_layer(site.node).filter(|layer| layer.arithmetic == Arithmetic::Float32)?;
    let (mut inputs, packing) = (site.node.inputs.clone(), site.function.producer(site.node.inputs[1]));
    let (Method::Winograd(_), Primitive::Pack(Order::Filters(order))) =
        (usual.choice().method, &packing.primitive)
    else {
        return None;
    };
    let images = site.function.ty(inputs[0]).shape.size() / usual.geometry.input_len();
    let layer = Layer { arithmetic: Arithmetic::Once(images), ..usual.clone() };
    let order = Order::Filters(order.like(layer.choice()));
    inputs[1] = patch.add(Primitive::Pack(order), packing.inputs.clone(), [order.packed_len()]);
    Some(patch.add(Primitive::Layers(vec![layer]), inputs, &site.function.ty(site.node.outputs.start).shape))
}
