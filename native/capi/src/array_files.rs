//! Arrays in files, and as single records.

use std::path::PathBuf;

use garret_api::array_files::{load, parse};
use garret_formats::arrays::params;
use garret_tensor::NDArray;

use crate::edge::{Bytes, Out, functions};

functions! {
    fn MXNDArraySave(path: PathBuf, count: u32, arrays: Vec<NDArray> = count, names: Option<Vec<String>> = count) {
        params::save(&path, &arrays, &names.unwrap_or_default())
    }

    /// It also reads safetensors.
    fn MXNDArrayLoad(path: PathBuf, count: Out<u32>, arrays: Out<Vec<NDArray>>, name_count: Out<u32>, names: Out<Vec<String>>) {
        let list = load(&path)?;
        names.list(&name_count, list.names)?;
        arrays.list(&count, list.arrays)
    }

    fn MXNDArrayLoadFromBuffer(
        buffer: &[u8] = size, size: usize, count: Out<u32>, arrays: Out<Vec<NDArray>>, name_count: Out<u32>, names: Out<Vec<String>>,
    ) {
        let list = parse(buffer)?;
        names.list(&name_count, list.names)?;
        arrays.list(&count, list.arrays)
    }

    fn MXNDArraySaveRawBytes(array: NDArray, size: Out<usize>, out: Out<Bytes>) {
        let record = params::to_record(&array)?;
        size.set(record.len())?;
        out.set(Bytes(record))
    }

    fn MXNDArrayLoadFromRawBytes(record: &[u8] = size, size: usize, out: Out<NDArray>) {
        out.set(params::from_record(record)?)
    }
}
