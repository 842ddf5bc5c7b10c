//! The piece of work that every product and convolution hands to a micro-kernel.
//!
//! The right operand is packed in panels a few vectors wide. The left is read where it lies, through a
//! pointer per row. Depth is counted in words. Each result is one chain of multiply-adds in order of depth,
//! whichever tile computes it, so it depends on neither the neighbouring rows nor the division of work.

use std::ptr::{null, null_mut};

use garret_base::isa::Isa;

use crate::activation::Activation;
use crate::format::Format;

/// Rows in a full tile.
pub(crate) const TILE_ROWS: usize = 6;

/// Rows that AMX multiplies at a time.
pub(crate) const AMX_ROWS: usize = 32;

/// Whether AMX multiplies this format. It wants blocks of many rows and many columns.
pub(crate) fn is_for_amx(isa: Isa, format: Format) -> bool {
    isa == Isa::Amx && matches!(format, Format::Bf16 | Format::Uint8 | Format::Int8)
}

/// Columns in a panel of the right operand.
pub(crate) fn panel_width(isa: Isa) -> usize {
    match isa.family() {
        Isa::Baseline => 8,
        Isa::Avx512 => 32,
        _ => 16,
    }
}

/// Columns in a full tile.
pub(crate) fn tile_width(isa: Isa) -> usize {
    4 * isa.lanes() / if matches!(isa.family(), Isa::Avx512 | Isa::Neon) { 1 } else { 2 }
}

/// A run of the depth.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Segment {
    /// From the start of a row. It may wrap around.
    pub left: usize,
    /// From the first step of a panel.
    pub right: usize,
    pub len: usize,
}

impl Segment {
    pub fn first(len: usize) -> Segment {
        Segment { left: 0, right: 0, len }
    }
}

/// `out = activation(alpha * left * right * scale + bias + addend)` for one cache-sized piece of a product.
/// Unless it [has an epilogue](super::dot::has_epilogue), it takes only the addend, and whole vectors of
/// columns. Integers give the bits of 32-bit sums.
#[derive(Clone, Copy)]
pub(crate) struct Block<'a> {
    /// Of the left operand. The right has the same, but signed if that is of bytes.
    pub format: Format,
    /// Where each row of the left operand starts.
    pub rows: &'a [*const f32],
    pub segments: &'a [Segment],
    /// The words between a row's steps of depth. Only for float32 may it be other than 1.
    pub left_step: usize,
    /// The first panel: for each step of depth, a panel's width of words, padded past `cols`.
    pub panels: *const f32,
    pub panel_stride: usize,
    pub cols: usize,
    /// The weights that will be used after this block. If given, each tile's width of panels serves all rows
    /// while the next is fetched from memory. If null, each tile of rows visits all panels, in the cache.
    pub upcoming: *const f32,
    pub out: *mut f32,
    pub out_stride: usize,
    pub alpha: f32,
    /// Null, or laid out like `out`, which it may be.
    pub addend: *const f32,
    /// Whether the addend is instead one row, for all.
    pub repeats_addend: bool,
    /// Null, or one element per column, as is `bias`.
    pub scale: *const f32,
    pub bias: *const f32,
    pub activation: Option<Activation>,
}

impl Block<'_> {
    pub const PLAIN: Block<'static> = Block {
        format: Format::F32,
        rows: &[],
        segments: &[],
        left_step: 1,
        panels: null(),
        panel_stride: 0,
        cols: 0,
        upcoming: null(),
        out: null_mut(),
        out_stride: 0,
        alpha: 1.0,
        addend: null(),
        repeats_addend: false,
        scale: null(),
        bias: null(),
        activation: None,
    };

    pub(super) fn addend_stride(&self) -> usize {
        if self.repeats_addend { 0 } else { self.out_stride }
    }
}
