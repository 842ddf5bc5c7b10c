use garret_base::stop::{self, Watch};
use garret_kernels::recurrent::{Cell, Recurrence, Sequences};

use crate::support::{Random, assert_close, on_every_isa};

fn sigmoid(x: f64) -> f64 {
    1.0 / (1.0 + (-x).exp())
}

#[test]
fn recurrences_match_a_plain_loop() {
    const STEPS: usize = 3;
    let mut random = Random(8);
    for cell in [Cell::Relu, Cell::Tanh, Cell::Gru, Cell::Lstm] {
        for (hidden, batch, reverse) in [(1, 1, false), (21, 50, true), (150, 1, true), (128, 2, false)] {
            let gate_len = cell.gates() * hidden;
            let lens =
                [gate_len * hidden, gate_len, STEPS * batch * gate_len, batch * hidden, batch * hidden];
            let [weights, bias, projected, initial, memory] = lens.map(|len| random.floats(len));
            let weights: Vec<f32> = weights.iter().map(|weight| weight / 4.0).collect();
            let widen = |values: &[f32]| values.iter().map(|&value| f64::from(value)).collect::<Vec<_>>();
            let (mut state, mut cells) = (widen(&initial), widen(&memory));
            let mut expected = vec![0.0; STEPS * batch * hidden];
            for step in (0..STEPS).map(|turn| if reverse { STEPS - 1 - turn } else { turn }) {
                let previous = state.clone();
                for (index, state) in state.iter_mut().enumerate() {
                    let (sequence, unit) = (index / hidden, index % hidden);
                    let x = |gate| {
                        f64::from(projected[(step * batch + sequence) * gate_len + gate * hidden + unit])
                    };
                    let h = |gate: usize| {
                        let row = weights[(gate * hidden + unit) * hidden..][..hidden].iter();
                        let products =
                            row.zip(&previous[sequence * hidden..]).map(|(&w, h)| f64::from(w) * h);
                        products.sum::<f64>() + f64::from(bias[gate * hidden + unit])
                    };
                    let gate = |gate| sigmoid(x(gate) + h(gate));
                    *state = match cell {
                        Cell::Relu => (x(0) + h(0)).max(0.0),
                        Cell::Tanh => (x(0) + h(0)).tanh(),
                        Cell::Gru => gate(1) * *state + (1.0 - gate(1)) * (x(2) + gate(0) * h(2)).tanh(),
                        Cell::Lstm => {
                            cells[index] = gate(1) * cells[index] + gate(0) * (x(2) + h(2)).tanh();
                            gate(3) * cells[index].tanh()
                        }
                    };
                    expected[step * batch * hidden + index] = *state;
                }
            }
            on_every_isa(|| {
                let layer = Recurrence::new(cell, hidden);
                let (mut packed, mut output) =
                    (vec![f32::NAN; layer.packed_len()], vec![f32::NAN; expected.len()]);
                let memory = &mut if cell == Cell::Lstm { memory.clone() } else { Vec::new() };
                layer.pack(&weights, &mut packed);
                let (projected, initial) = (&projected, &initial);
                let sequences = Sequences { projected, initial, memory, output: &mut output, reverse };
                let mut unpacked = vec![f32::NAN; weights.len()];
                layer.unpack(&packed, &mut unpacked);
                assert!(unpacked == weights);
                layer.run(&packed, &bias, sequences, &|| true);
                assert_close(&output, &expected, 1e-5, &(cell, hidden, batch));
                assert_close(memory, &cells[..memory.len()], 1e-5, &(cell, hidden, batch));
            });
        }
    }
}

#[test]
fn a_stopped_layer_takes_no_step_and_fails() {
    let layer = Recurrence::new(Cell::Lstm, 4);
    let (packed, mut output) = (vec![0.0; layer.packed_len()], [f32::NAN; 16]);
    let inputs: [&[f32]; 5] = [&[0.0; 48], &packed, &[0.0; 16], &[0.0; 4], &[0.0; 4]];
    let late = Watch { deadline: Some(std::time::Instant::now()), ..Watch::default() };
    let outcome = stop::watching(late, || layer.run_directions(&inputs, &mut output));
    assert_eq!(outcome.unwrap_err().kind(), garret_base::ErrorKind::Deadline);
    assert!(output[..12].iter().all(|state| state.is_nan()));
}
