//! What everything else stands on: errors, files, the memory count, settings, threads and the profiler.

#[cfg(target_arch = "x86_64")]
mod amx;
#[cfg(unix)]
mod cgroup;
mod context;
mod cpu;
pub mod denormals;
mod error;
pub mod file;
pub mod isa;
pub mod memory;
pub mod parallel;
pub mod precision;
pub mod profiler;
pub mod settings;
pub mod stop;
mod totals;

pub use error::{Error, ErrorKind, Result, ResultExt};
