//! Choosing between a compiled training step and the tape, which runs one operator after another.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};

use garret_base::{Result, settings};
use garret_compile::{Paused, TrainingPlan};
use garret_symbol::Graph;
use garret_symbol::tape::{Pass, Tape};
use garret_tensor::Value;
use parking_lot::Mutex;

pub enum Kept {
    Tape(Tape),
    Plan(Paused),
}

pub struct Trainer {
    graph: Arc<Graph>,
    is_possible: OnceLock<bool>,
    /// How many head gradients the last backward pass was given, or at first the fewest that one needs.
    heads: AtomicUsize,
    plan: Mutex<Option<Arc<TrainingPlan>>>,
}

impl Trainer {
    /// A plan gives only dense gradients.
    pub fn new(graph: Arc<Graph>, heads: usize, is_dense: bool) -> Trainer {
        let is_possible = if is_dense && settings::graph_passes() { OnceLock::new() } else { false.into() };
        Trainer { graph, is_possible, heads: heads.into(), plan: Mutex::default() }
    }

    /// Returns the outputs, and what a backward pass needs if the mode is for one.
    pub fn forward(&self, pass: &Pass) -> Result<(Vec<Value>, Option<Kept>)> {
        match self.plan(pass)? {
            Some(plan) => plan.forward(pass).map(|(outputs, paused)| (outputs, Some(Kept::Plan(paused)))),
            None => pass
                .forward(true)
                .map(|(outputs, tape)| (outputs, pass.mode.for_backward.then_some(Kept::Tape(tape)))),
        }
    }

    /// Returns the gradient of each variable. `None` stands for zeros, there and in `heads`.
    pub fn backward(
        &self,
        pass: &Pass,
        kept: Option<Kept>,
        heads: Vec<Option<Value>>,
    ) -> Result<Vec<Option<Value>>> {
        self.heads.store(heads.len(), Relaxed);
        match kept {
            Some(Kept::Plan(paused)) if paused.serves(heads.len()) && pass.monitor.is_none() => {
                paused.backward(pass, &heads)
            }
            Some(Kept::Tape(tape)) => pass.backward(tape, heads.into_iter()),
            // With the same seed, running forward again gives the values that were not kept.
            _ => pass.backward(Pass { monitor: None, ..*pass }.forward(false)?.1, heads.into_iter()),
        }
    }

    /// None unless a backward pass may follow, nor for a monitor, which is shown every value.
    fn plan(&self, pass: &Pass) -> Result<Option<Arc<TrainingPlan>>> {
        let is_wanted = pass.mode.for_backward && pass.mode.is_train && pass.monitor.is_none();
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
