//! The operators' tests, in one binary so that it links once.

mod cases;
mod factorizations;
mod listing;
mod samplers;
mod support;
mod updates;
