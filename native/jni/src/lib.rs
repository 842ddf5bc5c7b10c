//! The natives of `org.apache.mxnet`. They convert arguments and call the core, and hold no numerics.

mod edge;
mod handles;
mod natives;

use std::ffi::c_void;

use jni::sys::{JNI_VERSION_1_8, JavaVM, jint};

#[unsafe(no_mangle)]
extern "system" fn JNI_OnLoad(_vm: *mut JavaVM, _reserved: *mut c_void) -> jint {
    edge::panics::silence();
    edge::logging::install();
    JNI_VERSION_1_8
}

/// Called once the library's class loader has been collected, just before its code is unmapped.
#[unsafe(no_mangle)]
extern "system" fn JNI_OnUnload(_vm: *mut JavaVM, _reserved: *mut c_void) {
    let release = || {
        // Iterators end their threads when dropped.
        handles::remove_all();
        garret_ops::custom::unregister_all();
        garret_kernels::parallel::shutdown();
        garret_tensor::memory::release_pool();
        Ok(())
    };
    // Nobody is left to tell of a failure.
    let _ = edge::panics::catch("JNI_OnUnload", release);
}
