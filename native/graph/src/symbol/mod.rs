//! Graphs as users build them.

pub(crate) mod attrs;
pub(crate) mod compose;
pub(crate) mod node;

use std::collections::{BTreeMap, HashSet};
use std::fmt;
use std::sync::Arc;

use garret_tensor::{Result, bail, error};
use node::{Entry, Kind, Node, post_order};

/// A list of outputs, with everything that they depend on. Clones share their nodes.
#[derive(Clone)]
pub struct Symbol {
    pub(crate) outputs: Vec<Entry>,
}

impl Symbol {
    pub fn group(members: &[Symbol]) -> Self {
        Self { outputs: members.iter().flat_map(|member| member.outputs.clone()).collect() }
    }

    pub fn output(&self, index: usize) -> Result<Self> {
        let count = self.outputs.len();
        let entry =
            self.outputs.get(index).ok_or_else(|| error!("there is no output {index} among {count}"))?;
        Ok(Self { outputs: vec![entry.clone()] })
    }

    /// Every variable and every visible output.
    pub fn internals(&self) -> Self {
        Self { outputs: self.nodes().into_iter().flat_map(Node::visible_outputs).collect() }
    }

    /// The outputs with these names, inner ones too. A node's name stands for all its outputs. Of
    /// repeated names the last counts.
    pub fn select(&self, names: &[String]) -> Result<Self> {
        let internals = self.internals().outputs;
        let known: Vec<_> = internals.iter().map(Entry::name).collect();
        let mut outputs = Vec::new();
        for name in names {
            if let Some(at) = known.iter().rposition(|known| known == name) {
                outputs.push(internals[at].clone());
            } else if let Some(entry) = internals.iter().rfind(|entry| entry.node.name == *name) {
                outputs.extend(entry.node.visible_outputs());
            } else {
                let last = known[known.len().saturating_sub(8)..].join(", ");
                bail!("the graph has no output or node named '{name}'; its last values are {last}");
            }
        }
        Ok(Self { outputs })
    }

    pub fn output_names(&self) -> Vec<String> {
        self.outputs.iter().map(Entry::name).collect()
    }

    /// The variables that no operator updates.
    pub fn arguments(&self) -> Vec<String> {
        self.variable_names(false)
    }

    pub fn auxiliary_states(&self) -> Vec<String> {
        self.variable_names(true)
    }

    fn variable_names(&self, auxiliary: bool) -> Vec<String> {
        let nodes = self.nodes();
        let mutated = |node: &&Arc<Node>| {
            let indices = node.op().map_or(&[][..], |op| op.mutated_inputs());
            indices
                .iter()
                .filter_map(|&index| Some(Arc::as_ptr(&node.inputs.get(index)?.node)))
                .collect::<Vec<_>>()
        };
        let mutated: HashSet<_> = nodes.iter().flat_map(mutated).collect();
        let wanted =
            |node: &&Arc<Node>| node.is_variable() && mutated.contains(&Arc::as_ptr(node)) == auxiliary;
        nodes.into_iter().filter(wanted).map(|node| node.name.clone()).collect()
    }

    pub(crate) fn nodes(&self) -> Vec<&Arc<Node>> {
        post_order(&self.outputs)
    }

    /// Each operator that this library lacks, with the names of its nodes.
    pub fn unsupported(&self) -> BTreeMap<String, Vec<String>> {
        let mut found = BTreeMap::<_, Vec<_>>::new();
        for node in self.nodes() {
            if let Kind::Unsupported { label, .. } = &node.kind {
                found.entry(label.clone()).or_default().push(node.name.clone());
            }
        }
        found
    }

    /// Names all such operators and their nodes at once.
    pub fn refuse_unsupported(&self) -> Result<()> {
        const SHOWN: usize = 200;
        let describe = |(op, nodes): (String, Vec<String>)| match nodes.len().saturating_sub(SHOWN) {
            0 => format!("{op} (nodes: {})", nodes.join(", ")),
            more => format!("{op} (nodes: {}, and {more} more)", nodes[..SHOWN].join(", ")),
        };
        let missing: Vec<_> = self.unsupported().into_iter().map(describe).collect();
        if !missing.is_empty() {
            bail!("the graph has operators that Garret does not support: {}", missing.join("; "));
        }
        Ok(())
    }
}

/// A listing for people to read.
impl fmt::Display for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "Symbol Outputs:")?;
        for (at, entry) in self.outputs.iter().enumerate() {
            writeln!(f, "\toutput[{at}]={}({})", entry.node.name, entry.index)?;
        }
        for node in self.nodes() {
            if node.is_variable() {
                writeln!(f, "Variable:{}", node.name)?;
                continue;
            }
            writeln!(f, "--------------------\nOp:{}, Name={}\nInputs:", node.op_name(), node.name)?;
            for (at, entry) in node.inputs.iter().enumerate() {
                writeln!(f, "\targ[{at}]={}({})", entry.node.name, entry.index)?;
            }
            let attrs = node.attrs.lock();
            if !attrs.is_empty() {
                writeln!(f, "Attrs:")?;
            }
            attrs.iter().try_for_each(|(key, value)| writeln!(f, "\t{key}={value}"))?;
        }
        Ok(())
    }
}
