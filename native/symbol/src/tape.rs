//! The training pass: forward while recording, then backward over the record.

use std::sync::Arc;

use garret_base::profiler::{self, Kind};
use garret_base::{Result, ResultExt};
use garret_ir::Op;
use garret_ir::operator::accumulate;
use garret_ir::operator::call::{Mode, Outcome, Record, Recorded, Spec, Trace};
use garret_ir::operator::definition::{Gradient, Reads};
use garret_ir::operator::invoke::compact;
use garret_tensor::{Context, NDArray, StorageType, Tensor, Value};

use crate::graph::{Graph, Node, NodeId, ValueId};
use crate::step::LiveValues;

/// Gets a value's name, its operator's name and the value, with no lock held. Its error ends the pass.
pub type Show = Arc<dyn Fn(&str, &str, NDArray) -> Result<()> + Send + Sync>;

/// Is shown each operator's outputs.
#[derive(Clone)]
pub struct Monitor {
    pub show: Show,
    pub with_inputs: bool,
}

/// Where gradients flow. Both lists are by value.
pub struct Flow {
    /// Whether a requested gradient depends on this value's.
    wanted: Vec<bool>,
    /// The same, but not counting ways through a loss, which supplies a gradient of its own.
    needs_head: Vec<bool>,
}

impl Flow {
    /// `requested` tells for each variable whether its gradient is asked for.
    pub fn new(graph: &Graph, requested: impl Iterator<Item = bool>) -> Self {
        let mut wanted = vec![false; graph.value_count()];
        graph.variables.iter().zip(requested).for_each(|(variable, flag)| wanted[variable.value] = flag);
        let mut needs_head = wanted.clone();
        for (_, node, op) in graph.operators() {
            let gradient = op.operator().gradient();
            for (flags, passes) in [
                (&mut wanted, gradient != Gradient::Zero),
                (&mut needs_head, gradient == Gradient::FromHeads),
            ] {
                let flag = passes && node.inputs.iter().any(|&value| flags[value]);
                flags[node.outputs.clone()].fill(flag);
            }
        }
        Self { wanted, needs_head }
    }

    pub fn has_gradients(&self) -> bool {
        self.wanted.contains(&true)
    }

    pub fn wants(&self, value: ValueId) -> bool {
        self.wanted[value]
    }

    pub fn needs_head(&self, value: ValueId) -> bool {
        self.needs_head[value]
    }
}

/// By node: what its backward call needs.
pub struct Tape(Vec<Option<Record>>);

impl Tape {
    pub fn empty(graph: &Graph) -> Tape {
        Tape(graph.nodes.iter().map(|_| None).collect())
    }
}

pub struct Pass<'a> {
    pub graph: &'a Graph,
    /// By variable.
    pub arrays: &'a [NDArray],
    pub specs: &'a [Spec],
    pub flow: &'a Flow,
    pub context: Context,
    pub mode: Mode,
    pub monitor: Option<&'a Monitor>,
}

impl Pass<'_> {
    /// Returns the outputs. A repeated pass leaves `update_states` off.
    pub fn forward(&self, update_states: bool) -> Result<(Vec<Value>, Tape)> {
        let Self { graph, arrays, .. } = *self;
        let mut live = LiveValues::new(graph, arrays.iter().map(NDArray::read).collect::<Result<_>>()?);
        let mut tape = Tape::empty(graph);
        for (id, node, op) in graph.operators() {
            let outcome =
                self.forward_node(id, op, &mut live.take(&node.inputs)?, update_states, &mut tape)?;
            live.store(id, outcome);
        }
        Ok((live.take(&graph.outputs)?, tape))
    }

    /// Runs one operator, and records it if a gradient will flow through it.
    pub fn forward_node(
        &self,
        id: NodeId,
        op: &Op,
        inputs: &mut [Value],
        update_states: bool,
        tape: &mut Tape,
    ) -> Result<Outcome> {
        let (&Self { graph, arrays, specs, flow, .. }, node) = (self, &self.graph.nodes[id]);
        let for_backward = self.mode.for_backward && node.outputs.clone().any(|value| flow.wanted[value]);
        if let Some(monitor) = self.monitor.filter(|monitor| monitor.with_inputs) {
            for ((&value, input), role) in node.inputs.iter().zip(&*inputs).zip(op.input_names().iter()) {
                let variable = graph.variable_at(value).map(|_| graph.value_name(value));
                variable
                    .into_iter()
                    .chain([format!("{}_{role}", node.name)])
                    .try_for_each(|name| self.show(monitor, &name, op, input))?;
            }
        }
        let mut outcome = graph.run_node(id, op, inputs, specs, Mode { for_backward, ..self.mode })?;
        if update_states {
            graph.apply_updates(id, &outcome.updates, |variable| arrays.get(variable))?;
        }
        if let Some(monitor) = self.monitor {
            for (value, output) in node.outputs.clone().zip(&outcome.outputs).take(op.visible_outputs()) {
                output
                    .iter()
                    .try_for_each(|output| self.show(monitor, &graph.value_name(value), op, output))?;
            }
        }
        tape.0[id] = for_backward.then(|| self.record(node, op, inputs, &mut outcome));
        Ok(outcome)
    }

    fn show(&self, monitor: &Monitor, name: &str, op: &Op, value: &Value) -> Result<()> {
        (monitor.show)(name, op.name(), NDArray::new(compact(value.clone())?, self.context))
    }

    /// Variables are left out: as in MXNet the backward pass reads their present contents, and a
    /// snapshot kept here would make an update in place copy the whole array.
    fn record(&self, node: &Node, op: &Op, inputs: &[Value], outcome: &mut Outcome) -> Record {
        op.record(inputs, outcome, |at| self.graph.variable_at(node.inputs[at]).is_none())
    }

    /// Returns the gradient of each variable. `None` stands for zeros, there and in `heads`.
    pub fn backward(
        &self,
        mut tape: Tape,
        heads: impl Iterator<Item = Option<Value>>,
    ) -> Result<Vec<Option<Value>>> {
        let graph = self.graph;
        let mut gradients = Sums(vec![None; graph.value_count()]);
        graph
            .outputs
            .iter()
            .zip(heads)
            .try_for_each(|(&value, head)| head.map_or(Ok(()), |head| gradients.add(value, head)))?;
        for (id, node) in graph.nodes.iter().enumerate().rev().filter(|(_, node)| node.op.is_some()) {
            let heads = node
                .outputs
                .clone()
                .map(|value| gradients.0[value].take().map(Value::into_dense).transpose());
            let found = self.backward_node(id, heads.collect::<Result<_>>()?, &mut tape)?;
            for (&value, gradient) in node.inputs.iter().zip(found) {
                gradient
                    .filter(|_| self.flow.wanted[value])
                    .map_or(Ok(()), |gradient| gradients.add(value, gradient))?;
            }
        }
        Ok(graph.variables.iter().map(|variable| gradients.0[variable.value].take()).collect())
    }

    /// The gradients of one operator's inputs, if it was recorded. Those that are missing are zeros.
    pub fn backward_node(
        &self,
        id: NodeId,
        heads: Vec<Option<Tensor>>,
        tape: &mut Tape,
    ) -> Result<Vec<Option<Value>>> {
        let (Some(record), Some(op)) = (tape.0[id].take(), &self.graph.nodes[id].op) else {
            return Ok(Vec::new());
        };
        let shapes: Vec<_> = record.inputs.iter().map(|input| input.shape.clone()).collect();
        let place = || format!("gradient of {}", self.graph.place(id, |at| shapes[at].to_string()));
        self.pull_back(id, op, record, heads).within(place)
    }

    fn pull_back(
        &self,
        id: NodeId,
        op: &Op,
        mut record: Record,
        heads: Vec<Option<Tensor>>,
    ) -> Result<Vec<Option<Value>>> {
        let Self { graph, arrays, flow, .. } = *self;
        let node = &graph.nodes[id];
        // Statistics move during the backward pass, even where no gradient arrives.
        let runs_anyway = op.operator().gradient() == Gradient::Loss || !op.mutated_inputs().is_empty();
        if !runs_anyway && heads.iter().all(Option::is_none) {
            return Ok(Vec::new());
        }
        let _span = profiler::span(Kind::Backward, op.name(), &node.name);
        if op.reads(Reads::Inputs) {
            let current = |(&value, kept): (&ValueId, &mut Recorded)| match graph.variable_at(value) {
                Some(variable) => arrays[variable].read(),
                None => Ok(kept.value.take().expect("recorded by the forward pass")),
            };
            let mut inputs =
                node.inputs.iter().zip(&mut record.inputs).map(current).collect::<Result<Vec<_>>>()?;
            op.adapt_storage(&mut inputs)?;
            record.inputs.iter_mut().zip(inputs).for_each(|(kept, value)| kept.value = Some(value));
        }
        // As in MXNet, a monitor also sees the gradients that nobody asked for, such as the data's.
        let is_watched = |at: usize| {
            let input = &record.inputs[at];
            let is_dense = input.value.as_ref().is_none_or(|value| value.as_dense().is_some());
            self.monitor.is_some() && is_dense && input.dtype.is_float() && !op.mutated_inputs().contains(&at)
        };
        let wanted: Vec<_> =
            node.inputs.iter().enumerate().map(|(at, &value)| flow.wanted[value] || is_watched(at)).collect();
        let found = op.backward(Trace {
            inputs: &record.inputs,
            outputs: &record.outputs,
            heads: &heads,
            wanted: &wanted,
            saved: record.saved.as_ref(),
            mode: graph.node_mode(id, op, self.mode),
        })?;
        if let Some(monitor) = self.monitor {
            for (at, Recorded { shape, dtype, .. }) in record.inputs.iter().enumerate() {
                let gradient = match found.inputs.get(at) {
                    Some(Some(gradient)) => gradient.clone(),
                    _ if is_watched(at) => Value::zeros(StorageType::Dense, *dtype, shape)?,
                    _ => continue,
                };
                let suffix = if node.inputs.len() == 1 { String::new() } else { at.to_string() };
                self.show(monitor, &format!("{}_backward_output{suffix}", node.name), op, &gradient)?;
            }
        }
        drop((record, heads));
        graph.apply_updates(id, &found.updates, |variable| arrays.get(variable))?;
        Ok(found.inputs)
    }
}

/// By value: the sum of the gradients from its readers so far.
pub struct Sums(pub Vec<Option<Value>>);

impl Sums {
    pub fn add(&mut self, value: ValueId, part: Value) -> Result<()> {
        self.0[value] = Some(match self.0[value].take() {
            Some(total) => accumulate::add(total, &part)?,
            None => part,
        });
        Ok(())
    }
}
