//! How an operator says what its backward pass computes: by building arrays, as when it is lowered.
//!
//! It may build again whatever its forward pass built. The compiler finds the repetition, and keeps one.

use std::ops::{Deref, DerefMut};

use garret_base::{Result, bail};
use garret_tensor::Shape;
use garret_tensor::fold::Reducer;

use crate::function::ValueId;
use crate::lowering::{Array, Lowering};
use crate::patch::Additions;

/// For an operator of whose outputs only the first has a gradient. Its inputs are those of the operator.
pub struct Pullback<'a> {
    lowering: Lowering<'a>,
    pub output: Array,
    /// The gradient of that output.
    pub head: Array,
    wanted: &'a [bool],
    results: Results,
}

/// Both by the number of an input.
#[derive(Default)]
pub struct Results {
    pub gradients: Vec<(usize, ValueId)>,
    pub updates: Vec<(usize, ValueId)>,
}

impl<'a> Deref for Pullback<'a> {
    type Target = Lowering<'a>;

    fn deref(&self) -> &Lowering<'a> {
        &self.lowering
    }
}

impl DerefMut for Pullback<'_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.lowering
    }
}

impl<'a> Pullback<'a> {
    pub fn new(
        lowering: Lowering<'a>,
        [output, head]: [ValueId; 2],
        shape: Shape,
        wanted: &'a [bool],
    ) -> Self {
        let [output, head] = [output, head].map(|value| Array { value, shape: shape.clone() });
        Pullback { lowering, output, head, wanted, results: Results::default() }
    }

    pub fn finish(self) -> (Additions, Results) {
        (self.lowering.finish().0, self.results)
    }

    /// The output and its gradient.
    pub fn output_and_head(&self) -> (Array, Array) {
        (self.output.clone(), self.head.clone())
    }

    /// False for an input that the node does not have.
    pub fn wants(&self, input: usize) -> bool {
        self.wanted.get(input) == Some(&true)
    }

    /// Takes any shape of the right size. A gradient never set is zero.
    pub fn set_gradient(&mut self, input: usize, gradient: &Array) -> Result<()> {
        if self.wants(input) {
            assert_eq!(
                self.input_type(input).shape.size(),
                gradient.shape.size(),
                "a gradient has the wrong size"
            );
            self.results.gradients.push((input, gradient.value));
        }
        Ok(())
    }

    /// For an operator that only passes its first input on.
    pub fn pass_head_back(&mut self) -> Result<()> {
        self.set_gradient(0, &self.head.clone())
    }

    /// For the statistics that MXNet moves during the backward pass.
    pub fn update_input(&mut self, input: usize, content: &Array) {
        self.results.updates.push((input, content.value));
    }

    /// The gradient of an operand of this shape that was broadcast.
    pub fn summed_to(&mut self, gradient: &Array, shape: &Shape) -> Result<Array> {
        let (rank, mut sums) = (gradient.shape.len(), gradient.clone());
        let Some(spare) = rank.checked_sub(shape.len()) else {
            bail!("an operand has more axes than the result")
        };
        let is_summed = |axis: usize| axis < spare || shape[axis - spare] == 1;
        let mut axis = 0;
        while let Some(first) = (axis..rank).find(|&axis| is_summed(axis) && gradient.shape[axis] > 1) {
            axis = (first..rank).find(|&axis| !is_summed(axis)).unwrap_or(rank);
            sums = self.reduce(
                Reducer::Sum,
                &sums,
                &(0..rank).map(|at| (first..axis).contains(&at)).collect::<Vec<_>>(),
            )?;
        }
        Ok(sums)
    }
}
