//! What the layers share when they lower to primitives, whose images have their channels last.

use garret_ir::layer::Layer;
use garret_ir::prelude::*;
use garret_ir::primitive::{Order, Primitive};
use garret_kernels::conv::Arithmetic;
use garret_kernels::elementwise::Binary;
use garret_kernels::resample::Sampling;
use garret_kernels::window::{Axis, Geometry};

/// The most entries in the tables of a resampling, which are outside the count of memory.
const MOST_SOURCES: usize = 1 << 20;

/// An input with its channels last. `is_last` says that they already are.
pub fn images(lowering: &mut Lowering, input: usize, is_last: bool) -> Result<Array> {
    let stored = lowering.input(input)?;
    Ok(if is_last { stored } else { lowering.moved(&stored, 1, stored.shape.len() - 1) })
}

/// Sets the output from channels-last images.
pub fn set_images(lowering: &mut Lowering, images: Array, is_last: bool) -> Result<()> {
    let shape = lowering.output_shape(0)?;
    if is_last {
        return lowering.set_output(0, images);
    }
    let (batch, channels, pixels) = shape.split_at_axis(1);
    let stored = lowering.moved(&images.reshaped([batch, pixels, channels]), 2, 1);
    lowering.set_output(0, stored)
}

/// The gradient of the output, with its channels last.
pub fn head_images(back: &mut Pullback, is_last: bool) -> Array {
    let head = back.head.clone();
    if is_last { head } else { back.moved(&head, 1, head.shape.len() - 1) }
}

/// Sets the gradient of the first input from channels-last images.
pub fn set_image_gradient(back: &mut Pullback, images: &Array, is_last: bool) -> Result<()> {
    let (batch, channels, pixels) = back.input_type(0).shape.split_at_axis(1);
    let stored =
        if is_last { images.clone() } else { back.moved(&images.reshaped([batch, pixels, channels]), 2, 1) };
    back.set_gradient(0, &stored)
}

/// The gradient of the images of a layer that [`Geometry::mirrored`] gave this geometry for.
pub fn mirrored_layer(
    lowering: &mut Lowering,
    mirrored: Geometry,
    heads: &Array,
    weights: &Array,
) -> Result<Array> {
    let layer = Layer::plain(mirrored, Arithmetic::Float32);
    let packed = lowering.packed(Order::Filters(layer.choice().packing().mirrored()), weights)?;
    lowering.packed_layer(layer, heads, &packed)
}

/// Sets the gradient of a bias that [`with_bias`] added, if the node has that input.
pub fn set_bias_gradient(back: &mut Pullback, input: usize, heads: &Array) -> Result<()> {
    if !back.wants(input) {
        return Ok(());
    }
    let channels = back.input_type(input).shape.size();
    let sums =
        back.summed_to(&heads.reshaped([heads.shape.size() / channels, channels]), &[channels].into())?;
    back.set_gradient(input, &sums)
}

/// Adds a bias along the last axis, if there is one.
pub fn with_bias(lowering: &mut Lowering, results: Array, bias: Option<&Array>) -> Array {
    match bias {
        Some(bias) => lowering.binary(Binary::Add, &results, &bias.along(0, 1)),
        None => results,
    }
}

/// `inputs` are the images, and the filters if the sampling has any. The result is by image, pixel and channel.
pub fn resampled(
    lowering: &mut Lowering,
    geometry: Geometry,
    sampling: Sampling,
    inputs: &[&Array],
) -> Result<Array> {
    let fits = |axis: &Axis| axis.is_supported() && axis.input * axis.kernel + axis.output <= MOST_SOURCES;
    ensure!(geometry.axes().iter().all(fits), "its images are too long for the kernel's tables");
    let shape = [inputs[0].shape[0], geometry.output_pixels(), geometry.out_channels];
    lowering.add(Primitive::Resample(geometry, sampling), inputs, shape)
}

/// Lowers an operator that gives (batch, channels, height, width) another height and width.
pub fn lower_resize(lowering: &mut Lowering, sampling: Sampling) -> Result<()> {
    let (data, from, to) =
        (images(lowering, 0, false)?, &lowering.input_type(0).shape, lowering.output_shape(0)?);
    if *from == to {
        return lowering.pass_on(0, 0, false);
    }
    let [height, width] = [2, 3].map(|axis| Axis { output: to[axis], ..Axis::pointwise(from[axis]) });
    let geometry = Geometry::by_channel([Axis::pointwise(1), height, width], from[1]);
    let result = resampled(lowering, geometry, sampling, &[&data])?;
    set_images(lowering, result, false)
}
