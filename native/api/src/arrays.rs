//! Making arrays, taking views of them, and reaching the parts of sparse ones.

use std::ops::Range;

use garret_base::{Result, bail, ensure};
use garret_runtime::autograd::view;
use garret_tensor::{
    Context, DType, NDArray, Shape, Sparse, StorageType, Value, numpy_mode, resolve_reshape_codes,
};

/// Outside NumPy semantics, no dimensions means that the shape is not known yet.
pub fn create(storage: StorageType, dtype: DType, shape: Shape, context: Context) -> Result<NDArray> {
    if shape.is_empty() && !numpy_mode::is_on() {
        return Ok(NDArray::placeholder());
    }
    NDArray::zeros(storage, dtype, shape, context)
}

pub fn reshape(array: &NDArray, codes: &[i64], reverse: bool) -> Result<NDArray> {
    let source: Vec<_> = array.shape().iter().copied().map(Some).collect();
    let Some(shape) = resolve_reshape_codes(&source, codes, reverse)?.known() else {
        bail!("cannot work out the shape {codes:?} from {}", array.shape());
    };
    view(array, array.reshape(shape)?)
}

pub fn slice(array: &NDArray, rows: Range<usize>) -> Result<NDArray> {
    view(array, array.slice(rows)?)
}

pub fn at(array: &NDArray, row: usize) -> Result<NDArray> {
    view(array, array.at(row, numpy_mode::is_on())?)
}

/// Bytes from outside reach a bool array by conversion, so that it holds only 0 and 1.
pub fn bits_of(dtype: DType) -> DType {
    if dtype == DType::Bool { DType::U8 } else { dtype }
}

pub fn stored_values(array: &NDArray) -> Result<NDArray> {
    let values = match array.read()? {
        Value::Dense(values) => values,
        Value::Sparse(sparse) => sparse.values().clone(),
    };
    Ok(NDArray::new(values, array.context()))
}

pub fn index_array(array: &NDArray, index: usize) -> Result<NDArray> {
    let parts = array.read()?.as_sparse().map(Sparse::aux).unwrap_or_default();
    let Some(part) = parts.into_iter().nth(index) else {
        bail!("a {} array has no index array {index}", array.storage_type());
    };
    Ok(NDArray::new(part, array.context()))
}

/// Fills the index array numbered `part`, or else the stored values.
pub fn copy_into_part(target: &NDArray, source: &NDArray, part: Option<usize>) -> Result<()> {
    let source = source.read_dense()?;
    if target.storage_type() != StorageType::Dense {
        return target.set_sparse_part(part, source);
    }
    ensure!(part.is_none(), "a dense array has no index arrays");
    target.write(source.reshaped(target.shape())?)
}
