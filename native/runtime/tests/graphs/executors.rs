use std::sync::Arc;

use garret_base::bail;
use garret_runtime::executor::{Monitor, Request, reshape::ReshapeOptions};
use garret_symbol::Symbol;
use garret_tensor::{Context, NDArray};
use parking_lot::Mutex;

use crate::support::{array, assert_fails, bind, content, node, var, vector};

#[test]
fn gradients_sum_over_fan_out_and_follow_their_requests() {
    let (x, y) = (var("x"), var("y"));
    let square = node("elemwise_mul", "square", "", &[&x, &x]);
    let sum = node("add_n", "sum", "", &[&square, &x, &y, &node("BlockGrad", "stop", "", &[&var("z")])]);
    let [by_x, by_y, by_z] = [(); 3].map(|()| vector(&[100.]));
    let requests = [Request::Write(by_x.clone()), Request::Add(by_y.clone()), Request::Write(by_z.clone())];
    let three = vector(&[3.]);
    let executor =
        bind(&Symbol::group(&[sum, square]).unwrap(), &requests.map(|request| (&three, request)), &[]);
    assert_fails(executor.backward(&[vector(&[1.]), vector(&[1.])]), &["forward pass"]);
    executor.forward(true).unwrap();
    assert_fails(executor.backward(&[vector(&[1.])]), &["'square_output' is not a loss"]);
    for round in 1..=2 {
        executor.backward(&[vector(&[2.]), vector(&[10.])]).unwrap();
        assert_eq!([&by_x, &by_y, &by_z].map(|array| content(array)[0]), [74., 100. + 2. * round as f32, 0.]);
    }
}

#[test]
fn a_loss_needs_no_head_and_reads_a_label_set_after_forward() {
    let loss = node("Flatten", "flat", "", &[&node("LinearRegressionOutput", "loss", "", &[&var("x")])]);
    let (label, gradient) = (array(&[1, 1], &[0.]), array(&[1, 1], &[0.]));
    let executor = bind(
        &loss,
        &[(&array(&[1, 1], &[5.]), Request::Write(gradient.clone())), (&label, Request::Null)],
        &[],
    );
    executor.forward(true).unwrap();
    label.write(array(&[1, 1], &[2.]).read().unwrap()).unwrap();
    executor.backward(&[]).unwrap();
    assert_eq!(content(&gradient), [3.]);
}

#[test]
fn dropout_drops_only_in_training_and_a_second_backward_keeps_its_mask() {
    let (ones, gradient) = (vector(&[1.; 64]), vector(&[0.; 64]));
    let executor = bind(
        &node("Dropout", "drop", "p=0.5", &[&var("x")]),
        &[(&ones, Request::Write(gradient.clone()))],
        &[],
    );
    for is_train in [false, true] {
        executor.forward(is_train).unwrap();
        let output = content(&executor.outputs()[0]);
        assert_eq!(output.contains(&0.), is_train);
        for _ in 0..2 {
            executor.backward(std::slice::from_ref(&ones)).unwrap();
            assert_eq!(content(&gradient), output);
        }
    }
}

#[test]
fn batch_norm_moves_its_statistics_once_for_each_training_step() {
    let net = node("BatchNorm", "bn", "momentum=0.5", &[&var("x")]);
    let (x, one) = (array(&[2, 1], &[2., 6.]), vector(&[1.]));
    let states = [vector(&[0.]), vector(&[0.])];
    let arguments = [(&x, Request::Null), (&one, Request::Null), (&one, Request::Write(vector(&[0.])))];
    let executor = bind(&net, &arguments, &states);
    executor.forward(false).unwrap();
    assert_eq!(content(&states[0]), [0.]);
    executor.forward(true).unwrap();
    executor.backward(std::slice::from_ref(&x)).unwrap();
    assert_eq!(states.each_ref().map(content), [[2.], [2.]]);
}

#[test]
fn inference_sees_every_write_to_a_bound_array() {
    let net = node("FullyConnected", "fc", "num_hidden=1|no_bias=1", &[&var("x")]);
    let (x, weight) = (array(&[1, 2], &[1., 2.]), array(&[1, 2], &[1., 1.]));
    let executor = bind(&net, &[(&x, Request::Null), (&weight, Request::Null)], &[]);
    let first = |array: &NDArray| array.reshape([1].into()).unwrap();
    for (changed, want) in [(None, 3.), (Some(&weight), 12.), (Some(&x), 102.)] {
        changed.inspect(|array| first(array).write(vector(&[10.]).read().unwrap()).unwrap());
        executor.forward(false).unwrap();
        assert_eq!(content(&executor.outputs()[0]), [want]);
    }
}

#[test]
fn reshape_shares_what_it_can_and_asks_before_the_rest() {
    let net = node("FullyConnected", "fc", "num_hidden=1|no_bias=1", &[&var("x")]);
    let (x, weight) = (array(&[2, 2], &[1., 2., 3., 4.]), array(&[1, 2], &[1., 1.]));
    let executor = bind(&net, &[(&x, Request::Null), (&weight, Request::Null)], &[]);
    let reshape = |shape: [usize; 2], partial_shaping, allow_up_sizing| {
        executor.reshape(
            Context::CPU,
            &["x".into()],
            &[shape.into()],
            ReshapeOptions { partial_shaping, allow_up_sizing },
        )
    };
    let smaller = reshape([1, 2], false, false).unwrap();
    smaller.forward(false).unwrap();
    assert_eq!(content(&smaller.outputs()[0]), [3.]);
    assert_eq!(content(&executor.outputs()[0]), [3., 0.]);
    assert_fails(reshape([3, 2], false, false), &["'x'", "allowUpSizing"]);
    assert_fails(reshape([2, 1], false, true), &["'fc_weight'", "partialShaping"]);
    assert!(reshape([3, 2], false, true).unwrap().arguments().nth(1).unwrap().0.is_same_view(&weight));
}

#[test]
fn a_monitor_sees_each_output_and_can_fail_the_pass() {
    let net = node("exp", "e", "", &[&node("relu", "r", "", &[&var("x")])]);
    let executor = bind(&net, &[(&vector(&[-1.]), Request::Null)], &[]);
    let seen = Arc::new(Mutex::new(Vec::new()));
    let log = seen.clone();
    executor.set_monitor(Some(Monitor {
        with_inputs: false,
        show: Arc::new(move |name, _, array| {
            log.lock().push(format!("{name} {:?}", content(&array)));
            Ok(())
        }),
    }));
    executor.forward(false).unwrap();
    assert_eq!(*seen.lock(), ["r_output [0.0]", "e_output [1.0]"]);
    executor.set_monitor(Some(Monitor { show: Arc::new(|_, _, _| bail!("enough")), with_inputs: false }));
    assert_fails(executor.forward(false), &["enough"]);
}
