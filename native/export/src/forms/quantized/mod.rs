//! MXNet's quantized operators, with the roundings of `garret_ops_quantized` in the same order.
//!
//! Levels stay in 8 bits between nodes. A layer dequantizes them with a scale of 1, so that its sums are exact.

mod conversions;
mod layers;
mod lstm;
mod range;

use super::table::Forms;

pub fn add(forms: &mut Forms) {
    conversions::add(forms);
    layers::add(forms);
    lstm::add(forms);
}
