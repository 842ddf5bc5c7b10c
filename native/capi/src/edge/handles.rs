//! Objects that cross as handles.

use std::ffi::c_void;
use std::marker::PhantomData;
use std::sync::Arc;

use garret_api::handles::{
    self, GraphHandle, Held, IteratorHandle, Kind, ListHandle, ReaderHandle, SessionHandle, SymbolHandle,
    WriterHandle,
};
use garret_api::legacy::Function;
use garret_api::markers::Marker;
use garret_api::packed::{Nested, PackedFunction};
use garret_base::Result;
use garret_data::iterators::IteratorKind;
use garret_ir::operator::registry::OpDef;
use garret_runtime::Executor;
use garret_runtime::cached::CachedOp;
use garret_runtime::kvstore::KvStore;
use garret_symbol::Symbol;
use garret_tensor::NDArray;
use parking_lot::Mutex;

use super::values::{CType, FromC, IntoC};

/// A number from the handle table, never an address.
pub type Handle = *mut c_void;

pub fn pointer(handle: i64) -> Handle {
    std::ptr::without_provenance_mut(handle as usize)
}

/// A handle itself, for a call that frees it or changes what it stands for.
pub struct Of<T>(pub i64, PhantomData<T>);

impl<T> From<i64> for Of<T> {
    fn from(handle: i64) -> Self {
        Of(handle, PhantomData)
    }
}

impl<T: CType> CType for Of<T> {
    type Raw = Handle;

    fn name() -> String {
        T::name()
    }
}

impl<T: CType> FromC for Of<T> {
    unsafe fn from_c(raw: Handle, _: usize) -> Result<Self> {
        Ok((raw.addr() as i64).into())
    }
}

impl<T: CType> IntoC for Of<T> {
    fn into_c(self) -> Result<Handle> {
        Ok(pointer(self.0))
    }
}

/// As with C's `free`, null is no error.
pub fn free<T>(handle: Of<T>, kind: Kind) -> Result<()> {
    if handle.0 == 0 { Ok(()) } else { handles::free(handle.0, kind) }
}

macro_rules! by_handle {
    ($($type:ty = $name:literal),* $(,)?) => {$(
        impl CType for $type {
            type Raw = Handle;

            fn name() -> String {
                $name.to_owned()
            }
        }

        impl FromC for $type {
            unsafe fn from_c(raw: Handle, _: usize) -> Result<Self> {
                Self::find(raw.addr() as i64)
            }
        }

        impl IntoC for $type {
            fn into_c(self) -> Result<Handle> {
                self.hold().map(pointer)
            }
        }
    )*};
}

by_handle! {
    NDArray = "NDArrayHandle", SymbolHandle = "SymbolHandle", GraphHandle = "GraphHandle", Arc<Executor> = "ExecutorHandle",
    Arc<CachedOp> = "CachedOpHandle", Arc<KvStore> = "KVStoreHandle", IteratorHandle = "DataIterHandle",
    ReaderHandle = "RecordIOHandle", WriterHandle = "RecordIOHandle", Arc<Marker> = "ProfileHandle",
    SessionHandle = "PredictorHandle", ListHandle = "NDListHandle", &'static OpDef = "AtomicSymbolCreator",
    &'static Function = "FunctionHandle", &'static IteratorKind = "DataIterCreator",
    &'static PackedFunction = "MXNetFunctionHandle", Arc<Nested> = "MXNetObjectHandle",
}

// As a parameter, a symbol is a snapshot: no lock is held while a Custom node calls back.
impl CType for Symbol {
    type Raw = Handle;

    fn name() -> String {
        SymbolHandle::name()
    }
}

impl FromC for Symbol {
    unsafe fn from_c(raw: Handle, _: usize) -> Result<Self> {
        Ok(SymbolHandle::find(raw.addr() as i64)?.lock().clone())
    }
}

impl IntoC for Symbol {
    fn into_c(self) -> Result<Handle> {
        Arc::new(Mutex::new(self)).into_c()
    }
}
