//! A training step as one plan, which pauses between its forward and its backward pass.

use std::cell::RefCell;
use std::sync::Arc;

use garret_base::isa::Isa;
use garret_base::profiler::Kind;
use garret_base::{Result, memory};
use garret_ir::operator::call::Spec;
use garret_symbol::Graph;
use garret_symbol::tape::{Pass, Tape};
use garret_tensor::{Buf, DType, StorageType, Value};
use parking_lot::Mutex;

use crate::constants::{Constants, Store};
use crate::lower::gradients::{self, Given, Step};
use crate::passes::{self, Goal};
use crate::plan::{Caller, Plan, Recorder, Run, reshaped};
use crate::schedule::schedule;
use crate::scope::Scope;

pub struct TrainingPlan {
    scopes: [Scope; 1],
    isa: Isa,
    heads: usize,
    plan: Plan,
    /// The variables behind its outputs that follow the graph's own.
    gradients: Vec<usize>,
    states: Vec<usize>,
    /// An arena that is too large for the pool to keep.
    spare: Mutex<Option<Buf<f32>>>,
}

/// A step whose forward pass has run.
pub struct Paused {
    plan: Arc<TrainingPlan>,
    run: Run,
    tape: RefCell<Tape>,
}

impl TrainingPlan {
    /// Whether all arrays are dense, all shapes known, and all that has a gradient is float32.
    pub fn is_possible(Pass { graph, arrays, specs, flow, .. }: &Pass) -> bool {
        let storage =
            graph.infer_storage(&arrays.iter().map(|array| array.storage_type()).collect::<Vec<_>>());
        let suits = |value: usize| {
            let (Spec { shape, dtype }, is_wanted) = (&specs[value], flow.wants(value));
            let fits =
                shape.known().is_some_and(|shape| !is_wanted || (shape.size() > 0 && *dtype == DType::F32));
            fits && storage[value] == StorageType::Dense
        };
        graph.nodes.iter().flat_map(|node| &node.inputs).chain(&graph.outputs).copied().all(suits)
    }

    /// For a pass that [is possible](Self::is_possible), whose backward part is given so many `heads`.
    pub fn new(graph: Arc<Graph>, pass: &Pass, heads: usize) -> Result<TrainingPlan> {
        let scopes = [Scope::new(graph, pass.specs.into())];
        let Step { mut function, gradients, states } = gradients::lower(&scopes[0], pass.flow, heads)?;
        let (read, mut store) =
            (|_| unreachable!("no input of a training step is constant"), Store::new(Default::default()));
        let caller = Caller {
            scopes: &scopes,
            mode: pass.mode,
            parameters: &[],
            read: &read,
            sources: &[],
            training: None,
        };
        let mut constants = Constants::new(&mut store, caller, true);
        passes::optimize(&mut function, Goal::Training, &mut |function, value| {
            constants.evaluate(function, value)
        });
        let plan = schedule(&function, &mut Some(&mut constants))?;
        Ok(TrainingPlan {
            scopes,
            isa: Isa::current(),
            heads,
            plan,
            gradients,
            states,
            spare: Mutex::default(),
        })
    }

    pub fn serves(&self, heads: usize) -> bool {
        self.heads == heads && self.isa == Isa::current()
    }

    pub fn describe(&self) -> String {
        self.plan.describe(&self.scopes)
    }

    /// Returns the graph's outputs.
    pub fn forward(self: Arc<Self>, pass: &Pass) -> Result<(Vec<Value>, Paused)> {
        let run = self.plan.start(self.spare.lock().take())?;
        let mut paused = Paused { plan: self, run, tape: Tape::empty(pass.graph).into() };
        paused.advance(pass, &[], Kind::Symbolic)?;
        let outputs = paused.results(pass, 0, pass.graph.outputs.iter().copied())?;
        Ok((outputs, paused))
    }
}

impl Paused {
    pub fn serves(&self, heads: usize) -> bool {
        self.plan.serves(heads)
    }

    /// Moves the states, and returns the gradient of each variable. `None` stands for zeros, there and in `heads`.
    pub fn backward(mut self, pass: &Pass, heads: &[Option<Value>]) -> Result<Vec<Option<Value>>> {
        self.advance(pass, heads, Kind::Backward)?;
        let (TrainingPlan { gradients, states, .. }, variables) = (&*self.plan, &pass.graph.variables);
        let values = gradients.iter().chain(states).map(|&at| variables[at].value);
        let (mut results, mut found) =
            (self.results(pass, pass.graph.outputs.len(), values)?.into_iter(), vec![None; variables.len()]);
        gradients.iter().zip(&mut results).for_each(|(&at, gradient)| found[at] = Some(gradient));
        states.iter().zip(results).try_for_each(|(&at, content)| pass.arrays[at].write(content))?;
        Ok(found)
    }

    fn advance(&mut self, pass: &Pass, heads: &[Option<Value>], kind: Kind) -> Result<()> {
        let read = |number: usize| match Given::of(number) {
            Given::Variable { at, .. } => pass.arrays[at].read(),
            Given::Head(output) => match (&heads[output], &pass.specs[pass.graph.outputs[output]]) {
                (Some(head), _) => head.to_dense().map(Value::from),
                (None, spec) => Value::zeros(StorageType::Dense, spec.dtype, spec.known_shape()?),
            },
        };
        let (scopes, training) = (&self.plan.scopes, Some(Recorder { pass, tape: &self.tape, kind }));
        self.plan.plan.advance(
            &mut self.run,
            Caller { scopes, mode: pass.mode, parameters: &[], read: &read, sources: &[], training },
        )
    }

    /// The plan's outputs from `first` on, in the shapes of these values of the graph.
    fn results(
        &self,
        pass: &Pass,
        first: usize,
        values: impl Iterator<Item = usize> + Clone,
    ) -> Result<Vec<Value>> {
        let results = self.plan.plan.results(&self.run, first..first + values.clone().count())?;
        results
            .into_iter()
            .zip(values)
            .map(|(result, value)| reshaped(result, &pass.specs[value].known_shape()?))
            .collect()
    }
}

impl Drop for Paused {
    fn drop(&mut self) {
        *self.plan.spare.lock() =
            self.run.arena.take().filter(|arena| size_of_val(&**arena) > memory::POOL_BYTES / 2);
    }
}
