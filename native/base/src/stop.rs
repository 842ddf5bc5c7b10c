//! Stopping a call early. Whatever may run for long calls [`check`] between its steps.
//!
//! A watch covers the thread that set it, and not the pool's tasks.

use std::cell::Cell;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Instant;

use crate::{Error, ErrorKind, Result};

/// What ends a call.
#[derive(Clone, Copy, Default)]
pub struct Watch {
    pub deadline: Option<Instant>,
    /// Whether this thread is interrupted. It may be slow, since it is asked only after an [`alert`].
    pub is_interrupted: Option<fn() -> bool>,
}

static ALERTS: AtomicU64 = AtomicU64::new(0);

thread_local! {
    static WATCH: Cell<Watch> = const { Cell::new(Watch { deadline: None, is_interrupted: None }) };
    /// How many alerts were for other threads. It outlasts a watch, so none is missed as one begins.
    static DISMISSED: Cell<u64> = const { Cell::new(0) };
}

/// Tells all watched calls that some thread has been interrupted.
pub fn alert() {
    ALERTS.fetch_add(1, Ordering::Release);
}

/// Runs `body` under `watch`, in place of any outer one.
pub fn watching<R>(watch: Watch, body: impl FnOnce() -> R) -> R {
    struct Restore(Watch);
    impl Drop for Restore {
        fn drop(&mut self) {
            WATCH.set(self.0);
        }
    }
    let _restore = Restore(WATCH.replace(watch));
    body()
}

/// Fails if this thread's call should end, and then goes on failing.
#[inline]
pub fn check() -> Result<()> {
    let Watch { deadline, is_interrupted } = WATCH.get();
    if let Some(is_interrupted) = is_interrupted {
        let alerts = ALERTS.load(Ordering::Acquire);
        if alerts != DISMISSED.get() {
            if is_interrupted() {
                return Err(Error::of(ErrorKind::Interrupted, "the call's thread was interrupted"));
            }
            DISMISSED.set(alerts);
        }
    }
    match deadline {
        Some(deadline) if Instant::now() >= deadline => {
            Err(Error::of(ErrorKind::Deadline, "the call's deadline has passed"))
        }
        _ => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stopped_by() -> Option<ErrorKind> {
        check().err().map(|error| error.kind())
    }

    #[test]
    fn a_deadline_holds_only_within_its_watch_and_on_its_thread() {
        watching(Watch { deadline: Some(Instant::now()), ..Watch::default() }, || {
            assert_eq!(watching(Watch::default(), stopped_by), None);
            assert_eq!(std::thread::spawn(stopped_by).join().unwrap(), None);
            assert_eq!(stopped_by(), Some(ErrorKind::Deadline));
        });
        assert_eq!(stopped_by(), None);
    }

    #[test]
    fn a_thread_is_asked_once_for_each_alert_until_it_is_the_one() {
        static ASKED: AtomicU64 = AtomicU64::new(0);
        let from_the_second_time: fn() -> bool = || ASKED.fetch_add(1, Ordering::Relaxed) > 0;
        alert();
        watching(Watch { is_interrupted: Some(from_the_second_time), ..Watch::default() }, || {
            assert_eq!([stopped_by(), stopped_by()], [None; 2]);
            alert();
            assert_eq!([stopped_by(), stopped_by()], [Some(ErrorKind::Interrupted); 2]);
        });
    }
}
