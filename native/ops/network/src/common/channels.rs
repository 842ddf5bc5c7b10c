//! Sums and maps over arrays of (outer, channels, inner), with a rule of its own for each channel.

use garret_base::isa::vectorized_for;
use garret_base::parallel;
use garret_ir::prelude::*;

use super::Split;
use super::slices::{for_each_row, map_rows, rows_per_task, sums};

/// For each channel, `N` sums over its pairs of values. `terms(channel)` gives the terms of a pair.
pub fn sum_by_channel<T: Float, const N: usize, F: Fn(T, T) -> [T; N]>(
    (outer, channels, inner): Split,
    a: &[T],
    b: &[T],
    terms: impl Fn(usize) -> F + Sync,
) -> Result<Buf<f64>> {
    let mut totals = Buf::<f64>::zeros([channels, N])?;
    if a.is_empty() {
        return Ok(totals);
    }
    if inner == 1 {
        let together = rows_per_task(outer).max(256);
        parallel::for_each_chunk_mut(&mut totals, together * N, |run, totals| {
            vectorized_for::<T, _>(
                #[inline(always)]
                || {
                    for start in (run * together..a.len()).step_by(channels) {
                        for (at, (totals, (&a, &b))) in totals
                            .as_chunks_mut::<N>()
                            .0
                            .iter_mut()
                            .zip(a[start..].iter().zip(&b[start..]))
                            .enumerate()
                        {
                            totals
                                .iter_mut()
                                .zip(terms(run * together + at)(a, b))
                                .for_each(|(total, term)| *total += term.as_f64());
                        }
                    }
                },
            )
        });
        return Ok(totals);
    }
    for_each_row(&mut totals, N, outer * inner, |channel, totals| {
        vectorized_for::<T, _>(
            #[inline(always)]
            || {
                for start in (channel * inner..a.len()).step_by(channels * inner) {
                    let parts = sums(&a[start..][..inner], &b[start..], terms(channel));
                    totals.iter_mut().zip(parts).for_each(|(total, part)| *total += part);
                }
            },
        )
    });
    Ok(totals)
}

/// `rule(channel)` of each pair of values.
pub fn map_by_channel<T: Float, F: Fn(T, T) -> T>(
    (_, channels, inner): Split,
    a: &Values<T>,
    b: &[T],
    rule: impl Fn(usize) -> F + Sync,
) -> Result<Buf<T>> {
    let len = if inner == 1 { channels } else { inner };
    map_rows(a, len, |first, a, out| {
        vectorized_for::<T, _>(
            #[inline(always)]
            || {
                for (row, (out, a)) in (first..).zip(out.chunks_exact_mut(len).zip(a.chunks_exact(len))) {
                    let slots = out.iter_mut().zip(a.iter().zip(&b[row * len..]));
                    if inner == 1 {
                        slots.enumerate().for_each(|(channel, (out, (&a, &b)))| *out = rule(channel)(a, b));
                    } else {
                        let each = rule(row % channels);
                        slots.for_each(|(out, (&a, &b))| *out = each(a, b));
                    }
                }
            },
        )
    })
}

/// The sum of each channel: the gradient of a bias.
pub fn channel_totals<T: Float>(split: Split, values: &[T]) -> Result<Buf<f64>> {
    sum_by_channel(split, values, values, |_| |value, _| [value])
}

/// The mean and the biased variance of each channel.
pub fn moments<T: Float>(split: Split, values: &[T]) -> Result<[Buf<f64>; 2]> {
    let count = (split.0 * split.2).max(1) as f64;
    let mut means = channel_totals(split, values)?;
    means.iter_mut().for_each(|total| *total /= count);
    let mut variances = sum_by_channel(split, values, values, |channel| {
        let mean = T::of(means[channel]);
        move |value, _| [(value - mean) * (value - mean)]
    })?;
    variances.iter_mut().for_each(|total| *total /= count);
    Ok([means, variances])
}

pub fn add_bias<T: Float>((_, channels, inner): Split, values: &mut [T], bias: &[T]) {
    if inner == 1 {
        for_each_row(values, channels, channels, |_, row| super::slices::add_to(row, bias));
    } else {
        for_each_row(values, inner, inner, |plane, values| {
            let bias = bias[plane % channels];
            values.iter_mut().for_each(|value| *value += bias);
        });
    }
}
