//! The instruction set that kernels use: the best that the CPU has, under the user's cap.

/// A family of vector instructions that kernels are compiled for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Isa {
    /// Portable code, which every CPU runs.
    Baseline,
    /// AVX2 with FMA.
    Avx2,
    /// AVX-512 Foundation.
    Avx512,
    /// Arm's Advanced SIMD.
    Neon,
}

impl Isa {
    /// Every instruction set, from least to most preferred.
    pub const ALL: [Isa; 4] = [Isa::Baseline, Isa::Neon, Isa::Avx2, Isa::Avx512];

    /// The spelling used in settings.
    pub fn name(self) -> &'static str {
        match self {
            Isa::Baseline => "baseline",
            Isa::Avx2 => "avx2",
            Isa::Avx512 => "avx512",
            Isa::Neon => "neon",
        }
    }

    /// Floats in one of its vectors.
    pub(crate) fn lanes(self) -> usize {
        match self {
            Isa::Baseline | Isa::Neon => 4,
            Isa::Avx2 => 8,
            Isa::Avx512 => 16,
        }
    }

    /// Whether this CPU can run it.
    pub fn is_available(self) -> bool {
        match self {
            Isa::Baseline => true,
            #[cfg(target_arch = "x86_64")]
            Isa::Avx2 => is_x86_feature_detected!("avx2") && is_x86_feature_detected!("fma"),
            #[cfg(target_arch = "x86_64")]
            Isa::Avx512 => Isa::Avx2.is_available() && is_x86_feature_detected!("avx512f"),
            Isa::Neon => cfg!(target_arch = "aarch64"),
            #[cfg(not(target_arch = "x86_64"))]
            Isa::Avx2 | Isa::Avx512 => false,
        }
    }

    /// The instruction sets that this CPU can run, from least to most preferred.
    pub fn available() -> impl Iterator<Item = Isa> {
        Isa::ALL.into_iter().filter(|isa| isa.is_available())
    }

    /// The best instruction set that this CPU has, whatever the cap.
    pub fn found() -> Isa {
        Isa::available().last().unwrap_or(Isa::Baseline)
    }

    /// The instruction set in use on this thread. The CPU can always run it.
    pub fn current() -> Isa {
        crate::parallel::context::get().isa.unwrap_or_else(crate::settings::isa)
    }

    /// The best available instruction set that does not exceed `cap`.
    pub(crate) fn best_under(cap: Option<Isa>) -> Isa {
        let allowed = |isa: &Isa| match cap {
            Some(Isa::Baseline) => *isa == Isa::Baseline,
            Some(Isa::Avx512) | None => true,
            Some(Isa::Avx2 | Isa::Neon) => *isa != Isa::Avx512,
        };
        Isa::available().filter(allowed).last().unwrap_or(Isa::Baseline)
    }

    /// Runs `body`, and the parallel tasks that it starts, on this instruction set.
    ///
    /// # Panics
    /// If the CPU lacks it.
    pub fn scope<R>(self, body: impl FnOnce() -> R) -> R {
        assert!(self.is_available(), "this CPU cannot run {}", self.name());
        let _restore = crate::parallel::context::change(|context| context.isa = Some(self));
        body()
    }
}

/// Runs `body` compiled for the instruction set in use, so that its plain loops use wide vectors.
///
/// Only inlined code is affected: write `vectorized(#[inline(always)] || ...)`, and call it inside a
/// parallel task rather than around one.
#[inline]
pub fn vectorized<R>(body: impl FnOnce() -> R) -> R {
    #[cfg(target_arch = "x86_64")]
    if Isa::current() != Isa::Baseline {
        #[target_feature(enable = "avx2,fma")]
        fn with_avx2<R>(body: impl FnOnce() -> R) -> R {
            body()
        }
        // SAFETY: the current instruction set is available, and on x86-64 all but the baseline include AVX2.
        return unsafe { with_avx2(body) };
    }
    body()
}
