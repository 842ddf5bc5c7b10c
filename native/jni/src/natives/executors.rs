//! Binding and running executors.

use std::sync::Arc;

use garret_api::binding::{bind, context};
use garret_api::handles::{self, Kind};
use garret_api::inference::unpack_shapes;
use garret_ir::operator::seed::{self, Position};
use garret_runtime::Executor;
use garret_runtime::executor::reshape::ReshapeOptions;
use garret_runtime::predictor::zero_filled_variables;
use garret_symbol::tape::{Monitor, Show};
use garret_symbol::{Graph, Symbol};
use garret_tensor::NDArray;
use jni::objects::JObject;

use crate::edge::{ArrayBuffer, Callback, IntoJava, RefLong, RefString, java_type, natives};

struct MonitorObject<'l>(JObject<'l>);
java_type!(object MonitorObject, "Lorg/apache/mxnet/MXMonitorCallback;");

natives! { "LibInfo", status;
    fn mxExecutorBindX(
        env, symbol: Symbol, device_type: i32, device_id: i32, _group_count: i32, _groups: Option<Vec<String>>,
        group_device_types: Option<Vec<i32>>, _group_device_ids: Option<Vec<i32>>, _count: i32,
        arguments: Vec<NDArray>, gradients: Vec<Option<NDArray>>, requests: Vec<i32>, auxiliary: Vec<NDArray>,
        out: RefLong,
    ) {
        let context = context(device_type, device_id, &group_device_types.unwrap_or_default())?;
        out.set(env, bind(&symbol, context, arguments, requests, gradients, auxiliary)?)
    }

    // Scratch memory is pooled for the whole process, so executors need not name one another to share it.
    fn mxExecutorBindEX(
        env, symbol: Symbol, device_type: i32, device_id: i32, _group_count: i32, _groups: Option<Vec<String>>,
        group_device_types: Option<Vec<i32>>, _group_device_ids: Option<Vec<i32>>, _count: i32,
        arguments: Vec<NDArray>, gradients: Vec<Option<NDArray>>, requests: Vec<i32>, auxiliary: Vec<NDArray>,
        _shared: Option<Arc<Executor>>, out: RefLong,
    ) {
        let context = context(device_type, device_id, &group_device_types.unwrap_or_default())?;
        out.set(env, bind(&symbol, context, arguments, requests, gradients, auxiliary)?)
    }

    fn mxExecutorReshape(
        env, partial_shaping: i32, allow_up_sizing: i32, device_type: i32, device_id: i32,
        _groups: Option<Vec<String>>, group_device_types: Option<Vec<i32>>, _group_device_ids: Option<Vec<i32>>,
        names: Vec<String>, dimensions: Vec<i32>, bounds: Vec<i32>, arguments: ArrayBuffer,
        gradients: ArrayBuffer, auxiliary: ArrayBuffer, source: Arc<Executor>, out: RefLong,
    ) {
        let options = ReshapeOptions { partial_shaping: partial_shaping != 0, allow_up_sizing: allow_up_sizing != 0 };
        let shapes = unpack_shapes(names.len(), &bounds, &dimensions)?;
        let executor = source.reshape(context(device_type, device_id, &group_device_types.unwrap_or_default())?, &names, &shapes, options)?;
        arguments.extend(env, executor.arguments().map(|(array, _)| array.clone()))?;
        gradients.extend(env, executor.arguments().map(|(_, request)| request.array().cloned()))?;
        auxiliary.extend(env, executor.auxiliary_states().cloned())?;
        out.set(env, Arc::new(executor))
    }

    fn mxExecutorOutputs(env, executor: Arc<Executor>, outputs: ArrayBuffer) {
        outputs.extend(env, executor.outputs().iter().cloned())
    }

    fn mxExecutorForward(_, executor: Arc<Executor>, is_train: i32) {
        executor.forward(is_train != 0)
    }

    fn mxExecutorBackward(_, executor: Arc<Executor>, heads: Vec<NDArray>) {
        executor.backward(&heads)
    }

    fn mxExecutorPrint(env, executor: Arc<Executor>, out: RefString) {
        out.set(env, executor.describe())
    }

    fn mxExecutorSetMonitorCallback(env, executor: Arc<Executor>, monitor: MonitorObject) {
        let monitor = Callback::new(env, &monitor.0)?;
        let show: Show = Arc::new(move |name, _, array| {
            monitor.enter(|monitor| {
                let name = name.to_owned().into_object(monitor.env)?;
                let arguments = [(&name).into(), array.into_java(monitor.env)?.into()];
                monitor.call::<()>("invoke", "Ljava/lang/String;J", &arguments).map(drop)
            })
        });
        executor.set_monitor(Some(Monitor { show, with_inputs: false }));
        Ok(())
    }

    fn mxExecutorFree(_, executor: i64) {
        handles::free(executor, Kind::Executor)
    }
}

natives! { "FastLib", throwing;
    fn zeroFilledVariables(_, symbol: Symbol) -> Vec<String> {
        Ok(zero_filled_variables(&Graph::new(&symbol)?))
    }

    fn unwrittenWeights(_, executor: Arc<Executor>) -> Vec<String> {
        Ok(executor.unwritten_weights())
    }

    fn hasVaryingOutputs(_, executor: Arc<Executor>) -> bool {
        Ok(executor.has_varying_outputs())
    }

    fn randomPosition(_) -> Vec<i64> {
        let Position { seed, draws } = seed::position();
        Ok(vec![seed.cast_signed(), draws.cast_signed()])
    }

    fn resumeRandom(_, start: i64, draws: i64) -> () {
        seed::resume(Position { seed: start.cast_unsigned(), draws: draws.cast_unsigned() });
        Ok(())
    }
}
