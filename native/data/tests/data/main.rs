//! The data crate's tests, in one binary so that it links once.

mod augmentation;
mod batching;
mod hostile;
mod mnist;
mod recorded;
mod recordio;
mod support;
mod tables;
