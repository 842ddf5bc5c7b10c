//! Imperative calls: one operator on arrays.

use garret_base::profiler::{self, Kind};
use garret_base::{Result, ResultExt, ensure};
use garret_tensor::{Buf, Context, DType, NDArray, StorageType, Turn, Value, numpy_mode};
use smallvec::SmallVec;

use super::call::{Mode, Record, Spec};
use super::definition::Pointwise;
use super::op::{Op, Specs};
use super::seed::Seed;

pub type Arrays = SmallVec<[NDArray; 1]>;

/// Runs `op`. If `outputs` is empty it returns new arrays. Otherwise it writes into them, which may also
/// be inputs, and returns none. On an error no array has changed.
pub fn invoke(op: &Op, inputs: &[&NDArray], outputs: &[&NDArray]) -> Result<Arrays> {
    invoke_in(false, op, inputs, outputs, None)
}

/// Is filled with what a backward call needs.
pub type Keeper<'a> = Option<&'a mut Option<(Record, Mode)>>;

/// The same in training or not.
pub fn invoke_in(
    is_train: bool,
    op: &Op,
    inputs: &[&NDArray],
    outputs: &[&NDArray],
    keeper: Keeper,
) -> Result<Arrays> {
    let _span = profiler::span(Kind::Imperative, op.name(), "");
    run(is_train, op, inputs, outputs, keeper).within(|| {
        let described: Vec<_> =
            inputs.iter().take(8).map(|a| format!("{}{}", a.dtype(), a.shape())).collect();
        format!("{}({})", op.name(), described.join(", "))
    })
}

fn run(is_train: bool, op: &Op, inputs: &[&NDArray], outputs: &[&NDArray], keeper: Keeper) -> Result<Arrays> {
    op.check_input_count(inputs.len())?;
    if let Some(kernel) = op.operator().pointwise()
        && keeper.is_none()
        && outputs.len() <= 1
        && inputs.iter().chain(outputs).all(|array| is_plain(array, inputs[0].shape()))
    {
        return run_pointwise(kernel, inputs, outputs.first().copied());
    }
    let visible = op.visible_outputs();
    let count_fits = outputs.is_empty() || (visible..=op.output_count()).contains(&outputs.len());
    ensure!(count_fits, "has {visible} outputs, not {}", outputs.len());
    let context = op.context()?.or(inputs.first().map(|array| array.context())).unwrap_or(Context::CPU);

    let written = || outputs.iter().copied().chain(op.mutated_inputs().iter().map(|&index| inputs[index]));
    let take_turn = || written().next().map(|_| Turn::take(inputs.iter().copied(), written()));
    let mut turn = if op.operator().calls_back() { None } else { take_turn() };

    let numpy = numpy_mode::is_on();
    let given: Specs = outputs.iter().map(|a| Spec { shape: a.shape().into(), dtype: a.dtype() }).collect();
    let mut values = read_all(inputs)?;
    let specs = op.output_specs(&values, &given, numpy)?;
    if let Some(turn) = &turn
        && keeper.is_none()
        && op.operator().may_update_in_place()
    {
        // A snapshot that is still out would force a copy of the very array to be changed in place.
        values.clear();
        if op.operator().update_in_place(turn, inputs, outputs)? {
            return Ok(Arrays::new());
        }
        values = read_all(inputs)?;
    }
    op.adapt_storage(&mut values)?;
    let seed = if op.operator().is_random(is_train) { Seed::draw() } else { Seed::default() };
    let mode = Mode { is_train, for_backward: keeper.is_some(), numpy, seed, ..Mode::default() };
    let mut outcome = op.forward(&values, &specs, mode)?;
    if let Some(keeper) = keeper {
        *keeper = Some((op.record(&values, &mut outcome, |_| true), mode));
    }
    drop(values);
    if let Some(answer) = op.operator().of_arrays(inputs) {
        outcome.outputs[0] = Some(answer?.into());
    }

    let mut results = outcome.outputs.into_iter();
    if op.operator().calls_back() {
        turn = take_turn();
    }
    if let Some(turn) = turn {
        for (array, value) in outputs.iter().zip(&mut results) {
            value.map_or(Ok(()), |value| turn.write(array, value))?;
        }
        for (index, value) in outcome.updates {
            turn.write(inputs[index], value)?;
        }
    }
    let fresh = results.take(if outputs.is_empty() { visible } else { 0 }).flatten();
    fresh.map(|value| Ok(NDArray::new(compact(value)?, context))).collect()
}

#[inline]
fn is_plain(array: &NDArray, shape: &[usize]) -> bool {
    array.dtype() == DType::F32
        && array.storage_type() == StorageType::Dense
        && array.shape().iter().eq(shape)
}

#[inline]
fn run_pointwise(kernel: &dyn Pointwise, inputs: &[&NDArray], output: Option<&NDArray>) -> Result<Arrays> {
    let turn = output.map(|output| Turn::take(inputs.iter().copied(), [output]));
    let mut result = Buf::scratch(inputs[0].shape())?;
    {
        let first = inputs[0].read()?.into_dense()?;
        match inputs.get(1) {
            Some(last) => kernel.apply(first.bits(), last.read()?.into_dense()?.bits(), &mut result),
            None => kernel.apply(first.bits(), first.bits(), &mut result),
        }
    }
    match turn.zip(output) {
        Some((turn, output)) => turn.write(output, result.into()).map(|()| Arrays::new()),
        None => Ok(Arrays::from_buf([NDArray::new(result, inputs[0].context())])),
    }
}

#[inline]
fn read_all(arrays: &[&NDArray]) -> Result<SmallVec<[Value; 3]>> {
    let mut values = SmallVec::new();
    for array in arrays {
        values.push(array.read()?);
    }
    Ok(values)
}

/// A slice of a large input must not keep all of that input alive.
#[inline]
pub fn compact(value: Value) -> Result<Value> {
    match value {
        Value::Dense(tensor) => tensor.compact().map(Value::Dense),
        sparse => Ok(sparse),
    }
}
