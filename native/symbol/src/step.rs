//! Running a graph's nodes as plain operators, one after another.

use garret_base::profiler::{self, Kind};
use garret_base::{Result, ResultExt, error, stop};
use garret_ir::Op;
use garret_ir::operator::call::{Mode, Outcome, Spec, Updates};
use garret_ir::operator::seed::Seed;
use garret_tensor::{NDArray, Value};

use crate::graph::{Graph, NodeId, ValueId};

impl Graph {
    /// The mode for a pass. It draws a seed only if a node needs one, so that running a model without
    /// randomness leaves the process's stream alone.
    pub fn mode(&self, is_train: bool) -> Mode {
        let is_random = self.operators().any(|(_, _, op)| op.operator().is_random(is_train));
        Mode { is_train, seed: if is_random { Seed::draw() } else { Seed::default() }, ..Mode::default() }
    }

    /// That mode as one node gets it.
    pub fn node_mode(&self, id: NodeId, op: &Op, mode: Mode) -> Mode {
        let seed = if op.operator().is_random(mode.is_train) { mode.seed.part(id) } else { mode.seed };
        Mode { numpy: self.nodes[id].numpy, seed, ..mode }
    }

    /// Runs operator node `id`. `specs` are those of all values. Sparse `inputs` that the operator cannot
    /// take are made dense where they are.
    pub fn run_node(
        &self,
        id: NodeId,
        op: &Op,
        inputs: &mut [Value],
        specs: &[Spec],
        mode: Mode,
    ) -> Result<Outcome> {
        stop::check()?;
        let node = &self.nodes[id];
        let _span = profiler::span(Kind::Symbolic, op.name(), &node.name);
        let mode = self.node_mode(id, op, mode);
        let specs_hold = node.inputs.iter().all(|&value| specs[value].shape.is_known());
        let outcome = op.adapt_storage(inputs).and_then(|()| match specs_hold {
            true => op.forward(inputs, &specs[node.outputs.clone()], mode),
            // Behind a shape that depends on data, inference has to wait for the values.
            false => {
                op.forward(inputs, &op.output_specs(inputs, &specs[node.outputs.clone()], node.numpy)?, mode)
            }
        });
        outcome.within(|| self.place(id, |at| format!("{}{}", inputs[at].dtype(), inputs[at].shape())))
    }

    /// Writes what node `id` made of its mutated inputs into the arrays that `array_of` gives for them.
    pub fn apply_updates<'a>(
        &self,
        id: NodeId,
        updates: &Updates,
        array_of: impl Fn(usize) -> Option<&'a NDArray>,
    ) -> Result<()> {
        updates.iter().try_for_each(|(at, value)| {
            let array = self.variable_at(self.nodes[id].inputs[*at]).and_then(&array_of);
            array.map_or(Ok(()), |array| array.write(value.clone()))
        })
    }
}

/// The values of a pass, each dropped when its last reader has taken it, so that its buffer is reused.
pub struct LiveValues<'a> {
    graph: &'a Graph,
    values: Vec<Option<Value>>,
    readers_left: Vec<usize>,
}

impl<'a> LiveValues<'a> {
    /// `variables` has a value for each of the graph's.
    pub fn new(graph: &'a Graph, variables: Vec<Value>) -> Self {
        let mut readers_left: Vec<_> = graph.consumers.iter().map(Vec::len).collect();
        graph.outputs.iter().for_each(|&value| readers_left[value] += 1);
        let mut values = vec![None; graph.value_count()];
        graph
            .variables
            .iter()
            .zip(variables)
            .for_each(|(variable, value)| values[variable.value] = Some(value));
        Self { graph, values, readers_left }
    }

    pub fn take(&mut self, ids: &[ValueId]) -> Result<Vec<Value>> {
        let one = |&id: &ValueId| {
            self.readers_left[id] -= 1;
            let value =
                if self.readers_left[id] == 0 { self.values[id].take() } else { self.values[id].clone() };
            value.ok_or_else(|| {
                error!("'{}' is a hidden output, which this pass lacks", self.graph.value_name(id))
            })
        };
        ids.iter().map(one).collect()
    }

    /// Keeps the outputs and updated inputs of node `id` for those that will read them.
    pub fn store(&mut self, id: NodeId, outcome: Outcome) {
        let node = &self.graph.nodes[id];
        let updated = outcome.updates.into_iter().map(|(at, value)| (node.inputs[at], Some(value)));
        for (id, value) in node.outputs.clone().zip(outcome.outputs).chain(updated) {
            self.values[id] = value.filter(|_| self.readers_left[id] > 0);
        }
    }
}
