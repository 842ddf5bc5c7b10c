//! Lowering subgraphs: a call is inlined, and the bodies of branches and loops become regions.
//!
//! A region gets its own copy of the nodes that make its constants, so its weights are packed once, outside it.

use garret_base::{Result, ensure};
use garret_ir::Op;
use garret_ir::function::{Function, Origin, ValueId};
use garret_ir::operator::call::Spec;
use garret_ir::operator::definition::Operator;
use garret_ir::patch::Patch;
use garret_ir::primitive::{self, Primitive};
use garret_symbol::structured::{Body, Loop, Structure, Structured};

use super::builder::{Builder, Held};
use super::hoisting::hoist_products;
use crate::scope::Scope;

const VARYING: &str = "a shape in its subgraphs depends on data";
const NO_CONDITION: &str = "its condition is not one number";

pub fn lower_structure(
    builder: &mut Builder,
    origin: Origin,
    op: &Op,
    inputs: &[Held],
    outputs: &mut [Held],
) -> Option<Result<()>> {
    let structured: &Structured = op.downcast()?;
    let mut lower = || {
        ensure!(!structured.has_effects(), "its subgraphs have state, or call the user's code");
        ensure!(outputs.iter().all(|output| output.shape.is_some()), "{VARYING}");
        let values = match structured.structure() {
            Structure::Call(body) => inline(builder, body, inputs)?.iter().map(|held| held.value).collect(),
            Structure::Branch { condition, arms } => {
                branch(builder, origin, condition, arms, inputs, outputs)?
            }
            Structure::Loop(repeated) => repeat(builder, origin, repeated, inputs, outputs)?,
        };
        outputs.iter_mut().zip(values).for_each(|(output, value)| output.value = value);
        Ok(())
    };
    Some(lower())
}

/// Adds a body's nodes, given the inputs of the node that runs it, and returns its outputs.
fn inline(builder: &mut Builder, body: &Body, inputs: &[Held]) -> Result<Vec<Held>> {
    let (graph, arguments) = (&body.graph, body.pick(inputs));
    let given: Vec<_> = arguments
        .iter()
        .map(|held| Some(Spec { shape: (&held.ty().shape).into(), dtype: held.dtype }))
        .collect();
    let mut frame = builder.enter(Scope::new(graph.clone(), graph.infer_specs(&given)?.into()));
    frame.held.extend(graph.variables.iter().map(|variable| variable.value).zip(arguments));
    for (id, _, op) in graph.operators() {
        builder.add_operator(&mut frame, id, op)?;
        ensure!(!frame.is_open_after(id), "{VARYING}");
    }
    Ok(graph.outputs.iter().map(|output| frame.held[output].clone()).collect())
}

/// A body as a function. `passed` are the inputs that it gets as parameters, in order; the rest are constants.
fn region(
    outer: &mut Builder,
    origin: Origin,
    body: &Body,
    inputs: &[Held],
    passed: &[usize],
) -> Result<Function> {
    let mut builder = Builder {
        training: None,
        function: Function::default(),
        scopes: outer.scopes,
        structures: outer.structures,
        effects: Vec::new(),
    };
    let mut inputs = inputs.to_vec();
    for (at, input) in inputs.iter_mut().enumerate().filter(|(at, _)| body.inputs.contains(at)) {
        input.value = match passed.iter().position(|&other| other == at) {
            Some(number) => builder.add(origin, Primitive::Parameter(number), Vec::new(), input).value,
            None => builder.function.import(&outer.function, input.value),
        };
    }
    let outputs =
        inline(&mut builder, body, &inputs)?.iter().map(|output| builder.exact(output, origin)).collect();
    builder.function.finish(outputs, &[]);
    Ok(builder.function)
}

/// `first`, and then the other inputs that are not constants.
fn passed_inputs(builder: &Builder, inputs: &[Held], first: &[usize]) -> Vec<usize> {
    let others = (0..inputs.len())
        .filter(|at| !first.contains(at) && !builder.function.is_constant(inputs[*at].value));
    first.iter().copied().chain(others).collect()
}

fn add_call(
    builder: &mut Builder,
    origin: Origin,
    primitive: Primitive,
    regions: Vec<Function>,
    arguments: Vec<ValueId>,
    outputs: &[Held],
) -> Vec<ValueId> {
    let mut patch = Patch::new(&builder.function, origin);
    let node = patch.add_node(primitive, arguments, outputs.iter().map(Held::ty));
    node.regions = regions;
    let values = node.outputs.clone().collect();
    builder.apply(patch.finish());
    values
}

fn branch(
    builder: &mut Builder,
    origin: Origin,
    condition: &Body,
    arms: &[Body; 2],
    inputs: &[Held],
    outputs: &[Held],
) -> Result<Vec<ValueId>> {
    let inputs = [inputs, &inline(builder, condition, inputs)?].concat();
    ensure!(inputs[inputs.len() - 1].ty().shape.size() == 1, "{NO_CONDITION}");
    let passed = passed_inputs(builder, &inputs, &[inputs.len() - 1]);
    let regions =
        arms.iter().map(|arm| region(builder, origin, arm, &inputs, &passed)).collect::<Result<Vec<_>>>()?;
    ensure!(
        regions.iter().all(|arm| gives(arm, outputs.iter().map(|output| output.ty().shape.size()))),
        "{VARYING}"
    );
    let arguments = passed.iter().map(|&at| builder.exact(&inputs[at], origin)).collect();
    Ok(add_call(builder, origin, Primitive::Branch, regions, arguments, outputs))
}

/// Whether a region's outputs have these sizes. What reads a node's outputs may have implied others.
fn gives(region: &Function, sizes: impl Iterator<Item = usize>) -> bool {
    region.outputs().map(|output| region.size(output)).eq(sizes)
}

fn repeat(
    builder: &mut Builder,
    origin: Origin,
    repeated: &Loop,
    inputs: &[Held],
    outputs: &[Held],
) -> Result<Vec<ValueId>> {
    let Loop { body, condition, sequences, states, most_steps } = repeated;
    let (steps, stacked) =
        (most_steps.unwrap_or_else(|| inputs[sequences[0]].ty().shape[0]), repeated.stacked());
    ensure!(steps > 0, "it takes no steps");
    let (passed, mut of_step) =
        (passed_inputs(builder, inputs, &[&sequences[..], states].concat()), inputs.to_vec());
    for &sequence in sequences {
        of_step[sequence].shape = Loop::row_shape(&(&inputs[sequence].ty().shape).into()).known();
    }
    let regions =
        [body].into_iter().chain(condition).map(|body| region(builder, origin, body, &of_step, &passed));
    let mut regions = regions.collect::<Result<Vec<_>>>()?;
    ensure!(regions[1..].iter().all(|condition| gives(condition, [1].into_iter())), "{NO_CONDITION}");
    let keeps_states =
        states.iter().zip(&outputs[stacked..]).all(|(&state, output)| inputs[state].shape == output.shape);
    let sizes = outputs
        .iter()
        .enumerate()
        .map(|(at, output)| output.ty().shape.size() / if at < stacked { steps } else { 1 });
    ensure!(keeps_states && gives(&regions[0], sizes), "{VARYING}");
    let arguments: Vec<_> = passed.iter().map(|&at| builder.exact(&inputs[at], origin)).collect();
    let products = match &mut regions[..] {
        [only] => hoist_products(builder, only, &arguments[..sequences.len()], steps),
        _ => Vec::new(),
    };
    let sequences = products.len() + sequences.len();
    let primitive = Primitive::Loop(primitive::Loop { steps, sequences, stacked, reverse: false });
    Ok(add_call(builder, origin, primitive, regions, [products, arguments].concat(), outputs))
}
