//! The copy of its images that a layer needs if they lack its format, its layout or its padding.

use garret_base::isa::{Isa, vectorized};
use garret_base::parallel::{self, ELEMENTWISE_GRAIN};

use crate::elementwise::{Levels, Number};
use crate::format::{Conversion, Format};
use crate::scratch;
use crate::window::{Axis, Geometry, volume};

/// How a layer's images come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Source {
    pub format: Format,
    /// Whether they have their channels first. Only for float32, one group and at most [`Self::MOST_PLANES`].
    pub has_planes: bool,
    /// If given, they are floats that an integer layer multiplies by this, and rounds to its levels.
    pub factor: Option<Number>,
}

impl Source {
    pub const MOST_PLANES: usize = 4;
}

#[derive(Debug)]
pub(crate) struct Staging {
    geometry: Geometry,
    /// The same layer over the copy, whose channels are counted in words. Each group has whole ones.
    pub staged: Geometry,
    /// With no padding, unless the copy is to have it.
    axes: [Axis; 3],
    source: Source,
    format: Format,
    levels: Option<Levels>,
}

impl Staging {
    pub fn new(
        geometry: Geometry,
        source: Source,
        format: Format,
        levels: Option<Levels>,
        pads: bool,
    ) -> Staging {
        let axes = geometry.axes().map(|axis| if pads { axis } else { Axis::pointwise(axis.input) });
        let padded = |axis: Axis| if pads { Axis { input: axis.padded(), pad: 0, ..axis } } else { axis };
        let [depth, height, width] = geometry.axes().map(padded);
        let in_channels = geometry.groups * format.words(geometry.in_channels / geometry.groups);
        let staged = Geometry { depth, height, width, in_channels, ..geometry };
        Staging { geometry, staged, axes, source, format, levels }
    }

    pub fn unless_idle(self) -> Option<Staging> {
        let is_as_large = self.staged.input_len() * self.format.per_word() == self.geometry.input_len();
        (!is_as_large || self.source != Source { format: self.format, ..Source::default() }).then_some(self)
    }

    /// The words in the copy of so many elements.
    pub fn len(&self, input_len: usize) -> usize {
        volume([input_len / self.geometry.input_len(), self.staged.input_len()])
    }

    /// `row_factors` has one for each pixel, which applies before the source's factor.
    pub fn run(&self, isa: Isa, input: &[f32], row_factors: Option<&[f32]>, staged: &mut [f32]) {
        let ([depth, height, width], words) = (self.axes, self.staged.in_channels);
        if self.staged.input_pixels() == self.geometry.input_pixels() && !self.source.has_planes {
            let together = (ELEMENTWISE_GRAIN / 4 / self.geometry.in_channels).max(1);
            return parallel::for_each_chunk_mut(staged, together * words, |task, chunk| {
                self.convert(isa, input, row_factors, task * together, chunk)
            });
        }
        let (padded_len, zeros) = (width.padded() * words, f32::from_ne_bytes([self.format.zero(); 4]));
        let together = (ELEMENTWISE_GRAIN / 4 / (padded_len * self.format.per_word())).max(1);
        parallel::for_each_chunk_mut(staged, together * padded_len, |task, chunk| {
            for (index, row) in (task * together..).zip(chunk.chunks_exact_mut(padded_len)) {
                let (plane, y) =
                    (index / height.padded(), (index % height.padded()).wrapping_sub(height.pad));
                let (image, z) = (plane / depth.padded(), (plane % depth.padded()).wrapping_sub(depth.pad));
                if y >= height.input || z >= depth.input {
                    row.fill(zeros);
                    continue;
                }
                let (before, rest) = row.split_at_mut(width.pad * words);
                let (inside, after) = rest.split_at_mut(width.input * words);
                before.fill(zeros);
                self.convert(
                    isa,
                    input,
                    row_factors,
                    ((image * depth.input + z) * height.input + y) * width.input,
                    inside,
                );
                after.fill(zeros);
            }
        });
    }

    /// Fills `output` from pixel `first` on. With planes, those pixels lie in one image.
    fn convert(
        &self,
        isa: Isa,
        input: &[f32],
        row_factors: Option<&[f32]>,
        first: usize,
        output: &mut [f32],
    ) {
        let (Geometry { in_channels, groups, .. }, words) = (self.geometry, self.staged.in_channels);
        let conversion = |row_factor: f32| {
            let rounding = self.source.factor.zip(self.levels.map(Levels::ends));
            let rounding = rounding.map(|(factor, [least, most])| [row_factor, factor.0, least, most]);
            Conversion {
                rounding,
                ..Conversion::new([self.source.format, self.format], in_channels / groups)
            }
        };
        let from =
            |pixel: usize| &bytemuck::cast_slice(input)[pixel * in_channels * self.source.format.width()..];
        if let Some(factors) = row_factors {
            for (pixel, output) in (first..).zip(output.chunks_exact_mut(words)) {
                conversion(factors[pixel]).run(isa, from(pixel), output);
            }
        } else if self.source.has_planes {
            const PIECE: usize = 1024;
            let (pixels, len) = (self.geometry.input_pixels(), words * self.format.per_word());
            for (at, output) in (first % pixels..).step_by(PIECE).zip(output.chunks_mut(PIECE * words)) {
                let planes = &input[first / pixels * pixels * in_channels + at..];
                if self.format == Format::F32 {
                    interleave(planes, pixels, [in_channels, len], output);
                    continue;
                }
                scratch::with(output.len() * self.format.per_word(), |joined| {
                    interleave(planes, pixels, [in_channels, len], joined);
                    Conversion { len, ..conversion(1.0) }.run(isa, bytemuck::cast_slice(joined), output);
                });
            }
        } else {
            conversion(1.0).run(isa, from(first), output)
        }
    }
}

/// Joins `count` planes into pixels of `len` channels. The last plane stands in for those that are missing.
fn interleave(planes: &[f32], stride: usize, [count, len]: [usize; 2], pixels: &mut [f32]) {
    fn join<const N: usize>(planes: &[f32], stride: usize, count: usize, pixels: &mut [[f32; N]]) {
        let planes: [_; N] = std::array::from_fn(|at| &planes[at.min(count - 1) * stride..][..pixels.len()]);
        vectorized(
            #[inline(always)]
            move || {
                for (at, pixel) in pixels.iter_mut().enumerate() {
                    for (value, plane) in pixel.iter_mut().zip(planes) {
                        // SAFETY: each plane is as long as the pixels.
                        *value = unsafe { *plane.get_unchecked(at) };
                    }
                }
            },
        )
    }
    match len {
        2 => join::<2>(planes, stride, count, pixels.as_chunks_mut().0),
        3 => join::<3>(planes, stride, count, pixels.as_chunks_mut().0),
        4 => join::<4>(planes, stride, count, pixels.as_chunks_mut().0),
        _ => pixels.copy_from_slice(&planes[..pixels.len()]),
    }
}
