//! The AVX2 and AVX-512 vector types.

use std::arch::asm;
use std::arch::x86_64::*;

use super::vector::{Vector, arithmetic};

#[derive(Clone, Copy)]
pub(crate) struct Avx2(pub __m256);

#[derive(Clone, Copy)]
pub(crate) struct Avx512(pub __m512);

arithmetic!(Avx2: Add add _mm256_add_ps, Sub sub _mm256_sub_ps, Mul mul _mm256_mul_ps, Div div _mm256_div_ps);
arithmetic!(Avx512: Add add _mm512_add_ps, Sub sub _mm512_sub_ps, Mul mul _mm512_mul_ps, Div div _mm512_div_ps);

#[inline]
#[target_feature(enable = "avx")]
fn in_turn(mut lanes: __m256) -> __m256 {
    // SAFETY: there is no instruction.
    unsafe { asm!("/* {} */", inout(ymm_reg) lanes, options(nomem, nostack, preserves_flags)) };
    lanes
}

impl Vector for Avx2 {
    const LANES: usize = 8;
    const SQUARE: usize = 8;

    #[inline(always)]
    fn in_turn(self) -> Self {
        // SAFETY: this type is only used where the CPU has its instructions.
        Self(unsafe { in_turn(self.0) })
    }

    #[inline(always)]
    fn splat(value: f32) -> Self {
        // SAFETY: this type is only used where the CPU has its instructions.
        Self(unsafe { _mm256_set1_ps(value) })
    }

    #[inline(always)]
    unsafe fn load(from: *const f32) -> Self {
        // SAFETY: the caller's promise.
        Self(unsafe { _mm256_loadu_ps(from) })
    }

    #[inline(always)]
    unsafe fn store(self, to: *mut f32) {
        // SAFETY: the caller's promise.
        unsafe { _mm256_storeu_ps(to, self.0) }
    }

    #[inline(always)]
    fn mul_add(self, factor: Self, addend: Self) -> Self {
        // SAFETY: this type is only used where the CPU has its instructions.
        Self(unsafe { _mm256_fmadd_ps(self.0, factor.0, addend.0) })
    }

    #[inline(always)]
    fn at_least(self, floor: Self) -> Self {
        // SAFETY: this type is only used where the CPU has its instructions.
        Self(unsafe { _mm256_max_ps(floor.0, self.0) })
    }

    #[inline(always)]
    fn at_most(self, ceiling: Self) -> Self {
        // SAFETY: this type is only used where the CPU has its instructions.
        Self(unsafe { _mm256_min_ps(ceiling.0, self.0) })
    }

    #[inline(always)]
    fn max_or_nan(self, other: Self) -> Self {
        // SAFETY: this type is only used where the CPU has its instructions.
        Self(unsafe {
            _mm256_or_ps(_mm256_max_ps(other.0, self.0), _mm256_cmp_ps::<_CMP_UNORD_Q>(other.0, other.0))
        })
    }

    #[inline(always)]
    fn if_below(self, limit: Self, then: Self, otherwise: Self) -> Self {
        // SAFETY: this type is only used where the CPU has its instructions.
        Self(unsafe { _mm256_blendv_ps(otherwise.0, then.0, _mm256_cmp_ps::<_CMP_LT_OQ>(self.0, limit.0)) })
    }

    #[inline(always)]
    fn is_nowhere_negative(self) -> bool {
        // SAFETY: this type is only used where the CPU has its instructions.
        unsafe { _mm256_movemask_ps(_mm256_cmp_ps::<_CMP_NGE_UQ>(self.0, _mm256_setzero_ps())) == 0 }
    }

    #[inline(always)]
    fn sqrt(self) -> Self {
        // SAFETY: this type is only used where the CPU has its instructions.
        Self(unsafe { _mm256_sqrt_ps(self.0) })
    }

    #[inline(always)]
    fn abs(self) -> Self {
        // SAFETY: this type is only used where the CPU has its instructions.
        Self(unsafe { _mm256_andnot_ps(_mm256_set1_ps(-0.0), self.0) })
    }

    #[inline(always)]
    fn times_sign_of(self, other: Self) -> Self {
        // SAFETY: this type is only used where the CPU has its instructions.
        Self(unsafe { _mm256_xor_ps(self.0, _mm256_and_ps(other.0, _mm256_set1_ps(-0.0))) })
    }

    #[inline(always)]
    fn low_bits_as_exponent(self) -> Self {
        // SAFETY: this type is only used where the CPU has its instructions.
        Self(unsafe { _mm256_castsi256_ps(_mm256_slli_epi32::<23>(_mm256_castps_si256(self.0))) })
    }

    #[inline(always)]
    unsafe fn transpose_square(from: *const f32, from_stride: usize, to: *mut f32, to_stride: usize) {
        // SAFETY: the caller's promise.
        unsafe { transpose_8x8(from, from_stride, to, to_stride) }
    }

    #[inline(always)]
    fn largest(self) -> f32 {
        // SAFETY: this type is only used where the CPU has its instructions.
        unsafe {
            let four = _mm_max_ps(_mm256_castps256_ps128(self.0), _mm256_extractf128_ps::<1>(self.0));
            let two = _mm_max_ps(four, _mm_movehl_ps(four, four));
            _mm_cvtss_f32(_mm_max_ss(two, _mm_movehdup_ps(two)))
        }
    }

    #[inline(always)]
    unsafe fn load_part(from: *const f32, count: usize) -> Self {
        // SAFETY: the caller's promise.
        Self(unsafe { _mm256_maskload_ps(from, first_lanes(count)) })
    }

    #[inline(always)]
    unsafe fn store_part(self, to: *mut f32, count: usize) {
        // SAFETY: the caller's promise.
        unsafe { _mm256_maskstore_ps(to, first_lanes(count), self.0) }
    }
}

impl Vector for Avx512 {
    const LANES: usize = 16;
    const TILE_VECTORS: usize = 4;
    const SQUARE: usize = 8;

    #[inline(always)]
    fn splat(value: f32) -> Self {
        // SAFETY: this type is only used where the CPU has its instructions.
        Self(unsafe { _mm512_set1_ps(value) })
    }

    #[inline(always)]
    unsafe fn load(from: *const f32) -> Self {
        // SAFETY: the caller's promise.
        Self(unsafe { _mm512_loadu_ps(from) })
    }

    #[inline(always)]
    unsafe fn store(self, to: *mut f32) {
        // SAFETY: the caller's promise.
        unsafe { _mm512_storeu_ps(to, self.0) }
    }

    #[inline(always)]
    fn mul_add(self, factor: Self, addend: Self) -> Self {
        // SAFETY: this type is only used where the CPU has its instructions.
        Self(unsafe { _mm512_fmadd_ps(self.0, factor.0, addend.0) })
    }

    #[inline(always)]
    fn at_least(self, floor: Self) -> Self {
        // SAFETY: this type is only used where the CPU has its instructions.
        Self(unsafe { _mm512_max_ps(floor.0, self.0) })
    }

    #[inline(always)]
    fn at_most(self, ceiling: Self) -> Self {
        // SAFETY: this type is only used where the CPU has its instructions.
        Self(unsafe { _mm512_min_ps(ceiling.0, self.0) })
    }

    #[inline(always)]
    fn max_or_nan(self, other: Self) -> Self {
        // SAFETY: this type is only used where the CPU has its instructions.
        Self(unsafe {
            _mm512_mask_max_ps(other.0, _mm512_cmp_ps_mask::<_CMP_ORD_Q>(other.0, other.0), other.0, self.0)
        })
    }

    #[inline(always)]
    fn if_below(self, limit: Self, then: Self, otherwise: Self) -> Self {
        // SAFETY: this type is only used where the CPU has its instructions.
        Self(unsafe {
            _mm512_mask_blend_ps(_mm512_cmp_ps_mask::<_CMP_LT_OQ>(self.0, limit.0), otherwise.0, then.0)
        })
    }

    #[inline(always)]
    fn is_nowhere_negative(self) -> bool {
        // SAFETY: this type is only used where the CPU has its instructions.
        unsafe { _mm512_cmp_ps_mask::<_CMP_NGE_UQ>(self.0, _mm512_setzero_ps()) == 0 }
    }

    #[inline(always)]
    fn sqrt(self) -> Self {
        // SAFETY: this type is only used where the CPU has its instructions.
        Self(unsafe { _mm512_sqrt_ps(self.0) })
    }

    #[inline(always)]
    fn abs(self) -> Self {
        // SAFETY: this type is only used where the CPU has its instructions.
        Self(unsafe { _mm512_abs_ps(self.0) })
    }

    #[inline(always)]
    fn times_sign_of(self, other: Self) -> Self {
        // SAFETY: this type is only used where the CPU has its instructions.
        Self(unsafe {
            let sign = _mm512_and_si512(_mm512_castps_si512(other.0), _mm512_set1_epi32(i32::MIN));
            _mm512_castsi512_ps(_mm512_xor_si512(_mm512_castps_si512(self.0), sign))
        })
    }

    #[inline(always)]
    fn low_bits_as_exponent(self) -> Self {
        // SAFETY: this type is only used where the CPU has its instructions.
        Self(unsafe { _mm512_castsi512_ps(_mm512_slli_epi32::<23>(_mm512_castps_si512(self.0))) })
    }

    #[inline(always)]
    unsafe fn transpose_square(from: *const f32, from_stride: usize, to: *mut f32, to_stride: usize) {
        // SAFETY: the caller's promise.
        unsafe { transpose_8x8(from, from_stride, to, to_stride) }
    }

    #[inline(always)]
    fn sum(self) -> f32 {
        // SAFETY: this type is only used where the CPU has its instructions.
        unsafe { _mm512_reduce_add_ps(self.0) }
    }

    #[inline(always)]
    fn largest(self) -> f32 {
        // SAFETY: this type is only used where the CPU has its instructions.
        unsafe {
            let eight = _mm256_max_ps(_mm512_castps512_ps256(self.0), _mm512_extractf32x8_ps::<1>(self.0));
            Avx2(eight).largest()
        }
    }

    #[inline(always)]
    unsafe fn load_part(from: *const f32, count: usize) -> Self {
        // SAFETY: the caller's promise.
        Self(unsafe { _mm512_maskz_loadu_ps((1 << count) - 1, from) })
    }

    #[inline(always)]
    unsafe fn store_part(self, to: *mut f32, count: usize) {
        // SAFETY: the caller's promise.
        unsafe { _mm512_mask_storeu_ps(to, (1 << count) - 1, self.0) }
    }
}

#[inline]
#[target_feature(enable = "avx2")]
fn first_lanes(count: usize) -> __m256i {
    _mm256_cmpgt_epi32(_mm256_set1_epi32(count as i32), _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7))
}

/// Loading half rows does the exchange between the halves of a vector, which is the costly shuffle.
#[inline(always)]
unsafe fn transpose_8x8(from: *const f32, from_stride: usize, to: *mut f32, to_stride: usize) {
    for half in [0, 4] {
        // SAFETY: the caller has AVX2, and vouches for both squares.
        unsafe {
            let mut rows = [_mm256_setzero_ps(); 4];
            for (index, row) in rows.iter_mut().enumerate() {
                let low = from.add(index * from_stride + half);
                *row = _mm256_loadu2_m128(low.add(4 * from_stride), low);
            }
            let (ab_low, ab_high) =
                (_mm256_unpacklo_ps(rows[0], rows[1]), _mm256_unpackhi_ps(rows[0], rows[1]));
            let (cd_low, cd_high) =
                (_mm256_unpacklo_ps(rows[2], rows[3]), _mm256_unpackhi_ps(rows[2], rows[3]));
            let to = to.add(half * to_stride);
            _mm256_storeu_ps(to, _mm256_shuffle_ps::<0x44>(ab_low, cd_low));
            _mm256_storeu_ps(to.add(to_stride), _mm256_shuffle_ps::<0xEE>(ab_low, cd_low));
            _mm256_storeu_ps(to.add(2 * to_stride), _mm256_shuffle_ps::<0x44>(ab_high, cd_high));
            _mm256_storeu_ps(to.add(3 * to_stride), _mm256_shuffle_ps::<0xEE>(ab_high, cd_high));
        }
    }
}
