//! Finding elements by their values.

use std::cmp::Ordering;

use garret_tensor::number::Number;
use garret_tensor::with_number;

use super::indexing::gather_elements;
use super::shapes::as_matrix;
use crate::prelude::*;

pub fn definitions() -> Vec<Definition> {
    vec![
        one("ArgMax", "axis keepdims select_last_index", |node| extreme(node, true)).giving_indices(),
        one("ArgMin", "axis keepdims select_last_index", |node| extreme(node, false)).giving_indices(),
        one("Hardmax", "axis", hardmax),
        one("NonZero", "", nonzero).giving_indices(),
        many("TopK", "axis k largest sorted", top).also_giving_indices(),
        many("Unique", "axis sorted", unique).also_giving_indices(),
    ]
}

/// NaN comes after every number.
fn order<T: Number>(a: &T, b: &T) -> Ordering {
    a.partial_cmp(b).unwrap_or_else(|| a.as_f64().is_nan().cmp(&b.as_f64().is_nan()))
}

/// The positions of the largest or smallest so many along an axis. Of equals the first comes first.
fn ranking(x: &Var, axis: usize, count: usize, largest: bool) -> Result<Var> {
    let (last, len) = (x.rank() - 1, x.shape()[axis]);
    ensure!(count <= len, "an axis of {len} does not have {count} elements");
    let rows = x.moved(axis, last)?;
    let ranked = rows.routine("ranking", &[], (DType::I64, rows.shape().with_dim(last, count)), move |inputs| {
        let (mut all, mut best) = (Buf::<i64>::scratch([len])?, Buf::<i64>::scratch([inputs[0].len() / len, count])?);
        with_number!(inputs[0].dtype(), T => for (row, best) in inputs[0].values::<T>()?.chunks_exact(len).zip(best.chunks_exact_mut(count)) {
            all.iter_mut().zip(0..).for_each(|(slot, at)| *slot = at);
            let by_value = |&a: &i64, &b: &i64| {
                let rising = order(&row[a as usize], &row[b as usize]);
                if largest { rising.reverse() } else { rising }.then(a.cmp(&b))
            };
            let by_value: &dyn Fn(&i64, &i64) -> Ordering = &by_value;
            all.select_nth_unstable_by(count - 1, by_value);
            all[..count].sort_unstable_by(by_value);
            best.copy_from_slice(&all[..count]);
        });
        Ok(best.into())
    })?;
    ranked.moved(last, axis)
}

fn extreme(node: &Node, largest: bool) -> Result<Var> {
    let x = node.input(0)?;
    let axis = node.axis("axis", 0, x.rank())?;
    let found = match node.flag("select_last_index", false)? {
        true => {
            ranking(&x.reversed(axis)?, axis, 1, largest)?.times(-1.0)?.plus(x.shape()[axis] as f64 - 1.0)?
        }
        false => ranking(x, axis, 1, largest)?,
    };
    if node.flag("keepdims", true)? { Ok(found) } else { found.squeeze(axis) }
}

/// The array and the axis that a softmax or its like works on. Before opset 13 that is all axes from the given one.
pub fn softmax_rows(node: &Node) -> Result<(Var, usize)> {
    let x = node.floats(0, 1)?;
    if node.opset < 13 {
        Ok((as_matrix(&x, node.int("axis", 1)?)?, 1))
    } else {
        Ok((x.clone(), node.axis("axis", -1, x.rank())?))
    }
}

fn hardmax(node: &Node) -> Result<Var> {
    let (x, axis) = softmax_rows(node)?;
    let positions = node.counting(x.shape()[axis])?.along(axis, x.rank())?;
    ranking(&x, axis, 1, true)?.compare(&EQUAL, &positions)?.reshape(node.input(0)?.shape())
}

fn top(node: &Node) -> Result<Vec<Var>> {
    let (x, count) = (node.input(0)?, node.optional(1).map_or_else(|| node.required("k"), Var::integer)?);
    let axis = node.axis("axis", -1, x.rank())?;
    let positions = ranking(x, axis, Shape::from_signed([count])?[0], node.flag("largest", true)?)?;
    Ok(vec![gather_elements(x, &positions, axis)?, positions])
}

fn nonzero(node: &Node) -> Result<Var> {
    let flags = node.input(0)?.content()?.cast(DType::Bool)?;
    let (shape, found) = (flags.shape(), || (0..flags.len()).filter(|&at| flags.bytes()[at] != 0));
    let (strides, count) = (shape.strides(), found().count());
    let coordinates = strides
        .iter()
        .zip(shape.iter())
        .flat_map(|(stride, len)| found().map(move |at| (at / stride % len) as i64));
    Ok(node.known(Buf::collect([shape.len(), count], coordinates)?))
}

fn unique(node: &Node) -> Result<Vec<Var>> {
    let x = node.input(0)?;
    let x = if node.attributes.contains_key("axis") { x.clone() } else { x.reshape([x.size()])? };
    let axis = node.axis("axis", 0, x.rank())?;
    let (rows, len) = (x.moved(axis, 0)?.content()?, x.shape()[axis]);
    let width = rows.len() / len.max(1);
    let compare: Box<dyn Fn(i64, i64) -> Ordering> = with_number!(rows.dtype(), T => {
        let values = rows.values::<T>()?;
        Box::new(move |a, b| {
            let [a, b] = [a, b].map(|row| &values[row as usize * width..][..width]);
            a.iter().zip(b).map(|(a, b)| order(a, b)).find(|order| order.is_ne()).unwrap_or(Ordering::Equal)
        })
    });
    let mut sorted = Buf::collect([len], 0i64..)?;
    sorted.sort_unstable_by(|&a, &b| compare(a, b).then(a.cmp(&b)));
    garret_base::memory::check_room(len * size_of::<&[i64]>())?;
    let mut groups: Vec<_> = sorted.chunk_by(|&a, &b| compare(a, b).is_eq()).collect();
    if !node.flag("sorted", true)? {
        groups.sort_unstable_by_key(|group| group[0]);
    }
    let mut inverse = Buf::<i64>::scratch([len])?;
    groups
        .iter()
        .zip(0..)
        .for_each(|(group, number)| group.iter().for_each(|&at| inverse[at as usize] = number));
    let firsts = node.known(Buf::collect([groups.len()], groups.iter().map(|group| group[0]))?);
    let counts = node.known(Buf::collect([groups.len()], groups.iter().map(|group| group.len() as i64))?);
    Ok(vec![x.take(axis, &firsts)?, firsts, node.known(inverse), counts])
}
