//! Lowering a training step: the forward pass, a pause, and the backward pass, in one function.

use std::collections::{HashMap, HashSet};

use garret_base::{Result, ensure, error};
use garret_ir::Op;
use garret_ir::formula::Formula;
use garret_ir::function::{Function, ValueId};
use garret_ir::lowering::Lowering;
use garret_ir::operator::definition::Gradient;
use garret_ir::patch::Patch;
use garret_ir::primitive::Primitive;
use garret_ir::pullback::Pullback;
use garret_kernels::elementwise::{Binary, Expression, Term};
use garret_symbol::graph::{self, Graph, NodeId};
use garret_symbol::tape::Flow;
use garret_tensor::StorageType;
use garret_tensor::view::View;

use super::builder::{Builder, Frame, Held, Training};
use super::regions::lower_structure;
use crate::scope::Scope;

/// What an input of the function stands for.
#[derive(Clone, Copy)]
pub enum Given {
    /// By its place among the variables. As in MXNet, the backward pass reads each again.
    Variable { at: usize, is_late: bool },
    /// The gradient of this output of the graph.
    Head(usize),
}

impl Given {
    fn number(self) -> usize {
        match self {
            Given::Variable { at, is_late } => 3 * at + usize::from(is_late),
            Given::Head(output) => 3 * output + 2,
        }
    }

    pub fn of(number: usize) -> Given {
        if number % 3 == 2 {
            Given::Head(number / 3)
        } else {
            Given::Variable { at: number / 3, is_late: number % 3 == 1 }
        }
    }
}

/// Its function gives the graph's outputs, then the gradients, then the states.
pub struct Step {
    pub function: Function,
    /// The variables that have a gradient other than zero, and those that the backward pass changes.
    pub gradients: Vec<usize>,
    pub states: Vec<usize>,
}

/// The first `heads` outputs will be given gradients.
pub fn lower(scope: &Scope, flow: &Flow, heads: usize) -> Result<Step> {
    let mut refused = HashMap::new();
    loop {
        let (mut scopes, training) = (Vec::new(), Some(Training { flow, refused: &refused }));
        let structures = Some(lower_structure as _);
        let mut builder = Builder {
            function: Function::default(),
            scopes: &mut scopes,
            structures,
            effects: Vec::new(),
            training,
        };
        let frame = builder.enter(scope.clone());
        let (sums, lowered, states, refused_now) = Default::default();
        let mut passes =
            Passes { builder, frame, graph: &scope.graph, flow, lowered, sums, states, refused: refused_now };
        let outputs = passes.forward()?;
        passes.backward(heads);
        // An operator whose gradient has no primitives must also run forwards by its own code.
        if passes.refused.is_empty() {
            return Ok(passes.finish(outputs));
        }
        let more = passes.refused;
        refused.extend(more);
    }
}

struct Passes<'a> {
    builder: Builder<'a>,
    frame: Frame,
    graph: &'a Graph,
    flow: &'a Flow,
    lowered: HashSet<NodeId>,
    /// By value of the graph: the sum of the gradients from its readers so far.
    sums: HashMap<graph::ValueId, ValueId>,
    states: Vec<(usize, ValueId)>,
    refused: Vec<(NodeId, String)>,
}

impl Passes<'_> {
    fn add_input(&mut self, given: Given, like: graph::ValueId) -> Held {
        let (origin, spec) = (self.frame.origin(self.graph.producers[like]), &self.frame.scope.specs[like]);
        let input = Primitive::Input { number: given.number(), version: None };
        self.builder.add(origin, input, Vec::new(), &Held::of(spec, StorageType::Dense))
    }

    fn read_variables(&mut self, is_late: bool) {
        for (at, variable) in self.graph.variables.iter().enumerate() {
            let held = self.add_input(Given::Variable { at, is_late }, variable.value);
            self.frame.held.insert(variable.value, held);
        }
    }

    fn forward(&mut self) -> Result<Vec<ValueId>> {
        self.read_variables(false);
        for (id, _, op) in self.graph.operators() {
            if self.builder.add_operator(&mut self.frame, id, op)? {
                self.lowered.insert(id);
            }
        }
        let exact = |&output: &usize| {
            self.builder.exact(&self.frame.held[&output], self.frame.origin(self.graph.producers[output]))
        };
        Ok(self.graph.outputs.iter().map(exact).collect())
    }

    fn backward(&mut self, heads: usize) {
        let like = Held { shape: Some([1].into()), ..self.frame.held[&self.graph.outputs[0]].clone() };
        let pause = self.builder.add(self.frame.origin(0), Primitive::Pause, Vec::new(), &like);
        self.builder.effects.push(pause.value);
        self.read_variables(true);
        for (at, &output) in
            self.graph.outputs[..heads].iter().enumerate().filter(|(_, output)| self.flow.wants(**output))
        {
            let head = self.add_input(Given::Head(at), output);
            self.add_gradient(output, head.value);
        }
        for (id, node) in self.graph.nodes.iter().enumerate().rev() {
            let Some(op) = node.op.as_deref().filter(|_| self.flow.wants(node.outputs.start)) else {
                continue;
            };
            let heads: Vec<_> = node.outputs.clone().map(|output| self.sums.remove(&output)).collect();
            // Statistics move during the backward pass, even where no gradient arrives.
            let runs_anyway = op.operator().gradient() == Gradient::Loss || !op.mutated_inputs().is_empty();
            if !runs_anyway && heads.iter().all(Option::is_none) {
                continue;
            }
            let lowered = self.lowered.contains(&id).then(|| self.add_primitives(id, op, &heads));
            if let Some(Err(refusal)) = &lowered {
                self.refused.push((id, refusal.to_string()));
            }
            if !matches!(lowered, Some(Ok(()))) {
                self.add_opaque(id, &heads);
            }
        }
    }

    fn add_primitives(&mut self, id: NodeId, op: &Op, heads: &[Option<ValueId>]) -> Result<()> {
        let (graph, node) = (self.graph, &self.graph.nodes[id]);
        let head = heads[0].filter(|_| heads[1..].iter().all(Option::is_none));
        let head = head.ok_or_else(|| error!("its gradient comes from other than its first output"))?;
        let is_own = |&at: &usize| {
            graph.variable_at(node.inputs[at]).is_some() && graph.consumers[node.inputs[at]].len() == 1
        };
        ensure!(op.mutated_inputs().iter().all(is_own), "it shares its states");
        let inputs: Vec<_> = node
            .inputs
            .iter()
            .map(|input| &self.frame.held[input])
            .map(|held| (held.value, held.ty()))
            .collect();
        let wanted: Vec<_> = node.inputs.iter().map(|&input| self.flow.wants(input)).collect();
        let output = &self.frame.held[&node.outputs.start];
        let lowering = Lowering::new(Patch::new(&self.builder.function, self.frame.origin(id)), &inputs, &[]);
        let mut back = Pullback::new(lowering, [output.value, head], output.ty().shape, &wanted);
        op.operator().lower_gradient(&mut back)?;
        let (additions, results) = back.finish();
        self.builder.apply(additions);
        results
            .gradients
            .into_iter()
            .for_each(|(input, gradient)| self.add_gradient(node.inputs[input], gradient));
        let state = |(input, content): (usize, _)| Some((graph.variable_at(node.inputs[input])?, content));
        self.states.extend(results.updates.into_iter().filter_map(state));
        Ok(())
    }

    fn add_opaque(&mut self, id: NodeId, heads: &[Option<ValueId>]) {
        let node = &self.graph.nodes[id];
        let wanted: Vec<_> = node.inputs.iter().copied().filter(|&input| self.flow.wants(input)).collect();
        let shapes = node
            .outputs
            .clone()
            .zip(heads)
            .map(|(output, head)| head.and(self.frame.held[&output].shape.clone()));
        let primitive = Primitive::OpaqueGradient { node: id, heads: shapes.collect() };
        let mut patch = Patch::new(&self.builder.function, self.frame.origin(id));
        let types = wanted.iter().map(|input| self.frame.held[input].ty());
        let gradients =
            patch.add_node(primitive, heads.iter().flatten().copied().collect(), types).outputs.clone();
        self.builder.apply(patch.finish());
        self.builder.effects.push(gradients.start);
        wanted.into_iter().zip(gradients).for_each(|(input, gradient)| self.add_gradient(input, gradient));
    }

    fn add_gradient(&mut self, value: graph::ValueId, mut gradient: ValueId) {
        if let Some(earlier) = self.sums.remove(&value) {
            let dims = self.frame.held[&value].ty().shape;
            let operands = [earlier, gradient].map(|part| (part, View::of(&dims))).into();
            let mut patch =
                Patch::new(&self.builder.function, self.frame.origin(self.graph.producers[value]));
            let sum = Formula { expression: Expression::of(Term::Binary(Binary::Add, 0, 1)), dims, operands };
            gradient = sum.add_to(&mut patch).expect("one term is small enough");
            self.builder.apply(patch.finish());
        }
        self.sums.insert(value, gradient);
    }

    fn finish(self, mut outputs: Vec<ValueId>) -> Step {
        let variables = self.graph.variables.iter().enumerate();
        let found = variables.filter_map(|(at, variable)| Some((at, *self.sums.get(&variable.value)?)));
        let ((gradients, values), (states, contents)): ((_, Vec<_>), (_, Vec<_>)) =
            (found.unzip(), self.states.into_iter().unzip());
        outputs.extend(values.into_iter().chain(contents));
        let Builder { mut function, effects, .. } = self.builder;
        function.finish(outputs, &effects);
        Step { function, gradients, states }
    }
}
