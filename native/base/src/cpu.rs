//! The instruction sets that kernels are compiled for, and which of them this CPU has.

use std::sync::LazyLock;

/// A step among the vector instructions that kernels are compiled for, from least to most preferred.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Isa {
    /// Portable code, which every CPU runs.
    Baseline,
    /// Arm's Advanced SIMD.
    Neon,
    NeonDot,
    NeonI8mm,
    /// AVX2 with FMA.
    Avx2,
    Avx2Vnni,
    /// AVX-512 with its BW, DQ and VL parts.
    Avx512,
    Avx512Vnni,
    Avx512Bf16,
    Amx,
}

impl Isa {
    pub const ALL: [Isa; 10] = {
        use Isa::*;
        [Baseline, Neon, NeonDot, NeonI8mm, Avx2, Avx2Vnni, Avx512, Avx512Vnni, Avx512Bf16, Amx]
    };

    /// The spelling used in settings.
    pub fn name(self) -> &'static str {
        match self {
            Isa::Baseline => "baseline",
            Isa::Neon => "neon",
            Isa::NeonDot => "neon_dot",
            Isa::NeonI8mm => "neon_i8mm",
            Isa::Avx2 => "avx2",
            Isa::Avx2Vnni => "avx2_vnni",
            Isa::Avx512 => "avx512",
            Isa::Avx512Vnni => "avx512_vnni",
            Isa::Avx512Bf16 => "avx512_bf16",
            Isa::Amx => "amx",
        }
    }

    /// The step whose float32 instructions it has. The later ones only add products of narrower numbers.
    #[inline]
    pub fn family(self) -> Isa {
        match self {
            Isa::Baseline => Isa::Baseline,
            Isa::Neon | Isa::NeonDot | Isa::NeonI8mm => Isa::Neon,
            Isa::Avx2 | Isa::Avx2Vnni => Isa::Avx2,
            Isa::Avx512 | Isa::Avx512Vnni | Isa::Avx512Bf16 | Isa::Amx => Isa::Avx512,
        }
    }

    /// Floats in one of its vectors.
    #[inline]
    pub fn lanes(self) -> usize {
        match self.family() {
            Isa::Avx512 => 16,
            Isa::Avx2 => 8,
            _ => 4,
        }
    }

    pub fn multiplies_bytes(self) -> bool {
        self != self.family()
    }

    pub fn multiplies_bf16(self) -> bool {
        self >= Isa::Avx512Bf16
    }

    /// Whether this CPU can run it.
    #[inline]
    pub fn is_available(self) -> bool {
        static FOUND: LazyLock<[bool; Isa::ALL.len()]> = LazyLock::new(|| Isa::ALL.map(detect));
        FOUND[self as usize]
    }

    /// The instruction sets that this CPU can run, from least to most preferred.
    pub fn available() -> impl Iterator<Item = Isa> {
        Isa::ALL.into_iter().filter(|isa| isa.is_available())
    }

    /// Those of them that differ in float32.
    pub fn families() -> impl Iterator<Item = Isa> {
        Isa::available().filter(|isa| *isa == isa.family())
    }

    /// The best instruction set that this CPU has, whatever the cap.
    pub fn found() -> Isa {
        Isa::best_under(Isa::Amx)
    }

    /// The best available instruction set that does not exceed `cap`. On x86-64, Arm's steps stand for AVX2.
    pub(crate) fn best_under(cap: Isa) -> Isa {
        let cap = if cfg!(target_arch = "x86_64") && cap.family() == Isa::Neon { Isa::Avx2 } else { cap };
        Isa::available().filter(|&isa| isa <= cap).last().unwrap_or(Isa::Baseline)
    }
}

#[cfg(target_arch = "x86_64")]
fn detect(isa: Isa) -> bool {
    use is_x86_feature_detected as has;
    match isa {
        Isa::Baseline => true,
        Isa::Neon | Isa::NeonDot | Isa::NeonI8mm => false,
        Isa::Avx2 => has!("avx2") && has!("fma"),
        Isa::Avx2Vnni => detect(Isa::Avx2) && has!("avxvnni"),
        Isa::Avx512 => {
            detect(Isa::Avx2) && has!("avx512f") && has!("avx512bw") && has!("avx512dq") && has!("avx512vl")
        }
        Isa::Avx512Vnni => detect(Isa::Avx512) && has!("avx512vnni"),
        Isa::Avx512Bf16 => detect(Isa::Avx512Vnni) && has!("avx512bf16"),
        Isa::Amx => detect(Isa::Avx512Bf16) && crate::amx::is_granted(),
    }
}

#[cfg(target_arch = "aarch64")]
fn detect(isa: Isa) -> bool {
    use std::arch::is_aarch64_feature_detected as has;
    match isa {
        Isa::Baseline | Isa::Neon => true,
        Isa::NeonDot => has!("dotprod"),
        Isa::NeonI8mm => has!("dotprod") && has!("i8mm"),
        _ => false,
    }
}

#[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
fn detect(isa: Isa) -> bool {
    isa == Isa::Baseline
}
