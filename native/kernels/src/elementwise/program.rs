//! An expression turned into instructions, and the ways to run those over arrays.

use garret_base::isa::Isa;
use garret_base::parallel::{self, ELEMENTWISE_GRAIN};

use super::expression::{Binary, Expression, Term, Unary};
use super::machine::{self, Instruction, Source, Stream, Streams};
use crate::matrix::{Matrix, Stack};

#[derive(Clone, Debug)]
pub struct Program {
    code: Vec<Instruction>,
    operands: usize,
}

impl Program {
    pub fn new(expression: &Expression) -> Program {
        let terms = &super::gelu::shortened(expression.terms());
        let source = |at: usize| match terms[at] {
            Term::Operand(operand) => Source::Operand(operand),
            Term::Number(number) => Source::Number(number.0),
            _ => Source::Saved(at),
        };
        let (mut code, mut held, mut is_read) = (Vec::new(), None, vec![false; terms.len()]);
        // Elsewhere a quotient must be exact: 49 times the reciprocal of 49 would round down to 0.
        let is_approximate = terms.iter().any(|term| {
            matches!(
                term,
                Term::Unary(Unary::Exp | Unary::Sigmoid | Unary::Tanh | Unary::Erf | Unary::Gelu, _)
            )
        });
        let mut read = |at: usize| (is_read[at] = true, source(at)).1;
        for (at, &term) in terms.iter().enumerate() {
            let (first, instruction) = match term {
                Term::Operand(_) | Term::Number(_) => continue,
                Term::Unary(function, x) => (x, Instruction::Unary(function)),
                Term::Select(condition, a, b) => (condition, Instruction::Select(read(a), read(b))),
                Term::Binary(function, a, b) => {
                    let (function, other) =
                        if is_approximate { cheaper(function, source(b)) } else { (function, source(b)) };
                    if held == Some(b) && a != b {
                        let reversed = !matches!(function, Binary::Add | Binary::Multiply);
                        (b, Instruction::Binary { function, other: read(a), reversed })
                    } else {
                        read(b);
                        (a, Instruction::Binary { function, other, reversed: false })
                    }
                }
            };
            if held != Some(first) {
                code.push(Instruction::Load(read(first)));
            }
            code.extend([instruction, Instruction::Save(at)]);
            held = Some(at);
        }
        if held != Some(terms.len() - 1) {
            code.push(Instruction::Load(read(terms.len() - 1)));
        }
        code.retain(|instruction| !matches!(*instruction, Instruction::Save(at) if !is_read[at]));
        let count = |term: &Term| if let Term::Operand(operand) = term { operand + 1 } else { 0 };
        Program { code, operands: terms.iter().map(count).max().unwrap_or(0) }
    }

    /// Fills `out`, a dense matrix of `cols` columns, on this thread. `None` stands for what `out` holds.
    /// An operand's rows must be runs, or repeat one element.
    pub fn run<'a>(
        &self,
        operands: impl IntoIterator<Item = Option<Matrix<'a>>>,
        out: &mut [f32],
        cols: usize,
    ) {
        let (rows, own) = (out.len() / cols, Stream::rows(out.as_mut_ptr(), cols));
        let (mut streams, mut count) = (Stream::UNUSED, 0);
        for (stream, operand) in streams.iter_mut().zip(operands) {
            assert!(operand.is_none_or(|matrix| (matrix.rows, matrix.cols) == (rows, cols)));
            (*stream, count) = (operand.map_or(own, Stream::of), count + 1);
        }
        // SAFETY: matrices lie within their slices, which are borrowed apart from `out`.
        unsafe { self.run_streams(Isa::current(), &streams, count, own, [rows, cols]) }
    }

    /// Fills `out`, a dense stack of the operands' one size, splitting large work over threads. An operand
    /// without data is what `out` holds.
    pub fn run_stacks(&self, stacks: &[Stack], data: &[Option<&[f32]>], out: &mut [f32]) {
        const GRAIN: usize = ELEMENTWISE_GRAIN / 2;
        let (rows, cols) = stacks.first().map_or((1, out.len()), |stack| (stack.rows, stack.cols));
        let chunk_len = if cols > GRAIN { GRAIN } else { GRAIN / cols * cols };
        parallel::for_each_chunk_mut(out, chunk_len, |chunk, mut out| {
            let mut at = chunk * chunk_len;
            while !out.is_empty() {
                let (index, row, col) = (at / cols / rows, at / cols % rows, at % cols);
                let width = (cols - col).min(out.len());
                let height = if width == cols { (out.len() / cols).min(rows - row) } else { 1 };
                let part = |(stack, data): (&Stack, &Option<_>)| {
                    Some(stack.matrix((*data)?, index).part(row..row + height, col..col + width))
                };
                let (piece, rest) = out.split_at_mut(height * width);
                self.run(stacks.iter().zip(data).map(part), piece, width);
                (out, at) = (rest, at + height * width);
            }
        });
    }

    /// # Safety
    /// The first `count` operands and `out` must be valid for the rows and columns, and each operand be
    /// `out` itself or apart from it.
    pub(crate) unsafe fn run_streams(
        &self,
        isa: Isa,
        operands: &Streams,
        count: usize,
        out: Stream,
        size: [usize; 2],
    ) {
        assert!(count >= self.operands, "the expression has {} operands, not {count}", self.operands);
        // SAFETY: the caller's promise; `new` saves each term before those that read it.
        unsafe { machine::run(isa, &self.code, operands, out, size) }
    }
}

/// Dividing by a number takes several times as long as multiplying by its reciprocal.
fn cheaper(function: Binary, right: Source) -> (Binary, Source) {
    match (function, right) {
        (Binary::Divide, Source::Number(divisor)) if divisor.is_normal() && divisor.recip().is_normal() => {
            (Binary::Multiply, Source::Number(divisor.recip()))
        }
        _ => (function, right),
    }
}
