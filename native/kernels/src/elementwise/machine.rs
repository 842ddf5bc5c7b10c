//! An interpreter whose accumulator is several vectors, so that decoding an instruction costs little.

#![allow(clippy::needless_range_loop, reason = "counted loops over small arrays unroll into registers")]

use std::mem::MaybeUninit;

use super::expression::{Binary, MAX_OPERANDS, MAX_TERMS, Unary};
use crate::math::functions;
use crate::matrix::Matrix;
use crate::simd::{Group, MAX_LANES, Vector, dispatch};

/// The vectors in the widest accumulator.
const MOST_VECTORS: usize = 8;

#[derive(Clone, Copy, Debug)]
pub(super) enum Source {
    Operand(usize),
    Saved(usize),
    Number(f32),
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Instruction {
    Load(Source),
    Save(usize),
    Unary(Unary),
    /// The accumulator is the left side, unless `reversed`.
    Binary {
        function: Binary,
        other: Source,
        reversed: bool,
    },
    /// The accumulator is the condition.
    Select(Source, Source),
}

/// The rows of an operand.
#[derive(Clone, Copy)]
pub(crate) struct Stream {
    pub start: *const f32,
    pub row_stride: usize,
    /// Whether a row is one element repeated, and not a run.
    pub repeats: bool,
}

pub(crate) type Streams = [Stream; MAX_OPERANDS];

impl Stream {
    pub const UNUSED: Streams = [Stream::rows(std::ptr::null(), 0); MAX_OPERANDS];

    pub const fn rows(start: *const f32, row_stride: usize) -> Stream {
        Stream { start, row_stride, repeats: false }
    }

    pub fn of(matrix: Matrix) -> Stream {
        assert!(matrix.col_stride <= 1 || matrix.cols == 1, "an operand's rows must be runs or repeats");
        Stream { start: matrix.data.as_ptr(), row_stride: matrix.row_stride, repeats: matrix.col_stride != 1 }
    }
}

dispatch!(
    /// # Safety
    /// Every operand that the instructions read, and `out`, must be valid for the rows and columns. An
    /// operand is either `out` itself or apart from it. A slot is saved before it is read.
    pub(super) unsafe fn run = run_with(code: &[Instruction], operands: &Streams, out: Stream, size: [usize; 2])
);

#[inline(always)]
unsafe fn run_with<V: Vector>(code: &[Instruction], operands: &Streams, out: Stream, size: [usize; 2]) {
    // SAFETY: the caller's promise.
    unsafe {
        if V::LANES >= 8 {
            sweep::<V, MOST_VECTORS>(code, operands, out, size)
        } else {
            sweep::<V, { MOST_VECTORS / 2 }>(code, operands, out, size)
        }
    }
}

/// The vectors that are computed together: they follow one another along a row, or down the rows.
#[derive(Clone, Copy)]
struct Tile {
    row: usize,
    col: usize,
    goes_down: bool,
    /// Fewer than the accumulator holds at an edge, where the last one is repeated.
    vectors: usize,
    lanes: usize,
    /// Whether it is a full accumulator along a row, as most are.
    is_run: bool,
}

/// Goes along the rows while they fill the accumulator, and then down the columns that are left.
#[inline(always)]
unsafe fn sweep<V: Vector, const N: usize>(
    code: &[Instruction],
    operands: &Streams,
    out: Stream,
    [rows, cols]: [usize; 2],
) {
    let along = cols - cols % if rows >= N / 2 { N * V::LANES } else { V::LANES };
    let mut saved = [MaybeUninit::<[V; N]>::uninit(); MAX_TERMS];
    for top in (0..rows).step_by(N) {
        let bottom = rows.min(top + N);
        let (mut row, mut col) = (top, 0);
        while col < cols {
            let tile = if col < along {
                let vectors = N.min((along - col) / V::LANES);
                Tile { row, col, goes_down: false, vectors, lanes: V::LANES, is_run: vectors == N }
            } else {
                Tile {
                    row: top,
                    col,
                    goes_down: true,
                    vectors: bottom - top,
                    lanes: V::LANES.min(cols - col),
                    is_run: false,
                }
            };
            // SAFETY: the tile lies within the rows and columns.
            unsafe { store(out, tile, evaluate(code, operands, &mut saved, tile)) };
            col += if tile.goes_down { V::LANES } else { tile.vectors * V::LANES };
            if col == along && row + 1 < bottom {
                (row, col) = (row + 1, 0);
            }
        }
    }
}

#[inline(always)]
fn addresses<V: Vector, const N: usize>(stream: Stream, tile: Tile) -> [*const f32; N] {
    let across = usize::from(!stream.repeats);
    let step = if tile.goes_down { stream.row_stride } else { across * V::LANES };
    let mut addresses = [stream.start.wrapping_add(tile.row * stream.row_stride + tile.col * across); N];
    for index in 1..N {
        addresses[index] = addresses[index - 1].wrapping_add(if index < tile.vectors { step } else { 0 });
    }
    addresses
}

#[inline(always)]
unsafe fn store<V: Vector, const N: usize>(out: Stream, tile: Tile, values: [V; N]) {
    // SAFETY: the caller places the tile within the output.
    unsafe {
        if tile.is_run {
            let first = out.start.add(tile.row * out.row_stride + tile.col).cast_mut();
            for index in 0..N {
                values[index].store(first.add(index * V::LANES));
            }
            return;
        }
        let to = addresses::<V, N>(out, tile);
        if tile.lanes == V::LANES {
            for index in 0..N {
                values[index].store(to[index].cast_mut());
            }
        } else {
            for index in 0..N {
                values[index].store_part(to[index].cast_mut(), tile.lanes);
            }
        }
    }
}

type Saved<V, const N: usize> = [MaybeUninit<[V; N]>; MAX_TERMS];

#[inline(always)]
unsafe fn fetch<V: Vector, const N: usize>(
    source: Source,
    operands: &Streams,
    saved: &Saved<V, N>,
    tile: Tile,
) -> [V; N] {
    let stream = match source {
        Source::Number(value) => return [V::splat(value); N],
        // SAFETY: the caller's code saves a slot before it reads it.
        Source::Saved(slot) => return unsafe { saved[slot].assume_init() },
        Source::Operand(operand) => operands[operand],
    };
    let mut values = [V::zero(); N];
    // SAFETY: the caller places the tile within the operand.
    unsafe {
        if tile.is_run {
            let row = stream.start.add(tile.row * stream.row_stride);
            if stream.repeats {
                return [V::splat(*row); N];
            }
            for index in 0..N {
                values[index] = V::load(row.add(tile.col + index * V::LANES));
            }
            return values;
        }
        let from = addresses::<V, N>(stream, tile);
        if stream.repeats {
            for index in 0..N {
                values[index] = V::splat(*from[index]);
            }
        } else if tile.lanes == V::LANES {
            for index in 0..N {
                values[index] = V::load(from[index]);
            }
        } else {
            for index in 0..N {
                values[index] = V::load_part(from[index], tile.lanes);
            }
        }
    }
    values
}

#[inline(always)]
unsafe fn evaluate<V: Vector, const N: usize>(
    code: &[Instruction],
    operands: &Streams,
    saved: &mut Saved<V, N>,
    tile: Tile,
) -> [V; N] {
    let mut values = [V::zero(); N];
    for instruction in code {
        // SAFETY: the caller's promise.
        values = unsafe {
            match *instruction {
                Instruction::Load(source) => fetch(source, operands, saved, tile),
                Instruction::Save(slot) => *saved[slot].write(values),
                Instruction::Unary(function) => unary(function, values),
                Instruction::Binary { function, other, reversed } => {
                    let other = fetch(other, operands, saved, tile);
                    let (left, right) = if reversed { (other, values) } else { (values, other) };
                    binary(function, left, right)
                }
                Instruction::Select(then, otherwise) => select(
                    values,
                    fetch(then, operands, saved, tile),
                    fetch(otherwise, operands, saved, tile),
                ),
            }
        };
    }
    values
}

/// Replaces each of `$values` with `$result`, where `$index` is its place.
macro_rules! each {
    ($values:ident[$index:ident] = $result:expr) => {{
        for $index in 0..N {
            $values[$index] = $result;
        }
        $values
    }};
}

#[inline(always)]
fn unary<V: Vector, const N: usize>(function: Unary, mut x: [V; N]) -> [V; N] {
    match function {
        Unary::Abs => each!(x[at] = x[at].abs()),
        Unary::Sqrt => each!(x[at] = x[at].sqrt()),
        Unary::IsNan => {
            each!(x[at] = x[at].at_most(V::zero()).if_below(V::splat(1.0), V::zero(), V::splat(1.0)))
        }
        Unary::Exp => functions::exp(Group(x)).0,
        Unary::Sigmoid => functions::sigmoid(Group(x)).0,
        Unary::Tanh => functions::tanh(Group(x)).0,
        Unary::Erf => functions::erf(Group(x)).0,
        Unary::Gelu => functions::gelu(Group(x)).0,
        Unary::Clamp(min, max) => each!(x[at] = x[at].at_least(V::splat(min.0)).at_most(V::splat(max.0))),
        Unary::Quantize(levels) => each!(x[at] = levels.nearest(x[at])),
        Unary::Other(routine, [first, second]) => {
            let (len, mut results) = (N * V::LANES, [0.0; MOST_VECTORS * MAX_LANES]);
            (routine.run)(&spilled(x)[..len], [first.0, second.0], &mut results[..len]);
            each!(x[at] = V::read(&results, at * V::LANES))
        }
    }
}

#[inline(always)]
fn binary<V: Vector, const N: usize>(function: Binary, mut a: [V; N], b: [V; N]) -> [V; N] {
    let minus = V::splat(-1.0);
    match function {
        Binary::Add => each!(a[at] = a[at] + b[at]),
        Binary::Subtract => each!(a[at] = a[at] - b[at]),
        Binary::Multiply => each!(a[at] = a[at] * b[at]),
        Binary::Divide => each!(a[at] = a[at] / b[at]),
        Binary::Maximum => each!(a[at] = a[at].max_or_nan(b[at])),
        Binary::Minimum => each!(a[at] = (a[at] * minus).max_or_nan(b[at] * minus) * minus),
        Binary::Leak => each!(a[at] = V::zero().if_below(a[at], a[at], a[at] * b[at])),
        Binary::Rectified => each!(a[at] = V::zero().if_below(b[at], a[at], a[at] * b[at])),
        Binary::Within(min, max) => each!(
            a[at] = {
                let none = a[at] * V::zero();
                b[at].if_below(V::splat(min.0), none, V::splat(max.0).if_below(b[at], none, a[at]))
            }
        ),
        Binary::Other(routine) => {
            let (len, mut results) = (N * V::LANES, [0.0; MOST_VECTORS * MAX_LANES]);
            (routine.run)(&spilled(a)[..len], &spilled(b)[..len], &mut results[..len]);
            each!(a[at] = V::read(&results, at * V::LANES))
        }
    }
}

#[inline(always)]
fn select<V: Vector, const N: usize>(mut condition: [V; N], then: [V; N], otherwise: [V; N]) -> [V; N] {
    each!(
        condition[at] = {
            // NaN is not zero, though it is not above it either.
            let size = condition[at].abs();
            size.if_below(V::splat(1.0), V::zero().if_below(size, then[at], otherwise[at]), then[at])
        }
    )
}

#[inline(always)]
fn spilled<V: Vector, const N: usize>(values: [V; N]) -> [f32; MOST_VECTORS * MAX_LANES] {
    let mut floats = [0.0; MOST_VECTORS * MAX_LANES];
    for at in 0..N {
        values[at].write(&mut floats, at * V::LANES);
    }
    floats
}
