//! Names the library for the dynamic linker, and has it look for other libraries in its own folder.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let shared = env::var_os("CARGO_FEATURE_SHARED").is_some();
    let arguments: &[&str] = match env::var("CARGO_CFG_TARGET_OS").as_deref() {
        Ok("windows") => &[],
        Ok("macos") if shared => &["-install_name", "@loader_path/libmxnet.so", "-rpath", "@loader_path"],
        Ok("macos") => &["-install_name", "@rpath/libmxnet-scala.dylib", "-rpath", "@loader_path"],
        // A RUNPATH, unlike an RPATH, comes after LD_LIBRARY_PATH.
        _ if shared => &["-Wl,-soname,libmxnet.so", "-Wl,--enable-new-dtags,-rpath,$ORIGIN"],
        _ => &["-Wl,-soname,libmxnet-scala.so", "-Wl,--enable-new-dtags,-rpath,$ORIGIN"],
    };
    for argument in arguments {
        println!("cargo::rustc-link-arg-cdylib={argument}");
    }
}
