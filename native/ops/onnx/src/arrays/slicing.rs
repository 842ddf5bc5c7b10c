//! Cutting arrays, and padding them.

use crate::node::resolve_axes;
use crate::prelude::*;

pub fn definitions() -> Vec<Definition> {
    vec![
        one("CenterCropPad", "axes", centre),
        one("Pad", "mode pads value", pad),
        one("ReverseSequence", "batch_axis time_axis", reverse_sequences),
        one("Slice", "starts ends axes", slice),
        many("Split", "axis split num_outputs", split),
    ]
}

/// Those given, or else the first so many.
fn axes_or_first(given: Option<Vec<i64>>, count: usize, rank: usize) -> Result<Vec<usize>> {
    let axes = resolve_axes(&given.unwrap_or_else(|| (0..count as i64).collect()), rank)?;
    ensure!(axes.len() == count, "it has {} axes for {count} bounds", axes.len());
    Ok(axes)
}

fn slice(node: &Node) -> Result<Var> {
    let (x, starts, ends) =
        (node.input(0)?, node.required_list("starts", 1)?, node.required_list("ends", 2)?);
    let axes = axes_or_first(node.list("axes", 3)?, starts.len(), x.rank())?;
    let steps = node.list("steps", 4)?.unwrap_or_else(|| vec![1; axes.len()]);
    ensure!(
        ends.len() == axes.len() && steps.len() == axes.len(),
        "its starts, ends and steps differ in number"
    );
    let mut view = View::of(x.shape());
    for (at, axis) in axes.into_iter().enumerate() {
        let (len, step) = (x.shape()[axis] as i64, steps[at]);
        ensure!(step != 0, "a step is zero");
        let [start, end] = [starts[at], ends[at]].map(|bound| if bound < 0 { bound + len } else { bound });
        let (start, distance) = match step > 0 {
            true => (start.clamp(0, len), end.clamp(0, len) - start.clamp(0, len)),
            false => (start.max(0).min(len - 1), start.max(0).min(len - 1) - end.clamp(-1, len - 1)),
        };
        let count = (distance.max(0) as u64).div_ceil(step.unsigned_abs());
        view = view.narrowed(axis, start as usize, count as usize, step as isize);
    }
    x.view(view)
}

/// The parts of these lengths, which must fill the axis.
pub fn cut(x: &Var, axis: usize, lengths: Vec<i64>) -> Result<Vec<Var>> {
    let (lengths, len, mut end) = (Shape::from_signed(lengths)?, x.shape()[axis], 0);
    let total = lengths.iter().fold(0, |total: usize, &part| total.saturating_add(part));
    ensure!(total == len, "parts of {total} in all do not make an axis of {len}");
    lengths.iter().map(|&part| (end += part, x.narrow(axis, end - part..end)).1).collect()
}

fn split(node: &Node) -> Result<Vec<Var>> {
    let (x, count) = (node.input(0)?, node.outputs.len());
    let axis = node.axis("axis", 0, x.rank())?;
    let (len, part) = (x.shape()[axis], x.shape()[axis].div_ceil(count));
    let lengths = match node.list("split", 1)?.filter(|lengths| !lengths.is_empty()) {
        Some(lengths) => lengths,
        None if node.opset < 18 && len % count != 0 => bail!("an axis of {len} has no {count} equal parts"),
        None => (0..count).map(|at| part.min(len.saturating_sub(at * part)) as i64).collect(),
    };
    ensure!(lengths.len() == count, "it has {} lengths for {count} outputs", lengths.len());
    cut(x, axis, lengths)
}

/// Cuts off what negative ends ask for, and tells what is left to add.
fn cropped(x: &Var, axis: usize, ends: [i64; 2]) -> Result<(Var, [usize; 2])> {
    let [first, last] = ends.map(|end| end.min(0).unsigned_abs() as usize);
    let kept = x.narrow(
        axis,
        first..x.shape()[axis].checked_sub(last).ok_or_else(|| error!("it cuts off more than all"))?,
    )?;
    Ok((kept, ends.map(|end| end.max(0) as usize)))
}

/// With zeros added at the ends of an axis, or with positions cut off there.
pub fn zero_padded(x: &Var, axis: usize, ends: [i64; 2]) -> Result<Var> {
    cropped(x, axis, ends).and_then(|(kept, added)| kept.padded(axis, added, &x.number(0.0)?))
}

fn pad(node: &Node) -> Result<Var> {
    let (mut x, pads) = (node.input(0)?.clone(), node.required_list("pads", 1)?);
    let (axes, mode) =
        (node.list("axes", 3)?, node.choice("mode", &["constant", "edge", "reflect", "wrap"])?);
    let count = axes.as_ref().map_or(x.rank(), Vec::len);
    ensure!(pads.len() == 2 * count, "it has {} pads for {count} axes", pads.len());
    let filler = node
        .optional(2)
        .filter(|given| given.size() > 0)
        .map_or_else(|| x.number(node.float("value", 0.0)?), Var::scalar)?;
    for (at, axis) in axes_or_first(axes, count, x.rank())?.into_iter().enumerate() {
        let (kept, [before, after]) = cropped(&x, axis, [pads[at], pads[count + at]])?;
        let len = kept.shape()[axis] as i64;
        let source = |at: usize| match (mode, at as i64 - before as i64) {
            ("edge", at) => at.clamp(0, len - 1),
            ("wrap", at) => at.rem_euclid(len),
            (_, at) => len - 1 - (at.rem_euclid((2 * len - 2).max(1)) - (len - 1)).abs(),
        } as usize;
        x = if mode == "constant" || [before, after] == [0; 2] {
            kept.padded(axis, [before, after], &filler)?
        } else {
            ensure!(len > 0, "an empty axis has nothing to repeat");
            kept.pick(axis, before.saturating_add(after).saturating_add(len as usize), source)?
        };
    }
    Ok(x)
}

fn centre(node: &Node) -> Result<Var> {
    let (x, lengths) = (node.input(0)?, Shape::from_signed(node.input(1)?.integers()?)?);
    let axes = axes_or_first(node.get("axes")?, lengths.len(), x.rank())?;
    axes.into_iter().zip(lengths.iter()).try_fold(x.clone(), |x, (axis, &len)| {
        let change = len as i64 - x.shape()[axis] as i64;
        zero_padded(&x, axis, [change / 2, change - change / 2])
    })
}

fn reverse_sequences(node: &Node) -> Result<Var> {
    let (x, time, batch) = (node.input(0)?, node.axis("time_axis", 0, 2)?, node.axis("batch_axis", 1, 2)?);
    ensure!(time != batch && x.rank() >= 2, "time and the batch must be the first two axes");
    let (steps, count) = (x.shape()[time], x.shape()[batch]);
    let lengths = checked_lengths(&node.input(1)?.reshape([count])?, steps)?.along(batch, 2)?;
    let step = node.counting(steps)?.along(time, 2)?;
    let source = step.compare(&LESSER, &lengths)?.select(&lengths.minus(1.0)?.minus(&step)?, &step)?;
    let [time_stride, batch_stride] =
        if time == 0 { [count, 1] } else { [1, steps] }.map(|stride| stride as f64);
    let rows =
        source.times(time_stride)?.plus(&node.counting(count)?.along(batch, 2)?.times(batch_stride)?)?;
    x.reshape([&[steps * count], &x.shape()[2..]].concat())?.take(0, &rows)
}

/// The lengths of sequences as int64, which must be within so many steps.
pub fn checked_lengths(lengths: &Var, steps: usize) -> Result<Var> {
    lengths.routine(
        "check of lengths",
        &[],
        (DType::I64, lengths.shape().clone()),
        move |inputs| match inputs[0]
            .values::<i64>()?
            .iter()
            .find(|length| !(0..=steps as i64).contains(length))
        {
            Some(length) => bail!("a sequence of {steps} steps cannot have length {length}"),
            None => Ok(inputs[0].clone()),
        },
    )
}
