//! Copying an array's values to and from the JVM.

use garret_api::arrays::bits_of;
use garret_base::{Result, ensure};
use garret_tensor::{DType, Element, NDArray, Tensor};
use jni::Env;
use jni::objects::TypeArray;

use crate::edge::{DirectBuffer, JavaArray, natives, to_index};

natives! { "LibInfo", status;
    fn mxNDArraySyncCopyToCPU(env, array: NDArray, target: JavaArray<i8>, size: i32) {
        check_size(&array, size)?;
        target.check_room(env, 0, byte_count(&array))?;
        target.copy_from(env, 0, bytemuck::cast_slice(array.read_dense()?.bytes()))
    }

    fn mxNDArraySyncCopyFromCPU(env, array: NDArray, source: JavaArray<f32>, size: i32) {
        check_size(&array, size)?;
        write(env, &array, &source, 0)
    }

    fn mxFloat64NDArraySyncCopyFromCPU(env, array: NDArray, source: JavaArray<f64>, size: i32) {
        check_size(&array, size)?;
        write(env, &array, &source, 0)
    }
}

macro_rules! typed_copies {
    ($($type:ty: $read:ident, $write:ident;)*) => {$(
        natives! { "FastLib", throwing;
            fn $read(env, array: NDArray, target: JavaArray<$type>, offset: i32) -> () {
                read(env, &array, &target, offset)
            }

            fn $write(env, array: NDArray, source: JavaArray<$type>, offset: i32) -> () {
                write(env, &array, &source, offset)
            }
        }
    )*};
}

typed_copies! {
    i8: readBytes, writeBytes;
    i32: readInts, writeInts;
    i64: readLongs, writeLongs;
    f32: readFloats, writeFloats;
    f64: readDoubles, writeDoubles;
}

natives! { "FastLib", throwing;
    fn readBuffer(env, array: NDArray, target: DirectBuffer, dtype: DType) -> () {
        target.copy_from(env, array.read_dense()?.cast(dtype)?.bytes())
    }

    fn writeBuffer(env, array: NDArray, source: DirectBuffer, dtype: DType) -> () {
        let mut values = Tensor::scratch(bits_of(dtype), array.shape())?;
        source.copy_to(env, values.bytes_mut()?)?;
        array.write(values.cast(dtype)?)
    }

    fn writeRaw(env, array: NDArray, source: JavaArray<i8>) -> () {
        let (needed, given) = (byte_count(&array), source.len(env)?);
        ensure!(needed == given, "a {} array {} has {needed} bytes, not {given}", array.dtype(), array.shape());
        let mut values = Tensor::scratch(bits_of(array.dtype()), array.shape())?;
        source.copy_to(env, 0, bytemuck::cast_slice_mut(values.bytes_mut()?))?;
        array.write(values)
    }
}

fn check_size(array: &NDArray, size: i32) -> Result<()> {
    let shape = array.shape();
    ensure!(
        usize::try_from(size) == Ok(shape.size()),
        "shape {shape} has {} values, not {size}",
        shape.size()
    );
    Ok(())
}

fn byte_count(array: &NDArray) -> usize {
    array.shape().size().saturating_mul(array.dtype().width())
}

/// What a JVM array of `T` holds for this array: its bytes are unsigned only for uint8.
fn jvm_dtype<T: Element>(array: &NDArray) -> DType {
    if T::DTYPE == DType::I8 && array.dtype() == DType::U8 { DType::U8 } else { T::DTYPE }
}

fn read<T: Element + TypeArray>(
    env: &Env,
    array: &NDArray,
    target: &JavaArray<T>,
    offset: i32,
) -> Result<()> {
    let (offset, value) = (to_index(offset, "an offset")?, array.read()?);
    if value.as_sparse().is_some() {
        // Its dense form may be huge.
        target.check_room(env, offset, array.shape().size())?;
    }
    target.copy_from(env, offset, value.into_dense()?.cast(jvm_dtype::<T>(array))?.bits())
}

fn write<T: Element + TypeArray>(
    env: &Env,
    array: &NDArray,
    source: &JavaArray<T>,
    offset: i32,
) -> Result<()> {
    let mut values = Tensor::scratch(jvm_dtype::<T>(array), array.shape())?;
    source.copy_to(env, to_index(offset, "an offset")?, values.bits_mut()?)?;
    array.write(values)
}
