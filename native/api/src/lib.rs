//! What the JVM's edge and the C edge stand on: the handle table, the wrapper around each call, and the
//! calls that do more than convert their arguments.

pub mod array_files;
pub mod arrays;
pub mod binding;
pub mod call;
pub mod handles;
pub mod imperative;
pub mod inference;
pub mod legacy;
pub mod lists;
pub mod markers;
pub mod monitoring;
pub mod operators;
pub mod packed;
pub mod process;
pub mod recording;
pub mod session;
pub mod symbols;
