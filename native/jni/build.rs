//! Names the library for the dynamic linker, and has it look for other libraries in its own folder.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let arguments = match env::var("CARGO_CFG_TARGET_OS").as_deref() {
        Ok("windows") => vec![],
        Ok("macos") => ["-install_name", "@rpath/libmxnet-scala.dylib", "-rpath", "@loader_path"]
            .map(String::from)
            .into(),
        // A RUNPATH, unlike an RPATH, comes after LD_LIBRARY_PATH.
        _ => vec!["-Wl,-soname,libmxnet-scala.so,--enable-new-dtags,-rpath,$ORIGIN".to_string()],
    };
    for argument in arguments {
        println!("cargo::rustc-link-arg-cdylib={argument}");
    }
}
