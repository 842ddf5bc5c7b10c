//! One step of one sample through a recurrent cell, without its matrix products.

use garret_ir::prelude::*;
use garret_kernels::math::Function;

use super::params::{Rnn, RnnMode};
use crate::common::slices::{add_to, apply_in_place};

#[inline(always)]
fn split<T, const N: usize>(gates: &[T], size: usize) -> [&[T]; N] {
    std::array::from_fn(|gate| &gates[gate * size..][..size])
}

#[inline(always)]
fn split_mut<T, const N: usize>(mut gates: &mut [T], size: usize) -> [&mut [T]; N] {
    std::array::from_fn(|_| &mut gates.split_off_mut(..size).unwrap_or_default()[..size])
}

/// What a step left for its gradient.
pub struct Step<'a, T> {
    /// After their activations.
    pub gates: &'a [T],
    /// An LSTM's cell state before the step, or a GRU's hidden state.
    pub before: &'a [T],
    /// The tanh of an LSTM's new cell state, or the recurrent part of a GRU's new gate.
    pub memo: &'a [T],
}

impl Rnn {
    #[inline(always)]
    fn clipped<T: Float>(&self, cell: T) -> T {
        match (self.lstm_state_clip_min, self.lstm_state_clip_max) {
            (Some(min), Some(max)) if self.lstm_state_clip_nan || !cell.is_nan() => {
                cell.max(T::of(min)).min(T::of(max))
            }
            _ => cell,
        }
    }

    /// `gates` holds the input's part and becomes the activations; `recurrent` holds the state's part.
    /// `state` is an LSTM's cell state, which moves on, or else the hidden state, which is only read.
    #[inline(always)]
    pub(super) fn advance<T: Float>(
        &self,
        gates: &mut [T],
        recurrent: &[T],
        state: &mut [T],
        memo: &mut [T],
        output: &mut [T],
    ) {
        let size = self.state_size;
        let (state, memo, output) = (&mut state[..size], &mut memo[..size], &mut output[..size]);
        match self.mode {
            RnnMode::Relu | RnnMode::Tanh => {
                add_to(gates, recurrent);
                apply_in_place(
                    if self.mode == RnnMode::Relu { Function::RELU } else { Function::Tanh },
                    gates,
                );
                output.copy_from_slice(gates);
            }
            RnnMode::Gru => {
                let (switches, new) = gates.split_at_mut(2 * size);
                add_to(switches, recurrent);
                apply_in_place(Function::Sigmoid, switches);
                let [reset, update] = split(switches, size);
                memo.copy_from_slice(&recurrent[2 * size..]);
                (0..size).for_each(|at| new[at] += reset[at] * memo[at]);
                apply_in_place(Function::Tanh, new);
                (0..size)
                    .for_each(|at| output[at] = (T::one() - update[at]) * new[at] + update[at] * state[at]);
            }
            RnnMode::Lstm => {
                add_to(gates, recurrent);
                apply_in_place(Function::Sigmoid, &mut gates[..2 * size]);
                apply_in_place(Function::Tanh, &mut gates[2 * size..3 * size]);
                apply_in_place(Function::Sigmoid, &mut gates[3 * size..]);
                let [input, forget, new, out] = split(gates, size);
                (0..size)
                    .for_each(|at| state[at] = self.clipped(forget[at] * state[at] + input[at] * new[at]));
                memo.copy_from_slice(state);
                apply_in_place(Function::Tanh, memo);
                (0..size).for_each(|at| output[at] = out[at] * memo[at]);
            }
        }
    }

    /// Writes the gradients of the gates' input parts and of a GRU's `recurrent` parts, given `head` for the output.
    /// `state` is the gradient of an LSTM's cell state, which moves back, or else that of the hidden state,
    /// which gets the share that bypasses the gates.
    #[inline(always)]
    pub(super) fn retreat<T: Float>(
        &self,
        step: Step<T>,
        head: &[T],
        state: &mut [T],
        gates: &mut [T],
        recurrent: &mut [T],
    ) {
        let (size, zero, one) = (self.state_size, T::zero(), T::one());
        // Slices of a known length let the loops run on vectors.
        let (head, state, before, memo) =
            (&head[..size], &mut state[..size], &step.before[..size], &step.memo[..size]);
        match self.mode {
            RnnMode::Relu => {
                (0..size).for_each(|at| gates[at] = if step.gates[at] > zero { head[at] } else { zero })
            }
            RnnMode::Tanh => {
                (0..size).for_each(|at| gates[at] = head[at] * (one - step.gates[at] * step.gates[at]))
            }
            RnnMode::Gru => {
                let ([reset, update, new], [to_reset, to_update, to_news]) =
                    (split(step.gates, size), split_mut(gates, size));
                for at in 0..size {
                    let to_new = head[at] * (one - update[at]) * (one - new[at] * new[at]);
                    to_reset[at] = to_new * memo[at] * reset[at] * (one - reset[at]);
                    to_update[at] = head[at] * (before[at] - new[at]) * update[at] * (one - update[at]);
                    to_news[at] = to_new;
                    state[at] = head[at] * update[at];
                }
            }
            RnnMode::Lstm => {
                let [input, forget, new, out] = split(step.gates, size);
                let [to_input, to_forget, to_new, to_out] = split_mut(gates, size);
                for at in 0..size {
                    let (squashed, cell) = (memo[at], forget[at] * before[at] + input[at] * new[at]);
                    let was_clipped = self.lstm_state_clip_min.is_some() && self.clipped(cell) != cell;
                    let to_cell = if was_clipped {
                        zero
                    } else {
                        state[at] + head[at] * out[at] * (one - squashed * squashed)
                    };
                    to_input[at] = to_cell * new[at] * input[at] * (one - input[at]);
                    to_forget[at] = to_cell * before[at] * forget[at] * (one - forget[at]);
                    to_new[at] = to_cell * input[at] * (one - new[at] * new[at]);
                    to_out[at] = head[at] * squashed * out[at] * (one - out[at]);
                    state[at] = to_cell * forget[at];
                }
            }
        }
        if self.mode == RnnMode::Gru {
            recurrent.copy_from_slice(gates);
            recurrent[2 * size..]
                .iter_mut()
                .zip(step.gates)
                .for_each(|(gradient, &reset)| *gradient *= reset);
        }
    }
}
