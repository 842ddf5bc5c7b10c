//! Adding one operator to a function: as the primitives that it lowers to, or else as an opaque node.

use std::collections::{BTreeMap, HashMap, HashSet};

use garret_base::{Result, ResultExt, bail, ensure, error};
use garret_ir::Op;
use garret_ir::function::{Function, Origin, Type, ValueId};
use garret_ir::lowering::Lowering;
use garret_ir::operator::call::Spec;
use garret_ir::operator::expansion::{Composite, Expansion, Term, enter};
use garret_ir::patch::{Additions, Patch};
use garret_ir::primitive::Primitive;
use garret_symbol::graph::{self, NodeId};
use garret_symbol::tape::Flow;
use garret_tensor::{DType, Shape, StorageType, Tensor};

use crate::scope::Scope;

/// A value of a graph. The function may hold it under another shape, and wider.
#[derive(Clone)]
pub struct Held {
    pub value: ValueId,
    pub dtype: DType,
    /// Unless it depends on data.
    pub shape: Option<Shape>,
    pub storage: StorageType,
    /// If it is small, and follows from the weights and the shapes alone.
    pub content: Option<Tensor>,
}

impl Held {
    /// One that has no value yet.
    pub fn of(spec: &Spec, storage: StorageType) -> Held {
        Held { value: 0, dtype: spec.dtype, shape: spec.shape.known(), storage, content: None }
    }

    pub fn ty(&self) -> Type {
        Type { dtype: self.dtype, shape: self.shape.clone().unwrap_or_else(|| [0].into()) }
    }
}

/// A graph that is being lowered.
pub struct Frame {
    pub scope: Scope,
    /// The scope's place in the list.
    number: usize,
    pub held: BTreeMap<graph::ValueId, Held>,
    outputs: HashSet<graph::ValueId>,
}

impl Frame {
    pub fn origin(&self, node: NodeId) -> Origin {
        Origin { graph: self.number, node }
    }

    /// Whether it is an output, or a node from `first` on reads it.
    pub fn is_read(&self, value: graph::ValueId, first: NodeId) -> bool {
        self.outputs.contains(&value)
            || self.scope.graph.consumers[value].last().is_some_and(|&last| last >= first)
    }

    /// Whether anything needs an output of this node whose shape depends on data.
    pub fn is_open_after(&self, node: NodeId) -> bool {
        let mut outputs = self.scope.graph.nodes[node].outputs.clone();
        outputs.any(|output| self.is_read(output, node + 1) && self.held[&output].shape.is_none())
    }
}

/// Lowers an operator that runs subgraphs, if it is one, and sets the values of its outputs.
pub type LowerStructure = fn(&mut Builder, Origin, &Op, &[Held], &mut [Held]) -> Option<Result<()>>;

pub struct Builder<'a> {
    pub function: Function,
    pub scopes: &'a mut Vec<Scope>,
    /// Without it, every operator is opaque.
    pub structures: Option<LowerStructure>,
    pub effects: Vec<ValueId>,
    pub training: Option<Training<'a>>,
}

/// What lowering needs to know of a training step.
#[derive(Clone, Copy)]
pub struct Training<'a> {
    pub flow: &'a Flow,
    /// The nodes whose gradients have no primitives, each with the reason.
    pub refused: &'a HashMap<NodeId, String>,
}

impl Builder<'_> {
    pub fn enter(&mut self, scope: Scope) -> Frame {
        self.scopes.push(scope.clone());
        Frame {
            number: self.scopes.len() - 1,
            held: BTreeMap::new(),
            outputs: scope.graph.outputs.iter().copied().collect(),
            scope,
        }
    }

    pub fn apply(&mut self, additions: Additions) {
        additions.append_to(&mut self.function);
    }

    /// What `like` describes, as the one output of a new node.
    pub fn add(&mut self, origin: Origin, primitive: Primitive, inputs: Vec<ValueId>, like: &Held) -> Held {
        let mut patch = Patch::new(&self.function, origin);
        let value = patch.add_typed(primitive, inputs, like.ty());
        self.apply(patch.finish());
        Held { value, ..like.clone() }
    }

    /// The value in the dtype that the graph gives it.
    pub fn exact(&mut self, held: &Held, origin: Origin) -> ValueId {
        match self.function.ty(held.value).dtype == held.dtype {
            true => held.value,
            false => self.add(origin, Primitive::Convert, vec![held.value], held).value,
        }
    }

    /// The frame holds the node's inputs, and gets its outputs. Returns whether it became primitives.
    pub fn add_operator(&mut self, frame: &mut Frame, id: NodeId, op: &Op) -> Result<bool> {
        let Scope { graph, specs, .. } = frame.scope.clone();
        let node = &graph.nodes[id];
        let inputs: Vec<_> = node.inputs.iter().map(|input| frame.held[input].clone()).collect();
        let mut inferred = specs[node.outputs.clone()].into();
        if node.inputs.iter().any(|&input| !specs[input].shape.is_known()) {
            let types: Vec<_> = inputs.iter().map(Held::ty).collect();
            inferred = op
                .output_specs_for(
                    types.iter().map(|ty| (&ty.shape, ty.dtype)),
                    &specs[node.outputs.clone()],
                    node.numpy,
                )
                .within(|| graph.place(id, |at| format!("{}{}", types[at].dtype, types[at].shape)))?;
        }
        let storage = op.output_storage(&inputs.iter().map(|held| held.storage).collect::<Vec<_>>());
        let mut outputs: Vec<_> =
            inferred.iter().zip(storage).map(|(spec, own)| Held::of(spec, own)).collect();
        let lowered = match op.operator().composite() {
            Some(composite) => self
                .add_expansion(frame.origin(id), composite, &inputs, &mut outputs)
                .within(|| graph.place(id, |at| format!("{}{}", inputs[at].dtype, inputs[at].ty().shape)))?,
            None => self.add_primitives(frame, id, op, &inputs, &mut outputs),
        };
        if let Err(refusal) = &lowered {
            let is_recorded = self.training.is_some_and(|training| training.flow.wants(node.outputs.start));
            let changed = self.add_opaque(
                (frame.origin(id), op),
                &inputs,
                &mut outputs,
                is_recorded,
                refusal.to_string(),
            );
            frame.held.extend(changed.into_iter().map(|(input, held)| (node.inputs[input], held)));
        }
        frame.held.extend(node.outputs.clone().zip(outputs));
        Ok(lowered.is_ok())
    }

    /// The outer error is a fault of the graph or its inputs, and the inner one tells why the operator stays opaque.
    fn add_expansion(
        &mut self,
        origin: Origin,
        composite: &dyn Composite,
        inputs: &[Held],
        outputs: &mut [Held],
    ) -> Result<Result<()>> {
        if inputs.iter().any(|held| held.storage != StorageType::Dense) {
            return Ok(Err(error!("an array is sparse")));
        }
        let expansion = Expansion::onto(std::mem::take(&mut self.function), origin);
        let terms = inputs.iter().map(|held| Term::held(held.ty(), held.value, held.content.clone()));
        let results = composite.expand(&expansion, terms.collect());
        self.function = expansion.take_function();
        if expansion.lacks_data() {
            return Ok(results.map(drop));
        }
        for (held, term) in outputs.iter_mut().zip(results?) {
            (held.value, held.shape) =
                (enter(&mut self.function, origin, &term), Some(term.ty.shape.clone()));
            held.content = term.into_content();
        }
        Ok(self.structures.map(drop).ok_or_else(|| error!("the passes are off")))
    }

    /// The error tells why the operator stays opaque.
    fn add_primitives(
        &mut self,
        frame: &Frame,
        id: NodeId,
        op: &Op,
        inputs: &[Held],
        outputs: &mut [Held],
    ) -> Result<()> {
        let Some(lower_structure) = self.structures else { bail!("the passes are off") };
        ensure!(
            inputs.iter().chain(&*outputs).all(|held| held.storage == StorageType::Dense),
            "an array is sparse"
        );
        if let Some(Training { refused, .. }) = self.training {
            refused.get(&id).map_or(Ok(()), |reason| Err(error!("{reason}")))?;
            let is_half = |held: &Held| held.dtype.is_float() && held.dtype.width() == 2;
            ensure!(
                !inputs.iter().any(is_half) && outputs[0].dtype == DType::F32,
                "it trains in another dtype"
            );
        } else if let Some(lowered) = lower_structure(self, frame.origin(id), op, inputs, outputs) {
            return lowered;
        }
        let typed: Vec<_> = inputs.iter().map(|held| (held.value, held.ty())).collect();
        let types: Vec<_> = outputs.iter().map(|held| held.shape.as_ref().map(|_| held.ty())).collect();
        let mut lowering = Lowering::new(Patch::new(&self.function, frame.origin(id)), &typed, &types);
        match self.training {
            Some(_) => op.operator().lower_training(&mut lowering)?,
            None => op.operator().lower(&mut lowering)?,
        }
        let (additions, values) = lowering.finish();
        for ((output, value), held) in frame.scope.graph.nodes[id].outputs.clone().zip(values).zip(outputs) {
            ensure!(value.is_some() || !frame.is_read(output, id), "its other outputs are read");
            held.value = value.unwrap_or_default();
        }
        self.apply(additions);
        Ok(())
    }

    /// Returns the inputs that it changes, with their new values.
    fn add_opaque(
        &mut self,
        (origin, op): (Origin, &Op),
        inputs: &[Held],
        outputs: &mut [Held],
        is_recorded: bool,
        note: String,
    ) -> Vec<(usize, Held)> {
        let (operator, ignores_values) =
            (op.operator(), self.structures.is_some() && !is_recorded && op.operator().reads_only_shapes());
        let mut argument = |held: &Held| match ignores_values && held.storage == StorageType::Dense {
            true => self.add(origin, Primitive::Zeros, Vec::new(), held).value,
            false => self.exact(held, origin),
        };
        let arguments = inputs.iter().map(&mut argument).collect();
        let changed = if operator.has_effects() { op.mutated_inputs() } else { &[] };
        let types = outputs.iter().chain(changed.iter().map(|&input| &inputs[input])).map(Held::ty);
        let (is_train, has_effects) = (self.training.is_some(), operator.has_effects() || is_recorded);
        let (is_pure, shapes) = (
            !has_effects && !operator.is_random(is_train) && (!is_train || op.mutated_inputs().is_empty()),
            inputs.iter().map(|held| held.ty().shape).collect(),
        );
        let mut patch = Patch::new(&self.function, origin);
        let added = patch.add_node(
            Primitive::Opaque { operator: std::ptr::from_ref(op).addr(), shapes, is_pure },
            arguments,
            types,
        );
        added.note = Some(note);
        let mut values = added.outputs.clone();
        self.apply(patch.finish());
        self.effects.extend(values.clone().take(has_effects.into()));
        outputs.iter_mut().zip(&mut values).for_each(|(held, value)| held.value = value);
        changed
            .iter()
            .zip(values)
            .map(|(&input, value)| (input, Held { value, ..inputs[input].clone() }))
            .collect()
    }
}
