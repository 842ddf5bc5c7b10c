//! What bindings do to symbols beyond composing them.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use garret_base::{Result, ensure, error};
use garret_symbol::Symbol;
use garret_symbol::symbol::node::{Entry, Node};

use crate::handles::SymbolHandle;

/// Python marks with this the nodes that it makes for the body of a loop or a branch.
const SUBGRAPH_KEY: &str = "__subgraph_name__";

/// Changes the symbol behind a handle, with no lock held: a Custom node calls back.
pub fn replace(handle: &SymbolHandle, change: impl FnOnce(Symbol) -> Result<Symbol>) -> Result<()> {
    let current = handle.lock().clone();
    let changed = change(current)?;
    let _replaced = std::mem::replace(&mut *handle.lock(), changed);
    Ok(())
}

fn of(entry: Entry) -> Symbol {
    Symbol { outputs: vec![entry] }
}

/// The inputs of its outputs' nodes.
pub fn children(symbol: &Symbol) -> Symbol {
    let mut seen = HashSet::new();
    let nodes = symbol.outputs.iter().filter(|output| seen.insert(Arc::as_ptr(&output.node)));
    Symbol { outputs: nodes.flat_map(|output| output.node.inputs.clone()).collect() }
}

pub fn variables(symbol: &Symbol) -> Vec<Symbol> {
    symbol
        .nodes()
        .into_iter()
        .filter(|node| node.is_variable())
        .flat_map(Node::visible_outputs)
        .map(of)
        .collect()
}

/// The symbol with a variable for each value that comes from outside its subgraph, and those values.
pub fn cut_subgraph(symbol: Symbol) -> (Symbol, Vec<Symbol>) {
    let mark = |node: &Node| node.attrs.lock().get(SUBGRAPH_KEY).cloned();
    let Some(own) = symbol.outputs.first().and_then(|output| mark(&output.node)) else {
        return (symbol, Vec::new());
    };
    let (is_inside, mut stand_ins, mut outside) =
        (|node: &Node| mark(node).as_ref() == Some(&own), HashMap::new(), Vec::new());
    let cut = symbol.rewrite(|node, _, input| match (is_inside(node), is_inside(&input.node)) {
        (true, false) => {
            let stand_in = stand_ins.entry(input.identity()).or_insert_with(|| {
                outside.push(of(input.clone()));
                Symbol::variable(&input.name()).outputs.remove(0)
            });
            Some(stand_in.clone())
        }
        // Other graphs may have the same variable.
        _ => input.node.is_variable().then(|| input.clone()),
    });
    (cut, outside)
}

pub fn without_amp_casts(symbol: &Symbol) -> Symbol {
    let mut copies = HashMap::new();
    let source = |copies: &HashMap<_, Arc<Node>>, entry: &Entry| {
        let node = copies[&Arc::as_ptr(&entry.node)].clone();
        match node.op_name() {
            "amp_cast" | "amp_multicast" => node.inputs[entry.index].clone(),
            _ => Entry { node, index: entry.index },
        }
    };
    for node in symbol.nodes() {
        let copy = node.with_inputs(node.inputs.iter().map(|input| source(&copies, input)).collect());
        copies.insert(Arc::as_ptr(node), Arc::new(copy));
    }
    Symbol { outputs: symbol.outputs.iter().map(|output| source(&copies, output)).collect() }
}

/// The operator of its one node, with no inputs yet.
pub fn atomic_like(symbol: &Symbol) -> Result<Symbol> {
    let first = symbol
        .outputs
        .first()
        .filter(|first| symbol.outputs.iter().all(|output| Arc::ptr_eq(&output.node, &first.node)));
    let (node, op) = first
        .and_then(|first| Some((&first.node, first.node.op()?)))
        .ok_or_else(|| error!("the symbol is not that of one operator"))?;
    let attrs: Vec<_> = node.attrs.lock().clone().into_iter().collect();
    Symbol::atomic(op.def(), &crate::operators::borrowed(&attrs))
}

/// Every plan is fused, so a graph needs no partitioning for the CPU.
pub fn for_backend(symbol: &Symbol, backend: &str) -> Result<Symbol> {
    ensure!(
        ["MKLDNN", "default"].contains(&backend),
        "there is no backend '{backend}'. Garret fuses every graph by itself"
    );
    Ok(symbol.deep_copy())
}
