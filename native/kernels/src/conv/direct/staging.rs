//! The copy of its images that a layer needs if they lack its format or its padding.

use garret_base::isa::Isa;
use garret_base::parallel::{self, ELEMENTWISE_GRAIN};

use crate::format::{Conversion, Format};
use crate::window::{Axis, Geometry, volume};

#[derive(Debug)]
pub(super) struct Staging {
    /// With no padding, unless the copy is to have it.
    axes: [Axis; 3],
    geometry: Geometry,
    formats: [Format; 2],
    pads: bool,
}

impl Staging {
    pub fn new(geometry: Geometry, formats: [Format; 2], pads: bool) -> Staging {
        let axes = geometry.axes().map(|axis| if pads { axis } else { Axis::pointwise(axis.input) });
        Staging { axes, geometry, formats, pads }
    }

    /// The same layer over the copy, whose channels are counted in words. Each group has whole ones.
    pub fn staged(&self) -> Geometry {
        let Geometry { in_channels, groups, .. } = self.geometry;
        let padded =
            |axis: Axis| if self.pads { Axis { input: axis.padded(), pad: 0, ..axis } } else { axis };
        let [depth, height, width] = self.geometry.axes().map(padded);
        let in_channels = groups * self.formats[1].words(in_channels / groups);
        Geometry { depth, height, width, in_channels, ..self.geometry }
    }

    pub fn unless_idle(self) -> Option<Staging> {
        let [from, to] = self.formats;
        (from != to || self.staged().input_len() * to.per_word() != self.geometry.input_len()).then_some(self)
    }

    /// The words in the copy of so many elements.
    pub fn len(&self, input_len: usize) -> usize {
        volume([input_len / self.geometry.input_len(), self.staged().input_len()])
    }

    pub fn run(&self, isa: Isa, input: &[f32], staged: &mut [f32]) {
        let (Geometry { in_channels, groups, .. }, [from, to]) = (self.geometry, self.formats);
        let ([depth, height, width], words) = (self.axes, self.staged().in_channels);
        let conversion =
            Conversion { from, to, len: in_channels / groups, padded_len: words / groups * to.per_word() };
        let (input, pixel_bytes): (&[u8], _) = (bytemuck::cast_slice(input), in_channels * from.width());
        if self.staged().input_pixels() == self.geometry.input_pixels() {
            let together = (ELEMENTWISE_GRAIN / 4 / in_channels).max(1);
            return parallel::for_each_chunk_mut(staged, together * words, |task, chunk| {
                conversion.run(isa, &input[task * together * pixel_bytes..], chunk)
            });
        }
        let (padded_len, zeros) = (width.padded() * words, f32::from_ne_bytes([to.zero(); 4]));
        let together = (ELEMENTWISE_GRAIN / 4 / padded_len).max(1);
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
                let line = (image * depth.input + z) * height.input + y;
                before.fill(zeros);
                conversion.run(isa, &input[line * width.input * pixel_bytes..], inside);
                after.fill(zeros);
            }
        });
    }
}
