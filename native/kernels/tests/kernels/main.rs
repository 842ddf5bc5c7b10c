//! Every tuned kernel against a plain version, on every instruction set that the CPU can run.

mod conv;
mod elementwise;
mod gemm;
mod guard;
mod integer;
mod layers;
mod math;
mod narrow;
mod pool;
mod recurrent;
mod support;
