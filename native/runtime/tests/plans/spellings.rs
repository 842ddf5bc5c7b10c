//! The same work in other words gives the same kernels.

use garret_symbol::Symbol;
use garret_tensor::{DType, Tensor};

use crate::support::{Maker, floats, steps};

const CONVOLUTION: &str = "Convolution kernel=(3,3) pad=(1,1) num_filter=16";

/// The steps but for the last, which changes the layout back.
#[track_caller]
fn inner_steps(build: impl FnOnce(&mut Maker, &Symbol) -> Symbol) -> Vec<String> {
    let mut maker = Maker::new(1);
    let x = maker.input(&[2, 4, 6, 6]);
    let first = maker.op(CONVOLUTION, &[&x]);
    let middle = build(&mut maker, &first);
    let last = maker.op("Convolution kernel=(1,1) num_filter=3", &[&middle]);
    let plan = maker.case(&[last]).check();
    let [inner @ .., "reordering"] = &steps(&plan)[..] else { panic!("{plan}") };
    inner.iter().map(|&step| step.to_owned()).collect()
}

#[test]
fn a_factor_from_a_shape_is_not_shared_between_shapes() {
    let mut maker = Maker::new(1);
    let x = maker.input(&[1, 1, 1, 4]);
    let y = maker.chain(&x, &["Convolution kernel=(1,1) num_filter=1 no_bias=true", "_contrib_div_sqrt_dim"]);
    let program = maker.case(&[y]).owning().program(true);
    let run = |width: usize| {
        floats(&program.run(&[Tensor::full(DType::F32, [1, 1, 1, width], 1.0).unwrap().into()]).unwrap()[0])
            [0]
    };
    assert!((run(4) / run(100) - 5.0).abs() < 1e-5);
}

#[test]
fn every_batch_normalization_folds_into_the_layer() {
    for name in ["BatchNorm", "BatchNorm_v1", "_contrib_SyncBatchNorm"] {
        let found = inner_steps(|maker, x| maker.chain(x, &[name, "relu"]));
        assert_eq!(found[0], "direct 3x3 convolution + scale + bias + clamp(0, inf)");
    }
}

#[test]
fn written_out_activations_run_in_the_layer() {
    let gates: [&[&str]; 4] = [
        &["sigmoid"],
        &["_plus_scalar scalar=3", "clip a_min=0 a_max=6", "_div_scalar scalar=6"],
        &["_div_scalar scalar=1.41421356", "erf", "_plus_scalar scalar=1", "_mul_scalar scalar=0.5"],
        &["Activation act_type=softrelu", "tanh"],
    ];
    for gate in gates {
        let found = inner_steps(|maker, x| {
            let gate = maker.chain(x, gate);
            maker.op("elemwise_mul", &[x, &gate])
        });
        assert_eq!(found.len(), 2, "{found:?}");
    }
}

#[test]
fn every_hard_swish_runs_in_registers() {
    let (shift, sixth) = ("_plus_scalar scalar=3", "_div_scalar scalar=6");
    let spellings: [(&[&str], &[&str], bool); 7] = [
        (&[shift, "clip a_min=0 a_max=6", sixth], &[], true),
        (&[shift, "relu", "_minimum_scalar scalar=6"], &[sixth], true),
        (&[sixth, "_plus_scalar scalar=0.5", "clip a_min=0 a_max=1"], &[], true),
        (&["hard_sigmoid"], &[], true),
        (&["clip a_min=-0.2 a_max=0.3", shift, "_mul_scalar scalar=9"], &[], true),
        (&["_mul_scalar scalar=-2", shift, "clip a_min=0 a_max=6"], &[], false),
        (&[shift, "clip a_min=0 a_max=6"], &[shift], false),
    ];
    for (gate, after, is_gate) in spellings {
        let found = inner_steps(|maker, x| {
            let gate = maker.chain(x, gate);
            let product = maker.op("elemwise_mul", &[x, &gate]);
            maker.chain(&product, after)
        });
        assert_eq!(found[0].ends_with("in registers"), is_gate, "{gate:?}: {found:?}");
    }
}

#[test]
fn channels_stay_last_through_other_layers() {
    let layers = [
        "Deconvolution kernel=(4,4) stride=(2,2) pad=(1,1) num_filter=8",
        "_contrib_BilinearResize2D height=9 width=11",
        "_contrib_AdaptiveAvgPooling2D output_size=2",
        "UpSampling scale=2 sample_type=bilinear num_args=2",
        "softmax axis=1",
        "mean axis=(2,3) keepdims=true",
    ];
    for layer in layers {
        let found = inner_steps(|maker, x| {
            let y = maker.op(layer, &[x]);
            let y = maker.op("Concat num_args=2 dim=1", &[&y, &y]);
            maker.op("_contrib_BilinearResize2D height=5 width=5", &[&y])
        });
        assert!(!found.contains(&"reordering".to_owned()), "{layer}: {found:?}");
    }
}

#[test]
fn float16_computes_in_float32() {
    let mut maker = Maker::new(2);
    let data = maker.tensor(&[1, 4, 6, 6], 0.0, 1.0).cast(DType::F16).unwrap();
    let x = maker.input_of(data);
    let y = maker.chain(&x, &[CONVOLUTION, "BatchNorm", "relu", CONVOLUTION, "FullyConnected num_hidden=9"]);
    let case = maker.case(&[y]).owning();
    let (program, expected) = (case.program(true), case.program(false).run(&case.fed).unwrap());
    let actual = program.run(&case.fed).unwrap();
    assert_eq!(actual[0].dtype(), DType::F16);
    // The plain operators round to eleven bits after each of five steps.
    assert!(floats(&actual[0]).iter().zip(floats(&expected[0])).all(|(a, b)| (a - b).abs() < 5e-3));
    assert_eq!(program.describe().matches("conversion").count(), 2, "{}", program.describe());
}

#[test]
fn a_cast_to_float16_rounds() {
    let mut maker = Maker::new(3);
    let x = maker.input_of(Tensor::from_slice([1], &[1.0001f32]).unwrap());
    let y = maker.chain(&x, &["Cast dtype=float16", "Cast dtype=float32"]);
    let case = maker.case(&[y]);
    assert_eq!(floats(&case.program(true).run(&case.fed).unwrap()[0]), [1.0]);
}

#[test]
fn a_plan_says_why_a_node_is_not_fused() {
    let mut maker = Maker::new(4);
    let x = maker.input(&[2, 4]);
    let dense = maker.op("FullyConnected num_hidden=4", &[&x]);
    let outputs = [maker.op("relu", &[&dense]), maker.op("sort", &[&dense])];
    let plan = maker.case(&outputs).check();
    assert!(
        plan.contains("unfused: its input has other readers")
            && plan.contains("unfused: it has code of its own"),
        "{plan}"
    );
}

#[test]
fn a_written_out_layer_normalization_is_one_kernel() {
    for seed in 0..40 {
        let mut maker = Maker::new(seed);
        let rows = maker.pick(&[1, 3, 8]);
        let (x, gamma, beta) = (maker.input(&[rows, 8]), maker.constant(&[1, 8]), maker.constant(&[1, 8]));
        let average = "mean axis=-1 keepdims=true";
        let mean = maker.op(average, &[&x]);
        let centred = maker.op("broadcast_sub", &[&x, &mean]);
        let variance = match maker.between(0, 3) {
            0 => maker.chain(&centred, &["square", average]),
            1 => maker.op("moments axes=(1,) keepdims=true", &[&x]).output(1).unwrap(),
            2 => {
                let again = maker.op("broadcast_sub", &[&x, &mean]);
                maker.chain(
                    &again,
                    &["_power_scalar scalar=2", "sum axis=1 keepdims=true", "_mul_scalar scalar=0.125"],
                )
            }
            _ => {
                let squares = [maker.chain(&x, &["square", average]), maker.op("square", &[&mean])];
                maker.op("elemwise_sub", &squares.each_ref())
            }
        };
        let (root, name) = maker.pick(&[
            ("sqrt", "broadcast_div"),
            ("rsqrt", "broadcast_mul"),
            ("_power_scalar scalar=-0.5", "broadcast_mul"),
        ]);
        let root = maker.chain(&variance, &["_plus_scalar scalar=1e-5", root]);
        let mut later = [(name, &root), ("broadcast_mul", &gamma), ("broadcast_add", &beta)];
        later.swap(0, maker.between(0, 1));
        let y = later.into_iter().fold(centred, |y, (name, other)| maker.op(name, &[&y, other]));
        assert_eq!(steps(&maker.case(&[y]).check()), ["layer normalization"], "seed {seed}");
    }
}

#[test]
fn attention_with_a_written_out_softmax_is_one_kernel() {
    let mut maker = Maker::new(5);
    let [queries, keys, values] = [4, 7, 7].map(|rows| maker.input(&[2, rows, 3]));
    let scores = maker.op("batch_dot transpose_b=true", &[&queries, &keys]);
    let scores = maker.op("_mul_scalar scalar=0.5", &[&scores]);
    let largest = maker.chain(&scores, &["max axis=-1 keepdims=true", "BlockGrad"]);
    let shifted = maker.op("broadcast_sub", &[&scores, &largest]);
    let powers = maker.op("exp", &[&shifted]);
    let total = maker.op("sum axis=-1 keepdims=true", &[&powers]);
    let shares = maker.op("broadcast_div", &[&powers, &total]);
    let mixed = maker.op("batch_dot", &[&shares, &values]);
    assert_eq!(steps(&maker.case(&[mixed]).check()), ["attention + (a * 0.5) before softmax"]);
}
