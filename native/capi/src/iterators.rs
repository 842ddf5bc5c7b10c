//! The native data iterators.

use std::sync::Arc;

use garret_api::handles::{IteratorHandle, Kind};
use garret_api::operators::borrowed;
use garret_data::iterators::{IteratorKind, KINDS};
use garret_tensor::{Context, NDArray};
use parking_lot::Mutex;

use crate::edge::{Of, Out, free, functions};
use crate::operators::{Text, Texts, describe, pairs};

functions! {
    fn MXListDataIters(count: Out<u32>, creators: Out<Vec<&'static IteratorKind>>) {
        creators.list(&count, &KINDS)
    }

    fn MXDataIterGetIterInfo(
        creator: &'static IteratorKind, name: Text, description: Text, num_args: Out<u32>, arg_names: Texts, arg_types: Texts, arg_descriptions: Texts,
    ) {
        describe([(name, creator.name), (description, creator.doc)], &creator.arguments(), &num_args, [arg_names, arg_types, arg_descriptions])
    }

    fn MXDataIterCreateIter(creator: &'static IteratorKind, count: u32, keys: Vec<String> = count, values: Vec<String> = count, out: Out<IteratorHandle>) {
        out.set(Arc::new(Mutex::new(creator.create(&borrowed(&pairs(keys, values)))?)))
    }

    fn MXDataIterFree(iterator: Of<IteratorHandle>) {
        free(iterator, Kind::Iterator)
    }

    fn MXDataIterBeforeFirst(iterator: IteratorHandle) {
        iterator.lock().rewind();
        Ok(())
    }

    fn MXDataIterNext(iterator: IteratorHandle, out: Out<i32>) {
        out.set(iterator.lock().advance()?.into())
    }

    fn MXDataIterGetData(iterator: IteratorHandle, out: Out<NDArray>) {
        out.set(NDArray::new(iterator.lock().batch()?.data.clone(), Context::CPU))
    }

    fn MXDataIterGetLabel(iterator: IteratorHandle, out: Out<NDArray>) {
        out.set(NDArray::new(iterator.lock().batch()?.label.clone(), Context::CPU))
    }

    fn MXDataIterGetIndex(iterator: IteratorHandle, ids: Out<Vec<u64>>, count: Out<u64>) {
        ids.list(&count, iterator.lock().batch()?.ids.clone())
    }

    fn MXDataIterGetPadNum(iterator: IteratorHandle, out: Out<i32>) {
        out.count(iterator.lock().batch()?.pad)
    }
}
