//! What is written as ONNX must give Garret's answers when it is read again.
//!
//! With `GARRET_ONNX_WRITTEN`, each model also goes to that folder as a case, for `tests/onnx/check_written.py`.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use garret_base::{Result, ResultExt, ensure};
use garret_export::to_onnx;
use garret_formats::arrays::{ArrayList, params};
use garret_formats::onnx::{proto, shared_bytes};
use garret_formats::{Json, Model};
use garret_ir::operator::seed::with_own_stream;
use garret_ops::registry;
use garret_ops_onnx::data_type;
use garret_runtime::Predictor;
use garret_runtime::predictor::PredictorOptions;
use garret_symbol::{Graph, Symbol};
use garret_tensor::{Buf, Context, DType, NDArray, PartialShape, Shape, Tensor, Value, join, numpy_mode};
use prost::Message;

use crate::cases::{difference, sorted_entries};

type Named = BTreeMap<String, Tensor>;

fn project() -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// The dense ones.
fn arrays(path: &Path) -> Named {
    let list = params::load(path).unwrap();
    list.names
        .into_iter()
        .zip(list.arrays)
        .filter_map(|(name, array)| Some((name, array.read().ok()?.as_dense()?.clone())))
        .collect()
}

fn with_role(all: &Named, role: &str) -> Named {
    all.iter().filter_map(|(key, value)| Some((key.strip_prefix(role)?.to_owned(), value.clone()))).collect()
}

fn model(symbol: Symbol, weights: Named) -> Model {
    let (names, arrays) =
        weights.into_iter().map(|(name, weight)| (name, NDArray::new(weight, Context::CPU))).unzip();
    Model::new(symbol, ArrayList { names, arrays }).unwrap()
}

fn run(predictor: &Predictor, inputs: &Named) -> Result<Vec<Tensor>> {
    let ordered: Vec<_> = predictor.inputs().iter().map(|name| inputs[name].clone().into()).collect();
    predictor.run(&ordered)?.into_iter().map(Value::into_dense).collect()
}

fn store(folder: &Path, stem: &str, tensors: &[Tensor]) {
    fs::create_dir_all(folder).unwrap();
    for (at, tensor) in tensors.iter().enumerate() {
        let (dims, data_type) =
            (tensor.shape().iter().map(|&len| len as i64).collect(), data_type::code(tensor.dtype()));
        let message = proto::Tensor {
            dims,
            data_type,
            raw_data: Some(shared_bytes(tensor.clone())),
            ..Default::default()
        };
        fs::write(folder.join(format!("{stem}_{at}.pb")), message.encode_to_vec()).unwrap();
    }
}

/// Compares on each of the calls that the original takes, which must include the first. Returns how many it took.
fn round_trip(
    name: &str,
    original: &Model,
    examples: &BTreeMap<String, Shape>,
    calls: &[Named],
    share: f64,
) -> Result<usize> {
    let (bytes, folder) = (
        to_onnx(original, examples)?.encode_to_vec(),
        std::env::var_os("GARRET_ONNX_WRITTEN").map(|all| Path::new(&all).join(name)),
    );
    let copy = Model::from_bytes(&[(name.to_owned(), &bytes)])?;
    let (ours, theirs, mut taken) = (
        Predictor::new(original, PredictorOptions::default())?,
        Predictor::new(&copy, PredictorOptions::default())?,
        0,
    );
    for (at, inputs) in calls.iter().enumerate() {
        let expected = match run(&ours, inputs) {
            Err(_) if at > 0 => continue,
            outcome => outcome?,
        };
        if let Some(folder) = &folder {
            let set = folder.join(format!("test_data_set_{at}"));
            let typed = copy
                .declared()
                .unwrap()
                .inputs
                .iter()
                .map(|input| inputs[&input.name].cast(input.dtype.unwrap()).unwrap());
            store(&set, "input", &Vec::from_iter(typed));
            store(&set, "output", &expected);
            fs::write(folder.join("model.onnx"), &bytes)?;
            fs::write(folder.join("expect.txt"), share.to_string())?;
        }
        let actual = run(&theirs, inputs).within(|| format!("call {at}"))?;
        ensure!(actual.len() == expected.len(), "it has {} outputs", actual.len());
        let compare =
            |(actual, expected)| difference(actual, expected, &|_, largest| share * largest.max(1e-3));
        actual.iter().zip(&expected).try_for_each(compare).within(|| format!("call {at}"))?;
        taken += 1;
    }
    Ok(taken)
}

/// One of MXNet's recorded calls as a model whose first input is fed. `None` if it is no plain inference.
fn recorded_call(row: &str, tensors: &Named) -> Option<(Model, Named)> {
    let [id, op, attrs, count, _, "ok", ..] = row.split('\t').collect::<Vec<_>>()[..] else { return None };
    let inputs = (0..count.parse().unwrap())
        .map(|at: usize| Some((format!("in{at}"), tensors.get(&format!("{id}/in/{at}"))?.clone())));
    let (mut inputs, attrs) = (
        inputs.collect::<Option<Vec<_>>>()?,
        Vec::from_iter(attrs.split('|').filter_map(|pair| pair.split_once('='))),
    );
    let mut variables: Vec<_> = inputs.iter().map(|input| Symbol::variable(&input.0)).collect();
    variables.iter_mut().zip(&inputs).for_each(|(variable, input)| {
        variable.set_attr("__dtype__", &input.1.dtype().code().to_string()).unwrap()
    });
    let symbol = Symbol::atomic(registry::find(op).ok()?, &attrs)
        .and_then(|atomic| atomic.compose(Some("op"), None, &variables))
        .ok()?;
    let (fed, is_plain) = (
        inputs.drain(..inputs.len().min(1)).collect(),
        !op.contains("random") && !op.contains("sample_") && !op.contains("update"),
    );
    let model = model(symbol, inputs.into_iter().collect());
    (is_plain && run(&Predictor::new(&model, PredictorOptions::default()).ok()?, &fed).is_ok())
        .then_some((model, fed))
}

#[test]
fn recorded_operator_calls_survive_the_round_trip_or_are_refused() {
    let (mut agreed, mut refused, mut failed) = (0, 0, Vec::new());
    for folder in ["operator-cases", "numpy-cases", "quantized-cases"] {
        for table in sorted_entries(&project().join("tests").join(folder))
            .iter()
            .filter(|path| path.extension().is_some_and(|ending| ending == "tsv"))
        {
            numpy_mode::set(table.file_name().unwrap().to_string_lossy().contains("numpy"));
            let tensors = arrays(&table.with_extension("params"));
            for row in fs::read_to_string(table).unwrap().lines().skip(1) {
                let (Some((model, fed)), id) =
                    (recorded_call(row, &tensors), row.split('\t').next().unwrap())
                else {
                    continue;
                };
                let examples =
                    fed.iter().map(|(name, input)| (name.clone(), input.shape().clone())).collect();
                let share = if fed.values().any(|input| input.dtype().width() == 2) || row.contains("float16")
                {
                    1e-2
                } else {
                    1e-4
                };
                match round_trip(&format!("operators/{id}"), &model, &examples, &[fed], share) {
                    Ok(_) => agreed += 1,
                    Err(fault)
                        if fault.to_string().ends_with("no ONNX form")
                            && fault.to_string().contains("'op") =>
                    {
                        refused += 1
                    }
                    Err(fault) => failed.push(format!("{row}: {fault}")),
                }
            }
        }
    }
    numpy_mode::set(false);
    println!("{agreed} calls agree, and {refused} have no ONNX form");
    assert!(failed.is_empty() && agreed > 1500, "{} fail:\n{}", failed.len(), failed.join("\n"));
}

/// Numbers from -1 to 1, scaled as a trained network's would be.
fn made_up(name: &str, shape: &Shape, gain: f64) -> Tensor {
    let seed = name.bytes().fold(0u32, |hash, byte| hash.wrapping_mul(31).wrapping_add(byte.into()));
    let unit = |at: u32| {
        let mixed = seed.wrapping_add(at).wrapping_mul(0x9E37_79B9);
        f64::from((mixed ^ (mixed >> 15)).wrapping_mul(0x85EB_CA6B) >> 8) / 8_388_608.0 - 1.0
    };
    let (scale, shift) = match name {
        _ if name.ends_with("weight") => ((gain * shape[0] as f64 / shape.size() as f64).sqrt(), 0.0),
        _ if name.ends_with("gamma") || name.ends_with("_var") => (0.25, 1.0),
        _ => (if name == "data" { 1.0 } else { 0.1 }, 0.0),
    };
    Buf::collect(shape, (0..).map(|at| (unit(at) * scale + shift) as f32)).unwrap().into()
}

/// A folder's model, with made-up weights if it has none, and its recorded calls.
fn checkpoint(folder: &Path, symbol: Symbol, check: &Named) -> (Model, Vec<Named>) {
    let lengths = |shape: Tensor| Shape::from_signed(shape.values::<i64>().unwrap().iter().copied()).unwrap();
    let (shapes, mut inputs): (BTreeMap<_, _>, _) = (
        with_role(check, "shape:").into_iter().map(|(name, shape)| (name, lengths(shape))).collect(),
        with_role(check, "in:"),
    );
    for (name, shape) in &shapes {
        inputs.entry(name.clone()).or_insert_with(|| made_up(name, shape, 1.0));
    }
    let calls = [inputs.clone()]
        .into_iter()
        .chain(Some(with_role(check, "in2:")).filter(|second| !second.is_empty()))
        .collect();
    let Some(gain) = check.get("gain") else {
        return (Model::from_files(&[folder.to_owned()]).unwrap(), calls);
    };
    let graph = Graph::new(&symbol).unwrap();
    let given = graph.variables.iter().map(|variable| {
        inputs.get(&variable.name).map(|input| PartialShape::from(input.shape())).unwrap_or_default()
    });
    let all = graph.infer_shapes(&Vec::from_iter(given)).unwrap();
    let weights =
        graph.variables.iter().filter(|variable| !shapes.contains_key(&variable.name)).map(|variable| {
            let own =
                || made_up(&variable.name, &all[variable.value].known().unwrap(), gain.values().unwrap()[0]);
            (variable.name.clone(), inputs.remove(&variable.name).unwrap_or_else(own))
        });
    (model(symbol, weights.collect()), calls)
}

/// Each model is written without being told a shape, and must then also take a doubled batch where Garret does.
fn write_all(parent: &Path) {
    let (mut failed, mut doubled, mut count) = (Vec::new(), 0, 0);
    for folder in sorted_entries(parent).iter().filter(|folder| folder.join("check.params").exists()) {
        let Ok(symbol) = Symbol::load(&folder.join("model-symbol.json")) else { continue };
        let (name, check) =
            (folder.file_name().unwrap().to_str().unwrap(), arrays(&folder.join("check.params")));
        let ((model, mut calls), is_quantized) = (checkpoint(folder, symbol, &check), name.contains("int8"));
        let twice = |input: &Tensor| {
            join::join_rows(&[input, input], 1)?.reshaped(input.shape().with_dim(0, 2 * input.shape()[0]))
        };
        calls.push(calls[0].iter().map(|(name, input)| (name.clone(), twice(input).unwrap())).collect());
        // A dense layer takes its features in any number of axes.
        let told = calls[0]
            .iter()
            .filter(|_| name.starts_with("int8_dense"))
            .map(|(name, input)| (name.clone(), input.shape().clone()));
        match round_trip(
            &format!("models/{name}"),
            &model,
            &told.collect(),
            &calls,
            if is_quantized { 1e-2 } else { 1e-4 },
        ) {
            Ok(taken) => (count, doubled) = (count + 1, doubled + usize::from(taken == calls.len())),
            Err(fault) => failed.push(format!("{name}: {fault}")),
        }
    }
    println!(
        "{count} models of {} agree, {doubled} of them on a doubled batch too",
        parent.file_name().unwrap().display()
    );
    assert!(failed.is_empty() && 2 * doubled > count, "{}", failed.join("\n"));
}

#[test]
fn exports_survive_the_round_trip() {
    write_all(&project().join("tests/exports"));
}

#[test]
fn public_models_survive_the_round_trip() {
    match std::env::var_os("GARRET_ONNX_PUBLIC_MODELS") {
        Some(folder) => write_all(folder.as_ref()),
        None => crate::cases::skip("GARRET_ONNX_PUBLIC_MODELS"),
    }
}

#[test]
fn samples_have_their_distributions_mean_and_variance() {
    const COUNT: usize = 40_000;
    let cases: [(&str, &[f32], [f64; 2]); 7] = [
        ("normal", &[3.0, 2.0], [3.0, 4.0]),
        ("uniform", &[1.0, 7.0], [4.0, 3.0]),
        ("exponential", &[0.5], [2.0, 4.0]),
        ("gamma", &[4.0, 0.5], [2.0, 1.0]),
        ("gamma", &[0.5, 2.0], [1.0, 2.0]),
        ("poisson", &[6.0], [6.0, 6.0]),
        ("multinomial", &[], [1.5, 0.75]),
    ];
    for (name, parameters, [mean, variance]) in cases {
        let rows = parameters
            .iter()
            .map(|&value| Buf::collect([1], [value]))
            .chain(parameters.is_empty().then(|| Buf::collect([1, 3], [0.25, 0.0, 0.75])));
        let inputs: Named =
            (0..).zip(rows).map(|(at, row)| (format!("in{at}"), row.unwrap().into())).collect();
        let draw = Symbol::atomic(
            registry::find(&format!("_sample_{name}")).unwrap(),
            &[("shape", &COUNT.to_string())],
        )
        .unwrap();
        let symbol = draw
            .compose(Some("draw"), None, &Vec::from_iter(inputs.keys().map(|name| Symbol::variable(name))))
            .unwrap();
        let examples = inputs.iter().map(|(name, input)| (name.clone(), input.shape().clone())).collect();
        let bytes = to_onnx(&model(symbol, Named::new()), &examples).unwrap().encode_to_vec();
        let copy = Predictor::new(
            &Model::from_bytes(&[(name.to_owned(), &bytes)]).unwrap(),
            PredictorOptions::default(),
        )
        .unwrap();
        let [first, second] = [1, 2]
            .map(|seed| with_own_stream(seed, || run(&copy, &inputs)).unwrap()[0].values::<f64>().unwrap());
        assert!(first.len() == COUNT && first[..] != second[..], "{name}");
        let average =
            |of: &dyn Fn(f64) -> f64| first.iter().map(|&value| of(value)).sum::<f64>() / COUNT as f64;
        let found = [average(&|value| value), average(&|value| (value - mean).powi(2))];
        assert!(
            (found[0] / mean - 1.0).abs() < 0.03 && (found[1] / variance - 1.0).abs() < 0.08,
            "{name}: {found:?}"
        );
    }
}

#[test]
fn each_form_is_of_an_operator_by_its_own_name() {
    for name in garret_export::operators() {
        assert_eq!(registry::find(name).unwrap().name(), name);
    }
}

#[test]
fn an_operator_without_a_form_is_named_with_its_node() {
    let symbol = Symbol::atomic(registry::find("gammaln").unwrap(), &[])
        .unwrap()
        .compose(Some("odd"), None, &[Symbol::variable("data")])
        .unwrap();
    let fault = to_onnx(&model(symbol, Named::new()), &BTreeMap::new()).unwrap_err();
    assert_eq!(fault.to_string(), "node 'odd' (gammaln): it has no ONNX form");
}

#[test]
fn an_example_settles_the_rank_but_no_length() {
    let symbol = Symbol::atomic(registry::find("relu").unwrap(), &[])
        .unwrap()
        .compose(Some("r"), None, &[Symbol::variable("data")])
        .unwrap();
    let (examples, input) = (
        [("data".to_owned(), Shape::from([2, 3, 4]))].into(),
        Tensor::full(DType::F32, [5, 1, 7], 2.0).unwrap(),
    );
    assert_eq!(
        round_trip(
            "relu",
            &model(symbol, Named::new()),
            &examples,
            &[[("data".to_owned(), input)].into()],
            0.0
        ),
        Ok(1)
    );
}
