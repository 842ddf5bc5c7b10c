//! Recording, gradients, and graphs that are called like operators.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use garret_api::recording;
use garret_base::{Result, ensure};
use garret_runtime::autograd::{self, Options, detached, modes, variable};
use garret_runtime::cached::CachedOp;
use garret_symbol::Symbol;
use garret_tensor::NDArray;
use jni::JValue;
use jni::objects::JObject;

use crate::edge::{Callback, IntoJava, java_type, natives, to_index};

struct FunctionObject<'l>(JObject<'l>);
java_type!(object FunctionObject, "Lorg/apache/mxnet/CustomFunction;");

natives! { "FastLib", throwing;
    fn isRecording(_) -> bool {
        Ok(modes::get().is_recording)
    }

    fn isTraining(_) -> bool {
        Ok(modes::get().is_training)
    }

    fn setRecording(_, is_on: bool) -> bool {
        Ok(modes::set_recording(is_on))
    }

    fn setTraining(_, is_on: bool) -> bool {
        Ok(modes::set_training(is_on))
    }

    fn attachGradient(_, array: i64, gradient: NDArray, request: i32) -> () {
        recording::mark(array, &gradient, request)
    }

    fn gradientOf(_, array: NDArray) -> Option<NDArray> {
        Ok(variable(&array).map(|variable| variable.gradient.clone()))
    }

    fn takeFreshGradient(_, array: NDArray) -> Option<NDArray> {
        Ok(variable(&array).filter(|variable| variable.is_fresh.swap(false, Relaxed)).map(|variable| variable.gradient.clone()))
    }

    fn detach(_, array: NDArray) -> NDArray {
        Ok(detached(&array))
    }

    fn backward(
        _, heads: Vec<NDArray>, head_gradients: Vec<NDArray>, variables: Vec<NDArray>, retains: bool, records: bool,
    ) -> Vec<NDArray> {
        let count = head_gradients.len();
        ensure!(count == 0 || count == heads.len(), "{count} head gradients were given for {} heads", heads.len());
        let given = head_gradients.into_iter().map(Some).chain(std::iter::repeat(None));
        let (heads, options): (Vec<_>, _) = (heads.into_iter().zip(given).collect(), Options { retains, records, is_training: true });
        if variables.is_empty() { autograd::backward(&heads, options).map(|()| Vec::new()) } else { autograd::gradients(&heads, &variables, options) }
    }

    fn recordFunction(env, function: FunctionObject, inputs: Vec<NDArray>, outputs: Vec<i64>) -> () {
        let snapshots = |arrays: &[NDArray]| arrays.iter().map(|array| Ok(NDArray::new(array.read()?, array.context()))).collect::<Result<Vec<_>>>();
        let (function, kept) = (Callback::new(env, &function.0)?, [snapshots(&inputs)?, snapshots(&garret_api::imperative::arrays(&outputs)?)?]);
        let pull_back = move |heads: &[NDArray], gradients: &[NDArray], _: &[bool]| {
            function.enter(|function| {
                let lists = [&kept[0], &kept[1], heads, gradients].map(|arrays| arrays.to_vec().into_object(function.env));
                let lists = lists.into_iter().collect::<Result<Vec<_>>>()?;
                function.call::<()>("backwardEntry", "[J[J[J[J", &lists.iter().map(JValue::from).collect::<Vec<_>>()).map(drop)
            })
        };
        recording::record_function(&inputs, &outputs, Box::new(pull_back))
    }

    fn cachedInputs(_, symbol: Symbol) -> Vec<String> {
        Ok(garret_api::symbols::variables(&symbol).iter().map(|variable| variable.outputs[0].name()).collect())
    }

    fn cachedCreate(_, symbol: Symbol, weights: Vec<i32>) -> Arc<CachedOp> {
        let weights = weights.into_iter().map(|at| to_index(at, "a parameter's place")).collect::<Result<Vec<_>>>()?;
        CachedOp::new(&symbol, &weights).map(Arc::new)
    }

    fn cachedCall(_, cached: Arc<CachedOp>, inputs: Vec<NDArray>) -> Vec<NDArray> {
        cached.call(&inputs, &[])
    }
}
