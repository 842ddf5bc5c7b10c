//! The micro-kernel of vectors: a block as tiles, whose sums stay in registers.

#![allow(clippy::needless_range_loop, reason = "counted loops over small arrays unroll into registers")]

use std::ops::Range;
use std::ptr::null;

use super::block::{Block, TILE_ROWS};
use super::dot::Dot;
use crate::scratch::LINE;
use crate::simd::{Vector, prefetch};

/// A few rows, across some columns.
struct Strip {
    rows: Range<usize>,
    cols: Range<usize>,
    /// What to prefetch while computing, and how many words to advance each time.
    fetch: *const f32,
    fetch_step: usize,
}

/// Steps of depth between prefetches: in that many, a tile reads two cache lines of a panel or less.
const fn fetch_period<V: Vector>() -> usize {
    if V::PANEL_VECTORS * V::LANES > LINE { 1 } else { 2 }
}

/// # Safety
/// As for [`super::multiply`], and the CPU must have the instructions.
#[inline(always)]
pub(super) unsafe fn sweep<D: Dot>(block: &Block) {
    let (width, rows) = (D::V::TILE_VECTORS * D::V::LANES, block.rows.len());
    if rows == 0 {
        return;
    }
    // Tiles of nearly equal height, because a very short one wastes the multipliers.
    let tiles = rows.div_ceil(TILE_ROWS);
    let (short, tall_tiles) = (rows / tiles, rows % tiles);
    let (panel, is_streaming) = (D::V::PANEL_VECTORS * D::V::LANES, !block.upcoming.is_null() && rows > 2);
    let (mut fetch_step, mut fetch_per_tile, mut first_step) = (0, 0, 0);
    if is_streaming {
        // The tiles together fetch a panel for each that they read, and skip none of its cache lines.
        let depth: usize = block.segments.iter().map(|segment| segment.len).sum();
        fetch_step = (fetch_period::<D::V>() * panel).div_ceil(tiles).min(LINE);
        fetch_per_tile = depth / fetch_period::<D::V>() * fetch_step;
        first_step = block.segments.first().map_or(0, |segment| segment.right);
    }
    let mut col = 0;
    while col < block.cols {
        let end = if is_streaming { block.cols.min(col + width) } else { block.cols };
        let mut fetch = match is_streaming {
            false => block.panels,
            true if end == block.cols => block.upcoming,
            true => block.panels.wrapping_add(end / panel * block.panel_stride + first_step * panel),
        };
        let mut top = 0;
        for tile in 0..tiles {
            let bottom = top + short + usize::from(tile < tall_tiles);
            // SAFETY: the strip lies within the block.
            unsafe { cover::<D>(block, Strip { rows: top..bottom, cols: col..end, fetch, fetch_step }) };
            (top, fetch) = (bottom, fetch.wrapping_add(fetch_per_tile));
        }
        col = end;
    }
}

/// Takes the widest tiles first. A narrow one has more rows than it needs, to hide the multipliers' latency.
#[inline(always)]
unsafe fn cover<D: Dot>(block: &Block, mut strip: Strip) {
    let (is_wide, strip) = (D::V::TILE_VECTORS == 4, &mut strip);
    // SAFETY: the caller's promise.
    unsafe {
        if strip.rows.len() == 1 {
            tiles::<D, 1, 8>(block, strip);
        }
        match strip.rows.len() {
            ..=2 => tiles::<D, 2, 4>(block, strip),
            3 | 4 if is_wide => tiles::<D, 4, 4>(block, strip),
            5 if is_wide => tiles::<D, 5, 4>(block, strip),
            _ if is_wide => tiles::<D, 6, 4>(block, strip),
            _ => {}
        }
        match strip.rows.len() {
            ..=4 => tiles::<D, 4, 2>(block, strip),
            5 => tiles::<D, 5, 2>(block, strip),
            _ => tiles::<D, 6, 2>(block, strip),
        }
        tiles::<D, 6, 1>(block, strip);
    }
}

/// Computes tiles of `ROWS` by `VECTORS` vectors, while the strip has columns for them, and shortens it.
/// If it has fewer rows, the last is repeated.
#[inline(always)]
unsafe fn tiles<D: Dot, const ROWS: usize, const VECTORS: usize>(block: &Block, strip: &mut Strip) {
    let (lanes, panel) = (D::V::LANES, D::V::PANEL_VECTORS * D::V::LANES);
    let (left_step, mut rows) = (if D::HAS_EPILOGUE { block.left_step } else { 1 }, [0; ROWS]);
    for row in 0..ROWS {
        rows[row] = (strip.rows.start + row).min(strip.rows.end - 1);
    }
    while strip.cols.start + (VECTORS - 1) * lanes < strip.cols.end {
        let (col, mut fetch) = (strip.cols.start, strip.fetch);
        let mut sums = [[D::V::zero(); VECTORS]; ROWS];
        // SAFETY: the caller vouches for the block and places the strip in it; panels are whole.
        unsafe {
            if D::HAS_EPILOGUE {
                prefetch_results::<ROWS>(block, rows, col, VECTORS * lanes);
            }
            let first = block.panels.add(col / panel * block.panel_stride + col % panel);
            for segment in block.segments {
                let mut left = [null(); ROWS];
                for row in 0..ROWS {
                    left[row] = block.rows.get_unchecked(rows[row]).wrapping_add(segment.left);
                }
                let (mut right, mut depth, mut at) = (first.add(segment.right * panel), 0, 0);
                let unrolled = if ROWS * VECTORS > 12 { 2 } else { 4 };
                while depth + unrolled <= segment.len {
                    for step in 0..unrolled {
                        if step % fetch_period::<D::V>() == 0 && ROWS > 2 {
                            for index in 0..VECTORS.div_ceil(D::V::PANEL_VECTORS) {
                                prefetch(fetch.wrapping_add(index * block.panel_stride));
                            }
                            fetch = fetch.wrapping_add(strip.fetch_step);
                        }
                        accumulate::<D, ROWS, VECTORS>(
                            &mut sums,
                            &left,
                            at,
                            right.add(step * panel),
                            block.panel_stride,
                        );
                        at = if D::HAS_EPILOGUE { opaque(at + left_step) } else { at + left_step };
                    }
                    (depth, right) = (depth + unrolled, right.add(unrolled * panel));
                }
                while depth < segment.len {
                    accumulate::<D, ROWS, VECTORS>(&mut sums, &left, at, right, block.panel_stride);
                    at += left_step;
                    (depth, right) = (depth + 1, right.add(panel));
                }
            }
            finish::<D, ROWS, VECTORS>(block, sums, rows, col);
        }
        strip.cols.start += VECTORS * lanes;
    }
}

/// Keeps the compiler from making a pointer for each row of each unrolled step, which registers cannot hold.
#[inline(always)]
fn opaque(mut offset: usize) -> usize {
    #[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
    // SAFETY: there is no instruction.
    unsafe {
        std::arch::asm!("/* {} */", inout(reg) offset, options(pure, nomem, nostack, preserves_flags))
    };
    offset
}

#[inline(always)]
fn prefetch_results<const ROWS: usize>(block: &Block, rows: [usize; ROWS], col: usize, width: usize) {
    let first_touched = if block.addend.is_null() { block.out.cast_const() } else { block.addend };
    for row in rows {
        for line in 0..width.div_ceil(2 * LINE) {
            prefetch(first_touched.wrapping_add(row * block.out_stride + col + 2 * line * LINE));
        }
    }
}

/// One step of depth: adds the outer product of a column of the left and a row of the right operand.
#[inline(always)]
unsafe fn accumulate<D: Dot, const ROWS: usize, const VECTORS: usize>(
    sums: &mut [[D::V; VECTORS]; ROWS],
    left: &[*const f32; ROWS],
    depth: usize,
    right: *const f32,
    panel_stride: usize,
) {
    let mut factors = [D::V::zero(); VECTORS];
    // SAFETY: the caller passes a depth within the rows, and whole panels.
    unsafe {
        for vector in 0..VECTORS {
            let (panel, within) = (vector / D::V::PANEL_VECTORS, vector % D::V::PANEL_VECTORS);
            factors[vector] = D::V::load(right.add(panel * panel_stride + within * D::V::LANES));
        }
        for row in 0..ROWS {
            let word = D::V::splat(*left[row].add(depth));
            for vector in 0..VECTORS {
                sums[row][vector] = D::accumulate(sums[row][vector], word, factors[vector]);
            }
        }
    }
}

/// Finishes and stores a tile. Only its last vectors may reach past the block's columns.
#[inline(always)]
unsafe fn finish<D: Dot, const ROWS: usize, const VECTORS: usize>(
    block: &Block,
    mut sums: [[D::V; VECTORS]; ROWS],
    rows: [usize; ROWS],
    first_col: usize,
) {
    let (lanes, Block { alpha, scale, bias, addend, out, out_stride, .. }) = (D::V::LANES, *block);
    let last = if D::HAS_EPILOGUE { block.cols - first_col - (VECTORS - 1) * lanes } else { lanes };
    macro_rules! each {
        (|$sum:ident, $row:pat_param, $col:pat_param, $available:pat_param| $body:expr) => {
            for vector in 0..VECTORS {
                let ($col, $available) =
                    (first_col + vector * lanes, if vector + 1 == VECTORS { last } else { lanes });
                for row in 0..ROWS {
                    let ($sum, $row) = (&mut sums[row][vector], rows[row]);
                    $body;
                }
            }
        };
    }
    // SAFETY: the caller places the tile within the block.
    unsafe {
        if D::HAS_EPILOGUE && (alpha != 1.0 || !scale.is_null() || !bias.is_null()) {
            for vector in 0..VECTORS {
                let (col, available) =
                    (first_col + vector * lanes, if vector + 1 == VECTORS { last } else { lanes });
                let (mut factor, mut shift) = (D::V::splat(alpha), D::V::splat(-0.0));
                if !scale.is_null() {
                    factor = factor * D::V::load_upto(scale.add(col), available);
                }
                if !bias.is_null() {
                    shift = D::V::load_upto(bias.add(col), available);
                }
                for row in 0..ROWS {
                    sums[row][vector] = sums[row][vector].mul_add(factor, shift);
                }
            }
        }
        if !addend.is_null() {
            let stride = block.addend_stride();
            each!(|sum, row, col, available| *sum =
                D::add(*sum, D::V::load_upto(addend.add(row * stride + col), available)));
        }
        if let Some(activation) = block.activation.as_ref().filter(|_| D::HAS_EPILOGUE) {
            activation.apply(sums.as_flattened_mut());
        }
        each!(|sum, row, col, available| sum.store_upto(out.add(row * out_stride + col), available));
    }
}
