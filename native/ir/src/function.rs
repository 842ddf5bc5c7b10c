//! Functions in single-assignment form: each value is made once, by one node.

use std::collections::{BTreeSet, HashMap};
use std::fmt;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::Range;

use garret_base::Result;
use garret_tensor::{DType, Shape, Tensor};

use crate::primitive::Primitive;

pub type ValueId = usize;
pub type NodeId = usize;

#[derive(Clone, Debug, Hash)]
pub struct Type {
    pub dtype: DType,
    /// As its maker sees it. A reader may take it under any shape of the same size.
    pub shape: Shape,
}

impl Type {
    pub fn floats(shape: impl Into<Shape>) -> Type {
        Type { dtype: DType::F32, shape: shape.into() }
    }

    /// A tensor of as many elements, as one of this type.
    pub fn conform(&self, tensor: &Tensor) -> Result<Tensor> {
        tensor.cast(self.dtype)?.reshaped(&self.shape)
    }
}

/// A digest of a value's primitive, its type and its inputs' keys, and so of all that it derives from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Key(pub(crate) [u64; 2]);

impl Key {
    fn of(content: impl Hash) -> Key {
        let mut hasher = DefaultHasher::new();
        content.hash(&mut hasher);
        Key::from(&hasher)
    }
}

impl From<&DefaultHasher> for Key {
    fn from(hasher: &DefaultHasher) -> Key {
        let mut further = hasher.clone();
        further.write_u8(1);
        Key([hasher.finish(), further.finish()])
    }
}

/// What a node stems from: a node of the graph, or of one of the subgraphs that were lowered with it.
#[derive(Clone, Copy)]
pub struct Origin {
    pub graph: usize,
    pub node: usize,
}

#[derive(Clone)]
pub struct Node {
    pub primitive: Primitive,
    pub inputs: Vec<ValueId>,
    pub outputs: Range<ValueId>,
    /// The functions that it calls.
    pub regions: Vec<Function>,
    pub origin: Origin,
    /// Why it stands by itself, for people to read.
    pub note: Option<String>,
}

#[derive(Clone)]
struct Definition {
    ty: Type,
    producer: NodeId,
    key: Key,
    is_constant: bool,
    uses: usize,
    /// The value that has taken its place.
    successor: Option<ValueId>,
}

/// Nodes are only ever added. One that nothing reads any more is dead, and holds no uses of its inputs.
#[derive(Clone, Default)]
pub struct Function {
    nodes: Vec<Node>,
    values: Vec<Definition>,
    is_dead: Vec<bool>,
    /// The running order, which may still list dead nodes.
    pub order: Vec<NodeId>,
    outputs: Vec<ValueId>,
}

impl Function {
    pub fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id]
    }

    pub fn node_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.nodes[id]
    }

    pub fn producer_id(&self, value: ValueId) -> NodeId {
        self.values[value].producer
    }

    pub fn producer(&self, value: ValueId) -> &Node {
        self.node(self.producer_id(value))
    }

    pub fn ty(&self, value: ValueId) -> &Type {
        &self.values[value].ty
    }

    pub fn size(&self, value: ValueId) -> usize {
        self.ty(value).shape.size()
    }

    pub fn key(&self, value: ValueId) -> Key {
        self.values[value].key
    }

    pub fn is_constant(&self, value: ValueId) -> bool {
        self.values[value].is_constant
    }

    /// How often nodes and outputs read it.
    pub fn uses(&self, value: ValueId) -> usize {
        self.values[value].uses
    }

    pub fn value_count(&self) -> usize {
        self.values.len()
    }

    pub fn is_live(&self, id: NodeId) -> bool {
        !self.is_dead[id]
    }

    pub fn live_nodes(&self) -> impl DoubleEndedIterator<Item = &Node> {
        self.order.iter().filter(|&&id| self.is_live(id)).map(|&id| self.node(id))
    }

    pub fn outputs(&self) -> impl Iterator<Item = ValueId> {
        self.outputs.iter().map(|&value| self.current(value))
    }

    /// Adds a node without placing it in the order. Its outputs are the next values.
    pub fn add(&mut self, node: Node, types: impl IntoIterator<Item = Type>) -> NodeId {
        let (producer, key) = (self.nodes.len(), Key([0; 2]));
        let define = |ty| Definition { ty, producer, key, is_constant: false, uses: 0, successor: None };
        self.values.extend(types.into_iter().map(define));
        assert_eq!(node.outputs.end, self.values.len(), "a node's outputs are the next values");
        node.inputs.iter().for_each(|&input| self.values[input].uses += 1);
        self.nodes.push(node);
        self.is_dead.push(false);
        self.derive_keys(producer);
        producer
    }

    /// Copies here the nodes that make a value of another function, which no pass has changed yet.
    pub fn import(&mut self, other: &Function, value: ValueId) -> ValueId {
        let (mut needed, mut pending, mut copies) = (BTreeSet::new(), vec![value], HashMap::new());
        while let Some(value) = pending.pop() {
            if needed.insert(other.producer_id(value)) {
                pending.extend(&other.producer(value).inputs);
            }
        }
        for node in needed.into_iter().map(|id| other.node(id)) {
            let outputs = self.value_count()..self.value_count() + node.outputs.len();
            let inputs = node.inputs.iter().map(|input| copies[input]).collect();
            copies.extend(node.outputs.clone().zip(outputs.clone()));
            let id = self.add(
                Node { inputs, outputs, ..node.clone() },
                node.outputs.clone().map(|value| other.ty(value).clone()),
            );
            self.order.push(id);
        }
        copies[&value]
    }

    /// Names the results, and drops what they do not need. The makers of `effects` stay in any case.
    pub fn finish(&mut self, outputs: Vec<ValueId>, effects: &[ValueId]) {
        outputs.iter().chain(effects).for_each(|&value| self.values[value].uses += 1);
        self.outputs = outputs;
        (0..self.nodes.len()).rev().for_each(|id| self.drop_if_unread(id));
    }

    /// Hands the readers of `old` over to `new`. Each learns of it in [`Self::refresh`].
    pub fn replace(&mut self, old: ValueId, new: ValueId) {
        self.values[new].uses += std::mem::take(&mut self.values[old].uses);
        self.values[old].successor = Some(new);
        self.drop_if_unread(self.producer_id(old));
    }

    /// Brings a node's inputs and keys up to date, once that has been done for the nodes before it.
    pub fn refresh(&mut self, id: NodeId) {
        for at in 0..self.nodes[id].inputs.len() {
            self.nodes[id].inputs[at] = self.current(self.nodes[id].inputs[at]);
        }
        if !self.nodes[id].inputs.is_empty() {
            self.derive_keys(id);
        }
    }

    pub fn drop_if_unread(&mut self, id: NodeId) {
        let mut pending = vec![id];
        while let Some(id) = pending.pop() {
            if self.is_dead[id] || self.nodes[id].outputs.clone().any(|output| self.uses(output) > 0) {
                continue;
            }
            self.is_dead[id] = true;
            for input in std::mem::take(&mut self.nodes[id].inputs) {
                let input = self.current(input);
                self.values[input].uses -= 1;
                pending.extend((self.uses(input) == 0).then(|| self.producer_id(input)));
            }
        }
    }

    fn current(&self, mut value: ValueId) -> ValueId {
        while let Some(successor) = self.values[value].successor {
            value = successor;
        }
        value
    }

    fn derive_keys(&mut self, id: NodeId) {
        let Node { primitive, inputs, outputs, regions, .. } = &self.nodes[id];
        let keys: Vec<_> = inputs.iter().map(|&input| self.key(input)).collect();
        let called: Vec<_> =
            regions.iter().flat_map(|body| body.outputs().map(|value| body.key(value))).collect();
        let whole = Key::of((primitive, keys, called));
        let is_constant = primitive.is_pure() && inputs.iter().all(|&input| self.is_constant(input));
        for (at, value) in self.values[outputs.clone()].iter_mut().enumerate() {
            (value.key, value.is_constant) = (Key::of((whole, at, &value.ty)), is_constant);
        }
    }
}

impl fmt::Display for Function {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for node in self.live_nodes() {
            for value in node.outputs.clone() {
                write!(f, "%{value}: {}{} ", self.ty(value).dtype, self.ty(value).shape)?;
            }
            match &node.primitive {
                Primitive::Literal(values) if values.len() > 1 => write!(f, "= Literal")?,
                Primitive::Map { expression, operands } => write!(f, "= Map {expression} {operands:?}")?,
                primitive => write!(f, "= {primitive:?}")?,
            }
            node.inputs.iter().try_for_each(|&input| write!(f, " %{}", self.current(input)))?;
            node.regions.iter().try_for_each(|body| write!(f, " {{\n{body}}}"))?;
            writeln!(f)?;
        }
        writeln!(f, "return{}", self.outputs().map(|value| format!(" %{value}")).collect::<String>())
    }
}
