//! The matrix product in any compute type. Float32 runs on the tuned kernel.

use super::number::Number;

/// A matrix whose element (`row`, `col`) is `data[row * row_stride + col * col_stride]`.
#[derive(Clone, Copy)]
pub struct Matrix<'a, T> {
    pub data: &'a [T],
    pub rows: usize,
    pub cols: usize,
    pub row_stride: usize,
    pub col_stride: usize,
}

impl<'a, T: Copy> Matrix<'a, T> {
    /// The row-major matrix at the start of `data`.
    pub fn new(data: &'a [T], rows: usize, cols: usize) -> Self {
        Self { data, rows, cols, row_stride: cols, col_stride: 1 }
    }

    /// The same with its rows `row_stride` apart.
    pub fn with_row_stride(self, row_stride: usize) -> Self {
        Self { row_stride, ..self }
    }

    /// The transpose, without copying.
    pub fn t(self) -> Self {
        Self {
            data: self.data,
            rows: self.cols,
            cols: self.rows,
            row_stride: self.col_stride,
            col_stride: self.row_stride,
        }
    }

    pub fn t_if(self, transpose: bool) -> Self {
        if transpose { self.t() } else { self }
    }

    #[inline]
    pub fn at(&self, row: usize, col: usize) -> T {
        self.data[row * self.row_stride + col * self.col_stride]
    }
}

/// `c = alpha * a * b + beta * c`, for the row-major matrix at the start of `c`. With `beta` 0, what `c`
/// held is ignored.
pub fn multiply<T: Number>(alpha: T, a: Matrix<T>, b: Matrix<T>, beta: T, c: &mut [T]) {
    assert_eq!(a.cols, b.rows, "inner dimensions");
    let c = &mut c[..a.rows * b.cols];
    if a.cols == 0 {
        c.iter_mut().for_each(|v| *v = if beta.is_zero() { beta } else { v.times(beta) });
    } else if !c.is_empty() {
        T::gemm(alpha, a, b, beta, c);
    }
}
