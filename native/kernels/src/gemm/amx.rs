//! The micro-kernel of AMX, which multiplies tiles of 16 rows by 16 words.
//!
//! A panel's steps of depth are already such tiles. Rows lie anywhere, so they are gathered first. A gathered
//! tile has zeros for the steps that a block lacks.

use std::arch::asm;
use std::arch::x86_64::{_mm512_mask_storeu_ps, _mm512_maskz_loadu_ps};
use std::ops::Range;

use smallvec::SmallVec;

use super::block::{AMX_ROWS, Block, Segment};
use crate::format::Format;
use crate::scratch;

/// A tile's rows, and the words in each.
const SIDE: usize = 16;
/// Two tiles by two are computed at a time: so many rows, by a panel.
const PAIR: usize = AMX_ROWS;
/// The tiles of depth whose gathered rows stay in the first-level cache.
const MOST_STEPS: usize = 14;
/// The bits of a bfloat16 that are all set unless it is finite.
const EXPONENT: u16 = 0x7f80;

/// Vectors are faster for a few rows, but only with integers do they give the same results.
///
/// # Safety
/// As for [`super::multiply`], on a CPU with AMX.
pub(super) unsafe fn suits(block: &Block) -> bool {
    block.panel_stride >= SIDE * PAIR
        && match block.format {
            // SAFETY: the caller's promise.
            Format::Bf16 => unsafe { zeros_meet_finite_weights(block) },
            _ => block.rows.len() > 3,
        }
}

/// Zero times an infinite weight would be NaN. If the block's depth has no gap, only its last tile has zeros.
#[target_feature(enable = "avx512bw")]
unsafe fn zeros_meet_finite_weights(block: &Block) -> bool {
    let [Some(first), Some(last)] = [block.segments.first(), block.segments.last()] else { return true };
    let (words, end) =
        (block.segments.iter().map(|segment| segment.len).sum::<usize>(), last.right + last.len);
    if first.right + words != end || words.is_multiple_of(SIDE) {
        return first.right + words == end;
    }
    let own = end - words % SIDE..end;
    let start = own.start.min(block.panel_stride / PAIR - SIDE);
    let mut exponents = 0;
    for panel in 0..block.cols.div_ceil(PAIR) {
        for step in (start..own.start).chain(own.end..start + SIDE) {
            // SAFETY: the tile lies within its panel.
            let weights = unsafe {
                &*block.panels.add(panel * block.panel_stride + step * PAIR).cast::<[u16; 2 * PAIR]>()
            };
            exponents = weights.iter().fold(exponents, |most, bits| most.max(bits & EXPONENT));
        }
    }
    exponents != EXPONENT
}

/// Some of a row's words, in their places in a tile.
struct Piece {
    /// From the start of a row to the word that would come first in the tile.
    left: usize,
    step: usize,
    words: u16,
}

/// The part of the depth that is gathered at a time.
#[derive(Default)]
struct Chunk {
    /// Where each tile of depth starts in a panel.
    starts: SmallVec<[usize; MOST_STEPS]>,
    pieces: SmallVec<[Piece; 2 * MOST_STEPS]>,
    /// Whether `out` holds the sums of earlier chunks.
    continues: bool,
}

/// # Safety
/// As for [`super::multiply`], for a block that [`suits`], and the process must have been granted AMX.
pub(super) unsafe fn sweep(block: &Block) {
    let (mut chunk, last_start) = (Chunk::default(), block.panel_stride / PAIR - SIDE);
    let words: usize = block.segments.iter().map(|segment| segment.len).sum();
    let most_steps = words.div_ceil(SIDE).div_ceil(words.div_ceil(SIDE * MOST_STEPS).max(1)).max(1);
    scratch::with(most_steps * PAIR * SIDE, |gathered| {
        let mut tiles = Tiles { block, gathered, rows: 0 };
        for &Segment { mut left, mut right, mut len } in block.segments {
            while len > 0 {
                if !chunk.starts.last().is_some_and(|&start| (start..start + SIDE).contains(&right)) {
                    if chunk.starts.len() == most_steps {
                        // SAFETY: the caller's promise.
                        unsafe { tiles.multiply(&chunk) };
                        chunk = Chunk { continues: true, ..Chunk::default() };
                    }
                    chunk.starts.push(right.min(last_start));
                }
                let step = chunk.starts.len() - 1;
                let place = right - chunk.starts[step];
                let count = len.min(SIDE - place);
                let words = (u16::MAX >> (SIDE - count)) << place;
                chunk.pieces.push(Piece { left: left.wrapping_sub(place), step, words });
                (left, right, len) = (left.wrapping_add(count), right + count, len - count);
            }
        }
        // SAFETY: the caller's promise.
        unsafe { tiles.multiply(&chunk) };
    });
}

/// Registers 0 to 3 hold sums, 4 and 5 rows, and 6 and 7 weights. Compiled code never uses them, so they keep
/// their contents from one instruction here to the next.
struct Tiles<'a> {
    block: &'a Block<'a>,
    /// By tile of depth, row and word.
    gathered: &'a mut [f32],
    /// Those that the registers are set up for.
    rows: usize,
}

macro_rules! tile {
    ($instruction:literal, $tile:literal <- $place:expr, $stride:expr) => {
        asm!(concat!($instruction, " tmm", $tile, ", [{} + {} * 4]"), in(reg) $place, in(reg) $stride, options(nostack, readonly, preserves_flags))
    };
    ($tile:literal -> $place:expr, $stride:expr) => {
        asm!(concat!("tilestored [{} + {} * 4], tmm", $tile), in(reg) $place, in(reg) $stride, options(nostack, preserves_flags))
    };
    ($instruction:literal, $first:literal $(, $other:literal)*) => {
        asm!(concat!($instruction, " tmm", $first $(, ", tmm", $other)*), options(nostack, nomem, preserves_flags))
    };
}

impl Tiles<'_> {
    #[target_feature(enable = "avx512f")]
    unsafe fn multiply(&mut self, chunk: &Chunk) {
        for top in (0..self.block.rows.len()).step_by(PAIR) {
            let rows = top..self.block.rows.len().min(top + PAIR);
            // SAFETY: the rows and the columns are the block's.
            unsafe {
                self.gather(chunk, rows.clone());
                self.set_up(rows.len());
                for col in (0..self.block.cols).step_by(PAIR) {
                    match self.block.format {
                        Format::Bf16 => self.accumulate::<true>(chunk, top, col),
                        _ => self.accumulate::<false>(chunk, top, col),
                    }
                }
            }
        }
    }

    #[inline]
    #[target_feature(enable = "avx512f")]
    unsafe fn gather(&mut self, chunk: &Chunk, rows: Range<usize>) {
        let mut cleared = 0;
        for piece in &chunk.pieces {
            let written = if piece.step == cleared { u16::MAX } else { piece.words };
            let tile = self.gathered[piece.step * PAIR * SIDE..].as_chunks_mut::<SIDE>().0;
            for (row, to) in self.block.rows[rows.clone()].iter().zip(tile) {
                // SAFETY: only words of the block's segments are read.
                unsafe {
                    _mm512_mask_storeu_ps(
                        to.as_mut_ptr(),
                        written,
                        _mm512_maskz_loadu_ps(piece.words, row.wrapping_add(piece.left)),
                    )
                };
            }
            cleared = piece.step + 1;
        }
    }

    unsafe fn set_up(&mut self, rows: usize) {
        if std::mem::replace(&mut self.rows, rows) == rows {
            return;
        }
        // The layout is the palette, then each register's bytes in a row from byte 16, and its rows from 48.
        let (mut layout, upper, lower) = ([0u8; 64], rows.min(SIDE), rows.saturating_sub(SIDE));
        layout[0] = 1;
        for (tile, rows) in [upper, upper, lower, lower, upper, lower, SIDE, SIDE].into_iter().enumerate() {
            (layout[16 + 2 * tile], layout[48 + tile]) =
                (if rows == 0 { 0 } else { 4 * SIDE as u8 }, rows as u8);
        }
        // SAFETY: the layout is valid, and the caller has AMX.
        unsafe {
            asm!("ldtilecfg [{}]", in(reg) layout.as_ptr(), options(nostack, readonly, preserves_flags))
        };
    }

    /// The gathered rows, which start at `top`, by the panel that starts at `col`.
    #[inline]
    unsafe fn accumulate<const IS_BF16: bool>(&self, chunk: &Chunk, top: usize, col: usize) {
        let (block, is_tall) = (self.block, self.rows > SIDE);
        let is_wide = block.cols - col > SIDE;
        let (addend, stride) = if chunk.continues {
            (block.out.cast_const(), block.out_stride)
        } else {
            (block.addend, block.addend_stride())
        };
        macro_rules! each_sum {
            ($action:ident) => {
                $action!(0, 0, 0);
                if is_wide {
                    $action!(1, 0, SIDE)
                }
                if is_tall {
                    $action!(2, SIDE, 0)
                }
                if is_tall && is_wide {
                    $action!(3, SIDE, SIDE)
                }
            };
        }
        macro_rules! begin {
            ($tile:literal, $row:expr, $col:expr) => {
                match addend.is_null() {
                    true => tile!("tilezero", $tile),
                    false => tile!("tileloadd", $tile <- addend.add((top + $row) * stride + col + $col), stride),
                }
            };
        }
        macro_rules! dot {
            ($($tile:literal),+) => {
                if IS_BF16 { tile!("tdpbf16ps" $(, $tile)+) } else { tile!("tdpbusd" $(, $tile)+) }
            };
        }
        macro_rules! end {
            ($tile:literal, $row:expr, $col:expr) => {
                tile!($tile -> block.out.add((top + $row) * block.out_stride + col + $col), block.out_stride)
            };
        }
        // SAFETY: each register is set up for rows that exist, and each tile of weights lies within its panel.
        unsafe {
            each_sum!(begin);
            let panel = block.panels.add(col / PAIR * block.panel_stride);
            for (step, start) in chunk.starts.iter().enumerate() {
                let (left, right) = (self.gathered.as_ptr().add(step * PAIR * SIDE), panel.add(start * PAIR));
                // The hint keeps passing weights from pushing the rows out of the first-level cache.
                tile!("tileloaddt1", 6 <- right, PAIR);
                tile!("tileloadd", 4 <- left, SIDE);
                dot!(0, 4, 6);
                if is_wide {
                    tile!("tileloaddt1", 7 <- right.add(SIDE), PAIR);
                    dot!(1, 4, 7);
                }
                if is_tall {
                    tile!("tileloadd", 5 <- left.add(SIDE * SIDE), SIDE);
                    dot!(2, 5, 6);
                    if is_wide {
                        dot!(3, 5, 7);
                    }
                }
            }
            each_sum!(end);
        }
    }
}

/// A thread goes back to the JVM with nothing in the registers, so no signal or switch has to save them.
impl Drop for Tiles<'_> {
    fn drop(&mut self) {
        // SAFETY: it is only made where the CPU has AMX.
        unsafe { asm!("tilerelease", options(nostack, nomem, preserves_flags)) };
    }
}
