//! The natives, by subject. Their contracts are on the Scala classes that declare them.

mod array_files;
mod arrays;
mod copies;
mod custom;
mod iterators;
pub mod legacy;
mod operators;
mod process;
mod recordio;
mod registry;
