//! The graph tests, in one binary so that it links once.

mod autograd;
mod composing;
mod containers;
mod executors;
mod exported;
mod json;
mod models;
mod mxnet2;
mod support;
