//! The operator registry.
