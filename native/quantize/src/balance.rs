//! Evening out the channels between convolutions, which share one range, without changing the model's outputs.
//!
//! A layer gives a weak channel louder, and its readers take it softer. So that their weights, which also share
//! ranges, suffer no more than the channels gain, the two meet half way.

use std::collections::HashSet;

use garret_base::Result;
use garret_formats::Model;

use crate::layers::Layers;
use crate::nodes::first_output;
use crate::ranges::Ranges;
use crate::streams::{Stream, Streams};
use crate::weights::{Weights, largest};

/// Of the strongest. A channel that the samples leave quieter may wake on other data, and needs room then.
const LEAST_STRENGTH: f32 = 1.0 / 64.0;

/// `None` if no layer can be balanced.
pub fn balance(model: &Model, layers: &Layers, ranges: &Ranges) -> Result<Option<Model>> {
    let (streams, mut weights, mut done) = (Streams::of(model, layers), Weights::of(model), HashSet::new());
    for chain in layers.chains(model.symbol()) {
        let Some(Stream { results, own, filters }) = streams.around(&first_output(chain.last()), &mut done)
        else {
            continue;
        };
        let mut strengths = vec![LEAST_STRENGTH; ranges[&results[0]].channels.len()];
        for channels in results.iter().map(|result| &ranges[result].channels) {
            let strongest = channels.iter().fold(0.0, |strongest, channel| channel.largest.max(strongest));
            strengths.iter_mut().zip(channels).for_each(|(all, own)| *all = all.max(own.largest / strongest));
        }
        // Channels that come and go with the content may be quiet by chance, so those are evened out less.
        let steadiness = results.iter().map(|result| ranges[result].steadiness()).fold(1.0, f64::min);
        strengths.iter_mut().for_each(|strength| *strength = strength.powf(steadiness as f32));
        if !own.iter().chain(&filters).all(|weight| weights.is_read_once(weight)) {
            continue;
        }
        let mut shares = vec![LEAST_STRENGTH; strengths.len()];
        for filter in &filters {
            weights.for_each_filter(filter, strengths.len(), |first, filter, taps| {
                let (most, shares) = (largest(filter), &mut shares[first..]);
                for (share, taps) in shares.iter_mut().zip(filter.chunks(taps)) {
                    *share = share.max(largest(taps) / most);
                }
            })?;
        }
        let factors: Vec<_> =
            strengths.iter().zip(shares).map(|(strength, share)| (strength / share).sqrt()).collect();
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
