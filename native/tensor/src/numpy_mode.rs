//! The calling thread's switch for NumPy shape semantics, under which scalars and empty arrays exist.

use std::cell::Cell;

thread_local!(static ON: Cell<bool> = const { Cell::new(false) });

#[inline]
pub fn is_on() -> bool {
    ON.get()
}

/// Returns the former setting.
pub fn set(on: bool) -> bool {
    ON.replace(on)
}
