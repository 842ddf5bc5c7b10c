//! Which micro-kernel multiplies each format on each instruction set.

use garret_base::isa::Isa;

use super::block::Block;
use super::dot::{Floats, Shorts};
use super::tiles::sweep;
use crate::format::Format;
use crate::simd::portable::Portable;

/// Runs the block in a function of its own, which is compiled for these features.
macro_rules! run {
    ($block:ident, $dot:ty $(, $features:literal)?) => {{
        $(#[target_feature(enable = $features)])?
        #[inline(never)]
        unsafe fn kernel(block: &Block) {
            // SAFETY: the caller's promise.
            unsafe { sweep::<$dot>(block) }
        }
        kernel($block)
    }};
}

/// # Safety
/// Everything that the block describes must be valid, packed for `isa`, and its output unshared.
pub(crate) unsafe fn multiply(isa: Isa, block: &Block) {
    #[cfg(target_arch = "aarch64")]
    use {
        super::dot::arm::{MixedBytes, SignedBytes},
        crate::simd::neon::Neon,
    };
    #[cfg(target_arch = "x86_64")]
    use {
        super::{
            amx,
            block::is_for_amx,
            dot::x86::{Bf16s, Bytes, SmallBytes},
        },
        crate::simd::x86::{Avx2, Avx512},
    };

    assert!(isa.is_available());
    // SAFETY: each arm asks for the instructions that its kernel has. The rest is the caller's promise.
    unsafe {
        match (block.format, isa.family()) {
            (Format::F32, Isa::Baseline) => run!(block, Floats<Portable>),
            (Format::Int16, Isa::Baseline) => run!(block, Shorts<Portable>),
            #[cfg(target_arch = "x86_64")]
            (Format::F32, Isa::Avx2) => run!(block, Floats<Avx2>, "avx2,fma"),
            #[cfg(target_arch = "x86_64")]
            (Format::F32, Isa::Avx512) => run!(block, Floats<Avx512>, "avx512f,avx512dq"),
            #[cfg(target_arch = "x86_64")]
            (Format::Int16, Isa::Avx2) => run!(block, Shorts<Avx2>, "avx2"),
            #[cfg(target_arch = "x86_64")]
            (Format::Int16, Isa::Avx512) => run!(block, Shorts<Avx512>, "avx512bw"),
            #[cfg(target_arch = "x86_64")]
            (format, _) if is_for_amx(isa, format) && amx::suits(block) => amx::sweep(block),
            #[cfg(target_arch = "x86_64")]
            (Format::Bf16, _) if isa.multiplies_bf16() => run!(block, Bf16s, "avx512bf16"),
            #[cfg(target_arch = "x86_64")]
            (Format::Uint8 | Format::Int8, _) if isa == Isa::Avx2 => run!(block, SmallBytes<Avx2>, "avx2"),
            #[cfg(target_arch = "x86_64")]
            (Format::Uint8 | Format::Int8, _) if isa == Isa::Avx2Vnni => run!(block, Bytes<Avx2>, "avxvnni"),
            #[cfg(target_arch = "x86_64")]
            (Format::Uint8 | Format::Int8, _) if isa >= Isa::Avx512Vnni => {
                run!(block, Bytes<Avx512>, "avx512vnni")
            }
            #[cfg(target_arch = "aarch64")]
            (Format::F32, Isa::Neon) => run!(block, Floats<Neon>),
            #[cfg(target_arch = "aarch64")]
            (Format::Int16, Isa::Neon) => run!(block, Shorts<Neon>),
            #[cfg(target_arch = "aarch64")]
            (Format::Uint8 | Format::Int8, _) if isa == Isa::NeonDot => run!(block, SignedBytes, "dotprod"),
            #[cfg(target_arch = "aarch64")]
            (Format::Uint8 | Format::Int8, _) if isa == Isa::NeonI8mm => run!(block, MixedBytes, "i8mm"),
            (format, _) => unreachable!("{isa:?} does not multiply {format:?}"),
        }
    }
}
