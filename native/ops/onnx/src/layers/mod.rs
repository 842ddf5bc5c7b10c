//! The layers and losses of neural networks.

mod activations;
mod attention;
mod convolution;
mod integer;
mod losses;
mod normalization;
mod pooling;
mod quantization;
mod recurrent;
mod window;

use crate::definition::Definition;

pub fn definitions() -> Vec<Definition> {
    let families = [
        activations::definitions(),
        attention::definitions(),
        convolution::definitions(),
        integer::definitions(),
        losses::definitions(),
        normalization::definitions(),
        pooling::definitions(),
        quantization::definitions(),
        recurrent::definitions(),
    ];
    families.into_iter().flatten().collect()
}
