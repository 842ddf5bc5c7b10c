//! Writing a graph's nodes in order, with the subgraphs of its loops and branches.

use garret_base::{Result, ResultExt};
use garret_ir::Op;
use garret_ir::operator::call::{Mode, Spec};
use garret_symbol::graph::{self, Graph};
use garret_symbol::structured::{Body, Loop, Structure, Structured};
use garret_tensor::{DType, PartialShape, Tensor};

use crate::forms;
use crate::node::Node;
pub use crate::node::Value;
use crate::writer::Setting::Int;
use crate::writer::{Wire, Writer};

/// A length that no model has by chance.
const MARKED_LENGTH: usize = 9973;

/// The graph's outputs, given its variables.
pub fn write(writer: &Writer, graph: &Graph, variables: Vec<Value>) -> Result<Vec<Value>> {
    let given: Vec<_> = variables.iter().map(Value::ranked).collect();
    let mut fixed = graph.infer_shapes(&given)?;
    let mut samples = graph
        .infer_shapes(&Vec::from_iter(variables.iter().map(|value| value.sample.clone())))
        .unwrap_or_else(|_| fixed.clone());
    let dtypes = graph.infer_types(&Vec::from_iter(variables.iter().map(|value| Some(value.wire.dtype))))?;
    let mut values: Vec<Option<Value>> = vec![None; graph.value_count()];
    graph
        .variables
        .iter()
        .zip(&variables)
        .for_each(|(variable, value)| values[variable.value] = Some(value.clone()));
    let read = |values: &[Option<Value>], id: usize| {
        values[id].clone().ok_or_else(|| garret_base::error!("'{}' has no ONNX form", graph.value_name(id)))
    };
    for (_, node, op) in graph.operators() {
        writer.name_after(&node.name);
        let (inputs, first) = (
            node.inputs.iter().map(|&id| read(&values, id)).collect::<Result<Vec<_>>>()?,
            node.outputs.start,
        );
        // A loop's outputs are known only once it is written, and inference goes on from there.
        refine(node, op, inputs.iter().map(Value::ranked), &mut fixed);
        refine(node, op, inputs.iter().map(|input| input.sample.clone()), &mut samples);
        let value = |id: usize, wire: Wire| Value {
            wire: wire.cast(dtypes[id].unwrap_or(wire.dtype)),
            fixed: fixed[id].clone(),
            sample: samples[id].clone(),
        };
        let implied_length = |axis: usize| {
            let mut open =
                (0..given.len()).flat_map(|at| (0..given[at].rank().unwrap_or(0)).map(move |own| (at, own)));
            let source = open.find(|&(at, own)| {
                given[at].dim(own).is_none() && marked_length(graph, &given, [at, own], [first, axis])
            });
            source
                .map(|(at, own)| variables[at].length(own))
                .or(samples[first].dim(axis).map(|len| writer.vector(&[len as i64])))
        };
        let outputs = match op.downcast::<Structured>() {
            Some(structured) => write_structure(writer, structured.structure(), &inputs),
            None => {
                let (dtype, shape) = (
                    dtypes[first].unwrap_or(DType::F32),
                    value(first, writer.number(DType::F32, 0.0)).ranked(),
                );
                let site = Node {
                    writer,
                    op,
                    inputs,
                    shape,
                    dtype,
                    implied_length: &implied_length,
                    form: forms::write,
                };
                let wires = computed(&site, node).map_or_else(|| site.write(), Ok);
                wires.map(|wires| node.outputs.clone().zip(wires).map(|(id, wire)| value(id, wire)).collect())
            }
        };
        let outputs: Vec<Value> = outputs.within(|| format!("node '{}' ({})", node.name, op.name()))?;
        node.outputs.clone().zip(outputs).for_each(|(id, output)| values[id] = Some(output));
    }
    graph.outputs.iter().map(|&id| read(&values, id)).collect()
}

/// Adds what follows from the node's inputs to the shapes of its outputs.
fn refine(
    node: &graph::Node,
    op: &Op,
    inputs: impl Iterator<Item = PartialShape>,
    shapes: &mut [PartialShape],
) {
    let own = &mut shapes[node.outputs.clone()];
    if let Ok(found) = op.infer_shapes(inputs, own.iter().cloned(), node.numpy) {
        own.clone_from_slice(found.outputs());
    }
}

/// Whether marking an axis of a variable marks an axis of a value.
fn marked_length(
    graph: &Graph,
    given: &[PartialShape],
    [variable, own]: [usize; 2],
    [value, axis]: [usize; 2],
) -> bool {
    let (mut given, mut dims) = (given.to_vec(), given[variable].dims().unwrap_or_default());
    dims[own] = Some(MARKED_LENGTH);
    given[variable] = dims.into();
    graph.infer_shapes(&given).is_ok_and(|shapes| shapes[value].dim(axis) == Some(MARKED_LENGTH))
}

/// The outputs of a node that reads only weights, unless it makes floats of their levels.
fn computed(site: &Node, node: &graph::Node) -> Option<Vec<Wire>> {
    let inputs = site
        .inputs
        .iter()
        .map(|input| input.wire.content.clone().map(Into::into))
        .collect::<Option<Vec<_>>>()?;
    let (op, operator) = (site.op, site.op.operator());
    (!operator.is_random(false) && !operator.has_effects() && site.shape.is_known()).then_some(())?;
    let specs = op
        .output_specs(&inputs, &[Spec { shape: site.shape.clone(), dtype: site.dtype }], node.numpy)
        .ok()?;
    let outputs = op.forward(&inputs, &specs, Mode { numpy: node.numpy, ..Mode::default() }).ok()?.outputs;
    let contents: Vec<Tensor> = outputs.into_iter().map_while(|output| output?.into_dense().ok()).collect();
    Some(contents.into_iter().map(|content| site.writer.constant(content)).collect())
}

fn call(writer: &Writer, body: &Body, inputs: &[Value]) -> Result<Vec<Value>> {
    write(writer, &body.graph, body.pick(inputs))
}

fn holds(writer: &Writer, condition: &Body, inputs: &[Value]) -> Result<Wire> {
    Ok(call(writer, condition, inputs)?[0].wire.cast(DType::Bool).reshape(&[]))
}

fn wires(values: &[Value]) -> Vec<Wire> {
    values.iter().map(|value| value.wire.clone()).collect()
}

/// A value like that one, of which only the rank is fixed.
fn loosely_like(like: &Value, wire: Wire) -> Value {
    Value {
        wire,
        fixed: like.rank().map(PartialShape::of_rank).unwrap_or_default(),
        sample: like.sample.clone(),
    }
}

/// The shape of so many of that shape.
fn stacked(count: Option<usize>, row: &PartialShape) -> PartialShape {
    row.dims().map(|dims| [&[count], &dims[..]].concat().into()).unwrap_or_default()
}

fn write_structure(writer: &Writer, structure: &Structure, inputs: &[Value]) -> Result<Vec<Value>> {
    match structure {
        Structure::Call(body) => call(writer, body, inputs),
        Structure::Branch { condition, arms } => {
            let [first, second] = arms.each_ref().map(|arm| move || call(writer, arm, inputs));
            either(&holds(writer, condition, inputs)?, [&first, &second])
        }
        Structure::Loop(repeated @ Loop { condition: Some(condition), most_steps: Some(most), .. }) => {
            let starts = holds(writer, condition, inputs)?;
            let looping = || while_loop(repeated, (condition, *most), &starts, inputs);
            if repeated.stacked() == 0 {
                return looping();
            }
            // ONNX cannot tell the shapes of the stacks without a step, so one is taken for them.
            let idle = || {
                let step = call(writer, &repeated.body, inputs)?;
                let zeros = step[..repeated.stacked()].iter().map(|row| Value {
                    wire: row
                        .wire
                        .number(0.0)
                        .expand(&writer.concat(&[writer.vector(&[*most as i64]), row.wire.shape()], 0)),
                    fixed: stacked(Some(*most), &row.fixed),
                    sample: stacked(Some(*most), &row.sample),
                });
                Ok(zeros.chain(repeated.states.iter().map(|&state| inputs[state].clone())).collect())
            };
            either(&starts, [&looping, &idle])
        }
        Structure::Loop(repeated) => scan(writer, repeated, inputs),
    }
}

fn either(condition: &Wire, arms: [&dyn Fn() -> Result<Vec<Value>>; 2]) -> Result<Vec<Value>> {
    let mut results = Vec::new();
    let [first, second] = arms
        .map(|arm| condition.writer.subgraph(&[], |_| arm().map(|own| (wires(&own), results.push(own)).0)));
    let (settings, dtypes) = (
        [("then_branch", first?), ("else_branch", second?)],
        Vec::from_iter(results[0].iter().map(|like| like.wire.dtype)),
    );
    let chosen = condition.writer.node("If", &[Some(condition)], &settings, &dtypes);
    Ok(results[0].iter().zip(chosen).map(|(like, wire)| loosely_like(like, wire)).collect())
}

fn while_loop(
    repeated: &Loop,
    (condition, most): (&Body, usize),
    starts: &Wire,
    inputs: &[Value],
) -> Result<Vec<Value>> {
    let (writer, Loop { body, states, .. }, mut step) = (&starts.writer, repeated, Vec::new());
    let own = states.iter().map(|&state| (inputs[state].wire.dtype, inputs[state].rank().ok()));
    let graph = writer.subgraph(
        &Vec::from_iter([(DType::I64, Some(0)), (DType::Bool, Some(0))].into_iter().chain(own)),
        |given| {
            let mut current = inputs.to_vec();
            states
                .iter()
                .zip(&given[2..])
                .for_each(|(&state, wire)| current[state] = loosely_like(&inputs[state], wire.clone()));
            step = call(writer, body, &current)?;
            let (rows, next) = step.split_at(repeated.stacked());
            states.iter().zip(next).for_each(|(&state, value)| {
                current[state] = loosely_like(&inputs[state], value.wire.clone())
            });
            Ok([vec![holds(writer, condition, &current)?], wires(next), wires(rows)].concat())
        },
    )?;
    let (count, (rows, next)) = (writer.vector(&[most as i64]), step.split_at(repeated.stacked()));
    let given: Vec<_> = [count.reshape(&[]), starts.clone()]
        .into_iter()
        .chain(states.iter().map(|&state| inputs[state].wire.clone()))
        .collect();
    let dtypes: Vec<_> = next.iter().chain(rows).map(|value| value.wire.dtype).collect();
    let outputs = writer.node("Loop", &Vec::from_iter(given.iter().map(Some)), &[("body", graph)], &dtypes);
    let stacks = rows.iter().zip(&outputs[states.len()..]).map(|(row, taken)| Value {
        wire: taken.pad(&[0], &writer.concat(&[count.ints(&[0]), count.minus(&taken.length(0))], 0), 0.0),
        fixed: stacked(Some(most), &row.fixed),
        sample: stacked(Some(most), &row.sample),
    });
    Ok(stacks
        .chain(states.iter().zip(&outputs).map(|(&state, last)| loosely_like(&inputs[state], last.clone())))
        .collect())
}

fn scan(writer: &Writer, repeated: &Loop, inputs: &[Value]) -> Result<Vec<Value>> {
    let (Loop { body, states, sequences, .. }, mut current, mut step) =
        (repeated, inputs.to_vec(), Vec::new());
    let mut given: Vec<_> = states.iter().map(|&state| inputs[state].wire.clone()).collect();
    for &sequence in sequences {
        let rows = &mut current[sequence];
        given.push(if rows.rank()? == 1 { rows.wire.unsqueeze(&[1]) } else { rows.wire.clone() });
        (rows.fixed, rows.sample) = (Loop::row_shape(&rows.ranked()), Loop::row_shape(&rows.sample));
    }
    let graph = writer.subgraph(&Vec::from_iter(given.iter().map(|wire| (wire.dtype, None))), |own| {
        states.iter().chain(sequences).zip(own).for_each(|(&input, wire)| current[input].wire = wire.clone());
        step = call(writer, body, &current)?;
        Ok([wires(&step[repeated.stacked()..]), wires(&step[..repeated.stacked()])].concat())
    })?;
    let ((rows, next), steps) = (step.split_at(repeated.stacked()), &inputs[sequences[0]]);
    let (settings, dtypes) = (
        [("body", graph), ("num_scan_inputs", Int(sequences.len() as i64))],
        next.iter().chain(rows).map(|value| value.wire.dtype),
    );
    let outputs =
        writer.node("Scan", &Vec::from_iter(given.iter().map(Some)), &settings, &Vec::from_iter(dtypes));
    let stacks = rows.iter().zip(&outputs[states.len()..]).map(|(row, wire)| Value {
        wire: wire.clone(),
        fixed: stacked(steps.fixed.dim(0), &row.fixed),
        sample: stacked(steps.sample.dim(0), &row.sample),
    });
    Ok(stacks
        .chain(
            states
                .iter()
                .zip(&outputs)
                .map(|(&state, wire)| Value { wire: wire.clone(), ..inputs[state].clone() }),
        )
        .collect())
}
