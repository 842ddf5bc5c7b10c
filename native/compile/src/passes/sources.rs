//! Rules that give a layer the work before it, to do while it copies its images.

use garret_ir::formula::Formula;
use garret_ir::function::ValueId;
use garret_ir::layer::{Layer, Slot};
use garret_ir::patch::Patch;
use garret_ir::primitive::Primitive;
use garret_kernels::conv::Source;
use garret_kernels::elementwise::{Binary, Number, Term, Unary};
use garret_tensor::view::View;

use super::layers::only_layer;
use super::site::Site;

fn add_reading(
    site: &Site,
    patch: &mut Patch,
    layer: Layer,
    images: ValueId,
    row_factor: Option<ValueId>,
) -> Option<ValueId> {
    let inputs = [images, site.node.inputs[1]]
        .into_iter()
        .chain(row_factor)
        .chain(site.node.inputs[2..].iter().copied());
    let shape = &site.function.ty(site.node.outputs.start).shape;
    layer
        .choice()
        .reads(layer.source)
        .then(|| patch.add(Primitive::Layers(vec![layer]), inputs.collect(), shape))
}

/// A layer on a few channels reads them where a model's input has them: each as a plane.
pub fn read_planes(site: &Site, patch: &mut Patch) -> Option<ValueId> {
    let layer = only_layer(site.node).filter(|layer| layer.source == Source::default())?;
    let (planes, view) = site.view_behind(site.node.inputs[0])?;
    let (geometry, size) = (layer.geometry, site.function.size(planes));
    let stored = View::of(&[size / geometry.input_len(), geometry.in_channels, geometry.input_pixels()]);
    (view.size() == size && view.merged() == stored.permuted(&[0, 2, 1]).merged()).then_some(())?;
    add_reading(
        site,
        patch,
        Layer { source: Source { has_planes: true, ..layer.source }, ..layer.clone() },
        planes,
        None,
    )
}

/// An integer layer takes the rounding to its levels, with the number and the factor by row before that.
pub fn round_on_entry(site: &Site, patch: &mut Patch) -> Option<ValueId> {
    use {Binary::Multiply, Term::Operand};
    let mut layer = only_layer(site.node).filter(|layer| layer.source.factor.is_none())?.clone();
    let Formula { expression, operands, .. } =
        Formula::of(site.function, site.function.producer(site.node.inputs[0]))?;
    let (&Term::Unary(Unary::Quantize(levels), _), before) = expression.terms().split_last()? else {
        return None;
    };
    let factor = match *before {
        [Operand(0), Term::Number(factor), Term::Binary(Multiply, 0, 1)]
        | [
            Operand(0),
            Operand(1),
            Term::Binary(Multiply, 0, 1),
            Term::Number(factor),
            Term::Binary(Multiply, 2, 3),
        ] => factor,
        [Operand(0)] | [Operand(0), Operand(1), Term::Binary(Multiply, 0, 1)] => Number(1.0),
        _ => return None,
    };
    let ((images, view), channels) = (&operands[0], layer.geometry.in_channels);
    (layer.arithmetic.levels() == Some(levels) && site.is_whole(*images, view)).then_some(())?;
    let mut row_factor = None;
    if let Some((factors, view)) = operands.get(1) {
        let groups = view.grouped(&[view.size() / channels, channels])?;
        (groups[1].axes.iter().all(|axis| axis.stride == 0) && !layer.source.has_planes).then_some(())?;
        row_factor = Some(patch.view(*factors, &View { offset: view.offset, ..groups[0].clone() }));
    }
    (layer.source.factor, layer.has[Slot::RowFactor as usize]) = (Some(factor), row_factor.is_some());
    add_reading(site, patch, layer, *images, row_factor)
}
