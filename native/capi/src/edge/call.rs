//! What surrounds each call: its error, and the results that it keeps for its caller.

use std::any::Any;
use std::cell::RefCell;
use std::collections::HashMap;
use std::ffi::{CString, c_char, c_int};

use garret_api::lists::c_string;
use garret_api::{call, process};
use garret_base::Result;

#[derive(Default)]
struct Results {
    /// Of the calls that are under way. A callback may start another.
    pending: Vec<Box<dyn Any>>,
    /// Each function's stay until it gives this thread new ones.
    by_function: HashMap<&'static str, Vec<Box<dyn Any>>>,
}

thread_local! {
    static LAST_ERROR: RefCell<CString> = RefCell::default();
    static RESULTS: RefCell<Results> = RefCell::default();
}

#[unsafe(no_mangle)]
extern "C" fn MXGetLastError() -> *const c_char {
    LAST_ERROR.try_with(|message| message.borrow().as_ptr()).unwrap_or(c"the thread is ending".as_ptr())
}

#[unsafe(no_mangle)]
extern "C" fn NNGetLastError() -> *const c_char {
    MXGetLastError()
}

pub fn set_last_error(message: &str) {
    // A thread that is ending has nowhere to keep it.
    let _ = LAST_ERROR.try_with(|last| last.replace(c_string(message)));
}

/// Keeps what a pointer in a result points to.
pub(super) fn keep(value: impl Any) {
    RESULTS.with_borrow_mut(|results| results.pending.push(Box::new(value)));
}

/// Turns an error or a panic into -1 and the last error.
pub fn status(name: &'static str, body: &mut dyn FnMut() -> Result<()>) -> c_int {
    process::expect_forks();
    let start = RESULTS.try_with(|results| results.borrow().pending.len()).unwrap_or(0);
    let outcome = call::run(name, body);
    let _replaced = RESULTS.try_with(|results| {
        let Results { pending, by_function } = &mut *results.borrow_mut();
        (pending.len() > start).then(|| by_function.insert(name, pending.split_off(start)))
    });
    let Err(error) = outcome else { return 0 };
    set_last_error(&error.to_string());
    -1
}
