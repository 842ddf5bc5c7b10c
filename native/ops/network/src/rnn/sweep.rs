//! One direction of one recurrent layer, over all steps.

use std::ops::Range;

use garret_base::isa::vectorized_for;
use garret_base::parallel;
use garret_ir::prelude::*;
use garret_kernels::matrix::Matrix;
use garret_tensor::product::multiply;

use super::cell::Step;
use super::params::{Rnn, RnnMode, WeightPlaces};
use super::weights::Weights;
use crate::common::channels::channel_totals;
use crate::common::slices::{add_to, rows_per_task};

/// What a gate costs, in elements of a plain loop.
const CELL_COST: usize = 4;

/// The states of all layers and directions, or their gradients. Only an LSTM has cells.
pub struct States<T> {
    pub hidden: Buf<T>,
    pub cells: Buf<T>,
}

/// What the steps left for the backward pass, each as (steps, batch, size).
pub struct Tape<T> {
    gates: Buf<T>,
    hidden_before: Buf<T>,
    cells_before: Buf<T>,
    memos: Buf<T>,
    /// The cells' outputs, ahead of any projection.
    outputs: Buf<T>,
}

pub struct Sweep<'a, T> {
    pub rnn: &'a Rnn,
    pub steps: usize,
    pub batch: usize,
    pub parameters: &'a [T],
    pub places: WeightPlaces,
    pub lengths: Option<&'a [i64]>,
    pub direction: usize,
    /// Its place among the states.
    pub index: usize,
}

fn row(index: usize, len: usize) -> Range<usize> {
    index * len..(index + 1) * len
}

impl<T: Float> Sweep<'_, T> {
    /// The steps in the order of the forward pass.
    fn order(&self) -> impl DoubleEndedIterator<Item = usize> {
        let steps = if self.batch == 0 { 0 } else { self.steps };
        (0..steps).map(move |step| if self.direction == 0 { step } else { steps - 1 - step })
    }

    fn is_active(&self, sample: usize, step: usize) -> bool {
        self.lengths.is_none_or(|lengths| (step as i64) < lengths[sample])
    }

    /// The samples that have this step, each with its row among all steps.
    fn active(&self, step: usize) -> impl Iterator<Item = (usize, usize)> {
        let samples = (0..self.batch).filter(move |&sample| self.is_active(sample, step));
        samples.map(move |sample| (sample, step * self.batch + sample))
    }

    /// Calls `task` in parallel with each sample that has this step, and with its row of each of `arrays`.
    fn for_each_sample<const N: usize>(
        &self,
        step: usize,
        arrays: [&mut [T]; N],
        task: impl Fn(usize, [&mut [T]; N]) + Sync,
    ) {
        let mut arrays = arrays.map(|array| (array.len() / self.batch, array));
        let own = |sample| {
            (sample, arrays.each_mut().map(|(len, rest)| rest.split_off_mut(..*len).unwrap_or_default()))
        };
        let mut samples: Vec<_> =
            (0..self.batch).map(own).filter(|(sample, _)| self.is_active(*sample, step)).collect();
        let together =
            rows_per_task(CELL_COST * self.rnn.gates_size()).max(samples.len().div_ceil(parallel::threads()));
        parallel::for_each_chunk_mut(&mut samples, together, |_, samples| {
            samples.iter_mut().for_each(|(sample, rows)| task(*sample, rows.each_mut().map(|row| &mut **row)))
        });
    }

    /// For all steps. The rows of those that a sample lacks are zeros.
    fn rows_of(&self, len: usize) -> Result<Buf<T>> {
        let shape = [self.steps * self.batch, len];
        if self.lengths.is_some() { Buf::zeros(shape) } else { Buf::scratch(shape) }
    }

    fn part(&self, place: &Range<usize>) -> &[T] {
        &self.parameters[place.clone()]
    }

    /// Its part of a row of the layer's output.
    fn output_place(&self, at: usize) -> Range<usize> {
        row(at * self.rnn.directions() + self.direction, self.rnn.output_size())
    }

    fn cell_size(&self) -> usize {
        if self.rnn.is_lstm() { self.rnn.state_size } else { 0 }
    }

    fn own<'s>(&self, states: &'s mut States<T>) -> (&'s mut [T], &'s mut [T]) {
        let [hidden, cells] =
            [self.rnn.output_size(), self.cell_size()].map(|size| row(self.index, self.batch * size));
        (&mut states.hidden[hidden], &mut states.cells[cells])
    }

    pub fn forward(&self, input: &[T], states: &mut States<T>, output: &mut [T]) -> Result<Tape<T>> {
        let (&Self { rnn, batch, ref places, .. }, (hidden, cells)) = (self, self.own(states));
        let (size, out_size, gates_size) = (rnn.state_size, rnn.output_size(), rnn.gates_size());
        let mut tape = Tape {
            gates: self.rows_of(gates_size)?,
            hidden_before: self.rows_of(out_size)?,
            cells_before: self.rows_of(self.cell_size())?,
            memos: self.rows_of(size)?,
            outputs: self.rows_of(size)?,
        };
        let [input_bias, recurrent_bias] =
            [&places.input_bias, &places.recurrent_bias].map(|place| Some(self.part(place)));
        Weights::forwards(self.part(&places.input), gates_size)?.write(input, input_bias, &mut tape.gates)?;
        let weights = Weights::forwards(self.part(&places.recurrent), gates_size)?;
        let projection = Weights::forwards(self.part(&places.projection), out_size)?;
        let (mut recurrent, mut projected) =
            (Buf::scratch([batch, gates_size])?, Buf::scratch([batch, out_size])?);
        for step in self.order() {
            tape.hidden_before[row(step, hidden.len())].copy_from_slice(hidden);
            tape.cells_before[row(step, cells.len())].copy_from_slice(cells);
            weights.write(hidden, recurrent_bias, &mut recurrent)?;
            let (own, state) =
                (row(step, batch * size), if rnn.is_lstm() { &mut *cells } else { &mut *hidden });
            let arrays = [
                &mut tape.gates[row(step, batch * gates_size)],
                state,
                &mut tape.memos[own.clone()],
                &mut tape.outputs[own.clone()],
            ];
            self.for_each_sample(step, arrays, |sample, [gates, state, memo, output]| {
                let recurrent = &recurrent[row(sample, gates_size)];
                vectorized_for::<T, _>(
                    #[inline(always)]
                    || rnn.advance(gates, recurrent, state, memo, output),
                )
            });
            let mut fresh = &tape.outputs[own];
            if rnn.projection_size.is_some() {
                projection.write(fresh, None, &mut projected)?;
                fresh = &projected;
            }
            for (sample, at) in self.active(step) {
                hidden[row(sample, out_size)].copy_from_slice(&fresh[row(sample, out_size)]);
                output[self.output_place(at)].copy_from_slice(&fresh[row(sample, out_size)]);
            }
        }
        Ok(tape)
    }

    /// Moves the gradients in `states` from the last step to the first, writes its part of `learned`, and
    /// adds the gradient of its input to any `below`.
    pub fn backward(
        &self,
        tape: &Tape<T>,
        input: &[T],
        head: &[T],
        states: &mut States<T>,
        learned: &mut [T],
        below: Option<&mut [T]>,
    ) -> Result<()> {
        let (&Self { rnn, batch, ref places, .. }, (hidden, cells)) = (self, self.own(states));
        let (size, out_size, gates_size) = (rnn.state_size, rnn.output_size(), rnn.gates_size());
        // Only a GRU's recurrent parts have other gradients than its input's.
        let reset_size = if rnn.mode == RnnMode::Gru { gates_size } else { 0 };
        let (mut gates, mut reset) = (self.rows_of(gates_size)?, self.rows_of(reset_size)?);
        let (mut heads, mut unprojected) = (self.rows_of(out_size)?, Buf::scratch([batch, size])?);
        let weights = Weights::backwards(self.part(&places.recurrent), gates_size)?;
        let projection = Weights::backwards(self.part(&places.projection), out_size)?;
        for step in self.order().rev() {
            for (sample, at) in self.active(step) {
                let (total, carried) = (&mut heads[row(at, out_size)], &mut hidden[row(sample, out_size)]);
                total.copy_from_slice(carried);
                carried.fill(T::zero());
                add_to(total, &head[self.output_place(at)]);
            }
            let mut cell_heads = &heads[row(step, hidden.len())];
            if rnn.projection_size.is_some() {
                projection.write(cell_heads, None, &mut unprojected)?;
                cell_heads = &unprojected;
            }
            let (before, state) = if rnn.is_lstm() {
                (&tape.cells_before, &mut *cells)
            } else {
                (&tape.hidden_before, &mut *hidden)
            };
            let (gates, reset) =
                (&mut gates[row(step, batch * gates_size)], &mut reset[row(step, batch * reset_size)]);
            self.for_each_sample(step, [state, gates, reset], |sample, [state, gates, reset]| {
                let (at, head) = (step * batch + sample, &cell_heads[row(sample, size)]);
                let left = Step {
                    gates: &tape.gates[row(at, gates_size)],
                    before: &before[row(at, size)],
                    memo: &tape.memos[row(at, size)],
                };
                vectorized_for::<T, _>(
                    #[inline(always)]
                    || rnn.retreat(left, head, state, gates, reset),
                )
            });
            weights.add(if reset.is_empty() { gates } else { reset }, hidden)?;
        }
        if let Some(below) = below {
            Weights::backwards(self.part(&places.input), gates_size)?.add(&gates, below)?;
        }
        let (rows, recurrent) = (self.steps * batch, if reset.is_empty() { &gates } else { &reset });
        let mut learn = |place: &Range<usize>, heads: &[T], height: usize, inputs: &[T]| {
            let inputs = Matrix::new(inputs, rows, place.len() / height);
            multiply(
                T::one(),
                Matrix::new(heads, rows, height).t(),
                inputs,
                T::zero(),
                &mut learned[place.clone()],
            );
        };
        learn(&places.input, &gates, gates_size, input);
        learn(&places.recurrent, recurrent, gates_size, &tape.hidden_before);
        learn(&places.projection, &heads, out_size, &tape.outputs);
        let totals = |heads: &[T]| channel_totals((rows, gates_size, 1), heads);
        let (of_gates, of_reset) =
            (totals(&gates)?, (!reset.is_empty()).then(|| totals(&reset)).transpose()?);
        for (place, totals) in [
            (&places.input_bias, &of_gates),
            (&places.recurrent_bias, of_reset.as_ref().unwrap_or(&of_gates)),
        ] {
            learned[place.clone()]
                .iter_mut()
                .zip(totals.iter())
                .for_each(|(bias, &total)| *bias = T::of(total));
        }
        Ok(())
    }
}
