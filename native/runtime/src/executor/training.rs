//! Choosing between a compiled training step and the tape, which runs one operator after another.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};

use garret_base::{Result, settings};
use garret_compile::TrainingPlan;
use garret_symbol::Graph;
use garret_symbol::tape::{Flow, Pass};
use garret_tensor::StorageType;
use parking_lot::Mutex;

use super::request::Request;

pub struct Trainer {
    graph: Arc<Graph>,
    is_possible: OnceLock<bool>,
    /// How many head gradients the last backward pass was given, or at first the fewest that one needs.
    heads: AtomicUsize,
    plan: Mutex<Option<Arc<TrainingPlan>>>,
}

impl Trainer {
    pub fn new(graph: Arc<Graph>, flow: &Flow, requests: &[Request]) -> Trainer {
        let heads =
            graph.outputs.iter().rposition(|&output| flow.needs_head(output)).map_or(0, |last| last + 1);
        let is_dense = requests
            .iter()
            .filter_map(Request::array)
            .all(|array| array.storage_type() == StorageType::Dense);
        let is_possible = if is_dense && settings::graph_passes() { OnceLock::new() } else { false.into() };
        Trainer { graph, is_possible, heads: heads.into(), plan: Mutex::default() }
    }

    pub fn expect_heads(&self, count: usize) {
        self.heads.store(count, Relaxed);
    }

    /// None unless a backward pass may follow, nor for a monitor, which is shown every value.
    pub fn plan(&self, pass: &Pass) -> Result<Option<Arc<TrainingPlan>>> {
        let is_wanted = pass.mode.for_backward && pass.monitor.is_none();
        if !is_wanted || !self.is_possible.get_or_init(|| TrainingPlan::is_possible(pass)) {
            return Ok(None);
        }
        let (heads, known) = (self.heads.load(Relaxed), self.plan.lock().clone());
        if known.as_ref().is_some_and(|plan| plan.serves(heads)) {
            return Ok(known);
        }
        let plan = Some(Arc::new(TrainingPlan::new(self.graph.clone(), pass, heads)?));
        self.plan.lock().clone_from(&plan);
        Ok(plan)
    }

    pub fn describe(&self) -> String {
        self.plan
            .lock()
            .as_ref()
            .map(|plan| format!("A training step:\n{}", plan.describe()))
            .unwrap_or_default()
    }
}
