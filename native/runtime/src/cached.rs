//! A graph that is called like an operator, and runs as compiled plans.

use std::sync::Arc;

use garret_base::profiler::{self, Kind};
use garret_base::{Result, ensure, parallel, settings};
use garret_compile::{Binding, Program};
use garret_ir::operator::call::{Mode, Spec};
use garret_ir::operator::invoke::compact;
use garret_symbol::tape::{Flow, Monitor, Pass};
use garret_symbol::{Graph, Symbol};
use garret_tensor::{Context, NDArray, StorageType, Tensor, Value};
use parking_lot::Mutex;

use crate::autograd::{Recording, Rule, detached, modes};
use crate::executor::training::{Kept, Trainer};

/// Training plans are not weighed, so fewer are kept.
const MOST_STEPS: usize = 64;

/// A program, after the weights that it was compiled for.
type WithWeights = (Vec<NDArray>, Program);
/// The outputs, and the rule of their gradients.
type Recorded = (Vec<Value>, Option<Arc<dyn Rule>>);

/// The sets of weights whose packed forms are kept.
const MOST_PROGRAMS: usize = 4;

/// Any number of threads may call one at once.
pub struct CachedOp {
    graph: Arc<Graph>,
    /// By variable: whether calls tend to pass the same array, unchanged.
    is_weight: Vec<bool>,
    /// With the least recently used first, as are the steps.
    programs: Mutex<Vec<Arc<WithWeights>>>,
    steps: Mutex<Vec<Arc<Step>>>,
    monitor: Mutex<Option<Monitor>>,
}

/// What a call that trains or records needs, for one kind of inputs.
struct Step {
    signature: Signature,
    graph: Arc<Graph>,
    specs: Vec<Spec>,
    flow: Flow,
    trainer: Trainer,
}

#[derive(PartialEq)]
struct Signature {
    /// With whether each needs a gradient.
    inputs: Vec<(Spec, StorageType, bool)>,
    has_sparse_gradient: bool,
}

/// The entry that fits, or else a new one. It is made with no lock held, since that may run the user's code.
fn recent<T>(
    cache: &Mutex<Vec<Arc<T>>>,
    capacity: usize,
    fits: impl Fn(&T) -> bool,
    make: impl FnOnce() -> Result<T>,
) -> Result<Arc<T>> {
    let mut entries = cache.lock();
    if let Some(at) = entries.iter().rposition(|entry| fits(entry)) {
        entries[at..].rotate_left(1);
        return Ok(entries[entries.len() - 1].clone());
    }
    drop(entries);
    let made = Arc::new(make()?);
    let mut entries = cache.lock();
    entries.push(made.clone());
    let surplus = entries.len().saturating_sub(capacity);
    let dropped: Vec<_> = entries.drain(..surplus).collect();
    drop((entries, dropped));
    Ok(made)
}

impl CachedOp {
    /// Its inputs are the graph's variables in their order. `weights` are the places of some.
    pub fn new(symbol: &Symbol, weights: &[usize]) -> Result<CachedOp> {
        let graph = Arc::new(Graph::new(symbol)?);
        let mut is_weight: Vec<_> = graph.variables.iter().map(|variable| variable.is_auxiliary).collect();
        for &at in weights {
            ensure!(at < is_weight.len(), "the graph has {} inputs, and no parameter {at}", is_weight.len());
            is_weight[at] = true;
        }
        Ok(CachedOp {
            graph,
            is_weight,
            programs: Mutex::default(),
            steps: Mutex::default(),
            monitor: Mutex::default(),
        })
    }

    pub fn set_monitor(&self, monitor: Option<Monitor>) {
        let replaced = std::mem::replace(&mut *self.monitor.lock(), monitor);
        drop(replaced);
    }

    /// Runs in the thread's modes. It writes any `outputs` that are given, and returns them with their history.
    pub fn call(&self, inputs: &[NDArray], outputs: &[NDArray]) -> Result<Vec<NDArray>> {
        let _span = profiler::span(Kind::Api, "CachedOp", "");
        let (needed, count) = (self.graph.variables.len(), self.graph.outputs.len());
        ensure!(inputs.len() == needed, "the graph takes {needed} inputs, not {}", inputs.len());
        ensure!(
            outputs.is_empty() || outputs.len() == count,
            "the graph has {count} outputs, not {}",
            outputs.len()
        );
        let (modes, monitor) = (modes::get(), self.monitor.lock().clone());
        let recording = modes.is_recording.then(|| Recording::of(inputs)).transpose()?;
        recording
            .iter()
            .try_for_each(|recording| outputs.iter().try_for_each(|output| recording.check_output(output)))?;
        let context = inputs.first().map_or(Context::CPU, NDArray::context);
        let (values, rule) =
            modes::paused(|| match recording.as_ref().filter(|recording| recording.flows()) {
                None if !modes.is_training && monitor.is_none() => Ok((self.infer(inputs)?, None)),
                flowing => self.step(inputs, flowing, modes.is_training, monitor.as_ref()),
            })?;
        let result = |(at, value): (usize, Value)| match outputs.get(at) {
            Some(output) => output.write(value).map(|()| output.clone()),
            None => Ok(NDArray::new(compact(value)?, context)),
        };
        let mut results: Vec<_> = values.into_iter().enumerate().map(result).collect::<Result<_>>()?;
        if let Some(recording) = recording {
            recording.finish(rule, &mut results);
        }
        Ok(results)
    }

    fn infer(&self, inputs: &[NDArray]) -> Result<Vec<Value>> {
        let of_kind = |kind: bool| {
            inputs.iter().zip(&self.is_weight).filter(move |input| *input.1 == kind).map(|input| input.0)
        };
        let make = || {
            let bind = |(array, &is_weight): (_, &bool)| {
                if is_weight { Binding::Array(detached(array)) } else { Binding::Fed }
            };
            let program =
                Program::new(self.graph.clone(), inputs.iter().zip(&self.is_weight).map(bind).collect());
            Ok((of_kind(true).map(detached).collect(), program))
        };
        let fits = |(bound, _): &(Vec<NDArray>, _)| {
            bound.iter().zip(of_kind(true)).all(|(bound, given)| bound.is_same_view(given))
        };
        recent(&self.programs, MOST_PROGRAMS, fits, make)?
            .1
            .run(&of_kind(false).map(NDArray::read).collect::<Result<Vec<_>>>()?)
    }

    fn step(
        &self,
        inputs: &[NDArray],
        recording: Option<&Recording>,
        is_train: bool,
        monitor: Option<&Monitor>,
    ) -> Result<Recorded> {
        let wanted = recording.into_iter().flat_map(Recording::wanted).chain(std::iter::repeat(false));
        let kind = |(array, is_wanted): (&NDArray, bool)| {
            (Spec { shape: array.shape().into(), dtype: array.dtype() }, array.storage_type(), is_wanted)
        };
        let signature = || Signature {
            inputs: inputs.iter().zip(wanted.clone()).map(kind).collect(),
            has_sparse_gradient: recording.is_some_and(Recording::has_sparse_gradient),
        };
        let own = signature();
        let step = recent(
            &self.steps,
            settings::plan_cache_capacity().min(MOST_STEPS),
            |step| step.signature == own,
            || Step::new(self.graph.clone(), signature()),
        )?;
        // Only the states are the caller's own, so that no later write changes a gradient.
        let kept =
            |(array, variable): (&NDArray, &garret_symbol::graph::Variable)| match variable.is_auxiliary {
                true => Ok(detached(array)),
                false => array.read().map(|value| NDArray::new(value, array.context())),
            };
        let arrays = inputs.iter().zip(&self.graph.variables).map(kept).collect::<Result<_>>()?;
        let mode = Mode { for_backward: step.flow.has_gradients(), ..self.graph.mode(is_train) };
        let call = Call { step, arrays, mode, kept: Mutex::default() };
        let (outputs, kept) = parallel::stay_awake(|| call.step.trainer.forward(&call.pass(monitor)))?;
        *call.kept.lock() = kept;
        Ok((outputs, mode.for_backward.then(|| Arc::new(call) as _)))
    }
}

impl Step {
    fn new(graph: Arc<Graph>, signature: Signature) -> Result<Step> {
        let specs = graph
            .infer_specs(&signature.inputs.iter().map(|input| Some(input.0.clone())).collect::<Vec<_>>())?;
        let flow = Flow::new(&graph, signature.inputs.iter().map(|input| input.2));
        let trainer = Trainer::new(graph.clone(), graph.outputs.len(), !signature.has_sparse_gradient);
        Ok(Step { signature, graph, specs, flow, trainer })
    }
}

struct Call {
    step: Arc<Step>,
    arrays: Vec<NDArray>,
    mode: Mode,
    kept: Mutex<Option<Kept>>,
}

impl Call {
    fn pass<'a>(&'a self, monitor: Option<&'a Monitor>) -> Pass<'a> {
        let Step { graph, specs, flow, .. } = &*self.step;
        Pass { graph, arrays: &self.arrays, specs, flow, context: Context::CPU, mode: self.mode, monitor }
    }
}

impl Rule for Call {
    fn name(&self) -> &str {
        "a cached graph"
    }

    fn pull_back(&self, heads: Vec<Option<Tensor>>, _: &[bool]) -> Result<Vec<Option<Value>>> {
        let kept = self.kept.lock().take();
        self.step.trainer.backward(
            &self.pass(None),
            kept,
            heads.into_iter().map(|head| head.map(Value::from)).collect(),
        )
    }

    fn runs_without_heads(&self) -> bool {
        true
    }
}
