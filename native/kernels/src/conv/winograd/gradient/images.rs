//! Dividing the input and the output's gradient into tiles, and transforming those.

#![allow(clippy::needless_range_loop, reason = "counted loops over small arrays unroll into registers")]

use std::f32::consts::{FRAC_1_SQRT_2, SQRT_2};
use std::ops::Range;

use garret_base::isa::Isa;

use crate::conv::winograd::transforms::{self, SIDE, plus_scaled};
use crate::scratch::LINE;
use crate::simd::{Vector, dispatch};
use crate::window::{Axis, Geometry, volume};

/// The side of an output tile, and the points of a transformed one.
pub(super) const TILE: usize = SIDE - 2;
pub(super) const POINTS: usize = SIDE * SIDE;
/// Tiles that are transformed at a time, unless one row has more.
const RUN: usize = 256;

/// The rows of tiles of all images, divided into runs.
#[derive(Clone, Copy)]
pub(super) struct Tiling {
    pub down: usize,
    pub across: usize,
    pub rows: usize,
    pub runs: usize,
}

impl Tiling {
    pub fn new(geometry: &Geometry, batch: usize) -> Tiling {
        let (down, across) = (geometry.height.output.div_ceil(TILE), geometry.width.output.div_ceil(TILE));
        let rows = volume([batch, down]);
        Tiling { down, across, rows, runs: rows.div_ceil((RUN / across).max(1)) }
    }

    pub fn count(&self) -> usize {
        volume([self.rows, self.across])
    }

    /// The distance between a panel's points: an odd number of cache lines, so that they fall in different sets.
    pub fn point_stride(&self, panel: usize) -> usize {
        ((self.rows.div_ceil(self.runs.max(1)) * self.across * panel).div_ceil(LINE) | 1) * LINE
    }
}

/// The input, or the output's gradient.
pub(super) struct Images<'a> {
    pub values: &'a [f32],
    pub channels: usize,
    pub height: Axis,
    pub width: Axis,
    pub is_gradient: bool,
}

impl Images<'_> {
    /// Fills `points`, ordered by point, tile and channel, for the panel that starts at channel `first`.
    pub fn transform(&self, isa: Isa, tiling: Tiling, rows: Range<usize>, first: usize, points: &mut [f32]) {
        assert!(
            self.values.len()
                == tiling.rows / tiling.down * self.height.input * self.width.input * self.channels
        );
        assert!(first < self.channels && rows.end <= tiling.rows);
        transform_rows(isa, self, tiling, rows, first, points)
    }

    /// The channels of a pixel, unless a tap of the window at this output position finds padding.
    #[inline(always)]
    pub fn pixel(&self, image: usize, [row, col]: [usize; 2], [y, x]: [usize; 2]) -> Option<*const f32> {
        let pixel = (image * self.height.input + self.height.source(row, y)?) * self.width.input
            + self.width.source(col, x)?;
        Some(self.values.as_ptr().wrapping_add(pixel * self.channels))
    }
}

dispatch!(fn transform_rows = rows_with(images: &Images, tiling: Tiling, rows: Range<usize>, first: usize, points: &mut [f32]));

#[inline(always)]
fn rows_with<V: Vector>(
    images: &Images,
    tiling: Tiling,
    rows: Range<usize>,
    first: usize,
    points: &mut [f32],
) {
    if images.is_gradient {
        rows_of::<V, TILE>(images, tiling, rows, first, points)
    } else {
        rows_of::<V, SIDE>(images, tiling, rows, first, points)
    }
}

/// Transforms tiles that are `N` pixels wide: inputs if that is [`SIDE`], and else gradients.
#[inline(always)]
fn rows_of<V: Vector, const N: usize>(
    images: &Images,
    tiling: Tiling,
    rows: Range<usize>,
    first: usize,
    points: &mut [f32],
) {
    const WIDEST_PANEL: usize = 32;
    let (panel, zeros, point_stride) =
        (V::PANEL_VECTORS * V::LANES, [0.0; WIDEST_PANEL], points.len() / POINTS);
    let (tiles, count) = (rows.len() * tiling.across, images.channels - first);
    assert!(tiles * panel <= point_stride);
    let (mut columns, mut partial) = ([[V::zero(); SIDE]; SIDE], [[[0.0; WIDEST_PANEL]; N]; N]);
    for tile in 0..tiles {
        let (row, left) = (rows.start + tile / tiling.across, tile % tiling.across * TILE);
        let mut pixels = [[zeros.as_ptr(); N]; N];
        for y in 0..N {
            for x in 0..N {
                let Some(pixel) = images.pixel(row / tiling.down, [row % tiling.down * TILE, left], [y, x])
                else {
                    continue;
                };
                pixels[y][x] = pixel.wrapping_add(first);
                if count < panel {
                    // SAFETY: the pixel has that many more channels.
                    partial[y][x][..count]
                        .copy_from_slice(unsafe { std::slice::from_raw_parts(pixels[y][x], count) });
                    pixels[y][x] = partial[y][x].as_ptr();
                }
            }
        }
        for lane in (0..panel).step_by(V::LANES) {
            for x in 0..N {
                let mut column = [V::zero(); SIDE];
                for y in 0..N {
                    // SAFETY: each pointer has a whole panel of channels.
                    column[y] = unsafe { V::load(pixels[y][x].add(lane)) };
                }
                columns[x] = to_points::<V, N>(column);
            }
            for y in 0..SIDE {
                let mut row = [V::zero(); SIDE];
                for x in 0..N {
                    row[x] = columns[x][y];
                }
                let row = to_points::<V, N>(row);
                for x in 0..SIDE {
                    // SAFETY: each point has room for all tiles, as was checked above.
                    unsafe {
                        row[x].store(
                            points.as_mut_ptr().add((y * SIDE + x) * point_stride + tile * panel + lane),
                        )
                    };
                }
            }
        }
    }
}

/// The input transform of six values, or the transpose of the output transform of four.
#[inline(always)]
fn to_points<V: Vector, const N: usize>(d: [V; SIDE]) -> [V; SIDE] {
    if N == SIDE {
        return transforms::input::<V, SIDE>(d);
    }
    let (inner_even, inner_odd) = (plus_scaled(d[0], d[2], 0.5), plus_scaled(d[1], d[3], 0.5));
    let (outer_even, outer_odd) = (plus_scaled(d[0], d[2], 2.0), plus_scaled(d[1], d[3], 2.0));
    [
        d[0],
        plus_scaled(inner_even, inner_odd, FRAC_1_SQRT_2),
        plus_scaled(inner_even, inner_odd, -FRAC_1_SQRT_2),
        plus_scaled(outer_even, outer_odd, SQRT_2),
        plus_scaled(outer_even, outer_odd, -SQRT_2),
        d[3],
    ]
}
