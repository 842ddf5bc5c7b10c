//! Each thread's two switches.

use std::cell::Cell;

#[derive(Clone, Copy)]
pub struct Modes {
    pub is_recording: bool,
    /// Whether layers such as dropout and batch normalization behave as in training.
    pub is_training: bool,
}

thread_local!(static MODES: Cell<Modes> = const { Cell::new(Modes { is_recording: false, is_training: false }) });

#[inline]
pub fn get() -> Modes {
    MODES.get()
}

/// Returns the former setting.
pub fn set_recording(is_recording: bool) -> bool {
    MODES.replace(Modes { is_recording, ..get() }).is_recording
}

/// Returns the former setting.
pub fn set_training(is_training: bool) -> bool {
    MODES.replace(Modes { is_training, ..get() }).is_training
}

pub fn with<R>(modes: Modes, body: impl FnOnce() -> R) -> R {
    struct Restore(Modes);
    impl Drop for Restore {
        fn drop(&mut self) {
            MODES.set(self.0);
        }
    }
    let _restore = Restore(MODES.replace(modes));
    body()
}

/// For work that may run the user's code, whose own calls are no steps.
pub fn paused<R>(body: impl FnOnce() -> R) -> R {
    with(Modes { is_recording: false, ..get() }, body)
}
