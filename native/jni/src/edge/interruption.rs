//! Asking the JVM whether the calling thread is interrupted.

use jni::{Env, JavaVM, jni_sig, jni_str};

/// It leaves the thread's status as it is. If the JVM cannot be asked, the call goes on.
pub fn is_interrupted() -> bool {
    let ask = |env: &mut Env| {
        let (class, current) = (jni_str!("java/lang/Thread"), jni_str!("currentThread"));
        let thread = env.call_static_method(class, current, jni_sig!("()Ljava/lang/Thread;"), &[])?.l()?;
        env.call_method(thread, jni_str!("isInterrupted"), jni_sig!("()Z"), &[])?.z()
    };
    JavaVM::singleton().and_then(|vm| vm.attach_current_thread_for_scope(ask)).unwrap_or(false)
}
