//! The table of kernels: the compiler's one way to the code that computes on this CPU.

mod attention;
mod formula;
mod gradients;
mod kernel;
mod layers;
mod table;

pub use formula::reads_in_runs;
pub use kernel::Kernel;
pub use layers::{chains, gate};
pub use table::{computes, select};
