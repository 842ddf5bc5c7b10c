//! Running a model on samples, a few at a time.

use garret_base::{Result, ResultExt, ensure};
use garret_formats::Model;
use garret_runtime::Predictor;
use garret_runtime::predictor::PredictorOptions;
use garret_tensor::{Shape, Tensor, Value};

/// Input values in a batch, unless one sample has more.
const BATCH_VALUES: usize = 1 << 15;

/// Is told the share of the work that is done. Its error ends the work.
pub type Progress<'a> = &'a mut dyn FnMut(f64) -> Result<()>;

/// For each input, an array whose first axis counts the samples.
pub struct Samples {
    names: Vec<String>,
    arrays: Vec<Tensor>,
}

impl Samples {
    pub fn new(names: Vec<String>, arrays: Vec<Tensor>) -> Result<Samples> {
        ensure!(
            !arrays.is_empty() && names.len() == arrays.len(),
            "give an array of samples under each input's name"
        );
        for (name, array) in names.iter().zip(&arrays) {
            ensure!(
                !array.is_empty() && !array.shape().is_empty(),
                "'{name}' has no samples: its shape is {}",
                array.shape()
            );
            let [count, first] = [array, &arrays[0]].map(|array| array.shape()[0]);
            ensure!(count == first, "'{}' has {first} samples, but '{name}' has {count}", names[0]);
            ensure!(
                array.values::<f32>()?.iter().all(|x| x.is_finite()),
                "the samples of '{name}' hold NaN or infinity"
            );
        }
        Ok(Samples { names, arrays })
    }

    pub(crate) fn predictor(&self, model: &Model) -> Result<Predictor> {
        let options = PredictorOptions {
            inputs: Some(self.names.clone()),
            zero_states: true,
            precision: Some(garret_base::precision::Precision::Float32),
            ..PredictorOptions::default()
        };
        Predictor::new(model, options)
    }

    fn shapes(&self, batch: usize) -> Vec<Shape> {
        self.arrays.iter().map(|array| array.shape().with_dim(0, batch)).collect()
    }

    /// Some graphs take only the batch size that they were exported with.
    fn batch_size(&self, predictor: &Predictor) -> Result<usize> {
        const MOST_TRIED: usize = 256;
        let count = self.arrays[0].shape()[0];
        let usual =
            (BATCH_VALUES * count / self.arrays.iter().map(Tensor::len).sum::<usize>()).clamp(1, count);
        let mut sizes = [usual].into_iter().chain(1..=count.min(MOST_TRIED));
        match sizes.find(|&size| predictor.output_shapes(&self.shapes(size)).is_ok()) {
            Some(size) => Ok(size),
            None => predictor
                .output_shapes(&self.shapes(count))
                .map(|_| count)
                .within(|| "the samples do not fit the model".to_owned()),
        }
    }

    /// All batches have one size, so the last may repeat samples of the one before.
    pub(crate) fn for_each_batch(
        &self,
        predictor: &Predictor,
        progress: Progress,
        mut visit: impl FnMut(&[Value]) -> Result<()>,
    ) -> Result<()> {
        let (count, size) = (self.arrays[0].shape()[0], self.batch_size(predictor)?);
        for first in (0..count).step_by(size).map(|first| first.min(count - size)) {
            let part = |(array, shape): (&Tensor, Shape)| {
                array.window(first * (array.len() / count), shape).map(Value::from)
            };
            visit(&self.arrays.iter().zip(self.shapes(size)).map(part).collect::<Result<Vec<_>>>()?)?;
            progress((first + size) as f64 / count as f64)?;
        }
        Ok(())
    }
}
