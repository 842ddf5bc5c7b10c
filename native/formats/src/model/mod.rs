//! A graph with its weights.

mod archive;
mod candidates;
mod onnx_file;
mod sources;

use std::collections::{BTreeMap, HashSet};

pub use archive::{MAX_ARCHIVE_ENTRIES, MAX_UNPACKED_BYTES};
use garret_base::{Result, ensure};
use garret_symbol::Symbol;
use garret_symbol::symbol::node::{Entry, post_order};
use garret_tensor::{Context, NDArray};

use crate::arrays::{ArrayList, params};
use crate::json::Json;
use crate::onnx::Imported;
use crate::signature::Signatures;

/// Its graph may have unsupported operators. Nobody else can write its weights.
pub struct Model {
    symbol: Symbol,
    weights: BTreeMap<String, NDArray>,
    declared: Option<Signatures>,
}

impl From<Imported> for Model {
    fn from(Imported { symbol, weights, declared }: Imported) -> Model {
        let weights =
            weights.into_iter().map(|(name, weight)| (name, NDArray::new(weight, Context::CPU))).collect();
        Model { symbol, weights, declared: Some(declared) }
    }
}

/// An operator node, for a summary.
pub struct Layer {
    pub name: String,
    pub op: String,
    /// The number of weight values that it is the first to use.
    pub weight_count: usize,
}

fn snapshot(array: &NDArray) -> Result<NDArray> {
    Ok(NDArray::new(array.read()?, Context::CPU))
}

impl Model {
    /// Takes the weights as they are now. Their names may or may not start with `arg:` and `aux:`.
    pub fn new(symbol: Symbol, weights: ArrayList) -> Result<Self> {
        let ArrayList { arrays, names } = weights;
        ensure!(names.len() == arrays.len(), "the weights are a plain list of arrays, without names");
        let bare =
            |name: &str| name.strip_prefix("arg:").or(name.strip_prefix("aux:")).unwrap_or(name).to_owned();
        let mut weights = BTreeMap::new();
        for (name, array) in names.iter().zip(&arrays).filter(|(_, array)| !array.is_placeholder()) {
            let key = bare(name);
            // If a file has both spellings, MXNet reads the prefixed one.
            if key != *name || !weights.contains_key(&key) {
                weights.insert(key, snapshot(array)?);
            }
        }
        Ok(Self { symbol, weights, declared: None })
    }

    pub fn symbol(&self) -> &Symbol {
        &self.symbol
    }

    /// The inputs and outputs that its file lists, as an ONNX file does.
    pub fn declared(&self) -> Option<&Signatures> {
        self.declared.as_ref()
    }

    pub fn weight(&self, name: &str) -> Option<&NDArray> {
        self.weights.get(name)
    }

    pub fn weight_names(&self) -> impl ExactSizeIterator<Item = &String> {
        self.weights.keys()
    }

    /// Copies, named without `arg:` and `aux:`.
    pub fn weights(&self) -> Result<ArrayList> {
        let arrays = self.weights.values().map(snapshot).collect::<Result<_>>()?;
        Ok(ArrayList { arrays, names: self.weights.keys().cloned().collect() })
    }

    /// Writes a checkpoint of epoch 0.
    pub fn save(&self, prefix: &str) -> Result<()> {
        ensure!(self.declared.is_none(), "an ONNX model has no form as an MXNet checkpoint");
        let (ArrayList { arrays, names }, states) = (self.weights()?, self.symbol.auxiliary_states());
        let states: HashSet<_> = states.iter().collect();
        let stored = |name: &String| format!("{}:{name}", if states.contains(name) { "aux" } else { "arg" });
        params::save(
            format!("{prefix}-0000.params").as_ref(),
            &arrays,
            &names.iter().map(stored).collect::<Vec<_>>(),
        )?;
        self.symbol.save(format!("{prefix}-symbol.json").as_ref())
    }

    /// The variables that have no weight.
    pub fn inputs(&self) -> Vec<String> {
        if let Some(declared) = &self.declared {
            return declared.inputs.iter().map(|input| input.name.clone()).collect();
        }
        let mut seen = HashSet::new();
        let open = self
            .symbol
            .nodes()
            .into_iter()
            .filter(|node| node.is_variable() && self.weight(&node.name).is_none());
        open.filter(|node| seen.insert(&node.name)).map(|node| node.name.clone()).collect()
    }

    pub fn outputs(&self) -> Result<Vec<String>> {
        let names =
            |declared: &Signatures| declared.outputs.iter().map(|output| output.name.clone()).collect();
        self.declared.as_ref().map_or_else(|| self.symbol.output_names(), |declared| Ok(names(declared)))
    }

    /// The nodes of a subgraph follow the node that runs it.
    pub fn layers(&self) -> Vec<Layer> {
        self.layers_behind(&self.symbol.outputs, &mut HashSet::new())
    }

    fn layers_behind<'a>(&self, outputs: &'a [Entry], counted: &mut HashSet<&'a String>) -> Vec<Layer> {
        let operators = post_order(outputs).into_iter().filter(|node| !node.is_variable());
        let layers = operators.flat_map(|node| {
            // A subgraph's variable has the name of the weight that it stands for.
            let inner: Vec<_> =
                node.subgraphs.iter().flat_map(|outputs| self.layers_behind(outputs, counted)).collect();
            let fresh = node
                .inputs
                .iter()
                .filter(|input| input.node.is_variable() && counted.insert(&input.node.name));
            let weight_count =
                fresh.filter_map(|input| self.weight(&input.node.name)).map(|w| w.shape().size()).sum();
            [Layer { name: node.name.clone(), op: node.op_name().to_owned(), weight_count }]
                .into_iter()
                .chain(inner)
        });
        layers.collect()
    }
}
