//! Random networks of images, whose plans must agree with the plain operators whatever came before.

use garret_compile::Binding;
use garret_symbol::Symbol;
use garret_tensor::{Shape, Tensor, Value};

use crate::support::{ACTIVATIONS, Case, Maker, assert_close, floats};

fn per_axis(size: usize, shape: &[usize]) -> String {
    format!("{:?}", vec![size; shape.len() - 2]).replace(' ', "")
}

fn convolution(maker: &mut Maker, x: &Symbol, shape: &[usize]) -> Symbol {
    let (kernel, stride, dilate) =
        (maker.pick(&[1, 3, 3]), maker.pick(&[1, 1, 1, 2]), maker.pick(&[1, 1, 1, 2]));
    let groups = maker.pick(&[1, 1, shape[1]]);
    let filters = if groups > 1 { groups } else { maker.pick(&[shape[1], shape[1], 1, 5, 16]) };
    let each = |size| per_axis(size, shape);
    let window = format!(
        "kernel={} stride={} dilate={} pad={}",
        each(kernel),
        each(stride),
        each(dilate),
        each(kernel / 2 * dilate)
    );
    let (no_bias, is_small) = (maker.coin(), shape.iter().product::<usize>() < 1500);
    let name = if is_small && maker.between(0, 4) == 0 { "Deconvolution" } else { "Convolution" };
    maker.op(&format!("{name} {window} num_filter={filters} num_group={groups} no_bias={no_bias}"), &[x])
}

fn pooling(maker: &mut Maker, x: &Symbol, shape: &[usize]) -> Symbol {
    let each = |size| per_axis(size, shape);
    let (kind, convention) = (maker.pick(&["max", "avg", "sum"]), maker.pick(&["valid", "full"]));
    let (stride, counted, global) =
        (maker.between(1, 2), maker.pick(&["None", "false"]), maker.between(0, 7) == 0);
    let window = format!("kernel={} stride={} pad={}", each(3), each(stride), each(1));
    let options = format!("pooling_convention={convention} count_include_pad={counted} global_pool={global}");
    maker.op(&format!("Pooling pool_type={kind} {window} {options}"), &[x])
}

fn rearranged(maker: &mut Maker, x: &Symbol, shape: &[usize]) -> Symbol {
    let axis = maker.between(1, shape.len() - 1);
    let (len, spatial) = (shape[axis], ",0".repeat(shape.len() - 2));
    let spelling = match maker.between(0, 4) {
        0 => format!("slice_axis axis={axis} begin={} end={len}", len / 3),
        1 => format!("reverse axis={axis}"),
        2 => format!("slice begin=(None,None,None) end=(None,None,None) step=(1,{},2)", maker.pick(&[1, -2])),
        3 if shape[1].is_multiple_of(2) => {
            let steps = [
                &format!("Reshape shape=(0,-4,2,-1{spatial})"),
                "SwapAxis dim1=1 dim2=2",
                "Reshape shape=(0,-3,-2)",
            ];
            return maker.chain(x, &steps);
        }
        _ => format!("SwapAxis dim1=1 dim2={axis}"),
    };
    maker.op(&spelling, &[x])
}

fn enlarged(maker: &mut Maker, x: &Symbol, shape: &[usize]) -> Symbol {
    let mode = if shape[2].min(shape[3]) > 2 { maker.pick(&["constant", "edge", "reflect"]) } else { "edge" };
    let spelling = match maker.between(0, 5) {
        0 => "UpSampling scale=2 sample_type=nearest num_args=1".to_owned(),
        1 => "UpSampling scale=2 sample_type=bilinear num_args=2".to_owned(),
        2 => format!("_contrib_BilinearResize2D height=11 width=13 align_corners={}", maker.coin()),
        3 => format!("_contrib_AdaptiveAvgPooling2D output_size={}", maker.pick(&["1", "(3,5)"])),
        4 => format!("Pad mode={mode} pad_width=(0,0,0,0,1,2,2,0) constant_value=0.5"),
        _ => {
            let offsets = maker.op("Convolution kernel=(1,1) num_filter=18", &[x]);
            let factors = maker.op("Convolution kernel=(1,1) num_filter=9", &[x]);
            let (offsets, name) = (maker.op("tanh", &[&offsets]), "_contrib_ModulatedDeformableConvolution");
            return maker
                .op(&format!("{name} kernel=(3,3) pad=(1,1) num_filter=5"), &[x, &offsets, &factors]);
        }
    };
    maker.op(&spelling, &[x])
}

/// One more node, or a few, on top of `x` and perhaps of another of the `earlier` values.
fn grow(maker: &mut Maker, x: &Symbol, earlier: &[Symbol]) -> Symbol {
    let shape = maker.shape(x);
    let alike: Vec<_> = earlier.iter().filter(|other| maker.shape(other) == shape).cloned().collect();
    let other = maker.pick(&alike);
    let spelling = match maker.between(0, 27) {
        0..=4 => return convolution(maker, x, &shape),
        5 | 6 => format!("BatchNorm fix_gamma={} axis={}", maker.coin(), maker.pick(&[1, 1, 1, -1])),
        7..=9 => maker.pick(&ACTIVATIONS).to_owned(),
        10..=12 => {
            let name = maker.pick(&[
                "elemwise_add",
                "elemwise_add",
                "broadcast_add",
                "elemwise_sub",
                "_maximum",
                "elemwise_mul",
            ]);
            return if maker.coin() { maker.op(name, &[x, &other]) } else { maker.op(name, &[&other, x]) };
        }
        13 => return pooling(maker, x, &shape),
        14 => {
            let axis = if shape.size() < 3000 { maker.pick(&[1, 1, 2]) } else { return x.clone() };
            return maker.op(&format!("Concat num_args=2 dim={axis}"), &[x, &other]);
        }
        15 => {
            let axis = maker.pick(&[1, 1, 2]);
            let sizes: Vec<_> = (0..shape.len()).map(|at| if at == axis { shape[at] } else { 1 }).collect();
            let (constant, name) = (maker.constant(&sizes), maker.pick(&["mul", "div", "add", "sub"]));
            let operands = if name != "div" && maker.coin() { [&constant, x] } else { [x, &constant] };
            return maker.op(&format!("broadcast_{name}"), &operands);
        }
        16 => {
            let squeeze = format!("Pooling pool_type=avg global_pool=true kernel={}", per_axis(1, &shape));
            let source = if maker.coin() { maker.op(&squeeze, &[x]) } else { x.clone() };
            let gate = maker.op("sigmoid", &[&source]);
            return maker.op("broadcast_mul", &[x, &gate]);
        }
        17 if shape.len() == 4 => {
            format!("transpose axes={}", maker.pick(&["(0,2,3,1)", "(0,3,1,2)", "(0,1,3,2)"]))
        }
        18 | 19 => return rearranged(maker, x, &shape),
        20 | 21 if shape.len() == 4 && shape.size() < 1500 => return enlarged(maker, x, &shape),
        22 => {
            let (name, axis) = (maker.pick(&["mean", "max", "sum"]), maker.pick(&["1", "2", "-1", "(0,2)"]));
            let reduced = maker.op(&format!("{name} axis={axis} keepdims=true"), &[x]);
            return maker.op("broadcast_sub", &[x, &reduced]);
        }
        23 => {
            let gate =
                maker.chain(x, &["_plus_scalar scalar=3", "clip a_min=0 a_max=6", "_div_scalar scalar=6"]);
            return maker.op("elemwise_mul", &[x, &gate]);
        }
        _ => maker
            .pick(&[
                "_contrib_div_sqrt_dim",
                "_contrib_div_sqrt_dim",
                "hard_sigmoid",
                "softsign",
                "LayerNorm axis=1 eps=0.1",
                "Dropout",
                "_copy",
                "_mul_scalar scalar=-0.5",
                "_rminus_scalar scalar=1",
                "softmax axis=1",
            ])
            .to_owned(),
    };
    maker.op(&spelling, &[x])
}

pub fn random_outputs(maker: &mut Maker) -> Vec<Symbol> {
    let shape =
        [maker.between(1, 2), maker.pick(&[1, 3, 16, 19]), maker.between(1, 9), maker.between(2, 9), 3];
    let rank = maker.pick(&[4, 4, 4, 4, 3, 5]);
    let mut values = vec![maker.input(&shape[..rank])];
    for _ in 0..maker.between(2, 14) {
        let x = if maker.between(0, 5) == 0 { maker.pick(&values) } else { values[values.len() - 1].clone() };
        values.push(grow(maker, &x, &values));
    }
    let mut outputs = vec![values[values.len() - 1].clone()];
    (0..maker.between(0, 2)).for_each(|_| outputs.push(maker.pick(&values)));
    if maker.between(0, 2) == 0 {
        let activation = maker.pick(&ACTIVATIONS);
        outputs[0] = maker
            .chain(&outputs[0], &["FullyConnected num_hidden=7", "BatchNorm fix_gamma=false", activation]);
    }
    outputs
}

fn random_case(maker: &mut Maker) -> Case {
    let outputs = random_outputs(maker);
    maker.case(&outputs)
}

#[test]
fn plans_agree_with_plain_operators() {
    let plans: String = (0..300).map(|seed| random_case(&mut Maker::new(seed)).check()).collect();
    let layers =
        ["winograd", "depthwise", "direct", "3x3x3", "dense", "+ residual", "+ leak", "+ clamp", "pooling"];
    let others = [
        "formula",
        "concatenation",
        "reordering",
        "softmax",
        "reduction",
        "resizing",
        "transposed",
        "deformed",
    ];
    for kernel in layers.into_iter().chain(others) {
        assert!(plans.contains(kernel), "no graph used: {kernel}");
    }
}

#[test]
fn no_answer_depends_on_the_shapes_of_earlier_calls() {
    let mut compared = 0;
    for seed in 1000..1150 {
        let mut maker = Maker::new(seed);
        let case = random_case(&mut maker).owning();
        let (program, plain, first) = (case.program(true), case.program(false), case.fed[0].shape());
        let last = first.len() - 1;
        let shapes: [Shape; 4] =
            [first.clone(), first.with_dim(last, 17), first.with_dim(0, 3), first.with_dim(2, 12)];
        for shape in shapes {
            let fed = [maker.tensor(&shape, 0.0, 1.0).into()];
            let Ok(expected) = plain.run(&fed) else {
                assert!(program.run(&fed).is_err());
                continue;
            };
            let (actual, fresh) = (program.run(&fed).unwrap(), case.program(true).run(&fed).unwrap());
            assert_close(&actual, &expected, &program.describe());
            assert!(
                actual
                    .iter()
                    .zip(&fresh)
                    .all(|(a, b)| a.to_dense().unwrap().bytes() == b.to_dense().unwrap().bytes())
            );
            compared += 1;
        }
    }
    assert!(compared > 400, "{compared}");
}

#[test]
fn plans_follow_changed_weights() {
    for seed in 2000..2100 {
        let mut maker = Maker::new(seed);
        let case = random_case(&mut maker);
        let (program, plain) = (case.program(true), case.program(false));
        for _ in 0..3 {
            assert_close(
                &program.run(&case.fed).unwrap(),
                &plain.run(&case.fed).unwrap(),
                &program.describe(),
            );
            if let Binding::Array(array) = maker.pick(&case.bindings) {
                let halved: Vec<_> = floats(&array.read().unwrap()).iter().map(|value| value / 2.0).collect();
                array.write(Tensor::from_slice(array.shape(), &halved).unwrap()).unwrap();
            }
        }
    }
}

#[test]
fn odd_values_reach_the_same_outputs() {
    for seed in 3000..3200 {
        let mut maker = Maker::new(seed);
        let case = random_case(&mut maker);
        let (mut values, at) = (floats(&case.fed[0]), maker.between(0, case.fed[0].shape().size() - 1));
        match seed % 5 {
            0 => values[at] = f32::NAN,
            1 => values[at] = f32::INFINITY,
            2 => values[at] = f32::NEG_INFINITY,
            3 => values[at] = 1e3,
            _ => values.iter_mut().for_each(|value| *value *= 1e-20),
        }
        let fed: [Value; 1] = [Tensor::from_slice(case.fed[0].shape(), &values).unwrap().into()];
        let program = case.program(true);
        let actual = program.run(&fed).unwrap();
        assert_close(
            &actual,
            &case.program(false).run(&fed).unwrap(),
            &format!("seed {seed}\n{}", program.describe()),
        );
    }
}
