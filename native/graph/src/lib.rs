//! Symbols, their JSON, inference, plans, executors and predictors.
//!
//! A [`Symbol`] is the linked form that users compose. A [`Graph`] is the same thing numbered, in running
//! order. Graphs reach hundreds of thousands of nodes, so nothing here recurses over either.

pub mod executor;
pub mod graph;
pub mod infer;
pub mod json;
pub mod kvstore;
pub mod limits;
pub mod model;
pub mod plan;
pub mod predictor;
pub mod step;
pub mod symbol;

pub use executor::Executor;
pub use graph::Graph;
pub use model::Model;
pub use predictor::Predictor;
pub use symbol::Symbol;
