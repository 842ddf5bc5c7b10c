//! Scaled dot-product attention that reads and writes heads where they lie, and keeps scores in cache.

use crate::gemm::{self, Matrix, TASK_WORK, share, span};
use crate::parallel::{self, SharedMut};
use crate::window::volume;
use crate::{math, scratch};

/// Scores that a task holds at a time, unless that would leave it very few queries.
const SCORES: usize = 1 << 16;
const FEWEST_QUERIES: usize = 48;

/// Where a stack of matrices lies in a slice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stack {
    pub offset: usize,
    /// The sizes and strides of the axes that count the matrices, outermost first.
    pub outer: Vec<(usize, usize)>,
    pub rows: usize,
    pub row_stride: usize,
    pub cols: usize,
    pub col_stride: usize,
}

impl Stack {
    pub fn count(&self) -> usize {
        self.outer.iter().fold(1, |count, axis| count.saturating_mul(axis.0))
    }

    /// The stack of the transposes.
    pub fn t(self) -> Stack {
        Stack {
            rows: self.cols,
            row_stride: self.col_stride,
            cols: self.rows,
            col_stride: self.row_stride,
            ..self
        }
    }

    fn start(&self, mut index: usize) -> usize {
        let mut start = self.offset;
        for &(size, stride) in self.outer.iter().rev() {
            start += index % size * stride;
            index /= size;
        }
        start
    }

    fn matrix<'a>(&self, data: &'a [f32], index: usize) -> Matrix<'a> {
        Matrix::strided(&data[self.start(index)..], self.rows, self.cols, self.row_stride, self.col_stride)
    }

    /// Whether its rows are contiguous, and no two of its elements share a place.
    pub fn is_writable(&self) -> bool {
        let mut axes = [&self.outer[..], &[(self.rows, self.row_stride), (self.cols, 1)]].concat();
        axes.retain(|axis| axis.0 > 1);
        axes.sort_by_key(|axis| axis.1);
        let reach = axes
            .iter()
            .try_fold(1, |reach, &(size, stride)| (stride >= reach).then(|| size.checked_mul(stride))?);
        (self.col_stride == 1 || self.cols == 1) && reach.is_some()
    }
}

/// `output = softmax(scale * queries * keys + bias) * values`, for each matrix of the stacks.
#[derive(Clone, Debug)]
pub struct Attention {
    pub queries: Stack,
    /// Transposed: a column per key.
    pub keys: Stack,
    pub values: Stack,
    pub scale: f32,
    pub bias: Option<Stack>,
    pub output: Stack,
}

/// The slices that a layer's stacks lie in.
pub struct Operands<'a> {
    pub queries: &'a [f32],
    pub keys: &'a [f32],
    pub values: &'a [f32],
    /// Read only if the layer has a bias.
    pub bias: &'a [f32],
    /// For each query of each matrix, how many of the keys it attends to.
    pub lengths: Option<&'a [i32]>,
}

impl Attention {
    pub fn run(&self, operands: Operands, output: &mut [f32]) {
        let Operands { queries, keys, values, bias, lengths } = operands;
        let (heads, rows, key_count, depth) =
            (self.output.count(), self.output.rows, self.keys.cols, self.values.cols);
        let stacks = [&self.queries, &self.keys, &self.values].into_iter().chain(&self.bias);
        assert!(stacks.map(Stack::count).all(|count| count == heads) && self.output.is_writable());
        assert!(self.queries.rows == rows && self.output.cols == depth && key_count > 0);
        assert!(self.bias.as_ref().is_none_or(|bias| (bias.rows, bias.cols) == (rows, key_count)));
        let bands =
            rows.div_ceil((SCORES / key_count).max(FEWEST_QUERIES).min(scratch::rows_within(key_count)));
        let work = volume([rows, key_count, self.keys.rows + depth]);
        let (output_len, output) = (output.len(), SharedMut::new(output));
        parallel::for_each_range(heads * bands, TASK_WORK / work.max(1), |tasks| {
            for (head, band) in tasks.map(|task| (task / bands, share(rows, 1, bands, task % bands))) {
                scratch::with(band.len() * key_count, |scores| {
                    if let Some(stack) = &self.bias {
                        let bias = stack.matrix(bias, head).part(band.clone(), 0..key_count);
                        gemm::pack::copy_row_major(crate::isa::Isa::current(), bias, scores, key_count);
                    }
                    let queries = self.queries.matrix(queries, head).part(band.clone(), 0..self.queries.cols);
                    let keep_bias = f32::from(self.bias.is_some());
                    gemm::sgemm(
                        self.scale,
                        queries,
                        self.keys.matrix(keys, head),
                        keep_bias,
                        scores,
                        key_count,
                    );
                    normalize(
                        scores,
                        key_count,
                        lengths.map(|lengths| &lengths[head * rows..][band.clone()]),
                    );
                    scratch::with(band.len() * depth, |mixed| {
                        let weights = Matrix::new(scores, band.len(), key_count);
                        gemm::sgemm(1.0, weights, self.values.matrix(values, head), 0.0, mixed, depth);
                        let (start, stride) = (self.output.start(head), self.output.row_stride);
                        assert!(start.saturating_add(span(rows, depth, stride, 1)) <= output_len);
                        for (row, mixed) in band.clone().zip(mixed.chunks_exact(depth.max(1))) {
                            // SAFETY: no two rows of a writable stack overlap, and each belongs to one task.
                            unsafe { output.slice(start + row * stride..start + row * stride + depth) }
                                .copy_from_slice(mixed);
                        }
                    });
                });
            }
        });
    }
}

fn normalize(scores: &mut [f32], key_count: usize, lengths: Option<&[i32]>) {
    let Some(lengths) = lengths else { return math::softmax_in_place(scores, key_count) };
    for (row, &length) in scores.chunks_exact_mut(key_count).zip(lengths) {
        let (seen, hidden) = row.split_at_mut(usize::try_from(length).unwrap_or(0).min(key_count));
        math::softmax_in_place(seen, seen.len());
        hidden.fill(0.0);
    }
}
