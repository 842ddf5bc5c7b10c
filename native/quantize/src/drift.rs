//! Taking out of each convolution's bias what the rounding of its weights adds on average.

use garret_base::Result;
use garret_formats::Model;

use crate::layers::Layers;
use crate::nodes::flag;
use crate::ranges::Ranges;
use crate::weights::{Weights, largest};

pub fn cancel(model: &Model, layers: &Layers, ranges: &Ranges) -> Result<Model> {
    let mut weights = Weights::of(model);
    for chain in layers.chains(model.symbol()) {
        let inputs = &chain.convolution.inputs;
        // A normalization subtracts its mean, where a bias is added.
        let offset =
            chain.norm.as_ref().map(|norm| (&norm.inputs[3], 1.0)).or(inputs.get(2).map(|bias| (bias, -1.0)));
        let channels = &ranges[&inputs[0].identity()].channels;
        let Some((offset, sign)) =
            offset.filter(|offset| weights.is_read_once(offset.0) && !channels.is_empty())
        else {
            continue;
        };
        // It is folded in before the rounding, and int8 has one more level below zero than above.
        let gammas = match chain.norm.as_ref().filter(|norm| !flag(norm, "fix_gamma", true)) {
            Some(norm) => weights.values(&norm.inputs[1])?.to_vec(),
            None => Vec::new(),
        };
        let mut drifts = Vec::new();
        weights.for_each_filter(&inputs[1], channels.len(), |first, filter, taps| {
            let scale = (127.5 / largest(filter)).copysign(gammas.get(drifts.len()).copied().unwrap_or(1.0));
            let added = |(at, &weight): (usize, &f32)| {
                let rounded = (weight * scale).round_ties_even().clamp(-128.0, 127.0) / scale;
                f64::from(rounded - weight) * channels[first + at / taps].mean()
            };
            drifts.push(if scale.is_finite() { filter.iter().enumerate().map(added).sum() } else { 0.0 });
        })?;
        weights
            .values(offset)?
            .iter_mut()
            .zip(drifts)
            .for_each(|(value, drift)| *value += (sign * drift) as f32);
    }
    weights.into_model()
}
