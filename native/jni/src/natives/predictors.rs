//! Models and the predictors that serve them.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use garret_base::stop::{self, Watch};
use garret_base::{Result, ResultExt, bail, ensure};
use garret_formats::Model;
use garret_formats::arrays::ArrayList;
use garret_ir::operator::seed;
use garret_runtime::Predictor;
use garret_runtime::predictor::PredictorOptions;
use garret_symbol::Symbol;
use garret_tensor::{Context, NDArray, Shape, Tensor, Value, Values};

use super::array_files::NamedArrays;
use crate::edge::{Bytes, Pair, is_interrupted, natives, to_index, to_int};

natives! { "FastLib", throwing;
    fn modelFromPrefix(_, prefix: PathBuf, epoch: i32) -> Arc<Model> {
        ensure!(epoch >= -1, "the epoch cannot be {epoch}");
        Model::from_prefix(&prefix.to_string_lossy(), epoch.try_into().ok()).map(Arc::new)
    }

    fn modelFromFiles(_, paths: Vec<PathBuf>) -> Arc<Model> {
        Model::from_files(&paths).map(Arc::new)
    }

    fn modelFromBytes(_, contents: Vec<Bytes>, names: Option<Vec<Option<String>>>) -> Arc<Model> {
        let mut names = names.into_iter().flatten();
        let files = (1..).zip(&contents).map(|(number, content): (usize, _)| {
            (names.next().flatten().unwrap_or_else(|| format!("byte array {number}")), &content.0[..])
        });
        Model::from_bytes(&files.collect::<Vec<_>>()).map(Arc::new)
    }

    fn modelFromSymbol(_, symbol: Symbol, names: Vec<String>, arrays: Vec<NDArray>) -> Arc<Model> {
        ensure!(names.len() == arrays.len(), "{} names were given for {} arrays", names.len(), arrays.len());
        Model::new(symbol.deep_copy(), ArrayList { arrays, names }).map(Arc::new)
    }

    fn modelSave(_, model: Arc<Model>, prefix: PathBuf) -> () {
        model.save(&prefix.to_string_lossy())
    }

    fn modelSymbol(_, model: Arc<Model>) -> Symbol {
        Ok(model.symbol().deep_copy())
    }

    fn modelWeights(_, model: Arc<Model>) -> NamedArrays {
        model.weights().map(|list| Pair(list.names, list.arrays))
    }

    fn modelInputs(_, model: Arc<Model>) -> Vec<String> {
        Ok(model.inputs())
    }

    fn modelOutputs(_, model: Arc<Model>) -> Vec<String> {
        model.symbol().output_names()
    }

    fn modelLayers(_, model: Arc<Model>) -> Vec<String> {
        Ok(model.layers().into_iter().flat_map(|layer| [layer.name, layer.op, layer.weight_count.to_string()]).collect())
    }

    fn modelUnsupported(_, model: Arc<Model>) -> Vec<String> {
        Ok(model.symbol().unsupported().into_keys().collect())
    }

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
        let mut packed = Vec::new();
        for shape in predictor.output_shapes(&unpack(&input_shapes)?)? {
            let dimensions = shape.dims().unwrap_or_else(|| vec![None]);
            packed.push(dimensions.len() as i64);
            packed.extend(dimensions.iter().map(|dim| dim.map_or(-1, |dim| dim as i64)));
        }
        Ok(packed)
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

/// Shapes that lie end to end, each as its rank and then its dimensions.
fn unpack(mut packed: &[i64]) -> Result<Vec<Shape>> {
    let mut shapes = Vec::new();
    while let [rank, rest @ ..] = packed {
        let Some((dimensions, following)) = rest.split_at_checked(to_index(*rank, "a rank")?) else {
            bail!("a shape of rank {rank} has only {} dimensions", rest.len());
        };
        shapes.push(Shape::from_signed(dimensions.iter().copied())?);
        packed = following;
    }
    Ok(shapes)
}
