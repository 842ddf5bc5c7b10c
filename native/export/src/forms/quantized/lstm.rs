//! The quantized LSTM, as a scan, since its hidden state is rounded at each step.

use garret_ir::params::{Attrs, Params};
use garret_ops_network::Rnn;
use garret_ops_quantized::LEAST_EXTENT;

use super::layers::dense_sums;
use super::range::{Grid, Range, levels};
use crate::forms::prelude::*;
use crate::forms::recurrent::{features, part};

pub fn add(forms: &mut Forms) {
    forms.many("_contrib_quantize_asym", |node| {
        let data = node.data().cast(DType::F32);
        let range = match node.data().dtype {
            DType::U8 => Range::of(node, [0.0, 255.0]),
            DType::I8 => Range::of(node, [-128.0, 127.0]),
            _ => Range::calibrated_or_measured(node, &data)?,
        };
        let scale = data.number(255.0).over(
            &range.max.minus(&range.min).at_least(&range.reach().times(1.0 / 4096.0)).at_least(LEAST_EXTENT),
        );
        let shift = data.number(255.0).minus(&range.max.times(&scale));
        Ok(Range { min: scale.clone(), max: shift.clone() }
            .after(levels(&data.times(&scale).plus(&shift), DType::U8)))
    });
    forms.many("_contrib_quantized_rnn", layers);
}

fn layers(node: &Node) -> Result<Vec<Wire>> {
    let given = ["state_size", "num_layers", "bidirectional", "mode"]
        .map(|name| (name, node.text(name).unwrap_or_default()));
    let (rnn, writer) = (Rnn::parse(Attrs(&given))?, node.writer);
    let (features, directions, size) = (features(node, &rnn)?, rnn.directions(), rnn.state_size as i64);
    let places: Vec<_> = (0..rnn.num_layers * directions)
        .map(|at| rnn.weight_places(features, at / directions, at % directions))
        .collect();
    let weights: Vec<_> = places
        .iter()
        .map(|own| [&own.input, &own.recurrent].map(|range| part(node, range).reshape(&[4 * size, -1])))
        .collect();
    let largest = writer.concat(&weights.concat(), 1).map("Abs").reduce("ReduceMax", &[1]);
    let (scales, [scale, shift]) =
        (Grid::new(&largest, DType::I8).scale_at_top(), [4, 5].map(|input| node.input(input).reshape(&[])));
    let (step, hidden_levels) = (scales.reshape(&[-1]).times(&scale).map("Reciprocal"), |floats: &Wire| {
        levels(&floats.times(&scale).plus(&shift), DType::U8)
    });
    let (mut sequence, mut results) = (node.data().clone(), [const { Vec::new() }; 3]);
    for (at, (weights, places)) in weights.iter().zip(&places).enumerate() {
        let [input, recurrent] = weights.each_ref().map(|own| levels(&own.times(&scales), DType::I8));
        let shifts = writer
            .concat(&[input.cast(DType::F32), recurrent.cast(DType::F32)], 1)
            .reduce("ReduceSum", &[1])
            .reshape(&[-1])
            .times(&shift);
        let bias = part(node, &places.input_bias).plus(&part(node, &places.recurrent_bias));
        let body = writer.subgraph(
            &[(DType::U8, Some(2)), (DType::F32, Some(2)), (DType::F32, Some(2))],
            |given| {
                let sums = dense_sums(node, false, [&given[0], &recurrent])
                    .plus(&given[2])
                    .minus(&shifts)
                    .times(&step)
                    .plus(&bias);
                let [input, forget, new, output] = [0, 1, 2, 3].map(|gate| {
                    sums.slice(1, gate * size, (gate + 1) * size).map(if gate == 2 {
                        "Tanh"
                    } else {
                        "Sigmoid"
                    })
                });
                let memory = forget.times(&given[1]).plus(&input.times(&new));
                let hidden = hidden_levels(&output.times(&memory.map("Tanh")));
                Ok(vec![hidden.clone(), memory, hidden])
            },
        )?;
        let state_shape = writer.concat(&[sequence.length(1), writer.vector(&[size])], 0);
        let [hidden, memory] = [2, 3].map(|input| {
            node.input(input).gather(0, &writer.number(DType::I64, at as f64)).expand(&state_shape)
        });
        let (order, inputs) = (
            Ints(vec![(at % directions) as i64]),
            [hidden_levels(&hidden), memory, dense_sums(node, false, [&sequence, &input])],
        );
        let settings = [
            ("body", body),
            ("num_scan_inputs", Int(1)),
            ("scan_input_directions", order.clone()),
            ("scan_output_directions", order),
        ];
        let outputs =
            writer.node("Scan", &inputs.each_ref().map(Some), &settings, &[DType::U8, DType::F32, DType::U8]);
        results
            .iter_mut()
            .zip([outputs[0].unsqueeze(&[0]), outputs[1].unsqueeze(&[0]), outputs[2].clone()])
            .for_each(|(all, own)| all.push(own));
        if results[2].len() == directions {
            sequence = writer.concat(&std::mem::take(&mut results[2]), 2);
        }
    }
    let floats = |levels: &Wire| levels.cast(DType::F32).minus(&shift).times(&scale.map("Reciprocal"));
    Ok(vec![floats(&sequence), floats(&writer.concat(&results[0], 0)), writer.concat(&results[1], 0)])
}
