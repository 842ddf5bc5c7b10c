//! The fused recurrent operator: its shapes and its stack of layers.

use garret_ir::prelude::*;

use super::params::Rnn;
use super::sweep::{States, Sweep, Tape};
use crate::common::{dims, dims_of, names_if};
use crate::layers::dropout_mask;

/// What the backward pass needs of one layer.
struct LayerTape<T> {
    input: Values<T>,
    /// The dropout factors that `input` already carries.
    mask: Option<Buf<T>>,
    directions: Vec<Tape<T>>,
}

fn scale_by<T: Float>(values: &mut [T], factors: &[T]) {
    values.iter_mut().zip(factors).for_each(|(value, &factor)| *value *= factor);
}

impl Rnn {
    fn lengths(&self, lengths: &Tensor, steps: usize) -> Result<Values<i64>> {
        let lengths = lengths.values::<i64>()?;
        match lengths.iter().find(|&&length| !(0..=steps as i64).contains(&length)) {
            Some(length) => bail!("a sequence length of {length} is outside the {steps} steps"),
            None => Ok(lengths),
        }
    }

    fn sweep<'a, T>(
        &'a self,
        data: &Shape,
        parameters: &'a [T],
        lengths: Option<&'a [i64]>,
        layer: usize,
        direction: usize,
    ) -> Sweep<'a, T> {
        let [steps, batch, features] = dims(data);
        let (places, index) =
            (self.weight_places(features, layer, direction), layer * self.directions() + direction);
        Sweep { rnn: self, steps, batch, parameters, places, lengths, direction, index }
    }

    fn run<T: Float>(&self, call: &mut Call) -> Result<()> {
        let (data, parameters, shape) = (call.input(0).shape(), call.values::<T>(1)?, call.output_shape(0)?);
        let lengths = self
            .use_sequence_length
            .then(|| self.lengths(call.input(2 + self.state_count()), data[0]))
            .transpose()?;
        let cells = if self.is_lstm() { call.input(3).clone().into_buf()? } else { Buf::zeros([0])? };
        let mut states = States { hidden: call.input(2).clone().into_buf::<T>()?, cells };
        let (mut input, mut mask, mut tapes) = (call.values::<T>(0)?, None, Vec::new());
        for layer in 0..self.num_layers {
            let mut output = Buf::<T>::zeros(&shape)?;
            let directions = (0..self.directions()).map(|direction| {
                self.sweep(data, &parameters, lengths.as_deref(), layer, direction).forward(
                    &input,
                    &mut states,
                    &mut output,
                )
            });
            let directions = directions.collect::<Result<_>>()?;
            if call.mode.for_backward {
                tapes.push(LayerTape { input, mask: mask.take(), directions });
            }
            if layer + 1 < self.num_layers && self.is_random(call.mode.is_train) {
                scale_by(&mut output, mask.insert(dropout_mask(&shape, call.seed().part(layer), self.p)?));
            }
            input = Tensor::from(output).values()?;
        }
        call.save(tapes);
        for (index, state) in (1..call.output_count()).zip([states.hidden, states.cells]) {
            call.set_output(index, state)?;
        }
        call.set_output(0, Tensor::from(input))
    }

    fn differentiate<T: Float>(&self, back: &mut Backward) -> Result<()> {
        let (data, parameters) = (back.input_shape(0), back.values::<T>(1)?);
        let lengths =
            self.use_sequence_length.then(|| back.values::<i64>(2 + self.state_count())).transpose()?;
        let state_head = |state: usize| match state < self.state_count() {
            true if self.state_outputs => back.head(1 + state)?.into_buf::<T>(),
            true => Buf::zeros(back.input_shape(2 + state)),
            false => Buf::zeros([0]),
        };
        let mut states = States { hidden: state_head(0)?, cells: state_head(1)? };
        let mut learned = Buf::<T>::zeros(parameters.shape())?;
        let mut head = back.head(0)?.values::<T>()?;
        for (layer, tape) in back.saved::<Vec<LayerTape<T>>>()?.iter().enumerate().rev() {
            let is_wanted = layer > 0 || back.wants(0);
            let mut below = Buf::<T>::zeros(if is_wanted { tape.input.shape().clone() } else { [0].into() })?;
            for (direction, steps) in tape.directions.iter().enumerate() {
                let sweep = self.sweep(data, &parameters, lengths.as_deref(), layer, direction);
                sweep.backward(
                    steps,
                    &tape.input,
                    &head,
                    &mut states,
                    &mut learned,
                    is_wanted.then_some(&mut below[..]),
                )?;
            }
            if let Some(mask) = &tape.mask {
                scale_by(&mut below, mask);
            }
            head = Tensor::from(below).values()?;
        }
        back.set_gradient(0, Tensor::from(head))?;
        for (input, gradient) in (1..2 + self.state_count()).zip([learned, states.hidden, states.cells]) {
            back.set_gradient(input, gradient)?;
        }
        Ok(())
    }
}

impl Operator for Rnn {
    fn inputs(&self) -> Option<Names> {
        names_if(&[
            ("data", true),
            ("parameters", true),
            ("state", true),
            ("state_cell", self.is_lstm()),
            ("sequence_length", self.use_sequence_length),
        ])
    }

    fn outputs(&self) -> Names {
        let states = if self.state_outputs { self.state_count() } else { 0 };
        names(&["output", "state_output", "statecell_output"][..1 + states])
    }

    fn shapes(&self, shapes: &mut Shapes) -> Result<()> {
        let [steps, batch, features] = dims_of(shapes, 0)?;
        let (steps, batch) =
            (steps.or(shapes.output(0).dim(0)), batch.or(shapes.output(0).dim(1)).or(shapes.input(2).dim(1)));
        shapes.set_input(0, [steps, batch, features])?;
        shapes.set_input(1, [features.map(|features| self.parameter_count(features))])?;
        for (state, size) in
            [self.output_size(), self.state_size].into_iter().enumerate().take(self.state_count())
        {
            let shape = [Some(self.num_layers * self.directions()), batch, Some(size)];
            shapes.set_input(2 + state, shape)?;
            if self.state_outputs {
                shapes.set_output(1 + state, shape)?;
            }
        }
        if self.use_sequence_length {
            shapes.set_input(2 + self.state_count(), [batch])?;
        }
        shapes.set_output(0, [steps, batch, Some(self.directions() * self.output_size())])
    }

    fn types(&self, types: &mut Types) -> Result<()> {
        let dtype = types.same(0..2 + self.state_count(), 0..types.outputs().len())?;
        if self.use_sequence_length {
            types.default_input(2 + self.state_count(), dtype);
        }
        types.require_float(0)
    }

    fn forward(&self, call: &mut Call) -> Result<()> {
        with_float!(call.output_dtype(0), T => self.run::<T>(call))
    }

    fn lower(&self, lowering: &mut Lowering) -> Result<()> {
        self.lower_layers(lowering)
    }

    fn is_random(&self, is_train: bool) -> bool {
        is_train && self.p > 0.0
    }

    fn backward_reads(&self) -> Reads {
        Reads::Inputs
    }

    fn backward(&self, back: &mut Backward) -> Result<()> {
        with_float!(back.input_dtype(0), T => self.differentiate::<T>(back))
    }
}
