//! Times typical layers with their weights in cache: `cargo run --release --example layers [FILTER]`.

use std::time::{Duration, Instant};

use garret_base::parallel;
use garret_kernels::conv::{Arithmetic, Choice, Convolution, Source, nchw};
use garret_kernels::elementwise::Levels;
use garret_kernels::epilogue::Epilogue;
use garret_kernels::format::Format;
use garret_kernels::gemm::sgemm;
use garret_kernels::matrix::Matrix;
use garret_kernels::scratch;
use garret_kernels::window::{Axis, Geometry};

/// Image side, input channels, output channels, kernel side, stride and groups.
const LAYERS: [[usize; 6]; 24] = [
    [224, 3, 64, 7, 2, 1],
    [224, 3, 32, 3, 2, 1],
    [24, 1, 20, 5, 1, 1],
    [8, 20, 50, 5, 1, 1],
    [56, 64, 64, 3, 1, 1],
    [28, 128, 128, 3, 1, 1],
    [14, 256, 256, 3, 1, 1],
    [7, 512, 512, 3, 1, 1],
    [56, 64, 128, 3, 2, 1],
    [14, 256, 512, 3, 2, 1],
    [112, 16, 96, 1, 1, 1],
    [14, 16, 96, 1, 1, 1],
    [14, 32, 32, 1, 1, 1],
    [14, 64, 384, 1, 1, 1],
    [14, 384, 64, 1, 1, 1],
    [56, 144, 24, 1, 1, 1],
    [56, 64, 256, 1, 1, 1],
    [56, 256, 64, 1, 1, 1],
    [14, 256, 1024, 1, 1, 1],
    [14, 1024, 256, 1, 1, 1],
    [7, 2048, 512, 1, 1, 1],
    [112, 96, 96, 3, 2, 96],
    [56, 144, 144, 3, 1, 144],
    [14, 576, 576, 3, 1, 576],
];

fn report(name: &str, multiply_adds: usize, mut run: impl FnMut()) {
    if !name.contains(&std::env::args().nth(1).unwrap_or_default()) {
        return;
    }
    let (start, mut best) = (Instant::now(), Duration::MAX);
    while start.elapsed() < Duration::from_millis(150) {
        let call = Instant::now();
        parallel::stay_awake(&mut run);
        best = best.min(call.elapsed());
    }
    let rate = 2.0 * multiply_adds as f64 / best.as_nanos() as f64;
    println!("{name:<56}{:>9.3} ms{rate:>8.1} GFLOP/s", best.as_secs_f64() * 1e3);
}

/// Values between -1 and 1, since Winograd's method takes longer where results are small.
fn noise(len: usize) -> Vec<f32> {
    let states =
        std::iter::successors(Some(len as u64), |state| Some(state.wrapping_mul(6364136223846793005) + 1));
    states.skip(1).take(len).map(|state| (state >> 40) as f32 / (1 << 23) as f32 - 1.0).collect()
}

/// With its images in `format`, as far as it takes that.
fn time_inference(name: &str, geometry: Geometry, arithmetic: Arithmetic, format: Format) {
    let (choice, source) = (Choice::new(geometry, arithmetic), Source { format, ..Source::default() });
    let source = if choice.reads(source) && geometry.in_channels > 3 { source } else { Source::default() };
    let format = if choice.handles(format) { format } else { Format::F32 };
    let layer = Convolution::with(geometry, arithmetic, source);
    let lens = [
        layer.packing().packed_len(),
        source.format.words(geometry.input_len()),
        format.words(geometry.output_len()),
    ];
    scratch::with(lens.iter().sum(), |buffer| {
        buffer.copy_from_slice(&noise(buffer.len()));
        let (packed, images) = buffer.split_at_mut(lens[0]);
        let (input, output) = images.split_at_mut(lens[1]);
        layer.packing().pack(&noise(geometry.weights_len()), packed);
        let (mut scratch, scale) = (vec![0.0; layer.scratch_len(input.len())], noise(geometry.out_channels));
        let rounding = arithmetic.is_integer().then_some(Levels::Uint8);
        let epilogue = Epilogue { scale: Some(&scale), rounding, format, ..Epilogue::default() };
        report(
            &format!("{name} {:?}", choice.method),
            geometry.weights_len() * geometry.output_pixels(),
            || {
                layer.run(input, packed, epilogue, output, &mut scratch);
            },
        );
    });
}

fn main() {
    for [input, in_channels, out_channels, kernel, stride, groups] in LAYERS {
        let axis = Axis { input, output: input / stride, kernel, stride, dilation: 1, pad: kernel / 2 };
        let geometry = Geometry {
            depth: Axis::pointwise(1),
            height: axis,
            width: axis,
            in_channels,
            out_channels,
            groups,
        };
        let name = format!("{input}px {in_channels}>{out_channels} {kernel}x{kernel}/{stride}");
        let work = geometry.weights_len() * axis.output.pow(2);
        let mut weights = noise(geometry.weights_len());
        for (arithmetic, format) in [
            (Arithmetic::Float32, Format::F32),
            (Arithmetic::Bfloat16, Format::Bf16),
            (Arithmetic::Integer(Levels::Uint8), Format::Uint8),
        ] {
            time_inference(&format!("{} {name}", format.name()), geometry, arithmetic, format);
        }
        let batch = 8;
        let (mut input, mut output) =
            (noise(batch * geometry.input_len()), noise(batch * geometry.output_len()));
        let lens =
            [nchw::forward_scratch_len, nchw::backward_data_scratch_len, nchw::backward_weight_scratch_len];
        scratch::with(lens.map(|len| len(&geometry, batch)).into_iter().fold(0, usize::max), |scratch| {
            report(&format!("training forward {name}"), batch * work, || {
                nchw::forward(&geometry, &input, &weights, None, scratch, &mut output);
            });
            report(&format!("training data gradient {name}"), batch * work, || {
                nchw::backward_data(&geometry, &output, &weights, scratch, &mut input);
            });
            report(&format!("training weight gradient {name}"), batch * work, || {
                nchw::backward_weight(&geometry, &input, &output, scratch, &mut weights);
            });
        });
    }
    for [m, k, n] in [[1024, 1024, 1024], [128, 384, 1536], [128, 32, 128], [64, 800, 500], [1, 2048, 1000]] {
        let (a, b, mut c) = (vec![0.5; m * k], vec![0.5; k * n], vec![0.0; m * n]);
        for (form, a, b) in [
            ("ab", Matrix::new(&a, m, k), Matrix::new(&b, k, n)),
            ("ab'", Matrix::new(&a, m, k), Matrix::new(&b, n, k).t()),
            ("a'b", Matrix::new(&a, k, m).t(), Matrix::new(&b, k, n)),
        ] {
            report(&format!("sgemm {form} {m}x{k}x{n}"), m * k * n, || sgemm(1.0, a, b, 0.0, &mut c, n));
        }
    }
}
