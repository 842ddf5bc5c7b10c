use std::collections::HashSet;

use garret_base::{Result, bail, ensure};
use garret_tensor::{Context, NDArray, PartialShape, Shape, StorageType};

use super::{Executor, Request};

#[derive(Debug, Clone, Copy)]
pub struct ReshapeOptions {
    /// Whether arguments that are not named may change shape.
    pub partial_shaping: bool,
    /// Whether an array may grow, and so be replaced by a new one.
    pub allow_up_sizing: bool,
}

impl Executor {
    /// An executor for new shapes of the named arguments. It shares every array that need not grow,
    /// outputs too.
    pub fn reshape(
        &self,
        context: Context,
        names: &[String],
        shapes: &[PartialShape],
        options: ReshapeOptions,
    ) -> Result<Self> {
        let graph = &self.graph;
        let inferred = graph.infer_shapes(&graph.by_variable(Some(names), shapes)?)?;
        let named: HashSet<_> = names.iter().collect();
        let (mut arrays, mut requests) = (Vec::new(), Vec::new());
        for ((variable, array), request) in graph.variables.iter().zip(&self.arrays).zip(&self.requests) {
            let (name, old) = (&variable.name, array.shape());
            // What the new shapes leave open stays as it was.
            let mut kept = inferred[variable.value].clone();
            let Some(shape) = kept.known().or_else(|| kept.merge(&old.into()).ok().and(kept.known())) else {
                bail!("the new shape of '{name}' does not follow from the shapes given: {kept}");
            };
            let may_change = options.partial_shaping || named.contains(name);
            ensure!(
                shape == *old || may_change,
                "'{name}' would change from {old} to {shape}; set partialShaping to allow it"
            );
            let may_grow = options.allow_up_sizing || shape.size() <= old.size();
            ensure!(may_grow, "'{name}' would grow from {old} to {shape}; set allowUpSizing to allow it");
            arrays.push(resized(array, &shape)?);
            requests.push(match request {
                Request::Null => Request::Null,
                Request::Write(gradient) => Request::Write(resized(gradient, &shape)?),
                Request::Add(gradient) => Request::Add(resized(gradient, &shape)?),
            });
        }
        let mut reshaped = Self::new(self.symbol.clone(), graph.clone(), context, arrays, requests)?;
        for (output, old) in reshaped.outputs.get_mut().iter_mut().zip(&self.outputs()) {
            if output.shape().size() <= old.shape().size() {
                *output = resized(old, output.shape())?;
            }
        }
        Ok(reshaped)
    }
}

fn resized(array: &NDArray, shape: &Shape) -> Result<NDArray> {
    if shape == array.shape() {
        Ok(array.clone())
    } else if shape.size() <= array.shape().size() && array.storage_type() == StorageType::Dense {
        array.reshape(shape.clone())
    } else {
        NDArray::zeros(array.storage_type(), array.dtype(), shape, array.context())
    }
}
