use garret_kernels::pool::{Pooling, Reduction};
use garret_kernels::window::{Axis, Geometry};

use crate::support::{Random, assert_close, on_every_isa};

#[test]
fn pooling_matches_a_plain_loop() {
    let mut random = Random(7);
    for _ in 0..200 {
        let [height, width] = [(); 2].map(|()| {
            let (kernel, stride, pad) = (random.between(1, 4), random.between(1, 3), random.between(0, 1));
            let input = random.between(kernel, 12);
            let output = (input + 2 * pad - kernel + random.pick(&[0, stride - 1])) / stride + 1;
            Axis { input, output, kernel, stride, dilation: 1, pad }
        });
        let reduction =
            random.pick(&[Reduction::Max, Reduction::Sum, Reduction::Mean, Reduction::PaddedMean]);
        let channels = random.between(1, 80);
        let layer = Pooling {
            format: Default::default(),
            geometry: Geometry::by_channel([Axis::pointwise(1), height, width], channels),
            reduction,
        };
        let input = random.floats(2 * height.input * width.input * channels);
        let padded = |axis: Axis, at: usize| {
            at * axis.stride..(at * axis.stride + axis.kernel).min(axis.input + 2 * axis.pad)
        };
        let pool = |index: usize| {
            let (x, row) = (index / channels % width.output, index / channels / width.output);
            let (rows, cols) = (padded(height, row % height.output), padded(width, x));
            let taps = rows.clone().flat_map(|y| {
                cols.clone().map(move |x| (y.wrapping_sub(height.pad), x.wrapping_sub(width.pad)))
            });
            let inside = taps.filter(|&(y, x)| y < height.input && x < width.input);
            let pixels = inside.map(|(y, x)| (row / height.output * height.input + y) * width.input + x);
            let values: Vec<f64> =
                pixels.map(|pixel| input[pixel * channels + index % channels].into()).collect();
            let sum: f64 = values.iter().sum();
            match reduction {
                Reduction::Max => values.into_iter().fold(f32::MIN.into(), f64::max),
                Reduction::Sum => sum,
                Reduction::Mean => sum / values.len().max(1) as f64,
                Reduction::PaddedMean => sum / (rows.len() * cols.len()).max(1) as f64,
            }
        };
        let expected: Vec<f64> = (0..2 * height.output * width.output * channels).map(pool).collect();
        on_every_isa(|| {
            let mut output = vec![f32::NAN; expected.len()];
            layer.run(&input, &mut output);
            assert_close(&output, &expected, if reduction == Reduction::Max { 0.0 } else { 1e-6 }, &layer);
        });
    }
}

#[test]
fn a_maximum_passes_over_nan_as_the_plain_operator_does() {
    let width = Axis { output: 1, kernel: 3, ..Axis::pointwise(3) };
    let layer = Pooling {
        format: Default::default(),
        geometry: Geometry::by_channel([Axis::pointwise(1), Axis::pointwise(1), width], 4),
        reduction: Reduction::Max,
    };
    let input = [[f32::NAN, 1.0, 1.0, 1.0], [2.0, f32::NAN, 2.0, 5.0], [3.0, 3.0, f32::NAN, 3.0]];
    on_every_isa(|| {
        let mut output = [0.0; 4];
        layer.run(input.as_flattened(), &mut output);
        assert_eq!(output, [3.0, 3.0, 2.0, 5.0]);
    });
}
