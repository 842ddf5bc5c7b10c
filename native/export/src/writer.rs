//! The nodes and weights of a model that is being written.

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use garret_base::Result;
use garret_formats::onnx::attributes::text;
use garret_formats::onnx::proto::{self, kind};
use garret_ir::Op;
use garret_ir::operator::call::Mode;
use garret_ops_onnx::{PREFIX, keys};
use garret_tensor::{DType, Tensor, Value};

use crate::file::{self, OPSET};

/// Their results are larger than their inputs.
const NEVER_FOLDED: [&str; 4] = ["DequantizeLinear", "Expand", "Range", "Tile"];

#[derive(Default)]
struct State {
    /// Of the graph that is being written, which may be a subgraph.
    nodes: Vec<proto::Node>,
    /// In the order in which nodes first read them.
    weights: Vec<proto::Tensor>,
    written: HashSet<Rc<str>>,
    /// How often each name was asked for.
    names: HashMap<String, usize>,
    /// What new values are named after.
    stem: String,
}

#[derive(Clone)]
pub struct Writer(Rc<RefCell<State>>);

/// A value of the model.
#[derive(Clone)]
pub struct Wire {
    pub writer: Writer,
    name: Rc<str>,
    pub dtype: DType,
    /// If it follows from the weights alone. It is written when a node reads it.
    pub content: Option<Tensor>,
}

impl Wire {
    pub fn name(&self) -> &str {
        &self.name
    }
}

#[derive(Clone)]
pub enum Setting {
    Int(i64),
    Float(f64),
    Ints(Vec<i64>),
    Text(&'static str),
    Texts(Vec<&'static str>),
    Graph(Box<proto::Graph>),
}

pub type Settings<'a> = &'a [(&'a str, Setting)];

fn attribute((name, setting): &(&str, Setting)) -> proto::Attribute {
    let plain = proto::Attribute { name: (*name).to_owned(), ..Default::default() };
    match setting.clone() {
        Setting::Int(value) => proto::Attribute { kind: kind::INT, int: Some(value), ..plain },
        Setting::Float(value) => proto::Attribute { kind: kind::FLOAT, float: Some(value as f32), ..plain },
        Setting::Ints(ints) => proto::Attribute { kind: kind::INTS, ints, ..plain },
        Setting::Text(text) => proto::Attribute { kind: kind::STRING, string: Some(text.into()), ..plain },
        Setting::Texts(texts) => proto::Attribute {
            kind: kind::STRINGS,
            strings: texts.into_iter().map(Into::into).collect(),
            ..plain
        },
        Setting::Graph(graph) => proto::Attribute { kind: kind::GRAPH, graph: Some(graph), ..plain },
    }
}

/// What Garret's own ONNX operator gives.
fn computed(op: &str, attributes: &[proto::Attribute], inputs: &[Option<&Wire>]) -> Option<Tensor> {
    let inputs =
        inputs.iter().map(|input| (*input)?.content.clone().map(Value::from)).collect::<Option<Vec<_>>>()?;
    let mut texts = vec![(keys::OPSET.to_owned(), OPSET.to_string()), (keys::output(0), "result".to_owned())];
    texts.extend(
        attributes.iter().filter_map(|attribute| Some((attribute.name.clone(), text(attribute).ok()?))),
    );
    let texts: Vec<_> = texts.iter().map(|(key, value)| (&**key, &**value)).collect();
    let op = Op::parse(garret_ops_onnx::find(&format!("{PREFIX}{op}"))?, &texts, Some(inputs.len())).ok()?;
    op.forward(&inputs, &op.output_specs(&inputs, &[], true).ok()?, Mode::default())
        .ok()?
        .outputs
        .remove(0)?
        .into_dense()
        .ok()
}

/// Drops the nodes that nothing in `read` needs, and adds to it what the others read.
fn prune(nodes: &mut Vec<proto::Node>, read: &mut HashSet<String>) {
    nodes.reverse();
    nodes.retain_mut(|node| {
        let is_needed = node.output.iter().any(|output| read.contains(output));
        for body in
            node.attribute.iter_mut().filter_map(|attribute| attribute.graph.as_mut()).filter(|_| is_needed)
        {
            read.extend(body.output.iter().map(|output| output.name.clone()));
            prune(&mut body.node, read);
        }
        read.extend(node.input.iter().filter(|_| is_needed).cloned());
        is_needed
    });
    nodes.reverse();
}

impl Writer {
    pub fn new() -> Writer {
        Writer(Rc::default())
    }

    /// That name, or one like it if it is taken.
    pub fn name(&self, wanted: &str) -> String {
        let (names, wanted) =
            (&mut self.0.borrow_mut().names, if wanted.is_empty() { "value" } else { wanted });
        let mut name = wanted.to_owned();
        while names.contains_key(&name) {
            let count = names.entry(wanted.to_owned()).or_default();
            *count += 1;
            name = format!("{wanted}/{count}");
        }
        names.insert(name.clone(), 0);
        name
    }

    pub fn name_after(&self, stem: &str) {
        self.0.borrow_mut().stem = stem.to_owned();
    }

    pub fn input(&self, name: &str, dtype: DType) -> Wire {
        Wire { writer: self.clone(), name: self.name(name).into(), dtype, content: None }
    }

    pub fn weight(&self, name: &str, content: Tensor) -> Wire {
        Wire { content: Some(content.clone()), ..self.input(name, content.dtype()) }
    }

    fn fresh(&self, dtype: DType) -> Wire {
        let stem = self.0.borrow().stem.clone();
        self.input(&stem, dtype)
    }

    pub fn constant(&self, content: Tensor) -> Wire {
        Wire { content: Some(content.clone()), ..self.fresh(content.dtype()) }
    }

    /// A node's outputs, which have these dtypes.
    pub fn node(
        &self,
        op: &str,
        inputs: &[Option<&Wire>],
        settings: Settings,
        dtypes: &[DType],
    ) -> Vec<Wire> {
        let attribute: Vec<_> = settings.iter().map(attribute).collect();
        let may_fold = dtypes.len() == 1
            && !NEVER_FOLDED.contains(&op)
            && attribute.iter().all(|attribute| attribute.graph.is_none());
        if let Some(result) = may_fold.then(|| computed(op, &attribute, inputs)).flatten() {
            return vec![self.constant(result)];
        }
        let outputs: Vec<_> = dtypes.iter().map(|&dtype| self.fresh(dtype)).collect();
        self.push(op, inputs, attribute, outputs.iter().map(|output| output.name().to_owned()).collect());
        outputs
    }

    /// Gives a value a second name, which [`Self::name`] has reserved.
    pub fn alias(&self, wire: &Wire, name: &str) {
        self.push("Identity", &[Some(wire)], Vec::new(), vec![name.to_owned()]);
    }

    fn push(
        &self,
        op: &str,
        inputs: &[Option<&Wire>],
        attribute: Vec<proto::Attribute>,
        output: Vec<String>,
    ) {
        let state = &mut *self.0.borrow_mut();
        for input in inputs.iter().flatten() {
            let content = input.content.clone().filter(|_| state.written.insert(input.name.clone()));
            state.weights.extend(content.map(|content| file::tensor(input.name(), content)));
        }
        let input = inputs.iter().map(|input| input.map_or("", Wire::name).to_owned()).collect();
        state.nodes.push(proto::Node {
            name: output[0].clone(),
            op_type: op.to_owned(),
            input,
            output,
            attribute,
            ..Default::default()
        });
    }

    /// The nodes that `body` adds, as a graph of inputs with these dtypes and ranks.
    pub fn subgraph(
        &self,
        inputs: &[(DType, Option<usize>)],
        body: impl FnOnce(&[Wire]) -> Result<Vec<Wire>>,
    ) -> Result<Setting> {
        let stem = self.0.borrow().stem.clone();
        let outer = std::mem::take(&mut self.0.borrow_mut().nodes);
        let wires: Vec<_> = inputs.iter().map(|input| self.fresh(input.0)).collect();
        let describe = |wire: &Wire, rank: Option<usize>| {
            file::value_info(
                wire.name(),
                wire.dtype,
                &rank.map(garret_tensor::PartialShape::of_rank).unwrap_or_default(),
                &|_| None,
            )
        };
        let results = body(&wires)?;
        self.name_after(&stem);
        let outputs: Vec<_> = results.iter().map(|result| self.fresh(result.dtype)).collect();
        results.iter().zip(&outputs).for_each(|(result, output)| self.alias(result, output.name()));
        let (name, node) = (self.name(&stem), std::mem::replace(&mut self.0.borrow_mut().nodes, outer));
        let input = wires.iter().zip(inputs).map(|(wire, input)| describe(wire, input.1)).collect();
        let output = outputs.iter().map(|output| describe(output, None)).collect();
        Ok(Setting::Graph(proto::Graph { name, node, input, output, ..Default::default() }.into()))
    }

    pub fn finish(&self, input: Vec<proto::ValueInfo>, output: Vec<proto::ValueInfo>) -> proto::Graph {
        let State { mut nodes, mut weights, .. } = self.0.take();
        let mut read = output.iter().map(|output| output.name.clone()).collect();
        prune(&mut nodes, &mut read);
        weights.retain(|weight| read.contains(&weight.name));
        proto::Graph {
            name: "main".to_owned(),
            node: nodes,
            initializer: weights,
            input,
            output,
            ..Default::default()
        }
    }
}
