//! Inference: a graph with its bindings, compiled for each set of input shapes.

use std::sync::Arc;

use garret_ops::framework::call::Spec;
use garret_tensor::{NDArray, Result, Tensor, Value};

use crate::graph::Graph;
use crate::step::LiveValues;

/// Where a variable gets its value.
#[derive(Clone)]
pub enum Binding {
    /// From each call. Its shape, dtype and storage type may differ from call to call.
    Fed,
    /// From an array that users may write between calls: check what is derived from it against its version.
    Array(NDArray),
    /// Zeros of whatever shape and dtype inference gives it.
    Zeros,
}

/// Any number of threads may run one program at once.
pub struct Program {
    graph: Arc<Graph>,
    bindings: Vec<Binding>,
}

impl Program {
    /// `bindings` has one for each of the graph's variables. Nothing is compiled before the first run.
    pub fn new(graph: Arc<Graph>, bindings: Vec<Binding>) -> Self {
        Self { graph, bindings }
    }

    /// The spec of every value, given one for each fed variable.
    pub fn specs(&self, fed: impl IntoIterator<Item = Spec>) -> Result<Vec<Spec>> {
        let mut fed = fed.into_iter();
        let given = self.bindings.iter().map(|binding| match binding {
            Binding::Fed => fed.next(),
            Binding::Array(array) => Some(Spec { shape: array.shape().into(), dtype: array.dtype() }),
            Binding::Zeros => None,
        });
        self.graph.infer_specs(&given.collect::<Vec<_>>())
    }

    /// The graph's outputs, given a value for each fed variable, in the order of the variables.
    pub fn run(&self, fed: &[Value]) -> Result<Vec<Value>> {
        let graph = &*self.graph;
        let specs = self.specs(fed.iter().map(Spec::of))?;
        let mut fed = fed.iter();
        let variables = graph.variables.iter().zip(&self.bindings).map(|(variable, binding)| match binding {
            Binding::Fed => Ok(fed.next().expect("a value for each fed variable").clone()),
            Binding::Array(array) => array.read(),
            Binding::Zeros => {
                Ok(Tensor::zeros(specs[variable.value].dtype, specs[variable.value].known_shape()?)?.into())
            }
        });
        let mut live = LiveValues::new(graph, variables.collect::<Result<_>>()?);
        let mode = graph.mode(false);
        for (id, node, op) in graph.operators() {
            let outcome = graph.run_node(id, op, &mut live.take(&node.inputs)?, &specs, mode)?;
            graph.apply_updates(id, &outcome.updates, |variable| match &self.bindings[variable] {
                Binding::Array(array) => Some(array),
                _ => None,
            })?;
            live.store(id, outcome);
        }
        live.take(&graph.outputs)
    }

    /// The steps and their memory, for people to read.
    pub fn describe(&self) -> String {
        self.graph.operators().map(|(_, node, op)| format!("{} {}\n", op.name(), node.name)).collect()
    }
}
