//! Running operators in the thread's modes, and recording them.

use std::sync::Arc;

use garret_base::profiler::{self, Kind};
use garret_base::{Result, ResultExt, error};
use garret_ir::Op;
use garret_ir::operator::call::{Mode, Record, Recorded, Trace};
use garret_ir::operator::definition::Gradient;
use garret_ir::operator::invoke::{Arrays, invoke_in};
use garret_tensor::{Context, NDArray, Tensor, Value};

use super::formulas;
use super::history::{Pull, Recording, Rule, detached};
use super::modes::{self, Modes};
use super::second_order::Linear;
use super::term::Term;

/// As [`garret_ir::invoke`]. A thread that records also gets back any `outputs`, with their new history.
#[inline]
pub fn invoke(op: &Arc<Op>, inputs: &[&NDArray], outputs: &[&NDArray]) -> Result<Arrays> {
    match modes::get() {
        Modes { is_recording: true, is_training } => record(op, inputs, outputs, is_training),
        Modes { is_training, .. } => invoke_in(is_training, op, inputs, outputs, None),
    }
}

fn record(op: &Arc<Op>, inputs: &[&NDArray], outputs: &[&NDArray], is_training: bool) -> Result<Arrays> {
    let recording = Recording::of(inputs.iter().copied()).within(|| op.name())?;
    outputs.iter().try_for_each(|output| recording.check_output(output)).within(|| op.name())?;
    let (mut record, has_gradient) = (None, recording.flows() && op.operator().gradient() != Gradient::Zero);
    let mut results =
        modes::paused(|| invoke_in(is_training, op, inputs, outputs, has_gradient.then_some(&mut record)))?;
    results.extend(outputs.iter().copied().cloned());
    let states = op.mutated_inputs().iter().map(|&at| (at, detached(inputs[at]))).collect();
    let rule = record.map(|(record, mode)| Arc::new(Call { op: op.clone(), record, mode, states }) as _);
    recording.finish(rule, &mut results);
    Ok(results)
}

struct Call {
    op: Arc<Op>,
    record: Record,
    mode: Mode,
    /// The inputs that it updates, by place.
    states: Vec<(usize, NDArray)>,
}

impl Call {
    fn as_linear(self: &Arc<Self>) -> Linear {
        let (forth, back) = (self.clone(), self.clone());
        let forwards = move |input: Tensor| {
            let specs: Vec<_> = forth.record.outputs.iter().flatten().map(Recorded::spec).collect();
            let outcome =
                forth.op.forward(&[input.into()], &specs, Mode { for_backward: false, ..forth.mode })?;
            outcome.outputs.into_iter().flatten().next().expect("it has an output").into_dense()
        };
        let backwards = move |head: Tensor| match back.pull_back(vec![Some(head)], &[true])?.remove(0) {
            Some(gradient) => gradient.into_dense(),
            None => Tensor::zeros(back.record.inputs[0].dtype, &back.record.inputs[0].shape),
        };
        Linear { name: self.op.name(), forwards: Arc::new(forwards), backwards: Arc::new(backwards) }
    }
}

impl Rule for Call {
    fn name(&self) -> &str {
        self.op.name()
    }

    fn pull_back(&self, mut heads: Vec<Option<Tensor>>, wanted: &[bool]) -> Result<Vec<Option<Value>>> {
        let _span = profiler::span(Kind::Backward, self.op.name(), "");
        let (Record { inputs, outputs, saved }, mode) = (&self.record, self.mode);
        let mut inputs = inputs.clone();
        // Statistics move on from where other steps have left them.
        for (at, state) in &self.states {
            inputs[*at].value = Some(state.read()?);
        }
        heads.resize(outputs.len(), None);
        let found = self.op.backward(Trace {
            inputs: &inputs,
            outputs,
            heads: &heads,
            wanted,
            saved: saved.as_ref(),
            mode,
        })?;
        for (at, content) in found.updates {
            self.states
                .iter()
                .filter(|state| state.0 == at)
                .try_for_each(|state| state.1.write(content.clone()))?;
        }
        Ok(found.inputs)
    }

    fn pull_back_recorded(self: Arc<Self>, pull: &Pull) -> Option<Result<Vec<Option<NDArray>>>> {
        let ([Some(head)], Record { inputs, outputs, .. }) = (pull.heads, &self.record) else { return None };
        if inputs.len() == 1 && formulas::is_linear(&self.op) {
            return Some(self.as_linear().transposed(head).map(|gradient| vec![Some(gradient)]));
        }
        let kept = |kept: &Recorded| {
            kept.value
                .clone()
                .map(|value| NDArray::new(value, Context::CPU))
                .ok_or_else(|| error!("a value was not kept"))
        };
        let input = |(at, input)| Term(kept(input).map(|array| pull.input(at, array)), invoke);
        let output = Term(kept(outputs[0].as_ref()?).map(|array| pull.output(0, array)), invoke);
        let found = formulas::gradients(
            &self.op,
            &inputs.iter().enumerate().map(input).collect::<Vec<_>>(),
            &output,
            &Term(Ok(head.clone()), invoke),
        )?;
        let fitted = |((gradient, input), &is_wanted): ((Term, &Recorded), &bool)| {
            is_wanted.then(|| gradient.summed_to(&input.shape).0).transpose()
        };
        Some(found.into_iter().zip(inputs).zip(pull.wanted).map(fitted).collect())
    }

    fn runs_without_heads(&self) -> bool {
        self.op.operator().gradient() == Gradient::Loss || !self.states.is_empty()
    }
}
