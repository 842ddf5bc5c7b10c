//! Reading data sets: RecordIO files, text tables, and the iterators that batch them.

pub mod iterators;
mod paths;
pub mod recordio;
mod text;

pub use paths::local_path;
