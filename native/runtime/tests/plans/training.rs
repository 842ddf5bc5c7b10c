//! Compiled training steps against the tape, which runs the plain operators.

use std::sync::Arc;

use garret_base::isa::Isa;
use garret_compile::Binding;
use garret_runtime::executor::{Executor, Monitor, Request};
use garret_symbol::Symbol;
use garret_tensor::{Context, DType, NDArray, StorageType, Value};

use crate::random_graphs::random_outputs;
use crate::sequences::attention;
use crate::support::{Maker, assert_within, floats, steps};

/// A normalization over a few values magnifies what rounding does to its gradient.
const TOLERANCE: f32 = 5e-4;

/// With arrays of its own, and a gradient for each float32 argument that `is_wanted` by its place.
fn bind(maker: &mut Maker, outputs: &[Symbol], is_wanted: impl Fn(usize) -> bool) -> Executor {
    let case = maker.case(outputs);
    let (mut fed, mut arguments, mut requests, mut states) =
        (case.fed.into_iter(), Vec::new(), Vec::new(), Vec::new());
    for (at, (variable, binding)) in case.graph.variables.iter().zip(case.bindings).enumerate() {
        let array = match binding {
            Binding::Array(array) => array,
            _ => NDArray::new(fed.next().unwrap(), Context::CPU),
        };
        if variable.is_auxiliary {
            states.push(array);
            continue;
        }
        let gradient =
            NDArray::zeros(StorageType::Dense, array.dtype(), array.shape(), Context::CPU).unwrap();
        requests.push(if array.dtype() == DType::F32 && is_wanted(at) {
            Request::Write(gradient)
        } else {
            Request::Null
        });
        arguments.push(array);
    }
    Executor::bind(&Symbol::group(outputs).unwrap(), Context::CPU, arguments, requests, states).unwrap()
}

fn read<'a>(arrays: impl IntoIterator<Item = &'a NDArray>) -> Vec<Value> {
    arrays.into_iter().map(|array| array.read().unwrap()).collect()
}

fn gradients(executor: &Executor) -> Vec<Value> {
    read(executor.arguments().filter_map(|(_, request)| request.array()))
}

fn heads(maker: &mut Maker, executor: &Executor) -> Vec<NDArray> {
    executor
        .outputs()
        .iter()
        .map(|output| NDArray::new(maker.tensor(output.shape(), 0.0, 1.0), Context::CPU))
        .collect()
}

/// Compares outputs, gradients and states on every instruction set, and returns the plan's description.
#[track_caller]
fn check(maker: &mut Maker, outputs: &[Symbol], is_wanted: impl Fn(usize) -> bool) -> String {
    let [planned, taped] = [(); 2].map(|()| bind(maker, outputs, &is_wanted));
    taped.set_monitor(Some(Monitor { show: Arc::new(|_, _, _| Ok(())), with_inputs: false }));
    let heads = heads(maker, &planned);
    let step = |executor: &Executor| {
        executor.forward(true).unwrap();
        executor.backward(&heads).unwrap();
        [read(&executor.outputs()), gradients(executor), read(executor.auxiliary_states())].concat()
    };
    let is_random = maker.case(outputs).graph.operators().any(|(_, _, op)| op.operator().is_random(true));
    // The first step tells the plan how many head gradients to expect.
    for isa in std::iter::once(Isa::current()).chain(Isa::families()) {
        let actual = isa.scope(|| step(&planned));
        if is_random {
            // A second backward pass takes the tape, with the same random numbers.
            let first = gradients(&planned);
            planned.backward(&heads).unwrap();
            assert_within(TOLERANCE, &first, &gradients(&planned), &planned.describe());
        } else {
            assert_within(TOLERANCE, &actual, &step(&taped), &planned.describe());
        }
    }
    planned.describe().split_once("A training step:").map(|parts| parts.1.to_owned()).unwrap_or_default()
}

#[test]
fn steps_of_image_networks_agree_with_the_tape() {
    let plans: String = (0..300)
        .map(|seed| {
            let mut maker = Maker::new(seed);
            let (outputs, frozen) = (random_outputs(&mut maker), maker.between(2, 9));
            check(&mut maker, &outputs, |at| at % frozen != seed as usize % 3)
        })
        .collect();
    for kernel in [
        "winograd",
        "depthwise",
        "gradient of weights",
        "gradient of pooling",
        "moments",
        "column sums",
        "gradient of softmax",
    ] {
        assert!(plans.contains(kernel), "no graph used: {kernel}");
    }
}

#[test]
fn steps_of_attention_agree_with_the_tape() {
    for seed in 0..30 {
        let mut maker = Maker::new(seed);
        let [y, _] = attention(&mut maker);
        let plan = check(&mut maker, &[y], |_| true);
        assert!(plan.contains("gradient of layer normalization"), "{plan}");
    }
}

#[test]
fn a_residual_block_keeps_its_channels_last() {
    let mut maker = Maker::new(1);
    let (layer, normalize) =
        ("Convolution kernel=(3,3) pad=(1,1) num_filter=32 no_bias=true", "BatchNorm fix_gamma=false");
    let x = maker.input(&[3, 5, 12, 12]);
    let x = maker.chain(&x, &[layer, normalize, "relu", "Pooling kernel=(2,2) stride=(2,2)"]);
    let y = maker.chain(&x, &[layer, normalize, "Activation act_type=relu", layer, normalize]);
    let y = maker.op("elemwise_add", &[&x, &y]);
    let y = maker.chain(
        &y,
        &["relu", "Pooling pool_type=avg global_pool=true kernel=(1,1)", "FullyConnected num_hidden=4"],
    );
    let plan = check(&mut maker, &[y], |at| at > 0);
    assert!(steps(&plan).iter().filter(|step| step.contains("reordering")).count() <= 2, "{plan}");
}

#[test]
fn a_second_forward_pass_replaces_the_first_and_moves_no_state() {
    let mut maker = Maker::new(2);
    let x = maker.input(&[4, 6]);
    let y = [maker.chain(&x, &["FullyConnected num_hidden=5", "BatchNorm fix_gamma=false", "tanh"])];
    let [twice, once] = [(); 2].map(|()| bind(&mut maker, &y, |_| true));
    let (heads, data) = (heads(&mut maker, &once), maker.tensor(&[4, 6], 0.0, 1.0));
    twice.forward(true).unwrap();
    let results = [twice, once].map(|executor| {
        executor.arguments().next().unwrap().0.write(data.clone()).unwrap();
        executor.forward(true).unwrap();
        executor.backward(&heads).unwrap();
        [gradients(&executor), read(executor.auxiliary_states())]
            .concat()
            .iter()
            .map(floats)
            .collect::<Vec<_>>()
    });
    assert_eq!(results[0], results[1]);
}

#[test]
fn windows_that_differ_by_axis_have_the_tape_s_gradients() {
    for seed in 0..400 {
        let mut maker = Maker::new(seed);
        let (axes, groups) = (maker.between(1, 3), maker.pick(&[1, 1, 2]));
        let shape = [maker.between(1, 2), groups * maker.pick(&[1, 2, 3, 17]), maker.between(5, 6), 5, 7];
        let mut each = |choices: &[usize]| {
            format!("{:?}", [(); 3].map(|()| maker.pick(choices))[..axes].to_vec()).replace(' ', "")
        };
        let window =
            format!("kernel={} stride={} pad={}", each(&[1, 2, 3]), each(&[1, 1, 1, 2]), each(&[0, 0, 1]));
        let layer = format!("{window} dilate={} num_group={groups}", each(&[1, 1, 1, 2]));
        let spelling = match maker.between(0, 5) {
            0 => format!("Pooling {window} pool_type={}", maker.pick(&["max", "avg"])),
            1 => format!("Deconvolution {layer} num_filter={}", groups * maker.between(1, 3)),
            _ => format!("Convolution {layer} num_filter={}", groups * maker.pick(&[1, 3, 16])),
        };
        let x = maker.input(&shape[..2 + axes]);
        let y = maker.op(&spelling, &[&x]);
        check(&mut maker, &[y], |_| true);
    }
}
