//! The fused RNN operator with constant parameters: one product with the input for all steps of a layer.

use garret_kernels::conv::{Convolution, Geometry};
use garret_kernels::epilogue::Epilogue;
use garret_kernels::isa::Isa;
use garret_kernels::recurrent::{Cell, Recurrence, Sequences};
use garret_tensor::{Buf, Result, Tensor, ensure};

use super::{Found, Match};
use crate::graph::ValueId;
use crate::plan::analysis::Site;
use crate::plan::builder::{Builder, Layout};
use crate::plan::constants::Key;
use crate::plan::steps::{Kernel, Tensors};

struct Network<'a> {
    site: Site<'a>,
    parameters: ValueId,
    cell: Cell,
    input_size: usize,
    hidden: usize,
    layers: usize,
    directions: usize,
}

pub(super) fn find(site: Site<'_>) -> Found<'_> {
    let is_unset = |key| site.param::<String>(key).is_some_and(|value| value == "None");
    let is_usual = site.op() == "RNN"
        && ["projection_size", "lstm_state_clip_min", "lstm_state_clip_max"].into_iter().all(is_unset)
        && !site.flag("use_sequence_length")?
        && site.inputs().all(|input| site.analysis.float_shape(input).is_some());
    let cell = match site.param::<String>("mode").filter(|_| is_usual)?.as_str() {
        "lstm" => Cell::Lstm,
        "gru" => Cell::Gru,
        "rnn_tanh" => Cell::Tanh,
        "rnn_relu" => Cell::Relu,
        _ => return None,
    };
    Some(Box::new(Network {
        site,
        parameters: site.weight(1)?,
        cell,
        input_size: *site.input_shape(0)?.get(2)?,
        hidden: site.param("state_size")?,
        layers: site.param("num_layers")?,
        directions: 1 + usize::from(site.flag("bidirectional")?),
    }))
}

impl Match for Network<'_> {
    fn reads(&self) -> Vec<ValueId> {
        self.site.inputs().enumerate().filter_map(|(at, input)| (at != 1).then_some(input)).collect()
    }

    fn lower(&self, builder: &mut Builder) -> Result<()> {
        let Network { site, cell, hidden, directions, .. } = *self;
        let (gate_len, count) = (cell.gates() * hidden, self.layers * directions);
        let parameters = Tensor::from(builder.constants.floats(self.parameters)?);
        let stamp = builder.analysis.stamp(self.parameters).unwrap_or_default();
        // All the weights come first, then all the biases, each time the input's before the state's.
        let (mut weights, biases) =
            parameters.bits::<f32>().split_at(parameters.len() - 2 * count * gate_len);
        let mut passes = Vec::new();
        for (index, biases) in biases.chunks_exact(2 * gate_len).enumerate() {
            let inputs = if index < directions { self.input_size } else { directions * hidden };
            let (projection, recurrence) =
                (Convolution::new(Geometry::dense(inputs, gate_len)), Recurrence::new(cell, hidden));
            let (from_input, from_state) =
                weights[..gate_len * (inputs + hidden)].split_at(gate_len * inputs);
            weights = &weights[gate_len * (inputs + hidden)..];
            let key = Key::Recurrent { node: site.id, part: index, isa: Isa::current() };
            let packed = builder.constants.shared(key, stamp, |_| {
                let mut packed = Buf::<f32>::scratch([projection.packed_len() + recurrence.packed_len()])?;
                let (first, second) = packed.split_at_mut(recurrence.packed_len());
                recurrence.pack(from_state, first);
                projection.pack(from_input, second);
                Ok(packed.into())
            })?;
            let biases = Tensor::from_slice([biases.len()], biases)?;
            passes.push(Pass { projection, recurrence, packed: packed.into_dense()?, biases });
        }
        ensure!(weights.is_empty(), "{} parameters are left over", weights.len());
        let inputs = builder.read_all(self.reads(), Layout::Plain)?;
        builder.kernel(
            site.id,
            Recurrent { cell, directions, passes },
            inputs,
            site.outputs(),
            Layout::Plain,
        );
        Ok(())
    }
}

/// One direction of one layer.
struct Pass {
    projection: Convolution,
    recurrence: Recurrence,
    /// The recurrence's weights, then the projection's.
    packed: Tensor,
    /// The projection's bias, then the recurrence's.
    biases: Tensor,
}

struct Recurrent {
    cell: Cell,
    directions: usize,
    passes: Vec<Pass>,
}

impl Kernel for Recurrent {
    fn run(&self, mut inputs: Tensors) -> Result<Tensors> {
        let mut memory = (self.cell == Cell::Lstm).then(|| inputs.remove(2).into_buf::<f32>()).transpose()?;
        let mut states = inputs.remove(1).into_buf::<f32>()?;
        let mut input = inputs.remove(0);
        let (steps, batch, hidden) = (input.shape()[0], input.shape()[1], states.shape()[2]);
        let (gate_len, width) = (self.cell.gates() * hidden, self.directions * hidden);
        let mut projected = Buf::<f32>::scratch([steps, batch, gate_len])?;
        for (layer, passes) in self.passes.chunks_exact(self.directions).enumerate() {
            let mut output = Buf::<f32>::scratch([steps, batch, width])?;
            for (direction, pass) in passes.iter().enumerate() {
                let (from_state, from_input) = pass.packed.bits().split_at(pass.recurrence.packed_len());
                let (input_bias, state_bias) = pass.biases.bits().split_at(gate_len);
                let epilogue = Epilogue { bias: Some(input_bias), ..Epilogue::default() };
                pass.projection.run(input.bits(), from_input, epilogue, &mut projected, &mut []);
                let first = (layer * self.directions + direction) * batch * hidden;
                let (state, output) =
                    (&mut states[first..][..batch * hidden], &mut output[direction * hidden..]);
                let memory =
                    memory.as_mut().map(|memory| &mut memory[first..][..batch * hidden]).unwrap_or_default();
                let reverse = direction == 1;
                let sequences = Sequences {
                    projected: &projected,
                    initial: state,
                    memory,
                    output,
                    output_stride: width,
                    reverse,
                };
                pass.recurrence.run(from_state, state_bias, sequences);
                let last_step = output[if reverse { 0 } else { (steps - 1) * batch * width }..].chunks(width);
                state
                    .chunks_exact_mut(hidden)
                    .zip(last_step)
                    .for_each(|(state, row)| state.copy_from_slice(&row[..hidden]));
            }
            input = output.into();
        }
        Ok([input, states.into()].into_iter().chain(memory.map(Tensor::from)).collect())
    }

    fn describe(&self) -> String {
        format!("recurrent ({:?})", self.cell).to_lowercase()
    }

    fn multiplies(&self) -> bool {
        true
    }
}
