//! The instruction at the heart of a product, for each format and instruction set.
//!
//! It multiplies the elements of a word of the left operand by those of each word in a vector of the right,
//! and adds them to 32-bit sums. Vectors of floats carry the bits of all three.

use garret_base::isa::Isa;

use super::block::is_for_amx;
use crate::format::Format;
use crate::simd::portable::Portable;
use crate::simd::{Narrow, Vector};

/// As with vectors, a type is only named where the CPU has its instructions.
pub(super) trait Dot {
    type V: Vector;
    /// Otherwise the sums are left as they are, for the layer to finish.
    const HAS_EPILOGUE: bool = false;

    fn accumulate(sums: Self::V, left: Self::V, right: Self::V) -> Self::V;

    #[inline(always)]
    fn add(sums: Self::V, others: Self::V) -> Self::V {
        sums.add_integers(others)
    }
}

/// What a product on this instruction set adds to each level of the left operand: 0, 128 or -128.
pub(crate) fn excess(isa: Isa, format: Format) -> i32 {
    i32::from(format.zero()) - if isa == Isa::NeonDot && format.width() == 1 { 128 } else { 0 }
}

/// Whether a block of this format takes all of its epilogue, and any number of columns.
pub(crate) fn has_epilogue(isa: Isa, format: Format) -> bool {
    format == Format::F32 || (format == Format::Bf16 && !is_for_amx(isa, format))
}

pub(super) struct Floats<V>(V);

impl<V: Vector> Dot for Floats<V> {
    type V = V;
    const HAS_EPILOGUE: bool = true;

    #[inline(always)]
    fn accumulate(sums: V, left: V, right: V) -> V {
        left.mul_add(right, sums)
    }

    #[inline(always)]
    fn add(sums: V, others: V) -> V {
        sums + others
    }
}

/// Pairs of 16-bit integers. The older instruction for bytes would saturate, unless the weights are small.
pub(super) struct Shorts<V>(V);

impl Dot for Shorts<Portable> {
    type V = Portable;

    #[inline(always)]
    fn accumulate(sums: Portable, left: Portable, right: Portable) -> Portable {
        let [left, right]: [[i16; 8]; 2] = [left.0, right.0].map(bytemuck::cast);
        let product = |at: usize| i32::from(left[at]) * i32::from(right[at]);
        let pairs = [0, 2, 4, 6].map(|at| product(at).wrapping_add(product(at + 1)));
        sums.add_integers(Portable(bytemuck::cast(pairs)))
    }
}

#[cfg(target_arch = "x86_64")]
pub(super) mod x86 {
    use std::arch::asm;
    use std::arch::x86_64::*;
    use std::mem::transmute;

    use bytemuck::cast;

    use super::{Dot, Shorts};
    use crate::simd::x86::{Avx2, Avx512};

    pub struct Bytes<V>(V);
    pub struct SmallBytes<V>(V);
    pub struct Bf16s;

    macro_rules! integers {
        ($dot:ident<$vector:ident>, |$sums:ident, $left:ident, $right:ident| $result:expr) => {
            impl Dot for $dot<$vector> {
                type V = $vector;

                #[inline(always)]
                fn accumulate(sums: $vector, left: $vector, right: $vector) -> $vector {
                    let ($sums, $left, $right) = (cast(sums.0), cast(left.0), cast(right.0));
                    // SAFETY: this type is only used where the CPU has its instructions.
                    $vector(cast(unsafe { $result }))
                }
            }
        };
    }

    /// A tile needs all 16 registers. Were the compiler free to regroup the additions, or to load ahead, sums
    /// would spill.
    #[inline]
    #[target_feature(enable = "avx2")]
    fn add_pairs(mut sums: __m256i, left: __m256i, right: __m256i) -> __m256i {
        // SAFETY: it touches only these registers.
        unsafe {
            asm!(
                "vpmaddwd {pairs}, {left}, {right}",
                "vpaddd {sums}, {sums}, {pairs}",
                pairs = out(ymm_reg) _,
                sums = inout(ymm_reg) sums,
                left = in(ymm_reg) left,
                right = in(ymm_reg) right,
                options(nostack, preserves_flags),
            );
        }
        sums
    }

    /// As [`add_pairs`]. No register is left for the ones.
    #[inline]
    #[target_feature(enable = "avx2")]
    fn add_fours(mut sums: __m256i, left: __m256i, right: __m256i) -> __m256i {
        // SAFETY: any bits are a vector.
        static ONES: __m256i = unsafe { transmute([1i16; 16]) };
        // SAFETY: it touches only these registers, and reads the ones.
        unsafe {
            asm!(
                "vpmaddubsw {fours}, {left}, {right}",
                "vpmaddwd {fours}, {fours}, [{ones}]",
                "vpaddd {sums}, {sums}, {fours}",
                ones = in(reg) &ONES,
                fours = out(ymm_reg) _,
                sums = inout(ymm_reg) sums,
                left = in(ymm_reg) left,
                right = in(ymm_reg) right,
                options(nostack, preserves_flags),
            );
        }
        sums
    }

    integers!(SmallBytes<Avx2>, |sums, left, right| add_fours(sums, left, right));
    integers!(Shorts<Avx2>, |sums, left, right| add_pairs(sums, left, right));
    integers!(Shorts<Avx512>, |sums, left, right| _mm512_add_epi32(sums, _mm512_madd_epi16(left, right)));
    integers!(Bytes<Avx2>, |sums, left, right| _mm256_dpbusd_avx_epi32(sums, left, right));
    integers!(Bytes<Avx512>, |sums, left, right| _mm512_dpbusd_epi32(sums, left, right));

    impl Dot for Bf16s {
        type V = Avx512;
        const HAS_EPILOGUE: bool = true;

        #[inline(always)]
        fn accumulate(sums: Avx512, left: Avx512, right: Avx512) -> Avx512 {
            // SAFETY: this type is only used where the CPU has its instructions, and any bits are bfloat16.
            Avx512(unsafe {
                _mm512_dpbf16_ps(
                    sums.0,
                    transmute::<__m512, __m512bh>(left.0),
                    transmute::<__m512, __m512bh>(right.0),
                )
            })
        }

        #[inline(always)]
        fn add(sums: Avx512, others: Avx512) -> Avx512 {
            sums + others
        }
    }
}

#[cfg(target_arch = "aarch64")]
pub(super) mod arm {
    use std::arch::aarch64::*;
    use std::arch::asm;

    use super::Dot;
    use crate::simd::neon::Neon;

    /// Makes the left bytes signed, which [`super::excess`] accounts for.
    pub struct SignedBytes;
    pub struct MixedBytes;

    // Stable Rust has no intrinsics for these two instructions.
    #[inline]
    #[target_feature(enable = "dotprod")]
    fn signed(mut sums: float32x4_t, left: float32x4_t, right: float32x4_t) -> float32x4_t {
        let left = veorq_u8(vreinterpretq_u8_f32(left), vdupq_n_u8(128));
        // SAFETY: it touches only these registers.
        unsafe {
            asm!("sdot {:v}.4s, {:v}.16b, {:v}.16b", inout(vreg) sums, in(vreg) left, in(vreg) right, options(pure, nomem, nostack, preserves_flags));
        }
        sums
    }

    #[inline]
    #[target_feature(enable = "i8mm")]
    fn mixed(mut sums: float32x4_t, left: float32x4_t, right: float32x4_t) -> float32x4_t {
        // SAFETY: it touches only these registers.
        unsafe {
            asm!("usdot {:v}.4s, {:v}.16b, {:v}.16b", inout(vreg) sums, in(vreg) left, in(vreg) right, options(pure, nomem, nostack, preserves_flags));
        }
        sums
    }

    impl Dot for SignedBytes {
        type V = Neon;

        #[inline(always)]
        fn accumulate(sums: Neon, left: Neon, right: Neon) -> Neon {
            // SAFETY: this type is only used where the CPU has its instructions.
            Neon(unsafe { signed(sums.0, left.0, right.0) })
        }
    }

    impl Dot for MixedBytes {
        type V = Neon;

        #[inline(always)]
        fn accumulate(sums: Neon, left: Neon, right: Neon) -> Neon {
            // SAFETY: this type is only used where the CPU has its instructions.
            Neon(unsafe { mixed(sums.0, left.0, right.0) })
        }
    }

    impl Dot for super::Shorts<Neon> {
        type V = Neon;

        #[inline(always)]
        fn accumulate(sums: Neon, left: Neon, right: Neon) -> Neon {
            // SAFETY: this type is only used where the CPU has its instructions.
            Neon(unsafe {
                let (left, right) = (vreinterpretq_s16_f32(left.0), vreinterpretq_s16_f32(right.0));
                let pairs = vpaddq_s32(
                    vmull_s16(vget_low_s16(left), vget_low_s16(right)),
                    vmull_high_s16(left, right),
                );
                vreinterpretq_f32_s32(vaddq_s32(vreinterpretq_s32_f32(sums.0), pairs))
            })
        }
    }
}
