//! Making arrays, copying their values, asking about them, and taking views and sparse parts.

use garret_api::arrays::{self, copy_into_part, create, index_array, stored_values};
use garret_api::handles::Kind;
use garret_base::{Result, ensure};
use garret_tensor::{Context, DType, NDArray, Shape, StorageType, Tensor, numpy_mode};

use crate::edge::{IntoC, Memory, Of, Out, Pointer, free, functions, index, narrowed};

functions! {
    fn MXNDArrayCreateNone(out: Out<NDArray>) {
        out.set(NDArray::placeholder())
    }

    fn MXNDArrayCreate(shape: Vec<u32> = ndim, ndim: u32, dev_type: i32, dev_id: i32, _delay_alloc: i32, out: Out<NDArray>) {
        out.set(zeros(0, &shape, [dev_type, dev_id], DType::F32)?)
    }

    fn MXNDArrayCreateEx(
        shape: Vec<u32> = ndim, ndim: u32, dev_type: i32, dev_id: i32, _delay_alloc: i32, dtype: DType, out: Out<NDArray>,
    ) {
        out.set(zeros(0, &shape, [dev_type, dev_id], dtype)?)
    }

    fn MXNDArrayCreateEx64(
        shape: Vec<i64> = ndim, ndim: i32, dev_type: i32, dev_id: i32, _delay_alloc: i32, dtype: DType, out: Out<NDArray>,
    ) {
        out.set(zeros(0, &shape, [dev_type, dev_id], dtype)?)
    }

    /// The index arrays are always int64, and take their shapes when they are filled.
    fn MXNDArrayCreateSparseEx(
        storage_type: i32, shape: Vec<u32> = ndim, ndim: u32, dev_type: i32, dev_id: i32, _delay_alloc: i32, dtype: DType,
        _num_aux: u32, _aux_type: Vec<i32>, _aux_ndims: Vec<u32>, _aux_shape: Vec<u32>, out: Out<NDArray>,
    ) {
        out.set(zeros(storage_type, &shape, [dev_type, dev_id], dtype)?)
    }

    fn MXNDArrayCreateSparseEx64(
        storage_type: i32, shape: Vec<i64> = ndim, ndim: i32, dev_type: i32, dev_id: i32, _delay_alloc: i32, dtype: DType,
        _num_aux: u32, _aux_type: Vec<i32>, _aux_ndims: Vec<i32>, _aux_shape: Vec<i64>, out: Out<NDArray>,
    ) {
        out.set(zeros(storage_type, &shape, [dev_type, dev_id], dtype)?)
    }

    fn MXShallowCopyNDArray(source: NDArray, out: Out<NDArray>) {
        out.set(source)
    }

    fn MXNDArrayFree(array: Of<NDArray>) {
        free(array, Kind::Array)
    }

    /// `size` counts values of the array's dtype, and must be the array's.
    fn MXNDArraySyncCopyFromCPU(array: NDArray, data: Memory, size: usize) {
        check_size(array.shape(), size)?;
        // SAFETY: the contract asks for so many.
        let bytes = unsafe { data.bytes(size.saturating_mul(array.dtype().width())) }?;
        array.write(Tensor::from_bytes(arrays::bits_of(array.dtype()), array.shape(), bytes)?)
    }

    /// `size` counts values of the array's dtype, and must be the array's.
    fn MXNDArraySyncCopyToCPU(array: NDArray, data: Pointer, size: usize) {
        check_size(array.shape(), size)?;
        // SAFETY: the contract asks for room for so many.
        unsafe { data.fill(array.read_dense()?.bytes()) }
    }

    /// Fills the index array `part` of a sparse array, or with -1 its values.
    fn MXNDArraySyncCopyFromNDArray(target: NDArray, source: NDArray, part: i32) {
        copy_into_part(&target, &source, part.try_into().ok())
    }

    fn MXNDArraySyncCheckFormat(array: NDArray, _full_check: bool) {
        array.read().map(drop)
    }

    /// Calls are synchronous, so there is never anything to wait for.
    fn MXNDArrayWaitToRead(_array: NDArray) {
        Ok(())
    }

    fn MXNDArrayWaitToWrite(_array: NDArray) {
        Ok(())
    }

    fn MXNDArrayWaitAll() {
        Ok(())
    }

    fn MXNDArraySlice(array: NDArray, begin: u32, end: u32, out: Out<NDArray>) {
        out.set(arrays::slice(&array, begin as usize..end as usize)?)
    }

    fn MXNDArraySlice64(array: NDArray, begin: i64, end: i64, out: Out<NDArray>) {
        out.set(arrays::slice(&array, index(begin, "the start of a slice")?..index(end, "the end of a slice")?)?)
    }

    fn MXNDArrayAt(array: NDArray, row: u32, out: Out<NDArray>) {
        out.set(arrays::at(&array, row as usize)?)
    }

    fn MXNDArrayAt64(array: NDArray, row: i64, out: Out<NDArray>) {
        out.set(arrays::at(&array, index(row, "a row index")?)?)
    }

    fn MXNDArrayReshape(array: NDArray, ndim: i32, dims: Vec<i32> = ndim, out: Out<NDArray>) {
        out.set(arrays::reshape(&array, &dims.into_iter().map(i64::from).collect::<Vec<_>>(), false)?)
    }

    fn MXNDArrayReshape64(array: NDArray, ndim: i32, dims: Vec<i64> = ndim, reverse: bool, out: Out<NDArray>) {
        out.set(arrays::reshape(&array, &dims, reverse)?)
    }

    fn MXNDArrayGetShape(array: NDArray, ndim: Out<u32>, dims: Out<Vec<u32>>) {
        dims.list(&ndim, dimensions(&array)?)
    }

    fn MXNDArrayGetShapeEx(array: NDArray, ndim: Out<i32>, dims: Out<Vec<i32>>) {
        set_shape(&array, &ndim, &dims)
    }

    fn MXNDArrayGetShapeEx64(array: NDArray, ndim: Out<i32>, dims: Out<Vec<i64>>) {
        set_shape(&array, &ndim, &dims)
    }

    fn MXNDArrayGetDType(array: NDArray, out: Out<i32>) {
        out.set(if array.is_placeholder() { -1 } else { array.dtype().code() })
    }

    fn MXNDArrayGetStorageType(array: NDArray, out: Out<i32>) {
        out.set(if array.is_placeholder() { -1 } else { array.storage_type().code() })
    }

    fn MXNDArrayGetContext(array: NDArray, dev_type: Out<i32>, dev_id: Out<i32>) {
        dev_type.set(if array.is_placeholder() { 0 } else { array.context().device_type() })?;
        dev_id.set(array.context().id())
    }

    fn MXNDArrayGetAuxType(array: NDArray, part: u32, out: Out<i32>) {
        out.set(index_array(&array, part as usize)?.dtype().code())
    }

    fn MXNDArrayGetAuxType64(array: NDArray, part: i64, out: Out<i32>) {
        out.set(index_array(&array, index(part, "the number of an index array")?)?.dtype().code())
    }

    fn MXNDArrayGetAuxNDArray(array: NDArray, part: u32, out: Out<NDArray>) {
        out.set(index_array(&array, part as usize)?)
    }

    fn MXNDArrayGetAuxNDArray64(array: NDArray, part: i64, out: Out<NDArray>) {
        out.set(index_array(&array, index(part, "the number of an index array")?)?)
    }

    fn MXNDArrayGetDataNDArray(array: NDArray, out: Out<NDArray>) {
        out.set(stored_values(&array)?)
    }
}

fn zeros<T: Copy + Into<i64>>(
    storage: i32,
    dims: &[T],
    [device_type, id]: [i32; 2],
    dtype: DType,
) -> Result<NDArray> {
    let shape = Shape::from_signed(dims.iter().map(|&dim| dim.into()))?;
    create(StorageType::from_code(storage)?, dtype, shape, Context::new(device_type, id)?)
}

pub fn check_size(shape: &Shape, size: usize) -> Result<()> {
    ensure!(shape.size() == size, "shape {shape} has {} values, not {size}", shape.size());
    Ok(())
}

fn dimensions<T: TryFrom<usize>>(array: &NDArray) -> Result<Vec<T>> {
    array.shape().iter().copied().map(narrowed).collect()
}

fn set_shape<T: IntoC + TryFrom<usize>>(array: &NDArray, rank: &Out<i32>, dims: &Out<Vec<T>>) -> Result<()> {
    dims.list(rank, dimensions(array)?)?;
    if array.is_placeholder() && numpy_mode::is_on() { rank.set(-1) } else { Ok(()) }
}
