//! The gradient of a convolution's weights, as a product whose depth runs over all output pixels.
//!
//! Each tap of each input channel is a row, read in place from a padded copy of the input. That copy is
//! split by column modulo the stride, so that what a tap sees of one output row is contiguous.

use std::ops::Range;
use std::ptr::null;

use garret_base::isa::Isa;
use garret_base::parallel::{self, SharedMut, share};

use crate::gemm::block::{Block, Segment, TILE_ROWS, panel_width};
use crate::gemm::multiply;
use crate::gemm::pack::pack_panels;
use crate::matrix::Matrix;
use crate::scratch::{self, divide, total};
use crate::simd::{Vector, dispatch};
use crate::transpose::transpose_raw;
use crate::window::{Axis, Geometry, volume};

/// The most rows and columns of the gradient in a task, and the depth that is multiplied at a time.
const ROWS: usize = 24 * TILE_ROWS;
const COLS: usize = 128;
const DEPTH: usize = 256;

/// The layout of one padded plane: phases of columns, each a block of rows.
#[derive(Clone, Copy)]
struct Plane {
    height: Axis,
    width: Axis,
    phases: usize,
    row_len: usize,
}

impl Plane {
    fn new(geometry: &Geometry) -> Plane {
        let Geometry { height, width, .. } = *geometry;
        let phases = width.stride.min((width.kernel - 1) * width.dilation + 1);
        Plane { height, width, phases, row_len: width.padded().div_ceil(width.stride) }
    }

    fn len(&self) -> usize {
        volume([self.phases, self.height.padded(), self.row_len])
    }

    fn offset(&self, y: usize, x: usize) -> usize {
        (x % self.width.stride * self.height.padded() + y) * self.row_len + x / self.width.stride
    }

    fn fill(&self, input: &[f32], padded: &mut [f32]) {
        let Axis { stride, pad, .. } = self.width;
        padded.fill(0.0);
        for x in (0..stride.min(self.width.input)).filter(|x| (x + pad) % stride < self.phases) {
            let rows = padded[self.offset(self.height.pad, x + pad)..].chunks_mut(self.row_len);
            for (to, from) in rows.zip(input.chunks_exact(self.width.input)) {
                if stride == 1 {
                    to[..from.len()].copy_from_slice(from);
                } else {
                    to.iter_mut().zip(from[x..].iter().step_by(stride)).for_each(|(to, from)| *to = *from);
                }
            }
        }
    }
}

fn parts(geometry: &Geometry, batch: usize) -> [usize; 2] {
    let filters = (geometry.out_channels / geometry.groups).next_multiple_of(panel_width(Isa::current()));
    [
        volume([batch, geometry.in_channels, Plane::new(geometry).len()]),
        if is_narrow(geometry) {
            0
        } else {
            volume([geometry.groups, filters, batch, geometry.output_pixels()])
        },
    ]
}

/// Whether groups have so few filters that a panel would be mostly padding.
fn is_narrow(geometry: &Geometry) -> bool {
    geometry.out_channels / geometry.groups <= 2
}

pub(super) fn scratch_len(geometry: &Geometry, batch: usize) -> usize {
    total(parts(geometry, batch))
}

pub(super) fn backward_weight(
    geometry: &Geometry,
    input: &[f32],
    output_gradient: &[f32],
    scratch: &mut [f32],
    weight_gradient: &mut [f32],
) {
    assert!(geometry.is_supported() && weight_gradient.len() == geometry.weights_len());
    let batch = input.len() / geometry.input_len();
    assert!(input.len() == batch * geometry.input_len());
    assert!(output_gradient.len() == volume([batch, geometry.output_len()]));
    if batch == 0 {
        return weight_gradient.fill(0.0);
    }
    let isa = Isa::current();
    let (plane, width) = (Plane::new(geometry), panel_width(isa));
    let [padded, packed] = isa.scope(|| divide(scratch, parts(geometry, batch)));
    let input_plane = geometry.input_len() / geometry.in_channels;
    let together = (parallel::ELEMENTWISE_GRAIN / 2 / plane.len()).max(1);
    parallel::for_each_chunk_mut(padded, together * plane.len(), |task, padded| {
        let planes = input[task * together * input_plane..].chunks_exact(input_plane);
        planes.zip(padded.chunks_exact_mut(plane.len())).for_each(|(from, to)| plane.fill(from, to));
    });
    if is_narrow(geometry) {
        let padded = &*padded;
        return parallel::for_each_chunk_mut(weight_gradient, geometry.taps(), |window, taps| {
            correlate(isa, geometry, padded, output_gradient, window, taps);
        });
    }
    let (pixels, filters) = (geometry.output_pixels(), geometry.out_channels / geometry.groups);
    let panels = filters.div_ceil(width);
    let together = (parallel::ELEMENTWISE_GRAIN / 2 / (pixels * width)).max(1);
    parallel::for_each_chunk_mut(packed, together * pixels * width, |task, packed| {
        for (index, packed) in (task * together..).zip(packed.chunks_exact_mut(pixels * width)) {
            let (group, first, image) =
                (index / batch / panels, index / batch % panels * width, index % batch);
            let gradient =
                &output_gradient[(image * geometry.out_channels + group * filters + first) * pixels..];
            pack_panels(isa, Matrix::new(gradient, width.min(filters - first), pixels).t(), packed);
        }
    });
    let product = Product {
        geometry: *geometry,
        isa,
        batch,
        plane,
        padded,
        packed,
        out: SharedMut::new(weight_gradient),
    };
    let (rows, across) = (geometry.filter_len(), filters.div_ceil(COLS));
    let down = rows.div_ceil(ROWS).next_multiple_of(parallel::threads()).min(rows.div_ceil(TILE_ROWS));
    parallel::for_each(geometry.groups * across * down, |task| {
        let cols = share(filters, width, across, task / down % across);
        product.compute(task / down / across, share(rows, TILE_ROWS, down, task % down), cols);
    });
}

dispatch!(
    fn correlate = correlate_with(geometry: &Geometry, padded: &[f32], gradient: &[f32], window: usize, taps: &mut [f32])
);

/// The gradient of one filter's window on one channel, by dot products along rows.
#[inline(always)]
fn correlate_with<V: Vector>(
    geometry: &Geometry,
    padded: &[f32],
    gradient: &[f32],
    window: usize,
    taps: &mut [f32],
) {
    let Geometry { height, width, in_channels, out_channels, groups, .. } = *geometry;
    let (plane, pixels, channels) = (Plane::new(geometry), geometry.output_pixels(), in_channels / groups);
    let filter = window / channels;
    let channel = filter / (out_channels / groups) * channels + window % channels;
    taps.fill(0.0);
    for (image, gradient) in gradient.chunks_exact(geometry.output_len()).enumerate() {
        let padded = &padded[(image * in_channels + channel) * plane.len()..];
        for (tap, total) in taps.iter_mut().enumerate() {
            let first =
                plane.offset(tap / width.kernel * height.dilation, tap % width.kernel * width.dilation);
            let mut sum = V::zero();
            for (y, line) in gradient[filter * pixels..][..pixels].chunks_exact(width.output).enumerate() {
                let seen = &padded[first + y * height.stride * plane.row_len..][..line.len()];
                let mut line_sum = V::zero();
                for x in (0..line.len()).step_by(V::LANES) {
                    line_sum = V::read(line, x).mul_add(V::read(seen, x), line_sum);
                }
                sum = sum + line_sum;
            }
            *total += sum.sum();
        }
    }
}

struct Product<'a> {
    geometry: Geometry,
    isa: Isa,
    batch: usize,
    plane: Plane,
    padded: &'a [f32],
    /// The output's gradient, ordered by group, panel, image and pixel.
    packed: &'a [f32],
    out: SharedMut<'a, f32>,
}

impl Product<'_> {
    fn compute(&self, group: usize, rows: Range<usize>, cols: Range<usize>) {
        let Product { geometry, plane, .. } = self;
        let Geometry { height, width, in_channels, out_channels, groups, .. } = *geometry;
        let (taps, panel) = (geometry.taps(), panel_width(self.isa));
        let mut starts = [null(); ROWS];
        for (start, row) in starts.iter_mut().zip(rows.clone()) {
            let (y, x) = (row % taps / width.kernel * height.dilation, row % width.kernel * width.dilation);
            let channel = group * (in_channels / groups) + row / taps;
            *start = self.padded[channel * plane.len() + plane.offset(y, x)..].as_ptr();
        }
        let (lines, depth) = (self.batch * height.output, self.batch * geometry.output_pixels());
        let line_start = |line: usize| {
            line / height.output * in_channels * plane.len()
                + plane.offset(line % height.output * height.stride, 0)
        };
        let packed = &self.packed[group * (self.packed.len() / groups) + cols.start * depth..];
        let (together, stride) = ((DEPTH / width.output).max(1), cols.len().next_multiple_of(panel));
        scratch::with(rows.len() * stride, |sums| {
            let (mut segments, sums) = ([Segment::first(0); DEPTH], sums.as_mut_ptr());
            for first in (0..lines).step_by(together) {
                let segments = &mut segments[..together.min(lines - first)];
                for (at, segment) in segments.iter_mut().enumerate() {
                    *segment =
                        Segment { left: line_start(first + at), right: at * width.output, len: width.output };
                }
                let block = Block {
                    rows: &starts[..rows.len()],
                    segments,
                    panels: packed[first * width.output * panel..].as_ptr(),
                    panel_stride: depth * panel,
                    cols: cols.len().next_multiple_of(self.isa.lanes()),
                    upcoming: packed[(first + segments.len()) * width.output * panel..].as_ptr(),
                    out: sums,
                    out_stride: stride,
                    addend: if first == 0 { null() } else { sums },
                    ..Block::PLAIN
                };
                // SAFETY: every tap's pixels lie in the padded planes, and the sums hold whole panels.
                unsafe { multiply(self.isa, &block) };
            }
            let first = (group * (out_channels / groups) + cols.start) * geometry.filter_len() + rows.start;
            // SAFETY: the task owns these filters' taps, which lie within the gradient.
            unsafe {
                transpose_raw(
                    self.isa,
                    sums,
                    stride,
                    [rows.len(), cols.len()],
                    self.out.ptr().add(first),
                    geometry.filter_len(),
                );
            }
        });
    }
}
