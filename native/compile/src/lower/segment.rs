//! Lowering a run of a graph's nodes.
//!
//! The run ends after a node whose output's shape depends on data. What later nodes need is handed on.

use std::collections::HashSet;
use std::sync::Arc;

use garret_base::Result;
use garret_ir::function::Function;
use garret_ir::operator::call::Spec;
use garret_ir::primitive::Primitive;
use garret_symbol::graph::{NodeId, ValueId};
use garret_tensor::{Shape, StorageType, Value};

use super::builder::{Builder, Frame, Held};
use super::regions::lower_structure;
use crate::scope::Scope;
use crate::variables::Source;

/// A value that one run of nodes hands to the next.
pub struct Carried {
    pub id: ValueId,
    pub value: Value,
    /// Whether it follows from the weights and the shapes alone. A plan may then depend on its content.
    pub is_known: bool,
}

/// A value that a function gives.
pub struct Given {
    pub id: ValueId,
    /// Unless it depends on data.
    pub shape: Option<Shape>,
    pub is_known: bool,
}

/// What a run of nodes starts from.
pub struct Start<'a> {
    pub scope: Scope,
    /// By variable.
    pub sources: &'a [Source],
    /// How each fed value is stored.
    pub fed: Vec<StorageType>,
    pub node: NodeId,
    /// From the runs before.
    pub carried: &'a [Carried],
    /// Otherwise every operator is opaque.
    pub lowers: bool,
}

/// The function's inputs are numbered as the graph's values.
pub struct Lowered {
    pub function: Function,
    /// The graph's own comes first.
    pub scopes: Vec<Scope>,
    /// The node at which the next run starts, unless the function gives the graph's outputs.
    pub next: Option<NodeId>,
    pub results: Vec<Given>,
}

pub fn lower(start: &Start) -> Result<Lowered> {
    let (graph, mut scopes) = (&*start.scope.graph, Vec::new());
    let structures = start.lowers.then_some(lower_structure as _);
    let mut builder = Builder {
        function: Function::default(),
        scopes: &mut scopes,
        structures,
        effects: Vec::new(),
        training: None,
    };
    let mut frame = builder.enter(start.scope.clone());
    for Carried { id, value, is_known } in start.carried {
        let content = value.as_dense().filter(|_| *is_known).cloned();
        let like = Held { content, ..Held::of(&Spec::of(value), value.storage_type()) };
        add_source(&mut builder, &mut frame, *id, Primitive::Input { number: *id, version: None }, like);
    }
    // The variables that an operator has changed are handed on like computed values.
    let mut states: HashSet<_> = frame.held.keys().copied().collect();
    let (mut needed, mut next) = (graph.outputs.clone(), None);
    for (id, node) in graph.nodes.iter().enumerate().skip(start.node) {
        let Some(op) = &node.op else { continue };
        node.inputs.iter().for_each(|&input| add_variable(start, &mut builder, &mut frame, input));
        builder.add_operator(&mut frame, id, op)?;
        states.extend(
            op.mutated_inputs()
                .iter()
                .filter(|_| op.operator().has_effects())
                .map(|&input| node.inputs[input]),
        );
        if frame.is_open_after(id) {
            let is_handed_on = |value: &ValueId| {
                (graph.variable_at(*value).is_none() || states.contains(value))
                    && frame.is_read(*value, id + 1)
            };
            (needed, next) = (frame.held.keys().copied().filter(is_handed_on).collect(), Some(id + 1));
            break;
        }
    }
    let export = |id: ValueId| {
        add_variable(start, &mut builder, &mut frame, id);
        let held = &frame.held[&id];
        let given = Given { id, shape: held.shape.clone(), is_known: held.content.is_some() };
        (builder.exact(held, frame.origin(graph.producers[id])), given)
    };
    let (outputs, results) = needed.into_iter().map(export).unzip();
    let Builder { mut function, effects, .. } = builder;
    function.finish(outputs, &effects);
    let found = frame.held.into_iter().filter(|(id, _)| !start.scope.specs[*id].shape.is_known());
    scopes[0].found = Arc::new(found.filter_map(|(id, held)| Some((id, held.shape?))).collect());
    Ok(Lowered { function, scopes, next, results })
}

fn add_source(builder: &mut Builder, frame: &mut Frame, id: ValueId, primitive: Primitive, like: Held) {
    let held = builder.add(frame.origin(frame.scope.graph.producers[id]), primitive, Vec::new(), &like);
    frame.held.insert(id, held);
}

/// A variable enters the function when it is first read. Other values are held by then.
fn add_variable(start: &Start, builder: &mut Builder, frame: &mut Frame, id: ValueId) {
    let Some(variable) = start.scope.graph.variable_at(id).filter(|_| !frame.held.contains_key(&id)) else {
        return;
    };
    let input = |version| Primitive::Input { number: id, version };
    let (primitive, storage) = match &start.sources[variable] {
        Source::Fed(position) => (input(None), start.fed[*position]),
        Source::Array { array, is_learnt } => {
            (input(is_learnt.then(|| array.version())), array.storage_type())
        }
        Source::Weight { storage, .. } => (input(Some(0)), *storage),
        Source::Zeros => (Primitive::Zeros, StorageType::Dense),
    };
    let content =
        if let Source::Weight { content, .. } = &start.sources[variable] { content.clone() } else { None };
    add_source(builder, frame, id, primitive, Held { content, ..Held::of(&start.scope.specs[id], storage) });
}
