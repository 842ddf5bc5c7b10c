//! The gradient of a pooling's input.

use garret_base::isa::Isa;
use garret_base::parallel;

use super::{Pooling, Reduction};
use crate::simd::{Vector, dispatch};
use crate::window::{Geometry, volume};

impl Pooling {
    /// A maximum needs its input and its output in `values`. The first of equal values takes the gradient.
    pub fn pull_back(&self, heads: &[f32], values: Option<[&[f32]; 2]>, gradient: &mut [f32]) {
        let (input_len, output_len) = (self.geometry.input_len(), self.geometry.output_len());
        assert!(self.is_supported() && values.is_some() == (self.reduction == Reduction::Max));
        assert!(gradient.len() == volume([heads.len() / output_len, input_len]));
        let (isa, together) = (Isa::current(), (parallel::ELEMENTWISE_GRAIN / input_len).max(1));
        parallel::for_each_chunk_mut(gradient, together * input_len, |task, images| {
            for (image, gradient) in (task * together..).zip(images.chunks_exact_mut(input_len)) {
                let values = values.map(|[input, output]| {
                    [&input[image * input_len..][..input_len], &output[image * output_len..][..output_len]]
                });
                spread(isa, self, &heads[image * output_len..][..output_len], values, gradient);
            }
        });
    }
}

dispatch!(fn spread = spread_with(layer: &Pooling, heads: &[f32], values: Option<[&[f32]; 2]>, gradient: &mut [f32]));

#[inline(always)]
fn spread_with<V: Vector>(layer: &Pooling, heads: &[f32], values: Option<[&[f32]; 2]>, gradient: &mut [f32]) {
    let Geometry { depth, height, width, out_channels: channels, .. } = layer.geometry;
    let (mut window, mut cleared) = (Vec::new(), 0);
    for (pixel, heads) in heads.chunks_exact(channels).enumerate() {
        let (line, x) = (pixel / width.output, pixel % width.output);
        let (z, y) = (line / height.output, line % height.output);
        window.clear();
        for plane in depth.covered(z) {
            for row in height.covered(y) {
                window.extend(
                    width.covered(x).map(|col| ((plane * height.input + row) * width.input + col) * channels),
                );
            }
        }
        // Zeros are written just ahead of the sums, which then find them in the cache.
        let end = window.last().map_or(0, |last| last + channels).max(cleared);
        gradient[cleared..end].fill(0.0);
        cleared = end;
        let divisor = V::splat(layer.divisor([z, y, x]).max(1) as f32);
        for channel in (0..channels).step_by(V::LANES) {
            let (mut head, available) = (V::read(heads, channel), channels - channel);
            let mut largest = V::zero();
            match values {
                Some([_, output]) => largest = V::read(output, pixel * channels + channel),
                None => head = head / divisor,
            }
            for &start in &window {
                let (at, mut own) = (start + channel, head);
                // SAFETY: the window is clipped to the image, and only this pixel's channels are touched.
                unsafe {
                    if let Some([input, _]) = values {
                        let value = V::load_upto(input.as_ptr().add(at), available)
                            .max_unless_nan(V::splat(f32::NEG_INFINITY));
                        (own, head) = (
                            value.if_below(largest, V::zero(), head),
                            value.if_below(largest, head, V::zero()),
                        );
                    }
                    let sum = gradient.as_mut_ptr().add(at);
                    (V::load_upto(sum, available) + own).store_upto(sum, available);
                }
            }
        }
    }
    gradient[cleared..].fill(0.0);
}
