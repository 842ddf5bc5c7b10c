//! Evening out the channels between convolutions, which share one range, without changing the model's outputs.
//!
//! A layer gives a weak channel louder, and its readers take it softer. So that their weights, which also share
//! ranges, suffer no more than the channels gain, the two meet half way.

use std::sync::Arc;

use garret_base::Result;
use garret_formats::Model;
use garret_symbol::symbol::node::{Entry, Node};

use crate::layers::{Chain, Layer, Layers, Readers, readers};
use crate::nodes::first_output;
use crate::ranges::Ranges;
use crate::weights::{Weights, largest};

/// Of the strongest. A channel that the samples leave quieter may wake on other data, and needs room then.
const LEAST_STRENGTH: f32 = 1.0 / 64.0;

/// `None` if no layer can be balanced.
pub fn balance(model: &Model, layers: &Layers, ranges: &Ranges) -> Result<Option<Model>> {
    let (readers, mut weights) = (readers(model.symbol()), Weights::of(model));
    for chain in layers.chains(model.symbol()) {
        let result = first_output(chain.last());
        let (Some(own), Some(filters)) = (scaling_weights(chain), reading_filters(&result, &readers, layers))
        else {
            continue;
        };
        let channels = &ranges[&result.identity()].channels;
        let strongest = channels.iter().fold(0.0, |strongest, channel| channel.largest.max(strongest));
        if strongest == 0.0 || !own.iter().chain(&filters).all(|weight| weights.is_read_once(weight)) {
            continue;
        }
        let mut shares = vec![LEAST_STRENGTH; channels.len()];
        for filter in &filters {
            weights.for_each_filter(filter, channels.len(), |first, filter, taps| {
                let (most, shares) = (largest(filter), &mut shares[first..]);
                for (share, taps) in shares.iter_mut().zip(filter.chunks(taps)) {
                    *share = share.max(largest(taps) / most);
                }
            })?;
        }
        let strengths = channels.iter().map(|channel| (channel.largest / strongest).max(LEAST_STRENGTH));
        let factors: Vec<_> =
            strengths.zip(shares).map(|(strength, share)| (strength / share).sqrt()).collect();
        for weight in own {
            let values = weights.values(weight)?;
            let len = values.len() / factors.len();
            values.iter_mut().enumerate().for_each(|(at, value)| *value /= factors[at / len]);
        }
        for filter in filters {
            weights.for_each_filter(filter, factors.len(), |first, filter, taps| {
                filter.iter_mut().enumerate().for_each(|(at, value)| *value *= factors[first + at / taps]);
            })?;
        }
    }
    (!weights.is_untouched()).then(|| weights.into_model()).transpose()
}

/// The weights whose rows, scaled together, scale the chain's channels. None can past a sum or an upper bound.
fn scaling_weights(chain: &Chain) -> Option<Vec<&Entry>> {
    let is_bounded = chain.activation.as_ref().is_some_and(|node| node.op_name() == "clip");
    let shift_and_mean = chain.norm.iter().flat_map(|norm| &norm.inputs[2..4]);
    (chain.sum.is_none() && !is_bounded)
        .then(|| chain.convolution.inputs[1..].iter().chain(shift_and_mean).collect())
}

/// The weights of its readers, if all are quantized convolutions, at once or after max pooling.
fn reading_filters<'a>(value: &Entry, readers: &Readers<'a>, layers: &Layers) -> Option<Vec<&'a Entry>> {
    let (mut filters, mut waiting) = (Vec::new(), vec![value.identity()]);
    while let Some(value) = waiting.pop() {
        for &reader in readers.get(&value)? {
            let reader: &'a Arc<Node> = reader?;
            if let Some(Layer::MaxPooling) = layers.get(reader) {
                waiting.push(first_output(reader).identity());
            } else {
                layers.get(reader).filter(|_| reader.op_name() == "Convolution")?;
                filters.push(&reader.inputs[1]);
            }
        }
    }
    Some(filters)
}
