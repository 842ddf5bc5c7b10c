//! The graphs that a plan's steps stem from.

use std::collections::HashMap;
use std::sync::Arc;

use garret_ir::operator::call::Spec;
use garret_symbol::graph::{Graph, ValueId};
use garret_tensor::{PartialShape, Shape};

/// A graph or a subgraph under one set of input shapes. An origin gives its place in a list of these.
#[derive(Clone)]
pub struct Scope {
    pub graph: Arc<Graph>,
    /// By value, as far as they follow from the inputs' shapes.
    pub specs: Arc<[Spec]>,
    /// The further shapes that lowering found.
    pub found: Arc<HashMap<ValueId, Shape>>,
}

impl Scope {
    pub fn new(graph: Arc<Graph>, specs: Arc<[Spec]>) -> Scope {
        Scope { graph, specs, found: Arc::default() }
    }

    pub fn shape(&self, value: ValueId) -> PartialShape {
        self.found.get(&value).map_or_else(|| self.specs[value].shape.clone(), PartialShape::from)
    }
}
