//! Objects that cross as handles.

use std::sync::Arc;

use garret_api::handles::{Held, IteratorHandle, Prepared, ReaderHandle, SymbolHandle, WriterHandle};
use garret_api::legacy::Function;
use garret_base::Result;
use garret_data::iterators::IteratorKind;
use garret_formats::Model;
use garret_ir::operator::registry::OpDef;
use garret_runtime::cached::CachedOp;
use garret_runtime::kvstore::KvStore;
use garret_runtime::{Executor, Predictor};
use garret_symbol::Symbol;
use garret_tensor::NDArray;
use jni::Env;
use parking_lot::Mutex;

use super::crossing::{FromJava, IntoJava, java_type};

macro_rules! by_handle {
    ($($type:ty),* $(,)?) => {$(
        java_type!($type, i64, 0, "J");

        impl FromJava<'_> for $type {
            #[inline]
            unsafe fn from_java(_: &mut Env, handle: i64) -> Result<Self> {
                Self::find(handle)
            }
        }

        impl IntoJava for $type {
            #[inline]
            fn into_java(self, _: &mut Env) -> Result<i64> {
                self.hold()
            }
        }
    )*};
}

by_handle! {
    NDArray, Prepared, SymbolHandle, Arc<Executor>, Arc<CachedOp>, Arc<Model>, Arc<Predictor>, Arc<KvStore>, IteratorHandle,
    ReaderHandle, WriterHandle, &'static OpDef, &'static Function, &'static IteratorKind,
}

// As a parameter, a symbol is a snapshot: no lock is held while a Custom node calls back.
java_type!(Symbol, i64, 0, "J");

impl FromJava<'_> for Symbol {
    unsafe fn from_java(_: &mut Env, handle: i64) -> Result<Self> {
        Ok(SymbolHandle::find(handle)?.lock().clone())
    }
}

impl IntoJava for Symbol {
    fn into_java(self, env: &mut Env) -> Result<i64> {
        Arc::new(Mutex::new(self)).into_java(env)
    }
}
