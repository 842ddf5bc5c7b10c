//! What the passes need to know about a graph under one set of input shapes.

use std::hash::{DefaultHasher, Hash, Hasher};

use garret_ops::framework::call::Spec;
use garret_ops::params::ParamValue;
use garret_tensor::{DType, Shape, StorageType, Value, memory};

use super::{Binding, Program};
use crate::graph::{Graph, NodeId, ValueId};

/// Operators whose inference result is their first input.
const IDENTITIES: [&str; 5] = ["_copy", "BlockGrad", "Dropout", "MakeLoss", "make_loss"];
/// Operators that read no more than their input's shape.
const SHAPE_READERS: [&str; 5] =
    ["zeros_like", "ones_like", "shape_array", "size_array", "_contrib_MultiBoxPrior"];

pub(super) struct Analysis<'a> {
    pub program: &'a Program,
    pub graph: &'a Graph,
    /// By value, as are the rest.
    pub specs: Vec<Spec>,
    /// The shapes of the values that are dense.
    shapes: Vec<Option<Shape>>,
    /// The value itself, or the one that it is an unchanged copy of.
    origins: Vec<ValueId>,
    /// How often an origin is read, as an output or by something other than a copy.
    uses: Vec<usize>,
    /// For a constant, a number that changes with its shape and with any weight that it comes from.
    stamps: Vec<Option<u64>>,
}

/// An operator node, seen through the analysis.
#[derive(Clone, Copy)]
pub(super) struct Site<'a> {
    pub analysis: &'a Analysis<'a>,
    pub id: NodeId,
}

pub(super) fn digest(content: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    content.hash(&mut hasher);
    hasher.finish()
}

impl<'a> Analysis<'a> {
    pub fn new(program: &'a Program, fed: &[Value], specs: Vec<Spec>) -> Self {
        let graph = &*program.graph;
        let mut fed = fed.iter();
        let storage = program.bindings.iter().map(|binding| match binding {
            Binding::Fed => fed.next().map(Value::storage_type).unwrap_or_default(),
            Binding::Array(array) => array.storage_type(),
            Binding::Zeros => StorageType::Dense,
        });
        let storage = graph.infer_storage(&storage.collect::<Vec<_>>());
        let dense_shape =
            |(spec, storage): (&Spec, _)| spec.shape.known().filter(|_| storage == StorageType::Dense);
        let count = graph.value_count();
        let mut analysis = Analysis {
            program,
            graph,
            shapes: specs.iter().zip(storage).map(dense_shape).collect(),
            specs,
            origins: (0..count).collect(),
            uses: vec![0; count],
            stamps: vec![None; count],
        };
        if program.passes {
            analysis.find_copies();
            analysis.find_constants();
        }
        analysis
    }

    fn find_copies(&mut self) {
        for (_, node, op) in self.graph.operators() {
            let output = node.outputs.start;
            let is_copy = IDENTITIES.contains(&op.name())
                && !op.operator().is_random(false)
                && self.shapes[output].is_some()
                && self.shapes[output] == self.shapes[node.inputs[0]];
            if is_copy {
                self.origins[output] = self.origins[node.inputs[0]];
            } else {
                node.inputs.iter().for_each(|&input| self.uses[self.origins[input]] += 1);
            }
        }
        self.graph.outputs.iter().for_each(|&output| self.uses[self.origins[output]] += 1);
    }

    fn find_constants(&mut self) {
        for (at, variable) in self.graph.variables.iter().enumerate() {
            let zeros = matches!(self.program.bindings[at], Binding::Zeros).then_some(0);
            let version = self.program.weights[at].as_ref().map(|array| array.version()).or(zeros);
            self.stamps[variable.value] = version.map(|version| self.stamp_of(variable.value, version));
        }
        for (id, node, op) in self.graph.operators() {
            if op.operator().is_random(false) || op.operator().calls_back() {
                continue;
            }
            let read = if self.reads_only_shapes(id) { &[][..] } else { &node.inputs };
            let Some(inputs) = read.iter().map(|&input| self.stamps[input]).collect::<Option<Vec<_>>>()
            else {
                continue;
            };
            let sources =
                digest((inputs, node.inputs.iter().map(|&input| &self.shapes[input]).collect::<Vec<_>>()));
            node.outputs
                .clone()
                .for_each(|output| self.stamps[output] = Some(self.stamp_of(output, sources)));
        }
    }

    fn stamp_of(&self, value: ValueId, sources: u64) -> u64 {
        digest((sources, &self.shapes[value], self.specs[value].dtype))
    }

    pub fn reads_only_shapes(&self, id: NodeId) -> bool {
        let node = &self.graph.nodes[id];
        node.op.as_ref().is_some_and(|op| SHAPE_READERS.contains(&op.name()))
            && node.inputs.iter().all(|&input| self.shapes[input].is_some())
    }

    pub fn origin(&self, value: ValueId) -> ValueId {
        self.origins[value]
    }

    pub fn uses(&self, value: ValueId) -> usize {
        self.uses[value]
    }

    pub fn stamp(&self, value: ValueId) -> Option<u64> {
        self.stamps[value]
    }

    /// The value, if it is a float32 constant that kernels can take. They size their tables by it before it
    /// is computed, so it must fit in memory.
    pub fn weight(&self, value: ValueId) -> Option<ValueId> {
        let fits = |shape: &&Shape| shape.size() <= memory::limit() / size_of::<f32>();
        self.stamps[value].and(self.float_shape(value)).filter(fits).map(|_| value)
    }

    pub fn dense_shape(&self, value: ValueId) -> Option<&Shape> {
        self.shapes[value].as_ref()
    }

    /// The shape of a value that kernels can take: dense, float32 and not empty.
    pub fn float_shape(&self, value: ValueId) -> Option<&Shape> {
        self.dense_shape(value).filter(|shape| self.specs[value].dtype == DType::F32 && shape.size() > 0)
    }

    /// The operator that computes a value on each run.
    pub fn producer(&'a self, value: ValueId) -> Option<Site<'a>> {
        let id = self.graph.producers[value];
        (self.graph.nodes[id].op.is_some() && self.stamps[value].is_none())
            .then_some(Site { analysis: self, id })
    }

    /// That operator, if the value's one reader may absorb it.
    pub fn sole_producer(&'a self, value: ValueId) -> Option<Site<'a>> {
        self.producer(value).filter(|site| self.uses[value] == 1 && site.is_simple())
    }
}

impl<'a> Site<'a> {
    /// The operator's canonical name.
    pub fn op(self) -> &'static str {
        self.analysis.graph.nodes[self.id].op.as_ref().map_or("", |op| op.name())
    }

    pub fn inputs(self) -> impl ExactSizeIterator<Item = ValueId> + 'a {
        self.analysis.graph.nodes[self.id].inputs.iter().map(move |&input| self.analysis.origin(input))
    }

    pub fn input(self, position: usize) -> Option<ValueId> {
        self.inputs().nth(position)
    }

    pub fn outputs(self) -> std::ops::Range<ValueId> {
        self.analysis.graph.nodes[self.id].outputs.clone()
    }

    pub fn output(self) -> ValueId {
        self.outputs().start
    }

    pub fn input_shape(self, position: usize) -> Option<&'a Shape> {
        self.analysis.float_shape(self.input(position)?)
    }

    pub fn output_shape(self) -> Option<&'a Shape> {
        self.analysis.float_shape(self.output())
    }

    /// The input, if it is a float32 constant.
    pub fn weight(self, position: usize) -> Option<ValueId> {
        self.analysis.weight(self.input(position)?)
    }

    /// Whether kernels can take its first input and output, and nothing reads its other outputs.
    pub fn is_simple(self) -> bool {
        self.input_shape(0).is_some()
            && self.output_shape().is_some()
            && self.outputs().skip(1).all(|output| self.analysis.uses[output] == 0)
    }

    /// A parameter, or the registry's default for it.
    pub fn param<T: ParamValue>(self, key: &str) -> Option<T> {
        let node = &self.analysis.graph.nodes[self.id];
        let default = || {
            let argument =
                node.op.as_ref()?.def().arguments().iter().find(|argument| argument.name == key)?;
            Some(argument.type_text.split_once("default=")?.1.trim_matches('\''))
        };
        T::parse(node.attrs.get(key).map(String::as_str).or_else(default)?.trim()).ok()
    }

    /// A parameter that is true, false or `None`.
    pub fn flag(self, key: &str) -> Option<bool> {
        self.param::<Option<bool>>(key).flatten()
    }

    /// A parameter that names an axis of a value of this rank.
    pub fn axis(self, key: &str, rank: usize) -> Option<usize> {
        let axis: i64 = self.param(key)?;
        usize::try_from(if axis < 0 { axis + rank as i64 } else { axis }).ok().filter(|&axis| axis < rank)
    }
}
