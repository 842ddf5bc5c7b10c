//! The elements of tensors, within the file or beside it.

use std::path::{Component, Path};

use garret_base::{Result, ResultExt, ensure, error};
use garret_ops_onnx::data_type;
use garret_tensor::{Buf, DType, Shape, Tensor};

use super::proto;

/// Fills a slice from so far into the file at a path that stays within the model's folder.
pub type ReadExternal<'a> = &'a mut dyn FnMut(&Path, u64, &mut [u8]) -> Result<()>;

pub fn dense(stored: &proto::Tensor, external: ReadExternal) -> Result<Tensor> {
    let (dtype, shape) =
        (data_type::from_code(stored.data_type.into())?, Shape::from_signed(stored.dims.iter().copied())?);
    let integers = stored.int32_data.iter();
    let tensor = match (&stored.raw_data, dtype) {
        _ if stored.data_location == proto::EXTERNAL => outside(stored, dtype, shape, external)?,
        (Some(bytes), _) if !bytes.is_empty() => Tensor::from_bytes(dtype, shape, bytes)?,
        (_, DType::F32) => Tensor::from_slice(shape, &stored.float_data)?,
        (_, DType::F64) => Tensor::from_slice(shape, &stored.double_data)?,
        (_, DType::I64) => Tensor::from_slice(shape, &stored.int64_data)?,
        (_, DType::F16 | DType::BF16) => Tensor::from_bytes(
            dtype,
            shape,
            &Buf::collect([2 * integers.len()], integers.flat_map(|&bits| (bits as u16).to_le_bytes()))?,
        )?,
        _ => Tensor::from_slice(shape, &stored.int32_data)?.cast(dtype)?,
    };
    // Any byte but zero is true, and Garret holds that as 1.
    if dtype == DType::Bool { tensor.cast(DType::U8)?.cast(dtype) } else { Ok(tensor) }
}

fn outside(stored: &proto::Tensor, dtype: DType, shape: Shape, external: ReadExternal) -> Result<Tensor> {
    let entry =
        |key: &str| stored.external_data.iter().rfind(|entry| entry.key == key).map(|entry| &entry.value);
    let number =
        |key: &str| entry(key).map(|text| text.parse::<u64>().within(|| format!("its {key}"))).transpose();
    let location =
        entry("location").ok_or_else(|| error!("it is in another file, which it does not name"))?;
    let portable = location.replace('\\', "/");
    let path = Path::new(&portable);
    let stays_within = path.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir));
    ensure!(stays_within, "'{location}' lies outside the model's folder");
    let needed = (shape.checked_size()? * dtype.width()) as u64;
    let claimed = number("length")?.filter(|&length| length > 0).unwrap_or(needed);
    ensure!(claimed == needed, "shape {shape} needs {needed} bytes, not {claimed}");
    let offset = number("offset")?.unwrap_or(0);
    let mut read =
        |offset, into: &mut [u8]| external(path, offset, into).within(|| format!("cannot read '{location}'"));
    // The last byte comes first, so that no memory is spent on a claim that the file does not bear out.
    needed.checked_sub(1).map_or(Ok(()), |last| read(offset.saturating_add(last), &mut [0]))?;
    let mut tensor = Tensor::scratch(dtype, shape)?;
    read(offset, tensor.bytes_mut()?).map(|()| tensor)
}

pub fn sparse(stored: &proto::SparseTensor, external: ReadExternal) -> Result<Tensor> {
    let (values, indices) =
        (dense(&stored.values, external)?, dense(&stored.indices, external)?.values::<i64>()?);
    let mut tensor = Tensor::zeros(values.dtype(), Shape::from_signed(stored.dims.iter().copied())?)?;
    let lengths =
        if indices.shape().len() == 1 { Shape::from([tensor.len()]) } else { tensor.shape().clone() };
    ensure!(
        !lengths.is_empty() && indices.len() == values.len() * lengths.len(),
        "its indices do not fit its values"
    );
    let (width, bytes) = (values.dtype().width(), tensor.bytes_mut()?);
    for (position, value) in indices.chunks_exact(lengths.len()).zip(values.bytes().chunks_exact(width)) {
        let step = |at: usize, (&index, &len): (&i64, &usize)| {
            usize::try_from(index).ok().filter(|&index| index < len).map(|index| at * len + index)
        };
        let at = position
            .iter()
            .zip(lengths.iter())
            .try_fold(0, step)
            .ok_or_else(|| error!("the index {position:?} is out of range"))?;
        bytes[at * width..][..width].copy_from_slice(value);
    }
    Ok(tensor)
}
