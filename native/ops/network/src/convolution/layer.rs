//! The convolution operator, forwards or transposed.

use garret_ir::prelude::*;
use garret_ir::primitive::Primitive;
use garret_kernels::resample::Sampling;
use garret_kernels::window::Geometry;

use super::products::Products;
use crate::common::channels::{add_bias, channel_totals};
use crate::common::lowering::{
    head_images, images, mirrored_layer, resampled, set_bias_gradient, set_image_gradient, set_images,
    with_bias,
};
use crate::common::window::{Extent, ImageDims, Window, channels_first, image_sizes, into_layout, volume};
use crate::common::{Split, names_if, same_float};

/// `Convolution`, or `Deconvolution` if `transposed`.
#[derive(Debug, Clone)]
pub struct Convolution {
    pub window: Window,
    pub filters: usize,
    pub groups: usize,
    pub has_bias: bool,
    pub channels_last: bool,
    pub transposed: bool,
    /// What a transposed convolution adds at the far end of each axis.
    pub adjust: Extent,
    /// The output size of a transposed convolution, if that decides its padding.
    pub target: Option<Extent>,
}

impl Convolution {
    pub fn new(window: Window, filters: usize, groups: usize, has_bias: bool) -> Result<Self> {
        ensure!(filters.is_multiple_of(groups), "{filters} filters do not divide into {groups} groups");
        Ok(Self {
            window,
            filters,
            groups,
            has_bias,
            channels_last: false,
            transposed: false,
            adjust: [0; 3],
            target: None,
        })
    }

    /// The padding and output size along one axis.
    fn resolve(&self, axis: usize, size: usize) -> Result<(usize, usize)> {
        let (window, pad) = (&self.window, self.window.pad[axis]);
        if !self.transposed {
            return Ok((pad, window.output_size(axis, size)?));
        }
        ensure!(size > 0, "the data has an empty spatial axis");
        let whole = window.stride[axis].saturating_mul(size - 1).saturating_add(window.span(axis));
        if let Some(target) = self.target.map(|target| target[axis]) {
            ensure!(target <= whole, "target_shape asks for {target}, but the output reaches only {whole}");
            ensure!(
                whole - target <= u32::MAX as usize,
                "target_shape cuts too much from an output of {whole}"
            );
            return Ok(((whole - target).div_ceil(2), target));
        }
        let whole = whole.saturating_add(self.adjust[axis]);
        ensure!(whole > 2 * pad, "a pad of {pad} leaves nothing of an output of {whole}");
        Ok((pad, whole - 2 * pad))
    }

    /// The convolution that it computes for data of a shape that inference accepted. If `transposed`, the
    /// one whose data gradient it computes: that one's input is the operator's output.
    pub fn geometry(&self, data: &Shape) -> Result<Geometry> {
        let (_, in_channels, input) = image_sizes(data, self.channels_last);
        let (mut window, mut output) = (self.window, [1; 3]);
        for axis in window.axes() {
            (window.pad[axis], output[axis]) = self.resolve(axis, input[axis])?;
        }
        let [depth, height, width] = window.between(input, output);
        let geometry =
            Geometry { depth, height, width, in_channels, out_channels: self.filters, groups: self.groups };
        Ok(if self.transposed { geometry.reversed() } else { geometry })
    }

    fn products(&self, data: &Shape) -> Result<Products> {
        Ok(Products { geometry: self.geometry(data)?, batch: data[0] })
    }

    /// Inference for the data, the output, and the weight and bias that start at input `weight`.
    pub(super) fn infer(&self, shapes: &mut Shapes, weight: usize) -> Result<()> {
        let (rank, last, groups) = (self.window.rank, self.channels_last, self.groups);
        shapes.set_input(0, PartialShape::of_rank(rank + 2))?;
        let mut data = ImageDims::read(&shapes.input(0), rank, last);
        let mut output = ImageDims::read(&shapes.output(0), rank, last);
        data.batch = data.batch.or(output.batch);
        (output.batch, output.channels) = (data.batch, Some(self.filters));
        for axis in self.window.axes() {
            if let Some(size) = data.size[axis] {
                output.size[axis] = Some(self.resolve(axis, size)?.1);
            } else if !self.transposed && self.window.stride[axis] == 1 {
                let padded = output.size[axis].map(|size| size.saturating_add(self.window.span(axis) - 1));
                data.size[axis] = padded.and_then(|padded| padded.checked_sub(2 * self.window.pad[axis]));
            }
        }
        if let Some(channels) = data.channels {
            ensure!(
                channels.is_multiple_of(groups),
                "{channels} channels do not divide into {groups} groups"
            );
        }
        let (all, grouped) =
            if self.transposed { (data.channels, output.channels) } else { (output.channels, data.channels) };
        let filters = ImageDims {
            batch: all,
            channels: grouped.map(|count| count / groups),
            size: self.window.kernel.map(Some),
        };
        shapes.set_input(weight, filters.shape(rank, last))?;
        if self.has_bias {
            shapes.set_input(weight + 1, [self.filters])?;
        }
        shapes.set_input(0, data.shape(rank, last))?;
        shapes.set_output(0, output.shape(rank, last))
    }

    fn bias_split(&self, output: &Shape) -> Split {
        let (batch, filters, size) = image_sizes(output, self.channels_last);
        (batch, filters, volume(size))
    }

    fn run<T: Float>(&self, call: &mut Call) -> Result<()> {
        let (products, shape) = (self.products(call.input(0).shape())?, call.output_shape(0)?);
        let data = channels_first::<T>(call.input(0), self.channels_last)?;
        let weight = channels_first::<T>(call.input(1), self.channels_last)?;
        let bias = self.has_bias.then(|| call.values::<T>(2)).transpose()?;
        let output = if self.transposed {
            let mut output = products.backward_data(&data, &weight)?;
            if let Some(bias) = bias {
                add_bias(self.bias_split(&shape), &mut output, &bias);
            }
            output
        } else {
            products.forward(&data, &weight, bias.as_deref())?
        };
        call.set_output(0, into_layout(output, &shape, self.channels_last)?)
    }

    fn differentiate<T: Float>(&self, back: &mut Backward) -> Result<()> {
        let (products, last) = (self.products(back.input_shape(0))?, self.channels_last);
        let head = channels_first::<T>(&back.head(0)?, last)?;
        if back.wants(0) {
            let weight = channels_first::<T>(back.input(1), last)?;
            let gradient = if self.transposed {
                products.forward(&head, &weight, None)?
            } else {
                products.backward_data(&head, &weight)?
            };
            back.set_gradient(0, into_layout(gradient, back.input_shape(0), last)?)?;
        }
        if back.wants(1) {
            let data = channels_first::<T>(back.input(0), last)?;
            let (input, output) = if self.transposed { (&head, &data) } else { (&data, &head) };
            back.set_gradient(
                1,
                into_layout(products.backward_weight(input, output)?, back.input_shape(1), last)?,
            )?;
        }
        if back.wants(2) {
            back.set_gradient(2, channel_totals(self.bias_split(back.output_shape(0)), &head)?)?;
        }
        Ok(())
    }
}

/// Each input pixel gives a window of products, and the windows are added up where they overlap.
fn lower_transposed(
    lowering: &mut Lowering,
    geometry: Geometry,
    data: &Array,
    weights: &Array,
) -> Result<Array> {
    let (Geometry { in_channels, out_channels, groups, .. }, taps) = (geometry, geometry.taps());
    if in_channels == groups && out_channels == groups {
        let filters = lowering.moved(&weights.reshaped([groups, taps]), 0, 1);
        return resampled(lowering, geometry, Sampling::Filters, &[data, &filters]);
    }
    let grouped = weights.reshaped([groups, in_channels / groups, out_channels / groups, taps]);
    let filters = lowering.permuted(&grouped, &[0, 3, 2, 1]);
    let pointwise = Geometry { groups, ..Geometry::dense(in_channels, taps * out_channels) };
    let windows = lowering.layer(pointwise, data, &filters)?;
    let by_image = windows.reshaped([data.shape[0], windows.shape.size() / data.shape[0]]);
    resampled(lowering, geometry, Sampling::Windows, &[&by_image])
}

impl Operator for Convolution {
    fn inputs(&self) -> Option<Names> {
        names_if(&[("data", true), ("weight", true), ("bias", self.has_bias)])
    }

    fn shapes(&self, shapes: &mut Shapes) -> Result<()> {
        self.infer(shapes, 1)
    }

    fn types(&self, types: &mut Types) -> Result<()> {
        same_float(types)
    }

    fn forward(&self, call: &mut Call) -> Result<()> {
        with_float!(call.output_dtype(0), T => self.run::<T>(call))
    }

    fn lower(&self, lowering: &mut Lowering) -> Result<()> {
        let (last, geometry) = (self.channels_last, self.geometry(&lowering.input_type(0).shape)?);
        let (data, stored) = (images(lowering, 0, last)?, lowering.input(1)?);
        let weights = if last { lowering.moved(&stored, stored.shape.len() - 1, 1) } else { stored };
        let sums = match self.transposed {
            true => lower_transposed(lowering, geometry.reversed(), &data, &weights)?,
            false => lowering.layer(geometry, &data, &weights)?,
        };
        let bias = self.has_bias.then(|| lowering.input(2)).transpose()?;
        let result = with_bias(lowering, sums, bias.as_ref());
        set_images(lowering, result, last)
    }

    fn backward_reads(&self) -> Reads {
        Reads::Inputs
    }

    fn lower_gradient(&self, back: &mut Pullback) -> Result<()> {
        let (last, geometry) = (self.channels_last, self.geometry(&back.input_type(0).shape)?);
        ensure!(geometry.is_supported(), "its padding or its size is past what the kernels take");
        let (data, heads, stored) = (images(back, 0, last)?, head_images(back, last), back.input(1)?);
        let rank = stored.shape.len();
        let weights = if last { back.moved(&stored, rank - 1, 1) } else { stored };
        set_bias_gradient(back, 2, &heads)?;
        let sides = if self.transposed { [&heads, &data] } else { [&data, &heads] };
        let learnt = back.add(Primitive::WeightGradient(geometry), &sides, &weights.shape)?;
        let learnt = if last { back.moved(&learnt, 1, rank - 1) } else { learnt };
        back.set_gradient(1, &learnt)?;
        let gradient = match geometry.mirrored() {
            _ if !back.wants(0) => return Ok(()),
            _ if self.transposed => back.layer(geometry, &heads, &weights)?,
            Some(mirrored) => mirrored_layer(back, mirrored, &heads, &weights)?,
            None => lower_transposed(back, geometry.reversed(), &heads, &weights)?,
        };
        set_image_gradient(back, &gradient, last)
    }

    fn backward(&self, back: &mut Backward) -> Result<()> {
        with_float!(back.input_dtype(0), T => self.differentiate::<T>(back))
    }
}
