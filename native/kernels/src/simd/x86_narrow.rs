//! Narrow numbers in AVX2 and AVX-512 vectors. A conversion gives NaN the bits 0x8000_0000, which end in 0.

use std::arch::asm;
use std::arch::x86_64::*;

use super::narrow::{self, Narrow};
use super::x86::{Avx2, Avx512};

impl Narrow for Avx2 {
    #[inline(always)]
    fn integers_to_floats(self) -> Self {
        // SAFETY: this type is only used where the CPU has its instructions.
        Self(unsafe { _mm256_cvtepi32_ps(_mm256_castps_si256(self.0)) })
    }

    #[inline(always)]
    fn add_integers(self, other: Self) -> Self {
        // SAFETY: this type is only used where the CPU has its instructions.
        Self(unsafe {
            _mm256_castsi256_ps(_mm256_add_epi32(_mm256_castps_si256(self.0), _mm256_castps_si256(other.0)))
        })
    }

    #[inline(always)]
    unsafe fn load_bytes(from: *const u8, count: usize) -> Self {
        // SAFETY: the caller's promise.
        Self(unsafe {
            let bytes = _mm_cvtsi64_si128(i64::from_le_bytes(narrow::read(from, count)));
            _mm256_cvtepi32_ps(_mm256_cvtepu8_epi32(bytes))
        })
    }

    #[inline(always)]
    unsafe fn store_bytes(self, to: *mut u8, count: usize, zero: u8) {
        // SAFETY: the caller's promise.
        unsafe {
            let halves = _mm256_shuffle_epi8(_mm256_cvtps_epi32(self.0), _mm256_set1_epi32(0x0c08_0400));
            let bytes =
                _mm_unpacklo_epi32(_mm256_castsi256_si128(halves), _mm256_extracti128_si256::<1>(halves));
            let bytes = _mm_add_epi8(bytes, _mm_set1_epi8(zero as i8));
            narrow::write(_mm_cvtsi128_si64(bytes).to_le_bytes(), to, count)
        }
    }

    #[inline(always)]
    unsafe fn store_shorts(self, to: *mut i16, count: usize) {
        // SAFETY: the caller's promise.
        unsafe {
            let whole = _mm256_cvtps_epi32(self.0);
            let shorts = _mm_packs_epi32(_mm256_castsi256_si128(whole), _mm256_extracti128_si256::<1>(whole));
            narrow::write(bytemuck::cast::<_, [i16; 8]>(shorts), to, count)
        }
    }
}

#[inline(always)]
fn first_lanes(count: usize) -> __mmask16 {
    if count >= 16 { !0 } else { (1 << count) - 1 }
}

impl Narrow for Avx512 {
    #[inline(always)]
    fn integers_to_floats(self) -> Self {
        // SAFETY: this type is only used where the CPU has its instructions.
        Self(unsafe { _mm512_cvtepi32_ps(_mm512_castps_si512(self.0)) })
    }

    #[inline(always)]
    fn add_integers(self, other: Self) -> Self {
        // SAFETY: this type is only used where the CPU has its instructions.
        Self(unsafe {
            _mm512_castsi512_ps(_mm512_add_epi32(_mm512_castps_si512(self.0), _mm512_castps_si512(other.0)))
        })
    }

    #[inline(always)]
    unsafe fn load_bytes(from: *const u8, count: usize) -> Self {
        // SAFETY: the caller's promise.
        Self(unsafe {
            _mm512_cvtepi32_ps(_mm512_cvtepu8_epi32(_mm_maskz_loadu_epi8(first_lanes(count), from.cast())))
        })
    }

    #[inline(always)]
    unsafe fn store_bytes(self, to: *mut u8, count: usize, zero: u8) {
        // SAFETY: the caller's promise.
        unsafe {
            let bytes = _mm512_cvtepi32_epi8(_mm512_cvtps_epi32(self.0));
            _mm_mask_storeu_epi8(
                to.cast(),
                first_lanes(count),
                _mm_add_epi8(bytes, _mm_set1_epi8(zero as i8)),
            )
        }
    }

    #[inline(always)]
    unsafe fn store_shorts(self, to: *mut i16, count: usize) {
        // SAFETY: the caller's promise.
        unsafe {
            _mm256_mask_storeu_epi16(
                to,
                first_lanes(count),
                _mm512_cvtepi32_epi16(_mm512_cvtps_epi32(self.0)),
            )
        }
    }

    #[inline(always)]
    unsafe fn load_bf16(from: *const u16, count: usize) -> Self {
        // SAFETY: the caller's promise.
        Self(unsafe {
            let halves = _mm512_cvtepu16_epi32(_mm256_maskz_loadu_epi16(first_lanes(count), from.cast()));
            _mm512_castsi512_ps(_mm512_slli_epi32::<16>(halves))
        })
    }

    #[inline(always)]
    unsafe fn store_bf16(self, to: *mut u16, count: usize) {
        // SAFETY: the caller's promise, and `Format::check` has found the instruction.
        unsafe { _mm256_mask_storeu_epi16(to.cast(), first_lanes(count), to_bf16(self.0)) }
    }
}

/// The intrinsic would need a second copy of each kernel, compiled for one more feature.
///
/// # Safety
/// The CPU must have AVX-512 BF16.
#[inline]
#[target_feature(enable = "avx512f")]
unsafe fn to_bf16(floats: __m512) -> __m256i {
    let halves;
    // SAFETY: the caller's promise.
    unsafe {
        asm!("vcvtneps2bf16 {}, {}", lateout(ymm_reg) halves, in(zmm_reg) floats, options(pure, nomem, nostack, preserves_flags));
    }
    halves
}
