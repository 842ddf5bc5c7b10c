//! Lists of named float32 arrays, such as a file with a mean picture.

use std::sync::Arc;

use garret_api::handles::{Kind, ListHandle};
use garret_api::lists;
use garret_base::error;

use crate::edge::{Of, Out, Pointer, free, functions};

functions! {
    fn MXNDListCreate(file_bytes: &[u8] = size, size: i32, out: Out<ListHandle>, out_length: Out<u32>) {
        let entries = lists::from_bytes(file_bytes)?;
        out_length.count(entries.len())?;
        out.set(Arc::new(entries))
    }

    fn MXNDListGet(list: ListHandle, index: u32, out_key: Out<Pointer>, out_data: Out<Pointer>, out_shape: Out<Pointer>, out_ndim: Out<u32>) {
        let entry = list.get(index as usize).ok_or_else(|| error!("there is no array {index} among {}", list.len()))?;
        out_key.set(Pointer::to(entry.name.as_ptr()))?;
        out_data.set(Pointer::to(entry.values.as_ptr()))?;
        out_shape.set(Pointer::to(entry.shape.as_ptr()))?;
        out_ndim.count(entry.shape.len())
    }

    fn MXNDListFree(list: Of<ListHandle>) {
        free(list, Kind::List)
    }
}
