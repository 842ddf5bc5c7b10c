//! Quantizing a model, and measuring what that costs.

use std::sync::Arc;

use garret_base::Result;
use garret_formats::Model;
use garret_quantize::Samples;
use garret_tensor::NDArray;
use jni::objects::JObject;

use crate::edge::{Callback, java_type, natives};

struct ProgressObject<'l>(JObject<'l>);
java_type!(object ProgressObject, "Ljava/util/function/DoubleConsumer;");

natives! { "FastLib", throwing;
    fn modelQuantize(
        env, model: Arc<Model>, names: Vec<String>, arrays: Vec<NDArray>, progress: ProgressObject,
    ) -> Arc<Model> {
        let progress = Callback::new(env, &progress.0)?;
        garret_quantize::quantize(&model, &samples(names, &arrays)?, &mut |done| tell(&progress, done)).map(Arc::new)
    }

    fn modelErrors(
        env, model: Arc<Model>, reference: Arc<Model>, names: Vec<String>, arrays: Vec<NDArray>,
        progress: ProgressObject,
    ) -> Vec<f64> {
        let (progress, samples) = (Callback::new(env, &progress.0)?, samples(names, &arrays)?);
        let errors = garret_quantize::compare(&model, &reference, &samples, &mut |done| tell(&progress, done))?;
        Ok(errors.into_iter().flat_map(|error| [error.typical, error.largest]).collect())
    }
}

fn samples(names: Vec<String>, arrays: &[NDArray]) -> Result<Samples> {
    Samples::new(names, arrays.iter().map(|array| array.read()?.into_dense()).collect::<Result<_>>()?)
}

fn tell(progress: &Callback, done: f64) -> Result<()> {
    progress.enter(|consumer| consumer.call::<()>("accept", "D", &[done.into()]).map(drop))
}
