//! The order of a direct layer's weights.
//!
//! Each group has panels whose depth runs over taps, then words of input channels. Bytes are followed by a row
//! of corrections for each tap, and one more.

use std::ops::Range;

use garret_base::isa::Isa;
use garret_base::parallel::{self, ELEMENTWISE_GRAIN};
use half::bf16;

use crate::conv::filters::Filters;
use crate::format::{Format, SMALL_WEIGHT};
use crate::gemm::block::panel_width;
use crate::gemm::dot::excess;
use crate::gemm::pack::unpack_panels;
use crate::scratch;
use crate::transpose::transpose;
use crate::window::{Geometry, volume};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Weights {
    pub isa: Isa,
    format: Format,
    pub groups: usize,
    /// Of one group, as are the channels.
    pub filters: usize,
    channels: usize,
    taps: usize,
}

impl Weights {
    /// For images that are multiplied in this format.
    pub fn new(geometry: &Geometry, isa: Isa, format: Format) -> Weights {
        let Geometry { in_channels, out_channels, groups, .. } = *geometry;
        let format = if format == Format::Uint8 { Format::Int8 } else { format };
        Weights {
            isa,
            format,
            groups,
            filters: out_channels / groups,
            channels: in_channels / groups,
            taps: geometry.taps(),
        }
    }

    /// Words in a filter.
    pub fn depth(&self) -> usize {
        volume([self.taps, self.format.words(self.channels)])
    }

    pub fn padded_filters(&self) -> usize {
        self.filters.next_multiple_of(panel_width(self.isa))
    }

    pub fn group_len(&self) -> usize {
        let sums = if self.format == Format::Int8 { self.taps + 1 } else { 0 };
        volume([self.padded_filters(), self.depth().saturating_add(sums)])
    }

    pub fn len(&self) -> usize {
        volume([self.groups, self.group_len()])
    }

    /// For each filter of a group: what takes back, from its sum over the taps before this one, the excess
    /// that levels are multiplied with.
    fn corrections_before<'a>(&self, group: &'a [f32], tap: usize) -> &'a [f32] {
        &group[(self.depth() + tap) * self.padded_filters()..][..self.padded_filters()]
    }

    /// Those over all taps, if levels of this format have an excess.
    pub fn all_corrections<'a>(&self, format: Format, group: &'a [f32]) -> Option<&'a [f32]> {
        (excess(self.isa, format) != 0).then(|| self.corrections_before(group, self.taps))
    }

    /// Those over some runs of taps, from filter `first` on.
    pub fn corrections(&self, group: &[f32], taps: &[Range<usize>], first: usize, totals: &mut [f32]) {
        totals.fill(0.0);
        for run in taps {
            let [start, end]: [&[i32]; 2] = [run.start, run.end]
                .map(|tap| bytemuck::cast_slice(&self.corrections_before(group, tap)[first..]));
            for (total, (start, end)) in
                bytemuck::cast_slice_mut::<_, i32>(totals).iter_mut().zip(start.iter().zip(end))
            {
                *total = total.wrapping_add(end.wrapping_sub(*start));
            }
        }
    }

    pub fn pack(&self, weights: Filters, packed: &mut [f32]) {
        let (width, depth) = (panel_width(self.isa), self.depth());
        let together = (ELEMENTWISE_GRAIN / (width * depth)).max(1) * width;
        let groups = if self.groups == 1 { 1 } else { (ELEMENTWISE_GRAIN / self.group_len()).max(1) };
        parallel::for_each_chunk_mut(packed, groups * self.group_len(), |task, packed| {
            for (group, packed) in (task * groups..).zip(packed.chunks_exact_mut(self.group_len())) {
                let (panels, corrections) = packed.split_at_mut(self.padded_filters() * depth);
                parallel::for_each_chunk_mut(panels, together * depth, |task, panels| {
                    for (first, panel) in
                        (task * together..).step_by(width).zip(panels.chunks_exact_mut(width * depth))
                    {
                        self.pack_panel(
                            weights,
                            group * self.filters + first,
                            width.min(self.filters - first),
                            panel,
                        );
                    }
                });
                if !corrections.is_empty() {
                    self.add_corrections(panels, bytemuck::cast_slice_mut(corrections));
                }
            }
        });
    }

    fn pack_panel(&self, weights: Filters, first: usize, count: usize, panel: &mut [f32]) {
        let (Weights { isa, format, channels, taps, .. }, width) = (*self, panel_width(self.isa));
        if taps == 1 && format == Format::F32 {
            return weights.copy_by_channel(isa, first, count, width, panel);
        }
        scratch::with(channels * taps * width, |by_channel| {
            weights.copy_by_channel(isa, first, count, width, by_channel);
            if format != Format::F32 {
                panel.fill(0.0);
            }
            if format == Format::Int8 && !isa.multiplies_bytes() {
                let is_small = |weight: &f32| weight.abs() <= SMALL_WEIGHT.into();
                assert!(
                    by_channel.chunks(width).all(|row| row[..count].iter().all(is_small)),
                    "a weight is not small"
                );
            }
            for (channel, rows) in by_channel.chunks_exact(taps * width).enumerate() {
                let (word, place) = (channel / format.per_word(), channel % format.per_word());
                for (tap, row) in rows.chunks_exact(width).enumerate() {
                    let to = &mut panel[(tap * format.words(channels) + word) * width..][..width];
                    match format {
                        Format::F32 => to.copy_from_slice(row),
                        Format::Bf16 => insert(row, to, 16 * place, |x| bf16::from_f32(x).to_bits().into()),
                        Format::Int16 => insert(row, to, 16 * place, |x| (x as i16 as u16).into()),
                        _ => insert(row, to, 8 * place, |x| (x as i8 as u8).into()),
                    }
                }
            }
        });
    }

    /// One of the two kinds of levels has an excess.
    fn add_corrections(&self, panels: &[f32], rows: &mut [i32]) {
        let excess = excess(self.isa, Format::Int8) + excess(self.isa, Format::Uint8);
        let (width, stride) = (panel_width(self.isa), self.padded_filters());
        rows[..stride].fill(0);
        for (index, panel) in panels.chunks_exact(self.depth() * width).enumerate() {
            for (tap, steps) in panel.chunks_exact(panel.len() / self.taps).enumerate() {
                let at = tap * stride + index * width;
                rows.copy_within(at..at + width, at + stride);
                for step in bytemuck::cast_slice::<_, i32>(steps).chunks_exact(width) {
                    for (total, word) in rows[at + stride..][..width].iter_mut().zip(step) {
                        let sum = (word << 24 >> 24) + (word << 16 >> 24) + (word << 8 >> 24) + (word >> 24);
                        *total = total.wrapping_sub(sum * excess);
                    }
                }
            }
        }
    }

    pub fn can_unpack(&self) -> bool {
        self.format == Format::F32
    }

    pub fn unpack(&self, packed: &[f32], weights: &mut [f32]) {
        let (depth, taps) = (self.depth(), self.taps);
        assert!(self.can_unpack());
        for (packed, filters) in packed.chunks(self.group_len()).zip(weights.chunks_mut(self.filters * depth))
        {
            unpack_panels(self.isa, packed, depth, filters);
        }
        for filter in weights.chunks_exact_mut(depth).filter(|_| taps > 1) {
            scratch::with(depth, |by_tap| {
                by_tap.copy_from_slice(filter);
                transpose(by_tap, taps, depth / taps, filter);
            });
        }
    }
}

/// Puts the bits of each weight in its word, from bit `shift` on.
#[inline(always)]
fn insert(weights: &[f32], words: &mut [f32], shift: usize, bits: impl Fn(f32) -> u32) {
    for (word, &weight) in bytemuck::cast_slice_mut::<_, u32>(words).iter_mut().zip(weights) {
        *word |= bits(weight) << shift;
    }
}
