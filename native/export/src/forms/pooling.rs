//! Pooling of windows and of regions.

use super::prelude::*;

pub fn add(forms: &mut Forms) {
    forms.one("Pooling", pooling);
    forms.one("Pooling_v1", |node| {
        let is_as_today = node.list("pad")?.iter().all(|&pad| pad == 0)
            && (node.is("pool_type", "max") || node.is("pooling_convention", "valid"));
        if is_as_today || node.flag("global_pool")? {
            pooling(node)
        } else {
            bail!("its edges have no ONNX form")
        }
    });
    forms.one("_contrib_AdaptiveAvgPooling2D", adaptive);
    forms.one("ROIPooling", |node| {
        let settings = [
            ("pooled_shape", Ints(node.list("pooled_size")?)),
            ("spatial_scale", Float(node.get("spatial_scale")?)),
        ];
        Ok(node.data().with("MaxRoiPool", &[node.input(1)], &settings))
    });
    forms.one("_contrib_ROIAlign", align);
}

fn pooling(node: &Node) -> Result<Wire> {
    let is_last = node.text("layout").is_some_and(|layout| layout.ends_with('C'));
    let rank = if is_last { node.rank()? } else { 2 };
    let data = if node.data().dtype.is_float() { node.data().clone() } else { node.data().cast(DType::F32) }
        .moved(rank - 1, 1, rank);
    let power =
        node.get::<Option<f64>>("p_value")?.filter(|&power| node.is("pool_type", "lp") && power != 1.0);
    let pooled = by_windows(node, &power.map_or(data.clone(), |power| data.power(power)))?;
    Ok(power.map_or(pooled.clone(), |power| pooled.power(power.recip())).moved(1, rank - 1, rank))
}

/// A maximum, a mean or a sum, with the channels first.
fn by_windows(node: &Node, data: &Wire) -> Result<Wire> {
    let (is_max, is_mean, kernel) =
        (node.is("pool_type", "max"), node.is("pool_type", "avg"), node.list("kernel")?);
    if node.flag("global_pool")? {
        let pooled = data.map(if is_max { "GlobalMaxPool" } else { "GlobalAveragePool" });
        return Ok(if is_max || is_mean {
            pooled
        } else {
            pooled.times(&data.shape().slice(0, 2, i64::MAX).reduce_all("ReduceProd"))
        });
    }
    let sides = |name: &str, default: i64| {
        node.list(name).map(|sizes| if sizes.is_empty() { vec![default; kernel.len()] } else { sizes })
    };
    let (strides, pads, axes) =
        (sides("stride", 1)?, sides("pad", 0)?, Vec::from_iter(0..2 + kernel.len() as i64));
    let (is_full, is_same) = (node.is("pooling_convention", "full"), node.is("pooling_convention", "same"));
    let counts_padding =
        node.get::<Option<bool>>("count_include_pad")? != Some(false) && pads.iter().any(|&pad| pad > 0);
    let (op, window) = (
        if is_max { "MaxPool" } else { "AveragePool" },
        [("kernel_shape", Ints(kernel.clone())), ("strides", Ints(strides.clone()))],
    );
    // Runtimes differ on a window that lies wholly in the padding, and on how one that overhangs it is counted.
    let touches = |at: usize| kernel[at] >= pads[at] + if is_full { strides[at] } else { 1 };
    if (is_max || (is_mean && !(is_full && counts_padding))) && !is_same && (0..kernel.len()).all(touches) {
        let mut settings =
            [&window[..], &[("pads", Ints(pads.repeat(2))), ("ceil_mode", Int(is_full.into()))]].concat();
        settings.extend(is_mean.then_some(("count_include_pad", Int(counts_padding.into()))));
        return Ok(data.with(op, &[], &settings));
    }
    let overhang = (0..kernel.len()).map(|at| {
        if is_full {
            strides[at] - 1
        } else if is_same {
            kernel[at] - 1
        } else {
            0
        }
    });
    // ONNX Runtime mixes up a Pad of only some axes when it moves a Transpose past it.
    let (both_ends, far_end) = (
        data.ints(&[&[0, 0], &pads[..]].concat().repeat(2)),
        data.ints(&[vec![0; axes.len() + 2], overhang.collect()].concat()),
    );
    let pooled = |images: &Wire, [padding, beyond]: [f64; 2]| {
        images.pad(&axes, &both_ends, padding).pad(&axes, &far_end, beyond).with(op, &[], &window)
    };
    if is_max {
        return Ok(pooled(data, [f32::MIN.into(); 2]));
    }
    let ones = data
        .number(1.0)
        .expand(&node.writer.concat(&[data.ints(&[1, 1]), data.shape().slice(0, 2, i64::MAX)], 0));
    let (means, taps) = (pooled(data, [0.0; 2]), kernel.iter().product::<i64>() as f64);
    Ok(if is_mean {
        means.over(&pooled(&ones, [counts_padding.into(), 0.0]).at_least(taps.recip()))
    } else {
        means.times(taps)
    })
}

fn adaptive(node: &Node) -> Result<Wire> {
    let sizes = node.list("output_size")?;
    let sides = [sizes.first(), sizes.last()].map(|side| side.copied().unwrap_or(1));
    if sides == [1; 2] {
        return Ok(node.data().map("GlobalAveragePool"));
    }
    // By output and input position: the share of the one in the other.
    let [down, across] = [0, 1].map(|at| {
        let (len, count) = (node.inputs[0].length(2 + at), sides[at] as f64);
        let (sources, starts) =
            (len.counting(), len.ints(&[sides[at]]).counting().unsqueeze(&[1]).times(&len));
        let (first, end) = (starts.over(count), starts.plus(&len).plus(count - 1.0).over(count));
        sources.not_below(&first).and(&sources.below(&end)).cast(node.dtype).over(&end.minus(&first))
    });
    Ok(down.product(&node.data().product(&across.permute(&[1, 0]))))
}

/// A region of no image gives zeros.
fn align(node: &Node) -> Result<Wire> {
    ensure!(!node.flag("position_sensitive")?, "position_sensitive has no ONNX form");
    let (bins, images) =
        (node.list("pooled_size")?, node.input(1).slice(1, 0, 1).cast(DType::I64).reshape(&[-1]));
    let settings = [
        ("output_height", Int(bins[0])),
        ("output_width", Int(bins[1])),
        ("sampling_ratio", Int(node.get::<i64>("sample_ratio")?.max(0))),
        ("spatial_scale", Float(node.get("spatial_scale")?)),
        (
            "coordinate_transformation_mode",
            Text(if node.flag("aligned")? { "half_pixel" } else { "output_half_pixel" }),
        ),
    ];
    let pooled =
        node.data().with("RoiAlign", &[&node.input(1).slice(1, 1, 5), &images.at_least(0.0)], &settings);
    Ok(pooled.only_if(&images.not_below(0.0).along(0, 4), 0.0))
}
