//! Convolutions of floats.

use garret_kernels::conv::Arithmetic;
use garret_kernels::window::{Axis, Geometry};

use super::window::{Window, automatic_padding, channels_first, sizes, tuple};
use crate::arrays::{scatter, zero_padded};
use crate::prelude::*;

pub const ATTRIBUTES: &str = "auto_pad dilations group kernel_shape pads strides";
const AXES: &str = "One to three spatial axes";

pub fn definitions() -> Vec<Definition> {
    vec![
        one("Col2Im", "dilations pads strides", from_columns),
        one("Conv", ATTRIBUTES, |node| {
            let (x, weights) = (node.floats(0, 3)?, node.wide(1)?);
            with_bias(node, 2, Convolution::new(node, &x, &weights)?.in_floats(&x, &weights)?)
        })
        .limited(AXES),
        one(
            "ConvTranspose",
            "auto_pad dilations group kernel_shape output_padding output_shape pads strides",
            transposed,
        )
        .limited(AXES),
        one("DeformConv", "dilations group kernel_shape offset_group pads strides", deformable)
            .limited("Two spatial axes"),
    ]
}

pub struct Convolution {
    pub window: Window,
    pub groups: usize,
}

impl Convolution {
    pub fn new(node: &Node, x: &Var, weights: &Var) -> Result<Convolution> {
        let (groups, [given, filters]) = (node.count("group", Some(1))?, [x.shape(), weights.shape()]);
        let fits = given.len() >= 3
            && filters.len() == given.len()
            && filters[1].checked_mul(groups) == Some(given[1]);
        ensure!(
            fits && filters[0] % groups == 0,
            "weights of shape {filters} in {groups} groups do not fit images of shape {given}"
        );
        Ok(Convolution { window: Window::new(node, &given[2..], &filters[2..])?, groups })
    }

    pub fn geometry(&self, x: &Var, weights: &Var) -> Option<Geometry> {
        self.window.geometry([x.shape()[1], weights.shape()[0]], self.groups)
    }

    pub fn in_floats(&self, x: &Var, weights: &Var) -> Result<Var> {
        let (Convolution { window, groups }, filters) = (self, weights.shape()[0]);
        if window.is_symmetric() {
            return x.apply("Convolution", &window.parameters(filters, *groups), &[weights]);
        }
        if let Some(geometry) =
            self.geometry(x, weights).filter(|_| [x.dtype(), weights.dtype()] == [DType::F32; 2])
        {
            let sums = layer(geometry, Arithmetic::Float32, &x.moved(1, x.rank() - 1)?, weights)?;
            return channels_first(&sums, &window.output_shape(x.shape()[0], filters));
        }
        let (padded, window) = window.written_out(x, &x.number(0.0)?)?;
        Convolution { window, groups: *groups }.in_floats(&padded, weights)
    }
}

/// The sums of a layer on channels-last images, by image, pixel and channel.
pub fn layer(geometry: Geometry, arithmetic: Arithmetic, images: &Var, weights: &Var) -> Result<Var> {
    let shape = [images.size() / geometry.input_len(), geometry.output_pixels(), geometry.out_channels];
    images.lowered("layer", &[weights], (DType::F32, shape.into()), &|lowering, x| {
        lowering.layer_in(arithmetic, geometry, &x[0], &x[1])
    })
}

fn with_bias(node: &Node, input: usize, sums: Var) -> Result<Var> {
    let Some(bias) = node.optional_wide(input)? else { return Ok(sums) };
    sums.plus(&bias.reshape([sums.shape()[1]])?.along(1, sums.rank())?)
}

fn transposed(node: &Node) -> Result<Var> {
    let (x, weights, groups) = (node.floats(0, 3)?, node.wide(1)?, node.count("group", Some(1))?);
    ensure!(
        weights.rank() == x.rank(),
        "weights of shape {} do not fit images of shape {}",
        weights.shape(),
        x.shape()
    );
    let (rank, padding, target) =
        (x.rank() - 2, automatic_padding(node)?, node.get::<Vec<usize>>("output_shape")?);
    let [strides, dilations, extra, pads] =
        [("strides", 1, 1), ("dilations", 1, 1), ("output_padding", 1, 0), ("pads", 2, 0)]
            .map(|(name, per_axis, least)| sizes(node, name, per_axis * rank, least));
    let (strides, dilations, extra, pads) = (strides?, dilations?, extra?, pads?);
    let (mut axes, mut cuts) = (Vec::new(), Vec::new());
    for at in 0..rank {
        let (input, kernel, stride, dilation) =
            (x.shape()[2 + at], weights.shape()[2 + at], strides[at], dilations[at]);
        ensure!(
            [input, kernel].iter().all(|len| (1..1 << 30).contains(len)),
            "an image or its kernel is empty or too long"
        );
        let whole = (stride * (input - 1) + extra[at] + (kernel - 1) * dilation + 1) as i64;
        let wanted =
            target.as_ref().and_then(|target| target.get((target.len() + at).checked_sub(rank)?).copied());
        cuts.push(
            match wanted
                .or(padding.starts_with("SAME").then_some(input * stride))
                .map(|len| whole - len as i64)
            {
                None if padding == "VALID" => [0, 0],
                None => [pads[at], pads[rank + at]].map(|pad| pad as i64),
                Some(total @ ..0) => [0, total],
                Some(total) if padding == "SAME_UPPER" => [total / 2, total - total / 2],
                Some(total) => [total - total / 2, total / 2],
            },
        );
        axes.push(Axis { input, output: 0, kernel, stride, dilation, pad: 0 });
    }
    // MXNet's operator cuts both ends alike, and gives back less than a stride at the far one. The rest follows it.
    let mut returned = Vec::new();
    for ((axis, [first, last]), &extra) in axes.iter_mut().zip(&mut cuts).zip(&extra) {
        *last -= extra as i64;
        let is_direct = (0..axis.stride as i64).contains(&(*first - *last));
        returned.push(if is_direct { (*first - *last) as usize } else { 0 });
        if is_direct {
            (axis.pad, *first, *last) = (*first as usize, 0, 0);
        }
    }
    let mut parameters =
        Window { axes, ends: Vec::new() }.parameters(weights.shape()[1].saturating_mul(groups), groups);
    parameters.push(("adj", tuple(returned)));
    let sums = x.apply("Deconvolution", &parameters, &[&weights])?;
    with_bias(
        node,
        2,
        cuts.iter()
            .zip(2..)
            .try_fold(sums, |sums, (cut, axis)| zero_padded(&sums, axis, cut.map(|len| -len)))?,
    )
}

fn deformable(node: &Node) -> Result<Var> {
    let (x, weights, offsets) = (node.floats(0, 4)?, node.wide(1)?, node.wide(2)?);
    let (Convolution { window, groups }, [batch, pairs, height, width]) =
        (Convolution::new(node, &x, &weights)?, offsets.dims()?);
    let (x, window) = window.written_out(&x, &x.number(0.0)?)?;
    let mask = node
        .optional_wide(4)?
        .map_or_else(|| node.full(x.dtype(), [batch, pairs / 2, height, width], 1.0), Ok)?;
    let mut parameters = window.parameters(weights.shape()[0], groups);
    parameters.push(("num_deformable_group", node.count("offset_group", Some(1))?.to_string()));
    with_bias(
        node,
        3,
        x.apply("_contrib_ModulatedDeformableConvolution", &parameters, &[&offsets, &mask, &weights])?,
    )
}

fn from_columns(node: &Node) -> Result<Var> {
    let (columns, image) = (node.wide(0)?, Shape::from_signed(node.input(1)?.integers()?)?);
    let (block, pixels) = (Shape::from_signed(node.input(2)?.integers()?)?, image.checked_size()?);
    let (window, [batch, depth, blocks], taps) =
        (Window::new(node, &image, &block)?, columns.dims()?, block.checked_size()?);
    let fits = depth % taps == 0 && blocks == Shape::from(window.each(|axis| axis.output)).size();
    ensure!(fits, "columns of shape {} do not fit blocks of {block} in an image of {image}", columns.shape());
    // What falls in the padding goes to one more pixel.
    let (mut targets, planes) = (Buf::full([taps, blocks], pixels as i64)?, batch * (depth / taps));
    (0..blocks)
        .for_each(|at| window.for_each_tap(at, &mut |tap, pixel| targets[tap * blocks + at] = pixel as i64));
    let (zeros, updates) = (
        node.full(columns.dtype(), [pixels + 1, planes], 0.0)?,
        columns.reshape([planes, taps, blocks])?.moved(0, 2)?,
    );
    let sums = scatter(&zeros, &node.known(targets), &updates, "add")?.narrow(0, 0..pixels)?;
    sums.transposed()?.reshape([&[batch, depth / taps], &image[..]].concat())
}
