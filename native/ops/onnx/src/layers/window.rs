//! The window that a convolution or a pooling slides over the axes after the channels.

use garret_kernels::window::{Axis, Geometry};

use crate::prelude::*;

pub struct Window {
    pub axes: Vec<Axis>,
    /// The padding after each axis.
    pub ends: Vec<usize>,
}

/// An attribute with a size of at least `least` for each of so many axes. Left out, all are `least`.
pub fn sizes(node: &Node, name: &str, count: usize, least: usize) -> Result<Vec<usize>> {
    let sizes =
        node.get(name)?.filter(|sizes: &Vec<usize>| !sizes.is_empty()).unwrap_or_else(|| vec![least; count]);
    let fits = sizes.len() == count && sizes.iter().all(|size| (least..1 << 31).contains(size));
    ensure!(fits, "'{name}' must have {count} numbers from {least} on, not {sizes:?}");
    Ok(sizes)
}

pub fn automatic_padding(node: &Node) -> Result<&'static str> {
    node.choice("auto_pad", &["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID", ""])
}

/// A parameter of one of MXNet's operators.
pub fn tuple(values: impl IntoIterator<Item = usize>) -> String {
    format!("{:?}", Vec::from_iter(values))
}

impl Window {
    pub fn new(node: &Node, input: &[usize], kernel: &[usize]) -> Result<Window> {
        let rank = input.len();
        let is_sane = kernel.len() == rank && kernel.iter().all(|size| (1..1 << 31).contains(size));
        ensure!(is_sane, "a kernel of {kernel:?} does not fit images of {input:?}");
        let (strides, dilations, pads) = (
            sizes(node, "strides", rank, 1)?,
            sizes(node, "dilations", rank, 1)?,
            sizes(node, "pads", 2 * rank, 0)?,
        );
        let (mut window, rounds_up) =
            (Window { axes: Vec::new(), ends: Vec::new() }, node.flag("ceil_mode", false)?);
        for at in 0..rank {
            let (input, kernel, stride, dilation) = (input[at], kernel[at], strides[at], dilations[at]);
            let span = (kernel - 1) * dilation + 1;
            let needed = (input.div_ceil(stride).saturating_sub(1) * stride + span).saturating_sub(input);
            let (pad, end) = match automatic_padding(node)? {
                "SAME_UPPER" => (needed / 2, needed - needed / 2),
                "SAME_LOWER" => (needed - needed / 2, needed / 2),
                "VALID" => (0, 0),
                _ => (pads[at], pads[rank + at]),
            };
            // Rounding up adds a window that overhangs, unless that would start in the padding.
            let reach = input + pad + end + if rounds_up { stride - 1 } else { 0 };
            let travel = reach.checked_sub(span).ok_or_else(|| {
                error!("a window of {span} exceeds the padded input of {}", input + pad + end)
            })?;
            let output = travel / stride + usize::from(!rounds_up || travel / stride * stride < input + pad);
            window.axes.push(Axis { input, output, kernel, stride, dilation, pad });
            window.ends.push(end);
        }
        Ok(window)
    }

    pub fn each(&self, size: fn(&Axis) -> usize) -> Vec<usize> {
        self.axes.iter().map(size).collect()
    }

    pub fn is_symmetric(&self) -> bool {
        self.each(|axis| axis.pad) == self.ends
    }

    pub fn is_padded(&self) -> bool {
        self.axes.iter().zip(&self.ends).any(|(axis, end)| axis.pad + end > 0)
    }

    pub fn output_shape(&self, batch: usize, channels: usize) -> Shape {
        [vec![batch, channels], self.each(|axis| axis.output)].concat().into()
    }

    /// As the kernels take it, if they do.
    pub fn geometry(&self, [in_channels, out_channels]: [usize; 2], groups: usize) -> Option<Geometry> {
        let axes = [&[Axis::pointwise(1); 3][..3usize.checked_sub(self.axes.len())?], &self.axes].concat();
        Some(Geometry { depth: axes[0], height: axes[1], width: axes[2], in_channels, out_channels, groups })
            .filter(Geometry::is_supported)
    }

    /// The images with their padding written out, and the same window on those.
    pub fn written_out(&self, images: &Var, filler: &Var) -> Result<(Var, Window)> {
        let (mut images, mut axes) = (images.clone(), self.axes.clone());
        for (at, axis) in axes.iter_mut().enumerate() {
            images = images.padded(2 + at, [axis.pad, self.ends[at]], filler)?;
            (axis.input, axis.pad) = (images.shape()[2 + at], 0);
        }
        Ok((images, Window { ends: vec![0; axes.len()], axes }))
    }

    /// Those of MXNet's convolutions.
    pub fn parameters(&self, filters: usize, groups: usize) -> Vec<(&'static str, String)> {
        vec![
            ("kernel", tuple(self.each(|axis| axis.kernel))),
            ("stride", tuple(self.each(|axis| axis.stride))),
            ("dilate", tuple(self.each(|axis| axis.dilation))),
            ("pad", tuple(self.each(|axis| axis.pad))),
            ("num_filter", filters.to_string()),
            ("num_group", groups.to_string()),
            ("no_bias", "1".to_owned()),
        ]
    }

    /// For each tap of the window at an output pixel that is not padding: the tap's number, and its pixel's.
    pub fn for_each_tap(&self, pixel: usize, visit: &mut dyn FnMut(usize, usize)) {
        fn walk(axes: &[Axis], pixel: usize, [tap, source]: [usize; 2], visit: &mut dyn FnMut(usize, usize)) {
            let Some((axis, inner)) = axes.split_first() else { return visit(tap, source) };
            let inner_pixels: usize = inner.iter().map(|axis| axis.output).product();
            let (at, start) = (pixel / inner_pixels, pixel / inner_pixels * axis.stride);
            let taps = [axis.pad, axis.pad + axis.input]
                .map(|edge| edge.saturating_sub(start).div_ceil(axis.dilation).min(axis.kernel));
            for (own, position) in (taps[0]..taps[1]).filter_map(|own| Some((own, axis.source(at, own)?))) {
                walk(
                    inner,
                    pixel % inner_pixels,
                    [tap.wrapping_mul(axis.kernel).wrapping_add(own), source * axis.input + position],
                    visit,
                );
            }
        }
        walk(&self.axes, pixel, [0; 2], visit)
    }
}

/// Channels-last images as an array of this shape, whose channels come first.
pub fn channels_first(images: &Var, shape: &Shape) -> Result<Var> {
    let (batch, channels, pixels) = shape.split_at_axis(1);
    images.reshape([batch, pixels, channels])?.moved(2, 1)?.reshape(shape)
}
