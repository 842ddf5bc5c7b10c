//! Turning a model's layers into MXNet's operators of 8 bits:
//!
//! 1. `layers` finds each layer, with the steps that it can take in.
//! 2. `ranges` runs the model on `samples`, to see what range each value needs.
//! 3. `balance` and `drift` change the weights so that rounding costs less. They stay floats, as those
//!    operators want them.
//! 4. `rewrite` makes the new graph.
//! 5. `errors` compares the two models.

mod balance;
mod errors;
mod layers;
mod nodes;
mod ranges;
mod rewrite;
mod rounding;
mod samples;
mod streams;
mod weights;

pub use errors::{OutputError, compare};
use garret_base::{Result, ensure};
use garret_formats::Model;
pub use samples::{Progress, Samples};

pub fn quantize(model: &Model, samples: &Samples, progress: Progress) -> Result<Model> {
    ensure!(
        model.declared().is_none(),
        "only MXNet's models can be quantized here; one that ONNX's tools quantized runs in 8 bits"
    );
    model.symbol().refuse_unsupported()?;
    let layers = layers::Layers::of(model);
    let mut measure = |model: &Model, start: f64| {
        ranges::measure(model, layers.measured(), samples, &mut |done| progress(start + done / 2.0))
    };
    let mut ranges = measure(model, 0.0)?;
    let balanced = balance::balance(model, &layers, &ranges)?;
    match &balanced {
        Some(balanced) => ranges = measure(balanced, 0.5)?,
        None => progress(1.0)?,
    }
    let model = &rounding::round(balanced.as_ref().unwrap_or(model), &layers, &ranges)?;
    let (symbol, count) = rewrite::rewrite(model, &layers, &ranges)?;
    ensure!(
        count > 0,
        "the model has no layer to quantize: no Convolution, FullyConnected or LSTM with weights of float32, \
         outside subgraphs"
    );
    Model::new(symbol, model.weights()?)
}
