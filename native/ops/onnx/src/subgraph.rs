//! The body of a branch or a loop, which either joins its node's expansion or runs as a program of its own.

use std::rc::Rc;
use std::sync::Arc;

use garret_base::precision::Precision;
use garret_base::{Result, ResultExt, ensure, error};
use garret_compile::{Binding, Program};
use garret_ir::operator::expansion::{Expansion, Term};
use garret_symbol::structured::Body;
use garret_tensor::{DType, Tensor, Value};
use parking_lot::Mutex;

/// Its arguments are its own inputs, and then what its node captures from the graph around it.
pub struct Subgraph {
    body: Body,
    /// By variable.
    is_weight: Vec<bool>,
    /// With the weights that it was made for, which it holds so that no others can take their addresses.
    program: Mutex<Option<(Vec<Tensor>, Arc<Program>)>>,
}

impl Subgraph {
    /// `weights` are the arguments that stay the same from call to call.
    pub fn new(body: Body, weights: &[usize]) -> Subgraph {
        let weights: std::collections::HashSet<_> = weights.iter().collect();
        let is_weight = body.inputs.iter().map(|argument| weights.contains(argument)).collect();
        Subgraph { body, is_weight, program: Mutex::default() }
    }

    pub fn is_random(&self) -> bool {
        self.body.graph.operators().any(|(.., op)| op.operator().is_random(false))
    }

    pub fn output_count(&self) -> usize {
        self.body.graph.outputs.len()
    }

    fn pick<T: Clone>(&self, arguments: &[T]) -> Result<Vec<T>> {
        ensure!(self.body.inputs.iter().all(|&at| at < arguments.len()), "its subgraph lacks an input");
        Ok(self.body.pick(arguments))
    }

    pub fn output_dtypes(&self, arguments: &[Option<DType>]) -> Result<Vec<Option<DType>>> {
        let all = self.body.graph.infer_types(&self.pick(arguments)?)?;
        Ok(self.body.graph.outputs.iter().map(|&output| all[output]).collect())
    }

    pub fn inline(&self, expansion: &Rc<Expansion>, arguments: &[Term]) -> Result<Vec<Term>> {
        let graph = &self.body.graph;
        let mut terms = vec![None; graph.value_count()];
        for (variable, term) in graph.variables.iter().zip(self.pick(arguments)?) {
            terms[variable.value] = Some(term);
        }
        let read = |terms: &[Option<Term>], values: &[usize]| {
            values.iter().flat_map(|&at| terms[at].clone()).collect()
        };
        for (_, node, op) in graph.operators() {
            let composite =
                op.operator().composite().ok_or_else(|| error!("{} is not of ONNX", op.name()))?;
            let results = composite.expand(expansion, read(&terms, &node.inputs));
            let results = results.within(|| format!("node '{}' ({})", node.name, op.name()))?;
            node.outputs.clone().zip(results).for_each(|(at, term)| terms[at] = Some(term));
        }
        Ok(read(&terms, &graph.outputs))
    }

    pub fn run(&self, arguments: &[Tensor]) -> Result<Vec<Tensor>> {
        garret_base::stop::check()?;
        let variables = self.pick(arguments)?;
        let of_kind = |is_weight: bool| {
            variables
                .iter()
                .zip(&self.is_weight)
                .filter(move |entry| *entry.1 == is_weight)
                .map(|entry| entry.0)
        };
        let identity = |tensor: &Tensor| (tensor.bytes().as_ptr(), tensor.shape().clone(), tensor.dtype());
        let program = match &mut *self.program.lock() {
            Some((weights, program)) if weights.iter().map(identity).eq(of_kind(true).map(identity)) => {
                program.clone()
            }
            stale => stale.insert((of_kind(true).cloned().collect(), self.compile(&variables))).1.clone(),
        };
        let fed: Vec<_> = of_kind(false).cloned().map(Value::from).collect();
        program.run(&fed)?.into_iter().map(|output| output.into_dense()?.compact()).collect()
    }

    fn compile(&self, variables: &[Tensor]) -> Arc<Program> {
        let bind = |(value, &is_weight): (&Tensor, _)| {
            if is_weight { Binding::Weight(value.clone().into()) } else { Binding::Fed }
        };
        let bindings = variables.iter().zip(&self.is_weight).map(bind).collect();
        Arc::new(Program::new(self.body.graph.clone(), bindings).with_precision(Precision::Float32))
    }
}
