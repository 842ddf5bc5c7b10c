//! Picking elements by index, by mask, or by the lengths of sequences.

use super::prelude::*;

pub fn add(forms: &mut Forms) {
    // As in a predictor, a negative id is the first row and one past the table is an error.
    forms.one("Embedding _contrib_SparseEmbedding", |node| {
        Ok(node.input(1).gather(0, &node.data().cast(DType::I64).at_least(0.0)))
    });
    forms.one("take", |node| {
        node.axis("axis").map(|axis| node.data().gather(axis as i64, &positions(node, axis)))
    });
    forms.one("pick", pick);
    forms.one("batch_take", |node| {
        Ok(along_axis(node.data(), 1, &positions(node, 1).reshape(&[-1, 1]))
            .reshape_to(&node.input(1).shape()))
    });
    forms.one("gather_nd", |node| {
        let rank = node.inputs[1].rank()?;
        Ok(node.at_least_as_declared(
            node.data().op("GatherND", &[&node.input(1).cast(DType::I64).moved(0, rank - 1, rank)]),
        ))
    });
    forms.one("_contrib_index_copy", |node| {
        Ok(node.data().op("ScatterND", &[&node.input(1).cast(DType::I64).unsqueeze(&[1]), node.input(2)]))
    });
    forms.one("one_hot", |node| {
        let marked = node
            .data()
            .cast(DType::I64)
            .unsqueeze(&[-1])
            .equals(&node.writer.vector(&[node.get::<i64>("depth")?]).counting());
        Ok(node
            .writer
            .number(DType::F64, node.get("on_value")?)
            .only_if(&marked, node.get::<f64>("off_value")?))
    });
    forms.one("_contrib_boolean_mask", |node| {
        Ok(node.data().with(
            "Compress",
            &[&node.input(1).cast(DType::Bool)],
            &[("axis", Int(node.get("axis")?))],
        ))
    });
    forms.one("_npx_nonzero", |node| {
        Ok(node.data().cast(DType::Bool).giving(DType::I64, "NonZero", &[], &[]).permute(&[1, 0]))
    });
    forms.one("SequenceMask", |node| {
        let Some(lengths) = node.optional(1) else { return Ok(node.data().clone()) };
        let (time, rank) = (node.axis("axis")?, node.rank()?);
        let counts =
            node.inputs[0].length(time).counting().along(time, rank).below(&lengths.along(1 - time, rank));
        Ok(node.data().only_if(&counts, node.get::<f64>("value")?))
    });
    forms.one("SequenceLast", |node| {
        let time = node.axis("axis")?;
        let Some(lengths) = node.optional(1) else {
            return Ok(node.data().gather(time as i64, &node.writer.number(DType::I64, -1.0)));
        };
        let last = lengths.cast(DType::I64).minus(1.0).unsqueeze(&[1]);
        Ok(node.data().moved(time, 1, node.rank()?).with("GatherND", &[&last], &[("batch_dims", Int(1))]))
    });
    forms.one("SequenceReverse", |node| {
        let all = || node.inputs[0].length(0).expand(&node.inputs[0].length(1));
        Ok(node
            .data()
            .op("ReverseSequence", &[&node.optional(1).map_or_else(all, |lengths| lengths.cast(DType::I64))]))
    });
}

/// The second input as positions along an axis of the first, by the node's mode.
fn positions(node: &Node, axis: usize) -> Wire {
    let (indices, len) = (node.input(1).cast(DType::I64), node.inputs[0].length(axis).reshape(&[]));
    match node.text("mode") {
        Some("raise") => indices,
        Some("wrap") => indices.op("Mod", &[&len]),
        _ => indices.at_least(0.0).at_most(&len.minus(1.0)),
    }
}

pub fn along_axis(data: &Wire, axis: i64, positions: &Wire) -> Wire {
    data.with("GatherElements", &[positions], &[("axis", Int(axis))])
}

fn pick(node: &Node) -> Result<Wire> {
    let (axis, mut shape) = (node.axis("axis")?, node.inputs[0].lengths()?);
    shape[axis] = node.writer.vector(&[1i64]);
    let picked = along_axis(
        node.data(),
        axis as i64,
        &positions(node, axis).reshape_to(&node.writer.concat(&shape, 0)),
    );
    Ok(if node.flag("keepdims")? {
        picked
    } else {
        node.at_least_as_declared(picked.squeeze(&[axis as i64]))
    })
}
