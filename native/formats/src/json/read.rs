use std::sync::Arc;

use garret_base::file::refuse_stand_ins;
use garret_base::{Result, ResultExt, bail, ensure, error};
use garret_ir::operator::names::MAX_ARITY;
use garret_ops::{custom, registry};
use garret_symbol::Symbol;
use garret_symbol::limits::{Implied, check_values};
use garret_symbol::symbol::node::{Entry, Kind, Node, Serial, parse_op};
use parking_lot::Mutex;

use super::raw::{RawEntry, RawGraph, RawNode};
use super::upgrade::{self, MXNET_2};

pub(super) fn parse(json: &[u8]) -> Result<Symbol> {
    refuse_stand_ins(json)?;
    let json = str::from_utf8(json).within(|| "the graph's text is not UTF-8")?;
    // C programs write a string's terminator with it.
    let json = json.trim_start_matches('\u{feff}').trim_end_matches(['\0', ' ', '\t', '\r', '\n']);
    let raw: RawGraph = serde_json::from_str(json).within(|| "cannot read an MXNet graph")?;
    let number = |key: &str| raw.attrs.get(key).and_then(|(_, value)| value.0);
    let version = number("mxnet_version").unwrap_or(800);
    let numpy = number("is_np_shape").is_some_and(|flag| flag != 0);
    if version > MXNET_2 {
        log::warn!("the graph was saved by MXNet version {version}, which is newer than {MXNET_2}");
    }

    let outputs = link(raw, &mut Reading { version, numpy, values: 0, implied: Implied::default() })?;
    Ok(Symbol { outputs })
}

/// What a graph shares with its subgraphs.
struct Reading {
    version: i64,
    numpy: bool,
    /// So far.
    values: usize,
    implied: Implied,
}

/// The graph's outputs.
fn link(mut raw: RawGraph, reading: &mut Reading) -> Result<Vec<Entry>> {
    let (order, count) = (running_order(&raw)?, raw.nodes.len());
    let mut outputs_used = vec![1; count];
    for entry in order.iter().flat_map(|&id| &raw.nodes[id].inputs).chain(&raw.heads) {
        outputs_used[entry.node] = outputs_used[entry.node].max(entry.index.min(MAX_ARITY) + 1);
    }
    let mut built: Vec<Option<Arc<Node>>> = vec![None; count];
    for id in order {
        let node = &mut raw.nodes[id];
        let made = upgrade::before_linking(node, reading.version)
            .and_then(|()| build(node, resolve(&built, &node.inputs)?, outputs_used[id], reading));
        let place = || format!("node {id} ('{}')", node.name);
        let made = made.within(place)?;
        reading.values += made.output_count() + made.inputs.len().saturating_sub(node.inputs.len());
        check_values(reading.values).within(place)?;
        built[id] = Some(Arc::new(made));
    }
    resolve(&built, &raw.heads).within(|| "heads")
}

/// The nodes that the heads depend on, each after its inputs.
fn running_order(raw: &RawGraph) -> Result<Vec<usize>> {
    #[derive(Clone, Copy)]
    enum Visit {
        New,
        Open,
        Done,
    }
    let (mut order, mut visits) = (Vec::new(), vec![Visit::New; raw.nodes.len()]);
    let place = |id: Option<usize>| {
        id.map_or("heads".to_owned(), |id| format!("node {id} ('{}')", raw.nodes[id].name))
    };
    let mut stack = vec![(None, raw.heads.iter())];
    while let Some((id, inputs)) = stack.last_mut() {
        let Some(&RawEntry { node: input, .. }) = inputs.next() else {
            if let Some(id) = *id {
                visits[id] = Visit::Done;
                order.push(id);
            }
            stack.pop();
            continue;
        };
        match visits.get(input) {
            None => bail!("{}: refers to node {input}, but there are {}", place(*id), visits.len()),
            Some(Visit::Open) => {
                bail!("{}: the graph has a cycle through {}", place(*id), place(Some(input)))
            }
            Some(Visit::Done) => {}
            Some(Visit::New) => {
                visits[input] = Visit::Open;
                stack.push((Some(input), raw.nodes[input].inputs.iter()));
            }
        }
    }
    Ok(order)
}

fn resolve(built: &[Option<Arc<Node>>], entries: &[RawEntry]) -> Result<Vec<Entry>> {
    let one = |&RawEntry { node, index, .. }: &RawEntry| {
        let node = built[node].clone().ok_or_else(|| error!("node {node} is not yet built"))?;
        ensure!(index < node.output_count(), "'{}' has no output {index}", node.name);
        Ok(Entry { node, index })
    };
    entries.iter().map(one).collect()
}

fn build(
    raw: &mut RawNode,
    mut inputs: Vec<Entry>,
    outputs_used: usize,
    reading: &mut Reading,
) -> Result<Node> {
    let subgraph = |(at, graph)| link(graph, reading).within(|| format!("subgraph {at}"));
    let subgraphs = std::mem::take(&mut raw.subgraphs)
        .into_iter()
        .enumerate()
        .map(subgraph)
        .collect::<Result<Vec<_>>>()?;
    let has_subgraphs_that_run = Symbol { outputs: subgraphs.concat() }.unsupported().is_empty();
    let Reading { version, numpy, ref mut implied, .. } = *reading;
    let mut attrs = std::mem::take(&mut raw.attrs);
    attrs.append(&mut raw.attr);
    attrs.append(&mut raw.param);
    upgrade::before_parsing(&raw.op, &mut attrs, version);
    let unsupported = |label| Kind::Unsupported { op: raw.op.clone(), label, outputs: outputs_used };
    let unregistered =
        attrs.get("op_type").filter(|op_type| raw.op == "Custom" && !custom::is_registered(op_type));
    let kind = if raw.op == "null" {
        ensure!(inputs.is_empty(), "a variable cannot have inputs");
        Kind::Variable
    } else if let Some(op_type) = unregistered {
        unsupported(format!("Custom '{op_type}', which is not registered"))
    } else if let Some(def) =
        registry::find(&raw.op).ok().or(garret_ops_onnx::find(&raw.op)).filter(|_| has_subgraphs_that_run)
    {
        let op = parse_op(def, &attrs, inputs.len(), &subgraphs)?;
        upgrade::after_parsing(&raw.name, &op, &mut attrs, &mut inputs, version, implied)?;
        op.check_input_count(inputs.len()).within(|| op.name())?;
        Kind::Operator(op)
    } else {
        unsupported(raw.op.clone())
    };
    let (name, attrs) = (raw.name.clone(), Mutex::new(attrs));
    Ok(Node { name, kind, inputs, subgraphs, attrs, numpy: Some(numpy), serial: Serial::draw() })
}
