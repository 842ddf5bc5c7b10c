//! Matrix products.

mod matrix;

pub use matrix::Matrix;

use crate::parallel::{self, SharedMut};

pub(crate) const PROVIDER: &str = "built-in";

/// `c = alpha * a * b + beta * c`, where `c` is row-major with its rows `c_row_stride` apart.
///
/// Large products are split over threads. With `beta` 0, what `c` held is ignored, NaN included.
pub fn sgemm(alpha: f32, a: Matrix, b: Matrix, beta: f32, c: &mut [f32], c_row_stride: usize) {
    assert_eq!(a.cols, b.rows, "the inner dimensions of a product must agree");
    assert!(a.rows <= 1 || c_row_stride >= b.cols, "the rows of a product must not overlap");
    assert!(matrix::span(a.rows, b.cols, c_row_stride, 1) <= c.len(), "the product does not fit its output");
    if b.cols == 0 {
        return;
    }
    let c = SharedMut::new(c);
    parallel::for_each_range(a.rows, 256, |rows| {
        // SAFETY: all three matrices were checked against their slices, and each task has its own rows.
        unsafe {
            matrixmultiply::sgemm(
                rows.len(),
                a.cols,
                b.cols,
                alpha,
                a.data.as_ptr().wrapping_add(rows.start * a.row_stride),
                a.row_stride as isize,
                a.col_stride as isize,
                b.data.as_ptr(),
                b.row_stride as isize,
                b.col_stride as isize,
                beta,
                c.ptr().add(rows.start * c_row_stride),
                c_row_stride as isize,
                1,
            );
        }
    });
}
