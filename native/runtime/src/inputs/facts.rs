//! What a graph and its weights tell of the inputs that it takes.

use std::cell::Cell;
use std::collections::BTreeSet;

use garret_base::{Error, Result};
use garret_formats::Model;
use garret_symbol::Graph;
use garret_tensor::{DType, PartialShape};

use crate::predictor::{NO_LABEL, without_labels};

/// Bounds a search, in nodes visited.
pub(super) const MOST_WORK: usize = 3_000_000;
/// A length that no model has by chance.
const ODD_LENGTH: usize = 9973;

/// Its lists of shapes are by variable.
pub struct Inputs<'a> {
    pub(super) model: &'a Model,
    pub graph: Graph,
    /// Of the weights.
    pub(super) shapes: Vec<PartialShape>,
    pub(super) work: Cell<usize>,
}

impl<'a> Inputs<'a> {
    /// Of the graph that a predictor runs, which reads no labels.
    pub fn new(model: &'a Model) -> Result<Self> {
        Ok(Self::of(model, Graph::new(&without_labels(model.symbol())).map_err(Error::blaming_model)?))
    }

    pub(super) fn of(model: &'a Model, graph: Graph) -> Self {
        let shape = |name: &str| model.weight(name).map(|weight| weight.shape().into()).unwrap_or_default();
        Inputs {
            model,
            shapes: graph.variables.iter().map(|variable| shape(&variable.name)).collect(),
            graph,
            work: Cell::new(0),
        }
    }

    pub fn is_input(&self, variable: usize) -> bool {
        let name = &self.graph.variables[variable].name;
        name != NO_LABEL && self.model.weight(name).is_none()
    }

    /// By value: what the weights call for, and otherwise float32.
    pub fn dtypes(&self) -> Vec<DType> {
        let given: Vec<_> = self
            .graph
            .variables
            .iter()
            .map(|variable| Some(self.model.weight(&variable.name)?.dtype()))
            .collect();
        let found = self.graph.infer_types(&given).unwrap_or_else(|_| vec![None; self.graph.value_count()]);
        let settled: Vec<_> =
            self.graph.variables.iter().map(|variable| found[variable.value].or(Some(DType::F32))).collect();
        self.graph
            .infer_types(&settled)
            .unwrap_or(found)
            .into_iter()
            .map(|dtype| dtype.unwrap_or(DType::F32))
            .collect()
    }

    /// By value, unless the graph refuses these shapes or the search has gone on too long.
    pub(super) fn infer(&self, given: &[PartialShape]) -> Option<Vec<PartialShape>> {
        self.work.set(self.work.get() + self.graph.nodes.len());
        (self.work.get() <= MOST_WORK.max(8 * self.graph.nodes.len()))
            .then(|| self.graph.infer_shapes(given).ok())?
    }

    pub(super) fn of_variables(&self, all: &[PartialShape]) -> Vec<PartialShape> {
        self.graph.variables.iter().map(|variable| all[variable.value].clone()).collect()
    }

    /// With what the graph's hints and its operators tell.
    pub(super) fn hinted(&self) -> Vec<PartialShape> {
        self.infer(&self.shapes).map_or_else(|| self.shapes.clone(), |all| self.of_variables(&all))
    }

    /// Of the same ranks as `like`, with only the lengths that the weights allow no other of.
    pub fn fixed_shapes(&self, like: &[PartialShape]) -> Vec<PartialShape> {
        self.work.set(0);
        let ranked = |(at, own): (usize, &PartialShape)| {
            if own.rank().is_some() {
                own.clone()
            } else {
                like[at].rank().map(PartialShape::of_rank).unwrap_or_default()
            }
        };
        let mut fixed: Vec<_> = self.shapes.iter().enumerate().map(ranked).collect();
        let lengths: BTreeSet<_> = self
            .shapes
            .iter()
            .flat_map(|shape| shape.dims().unwrap_or_default())
            .flatten()
            .chain(1..=4)
            .collect();
        for at in (0..fixed.len()).filter(|&at| self.is_input(at)) {
            for axis in 0..fixed[at].rank().unwrap_or(0) {
                let with = |len: usize| {
                    let (mut all, mut dims) = (fixed.clone(), fixed[at].dims().unwrap_or_default());
                    dims[axis] = Some(len);
                    all[at] = dims.into();
                    self.infer(&all).map(|_| all)
                };
                let own = like[at].dim(axis).into_iter().flat_map(|len| [len, len + 1, 2 * len]);
                let tried: BTreeSet<_> = own.chain(lengths.iter().copied()).collect();
                let mut fitting = with(ODD_LENGTH)
                    .is_none()
                    .then(|| tried.into_iter().filter_map(with))
                    .into_iter()
                    .flatten();
                if let (Some(only), None, true) =
                    (fitting.next(), fitting.next(), self.work.get() <= MOST_WORK)
                {
                    fixed = only;
                }
            }
        }
        self.work.set(0);
        fixed
    }
}
