//! Running an operator into arrays that are given by handle, or into new ones.

use std::sync::Arc;

use garret_base::{Result, ResultExt, ensure};
use garret_ir::Op;
use garret_runtime::autograd::invoke;
use garret_tensor::NDArray;

use crate::handles::{Held, replace_array};

pub fn arrays(handles: &[i64]) -> Result<Vec<NDArray>> {
    handles.iter().map(|&handle| NDArray::find(handle).within(|| "an output")).collect()
}

/// The handles of the outputs: those `given`, or else new ones. `call` gets the arrays to write, if any, and
/// returns what the handles are to stand for from now on, if that changes.
pub(crate) fn with_outputs<R: IntoIterator<Item = NDArray>>(
    given: Option<Vec<i64>>,
    call: impl FnOnce(&[NDArray]) -> Result<R>,
) -> Result<Vec<i64>> {
    let handles = given.unwrap_or_default();
    if handles.is_empty() {
        return call(&[])?.into_iter().map(NDArray::hold).collect();
    }
    // Placeholders take their shapes from the call.
    let outputs = arrays(&handles)?;
    let results: Vec<_> =
        call(if outputs.iter().all(NDArray::is_placeholder) { &[] } else { &outputs })?.into_iter().collect();
    ensure!(
        [0, handles.len()].contains(&results.len()),
        "the call has {} outputs, not {}",
        results.len(),
        handles.len()
    );
    handles.iter().zip(results).try_for_each(|(&handle, array)| replace_array(handle, array))?;
    Ok(handles)
}

/// The handles of the outputs: those `given`, or else new ones.
pub fn run(op: &Arc<Op>, inputs: &[NDArray], given: Option<Vec<i64>>) -> Result<Vec<i64>> {
    with_outputs(given, |outputs| invoke(op, &Vec::from_iter(inputs), &Vec::from_iter(outputs)))
}

/// An `out` of 0 asks for a new array.
#[inline]
pub fn run_single(op: &Arc<Op>, inputs: &[&NDArray], out: i64) -> Result<i64> {
    ensure!(op.visible_outputs() == 1, "{} has {} outputs, not 1", op.name(), op.visible_outputs());
    if out == 0 {
        return invoke(op, inputs, &[])?.pop().map_or(Ok(0), NDArray::hold);
    }
    let recorded = invoke(op, inputs, &[&NDArray::find(out).within(|| "the output")?])?.pop();
    recorded.map_or(Ok(()), |array| replace_array(out, array)).map(|()| out)
}
