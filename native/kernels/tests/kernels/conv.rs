use std::collections::HashSet;

use garret_kernels::conv::{Convolution, Geometry, Method, nchw};
use garret_kernels::epilogue::{Activation, Epilogue, Residual, scale_channels};
use garret_kernels::math::Function;
use garret_kernels::parallel;
use garret_kernels::transpose::transpose;
use garret_kernels::window::Axis;

use crate::support::{Random, assert_close, on_every_isa};

fn axis(input: usize, kernel: usize, stride: usize, dilation: usize, pad: usize) -> Axis {
    let input = input.max((kernel - 1) * dilation + 1);
    let output = (input + 2 * pad - (kernel - 1) * dilation - 1) / stride + 1;
    Axis { input, output, kernel, stride, dilation, pad }
}

/// A layer of one of the kinds that have their own path, or of any kind.
fn random_geometry(random: &mut Random) -> Geometry {
    if random.between(0, 30) == 0 {
        // Many weights and few pixels call for Winograd's small tiles.
        let (height, width) = (axis(3, 3, 1, 1, 1), axis(7, 3, 1, 1, 1));
        return Geometry { height, width, in_channels: 130, out_channels: 140, groups: 1 };
    }
    let kind = random.between(0, 5);
    let (kernel, stride) = (random.pick(&[3, 3, 5, 2]), random.between(1, 2));
    let [height, width] = [(); 2].map(|()| {
        let (size, pad) = (random.between(1, 19), random.between(0, 2));
        match kind {
            0 | 1 => axis(size, 3, 1, 1, pad),
            2 => axis(size, kernel, stride, 1, pad),
            3 => axis(size / 3, 1, stride, 1, 0),
            _ => axis(size, random.between(1, 4), random.between(1, 3), random.between(1, 2), pad),
        }
    });
    let (groups, channels, filters) = match kind {
        0 | 1 => (1, random.between(8, 40), random.between(8, 70)),
        2 => (random.between(2, 40), 1, 1),
        3 => (1, random.between(1, 1100), random.between(1, 150)),
        _ => (random.pick(&[1, 1, 3]), random.pick(&[1, 3, 16, 45]), random.between(1, 20)),
    };
    Geometry { height, width, in_channels: groups * channels, out_channels: groups * filters, groups }
}

/// Calls `visit` with the channels-first indices of the input, weight and output of every product.
fn for_each_product(geometry: &Geometry, batch: usize, mut visit: impl FnMut(usize, usize, usize)) {
    let Geometry { height, width, in_channels, out_channels, groups } = *geometry;
    let (channels, taps) = (in_channels / groups, height.kernel * width.kernel);
    for output in 0..batch * geometry.output_len() {
        let (x, y) = (output % width.output, output / width.output % height.output);
        let (filter, image) =
            (output / width.output / height.output % out_channels, output / geometry.output_len());
        let first_plane = image * in_channels + filter / (out_channels / groups) * channels;
        for tap in 0..taps {
            let row = (y * height.stride + tap / width.kernel * height.dilation).wrapping_sub(height.pad);
            let col = (x * width.stride + tap % width.kernel * width.dilation).wrapping_sub(width.pad);
            if row < height.input && col < width.input {
                for channel in 0..channels {
                    let input = ((first_plane + channel) * height.input + row) * width.input + col;
                    visit(input, (filter * channels + channel) * taps + tap, output);
                }
            }
        }
    }
}

fn run(layer: &Convolution, input: &[f32], weights: &[f32], epilogue: Epilogue, output: &mut [f32]) {
    let mut packed = vec![f32::NAN; layer.packed_len()];
    layer.pack(weights, &mut packed);
    let mut scratch = vec![f32::NAN; layer.scratch_len(input.len() / layer.geometry().input_len())];
    layer.run(input, &packed, epilogue, output, &mut scratch);
}

#[test]
fn convolutions_and_gradients_match_a_plain_loop() {
    let (mut random, mut methods) = (Random(4), HashSet::new());
    let mut cases: Vec<_> = (0..120).map(|_| (random_geometry(&mut random), random.between(1, 3))).collect();
    // The gradients of these rows' windows do not fit in scratch at once.
    for (width, in_channels) in [(axis(2600, 1500, 1, 1, 1000), 1), (axis(34000, 9, 2, 1, 4), 28)] {
        cases.push((
            Geometry { height: Axis::pointwise(1), width, in_channels, out_channels: 1, groups: 1 },
            1,
        ));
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
            methods.insert(Convolution::new(geometry).method());
            let mut actual = lens.map(|len| vec![f32::NAN; len]);
            let scratch = |len: fn(&Geometry, usize) -> usize| vec![f32::NAN; len(&geometry, batch)];
            nchw::forward(
                &geometry,
                &input,
                &weights,
                None,
                &mut scratch(nchw::forward_scratch_len),
                &mut actual[2],
            );
            assert_close(&actual[2], &output, 1e-5, &("forward", geometry));
            nchw::backward_data(
                &geometry,
                &head,
                &weights,
                &mut scratch(nchw::backward_data_scratch_len),
                &mut actual[0],
            );
            assert_close(&actual[0], &input_gradient, 1e-5, &("data", geometry));
            let mut scratch = scratch(nchw::backward_weight_scratch_len);
            nchw::backward_weight(&geometry, &input, &head, &mut scratch, &mut actual[1]);
            assert_close(&actual[1], &weight_gradient, 1e-5, &("weights", geometry));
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
        let lens = [geometry.input_len(), geometry.weights_len(), geometry.output_len(), channels, channels];
        let [input, weights, residual, bias, slopes] = lens.map(|len| random.floats(len));
        let functions = [Function::Clamp { min: 0.0, max: 6.0 }, Function::Gelu].map(Activation::Function);
        let activation = random.pick(&[functions[0], functions[1], Activation::Prelu(&slopes)]);
        let in_place = random.coin();
        on_every_isa(|| {
            let layer = Convolution::new(geometry);
            let mut plain = vec![f32::NAN; residual.len()];
            run(&layer, &input, &weights, Epilogue::default(), &mut plain);
            let finish = |(index, value): (usize, &f32)| {
                let mut value = [value + residual[index] + bias[index % channels]];
                match activation {
                    Activation::Function(function) => function.apply_in_place(&mut value),
                    _ if value[0] < 0.0 => value[0] *= slopes[index % channels],
                    _ => {}
                }
                f64::from(value[0])
            };
            let expected: Vec<f64> = plain.iter().enumerate().map(finish).collect();
            let mut epilogue =
                Epilogue { bias: Some(&bias), residual: Residual::Slice(&residual), activation };
            let mut actual = residual.clone();
            scale_channels(&plain, channels, Some(&vec![1.0; channels]), epilogue, &mut actual);
            assert_close(&actual, &expected, 0.0, &geometry);
            if in_place && layer.adds_in_place() {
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
        let geometry = Geometry { height: side, width: side, in_channels: 16, out_channels: 16, groups };
        let mut planes = vec![1.0; geometry.input_len()];
        planes[0] = f32::NAN;
        on_every_isa(|| {
            let (mut input, mut output) = (planes.clone(), planes.clone());
            transpose(&planes, 16, 64, &mut input);
            let epilogue =
                Epilogue { activation: Activation::Function(Function::RELU), ..Epilogue::default() };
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
