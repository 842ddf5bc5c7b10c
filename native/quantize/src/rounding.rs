//! Choosing each convolution weight's level so that the errors cancel, and taking what is left of them out of the bias.
//!
//! The weights stay floats, which the quantized operator then rounds to exactly those levels.

use garret_base::Result;
use garret_formats::Model;

use crate::layers::Layers;
use crate::nodes::flag;
use crate::ranges::Ranges;
use crate::weights::{Weights, largest};

/// The level of a filter's largest weight.
const EXTENT: f32 = 127.5;

pub fn round(model: &Model, layers: &Layers, ranges: &Ranges) -> Result<Model> {
    let mut weights = Weights::of(model);
    for chain in layers.chains(model.symbol()) {
        let inputs = &chain.convolution.inputs;
        let channels = &ranges[&inputs[0].identity()].channels;
        if channels.is_empty() || !weights.is_read_once(&inputs[1]) {
            continue;
        }
        // It is folded in before the rounding, and int8 has one more level below zero than above.
        let gammas = match chain.norm.as_ref().filter(|norm| !flag(norm, "fix_gamma", true)) {
            Some(norm) => weights.values(&norm.inputs[1])?.to_vec(),
            None => Vec::new(),
        };
        let mut drifts = Vec::new();
        weights.for_each_filter(&inputs[1], channels.len(), |first, filter, taps| {
            let most = largest(filter);
            let scale = (EXTENT / most).copysign(gammas.get(drifts.len()).copied().unwrap_or(1.0));
            let windows = filter.chunks_mut(taps).zip(&channels[first..]).filter(|_| scale.is_finite());
            drifts.push(
                windows
                    .map(|(window, channel)| f64::from(round_window(window, scale, most)) * channel.mean())
                    .sum::<f64>(),
            );
        })?;
        // A normalization subtracts its mean, where a bias is added.
        let offset =
            chain.norm.as_ref().map(|norm| (&norm.inputs[3], 1.0)).or(inputs.get(2).map(|bias| (bias, -1.0)));
        if let Some((offset, sign)) = offset.filter(|offset| weights.is_read_once(offset.0)) {
            weights
                .values(offset)?
                .iter_mut()
                .zip(drifts)
                .for_each(|(value, drift)| *value += (sign * drift) as f32);
        }
    }
    weights.into_model()
}

/// Neighbouring pixels are alike, so the errors of one channel's taps should sum to nothing. Returns that sum.
/// A weight of the `most` size sets the scale, and so stays as it is.
fn round_window(window: &mut [f32], scale: f32, most: f32) -> f32 {
    let mut levels: Vec<_> =
        window.iter().map(|weight| (weight * scale).round_ties_even().clamp(-128.0, 127.0)).collect();
    let errors: Vec<_> = levels.iter().zip(&*window).map(|(level, weight)| level - weight * scale).collect();
    let mut total: f32 = errors.iter().sum();
    let step = total.signum();
    let mut movable: Vec<_> =
        (0..window.len()).filter(|&at| levels[at].abs() < 127.0 && errors[at] * step > 0.0).collect();
    movable.sort_by(|&a, &b| errors[b].abs().total_cmp(&errors[a].abs()));
    for at in movable.into_iter().take(total.abs().round_ties_even() as usize) {
        (levels[at], total) = (levels[at] - step, total - step);
    }
    for (weight, level) in window.iter_mut().zip(levels).filter(|(weight, _)| weight.abs() < most) {
        *weight = level / scale;
    }
    total / scale
}
