//! Where an array came from: a marked variable, or a recorded step.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use garret_base::{Result, ensure};
use garret_tensor::{NDArray, StorageType, Tensor, Value};
use parking_lot::Mutex;

use crate::executor::Request;

/// How a step takes gradients from its outputs to its inputs. `None` stands for zeros on both sides.
pub trait Rule: Send + Sync {
    fn name(&self) -> &str;

    fn pull_back(&self, heads: Vec<Option<Tensor>>, wanted: &[bool]) -> Result<Vec<Option<Value>>>;

    /// The same by recorded calls, so that the gradients have gradients. `None` if it cannot.
    fn pull_back_recorded(self: Arc<Self>, _pull: &Pull) -> Option<Result<Vec<Option<NDArray>>>> {
        None
    }

    /// Whether it has work to do although no gradient arrives.
    fn runs_without_heads(&self) -> bool {
        false
    }
}

/// One output of a node.
#[derive(Clone)]
pub(super) struct Entry {
    pub node: Arc<Node>,
    pub index: usize,
}

/// What an array holds.
struct Stamp {
    entry: Entry,
    /// The array's, when the entry was true of it.
    version: u64,
}

pub(super) struct Node {
    /// Greater than those of its inputs.
    pub serial: u64,
    /// Whether its gradient can reach a variable.
    pub flows: bool,
    pub variable: Option<Variable>,
    /// Absent for a variable, and once a backward pass has used it up.
    pub step: Mutex<Option<Step>>,
}

#[derive(Clone)]
pub(super) struct Step {
    /// `None` for a constant.
    pub inputs: Vec<Option<Entry>>,
    pub output_count: usize,
    /// Absent where all gradients are zero.
    pub rule: Option<Arc<dyn Rule>>,
}

pub struct Variable {
    pub gradient: NDArray,
    pub(super) request: Request,
    /// Whether a backward pass has written the gradient since a trainer last used it.
    pub is_fresh: AtomicBool,
}

impl Node {
    fn new(flows: bool, variable: Option<Variable>, step: Option<Step>) -> Arc<Node> {
        static MADE: AtomicU64 = AtomicU64::new(0);
        Arc::new(Node { serial: MADE.fetch_add(1, Relaxed), flows, variable, step: Mutex::new(step) })
    }

    /// Whether any variable lies behind it.
    pub fn is_live(&self) -> bool {
        self.variable.is_some() || self.step.lock().as_ref().is_some_and(|step| !step.inputs.is_empty())
    }
}

impl Drop for Node {
    /// Dropping field by field would recurse once for each step of a chain.
    fn drop(&mut self) {
        let inputs =
            |node: &mut Node| node.step.get_mut().take().into_iter().flat_map(|step| step.inputs).flatten();
        let mut pending: Vec<_> = inputs(self).collect();
        while let Some(entry) = pending.pop() {
            if let Some(mut node) = Arc::into_inner(entry.node) {
                pending.extend(inputs(&mut node));
            }
        }
    }
}

fn stamp(array: &NDArray) -> Option<&Stamp> {
    array.history()?.downcast_ref()
}

pub(super) fn entry(array: &NDArray) -> Option<&Entry> {
    stamp(array).map(|stamp| &stamp.entry)
}

pub(super) fn stamped(array: NDArray, entry: Option<Entry>) -> NDArray {
    let version = array.version();
    array.with_history(entry.map(|entry| Arc::new(Stamp { entry, version }) as _))
}

/// The entry of an array that a step reads, unless it is a constant.
pub(super) fn source(array: &NDArray) -> Result<Option<Entry>> {
    let Some(Stamp { entry, version }) = stamp(array).filter(|stamp| stamp.entry.node.is_live()) else {
        return Ok(None);
    };
    ensure!(
        entry.node.variable.is_some() || !entry.node.flows || *version == array.version(),
        "a recorded result has been written in place, which would spoil its gradient: detach it first"
    );
    Ok(Some(entry.clone()))
}

/// The same array as a variable. `request` is MXNet's code for what to do with its gradient.
pub fn mark(array: &NDArray, gradient: &NDArray, request: i32) -> Result<NDArray> {
    ensure!(array.shape() == gradient.shape(), "{gradient:?} cannot hold the gradient of {array:?}");
    let gradient = detached(gradient);
    let variable = Variable {
        request: Request::new(request, Some(gradient.clone()))?,
        gradient,
        is_fresh: false.into(),
    };
    Ok(stamped(array.clone(), Some(Entry { node: Node::new(true, Some(variable), None), index: 0 })))
}

pub fn variable(array: &NDArray) -> Option<&Variable> {
    entry(array)?.node.variable.as_ref()
}

/// The same elements as a constant.
pub fn detached(array: &NDArray) -> NDArray {
    array.clone().with_history(None)
}

/// A step whose inputs have been read.
pub struct Recording(pub(super) Vec<Option<Entry>>);

impl Recording {
    pub fn of<'a>(inputs: impl IntoIterator<Item = &'a NDArray>) -> Result<Recording> {
        inputs.into_iter().map(source).collect::<Result<_>>().map(Recording)
    }

    /// By input: whether its gradient may be asked for.
    pub fn wanted(&self) -> impl Iterator<Item = bool> + Clone {
        self.0.iter().map(|input| input.as_ref().is_some_and(|input| input.node.flows))
    }

    pub fn flows(&self) -> bool {
        self.wanted().any(|is_wanted| is_wanted)
    }

    pub fn has_sparse_gradient(&self) -> bool {
        let mut variables = self.0.iter().flatten().filter_map(|input| input.node.variable.as_ref());
        variables.any(|variable| variable.gradient.storage_type() != StorageType::Dense)
    }

    /// Refuses an array that the step may not write. A recorded constant may be a view of another array,
    /// whose readers would not learn of this step.
    pub fn check_output(&self, output: &NDArray) -> Result<()> {
        let spoils = |entry: &Entry| {
            if entry.node.is_live() {
                entry.node.flows || self.flows()
            } else {
                self.flows() && entry.node.step.lock().is_some()
            }
        };
        ensure!(
            !entry(output).is_some_and(spoils),
            "Inplace operations (+=, -=, x[:]=, etc) are not supported when recording with autograd, since they would spoil a gradient"
        );
        Ok(())
    }

    /// Gives the outputs their history.
    pub fn finish(self, rule: Option<Arc<dyn Rule>>, outputs: &mut [NDArray]) {
        let rule = rule.filter(|_| self.flows());
        let inputs = if self.0.iter().any(Option::is_some) { self.0 } else { Vec::new() };
        let node = Node::new(rule.is_some(), None, Some(Step { inputs, output_count: outputs.len(), rule }));
        for (index, output) in outputs.iter_mut().enumerate() {
            *output = stamped(output.clone(), Some(Entry { node: node.clone(), index }));
        }
    }
}

/// What a rule is given to record its gradients with.
pub struct Pull<'a> {
    pub heads: &'a [Option<NDArray>],
    pub wanted: &'a [bool],
    pub(super) node: &'a Arc<Node>,
    pub(super) inputs: &'a [Option<Entry>],
}

impl Pull<'_> {
    /// What a rule kept of an input, with that input's history.
    pub(super) fn input(&self, index: usize, kept: NDArray) -> NDArray {
        stamped(kept, self.inputs[index].clone())
    }

    pub(super) fn output(&self, index: usize, kept: NDArray) -> NDArray {
        stamped(kept, Some(Entry { node: self.node.clone(), index }))
    }
}
