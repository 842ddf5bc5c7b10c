//! Softmax and layer normalization along contiguous rows.

use garret_base::isa::{Isa, vectorized};

use super::functions::exp_of_negative;
use crate::simd::{Group, Vector, dispatch};

/// Vectors summed in float32 before their total moves to float64, which keeps long rows accurate.
const RUN: usize = 64;

/// Writes the softmax of each run of `row_len` elements of `input` to `output`.
pub fn softmax(input: &[f32], output: &mut [f32], row_len: usize) {
    assert!(input.len() == output.len() && input.len().is_multiple_of(row_len));
    // SAFETY: both slices hold the same whole number of rows.
    unsafe { softmax_rows(Isa::current(), input.as_ptr(), output.as_mut_ptr(), output.len(), row_len) }
}

/// Replaces each run of `row_len` elements with its softmax.
pub fn softmax_in_place(values: &mut [f32], row_len: usize) {
    assert!(values.len().is_multiple_of(row_len));
    let start = values.as_mut_ptr();
    // SAFETY: the slice holds a whole number of rows, and the kernel allows its input to be its output.
    unsafe { softmax_rows(Isa::current(), start, start, values.len(), row_len) }
}

/// Replaces as much of each row as its length says with the softmax of that, and the rest with zeros.
pub fn softmax_of_prefixes(values: &mut [f32], lengths: &[f32]) {
    let row_len = values.len() / lengths.len();
    for (row, &length) in values.chunks_exact_mut(row_len).zip(lengths) {
        let (seen, hidden) = row.split_at_mut((length as usize).min(row_len));
        softmax_in_place(seen, seen.len());
        hidden.fill(0.0);
    }
}

dispatch!(unsafe fn softmax_rows = softmax_with(from: *const f32, to: *mut f32, len: usize, row_len: usize));

#[inline(always)]
unsafe fn softmax_with<V: Vector>(from: *const f32, to: *mut f32, len: usize, row_len: usize) {
    let (whole, rest) = (row_len - row_len % V::LANES, row_len % V::LANES);
    let lowest = V::splat(f32::NEG_INFINITY);
    // Each pass takes several rows, since one short row would leave the CPU waiting for its maximum and sum.
    let together = (1024 / row_len.max(1)).clamp(1, 8);
    for first in (0..len).step_by(together * row_len.max(1)) {
        let (starts, mut found) = ((first..len.min(first + together * row_len)).step_by(row_len), [0.0; 8]);
        // SAFETY: the caller vouches for `len` elements, and every access stays within a row.
        unsafe {
            for (found, from) in found.iter_mut().zip(starts.clone().map(|start| from.add(start))) {
                let mut largest = lowest;
                if rest != 0 {
                    largest = V::load_part(from.add(whole), rest).first_lanes_or(rest, lowest);
                }
                for index in (0..whole).step_by(V::LANES) {
                    largest = largest.at_least(V::load(from.add(index)));
                }
                // A NaN that the maximum misses still reaches every result through the sum.
                *found = largest.largest();
            }
            for (found, start) in found.iter_mut().zip(starts.clone()) {
                let (from, to, largest, mut total) = (from.add(start), to.add(start), V::splat(*found), 0.0);
                if rest != 0 {
                    let last = V::load_part(from.add(whole), rest).first_lanes_or(rest, lowest);
                    let Group([powers]) = exp_of_negative(Group([last - largest]));
                    powers.store_part(to.add(whole), rest);
                    total = f64::from(powers.sum());
                }
                for run in (0..whole).step_by(RUN * V::LANES) {
                    let mut sum = V::zero();
                    for index in (run..whole.min(run + RUN * V::LANES)).step_by(V::LANES) {
                        let Group([power]) = exp_of_negative(Group([V::load(from.add(index)) - largest]));
                        power.store(to.add(index));
                        sum = sum + power;
                    }
                    total += f64::from(sum.sum());
                }
                *found = 1.0 / total as f32;
            }
            for (&scale, to) in found.iter().zip(starts.map(|start| to.add(start))) {
                for index in (0..whole).step_by(V::LANES) {
                    (V::load(to.add(index)) * V::splat(scale)).store(to.add(index));
                }
                if rest != 0 {
                    (V::load_part(to.add(whole), rest) * V::splat(scale)).store_part(to.add(whole), rest);
                }
            }
        }
    }
}

/// The largest size in each of as many runs of `input` as `output` has elements, or NaN if one is.
pub fn extents(input: &[f32], output: &mut [f32]) {
    for (row, extent) in input.chunks_exact(input.len() / output.len()).zip(output) {
        // Sizes are ordered as their bits are, with NaN last.
        let bits = vectorized(
            #[inline(always)]
            || row.iter().fold(0, |most, x| most.max(x.abs().to_bits() as i32)),
        );
        *extent = f32::from_bits(bits as u32);
    }
}

/// Normalizes each run of `gamma.len()` elements to mean 0 and variance 1, then scales and shifts it.
pub fn layer_norm(input: &[f32], gamma: &[f32], beta: &[f32], eps: f32, output: &mut [f32]) {
    assert!(
        input.len() == output.len() && gamma.len() == beta.len() && input.len().is_multiple_of(gamma.len())
    );
    normalize_rows(Isa::current(), input, gamma, beta, eps, output);
}

dispatch!(fn normalize_rows = normalize(input: &[f32], gamma: &[f32], beta: &[f32], eps: f32, output: &mut [f32]));

#[inline(always)]
fn normalize<V: Vector>(input: &[f32], gamma: &[f32], beta: &[f32], eps: f32, output: &mut [f32]) {
    let len = gamma.len().max(1);
    for (row, normalized) in input.chunks_exact(len).zip(output.chunks_exact_mut(len)) {
        let mean = central_moment::<V, false>(row, 0.0);
        let scale = V::splat(1.0 / (central_moment::<V, true>(row, mean) + eps).sqrt());
        for index in (0..len).step_by(V::LANES) {
            let standard = (V::read(row, index) - V::splat(mean)) * scale;
            standard.mul_add(V::read(gamma, index), V::read(beta, index)).write(normalized, index);
        }
    }
}

/// The gradient of [`layer_norm`]'s input, from that of its output.
pub fn layer_norm_gradient(input: &[f32], heads: &[f32], gamma: &[f32], eps: f32, gradient: &mut [f32]) {
    assert!(
        input.len() == heads.len()
            && input.len() == gradient.len()
            && input.len().is_multiple_of(gamma.len())
    );
    pull_back_rows(Isa::current(), input, heads, gamma, eps, gradient);
}

dispatch!(fn pull_back_rows = pull_back(input: &[f32], heads: &[f32], gamma: &[f32], eps: f32, gradient: &mut [f32]));

#[inline(always)]
fn pull_back<V: Vector>(input: &[f32], heads: &[f32], gamma: &[f32], eps: f32, gradient: &mut [f32]) {
    let len = gamma.len();
    for ((row, heads), gradient) in
        input.chunks_exact(len).zip(heads.chunks_exact(len)).zip(gradient.chunks_exact_mut(len))
    {
        let mean = central_moment::<V, false>(row, 0.0);
        let (scale, mean) =
            (V::splat(1.0 / (central_moment::<V, true>(row, mean) + eps).sqrt()), V::splat(mean));
        let mut totals = [0.0; 2];
        for run in (0..len).step_by(RUN * V::LANES) {
            let (mut sum, mut along) = (V::zero(), V::zero());
            for index in (run..len.min(run + RUN * V::LANES)).step_by(V::LANES) {
                let scaled = V::read(heads, index) * V::read(gamma, index);
                (sum, along) = (sum + scaled, scaled.mul_add((V::read(row, index) - mean) * scale, along));
            }
            totals = [totals[0] + f64::from(sum.sum()), totals[1] + f64::from(along.sum())];
        }
        let (shift, slope) =
            (V::splat((totals[0] / len as f64) as f32), V::splat((totals[1] / len as f64) as f32));
        for index in (0..len).step_by(V::LANES) {
            let (scaled, standard) =
                (V::read(heads, index) * V::read(gamma, index), (V::read(row, index) - mean) * scale);
            ((scaled - shift - standard * slope) * scale).write(gradient, index);
        }
    }
}

/// The gradient of [`softmax`]'s input, from its output and the gradient of that.
pub fn softmax_gradient(shares: &[f32], heads: &[f32], row_len: usize, gradient: &mut [f32]) {
    assert!(shares.len() == heads.len() && shares.len() == gradient.len());
    pull_back_shares(Isa::current(), shares, heads, row_len, gradient);
}

dispatch!(fn pull_back_shares = shares_with(shares: &[f32], heads: &[f32], len: usize, gradient: &mut [f32]));

#[inline(always)]
fn shares_with<V: Vector>(shares: &[f32], heads: &[f32], len: usize, gradient: &mut [f32]) {
    for ((shares, heads), gradient) in
        shares.chunks_exact(len).zip(heads.chunks_exact(len)).zip(gradient.chunks_exact_mut(len))
    {
        let mut expected = 0.0;
        for run in (0..len).step_by(RUN * V::LANES) {
            let mut sum = V::zero();
            for index in (run..len.min(run + RUN * V::LANES)).step_by(V::LANES) {
                sum = V::read(shares, index).mul_add(V::read(heads, index), sum);
            }
            expected += f64::from(sum.sum());
        }
        for index in (0..len).step_by(V::LANES) {
            (V::read(shares, index) * (V::read(heads, index) - V::splat(expected as f32)))
                .write(gradient, index);
        }
    }
}

/// The mean of the values' distances from `center`, or of their squares.
#[inline(always)]
fn central_moment<V: Vector, const SQUARED: bool>(values: &[f32], center: f32) -> f32 {
    let mut total = 0.0;
    for run in values.chunks(4 * RUN * V::LANES) {
        let mut sums = [V::zero(); 4];
        let mut groups = run.chunks_exact(4 * V::LANES);
        for group in &mut groups {
            for (index, sum) in sums.iter_mut().enumerate() {
                let distance = V::read(group, index * V::LANES) - V::splat(center);
                *sum = if SQUARED { distance.mul_add(distance, *sum) } else { distance + *sum };
            }
        }
        for part in groups.remainder().chunks(V::LANES) {
            let distance = (V::read(part, 0) - V::splat(center)).first_lanes_or(part.len(), V::zero());
            sums[0] = if SQUARED { distance.mul_add(distance, sums[0]) } else { distance + sums[0] };
        }
        total += f64::from(((sums[0] + sums[1]) + (sums[2] + sums[3])).sum());
    }
    (total / values.len() as f64) as f32
}
