//! Where a graph's variables get their values.

use garret_ir::operator::call::Spec;
use garret_ir::operator::expansion::may_be_parameter;
use garret_symbol::Graph;
use garret_tensor::{Context, NDArray, StorageType, Tensor, Value};

use crate::weights::Weights;

#[derive(Clone)]
pub enum Binding {
    /// From each call. Its shape, dtype and storage type may differ from call to call.
    Fed,
    /// From an array that users may write between calls.
    Array(NDArray),
    /// A value that never changes. The program keeps it only in the form that its kernels read.
    Weight(Value),
    /// Zeros of whatever shape and dtype inference gives it.
    Zeros,
}

/// A binding as a program keeps it.
pub enum Source {
    /// At this position among what a call feeds.
    Fed(usize),
    /// If it `is_learnt`, plans derive constants from it, and are compiled again when it has changed.
    Array {
        array: NDArray,
        is_learnt: bool,
    },
    Weight {
        spec: Spec,
        storage: StorageType,
        /// If an operator may ask for it while a plan is compiled.
        content: Option<Tensor>,
    },
    Zeros,
}

impl Source {
    pub fn array(&self) -> Option<&NDArray> {
        if let Source::Array { array, .. } = self { Some(array) } else { None }
    }
}

/// A source for each of the graph's variables, and the weights' values.
pub fn sources(graph: &Graph, bindings: Vec<Binding>) -> (Vec<Source>, Weights) {
    let mut is_state = vec![false; graph.value_count()];
    for (_, node, op) in graph.operators().filter(|(.., op)| op.operator().has_effects()) {
        op.mutated_inputs().iter().for_each(|&input| is_state[node.inputs[input]] = true);
    }
    let has_composites = graph.operators().any(|(.., op)| op.operator().composite().is_some());
    let (mut weights, mut fed) = (Weights::default(), 0..);
    let variables = graph.variables.iter().zip(graph.learnt_variables()).zip(bindings);
    let sources =
        variables.map(|((variable, is_learnt), binding)| match (binding, is_state[variable.value]) {
            (Binding::Fed, _) => Source::Fed(fed.next().expect("the range is endless")),
            (Binding::Array(array), is_state) => Source::Array { array, is_learnt: is_learnt && !is_state },
            (Binding::Weight(value), true) => {
                Source::Array { array: NDArray::new(value, Context::CPU), is_learnt: false }
            }
            (Binding::Weight(value), false) => {
                let content =
                    value.as_dense().filter(|weight| has_composites && may_be_parameter(weight)).cloned();
                let source =
                    Source::Weight { spec: Spec::of(&value), storage: value.storage_type(), content };
                weights.hold(variable.value, value);
                source
            }
            (Binding::Zeros, _) => Source::Zeros,
        });
    (sources.collect(), weights)
}
