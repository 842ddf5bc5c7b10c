//! The vector type that kernels are written over, and the dispatch that picks one at run time.
//!
//! A kernel is an `#[inline(always)]` function generic over [`Vector`]. It must not put vector work in
//! closures, which do not inherit the instruction set. Only [`dispatch!`] names the vector types, and only
//! after checking the CPU: that is what makes their arithmetic safe to call.

mod group;
mod narrow;
#[cfg(target_arch = "aarch64")]
pub(crate) mod neon;
pub(crate) mod portable;
mod vector;
#[cfg(target_arch = "x86_64")]
pub(crate) mod x86;
#[cfg(target_arch = "x86_64")]
mod x86_narrow;

pub(crate) use group::Group;
pub(crate) use narrow::Narrow;
pub(crate) use vector::{MAX_LANES, Vector, prefetch};

/// Declares `name(isa, arguments..)`, which runs the generic kernel on the vector type of `isa`.
macro_rules! dispatch {
    ($(#[$doc:meta])* $vis:vis fn $name:ident = $kernel:ident($($arg:ident: $type:ty),* $(,)?)) => {
        // Does not compile if the kernel is unsafe.
        const _: fn($($type),*) = |$($arg),*| $kernel::<$crate::simd::portable::Portable>($($arg),*);
        $crate::simd::dispatch!(@define [$(#[$doc])* $vis] $name = $kernel($($arg: $type),*));
    };
    ($(#[$doc:meta])* $vis:vis unsafe fn $name:ident = $($rest:tt)*) => {
        $crate::simd::dispatch!(@define [$(#[$doc])* $vis unsafe] $name = $($rest)*);
    };
    (@define [$($head:tt)*] $name:ident = $kernel:ident($($arg:ident: $type:ty),* $(,)?)) => {
        #[allow(unused_unsafe)]
        $($head)* fn $name(isa: garret_base::isa::Isa, $($arg: $type),*) {
            $crate::simd::dispatch!(@variant baseline, portable::Portable, $kernel($($arg: $type),*));
            $crate::simd::dispatch!(
                @variant #[cfg(target_arch = "x86_64")] #[target_feature(enable = "avx2,fma")]
                avx2, x86::Avx2, $kernel($($arg: $type),*)
            );
            $crate::simd::dispatch!(
                @variant #[cfg(target_arch = "x86_64")] #[target_feature(enable = "avx2,fma,avx512f,avx512bw,avx512dq,avx512vl")]
                avx512, x86::Avx512, $kernel($($arg: $type),*)
            );
            $crate::simd::dispatch!(
                @variant #[cfg(target_arch = "aarch64")] neon, neon::Neon, $kernel($($arg: $type),*)
            );
            assert!(isa.is_available());
            // SAFETY: the CPU has the instruction set, and an unsafe kernel's duties pass to the caller.
            unsafe {
                match isa.family() {
                    #[cfg(target_arch = "x86_64")]
                    garret_base::isa::Isa::Avx2 => avx2($($arg),*),
                    #[cfg(target_arch = "x86_64")]
                    garret_base::isa::Isa::Avx512 => avx512($($arg),*),
                    #[cfg(target_arch = "aarch64")]
                    garret_base::isa::Isa::Neon => neon($($arg),*),
                    _ => baseline($($arg),*),
                }
            }
        }
    };
    (@variant $(#[$attribute:meta])* $name:ident, $module:ident::$vector:ident,
        $kernel:ident($($arg:ident: $type:ty),*)) => {
        $(#[$attribute])*
        #[inline(never)]
        unsafe fn $name($($arg: $type),*) {
            // SAFETY: the dispatcher's caller takes on the kernel's duties.
            unsafe { $kernel::<$crate::simd::$module::$vector>($($arg),*) }
        }
    };
}
pub(crate) use dispatch;
