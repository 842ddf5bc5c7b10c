//! The natives, by subject. Their contracts are on the Scala classes that declare them.

mod array_files;
mod arrays;
mod autograd;
mod control_flow;
mod copies;
mod custom;
mod executors;
mod inference;
mod iterators;
mod kvstore;
mod legacy;
mod operators;
mod pictures;
mod predictors;
mod process;
mod quantization;
mod recordio;
mod registry;
mod symbols;
