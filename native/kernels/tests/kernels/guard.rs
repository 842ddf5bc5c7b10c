//! Winograd's method must not show: each sum is as good as the direct one, whatever its neighbours hold.

use garret_kernels::conv::{Convolution, Method};
use garret_kernels::window::Geometry;

use crate::layers::{Passes, axis, for_each_product, planar};
use crate::support::{Random, on_every_isa};

/// Changes channels-first values whose planes have this many pixels.
type Spoiler = fn(&mut Random, &mut [f32], usize);

/// Sets one pixel of every plane.
fn set_pixel(random: &mut Random, values: &mut [f32], pixels: usize, value: f32) {
    values[random.between(0, pixels - 1)..].iter_mut().step_by(pixels).for_each(|slot| *slot = value);
}

fn set_element(random: &mut Random, values: &mut [f32], value: f32) {
    values[random.between(0, values.len() - 1)] = value;
}

fn scale_half(values: &mut [f32], pixels: usize, factor: f32) {
    values.chunks_mut(pixels).flat_map(|plane| &mut plane[pixels / 2..]).for_each(|value| *value *= factor);
}

const SPOILERS: [(&str, Spoiler); 13] = [
    ("NaN", |random, values, _| set_element(random, values, f32::NAN)),
    ("infinity", |random, values, _| set_element(random, values, f32::INFINITY)),
    ("a huge element", |random, values, _| set_element(random, values, 1e6)),
    ("a huge pixel", |random, values, pixels| set_pixel(random, values, pixels, 1e6)),
    ("a large pixel", |random, values, pixels| set_pixel(random, values, pixels, 3e3)),
    ("the lowest float", |random, values, _| set_element(random, values, f32::MIN)),
    ("a tiny half", |_, values, pixels| scale_half(values, pixels, 1e-7)),
    ("a half of zeros", |_, values, pixels| scale_half(values, pixels, 0.0)),
    ("mostly zeros", |_, values, _| values.iter_mut().filter(|v| v.abs() < 0.99).for_each(|v| *v = 0.0)),
    ("all scales", |random, values, _| {
        values.iter_mut().for_each(|v| *v *= 0.1f32.powi(random.between(0, 24) as i32))
    }),
    ("all tiny", |_, values, _| values.iter_mut().for_each(|value| *value *= 1e-25)),
    ("all huge", |_, values, _| values.iter_mut().for_each(|value| *value *= 1e25)),
    ("nothing", |_, _, _| {}),
];

/// The sums for the input's gradient, the weights' gradient and the output, each with its absolute products.
fn direct_sums(geometry: &Geometry, [input, weights, head]: &[Vec<f32>; 3]) -> [Vec<(f64, f64)>; 3] {
    let mut sums = [input, weights, head].map(|like| vec![(0.0, 0.0); like.len()]);
    for_each_product(geometry, input.len() / geometry.input_len(), |i, w, o| {
        for (which, at, a, b) in
            [(0, i, head[o], weights[w]), (1, w, head[o], input[i]), (2, o, input[i], weights[w])]
        {
            let (product, (sum, size)) = (f64::from(a) * f64::from(b), &mut sums[which][at]);
            (*sum, *size) = (*sum + product, *size + product.abs());
        }
    });
    sums
}

#[track_caller]
fn check(geometry: &Geometry, operands: &[Vec<f32>; 3], case: &str) {
    let expected = direct_sums(geometry, operands);
    on_every_isa(|| {
        assert!(matches!(Convolution::new(*geometry).choice().method, Method::Winograd(_)));
        let Passes { output, gradients } = Passes::of(geometry, &operands[0], &operands[1], &operands[2]);
        let (by_input, by_weights) = gradients.unwrap();
        for (pass, (actual, expected)) in [by_input, by_weights, output].iter().zip(&expected).enumerate() {
            for (&actual, &(sum, size)) in actual.iter().zip(expected) {
                let is_right = match () {
                    () if !size.is_finite() => !actual.is_finite(),
                    () if size > f32::MAX.into() => true,
                    () => (f64::from(actual) - sum).abs() <= 1e-3 * size + 1e-40,
                };
                assert!(
                    is_right,
                    "{case}, pass {pass}: {actual} for {sum}, of products {size}; {geometry:?}"
                );
            }
        }
    });
}

fn operands(random: &mut Random, geometry: &Geometry) -> [Vec<f32>; 3] {
    [2 * geometry.input_len(), geometry.weights_len(), 2 * geometry.output_len()]
        .map(|len| random.floats(len))
}

#[test]
fn each_sum_is_within_a_thousandth_of_its_own_absolute_products() {
    let mut random = Random(10);
    // Without padding, which times an infinite weight would be NaN in one sum and nothing in the other.
    let layers = [(18, 1, 16, 24, 1), (19, 2, 17, 16, 1), (8, 1, 140, 130, 1), (14, 1, 64, 64, 2)];
    for (side, dilation, channels, filters, groups) in layers {
        let geometry =
            planar(axis(side, 3, 1, dilation, 0), axis(side + 1, 3, 1, dilation, 0), channels, filters);
        let geometry = Geometry { groups, ..geometry };
        for (name, spoil) in SPOILERS {
            for (which, pixels) in
                [geometry.input_pixels(), 9, geometry.output_pixels()].into_iter().enumerate()
            {
                let mut operands = operands(&mut random, &geometry);
                spoil(&mut random, &mut operands[which], pixels);
                // The data's gradient pads the head, and so multiplies every weight.
                if which != 1 || operands[1].iter().all(|weight| weight.is_finite()) {
                    check(&geometry, &operands, &format!("{name} in operand {which}"));
                }
            }
        }
    }
}

#[test]
fn a_huge_pixel_whose_channels_cancel_stays_in_its_windows() {
    let (mut random, side) = (Random(11), axis(12, 3, 1, 1, 1));
    let geometry = planar(side, side, 16, 16);
    for _ in 0..12 {
        let mut operands = operands(&mut random, &geometry);
        set_pixel(&mut random, &mut operands[0], geometry.input_pixels(), 1e7);
        for pair in operands[1].chunks_exact_mut(18) {
            (0..9).for_each(|tap| pair[9 + tap] = -pair[tap]);
        }
        check(&geometry, &operands, "opposite filters");
    }
}
