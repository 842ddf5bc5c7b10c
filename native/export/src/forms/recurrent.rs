//! The fused recurrent operator, as one of ONNX's for each layer.

use std::ops::Range;

use garret_ops_network::Rnn;

use super::prelude::*;

pub fn add(forms: &mut Forms) {
    forms.many("RNN", |node| layers(node, node.op.downcast().expect("that is its operator")));
}

/// The width of the data, which the number of parameters tells.
pub fn features(node: &Node, rnn: &Rnn) -> Result<usize> {
    let count = node.inputs[1]
        .fixed
        .dim(0)
        .or(node.inputs[1].sample.dim(0))
        .ok_or_else(|| error!("its number of parameters is unknown"))?;
    Ok(count.saturating_sub(rnn.parameter_count(0)) / (rnn.parameter_count(1) - rnn.parameter_count(0)))
}

/// A run of the parameters.
pub fn part(node: &Node, range: &Range<usize>) -> Wire {
    node.input(1).slice(0, range.start as i64, range.end as i64)
}

fn layers(node: &Node, rnn: &Rnn) -> Result<Vec<Wire>> {
    ensure!(
        rnn.projection_size.is_none() && rnn.lstm_state_clip_min.is_none(),
        "a projection or a clipped state has no ONNX form"
    );
    let (writer, directions, size, features) =
        (node.writer, rnn.directions(), rnn.state_size as i64, features(node, rnn)?);
    // For each of ONNX's gates, which of MXNet's it is.
    let (op, gates, own): (_, &[i64], _) = match node.text("mode") {
        Some("lstm") => ("LSTM", &[0, 3, 1, 2], None),
        Some("gru") => ("GRU", &[1, 0, 2], Some(("linear_before_reset", Int(1)))),
        Some("rnn_relu") => ("RNN", &[0], Some(("activations", Texts(vec!["Relu"; directions])))),
        _ => ("RNN", &[0], None),
    };
    let direction = Text(if rnn.bidirectional { "bidirectional" } else { "forward" });
    let settings: Vec<_> =
        [("hidden_size", Int(size)), ("direction", direction)].into_iter().chain(own).collect();
    let reordered = |range: &Range<usize>| {
        part(node, range).reshape(&[gates.len() as i64, -1]).gather(0, &writer.vector(gates)).reshape(&[
            1,
            rnn.gates_size() as i64,
            -1,
        ])
    };
    let lengths = node.optional(2 + rnn.state_count()).map(|lengths| lengths.cast(DType::I32));
    let (mut sequence, mut last) = (node.data().clone(), vec![Vec::new(); rnn.state_count()]);
    let state_shape = writer.concat(&[writer.vector(&[1i64]), sequence.length(1), writer.vector(&[1i64])], 0);
    for layer in 0..rnn.num_layers {
        let places: Vec<_> =
            (0..directions).map(|direction| rnn.weight_places(features, layer, direction)).collect();
        let input = writer.concat(&Vec::from_iter(places.iter().map(|own| reordered(&own.input))), 0);
        let recurrent = writer.concat(&Vec::from_iter(places.iter().map(|own| reordered(&own.recurrent))), 0);
        let biases =
            places.iter().flat_map(|own| [reordered(&own.input_bias), reordered(&own.recurrent_bias)]);
        let biases = writer.concat(&Vec::from_iter(biases), 0).reshape(&[directions as i64, -1]);
        let first = (layer * directions) as i64;
        let states: Vec<_> = (0..last.len())
            .map(|at| node.input(2 + at).slice(0, first, first + directions as i64).expand(&state_shape))
            .collect();
        let inputs = [Some(&sequence), Some(&input), Some(&recurrent), Some(&biases), lengths.as_ref()]
            .into_iter()
            .chain(states.iter().map(Some));
        let mut outputs =
            writer.node(op, &Vec::from_iter(inputs), &settings, &vec![node.dtype; 1 + last.len()]);
        sequence = outputs.remove(0).permute(&[0, 2, 1, 3]).reshape(&[0, 0, -1]);
        last.iter_mut().zip(outputs).for_each(|(all, state)| all.push(state));
    }
    Ok([sequence].into_iter().chain(last.iter().map(|all| writer.concat(all, 0))).collect())
}
