//! Output layers and losses.

mod softmax_output;

pub use softmax_output::SoftmaxOutput;

use crate::prelude::*;

choices! { pub enum Normalization { Batch = "batch", Null = "null", Valid = "valid" } }

pub fn register(registry: &mut Registry) {
    registry
        .add::<SoftmaxOutput>(
            "SoftmaxOutput",
            &["data", "label"],
            "Outputs the softmax of the data. Its gradient is that of the cross-entropy with the labels.",
        )
        .alias(&["Softmax"]);
}
