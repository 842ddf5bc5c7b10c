//! Numbers, texts, plain memory and out-parameters.

use std::collections::BTreeSet;
use std::ffi::{CStr, CString, c_char, c_void};
use std::fmt::Display;
use std::path::PathBuf;
use std::ptr::NonNull;

use garret_api::lists::c_string;
use garret_base::{Result, ResultExt, ensure, error};
use garret_tensor::DType;
use parking_lot::Mutex;

use super::call::keep;

pub trait CType {
    type Raw: Copy + 'static;

    /// As C spells it.
    fn name() -> String;
}

pub trait FromC: CType + Sized {
    /// # Safety
    /// A pointer must be null, or valid through the call: for `len` elements if it is a list.
    unsafe fn from_c(raw: Self::Raw, len: usize) -> Result<Self>;
}

pub trait IntoC: CType {
    fn into_c(self) -> Result<Self::Raw>;
}

/// # Safety
/// As for [`FromC::from_c`].
pub unsafe fn argument<T: FromC>(raw: T::Raw, len: usize, name: &str) -> Result<T> {
    // SAFETY: passed on to the caller.
    unsafe { T::from_c(raw, len) }.within(|| name.trim_start_matches('_'))
}

pub fn index<T: TryInto<usize> + Display + Copy>(number: T, what: &str) -> Result<usize> {
    number.try_into().map_err(|_| error!("{what} cannot be {number}"))
}

pub fn narrowed<F: Display + Copy, T: TryFrom<F>>(number: F) -> Result<T> {
    T::try_from(number).map_err(|_| error!("{number} is too large for this function: use its 64-bit form"))
}

/// Types that cross as they are.
macro_rules! plain {
    ($($type:ty = $name:literal),* $(,)?) => {$(
        impl $crate::edge::CType for $type {
            type Raw = Self;

            fn name() -> String {
                $name.to_owned()
            }
        }

        impl $crate::edge::FromC for $type {
            unsafe fn from_c(raw: Self, _: usize) -> garret_base::Result<Self> {
                Ok(raw)
            }
        }

        impl $crate::edge::IntoC for $type {
            fn into_c(self) -> garret_base::Result<Self> {
                Ok(self)
            }
        }
    )*};
}
pub(crate) use plain;

/// An address that is only handed back to its owner.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Pointer(pub *mut c_void);

// SAFETY: nothing here reads through it. Its owner's callbacks run on whichever thread makes a call.
unsafe impl Send for Pointer {}
// SAFETY: as above.
unsafe impl Sync for Pointer {}

plain!(
    i32 = "int",
    u32 = "uint32_t",
    i64 = "int64_t",
    u64 = "uint64_t",
    usize = "size_t",
    f32 = "float",
    Pointer = "void *"
);

impl CType for bool {
    type Raw = u8;

    fn name() -> String {
        "bool".to_owned()
    }
}

impl FromC for bool {
    unsafe fn from_c(raw: u8, _: usize) -> Result<Self> {
        Ok(raw != 0)
    }
}

impl IntoC for bool {
    fn into_c(self) -> Result<u8> {
        Ok(self.into())
    }
}

impl CType for DType {
    type Raw = i32;

    fn name() -> String {
        i32::name()
    }
}

impl FromC for DType {
    unsafe fn from_c(raw: i32, _: usize) -> Result<Self> {
        DType::from_code(raw)
    }
}

/// A text that stays for good, such as an operator's name.
pub struct Lasting<'a>(pub &'a str);

macro_rules! texts {
    ($($type:ty),*) => {$(
        impl CType for $type {
            type Raw = *const c_char;

            fn name() -> String {
                "const char *".to_owned()
            }
        }
    )*};
}

/// Bytes that may hold NUL.
pub struct Bytes(pub Vec<u8>);

texts!(String, PathBuf, Lasting<'_>, Bytes);

impl FromC for String {
    unsafe fn from_c(raw: *const c_char, _: usize) -> Result<Self> {
        ensure!(!raw.is_null(), "it is null");
        // SAFETY: the caller vouches for the string.
        unsafe { CStr::from_ptr(raw) }.to_str().map(str::to_owned).within(|| "its bytes")
    }
}

impl FromC for PathBuf {
    unsafe fn from_c(raw: *const c_char, _: usize) -> Result<Self> {
        // SAFETY: passed on to the caller.
        unsafe { String::from_c(raw, 0) }.map(PathBuf::from)
    }
}

impl IntoC for String {
    fn into_c(self) -> Result<*const c_char> {
        Bytes(c_string(&self).into_bytes_with_nul()).into_c()
    }
}

impl IntoC for Bytes {
    fn into_c(self) -> Result<*const c_char> {
        let start = self.0.as_ptr().cast();
        keep(self);
        Ok(start)
    }
}

impl IntoC for Lasting<'_> {
    fn into_c(self) -> Result<*const c_char> {
        static TEXTS: Mutex<BTreeSet<CString>> = Mutex::new(BTreeSet::new());
        let (text, mut texts) = (c_string(self.0), TEXTS.lock());
        texts.insert(text.clone());
        Ok(texts.get(&text).expect("it was just put there").as_ptr())
    }
}

/// Bytes to read, whose number the function works out.
pub struct Memory(*const u8);

impl Memory {
    /// # Safety
    /// The function's contract must ask its caller for so many.
    pub unsafe fn bytes(&self, len: usize) -> Result<&[u8]> {
        ensure!(len == 0 || !self.0.is_null(), "the data is null");
        // SAFETY: passed on to the caller.
        Ok(if len == 0 { &[] } else { unsafe { std::slice::from_raw_parts(self.0, len) } })
    }
}

impl CType for Memory {
    type Raw = *const u8;

    fn name() -> String {
        "const void *".to_owned()
    }
}

impl FromC for Memory {
    unsafe fn from_c(raw: *const u8, _: usize) -> Result<Self> {
        Ok(Memory(raw))
    }
}

impl CType for &[u8] {
    type Raw = *const u8;

    fn name() -> String {
        Memory::name()
    }
}

impl FromC for &[u8] {
    unsafe fn from_c(raw: *const u8, len: usize) -> Result<Self> {
        ensure!(len == 0 || !raw.is_null(), "it is null");
        // SAFETY: the caller vouches for the bytes, and no function keeps them.
        Ok(if len == 0 { &[] } else { unsafe { std::slice::from_raw_parts(raw, len) } })
    }
}

impl Pointer {
    pub fn to<T>(start: *const T) -> Pointer {
        Pointer(start.cast_mut().cast())
    }

    /// # Safety
    /// The function's contract must ask its caller for room for these.
    pub unsafe fn fill(self, bytes: &[u8]) -> Result<()> {
        if !bytes.is_empty() {
            ensure!(!self.0.is_null(), "the data is null");
            // SAFETY: passed on to the caller.
            unsafe { self.0.cast::<u8>().copy_from(bytes.as_ptr(), bytes.len()) };
        }
        Ok(())
    }
}

/// What `None` crosses as.
pub trait Address: Copy + PartialEq {
    const NULL: Self;
}

impl<T> Address for *const T {
    const NULL: Self = std::ptr::null();
}

impl<T> Address for *mut T {
    const NULL: Self = std::ptr::null_mut();
}

impl<T: CType> CType for Option<T> {
    type Raw = T::Raw;

    fn name() -> String {
        T::name()
    }
}

impl<T: FromC<Raw: Address>> FromC for Option<T> {
    unsafe fn from_c(raw: T::Raw, len: usize) -> Result<Self> {
        // SAFETY: passed on to the caller.
        (raw != T::Raw::NULL).then(|| unsafe { T::from_c(raw, len) }).transpose()
    }
}

impl<T: IntoC<Raw: Address>> IntoC for Option<T> {
    fn into_c(self) -> Result<T::Raw> {
        self.map_or(Ok(T::Raw::NULL), T::into_c)
    }
}

pub(super) fn pointer_to(name: &str) -> String {
    format!("{name}{}*", if name.ends_with('*') { "" } else { " " })
}

/// Where a result goes.
pub struct Out<T: CType>(pub(super) NonNull<T::Raw>);

/// A number that the caller sets, and the function replaces.
pub struct InOut(pub i32, pub Out<i32>);

impl<T: IntoC> Out<T> {
    pub fn set(&self, value: T) -> Result<()> {
        // SAFETY: the caller gave room for one. Some bindings' buffers are not aligned.
        value.into_c().map(|raw| unsafe { self.0.write_unaligned(raw) })
    }
}

impl<T: IntoC + TryFrom<usize>> Out<T> {
    pub fn count(&self, count: usize) -> Result<()> {
        self.set(narrowed(count)?)
    }
}

impl<T: CType> CType for Out<T> {
    type Raw = *mut T::Raw;

    fn name() -> String {
        pointer_to(&T::name())
    }
}

impl<T: CType> FromC for Out<T> {
    unsafe fn from_c(raw: *mut T::Raw, _: usize) -> Result<Self> {
        NonNull::new(raw).map(Out).ok_or_else(|| error!("it is null"))
    }
}

impl CType for InOut {
    type Raw = *mut i32;

    fn name() -> String {
        Out::<i32>::name()
    }
}

impl FromC for InOut {
    unsafe fn from_c(raw: *mut i32, _: usize) -> Result<Self> {
        // SAFETY: the caller has set it, unless it is null.
        unsafe { Out::from_c(raw, 0).map(|out| InOut(raw.read_unaligned(), out)) }
    }
}
