//! Pooling of channels-last images.

mod gradient;

use std::ops::Range;

use garret_base::isa::Isa;
use garret_base::parallel;

use crate::format::Format;
use crate::simd::{Vector, dispatch};
use crate::window::{Axis, Geometry, volume};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reduction {
    /// The largest value. As in MXNet it passes over NaN, and is at least the lowest finite float.
    Max,
    Sum,
    /// The mean of the values within the image.
    Mean,
    /// The mean with the padding counted as zeros, as far as `pad` reaches past either edge.
    PaddedMean,
}

/// A pooling layer on images of one size. A window that holds only padding gives 0, or the lowest float.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pooling {
    pub geometry: Geometry,
    pub reduction: Reduction,
    /// Of the images. A maximum has the same, and other results are float32.
    pub format: Format,
}

impl Pooling {
    pub fn is_supported(&self) -> bool {
        self.geometry.is_supported() && self.geometry.axes().iter().all(|axis| axis.dilation == 1)
    }

    #[inline(always)]
    fn divisor(&self, [z, y, x]: [usize; 3]) -> usize {
        let Geometry { depth, height, width, .. } = self.geometry;
        match self.reduction {
            Reduction::Max | Reduction::Sum => 1,
            Reduction::Mean => depth.covered(z).len() * height.covered(y).len() * width.covered(x).len(),
            Reduction::PaddedMean => {
                depth.covered_with_padding(z) * height.covered_with_padding(y) * width.covered_with_padding(x)
            }
        }
    }

    pub fn output_format(&self) -> Format {
        if self.reduction == Reduction::Max { self.format } else { Format::F32 }
    }

    /// Whether its images may have this format.
    pub fn reads(&self, format: Format) -> bool {
        let is_whole = self.geometry.in_channels.is_multiple_of(format.per_word());
        format == Format::F32 || (is_whole && self.geometry.axes().iter().all(Axis::always_touches))
    }

    /// Pools all the images in `input`, splitting large work over threads.
    pub fn run(&self, input: &[f32], output: &mut [f32]) {
        let geometry = &self.geometry;
        assert!(self.is_supported() && geometry.in_channels == geometry.out_channels, "unsupported {self:?}");
        let (isa, image_len, to) =
            (Isa::current(), self.format.words(geometry.input_len()), self.output_format());
        assert!(self.reads(self.format) && input.len().is_multiple_of(image_len));
        assert!(output.len() == volume([input.len() / image_len, to.words(geometry.output_len())]));
        self.format.check(isa);
        let row_len = to.words(geometry.width.output * geometry.out_channels);
        let rows = (parallel::ELEMENTWISE_GRAIN / volume([row_len, geometry.taps()])).max(1);
        parallel::for_each_chunk_mut(output, rows * row_len, |task, output| {
            pool_rows(isa, self, input, task * rows, output)
        });
    }
}

dispatch!(fn pool_rows = pool_with(layer: &Pooling, input: &[f32], first_row: usize, output: &mut [f32]));

#[inline(always)]
fn pool_with<V: Vector>(layer: &Pooling, input: &[f32], first_row: usize, output: &mut [f32]) {
    let (Geometry { depth, height, width, out_channels: channels, .. }, reduction) =
        (layer.geometry, layer.reduction);
    let (image_len, row_len) = (layer.format.words(layer.geometry.input_len()), width.input * channels);
    let (format, pixel_len) = (layer.format, layer.output_format().words(channels));
    for (row, output) in (first_row..).zip(output.chunks_exact_mut(width.output * pixel_len)) {
        let (plane, y) = (row / height.output, row % height.output);
        let (image, z) = (&input[plane / depth.output * image_len..][..image_len], plane % depth.output);
        for (x, output) in output.chunks_exact_mut(pixel_len).enumerate() {
            let (planes, rows, cols) = (depth.covered(z), height.covered(y), width.covered(x));
            let count = layer.divisor([z, y, x]);
            let window = Window {
                image,
                format,
                channels,
                plane_len: height.input * row_len,
                row_len,
                planes,
                rows,
                cols,
                count,
            };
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
    format: Format,
    channels: usize,
    plane_len: usize,
    row_len: usize,
    planes: Range<usize>,
    rows: Range<usize>,
    cols: Range<usize>,
    count: usize,
}

impl Window<'_> {
    #[inline(always)]
    fn reduce<V: Vector, const MAX: bool>(&self, output: &mut [f32]) {
        let whole = self.channels - self.channels % (4 * V::LANES);
        for channel in (0..whole).step_by(4 * V::LANES) {
            self.reduce_vectors::<V, MAX, 4>(channel, output);
        }
        for channel in (whole..self.channels).step_by(V::LANES) {
            self.reduce_vectors::<V, MAX, 1>(channel, output);
        }
    }

    #[inline(always)]
    fn reduce_vectors<V: Vector, const MAX: bool, const N: usize>(&self, channel: usize, output: &mut [f32]) {
        let channels = self.channels;
        let available = if N == 1 { channels - channel } else { V::LANES };
        let mut results = [V::splat(if MAX { f32::MIN } else { 0.0 }); N];
        for z in self.planes.clone() {
            for y in self.rows.clone() {
                // Summing each row apart keeps a large window accurate.
                let mut partial = if MAX { results } else { [V::zero(); N] };
                for x in self.cols.clone() {
                    let first = z * self.plane_len + y * self.row_len + x * channels + channel;
                    // SAFETY: the window is clipped to the image, and only this pixel's channels are read.
                    let [values] =
                        unsafe { self.format.load::<V, 1, N>(self.image.as_ptr(), [first], available) };
                    for (partial, value) in partial.iter_mut().zip(values) {
                        *partial = if MAX { value.max_unless_nan(*partial) } else { *partial + value };
                    }
                }
                for (result, partial) in results.iter_mut().zip(partial) {
                    *result = if MAX { partial } else { *result + partial };
                }
            }
        }
        if !MAX {
            for result in &mut results {
                *result = *result / V::splat(self.count.max(1) as f32);
            }
        }
        let format = if MAX { self.format } else { Format::F32 };
        // SAFETY: `output` holds this pixel's channels in that format, which `run` checked.
        unsafe { format.store([results], output.as_mut_ptr(), [channel], available) };
    }
}
