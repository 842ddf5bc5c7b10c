//! The thin `libmxnet-scala.so` of the shared layout.
//!
//! The JVM looks for natives in a library and in all that it depends on, so this one only has to depend on
//! `libmxnet.so`, which has them. Forwarding one call is what keeps the linker from dropping that need.

use std::ffi::c_void;

unsafe extern "system" {
    safe fn MXJniOnLoad(vm: *mut c_void, reserved: *mut c_void) -> i32;
}

#[unsafe(no_mangle)]
extern "system" fn JNI_OnLoad(vm: *mut c_void, reserved: *mut c_void) -> i32 {
    MXJniOnLoad(vm, reserved)
}
