//! Gradients of calls on arrays, and cached graphs.

use std::sync::Arc;

use garret_ir::Op;
use garret_runtime::autograd::modes::{self, Modes};
use garret_runtime::autograd::{self, Options, backward, gradients, variable, view};
use garret_runtime::cached::CachedOp;
use garret_tensor::{Context, NDArray, Tensor};

use crate::support::{array, assert_fails, content, node, var, vector};

const ONCE: Options = Options { retains: false, records: false, is_training: true };
const AGAIN: Options = Options { retains: true, records: true, is_training: true };

fn record<R>(body: impl FnOnce() -> R) -> R {
    modes::with(Modes { is_recording: true, is_training: true }, body)
}

/// An operator spelled as `name key=value`.
fn parsed(spelling: &str, inputs: usize) -> Arc<Op> {
    let mut words = spelling.split(' ');
    let def = garret_ops::registry::find(words.next().unwrap()).unwrap();
    Arc::new(
        Op::parse(def, &words.map(|word| word.split_once('=').unwrap()).collect::<Vec<_>>(), Some(inputs))
            .unwrap(),
    )
}

fn call(spelling: &str, inputs: &[&NDArray]) -> NDArray {
    autograd::invoke(&parsed(spelling, inputs.len()), inputs, &[]).unwrap().remove(0)
}

fn marked(array: NDArray, request: i32) -> NDArray {
    let zeros = Tensor::zeros(array.dtype(), array.shape()).unwrap();
    autograd::mark(&array, &NDArray::new(zeros, Context::CPU), request).unwrap()
}

fn gradient(array: &NDArray) -> Vec<f32> {
    content(&variable(array).unwrap().gradient)
}

fn head(array: &NDArray) -> [(NDArray, Option<NDArray>); 1] {
    [(array.clone(), None)]
}

#[test]
fn gradients_are_written_or_added_and_a_graph_serves_once_unless_it_is_retained() {
    let (x, y) = (marked(vector(&[1.0, 2.0]), 1), marked(vector(&[3.0, 4.0]), 3));
    let z = record(|| {
        call("elemwise_add", &[&call("elemwise_mul", &[&x, &y]), &call("square", &[&autograd::detached(&x)])])
    });
    backward(&head(&z), Options { retains: true, ..ONCE }).unwrap();
    backward(&[(z.clone(), Some(vector(&[10.0, 100.0])))], ONCE).unwrap();
    assert_eq!((gradient(&x), gradient(&y)), (vec![30.0, 400.0], vec![11.0, 202.0]));
    assert_fails(backward(&head(&z), ONCE), &["retain the graph"]);
    assert_fails(backward(&head(&call("square", &[&x])), ONCE), &["not in a computational graph"]);
    // What a pass has used up is a constant.
    backward(&head(&record(|| call("elemwise_mul", &[&z, &x]))), ONCE).unwrap();
    assert_eq!(gradient(&x), content(&z));
    backward(&head(&record(|| call("BlockGrad", &[&x]))), ONCE).unwrap();
    assert_eq!(gradient(&x), [0.0; 2]);
}

#[test]
fn a_write_never_spoils_a_gradient() {
    let x = marked(vector(&[1.0, 2.0, 3.0]), 1);
    let (y, part) = record(|| (call("square", &[&x]), view(&x, x.slice(1..2).unwrap()).unwrap()));
    let buffer = vector(&[0.0; 3]);
    for target in [&x, &y, &record(|| view(&buffer, buffer.slice(0..3).unwrap()).unwrap())] {
        assert_fails(record(|| autograd::invoke(&parsed("exp", 1), &[&x], &[target])), &["spoil a gradient"]);
    }
    x.write(vector(&[9.0; 3]).read().unwrap()).unwrap();
    y.write(vector(&[9.0; 3]).read().unwrap()).unwrap();
    assert_fails(record(|| autograd::invoke(&parsed("exp", 1), &[&y], &[])), &["written in place"]);
    backward(&[(y, None), (part, None)], ONCE).unwrap();
    assert_eq!(gradient(&x), [2.0, 5.0, 6.0]);
}

#[test]
fn a_long_chain_needs_no_deep_stack() {
    let (x, op) = (marked(vector(&[1.0]), 1), parsed("negative", 1));
    let chain = || {
        record(|| (0..100_000).fold(x.clone(), |y, _| autograd::invoke(&op, &[&y], &[]).unwrap().remove(0)))
    };
    drop(chain());
    backward(&head(&chain()), ONCE).unwrap();
    assert_eq!(gradient(&x), [1.0]);
}

/// Checks the first gradient of the squared result against the plain one, and the next two against differences.
#[track_caller]
fn check_orders(spelling: &str, shapes: &[&[usize]]) {
    let start = if spelling == "arccosh" {
        1.2
    } else if spelling.contains("act_type") {
        -0.3
    } else {
        0.15
    };
    let point = |input: usize, shift: f64| {
        let len = shapes[input].iter().product();
        let values: Vec<_> = (0..len)
            .map(|at| start + 0.11 * ((at + 3 * input) % 7) as f64 + shift * (1 + input) as f64)
            .collect();
        marked(NDArray::new(Tensor::from_slice(shapes[input], &values).unwrap(), Context::CPU), 1)
    };
    // The derivative of this order along a line through all inputs.
    let derivative = |order: usize, shift: f64, last: Options| {
        let inputs: Vec<_> = (0..shapes.len()).map(|input| point(input, shift)).collect();
        let mut y = record(|| call("square", &[&call(spelling, &Vec::from_iter(&inputs))]));
        for step in 1..=order {
            let found = gradients(&head(&y), &inputs, if step == order { last } else { AGAIN }).unwrap();
            let along =
                |(input, part)| call(&format!("_mul_scalar scalar={}", 1 + input), &[&call("sum", &[part])]);
            // A gradient may not depend on every input, and one that is asked for must be reached.
            let nothing = |input| call("_mul_scalar scalar=0", &[&call("sum", &[input])]);
            y = record(|| {
                let terms = found.iter().enumerate().map(along).chain(inputs.iter().map(nothing));
                call("add_n", &Vec::from_iter(&terms.collect::<Vec<_>>()))
            });
        }
        y.read_dense().unwrap().bits::<f64>()[0]
    };
    let is_near = |a: f64, b: f64| (a - b).abs() <= 1e-5 * (1.0 + b.abs());
    assert!(is_near(derivative(1, 0.0, AGAIN), derivative(1, 0.0, ONCE)), "{spelling}");
    for order in [2, 3].into_iter().take(if spelling.starts_with("gamma") { 1 } else { 2 }) {
        let (found, expected) = (
            derivative(order, 0.0, ONCE),
            (derivative(order - 1, 1e-6, ONCE) - derivative(order - 1, -1e-6, ONCE)) / 2e-6,
        );
        assert!(is_near(found, expected), "{spelling}: order {order} is {found}, not {expected}");
    }
}

#[test]
fn elementwise_linear_and_dense_operators_have_gradients_of_gradients() {
    let plain = "abs reciprocal square sqrt rsqrt cbrt rcbrt exp expm1 log log2 log10 log1p sin cos tan arcsin arccos arctan sinh cosh \
        tanh arcsinh arccosh arctanh erf erfinv gamma gammaln relu sigmoid softsign negative degrees radians hard_sigmoid _copy sum \
        mean transpose Flatten _npi_sin _npi_absolute _npx_relu _np_sum";
    let scalars = [
        "plus", "minus", "rminus", "mul", "div", "rdiv", "power", "rpower", "maximum", "minimum", "hypot",
        "mod",
    ];
    let others = [
        "clip a_min=0.2 a_max=0.5",
        "smooth_l1 scalar=1.5",
        "Reshape shape=(3,2)",
        "slice_axis axis=1 begin=1 end=3",
        "tile reps=(2,1)",
    ];
    let mut spellings: Vec<_> = plain.split_whitespace().chain(others).map(str::to_owned).collect();
    spellings.extend(scalars.map(|name| format!("_{name}_scalar scalar=0.4")));
    spellings.extend(
        ["add", "rsubtract", "multiply", "rtrue_divide", "power"]
            .map(|name| format!("_npi_{name}_scalar scalar=0.4")),
    );
    spellings.extend(
        ["relu", "sigmoid", "tanh", "softrelu", "softsign"].map(|kind| format!("Activation act_type={kind}")),
    );
    spellings.extend(["leaky", "elu", "gelu"].map(|kind| format!("LeakyReLU act_type={kind}")));
    spellings.iter().for_each(|spelling| check_orders(spelling, &[&[2, 3]]));
    for name in ["add", "sub", "mul", "div", "power", "hypot"] {
        check_orders(&format!("broadcast_{name}"), &[&[2, 3], &[1, 3]]);
    }
    for name in [
        "elemwise_add",
        "elemwise_mul",
        "_maximum",
        "_minimum",
        "_mod",
        "add_n",
        "_npi_subtract",
        "_npi_true_divide",
        "dot transpose_a=1",
        "dot transpose_b=1",
    ] {
        check_orders(name, &[&[2, 3], &[2, 3]]);
    }
    check_orders("where", &[&[3], &[3], &[3]]);
    check_orders("FullyConnected num_hidden=4", &[&[2, 3, 2], &[4, 6], &[4]]);
    check_orders("FullyConnected num_hidden=4 flatten=0 no_bias=1", &[&[2, 3, 2], &[4, 2]]);
}

#[test]
fn another_operator_says_that_it_has_no_second_gradient() {
    let x = marked(vector(&[1.0, 2.0]), 1);
    let y = record(|| call("square", &[&call("softmax", &[&x])]));
    let first = gradients(&head(&y), std::slice::from_ref(&x), AGAIN).unwrap().remove(0);
    backward(&head(&y), Options { retains: true, ..ONCE }).unwrap();
    assert_eq!(content(&first), gradient(&x));
    assert_fails(backward(&head(&first), ONCE), &["softmax has no gradient of its gradient"]);
}

#[test]
fn a_cached_graph_trains_and_predicts_from_many_threads_and_follows_its_weights() {
    let graph = node(
        "tanh",
        "act",
        "",
        &[&node("FullyConnected", "fc", "num_hidden=1|no_bias=1", &[&var("x"), &var("w")])],
    );
    let (cached, shared) = (CachedOp::new(&graph, &[1]).unwrap(), array(&[1, 2], &[0.5, -0.25]));
    let expected = |inputs: &[NDArray; 2]| {
        call("tanh", &[&call("FullyConnected num_hidden=1 no_bias=1", &[&inputs[0], &inputs[1]])])
    };
    let assert_near = |a: Vec<f32>, b: Vec<f32>| {
        assert!(a.len() == b.len() && a.iter().zip(&b).all(|(a, b)| (a - b).abs() < 1e-5), "{a:?} for {b:?}")
    };
    let work = |rows: usize| {
        let data = array(&[rows, 2], &(0..2 * rows).map(|at| at as f32 / 7.0).collect::<Vec<_>>());
        let [ours, theirs] = [(); 2].map(|()| [data.clone(), marked(shared.clone(), 1)]);
        for _ in 0..20 {
            assert_near(content(&cached.call(&ours, &[]).unwrap()[0]), content(&expected(&theirs)));
            let y = record(|| cached.call(&ours, &[])).unwrap().remove(0);
            backward(&head(&record(|| expected(&theirs))), ONCE).unwrap();
            for retains in [true, false] {
                backward(&head(&y), Options { retains, ..ONCE }).unwrap();
                assert_near(gradient(&ours[1]), gradient(&theirs[1]));
            }
        }
    };
    std::thread::scope(|scope| {
        [1, 2, 2, 3]
            .map(|rows| scope.spawn(move || work(rows)))
            .into_iter()
            .for_each(|thread| thread.join().unwrap())
    });
    shared.write(array(&[1, 2], &[1.0, 2.0]).read().unwrap()).unwrap();
    work(2);
    assert_fails(cached.call(&[shared], &[]), &["takes 2 inputs"]);
}
