//! Finding the layers that can be quantized, and the values that they want in 8 bits.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use garret_formats::Model;
use garret_symbol::Symbol;
use garret_symbol::symbol::node::{Entry, Identity, Node};
use garret_tensor::{DType, StorageType};

use crate::nodes::{first_output, text};

/// A convolution and the steps that follow it alone, as MXNet fuses them.
pub struct Chain {
    pub convolution: Arc<Node>,
    pub norm: Option<Arc<Node>>,
    pub activation: Option<Arc<Node>>,
    /// With what it adds.
    pub sum: Option<(Arc<Node>, Entry)>,
    pub last_relu: Option<Arc<Node>>,
}

pub enum Layer {
    Chain(Chain),
    /// A step of a chain that ends later.
    Inner,
    Dense,
    Lstm,
    MaxPooling,
}

pub struct Layers {
    /// By the node that gives the result.
    by_node: HashMap<*const Node, Layer>,
    /// The values that some reader takes as floats.
    read_as_floats: HashSet<Identity>,
    measured: Vec<Entry>,
}

/// By value: its readers, where `None` stands for an output of the graph.
pub type Readers<'a> = HashMap<Identity, Vec<Option<&'a Arc<Node>>>>;

pub fn readers(symbol: &Symbol) -> Readers<'_> {
    let mut readers = Readers::new();
    let reads =
        symbol.nodes().into_iter().flat_map(|node| node.inputs.iter().map(move |input| (input, Some(node))));
    for (value, reader) in reads.chain(symbol.outputs.iter().map(|output| (output, None))) {
        readers.entry(value.identity()).or_default().push(reader);
    }
    readers
}

fn is_relu(node: &Node) -> bool {
    node.op_name() == "Activation" && text(node, "act_type").as_deref() == Some("relu")
}

fn is_rectifier(node: &Node) -> bool {
    is_relu(node)
        || (node.op_name() == "clip" && text(node, "a_min").and_then(|min| min.parse().ok()) == Some(0.0))
}

fn is_leaky(node: &Node) -> bool {
    node.op_name() == "LeakyReLU" && text(node, "act_type").is_none_or(|kind| kind == "leaky")
}

pub fn has_channels_first(node: &Node) -> bool {
    text(node, "layout").is_none_or(|layout| layout == "None" || layout.starts_with("NC"))
}

impl Chain {
    pub fn nodes(&self) -> impl Iterator<Item = &Arc<Node>> {
        let sum = self.sum.as_ref().map(|sum| &sum.0);
        [Some(&self.convolution), self.norm.as_ref(), self.activation.as_ref(), sum, self.last_relu.as_ref()]
            .into_iter()
            .flatten()
    }

    pub fn last(&self) -> &Arc<Node> {
        self.nodes().last().unwrap_or(&self.convolution)
    }

    /// Whether its results are never negative.
    pub fn is_unsigned(&self) -> bool {
        is_rectifier(self.last())
    }
}

impl Layers {
    pub fn of(model: &Model) -> Layers {
        let (nodes, readers) = (model.symbol().nodes(), readers(model.symbol()));
        let mut layers =
            Layers { by_node: HashMap::new(), read_as_floats: HashSet::new(), measured: Vec::new() };
        for &node in &nodes {
            layers.add(model, node, &readers);
        }
        layers.read_as_floats.extend(model.symbol().outputs.iter().map(Entry::identity));
        nodes.into_iter().rev().for_each(|node| layers.note_floats(node));
        let mut seen = HashSet::new();
        layers.measured.retain(|value| seen.insert(value.identity()));
        layers
    }

    fn add(&mut self, model: &Model, node: &Arc<Node>, readers: &Readers) {
        let is_weight = |input: &Entry| {
            let weight = model.weight(&input.node.name).filter(|_| input.node.is_variable());
            weight.is_some_and(|weight| {
                weight.dtype() == DType::F32 && weight.storage_type() == StorageType::Dense
            })
        };
        let has_weights = |node: &Node| node.inputs[1..].iter().all(is_weight);
        let layer = match node.op_name() {
            "Convolution" if has_weights(node) && has_channels_first(node) => {
                return self.add_chain(node, readers, &has_weights);
            }
            "FullyConnected" if has_weights(node) => Layer::Dense,
            "RNN" if text(node, "mode").as_deref() == Some("lstm") => {
                self.measured.push(node.inputs[0].clone());
                Layer::Lstm
            }
            "Pooling"
                if text(node, "pool_type").is_none_or(|kind| kind == "max") && has_channels_first(node) =>
            {
                Layer::MaxPooling
            }
            _ => return,
        };
        self.by_node.insert(Arc::as_ptr(node), layer);
    }

    fn add_chain(&mut self, convolution: &Arc<Node>, readers: &Readers, has_weights: &dyn Fn(&Node) -> bool) {
        let mut last = convolution.clone();
        let mut take =
            |is_wanted: &dyn Fn(&Node) -> bool| match readers.get(&first_output(&last).identity())?[..] {
                [Some(next)] if is_wanted(next) && !self.by_node.contains_key(&Arc::as_ptr(next)) => {
                    Some((next.clone(), std::mem::replace(&mut last, next.clone())))
                }
                _ => None,
            };
        let norm = take(&|node| {
            let has_one_result = node.op().is_some_and(|op| op.visible_outputs() == 1);
            node.op_name() == "BatchNorm"
                && has_one_result
                && has_weights(node)
                && text(node, "axis").is_none_or(|axis| axis == "1")
        });
        let activation = take(&|node| is_rectifier(node) || is_leaky(node));
        let sum = take(&|node| node.op_name() == "elemwise_add").map(|(sum, own)| {
            let addend = sum.inputs[usize::from(Arc::ptr_eq(&sum.inputs[0].node, &own))].clone();
            (sum, addend)
        });
        let last_relu = sum.as_ref().and_then(|_| take(&is_relu));
        let [norm, activation, last_relu] = [norm, activation, last_relu].map(|step| step.map(|step| step.0));
        let chain = Chain { convolution: convolution.clone(), norm, activation, sum, last_relu };
        self.measured.extend([convolution.inputs[0].clone(), first_output(chain.last())]);
        self.measured.extend(chain.sum.iter().map(|sum| sum.1.clone()));
        self.by_node.extend(chain.nodes().map(|node| (Arc::as_ptr(node), Layer::Inner)));
        self.by_node.insert(Arc::as_ptr(chain.last()), Layer::Chain(chain));
    }

    /// For each node, after all that read it.
    fn note_floats(&mut self, node: &Arc<Node>) {
        let takes_levels = match self.get(node) {
            Some(Layer::Chain(_) | Layer::Inner) => true,
            Some(Layer::MaxPooling) => !self.is_read_as_floats(&first_output(node)),
            _ => false,
        };
        self.read_as_floats.extend(node.inputs.iter().filter(|_| !takes_levels).map(Entry::identity));
    }

    pub fn get(&self, node: &Arc<Node>) -> Option<&Layer> {
        self.by_node.get(&Arc::as_ptr(node))
    }

    /// In the graph's order.
    pub fn chains(&self, symbol: &Symbol) -> Vec<&Chain> {
        let chain = |node| match self.get(node) {
            Some(Layer::Chain(chain)) => Some(chain),
            _ => None,
        };
        symbol.nodes().into_iter().filter_map(chain).collect()
    }

    pub fn is_read_as_floats(&self, value: &Entry) -> bool {
        self.read_as_floats.contains(&value.identity())
    }

    /// The values whose ranges may be needed.
    pub fn measured(&self) -> Vec<Entry> {
        self.measured.clone()
    }
}
