//! An LSTM whose inputs and hidden states are uint8, all with one scale and one shift.

use garret_ir::params::{Argument, Attrs, Params};
use garret_ir::prelude::*;
use garret_kernels::conv::Arithmetic::Integer;
use garret_kernels::elementwise::{Binary, Levels};
use garret_kernels::recurrent::Recurrence;
use garret_kernels::window::Geometry;
use garret_ops_network::Rnn;
use garret_tensor::fold::Reducer;

use crate::arithmetic::Arithmetic;
use crate::convert::shifted_levels;
use crate::evaluate::defined_by_lowering;
use crate::range::Grid;

pub fn register(registry: &mut Registry) {
    registry.add::<QuantizedLstm>(
        "_contrib_quantized_rnn",
        &["data", "parameters", "state", "state_cell", "data_scale", "data_shift"],
        "An LSTM on what `quantize_asym` gives. It quantizes its weights and hidden states, and gives floats.",
    );
}

struct QuantizedLstm(Rnn);

impl Params for QuantizedLstm {
    fn parse(attrs: Attrs) -> Result<Self> {
        let own: Vec<_> = attrs.0.iter().copied().filter(|attr| attr.0 != "quantized").collect();
        let rnn = Rnn::parse(Attrs(&own))?.checked()?;
        let is_plain = rnn.is_lstm() && rnn.projection_size.is_none() && rnn.lstm_state_clip_min.is_none();
        ensure!(
            is_plain && !rnn.use_sequence_length,
            "only an LSTM without a projection, clipping or sequence lengths is quantized"
        );
        rnn.check_fits_a_plan()?;
        Ok(QuantizedLstm(rnn))
    }

    fn arguments() -> Vec<Argument> {
        Rnn::arguments()
    }
}

/// One direction of one layer.
struct Sweep {
    /// For the input and for the hidden state, each by gate.
    weights: [Array; 2],
    bias: Array,
}

/// What all sweeps share.
struct Scales {
    data: [Array; 2],
    /// By gate.
    weights: Array,
}

impl QuantizedLstm {
    fn sweeps(&self, lowering: &mut Lowering) -> Result<Vec<Sweep>> {
        let (rnn, parameters, features) = (&self.0, lowering.input(1)?, lowering.input_type(0).shape[2]);
        let sweep = |index: usize| {
            let places = rnn.weight_places(features, index / rnn.directions(), index % rnn.directions());
            let [input, hidden, first_bias, second_bias] =
                [places.input, places.recurrent, places.input_bias, places.recurrent_bias]
                    .map(|range| lowering.narrowed(&parameters, 0, range));
            let by_gate =
                |weights: Array| weights.reshaped([rnn.gates_size(), weights.shape[0] / rnn.gates_size()]);
            Sweep { weights: [input, hidden].map(by_gate), bias: lowering.plus(&first_bias, &second_bias) }
        };
        Ok((0..rnn.num_layers * rnn.directions()).map(sweep).collect())
    }

    /// As in MXNet, a gate has one scale for all layers and directions.
    fn scales(&self, lowering: &mut Lowering, sweeps: &[Sweep]) -> Result<Scales> {
        let mut largest = lowering.number(0.0);
        for weights in sweeps.iter().flat_map(|sweep| &sweep.weights) {
            let own = lowering.largest_of_runs(weights, self.0.gates_size())?;
            largest = lowering.binary(Binary::Maximum, &largest, &own);
        }
        let data = [lowering.input(4)?.reshaped([]), lowering.input(5)?.reshaped([])];
        Ok(Scales { data, weights: Grid::new(lowering, &largest, Levels::Int8).scale_at_top(lowering) })
    }

    /// What the kernel takes for one direction.
    fn kernel_inputs(
        &self,
        lowering: &mut Lowering,
        (sweep, scales): (&Sweep, &Scales),
        [sequence, hidden, memory]: [Array; 3],
    ) -> Result<Vec<Array>> {
        let ([scale, shift], gates) = (&scales.data, self.0.gates_size());
        let (mut levels, mut totals) = (Vec::new(), lowering.number(0.0));
        for weights in &sweep.weights {
            let own = lowering.quantize(weights, &scales.weights.along(0, 2), Levels::Int8);
            let sums = lowering.reduce(Reducer::Sum, &own, &[false, true])?.reshaped([gates]);
            totals = lowering.plus(&totals, &sums);
            levels.push(own);
        }
        let (shifts, both_scales) = (lowering.times(&totals, shift), lowering.times(&scales.weights, scale));
        let step = lowering.number_over(1.0, &both_scales);
        let geometry = Geometry::dense(sequence.shape[2], gates);
        let projected = lowering.layer_in(Integer(Levels::Uint8), geometry, &sequence, &levels[0])?;
        let constants = [shifts, step, sweep.bias.clone(), scale.reshaped([1]), shift.reshaped([1])];
        Ok(vec![
            projected.reshaped([sequence.shape[0], sequence.shape[1], gates]),
            levels.remove(1),
            lowering.concat(&constants, 0)?,
            shifted_levels(lowering, &hidden, [scale, shift]),
            memory,
        ])
    }
}

impl Operator for QuantizedLstm {
    defined_by_lowering!();

    fn outputs(&self) -> Names {
        self.0.outputs()
    }

    fn shapes(&self, shapes: &mut Shapes) -> Result<()> {
        self.0.shapes(shapes)?;
        (4..6).try_for_each(|input| shapes.set_input(input, [1]))
    }

    fn types(&self, types: &mut Types) -> Result<()> {
        types.set_input(0, DType::U8)?;
        types.set_input(1, DType::F32)?;
        types.same(1..6, 0..types.outputs().len()).map(drop)
    }

    fn lower(&self, lowering: &mut Lowering) -> Result<()> {
        let (mut sequence, states) = (lowering.counts(0)?, [lowering.input(2)?, lowering.input(3)?]);
        let (sweeps, directions) = (self.sweeps(lowering)?, self.0.directions());
        let (scales, mut results) = (self.scales(lowering, &sweeps)?, [const { Vec::new() }; 3]);
        for (layer, sweeps) in sweeps.chunks(directions).enumerate() {
            let mut inputs = Vec::new();
            for (index, sweep) in (layer * directions..).zip(sweeps) {
                let [hidden, memory] =
                    states.each_ref().map(|all| lowering.narrowed(all, 0, index..index + 1));
                inputs.push(self.kernel_inputs(
                    lowering,
                    (sweep, &scales),
                    [sequence.clone(), hidden, memory],
                )?);
            }
            for own in self.0.lower_steps(lowering, Recurrence::of_levels(self.0.state_size), inputs)? {
                results.iter_mut().zip(own).for_each(|(all, result)| all.push(result));
            }
            sequence = lowering.concat(&std::mem::take(&mut results[0]), 2)?;
        }
        let [scale, shift] = &scales.data;
        let floats = |lowering: &mut Lowering, levels: &Array| {
            let (centered, step) = (lowering.minus(levels, shift), lowering.number_over(1.0, scale));
            lowering.times(&centered, &step)
        };
        if self.0.state_outputs {
            let (hidden, memory) = (lowering.concat(&results[1], 0)?, lowering.concat(&results[2], 0)?);
            let hidden = floats(lowering, &hidden);
            lowering.set_output(1, hidden)?;
            lowering.set_output(2, memory)?;
        }
        let output = floats(lowering, &sequence);
        lowering.set_output(0, output)
    }
}
