//! A symbol's nodes and values, numbered in running order.

use std::ops::Range;
use std::sync::Arc;

use garret_base::{Result, ResultExt, ensure};
use garret_ir::Op;
use garret_ir::params::{Dims, ParamValue};
use garret_tensor::{DType, PartialShape, numpy_mode};

use crate::Symbol;
use crate::limits::check_values;
use crate::symbol::node::{self, Entry, Places, parse_op};

pub type NodeId = usize;
/// One output of one node.
pub type ValueId = usize;

pub struct Node {
    pub name: String,
    /// `None` for a variable.
    pub op: Option<Arc<Op>>,
    pub inputs: Vec<ValueId>,
    /// Hidden outputs included.
    pub outputs: Range<ValueId>,
    pub numpy: bool,
    /// Its parameters and notes as text.
    pub attrs: node::Attributes,
}

pub struct Variable {
    pub name: String,
    pub value: ValueId,
    /// Whether an operator updates it.
    pub is_auxiliary: bool,
    /// From `__shape__` and `__dtype__`. What a caller gives wins over these.
    pub shape_hint: PartialShape,
    pub dtype_hint: Option<DType>,
}

pub struct Graph {
    /// Each after its inputs.
    pub nodes: Vec<Node>,
    /// Arguments and auxiliary states together, in the order of the nodes.
    pub variables: Vec<Variable>,
    pub outputs: Vec<ValueId>,
    /// By value: the node that makes it.
    pub producers: Vec<NodeId>,
    /// By value: the nodes that read it, once for each time that they do.
    pub consumers: Vec<Vec<NodeId>>,
}

impl Graph {
    pub fn new(symbol: &Symbol) -> Result<Self> {
        symbol.refuse_unsupported()?;
        let linked = symbol.nodes();
        check_values(linked.iter().map(|node| node.output_count()).sum())?;
        let places = Places::new(&linked);
        let value_of =
            |nodes: &[Node], entry: &Entry| nodes[places.of(&entry.node)].outputs.start + entry.index;
        let (mut nodes, mut variables, mut producers) = (Vec::new(), Vec::new(), Vec::new());
        for (id, node) in linked.iter().enumerate() {
            let outputs = producers.len()..producers.len() + node.output_count();
            producers.resize(outputs.end, id);
            let numpy = node.numpy.unwrap_or_else(numpy_mode::is_on);
            if node.is_variable() {
                variables.push(
                    variable(node, outputs.start, numpy).within(|| format!("variable '{}'", node.name))?,
                );
            }
            let op = node.op().map(|op| own_op(node, op)).transpose();
            let op = op.within(|| format!("node '{}' ({})", node.name, node.op_name()))?;
            let inputs = node.inputs.iter().map(|input| value_of(&nodes, input)).collect();
            let attrs = node.attrs.lock().clone();
            nodes.push(Node { name: node.name.clone(), op, inputs, outputs, numpy, attrs });
        }
        let outputs = symbol.outputs.iter().map(|entry| value_of(&nodes, entry)).collect();
        let (mut consumers, mut mutated) = (vec![Vec::new(); producers.len()], vec![false; producers.len()]);
        for (id, node) in nodes.iter().enumerate() {
            node.inputs.iter().for_each(|&value| consumers[value].push(id));
            node.op.iter().flat_map(|op| op.mutated_inputs()).for_each(|&at| mutated[node.inputs[at]] = true);
        }
        variables.iter_mut().for_each(|variable| variable.is_auxiliary = mutated[variable.value]);
        Ok(Self { nodes, variables, outputs, producers, consumers })
    }

    pub fn value_count(&self) -> usize {
        self.producers.len()
    }

    /// The operator nodes, in running order.
    pub fn operators(&self) -> impl DoubleEndedIterator<Item = (NodeId, &Node, &Op)> {
        self.nodes.iter().enumerate().filter_map(|(id, node)| Some((id, node, &**node.op.as_ref()?)))
    }

    /// The place in [`Self::variables`] of the variable that is this value, if it is one.
    pub fn variable_at(&self, value: ValueId) -> Option<usize> {
        self.variables.binary_search_by_key(&value, |variable| variable.value).ok()
    }

    /// The places in [`Self::variables`] of the auxiliary states, or else of the arguments.
    pub fn variables_of_kind(&self, auxiliary: bool) -> impl Iterator<Item = usize> {
        (0..self.variables.len()).filter(move |&at| self.variables[at].is_auxiliary == auxiliary)
    }

    pub fn value_name(&self, value: ValueId) -> String {
        let node = &self.nodes[self.producers[value]];
        match &node.op {
            Some(op) => node::output_name(&node.name, op, value - node.outputs.start),
            None => node.name.clone(),
        }
    }

    /// Where an error happened: the node, and each input as `describe` tells it from its position.
    pub fn place(&self, id: NodeId, describe: impl Fn(usize) -> String) -> String {
        let node = &self.nodes[id];
        let inputs = node.inputs.iter().take(8).enumerate();
        let inputs: Vec<_> =
            inputs.map(|(at, &value)| format!("{} {}", self.value_name(value), describe(at))).collect();
        format!(
            "node '{}' ({} of {})",
            node.name,
            node.op.as_ref().map_or("", |op| op.name()),
            inputs.join(", ")
        )
    }
}

/// The node's operator; a fresh one if it runs the user's code, whose state graphs must not share.
fn own_op(node: &node::Node, op: &Arc<Op>) -> Result<Arc<Op>> {
    let mut own = op.clone();
    if op.operator().calls_back() {
        let attrs = node.attrs.lock().clone();
        own = parse_op(op.def(), &attrs, node.inputs.len(), &node.subgraphs)?;
        ensure!(
            own.output_count() == op.output_count(),
            "its number of outputs has changed since it was made"
        );
    }
    own.check_input_count(node.inputs.len())?;
    Ok(own)
}

fn variable(node: &node::Node, value: ValueId, numpy: bool) -> Result<Variable> {
    let attrs = node.attrs.lock();
    let shape = attrs.get("__shape__").filter(|text| text.trim() != "None");
    let shape = shape.map(|text| Dims::parse(text.trim())?.partial_shape(numpy));
    let dtype = |text: &str| match i32::parse(text) {
        Ok(code) => DType::from_code(code),
        Err(_) => DType::from_name(text),
    };
    let dtype = attrs.get("__dtype__").map(|text| text.trim()).filter(|&text| text != "-1").map(dtype);
    Ok(Variable {
        name: node.name.clone(),
        value,
        is_auxiliary: false,
        shape_hint: shape.transpose().within(|| "__shape__")?.unwrap_or_default(),
        dtype_hint: dtype.transpose().within(|| "__dtype__")?,
    })
}
