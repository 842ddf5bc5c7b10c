//! The operators' tests, in one binary so that it links once.

mod cases;
mod listing;
mod support;
