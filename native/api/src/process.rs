//! State of the whole process that only callers know of.

use garret_base::{memory, parallel};
use parking_lot::Mutex;

use crate::handles;

const ROLE_KEY: &str = "DMLC_ROLE";

/// Takes precedence over the environment.
static ROLE: Mutex<Option<String>> = Mutex::new(None);

/// Of the variables for MXNet's parameter servers, only the role has a meaning here.
pub fn note_role(variables: Vec<(String, String)>) {
    if let Some((_, role)) = variables.into_iter().rfind(|(key, _)| key == ROLE_KEY) {
        *ROLE.lock() = Some(role);
    }
}

pub fn has_role(wanted: &str) -> bool {
    ROLE.lock().clone().or_else(|| std::env::var(ROLE_KEY).ok()).as_deref().unwrap_or("worker") == wanted
}

/// For a caller that may fork, as Python's data loaders do. A child has none of the workers, and computes alone.
pub fn expect_forks() {
    #[cfg(unix)]
    {
        type Handler = Option<extern "C" fn()>;
        unsafe extern "C" {
            safe fn pthread_atfork(before: Handler, in_parent: Handler, in_child: Handler)
            -> std::ffi::c_int;
        }
        extern "C" fn in_child() {
            parallel::forget_workers();
        }
        static ASKED: std::sync::Once = std::sync::Once::new();
        ASKED.call_once(|| _ = pthread_atfork(None, None, Some(in_child)));
    }
}

/// Ends every thread and frees what the JVM left, so that the library can be unmapped.
pub fn release() {
    // Iterators end their threads when dropped.
    handles::remove_those_of_the_jvm();
    garret_ops::custom::unregister_all();
    parallel::shutdown();
    memory::release_pool();
}
