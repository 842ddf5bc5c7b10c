//! Interpreting subgraphs, forward and backward.

use std::sync::Arc;

use garret_base::{Result, ResultExt, ensure, stop};
use garret_ir::operator::call::{Backward, Call, Mode, Spec};
use garret_tensor::view::View;
use garret_tensor::{Context, NDArray, Tensor, Value};
use parking_lot::Mutex;

use super::structure::{Body, Loop, Structure};
use crate::tape::{Flow, Pass, Sums, Tape};

/// One run of a body, as its backward pass needs it.
struct Run {
    arrays: Vec<NDArray>,
    specs: Arc<[Spec]>,
    mode: Mode,
    tape: Tape,
}

/// What a forward pass leaves for the backward one.
struct Record {
    /// By input, as the first step saw them. Auxiliary states change in these.
    arrays: Vec<NDArray>,
    /// Which of the structure's bodies ran.
    body: usize,
    runs: Mutex<Vec<Run>>,
}

/// Runs one body any number of times.
struct Runner<'a> {
    body: &'a Body,
    flow: Flow,
    specs: Option<Arc<[Spec]>>,
    runs: Vec<Run>,
}

fn array_of(value: impl Into<Value>) -> NDArray {
    NDArray::new(value, Context::CPU)
}

fn pass<'a>(
    body: &'a Body,
    arrays: &'a [NDArray],
    specs: &'a [Spec],
    flow: &'a Flow,
    mode: Mode,
) -> Pass<'a> {
    Pass { graph: &body.graph, arrays, specs, flow, context: Context::CPU, mode, monitor: None }
}

/// Whether a condition's one element is other than zero.
pub fn holds(condition: &Value) -> Result<bool> {
    ensure!(
        condition.shape().size() == 1,
        "a condition must be one number, not of shape {}",
        condition.shape()
    );
    Ok(condition.to_dense()?.values::<f64>()?[0] != 0.0)
}

impl<'a> Runner<'a> {
    fn new(body: &'a Body) -> Self {
        let flow = Flow::new(&body.graph, body.graph.variables.iter().map(|variable| !variable.is_auxiliary));
        Runner { body, flow, specs: None, runs: Vec::new() }
    }

    fn specs(&mut self, arrays: &[NDArray]) -> Result<Arc<[Spec]>> {
        let given = arrays.iter().map(|array| Spec { shape: array.shape().into(), dtype: array.dtype() });
        let fits = |specs: &Arc<[Spec]>| {
            self.body.graph.variables.iter().map(|v| specs[v.value].clone()).eq(given.clone())
        };
        let specs = match self.specs.take().filter(fits) {
            Some(specs) => specs,
            None => self.body.graph.infer_specs(&given.map(Some).collect::<Vec<_>>())?.into(),
        };
        Ok(self.specs.insert(specs).clone())
    }

    fn run(&mut self, inputs: &[NDArray], mode: Mode) -> Result<Vec<Value>> {
        let arrays = self.body.pick(inputs);
        let specs = self.specs(&arrays)?;
        let (outputs, tape) = pass(self.body, &arrays, &specs, &self.flow, mode).forward(true)?;
        self.runs.extend(mode.for_backward.then_some(Run { arrays, specs, mode, tape }));
        Ok(outputs)
    }

    fn decides(&mut self, inputs: &[NDArray], mode: Mode) -> Result<bool> {
        holds(&self.run(inputs, Mode { for_backward: false, seed: mode.seed.part(usize::MAX), ..mode })?[0])
    }
}

pub fn forward(structure: &Structure, call: &mut Call) -> Result<()> {
    let arrays: Vec<_> = call.inputs().iter().cloned().map(array_of).collect();
    let body = match structure {
        Structure::Branch { condition, .. } => {
            usize::from(!Runner::new(condition).decides(&arrays, call.mode)?)
        }
        _ => 0,
    };
    let mut runner = Runner::new(structure.bodies()[body]);
    let outputs = match structure {
        Structure::Loop(repeated) => repeat(repeated, &mut runner, arrays.clone(), call)?,
        _ => runner.run(&arrays, call.mode)?,
    };
    outputs.into_iter().enumerate().try_for_each(|(at, output)| call.set_output(at, output))?;
    for (at, array) in arrays.iter().enumerate().filter(|(_, array)| array.version() > 0) {
        call.update_input(at, array.read()?)?;
    }
    call.save(Record { arrays, body, runs: Mutex::new(runner.runs) });
    Ok(())
}

/// Row `step` of an array, without its first axis.
fn row(rows: &Tensor, step: usize) -> Result<Tensor> {
    let shape = Loop::row_shape(&rows.shape().into()).known().expect("a tensor's shape is known");
    rows.window(step * shape.size(), shape)
}

/// Puts a value in row `step` of a stack of `steps`, whose other rows start as zeros.
fn set_row(stack: &mut Option<Tensor>, [step, steps]: [usize; 2], value: &Value) -> Result<()> {
    let shape = [&[steps], &value.shape()[..]].concat();
    let rows = match stack {
        Some(rows) => rows,
        None => stack.insert(Tensor::zeros(value.dtype(), &shape[..])?),
    };
    ensure!(
        rows.shape()[..] == shape,
        "step {step} gives shape {} for a stack of {}",
        value.shape(),
        rows.shape()
    );
    View::of(&shape).narrowed(0, step, 1, 1).write(rows, &value.to_dense()?)
}

fn repeat(
    repeated: &Loop,
    runner: &mut Runner,
    mut current: Vec<NDArray>,
    call: &Call,
) -> Result<Vec<Value>> {
    let steps = repeated.most_steps.unwrap_or_else(|| call.input(repeated.sequences[0]).shape()[0]);
    let (mut condition, mut stacks) =
        (repeated.condition.as_ref().map(Runner::new), vec![None; repeated.stacked()]);
    for step in 0..steps {
        stop::check()?;
        for &sequence in &repeated.sequences {
            current[sequence] = array_of(row(call.input(sequence), step)?);
        }
        let mode = Mode { seed: call.seed().part(step), ..call.mode };
        if !condition.as_mut().map_or(Ok(true), |condition| condition.decides(&current, mode))? {
            break;
        }
        let mut outputs = runner.run(&current, mode).within(|| format!("step {step}"))?.into_iter();
        stacks
            .iter_mut()
            .zip(&mut outputs)
            .try_for_each(|(stack, output)| set_row(stack, [step, steps], &output))?;
        repeated.states.iter().zip(outputs).for_each(|(&state, output)| current[state] = array_of(output));
    }
    let stacked = stacks.into_iter().enumerate().map(|(at, stack)| {
        stack
            .map_or_else(|| Tensor::zeros(call.output_dtype(at), call.output_shape(at)?), Ok)
            .map(Value::from)
    });
    stacked.chain(repeated.states.iter().map(|&state| current[state].read())).collect()
}

pub fn backward(structure: &Structure, mutated: &[usize], back: &mut Backward) -> Result<()> {
    let Record { arrays, body, runs } = back.saved()?;
    mutated.iter().try_for_each(|&at| arrays[at].write(back.stored_input(at).clone()))?;
    let (body, versions): (_, Vec<_>) =
        (structure.bodies()[*body], arrays.iter().map(NDArray::version).collect());
    let (sequences, states) = match structure {
        Structure::Loop(repeated) => (&repeated.sequences[..], &repeated.states[..]),
        _ => (&[][..], &[][..]),
    };
    let is_wanted =
        |input: &usize| back.wants(*input) || (states.contains(input) && back.input_dtype(*input).is_float());
    let (flow, first_state) =
        (Flow::new(&body.graph, body.inputs.iter().map(is_wanted)), back.output_count() - states.len());
    let (mut sums, mut by_rows) = (Sums(vec![None; arrays.len()]), vec![None; sequences.len()]);
    states
        .iter()
        .zip(first_state..)
        .for_each(|(&state, output)| sums.0[state] = back.head_if_any(output).map(Value::from));
    for (step, Run { arrays, specs, mode, tape }) in
        std::mem::take(&mut *runs.lock()).into_iter().enumerate().rev()
    {
        let head = |output: usize| match (back.head_if_any(output), structure) {
            (Some(rows), Structure::Loop(_)) => {
                rows.rows(step..step + 1)?.reshaped(&rows.shape()[1..]).map(|row| Some(row.into()))
            }
            (head, _) => Ok(head.map(Value::from)),
        };
        let mut heads = (0..first_state).map(head).collect::<Result<Vec<_>>>()?;
        heads.extend(states.iter().map(|&state| sums.0[state].take()));
        let gradients = pass(body, &arrays, &specs, &flow, mode).backward(tape, heads.into_iter())?;
        for (&input, gradient) in body.inputs.iter().zip(gradients) {
            gradient.map_or(Ok(()), |gradient| sums.add(input, gradient))?;
        }
        for (&sequence, rows) in sequences.iter().zip(&mut by_rows) {
            sums.0[sequence]
                .take()
                .map_or(Ok(()), |gradient| set_row(rows, [step, back.input_shape(sequence)[0]], &gradient))?;
        }
    }
    sequences.iter().zip(by_rows).for_each(|(&sequence, rows)| sums.0[sequence] = rows.map(Value::from));
    for (at, (gradient, array)) in sums.0.into_iter().zip(arrays).enumerate() {
        gradient.map_or(Ok(()), |gradient| back.set_gradient(at, gradient))?;
        if array.version() > versions[at] {
            back.update_input(at, array.read()?)?;
        }
    }
    Ok(())
}
