//! Cutting arrays, and padding them.

use garret_ir::params::Bounds;

use super::prelude::*;

pub fn add(forms: &mut Forms) {
    forms.one("slice", slice);
    forms.one("slice_axis", |node| {
        Ok(node.data().slice(
            node.get("axis")?,
            node.get("begin")?,
            node.get::<Option<i64>>("end")?.unwrap_or(i64::MAX),
        ))
    });
    forms.one("slice_like", |node| {
        let axes = Some(node.list("axes")?)
            .filter(|axes| !axes.is_empty())
            .unwrap_or(Vec::from_iter(0..node.rank()? as i64));
        axes.into_iter().try_fold(node.data().clone(), |data, axis| {
            let axis = resolve_axis(axis, node.rank()?)?;
            Ok(data.between(axis as i64, &data.ints(&[0]), &node.inputs[1].length(axis)))
        })
    });
    forms.one("reverse _npi_flip", |node| {
        let axes = Some(node.list("axis")?)
            .filter(|axes| !axes.is_empty())
            .unwrap_or(Vec::from_iter(0..node.rank()? as i64));
        let [starts, ends, steps] =
            [-1, i64::MIN, -1].map(|bound| node.writer.vector(&vec![bound; axes.len()]));
        Ok(node.data().op("Slice", &[&starts, &ends, &starts.ints(&axes), &steps]))
    });
    forms.one("Crop", crop);
    forms.many("SliceChannel", |node| split(node, &sections(node, node.get("num_outputs")?)?));
    forms.many("_split_v2", |node| match node.get("sections")? {
        0 => split(
            node,
            &Vec::from_iter(
                node.list("indices")?.into_iter().chain([i64::MAX]).map(|start| node.writer.vector(&[start])),
            ),
        ),
        count => split(node, &sections(node, count)?),
    });
    forms.one("Pad _npi_pad", pad);
}

fn slice(node: &Node) -> Result<Wire> {
    let [Bounds(begin), Bounds(end), Bounds(step)] =
        [node.get("begin")?, node.get("end")?, node.get("step")?];
    let steps: Vec<_> = (0..begin.len()).map(|at| step.get(at).copied().flatten().unwrap_or(1)).collect();
    let starts =
        begin.iter().zip(&steps).map(|(start, &step)| start.unwrap_or(if step > 0 { 0 } else { -1 }));
    let ends =
        end.iter().zip(&steps).map(|(end, &step)| end.unwrap_or(if step > 0 { i64::MAX } else { i64::MIN }));
    let [starts, ends, axes, steps] =
        [starts.collect(), ends.collect(), (0..begin.len() as i64).collect(), steps]
            .map(|list: Vec<i64>| node.writer.vector(&list));
    Ok(node.data().op("Slice", &[&starts, &ends, &axes, &steps]))
}

fn crop(node: &Node) -> Result<Wire> {
    let (offsets, sides, is_centred) = (node.list("offset")?, node.list("h_w")?, node.flag("center_crop")?);
    Ok([0, 1].into_iter().fold(node.data().clone(), |data, at: usize| {
        let side = node.inputs.get(1).map_or_else(|| data.ints(&sides[at..=at]), |like| like.length(2 + at));
        let start = if is_centred {
            node.inputs[0].length(2 + at).minus(&side).over(2.0)
        } else {
            data.ints(&offsets[at..=at])
        };
        data.between(2 + at as i64, &start, &start.plus(&side))
    }))
}

/// The edges of so many parts, of which the first take any remainder.
fn sections(node: &Node, count: usize) -> Result<Vec<Wire>> {
    let len = node.inputs[0].length(node.axis("axis")?);
    let (part, remainder) = (len.over(count as f64), len.op("Mod", &[&len.number(count as f64)]));
    Ok((0..=count).map(|at| part.times(at as f64).plus(&remainder.at_most(at as f64))).collect())
}

fn split(node: &Node, edges: &[Wire]) -> Result<Vec<Wire>> {
    let (axis, squeezes) = (node.axis("axis")? as i64, node.flag("squeeze_axis")?);
    let parts = edges.windows(2).map(|ends| node.data().between(axis, &ends[0], &ends[1]));
    Ok(parts
        .map(|part| if squeezes { node.at_least_as_declared(part.squeeze(&[axis])) } else { part })
        .collect())
}

fn pad(node: &Node) -> Result<Wire> {
    let mode = ["constant", "edge", "reflect"]
        .into_iter()
        .find(|mode| node.is("mode", mode))
        .ok_or_else(|| error!("its mode has no ONNX form"))?;
    // NumPy's widths are pairs within a tuple, and one pair stands for all axes.
    let numbers = node
        .text("pad_width")
        .unwrap_or_default()
        .split(|letter: char| !letter.is_ascii_digit())
        .filter_map(|digits| digits.parse::<i64>().ok());
    let widths: Vec<_> = Vec::from_iter(numbers).into_iter().cycle().take(2 * node.rank()?).collect();
    let ends: Vec<_> = [0, 1].iter().flat_map(|&side| widths.iter().copied().skip(side).step_by(2)).collect();
    let filler = node
        .op
        .attr("constant_values")
        .map_or_else(|| node.get("constant_value"), |_| node.get("constant_values"))?;
    Ok(node.data().with(
        "Pad",
        &[&node.writer.vector(&ends), &node.data().number(filler)],
        &[("mode", Text(mode))],
    ))
}
