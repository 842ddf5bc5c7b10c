//! MXNet's C interface. Each function converts its arguments and calls the core, and its safety rests on its
//! caller keeping to the headers in `include`.

mod array_files;
mod arrays;
mod autograd;
mod binding;
mod callbacks;
mod custom;
mod edge;
mod executors;
mod inference;
mod iterators;
mod kvstore;
mod library;
mod lists;
mod nnvm;
mod operators;
mod packed;
mod predict;
mod profiler;
mod recordio;
mod refused;
mod sharing;
mod symbols;

pub use edge::Declaration;

/// The functions of `mxnet/c_api.h`, by subject.
pub const MXNET: &[(&str, &[Declaration])] = &[
    ("The library", library::DECLARED),
    ("Arrays", arrays::DECLARED),
    ("Arrays in files", array_files::DECLARED),
    ("Arrays outside the library", sharing::DECLARED),
    ("Operators", operators::DECLARED),
    ("Custom operators", custom::DECLARED),
    ("Autograd and cached graphs", autograd::DECLARED),
    ("Symbols", symbols::DECLARED),
    ("Shapes and types", inference::DECLARED),
    ("Binding", binding::DECLARED),
    ("Executors", executors::DECLARED),
    ("Iterators", iterators::DECLARED),
    ("RecordIO", recordio::DECLARED),
    ("Key-value stores", kvstore::DECLARED),
    ("The profiler", profiler::DECLARED),
    ("Loosely typed calls", packed::DECLARED),
    ("What is refused", refused::DECLARED),
];

/// Those of `nnvm/c_api.h`.
pub const NNVM: &[(&str, &[Declaration])] = &[("NNVM", nnvm::DECLARED)];
