//! The range that each value needs.

use std::collections::HashMap;

use garret_base::{Result, ensure};
use garret_formats::Model;
use garret_symbol::Symbol;
use garret_symbol::symbol::node::{Entry, Identity};

use crate::samples::{Progress, Samples};
use crate::weights::largest;

/// A size's bin is its exponent and the first five bits of its fraction.
const DROPPED_BITS: u32 = 18;
/// Errors count by this power. Above 2, so that the rare large values, which tend to matter, are kept.
const POWER: f64 = 3.0;
/// Content that the samples lack overshoots an unsteady value, so its range is divided by this power of its steadiness.
const HEADROOM: f64 = 0.3;

pub type Ranges = HashMap<Identity, Histogram>;

/// Of the sizes of a value's elements.
pub struct Histogram {
    counts: Vec<u64>,
    pub least: f32,
    pub greatest: f32,
    /// Of images, whose second axis counts them.
    pub channels: Vec<Channel>,
}

#[derive(Clone, Default)]
pub struct Channel {
    pub largest: f32,
    /// The sum of the largest size in each sample.
    peaks: f64,
    samples: usize,
    sum: f64,
    count: usize,
}

impl Channel {
    pub fn mean(&self) -> f64 {
        self.sum / self.count.max(1) as f64
    }
}

impl Histogram {
    fn add(&mut self, values: &[f32], shape: &[usize]) {
        if shape.len() > 2 && !values.is_empty() {
            self.channels.resize(shape[1], Channel::default());
            for (at, plane) in values.chunks(shape[2..].iter().product()).enumerate() {
                let channel = &mut self.channels[at % shape[1]];
                let peak = largest(plane);
                channel.largest = channel.largest.max(peak);
                (channel.peaks, channel.samples) = (channel.peaks + f64::from(peak), channel.samples + 1);
                channel.sum += plane.iter().copied().map(f64::from).sum::<f64>();
                channel.count += plane.len();
            }
        }
        for &value in values {
            self.counts[(value.abs().to_bits() >> DROPPED_BITS) as usize] += 1;
            if value < self.least {
                self.least = value;
            } else if value > self.greatest {
                self.greatest = value;
            }
        }
    }

    /// The channels' usual peaks over their highest: 1 if every sample is alike, and less where they tell content apart.
    pub fn steadiness(&self) -> f64 {
        let usual: f64 = self.channels.iter().map(|channel| channel.peaks / channel.samples as f64).sum();
        let highest: f64 = self.channels.iter().map(|channel| f64::from(channel.largest)).sum();
        if highest > 0.0 { usual / highest } else { 1.0 }
    }

    /// The distance from zero at which so many levels should end: where clipping and rounding cost the least.
    pub fn extent(&self, levels: f64) -> f32 {
        let largest = self.greatest.max(-self.least);
        let size = |bin: usize| f64::from(f32::from_bits((bin as u32) << DROPPED_BITS));
        let filled: Vec<_> = (0..)
            .zip(&self.counts)
            .filter(|bin| *bin.1 > 0)
            .map(|(bin, &count)| (size(bin), count as f64))
            .collect();
        let cost = |extent: f64| -> f64 {
            let half_step = extent / levels / 2.0;
            let rounding = half_step.powf(POWER) / (POWER + 1.0);
            let error = |size: f64| match size {
                _ if size < half_step => size.powf(POWER),
                _ if size <= extent => rounding,
                _ => (size - extent).powf(POWER).max(rounding),
            };
            filled.iter().map(|&(size, count)| count * error(size)).sum()
        };
        let candidates = (0..64).map(|step| f64::from(largest) * 0.96f64.powi(step));
        let best = candidates.map(|extent| (cost(extent), extent)).min_by(|a, b| a.0.total_cmp(&b.0));
        best.filter(|_| largest > 0.0).map_or(1.0, |best| (best.1 / self.steadiness().powf(HEADROOM)) as f32)
    }
}

pub fn measure(model: &Model, values: Vec<Entry>, samples: &Samples, progress: Progress) -> Result<Ranges> {
    // With the model's own outputs, so that samples which do not fit it are refused in any case.
    let outputs = [&values[..], &model.symbol().outputs].concat();
    let predictor = samples.predictor(&Model::new(Symbol { outputs }, model.weights()?)?)?;
    let empty = || Histogram {
        counts: vec![0; 1 << (31 - DROPPED_BITS)],
        least: 0.0,
        greatest: 0.0,
        channels: Vec::new(),
    };
    let mut histograms: Vec<_> = values.iter().map(|_| empty()).collect();
    samples.for_each_batch(&predictor, progress, |batch| {
        for (histogram, value) in histograms.iter_mut().zip(predictor.run(batch)?) {
            let value = value.into_dense()?;
            histogram.add(&value.values()?, value.shape());
        }
        Ok(())
    })?;
    for (value, histogram) in values.iter().zip(&histograms) {
        let beyond = &histogram.counts[(f32::INFINITY.to_bits() >> DROPPED_BITS) as usize..];
        ensure!(
            beyond.iter().all(|&count| count == 0),
            "'{}' is NaN or infinite for these samples",
            value.name()
        );
    }
    Ok(values.iter().map(Entry::identity).zip(histograms).collect())
}
