//! A graph between the file and a symbol: its functions written out, its constants weights, and no name used twice.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use garret_symbol::symbol::node::Attributes;
use garret_tensor::Tensor;

#[derive(Default)]
pub struct Draft {
    pub inputs: Vec<String>,
    /// In any order.
    pub nodes: Vec<Step>,
    pub outputs: Vec<String>,
}

/// An empty name is an input or an output that is left out.
#[derive(Default)]
pub struct Step {
    pub name: String,
    /// With its domain, unless that is the default.
    pub op: String,
    pub inputs: Vec<String>,
    pub outputs: Vec<String>,
    pub attributes: Attributes,
    pub bodies: Vec<Draft>,
    /// What it needs that Garret lacks, apart from the operator itself.
    pub lacks: Option<String>,
}

/// The values of all graphs of a model.
#[derive(Default)]
pub struct Values {
    pub weights: BTreeMap<String, Tensor>,
    names: HashSet<String>,
}

impl Values {
    /// That name, or one like it if it is taken.
    pub fn name(&mut self, wanted: &str) -> String {
        let mut name = wanted.to_owned();
        while !self.names.insert(name.clone()) {
            name += &format!("#{}", self.names.len());
        }
        name
    }

    pub fn weight(&mut self, wanted: &str, content: Tensor) -> String {
        let name = self.name(wanted);
        self.weights.insert(name.clone(), content);
        name
    }
}

impl Step {
    pub fn input(&self, at: usize) -> &str {
        self.inputs.get(at).map_or("", |name| name)
    }

    pub fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes.get(name).map(String::as_str)
    }

    /// What its subgraphs read of the graphs around them.
    pub fn captured(&self) -> BTreeSet<&str> {
        self.bodies.iter().flat_map(Draft::free_names).collect()
    }

    /// Its inputs, and then what it captures.
    pub fn reads(&self) -> impl Iterator<Item = &str> {
        self.inputs.iter().map(String::as_str).filter(|name| !name.is_empty()).chain(self.captured())
    }
}

impl Draft {
    /// Once for each time that a node or an output does.
    pub fn reads(&self) -> impl Iterator<Item = &str> {
        self.nodes.iter().flat_map(Step::reads).chain(self.outputs.iter().map(String::as_str))
    }

    fn free_names(&self) -> Vec<&str> {
        let own: HashSet<_> = self
            .nodes
            .iter()
            .flat_map(|node| &node.outputs)
            .chain(&self.inputs)
            .map(String::as_str)
            .collect();
        self.reads().filter(|name| !own.contains(name)).collect()
    }
}
