//! Folders in the form of ONNX's conformance cases: a `model.onnx`, and sets of inputs with their outputs.
//! `tests/onnx/run` names them. Without it these tests say that they were skipped.

use std::fs;
use std::path::{Path, PathBuf};

use garret_base::{Result, bail, ensure};
use garret_formats::Model;
use garret_formats::onnx::{proto, tensors};
use garret_runtime::Predictor;
use garret_runtime::predictor::PredictorOptions;
use garret_tensor::{Context, NDArray, Tensor, Value};
use prost::Message;

/// Their recorded outputs came from NumPy's random numbers.
const RANDOM: [&str; 2] = ["test_bernoulli", "test_training_dropout"];
/// Their recorded outputs are not ONNX Runtime's either, which exporters go by. `tests/onnx/record.py` has its answers.
const MISRECORDED: [&str; 7] = [
    "test_cast_FLOAT_to_BFLOAT16",
    "test_castlike_FLOAT_to_BFLOAT16",
    "test_castlike_FLOAT_to_BFLOAT16_expanded",
    "test_averagepool_3d_dilations_large_count_include_pad_is_1_ceil_mode_is_True",
    "test_maxunpool_export_with_output_shape",
    "test_resize_downsample_scales_cubic_align_corners",
    "test_resize_downsample_scales_linear_align_corners",
];

pub fn sorted_entries(folder: &Path) -> Vec<PathBuf> {
    let mut entries: Vec<_> =
        fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path()).collect();
    entries.sort();
    entries
}

fn cases_in(folder: &Path) -> Vec<PathBuf> {
    if folder.join("model.onnx").is_file() {
        vec![folder.to_owned()]
    } else {
        sorted_entries(folder).iter().flat_map(|inner| cases_in(inner)).collect()
    }
}

/// Past the harness, which would hide it.
pub fn skip(variable: &str) {
    std::io::Write::write_all(&mut std::io::stderr(), format!("skipped: {variable} is not set\n").as_bytes())
        .unwrap();
}

fn cases(variable: &str) -> Option<Vec<PathBuf>> {
    let folder = std::env::var_os(variable).or_else(|| (skip(variable), None).1)?;
    Some(cases_in(folder.as_ref()))
}

fn stored(set: &Path, stem: &str) -> Result<Vec<Tensor>> {
    let files = (0..).map_while(|at| fs::read(set.join(format!("{stem}_{at}.pb"))).ok());
    let read = |bytes: Vec<u8>| {
        let stored = proto::Tensor::decode(&bytes[..]).unwrap();
        // The cases hold bfloat16 as uint16.
        let data_type = if stored.data_type == 4 { 16 } else { stored.data_type };
        tensors::dense(&proto::Tensor { data_type, ..stored }, &mut |_, _, _| bail!("no files"))
    };
    files.map(read).collect()
}

/// How far a value may lie from an expected one, given the largest of those.
pub type Tolerance<'a> = &'a dyn Fn(f64, f64) -> f64;

pub fn difference(actual: &Tensor, expected: &Tensor, tolerance: Tolerance) -> Result<()> {
    ensure!(
        (actual.dtype(), actual.shape()) == (expected.dtype(), expected.shape()),
        "{actual:?} is not like {expected:?}"
    );
    let (ours, theirs) = (actual.values::<f64>()?, expected.values::<f64>()?);
    let largest =
        theirs.iter().filter(|value| value.is_finite()).fold(0.0, |largest, value| value.abs().max(largest));
    let allowed =
        |b: f64| if expected.dtype().is_float() && b.is_finite() { tolerance(b, largest) } else { 0.0 };
    let agree = |(&a, &b): (&f64, &f64)| a == b || (a - b).abs() <= allowed(b) || (a.is_nan() && b.is_nan());
    match ours.iter().zip(theirs.iter()).position(|pair| !agree(pair)) {
        Some(at) => bail!("element {at} is {}, not {}, where the largest is {largest}", ours[at], theirs[at]),
        None => Ok(()),
    }
}

/// Runs a case with all inputs fed, and again with all but the first as weights, which plans can then depend on.
/// The outer error is a refusal at load, and the inner one a failure.
fn run(case: &Path, tolerance: Tolerance, check_plan: &dyn Fn(&str) -> Result<()>) -> Result<Result<()>> {
    let model = Model::from_files(&[case.join("model.onnx")])?;
    let predictor = Predictor::new(&model, PredictorOptions::default())?;
    let run_set = |set: &PathBuf| {
        let (inputs, expected) = (stored(set, "input")?, stored(set, "output")?);
        let check = |predictor: &Predictor, inputs: &[Tensor]| {
            let outputs = predictor.run(&Vec::from_iter(inputs.iter().cloned().map(Value::from)))?;
            ensure!(outputs.len() == expected.len(), "it has {} outputs", outputs.len());
            outputs
                .iter()
                .zip(&expected)
                .try_for_each(|(actual, expected)| difference(&actual.to_dense()?, expected, tolerance))
        };
        check(&predictor, &inputs)?;
        check_plan(&predictor.describe())?;
        let (mut weights, fed) = (model.weights()?, inputs.len().min(1));
        weights.names.extend_from_slice(&predictor.inputs()[fed..]);
        weights.arrays.extend(inputs[fed..].iter().map(|input| NDArray::new(input.clone(), Context::CPU)));
        let options = PredictorOptions {
            inputs: Some(predictor.inputs()[..fed].to_vec()),
            ..PredictorOptions::default()
        };
        let is_read = |name: &String| model.symbol().arguments().contains(name);
        match predictor.inputs()[..fed].iter().all(is_read) {
            true => check(
                &Predictor::new(&Model::new(model.symbol().clone(), weights)?, options)?,
                &inputs[..fed],
            ),
            false => Ok(()),
        }
    };
    let sets: Vec<_> = sorted_entries(case)
        .into_iter()
        .filter(|set| set.is_dir() && set.join("output_0.pb").exists())
        .collect();
    assert!(!sets.is_empty(), "{case:?} has no data");
    Ok(sets.iter().try_for_each(run_set))
}

#[test]
fn the_conformance_cases_pass_or_are_refused_at_load() {
    let Some(cases) = cases("GARRET_ONNX_CONFORMANCE") else { return };
    let (mut passed, mut refused, mut excused, mut failed) = (0, 0, 0, Vec::new());
    for case in &cases {
        let name = case.file_name().unwrap().to_str().unwrap();
        match run(case, &|expected, _| 1e-7 + 1e-3 * expected.abs(), &|_| Ok(())) {
            Ok(Ok(())) => passed += 1,
            Err(refusal) if refusal.to_string().contains("does not support") => refused += 1,
            Ok(Err(_)) if RANDOM.iter().any(|stem| name.starts_with(stem)) || MISRECORDED.contains(&name) => {
                excused += 1
            }
            Ok(Err(fault)) | Err(fault) => failed.push(format!("{name}: {fault}")),
        }
    }
    println!(
        "Of {} cases, {passed} pass, {refused} are refused at load and {excused} are random or misrecorded",
        cases.len()
    );
    assert!(failed.is_empty() && passed >= 1100, "{} fail:\n{}", failed.len(), failed.join("\n"));
}

/// Beside each model is its tolerance, relative to the largest output, and then words that its plan must have.
#[test]
fn models_give_what_onnx_runtime_gives() {
    let Some(cases) = cases("GARRET_ONNX_RECORDED") else { return };
    let failure = |case: &PathBuf| {
        let notes = fs::read_to_string(case.join("expect.txt")).unwrap();
        let share: f64 = notes.lines().next().unwrap().parse().unwrap();
        let check_plan = |plan: &str| {
            notes
                .lines()
                .skip(1)
                .find(|word| !plan.contains(word))
                .map_or(Ok(()), |word| bail!("no '{word}' in\n{plan}"))
        };
        run(case, &|_, largest| share * largest, &check_plan)
            .flatten()
            .err()
            .map(|fault| format!("{}: {fault}", case.display()))
    };
    let failed: Vec<_> = cases.iter().filter_map(failure).collect();
    println!("{} of {} models agree", cases.len() - failed.len(), cases.len());
    assert!(failed.is_empty() && !cases.is_empty(), "{}", failed.join("\n"));
}
