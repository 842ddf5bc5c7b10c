//! The backward pass over recorded steps.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use garret_base::profiler::{self, Kind};
use garret_base::{Result, ResultExt, bail, ensure, error, parallel};
use garret_ir::operator::accumulate;
use garret_tensor::{Context, NDArray, Tensor, Value};

use super::history::{Entry, Node, Pull, Recording, Rule, Step, entry, source, stamped};
use super::modes::{self, Modes};
use super::second_order::{Refusal, Sum};

#[derive(Clone, Copy)]
pub struct Options {
    /// Whether the steps stay for another pass.
    pub retains: bool,
    /// Whether the gradients are recorded in their turn.
    pub records: bool,
    pub is_training: bool,
}

/// Writes or adds to the gradient of each variable behind `heads`. A missing head gradient is ones.
pub fn backward(heads: &[(NDArray, Option<NDArray>)], options: Options) -> Result<()> {
    let is_asked =
        |node: &Node| node.variable.as_ref().is_some_and(|variable| variable.request.array().is_some());
    for mut reached in Walk::new(heads, &is_asked)?.run(heads, options)?.into_values() {
        let variable = reached.node.variable.as_ref().expect("only variables are asked for");
        variable.request.deliver(reached.sums[0].take().map(|gradient| gradient.value))?;
        variable.is_fresh.store(true, Relaxed);
    }
    Ok(())
}

/// The gradients of these variables as new arrays, leaving their own alone.
pub fn gradients(
    heads: &[(NDArray, Option<NDArray>)],
    variables: &[NDArray],
    options: Options,
) -> Result<Vec<NDArray>> {
    let serial = |(at, array)| {
        let node = entry(array).map(|entry| &entry.node).filter(|node| node.variable.is_some());
        node.map(|node| node.serial).ok_or_else(|| error!("variable {at} has no gradient attached"))
    };
    let serials: Vec<_> = variables.iter().enumerate().map(serial).collect::<Result<_>>()?;
    let walk = Walk::new(heads, &|node| node.variable.is_some() && serials.contains(&node.serial))?;
    if let Some(at) = serials.iter().position(|serial| !walk.0.contains_key(serial)) {
        bail!("the heads were not computed from variable {at}");
    }
    let found = walk.run(heads, options)?;
    let result = |(variable, serial): (&NDArray, &u64)| {
        let gradient = match found[serial].sums[0].clone() {
            Some(Gradient { value, entry }) => {
                Gradient { value: value.into_storage(variable.storage_type())?, entry }
            }
            None => Value::zeros(variable.storage_type(), variable.dtype(), variable.shape())?.into(),
        };
        let mut array = [gradient.into_array(variable.context())];
        if options.records && entry(&array[0]).is_none() {
            Recording::of([variable])?.finish(None, &mut array);
        }
        let [array] = array;
        Ok(array)
    };
    variables.iter().zip(&serials).map(result).collect()
}

#[derive(Clone)]
struct Gradient {
    value: Value,
    /// Only in a pass that records.
    entry: Option<Entry>,
}

impl From<Value> for Gradient {
    fn from(value: Value) -> Self {
        Gradient { value, entry: None }
    }
}

impl Gradient {
    fn of(array: &NDArray) -> Result<Gradient> {
        Ok(Gradient { value: array.read()?, entry: source(array)? })
    }

    fn into_array(self, context: Context) -> NDArray {
        stamped(NDArray::new(self.value, context), self.entry)
    }

    fn plus(self, part: Gradient) -> Result<Gradient> {
        let sum = accumulate::add(self.value, &part.value)?;
        if self.entry.is_none() && part.entry.is_none() {
            return Ok(sum.into());
        }
        Gradient::recorded(sum, vec![self.entry, part.entry], Arc::new(Sum))
    }

    fn recorded(value: Value, inputs: Vec<Option<Entry>>, rule: Arc<dyn Rule>) -> Result<Gradient> {
        let mut result = [NDArray::new(value, Context::CPU)];
        Recording(inputs).finish(Some(rule), &mut result);
        Gradient::of(&result[0])
    }
}

struct Reached {
    node: Arc<Node>,
    step: Option<Step>,
    /// Whether a gradient that was asked for depends on its own.
    is_wanted: bool,
    /// By output.
    sums: Vec<Option<Gradient>>,
}

/// The nodes behind the heads, by serial.
struct Walk(BTreeMap<u64, Reached>);

impl Walk {
    fn new(heads: &[(NDArray, Option<NDArray>)], is_asked: &dyn Fn(&Node) -> bool) -> Result<Walk> {
        const UNRECORDED: &str = "Cannot differentiate an array that is not in a computational graph. Compute it while \
            recording, and retain the graph if it is to serve a second backward pass";
        let first = |(head, _): &(NDArray, _)| {
            entry(head).map(|entry| entry.node.clone()).ok_or_else(|| error!("{UNRECORDED}"))
        };
        let (mut pending, mut nodes) =
            (heads.iter().map(first).collect::<Result<Vec<_>>>()?, BTreeMap::new());
        while let Some(node) = pending.pop() {
            if nodes.contains_key(&node.serial) {
                continue;
            }
            let step = node.step.lock().clone();
            ensure!(step.is_some() || node.variable.is_some(), "{UNRECORDED}");
            pending
                .extend(step.iter().flat_map(|step| &step.inputs).flatten().map(|input| input.node.clone()));
            let sums = vec![None; step.as_ref().map_or(1, |step| step.output_count)];
            nodes.insert(node.serial, Reached { is_wanted: is_asked(&node), node, step, sums });
        }
        ensure!(
            nodes.values().any(|reached| reached.is_wanted),
            "no array that the heads were computed from has a gradient attached"
        );
        let mut walk = Walk(nodes);
        for serial in walk.0.keys().copied().collect::<Vec<_>>() {
            let step = walk.0[&serial].step.as_ref().filter(|step| step.rule.is_some());
            let passes = step.is_some_and(|step| walk.wanted(step).contains(&true));
            walk.0.entry(serial).and_modify(|reached| reached.is_wanted |= passes);
        }
        Ok(walk)
    }

    fn wanted(&self, step: &Step) -> Vec<bool> {
        step.inputs
            .iter()
            .map(|input| input.as_ref().is_some_and(|input| self.0[&input.node.serial].is_wanted))
            .collect()
    }

    fn add(&mut self, to: &Entry, part: Gradient) -> Result<()> {
        let sum =
            &mut self.0.get_mut(&to.node.serial).expect("inputs are reached, and come first").sums[to.index];
        *sum = Some(match sum.take() {
            Some(total) => total.plus(part)?,
            None => part,
        });
        Ok(())
    }

    /// Returns the variables that were asked for.
    fn run(
        mut self,
        heads: &[(NDArray, Option<NDArray>)],
        options: Options,
    ) -> Result<BTreeMap<u64, Reached>> {
        let _span = profiler::span(Kind::Api, "backward", "");
        for (head, given) in heads {
            let gradient = match given {
                None => Value::from(Tensor::full(head.dtype(), head.shape(), 1.0)?).into(),
                Some(given) => {
                    ensure!(
                        given.shape() == head.shape(),
                        "the head gradient {given:?} does not fit {head:?}"
                    );
                    let entry = if options.records { source(given)? } else { None };
                    Gradient { value: given.read()?.into_dtype(head.dtype())?, entry }
                }
            };
            self.add(entry(head).expect("the walk began there"), gradient)?;
        }
        let (mut variables, modes) =
            (BTreeMap::new(), Modes { is_recording: options.records, is_training: options.is_training });
        // Recorded gradients lead back to these steps, so they go only when the pass is over.
        let mut used = Vec::new();
        let pass = || {
            while let Some((serial, mut reached)) = self.0.pop_last() {
                let Some(step) = reached.step.take() else {
                    variables.extend(reached.is_wanted.then_some((serial, reached)));
                    continue;
                };
                if reached.is_wanted {
                    self.pull_back(&reached.node, &step, reached.sums, options.records)?;
                }
                used.extend((!options.retains).then_some(reached.node));
                if !options.records {
                    release(&mut used);
                }
            }
            Ok(())
        };
        let outcome: Result<()> = modes::with(modes, || parallel::stay_awake(pass));
        release(&mut used);
        outcome.map(|()| variables)
    }

    fn pull_back(
        &mut self,
        node: &Arc<Node>,
        step: &Step,
        heads: Vec<Option<Gradient>>,
        records: bool,
    ) -> Result<()> {
        let (rule, wanted) = (step.rule.as_ref().expect("a wanted step has a rule"), self.wanted(step));
        if heads.iter().all(Option::is_none) && !rule.runs_without_heads() {
            return Ok(());
        }
        let found =
            if records { recorded(node, step, rule, heads, &wanted) } else { plain(&**rule, heads, &wanted) };
        let found = found.within(|| format!("the gradient of {}", rule.name()))?;
        for ((input, gradient), _) in step.inputs.iter().zip(found).zip(wanted).filter(|pair| pair.1) {
            input.as_ref().zip(gradient).map_or(Ok(()), |(input, gradient)| self.add(input, gradient))?;
        }
        Ok(())
    }
}

fn release(nodes: &mut Vec<Arc<Node>>) {
    for node in nodes.drain(..) {
        // Dropping a rule may run the user's code, so not under the lock.
        let step = node.step.lock().take();
        drop(step);
    }
}

fn plain(rule: &dyn Rule, heads: Vec<Option<Gradient>>, wanted: &[bool]) -> Result<Vec<Option<Gradient>>> {
    let heads = heads
        .into_iter()
        .map(|head| head.map(|head| head.value.into_dense()).transpose())
        .collect::<Result<_>>()?;
    Ok(modes::paused(|| rule.pull_back(heads, wanted))?
        .into_iter()
        .map(|found| found.map(Gradient::from))
        .collect())
}

fn recorded(
    node: &Arc<Node>,
    step: &Step,
    rule: &Arc<dyn Rule>,
    heads: Vec<Option<Gradient>>,
    wanted: &[bool],
) -> Result<Vec<Option<Gradient>>> {
    let arrays: Vec<_> = heads.iter().map(|head| Some(head.clone()?.into_array(Context::CPU))).collect();
    if let Some(found) =
        rule.clone().pull_back_recorded(&Pull { heads: &arrays, wanted, node, inputs: &step.inputs })
    {
        return found?.iter().map(|gradient| gradient.as_ref().map(Gradient::of).transpose()).collect();
    }
    // These gradients are right. Only a pass that comes back through them fails.
    let inputs: Vec<_> =
        step.inputs.iter().cloned().chain(heads.iter().flatten().map(|head| head.entry.clone())).collect();
    let refusing = |gradient: Gradient| {
        Gradient::recorded(gradient.value, inputs.clone(), Arc::new(Refusal(rule.name().to_owned())))
    };
    plain(&**rule, heads, wanted)?.into_iter().map(|gradient| gradient.map(refusing).transpose()).collect()
}
