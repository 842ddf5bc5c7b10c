//! What runs graphs for users: executors, autograd, predictors and key-value stores.

pub mod autograd;
pub mod cached;
pub mod executor;
pub mod inputs;
pub mod kvstore;
pub mod predictor;
pub mod profiling;

pub use executor::Executor;
pub use predictor::Predictor;
