//! Reductions along axes, and running totals.

use garret_tensor::number::Number;
use garret_tensor::with_number;

use crate::node::resolve_axes;
use crate::prelude::*;

macro_rules! reductions {
    ($($name:literal => $reduce:expr),+ $(,)?) => {
        [$(one($name, "axes keepdims noop_with_empty_axes", |node| along_axes(node, $reduce))),+]
    };
}

pub fn definitions() -> Vec<Definition> {
    let reductions = reductions![
        "ReduceL1" => |x, axes| x.reduce(Reducer::Norm1, axes),
        "ReduceL2" => |x, axes| x.reduce(Reducer::Norm2, axes),
        "ReduceLogSum" => |x, axes| in_floats(x)?.reduce(Reducer::Sum, axes)?.map(&LOG),
        "ReduceLogSumExp" => log_sum_exp,
        "ReduceMax" => |x, axes| extreme(x, Reducer::Max, axes),
        "ReduceMean" => |x, axes| if x.dtype().is_float() { x.mean(axes) } else { x.cast(DType::I64)?.mean(axes) },
        "ReduceMin" => |x, axes| extreme(x, Reducer::Min, axes),
        "ReduceProd" => |x, axes| x.reduce(Reducer::Product, axes),
        "ReduceSum" => |x, axes| x.reduce(Reducer::Sum, axes),
        "ReduceSumSquare" => |x, axes| x.reduce(Reducer::SumOfSquares, axes),
    ];
    let running = [
        one("CumProd", "exclusive reverse", |node| running(node, true)),
        one("CumSum", "exclusive reverse", |node| running(node, false)),
    ];
    reductions.into_iter().chain(running).collect()
}

fn along_axes(node: &Node, reduce: fn(&Var, &[usize]) -> Result<Var>) -> Result<Var> {
    let x = node.wide(0)?;
    let mut axes = resolve_axes(&node.list("axes", 1)?.unwrap_or_default(), x.rank())?;
    if axes.is_empty() && !node.flag("noop_with_empty_axes", false)? {
        axes.extend(0..x.rank());
    }
    let keeps_axes = node.flag("keepdims", true)?;
    let reduced = reduce(&x, &axes)?;
    let kept = (0..x.rank()).filter(|axis| keeps_axes || !axes.contains(axis));
    reduced.reshape(kept.map(|axis| reduced.shape()[axis]).collect::<Shape>())
}

fn in_floats(x: &Var) -> Result<Var> {
    if x.dtype().is_float() { Ok(x.clone()) } else { x.cast(DType::F64) }
}

/// Of no elements it is the dtype's own end.
fn extreme(x: &Var, reducer: Reducer, axes: &[usize]) -> Result<Var> {
    let [least, most] = match x.dtype() {
        DType::Bool => [0.0, 1.0],
        DType::U8 => [0.0, 255.0],
        DType::I8 => [-128.0, 127.0],
        _ => [f64::NEG_INFINITY, f64::INFINITY],
    };
    let found = x.reduce(reducer, axes)?;
    if x.size() > 0 {
        Ok(found)
    } else {
        x.number(if reducer == Reducer::Max { least } else { most })?.broadcast(found.shape())
    }
}

fn log_sum_exp(x: &Var, axes: &[usize]) -> Result<Var> {
    let x = in_floats(x)?;
    let largest = x.reduce(Reducer::Max, axes)?;
    let shift = largest.map_with(&IS_FINITE, [0.0; 2], DType::Bool)?.select(&largest, 0.0)?;
    x.minus(&shift)?.map(&EXP)?.reduce(Reducer::Sum, axes)?.map(&LOG)?.plus(&shift)
}

fn running(node: &Node, multiplies: bool) -> Result<Var> {
    let x = node.wide(0)?;
    let axis = resolve_axes(&[node.input(1)?.integer()?], x.rank())?[0];
    let (is_exclusive, is_reversed) = (node.flag("exclusive", false)?, node.flag("reverse", false)?);
    x.routine("running totals", &[], (x.dtype(), x.shape().clone()), move |inputs| {
        let (_, len, inner) = inputs[0].shape().split_at_axis(axis);
        with_number!(inputs[0].dtype(), T => {
            let (mut values, mut totals) = (inputs[0].clone().into_buf::<T>()?, Buf::<T>::scratch([inner])?);
            for block in values.chunks_exact_mut(len * inner) {
                totals.fill(u8::from(multiplies).into());
                for step in (0..len).map(|step| if is_reversed { len - 1 - step } else { step }) {
                    for (value, total) in block[step * inner..].iter_mut().zip(totals.iter_mut()) {
                        let next = if multiplies { total.times(*value) } else { total.plus(*value) };
                        (*value, *total) = (if is_exclusive { *total } else { next }, next);
                    }
                }
            }
            Ok(values.into())
        })
    })
}
