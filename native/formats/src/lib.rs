//! MXNet's files: arrays, symbols, and the folders and archives that hold a model.

pub mod arrays;
pub mod json;
pub mod model;
pub mod onnx;
pub mod signature;

pub use json::Json;
pub use model::Model;
