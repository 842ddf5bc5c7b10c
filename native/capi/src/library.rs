//! What the library says about itself, and its switches.

use std::cell::Cell;
use std::ffi::{CStr, c_char};
use std::sync::LazyLock;

use garret_base::isa::Isa;
use garret_base::{Error, ensure, memory, settings};
use garret_ir::operator::seed::reseed;
use garret_tensor::{Context, numpy_mode};

use crate::edge::{Out, functions, plain};

#[repr(C)]
struct LibFeature {
    name: *const c_char,
    enabled: bool,
}

// SAFETY: the names are static and never written.
unsafe impl Sync for LibFeature {}
// SAFETY: as above.
unsafe impl Send for LibFeature {}

/// In MXNet's order, since programs index the list.
#[rustfmt::skip]
const FEATURE_NAMES: [&CStr; 32] = [
    c"CUDA", c"CUDNN", c"NCCL", c"CUDA_RTC", c"TENSORRT", c"CPU_SSE", c"CPU_SSE2", c"CPU_SSE3", c"CPU_SSE4_1",
    c"CPU_SSE4_2", c"CPU_SSE4A", c"CPU_AVX", c"CPU_AVX2", c"OPENMP", c"SSE", c"F16C", c"JEMALLOC", c"BLAS_OPEN",
    c"BLAS_ATLAS", c"BLAS_MKL", c"BLAS_APPLE", c"LAPACK", c"MKLDNN", c"OPENCV", c"CAFFE", c"PROFILER",
    c"DIST_KVSTORE", c"CXX14", c"INT64_TENSOR_SIZE", c"SIGNAL_HANDLER", c"DEBUG", c"TVM_OP",
];

static FEATURES: LazyLock<[LibFeature; 32]> =
    LazyLock::new(|| FEATURE_NAMES.map(|name| LibFeature { name: name.as_ptr(), enabled: holds(name) }));

fn holds(feature: &CStr) -> bool {
    match feature.to_bytes() {
        b"CPU_SSE" | b"CPU_SSE2" => cfg!(target_arch = "x86_64"),
        b"CPU_SSE3" | b"CPU_SSE4_1" | b"CPU_SSE4_2" | b"CPU_AVX" | b"CPU_AVX2" => Isa::Avx2.is_available(),
        // Programs test the first two for the linear algebra and picture operators, which are here.
        b"LAPACK" | b"OPENCV" | b"PROFILER" | b"INT64_TENSOR_SIZE" => true,
        b"DEBUG" => cfg!(debug_assertions),
        _ => false,
    }
}

#[derive(Clone, Copy)]
#[repr(transparent)]
struct Features(*const LibFeature);

plain!(Features = "const struct LibFeature *");

functions! {
    fn MXGetVersion(out: Out<i32>) {
        out.set(garret_formats::json::MXNET_VERSION as i32)
    }

    fn MXLibInfoFeatures(features: Out<Features>, size: Out<usize>) {
        features.set(Features(FEATURES.as_ptr()))?;
        size.set(FEATURES.len())
    }

    fn MXGetGPUCount(out: Out<i32>) {
        out.set(0)
    }

    fn MXRandomSeed(seed: i32) {
        reseed(seed.cast_unsigned().into());
        Ok(())
    }

    /// All CPU contexts share one stream.
    fn MXRandomSeedContext(seed: i32, dev_type: i32, dev_id: i32) {
        Context::new(dev_type, dev_id).map(|_| reseed(seed.cast_unsigned().into()))
    }

    /// No work is ever pending, and the library stays usable.
    fn MXNotifyShutdown() {
        Ok(())
    }

    fn MXSetNumOMPThreads(count: i32) {
        settings::set("MXNET_NUM_THREADS", &count.to_string()).map_err(Error::new)
    }

    /// The size is kept for the thread, and has no effect.
    fn MXEngineSetBulkSize(size: i32, former: Out<i32>) {
        thread_local!(static SIZE: Cell<i32> = const { Cell::new(0) });
        former.set(SIZE.replace(size))
    }

    fn MXStorageEmptyCache(dev_type: i32, dev_id: i32) {
        Context::new(dev_type, dev_id).map(|_| memory::release_pool())
    }

    /// Gives null for a variable that is not set.
    fn MXGetEnv(name: String, out: Out<Option<String>>) {
        out.set(std::env::var(name).ok())
    }

    /// Null removes the variable. No other thread may use the environment meanwhile.
    fn MXSetEnv(name: String, value: Option<String>) {
        ensure!(!name.is_empty() && !name.contains('='), "'{name}' is no name for a variable");
        // SAFETY: the contract keeps other threads away.
        unsafe { value.map_or_else(|| std::env::remove_var(&name), |value| std::env::set_var(&name, value)) };
        Ok(())
    }

    /// Gives 0 for off, 1 for on in this thread, and 2 for on in all.
    fn MXIsNumpyShape(out: Out<i32>) {
        out.set(numpy_state())
    }

    fn MXSetIsNumpyShape(state: i32, former: Out<i32>) {
        ensure!((0..=2).contains(&state), "NumPy shape semantics are set with 0, 1 or 2, not {state}");
        former.set(numpy_state())?;
        numpy_mode::set(state > 0);
        if state != 1 {
            numpy_mode::set_everywhere(state == 2);
        }
        Ok(())
    }
}

fn numpy_state() -> i32 {
    i32::from(numpy_mode::is_on()) + i32::from(numpy_mode::is_on_everywhere())
}
