//! Process-wide settings: read from the environment at first use, and changeable from code.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use crate::cpu::Isa;
use crate::precision::Precision;

/// The most compute threads that can be asked for.
pub const MAX_THREADS: usize = 1024;

struct Setting {
    name: &'static str,
    /// The first that is set counts.
    fallbacks: &'static [Fallback],
    parse: fn(&str) -> Option<usize>,
    expected: &'static str,
    default: fn() -> usize,
}

/// A variable of stock MXNet or the libraries under it, whose values have spellings of their own.
struct Fallback {
    /// Newest first.
    names: &'static [&'static str],
    parse: fn(&str) -> Option<usize>,
}

const THREADS: usize = 0;
const ISA: usize = 1;
const VERBOSE: usize = 2;
const PLAN_CACHE: usize = 3;
const PASSES: usize = 4;
const MAX_REWRITES: usize = 5;
const PRINT_PASSES: usize = 6;
const PRECISION: usize = 7;

const SETTINGS: [Setting; 8] = [
    Setting {
        name: "MXNET_NUM_THREADS",
        fallbacks: &[
            Fallback {
                names: &["OMP_NUM_THREADS"],
                parse: |list| parse_threads(list.split(',').next()?.trim()),
            },
            Fallback {
                names: &["MXNET_OMP_MAX_THREADS"],
                parse: |most| Some(parse_threads(most)?.min(cpu_quota())),
            },
        ],
        parse: parse_threads,
        expected: "a whole number from 1 to 1024",
        default: cpu_quota,
    },
    Setting {
        name: "MXNET_MAX_CPU_ISA",
        fallbacks: &[Fallback { names: &["ONEDNN_MAX_CPU_ISA", "DNNL_MAX_CPU_ISA"], parse: parse_dnnl_isa }],
        parse: |text| Isa::ALL.into_iter().find(|isa| isa.name() == text).map(isa_under),
        expected: "baseline, avx2, avx2_vnni, avx512, avx512_vnni, avx512_bf16, amx, neon, neon_dot or neon_i8mm",
        default: || Isa::found() as usize,
    },
    Setting {
        name: "MXNET_VERBOSE",
        fallbacks: &[Fallback {
            names: &["ONEDNN_VERBOSE", "DNNL_VERBOSE", "MKLDNN_VERBOSE"],
            parse: parse_dnnl_verbose,
        }],
        parse: parse_switch,
        expected: "0 or 1",
        default: || 0,
    },
    Setting {
        name: "MXNET_PLAN_CACHE_CAPACITY",
        fallbacks: &[Fallback {
            names: &["ONEDNN_PRIMITIVE_CACHE_CAPACITY", "DNNL_PRIMITIVE_CACHE_CAPACITY"],
            parse: |text| text.parse().ok(),
        }],
        parse: |text| text.parse().ok(),
        expected: "a whole number, 0 or more",
        default: || 512,
    },
    Setting {
        name: "MXNET_GRAPH_PASSES",
        fallbacks: &[],
        parse: parse_switch,
        expected: "0 or 1",
        default: || 1,
    },
    Setting {
        name: "MXNET_MAX_REWRITES",
        fallbacks: &[],
        parse: |text| text.parse().ok(),
        expected: "a whole number, 0 or more",
        default: || u32::MAX as usize,
    },
    Setting {
        name: "MXNET_PRINT_PASSES",
        fallbacks: &[],
        parse: parse_switch,
        expected: "0 or 1",
        default: || 0,
    },
    Setting {
        name: "MXNET_PRECISION",
        fallbacks: &[Fallback {
            names: &["ONEDNN_DEFAULT_FPMATH_MODE", "DNNL_DEFAULT_FPMATH_MODE"],
            parse: parse_dnnl_math_mode,
        }],
        parse: |text| text.parse::<Precision>().ok().map(|precision| precision as usize),
        expected: "f32 or bf16",
        default: || Precision::Float32 as usize,
    },
];

static VALUES: LazyLock<[AtomicUsize; SETTINGS.len()]> =
    LazyLock::new(|| SETTINGS.each_ref().map(|setting| AtomicUsize::new(setting.initial_value())));

impl Setting {
    fn initial_value(&self) -> usize {
        let read = |name: &str, parse: fn(&str) -> Option<usize>| {
            let text = std::env::var(name).ok().filter(|text| !text.trim().is_empty())?;
            let value = parse(&normalized(&text));
            if value.is_none() {
                log::warn!("ignoring {name}={text:?}: expected {}", self.expected);
            }
            value
        };
        let read_any =
            |fallback: &Fallback| fallback.names.iter().find_map(|name| read(name, fallback.parse));
        read(self.name, self.parse)
            .or_else(|| self.fallbacks.iter().find_map(read_any))
            .unwrap_or_else(self.default)
    }
}

/// The standard library heeds the affinity mask, and the quotas of the process's own control groups.
fn cpu_quota() -> usize {
    std::thread::available_parallelism().map_or(1, |cores| cores.get().min(MAX_THREADS))
}

fn normalized(text: &str) -> String {
    text.trim().to_ascii_lowercase()
}

fn parse_threads(text: &str) -> Option<usize> {
    text.parse().ok().filter(|threads| (1..=MAX_THREADS).contains(threads))
}

fn parse_switch(text: &str) -> Option<usize> {
    match text {
        "true" | "on" | "yes" => Some(1),
        "false" | "off" | "no" => Some(0),
        level => level.parse::<usize>().ok().map(|level| level.min(1)),
    }
}

/// oneDNN takes a level, or a list of topics of which these time each kernel.
fn parse_dnnl_verbose(text: &str) -> Option<usize> {
    let is_timed = text.split(',').any(|topic| ["all", "profile", "profile_exec"].contains(&topic.trim()));
    parse_switch(text).or(Some(is_timed.into()))
}

fn parse_dnnl_isa(text: &str) -> Option<usize> {
    Some(isa_under(match text {
        "baseline" | "sse41" | "avx" => Isa::Baseline,
        "all" | "default" | "neon" => Isa::Amx,
        "avx2" => Isa::Avx2,
        "avx512_core_vnni" => Isa::Avx512Vnni,
        "avx512_core_bf16" | "avx512_core_fp16" => Isa::Avx512Bf16,
        _ if text.starts_with("avx2") => Isa::Avx2Vnni,
        _ if text.contains("amx") => Isa::Amx,
        _ if text.starts_with("avx10") => Isa::Avx512Bf16,
        _ if text.starts_with("avx512") => Isa::Avx512,
        _ => return None,
    }))
}

/// `f16` and `tf32` allow less rounding than bfloat16 has.
fn parse_dnnl_math_mode(text: &str) -> Option<usize> {
    match text {
        "bf16" | "any" => Some(Precision::Bfloat16 as usize),
        "strict" | "f16" | "tf32" => Some(Precision::Float32 as usize),
        _ => None,
    }
}

fn isa_under(cap: Isa) -> usize {
    Isa::best_under(cap) as usize
}

fn value(setting: usize) -> usize {
    VALUES[setting].load(Relaxed)
}

/// The process-wide cap on the threads that compute for one call, the caller included.
pub fn num_threads() -> usize {
    if cfg!(feature = "sequential") { 1 } else { value(THREADS) }
}

pub(crate) fn isa() -> Isa {
    Isa::ALL[value(ISA)]
}

/// The precision of the plans that are given none of their own.
pub fn precision() -> Precision {
    Precision::ALL[value(PRECISION)]
}

/// Whether each kernel of a plan reports its shapes, implementation and time.
pub fn verbose() -> bool {
    value(VERBOSE) != 0
}

/// How many compiled plans a model keeps.
pub fn plan_cache_capacity() -> usize {
    value(PLAN_CACHE)
}

/// Whether plans are optimized. If not, they run one plain operator after another.
pub fn graph_passes() -> bool {
    value(PASSES) != 0
}

/// After how many rewrites the compiler stops improving a plan. Halving it finds a faulty rewrite.
pub fn max_rewrites() -> usize {
    value(MAX_REWRITES)
}

/// Whether the compiler prints each rewrite, and the function after each pass.
pub fn print_passes() -> bool {
    value(PRINT_PASSES) != 0
}

fn position(name: &str) -> Result<usize, String> {
    SETTINGS.iter().position(|setting| setting.name.eq_ignore_ascii_case(name.trim())).ok_or_else(|| {
        format!("there is no setting {name:?}; the settings are {}", SETTINGS.map(|s| s.name).join(", "))
    })
}

/// Changes the setting that the environment variable `name` controls. The error says what is accepted.
pub fn set(name: &str, value: &str) -> Result<(), String> {
    let index = position(name)?;
    let setting = &SETTINGS[index];
    let parsed = (setting.parse)(&normalized(value))
        .ok_or_else(|| format!("{} must be {}, not {value:?}", setting.name, setting.expected))?;
    VALUES[index].store(parsed, Relaxed);
    Ok(())
}

/// The value in effect for the setting `name`, spelled as [`set`] accepts it.
pub fn get(name: &str) -> Result<String, String> {
    Ok(match position(name)? {
        THREADS => num_threads().to_string(),
        ISA => isa().name().to_owned(),
        PRECISION => precision().name().to_owned(),
        other => value(other).to_string(),
    })
}
