//! The graphs that the passes fuse, with extreme sizes. An error is a fine answer; a panic, or memory that
//! the cap does not see, is not. `GARRET_HOSTILE_SEED` and `GARRET_HOSTILE_ROUNDS` widen the search.

use std::sync::Arc;

use garret_base::Result;
use garret_compile::{Binding, Program};
use garret_ir::operator::call::Spec;
use garret_ops::registry;
use garret_runtime::Executor;
use garret_runtime::executor::Request;
use garret_symbol::{Graph, Symbol};
use garret_tensor::{Context, DType, NDArray, StorageType, Tensor};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{RngSeed, TestRunner};

use crate::{MIB, within};

/// Operators are joined by `>`, `$` is the result so far, and `A`, `B` and `C` are sizes.
const BLOCKS: &[&str] = &[
    "broadcast_axis axis=1 size=A",
    "tile reps=(1,A,B,C)",
    "tile reps=(1,1,1,A)",
    "Reshape shape=(1,-1,1,1)",
    "Reshape shape=(1,1,1,-1)",
    "transpose axes=(0,2,3,1)",
    "BatchNorm > relu",
    "LeakyReLU act_type=prelu",
    "Convolution kernel=(1,1) num_filter=A > BatchNorm",
    "Convolution kernel=(3,3) pad=(1,1) num_filter=A no_bias=1",
    "Convolution kernel=(1,A) pad=(0,A) stride=(1,B) dilate=(1,C) num_filter=1",
    "Convolution kernel=(A,B) pad=(A,B) num_filter=C",
    "Convolution kernel=(1,1) num_filter=A > Convolution kernel=(3,3) pad=(1,1) num_filter=A num_group=A \
     > Convolution kernel=(1,1) num_filter=B",
    "Deconvolution kernel=(1,A) stride=(1,B) num_filter=C",
    "Convolution kernel=(1,1) num_filter=16 > Pooling kernel=(A,B) pad=(C,C) stride=(A,B) pool_type=avg",
    "FullyConnected num_hidden=A > _mul_scalar scalar=2 > Reshape shape=(1,-1,1,1)",
    "FullyConnected num_hidden=A flatten=0",
    "Concat $ num_args=2 dim=1",
    "Reshape shape=(-1,1,1) > RNN mode=lstm state_size=A num_layers=B > expand_dims axis=0",
    "Reshape shape=(-1,1,1) > tile reps=(1,1,3) > _contrib_interleaved_matmul_selfatt_qk heads=1 > softmax \
     > expand_dims axis=0",
];
const SIZES: &[u32] = &[1, 1, 1, 2, 3, 16, 100, 4000, 65536, i32::MAX as u32];

fn build(spelling: &str) -> Result<Symbol> {
    spelling.split('>').enumerate().try_fold(Symbol::variable("data"), |x, (at, step)| {
        let mut words = step.split_whitespace();
        let def = registry::find(words.next().unwrap()).unwrap();
        let params: Vec<_> = words.filter_map(|word| word.split_once('=')).collect();
        let inputs = vec![x; 1 + step.matches('$').count()];
        Symbol::atomic(def, &params)?.compose(Some(&format!("node{at}")), None, &inputs)
    })
}

/// As a stock `Predictor` runs a graph whose weights are missing, and then a training step.
fn run(symbol: &Symbol) -> Result<()> {
    let (graph, data) = (Arc::new(Graph::new(symbol)?), Tensor::full(DType::F32, [1, 1, 1, 1], 1.0)?.into());
    let bindings =
        graph.variables.iter().map(|v| if v.name == "data" { Binding::Fed } else { Binding::Zeros });
    let program = Program::with_passes(graph.clone(), bindings.collect(), true);
    let specs = program.specs([Spec::of(&data)])?;
    program.run(&[data])?;

    let zeros = |value: usize| {
        NDArray::zeros(StorageType::Dense, DType::F32, specs[value].known_shape()?, Context::CPU)
    };
    let arrays = |auxiliary| {
        graph
            .variables_of_kind(auxiliary)
            .map(|at| zeros(graph.variables[at].value))
            .collect::<Result<Vec<_>>>()
    };
    let requests = arrays(false)?.into_iter().map(Request::Write).collect();
    let executor = Executor::bind(symbol, Context::CPU, arrays(false)?, requests, arrays(true)?)?;
    executor.forward(true)?;
    executor.backward(&[zeros(graph.outputs[0])?])
}

fn block() -> impl Strategy<Value = String> {
    (select(BLOCKS), [select(SIZES), select(SIZES), select(SIZES)]).prop_map(|(block, sizes)| {
        let fill = |(at, part): (usize, &str)| match at {
            0 => part.to_owned(),
            _ => {
                let (value, rest) = part.split_at(part.find(' ').unwrap_or(part.len()));
                let holes = ['A', 'B', 'C'].into_iter().zip(sizes);
                holes.fold(value.to_owned(), |value, (hole, size)| value.replace(hole, &size.to_string()))
                    + rest
            }
        };
        block.split('=').enumerate().map(fill).collect::<Vec<_>>().join("=")
    })
}

#[test]
fn random_graphs_of_extreme_sizes_stay_near_the_cap() {
    let setting = |name, default| std::env::var(name).map_or(default, |text| text.parse().unwrap());
    let config = ProptestConfig {
        rng_seed: RngSeed::Fixed(setting("GARRET_HOSTILE_SEED", 1)),
        failure_persistence: None,
        ..ProptestConfig::with_cases(10 * setting("GARRET_HOSTILE_ROUNDS", 60) as u32)
    };
    let (cases, answered) = (config.cases, std::cell::Cell::new(0));
    let outcome = TestRunner::new(config).run(&prop::collection::vec(block(), 1..4), |blocks| {
        within(64 * MIB, Some(2 * MIB), || {
            answered
                .set(answered.get() + u32::from(build(&blocks.join(">")).and_then(|net| run(&net)).is_ok()));
        });
        Ok(())
    });
    outcome.unwrap();
    assert!(answered.get() * 5 > cases, "only {} of {cases} graphs ran", answered.get());
}

#[test]
fn a_plan_does_not_grow_with_a_count_of_layers() {
    let deep = |operator| {
        build(&format!("Reshape shape=(1,1,1) > {operator} mode=lstm state_size=1 num_layers=4000"))
    };
    within(32 * MIB, Some(32 * MIB), || run(&deep("RNN").unwrap()).unwrap());
    assert!(deep("_contrib_quantized_rnn").is_err_and(|error| error.to_string().contains("128 layers")));
}

#[test]
fn no_working_buffer_grows_as_the_product_of_two_sizes() {
    let outcome = |spelling| {
        let mut outcome = Ok(());
        within(96 * MIB, Some(8 * MIB), || outcome = run(&build(spelling).unwrap()));
        outcome.map_err(|error| error.to_string())
    };
    let channels = "broadcast_axis axis=1 size=2000000000 > _mul_scalar scalar=2 > LeakyReLU act_type=prelu";
    let separable = "tile reps=(1,1,24,20000) > Convolution kernel=(1,1) num_filter=1024 \
        > Convolution kernel=(3,3) pad=(1,1) num_filter=1024 num_group=1024 > Convolution kernel=(1,1) num_filter=1";
    let long_filter =
        "Convolution kernel=(1,2000000000) pad=(0,1000000000) dilate=(1,1) num_filter=2 no_bias=1";
    for spelling in [channels, separable, long_filter] {
        assert!(outcome(spelling).is_err_and(|error| error.contains("memory cap")), "{spelling}");
    }
    assert_eq!(outcome("tile reps=(1,1,1,20000) > Convolution kernel=(1,10000) num_filter=1"), Ok(()));
}
