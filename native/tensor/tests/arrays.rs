use garret_tensor::{
    Context, DType, NDArray, PartialShape, Sparse, StorageType, Tensor, Turn, Value, resolve_reshape_codes,
};

fn floats(shape: &[usize], values: &[f32]) -> Tensor {
    Tensor::from_slice(shape, values).unwrap()
}

fn array(shape: &[usize], values: &[f32]) -> NDArray {
    NDArray::new(floats(shape, values), Context::CPU)
}

fn content(array: &NDArray) -> Vec<f32> {
    array.read_dense().unwrap().values::<f32>().unwrap().to_vec()
}

#[test]
fn views_share_writes_but_snapshots_do_not() {
    let whole = array(&[3, 2], &[0., 1., 2., 3., 4., 5.]);
    let (snapshot, version) = (whole.read_dense().unwrap(), whole.version());
    let row = whole.slice(1..3).unwrap().at(1, false).unwrap();
    row.write(floats(&[2], &[8., 9.])).unwrap();
    assert_eq!(content(&whole), [0., 1., 2., 3., 8., 9.]);
    assert_eq!(snapshot.bits::<f32>(), [0., 1., 2., 3., 4., 5.]);
    assert!(whole.version() > version);

    whole.reshape([6].into()).unwrap().write(floats(&[6], &[6., 5., 4., 3., 2., 1.])).unwrap();
    assert_eq!(content(&row), [2., 1.]);
}

#[test]
fn arrays_made_from_one_tensor_stay_apart() {
    let tensor = floats(&[2], &[1., 2.]);
    let (a, b) = (NDArray::new(tensor.clone(), Context::CPU), NDArray::new(tensor, Context::CPU));
    a.slice(0..1).unwrap().write(floats(&[1], &[7.])).unwrap();
    assert_eq!((content(&a), content(&b)), (vec![7., 2.], vec![1., 2.]));
}

#[test]
fn overlapping_views_copy_as_if_through_a_temporary() {
    let whole = array(&[4], &[0., 1., 2., 3.]);
    whole.slice(1..4).unwrap().write(whole.slice(0..3).unwrap().read().unwrap()).unwrap();
    assert_eq!(content(&whole), [0., 0., 1., 2.]);
}

#[test]
fn views_stay_inside_their_array() {
    let whole = array(&[2, 2], &[0.; 4]);
    assert!(
        whole.slice(1..3).is_err() && whole.at(2, false).is_err() && whole.at(usize::MAX, false).is_err()
    );
    assert!(whole.reshape([5].into()).is_err() && whole.write(floats(&[4], &[0.; 4])).is_err());
    assert_eq!(whole.reshape([3].into()).unwrap().shape()[..], [3]);
}

#[test]
fn turns_in_opposite_order_neither_hang_nor_lose_updates() {
    let (a, b) = (array(&[1], &[0.]), array(&[1], &[0.]));
    std::thread::scope(|scope| {
        for (written, read) in [(&a, &b), (&b, &a), (&a, &a), (&b, &b)] {
            scope.spawn(move || {
                for _ in 0..2000 {
                    let turn = Turn::take([read, written], [written]);
                    turn.write(written, floats(&[1], &[content(written)[0] + 1.]).into()).unwrap();
                }
            });
        }
    });
    assert_eq!((content(&a), content(&b)), (vec![4000.], vec![4000.]));
}

#[test]
fn casts_truncate_and_keep_wide_integers() {
    let values = floats(&[5], &[-1.7, 200.9, 300., f32::NAN, 0.2]);
    assert_eq!(values.values::<u8>().unwrap()[..], [255, 200, 44, 0, 0]);
    assert_eq!(values.values::<i32>().unwrap()[..], [-1, 200, 300, 0, 0]);
    assert_eq!(values.cast(DType::Bool).unwrap().bytes(), [1; 5]);
    let wide = Tensor::from_slice([1], &[(1i64 << 53) + 3]).unwrap();
    assert_eq!(wide.values::<i32>().unwrap()[0], 3);
}

#[test]
fn sizes_past_the_machine_are_errors_that_name_them() {
    let message = Tensor::zeros(DType::F32, [1 << 20, 1 << 25]).unwrap_err().to_string();
    assert!(message.contains("140737488355328 bytes"), "{message}");
    assert!(Tensor::zeros(DType::F32, [usize::MAX, 0, 2]).is_err());
}

#[test]
fn pooled_blocks_come_back_zeroed_and_aligned() {
    drop(Tensor::full(DType::F32, [100_000], 1.0).unwrap());
    let zeros = Tensor::zeros(DType::F32, [100_000]).unwrap();
    assert!(zeros.bytes().iter().all(|&byte| byte == 0));
    assert_eq!(zeros.bytes().as_ptr().addr() % 64, 0);
}

#[test]
fn sparse_forms_round_trip_and_check_their_indices() {
    let dense = floats(&[3, 2], &[0., 5., 0., 0., 6., 7.]);
    for (storage, indices) in [(StorageType::Csr, &[1, 0, 1][..]), (StorageType::RowSparse, &[0, 2])] {
        let sparse = Sparse::from_dense(storage, &dense).unwrap();
        assert_eq!(sparse.indices(), indices);
        assert_eq!(sparse.to_dense().unwrap().bytes(), dense.bytes());
    }
    let longs = |values: &[i64]| Tensor::from_slice([values.len()], values).unwrap();
    let values = || floats(&[2], &[1., 2.]);
    assert!(Sparse::row_sparse([3].into(), values(), longs(&[1, 1])).is_err());
    assert!(Sparse::row_sparse([3].into(), values(), longs(&[1, 3])).is_err());
    assert!(Sparse::csr([2, 2].into(), values(), longs(&[0, 3, 2]), longs(&[0, 1])).is_err());
    assert!(Sparse::csr([2, 2].into(), values(), longs(&[0, 1, 2]), longs(&[0, -1])).is_err());
}

#[test]
fn a_sparse_array_is_filled_part_by_part() {
    let array = NDArray::zeros(StorageType::RowSparse, DType::F32, [3, 1], Context::CPU).unwrap();
    array.set_sparse_part(None, floats(&[1, 1], &[4.])).unwrap();
    assert!(array.read().is_err());
    array.set_sparse_part(Some(0), floats(&[1], &[2.])).unwrap();
    assert!(matches!(array.read().unwrap(), Value::Sparse(_)));
    assert_eq!(content(&array), [0., 0., 4.]);
}

#[test]
fn reshape_codes_follow_mxnet() {
    let resolve = |source: &[usize], codes: &[i64], reverse| {
        resolve_reshape_codes(&PartialShape::from(source).dims().unwrap(), codes, reverse)
            .map(|shape| shape.to_string())
    };
    assert_eq!(resolve(&[2, 3, 4], &[0, -1], false).unwrap(), "(2,12)");
    assert_eq!(resolve(&[2, 3, 4], &[-3, -2], false).unwrap(), "(6,4)");
    assert_eq!(resolve(&[2, 3, 4], &[-4, 1, -1, -2], false).unwrap(), "(1,2,3,4)");
    assert_eq!(resolve(&[10, 5, 4], &[-1, 0], true).unwrap(), "(50,4)");
    assert!(resolve(&[2, 3], &[-1, -1], false).is_err() && resolve(&[2], &[0, 0], false).is_err());
}

#[test]
fn a_float_just_past_a_tie_rounds_to_the_nearer_half() {
    for (dtype, step) in [(DType::F16, 1.0 / 1024.0), (DType::BF16, 1.0 / 128.0)] {
        let tie = 1.0 + step / 2.0;
        let floats = Tensor::from_slice([2], &[tie, f32::next_up(tie)]).unwrap();
        assert_eq!(floats.cast(dtype).unwrap().values::<f32>().unwrap()[..], [1.0, 1.0 + step]);
    }
}
