//! Predictors.

use std::sync::Arc;
use std::time::{Duration, Instant};

use garret_base::stop::{self, Watch};
use garret_base::{Result, ResultExt, ensure};
use garret_formats::Model;
use garret_ir::operator::seed;
use garret_runtime::Predictor;
use garret_runtime::predictor::PredictorOptions;
use garret_tensor::{Context, NDArray, Tensor, Value, Values};

use super::packed_shapes::{pack, unpack};
use crate::edge::{is_interrupted, natives, to_index, to_int};

natives! { "FastLib", throwing;
    fn predictorCreate(
        _, model: Arc<Model>, inputs: Option<Vec<String>>, outputs: Option<Vec<String>>, zero_states: bool,
        clamp_ids: bool, threads: i32, precision: Option<String>,
    ) -> Arc<Predictor> {
        let threads = Some(to_index(threads, "the number of threads")?).filter(|&threads| threads > 0);
        let precision = precision.map(|text| text.parse()).transpose()?;
        let options = PredictorOptions { inputs, outputs, zero_states, clamp_ids, threads, precision };
        Predictor::new(&model, options).map(Arc::new)
    }

    fn predictorInputs(_, predictor: Arc<Predictor>) -> Vec<String> {
        Ok(predictor.inputs().to_vec())
    }

    fn predictorOutputs(_, predictor: Arc<Predictor>) -> Vec<String> {
        Ok(predictor.outputs().to_vec())
    }

    fn predictorOutputShapes(_, predictor: Arc<Predictor>, input_shapes: Vec<i64>) -> Vec<i64> {
        predictor.output_shapes(&unpack(&input_shapes)?).map(pack)
    }

    fn predictorPlan(_, predictor: Arc<Predictor>) -> String {
        Ok(predictor.describe())
    }

    fn predictorDetectedClasses(_, predictor: Arc<Predictor>, input_shapes: Vec<i64>) -> i32 {
        predictor.detected_classes(&unpack(&input_shapes)?)?.map_or(Ok(-1), to_int)
    }

    fn predictorRun(
        _, predictor: Arc<Predictor>, names: Option<Vec<String>>, inputs: Vec<NDArray>, nanos_left: i64,
        is_seeded: bool, seed: i64,
    ) -> Vec<NDArray> {
        let values: Vec<Value> = inputs.iter().map(NDArray::read).collect::<Result<_>>()?;
        let run = || stop::watching(watch(nanos_left), || match names {
            Some(names) => predictor.run_named(&names, &values),
            None => predictor.run(&values),
        });
        let outputs = if is_seeded { seed::with_own_stream(seed.cast_unsigned(), run) } else { run() };
        let context = inputs.first().map_or(Context::CPU, NDArray::context);
        Ok(outputs?.into_iter().map(|output| NDArray::new(output, context)).collect())
    }

    fn predictorRunFloats(
        _, predictor: Arc<Predictor>, inputs: Vec<Values<f32>>, input_shapes: Vec<i64>, nanos_left: i64,
    ) -> Vec<Values<f32>> {
        let shapes = unpack(&input_shapes)?;
        ensure!(shapes.len() == inputs.len(), "{} shapes were given for {} inputs", shapes.len(), inputs.len());
        let shaped = inputs.into_iter().zip(shapes).enumerate().map(|(index, (values, shape))| {
            Tensor::from(values).reshaped(shape).map(Value::from).within(|| format!("input {index}"))
        });
        let values = shaped.collect::<Result<Vec<_>>>()?;
        let outputs = stop::watching(watch(nanos_left), || predictor.run(&values))?;
        outputs.into_iter().map(|output| output.into_dense()?.values()).collect()
    }

    fn alertCalls(_) -> () {
        stop::alert();
        Ok(())
    }
}

/// `i64::MAX` stands for no deadline, and so spares each step a look at the clock.
fn watch(nanos_left: i64) -> Watch {
    let left = (nanos_left != i64::MAX).then(|| Duration::from_nanos(nanos_left.try_into().unwrap_or(0)));
    Watch {
        deadline: left.and_then(|left| Instant::now().checked_add(left)),
        is_interrupted: Some(is_interrupted),
    }
}
