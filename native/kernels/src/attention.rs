//! Attention that reads and writes heads where they lie, and keeps scores in cache.

use std::ops::Range;

use garret_base::parallel::{self, SharedMut, TASK_WORK, share};

use crate::elementwise::Program;
use crate::gemm::sgemm;
use crate::matrix::{Matrix, Stack, span};
use crate::window::volume;
use crate::{math, scratch};

/// Scores that a task holds at a time, unless that would leave it very few queries.
const SCORES: usize = 1 << 16;
const FEWEST_QUERIES: usize = 48;

/// A formula of each score, such as a scale, a bias or a mask.
#[derive(Clone, Debug)]
pub struct Adjustment {
    /// Its first operand is the score.
    pub program: Program,
    /// The others.
    pub operands: Vec<Stack>,
    /// Whether it changes nothing but NaN. A softmax gives that in whole rows, so one look at each tells.
    pub mends_nan: bool,
}

/// `output = after(softmax(before(queries * keys))) * values`, for each matrix of the stacks.
#[derive(Clone, Debug)]
pub struct Attention {
    pub queries: Stack,
    /// Transposed: a column per key.
    pub keys: Stack,
    pub values: Stack,
    /// Multiplies the scores first.
    pub scale: f32,
    pub before: Option<Adjustment>,
    pub after: Option<Adjustment>,
    pub output: Stack,
}

/// The slices that a layer's stacks lie in.
pub struct Operands<'a> {
    pub queries: &'a [f32],
    pub keys: &'a [f32],
    pub values: &'a [f32],
    pub before: &'a [&'a [f32]],
    pub after: &'a [&'a [f32]],
    /// For each query of each matrix, how many of the keys it attends to.
    pub lengths: Option<&'a [f32]>,
}

impl Adjustment {
    fn apply(&self, data: &[&[f32]], head: usize, band: Range<usize>, scores: &mut [f32]) {
        let cols = scores.len() / band.len();
        let operands = self.operands.iter().zip(data);
        let parts = operands.map(|(stack, data)| Some(stack.matrix(data, head).part(band.clone(), 0..cols)));
        self.program.run(std::iter::once(None).chain(parts), scores, cols);
    }
}

impl Attention {
    pub fn run(&self, operands: Operands, output: &mut [f32]) {
        let Operands { queries, keys, values, before, after, lengths } = operands;
        let (heads, rows, key_count, depth) =
            (self.output.count(), self.output.rows, self.keys.cols, self.values.cols);
        assert!([&self.queries, &self.keys, &self.values].iter().all(|stack| stack.count() == heads));
        assert!(self.output.is_writable() && key_count > 0 && depth > 0);
        assert!(self.queries.rows == rows && self.output.cols == depth);
        let bands =
            rows.div_ceil((SCORES / key_count).max(FEWEST_QUERIES).min(scratch::rows_within(key_count)));
        let work = volume([rows, key_count, self.keys.rows + depth]);
        let (output_len, output) = (output.len(), SharedMut::new(output));
        parallel::for_each_range(heads * bands, TASK_WORK / work.max(1), |tasks| {
            for (head, band) in tasks.map(|task| (task / bands, share(rows, 1, bands, task % bands))) {
                scratch::with(band.len() * key_count, |scores| {
                    let queries = self.queries.matrix(queries, head).part(band.clone(), 0..self.queries.cols);
                    sgemm(self.scale, queries, self.keys.matrix(keys, head), 0.0, scores, key_count);
                    self.before.iter().for_each(|formula| formula.apply(before, head, band.clone(), scores));
                    match lengths.map(|lengths| &lengths[head * rows..][band.clone()]) {
                        Some(lengths) => math::softmax_of_prefixes(scores, lengths),
                        None => math::softmax_in_place(scores, key_count),
                    }
                    if let Some(formula) = &self.after
                        && (!formula.mends_nan
                            || scores.iter().step_by(key_count).any(|first| first.is_nan()))
                    {
                        formula.apply(after, head, band.clone(), scores);
                    }
                    scratch::with(band.len() * depth, |mixed| {
                        let weights = Matrix::new(scores, band.len(), key_count);
                        sgemm(1.0, weights, self.values.matrix(values, head), 0.0, mixed, depth);
                        let (start, stride) = (self.output.start(head), self.output.row_stride);
                        assert!(start.saturating_add(span(rows, depth, stride, 1)) <= output_len);
                        for (row, mixed) in band.clone().zip(mixed.chunks_exact(depth)) {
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
