//! Settings and the count of native bytes belong to the process, so each case runs in a child of its own.

use std::process::Command;

use garret_base::isa::Isa;
use garret_base::{memory, settings};
use garret_compile::{Binding, Program};
use garret_symbol::Symbol;
use garret_tensor::Tensor;

use crate::support::{Case, Maker, floats};

const CHILD: &str = "GARRET_TEST_CHILD";

/// In the parent, runs the calling test again under `variables` and returns its standard error.
fn child_errors(variables: &[(&str, &str)]) -> Option<String> {
    if std::env::var_os(CHILD).is_some() {
        return None;
    }
    let mut child = Command::new(std::env::current_exe().unwrap());
    child.args(["--exact", std::thread::current().name().unwrap()]).env(CHILD, "1");
    let output = child.envs(variables.iter().copied()).output().unwrap();
    let report = String::from_utf8_lossy(&output.stdout);
    assert!(output.status.success() && report.contains("1 passed"), "{report}");
    Some(String::from_utf8(output.stderr).unwrap())
}

fn dense_with_relu() -> Case {
    let mut maker = Maker::new(1);
    let x = maker.input(&[4, 512]);
    let y = maker.op("FullyConnected num_hidden=512", &[&x]);
    let y = maker.op("relu", &[&y]);
    maker.case(&[y])
}

#[test]
fn verbose_lines_show_fused_and_plain_steps() {
    let Some(errors) = child_errors(&[("MXNET_VERBOSE", "1"), ("MXNET_GRAPH_PASSES", "1")]) else {
        let case = dense_with_relu();
        for (name, value) in [("MXNET_VERBOSE", "1"), ("MXNET_GRAPH_PASSES", "0"), ("MXNET_VERBOSE", "0")] {
            settings::set(name, value).unwrap();
            Program::new(case.graph.clone(), case.bindings.clone()).run(&case.fed).unwrap();
        }
        return;
    };
    let lines: Vec<Vec<_>> = errors.lines().map(|line| line.split('\t').collect()).collect();
    let implementations: Vec<_> = lines.iter().map(|fields| fields[2]).collect();
    assert_eq!(implementations, ["dense + bias + clamp(0, inf)", "FullyConnected", "relu"]);
    assert!(lines[0][3] == "(4,512) -> (4,512)" && lines[0][5].ends_with(" ms"), "{errors}");
}

#[test]
fn plans_share_one_counted_copy_of_the_packed_weights() {
    if child_errors(&[("MXNET_PLAN_CACHE_CAPACITY", "2")]).is_some() {
        return;
    }
    let case = dense_with_relu();
    let (program, before) = (case.program(true), memory::live_bytes());
    let run =
        |batch| drop(program.run(&[case.fed[0].to_dense().unwrap().rows(0..batch).unwrap().into()]).unwrap());
    (1..=3).for_each(run);
    assert_eq!(program.cached_plans(), 2);
    assert_eq!(memory::live_bytes() - before, 4 * (512 * 512 + 512));
    settings::set("MXNET_PLAN_CACHE_CAPACITY", "0").unwrap();
    run(4);
    assert_eq!(program.cached_plans(), 0);
    drop(program);
    assert_eq!(memory::live_bytes(), before);
}

#[test]
#[cfg_attr(not(any(target_arch = "x86_64", target_arch = "aarch64")), ignore = "this CPU has no such mode")]
fn only_products_treat_denormals_as_zero() {
    let mut maker = Maker::new(2);
    let x = maker.input_of(Tensor::from_slice([1, 2], &[1e-39f32; 2]).unwrap());
    let product = maker.op("FullyConnected num_hidden=1 no_bias=true", &[&x]);
    let doubled = maker.op("elemwise_add", &[&x, &x]);
    let case = maker.case(&[product, doubled]);
    let outputs = case.program(true).run(&case.fed).unwrap();
    assert_eq!(floats(&outputs[0])[0].abs().to_bits(), 0);
    assert_eq!(floats(&outputs[1])[0].to_bits(), 2 * 1e-39f32.to_bits());
    assert_ne!(std::hint::black_box(std::hint::black_box(f32::MIN_POSITIVE) / 2.0).to_bits(), 0);
}

/// Weights that are joined, transposed, and cut from one vector before they are packed.
fn derived_weights() -> Case {
    let mut maker = Maker::new(4);
    let (x, state) = (maker.input(&[2, 1, 128]), maker.input(&[1, 1, 128]));
    let y =
        maker.op("RNN mode=gru state_size=128 num_layers=1", &[&x, &Symbol::variable("parameters"), &state]);
    let halves = [maker.constant(&[128, 64]), maker.constant(&[128, 64])];
    let joined = maker.op("Concat num_args=2 dim=1", &halves.each_ref());
    let y = maker.op("dot", &[&y, &joined]);
    maker.case(&[y])
}

#[test]
fn owned_weights_are_held_once_and_given_back_for_another_packing() {
    if child_errors(&[]).is_some() {
        return;
    }
    for case in [dense_with_relu, derived_weights] {
        let before = memory::live_bytes();
        let Case { graph, bindings, fed } = case().owning();
        let (program, given) = (Program::with_passes(graph, bindings, true), memory::live_bytes() - before);
        drop(program.run(&fed).unwrap());
        assert!(memory::live_bytes() - before < given + given / 20);
        for isa in Isa::families() {
            let run = |program: &Program| floats(&isa.scope(|| program.run(&fed)).unwrap()[0]);
            assert_eq!(run(&program), run(&case().program(true)));
        }
    }
}

#[test]
fn a_table_is_written_in_place_after_inference() {
    if child_errors(&[]).is_some() {
        return;
    }
    let mut maker = Maker::new(2);
    let ids = maker.input_of(Tensor::from_slice([2], &[1f32, 7.]).unwrap());
    let y = maker.chain(&ids, &["Embedding input_dim=1000 output_dim=64", "FullyConnected num_hidden=3"]);
    let case = maker.case(&[y]);
    let (program, Binding::Array(table)) = (case.program(true), &case.bindings[1]) else { unreachable!() };
    let before = floats(&program.run(&case.fed).unwrap()[0]);
    memory::set_cap(Some(memory::live_bytes() + 4 * 1000 * 64 / 2));
    table.slice(7..8).unwrap().write(maker.tensor(&[1, 64], 1.0, 1.0)).unwrap();
    let after = floats(&program.run(&case.fed).unwrap()[0]);
    assert!(before[..3] == after[..3] && before[3..] != after[3..]);
}

#[test]
fn a_plan_is_right_after_any_number_of_rewrites() {
    let Some(errors) = child_errors(&[]) else {
        let mut maker = Maker::new(3);
        let x = maker.input(&[2, 3, 5, 5]);
        let y = maker.chain(
            &x,
            &["Convolution kernel=(3,3) num_filter=4", "BatchNorm", "relu", "FullyConnected num_hidden=3"],
        );
        let case = maker.case(&[y]);
        let plans: Vec<_> = (0..40)
            .map(|most| {
                settings::set("MXNET_MAX_REWRITES", &most.to_string()).map(|()| case.check()).unwrap()
            })
            .collect();
        assert!(plans[0].contains("formula") && !plans[39].contains("formula"), "{}", plans[39]);
        settings::set("MXNET_PRINT_PASSES", "1").unwrap();
        case.check();
        return;
    };
    assert!(
        ["after lowering:", "absorb_formula: %", "after fuse:", "= Layers"]
            .iter()
            .all(|text| errors.contains(text)),
        "{errors}"
    );
}
