//! Recurrent layers.

mod cell;
mod hawkes;
mod layer;
mod lowering;
mod params;
mod sweep;
mod weights;

pub use params::Rnn;

use garret_ir::prelude::*;

pub fn register(registry: &mut Registry) {
    registry
        .add_with(
            "RNN",
            &["data", "parameters", "state", "state_cell", "sequence_length"],
            "Runs stacked recurrent layers over data of (steps, batch, features). `parameters` holds the weights of every layer and direction, then their biases.",
            Rnn::checked,
        )
        .alias(&["_npx_rnn"]);
    registry.add_with("_contrib_hawkesll", hawkes::INPUTS, "The log-likelihood of marked events under one self-exciting process for each mark, and the final states. Only the likelihood has a gradient, for `lda`, `alpha` and `beta`.", |_: NoParams| Ok(hawkes::Hawkes));
}
