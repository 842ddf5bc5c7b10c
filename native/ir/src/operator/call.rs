//! What an operator is given, and where it leaves its results.

use std::any::Any;

use garret_base::{Result, ResultExt, error};
use garret_tensor::{DType, Element, PartialShape, Shape, Tensor, Value, Values};
use smallvec::SmallVec;

use super::seed::Seed;

/// The inferred shape and dtype of a value. The shape is incomplete only if it depends on data.
#[derive(Debug, Clone, PartialEq)]
pub struct Spec {
    pub shape: PartialShape,
    pub dtype: DType,
}

impl Spec {
    pub fn of(value: &Value) -> Self {
        Self { shape: value.shape().into(), dtype: value.dtype() }
    }

    pub fn known_shape(&self) -> Result<Shape> {
        self.shape.known().ok_or_else(|| error!("shape {} is not fully known", self.shape))
    }

    /// Gives a result this dtype and shape.
    fn conform(&self, value: Value) -> Result<Value> {
        match (value.into_dtype(self.dtype)?, self.shape.known()) {
            (Value::Dense(tensor), Some(shape)) if tensor.shape() != &shape => {
                Ok(tensor.reshaped(shape)?.into())
            }
            (value, _) => Ok(value),
        }
    }
}

/// The circumstances of a forward call.
#[derive(Debug, Clone, Copy, Default)]
pub struct Mode {
    pub is_train: bool,
    /// Whether a backward pass may follow, so that [`Call::save`] is worth its cost.
    pub for_backward: bool,
    pub numpy: bool,
    /// Whether an id past the end of an embedding table is an error, rather than the last row.
    pub checks_ids: bool,
    pub seed: Seed,
}

pub type Saved = Box<dyn Any + Send + Sync>;

/// New contents for mutated inputs, by input number.
pub type Updates = Vec<(usize, Value)>;

/// The results of a forward call.
pub struct Outcome {
    /// `None` only for a hidden output.
    pub outputs: SmallVec<[Option<Value>; 1]>,
    pub updates: Updates,
    pub saved: Option<Saved>,
}

pub struct Call<'a> {
    pub(super) inputs: &'a [Value],
    pub(super) output_specs: &'a [Spec],
    pub(super) outcome: Outcome,
    pub mode: Mode,
}

fn dense(value: &Value) -> &Tensor {
    value.as_dense().expect("an operator gets sparse values only if its `storage` accepts them")
}

impl<'a> Call<'a> {
    /// The inputs as they are stored. All are dense unless the operator's `storage` accepted them.
    pub fn inputs(&self) -> &'a [Value] {
        self.inputs
    }

    #[inline]
    pub fn input(&self, index: usize) -> &'a Tensor {
        dense(&self.inputs[index])
    }

    /// An input's values as `T`, converted if need be.
    #[inline]
    pub fn values<T: Element>(&self, index: usize) -> Result<Values<T>> {
        self.input(index).values()
    }

    pub fn output_count(&self) -> usize {
        self.output_specs.len()
    }

    pub fn output_shape(&self, index: usize) -> Result<Shape> {
        self.output_specs[index].known_shape().within(|| format!("output {index}"))
    }

    #[inline]
    pub fn output_dtype(&self, index: usize) -> DType {
        self.output_specs[index].dtype
    }

    pub fn seed(&self) -> Seed {
        self.mode.seed
    }

    /// Takes any dtype, and any shape of the right size: the value is converted to what was inferred.
    #[inline(never)]
    pub fn set_output(&mut self, index: usize, value: impl Into<Value>) -> Result<()> {
        self.outcome.outputs[index] = Some(self.output_specs[index].conform(value.into())?);
        Ok(())
    }

    /// Replaces the content of a mutated input, converting as [`Self::set_output`] does.
    pub fn update_input(&mut self, index: usize, value: impl Into<Value>) -> Result<()> {
        self.outcome.updates.push((index, Spec::of(&self.inputs[index]).conform(value.into())?));
        Ok(())
    }

    /// Keeps something for [`Backward::saved`].
    pub fn save(&mut self, state: impl Any + Send + Sync) {
        self.outcome.saved = self.mode.for_backward.then(|| Box::new(state) as Saved);
    }
}

/// An input or output as the backward pass sees it: its value is there only if `backward_reads` asked.
#[derive(Debug, Clone)]
pub struct Recorded {
    pub shape: Shape,
    pub dtype: DType,
    pub value: Option<Value>,
}

impl Recorded {
    pub fn of(value: &Value, keep: bool) -> Self {
        Self { shape: value.shape().clone(), dtype: value.dtype(), value: keep.then(|| value.clone()) }
    }

    fn value(&self) -> &Value {
        self.value.as_ref().expect("`backward_reads` names the values that `backward` reads")
    }

    pub fn spec(&self) -> Spec {
        Spec { shape: (&self.shape).into(), dtype: self.dtype }
    }
}

/// What a forward call leaves for its backward call.
pub struct Record {
    pub inputs: Vec<Recorded>,
    pub outputs: Vec<Option<Recorded>>,
    pub saved: Option<Saved>,
}

/// What a backward call is given.
pub struct Trace<'a> {
    pub inputs: &'a [Recorded],
    /// `None` for a hidden output that was not set.
    pub outputs: &'a [Option<Recorded>],
    /// The gradient of each output, if it has one.
    pub heads: &'a [Option<Tensor>],
    pub wanted: &'a [bool],
    pub saved: Option<&'a Saved>,
    /// That of the forward call.
    pub mode: Mode,
}

/// The results of a backward call.
pub struct Gradients {
    /// `None` stands for zeros.
    pub inputs: Vec<Option<Value>>,
    pub updates: Updates,
}

pub struct Backward<'a> {
    pub(super) trace: Trace<'a>,
    pub(super) gradients: Gradients,
}

impl<'a> Backward<'a> {
    pub fn mode(&self) -> Mode {
        self.trace.mode
    }

    pub fn input_count(&self) -> usize {
        self.trace.inputs.len()
    }

    pub fn input_shape(&self, index: usize) -> &'a Shape {
        &self.trace.inputs[index].shape
    }

    pub fn input_dtype(&self, index: usize) -> DType {
        self.trace.inputs[index].dtype
    }

    /// An input as it is stored.
    pub fn stored_input(&self, index: usize) -> &'a Value {
        self.trace.inputs[index].value()
    }

    pub fn input(&self, index: usize) -> &'a Tensor {
        dense(self.stored_input(index))
    }

    pub fn values<T: Element>(&self, index: usize) -> Result<Values<T>> {
        self.input(index).values()
    }

    pub fn output_count(&self) -> usize {
        self.trace.outputs.len()
    }

    fn recorded_output(&self, index: usize) -> &'a Recorded {
        self.trace.outputs[index].as_ref().expect("`forward` sets the outputs that `backward` reads")
    }

    pub fn output_shape(&self, index: usize) -> &'a Shape {
        &self.recorded_output(index).shape
    }

    pub fn output(&self, index: usize) -> Result<Tensor> {
        self.recorded_output(index).value().to_dense()
    }

    pub fn head_if_any(&self, output: usize) -> Option<Tensor> {
        self.trace.heads[output].clone()
    }

    /// The gradient of an output: zeros if it has none.
    pub fn head(&self, output: usize) -> Result<Tensor> {
        let recorded = self.recorded_output(output);
        self.trace.heads[output].clone().map_or_else(|| Tensor::zeros(recorded.dtype, &recorded.shape), Ok)
    }

    /// What `forward` saved.
    pub fn saved<S: Any>(&self) -> Result<&'a S> {
        let saved = self.trace.saved.and_then(|saved| saved.downcast_ref());
        saved.ok_or_else(|| error!("the forward pass kept nothing for the backward pass"))
    }

    /// Whether anything uses this input's gradient. False for an input that the node does not have.
    pub fn wants(&self, input: usize) -> bool {
        self.trace.wanted.get(input) == Some(&true)
    }

    /// Converts as [`Call::set_output`] does; the value may be sparse. A gradient never set is zero.
    #[inline(never)]
    pub fn set_gradient(&mut self, input: usize, value: impl Into<Value>) -> Result<()> {
        if self.wants(input) {
            self.gradients.inputs[input] = Some(self.trace.inputs[input].spec().conform(value.into())?);
        }
        Ok(())
    }

    /// As [`Call::update_input`], for the statistics that MXNet moves during the backward pass.
    pub fn update_input(&mut self, index: usize, value: impl Into<Value>) -> Result<()> {
        self.gradients.updates.push((index, self.trace.inputs[index].spec().conform(value.into())?));
        Ok(())
    }
}
