//! Convolutions, and resampling.

use garret_ops_network::Convolution;

use super::prelude::*;
use crate::writer::Setting;

pub fn add(forms: &mut Forms) {
    forms.one("Convolution Convolution_v1 Deconvolution", |node| {
        convolution(
            node.op.downcast().expect("these are convolutions"),
            [node.data(), node.input(1)],
            node.optional(2),
        )
    });
    forms.one("_contrib_ModulatedDeformableConvolution", deformable);
    forms.one("UpSampling", up_sampling);
    forms.one("_contrib_BilinearResize2D", bilinear);
    forms.one("BilinearSampler", |node| {
        Ok(node.data().with(
            "GridSample",
            &[&node.input(1).permute(&[0, 2, 3, 1])],
            &[("align_corners", Int(1))],
        ))
    });
}

pub fn convolution(layer: &Convolution, operands: [&Wire; 2], bias: Option<&Wire>) -> Result<Wire> {
    let (window, rank) = (&layer.window, layer.window.rank + 2);
    let own = |sizes: [usize; 3]| Vec::from_iter(sizes[window.axes()].iter().map(|&size| size as i64));
    let [data, weights] = operands
        .map(|operand| if layer.channels_last { operand.moved(rank - 1, 1, rank) } else { operand.clone() });
    let mut settings = vec![
        ("kernel_shape", Ints(own(window.kernel))),
        ("strides", Ints(own(window.stride))),
        ("dilations", Ints(own(window.dilate))),
    ];
    settings.push(("group", Int(layer.groups as i64)));
    if layer.target.is_none() {
        settings.push(("pads", Ints(own(window.pad).repeat(2))));
        settings.extend(layer.transposed.then(|| ("output_padding", Ints(own(layer.adjust)))));
    }
    let mut sums = data.with(
        if layer.transposed { "ConvTranspose" } else { "Conv" },
        &Vec::from_iter([&weights].into_iter().chain(bias)),
        &settings,
    );
    for (axis, target) in (2..).zip(layer.target.map(own).unwrap_or_default()) {
        let start = sums.length(axis).minus(target as f64 - 1.0).over(2.0);
        sums = sums.between(axis, &start, &start.plus(target as f64));
    }
    Ok(if layer.channels_last { sums.moved(1, rank - 1, rank) } else { sums })
}

/// The form without a mask treats the image's edge in a way that ONNX lacks.
fn deformable(node: &Node) -> Result<Wire> {
    let sides = |name: &str, default: i64| {
        node.list(name).map(|sizes| if sizes.is_empty() { vec![default; 2] } else { sizes })
    };
    let settings = [
        ("kernel_shape", Ints(sides("kernel", 1)?)),
        ("strides", Ints(sides("stride", 1)?)),
        ("dilations", Ints(sides("dilate", 1)?)),
        ("pads", Ints(sides("pad", 0)?.repeat(2))),
        ("group", Int(node.get("num_group")?)),
        ("offset_group", Int(node.get("num_deformable_group")?)),
    ];
    let inputs = [0, 3, 1, 4, 2].map(|input| node.optional(input));
    Ok(node.writer.node("DeformConv", &inputs, &settings, &[node.dtype]).remove(0))
}

fn resized(data: &Wire, sides: [Wire; 2], settings: &[(&str, Setting)]) -> Wire {
    let sizes = data.writer.concat(&[&[data.shape().slice(0, 0, 2)], &sides[..]].concat(), 0);
    data.writer.node("Resize", &[Some(data), None, None, Some(&sizes)], settings, &[data.dtype]).remove(0)
}

fn up_sampling(node: &Node) -> Result<Wire> {
    let scale: i64 = node.get("scale")?;
    if node.is("sample_type", "bilinear") {
        let channels =
            node.inputs[1].fixed.dim(0).ok_or_else(|| error!("its number of channels is unknown"))?;
        let settings = [
            ("strides", Ints(vec![scale; 2])),
            ("pads", Ints(vec![scale / 2; 4])),
            ("group", Int(channels as i64)),
        ];
        return Ok(node.data().with("ConvTranspose", &[node.input(1)], &settings));
    }
    // With a whole factor, no centre of a pixel lies halfway between two others.
    let sides = [2, 3].map(|axis| node.inputs[0].length(axis).times(scale as f64));
    let parts: Vec<_> = node.wires().iter().map(|part| resized(part, sides.clone(), &[])).collect();
    Ok(if node.is("multi_input_mode", "sum") {
        parts[0].op("Sum", &Vec::from_iter(&parts[1..]))
    } else {
        node.writer.concat(&parts, 1)
    })
}

fn bilinear(node: &Node) -> Result<Wire> {
    let side = |axis: usize, name: &str| {
        let (len, factor) = (node.inputs[0].length(axis), node.get::<Option<f64>>(&format!("scale_{name}"))?);
        let (odd, scaled) = (len.op("Mod", &[&len.number(2.0)]), |len: &Wire, factor: f64| {
            len.cast(DType::F32).times(factor).cast(DType::I64)
        });
        Ok::<_, garret_base::Error>(match (node.text("mode").unwrap_or("size"), factor) {
            ("like", _) => node.inputs[1].length(axis),
            ("odd_scale", Some(factor)) => scaled(&len.minus(&odd), factor).plus(&odd),
            ("to_even_down", _) => len.minus(&odd),
            ("to_even_up", _) => len.plus(&odd),
            ("to_odd_down", _) => len.plus(&odd).minus(1.0),
            ("to_odd_up", _) => len.minus(&odd).plus(1.0),
            (_, Some(factor)) => scaled(&len, factor),
            (_, None) => len.ints(&[node.get(name)?]),
        })
    };
    let mapping = if node.flag("align_corners")? { "align_corners" } else { "pytorch_half_pixel" };
    Ok(resized(
        node.data(),
        [side(2, "height")?, side(3, "width")?],
        &[("mode", Text("linear")), ("coordinate_transformation_mode", Text(mapping))],
    ))
}
