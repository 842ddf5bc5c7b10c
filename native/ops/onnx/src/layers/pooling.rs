//! Pooling, and its inverse.

use std::sync::Arc;

use garret_ir::primitive::Primitive;
use garret_kernels::pool::{Pooling, Reduction};
use garret_kernels::window::Axis;

use super::window::{Window, channels_first, sizes};
use crate::arrays::scatter;
use crate::prelude::*;

pub fn definitions() -> Vec<Definition> {
    vec![
        one(
            "AveragePool",
            "auto_pad ceil_mode count_include_pad dilations kernel_shape pads strides",
            average,
        ),
        one("GlobalAveragePool", "", |node| globally(&node.floats(0, 3)?, "avg")),
        one("GlobalLpPool", "p", |node| norm(node, |powers| globally(powers, "sum"))),
        one("GlobalMaxPool", "", |node| globally(&node.floats(0, 3)?, "max")),
        one("LpPool", "auto_pad ceil_mode dilations kernel_shape p pads strides", |node| {
            norm(node, |powers| pooled(powers, &window(node)?, Reduction::Sum))
        }),
        many("MaxPool", "auto_pad ceil_mode dilations kernel_shape pads storage_order strides", maximum)
            .also_giving_indices(),
        one("MaxUnpool", "kernel_shape pads strides", unpool),
    ]
}

fn window(node: &Node) -> Result<Arc<Window>> {
    let shape = node.input(0)?.shape();
    ensure!(shape.len() >= 3, "shape {shape} is not of images");
    Window::new(node, &shape[2..], &node.required::<Vec<usize>>("kernel_shape")?).map(Arc::new)
}

fn globally(x: &Var, kind: &str) -> Result<Var> {
    let (batch, channels, pixels) = x.shape().split_at_axis(1);
    let images = if x.rank() <= 5 { x.clone() } else { x.reshape([batch, channels, pixels])? };
    let pooled = images.apply("Pooling", &[("global_pool", "1".into()), ("pool_type", kind.into())], &[])?;
    pooled.reshape([&[batch, channels], &vec![1; x.rank() - 2][..]].concat())
}

fn norm(node: &Node, sum: impl Fn(&Var) -> Result<Var>) -> Result<Var> {
    let power = node.float("p", 2.0)?;
    sum(&node.floats(0, 3)?.map(&ABS)?.zip(&POWER, power)?)?.zip(&POWER, power.recip())
}

/// By the kernel, if that takes this dtype and window.
fn by_kernel(x: &Var, window: &Window, reduction: Reduction) -> Option<Result<Var>> {
    let (shape, channels) = (window.output_shape(x.shape()[0], x.shape()[1]), x.shape()[1]);
    let pooling = Pooling {
        geometry: window.geometry([channels; 2], channels)?,
        reduction,
        format: Default::default(),
    };
    let takes = x.dtype() == DType::F32 || (x.dtype().width() == 1 && reduction == Reduction::Max);
    (takes && pooling.is_supported()).then(|| {
        let pooled = x.moved(1, x.rank() - 1)?.lowered(
            "pooling",
            &[],
            (x.dtype(), [shape.size()].into()),
            &|lowering, images| lowering.add(Primitive::Pool(pooling), &[&images[0]], [shape.size()]),
        )?;
        channels_first(&pooled, &shape)
    })
}

/// What `reduce` makes of each window, given its plane, the number of that plane and that of the output pixel.
fn by_window(
    x: &Var,
    window: &Window,
    dtype: DType,
    reduce: impl Fn(&[f64], usize, usize) -> f64 + Send + Sync + 'static,
) -> Result<Var> {
    let shape = window.output_shape(x.shape()[0], x.shape()[1]);
    x.routine("pooling", &[], (dtype, shape.clone()), move |inputs| {
        let (values, [from, to]) =
            (inputs[0].values::<f64>()?, [inputs[0].shape(), &shape].map(|shape| shape.split_at_axis(1).2));
        Ok(Buf::collect(&shape, (0..).map(|at| reduce(&values[at / to * from..][..from], at / to, at % to)))?
            .into())
    })
}

/// A maximum or a sum.
fn pooled(x: &Var, window: &Arc<Window>, reduction: Reduction) -> Result<Var> {
    let shared = window.clone();
    by_kernel(x, window, reduction).unwrap_or_else(|| {
        by_window(x, window, x.dtype(), move |plane, _, pixel| {
            let (mut largest, mut sum) = (f64::NEG_INFINITY, 0.0);
            shared
                .for_each_tap(pixel, &mut |_, at| (largest, sum) = (largest.max(plane[at]), sum + plane[at]));
            if reduction == Reduction::Max { largest } else { sum }
        })
    })
}

fn average(node: &Node) -> Result<Var> {
    let (x, window, counts_padding) =
        (node.floats(0, 3)?, window(node)?, node.flag("count_include_pad", false)?);
    let reduction = if counts_padding { Reduction::PaddedMean } else { Reduction::Mean };
    if let Some(means) =
        (!counts_padding || window.is_symmetric()).then(|| by_kernel(&x, &window, reduction)).flatten()
    {
        return means;
    }
    let mut counts = x.number(1.0)?;
    for (at, (&Axis { input, output, kernel, stride, dilation, pad }, end)) in
        window.axes.iter().zip(&window.ends).enumerate()
    {
        let edges = if counts_padding { [0, pad + input + end] } else { [pad, pad + input] };
        let taps_before =
            |start: usize| edges.map(|edge| edge.saturating_sub(start).div_ceil(dilation).min(kernel));
        let own = Buf::collect(
            [output],
            (0..).map(|at| taps_before(at * stride)).map(|[first, last]| (last - first).max(1) as f64),
        )?;
        counts = counts.times(&node.known(own).cast(x.dtype())?.along(2 + at, x.rank())?)?;
    }
    pooled(&x, &window, Reduction::Sum)?.over(&counts)
}

fn maximum(node: &Node) -> Result<Vec<Var>> {
    let (x, window) = (node.wide(0)?, window(node)?);
    let maxima = pooled(&x, &window, Reduction::Max)?;
    if !node.wants(1) {
        return Ok(vec![maxima]);
    }
    let (shared, mut numbering) = (window.clone(), View::of(&x.shape()[2..]));
    if node.flag("storage_order", false)? {
        numbering = View::of(&Vec::from_iter(x.shape()[2..].iter().rev().copied()));
        numbering.axes.reverse();
    }
    let sources = by_window(&x, &window, DType::I64, move |plane, number, pixel| {
        let mut best: Option<usize> = None;
        shared.for_each_tap(pixel, &mut |_, at| {
            best = best.filter(|&best| plane[best] >= plane[at] || plane[at].is_nan()).or(Some(at))
        });
        best.map_or(-1.0, |best| (number * plane.len() + numbering.locate(best)) as f64)
    })?;
    Ok(vec![maxima, sources])
}

fn unpool(node: &Node) -> Result<Var> {
    let x = node.floats(0, 3)?;
    let (rank, mut shape) = (x.rank() - 2, x.shape().clone());
    let (kernel, strides, pads) = (
        sizes(node, "kernel_shape", rank, 1)?,
        sizes(node, "strides", rank, 1)?,
        sizes(node, "pads", 2 * rank, 0)?,
    );
    for (at, len) in shape[2..].iter_mut().enumerate() {
        *len = len
            .saturating_sub(1)
            .saturating_mul(strides[at])
            .saturating_add(kernel[at])
            .saturating_sub(pads[at] + pads[rank + at]);
    }
    // The indices count in the output, as in ONNX Runtime and PyTorch.
    let shape = node.optional(2).map_or(Ok(shape), |given| Shape::from_signed(given.integers()?))?;
    scatter(&node.full(x.dtype(), [shape.checked_size()?], 0.0)?, node.input(1)?, &x, "none")?.reshape(shape)
}
