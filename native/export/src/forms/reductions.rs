//! Reductions, orderings and products.

use super::prelude::*;

pub fn add(forms: &mut Forms) {
    let reductions = [
        ("sum _np_sum", "ReduceSum"),
        ("mean _npi_mean", "ReduceMean"),
        ("prod _np_prod", "ReduceProd"),
        ("max _np_max", "ReduceMax"),
        ("min _np_min", "ReduceMin"),
        ("_square_sum", "ReduceSumSquare"),
    ];
    for (names, op) in reductions {
        forms.one(names, move |node| reduce(node, op, &node.data().cast(node.dtype)));
    }
    forms.one("_npi_var _npi_std", |node| {
        let (data, axes) = (node.data().cast(node.dtype), node.list("axis")?);
        ensure!(!axes.is_empty() || node.is("axis", "None"), "no axes have no ONNX form");
        let mean = if axes.is_empty() { data.map("ReduceMean") } else { data.reduce("ReduceMean", &axes) };
        let count = reduce(node, "ReduceSum", &data.number(1.0).expand(&data.shape()))?;
        let variance =
            reduce(node, "ReduceSumSquare", &data.minus(&mean))?.over(&count.minus(node.get::<f64>("ddof")?));
        Ok(if node.op.name() == "_npi_std" { variance.map("Sqrt") } else { variance })
    });
    forms.one("_np_any", |node| reduce(node, "ReduceMax", &node.data().cast(DType::Bool).cast(DType::I32)));
    forms.one("_np_all", |node| reduce(node, "ReduceMin", &node.data().cast(DType::Bool).cast(DType::I32)));
    forms.one("norm", |node| {
        reduce(node, if node.is("ord", "1") { "ReduceL1" } else { "ReduceL2" }, node.data())
    });
    forms.one("_npi_norm", numpy_norm);
    forms.one("_np_cumsum", |node| {
        axis_or_flat(node).map(|(data, axis)| {
            data.cast(node.dtype).op("CumSum", &[&node.writer.number(DType::I64, axis as f64)])
        })
    });
    forms.one("argmax _npi_argmax", |node| extreme(node, "ArgMax"));
    forms.one("argmin _npi_argmin", |node| extreme(node, "ArgMin"));
    forms.one("argmax_channel", |node| {
        Ok(node.data().giving(DType::I64, "ArgMax", &[], &[("axis", Int(1)), ("keepdims", Int(0))]))
    });
    forms.one("sort", |node| Ok(ranked(node, 0)?[0].clone()));
    forms.one("argsort", |node| Ok(ranked(node, 0)?[1].clone()));
    forms.many("topk", top);
    forms.one("_npi_matmul", |node| Ok(node.data().product(node.input(1))));
    forms.one("batch_dot", |node| {
        let operand = |at: usize, flag: &str| {
            node.inputs[at].rank().and_then(|rank| {
                Ok(node.input(at).moved(rank - 1, rank - 1 - usize::from(node.flag(flag)?), rank))
            })
        };
        Ok(operand(0, "transpose_a")?.product(&operand(1, "transpose_b")?))
    });
    forms.one("dot", |node| {
        let [first, second] = [node.rank()?, node.inputs[1].rank()?];
        let left = if node.flag("transpose_a")? {
            node.data().moved(0, first - 1, first)
        } else {
            node.data().clone()
        };
        let right = if node.flag("transpose_b")? {
            node.input(1).moved(second - 1, 0, second)
        } else {
            node.input(1).clone()
        };
        Ok(node.at_least_as_declared(contracted(&left, &right, second)))
    });
    forms.one("_np_dot", |node| match [node.rank()?, node.inputs[1].rank()?] {
        [0, _] | [_, 0] => Ok(node.data().times(node.input(1))),
        [_, rank] => Ok(contracted(node.data(), &node.input(1).moved(rank.saturating_sub(2), 0, rank), rank)),
    });
}

/// Over the last axis of the left, and the first of the right, which has this rank.
fn contracted(left: &Wire, right: &Wire, rank: usize) -> Wire {
    if rank <= 2 {
        return left.product(right);
    }
    let shape = left.writer.concat(&[left.shape().slice(0, 0, -1), right.shape().slice(0, 1, i64::MAX)], 0);
    left.product(&right.map("Flatten")).reshape_to(&shape)
}

fn reduce(node: &Node, op: &str, data: &Wire) -> Result<Wire> {
    let mut axes = node.list("axis")?;
    let is_numpy_nothing = axes.is_empty() && node.op.name().starts_with("_np") && !node.is("axis", "None");
    let excludes = node.flag("exclude")? && !axes.is_empty();
    if excludes {
        let rank = node.rank()? as i64;
        axes = (0..rank).filter(|axis| !axes.iter().any(|given| given.rem_euclid(rank) == *axis)).collect();
    }
    if axes.is_empty() && (excludes || is_numpy_nothing) {
        return Ok(if op == "ReduceSumSquare" { data.times(data) } else { data.clone() });
    }
    let listed = (!axes.is_empty()).then(|| data.ints(&axes));
    Ok(node.at_least_as_declared(data.with(
        op,
        &Vec::from_iter(&listed),
        &[("keepdims", Int(node.flag("keepdims")?.into()))],
    )))
}

fn numpy_norm(node: &Node) -> Result<Wire> {
    let (order, axes) = (node.get::<Option<f64>>("ord")?.unwrap_or(2.0), node.list("axis")?.len());
    // A flag of 1 asks for Frobenius's norm, and one of -2 for that of all elements.
    let is_of_vectors = axes == 1 || (axes == 0 && node.rank()? == 1);
    match (order, node.get::<Option<i64>>("flag")?) {
        (2.0, flag) if is_of_vectors || matches!(flag, Some(1 | -2)) => reduce(node, "ReduceL2", node.data()),
        (1.0, Some(-1) | None) if is_of_vectors => reduce(node, "ReduceL1", node.data()),
        _ => bail!("this norm has no ONNX form"),
    }
}

/// The data and its axis, or else all of it as a vector.
fn axis_or_flat(node: &Node) -> Result<(Wire, i64)> {
    Ok(node
        .get::<Option<i64>>("axis")?
        .map_or_else(|| (node.data().reshape(&[-1]), 0), |axis| (node.data().clone(), axis)))
}

fn extreme(node: &Node, op: &str) -> Result<Wire> {
    let ((data, axis), keeps) = (axis_or_flat(node)?, node.flag("keepdims")?);
    let found = data.giving(DType::I64, op, &[], &[("axis", Int(axis)), ("keepdims", Int(keeps.into()))]);
    Ok(if node.is("axis", "None") && keeps {
        found.reshape(&vec![1; node.rank()?])
    } else {
        node.at_least_as_declared(found)
    })
}

/// So many in order, or all for 0, with their positions.
fn ranked(node: &Node, count: i64) -> Result<[Wire; 2]> {
    let (data, axis) = axis_or_flat(node)?;
    Ok(data.top(
        axis,
        &if count > 0 { data.ints(&[count]) } else { data.length(axis) },
        !node.flag("is_ascend")?,
    ))
}

fn top(node: &Node) -> Result<Vec<Wire>> {
    let [values, positions] = ranked(node, node.get("k")?)?;
    Ok(match node.text("ret_typ") {
        Some("value") => vec![values],
        Some("both") => vec![values, positions],
        Some("mask") => {
            let (data, axis) = axis_or_flat(node)?;
            let (zeros, ones) =
                (data.number(0.0).expand(&data.shape()), data.number(1.0).expand(&positions.shape()));
            vec![
                zeros
                    .with("ScatterElements", &[&positions, &ones], &[("axis", Int(axis))])
                    .reshape_to(&node.data().shape()),
            ]
        }
        _ => vec![positions],
    })
}
