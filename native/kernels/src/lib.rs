//! Slices in, slices out: SIMD, products, convolution, the CPU choice and the thread pool.
