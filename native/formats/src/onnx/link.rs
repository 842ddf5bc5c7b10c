//! From a draft to the nodes of a symbol. What no output needs is left out.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use garret_base::{Result, ResultExt, ensure, error};
use garret_ops_onnx::{PREFIX, definition, keys};
use garret_symbol::Symbol;
use garret_symbol::symbol::node::{Attributes, Entry, Kind, Node, Serial, parse_op, post_order};
use parking_lot::Mutex;

use super::draft::{Draft, Step, Values};

/// A tensor is one entry, and a sequence two.
pub type Linked = Vec<Entry>;

/// A variable for a tensor, or two for a sequence.
pub fn variables(name: &str, count: usize, attrs: Attributes) -> Linked {
    names(name, count).map(|name| Node::variable(name, attrs.clone(), Some(true))).collect()
}

fn names(name: &str, count: usize) -> impl Iterator<Item = String> {
    ["", "/shapes"]
        .into_iter()
        .take(count)
        .map(move |ending| if name.is_empty() { String::new() } else { format!("{name}{ending}") })
}

pub fn unsupported(name: &str, op: String, label: String, inputs: Vec<Entry>, outputs: usize) -> Node {
    let kind = Kind::Unsupported { op, label, outputs };
    Node {
        name: name.to_owned(),
        kind,
        inputs,
        subgraphs: Vec::new(),
        attrs: Mutex::default(),
        numpy: Some(true),
        serial: Serial::draw(),
    }
}

/// The draft's outputs, given its inputs and all that it captures. It makes the variables of other weights.
pub fn link<'a>(
    draft: &'a Draft,
    mut linked: HashMap<&'a str, Linked>,
    values: &Values,
) -> Result<Vec<Linked>> {
    let makers: HashMap<_, _> =
        draft.nodes.iter().flat_map(|step| step.outputs.iter().map(move |name| (&**name, step))).collect();
    let (mut pending, mut opened): (Vec<_>, _) =
        (draft.outputs.iter().rev().map(|name| (&**name, false)).collect(), HashSet::new());
    while let Some((name, has_inputs)) = pending.pop() {
        match makers.get(name) {
            _ if linked.contains_key(name) => {}
            None => {
                ensure!(values.weights.contains_key(name), "nothing gives '{name}'");
                linked.insert(name, variables(name, 1, Attributes::new()));
            }
            Some(&step) if has_inputs => {
                let outputs =
                    build(step, &linked, values).within(|| format!("node '{}' ({})", step.name, step.op))?;
                linked.extend(step.outputs.iter().map(String::as_str).zip(outputs));
            }
            Some(&step) => {
                ensure!(opened.insert(std::ptr::from_ref(step)), "the graph has a cycle through '{name}'");
                pending.push((name, true));
                pending.extend(step.reads().map(|read| (read, false)));
            }
        }
    }
    Ok(draft.outputs.iter().map(|name| linked[&**name].clone()).collect())
}

/// Why Garret cannot run it, given how many entries each input has.
fn refusal(step: &Step, widths: &[usize]) -> Option<String> {
    let Some(definition) = definition(&step.op).filter(|_| step.lacks.is_none()) else {
        return Some(
            step.lacks
                .clone()
                .filter(|_| step.op == "Constant" || definition(&step.op).is_some())
                .unwrap_or(step.op.clone()),
        );
    };
    let is_known = |name: &&String| {
        name.starts_with('_') || definition.attributes.split(' ').any(|known| known == *name)
    };
    let fits = |(at, &width): (usize, &usize)| {
        (width == 2) == (at == 0 && definition.takes_sequence) || (step.op == "Loop" && at >= 2)
    };
    match step.attributes.keys().find(|name| !is_known(name)) {
        Some(name) => Some(format!("{} with '{name}'", step.op)),
        None => (!widths.iter().enumerate().all(fits))
            .then(|| format!("{} with or without a sequence here", step.op)),
    }
}

fn build(step: &Step, linked: &HashMap<&str, Linked>, values: &Values) -> Result<Vec<Linked>> {
    let given: Vec<&[Entry]> =
        step.inputs.iter().map(|name| if name.is_empty() { &[][..] } else { &linked[&**name] }).collect();
    let mut widths: Vec<_> = given.iter().map(|entries| entries.len()).collect();
    if let ("Identity", [sequence @ [_, _]]) = (&*step.op, &given[..]) {
        return Ok(vec![sequence.to_vec(); step.outputs.len()]);
    }
    let (mut attrs, mut inputs, mut refused) =
        (step.attributes.clone(), given.concat(), refusal(step, &widths));
    let slots = widths.iter().flat_map(|&width| std::iter::repeat_n(width, width.max(1)));
    let absent: Vec<_> = slots.enumerate().filter(|slot| slot.1 == 0).map(|slot| slot.0).collect();
    attrs.extend((!absent.is_empty()).then(|| (keys::ABSENT.to_owned(), format!("{absent:?}"))));
    let (own_count, mut subgraphs) = (inputs.len(), Vec::new());
    let mut output_widths =
        vec![
            1 + usize::from(definition(&step.op).is_some_and(|found| found.gives_sequence));
            step.outputs.len()
        ];
    if !step.bodies.is_empty() {
        inputs.extend(step.captured().into_iter().flat_map(|name| linked[name].clone()));
        attrs.insert(keys::CAPTURED.to_owned(), (inputs.len() - own_count).to_string());
        widths.retain(|&width| width > 0 || step.op == "Loop");
        for body in &step.bodies {
            let outputs = link_body(step, body, &widths, linked, values, (&mut attrs, subgraphs.len()))?;
            output_widths
                .iter_mut()
                .zip(&outputs[usize::from(step.op == "Loop")..])
                .for_each(|(width, own)| *width = own.len());
            subgraphs.push(outputs.concat());
        }
        let runs = Symbol { outputs: subgraphs.concat() }.unsupported().is_empty();
        refused = refused.or((!runs).then(|| step.op.clone()));
    }
    let outputs: Vec<_> =
        step.outputs.iter().zip(&output_widths).flat_map(|(name, &width)| names(name, width)).collect();
    let mut node = unsupported(
        &step.name,
        format!("{PREFIX}{}", step.op),
        refused.clone().unwrap_or_default(),
        inputs,
        outputs.len(),
    );
    attrs.extend(outputs.into_iter().enumerate().map(|(at, name)| (keys::output(at), name)));
    if let Some(def) = garret_ops_onnx::find(node.op_name()).filter(|_| refused.is_none()) {
        node.kind = Kind::Operator(parse_op(def, &attrs, node.inputs.len(), &subgraphs)?);
    }
    (node.subgraphs, node.attrs) = (subgraphs, attrs.into());
    let (node, mut indices) = (Arc::new(node), 0..);
    Ok(output_widths
        .iter()
        .map(|&width| indices.by_ref().take(width).map(|index| Entry { node: node.clone(), index }).collect())
        .collect())
}

/// The body's outputs. Notes in the node's attributes which argument each of its variables is.
fn link_body(
    step: &Step,
    body: &Draft,
    input_widths: &[usize],
    outer: &HashMap<&str, Linked>,
    values: &Values,
    (attrs, number): (&mut Attributes, usize),
) -> Result<Vec<Linked>> {
    let wanted =
        if step.op == "If" { 0 } else { input_widths.len().max(if step.op == "Loop" { 2 } else { 0 }) };
    let is_known = definition(&step.op).is_some();
    ensure!(
        body.inputs.len() == wanted || !is_known,
        "its subgraph has {} inputs, not {wanted}",
        body.inputs.len()
    );
    let own = body
        .inputs
        .iter()
        .enumerate()
        .map(|(at, name)| (&**name, input_widths.get(at).map_or(1, |&width| width.max(1))));
    let arguments: Vec<_> = own
        .chain(step.captured().into_iter().map(|name| (name, outer[name].len())))
        .map(|(name, width)| (name, variables(name, width, Attributes::new())))
        .collect();
    let all = || arguments.iter().flat_map(|argument| &argument.1).enumerate();
    let numbers: HashMap<_, _> = all().map(|(at, entry)| (entry.identity(), at)).collect();
    let weights: Vec<_> = all()
        .filter(|(_, entry)| values.weights.contains_key(&entry.node.name))
        .map(|entry| entry.0)
        .collect();
    let outputs = link(body, arguments.iter().cloned().collect(), values)?;
    let flat = outputs.concat();
    let read = post_order(&flat).into_iter().filter(|node| node.is_variable());
    let read = read.map(|node| {
        numbers.get(&(Arc::as_ptr(node), 0)).ok_or_else(|| error!("nothing gives '{}'", node.name))
    });
    attrs.insert(keys::arguments(number), format!("{:?}", read.collect::<Result<Vec<_>>>()?));
    attrs.insert(keys::WEIGHTS.to_owned(), format!("{weights:?}"));
    Ok(outputs)
}
