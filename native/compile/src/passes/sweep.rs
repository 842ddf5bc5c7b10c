//! Applying rules to a function, node by node.

use std::collections::HashMap;
use std::io::Write;

use garret_base::settings;
use garret_ir::function::{Function, NodeId, ValueId};
use garret_ir::patch::{Additions, Patch};
use garret_ir::primitive::Primitive;

use super::site::{Evaluate, Rule, Site};

pub struct Rewriter<'a, 'e> {
    pub function: &'a mut Function,
    pub evaluate: &'a mut Evaluate<'e>,
    /// How many more rewrites it may make.
    pub allowed: usize,
    pub is_training: bool,
}

fn report(text: impl FnOnce() -> String) {
    if settings::print_passes() {
        // A closed stream is no reason to fail a compilation.
        let _ = std::io::stderr().write_all(text().as_bytes());
    }
}

pub fn print(pass: &str, function: &Function) {
    report(|| format!("after {pass}:\n{function}"));
}

impl Rewriter<'_, '_> {
    /// Visits each node, and at once those that a rewrite adds. A node that repeats an earlier one gives way
    /// to it. Returns whether anything changed.
    pub fn sweep(&mut self, rules: &[(&str, Rule)]) -> bool {
        let (mut pending, mut by_key, before) =
            (std::mem::take(&mut self.function.order), HashMap::new(), self.allowed);
        pending.reverse();
        while let Some(id) = pending.pop() {
            if !self.function.is_live(id) {
                continue;
            }
            self.function.refresh(id);
            let (node, function) = (self.function.node(id), &*self.function);
            let (output, key) = (node.outputs.start, function.key(node.outputs.start));
            let is_open = self.allowed > 0 && node.outputs.len() == 1 && node.primitive.is_pure();
            let twin =
                by_key.get(&key).filter(|&&twin| is_open && function.is_live(function.producer_id(twin)));
            let rewrite = match twin {
                Some(&twin) => Some(("share", Patch::new(function, node.origin).finish(), twin)),
                None => is_open.then(|| self.try_rules(id, rules)).flatten(),
            };
            let Some((name, additions, replacement)) = rewrite else {
                self.function.order.push(id);
                by_key.insert(key, output);
                continue;
            };
            report(|| format!("{name}: %{output} becomes %{replacement}\n"));
            let added = additions.apply(self.function);
            self.function.replace(output, replacement);
            added.clone().rev().for_each(|id| self.function.drop_if_unread(id));
            pending.extend(added.rev());
            self.allowed -= 1;
        }
        self.allowed < before
    }

    fn try_rules<'r>(
        &mut self,
        id: NodeId,
        rules: &[(&'r str, Rule)],
    ) -> Option<(&'r str, Additions, ValueId)> {
        let (function, node) = (&*self.function, self.function.node(id));
        let site = Site {
            function,
            node,
            evaluate: (&mut *self.evaluate).into(),
            miss: None.into(),
            is_training: self.is_training,
        };
        let found = rules.iter().find_map(|(name, rule)| {
            let mut patch = Patch::new(function, node.origin);
            rule(&site, &mut patch).map(|replacement| (*name, patch.finish(), replacement))
        });
        if let Some(miss) = site.miss.get().filter(|_| !matches!(node.primitive, Primitive::Opaque { .. })) {
            self.function.node_mut(id).note = Some(miss.to_owned());
        }
        found
    }
}
