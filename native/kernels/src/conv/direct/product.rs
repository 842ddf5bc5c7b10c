//! One task of a direct layer: a band of pixels by some filters.

use std::ops::Range;
use std::ptr::null;

use smallvec::SmallVec;

use super::regions::Regions;
use super::weights::Weights;
use crate::epilogue::{Destination, Sums};
use crate::format::Format;
use crate::gemm::block::{AMX_ROWS, Block, TILE_ROWS, is_for_amx, panel_width, tile_width};
use crate::gemm::dot::has_epilogue;
use crate::gemm::multiply;
use crate::scratch;

/// The most output pixels in a task.
pub(super) const BAND: usize = 33 * TILE_ROWS;
/// The most sums that wait for the epilogue while weights stay in the cache, and the widest rows of those.
const WAITING: usize = 3 << 10;
const WIDEST: usize = 256;

pub(super) struct Product<'a> {
    pub layer: Weights,
    pub format: Format,
    pub regions: &'a Regions,
    pub input: &'a [f32],
    pub packed: &'a [f32],
    pub to: &'a Destination<'a>,
    pub is_streaming: bool,
    /// Whether the output is unlikely to be in this core's cache.
    pub is_large: bool,
}

/// A band's pixels, ordered by region.
struct Rows {
    corners: [*const f32; BAND],
    pixels: [usize; BAND],
    /// Each region that has any, with their places here. The largest comes first.
    parts: SmallVec<[(usize, Range<usize>); 9]>,
}

impl Product<'_> {
    /// `next_col` is where this thread will probably go on, for prefetching.
    ///
    /// # Safety
    /// The task must have these results to itself.
    pub unsafe fn compute(&self, group: usize, pixels: Range<usize>, cols: Range<usize>, next_col: usize) {
        let (isa, first_channel) = (self.layer.isa, group * self.layer.filters);
        let mut rows = Rows { corners: [null(); BAND], pixels: [0; BAND], parts: SmallVec::new() };
        self.locate(group, pixels.clone(), &mut rows);
        let weights = &self.packed[group * self.layer.group_len()..];
        // SAFETY: the caller's promise.
        unsafe {
            if has_epilogue(isa, self.format) && self.to.is_plain && self.regions.all.len() == 1 {
                self.write_output(weights, &rows, first_channel, cols.clone(), next_col);
            } else {
                self.through_scratch(weights, &rows, first_channel, cols.clone(), next_col);
            }
            self.to.finish(
                isa,
                [pixels.start, 1],
                pixels.len(),
                first_channel + cols.start..first_channel + cols.end,
            );
        }
    }

    fn locate(&self, group: usize, pixels: Range<usize>, rows: &mut Rows) {
        let (geometry, Rows { corners, pixels: places, parts }) = (&self.regions.geometry, rows);
        let mut runs = SmallVec::<[_; 32]>::new();
        self.regions.for_each_run(pixels, |region, run, corner| {
            match parts.iter_mut().find(|part| part.0 == region) {
                Some(part) => part.1.end += run.len(),
                None => parts.push((region, 0..run.len())),
            }
            runs.push((region, run, corner));
        });
        parts.sort_unstable_by_key(|part| BAND - part.1.end);
        let first = self.input.as_ptr().wrapping_add(group * (geometry.in_channels / geometry.groups));
        let (step, mut at) = (geometry.width.stride * geometry.in_channels, 0);
        for (region, part) in parts {
            *part = at..at + part.end;
            for (_, run, corner) in runs.iter().filter(|run| run.0 == *region) {
                for (index, pixel) in run.clone().enumerate() {
                    (corners[at], places[at]) =
                        (first.wrapping_add(*corner).wrapping_add(index * step), pixel);
                    at += 1;
                }
            }
        }
    }

    /// The product of one slab and these columns, without its rows or its output.
    fn block(&self, weights: &[f32], slab: usize, cols: &Range<usize>, next_col: usize) -> Block<'static> {
        let (depth, panel) = (self.layer.depth(), panel_width(self.layer.isa));
        let at = |col: usize, step: usize| weights.as_ptr().wrapping_add(col * depth + step * panel);
        let upcoming = self.regions.slabs.get(slab + 1).map_or(at(next_col, 0), |&next| at(cols.start, next));
        Block {
            format: self.format,
            panels: at(cols.start, 0),
            panel_stride: depth * panel,
            cols: cols.len(),
            upcoming: if self.is_streaming { upcoming } else { null() },
            ..Block::PLAIN
        }
    }

    /// The epilogue runs in the micro-kernel's registers, and slabs add up in the output.
    unsafe fn write_output(
        &self,
        weights: &[f32],
        rows: &Rows,
        first_channel: usize,
        cols: Range<usize>,
        next_col: usize,
    ) {
        let (to, slabs, channel) = (self.to, &self.regions.all[0].segments, first_channel + cols.start);
        let offset = rows.pixels[0] * to.channels + channel;
        let shifted =
            |start: *const f32, by: usize| if start.is_null() { start } else { start.wrapping_add(by) };
        for (slab, segments) in slabs.iter().enumerate() {
            let is_last = slab + 1 == slabs.len();
            let block = Block {
                rows: &rows.corners[..rows.parts.first().map_or(0, |part| part.1.end)],
                segments,
                out: to.out.wrapping_add(offset),
                out_stride: to.channels,
                addend: shifted(if slab == 0 { to.addend } else { to.out }, offset),
                scale: shifted(to.scale, channel),
                bias: if is_last { shifted(to.bias, channel) } else { null() },
                activation: to.activation.filter(|_| is_last),
                ..self.block(weights, slab, &cols, next_col)
            };
            // SAFETY: each segment lies within the image, and the task owns these results.
            unsafe { multiply(self.layer.isa, &block) };
        }
    }

    /// The sums wait in scratch, a few at a time.
    unsafe fn through_scratch(
        &self,
        weights: &[f32],
        rows: &Rows,
        first_channel: usize,
        cols: Range<usize>,
        next_col: usize,
    ) {
        let (isa, count) = (self.layer.isa, rows.parts.last().map_or(0, |part| part.1.end));
        let (width, unit) = match (is_for_amx(isa, self.format), self.is_streaming) {
            (true, true) => (WIDEST, AMX_ROWS),
            (true, false) => (WIDEST / 2, AMX_ROWS),
            (false, true) if count > 2 => (tile_width(isa), 2 * TILE_ROWS),
            (false, _) => (WIDEST, 2 * TILE_ROWS),
        };
        let stride = width.min(cols.len().next_multiple_of(isa.lanes()));
        let height = if self.is_streaming { BAND } else { (WAITING / stride / unit).max(1) * unit };
        scratch::with(height.min(count) * stride, |sums| {
            for first in cols.clone().step_by(width) {
                let own = first..cols.end.min(first + width);
                let next_col = if own.end < cols.end { own.end } else { next_col };
                for top in (0..count).step_by(height) {
                    let band = top..count.min(top + height);
                    let (pixels, channels) =
                        (&rows.pixels[band.clone()], first_channel + own.start..first_channel + own.end);
                    if self.is_large {
                        pixels.iter().for_each(|&pixel| self.to.prefetch(pixel, channels.clone()));
                    }
                    // SAFETY: the caller's promise; the scratch holds the band.
                    unsafe {
                        self.sum(weights, rows, band, own.clone(), next_col, (sums.as_mut_ptr(), stride));
                        self.to.deliver(
                            isa,
                            Sums { values: sums, stride, are_integers: self.format.is_integer() },
                            pixels,
                            channels,
                        );
                    }
                }
            }
        });
    }

    unsafe fn sum(
        &self,
        weights: &[f32],
        rows: &Rows,
        band: Range<usize>,
        cols: Range<usize>,
        next_col: usize,
        (sums, stride): (*mut f32, usize),
    ) {
        let (isa, all_corrections, mut corrections) =
            (self.layer.isa, self.layer.all_corrections(self.format, weights), None);
        let cols = cols.start..cols.end.next_multiple_of(isa.lanes());
        for slab in 0..self.regions.slabs.len() {
            let mut block = self.block(weights, slab, &cols, next_col);
            for (region, part) in &rows.parts {
                let (region, part) =
                    (&self.regions.all[*region], part.start.max(band.start)..part.end.min(band.end));
                if part.is_empty() || (slab > 0 && region.segments[slab].is_empty()) {
                    continue;
                }
                let out = sums.wrapping_add((part.start - band.start) * stride);
                let mut addend = if slab > 0 { out.cast_const() } else { null() };
                match all_corrections.filter(|_| slab == 0) {
                    Some(all) if region.is_whole => addend = all[cols.start..].as_ptr(),
                    Some(_) => {
                        let own = &mut corrections.insert([0.0; WIDEST])[..cols.len()];
                        self.layer.corrections(weights, &region.taps, cols.start, own);
                        addend = own.as_ptr();
                    }
                    None => {}
                }
                let own = Block {
                    rows: &rows.corners[part],
                    segments: &region.segments[slab],
                    out,
                    out_stride: stride,
                    addend,
                    repeats_addend: slab == 0,
                    ..block
                };
                // SAFETY: in this region each segment lies within the image, and the weights are whole panels.
                unsafe { multiply(isa, &own) };
                block.upcoming = null();
            }
        }
    }
}
