//! The lists of functions by which callers describe their own operators.

use std::ffi::c_int;

use garret_base::{Result, ensure, error};

use crate::edge::{FromC, Pointer, index, plain};

pub type Untyped = Option<unsafe extern "C" fn() -> c_int>;

#[repr(C)]
pub struct CallbackList {
    count: c_int,
    functions: *const Untyped,
    contexts: *const Pointer,
}

#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct ListPointer(pub *mut CallbackList);

plain!(ListPointer = "struct MXCallbackList *", Untyped = "MXGenericCallback");

/// A copy of a list, which calls the function at place `deleter` when it is dropped.
pub struct Callbacks {
    entries: Vec<(Untyped, Pointer)>,
    deleter: usize,
}

impl Callbacks {
    /// # Safety
    /// The list must be null, or as the header describes it.
    pub unsafe fn copy(list: ListPointer, deleter: usize) -> Result<Callbacks> {
        // SAFETY: passed on to the caller.
        unsafe {
            let list = list.0.as_ref().ok_or_else(|| error!("the list of callbacks is null"))?;
            let count = index(list.count, "the number of callbacks")?;
            let (functions, contexts) = (
                Vec::<Untyped>::from_c(list.functions, count)?,
                Vec::<Pointer>::from_c(list.contexts, count)?,
            );
            Ok(Callbacks { entries: functions.into_iter().zip(contexts).collect(), deleter })
        }
    }

    /// The list that `fill` writes. Callbacks return 0 for a failure.
    ///
    /// # Safety
    /// `fill` must leave a list as the header describes it.
    pub unsafe fn filled_by(what: &str, fill: impl FnOnce(ListPointer) -> c_int) -> Result<Callbacks> {
        let mut list = CallbackList { count: 0, functions: std::ptr::null(), contexts: std::ptr::null() };
        succeeded(fill(ListPointer(&mut list)), what)?;
        // SAFETY: passed on to the caller.
        unsafe { Callbacks::copy(ListPointer(&mut list), 0) }
    }

    pub fn get(&self, place: usize) -> Option<(unsafe extern "C" fn() -> c_int, Pointer)> {
        self.entries.get(place).and_then(|&(function, context)| Some((function?, context)))
    }
}

pub fn succeeded(status: c_int, what: &str) -> Result<()> {
    ensure!(status != 0, "the user's {what} failed");
    Ok(())
}

/// Calls the function at a place of a list with these arguments, and then its context. Each argument's type is
/// named, and must be the one that the header gives the function.
macro_rules! call {
    ($list:expr, $place:expr, $what:literal $(, $argument:expr => $type:ty)*) => {
        $list.get($place).ok_or_else(|| garret_base::error!("the callback for {} is missing", $what)).and_then(|(function, context)| {
            type Typed = unsafe extern "C" fn($($type,)* $crate::edge::Pointer) -> std::ffi::c_int;
            let function = std::mem::transmute::<unsafe extern "C" fn() -> std::ffi::c_int, Typed>(function);
            $crate::callbacks::succeeded(function($($argument,)* context), $what)
        })
    };
}
pub(crate) use call;

impl Drop for Callbacks {
    fn drop(&mut self) {
        // SAFETY: a deleter takes only its context. Nobody is left to tell of its failure.
        let _ = unsafe { call!(self, self.deleter, "deletion") };
    }
}
