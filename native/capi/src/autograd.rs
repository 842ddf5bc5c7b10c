//! Recording, gradients, and graphs that are called like operators.

use std::ffi::{c_char, c_int};
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use garret_api::handles::Kind;
use garret_api::lists::c_string;
use garret_api::recording;
use garret_base::{Result, error};
use garret_runtime::autograd::{self, Options, detached, modes, variable};
use garret_runtime::cached::CachedOp;
use garret_symbol::Symbol;
use garret_symbol::tape::{Monitor, Show};
use garret_tensor::NDArray;

use crate::callbacks::{Callbacks, ListPointer, call};
use crate::edge::{Given, Handle, InOut, IntoC, Of, Out, free, functions, plain};
use crate::operators::{deliver, pairs};

#[derive(Clone, Copy)]
#[repr(transparent)]
struct Hook(Option<unsafe extern "C" fn(*const c_char, *const c_char, Handle)>);

plain!(Hook = "CachedOpMonitorCallback");

functions! {
    fn MXAutogradSetIsRecording(is_recording: i32, former: Out<i32>) {
        former.set(modes::set_recording(is_recording != 0).into())
    }

    fn MXAutogradSetIsTraining(is_training: i32, former: Out<i32>) {
        former.set(modes::set_training(is_training != 0).into())
    }

    fn MXAutogradIsRecording(out: Out<bool>) {
        out.set(modes::get().is_recording)
    }

    fn MXAutogradIsTraining(out: Out<bool>) {
        out.set(modes::get().is_training)
    }

    fn MXAutogradMarkVariables(count: u32, variables: Vec<Of<NDArray>> = count, requests: Vec<u32> = count, gradients: Vec<NDArray> = count) {
        let mut all = variables.iter().zip(requests).zip(&gradients);
        all.try_for_each(|((array, request), gradient)| recording::mark(array.0, gradient, request.cast_signed()))
    }

    /// Gives null for an array that is no variable.
    fn MXNDArrayGetGrad(array: NDArray, out: Out<Option<NDArray>>) {
        out.set(variable(&array).map(|variable| variable.gradient.clone()))
    }

    fn MXNDArrayDetach(array: NDArray, out: Out<NDArray>) {
        out.set(detached(&array))
    }

    fn MXNDArraySetGradState(array: NDArray, is_fresh: i32) {
        variable(&array).map(|variable| variable.is_fresh.store(is_fresh != 0, Relaxed)).ok_or_else(|| error!("the array has no gradient attached"))
    }

    fn MXNDArrayGetGradState(array: NDArray, out: Out<i32>) {
        out.set(variable(&array).is_some_and(|variable| variable.is_fresh.load(Relaxed)).into())
    }

    fn MXAutogradComputeGradient(count: u32, heads: Vec<NDArray> = count) {
        autograd::backward(&with_gradients(heads, None), Options { retains: false, records: false, is_training: true })
    }

    fn MXAutogradBackward(count: u32, heads: Vec<NDArray> = count, head_gradients: Option<Vec<Option<NDArray>>> = count, retain_graph: i32) {
        let options = Options { retains: retain_graph != 0, records: false, is_training: true };
        autograd::backward(&with_gradients(heads, head_gradients), options)
    }

    /// With any variables, it gives their gradients as new arrays.
    fn MXAutogradBackwardEx(
        count: u32, heads: Vec<NDArray> = count, head_gradients: Option<Vec<Option<NDArray>>> = count, num_variables: u32,
        variables: Vec<NDArray> = num_variables, retain_graph: i32, create_graph: i32, is_train: i32,
        gradients: Option<Out<Vec<NDArray>>>, storage_types: Option<Out<Vec<i32>>>,
    ) {
        let options = Options { retains: retain_graph != 0, records: create_graph != 0, is_training: is_train != 0 };
        if variables.is_empty() {
            return autograd::backward(&with_gradients(heads, head_gradients), options);
        }
        let (gradients, storage_types) = gradients.zip(storage_types).ok_or_else(|| error!("there is no place for the gradients"))?;
        let found = autograd::gradients(&with_gradients(heads, head_gradients), &variables, options)?;
        storage_types.set(found.iter().map(|gradient| gradient.storage_type().code()).collect())?;
        gradients.set(found)
    }

    /// The backward callback owns the handles that it is given.
    fn MXCustomFunctionRecord(
        num_inputs: i32, inputs: Vec<NDArray> = num_inputs, num_outputs: i32, outputs: Vec<Of<NDArray>> = num_outputs, callbacks: ListPointer,
    ) {
        // SAFETY: the contract asks for the list of a custom function.
        let callbacks = unsafe { Callbacks::copy(callbacks, 1) }?;
        let pull_back = move |heads: &[NDArray], gradients: &[NDArray], wanted: &[bool]| {
            let handles = heads.iter().chain(gradients).cloned().map(NDArray::into_c).collect::<Result<Vec<_>>>()?;
            let requests: Vec<_> = wanted.iter().map(|&is_wanted| c_int::from(is_wanted)).collect();
            // SAFETY: this is the header's CustomFunctionBwdFunc.
            unsafe {
                call!(
                    callbacks, 0, "backward function", num_outputs => c_int, num_inputs => c_int, handles.as_ptr() => *const Handle,
                    requests.as_ptr() => *const c_int, modes::get().is_training.into() => c_int
                )
            }
        };
        recording::record_function(&inputs, &outputs.iter().map(|output| output.0).collect::<Vec<_>>(), Box::new(pull_back))
    }

    fn MXCreateCachedOp(symbol: Symbol, out: Out<Arc<CachedOp>>) {
        out.set(recording::cached(&symbol, &[])?)
    }

    /// The inputs in `param_indices` are packed once, and again when they change. The other flags have no effect.
    fn MXCreateCachedOpEx(symbol: Symbol, num_flags: i32, keys: Vec<String> = num_flags, values: Vec<String> = num_flags, out: Out<Arc<CachedOp>>) {
        out.set(recording::cached(&symbol, &pairs(keys, values))?)
    }

    /// Every cached graph may be called from many threads.
    fn MXCreateCachedOpEX(
        symbol: Symbol, num_flags: i32, keys: Vec<String> = num_flags, values: Vec<String> = num_flags, out: Out<Arc<CachedOp>>, _thread_safe: bool,
    ) {
        out.set(recording::cached(&symbol, &pairs(keys, values))?)
    }

    fn MXFreeCachedOp(cached: Of<Arc<CachedOp>>) {
        free(cached, Kind::Cached)
    }

    fn MXInvokeCachedOp(cached: Arc<CachedOp>, num_inputs: i32, inputs: Vec<NDArray> = num_inputs, num_outputs: InOut, outputs: Given = num_outputs.0.max(0)) {
        deliver(outputs, num_outputs, None, |given| recording::call(&cached, &inputs, given))
    }

    fn MXInvokeCachedOpEx(
        cached: Arc<CachedOp>, num_inputs: i32, inputs: Vec<NDArray> = num_inputs, num_outputs: InOut,
        outputs: Given = num_outputs.0.max(0), storage_types: Out<Vec<i32>>,
    ) {
        deliver(outputs, num_outputs, Some(storage_types), |given| recording::call(&cached, &inputs, given))
    }

    /// The callback owns the handles that it is given.
    fn MXCachedOpRegisterOpHook(cached: Arc<CachedOp>, callback: Hook, monitor_all: bool) {
        let show = |hook: unsafe extern "C" fn(_, _, _)| -> Show {
            // SAFETY: this is the header's CachedOpMonitorCallback.
            Arc::new(move |name, op, array| array.into_c().map(|array| unsafe { hook(c_string(name).as_ptr(), c_string(op).as_ptr(), array) }))
        };
        cached.set_monitor(callback.0.map(|hook| Monitor { show: show(hook), with_inputs: monitor_all }));
        Ok(())
    }
}

fn with_gradients(
    heads: Vec<NDArray>,
    gradients: Option<Vec<Option<NDArray>>>,
) -> Vec<(NDArray, Option<NDArray>)> {
    heads.into_iter().zip(gradients.into_iter().flatten().chain(std::iter::repeat(None))).collect()
}
