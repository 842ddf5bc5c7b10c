//! Weights as an operator has them: by filter, channel of its group, and tap.

use garret_base::isa::Isa;

use crate::gemm::pack::copy_row_major;
use crate::matrix::Matrix;
use crate::window::Geometry;

#[derive(Clone, Copy)]
pub(crate) struct Filters<'a> {
    pub values: &'a [f32],
    pub geometry: &'a Geometry,
    /// Whether they are those of the layer whose data's gradient this one computes. Each filter and channel
    /// then stands for the other, and the taps run backwards.
    pub are_mirrored: bool,
}

impl Filters<'_> {
    /// Copies `count` filters of one group as rows of `width`, by channel and tap, with zeros past them.
    pub fn copy_by_channel(&self, isa: Isa, first: usize, count: usize, width: usize, rows: &mut [f32]) {
        let (depth, taps) = (self.geometry.filter_len(), self.geometry.taps());
        if count < width {
            rows.fill(0.0);
        }
        if !self.are_mirrored {
            return copy_row_major(
                isa,
                Matrix::new(&self.values[first * depth..], count, depth).t(),
                rows,
                width,
            );
        }
        let filters = self.geometry.out_channels / self.geometry.groups;
        let values = &self.values[first / filters * filters * depth + first % filters * taps..];
        if taps == 1 {
            return copy_row_major(isa, Matrix::strided(values, depth, count, filters, 1), rows, width);
        }
        for (channel, rows) in rows.chunks_exact_mut(taps * width).enumerate() {
            copy_row_major(
                isa,
                Matrix::new(&values[channel * filters * taps..], count, taps).t(),
                rows,
                width,
            );
            reverse_rows(rows, width);
        }
    }
}

pub(super) fn reverse_rows(rows: &mut [f32], width: usize) {
    let mut rows = rows.chunks_exact_mut(width);
    while let (Some(first), Some(last)) = (rows.next(), rows.next_back()) {
        first.swap_with_slice(last);
    }
}
