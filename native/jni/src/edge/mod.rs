//! The crossing between the JVM and Rust: every call into JNI is made here.
//!
//! No class, field or method of the application is cached, so the library never pins a class loader.

mod bulk;
mod callback;
mod checked;
mod crossing;
mod declare;
mod handles;
mod interruption;
pub mod logging;
mod out;
mod raw;
mod values;
pub mod wrapper;

use garret_base::{Result, error};

pub use bulk::{Bytes, DirectBuffer, JavaArray};
pub use callback::{Callback, Callee};
pub use checked::JvmResult;
pub(crate) use crossing::java_type;
pub use crossing::{FromJava, IntoJava, JavaType};
pub(crate) use declare::natives;
pub use declare::{record, record_len};
pub use interruption::is_interrupted;
pub use out::{ArrayBuffer, ListBuffer, RefInt, RefLong, RefString, init};
pub use values::Pair;

/// A count or a dimension for a JVM `int`.
pub fn to_int(value: impl TryInto<i32> + Copy + std::fmt::Display) -> Result<i32> {
    value.try_into().map_err(|_| error!("{value} does not fit in a JVM int"))
}

/// An index or a count that the JVM gave as a signed number.
pub fn to_index(value: impl Into<i64>, what: &str) -> Result<usize> {
    let value = value.into();
    value.try_into().map_err(|_| error!("{what} cannot be {value}"))
}

/// The first `count` items, for the natives that take a length beside an array.
pub fn first<T>(items: &[T], count: i32) -> Result<&[T]> {
    let items_given = items.len();
    let prefix = usize::try_from(count).ok().and_then(|count| items.get(..count));
    prefix.ok_or_else(|| error!("the count is {count}, but the array has {items_given} entries"))
}

/// Keys with their values. Null stands for an empty array.
pub fn pairs(keys: Option<Vec<String>>, values: Option<Vec<String>>) -> Result<Vec<(String, String)>> {
    let (keys, values) = (keys.unwrap_or_default(), values.unwrap_or_default());
    garret_base::ensure!(keys.len() == values.len(), "{} keys have {} values", keys.len(), values.len());
    Ok(keys.into_iter().zip(values).collect())
}

pub use garret_api::operators::borrowed;
