//! ONNX models, read and written.

mod cases;
