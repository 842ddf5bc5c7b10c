//! Autograd on arrays that are given by handle, whose history a call changes.

use std::sync::Arc;

use garret_base::{Result, ResultExt, ensure};
use garret_ir::params::{Dims, ParamValue};
use garret_runtime::autograd::{self, PullBack};
use garret_runtime::cached::CachedOp;
use garret_symbol::Symbol;
use garret_tensor::NDArray;

use crate::handles::{Held, replace_array};
use crate::imperative::{arrays, with_outputs};

/// MXNet's other flags for a cached graph, which plan memory and bulk work.
const IDLE_FLAGS: [&str; 8] = [
    "static_alloc",
    "static_shape",
    "inline_limit",
    "forward_bulk_size",
    "backward_bulk_size",
    "data_indices",
    "is_dynamic",
    "subgraph",
];

/// `request` is MXNet's code for what to do with the gradient.
pub fn mark(array: i64, gradient: &NDArray, request: i32) -> Result<()> {
    replace_array(array, autograd::mark(&NDArray::find(array)?, gradient, request)?)
}

pub fn record_function(inputs: &[NDArray], outputs: &[i64], pull_back: PullBack) -> Result<()> {
    let recorded = autograd::record_function(inputs, arrays(outputs)?, pull_back)?;
    outputs.iter().zip(recorded).try_for_each(|(&handle, array)| replace_array(handle, array))
}

pub fn cached(symbol: &Symbol, flags: &[(String, String)]) -> Result<Arc<CachedOp>> {
    let mut weights = Vec::new();
    for (key, value) in flags.iter().filter(|flag| !IDLE_FLAGS.contains(&&*flag.0)) {
        ensure!(key == "param_indices", "a cached graph has no flag '{key}'");
        let places = Dims::parse(value.trim())
            .and_then(|places| places.0.iter().map(|&at| usize::try_from(at).within(|| at)).collect());
        weights = places.within(|| key)?;
    }
    CachedOp::new(symbol, &weights).map(Arc::new)
}

pub fn call(cached: &CachedOp, inputs: &[NDArray], given: Option<Vec<i64>>) -> Result<Vec<i64>> {
    with_outputs(given, |outputs| cached.call(inputs, outputs))
}
