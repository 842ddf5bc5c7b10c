//! Making the nodes of the new graph.

use std::sync::Arc;

use garret_base::Result;
use garret_ops::registry;
use garret_symbol::symbol::node::{Attributes, Entry, Kind, Node, Serial, parse_op};

pub fn first_output(node: &Arc<Node>) -> Entry {
    Entry { node: node.clone(), index: 0 }
}

pub fn attributes(pairs: &[(&str, &dyn ToString)]) -> Attributes {
    pairs.iter().map(|(key, value)| ((*key).to_owned(), value.to_string())).collect()
}

pub fn text(node: &Node, key: &str) -> Option<String> {
    node.attrs.lock().get(key).map(|text| text.trim().to_owned())
}

pub fn flag(node: &Node, key: &str, default: bool) -> bool {
    text(node, key).map_or(default, |flag| flag == "1" || flag.eq_ignore_ascii_case("true"))
}

/// A node's operator, and all else but its inputs.
pub struct Recipe {
    pub op: &'static str,
    pub name: String,
    pub attrs: Attributes,
    pub subgraph: Option<Entry>,
}

impl Recipe {
    pub fn new(op: &'static str, name: String, attrs: &[(&str, &dyn ToString)]) -> Recipe {
        Recipe { op, name, attrs: attributes(attrs), subgraph: None }
    }

    /// Under the shape semantics of `like`.
    pub fn on(self, inputs: Vec<Entry>, like: &Node) -> Result<Arc<Node>> {
        let subgraphs: Vec<_> = self.subgraph.into_iter().map(|output| vec![output]).collect();
        let op = parse_op(registry::find(self.op)?, &self.attrs, inputs.len(), &subgraphs)?;
        let (name, attrs, serial) = (self.name, self.attrs.into(), Serial::draw());
        Ok(Arc::new(Node {
            name,
            kind: Kind::Operator(op),
            inputs,
            subgraphs,
            attrs,
            numpy: like.numpy,
            serial,
        }))
    }
}

/// A variable of a subgraph. One that stands for a weight has its name.
pub fn stand_in(outer: &Entry) -> Entry {
    let name = if outer.node.is_variable() { outer.name() } else { format!("{}_input", outer.name()) };
    Node::variable(name, Attributes::new(), outer.node.numpy)
}
