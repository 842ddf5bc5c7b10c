//! A compiled plan, and running it.

use std::cell::RefCell;
use std::io::Write;
use std::ops::Range;
use std::sync::Arc;
use std::time::Instant;

use garret_base::isa::Isa;
use garret_base::profiler::{self, Kind};
use garret_base::{Result, ResultExt, denormals, ensure, settings, stop};
use garret_ir::function::{Origin, Type};
use garret_ir::operator::call::Mode;
use garret_ir::primitive::{Loop, Primitive};
use garret_symbol::structured::holds;
use garret_symbol::tape::{Pass, Tape};
use garret_tensor::{Buf, Shape, Tensor, Value};
use smallvec::{SmallVec, smallvec};

use crate::kernels::Kernel;
use crate::scope::Scope;
use crate::variables::Source;

pub struct Plan {
    pub steps: Vec<Step>,
    pub outputs: Vec<Operand>,
    pub slots: usize,
    pub arena_len: usize,
}

#[derive(Clone)]
pub enum Place {
    Constant(Arc<Value>),
    Slot(usize),
    Arena(Range<usize>),
}

pub struct Operand {
    pub place: Place,
    /// The elements that it takes, if not all.
    pub part: Option<Range<usize>>,
}

#[allow(clippy::large_enum_variant, reason = "a plan has few steps, and never moves them")]
pub enum Action {
    Kernel(Box<dyn Kernel>),
    /// A primitive that works on whole tensors, with the plans of its regions.
    Whole(Primitive, Vec<Plan>),
}

pub struct Step {
    pub action: Action,
    /// Of its outputs; `None` for one that nothing reads.
    pub types: Vec<Option<Type>>,
    pub origin: Origin,
    pub note: Option<String>,
    pub inputs: Vec<Operand>,
    pub outputs: Vec<Place>,
    /// The input whose storage the output takes over.
    pub overwrites: Option<usize>,
    /// The slots that no later step reads.
    pub frees: Vec<usize>,
}

/// What a plan needs from the program that runs it.
#[derive(Clone, Copy)]
pub struct Caller<'a> {
    pub scopes: &'a [Scope],
    pub mode: Mode,
    /// Of a region.
    pub parameters: &'a [Value],
    /// Gives an input by its number.
    pub read: &'a dyn Fn(usize) -> Result<Value>,
    /// By variable.
    pub sources: &'a [Source],
    pub training: Option<Recorder<'a>>,
}

/// What runs the opaque nodes of a training step.
#[derive(Clone, Copy)]
pub struct Recorder<'a> {
    pub pass: &'a Pass<'a>,
    pub tape: &'a RefCell<Tape>,
    /// Of its steps, for the profiler.
    pub kind: Kind,
}

/// A call that is under way.
pub struct Run {
    pub arena: Option<Buf<f32>>,
    slots: Vec<Option<Value>>,
    next: usize,
}

type Values = SmallVec<[Value; 3]>;
type Outputs = SmallVec<[Option<Value>; 1]>;

/// A dense value under another shape. Sparse ones only ever have their own.
pub fn reshaped(value: Value, shape: &Shape) -> Result<Value> {
    match value {
        Value::Dense(tensor) if tensor.shape() != shape => Ok(tensor.reshaped(shape)?.into()),
        other => Ok(other),
    }
}

impl Plan {
    pub fn run(&self, caller: Caller) -> Result<Vec<Value>> {
        let mut run = self.start(None)?;
        self.advance(&mut run, caller)?;
        self.results(&run, 0..self.outputs.len())
    }

    /// `spare` is the arena of an earlier run.
    pub fn start(&self, spare: Option<Buf<f32>>) -> Result<Run> {
        let fresh = || (self.arena_len > 0).then(|| Buf::scratch([self.arena_len])).transpose();
        let arena = spare
            .filter(|spare| spare.len() == self.arena_len)
            .map_or_else(fresh, |spare| Ok(Some(spare)))?;
        Ok(Run { arena, slots: vec![None; self.slots], next: 0 })
    }

    /// Those of its outputs, which the run must have computed.
    pub fn results(&self, run: &Run, outputs: Range<usize>) -> Result<Vec<Value>> {
        self.outputs[outputs].iter().map(|output| output.value(&run.slots)).collect()
    }

    /// Runs to the next pause, or to the end.
    pub fn advance(&self, Run { arena, slots, next }: &mut Run, caller: Caller) -> Result<()> {
        let verbose = settings::verbose();
        for step in &self.steps[*next..] {
            *next += 1;
            if matches!(step.action, Action::Whole(Primitive::Pause, _)) {
                break;
            }
            stop::check()?;
            let start = (verbose && step.computes()).then(Instant::now);
            step.perform(slots, arena.as_deref_mut().unwrap_or_default(), caller)?;
            step.frees.iter().for_each(|&slot| slots[slot] = None);
            if let Some(elapsed) = start.map(|start| start.elapsed()) {
                let (description, isa) = (step.describe(caller.scopes), Isa::current().name());
                let line = format!("garret\t{description}\t{isa}\t{:.4} ms\n", elapsed.as_secs_f64() * 1e3);
                // A closed stream is no reason to fail a prediction.
                let _ = std::io::stderr().write_all(line.as_bytes());
            }
        }
        Ok(())
    }

    /// A line for each step, with why it stands by itself if that is known.
    pub fn describe(&self, scopes: &[Scope]) -> String {
        let lines = |step: &Step| {
            let note = step.note.as_ref().map(|note| format!("\tunfused: {note}")).unwrap_or_default();
            let regions = if let Action::Whole(_, regions) = &step.action { &regions[..] } else { &[] };
            let inner: String = regions.iter().map(|region| region.describe(scopes)).collect();
            let indented: String = inner.lines().flat_map(|line| ["  ", line, "\n"]).collect();
            format!("{}{note}\n{indented}", step.describe(scopes))
        };
        self.steps.iter().filter(|step| step.computes()).map(lines).collect()
    }
}

impl Operand {
    fn whole<'a>(&'a self, slots: &'a [Option<Value>]) -> &'a Value {
        match &self.place {
            Place::Constant(value) => value,
            Place::Slot(slot) => slots[*slot].as_ref().expect("a slot is filled until its last reader"),
            Place::Arena(_) => unreachable!("only kernels read the arena"),
        }
    }

    fn value(&self, slots: &[Option<Value>]) -> Result<Value> {
        match &self.part {
            Some(part) => Ok(self.whole(slots).to_dense()?.window(part.start, [part.len()])?.into()),
            None => Ok(self.whole(slots).clone()),
        }
    }
}

fn floats(value: &Value) -> &[f32] {
    value.as_dense().expect("sparse values are never lowered").bits()
}

impl Step {
    fn computes(&self) -> bool {
        !matches!(
            self.action,
            Action::Whole(Primitive::Input { .. } | Primitive::Parameter(_) | Primitive::Literal(_), _)
        )
    }

    fn only_type(&self) -> &Type {
        self.types[0].as_ref().expect("a step of one output runs because that is read")
    }

    /// The node's name, the implementation and the shapes, between tabs.
    fn describe(&self, scopes: &[Scope]) -> String {
        let Scope { graph, specs } = &scopes[self.origin.graph];
        let node = &graph.nodes[self.origin.node];
        let (implementation, shown) = match (&self.action, &node.op) {
            (Action::Kernel(kernel), _) => (kernel.describe(), 1),
            (Action::Whole(Primitive::Opaque { .. }, _), Some(op)) => (op.name().to_owned(), 8),
            (Action::Whole(Primitive::Loop(Loop { steps, .. }), _), _) => {
                (format!("loop of {steps} steps"), 1)
            }
            (Action::Whole(Primitive::OpaqueGradient { .. }, _), Some(op)) => {
                (format!("gradient of {}", op.name()), 8)
            }
            (Action::Whole(Primitive::Pause, _), _) => return "The backward pass starts here.".to_owned(),
            (Action::Whole(Primitive::Branch, _), _) => ("branch".to_owned(), 1),
            _ => (format!("conversion to {}", self.only_type().dtype), 1),
        };
        let shapes: Vec<_> =
            node.inputs.iter().take(shown).map(|&input| specs[input].shape.to_string()).collect();
        format!(
            "{}\t{implementation}\t{} -> {}",
            node.name.escape_debug(),
            shapes.join(" "),
            specs[node.outputs.start].shape
        )
    }

    fn perform(&self, slots: &mut [Option<Value>], arena: &mut [f32], caller: Caller) -> Result<()> {
        let Action::Kernel(kernel) = &self.action else {
            let inputs = self.inputs.iter().map(|input| input.value(slots)).collect::<Result<_>>()?;
            for (place, output) in self.outputs.iter().zip(self.compute(inputs, caller)?) {
                if let Place::Slot(slot) = place {
                    slots[*slot] = output;
                }
            }
            return Ok(());
        };
        let (mut overwritten, mut tensor, mut own) = (self.overwrites, None, 0..0);
        match (&self.outputs[0], overwritten.map(|input| &self.inputs[input].place)) {
            (Place::Arena(range), _) => own = range.clone(),
            (_, Some(&Place::Slot(slot)))
                if slots[slot].iter().flat_map(Value::as_dense).any(Tensor::is_unshared) =>
            {
                tensor = slots[slot].take().map(|spare| spare.into_dense()?.into_buf()).transpose()?;
            }
            _ => (overwritten, tensor) = (None, Some(Buf::scratch(&self.only_type().shape)?)),
        }
        let (before, rest) = arena.split_at_mut(own.start);
        let (output, after) = rest.split_at_mut(own.len());
        let inputs = self.inputs.iter().enumerate().map(|(at, operand)| {
            let whole = match &operand.place {
                _ if overwritten == Some(at) => &[],
                Place::Arena(range) if range.start < own.start => &before[range.clone()],
                Place::Arena(range) => &after[range.start - own.end..range.end - own.end],
                _ => floats(operand.whole(slots)),
            };
            operand.part.clone().map_or(whole, |part| &whole[part])
        });
        self.run_kernel(
            &**kernel,
            &inputs.collect::<SmallVec<[_; 8]>>(),
            tensor.as_deref_mut().unwrap_or(output),
            caller,
        )?;
        if let (Place::Slot(slot), Some(tensor)) = (&self.outputs[0], tensor) {
            slots[*slot] = Some(tensor.into());
        }
        Ok(())
    }

    fn run_kernel(
        &self,
        kernel: &dyn Kernel,
        inputs: &[&[f32]],
        output: &mut [f32],
        caller: Caller,
    ) -> Result<()> {
        let node = &caller.scopes[self.origin.graph].graph.nodes[self.origin.node];
        let name = node.op.as_ref().map_or("layout", |op| op.name());
        let (_span, mut outcome) = (
            profiler::span(
                caller.training.map_or(Kind::Symbolic, |recorder| recorder.kind),
                name,
                &node.name,
            ),
            Ok(()),
        );
        let mut run = || outcome = kernel.run(inputs, output);
        if kernel.multiplies() {
            denormals::flushed(&mut run)
        } else {
            run()
        }
        outcome.within(|| format!("node '{}' ({name})", node.name))
    }

    /// Its outputs as tensors of their own.
    pub fn compute(&self, mut inputs: Values, caller: Caller) -> Result<Outputs> {
        let only = match &self.action {
            Action::Kernel(kernel) => {
                let mut output = Buf::scratch(&self.only_type().shape)?;
                self.run_kernel(
                    &**kernel,
                    &inputs.iter().map(floats).collect::<Vec<_>>(),
                    &mut output,
                    caller,
                )?;
                output.into()
            }
            Action::Whole(Primitive::Input { number, .. }, _) => (caller.read)(*number)?,
            Action::Whole(Primitive::Literal(values), _) => {
                Buf::collect([values.len()], values.iter().map(|value| value.0))?.into()
            }
            Action::Whole(Primitive::Zeros, _) => {
                Tensor::zeros(self.only_type().dtype, &self.only_type().shape)?.into()
            }
            Action::Whole(Primitive::Convert, _) => inputs.remove(0).into_dtype(self.only_type().dtype)?,
            Action::Whole(Primitive::Parameter(number), _) => caller.parameters[*number].clone(),
            Action::Whole(Primitive::Opaque { shapes, .. }, _) => {
                return self.operate(shapes, inputs, caller);
            }
            Action::Whole(Primitive::OpaqueGradient { node, heads }, _) => {
                return self.pull_back(*node, heads, inputs, caller);
            }
            Action::Whole(Primitive::Loop(repeated), regions) => {
                return self.repeat(*repeated, regions, inputs, caller);
            }
            Action::Whole(Primitive::Branch, arms) => {
                let outputs =
                    arms[usize::from(!holds(&inputs[0])?)].run(Caller { parameters: &inputs, ..caller })?;
                return Ok(outputs.into_iter().map(Some).collect());
            }
            Action::Whole(primitive, _) => unreachable!("{primitive:?} has a kernel"),
        };
        Ok(smallvec![Some(only)])
    }

    fn operate(&self, shapes: &[Shape], inputs: Values, caller: Caller) -> Result<Outputs> {
        let (Origin { graph: scope, node: id }, Caller { mut mode, sources, .. }) = (self.origin, caller);
        let Scope { graph, specs } = &caller.scopes[scope];
        // Nodes of different subgraphs share their numbers, but must not share random ones.
        mode.seed = if scope > 0 { mode.seed.part(usize::MAX - scope) } else { mode.seed };
        let mut inputs = inputs
            .into_iter()
            .zip(shapes)
            .map(|(input, shape)| reshaped(input, shape))
            .collect::<Result<Values>>()?;
        let op = graph.nodes[id].op.as_deref().expect("only an operator's node is opaque");
        let outcome = match caller.training {
            Some(Recorder { pass, tape, .. }) => {
                pass.forward_node(id, op, &mut inputs, true, &mut tape.borrow_mut())?
            }
            None => {
                let outcome = graph.run_node(id, op, &mut inputs, specs, mode)?;
                graph.apply_updates(id, &outcome.updates, |variable| sources[variable].array())?;
                outcome
            }
        };
        let mut outputs = outcome.outputs;
        for ((value, output), ty) in graph.nodes[id].outputs.clone().zip(&outputs).zip(&self.types) {
            ensure!(
                output.is_some() || ty.is_none(),
                "'{}' is a hidden output, which this pass lacks",
                graph.value_name(value)
            );
        }
        outcome.updates.into_iter().for_each(|(input, updated)| inputs[input] = updated);
        let changed = op.mutated_inputs().iter().take(self.types.len() - outputs.len());
        outputs.extend(changed.map(|&input| Some(inputs[input].clone())));
        Ok(outputs)
    }

    fn pull_back(
        &self,
        id: usize,
        shapes: &[Option<Shape>],
        heads: Values,
        caller: Caller,
    ) -> Result<Outputs> {
        let (Recorder { pass, tape, .. }, mut heads) =
            (caller.training.expect("only training has gradients"), heads.into_iter());
        let head = |shape: &Option<Shape>| {
            shape
                .as_ref()
                .and_then(|shape| Some(heads.next()?.into_dense().and_then(|head| head.reshaped(shape))))
        };
        let heads = shapes.iter().map(head).map(Option::transpose).collect::<Result<_>>()?;
        let found =
            pass.backward_node(id, heads, &mut tape.borrow_mut())?.into_iter().chain(std::iter::repeat(None));
        let wanted = found.zip(&pass.graph.nodes[id].inputs).filter(|(_, input)| pass.flow.wants(**input));
        let dense = |((gradient, _), ty): ((Option<Value>, _), &Option<Type>)| {
            let whole =
                |ty: &Type| gradient.map_or_else(|| Tensor::zeros(ty.dtype, &ty.shape), Value::into_dense);
            Ok(ty.as_ref().map(whole).transpose()?.map(Value::from))
        };
        wanted.zip(&self.types).map(dense).collect()
    }

    fn repeat(&self, repeated: Loop, regions: &[Plan], inputs: Values, caller: Caller) -> Result<Outputs> {
        let (Loop { steps, sequences, stacked, reverse }, mut parameters) = (repeated, inputs.clone());
        let stacks = self.types[..stacked]
            .iter()
            .map(|ty| ty.as_ref().map(|ty| Tensor::zeros(ty.dtype, &ty.shape)).transpose());
        let mut stacks = stacks.collect::<Result<Vec<_>>>()?;
        for step in (0..steps).map(|count| if reverse { steps - 1 - count } else { count }) {
            for (row, sequence) in parameters.iter_mut().zip(&inputs[..sequences]) {
                let len = sequence.shape().size() / steps;
                *row = sequence.to_dense()?.window(step * len, [len])?.into();
            }
            let mode = Mode { seed: caller.mode.seed.part(step), ..caller.mode };
            let caller = Caller { parameters: &parameters, mode, ..caller };
            if !regions.get(1).map_or(Ok(true), |condition| holds(&condition.run(caller)?[0]))? {
                break;
            }
            let mut results = regions[0].run(caller).within(|| format!("step {step}"))?.into_iter();
            for (stack, result) in stacks.iter_mut().zip(&mut results) {
                let (Some(stack), result) = (stack, result.into_dense()?) else { continue };
                stack.bytes_mut()?[step * result.bytes().len()..][..result.bytes().len()]
                    .copy_from_slice(result.bytes());
            }
            parameters[sequences..].iter_mut().zip(results).for_each(|(state, result)| *state = result);
        }
        let states = parameters.drain(sequences..sequences + self.types.len() - stacked).map(Some);
        Ok(stacks.into_iter().map(|stack| stack.map(Value::from)).chain(states).collect())
    }
}
