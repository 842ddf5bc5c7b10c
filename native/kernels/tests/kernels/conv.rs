use std::collections::HashSet;

use garret_base::parallel;
use garret_kernels::activation::{Activation, Ramp};
use garret_kernels::conv::{Convolution, Method};
use garret_kernels::elementwise::{Binary, Expression, Program, Term};
use garret_kernels::epilogue::{Epilogue, Residual, Tail};
use garret_kernels::transpose::transpose;
use garret_kernels::window::{Axis, Geometry};

use crate::layers::{Passes, axis, for_each_product, planar};
use crate::support::{Random, assert_close, on_every_isa};

/// A layer of one of the kinds that have their own path, or of any kind.
pub fn random_geometry(random: &mut Random) -> Geometry {
    if random.between(0, 20) == 0 {
        // Many weights and few pixels call for Winograd's small tiles, and very many are transformed late.
        let (channels, filters) = random.pick(&[(130, 140), (350, 380)]);
        return planar(axis(3, 3, 1, 1, 1), axis(7, 3, 1, 1, 1), channels, filters);
    }
    let kind = random.between(0, 7);
    let (kernel, stride, dilation) =
        (random.pick(&[3, 3, 5, 2]), random.between(1, 2), random.pick(&[1, 1, 2]));
    let [mut depth, mut height, mut width] = [(); 3].map(|()| {
        let (size, pad) = (random.between(1, 19), random.between(0, 2));
        match kind {
            0 | 1 => axis(size, 3, 1, dilation, pad),
            2 => axis(size, kernel, stride, 1, pad),
            3 => axis(size / 3, 1, stride, 1, 0),
            4 => axis(size / 2, 3, stride, 3 + pad, 3 + pad),
            _ => axis(size / 2, random.between(1, 4), random.between(1, 3), random.between(1, 2), pad),
        }
    });
    match random.between(0, 9) {
        0 | 1 if kind > 1 => {}
        2 => depth = Axis::pointwise(3),
        3 => (height, width) = (Axis::pointwise(2), Axis::pointwise(3)),
        4 if kind == 2 => {
            (depth, height, width) = (Axis::pointwise(1), Axis::pointwise(1), axis(2001, 9, 1, 1, 4))
        }
        _ => depth = Axis::pointwise(1),
    }
    let (groups, channels, filters) = match kind {
        0 | 1 => (1, random.between(8, 40), random.between(8, 70)),
        2 => (random.between(2, 40), 1, 1),
        3 => (1, random.between(1, 1100), random.between(1, 150)),
        _ => (random.pick(&[1, 1, 3]), random.pick(&[1, 3, 16, 45]), random.between(1, 20)),
    };
    Geometry { depth, height, width, in_channels: groups * channels, out_channels: groups * filters, groups }
}

pub fn run(layer: &Convolution, input: &[f32], weights: &[f32], epilogue: Epilogue, output: &mut [f32]) {
    let mut packed = vec![f32::NAN; layer.packing().packed_len()];
    layer.packing().pack(weights, &mut packed);
    layer.run(input, &packed, epilogue, output, &mut vec![f32::NAN; layer.scratch_len(input.len())]);
}

#[test]
fn convolutions_and_gradients_match_a_plain_loop() {
    let (mut random, mut methods) = (Random(4), HashSet::new());
    let mut cases: Vec<_> = (0..120).map(|_| (random_geometry(&mut random), random.between(1, 3))).collect();
    // The gradients of these rows' windows do not fit in scratch at once.
    for (width, in_channels) in [(axis(2600, 1500, 1, 1, 1000), 1), (axis(34000, 9, 2, 1, 4), 28)] {
        cases.push((planar(Axis::pointwise(1), width, in_channels, 1), 1));
    }
    // Winograd's method over several planes, in groups, and with large tiles of filters that are transformed late.
    let side = axis(12, 3, 1, 1, 1);
    for depth in [axis(4, 3, 1, 1, 1), axis(11, 3, 2, 2, 1), axis(5, 2, 1, 1, 0), axis(3, 1, 2, 1, 0)] {
        cases.push((Geometry { depth, ..planar(side, side, 33, 48) }, 2));
    }
    for depth in [Axis::pointwise(1), axis(2, 3, 1, 1, 1)] {
        cases.push((Geometry { depth, groups: 3, ..planar(side, side, 3 * 19, 3 * 64) }, 2));
    }
    cases.push((planar(side, axis(13, 3, 1, 1, 1), 530, 500), 1));
    for (geometry, _) in &cases[cases.len() - 7..] {
        assert_eq!(Convolution::new(*geometry).choice().method, Method::Winograd(4), "{geometry:?}");
    }
    for (geometry, batch) in cases {
        let lens = [batch * geometry.input_len(), geometry.weights_len(), batch * geometry.output_len()];
        let [input, weights, head] = lens.map(|len| random.floats(len));
        let [mut input_gradient, mut weight_gradient, mut output] = lens.map(|len| vec![0.0; len]);
        for_each_product(&geometry, batch, |i, w, o| {
            output[o] += f64::from(input[i] * weights[w]);
            input_gradient[i] += f64::from(head[o] * weights[w]);
            weight_gradient[w] += f64::from(head[o] * input[i]);
        });
        on_every_isa(|| {
            methods.insert(Convolution::new(geometry).choice().method);
            let actual = Passes::of(&geometry, &input, &weights, &head);
            assert_close(&actual.output, &output, 1e-5, &("forward", geometry));
            if let Some((by_input, by_weights)) = &actual.gradients {
                assert_close(by_input, &input_gradient, 1e-5, &("data", geometry));
                assert_close(by_weights, &weight_gradient, 1e-5, &("weights", geometry));
            }
        });
    }
    assert_eq!(methods, [Method::Direct, Method::Depthwise, Method::Winograd(2), Method::Winograd(4)].into());
}

#[test]
fn epilogues_match_separate_steps() {
    let mut random = Random(5);
    for _ in 0..120 {
        let geometry = random_geometry(&mut random);
        let channels = geometry.out_channels;
        let lens =
            [geometry.input_len(), geometry.weights_len(), geometry.output_len(), geometry.output_len()];
        let [input, weights, residual, factors] = lens.map(|len| random.floats(len));
        let [scale, bias, slopes] = [channels; 3].map(|len| random.floats(len));
        let [scale, bias] = [&scale[..], &bias[..]].map(|values| random.coin().then_some(values));
        let gate = Activation::Gate(Ramp { shift: 0.5, min: 0.0, max: 1.0, factor: 2.0 });
        let (activation, in_place) =
            (random.pick(&[None, Some(Activation::Clamp(-1.0, 6.0)), Some(gate)]), random.coin());
        let operands = [random.pick(&[&slopes[..], &factors[..]])];
        let program = Program::new(&Expression::of(Term::Binary(Binary::Leak, 0, 1)));
        let tail = random.coin().then_some(Tail { program: &program, operands: &operands });
        on_every_isa(|| {
            let layer = Convolution::new(geometry);
            let mut plain = vec![f32::NAN; residual.len()];
            run(&layer, &input, &weights, Epilogue::default(), &mut plain);
            let finish = |(index, value): (usize, &f32)| {
                let of = |values: Option<&[f32]>, usual| {
                    values.map_or(usual, |values| values[index % values.len()])
                };
                let value = value * of(scale, 1.0) + of(bias, 0.0) + residual[index];
                let value = match activation {
                    None => value,
                    Some(Activation::Clamp(min, max)) => value.clamp(min, max),
                    Some(Activation::Gate(_)) => value * (2.0 * value + 1.0).clamp(0.0, 2.0),
                };
                f64::from(value * of(tail.filter(|_| value < 0.0).map(|tail| tail.operands[0]), 1.0))
            };
            let expected: Vec<f64> = plain.iter().enumerate().map(finish).collect();
            let mut epilogue = Epilogue {
                scale,
                bias,
                residual: Residual::Slice(&residual),
                activation,
                tail,
                ..Epilogue::default()
            };
            let mut actual = vec![f32::NAN; residual.len()];
            if in_place && layer.choice().adds_in_place() {
                epilogue.residual = Residual::InPlace;
                actual.copy_from_slice(&residual);
            }
            run(&layer, &input, &weights, epilogue, &mut actual);
            assert_close(&actual, &expected, 1e-5, &geometry);
        });
    }
}

#[test]
fn an_image_depends_on_neither_its_batch_nor_the_threads() {
    let mut random = Random(6);
    for _ in 0..60 {
        let geometry = random_geometry(&mut random);
        let (input, weights) =
            (random.floats(9 * geometry.input_len()), random.floats(geometry.weights_len()));
        on_every_isa(|| {
            let layer = Convolution::new(geometry);
            let (mut all, mut last) =
                (vec![0.0; 9 * geometry.output_len()], vec![0.0; geometry.output_len()]);
            run(&layer, &input, &weights, Epilogue::default(), &mut all);
            let image = &input[8 * geometry.input_len()..];
            parallel::with_max_threads(1, || run(&layer, image, &weights, Epilogue::default(), &mut last));
            assert!(all.ends_with(&last), "{geometry:?}");
        });
    }
}

#[test]
fn nan_passes_through_a_fused_relu() {
    let side = axis(8, 3, 1, 1, 1);
    for groups in [1, 2, 16] {
        let geometry = Geometry { groups, ..planar(side, side, 16, 16) };
        let mut planes = vec![1.0; geometry.input_len()];
        planes[0] = f32::NAN;
        on_every_isa(|| {
            let (mut input, mut output) = (planes.clone(), planes.clone());
            transpose(&planes, 16, 64, &mut input);
            let epilogue =
                Epilogue { activation: Some(Activation::Clamp(0.0, f32::INFINITY)), ..Epilogue::default() };
            run(
                &Convolution::new(geometry),
                &input,
                &vec![-1.0; geometry.weights_len()],
                epilogue,
                &mut output,
            );
            assert!(output[0].is_nan() && output[output.len() - 1] == 0.0, "{geometry:?}");
        });
    }
}

#[test]
fn unpacking_gives_back_the_very_weights() {
    let mut random = Random(9);
    for _ in 0..60 {
        let geometry = random_geometry(&mut random);
        let weights = random.floats(geometry.weights_len());
        on_every_isa(|| {
            let packing = Convolution::new(geometry).packing();
            let (mut packed, mut unpacked) =
                (vec![f32::NAN; packing.packed_len()], vec![f32::NAN; weights.len()]);
            packing.pack(&weights, &mut packed);
            packing.unpack(&packed, &mut unpacked);
            assert!(unpacked == weights, "{geometry:?}");
        });
    }
}
