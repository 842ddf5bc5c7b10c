//! Asking Linux for AMX, whose registers it saves only for a process that has asked.

use std::arch::asm;
use std::arch::x86_64::__cpuid_count;

/// For a CPU with AVX-512. The permission covers all threads, and the kernel refuses it if the signal stack
/// of any is too small for the registers.
pub(crate) fn is_granted() -> bool {
    const BF16_TILES_AND_INT8: u32 = 1 << 22 | 1 << 24 | 1 << 25;
    cfg!(target_os = "linux") && __cpuid_count(7, 0).edx & BF16_TILES_AND_INT8 == BF16_TILES_AND_INT8 && ask()
}

fn ask() -> bool {
    const ARCH_PRCTL: usize = 158;
    const ARCH_REQ_XCOMP_PERM: usize = 0x1023;
    const XFEATURE_XTILEDATA: usize = 18;
    let status: usize;
    // SAFETY: on Linux this system call touches no memory, and changes only the registers named.
    unsafe {
        asm!(
            "syscall",
            inlateout("rax") ARCH_PRCTL => status,
            in("rdi") ARCH_REQ_XCOMP_PERM,
            in("rsi") XFEATURE_XTILEDATA,
            lateout("rcx") _,
            lateout("r11") _,
            options(nostack),
        );
    }
    status == 0
}
