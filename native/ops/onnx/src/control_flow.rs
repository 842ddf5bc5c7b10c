//! Branches and loops.

use garret_base::{ResultExt, memory};
use garret_ir::operator::seed::with_own_stream;
use rand::RngCore;

use crate::node::Signature;
use crate::operator::keys;
use crate::prelude::*;
use crate::subgraph::Subgraph;

/// What a step's results are reckoned to take beyond their elements.
const BYTES_PER_RESULT: usize = 256;

pub fn definitions() -> Vec<Definition> {
    vec![
        many("If", "then_branch else_branch", branch).typed(|node, inputs| {
            let captured = &inputs[inputs.len() - captured_count(node, inputs.len())?..];
            let [first, second] = [0, 1].map(|arm| subgraph(node, arm)?.output_dtypes(captured));
            Ok(first?.into_iter().zip(second?).map(|(a, b)| a.or(b)).collect())
        }),
        many("Loop", "body", repeat).typed(|node, inputs| {
            let arguments = [&[Some(DType::I64), Some(DType::Bool)], &inputs[loop_controls(node)..]].concat();
            Ok(subgraph(node, 0)?.output_dtypes(&arguments)?.into_iter().skip(1).collect())
        }),
        many("Scan", "body num_scan_inputs directions scan_input_axes scan_input_directions scan_output_axes scan_output_directions", scan)
            .typed(|node, inputs| subgraph(node, 0)?.output_dtypes(inputs))
            .limited("Without opset 8's `sequence_lens`"),
    ]
}

fn subgraph(node: &Signature, at: usize) -> Result<&Subgraph> {
    node.subgraphs.get(at).ok_or_else(|| error!("a subgraph is missing"))
}

fn captured_count(node: &Signature, inputs: usize) -> Result<usize> {
    node.required(keys::CAPTURED)
        .and_then(|count| if count <= inputs { Ok(count) } else { bail!("it lacks inputs") })
}

/// How many of the trip count and the condition it has.
fn loop_controls(node: &Signature) -> usize {
    usize::from(node.has(0)) + usize::from(node.has(1))
}

/// Runs `body`, whose subgraphs then draw their random numbers from the node's seed.
fn at_run_time<R>(node: &Node, body: impl FnOnce() -> Result<R>) -> Result<R> {
    with_own_stream(node.expansion.at_run_time("its steps depend on the data")?.generator().next_u64(), body)
}

fn contents(vars: &[Var]) -> Result<Vec<Tensor>> {
    vars.iter().map(Var::content).collect()
}

fn branch(node: &Node) -> Result<Vec<Var>> {
    let arm = subgraph(node, usize::from(node.input(0)?.float()? == 0.0))?;
    if node.expansion.is_now() {
        let results = at_run_time(node, || arm.run(&contents(&node.inputs[1..])?))?;
        return Ok(results.into_iter().map(|result| node.known(result)).collect());
    }
    let captured: Vec<_> = node.inputs[1..].iter().cloned().map(Var::into_term).collect();
    Ok(arm
        .inline(&node.expansion, &captured)?
        .into_iter()
        .map(|term| Var::new(&node.expansion, term))
        .collect())
}

/// What the steps of a loop gave, by output.
struct Stacks(Vec<Vec<Var>>);

impl Stacks {
    fn new(body: &Subgraph, others: usize) -> Result<Stacks> {
        let count =
            body.output_count().checked_sub(others).ok_or_else(|| error!("its body lacks outputs"))?;
        Ok(Stacks(vec![Vec::new(); count]))
    }

    fn push(&mut self, node: &Node, results: impl Iterator<Item = Tensor>) -> Result<()> {
        self.0.iter_mut().zip(results).for_each(|(stack, result)| stack.push(node.known(result)));
        memory::check_room(self.0.iter().map(Vec::len).sum::<usize>() * BYTES_PER_RESULT)
    }

    /// With the steps on the first axis.
    fn finish(self, node: &Node) -> Result<Vec<Var>> {
        let join = |(at, steps): (usize, Vec<Var>)| {
            if let Some(other) = steps.iter().find(|step| step.shape() != steps[0].shape()) {
                bail!("its steps give shapes {} and {} for one output", steps[0].shape(), other.shape());
            } else if !steps.is_empty() {
                return Var::stack(&steps, 0);
            }
            let declared: Vec<usize> = node.get(&keys::step_shape(at))?.unwrap_or_default();
            node.full(DType::F32, [&[0], &declared[..]].concat(), 0.0)
        };
        self.0.into_iter().enumerate().map(join).collect()
    }
}

fn repeat(node: &Node) -> Result<Vec<Var>> {
    at_run_time(node, || {
        let (body, rest) = (subgraph(node, 0)?, contents(&node.inputs[loop_controls(node)..])?);
        let (states, most) =
            (rest.len() - captured_count(node, rest.len())?, node.optional(0).map(Var::integer).transpose()?);
        let mut goes_on = node.optional(1).map_or(Ok(1.0), Var::float)? != 0.0;
        let mut stacks = Stacks::new(body, 1 + states)?;
        let mut arguments = [vec![Tensor::full(DType::Bool, [], 1.0)?; 2], rest].concat();
        for step in 0..most.unwrap_or(i64::MAX) {
            if !goes_on {
                break;
            }
            arguments[0] = Tensor::from_slice([], &[step])?;
            let mut results = body.run(&arguments).within(|| format!("step {step}"))?.into_iter();
            arguments[1..2 + states].iter_mut().zip(&mut results).for_each(|(state, result)| *state = result);
            goes_on = node.known(arguments[1].clone()).float()? != 0.0;
            stacks.push(node, results)?;
        }
        Ok(arguments
            .drain(2..2 + states)
            .map(|state| node.known(state))
            .chain(stacks.finish(node)?)
            .collect())
    })
}

fn scan(node: &Node) -> Result<Vec<Var>> {
    at_run_time(node, || {
        let (own, captured) =
            node.inputs.split_at(node.inputs.len() - captured_count(node, node.inputs.len())?);
        if node.opset > 8 {
            return scan_one(node, own, captured);
        }
        // The first version has a batch axis before all others.
        ensure!(!node.has(0), "sequence_lens is not supported");
        let batch = own.first().and_then(|first| first.shape().first()).filter(|&&len| len > 0);
        let sample = |at| {
            scan_one(node, &own.iter().map(|input| input.at(0, at)).collect::<Result<Vec<_>>>()?, captured)
        };
        let samples = (0..*batch.ok_or_else(|| error!("its batch is empty"))?)
            .map(sample)
            .collect::<Result<Vec<_>>>()?;
        let output =
            |at: usize| Var::stack(&samples.iter().map(|sample| sample[at].clone()).collect::<Vec<_>>(), 0);
        (0..samples[0].len()).map(output).collect()
    })
}

fn scan_one(node: &Node, inputs: &[Var], captured: &[Var]) -> Result<Vec<Var>> {
    let states = inputs
        .len()
        .checked_sub(node.count("num_scan_inputs", None)?)
        .ok_or_else(|| error!("it lacks inputs"))?;
    let list = |name: &str| node.get::<Vec<i32>>(name).map(Option::unwrap_or_default);
    let entry = |list: &[i32], at: usize| list.get(at).copied().unwrap_or(0);
    let (axes, directions) =
        (list("scan_input_axes")?, [list("scan_input_directions")?, list("directions")?].concat());
    let by_step = |(at, input): (usize, &Var)| {
        let rows = input.moved(resolve_axis(entry(&axes, at), input.rank())?, 0)?;
        if entry(&directions, at) == 0 { Ok(rows) } else { rows.reversed(0) }
    };
    let sequences = inputs[states..].iter().enumerate().map(by_step).collect::<Result<Vec<_>>>()?;
    let (body, steps) = (subgraph(node, 0)?, sequences[0].shape()[0]);
    ensure!(sequences.iter().all(|rows| rows.shape()[0] == steps), "its sequences differ in length");
    let (mut stacks, mut arguments) = (Stacks::new(body, states)?, contents(&[inputs, captured].concat())?);
    for step in 0..steps {
        for (argument, rows) in arguments[states..].iter_mut().zip(&sequences) {
            *argument = rows.at(0, step)?.content()?;
        }
        let mut results = body.run(&arguments).within(|| format!("step {step}"))?.into_iter();
        arguments[..states].iter_mut().zip(&mut results).for_each(|(state, result)| *state = result);
        stacks.push(node, results)?;
    }
    let (axes, directions) = (list("scan_output_axes")?, list("scan_output_directions")?);
    let placed = stacks.finish(node)?.into_iter().enumerate().map(|(at, rows)| {
        let rows = if entry(&directions, at) == 0 { rows } else { rows.reversed(0)? };
        rows.moved(0, resolve_axis(entry(&axes, at), rows.rank())?)
    });
    arguments.drain(..states).map(|state| Ok(node.known(state))).chain(placed).collect()
}
