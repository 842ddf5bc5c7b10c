//! Holding a predictor to the shapes that its model's file declares.

use std::collections::HashMap;

use garret_base::{Result, ensure};
use garret_formats::signature::{Signature, Signatures};
use garret_tensor::{PartialShape, Shape};

/// By the predictor's own inputs and outputs.
pub(super) struct Declared(Signatures);

impl Declared {
    pub fn new(all: &Signatures, inputs: &[String], outputs: &[String]) -> Self {
        let pick = |among: &[Signature], names: &[String]| {
            let by_name: HashMap<_, _> = among.iter().map(|signature| (&signature.name, signature)).collect();
            names.iter().map(|name| by_name.get(name).copied().cloned().unwrap_or_default()).collect()
        };
        Self(Signatures { inputs: pick(&all.inputs, inputs), outputs: pick(&all.outputs, outputs) })
    }

    /// A graph that was traced for one size may give wrong numbers for another, rather than fail.
    pub fn check<'a>(&self, shapes: impl Iterator<Item = &'a Shape>) -> Result<()> {
        for (Signature { name, shape: declared, .. }, shape) in self.0.inputs.iter().zip(shapes) {
            let has_lengths = || {
                shape.iter().enumerate().all(|(axis, &len)| declared.dim(axis).is_none_or(|own| own == len))
            };
            // The JVM's arrays have no scalars unless NumPy's shapes are on.
            let fits = declared
                .rank()
                .is_none_or(|rank| (rank == shape.len() && has_lengths()) || (rank == 0 && shape[..] == [1]));
            ensure!(fits, "input '{name}' has shape {shape}, but the model declares {declared}");
        }
        Ok(())
    }

    pub fn is_scalar(&self, input: usize) -> bool {
        self.0.inputs[input].shape.rank() == Some(0)
    }

    /// Fills in the outputs' shapes that depend on data.
    pub fn complete(&self, shapes: &mut [PartialShape]) {
        for (shape, output) in
            shapes.iter_mut().zip(&self.0.outputs).filter(|(shape, _)| shape.rank().is_none())
        {
            *shape = output.shape.clone();
        }
    }
}
