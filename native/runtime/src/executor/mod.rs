//! A graph bound to arrays, for inference and training.

mod request;
pub mod reshape;
pub(crate) mod training;

use std::sync::Arc;

use garret_base::profiler::{self, Kind};
use garret_base::{Result, ResultExt, bail, ensure, parallel};
use garret_compile::{Binding, Program};
use garret_ir::operator::call::{Mode, Spec};
use garret_ir::operator::invoke::compact;
use garret_symbol::Symbol;
use garret_symbol::graph::Graph;
pub use garret_symbol::tape::Monitor;
use garret_symbol::tape::{Flow, Pass};
use garret_tensor::{Context, NDArray, Shape, StorageType, Value};
use parking_lot::Mutex;
pub use request::Request;
use training::{Kept, Trainer};

pub struct Executor {
    symbol: Symbol,
    graph: Arc<Graph>,
    context: Context,
    /// By variable, as is `requests`.
    arrays: Vec<NDArray>,
    requests: Vec<Request>,
    specs: Vec<Spec>,
    outputs: Mutex<Vec<NDArray>>,
    flow: Flow,
    program: Program,
    trainer: Trainer,
    last_forward: Mutex<Option<Forward>>,
    monitor: Mutex<Option<Monitor>>,
}

struct Forward {
    mode: Mode,
    /// Absent after inference, and once a backward pass has used it up.
    kept: Option<Kept>,
}

impl Executor {
    /// Binds the arrays themselves, not copies. `arguments` and `requests` follow the symbol's arguments.
    pub fn bind(
        symbol: &Symbol,
        context: Context,
        arguments: Vec<NDArray>,
        requests: Vec<Request>,
        auxiliary: Vec<NDArray>,
    ) -> Result<Self> {
        let graph = Arc::new(Graph::new(symbol)?);
        let counts = [
            ("argument arrays", false, arguments.len()),
            ("gradient requests", false, requests.len()),
            ("auxiliary arrays", true, auxiliary.len()),
        ];
        for (what, is_auxiliary, given) in counts {
            let needed = graph.variables_of_kind(is_auxiliary).count();
            ensure!(given == needed, "the graph needs {needed} {what}, not {given}");
        }
        let mut arguments = arguments.into_iter().zip(requests);
        let mut auxiliary = auxiliary.into_iter().map(|array| (array, Request::Null));
        let next = |is_auxiliary| if is_auxiliary { auxiliary.next() } else { arguments.next() };
        let (arrays, requests) =
            graph.variables.iter().map(|variable| variable.is_auxiliary).filter_map(next).unzip();
        Self::new(symbol.clone(), graph, context, arrays, requests)
    }

    fn new(
        symbol: Symbol,
        graph: Arc<Graph>,
        context: Context,
        arrays: Vec<NDArray>,
        requests: Vec<Request>,
    ) -> Result<Self> {
        for ((variable, array), request) in graph.variables.iter().zip(&arrays).zip(&requests) {
            ensure!(!array.is_placeholder(), "the array for '{}' is an empty placeholder", variable.name);
            if let Some(gradient) = request.array() {
                let fits = gradient.shape() == array.shape() && gradient.dtype() == array.dtype();
                ensure!(
                    fits,
                    "'{}' is {array:?}, but the array for its gradient is {gradient:?}",
                    variable.name
                );
            }
        }
        let program = Program::new(graph.clone(), arrays.iter().cloned().map(Binding::Array).collect());
        let specs = program.specs([])?;
        let storage = graph.infer_storage(&arrays.iter().map(NDArray::storage_type).collect::<Vec<_>>());
        let outputs = graph.outputs.iter().map(|&value| {
            let Spec { shape, dtype } = &specs[value];
            let name = || format!("output '{}'", graph.value_name(value));
            let known = shape
                .dims()
                .map_or([0].into(), |dims| dims.iter().map(|dim| dim.unwrap_or(0)).collect::<Shape>());
            NDArray::zeros(storage[value], *dtype, known, context).within(name)
        });
        let flow = Flow::new(&graph, requests.iter().map(|request| request.array().is_some()));
        let heads =
            graph.outputs.iter().rposition(|&output| flow.needs_head(output)).map_or(0, |last| last + 1);
        let is_dense = requests
            .iter()
            .filter_map(Request::array)
            .all(|array| array.storage_type() == StorageType::Dense);
        Ok(Self {
            outputs: Mutex::new(outputs.collect::<Result<_>>()?),
            trainer: Trainer::new(graph.clone(), heads, is_dense),
            flow,
            symbol,
            graph,
            context,
            arrays,
            requests,
            specs,
            program,
            last_forward: Mutex::new(None),
            monitor: Mutex::new(None),
        })
    }

    /// Each forward pass overwrites these arrays. One whose shape depends on the data starts empty, and is
    /// replaced by a pass that gives it another shape.
    pub fn outputs(&self) -> Vec<NDArray> {
        self.outputs.lock().clone()
    }

    /// Whether a forward pass may replace any of [`Self::outputs`].
    pub fn has_varying_outputs(&self) -> bool {
        self.graph.outputs.iter().any(|&value| !self.specs[value].shape.is_known())
    }

    pub fn arguments(&self) -> impl Iterator<Item = (&NDArray, &Request)> {
        self.graph.variables_of_kind(false).map(|at| (&self.arrays[at], &self.requests[at]))
    }

    pub fn symbol(&self) -> &Symbol {
        &self.symbol
    }

    /// The array and the request of the variable with this name.
    pub fn bound(&self, name: &str) -> Option<(&NDArray, &Request)> {
        self.graph
            .variables
            .iter()
            .position(|variable| variable.name == name)
            .map(|at| (&self.arrays[at], &self.requests[at]))
    }

    pub fn auxiliary_states(&self) -> impl Iterator<Item = &NDArray> {
        self.graph.variables_of_kind(true).map(|at| &self.arrays[at])
    }

    /// The layers' weights, biases and statistics whose arrays were never written to.
    pub fn unwritten_weights(&self) -> Vec<String> {
        let variables = self.graph.variables.iter().zip(&self.arrays).zip(self.graph.learnt_variables());
        let unwritten = variables.filter(|((_, array), is_learnt)| *is_learnt && array.version() == 0);
        unwritten.map(|((variable, _), _)| variable.name.clone()).collect()
    }

    pub fn set_monitor(&self, monitor: Option<Monitor>) {
        let replaced = std::mem::replace(&mut *self.monitor.lock(), monitor);
        drop(replaced);
    }

    pub fn forward(&self, is_train: bool) -> Result<()> {
        let _span = profiler::span(Kind::Api, "forward", "");
        // The last pass's values go first, so that this one can have their buffers.
        let earlier = self.last_forward.lock().take();
        drop(earlier);
        let monitor = self.monitor.lock().clone();
        let mode = Mode { for_backward: is_train && self.flow.has_gradients(), ..self.graph.mode(is_train) };
        let pass = self.pass(mode, monitor.as_ref());
        let (outputs, kept) = match is_train || monitor.is_some() {
            true => parallel::stay_awake(|| self.trainer.forward(&pass))?,
            false => (self.program.run(&[])?, None),
        };
        for (at, (array, value)) in self.outputs().iter().zip(outputs).enumerate() {
            match array.shape() == value.shape() {
                true => array.write(value)?,
                false => self.outputs.lock()[at] = NDArray::new(compact(value)?, self.context),
            }
        }
        *self.last_forward.lock() = Some(Forward { mode, kept });
        Ok(())
    }

    /// `heads` are the gradients of the leading outputs. Losses need none.
    pub fn backward(&self, heads: &[NDArray]) -> Result<()> {
        let _span = profiler::span(Kind::Api, "backward", "");
        let heads = self.read_heads(heads)?;
        if !self.flow.has_gradients() {
            return Ok(());
        }
        let Some((mode, kept)) = self.last_forward.lock().as_mut().map(|last| (last.mode, last.kept.take()))
        else {
            bail!("backward needs a forward pass before it");
        };
        let mode = Mode { for_backward: true, ..mode };
        let monitor = self.monitor.lock().clone();
        parallel::stay_awake(|| {
            let gradients = self.trainer.backward(
                &self.pass(mode, monitor.as_ref()),
                kept,
                heads.into_iter().map(Some).collect(),
            )?;
            // Only now, so that an array that is both an argument and a gradient has been read.
            self.requests.iter().zip(gradients).try_for_each(|(request, gradient)| request.deliver(gradient))
        })
    }

    fn read_heads(&self, heads: &[NDArray]) -> Result<Vec<Value>> {
        let outputs = self.outputs();
        let count = outputs.len();
        ensure!(heads.len() <= count, "{} head gradients were given for {count} outputs", heads.len());
        if let Some(&value) =
            self.graph.outputs[heads.len()..].iter().find(|&&value| self.flow.needs_head(value))
        {
            let name = self.graph.value_name(value);
            bail!("output '{name}' is not a loss: give backward its head gradient, or wrap it in MakeLoss");
        }
        let read = |(at, (head, output)): (usize, (&NDArray, &NDArray))| {
            ensure!(
                head.shape() == output.shape(),
                "head gradient {at} is {head:?}, but its output is {output:?}"
            );
            head.read()?.into_dtype(output.dtype())
        };
        heads.iter().zip(&outputs).enumerate().map(read).collect()
    }

    fn pass<'a>(&'a self, mode: Mode, monitor: Option<&'a Monitor>) -> Pass<'a> {
        let Self { graph, arrays, specs, flow, context, .. } = self;
        Pass { graph, arrays, specs, flow, context: *context, mode, monitor }
    }

    /// The plans and the memory that is bound, for people to read.
    pub fn describe(&self) -> String {
        let outputs = self.outputs();
        let arrays =
            self.arrays.iter().chain(&outputs).chain(self.requests.iter().filter_map(Request::array));
        let bytes: usize = arrays.map(|array| array.shape().size() * array.dtype().width()).sum();
        let (plans, count) =
            (self.program.describe() + &self.trainer.describe(), self.program.cached_plans());
        // Python's modules read the megabytes from the last line but one.
        format!("{plans}Total {} MB in bound arrays\nTotal {count} inference plans\n", bytes >> 20)
    }
}
