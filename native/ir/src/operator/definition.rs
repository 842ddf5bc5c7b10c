use std::any::Any;

use garret_base::{Result, bail, ensure};
use garret_tensor::{NDArray, Shape, StorageType, Tensor, Turn};

use super::call::{Backward, Call};
use super::infer::{Shapes, Types};
use super::names::{Names, unnamed};
use crate::lowering::{Array, Lowering};
use crate::operator::expansion::Composite;
use crate::pullback::Pullback;

/// An operator with its parameters parsed. Only [`Self::shapes`] and [`Self::forward`] are required.
///
/// Operators are functions from values to values. They never see aliasing, write requests or a missing
/// input, and by the time of `forward` inference has accepted the inputs' shapes and types.
pub trait Operator: Any + Send + Sync {
    /// The names of the inputs under these parameters, if not those that were registered.
    fn inputs(&self) -> Option<Names> {
        None
    }

    /// The names of all outputs.
    fn outputs(&self) -> Names {
        unnamed(1)
    }

    /// How many of the outputs users see, if not all. The others need neither inference nor a value.
    fn visible_outputs(&self) -> Option<usize> {
        None
    }

    /// The inputs that it updates, in rising order. In a graph these are auxiliary states.
    fn mutated_inputs(&self) -> Vec<usize> {
        Vec::new()
    }

    /// Deduces what it can, in both directions, from what is known so far; too little is no error.
    /// Refuses every shape that `forward` could not handle. An output whose shape depends on the
    /// inputs' values stays unknown.
    fn shapes(&self, shapes: &mut Shapes) -> Result<()>;

    /// As [`Self::shapes`]. By default all inputs and outputs share one dtype.
    fn types(&self, types: &mut Types) -> Result<()> {
        types.all_same()
    }

    /// Its form for float32 inputs of one shape, if that gives one such output. Imperative calls then skip
    /// inference, which on a small array costs more than the work.
    fn pointwise(&self) -> Option<&dyn Pointwise> {
        None
    }

    /// The storage type of the outputs, if `forward` and `backward` take inputs stored like this. On
    /// `None` sparse inputs are made dense first, which is logged once.
    fn storage(&self, _inputs: &[StorageType]) -> Option<StorageType> {
        None
    }

    /// Whether an output is dense whatever [`Self::storage`] says.
    fn is_always_dense(&self, _output: usize) -> bool {
        false
    }

    fn forward(&self, call: &mut Call) -> Result<()>;

    /// Says in primitives what `forward` computes in inference. The error tells why it cannot, and the
    /// plan then calls `forward`.
    fn lower(&self, _lowering: &mut Lowering) -> Result<()> {
        bail!("it has code of its own")
    }

    /// Its form for plans, if its outputs' shapes follow from some inputs' values. It then needs no `lower`.
    fn composite(&self) -> Option<&dyn Composite> {
        None
    }

    /// Whether the names of its outputs stand alone, rather than after the node's.
    fn names_values(&self) -> bool {
        false
    }

    /// Whether its results follow from the inputs' shapes and dtypes, whatever their values.
    fn reads_only_shapes(&self) -> bool {
        false
    }

    /// Whether inference does more than compute its outputs.
    fn has_effects(&self) -> bool {
        !self.mutated_inputs().is_empty() || self.calls_back()
    }

    /// Whether `forward` uses [`Call::seed`].
    fn is_random(&self, _is_train: bool) -> bool {
        false
    }

    fn gradient(&self) -> Gradient {
        Gradient::FromHeads
    }

    /// Whether `backward` gives this input a row-sparse gradient, for inputs stored like this.
    fn has_sparse_gradient(&self, _input: usize, _inputs: &[StorageType]) -> bool {
        false
    }

    /// Which values `backward` reads. The others are freed as soon as the forward pass is done with them.
    fn backward_reads(&self) -> Reads {
        Reads::Both
    }

    fn backward(&self, _back: &mut Backward) -> Result<()> {
        bail!("this operator has no gradient")
    }

    /// As [`Self::lower`] for a training pass. One whose two passes differ must say so here.
    fn lower_training(&self, lowering: &mut Lowering) -> Result<()> {
        ensure!(!self.is_random(true) && self.mutated_inputs().is_empty(), "it trains with code of its own");
        self.lower(lowering)
    }

    /// Says in primitives what `backward` computes. The error tells why it cannot, and the plan then calls
    /// `forward` and `backward`.
    fn lower_gradient(&self, _back: &mut Pullback) -> Result<()> {
        bail!("its gradient has code of its own")
    }

    /// Whether to try [`Self::update_in_place`].
    fn may_update_in_place(&self) -> bool {
        false
    }

    /// Lets an imperative call work on its arrays where they are, to change a few rows or to read an
    /// output. Returns whether it did the whole job; otherwise `forward` follows.
    fn update_in_place(&self, _turn: &Turn, _inputs: &[&NDArray], _outputs: &[&NDArray]) -> Result<bool> {
        Ok(false)
    }

    /// The one output of an imperative call, if that depends on which arrays it got and not on their values.
    fn of_arrays(&self, _inputs: &[&NDArray]) -> Option<Result<Tensor>> {
        None
    }

    /// Whether it runs the user's code, which may keep state and call back in.
    fn calls_back(&self) -> bool {
        false
    }
}

impl dyn Operator {
    /// Its first output, which has this shape, as a part of another operator's lowering.
    pub fn lower_on(&self, lowering: &mut Lowering, input: &Array, shape: Shape) -> Result<Array> {
        lowering.nested(&[input], (self.outputs().len(), shape), |inner| self.lower(inner))
    }
}

/// An operator of one or two inputs, on slices of one length. With one input, both slices are that one.
pub trait Pointwise {
    fn apply(&self, first: &[f32], last: &[f32], out: &mut [f32]);
}

/// Where the gradients of an operator's inputs come from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Gradient {
    /// They are zero, and `backward` is never called.
    Zero,
    /// From the gradients of its outputs.
    FromHeads,
    /// It is a loss: `backward` runs whether or not its outputs have gradients.
    Loss,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reads {
    Neither,
    Inputs,
    Outputs,
    Both,
}
