//! Plans in bf16, and models that the quantizer made, against float32.

use std::sync::Arc;

use garret_base::isa::Isa;
use garret_base::precision::Precision;
use garret_compile::Binding;
use garret_formats::Model;
use garret_formats::arrays::ArrayList;
use garret_quantize::{Samples, compare, quantize};
use garret_symbol::symbol::node::Node;
use garret_symbol::{Graph, Symbol};
use garret_tensor::{Tensor, Value};

use crate::random_graphs::random_outputs;
use crate::support::{Case, Maker, assert_within, floats, steps};

/// Residual blocks of several kinds, in channels that fill vectors or do not.
fn network(maker: &mut Maker) -> Symbol {
    let width = maker.pick(&[16, 24, 32, 70]);
    let layer = |side: usize, options: &str| {
        format!("Convolution kernel=({side},{side}) pad=({0},{0}) num_filter={width} {options}", side / 2)
    };
    let x = maker.input(&[4, 3, 14, 12]);
    let mut x =
        maker.chain(&x, &[&layer(3, ""), "Activation act_type=relu", "Pooling kernel=(2,2) stride=(2,2)"]);
    for _ in 0..2 {
        let first =
            maker.pick(&[layer(3, "no_bias=true"), layer(1, ""), layer(3, &format!("num_group={width}"))]);
        let activation =
            maker.pick(&["Activation act_type=relu", "clip a_min=0 a_max=6", "LeakyReLU slope=0.1", "tanh"]);
        let y =
            maker.chain(&x, &[&first, "BatchNorm fix_gamma=false", activation, &layer(1, ""), "BatchNorm"]);
        x = maker.op("elemwise_add", &[&x, &y]);
        if maker.coin() {
            x = maker.op("Activation act_type=relu", &[&x]);
        }
    }
    maker.chain(&x, &["FullyConnected num_hidden=40", "relu", "FullyConnected num_hidden=10"])
}

fn lstm(maker: &mut Maker) -> Symbol {
    let x = maker.input(&[4, 5, 32]);
    let inputs = [
        maker.op("SwapAxis dim1=0 dim2=1", &[&x]),
        Symbol::variable("parameters"),
        maker.constant(&[2, 4, 32]),
    ];
    let state = maker.op("_mul_scalar scalar=0.1", &[&inputs[2]]);
    maker.op("RNN mode=lstm state_size=32 num_layers=2", &[&inputs[0], &inputs[1], &state, &state])
}

/// The root mean square of the differences, over that of `expected`.
fn typical_error(actual: &[Value], expected: &[Value]) -> f32 {
    let pairs = actual.iter().flat_map(floats).zip(expected.iter().flat_map(floats));
    let (errors, sizes) = pairs
        .fold((0.0, f32::MIN_POSITIVE), |(errors, sizes), (a, b)| (errors + (a - b).powi(2), sizes + b * b));
    (errors / sizes).sqrt()
}

/// Returns the plans' descriptions.
#[track_caller]
fn check_bf16(case: &Case) -> String {
    let check = |isa: Isa| {
        let (exact, program) = (case.program(true), case.program(true).with_precision(Precision::Bfloat16));
        let [expected, actual, again] =
            [&exact, &program, &program].map(|program| program.run(&case.fed).unwrap());
        let (error, plan) = (typical_error(&actual, &expected), program.describe());
        assert!(error <= if isa.multiplies_bf16() { 0.02 } else { 0.0 }, "{error} on {isa:?}:\n{plan}");
        assert_within(0.0, &again, &actual, &plan);
        plan
    };
    Isa::available().map(|isa| isa.scope(|| check(isa))).collect()
}

#[test]
fn narrow_plans_of_bf16_stay_near_float32_and_are_it_on_other_cpus() {
    for seed in 0..12 {
        let mut maker = Maker::new(seed);
        let y = if seed < 2 { lstm(&mut maker) } else { network(&mut maker) };
        let case = maker.case(&[y]);
        let plans = check_bf16(&if seed % 2 == 0 { case.owning() } else { case });
        assert_eq!(plans.contains("bf16"), Isa::found().multiplies_bf16(), "{plans}");
    }
}

#[test]
fn any_graph_in_bf16_stays_near_float32() {
    for seed in 0..150 {
        let mut maker = Maker::new(seed);
        let outputs = random_outputs(&mut maker);
        check_bf16(&maker.case(&outputs));
    }
}

/// A graph with one input, as a model and its samples.
fn model(maker: &mut Maker, outputs: &[Symbol]) -> (Case, Model, Samples) {
    let (case, mut weights) = (maker.case(outputs), ArrayList::default());
    for (variable, binding) in case.graph.variables.iter().zip(&case.bindings) {
        if let Binding::Array(array) = binding {
            weights.names.push(variable.name.clone());
            weights.arrays.push(array.clone());
        }
    }
    let samples = Samples::new(vec!["data0".to_owned()], vec![case.fed[0].to_dense().unwrap()]).unwrap();
    (case, Model::new(Symbol::group(outputs).unwrap(), weights).unwrap(), samples)
}

fn case_of(model: &Model, fed: &[Value]) -> Case {
    let graph = Arc::new(Graph::new(model.symbol()).unwrap());
    let bind = |name: &str| model.weight(name).cloned().map_or(Binding::Fed, Binding::Array);
    Case {
        bindings: graph.variables.iter().map(|variable| bind(&variable.name)).collect(),
        graph,
        fed: fed.to_vec(),
    }
    .owning()
}

#[test]
fn narrow_plans_of_a_quantized_model_stay_near_float32_and_it_tells_how_near() {
    for seed in 0..12 {
        let mut maker = Maker::new(seed);
        let y = if seed < 2 { lstm(&mut maker) } else { network(&mut maker) };
        let ((case, original, samples), mut shares) = (model(&mut maker, &[y]), Vec::new());
        let quantized = quantize(&original, &samples, &mut |done| {
            shares.push(done);
            Ok(())
        })
        .unwrap();
        assert!(shares.is_sorted() && shares.last() == Some(&1.0), "{shares:?}");
        let (narrow, expected) = (case_of(&quantized, &case.fed), case.program(true).run(&case.fed).unwrap());
        let plain = narrow.program(false).run(&case.fed).unwrap();
        for isa in Isa::available() {
            let program = narrow.program(true);
            let (actual, plan) = (isa.scope(|| program.run(&case.fed)).unwrap(), program.describe());
            assert!(
                typical_error(&actual, &expected) < 0.06 && typical_error(&actual, &plain) < 0.01,
                "seed {seed} on {isa:?}:\n{plan}"
            );
            assert!(
                steps(&plan).iter().all(|step| !step.contains("_sg_") && !step.contains("_contrib_")),
                "{plan}"
            );
        }
        let told = compare(&quantized, &original, &samples, &mut |_| Ok(())).unwrap()[0].typical as f32;
        let found = typical_error(&narrow.program(true).run(&case.fed).unwrap(), &expected);
        assert!(found > 0.0 && (told / found - 1.0).abs() < 0.01, "{told} for {found}");
    }
}

#[test]
fn any_graph_that_has_a_layer_is_quantized() {
    let mut errors = Vec::new();
    for seed in 0..200 {
        let mut maker = Maker::new(seed);
        let outputs = random_outputs(&mut maker);
        let (case, original, samples) = model(&mut maker, &outputs);
        match quantize(&original, &samples, &mut |_| Ok(())) {
            Ok(quantized) => {
                assert_eq!(quantized.symbol().output_names(), original.symbol().output_names());
                let narrow = case_of(&quantized, &case.fed);
                let [actual, plain, expected] =
                    [narrow.program(true), narrow.program(false), case.program(true)]
                        .map(|program| program.run(&case.fed).unwrap());
                assert!(typical_error(&actual, &plain) < 0.01, "seed {seed}");
                errors.push((typical_error(&actual, &expected), seed));
            }
            Err(error) => assert!(error.to_string().contains("no layer to quantize"), "seed {seed}: {error}"),
        }
    }
    assert!(errors.len() > 100 && errors.iter().all(|error| error.0 < 0.1), "{errors:?}");
}

#[test]
fn samples_that_cannot_serve_are_refused() {
    let mut maker = Maker::new(1);
    let y = network(&mut maker);
    let (case, original, _) = model(&mut maker, &[y]);
    let refusal = |name: &str, array: Tensor| {
        let quantized = Samples::new(vec![name.to_owned()], vec![array])
            .and_then(|samples| quantize(&original, &samples, &mut |_| Ok(())));
        quantized.err().unwrap().to_string()
    };
    let cases = [
        (refusal("image", case.fed[0].to_dense().unwrap()), "image"),
        (refusal("data0", maker.tensor(&[2, 5, 14, 12], 0.0, 1.0)), "do not fit"),
        (refusal("data0", maker.tensor(&[0, 3, 14, 12], 0.0, 1.0)), "no samples"),
        (refusal("data0", maker.tensor(&[2, 3, 14, 12], f32::NAN, 1.0)), "NaN"),
    ];
    cases.iter().for_each(|(refusal, cause)| assert!(refusal.contains(cause), "{refusal}"));
}

fn quantized_error(model: &Model, samples: &Samples) -> f64 {
    let quantized = quantize(model, samples, &mut |_| Ok(())).unwrap();
    // MXNet 1 would refuse the graph.
    let is_foreign = |node: &Node| {
        node.op_name() == "_sg_mkldnn_conv" && node.attrs.lock().contains_key("enable_float_output")
    };
    assert!(!quantized.symbol().nodes().into_iter().any(|node| is_foreign(node)));
    compare(&quantized, model, samples, &mut |_| Ok(())).unwrap()[0].typical
}

#[test]
fn uneven_channels_cost_a_quantized_model_little() {
    let mut maker = Maker::new(1);
    let x = maker.input(&[4, 3, 12, 12]);
    let (first, second) = (
        "Convolution kernel=(3,3) num_filter=16 no_bias=true",
        "Convolution kernel=(1,1) num_filter=6 num_group=2 no_bias=true",
    );
    let y = maker.chain(&x, &[first, "Activation act_type=relu", "Pooling kernel=(2,2)", second]);
    let (_, even, samples) = model(&mut maker, &[y]);
    // Every third channel becomes 40 times as strong, and is read so much the softer.
    let (weights, gain) = (even.weights().unwrap(), |channel: usize| [40.0, 1.0, 1.0][channel % 3]);
    for array in &weights.arrays {
        let factor =
            |at: usize| if array.shape()[0] == 16 { gain(at / 27) } else { 1.0 / gain(at / 24 * 8 + at % 8) };
        let values: Vec<f32> =
            floats(&array.read().unwrap()).iter().enumerate().map(|(at, x)| x * factor(at)).collect();
        array.write(Tensor::from_slice(array.shape(), &values).unwrap()).unwrap();
    }
    let uneven = Model::new(even.symbol().clone(), weights).unwrap();
    let [even, uneven] = [even, uneven].map(|model| quantized_error(&model, &samples));
    assert!(even < 0.02 && uneven < 1.5 * even, "{uneven} for {even}");
}

#[test]
fn so_do_uneven_channels_along_a_residual_path() {
    let mut maker = Maker::new(3);
    let x = maker.input(&[4, 3, 12, 12]);
    let layer = "Convolution kernel=(1,1) num_filter=16 no_bias=true";
    let start = maker.chain(&x, &[layer, "Activation act_type=relu"]);
    let branch = maker.chain(&start, &[layer]);
    let sum = maker.op("elemwise_add", &[&branch, &start]);
    let y = maker
        .chain(&sum, &["Activation act_type=relu", "Convolution kernel=(1,1) num_filter=6 no_bias=true"]);
    let (_, even, samples) = model(&mut maker, &[y]);
    let (weights, gain) =
        (
            even.weights().unwrap(),
            |len: usize, at: usize| if len == 16 && at.is_multiple_of(3) { 10.0 } else { 1.0 },
        );
    for array in &weights.arrays {
        let (rows, columns) = (array.shape()[0], array.shape()[1]);
        let scaled = |(at, x): (usize, &f32)| x * gain(rows, at / columns) / gain(columns, at % columns);
        let values = Vec::from_iter(floats(&array.read().unwrap()).iter().enumerate().map(scaled));
        array.write(Tensor::from_slice(array.shape(), &values).unwrap()).unwrap();
    }
    let uneven = Model::new(even.symbol().clone(), weights).unwrap();
    let [even, uneven] = [even, uneven].map(|model| quantized_error(&model, &samples));
    assert!(uneven < 1.5 * even, "{uneven} for {even}");
}

#[test]
fn rounded_weights_do_not_change_the_answer_to_a_flat_picture() {
    let mut maker = Maker::new(4);
    let levels = Vec::from_iter((0..2 * 81).map(|at| if at < 81 { 1f32 } else { -1.0 }));
    let x = maker.input_of(Tensor::from_slice([2, 1, 9, 9], &levels).unwrap());
    let y = maker.chain(&x, &["Convolution kernel=(9,9) num_filter=64 no_bias=true"]);
    let (_, model, samples) = model(&mut maker, &[y]);
    let quantized = quantize(&model, &samples, &mut |_| Ok(())).unwrap();
    let [before, after] =
        [model, quantized].map(|model| floats(&model.weights().unwrap().arrays[0].read().unwrap()));
    for (before, after) in before.chunks(81).zip(after.chunks(81)) {
        let level = before.iter().fold(0.0, |most, x| x.abs().max(most)) / 127.5;
        let changes = Vec::from_iter(before.iter().zip(after).map(|(a, b)| (b - a) / level));
        assert!(
            changes.iter().any(|change| change.abs() > 0.1)
                && changes.iter().all(|change| change.abs() < 1.0)
        );
        // Half a level is left over, and the largest weight is yet to be rounded by as much.
        assert!(changes.iter().sum::<f32>().abs() < 1.01, "{changes:?}");
    }
}

#[test]
fn rounded_weights_do_not_shift_a_layers_mean() {
    for norm in ["BatchNorm", "BatchNorm fix_gamma=false", "_copy"] {
        let mut maker = Maker::new(2);
        let images = maker.tensor(&[2, 32, 30, 30], 1.0, 0.9);
        let x = maker.input_of(images);
        let layers =
            ["Convolution kernel=(3,3) num_filter=16", norm, "Pooling global_pool=true pool_type=avg"];
        let y = maker.chain(&x, &layers);
        let (_, model, samples) = model(&mut maker, &[y]);
        let error = quantized_error(&model, &samples);
        assert!(error < 0.001, "{error} with {norm}");
    }
}
