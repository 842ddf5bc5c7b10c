//! ONNX models, read and written.

mod cases;
mod files;
mod written;
