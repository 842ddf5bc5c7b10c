//! The blocked and threaded kernels against plain indexing, on shapes that cross their blocks' bounds.

use garret_base::isa::Isa;
use garret_base::parallel::with_max_threads;
use garret_tensor::{DType, Value};
use ndarray::{ArrayD, Axis, Slice};

use crate::finite_differences::uniform;
use crate::support::{array, difference, doubles, invoke};

/// Float32 values, and the same for `ndarray`.
fn sample(seed: u64, shape: &[usize]) -> (Value, ArrayD<f64>) {
    let value = uniform(seed, shape, -1.0, 1.0).into_dtype(DType::F32).unwrap();
    let plain = ArrayD::from_shape_vec(shape, doubles(&value)).unwrap();
    (value, plain)
}

/// On every instruction set, with one thread and with all, which must agree exactly.
#[track_caller]
fn check(name: &str, attrs: &str, inputs: &[Value], want: &ArrayD<f64>, rtol: f64) {
    let arrays: Vec<_> = inputs.iter().cloned().map(array).collect();
    let run = || invoke(name, attrs, &arrays, &[]).unwrap().remove(0);
    let want = Value::from(garret_tensor::Buf::collect(want.shape(), want.iter().copied()).unwrap());
    let want = want.into_dtype(inputs[0].dtype()).unwrap();
    for isa in Isa::families() {
        let [alone, together] = isa.scope(|| [with_max_threads(1, run), run()]);
        let what = format!("{name} [{attrs}] of {} on {}", inputs[0].shape(), isa.name());
        assert_eq!(difference(&alone, &want, rtol, 0.0), None, "{what}");
        assert!(alone.to_dense().unwrap().bytes() == together.to_dense().unwrap().bytes(), "{what}");
    }
}

#[test]
fn broadcasting() {
    let pairs: [[&[usize]; 2]; 7] = [
        [&[70_001], &[1]],
        [&[67, 1031], &[1031]],
        [&[67, 1], &[1, 1031]],
        [&[23_001, 3], &[3]],
        [&[23_001, 1], &[23_001, 3]],
        [&[5, 37, 7, 55], &[37, 1, 1]],
        [&[3, 1, 300, 2], &[41, 1, 2]],
    ];
    for [a, b] in pairs {
        let ((a, plain_a), (b, plain_b)) = (sample(1, a), sample(2, b));
        check("broadcast_sub", "", &[a, b], &(&plain_a - &plain_b), 0.0);
    }
}

#[test]
fn reductions() {
    let cases: [(&[usize], &[usize]); 10] = [
        (&[4001, 3, 5], &[1]),
        (&[2, 70_001], &[1]),
        (&[23_001, 3], &[1]),
        (&[23_001, 3], &[0]),
        (&[2, 999, 40], &[1]),
        (&[301, 1100], &[0]),
        (&[3, 5, 2500], &[1]),
        (&[700, 9, 11], &[1]),
        (&[9, 33, 17, 15], &[0, 2, 3]),
        (&[9, 33, 17, 15], &[0, 2]),
    ];
    for (shape, axes) in cases {
        let (value, plain) = sample(3, shape);
        let (input, attrs) = ([value], format!("axis={axes:?}"));
        let fold = |plain: ArrayD<f64>, start, join: fn(f64, f64) -> f64| {
            axes.iter().rev().fold(plain, |all, &axis| all.fold_axis(Axis(axis), start, |&a, &b| join(a, b)))
        };
        check("sum", &attrs, &input, &fold(plain.clone(), 0.0, |a, b| a + b), 1e-6);
        check("norm", &attrs, &input, &fold(plain.pow2(), 0.0, |a, b| a + b).sqrt(), 1e-6);
        check("max", &attrs, &input, &fold(plain.clone(), -1.0, f64::max), 0.0);
        if let [axis] = axes {
            let first_least = |run: ndarray::ArrayView1<f64>| {
                (0..run.len()).min_by(|&i, &j| run[i].total_cmp(&run[j])).unwrap() as f64
            };
            check("argmin", &format!("axis={axis}"), &input, &plain.map_axis(Axis(*axis), first_least), 0.0);
        }
    }
}

#[test]
fn ordering_and_selection() {
    // Few distinct values, so that ties decide most places.
    let plain = sample(6, &[40, 900]).1.mapv(|value| (value * 20.0).floor());
    let input =
        [Value::from(garret_tensor::Buf::collect(plain.shape(), plain.iter().map(|&v| v as f32)).unwrap())];
    for k in [1, 7, 300, 900] {
        let largest = plain.rows().into_iter().flat_map(|row| {
            let mut order: Vec<_> = (0..row.len()).collect();
            order.sort_by(|&i, &j| row[j].total_cmp(&row[i]));
            order.into_iter().take(k).map(|at| at as f64)
        });
        check(
            "topk",
            &format!("k={k}"),
            &input,
            &ArrayD::from_shape_vec(&[40, k][..], largest.collect()).unwrap(),
            0.0,
        );
    }
    let ((x, plain_x), (y, plain_y)) = (sample(7, &[40, 900]), sample(8, &[900]));
    let chosen = ndarray::Zip::from(&plain)
        .and(&plain_x)
        .and_broadcast(&plain_y)
        .map_collect(|&c, &x, &y| if c != 0.0 { x } else { y });
    check("_npi_where", "", &[input[0].clone(), x, y], &chosen, 0.0);
}

#[test]
fn transposing_slicing_and_joining() {
    let (value, plain) = sample(4, &[3, 37, 9, 71]);
    for axes in
        [[3, 2, 1, 0], [0, 2, 3, 1], [0, 3, 1, 2], [1, 0, 3, 2], [0, 2, 1, 3], [3, 0, 2, 1], [1, 2, 3, 0]]
    {
        for dtype in [DType::F32, DType::F64] {
            let input = [value.clone().into_dtype(dtype).unwrap()];
            check(
                "transpose",
                &format!("axes={axes:?}"),
                &input,
                &plain.clone().permuted_axes(&axes[..]),
                0.0,
            );
        }
    }
    let (value, plain) = sample(4, &[3, 2, 5501, 5]);
    for axes in [[2, 3, 0, 1], [0, 2, 3, 1], [3, 2, 1, 0], [2, 1, 0, 3]] {
        check(
            "transpose",
            &format!("axes={axes:?}"),
            std::slice::from_ref(&value),
            &plain.clone().permuted_axes(&axes[..]),
            0.0,
        );
    }
    let backwards = plain
        .slice_each_axis(|_| Slice::new(0, None, -1))
        .slice_axis(Axis(3), Slice::new(0, None, -1))
        .to_owned();
    check("reverse", "axis=(0,1,2)", &[value], &backwards, 0.0);
    let (value, plain) = sample(4, &[3, 37, 9, 71]);
    for step in [1, -1, 2, -3] {
        let cut = plain
            .slice_axis(Axis(1), Slice::from(1..))
            .slice_axis(Axis(3), Slice::new(0, None, step))
            .to_owned();
        let attrs = format!("begin=(0,1,0,None)|end=(3,37,9,None)|step=(1,1,1,{step})");
        check("slice", &attrs, std::slice::from_ref(&value), &cut, 0.0);
    }
    for axis in 0..4 {
        let (thin, plain_thin) = sample(5, &value.shape().with_dim(axis, 1));
        let joined =
            ndarray::concatenate(Axis(axis), &[plain_thin.view(), plain.view(), plain_thin.view()]).unwrap();
        check("Concat", &format!("dim={axis}"), &[thin.clone(), value.clone(), thin], &joined, 0.0);
    }
}

#[test]
fn the_logarithm_is_within_two_units_in_the_last_place() {
    let near_one = (0.5f32.to_bits()..2f32.to_bits()).step_by(401);
    let points: Vec<_> =
        (1..f32::INFINITY.to_bits()).step_by(50_021).chain(near_one).map(f32::from_bits).collect();
    let input = [array(garret_tensor::Tensor::from_slice([points.len()], &points).unwrap())];
    for isa in Isa::families() {
        let logs = doubles(&isa.scope(|| invoke("log", "", &input, &[])).unwrap()[0]);
        for (&x, got) in points.iter().zip(logs) {
            let want = f64::from(x).ln();
            let unit = (want.abs() as f32).next_up() - want.abs() as f32;
            assert!((got - want).abs() <= 2.0 * f64::from(unit), "log({x}) is {want}, not {got}");
        }
    }
}
