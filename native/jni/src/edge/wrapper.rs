//! What every native goes through: errors and panics become MXNet's status codes or exceptions.

use std::cell::RefCell;

use garret_base::{Error, ErrorKind, Result, ResultExt};
use jni::strings::JNIString;
use jni::{AttachGuard, Env, EnvUnowned, jni_str};

use super::crossing::Raw;
use super::{FromJava, IntoJava, logging};

thread_local!(static LAST_ERROR: RefCell<Option<Error>> = const { RefCell::new(None) });

pub fn last_error() -> Option<Error> {
    LAST_ERROR.with_borrow(Option::clone)
}

#[inline]
pub fn status<'l>(env: EnvUnowned<'l>, name: &str, body: impl FnOnce(&mut Env<'l>) -> Result<()>) -> i32 {
    run(env, name, |env| body(env).map(|()| 0), remember)
}

#[inline]
pub fn throwing<'l, T: IntoJava>(
    env: EnvUnowned<'l>,
    name: &str,
    body: impl FnOnce(&mut Env<'l>) -> Result<T>,
) -> T::Raw {
    run(env, name, |env| body(env)?.into_java(env), throw)
}

#[inline]
fn run<'l, R>(
    env: EnvUnowned<'l>,
    name: &str,
    body: impl FnOnce(&mut Env<'l>) -> Result<R>,
    fail: fn(&mut Env, Error) -> R,
) -> R {
    // SAFETY: the JVM gave this environment to the native that is running on this thread.
    let mut guard = unsafe { AttachGuard::<'l>::from_unowned(env.as_raw()) };
    let env = guard.borrow_env_mut();
    let result = garret_api::call::run(name, || body(env));
    // First, since the sink may call natives, which would replace the last error.
    logging::deliver(env);
    result.unwrap_or_else(|error| fail(env, error))
}

#[cold]
fn remember(_: &mut Env, error: Error) -> i32 {
    LAST_ERROR.set(Some(error));
    -1
}

#[cold]
fn throw<R: Raw>(env: &mut Env, error: Error) -> R {
    if !env.exception_check() {
        let message = JNIString::from(error.to_string());
        let class = match error.kind() {
            ErrorKind::Input => jni_str!("org/apache/mxnet/BadInputError"),
            ErrorKind::Model => jni_str!("org/apache/mxnet/BadModelError"),
            ErrorKind::Memory => jni_str!("org/apache/mxnet/NativeMemoryError"),
            ErrorKind::Interrupted => jni_str!("org/apache/mxnet/InterruptedError"),
            ErrorKind::Deadline => jni_str!("org/apache/mxnet/DeadlineError"),
            ErrorKind::Other => jni_str!("org/apache/mxnet/MXNetError"),
        };
        // Throwing reports the pending exception as an error.
        let _ = env.throw_new(class, &message);
        if !env.exception_check() {
            let _ = env.throw_new(jni_str!("java/lang/IllegalStateException"), &message);
        }
    }
    R::NULL
}

/// # Safety
/// As for [`FromJava::from_java`].
#[inline]
pub unsafe fn argument<'l, T: FromJava<'l>>(
    env: &mut Env<'l>,
    raw: T::Raw,
    native: &str,
    name: &str,
) -> Result<T> {
    // SAFETY: passed on to the caller.
    unsafe { T::from_java(env, raw) }.within(|| format!("argument '{name}' of {native}"))
}
