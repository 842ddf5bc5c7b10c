//! Dividing the output into regions, in each of which the same taps fall within the image.

use std::ops::Range;

use garret_base::isa::Isa;
use garret_base::parallel::share;

use crate::gemm::block::{Segment, tile_width};
use crate::scratch::LINE;
use crate::window::{Axis, Geometry};

/// The most depth that is multiplied at a time, so that a tile's weights stay in the second-level cache.
fn slab_depth(isa: Isa) -> usize {
    if tile_width(isa) > 16 { 576 } else { 1152 }
}

#[derive(Debug)]
pub(super) struct Regions {
    /// Its channels are counted in words.
    pub geometry: Geometry,
    /// By axis: the runs of output positions that have the same taps.
    stretches: [Vec<Range<usize>>; 3],
    /// The step of depth at which each slab starts.
    pub slabs: Vec<usize>,
    /// By stretch of depth, height and width.
    pub all: Vec<Region>,
}

#[derive(Debug)]
pub(super) struct Region {
    /// Runs of the taps' numbers.
    pub taps: Vec<Range<usize>>,
    /// Whether those are all.
    pub is_whole: bool,
    /// By slab. They count from a window's corner, which may lie in the padding.
    pub segments: Vec<Vec<Segment>>,
}

fn stretches(axis: Axis) -> Vec<Range<usize>> {
    let mut edges: Vec<_> =
        (0..axis.kernel).map(|tap| axis.reached_by(tap)).flat_map(|run| [run.start, run.end]).collect();
    edges.extend([0, axis.output]);
    edges.sort_unstable();
    edges.dedup();
    edges.windows(2).map(|pair| pair[0]..pair[1]).collect()
}

impl Regions {
    pub fn new(geometry: Geometry, isa: Isa) -> Regions {
        let (stretches, depth) = (geometry.axes().map(stretches), geometry.filter_len());
        let count = depth.div_ceil(slab_depth(isa));
        let slabs: Vec<_> = (0..count).map(|slab| share(depth, LINE, count, slab).start).collect();
        let mut all = Vec::new();
        for z in &stretches[0] {
            for y in &stretches[1] {
                all.extend(
                    stretches[2].iter().map(|x| Region::at(&geometry, [z.start, y.start, x.start], &slabs)),
                );
            }
        }
        Regions { geometry, stretches, slabs, all }
    }

    /// Calls `visit` for each run of these pixels along a line within one region: with that region, the run,
    /// and the word at the corner of its first window.
    #[inline(always)]
    pub fn for_each_run(&self, pixels: Range<usize>, mut visit: impl FnMut(usize, Range<usize>, usize)) {
        let Geometry { depth, height, width, in_channels, .. } = self.geometry;
        if self.geometry.is_dense() {
            return visit(0, pixels.clone(), pixels.start * in_channels);
        }
        let first = |axis: Axis, outer: usize, at: usize| {
            outer.wrapping_mul(axis.input).wrapping_add(at * axis.stride).wrapping_sub(axis.pad)
        };
        let stretch = |axis: usize, at: usize| self.stretches[axis].partition_point(|run| run.end <= at);
        for line in pixels.start / width.output..pixels.end.div_ceil(width.output) {
            let (plane, y, start) = (line / height.output, line % height.output, line * width.output);
            let (image, z) = (plane / depth.output, plane % depth.output);
            let regions = (stretch(0, z) * self.stretches[1].len() + stretch(1, y)) * self.stretches[2].len();
            let source = first(height, first(depth, image, z), y);
            for (region, run) in (regions..).zip(&self.stretches[2]) {
                let run = pixels.start.max(start + run.start)..pixels.end.min(start + run.end);
                if !run.is_empty() {
                    visit(
                        region,
                        run.clone(),
                        first(width, source, run.start - start).wrapping_mul(in_channels),
                    );
                }
            }
        }
    }
}

impl Region {
    fn at(geometry: &Geometry, [z, y, x]: [usize; 3], slabs: &[usize]) -> Region {
        let (Geometry { depth, height, width, in_channels, groups, .. }, mut taps) = (*geometry, Vec::new());
        let (channels, mut segments) = (in_channels / groups, vec![Vec::<Segment>::new(); slabs.len()]);
        for tap in 0..geometry.taps() {
            let (line, col) = (tap / width.kernel, tap % width.kernel);
            let (plane, row) = (line / height.kernel, line % height.kernel);
            if depth.source(z, plane).and(height.source(y, row)).and(width.source(x, col)).is_none() {
                continue;
            }
            match taps.last_mut() {
                Some(Range { end, .. }) if *end == tap => *end += 1,
                _ => taps.push(tap..tap + 1),
            }
            let line =
                (plane * depth.dilation).wrapping_mul(height.input).wrapping_add(row * height.dilation);
            let pixel = line.wrapping_mul(width.input).wrapping_add(col * width.dilation);
            let mut channel = 0;
            while channel < channels {
                let (left, right) =
                    (pixel.wrapping_mul(in_channels).wrapping_add(channel), tap * channels + channel);
                let slab = slabs.partition_point(|&start| start <= right) - 1;
                let len = (channels - channel).min(slabs.get(slab + 1).map_or(usize::MAX, |end| end - right));
                match segments[slab].last_mut() {
                    Some(last)
                        if last.left.wrapping_add(last.len) == left && last.right + last.len == right =>
                    {
                        last.len += len
                    }
                    _ => segments[slab].push(Segment { left, right, len }),
                }
                channel += len;
            }
        }
        Region { is_whole: taps.first() == Some(&(0..geometry.taps())), taps, segments }
    }
}
