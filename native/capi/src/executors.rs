//! Running executors.

use std::ffi::c_char;
use std::sync::Arc;

use garret_api::handles::Kind;
use garret_api::lists::c_string;
use garret_runtime::Executor;
use garret_runtime::autograd::modes::{self, Modes};
use garret_symbol::Symbol;
use garret_symbol::tape::{Monitor, Show};
use garret_tensor::NDArray;

use crate::edge::{Handle, IntoC, Of, Out, Pointer, free, functions, plain};

pub type Watch = unsafe extern "C" fn(*const c_char, Handle, Pointer);

#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Watcher(pub Option<Watch>);

plain!(Watcher = "ExecutorMonitorCallback");

functions! {
    fn MXExecutorFree(executor: Of<Arc<Executor>>) {
        free(executor, Kind::Executor)
    }

    fn MXExecutorPrint(executor: Arc<Executor>, out: Out<String>) {
        out.set(executor.describe())
    }

    fn MXExecutorForward(executor: Arc<Executor>, is_train: i32) {
        modes::with(for_callbacks(is_train), || executor.forward(is_train != 0))
    }

    fn MXExecutorBackward(executor: Arc<Executor>, count: u32, heads: Vec<NDArray> = count) {
        modes::with(for_callbacks(1), || executor.backward(&heads))
    }

    /// Each operator's gradient is that of the forward pass as it ran, whatever `is_train`.
    fn MXExecutorBackwardEx(executor: Arc<Executor>, count: u32, heads: Vec<NDArray> = count, is_train: i32) {
        modes::with(for_callbacks(is_train), || executor.backward(&heads))
    }

    fn MXExecutorOutputs(executor: Arc<Executor>, count: Out<u32>, outputs: Out<Vec<NDArray>>) {
        outputs.list(&count, executor.outputs())
    }

    /// Gives the symbol that was bound, since a plan is no symbol.
    fn MXExecutorGetOptimizedSymbol(executor: Arc<Executor>, out: Out<Symbol>) {
        out.set(executor.symbol().deep_copy())
    }

    /// The callback owns the handles that it is given.
    fn MXExecutorSetMonitorCallback(executor: Arc<Executor>, callback: Watcher, context: Pointer) {
        executor.set_monitor(monitor(callback, context, false));
        Ok(())
    }

    /// The callback owns the handles that it is given.
    fn MXExecutorSetMonitorCallbackEX(executor: Arc<Executor>, callback: Watcher, context: Pointer, monitor_all: bool) {
        executor.set_monitor(monitor(callback, context, monitor_all));
        Ok(())
    }
}

fn for_callbacks(is_train: i32) -> Modes {
    Modes { is_recording: false, is_training: is_train != 0 }
}

fn monitor(Watcher(watch): Watcher, context: Pointer, with_inputs: bool) -> Option<Monitor> {
    let watch = watch?;
    let show: Show = Arc::new(move |name, _, array| {
        // SAFETY: the caller gave this function with this context.
        array.into_c().map(|array| unsafe { watch(c_string(name).as_ptr(), array, context) })
    });
    Some(Monitor { show, with_inputs })
}
