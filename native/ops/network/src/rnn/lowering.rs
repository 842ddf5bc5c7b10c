//! The fused recurrent operator in primitives: for each direction of each layer, one product with the input
//! of all steps, and then the steps in turn.

use std::ops::Range;

use garret_ir::layer::Layer;
use garret_ir::prelude::*;
use garret_ir::primitive::{Order, Primitive};
use garret_kernels::conv::Arithmetic;
use garret_kernels::elementwise::{Binary, Unary};
use garret_kernels::recurrent::{Cell, Recurrence};
use garret_kernels::window::Geometry;

use super::params::{Rnn, RnnMode, WeightPlaces};
use crate::common::dims;
use crate::common::lowering::with_bias;

/// One direction of one layer.
struct Sweep<'a> {
    parameters: &'a Array,
    places: WeightPlaces,
    /// (steps, batch, gates): the input's part of each gate.
    projected: Array,
    /// The hidden state, and an LSTM's memory.
    states: Vec<Array>,
    reverse: bool,
}

impl Sweep<'_> {
    fn part(&self, lowering: &mut Lowering, range: &Range<usize>) -> Array {
        lowering.narrowed(self.parameters, 0, range.clone())
    }
}

impl Rnn {
    /// Each layer adds nodes to a plan, and those lie outside the memory cap.
    pub fn check_fits_a_plan(&self) -> Result<()> {
        const MOST_LAYERS: usize = 128;
        ensure!(self.num_layers <= MOST_LAYERS, "it has more than {MOST_LAYERS} layers");
        Ok(())
    }

    pub(super) fn lower_layers(&self, lowering: &mut Lowering) -> Result<()> {
        self.check_fits_a_plan()?;
        ensure!(!self.use_sequence_length, "its sequences differ in length");
        ensure!(!self.lstm_state_clip_nan, "it clips NaN");
        let inputs = lowering.inputs()?;
        let ([steps, batch, features], parameters) = (dims(&inputs[0].shape), &inputs[1]);
        let (mut sequence, mut last_states) = (inputs[0].clone(), vec![Vec::new(); self.state_count()]);
        for layer in 0..self.num_layers {
            let mut sweeps = Vec::new();
            for direction in 0..self.directions() {
                let (places, index) =
                    (self.weight_places(features, layer, direction), layer * self.directions() + direction);
                let [weights, bias] = [&places.input, &places.input_bias]
                    .map(|range| lowering.narrowed(parameters, 0, range.clone()));
                let sums =
                    lowering.layer(Geometry::dense(places.width, self.gates_size()), &sequence, &weights)?;
                let projected =
                    with_bias(lowering, sums, Some(&bias)).reshaped([steps, batch, self.gates_size()]);
                let own = |all: &Array| lowering.narrowed(all, 0, index..index + 1).reshaped(&all.shape[1..]);
                sweeps.push(Sweep {
                    parameters,
                    places,
                    projected,
                    states: inputs[2..].iter().map(own).collect(),
                    reverse: direction == 1,
                });
            }
            let all = if self.projection_size.is_none() && self.lstm_state_clip_min.is_none() {
                self.by_kernel(lowering, sweeps)?
            } else {
                sweeps.into_iter().map(|sweep| self.by_loop(lowering, sweep)).collect::<Result<_>>()?
            };
            let mut directions = Vec::new();
            for mut results in all {
                directions.push(results.remove(0));
                last_states.iter_mut().zip(results).for_each(|(all, state)| all.push(state));
            }
            sequence = lowering.concat(&directions, 2)?;
        }
        for (state, parts) in last_states.iter().enumerate().filter(|_| self.state_outputs) {
            let joined = lowering.concat(parts, 0)?;
            lowering.set_output(1 + state, joined)?;
        }
        lowering.set_output(0, sequence)
    }

    /// For each direction: the hidden state after each step, and then the last states.
    fn by_kernel(&self, lowering: &mut Lowering, sweeps: Vec<Sweep>) -> Result<Vec<Vec<Array>>> {
        let cell = match self.mode {
            RnnMode::Lstm => Cell::Lstm,
            RnnMode::Gru => Cell::Gru,
            RnnMode::Tanh => Cell::Tanh,
            RnnMode::Relu => Cell::Relu,
        };
        let direction = |sweep: Sweep| {
            let [weights, bias] = [&sweep.places.recurrent, &sweep.places.recurrent_bias]
                .map(|range| sweep.part(lowering, range));
            [vec![sweep.projected, weights, bias], sweep.states].concat()
        };
        let directions = sweeps.into_iter().map(direction).collect();
        self.lower_steps(lowering, Recurrence::new(cell, self.state_size), directions)
    }

    /// As `by_kernel`, from each direction's inputs to the kernel. Their weights are not yet packed.
    pub fn lower_steps(
        &self,
        lowering: &mut Lowering,
        recurrence: Recurrence,
        mut directions: Vec<Vec<Array>>,
    ) -> Result<Vec<Vec<Array>>> {
        for inputs in &mut directions {
            inputs[1] = lowering.packed(Order::Recurrent(recurrence), &inputs[1])?;
        }
        let [steps, batch, _] = dims(&directions[0][0].shape);
        let (inputs, rows): (Vec<_>, _) =
            (directions.iter().flatten().collect(), steps + usize::from(self.is_lstm()));
        let all = lowering.add(
            Primitive::Recur(recurrence),
            &inputs,
            [directions.len() * rows, batch, self.state_size],
        )?;
        let results = |direction: usize| {
            let (first, last) = (direction * rows, if direction == 1 { 0 } else { steps - 1 });
            let parts = [0..steps, last..last + 1, steps..steps + 1].into_iter().take(1 + self.state_count());
            parts.map(|part| lowering.narrowed(&all, 0, first + part.start..first + part.end)).collect()
        };
        Ok((0..directions.len()).map(results).collect())
    }

    /// The same for one direction of an LSTM that projects its output or clips its memory.
    fn by_loop(&self, lowering: &mut Lowering, sweep: Sweep) -> Result<Vec<Array>> {
        let (size, gates_size) = (self.state_size, self.gates_size());
        let [recurrent, projection] = [(self.output_size(), gates_size), (size, self.output_size())]
            .map(|(from, to)| Geometry::dense(from, to));
        let mut shared = vec![sweep.part(lowering, &sweep.places.recurrent_bias)];
        for (geometry, range) in
            [(recurrent, &sweep.places.recurrent), (projection, &sweep.places.projection)]
        {
            if !range.is_empty() {
                let weights = sweep.part(lowering, range);
                shared.push(lowering.packed(Order::of_layer(geometry, Arithmetic::Float32), &weights)?);
            }
        }
        lowering.repeat([&[sweep.projected], &sweep.states, &shared], sweep.reverse, |body, given| {
            let [projected, hidden, memory, bias, weights] = std::array::from_fn(|at| &given[at]);
            let sums = body
                .packed_layer(Layer::plain(recurrent, Arithmetic::Float32), hidden, weights)?
                .reshaped(&projected.shape);
            let sums = with_bias(body, sums, Some(bias));
            let sums = body.binary(Binary::Add, &sums, projected);
            let [input, forget, new, output] = [0, 1, 2, 3].map(|gate| {
                let sum = body.narrowed(&sums, 1, gate * size..(gate + 1) * size);
                body.unary(if gate == 2 { Unary::Tanh } else { Unary::Sigmoid }, &sum)
            });
            let [kept, added] =
                [(&forget, memory), (&input, &new)].map(|(a, b)| body.binary(Binary::Multiply, a, b));
            let mut memory = body.binary(Binary::Add, &kept, &added);
            if let Some((min, max)) = self.lstm_state_clip_min.zip(self.lstm_state_clip_max) {
                memory = body.clamp(&memory, min as f32, max as f32);
            }
            let squashed = body.unary(Unary::Tanh, &memory);
            let mut hidden = body.binary(Binary::Multiply, &output, &squashed);
            if let Some(weights) = given.get(5) {
                hidden =
                    body.packed_layer(Layer::plain(projection, Arithmetic::Float32), &hidden, weights)?;
            }
            Ok(vec![hidden, memory])
        })
    }
}
