//! The objects that callers hold by handle. A look-up clones an `Arc`, so freeing an object while another
//! thread uses it is safe.

pub mod cap;
mod table;

use std::sync::Arc;

use garret_base::{Error, ErrorKind, Result};
use garret_data::iterators::{self, DataIterator, IteratorKind};
use garret_data::recordio;
use garret_formats::Model;
use garret_ir::Op;
use garret_ir::operator::registry::OpDef;
use garret_ops::registry;
use garret_runtime::cached::CachedOp;
use garret_runtime::kvstore::KvStore;
use garret_runtime::{Executor, Predictor};
use garret_symbol::Symbol;
use garret_tensor::NDArray;
use parking_lot::Mutex;
use table::Table;

use crate::legacy::{self, Function};
use crate::lists::Entry;
use crate::markers::Marker;
use crate::packed::{self, Nested, PackedFunction};
use crate::session::Watched;

pub type Prepared = Arc<Op>;
pub type SymbolHandle = Arc<Mutex<Symbol>>;
pub type GraphHandle = Arc<Symbol>;
pub type IteratorHandle = Arc<Mutex<DataIterator>>;
pub type ReaderHandle = Arc<Mutex<recordio::Reader>>;
pub type WriterHandle = Arc<Mutex<recordio::Writer>>;
pub type SessionHandle = Arc<Mutex<Watched>>;
pub type ListHandle = Arc<Vec<Entry>>;

static TABLE: Table<Object> = Table::new();

/// Declares each kind of handle with the type that it stands for.
macro_rules! kinds {
    (
        owned { $($kind:ident($type:ty) = $name:literal,)* }
        permanent { $($token_kind:ident($token:ty) = $token_name:literal in $list:expr,)* }
    ) => {
        #[derive(Clone, Copy, PartialEq)]
        pub enum Kind { $($kind,)* $($token_kind,)* }

        const NAMES: &[&str] = &[$($name,)* $($token_name,)*];

        enum Object { $($kind($type),)* }

        $(
            impl Held for $type {
                #[inline]
                fn find(handle: i64) -> Result<Self> {
                    let clone = |object: &Object| match object {
                        Object::$kind(object) => Some(object.clone()),
                        _ => None,
                    };
                    TABLE.get(handle, clone).ok_or_else(|| refusal(handle, Kind::$kind))
                }

                #[inline]
                fn hold(self) -> Result<i64> {
                    if Kind::$kind != Kind::Prepared {
                        cap::admit(live)?;
                    }
                    TABLE.insert(Kind::$kind.code(), Object::$kind(self))
                }
            }
        )*

        $(
            impl Held for &'static $token {
                #[inline]
                fn find(handle: i64) -> Result<Self> {
                    let entry = $list.get(table::token_index(handle)).filter(|_| Kind::$token_kind.is_that_of(handle));
                    entry.ok_or_else(|| refusal(handle, Kind::$token_kind))
                }

                fn hold(self) -> Result<i64> {
                    let index = $list.iter().position(|entry| std::ptr::eq(entry, self));
                    Ok(table::token(Kind::$token_kind.code(), index.expect("it comes from this list")))
                }
            }
        )*
    };
}

kinds! {
    owned {
        Array(NDArray) = "NDArray",
        Prepared(Prepared) = "prepared operator",
        Symbol(SymbolHandle) = "Symbol",
        Executor(Arc<Executor>) = "Executor",
        Model(Arc<Model>) = "model",
        Predictor(Arc<Predictor>) = "Predictor",
        Store(Arc<KvStore>) = "KVStore",
        Iterator(IteratorHandle) = "DataIter",
        Reader(ReaderHandle) = "RecordIO reader",
        Writer(WriterHandle) = "RecordIO writer",
        Session(SessionHandle) = "C predictor",
        List(ListHandle) = "list of arrays",
        Cached(Arc<CachedOp>) = "cached graph",
        Graph(GraphHandle) = "NNVM graph",
        Marker(Arc<Marker>) = "profiler object",
        Nested(Arc<Nested>) = "tuple",
    }
    permanent {
        Operator(OpDef) = "operator" in registry::all(),
        Function(Function) = "legacy function" in legacy::FUNCTIONS,
        IteratorCreator(IteratorKind) = "kind of iterator" in iterators::KINDS,
        PackedFunction(PackedFunction) = "packed function" in packed::FUNCTIONS,
    }
}

pub trait Held: Sized {
    fn find(handle: i64) -> Result<Self>;

    /// A handle for it, which keeps it until that is freed.
    fn hold(self) -> Result<i64>;
}

impl Kind {
    /// From 1, so that no handle is 0.
    #[inline]
    fn code(self) -> u8 {
        self as u8 + 1
    }

    #[inline]
    pub fn is_that_of(self, handle: i64) -> bool {
        table::kind_of(handle) == self.code()
    }
}

#[cold]
fn refusal(handle: i64, wanted: Kind) -> Error {
    let name = NAMES[wanted as usize];
    let message = match NAMES.get(usize::from(table::kind_of(handle)).wrapping_sub(1)) {
        _ if handle == 0 => format!("the {name} handle is 0: the object was disposed, or is null"),
        Some(&found) if found == name => {
            format!("the {name} was disposed, or {handle:#x} was never its handle")
        }
        Some(found) => format!("the handle {handle:#x} is of kind {found}, not {name}"),
        None => format!("{handle:#x} is not a valid {name} handle"),
    };
    Error::of(ErrorKind::Other, message)
}

#[inline]
pub fn check(handle: i64, kind: Kind) -> Result<()> {
    TABLE.get(handle, |_| kind.is_that_of(handle).then_some(())).ok_or_else(|| refusal(handle, kind))
}

/// Answers a quick question about an array without cloning it.
#[inline]
pub fn with_array<R>(handle: i64, ask: impl FnOnce(&NDArray) -> R) -> Result<R> {
    let ask = |object: &Object| if let Object::Array(array) = object { Some(ask(array)) } else { None };
    TABLE.get(handle, ask).ok_or_else(|| refusal(handle, Kind::Array))
}

/// Has a handle stand for the same array with another history, or for a real one in place of a placeholder.
pub fn replace_array(handle: i64, array: NDArray) -> Result<()> {
    let replaced = Kind::Array.is_that_of(handle).then(|| TABLE.replace(handle, Object::Array(array)));
    replaced.flatten().map(drop).ok_or_else(|| refusal(handle, Kind::Array))
}

#[inline]
pub fn free(handle: i64, kind: Kind) -> Result<()> {
    if kind.is_that_of(handle) && remove(handle) { Ok(()) } else { Err(refusal(handle, kind)) }
}

/// Whether the handle was live.
#[inline]
pub fn remove(handle: i64) -> bool {
    TABLE.remove(handle).is_some()
}

/// Prepared operators are left out: the JVM keeps the common ones for good.
pub fn live() -> usize {
    TABLE.count(|kind| kind != Kind::Prepared.code())
}

/// A C program in the same process keeps its objects.
pub(crate) fn remove_those_of_the_jvm() {
    TABLE.clear(|kind| kind != Kind::Session.code() && kind != Kind::List.code());
}
