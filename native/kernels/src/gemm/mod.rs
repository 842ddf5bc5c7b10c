//! Matrix products.

#[cfg(target_arch = "x86_64")]
mod amx;
pub(crate) mod block;
#[cfg(feature = "cblas")]
mod cblas;
pub(crate) mod dot;
pub(crate) mod pack;
mod select;
mod tiles;

use std::ops::Range;

use block::{Block, Segment, TILE_ROWS};
use garret_base::isa::Isa;
use garret_base::parallel::{self, SharedMut, TASK_WORK, share};

pub(crate) use select::multiply;

use crate::matrix::{Matrix, Stack, span};
use crate::scratch;

pub(crate) const PROVIDER: &str = if cfg!(feature = "cblas") { "system CBLAS" } else { "built-in" };

/// The depth and width of the packed piece of the right operand, which stays in the second-level cache.
const DEPTH: usize = 256;
const COLS: usize = 256;
/// Rows handed to the micro-kernel at a time.
const ROWS: usize = 8 * TILE_ROWS;

/// `c = alpha * a * b + beta * c`, where `c` is row-major with its rows `c_row_stride` apart.
///
/// Large products are split over threads. With `beta` 0, what `c` held is ignored, NaN included.
/// With the built-in provider, a row of the result depends on neither the thread count nor the other rows.
pub fn sgemm(alpha: f32, a: Matrix, b: Matrix, beta: f32, c: &mut [f32], c_row_stride: usize) {
    assert_eq!(a.cols, b.rows, "the inner dimensions of a product must agree");
    assert!(a.rows <= 1 || c_row_stride >= b.cols, "the rows of a product must not overlap");
    assert!(span(a.rows, b.cols, c_row_stride, 1) <= c.len(), "the product does not fit its output");
    let (rows, cols) = (a.rows, b.cols);
    if rows == 0 || cols == 0 {
        return;
    }
    #[cfg(feature = "cblas")]
    if cblas::sgemm(alpha, a, b, beta, c, c_row_stride) {
        return;
    }
    if beta != 1.0 && (beta != 0.0 || a.cols == 0) {
        for row in 0..rows {
            let scale = |value: &mut f32| *value = if beta == 0.0 { 0.0 } else { *value * beta };
            c[row * c_row_stride..][..cols].iter_mut().for_each(scale);
        }
    }
    let isa = Isa::current();
    let product = Product { isa, alpha, a, b, accumulate: beta != 0.0, c: SharedMut::new(c), c_row_stride };
    let width = block::tile_width(isa);
    let panels = cols.div_ceil(width);
    let work = rows.max(TILE_ROWS).saturating_mul(panels * width).saturating_mul(a.cols);
    let threads = parallel::threads().min(work / (2 * TASK_WORK)).max(1);
    // Each task packs its own columns, so dividing by columns repeats no work unless the rows need copying.
    let mut across = cols.div_ceil(COLS);
    let mut down = 1;
    if threads > 1 {
        if cols >= rows {
            across = across.next_multiple_of(threads).min(panels);
        }
        let wanted = (threads * (work / threads / (TASK_WORK << 9)).clamp(1, 4)).div_ceil(across);
        down = (wanted..).find(|down| (down * across).is_multiple_of(threads)).unwrap_or(wanted);
        down = down.min(rows.div_ceil(TILE_ROWS));
    }
    parallel::with_max_threads(threads, || {
        parallel::for_each(across * down, |task| {
            product.compute(
                share(rows, TILE_ROWS, down, task / across),
                share(cols, width, across, task % across),
            );
        });
    });
}

/// Writes the product of each pair of matrices, one after another.
pub fn multiply_stacks([left, right]: &[Stack; 2], [a, b]: [&[f32]; 2], output: &mut [f32]) {
    for_each_product([left.rows, left.cols, right.cols], output, |index, output| {
        sgemm(1.0, left.matrix(a, index), right.matrix(b, index), 0.0, output, right.cols)
    });
}

/// Calls `multiply` with the number and the place of each of many products. A few large ones run in turn,
/// so that each has all the threads.
pub fn for_each_product<T: Send>(
    [rows, inner, cols]: [usize; 3],
    output: &mut [T],
    multiply: impl Fn(usize, &mut [T]) + Sync,
) {
    const LARGE: usize = 1 << 22;
    let (count, work) = (output.len() / (rows * cols), (rows * cols).saturating_mul(inner.max(1)));
    let together =
        if work >= LARGE && count < 4 * parallel::threads() { count } else { (TASK_WORK / 2).div_ceil(work) };
    parallel::for_each_chunk_mut(output, together * rows * cols, |task, output| {
        (task * together..)
            .zip(output.chunks_mut(rows * cols))
            .for_each(|(index, output)| multiply(index, output))
    });
}

struct Product<'a> {
    isa: Isa,
    alpha: f32,
    a: Matrix<'a>,
    b: Matrix<'a>,
    accumulate: bool,
    c: SharedMut<'a, f32>,
    c_row_stride: usize,
}

impl Product<'_> {
    fn compute(&self, rows: Range<usize>, cols: Range<usize>) {
        let width = block::panel_width(self.isa);
        let slabs = self.a.cols.div_ceil(DEPTH);
        let deepest = self.a.cols.min(DEPTH);
        // The padding keeps copied rows from competing for the same cache sets.
        let copy_stride = deepest + scratch::LINE;
        let packed_len = deepest * cols.len().next_multiple_of(width);
        let copy_len = if self.a.col_stride == 1 { 0 } else { ROWS * copy_stride };
        scratch::with(packed_len + copy_len, |buffer| {
            let (packed, copy) = buffer.split_at_mut(packed_len);
            for slab in 0..slabs {
                let depth = share(self.a.cols, 8, slabs, slab);
                pack::pack_panels(self.isa, self.b.part(depth.clone(), cols.clone()), packed);
                let bands = rows.len().div_ceil(ROWS);
                for band in (0..bands).map(|band| share(rows.len(), TILE_ROWS, bands, band)) {
                    let first = rows.start + band.start;
                    let mut left = self.a.part(first..first + band.len(), depth.clone());
                    if copy_len != 0 {
                        pack::copy_row_major(self.isa, left, copy, copy_stride);
                        left = Matrix { data: copy, row_stride: copy_stride, col_stride: 1, ..left };
                    }
                    let starts: [_; ROWS] =
                        std::array::from_fn(|row| left.data.as_ptr().wrapping_add(row * left.row_stride));
                    let out = self.c.ptr().wrapping_add(first * self.c_row_stride + cols.start);
                    let block = Block {
                        rows: &starts[..left.rows],
                        segments: &[Segment::first(depth.len())],
                        panels: packed.as_ptr(),
                        panel_stride: depth.len() * width,
                        cols: cols.len(),
                        out,
                        out_stride: self.c_row_stride,
                        alpha: self.alpha,
                        addend: if self.accumulate || slab > 0 { out } else { std::ptr::null() },
                        ..Block::PLAIN
                    };
                    // SAFETY: `sgemm` checked the matrices, and no other task has these rows and columns.
                    unsafe { multiply(self.isa, &block) };
                }
            }
        });
    }
}
