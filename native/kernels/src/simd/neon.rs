//! The NEON vector type.

use std::arch::aarch64::*;

use super::narrow::{self, Narrow};
use super::vector::{Vector, arithmetic};

#[derive(Clone, Copy)]
pub(crate) struct Neon(pub float32x4_t);

arithmetic!(Neon: Add add vaddq_f32, Sub sub vsubq_f32, Mul mul vmulq_f32, Div div vdivq_f32);

impl Vector for Neon {
    const LANES: usize = 4;
    const PANEL_VECTORS: usize = 4;
    const TILE_VECTORS: usize = 4;
    const SQUARE: usize = 4;

    #[inline(always)]
    fn splat(value: f32) -> Self {
        // SAFETY: this type is only used where the CPU has its instructions.
        Self(unsafe { vdupq_n_f32(value) })
    }

    #[inline(always)]
    unsafe fn load(from: *const f32) -> Self {
        // SAFETY: the caller's promise.
        Self(unsafe { vld1q_f32(from) })
    }

    #[inline(always)]
    unsafe fn store(self, to: *mut f32) {
        // SAFETY: the caller's promise.
        unsafe { vst1q_f32(to, self.0) }
    }

    #[inline(always)]
    fn mul_add(self, factor: Self, addend: Self) -> Self {
        // SAFETY: this type is only used where the CPU has its instructions.
        Self(unsafe { vfmaq_f32(addend.0, self.0, factor.0) })
    }

    #[inline(always)]
    fn at_least(self, floor: Self) -> Self {
        // NEON's own maximum and minimum would change the sign of a zero, unlike other CPUs'.
        self.if_below(floor, floor, self)
    }

    #[inline(always)]
    fn at_most(self, ceiling: Self) -> Self {
        ceiling.if_below(self, ceiling, self)
    }

    #[inline(always)]
    fn max_or_nan(self, other: Self) -> Self {
        // SAFETY: this type is only used where the CPU has its instructions.
        Self(unsafe { vbslq_f32(vceqq_f32(self.0, other.0), self.0, vmaxq_f32(self.0, other.0)) })
    }

    #[inline(always)]
    fn if_below(self, limit: Self, then: Self, otherwise: Self) -> Self {
        // SAFETY: this type is only used where the CPU has its instructions.
        Self(unsafe { vbslq_f32(vcltq_f32(self.0, limit.0), then.0, otherwise.0) })
    }

    #[inline(always)]
    fn is_nowhere_negative(self) -> bool {
        // SAFETY: this type is only used where the CPU has its instructions.
        unsafe { vminvq_u32(vcgezq_f32(self.0)) != 0 }
    }

    #[inline(always)]
    fn sqrt(self) -> Self {
        // SAFETY: this type is only used where the CPU has its instructions.
        Self(unsafe { vsqrtq_f32(self.0) })
    }

    #[inline(always)]
    fn abs(self) -> Self {
        // SAFETY: this type is only used where the CPU has its instructions.
        Self(unsafe { vabsq_f32(self.0) })
    }

    #[inline(always)]
    fn times_sign_of(self, other: Self) -> Self {
        // SAFETY: this type is only used where the CPU has its instructions.
        Self(unsafe {
            let sign = vandq_u32(vreinterpretq_u32_f32(other.0), vdupq_n_u32(1 << 31));
            vreinterpretq_f32_u32(veorq_u32(vreinterpretq_u32_f32(self.0), sign))
        })
    }

    #[inline(always)]
    fn low_bits_as_exponent(self) -> Self {
        // SAFETY: this type is only used where the CPU has its instructions.
        Self(unsafe { vreinterpretq_f32_u32(vshlq_n_u32::<23>(vreinterpretq_u32_f32(self.0))) })
    }

    #[inline(always)]
    unsafe fn transpose_square(from: *const f32, from_stride: usize, to: *mut f32, to_stride: usize) {
        // SAFETY: the caller's promise.
        unsafe {
            let ac = vzipq_f32(vld1q_f32(from), vld1q_f32(from.add(2 * from_stride)));
            let bd = vzipq_f32(vld1q_f32(from.add(from_stride)), vld1q_f32(from.add(3 * from_stride)));
            vst1q_f32(to, vzip1q_f32(ac.0, bd.0));
            vst1q_f32(to.add(to_stride), vzip2q_f32(ac.0, bd.0));
            vst1q_f32(to.add(2 * to_stride), vzip1q_f32(ac.1, bd.1));
            vst1q_f32(to.add(3 * to_stride), vzip2q_f32(ac.1, bd.1));
        }
    }
}

impl Narrow for Neon {
    #[inline(always)]
    fn integers_to_floats(self) -> Self {
        // SAFETY: this type is only used where the CPU has its instructions.
        Self(unsafe { vcvtq_f32_s32(vreinterpretq_s32_f32(self.0)) })
    }

    #[inline(always)]
    fn add_integers(self, other: Self) -> Self {
        // SAFETY: this type is only used where the CPU has its instructions.
        Self(unsafe {
            vreinterpretq_f32_s32(vaddq_s32(vreinterpretq_s32_f32(self.0), vreinterpretq_s32_f32(other.0)))
        })
    }

    #[inline(always)]
    unsafe fn load_bytes(from: *const u8, count: usize) -> Self {
        // SAFETY: the caller's promise.
        Self(unsafe {
            let bytes = vcreate_u8(u32::from_le_bytes(narrow::read(from, count)).into());
            vcvtq_f32_u32(vmovl_u16(vget_low_u16(vmovl_u8(bytes))))
        })
    }

    #[inline(always)]
    unsafe fn store_bytes(self, to: *mut u8, count: usize, zero: u8) {
        // SAFETY: the caller's promise.
        unsafe {
            let shorts = vmovn_s32(vaddq_s32(vcvtnq_s32_f32(self.0), vdupq_n_s32(zero.into())));
            let word = vget_lane_u32::<0>(vreinterpret_u32_s8(vmovn_s16(vcombine_s16(shorts, shorts))));
            narrow::write(word.to_le_bytes(), to, count)
        }
    }

    #[inline(always)]
    unsafe fn store_shorts(self, to: *mut i16, count: usize) {
        // SAFETY: the caller's promise, and any bits are four shorts.
        unsafe {
            let shorts = std::mem::transmute::<int16x4_t, [i16; 4]>(vmovn_s32(vcvtnq_s32_f32(self.0)));
            narrow::write(shorts, to, count)
        }
    }
}
