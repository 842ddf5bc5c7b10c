//! Every tuned kernel against a plain version, on every instruction set that the CPU can run.

mod gemm;
mod math;
mod support;
