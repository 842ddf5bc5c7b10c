//! Treating denormal floats as zero, because many CPUs compute with them far more slowly.

use std::marker::PhantomData;

use crate::parallel::context;

/// While this lives, the thread and the parallel tasks that it starts treat denormals as zero.
/// Dropping it restores the thread's floating-point mode.
#[must_use = "denormals are flushed only while the guard lives"]
pub struct FlushDenormals {
    saved: mode::Bits,
    _context: context::Restore,
    _same_thread: PhantomData<*const ()>,
}

/// Starts treating denormals as zero on this thread.
pub fn flush() -> FlushDenormals {
    let saved = mode::get();
    if saved & mode::FLUSH != mode::FLUSH {
        mode::set(saved | mode::FLUSH);
    }
    let _context = context::change(|context| context.flush_denormals = true);
    FlushDenormals { saved, _context, _same_thread: PhantomData }
}

impl Drop for FlushDenormals {
    fn drop(&mut self) {
        if self.saved & mode::FLUSH != mode::FLUSH {
            mode::set(self.saved);
        }
    }
}

#[cfg(target_arch = "x86_64")]
mod mode {
    use std::arch::asm;

    pub type Bits = u32;
    /// MXCSR's flush-to-zero and denormals-are-zero bits.
    pub const FLUSH: Bits = 0x8040;

    pub fn get() -> Bits {
        let mut bits = 0;
        // SAFETY: stores the control register into a local.
        unsafe { asm!("stmxcsr [{}]", in(reg) &raw mut bits, options(nostack, preserves_flags)) };
        bits
    }

    pub fn set(bits: Bits) {
        // SAFETY: the value came from the register, and differs from it at most in how denormals round.
        unsafe { asm!("ldmxcsr [{}]", in(reg) &raw const bits, options(nostack)) };
    }
}

#[cfg(target_arch = "aarch64")]
mod mode {
    use std::arch::asm;

    pub type Bits = u64;
    /// FPCR's flush-to-zero bit.
    pub const FLUSH: Bits = 1 << 24;

    pub fn get() -> Bits {
        let bits;
        // SAFETY: reads the control register.
        unsafe { asm!("mrs {}, fpcr", out(reg) bits, options(nostack, preserves_flags)) };
        bits
    }

    pub fn set(bits: Bits) {
        // SAFETY: the value came from the register, and differs from it at most in how denormals round.
        unsafe { asm!("msr fpcr, {}", in(reg) bits, options(nostack, preserves_flags)) };
    }
}

#[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
mod mode {
    pub type Bits = u32;
    pub const FLUSH: Bits = 0;

    pub fn get() -> Bits {
        0
    }

    pub fn set(_: Bits) {}
}
