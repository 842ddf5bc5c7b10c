//! What this build is and how it is set up.

use garret_base::isa::Isa;
use garret_base::settings::{graph_passes, num_threads, plan_cache_capacity, precision, verbose};

/// Names and values to show to a user.
pub fn info() -> Vec<(&'static str, String)> {
    let runtime =
        if cfg!(feature = "sequential") { "sequential" } else { "a team of threads from rayon's pool" };
    let options = [
        ("sequential", cfg!(feature = "sequential")),
        ("cblas", cfg!(feature = "cblas")),
        ("target-cpu", cfg!(target_feature = "avx")),
        ("debug", cfg!(debug_assertions)),
    ];
    let options: Vec<_> = options.into_iter().filter_map(|(name, on)| on.then_some(name)).collect();
    let isa = Isa::current();
    let on_off = |on| if on { "on" } else { "off" }.to_owned();
    vec![
        ("threading runtime", runtime.to_owned()),
        ("threads", num_threads().to_string()),
        ("instruction set found", Isa::found().family().name().to_owned()),
        ("instruction set used", isa.family().name().to_owned()),
        ("int8 products", isa.name().replace("bf16", "vnni")),
        (
            "bf16 products",
            if isa.multiplies_bf16() { isa.name() } else { "none, so bf16 computes in float32" }.to_owned(),
        ),
        ("precision", precision().name().to_owned()),
        ("gemm provider", crate::gemm::PROVIDER.to_owned()),
        ("build options", if options.is_empty() { "none".to_owned() } else { options.join(", ") }),
        ("verbose", on_off(verbose())),
        ("plan cache capacity", plan_cache_capacity().to_string()),
        ("graph passes", on_off(graph_passes())),
    ]
}
