//! Sequences of tensors. Each is held as two arrays: all elements end to end, and a table of the shapes.

use super::slicing::cut;
use crate::prelude::*;

/// A row of the table has the rank, and then room for so many axes.
const MOST_AXES: usize = 8;
const MOST_TENSORS: usize = 1 << 16;

pub fn definitions() -> Vec<Definition> {
    let taking = |definition| Definition { takes_sequence: true, ..definition };
    let giving =
        |definition: Definition| Definition { gives_sequence: true, ..definition.also_giving_indices() };
    vec![
        taking(one("ConcatFromSequence", "axis new_axis", concatenated)),
        taking(one("SequenceAt", "", |node| {
            let mut parts = parts(node)?;
            Ok(parts.swap_remove(position(node.input(2)?, parts.len(), 0)?))
        })),
        giving(many("SequenceConstruct", "", |node| sequence(node, node.input(0)?.dtype(), &node.inputs))),
        giving(many("SequenceEmpty", "dtype", |node| sequence(node, DType::F32, &[])))
            .typed(|node, _| Ok(vec![node.dtype("dtype")?.or(Some(DType::F32)), Some(DType::I64)])),
        giving(taking(many("SequenceErase", "", |node| {
            let mut parts = parts(node)?;
            parts.remove(position(
                &node.optional(2).cloned().map_or_else(|| node.vector(&[-1]), Ok)?,
                parts.len(),
                0,
            )?);
            sequence(node, node.input(0)?.dtype(), &parts)
        }))),
        giving(taking(many("SequenceInsert", "", inserted))),
        taking(one("SequenceLength", "", |node| {
            node.full(DType::I64, [], node.input(1)?.dims::<2>()?[0] as f64)
        }))
        .giving_indices(),
        giving(many("SplitToSequence", "axis keepdims", split)),
    ]
}

fn sequence(node: &Node, dtype: DType, parts: &[Var]) -> Result<Vec<Var>> {
    let (mut elements, mut table) = (vec![node.full(dtype, [0], 0.0)?], Vec::new());
    for part in parts {
        ensure!(
            part.rank() <= MOST_AXES,
            "a tensor in a sequence may have {MOST_AXES} axes, not {}",
            part.rank()
        );
        elements.push(part.reshape([part.size()])?);
        let row = [part.rank()].into_iter().chain(part.shape().iter().copied()).chain([0; MOST_AXES]);
        table.extend(row.take(1 + MOST_AXES).map(|number| number as i64));
    }
    Ok(vec![Var::concat(&elements, 0)?, node.vector(&table)?.reshape([parts.len(), 1 + MOST_AXES])?])
}

/// The tensors of the node's first input.
fn parts(node: &Node) -> Result<Vec<Var>> {
    let (elements, mut end) = (node.input(0)?, 0);
    let part = |row: &[i64]| {
        let shape = Shape::from_signed(row[1..].iter().copied().take(row[0] as usize))?;
        end += shape.checked_size()?;
        elements.narrow(0, end - shape.size()..end)?.reshape(shape)
    };
    node.input(1)?.integers()?.chunks_exact(1 + MOST_AXES).map(part).collect()
}

/// A place among so many, or up to `past` beyond them.
fn position(given: &Var, len: usize, past: i64) -> Result<usize> {
    let (given, count) = (given.integer()?, len as i64);
    ensure!(
        (-count..count + past).contains(&given),
        "position {given} is out of range for a sequence of {len}"
    );
    Ok(if given < 0 { given + count } else { given } as usize)
}

fn inserted(node: &Node) -> Result<Vec<Var>> {
    let (dtype, new) = (node.input(0)?.dtype(), node.input(2)?);
    ensure!(new.dtype() == dtype, "a sequence of {dtype} cannot hold {}", new.dtype());
    let Some(given) = node.optional(3) else {
        let last = sequence(node, dtype, std::slice::from_ref(new))?;
        return node
            .inputs
            .iter()
            .zip(last)
            .map(|(all, last)| Var::concat(&[all.clone(), last], 0))
            .collect();
    };
    let mut parts = parts(node)?;
    parts.insert(position(given, parts.len(), 1)?, new.clone());
    sequence(node, dtype, &parts)
}

fn concatenated(node: &Node) -> Result<Var> {
    let (parts, stacks) = (parts(node)?, node.flag("new_axis", false)?);
    let rank = parts.first().ok_or_else(|| error!("the sequence is empty"))?.rank();
    let axis = node.axis("axis", 0, rank + usize::from(stacks))?;
    if stacks { Var::stack(&parts, axis) } else { Var::concat(&parts, axis) }
}

fn split(node: &Node) -> Result<Vec<Var>> {
    let x = node.input(0)?;
    let axis = node.axis("axis", 0, x.rank())?;
    let lengths = match node.optional(1) {
        Some(lengths) if lengths.rank() > 0 => lengths.integers()?,
        single => {
            let (len, part) = (x.shape()[axis] as i64, single.map_or(Ok(1), Var::integer)?);
            ensure!(part > 0, "a part cannot have length {part}");
            (0..len)
                .step_by(part as usize)
                .map(|start| part.min(len - start))
                .take(MOST_TENSORS + 1)
                .collect()
        }
    };
    ensure!(lengths.len() <= MOST_TENSORS, "a sequence may hold {MOST_TENSORS} tensors");
    let mut parts = cut(x, axis, lengths)?;
    if !node.has(1) && !node.flag("keepdims", true)? {
        parts = parts.iter().map(|part| part.squeeze(axis)).collect::<Result<_>>()?;
    }
    sequence(node, x.dtype(), &parts)
}
