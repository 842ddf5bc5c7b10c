//! Reading and writing elements by index. An index out of range is an error.

use garret_ops_arrays::common::rows::{OutOfRange, Rows};
use garret_tensor::number::Number;
use garret_tensor::with_number;

use crate::prelude::*;

const REDUCTIONS: &[&str] = &["none", "add", "mul", "max", "min"];

pub fn definitions() -> Vec<Definition> {
    vec![
        one("Compress", "axis", compress),
        one("Gather", "axis", |node| {
            node.input(0)?.take(node.axis("axis", 0, node.input(0)?.rank())?, node.input(1)?)
        }),
        one("GatherElements", "axis", |node| {
            gather_elements(node.input(0)?, node.input(1)?, node.axis("axis", 0, node.input(0)?.rank())?)
        }),
        one("GatherND", "batch_dims", |node| {
            let (rows, numbers) =
                slices(node.input(0)?, node.input(1)?, node.get("batch_dims")?.unwrap_or(0))?;
            rows.take(0, &numbers)
        }),
        one("Scatter", "axis", scatter_elements),
        one("ScatterElements", "axis reduction", scatter_elements),
        one("ScatterND", "reduction", |node| {
            let (rows, numbers) = slices(node.input(0)?, node.input(1)?, 0)?;
            scatter(&rows, &numbers, node.input(2)?, node.choice("reduction", REDUCTIONS)?)?
                .reshape(node.input(0)?.shape())
        }),
        one("TensorScatter", "axis mode", update_cache),
    ]
}

fn compress(node: &Node) -> Result<Var> {
    let (x, flags) = (node.input(0)?, node.input(1)?.content()?.cast(DType::Bool)?);
    let x = if node.attributes.contains_key("axis") { x.clone() } else { x.reshape([x.size()])? };
    let chosen = || flags.bytes().iter().zip(0i64..).filter(|(flag, _)| **flag != 0).map(|entry| entry.1);
    x.take(node.axis("axis", 0, x.rank())?, &node.known(Buf::collect([chosen().count()], chosen())?))
}

/// Where each element that `indices` picks along an axis lies in an array of this shape.
fn element_numbers(shape: &Shape, indices: &Var, axis: usize) -> Result<Var> {
    let within = |at: usize| at == axis || indices.shape()[at] <= shape[at];
    ensure!(
        indices.rank() == shape.len() && (0..shape.len()).all(within),
        "indices of shape {} do not fit {shape}",
        indices.shape()
    );
    let (mut others, len, stride) = (View::of(shape), shape[axis], shape.split_at_axis(axis).2 as i64);
    others.axes.iter_mut().zip(indices.shape().iter()).for_each(|(own, &len)| own.len = len);
    others.axes[axis].stride = 0;
    indices.routine("indexing", &[], (DType::I64, indices.shape().clone()), move |inputs| {
        let (mut numbers, step) =
            (OutOfRange::Raise.positions(&inputs[0], len)?, others.last().stride as i64);
        others.for_each_run(0..numbers.len(), |run, start| {
            numbers[run]
                .iter_mut()
                .zip(0..)
                .for_each(|(number, at): (_, i64)| *number = *number * stride + start as i64 + at * step);
        });
        Ok(numbers.into())
    })
}

pub fn gather_elements(x: &Var, indices: &Var, axis: usize) -> Result<Var> {
    x.reshape([x.size()])?.take(0, &element_numbers(x.shape(), indices, axis)?)
}

fn scatter_elements(node: &Node) -> Result<Var> {
    let x = node.input(0)?;
    let numbers = element_numbers(x.shape(), node.input(1)?, node.axis("axis", 0, x.rank())?)?;
    scatter(&x.reshape([x.size()])?, &numbers, node.input(2)?, node.choice("reduction", REDUCTIONS)?)?
        .reshape(x.shape())
}

/// The array as a list of the slices that a tuple of indices can pick, and the number of each tuple's slice.
fn slices(x: &Var, indices: &Var, batch_axes: usize) -> Result<(Var, Var)> {
    let misfit = || error!("indices of shape {} do not fit {}", indices.shape(), x.shape());
    let (&depth, tuples) = indices.shape().split_last().ok_or_else(misfit)?;
    let (indexed, slice) = x.shape().split_at_checked(batch_axes + depth).ok_or_else(misfit)?;
    ensure!(tuples.get(..batch_axes) == Some(&indexed[..batch_axes]), "{}", misfit());
    let (lengths, per_sample) =
        (indexed[batch_axes..].to_vec(), tuples[batch_axes..].iter().product::<usize>());
    let count = Shape::from(tuples).size();
    let numbers = indices.routine("indexing", &[], (DType::I64, tuples.into()), move |inputs| {
        let (indices, mut numbers) = (inputs[0].values::<i64>()?, Buf::<i64>::scratch([count])?);
        for (at, number) in numbers.iter_mut().enumerate() {
            *number = (at / per_sample) as i64;
            for (&index, &len) in indices[at * depth..].iter().zip(&lengths) {
                *number = *number * len as i64 + OutOfRange::Raise.resolve(index, len)?;
            }
        }
        Ok(numbers.into())
    })?;
    Ok((x.reshape([&[indexed.iter().product()], slice].concat())?, numbers))
}

/// The rows with those of these numbers replaced by the updates, or combined with them, in order.
pub fn scatter(rows: &Var, numbers: &Var, updates: &Var, reduction: &'static str) -> Result<Var> {
    let wanted = Shape::from([&numbers.shape()[..], &rows.shape()[1..]].concat());
    ensure!(*updates.shape() == wanted, "the updates have shape {}, not {wanted}", updates.shape());
    ensure!(updates.dtype() == rows.dtype(), "the updates are {}, not {}", updates.dtype(), rows.dtype());
    rows.routine("scattering", &[numbers, updates], (rows.dtype(), rows.shape().clone()), move |inputs| {
        let (mut result, shape) = (inputs[0].clone(), inputs[0].shape());
        let rows = Rows::along(shape, 0, OutOfRange::Raise.positions(&inputs[1], shape[0])?);
        if reduction == "none" {
            return rows.write(&mut result, &inputs[2]).map(|()| result);
        }
        with_number!(result.dtype(), T => {
            let (mut result, updates) = (result.into_buf::<T>()?, inputs[2].values::<T>()?);
            for (update, &row) in updates.chunks_exact(rows.width).zip(rows.chosen.iter()) {
                result[row as usize * rows.width..].iter_mut().zip(update).for_each(|(old, &new)| *old = combined(reduction, *old, new));
            }
            Ok(result.into())
        })
    })
}

fn combined<T: Number>(reduction: &str, old: T, new: T) -> T {
    match reduction {
        "add" => old.plus(new),
        "mul" => old.times(new),
        _ if new.as_f64().is_nan() || if reduction == "max" { new > old } else { new < old } => new,
        _ => old,
    }
}

fn update_cache(node: &Node) -> Result<Var> {
    let (cache, update) = (node.input(0)?, node.input(1)?);
    let axis = node.axis("axis", -2, cache.rank())?;
    let fits = axis > 0
        && update.rank() == cache.rank()
        && update.shape().with_dim(axis, cache.shape()[axis]) == *cache.shape();
    ensure!(fits, "an update of shape {} does not fit {}", update.shape(), cache.shape());
    let starts =
        node.optional(2).map_or_else(|| node.vector(&[0]), |starts| starts.along(0, cache.rank()))?;
    let mut positions = starts.plus(&node.counting(update.shape()[axis])?.along(axis, cache.rank())?)?;
    if node.choice("mode", &["linear", "circular"])? == "circular" {
        positions = positions.zip(&MOD, cache.shape()[axis] as f64)?;
    }
    let numbers = element_numbers(cache.shape(), &positions.broadcast(update.shape())?, axis)?;
    scatter(&cache.reshape([cache.size()])?, &numbers, update, "none")?.reshape(cache.shape())
}
