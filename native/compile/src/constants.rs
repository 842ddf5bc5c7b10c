//! Computing what depends only on weights, and sharing the results between a program's plans.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Weak};

use garret_base::Result;
use garret_ir::function::{Function, Key, ValueId};
use garret_ir::primitive::Primitive;
use garret_tensor::Value;

use crate::plan::Caller;
use crate::schedule::{self, Folding};
use crate::weights::Weights;

/// What outlasts a compilation. A constant lives as long as a plan uses it.
pub struct Store {
    weights: Weights,
    by_key: HashMap<Key, Weak<Value>>,
    /// Those of the last plan, which the next is likely to want even if that plan is not kept.
    latest: Vec<Arc<Value>>,
}

impl Store {
    pub fn new(weights: Weights) -> Store {
        Store { weights, by_key: HashMap::new(), latest: Vec::new() }
    }
}

/// The constants of one compilation.
pub struct Constants<'a> {
    store: &'a mut Store,
    caller: Caller<'a>,
    /// Otherwise only the weights themselves are constants.
    derives: bool,
    /// Intermediate results that will be wanted again.
    shared: HashMap<Key, Arc<Value>>,
    retained: Vec<Arc<Value>>,
    /// Of those that no earlier plan has.
    pub new_bytes: usize,
    traced: HashSet<Key>,
    versions: Vec<(usize, u64)>,
}

impl<'a> Constants<'a> {
    pub fn new(store: &'a mut Store, caller: Caller<'a>, derives: bool) -> Self {
        Constants {
            store,
            caller,
            derives,
            shared: HashMap::new(),
            retained: Vec::new(),
            new_bytes: 0,
            traced: HashSet::new(),
            versions: Vec::new(),
        }
    }

    /// The numbers and versions of the changeable inputs that anything was derived from.
    pub fn finish(self) -> Result<Vec<(usize, u64)>> {
        drop(self.shared);
        self.store.weights.exchange_runs()?;
        self.store.latest = self.retained;
        self.store.by_key.retain(|_, constant| constant.strong_count() > 0);
        Ok(self.versions)
    }

    pub fn evaluate(&mut self, function: &Function, wanted: ValueId) -> Result<Arc<Value>> {
        self.trace(function, wanted);
        let (mut known, mut pending) = (HashMap::new(), vec![wanted]);
        while let Some(value) = pending.pop() {
            let (node, key) = (function.producer(value), function.key(value));
            let earlier =
                || self.shared.get(&key).cloned().or_else(|| self.store.by_key.get(&key)?.upgrade());
            if let Some(content) = known.remove(&value).or_else(earlier) {
                known.insert(value, content);
            } else if node.inputs.iter().any(|input| !known.contains_key(input)) {
                pending.push(value);
                pending.extend(&node.inputs);
            } else {
                let inputs = node.inputs.iter().map(|input| Value::clone(&known[input])).collect();
                node.inputs
                    .iter()
                    .filter(|&&input| function.uses(input) == 1)
                    .for_each(|input| drop(known.remove(input)));
                let (weights, array) = (&self.store.weights, self.caller.read);
                let read = |number| if weights.owns(number) { weights.read(number) } else { array(number) };
                let outputs = schedule::by_itself(function, node)?
                    .compute(inputs, Caller { read: &read, ..self.caller })?;
                for (output, content) in node.outputs.clone().zip(outputs) {
                    let Some(content) = content.map(Arc::new) else { continue };
                    if function.uses(output) > 1 || node.outputs.len() > 1 {
                        self.shared.insert(function.key(output), content.clone());
                    }
                    known.insert(output, content);
                }
            }
        }
        Ok(known.remove(&wanted).expect("it was the last to be computed"))
    }

    /// Notes the changeable inputs behind a value, which one that is found by its key depends on too.
    fn trace(&mut self, function: &Function, value: ValueId) {
        let mut pending = vec![value];
        while let Some(value) = pending.pop() {
            let node = function.producer(value);
            if !self.traced.insert(function.key(value)) {
                continue;
            }
            match node.primitive {
                Primitive::Input { number, version: Some(version) } if !self.store.weights.owns(number) => {
                    self.versions.push((number, version))
                }
                _ => pending.extend(&node.inputs),
            }
        }
    }
}

impl Folding for Constants<'_> {
    /// An array that users may write is read at each run: a snapshot would make their next write copy it.
    fn is_folded(&self, function: &Function, value: ValueId) -> bool {
        function.is_constant(value)
            && (self.derives || function.producer(value).inputs.is_empty())
            && !matches!(function.producer(value).primitive, Primitive::Input { number, .. } if !self.store.weights.owns(number))
    }

    fn fold(&mut self, function: &Function, value: ValueId) -> Result<Arc<Value>> {
        let content = self.evaluate(function, value)?;
        let earlier = self.store.by_key.insert(function.key(value), Arc::downgrade(&content));
        if earlier.is_none_or(|earlier| earlier.strong_count() == 0) {
            self.new_bytes += content.as_dense().map_or(0, |dense| dense.bytes().len());
        }
        self.store.weights.exchange(function, value, &content);
        self.retained.push(content.clone());
        Ok(content)
    }
}
