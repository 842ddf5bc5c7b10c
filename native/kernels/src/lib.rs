//! Slices in, slices out: SIMD, products, convolution and formulas.
//!
//! Kernels check the lengths of their slices and panic on a mismatch: callers validate shapes first.

pub mod activation;
pub mod attention;
mod build_info;
pub mod columns;
pub mod conv;
pub mod elementwise;
pub mod epilogue;
pub mod format;
pub mod gemm;
pub mod math;
pub mod matrix;
pub mod pool;
pub mod recurrent;
pub mod resample;
pub mod scratch;
mod simd;
pub mod transpose;
pub mod window;

pub use build_info::info;
