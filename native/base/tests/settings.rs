//! Settings and the pool's threads belong to the process, so each case runs in a child of its own.

use std::process::Command;

use garret_base::isa::Isa;
use garret_base::{parallel, settings};

const CHILD: &str = "GARRET_TEST_CHILD";

/// In the parent, runs the calling test again under `variables` alone and returns false.
fn is_child(variables: &[(&str, &str)]) -> bool {
    if std::env::var_os(CHILD).is_some() {
        return true;
    }
    let mut child = Command::new(std::env::current_exe().unwrap());
    child.args(["--exact", std::thread::current().name().unwrap()]).env_clear().env(CHILD, "1");
    let library_path = std::env::var_os("LD_LIBRARY_PATH").map(|path| ("LD_LIBRARY_PATH", path));
    let output = child.envs(library_path).envs(variables.iter().copied()).output().unwrap();
    let report = String::from_utf8_lossy(&output.stdout);
    assert!(output.status.success() && report.contains("1 passed"), "{report}");
    false
}

fn expected_threads(asked: usize) -> usize {
    if cfg!(feature = "sequential") { 1 } else { asked }
}

#[test]
fn our_variables_win() {
    let ours = [
        ("MXNET_NUM_THREADS", " 3 "),
        ("MXNET_MAX_CPU_ISA", "Baseline"),
        ("MXNET_VERBOSE", "0"),
        ("MXNET_PLAN_CACHE_CAPACITY", "0"),
        ("MXNET_GRAPH_PASSES", "off"),
    ];
    let theirs = [
        ("OMP_NUM_THREADS", "5"),
        ("DNNL_MAX_CPU_ISA", "ALL"),
        ("DNNL_VERBOSE", "1"),
        ("DNNL_PRIMITIVE_CACHE_CAPACITY", "7"),
    ];
    if is_child(&[&ours[..], &theirs].concat()) {
        assert_eq!((parallel::threads(), Isa::current()), (expected_threads(3), Isa::Baseline));
        assert_eq!(
            (settings::verbose(), settings::plan_cache_capacity(), settings::graph_passes()),
            (false, 0, false)
        );
    }
}

#[test]
fn missing_or_malformed_variables_fall_back() {
    let variables = [
        ("MXNET_NUM_THREADS", "many"),
        ("OMP_NUM_THREADS", "5,2"),
        ("DNNL_MAX_CPU_ISA", "SSE41"),
        ("DNNL_VERBOSE", "2"),
        ("DNNL_PRIMITIVE_CACHE_CAPACITY", "7"),
    ];
    if is_child(&variables) {
        assert_eq!((parallel::threads(), Isa::current()), (expected_threads(5), Isa::Baseline));
        assert_eq!((settings::verbose(), settings::plan_cache_capacity()), (true, 7));
    }
}

#[test]
fn the_newer_names_of_onednn_come_before_the_older() {
    let variables = [
        ("ONEDNN_MAX_CPU_ISA", "SSE41"),
        ("DNNL_MAX_CPU_ISA", "ALL"),
        ("ONEDNN_VERBOSE", "dispatch,profile_exec"),
        ("DNNL_VERBOSE", "0"),
        ("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "3"),
    ];
    if is_child(&variables) {
        assert_eq!(Isa::current(), Isa::Baseline);
        assert_eq!((settings::verbose(), settings::plan_cache_capacity()), (true, 3));
    }
}

#[test]
fn the_variables_of_mxnet_itself_count() {
    if is_child(&[("MXNET_OMP_MAX_THREADS", "1"), ("MKLDNN_VERBOSE", "1")]) {
        assert_eq!((parallel::threads(), settings::verbose()), (1, true));
    }
}

#[test]
fn onednn_names_steps_and_precisions_in_its_own_way() {
    if is_child(&[("DNNL_MAX_CPU_ISA", "AVX2_VNNI"), ("ONEDNN_DEFAULT_FPMATH_MODE", "BF16")]) {
        assert_eq!(Some(Isa::current()), Isa::available().filter(|&isa| isa < Isa::Avx512).last());
        assert_eq!(settings::get("MXNET_PRECISION").unwrap(), "bf16");
        settings::set("MXNET_PRECISION", "Float32").unwrap();
        assert_eq!(settings::get("MXNET_PRECISION").unwrap(), "f32");
        assert!(settings::set("MXNET_PRECISION", "int4").unwrap_err().contains("f32 or bf16"));
    }
}

#[test]
fn code_changes_settings_and_errors_say_what_is_accepted() {
    if is_child(&[]) {
        assert_eq!(
            parallel::threads(),
            expected_threads(std::thread::available_parallelism().unwrap().get())
        );
        assert_eq!(Isa::current(), Isa::found());
        settings::set("MXNET_MAX_CPU_ISA", "avx2").unwrap();
        assert_ne!(Isa::current(), Isa::Avx512);
        settings::set("MXNET_MAX_CPU_ISA", "amx").unwrap();
        assert_eq!(Isa::current(), Isa::found());
        settings::set("MXNET_MAX_CPU_ISA", "baseline").unwrap();
        assert_eq!(Isa::current(), Isa::Baseline);
        assert!(settings::set("MXNET_NUM_THREADS", "0").unwrap_err().contains("from 1 to 1024"));
        assert!(settings::set("MXNET_THREADS", "1").unwrap_err().contains("MXNET_NUM_THREADS"));
        assert_eq!(settings::get("MXNET_MAX_CPU_ISA").unwrap(), "baseline");
    }
}

#[test]
fn overlapping_calls_divide_the_threads() {
    if is_child(&[("MXNET_NUM_THREADS", "6")]) {
        let in_a_call = || parallel::stay_awake(parallel::threads);
        let beside_another = parallel::stay_awake(|| std::thread::spawn(in_a_call).join().unwrap());
        assert_eq!((beside_another, in_a_call()), (expected_threads(3), expected_threads(6)));
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "counts threads through /proc")]
fn workers_start_only_when_allowed_then_sleep_and_end() {
    let states = || -> Vec<String> {
        // A thread needs a moment to take its name, to fall asleep or to vanish.
        std::thread::sleep(std::time::Duration::from_millis(300));
        let tasks = std::fs::read_dir("/proc/self/task").unwrap();
        let stats = tasks.filter_map(|task| std::fs::read_to_string(task.ok()?.path().join("stat")).ok());
        stats
            .filter(|stat| stat.contains("(garret-"))
            .map(|stat| stat.split(' ').nth(2).unwrap().to_owned())
            .collect()
    };
    if is_child(&[("MXNET_NUM_THREADS", "1")]) {
        parallel::for_each(64, |_| ());
        assert!(states().is_empty());
        settings::set("MXNET_NUM_THREADS", "4").unwrap();
        assert_eq!(parallel::stay_awake(|| parallel::map(64, |index| index)), Vec::from_iter(0..64));
        assert_eq!(states(), vec!["S"; expected_threads(4) - 1]);
        parallel::shutdown();
        assert!(states().is_empty());
        assert_eq!(parallel::map(3, |index| index), [0, 1, 2]);
    }
}
