//! Resizing, one axis at a time.

use garret_base::parallel::{self, ELEMENTWISE_GRAIN};
use garret_tensor::with_float;

use crate::node::resolve_axes;
use crate::prelude::*;

const MAPPINGS: &[&str] = &[
    "half_pixel",
    "half_pixel_symmetric",
    "pytorch_half_pixel",
    "align_corners",
    "asymmetric",
    "tf_half_pixel_for_nn",
    "tf_crop_and_resize",
];

pub fn definitions() -> Vec<Definition> {
    vec![
        one(
            "Resize",
            "antialias axes coordinate_transformation_mode cubic_coeff_a exclude_outside extrapolation_value keep_aspect_ratio_policy mode nearest_mode",
            resize,
        ),
        one("Upsample", "mode scales height_scale width_scale", resize),
    ]
}

/// One axis. Its arithmetic is in float32, as ONNX Runtime's, so that ties fall the same way.
#[derive(Clone, Copy)]
struct Stretch {
    from: usize,
    to: usize,
    scale: f32,
    mapping: &'static str,
    /// The part that `tf_crop_and_resize` takes.
    region: [f32; 2],
}

impl Stretch {
    /// Where an output position lies in the input.
    fn source(&self, at: usize) -> f32 {
        let (at, from, to, [start, end]) = (at as f32, self.from as f32, self.to as f32, self.region);
        match self.mapping {
            "asymmetric" => at / self.scale,
            "tf_half_pixel_for_nn" => (at + 0.5) / self.scale,
            "align_corners" | "pytorch_half_pixel" if self.to == 1 => 0.0,
            "align_corners" => at * (from - 1.0) / (to - 1.0),
            "tf_crop_and_resize" if self.to == 1 => 0.5 * (start + end) * (from - 1.0),
            "tf_crop_and_resize" => start * (from - 1.0) + at * (end - start) * (from - 1.0) / (to - 1.0),
            "half_pixel_symmetric" => {
                from / 2.0 * (1.0 - to / (self.scale * from)) + (at + 0.5) / self.scale - 0.5
            }
            _ => (at + 0.5) / self.scale - 0.5,
        }
    }

    fn is_idle(&self) -> bool {
        self.from == self.to && self.scale == 1.0 && self.region == [0.0, 1.0]
    }
}

fn floats(given: Option<&Var>) -> Result<Option<Vec<f32>>> {
    let short = |given: &Var| {
        given
            .reshape([given.size().min(2 * garret_tensor::MAX_RANK)])?
            .content()?
            .values()
            .map(|values| values.to_vec())
    };
    given.filter(|given| given.size() > 0).map(short).transpose()
}

/// By axis.
fn stretches(node: &Node, shape: &Shape) -> Result<Vec<Stretch>> {
    let is_early = node.opset < 11;
    let mapping =
        if is_early { "asymmetric" } else { node.choice("coordinate_transformation_mode", MAPPINGS)? };
    let mut all: Vec<_> = shape
        .iter()
        .map(|&len| Stretch { from: len, to: len, scale: 1.0, mapping, region: [0.0, 1.0] })
        .collect();
    let axes = node
        .get::<Vec<i64>>("axes")?
        .map_or(Ok((0..shape.len()).collect()), |axes| resolve_axes(&axes, shape.len()))?;
    if let Some(ends) = floats(node.optional(1).filter(|_| mapping == "tf_crop_and_resize"))? {
        ensure!(ends.len() == 2 * axes.len(), "its region has {} ends for {} axes", ends.len(), axes.len());
        axes.iter().enumerate().for_each(|(at, &axis)| all[axis].region = [ends[at], ends[axes.len() + at]]);
    }
    let planar = node
        .get("height_scale")?
        .zip(node.get("width_scale")?)
        .map(|(height, width)| vec![1.0, 1.0, height, width]);
    let targets: Vec<(f32, usize)> = match floats(node.optional(if is_early { 1 } else { 2 }))?
        .or(node.get("scales")?)
        .or(planar)
    {
        Some(scales) => {
            ensure!(
                scales.len() == axes.len() && scales.iter().all(|&scale| scale > 0.0),
                "the scales {scales:?} do not fit {} axes",
                axes.len()
            );
            axes.iter()
                .zip(scales)
                .map(|(&axis, scale)| (scale, (shape[axis] as f32 * scale) as usize))
                .collect()
        }
        None => {
            let sizes = Shape::from_signed(node.required_list("sizes", 3)?)?;
            ensure!(sizes.len() == axes.len(), "the sizes {sizes} do not fit {} axes", axes.len());
            let scales = axes.iter().zip(sizes.iter()).map(|(&axis, &len)| len as f32 / shape[axis] as f32);
            match node.choice("keep_aspect_ratio_policy", &["stretch", "not_larger", "not_smaller"])? {
                "stretch" => scales.zip(sizes.iter().copied()).collect(),
                policy => {
                    let scale = scales
                        .reduce(if policy == "not_larger" { f32::min } else { f32::max })
                        .unwrap_or(1.0);
                    axes.iter().map(|&axis| (scale, (shape[axis] as f32 * scale).round() as usize)).collect()
                }
            }
        }
    };
    axes.iter().zip(targets).for_each(|(&axis, target)| (all[axis].scale, all[axis].to) = target);
    Ok(all)
}

fn resize(node: &Node) -> Result<Var> {
    let (mut x, mode) = (node.wide(0)?, node.choice("mode", &["nearest", "linear", "bilinear", "cubic"])?);
    let stretches = stretches(node, x.shape())?;
    let shape: Shape = stretches.iter().map(|stretch| stretch.to).collect();
    if shape.checked_size()? == 0 {
        return node.full(x.dtype(), shape, 0.0);
    }
    ensure!(x.size() > 0, "an empty array cannot be resized to {shape}");
    if mode.ends_with("linear")
        && let Some(resized) = by_kernel(node, &x, &stretches)?
    {
        return Ok(resized);
    }
    let rounds = mode != "nearest" && !x.dtype().is_float();
    x = if rounds { x.cast(DType::F64)? } else { x };
    let changing = || stretches.iter().enumerate().filter(|(_, stretch)| !stretch.is_idle());
    for (axis, stretch) in changing() {
        x = if mode == "nearest" {
            nearest(node, &x, axis, stretch)?
        } else {
            interpolated(node, &x, axis, stretch, mode == "cubic")?
        };
    }
    for (axis, stretch) in changing().filter(|(_, stretch)| stretch.mapping == "tf_crop_and_resize") {
        let is_inside = |at| u8::from((0.0..=stretch.from as f32 - 1.0).contains(&stretch.source(at)));
        let inside = node.known(Buf::collect([stretch.to], (0..).map(is_inside))?.into_bits(DType::Bool)?);
        x = inside.along(axis, x.rank())?.select(&x, node.float("extrapolation_value", 0.0)?)?;
    }
    match node.input(0)?.dtype() {
        DType::U8 if rounds => x.map(&ROUND)?.clamp(0.0, 255.0),
        DType::I8 if rounds => x.map(&ROUND)?.clamp(-128.0, 127.0),
        _ if rounds => x.map(&ROUND),
        _ => Ok(x),
    }
}

/// By MXNet's operator, if that computes the same.
fn by_kernel(node: &Node, x: &Var, stretches: &[Stretch]) -> Result<Option<Var>> {
    let [batch, channels, height, width] = stretches else { return Ok(None) };
    let aligns_corners = height.mapping == "align_corners";
    let is_usual = |side: &Stretch| {
        let is_by_sizes = matches!(side.mapping, "half_pixel" | "pytorch_half_pixel")
            && side.scale == side.to as f32 / side.from as f32;
        side.to > 1 && (aligns_corners || is_by_sizes)
    };
    let suits =
        batch.is_idle() && channels.is_idle() && is_usual(height) && is_usual(width) && x.dtype().is_float();
    let parameters = [
        ("height", height.to.to_string()),
        ("width", width.to.to_string()),
        ("align_corners", aligns_corners.to_string()),
    ];
    (suits && !node.flag("antialias", false)?)
        .then(|| x.apply("_contrib_BilinearResize2D", &parameters, &[]))
        .transpose()
}

fn nearest(node: &Node, x: &Var, axis: usize, stretch: &Stretch) -> Result<Var> {
    let round: fn(f32) -> f32 =
        match node.choice("nearest_mode", &["round_prefer_floor", "round_prefer_ceil", "floor", "ceil"])? {
            _ if node.opset < 11 => {
                if stretch.scale < 1.0 {
                    f32::ceil
                } else {
                    f32::floor
                }
            }
            "round_prefer_floor" => |at| (at - 0.5).ceil(),
            "round_prefer_ceil" => |at| (at + 0.5).floor(),
            "floor" => f32::floor,
            _ => f32::ceil,
        };
    let sources = Buf::collect(
        [stretch.to],
        (0..).map(|at| (round(stretch.source(at)) as i64).clamp(0, stretch.from as i64 - 1)),
    )?;
    let times = stretch.to / stretch.from;
    if stretch.to == times * stretch.from
        && sources.iter().enumerate().all(|(at, &source)| source as usize == at / times)
    {
        return x
            .view(View::of(x.shape()).repeated(axis + 1, times))?
            .reshape(x.shape().with_dim(axis, stretch.to));
    }
    x.take(axis, &node.known(sources))
}

/// Keys's weight for a pixel at this distance.
pub fn cubic(distance: f64, a: f64) -> f64 {
    match distance.abs() {
        x @ ..=1.0 => ((a + 2.0) * x - (a + 3.0)) * x * x + 1.0,
        x @ ..2.0 => ((a * x - 5.0 * a) * x + 8.0 * a) * x - 4.0 * a,
        _ => 0.0,
    }
}

fn interpolated(node: &Node, x: &Var, axis: usize, stretch: &Stretch, is_cubic: bool) -> Result<Var> {
    let (Stretch { from, to, scale, .. }, a) = (*stretch, node.float("cubic_coeff_a", -0.75)?);
    let (narrowing, excludes) = (
        if node.flag("antialias", false)? { f64::from(scale).min(1.0) } else { 1.0 },
        node.flag("exclude_outside", false)?,
    );
    let reach = (if is_cubic { 2.0 } else { 1.0 } / narrowing).ceil() as usize;
    let taps = reach.saturating_mul(2);
    let (mut sources, mut weights) = (Buf::<i64>::scratch([to, taps])?, Buf::<f64>::scratch([to, taps])?);
    for (at, (sources, weights)) in
        sources.chunks_exact_mut(taps).zip(weights.chunks_exact_mut(taps)).enumerate()
    {
        let centre = f64::from(stretch.source(at)).clamp(-1.0, from as f64);
        for ((source, weight), position) in
            sources.iter_mut().zip(weights.iter_mut()).zip(centre.floor() as i64 + 1 - reach as i64..)
        {
            let distance = (position as f64 - centre) * narrowing;
            *source = position.clamp(0, from as i64 - 1);
            *weight = if excludes && *source != position {
                0.0
            } else if is_cubic {
                cubic(distance, a)
            } else {
                (1.0 - distance.abs()).max(0.0)
            };
        }
        let total: f64 = weights.iter().sum();
        weights.iter_mut().filter(|_| total != 0.0).for_each(|weight| *weight /= total);
    }
    let shape = x.shape().with_dim(axis, to);
    x.routine("interpolation", &[], (x.dtype(), shape.clone()), move |inputs| with_float!(inputs[0].dtype(), T => {
        let (values, mut out, inner) = (inputs[0].values::<T>()?, Buf::<T>::zeros(&shape)?, shape.split_at_axis(axis).2);
        let rows = ELEMENTWISE_GRAIN.div_ceil(inner * taps);
        parallel::for_each_chunk_mut(&mut out, rows * inner, |chunk, out| {
            for (row, out) in (chunk * rows..).zip(out.chunks_exact_mut(inner)) {
                for tap in (row % to * taps..).take(taps).filter(|&tap| weights[tap] != 0.0) {
                    let source = &values[(row / to * from + sources[tap] as usize) * inner..];
                    out.iter_mut().zip(source).for_each(|(sum, value)| *sum += weights[tap] as T * value);
                }
            }
        });
        Ok(out.into())
    }))
}
