//! Making arrays, asking about them, and taking views and sparse parts.

use garret_api::arrays::{self, copy_into_part, create, index_array, reshape, stored_values};
use garret_api::handles::{self, Kind};
use garret_base::Result;
use garret_tensor::{Context, DType, NDArray, Shape, StorageType, numpy_mode};

use crate::edge::{ArrayBuffer, RefInt, RefLong, first, natives, to_index, to_int};

natives! { "LibInfo", status;
    fn mxNDArrayCreateNone(env, out: RefLong) {
        out.set(env, NDArray::placeholder())
    }

    fn mxNDArrayCreateEx(
        env, shape: Vec<i32>, rank: i32, device_type: i32, device_id: i32, _delay_allocation: i32,
        dtype: DType, out: RefLong,
    ) {
        let shape = shape_of(first(&shape, rank)?)?;
        out.set(env, create(StorageType::Dense, dtype, shape, Context::new(device_type, device_id)?)?)
    }

    // The index arrays are always int64, and take their shapes when they are filled.
    fn mxNDArrayCreateSparseEx(
        env, storage_type: i32, shape: Vec<i32>, rank: i32, device_type: i32, device_id: i32,
        _delay_allocation: i32, dtype: DType, _aux_count: i32, _aux_types: Option<Vec<i32>>,
        _aux_ranks: Option<Vec<i32>>, _aux_shapes: Option<Vec<i32>>, out: RefLong,
    ) {
        let (storage, shape) = (StorageType::from_code(storage_type)?, shape_of(first(&shape, rank)?)?);
        out.set(env, create(storage, dtype, shape, Context::new(device_type, device_id)?)?)
    }

    fn mxNDArrayFree(_, array: i64) {
        handles::free(array, Kind::Array)
    }

    // Calls are synchronous, so there is never anything to wait for.
    fn mxNDArrayWaitAll(_) {
        Ok(())
    }

    fn mxNDArrayWaitToRead(_, array: i64) {
        handles::check(array, Kind::Array)
    }

    fn mxNDArrayGetShape(env, array: NDArray, rank: RefInt, dimensions: ArrayBuffer) {
        let shape = int_shape(array.shape())?;
        rank.set(env, if array.is_placeholder() && numpy_mode::is_on() { -1 } else { to_int(shape.len())? })?;
        dimensions.extend(env, shape)
    }

    fn mxNDArrayGetDType(env, array: NDArray, out: RefInt) {
        out.set(env, if array.is_placeholder() { -1 } else { array.dtype().code() })
    }

    fn mxNDArrayGetStorageType(env, array: NDArray, out: RefInt) {
        out.set(env, if array.is_placeholder() { -1 } else { array.storage_type().code() })
    }

    fn mxNDArrayGetContext(env, array: NDArray, device_type: RefInt, device_id: RefInt) {
        device_type.set(env, if array.is_placeholder() { 0 } else { array.context().device_type() })?;
        device_id.set(env, array.context().id())
    }

    fn mxNDArraySlice(env, array: NDArray, start: i32, end: i32, out: RefLong) {
        out.set(env, arrays::slice(&array, to_index(start, "the start of a slice")?..to_index(end, "the end of a slice")?)?)
    }

    fn mxNDArrayAt(env, array: NDArray, row: i32, out: RefLong) {
        out.set(env, arrays::at(&array, to_index(row, "a row index")?)?)
    }

    fn mxNDArrayReshape64(env, array: NDArray, rank: i32, codes: Vec<i64>, reverse: bool, out: RefLong) {
        out.set(env, reshape(&array, first(&codes, rank)?, reverse)?)
    }

    fn mxNDArrayGetDataNDArray(env, array: NDArray, out: RefLong) {
        out.set(env, stored_values(&array)?)
    }

    fn mxNDArrayGetAuxNDArray(env, array: NDArray, index: i32, out: RefLong) {
        out.set(env, index_array(&array, to_index(index, "the number of an index array")?)?)
    }

    fn mxNDArraySyncCopyFromNDArray(_, target: NDArray, source: NDArray, part: i32) {
        copy_into_part(&target, &source, part.try_into().ok())
    }
}

natives! { "FastLib", throwing;
    fn zeros(_, shape: Vec<i64>, dtype: DType, device_type: i32, device_id: i32) -> NDArray {
        create(StorageType::Dense, dtype, Shape::from_signed(shape)?, Context::new(device_type, device_id)?)
    }

    fn describe(_, array: i64) -> i64 {
        handles::with_array(array, |array| {
            if array.is_placeholder() {
                return -1 << 48;
            }
            let size = array.shape().size().min((1 << 48) - 1) as i64;
            i64::from(array.storage_type().code()) << 56 | i64::from(array.dtype().code()) << 48 | size
        })
    }

    fn shape(_, array: NDArray) -> Option<Vec<i64>> {
        Ok((!array.is_placeholder()).then(|| array.shape().iter().map(|&dim| dim as i64).collect()))
    }
}

fn shape_of(dimensions: &[i32]) -> Result<Shape> {
    Shape::from_signed(dimensions.iter().map(|&dim| dim.into()))
}

fn int_shape(shape: &Shape) -> Result<Vec<i32>> {
    shape.iter().map(|&dim| to_int(dim)).collect()
}
