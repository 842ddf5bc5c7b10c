//! Pooling of channels-last images.

use std::ops::Range;

use crate::isa::Isa;
use crate::parallel;
use crate::simd::{Vector, dispatch};
use crate::window::{Axis, volume};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reduction {
    /// The largest value, or NaN if there is one.
    Max,
    Sum,
    /// The mean of the values within the image.
    Mean,
    /// The mean with the padding counted as zeros, as far as `pad` reaches past either edge.
    PaddedMean,
}

/// A pooling layer on images of one size.
#[derive(Clone, Copy, Debug)]
pub struct Pooling {
    pub height: Axis,
    pub width: Axis,
    pub channels: usize,
    pub reduction: Reduction,
}

impl Pooling {
    /// Whether the kernel takes it: no dilation, and every window touches the image.
    pub fn is_supported(&self) -> bool {
        self.channels > 0
            && [self.height, self.width].iter().all(|axis| axis.is_supported() && axis.always_touches())
    }

    /// Pools all the images in `input`, splitting large work over threads.
    pub fn run(&self, input: &[f32], output: &mut [f32]) {
        let Pooling { height, width, channels, .. } = *self;
        assert!(self.is_supported(), "unsupported pooling {self:?}");
        let image_len = volume([height.input, width.input, channels]);
        assert!(input.len().is_multiple_of(image_len));
        assert!(output.len() == volume([input.len() / image_len, height.output, width.output, channels]));
        let (isa, row_len) = (Isa::current(), width.output * channels);
        let rows = (parallel::ELEMENTWISE_GRAIN / volume([row_len, height.kernel, width.kernel])).max(1);
        parallel::for_each_chunk_mut(output, rows * row_len, |task, output| {
            pool_rows(isa, self, input, task * rows, output)
        });
    }
}

dispatch!(fn pool_rows = pool_with(layer: &Pooling, input: &[f32], first_row: usize, output: &mut [f32]));

#[inline(always)]
fn pool_with<V: Vector>(layer: &Pooling, input: &[f32], first_row: usize, output: &mut [f32]) {
    let Pooling { height, width, channels, reduction } = *layer;
    let padded_len = |axis: Axis, at: usize| axis.kernel.min(axis.input + 2 * axis.pad - at * axis.stride);
    for (row, output) in (first_row..).zip(output.chunks_exact_mut(width.output * channels)) {
        let image_len = height.input * width.input * channels;
        let (image, y) = (&input[row / height.output * image_len..][..image_len], row % height.output);
        for (x, output) in output.chunks_exact_mut(channels).enumerate() {
            let (rows, cols) = (height.covered(y), width.covered(x));
            let count = match reduction {
                Reduction::Max | Reduction::Sum => 1,
                Reduction::Mean => rows.len() * cols.len(),
                Reduction::PaddedMean => padded_len(height, y) * padded_len(width, x),
            };
            let window = Window { image, row_len: width.input * channels, rows, cols, count };
            if reduction == Reduction::Max {
                window.reduce::<V, true>(output)
            } else {
                window.reduce::<V, false>(output)
            }
        }
    }
}

struct Window<'a> {
    image: &'a [f32],
    row_len: usize,
    rows: Range<usize>,
    cols: Range<usize>,
    count: usize,
}

impl Window<'_> {
    #[inline(always)]
    fn reduce<V: Vector, const MAX: bool>(&self, output: &mut [f32]) {
        let whole = output.len() - output.len() % (4 * V::LANES);
        for channel in (0..whole).step_by(4 * V::LANES) {
            self.reduce_vectors::<V, MAX, 4>(channel, output);
        }
        for channel in (whole..output.len()).step_by(V::LANES) {
            self.reduce_vectors::<V, MAX, 1>(channel, output);
        }
    }

    #[inline(always)]
    fn reduce_vectors<V: Vector, const MAX: bool, const N: usize>(&self, channel: usize, output: &mut [f32]) {
        let channels = output.len();
        let available = if N == 1 { channels - channel } else { V::LANES };
        let mut results = [V::splat(if MAX { f32::NEG_INFINITY } else { 0.0 }); N];
        for y in self.rows.clone() {
            // Summing each row apart keeps a large window accurate.
            let mut partial = if MAX { results } else { [V::zero(); N] };
            for x in self.cols.clone() {
                for (index, partial) in partial.iter_mut().enumerate() {
                    let offset = y * self.row_len + x * channels + channel + index * V::LANES;
                    // SAFETY: the window is clipped to the image, and only this pixel's channels are read.
                    let value = unsafe { V::load_upto(self.image.as_ptr().add(offset), available) };
                    *partial = if MAX { partial.max_or_nan(value) } else { *partial + value };
                }
            }
            for (result, partial) in results.iter_mut().zip(partial) {
                *result = if MAX { partial } else { *result + partial };
            }
        }
        for (index, result) in results.into_iter().enumerate() {
            let result = if MAX { result } else { result / V::splat(self.count as f32) };
            result.write(output, channel + index * V::LANES);
        }
    }
}
