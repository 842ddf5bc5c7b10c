//! Symbols, inference, plans and executors.
