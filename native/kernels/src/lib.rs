//! Slices in, slices out: SIMD, products, convolution, the CPU choice and the thread pool.
//!
//! Kernels check the lengths of their slices and panic on a mismatch: callers validate shapes first.

pub mod attention;
pub mod conv;
pub mod denormals;
pub mod epilogue;
pub mod gemm;
pub mod isa;
pub mod math;
pub mod parallel;
pub mod pool;
pub mod recurrent;
pub mod scratch;
pub mod settings;
mod simd;
pub mod transpose;
pub mod window;
