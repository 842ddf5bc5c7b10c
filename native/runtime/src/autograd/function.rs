//! Steps whose gradient the user writes.

use std::sync::Arc;

use garret_base::{Result, ensure};
use garret_tensor::{Context, DType, NDArray, Shape, StorageType, Tensor, Value};

use super::history::{Recording, Rule};

/// Gets the outputs' gradients, and writes those of the inputs that are wanted. All start as zeros.
pub type PullBack = Box<dyn Fn(&[NDArray], &[NDArray], &[bool]) -> Result<()> + Send + Sync>;

struct Function {
    pull_back: PullBack,
    inputs: Vec<(DType, Shape)>,
    outputs: Vec<(DType, Shape)>,
}

/// Returns `outputs`, which were computed from `inputs` without recording, with their history.
pub fn record_function(
    inputs: &[NDArray],
    mut outputs: Vec<NDArray>,
    pull_back: PullBack,
) -> Result<Vec<NDArray>> {
    let recording = Recording::of(inputs)?;
    ensure!(
        outputs.iter().all(|output| output.history().is_none()),
        "a function's outputs must be new arrays, computed without recording"
    );
    let kinds =
        |arrays: &[NDArray]| arrays.iter().map(|array| (array.dtype(), array.shape().clone())).collect();
    recording.finish(
        Some(Arc::new(Function { pull_back, inputs: kinds(inputs), outputs: kinds(&outputs) })),
        &mut outputs,
    );
    Ok(outputs)
}

impl Rule for Function {
    fn name(&self) -> &str {
        "a custom function"
    }

    fn pull_back(&self, heads: Vec<Option<Tensor>>, wanted: &[bool]) -> Result<Vec<Option<Value>>> {
        let zeros =
            |(dtype, shape): &(DType, Shape)| NDArray::zeros(StorageType::Dense, *dtype, shape, Context::CPU);
        let head = |(head, kind): (Option<Tensor>, _)| {
            head.map_or_else(|| zeros(kind), |head| Ok(NDArray::new(head, Context::CPU)))
        };
        let gradients = self.inputs.iter().map(zeros).collect::<Result<Vec<_>>>()?;
        (self.pull_back)(
            &heads.into_iter().zip(&self.outputs).map(head).collect::<Result<Vec<_>>>()?,
            &gradients,
            wanted,
        )?;
        gradients.iter().map(|gradient| gradient.read().map(Some)).collect()
    }
}
