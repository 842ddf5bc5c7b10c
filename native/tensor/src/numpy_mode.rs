//! The switches for NumPy shape semantics, under which scalars and empty arrays exist: one for each thread,
//! and one that overrides them all.

use std::cell::Cell;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

thread_local!(static ON: Cell<bool> = const { Cell::new(false) });
static EVERYWHERE: AtomicBool = AtomicBool::new(false);

#[inline]
pub fn is_on() -> bool {
    ON.get() || is_on_everywhere()
}

/// Returns the thread's former setting.
pub fn set(on: bool) -> bool {
    ON.replace(on)
}

#[inline]
pub fn is_on_everywhere() -> bool {
    EVERYWHERE.load(Relaxed)
}

pub fn set_everywhere(on: bool) {
    EVERYWHERE.store(on, Relaxed);
}
