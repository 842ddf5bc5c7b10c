//! Plans against the plain operators that they stand in for.

mod caching;
mod control_flow;
mod images;
mod precision;
mod quantized;
mod random_graphs;
mod rare_operators;
mod segments;
mod sequences;
mod settings;
mod spellings;
mod support;
mod training;
