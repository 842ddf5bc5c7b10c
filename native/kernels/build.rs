//! Links the system's CBLAS when the `cblas` feature asks for one.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if env::var_os("CARGO_FEATURE_CBLAS").is_none() {
        return;
    }
    println!("cargo::rerun-if-env-changed=GARRET_CBLAS_LIB");
    println!("cargo::rerun-if-env-changed=GARRET_CBLAS_DIR");
    if let Ok(folder) = env::var("GARRET_CBLAS_DIR") {
        println!("cargo::rustc-link-search=native={folder}");
    }
    let library = env::var("GARRET_CBLAS_LIB").unwrap_or_else(|_| "openblas".to_owned());
    println!("cargo::rustc-link-lib=dylib={library}");
}
