//! Making arrays, and giving their elements another shape or order.

use super::prelude::*;

pub fn add(forms: &mut Forms) {
    forms.one("_zeros _zeros_without_dtype _npi_zeros", |node| filled(node, 0.0));
    forms.one("_ones _npi_ones", |node| filled(node, 1.0));
    forms.one("_full", |node| filled(node, node.get("value")?));
    forms.one("zeros_like", |node| Ok(like(node, 0.0)));
    forms.one("ones_like", |node| Ok(like(node, 1.0)));
    forms.one("_npi_full_like", |node| Ok(like(node, node.get("fill_value")?)));
    forms.one("_contrib_arange_like", range_like);
    forms.one("shape_array", |node| Ok(node.data().shape()));
    forms.one("size_array", |node| Ok(node.data().giving(DType::I64, "Size", &[], &[]).reshape(&[1])));
    forms.one("Flatten", |node| Ok(node.data().map("Flatten")));
    forms.one("Reshape", |node| {
        ensure!(!node.list("shape")?.is_empty() || node.shape.is_known(), "target_shape has no ONNX form");
        reshape(node, "shape", Codes { keep: 0, drop: None, rest: -2, join: -3, split: -4 })
    });
    forms.one("_npx_reshape", |node| {
        reshape(node, "newshape", Codes { keep: -2, drop: Some(-3), rest: -4, join: -5, split: -6 })
    });
    forms.one("_np_reshape", |node| Ok(reshaped(node.data(), &node.list("newshape")?)));
    forms.one("reshape_like", reshape_like);
    forms.one("expand_dims", |node| Ok(node.data().unsqueeze(&[node.get("axis")?])));
    forms.one("squeeze _np_squeeze", |node| {
        let (axes, keeps_one) = (node.list("axis")?, node.op.def().name() == "squeeze");
        if keeps_one
            && axes.is_empty()
            && node.inputs[0].sample.known().is_some_and(|shape| shape.size() == 1)
        {
            return Ok(node.data().reshape(&[-1]));
        }
        Ok(node.at_least_as_declared(if axes.is_empty() {
            node.data().map("Squeeze")
        } else {
            node.data().squeeze(&axes)
        }))
    });
    forms.one("transpose _np_transpose", |node| {
        let (axes, rank) = (node.list("axes")?, node.rank()? as i64);
        let is_default = axes.is_empty() || (axes.len() > 1 && axes.iter().all(|&axis| axis == -1));
        Ok(node.data().permute(&if is_default {
            Vec::from_iter((0..rank).rev())
        } else {
            axes.iter().map(|axis| axis.rem_euclid(rank)).collect()
        }))
    });
    forms.one("SwapAxis", |node| {
        let mut order: Vec<_> = (0..node.rank()? as i64).collect();
        order.swap(node.axis("dim1")?, node.axis("dim2")?);
        Ok(node.data().permute(&order))
    });
    forms.one("depth_to_space", |node| {
        Ok(node.data().with("DepthToSpace", &[], &[("blocksize", Int(node.get("block_size")?))]))
    });
    forms.one("space_to_depth", |node| {
        Ok(node.data().with("SpaceToDepth", &[], &[("blocksize", Int(node.get("block_size")?))]))
    });
    forms.one("Concat _npi_concatenate", |node| {
        match node.get(if node.op.attr("axis").is_some() && node.op.attr("dim").is_none() {
            "axis"
        } else {
            "dim"
        })? {
            Some(axis) => Ok(node
                .writer
                .concat(&Vec::from_iter(node.wires().iter().map(|part| part.cast(node.dtype))), axis)),
            None => flat_concat(node),
        }
    });
    forms.one("_rnn_param_concat", flat_concat);
    forms.one("stack _npi_stack", |node| {
        let axis = node.get("axis")?;
        Ok(node.writer.concat(&Vec::from_iter(node.wires().iter().map(|part| part.unsqueeze(&[axis]))), axis))
    });
    forms.one("broadcast_to _npi_broadcast_to", |node| {
        Ok(node
            .data()
            .expand(&node.writer.vector(&Vec::from_iter(node.list("shape")?.iter().map(|&len| len.max(1))))))
    });
    forms.one("broadcast_axis", |node| {
        grown(
            node,
            node.list("axis")?,
            node.list("size")?.iter().map(|&len| node.writer.vector(&[len])).collect(),
        )
    });
    forms.one("broadcast_like", |node| match (node.list("lhs_axes")?, node.list("rhs_axes")?) {
        (axes, _) if axes.is_empty() => Ok(node.data().expand(&node.input(1).shape())),
        (axes, sources) => {
            grown(node, axes, sources.iter().map(|&axis| node.input(1).length(axis)).collect())
        }
    });
    forms.one("_np_moveaxis", |node| {
        let rank = node.rank()? as i64;
        let places = |name: &str| {
            node.list(name).map(|axes| Vec::from_iter(axes.iter().map(|axis| axis.rem_euclid(rank))))
        };
        let (sources, targets) = (places("source")?, places("destination")?);
        let mut others = (0..rank).filter(|axis| !sources.contains(axis));
        let order = (0..rank).filter_map(|axis| {
            targets.iter().position(|&to| to == axis).map(|at| sources[at]).or_else(|| others.next())
        });
        Ok(node.data().permute(&Vec::from_iter(order)))
    });
    forms.one("_npi_tril _npi_triu", |node| {
        ensure!(node.rank()? > 1, "a vector's triangle has no ONNX form");
        let (diagonal, is_upper) =
            (node.writer.number(DType::I64, node.get("k")?), node.op.name() == "_npi_triu");
        Ok(node.data().with("Trilu", &[&diagonal], &[("upper", Int(is_upper.into()))]))
    });
    forms.one("tile", tile);
    forms.one("repeat", repeat);
}

fn filled(node: &Node, value: f64) -> Result<Wire> {
    Ok(node.writer.number(node.dtype, value).expand(&implied(node)?))
}

/// The shape of a node without inputs, with the lengths that inference takes from its readers.
pub fn implied(node: &Node) -> Result<Wire> {
    let dims = node.shape.dims().ok_or_else(|| error!("its shape is unknown"))?;
    let length = |(axis, len): (usize, Option<usize>)| {
        len.map(|len| node.writer.vector(&[len as i64]))
            .or_else(|| (node.implied_length)(axis))
            .ok_or_else(|| error!("its shape is unknown; give the inputs' shapes"))
    };
    let lengths = dims.into_iter().enumerate().map(length).collect::<Result<Vec<_>>>()?;
    Ok(node.writer.concat(&lengths, 0))
}

fn like(node: &Node, value: f64) -> Wire {
    node.writer.number(node.dtype, value).expand(&node.data().shape())
}

fn range_like(node: &Node) -> Result<Wire> {
    let shape =
        node.get::<Option<i64>>("axis")?.map_or_else(|| node.data().shape(), |axis| node.data().length(axis));
    let steps = shape.reduce_all("ReduceProd").counting().over(node.get::<f64>("repeat")?).cast(node.dtype);
    Ok(steps.times(node.get::<f64>("step")?).plus(node.get::<f64>("start")?).reshape_to(&shape))
}

/// A zero is a length here, and no copy of the input's.
fn reshaped(data: &Wire, lengths: &[i64]) -> Wire {
    if lengths.contains(&0) { data.reshape_to(&data.ints(lengths)) } else { data.reshape(lengths) }
}

/// What a reshape's numbers mean, apart from -1 and lengths.
struct Codes {
    keep: i64,
    drop: Option<i64>,
    rest: i64,
    join: i64,
    split: i64,
}

fn reshape(node: &Node, name: &str, meaning: Codes) -> Result<Wire> {
    let (data, length) = (node.data(), |len: i64| node.writer.vector(&[len]));
    if let Some(dims) = node.shape.dims().filter(|dims| dims.iter().filter(|len| len.is_none()).count() <= 1)
    {
        return Ok(reshaped(data, &Vec::from_iter(dims.iter().map(|len| len.map_or(-1, |len| len as i64)))));
    }
    let (mut source, mut codes, is_reversed) =
        (node.inputs[0].lengths()?, node.list(name)?, node.flag("reverse")?);
    if is_reversed {
        source.reverse();
        codes.reverse();
    }
    let (mut rest, mut codes, mut target) = (source.into_iter(), codes.into_iter(), Vec::new());
    while let Some(code) = codes.next() {
        match (code, rest.next()) {
            (_, own) if code == meaning.keep => target.extend(own),
            (_, own) if code == meaning.rest => target.extend(own.into_iter().chain(&mut rest)),
            (_, Some(own)) if code == meaning.join => target.extend(rest.next().map(|next| own.times(&next))),
            (_, Some(own)) if code == meaning.split => {
                let parts = [0; 2].map(|_| codes.next().unwrap_or(1));
                target.extend([0, 1].map(|at| {
                    if parts[at] == -1 { own.over(parts[1 - at] as f64) } else { length(parts[at]) }
                }));
            }
            _ => target.extend((Some(code) != meaning.drop).then(|| length(code))),
        }
    }
    if is_reversed {
        target.reverse();
    }
    Ok(data.reshape_to(&node.writer.concat(&target, 0)))
}

fn reshape_like(node: &Node) -> Result<Wire> {
    let ends = |side: &str| {
        Ok::<_, garret_base::Error>((
            node.get::<Option<i64>>(&format!("{side}_begin"))?.unwrap_or(0),
            node.get::<Option<i64>>(&format!("{side}_end"))?.unwrap_or(i64::MAX),
        ))
    };
    let (own, (first, last), (from, to)) = (node.data().shape(), ends("lhs")?, ends("rhs")?);
    let parts =
        [own.slice(0, 0, first), node.input(1).shape().slice(0, from, to), own.slice(0, last, i64::MAX)];
    Ok(node.data().reshape_to(&node.writer.concat(&parts, 0)))
}

fn flat_concat(node: &Node) -> Result<Wire> {
    Ok(node.writer.concat(&Vec::from_iter(node.wires().iter().map(|part| part.reshape(&[-1]))), 0))
}

fn grown(node: &Node, axes: Vec<i64>, lengths: Vec<Wire>) -> Result<Wire> {
    let mut shape = vec![node.writer.vector(&[1i64]); node.rank()?];
    for (axis, length) in axes.into_iter().zip(lengths) {
        shape[resolve_axis(axis, node.rank()?)?] = length;
    }
    Ok(node.data().expand(&node.writer.concat(&shape, 0)))
}

fn tile(node: &Node) -> Result<Wire> {
    let (repeats, rank) = (node.list("reps")?, node.rank()?);
    let data = node.data().unsqueeze(&Vec::from_iter(0..repeats.len().saturating_sub(rank) as i64));
    Ok(data.op("Tile", &[&data.ints(&[vec![1; rank.saturating_sub(repeats.len())], repeats].concat())]))
}

fn repeat(node: &Node) -> Result<Wire> {
    let (count, given) = (node.get::<f64>("repeats")?, node.get::<Option<i64>>("axis")?);
    let (data, axis) =
        given.map_or_else(|| (node.data().reshape(&[-1]), 0), |axis| (node.data().clone(), axis));
    Ok(data.gather(axis, &data.length(axis).times(count).counting().over(count.max(1.0))))
}
