//! Layers, poolings and recurrences of bytes and of bfloat16.

use std::panic::{AssertUnwindSafe, catch_unwind};

use garret_base::isa::Isa;
use garret_base::parallel;
use garret_kernels::activation::Activation;
use garret_kernels::conv::{Arithmetic, Choice, Convolution, Source};
use garret_kernels::elementwise::{Levels, Number};
use garret_kernels::epilogue::{Epilogue, Residual, Settling};
use garret_kernels::format::Format;
use garret_kernels::pool::{Pooling, Reduction};
use garret_kernels::recurrent::{Cell, Recurrence};
use garret_kernels::window::{Axis, Geometry};
use half::bf16;

use crate::conv::{random_geometry, run};
use crate::layers::{axis, for_each_product, planar};
use crate::support::{Random, assert_close, on_every_multiplier};

fn stored(format: Format, values: &[f32]) -> Vec<f32> {
    let bytes = |&x: &f32| match format {
        Format::Bf16 => bf16::from_f32(x).to_ne_bytes().to_vec(),
        Format::Uint8 => vec![x as u8],
        Format::Int8 => vec![(x + 128.0) as u8],
        _ => x.to_ne_bytes().to_vec(),
    };
    bytemuck::pod_collect_to_vec(&values.iter().flat_map(bytes).collect::<Vec<_>>())
}

fn widened(format: Format, words: &[f32]) -> Vec<f32> {
    let mut floats = vec![f32::NAN; words.len() * format.per_word()];
    format.widen(words, &mut floats);
    floats
}

fn rounded(values: Vec<f32>) -> Vec<f32> {
    values.into_iter().map(|x| bf16::from_f32(x).to_f32()).collect()
}

fn levels(random: &mut Random, len: usize, levels: Levels) -> Vec<f32> {
    (0..len).map(|_| levels.ends()[0] + random.between(0, 255) as f32).collect()
}

/// Of channels-last images.
fn plain_sums(geometry: &Geometry, input: &[f32], weights: &[f32]) -> Vec<f64> {
    let batch = input.len() / geometry.input_len();
    let last = |at: usize, channels: usize, pixels: usize| {
        (at / pixels / channels * pixels + at % pixels) * channels + at / pixels % channels
    };
    let (mut sums, pixels) =
        (vec![0.0; batch * geometry.output_len()], [geometry.input_pixels(), geometry.output_pixels()]);
    for_each_product(geometry, batch, |i, w, o| {
        sums[last(o, geometry.out_channels, pixels[1])] +=
            f64::from(input[last(i, geometry.in_channels, pixels[0])]) * f64::from(weights[w]);
    });
    sums
}

/// Most have channels that fill whole words. The last are deep, wide and long enough for whole tiles of any kernel.
fn geometries(random: &mut Random) -> Vec<(Geometry, usize)> {
    let mut cases = Vec::new();
    while cases.len() < 50 {
        let mut geometry = random_geometry(random);
        if geometry.groups == 1 && random.between(0, 3) > 0 {
            geometry.in_channels = geometry.in_channels.next_multiple_of(4);
            geometry.out_channels = geometry.out_channels.next_multiple_of(4);
        }
        cases.extend(
            (geometry.weights_len() * geometry.output_pixels() < 1 << 20)
                .then(|| (geometry, random.between(1, 2))),
        );
    }
    let side = axis(7, 3, 1, 1, 1);
    cases.push((planar(side, side, 64, 80), 2));
    cases.push((planar(side, axis(9, 3, 2, 1, 1), 272, 36), 1));
    cases.push((Geometry { groups: 32, ..planar(side, side, 32, 32) }, 2));
    cases.extend([
        (Geometry::dense(2400, 48), 17),
        (Geometry::dense(128, 300), 1),
        (Geometry::dense(64, 32), 230),
        (Geometry::dense(76, 48), 33),
        (planar(axis(12, 7, 2, 3, 1), axis(12, 7, 2, 3, 1), 3, 16), 1),
        (planar(axis(6, 3, 1, 2, 2), side, 20, 24), 1),
    ]);
    cases
}

fn source(format: Format) -> Source {
    Source { format, ..Source::default() }
}

fn fitting(random: &mut Random, format: Format, channels: usize) -> Format {
    if channels.is_multiple_of(4) && random.between(0, 3) > 0 { format } else { Format::F32 }
}

#[test]
fn integer_layers_give_the_bits_of_a_plain_loop() {
    let mut random = Random(11);
    for (geometry, batch) in geometries(&mut random) {
        let [from, added, to] = [(); 3].map(|()| random.pick(&[Levels::Int8, Levels::Uint8]));
        let (channels, pixels) = (geometry.out_channels, batch * geometry.output_pixels());
        let input = levels(&mut random, batch * geometry.input_len(), from);
        let (arithmetic, most) =
            random.pick(&[(Arithmetic::Integer(from), 128.0), (Arithmetic::SmallInteger(from), 64.0)]);
        let mut weights = levels(&mut random, geometry.weights_len(), Levels::Int8);
        weights.iter_mut().for_each(|weight| *weight = weight.clamp(-most, most));
        let residual = levels(&mut random, pixels * channels, added);
        let [offset, mut scale, bias, rows] =
            [channels, channels, channels, pixels].map(|len| random.floats(len));
        scale.iter_mut().for_each(|scale| *scale /= 50.0 * (geometry.filter_len() as f32).sqrt());
        if channels > 1 {
            scale[0] = f32::NAN;
        }
        let (rounding, sums) = (random.coin().then_some(to), plain_sums(&geometry, &input, &weights));
        let settling =
            Settling { ends: [-20.0, 90.0].map(Number), zero: Number(3.7), scale: Some(Number(1.3)) };
        let settling = random.coin().then_some(settling);
        let settled = |x: f32| match settling {
            Some(_) => ((x.round_ties_even().clamp(-20.0, 90.0) as i32) as f32 - 3.7) * 1.3,
            None => x,
        };
        let finish = |(at, &sum): (usize, &f64)| {
            let x = (sum as f32 + offset[at % channels]) * scale[at % channels] * rows[at / channels];
            let x = (settled(x + bias[at % channels]) + residual[at] * 0.3).clamp(-100.5, 300.0);
            match rounding.map(Levels::ends) {
                Some(_) if x.is_nan() => 0.0,
                Some([least, most]) => x.round_ties_even().clamp(least, most),
                None => x,
            }
        };
        let expected: Vec<_> = sums.iter().enumerate().map(finish).collect();
        let [input_format, residual_format, format] =
            [(Some(from), geometry.in_channels), (Some(added), channels), (rounding, channels)].map(
                |(levels, channels)| {
                    fitting(&mut random, levels.and_then(Format::of).unwrap_or_default(), channels)
                },
            );
        let addend = stored(residual_format, &residual);
        on_every_multiplier(|| {
            let choice = Choice::new(geometry, arithmetic);
            let input_format = if choice.reads(source(input_format)) { input_format } else { Format::F32 };
            let is_in_place = choice.adds_in_place() && format.width() == residual_format.width();
            let epilogue = Epilogue {
                row_factor: None,
                offset: Some(&offset),
                scale: Some(&scale),
                row_scale: Some(&rows),
                bias: Some(&bias),
                settling,
                residual: if is_in_place { Residual::InPlace } else { Residual::Slice(&addend) },
                residual_format,
                residual_scale: Some(0.3),
                activation: Some(Activation::Clamp(-100.5, 300.0)),
                rounding,
                tail: None,
                format,
            };
            let mut output =
                if is_in_place { addend.clone() } else { vec![1.0; format.words(expected.len())] };
            let layer = Convolution::with(geometry, arithmetic, source(input_format));
            run(&layer, &stored(input_format, &input), &weights, epilogue, &mut output);
            let is_same = |(a, b): (&f32, &f32)| a == b || (a.is_nan() && b.is_nan());
            assert!(
                widened(format, &output).iter().zip(&expected).all(is_same),
                "{geometry:?} on {:?}",
                Isa::current()
            );
        });
    }
}

#[test]
fn the_largest_levels_give_an_exact_sum_or_a_refusal() {
    on_every_multiplier(|| {
        for weight in [64.0, -64.0, 65.0, -65.0] {
            let layer = Convolution::with(
                Geometry::dense(8, 1),
                Arithmetic::SmallInteger(Levels::Uint8),
                Source::default(),
            );
            let mut output = [0.0];
            let outcome = catch_unwind(AssertUnwindSafe(|| {
                run(&layer, &[255.0; 8], &[weight; 8], Epilogue::default(), &mut output)
            }));
            let is_refused = Isa::current() == Isa::Avx2 && f32::abs(weight) > 64.0;
            assert_eq!(outcome.ok().map(|()| output[0]), (!is_refused).then_some(8.0 * 255.0 * weight));
        }
    });
}

#[test]
fn bf16_layers_sum_rounded_factors_in_float32_whatever_the_batch() {
    let mut random = Random(12);
    if !Isa::found().multiplies_bf16() {
        eprintln!("Skipped the products of bfloat16: this CPU has none. Float32 stands in for them.");
    }
    for (geometry, batch) in geometries(&mut random) {
        let lens = [batch * geometry.input_len(), geometry.weights_len(), batch * geometry.output_len()];
        let [input, weights, residual] = lens.map(|len| rounded(random.floats(len)));
        let sums = plain_sums(&geometry, &input, &weights);
        let expected: Vec<_> = sums.iter().zip(&residual).map(|(sum, &more)| sum + f64::from(more)).collect();
        let [from, to] =
            [geometry.in_channels, geometry.out_channels].map(|len| fitting(&mut random, Format::Bf16, len));
        on_every_multiplier(|| {
            if !Isa::current().multiplies_bf16() && Isa::current() != Isa::found() {
                return;
            }
            let choice = Choice::new(geometry, Arithmetic::Bfloat16);
            let from = if choice.reads(source(from)) { from } else { Format::F32 };
            let to = if choice.handles(to) { to } else { Format::F32 };
            let layer = Convolution::with(geometry, Arithmetic::Bfloat16, source(from));
            let results = |format: Format, first: usize| {
                let addend = stored(to, &residual[first * geometry.output_len()..]);
                let epilogue = Epilogue {
                    residual: Residual::Slice(&addend),
                    residual_format: to,
                    format,
                    ..Epilogue::default()
                };
                let mut output = vec![f32::NAN; format.words((batch - first) * geometry.output_len())];
                run(
                    &layer,
                    &stored(from, &input[first * geometry.input_len()..]),
                    &weights,
                    epilogue,
                    &mut output,
                );
                widened(format, &output)
            };
            let wide = results(Format::F32, 0);
            assert_close(&wide, &expected, 1e-5, &geometry);
            assert!(
                wide.ends_with(&parallel::with_max_threads(1, || results(Format::F32, batch - 1))),
                "{geometry:?}"
            );
            assert!(to == Format::F32 || results(to, 0) == rounded(wide), "{geometry:?}");
        });
    }
}

#[test]
fn an_infinite_weight_gives_an_infinity_in_bf16() {
    // No depth fills whole tiles of AMX, and the last is multiplied in two parts.
    for depth in [38, 76, 1210] {
        let (input, filters) = (vec![1.0; 3 * depth], 40);
        let mut weights = vec![1.0; filters * depth];
        for filter in 1..filters {
            weights[(filter + 1) * depth - filter.min(depth)] = f32::INFINITY;
        }
        let mut expected = vec![f32::INFINITY; filters];
        expected[0] = depth as f32;
        on_every_multiplier(|| {
            let layer =
                Convolution::with(Geometry::dense(depth, filters), Arithmetic::Bfloat16, Source::default());
            let mut output = vec![0.0; 3 * filters];
            run(&layer, &input, &weights, Epilogue::default(), &mut output);
            assert_eq!(output, expected.repeat(3), "{depth} on {:?}", Isa::current());
        });
    }
}

#[test]
fn pooling_narrow_images_equals_pooling_their_floats() {
    let mut random = Random(13);
    for (channels, reduction) in [(4, Reduction::Max), (84, Reduction::Max), (68, Reduction::Mean)] {
        let geometry =
            Geometry::by_channel([Axis::pointwise(1), axis(9, 3, 2, 1, 1), axis(6, 2, 2, 1, 0)], channels);
        for (format, range) in
            [(Format::Int8, Levels::Int8), (Format::Uint8, Levels::Uint8), (Format::Bf16, Levels::Int8)]
        {
            let input = levels(&mut random, 2 * geometry.input_len(), range);
            on_every_multiplier(|| {
                let results = |format: Format| {
                    let layer = Pooling { geometry, reduction, format };
                    let mut output = vec![f32::NAN; layer.output_format().words(2 * geometry.output_len())];
                    layer.run(&stored(format, &input), &mut output);
                    widened(layer.output_format(), &output)
                };
                if format != Format::Bf16 || Isa::current().multiplies_bf16() {
                    assert_eq!(results(format), results(Format::F32));
                }
            });
        }
    }
}

fn recur(layer: Recurrence, [projected, weights, bias, state]: [&[f32]; 4], steps: usize) -> Vec<f32> {
    let (mut packed, memory) = (vec![f32::NAN; layer.packed_len()], vec![0.5; state.len()]);
    layer.pack(weights, &mut packed);
    let mut output = vec![f32::NAN; 2 * (steps + 1) * state.len()];
    layer.run_directions(&[[projected, &packed, bias, state, &memory]; 2].concat(), &mut output).unwrap();
    output
}

#[test]
fn narrow_recurrences_follow_the_one_in_float32() {
    let mut random = Random(14);
    for (hidden, batch) in [(3, 1), (64, 13), (150, 2)] {
        let gates = 4 * hidden;
        let (weights, state) = (
            levels(&mut random, gates * hidden, Levels::Int8),
            levels(&mut random, batch * hidden, Levels::Uint8),
        );
        let (sums, bias) = (levels(&mut random, batch * gates, Levels::Int8), random.floats(gates));
        let step = 1e-4 / (hidden as f32).sqrt();
        let constants = [vec![7.0; gates], vec![step; gates], bias.clone(), vec![100.0, 120.0]].concat();
        let [projected, scaled] = [(&sums, 7.0), (&weights, 0.0)]
            .map(|(values, shift)| values.iter().map(|x| (x - shift) * step).collect::<Vec<_>>());
        let scaled_roughly = rounded(scaled.clone());
        on_every_multiplier(|| {
            let floats = Recurrence::new(Cell::Lstm, hidden);
            let expected = recur(floats, [&projected, &scaled, &bias, &state], 1);
            let found = recur(Recurrence::of_levels(hidden), [&sums, &weights, &constants, &state], 1);
            for (at, (found, expected)) in found.iter().zip(expected).enumerate() {
                let error = if at / state.len() % 2 == 0 {
                    (found - (expected * 100.0 + 120.0)).abs() - 0.5
                } else {
                    (found - expected).abs()
                };
                assert!(error < 1e-3, "{hidden} units on {:?}", Isa::current());
            }
            if let Some(narrow) = floats.in_bf16() {
                let [found, expected] = [narrow, floats]
                    .map(|layer| recur(layer, [&projected, &scaled_roughly, &bias, &state], 1));
                assert_close(&found, &expected.into_iter().map(f64::from).collect::<Vec<_>>(), 1e-5, &hidden);
            }
        });
    }
}
