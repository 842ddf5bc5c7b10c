use std::any::Any;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use garret_base::Result;
use garret_ir::Op;
use garret_ir::operator::registry::OpDef;
use parking_lot::Mutex;

use super::keys::is_tool_key;

pub type Attributes = BTreeMap<String, String>;

#[derive(Clone)]
pub enum Kind {
    Variable,
    Operator(Arc<Op>),
    /// An operator that is yet to be composed with its subgraphs.
    Pending(&'static OpDef),
    /// An operator of a loaded graph that this library lacks. The graph can be described, and parts of
    /// it can run.
    Unsupported {
        op: String,
        label: String,
        outputs: usize,
    },
}

/// Orders nodes by when they were made.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Serial(u64);

impl Serial {
    pub fn draw() -> Self {
        static DRAWN: AtomicU64 = AtomicU64::new(0);
        Self(DRAWN.fetch_add(1, Ordering::Relaxed))
    }
}

/// Inputs never change once a node exists, so there can be no cycles.
pub struct Node {
    pub name: String,
    pub kind: Kind,
    pub inputs: Vec<Entry>,
    /// The outputs of each graph that it runs.
    pub subgraphs: Vec<Vec<Entry>>,
    pub attrs: Mutex<Attributes>,
    /// Whether NumPy shape semantics apply. `None` leaves it to the thread that uses the node.
    pub numpy: Option<bool>,
    pub serial: Serial,
}

/// One output of a node.
#[derive(Clone)]
pub struct Entry {
    pub node: Arc<Node>,
    pub index: usize,
}

/// Tells entries apart while their nodes live.
pub type Identity = (*const Node, usize);

pub fn parse_op(
    def: &'static OpDef,
    attrs: &Attributes,
    input_count: usize,
    subgraphs: &[Vec<Entry>],
) -> Result<Arc<Op>> {
    let own =
        attrs.iter().filter(|(key, _)| !is_tool_key(key)).map(|(key, value)| (key.as_str(), value.as_str()));
    let subgraphs: Vec<_> = subgraphs.iter().map(|outputs| outputs as &dyn Any).collect();
    Op::parse_with(def, &own.collect::<Vec<_>>(), Some(input_count), &subgraphs).map(Arc::new)
}

impl Node {
    pub fn variable(name: String, attrs: Attributes, numpy: Option<bool>) -> Entry {
        let node = Self {
            name,
            kind: Kind::Variable,
            inputs: Vec::new(),
            subgraphs: Vec::new(),
            attrs: Mutex::new(attrs),
            numpy,
            serial: Serial::draw(),
        };
        Entry { node: Arc::new(node), index: 0 }
    }

    /// A new node like this one, with other inputs.
    pub fn with_inputs(&self, inputs: Vec<Entry>) -> Self {
        let attrs = Mutex::new(self.attrs.lock().clone());
        Self {
            name: self.name.clone(),
            kind: self.kind.clone(),
            inputs,
            subgraphs: self.subgraphs.clone(),
            attrs,
            numpy: self.numpy,
            serial: Serial::draw(),
        }
    }

    pub fn op(&self) -> Option<&Arc<Op>> {
        match &self.kind {
            Kind::Operator(op) => Some(op),
            _ => None,
        }
    }

    pub fn is_variable(&self) -> bool {
        matches!(self.kind, Kind::Variable)
    }

    /// As JSON spells it.
    pub fn op_name(&self) -> &str {
        match &self.kind {
            Kind::Variable => "null",
            Kind::Operator(op) => op.name(),
            Kind::Pending(def) => def.name(),
            Kind::Unsupported { op, .. } => op,
        }
    }

    /// Hidden outputs included.
    pub fn output_count(&self) -> usize {
        match &self.kind {
            Kind::Variable | Kind::Pending(_) => 1,
            Kind::Operator(op) => op.output_count(),
            Kind::Unsupported { outputs, .. } => *outputs,
        }
    }

    pub fn visible_outputs(self: &Arc<Self>) -> impl Iterator<Item = Entry> {
        let count = self.op().map_or(self.output_count(), |op| op.visible_outputs());
        (0..count).map(|index| Entry { node: self.clone(), index })
    }

    pub fn mutates(&self, input: usize) -> bool {
        self.op().is_some_and(|op| op.mutated_inputs().binary_search(&input).is_ok())
    }
}

impl Drop for Node {
    /// Dropping field by field would recurse once for each node of a chain.
    fn drop(&mut self) {
        let mut pending = std::mem::take(&mut self.inputs);
        while let Some(entry) = pending.pop() {
            if let Some(mut node) = Arc::into_inner(entry.node) {
                pending.append(&mut node.inputs);
            }
        }
    }
}

/// `<node>_<part>`, as MXNet names a node's outputs and the variables that it makes for its inputs.
pub fn qualified(node: &str, part: &str) -> String {
    if node.is_empty() { part.to_owned() } else { format!("{node}_{part}") }
}

pub fn output_name(node: &str, op: &Op, index: usize) -> String {
    qualified(if op.operator().names_values() { "" } else { node }, &op.output_name(index))
}

impl Entry {
    pub fn identity(&self) -> Identity {
        (Arc::as_ptr(&self.node), self.index)
    }

    pub fn name(&self) -> String {
        match &self.node.kind {
            Kind::Variable => self.node.name.clone(),
            Kind::Operator(op) => output_name(&self.node.name, op, self.index),
            Kind::Pending(_) | Kind::Unsupported { outputs: 1, .. } => qualified(&self.node.name, "output"),
            Kind::Unsupported { .. } => qualified(&self.node.name, &format!("output{}", self.index)),
        }
    }
}

/// The nodes behind `outputs` in depth-first post-order, inputs left to right: MXNet's order for
/// arguments and for JSON.
pub fn post_order(outputs: &[Entry]) -> Vec<&Arc<Node>> {
    post_order_among(outputs, |_| true)
}

/// The same, going no further than the nodes that are `taken`.
pub fn post_order_among(outputs: &[Entry], taken: impl Fn(&Node) -> bool) -> Vec<&Arc<Node>> {
    let (mut order, mut seen, mut stack) = (Vec::new(), HashSet::new(), vec![(None, outputs.iter())]);
    while let Some((node, inputs)) = stack.last_mut() {
        match inputs.next() {
            Some(input) if taken(&input.node) && seen.insert(Arc::as_ptr(&input.node)) => {
                stack.push((Some(&input.node), input.node.inputs.iter()))
            }
            Some(_) => {}
            None => {
                order.extend(*node);
                stack.pop();
            }
        }
    }
    order
}

/// Each node's place in a list of nodes.
pub struct Places(HashMap<*const Node, usize>);

impl Places {
    pub fn new(nodes: &[&Arc<Node>]) -> Self {
        Self(nodes.iter().enumerate().map(|(place, node)| (Arc::as_ptr(node), place)).collect())
    }

    pub fn of(&self, node: &Arc<Node>) -> usize {
        self.0[&Arc::as_ptr(node)]
    }
}
