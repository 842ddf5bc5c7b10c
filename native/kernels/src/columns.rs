//! Sums down the columns of a matrix, for normalizing channels and for the gradients of what is by channel.
//!
//! Short blocks of rows are summed in float32 and those sums in float64, whatever the number of threads.

#![allow(clippy::needless_range_loop, reason = "counted loops over small arrays unroll into registers")]

use garret_base::isa::Isa;
use garret_base::parallel::{self, ELEMENTWISE_GRAIN, share};

use crate::scratch::LINE;
use crate::simd::{MAX_LANES, Vector, dispatch, prefetch};

const BLOCK_ROWS: usize = 32;
const MOST_PARTS: usize = 16;

/// What is summed. Each has two sums for each column.
#[derive(Clone, Copy)]
enum Terms<'a> {
    /// The distances from the first row, and their squares.
    Spread(&'a [f32]),
    /// The first matrix, and its products with the second's distances from a centre.
    Weighted([&'a [f32]; 3]),
}

/// Fills `output` with each column's mean, and then with each one's variance.
pub fn moments(values: &[f32], output: &mut [f32]) {
    let (means, variances) = output.split_at_mut(output.len() / 2);
    let (totals, rows) =
        (sum(Terms::Spread(values), values.len(), means.len()), (values.len() / means.len()) as f64);
    for (col, (sum, squares)) in totals.iter().zip(&totals[means.len()..]).enumerate() {
        let variance = squares / rows - (sum / rows).powi(2);
        (means[col], variances[col]) = (
            (f64::from(values[col]) + sum / rows) as f32,
            if variance < 0.0 { 0.0 } else { variance as f32 },
        );
    }
}

/// Fills `output` with each column's sum of `weights`, and then with that of `weights * (values - centres)`.
pub fn weighted_sums(weights: &[f32], values: &[f32], centres: &[f32], output: &mut [f32]) {
    assert!(weights.len() == values.len() && output.len() == 2 * centres.len());
    let totals = sum(Terms::Weighted([weights, values, centres]), values.len(), centres.len());
    output.iter_mut().zip(totals).for_each(|(output, total)| *output = total as f32);
}

fn sum(terms: Terms, len: usize, cols: usize) -> Vec<f64> {
    assert!(len > 0 && len.is_multiple_of(cols));
    let (isa, rows) = (Isa::current(), len / cols);
    let parts = (len / ELEMENTWISE_GRAIN).min(rows / BLOCK_ROWS).clamp(1, MOST_PARTS);
    let own = parallel::map(parts, |part| {
        let (rows, mut totals) = (share(rows, BLOCK_ROWS, parts, part), vec![0.0; 2 * cols]);
        for first in rows.clone().step_by(BLOCK_ROWS) {
            // SAFETY: each matrix has these rows.
            unsafe { add_block(isa, terms, first, BLOCK_ROWS.min(rows.end - first), &mut totals) };
        }
        totals
    });
    let add =
        |totals: Vec<f64>, own: Vec<f64>| totals.iter().zip(own).map(|(total, own)| total + own).collect();
    own.into_iter().reduce(add).unwrap_or_default()
}

dispatch!(unsafe fn add_block = block_with(terms: Terms, first: usize, count: usize, totals: &mut [f64]));

#[inline(always)]
unsafe fn block_with<V: Vector>(terms: Terms, first: usize, count: usize, totals: &mut [f64]) {
    let (cols, mut col) = (totals.len() / 2, 0);
    while col < cols {
        // SAFETY: the caller's promise.
        col += unsafe {
            match (cols - col) / V::LANES {
                4.. => add_strip::<V, 4>(terms, first, count, col, totals),
                _ => add_strip::<V, 1>(terms, first, count, col, totals),
            }
        };
    }
}

/// Returns its width. A block's spread is taken from its own first row, so that a far one costs no digits.
#[inline(always)]
unsafe fn add_strip<V: Vector, const N: usize>(
    terms: Terms,
    first: usize,
    count: usize,
    col: usize,
    totals: &mut [f64],
) -> usize {
    let cols = totals.len() / 2;
    let (weights, values, centres) = match terms {
        Terms::Spread(values) => (None, values, &values[first * cols..][..cols]),
        Terms::Weighted([weights, values, centres]) => (Some(weights.as_ptr()), values, centres),
    };
    let (available, mut sums, mut own) =
        (if N == 1 { cols - col } else { V::LANES }, [[V::zero(); N]; 2], [V::zero(); N]);
    for index in 0..N {
        own[index] = V::read(centres, col + index * V::LANES);
    }
    for row in first..first + count {
        for index in 0..N {
            let at = row * cols + col + index * V::LANES;
            // SAFETY: the caller vouches for the rows, and no more columns are read than exist.
            let distance = unsafe { V::load_upto(values.as_ptr().add(at), available) } - own[index];
            let mut weight = distance;
            if let Some(weights) = weights {
                // SAFETY: as above.
                weight = unsafe { V::load_upto(weights.add(at), available) };
            }
            if (index * V::LANES).is_multiple_of(LINE) {
                prefetch(values.as_ptr().wrapping_add(at + BLOCK_ROWS * cols));
                prefetch(weights.unwrap_or(values.as_ptr()).wrapping_add(at + BLOCK_ROWS * cols));
            }
            (sums[0][index], sums[1][index]) =
                (sums[0][index] + weight, weight.mul_add(distance, sums[1][index]));
        }
    }
    let (width, mut floats) = ((N * V::LANES).min(cols - col), [[0.0; 4 * MAX_LANES]; 2]);
    for index in 0..N {
        sums[0][index].write(&mut floats[0], index * V::LANES);
        sums[1][index].write(&mut floats[1], index * V::LANES);
    }
    let (firsts, seconds) = totals.split_at_mut(cols);
    let (firsts, seconds, centres, origins) = (
        &mut firsts[col..][..width],
        &mut seconds[col..][..width],
        &centres[col..][..width],
        &values[col..][..width],
    );
    for at in 0..width {
        let shift = if weights.is_none() { f64::from(centres[at]) - f64::from(origins[at]) } else { 0.0 };
        let (sum, count) = (f64::from(floats[0][at]), count as f64);
        firsts[at] += sum + count * shift;
        seconds[at] += f64::from(floats[1][at])
            + if weights.is_none() { shift * (2.0 * sum + count * shift) } else { 0.0 };
    }
    width
}
