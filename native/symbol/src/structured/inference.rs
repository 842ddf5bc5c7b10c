//! Shapes and dtypes through subgraphs.

use garret_base::{Result, ensure};
use garret_ir::operator::infer::{Fact, Facts, Shapes, Types};
use garret_tensor::PartialShape;

use super::structure::{Body, Loop, Structure};
use crate::graph::Graph;

type Infer<F> = fn(&Graph, &[F]) -> Result<Vec<F>>;

/// What follows for a body's outputs. What it learns of the inputs is added to those.
fn through<F: Fact>(body: &Body, inputs: &mut [F], infer: Infer<F>) -> Result<Vec<F>> {
    let all = infer(&body.graph, &body.pick(inputs))?;
    for (variable, &input) in body.graph.variables.iter().zip(&body.inputs) {
        inputs[input].learn(&all[variable.value])?;
    }
    Ok(body.graph.outputs.iter().map(|&output| all[output].clone()).collect())
}

/// The outputs of each body.
fn through_all<F: Fact>(structure: &Structure, inputs: &mut [F], infer: Infer<F>) -> Result<Vec<Vec<F>>> {
    structure.bodies().into_iter().map(|body| through(body, inputs, infer)).collect()
}

fn set_all<F: Fact>(facts: &mut Facts<F>, inputs: Vec<F>, outputs: Vec<F>) -> Result<()> {
    inputs.into_iter().enumerate().try_for_each(|(at, fact)| facts.set_input(at, fact))?;
    outputs.into_iter().enumerate().try_for_each(|(at, fact)| facts.set_output(at, fact))
}

/// A loop's states, each with the output that gives its last value.
fn states_with_outputs(repeated: &Loop) -> impl Iterator<Item = (usize, usize)> {
    repeated.states.iter().copied().zip(repeated.stacked()..)
}

pub fn types(structure: &Structure, types: &mut Types) -> Result<()> {
    let mut inputs = types.inputs().to_vec();
    let mut found = through_all(structure, &mut inputs, Graph::infer_types)?;
    if let Structure::Branch { .. } = structure {
        set_all(types, Vec::new(), found.remove(1))?;
    }
    set_all(types, inputs, found.remove(0))?;
    let Structure::Loop(repeated) = structure else { return Ok(()) };
    states_with_outputs(repeated).try_for_each(|(input, output)| types.same([input], [output]).map(drop))
}

pub fn shapes(structure: &Structure, shapes: &mut Shapes) -> Result<()> {
    let mut inputs = shapes.inputs().to_vec();
    let repeated = match structure {
        Structure::Loop(repeated) => repeated,
        Structure::Call(body) => {
            return through(body, &mut inputs, Graph::infer_shapes)
                .and_then(|outputs| set_all(shapes, inputs, outputs));
        }
        Structure::Branch { condition, arms } => {
            ensure_one_number(&through(condition, &mut inputs, Graph::infer_shapes)?[0])?;
            return through_either(arms, &mut inputs).and_then(|outputs| set_all(shapes, inputs, outputs));
        }
    };
    let mut steps = repeated.most_steps;
    for &sequence in &repeated.sequences {
        ensure!(inputs[sequence].rank() != Some(0), "a scalar has no rows to step through");
        steps = steps.or(inputs[sequence].dim(0));
        inputs[sequence] = Loop::row_shape(&inputs[sequence]);
    }
    let mut found = through_all(structure, &mut inputs, Graph::infer_shapes)?;
    found.get(1).map(|condition| ensure_one_number(&condition[0])).transpose()?;
    let mut outputs = found.remove(0);
    let stack = |row: &PartialShape| {
        row.dims().map_or(PartialShape::UNKNOWN, |dims| [&[steps], &dims[..]].concat().into())
    };
    for &sequence in &repeated.sequences {
        inputs[sequence] = match shapes.inputs()[sequence].rank() {
            Some(1) => [steps].into(),
            None if inputs[sequence].rank() == Some(1) => PartialShape::UNKNOWN,
            _ => stack(&inputs[sequence]),
        };
    }
    outputs[..repeated.stacked()].iter_mut().for_each(|output| *output = stack(output));
    let keeps =
        |(input, output): (usize, usize)| inputs[input].is_known() && inputs[input] == outputs[output];
    if repeated.condition.is_some() {
        // Such a loop's states may grow, and then nothing follows from the first step.
        let outputs = if states_with_outputs(repeated).all(keeps) { outputs } else { Vec::new() };
        return set_all(shapes, inputs, outputs);
    }
    set_all(shapes, inputs, outputs)?;
    states_with_outputs(repeated).try_for_each(|(input, output)| shapes.same([input], [output]).map(drop))
}

pub(super) fn ensure_one_number(condition: &PartialShape) -> Result<()> {
    let may_be = condition.dims().unwrap_or_default().into_iter().flatten().all(|len| len == 1);
    ensure!(may_be, "a condition must be one number, not of shape {condition}");
    Ok(())
}

/// A branch may be there to keep shapes from the arm that cannot take them, so that arm fails only if it runs.
/// With shapes still open it fails at once: they might have followed from it, and its error tells why they do not.
fn through_either(arms: &[Body; 2], inputs: &mut [PartialShape]) -> Result<Vec<PartialShape>> {
    match arms.each_ref().map(|arm| through(arm, inputs, Graph::infer_shapes)) {
        [Ok(a), Ok(b)] => Ok(a.iter().zip(&b).map(|(a, b)| a.common(b)).collect()),
        [Ok(only), Err(_)] | [Err(_), Ok(only)] if inputs.iter().all(PartialShape::is_known) => Ok(only),
        [Err(fault), _] | [_, Err(fault)] => Err(fault),
    }
}
