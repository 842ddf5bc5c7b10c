//! The tuned float32 layers against the plain float64 ones, on every instruction set that the CPU has.

use garret_base::isa::Isa;
use garret_base::parallel::with_max_threads;
use garret_kernels::conv::weight_gradient;
use garret_kernels::window::{Axis, Geometry};
use garret_tensor::{DType, Value};

use crate::finite_differences::uniform;
use crate::network_gradients::noise;
use crate::support::{array, difference, doubles, invoke, train};

fn converted(values: &[Value], dtype: DType) -> Vec<Value> {
    values
        .iter()
        .map(|value| value.clone().into_dtype(DType::F32).unwrap().into_dtype(dtype).unwrap())
        .collect()
}

/// Also checks that neither the thread count, nor in inference the rest of the batch, changes a bit.
#[track_caller]
fn check(name: &str, attrs: &str, shapes: &[&[usize]]) {
    let mut inputs = noise(shapes);
    if name == "BatchNorm" {
        inputs[4] = uniform(1, shapes[4], 0.5, 2.0);
    }
    let inputs = converted(&inputs, DType::F32);
    let infer = |inputs: &[Value]| {
        invoke(name, attrs, &inputs.iter().cloned().map(array).collect::<Vec<_>>(), &[]).unwrap().remove(0)
    };
    let head = [uniform(2, infer(&inputs).shape(), -1.0, 1.0)];
    let pass = |dtype: DType| {
        let head = converted(&head, dtype)[0].to_dense().unwrap();
        let trained =
            train(name, attrs, &converted(&inputs, dtype), &[head], &vec![true; shapes.len()]).unwrap();
        converted(&[trained.outputs, trained.gradients].concat(), DType::F32)
    };
    let plain = pass(DType::F64);
    for isa in Isa::families() {
        isa.scope(|| {
            let (tuned, alone) = (pass(DType::F32), with_max_threads(1, || pass(DType::F32)));
            for (at, tuned) in tuned.iter().enumerate() {
                assert_eq!(
                    difference(tuned, &plain[at], 1e-5, 0.0),
                    None,
                    "{name} [{attrs}], result {at} on {isa:?}"
                );
                assert_eq!(
                    difference(tuned, &alone[at], 0.0, 0.0),
                    None,
                    "{name} [{attrs}], result {at} on one thread"
                );
            }
            let mut first = inputs.clone();
            first[0] = inputs[0].to_dense().unwrap().rows(0..1).unwrap().into();
            assert!(
                doubles(&infer(&inputs)).starts_with(&doubles(&infer(&first))),
                "{name} [{attrs}] on one sample"
            );
        });
    }
}

#[test]
fn convolution() {
    check(
        "Convolution",
        "kernel=(3,2)|stride=(2,3)|pad=(4,1)|dilate=(2,1)|num_filter=6|num_group=2",
        &[&[3, 4, 9, 11], &[6, 2, 3, 2], &[6]],
    );
    check("Convolution", "kernel=(5,)|num_filter=7", &[&[2, 3, 40], &[7, 3, 5], &[7]]);
    check(
        "Deconvolution",
        "kernel=(4,3)|stride=(2,2)|target_shape=(9,12)|num_filter=5",
        &[&[2, 3, 5, 6], &[3, 5, 4, 3]],
    );
}

#[test]
fn winograd_weight_gradient() {
    // Ragged tiles and panels; several runs of tiles that split an image; more padding than a window.
    for (data, filters, pad) in [([5, 37, 7, 11], 70, 1), ([3, 24, 41, 38], 24, 0), ([2, 32, 6, 11], 33, 6)] {
        let attrs = format!("kernel=(3,3)|pad=({pad},{pad})|num_filter={filters}|no_bias=1");
        let [height, width] = [data[2], data[3]].map(|input| Axis {
            output: input + 2 * pad - 2,
            kernel: 3,
            pad,
            ..Axis::pointwise(input)
        });
        let geometry = Geometry { height, width, ..Geometry::dense(data[1], filters) };
        assert!(weight_gradient::is_by_tiles(&geometry, data[0]), "{attrs}");
        check("Convolution", &attrs, &[&data, &[filters, data[1], 3, 3]]);
    }
}

#[test]
fn pooling() {
    for kind in ["max", "avg", "avg|count_include_pad=0", "sum"] {
        let pool =
            |window: &str, data: &[usize]| check("Pooling", &format!("pool_type={kind}|{window}"), &[data]);
        pool("kernel=(3,3)|stride=(2,2)|pad=(1,1)|pooling_convention=full", &[3, 7, 9, 12]);
        pool("kernel=(2,2)|stride=(2,2)", &[2, 9, 48, 50]);
        pool("kernel=(2,1,3)|layout=NDHWC", &[2, 3, 2, 4, 5]);
        // A window of nothing but padding has the lowest float as its maximum, which the two types differ in.
        pool(&format!("kernel=(2,)|stride=(3,)|pad=({},)", if kind == "max" { 1 } else { 3 }), &[2, 5, 7]);
        pool("global_pool=1", &[2, 11, 5, 7]);
    }
}

#[test]
fn normalization_and_dense_layers() {
    check("BatchNorm", "fix_gamma=0", &[&[3, 9, 35, 37], &[9], &[9], &[9], &[9]]);
    check("BatchNorm", "fix_gamma=0|axis=-1", &[&[40, 5, 19], &[19], &[19], &[19], &[19]]);
    check("LayerNorm", "axis=1", &[&[3, 70, 9], &[70], &[70]]);
    check("FullyConnected", "num_hidden=37", &[&[9, 300], &[37, 300], &[37]]);
    check("log_softmax", "axis=1", &[&[3, 70, 9]]);
    check("LeakyReLU", "act_type=gelu", &[&[3, 70]]);
}
