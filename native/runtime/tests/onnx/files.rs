//! Where ONNX models load from, and what is refused.

use std::fs;

use garret_base::Result;
use garret_formats::onnx::proto::{self, kind};
use garret_formats::{Json, Model};
use garret_runtime::Predictor;
use garret_runtime::predictor::PredictorOptions;
use garret_symbol::Symbol;
use garret_tensor::{DType, Tensor};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};
use prost::Message;

const FLOAT: i32 = 1;
const INT64: i32 = 7;

fn words(text: &str) -> Vec<String> {
    text.split_whitespace().map(str::to_owned).collect()
}

fn node(op: &str, inputs: &str, outputs: &str) -> proto::Node {
    let (domain, op) = op.rsplit_once('.').unwrap_or(("", op));
    proto::Node {
        op_type: op.to_owned(),
        domain: domain.to_owned(),
        input: words(inputs),
        output: words(outputs),
        ..Default::default()
    }
}

/// A vector of any length.
fn value(name: &str, elem_type: i32) -> proto::ValueInfo {
    let shape = Some(proto::Shape { dim: vec![Default::default()] });
    proto::ValueInfo {
        name: name.to_owned(),
        ty: Some(proto::Type { tensor: Some(proto::TensorType { elem_type, shape }) }),
    }
}

/// From `x` to `y`.
fn model(node: Vec<proto::Node>, initializer: Vec<proto::Tensor>) -> proto::Model {
    let graph = proto::Graph {
        node,
        initializer,
        input: vec![value("x", FLOAT)],
        output: vec![value("y", FLOAT)],
        ..Default::default()
    };
    proto::Model {
        ir_version: 8,
        graph: Some(graph),
        opset_import: vec![proto::Opset { domain: String::new(), version: 17 }],
        ..Default::default()
    }
}

/// Adds two floats that lie four bytes into another file.
fn with_external(location: &str) -> Vec<u8> {
    let entries = [("location", location), ("offset", "4")]
        .map(|(key, value)| proto::Entry { key: key.to_owned(), value: value.to_owned() });
    let weight = proto::Tensor {
        name: "w".to_owned(),
        dims: vec![2],
        data_type: FLOAT,
        data_location: proto::EXTERNAL,
        external_data: entries.to_vec(),
        ..Default::default()
    };
    model(vec![node("Add", "x w", "y")], vec![weight]).encode_to_vec()
}

fn external_bytes() -> Vec<u8> {
    [0f32, 10.0, 20.0].iter().flat_map(|value| value.to_le_bytes()).collect()
}

fn predict(model: Result<Model>) -> Result<Vec<f32>> {
    let outputs = Predictor::new(&model?, PredictorOptions::default())?.run(&[Tensor::from_slice(
        [2],
        &[1f32, 2.0],
    )?
    .into()])?;
    Ok(outputs[0].to_dense()?.values()?.to_vec())
}

fn load(model: &proto::Model) -> Result<Model> {
    Model::from_bytes(&[("byte array 1".to_owned(), &model.encode_to_vec())])
}

#[track_caller]
fn assert_fails<T>(result: Result<T>, causes: &[&str]) {
    let Err(error) = result else { panic!("no error; expected {causes:?}") };
    assert!(causes.iter().all(|cause| error.to_string().contains(cause)), "'{error}' lacks {causes:?}");
}

#[test]
fn external_weights_load_from_every_source() {
    let (folder, weights, expected) = (tempfile::tempdir().unwrap(), external_bytes(), Ok(vec![11.0, 22.0]));
    let (file, path) = (with_external("parts/w.bin"), folder.path().join("Model.ONNX"));
    fs::create_dir(folder.path().join("parts")).unwrap();
    fs::write(folder.path().join("parts/w.bin"), &weights).unwrap();
    fs::write(&path, &file).unwrap();
    for paths in
        [vec![path.clone()], vec![folder.path().to_owned()], vec![folder.path().join("parts/w.bin"), path]]
    {
        assert_eq!(predict(Model::from_files(&paths)), expected, "{paths:?}");
    }
    assert_eq!(predict(Model::from_bytes(&[("1".to_owned(), &weights), ("2".to_owned(), &file)])), expected);
    let mut archive = tar::Builder::new(Vec::new());
    for (name, content) in
        [("./m/parts/w.bin", &weights), ("parts/w.bin", &vec![0; 12]), ("m/model.onnx", &file)]
    {
        let mut header = tar::Header::new_gnu();
        header.set_size(content.len() as u64);
        archive.append_data(&mut header, name, &content[..]).unwrap();
    }
    assert_eq!(predict(Model::from_bytes(&[("m.tar".to_owned(), &archive.into_inner().unwrap())])), expected);
    assert_fails(
        Model::from_bytes(&[("m.onnx".to_owned(), &file)]),
        &["weight 'w'", "parts/w.bin", "not among"],
    );
    assert_fails(
        Model::from_bytes(&[("1".to_owned(), &weights[..11]), ("2".to_owned(), &file)]),
        &["parts/w.bin"],
    );
}

#[test]
fn external_weights_stay_within_the_folder() {
    let outer = tempfile::tempdir().unwrap();
    let (inner, outside) = (outer.path().join("model"), outer.path().join("w.bin"));
    fs::create_dir(&inner).unwrap();
    fs::write(&outside, external_bytes()).unwrap();
    let mut locations = vec!["../w.bin", "..\\w.bin", outside.to_str().unwrap()];
    #[cfg(unix)]
    locations.push((std::os::unix::fs::symlink(&outside, inner.join("link.bin")).unwrap(), "link.bin").1);
    for location in locations {
        fs::write(inner.join("m.onnx"), with_external(location)).unwrap();
        assert_fails(Model::from_files(&[inner.join("m.onnx")]), &[location, "the model's folder"]);
    }
}

#[test]
fn all_that_is_unsupported_is_named_at_once() {
    let attribute = |name: &str, int| {
        vec![proto::Attribute {
            name: name.to_owned(),
            kind: kind::INT,
            int: Some(int),
            ..Default::default()
        }]
    };
    let text = proto::Tensor { name: "text".to_owned(), data_type: 8, ..Default::default() };
    let nodes = vec![
        node("com.example.Magic", "x", "a"),
        node("StringSplit", "text", "b"),
        proto::Node { attribute: attribute("to", 5), ..node("Cast", "a", "c") },
        proto::Node { attribute: attribute("novelty", 1), ..node("Sum", "b c", "y") },
    ];
    let causes =
        ["com.example.Magic (nodes: a)", "StringSplit", "dtype string", "dtype int16", "Sum with 'novelty'"];
    assert_fails(predict(load(&model(nodes, vec![text]))), &causes);
    let mut future = model(vec![node("Relu", "x", "y")], Vec::new());
    future.opset_import[0].version = 99;
    assert_fails(load(&future), &["opset 99"]);
}

#[test]
fn a_damaged_graph_is_refused_with_its_cause() {
    let graph = |nodes| load(&model(nodes, Vec::new()));
    assert_fails(graph(vec![node("Relu", "z", "y")]), &["nothing gives 'z'"]);
    assert_fails(graph(vec![node("Relu", "a", "y"), node("Relu", "y", "a")]), &["cycle"]);
    assert_fails(graph(vec![node("Relu", "x", "y"), node("Abs", "x", "y")]), &["'y' is given twice"]);
    assert_eq!(predict(graph(vec![node("Neg", "a", "y"), node("Add", "x x", "a")])), Ok(vec![-2.0, -4.0]));
    let whole = with_external("w.bin");
    assert_fails(
        Model::from_bytes(&[("m.onnx".to_owned(), &whole[..whole.len() / 2])]),
        &["m.onnx", "cut short"],
    );
}

#[test]
fn functions_cannot_grow_without_bound() {
    let function = |level: usize, next: usize| proto::Function {
        name: format!("F{level}"),
        domain: "own".to_owned(),
        input: words("x"),
        output: words("y"),
        node: vec![node(&format!("own.F{next}"), "x", "a"), node(&format!("own.F{next}"), "a", "y")],
        ..Default::default()
    };
    let calling =
        |functions| load(&proto::Model { functions, ..model(vec![node("own.F0", "x", "y")], Vec::new()) });
    assert_fails(calling(vec![function(0, 0)]), &["32 deep"]);
    assert_fails(
        calling((0..30).map(|level| function(level, level + 1)).collect()),
        &["limit of 1000000 nodes"],
    );
}

#[test]
fn an_index_out_of_range_and_a_wrong_shape_are_errors() {
    let indices = |index| {
        vec![proto::Tensor {
            name: "i".to_owned(),
            dims: vec![2],
            data_type: INT64,
            int64_data: vec![0, index],
            ..Default::default()
        }]
    };
    for op in ["Gather", "GatherElements"] {
        assert_eq!(predict(load(&model(vec![node(op, "x i", "y")], indices(-1)))), Ok(vec![1.0, 2.0]));
        assert_fails(
            predict(load(&model(vec![node(op, "x i", "y")], indices(2)))),
            &[op, "index 2 is out of range"],
        );
    }
    let predictor = Predictor::new(
        &load(&model(vec![node("Relu", "x", "y")], Vec::new())).unwrap(),
        PredictorOptions::default(),
    )
    .unwrap();
    assert_fails(
        predictor.run(&[Tensor::zeros(DType::F32, [2, 2]).unwrap().into()]),
        &["input 'x'", "(2,2)", "(?)"],
    );
    assert_eq!(predictor.output_shapes(&[[5].into()]), Ok(vec![[5].into()]));
}

#[test]
fn its_symbol_survives_as_json() {
    let loaded =
        Model::from_bytes(&[("1".to_owned(), &external_bytes()), ("2".to_owned(), &with_external("w"))])
            .unwrap();
    let symbol = Symbol::from_json(loaded.symbol().to_json().as_bytes()).unwrap();
    assert_eq!(predict(Model::new(symbol, loaded.weights().unwrap())), Ok(vec![11.0, 22.0]));
}

/// Any operator on small arrays of any dtype and rank, with any of its attributes, gives a result or an error.
#[test]
fn no_node_panics() {
    let array = (0..5usize, prop::collection::vec(0..4i64, 0..5), prop::collection::vec(-3..6i64, 81));
    let numbers =
        prop::collection::vec(prop::option::weighted(0.4, prop::collection::vec(-2..5i64, 1..5)), 12);
    let strategy = (
        prop::collection::vec(array, 0..6),
        numbers,
        1..4usize,
        prop::sample::select(vec![7, 11, 13, 18, 25]),
        any::<bool>(),
    );
    let config = Config { cases: 150, failure_persistence: None, ..Config::default() };
    for definition in garret_ops_onnx::definitions() {
        let mut runner =
            TestRunner::new_with_rng(config.clone(), TestRng::deterministic_rng(RngAlgorithm::ChaCha));
        let outcome = runner.run(&strategy, |(arrays, numbers, outputs, opset, are_alike)| {
            let weight = |(at, own): (usize, &(usize, Vec<i64>, Vec<i64>))| {
                let (dtype, dims, values) = if are_alike { &arrays[0] } else { own };
                let (dtype, len) = (
                    [DType::F32, DType::F32, DType::I64, DType::I64, DType::U8][*dtype],
                    dims.iter().product::<i64>() as usize,
                );
                let raw_data = Some(garret_formats::onnx::shared_bytes(
                    Tensor::from_slice([len], &values[..len]).unwrap().cast(dtype).unwrap(),
                ));
                proto::Tensor {
                    name: format!("i{at}"),
                    dims: dims.clone(),
                    data_type: garret_ops_onnx::data_type::code(dtype),
                    raw_data,
                    ..Default::default()
                }
            };
            let setting = |(name, given): (&str, &Option<Vec<i64>>)| {
                let (ints, name) = (given.clone()?, name.to_owned());
                Some(proto::Attribute {
                    name,
                    int: (ints.len() == 1).then(|| ints[0]),
                    ints,
                    ..Default::default()
                })
            };
            let mut only = node(definition.name, "", ["y", "y z", "y z w"][outputs - 1]);
            only.input = (0..arrays.len()).map(|at| format!("i{at}")).collect();
            only.attribute =
                definition.attributes.split_whitespace().zip(&numbers).filter_map(setting).collect();
            let mut file = model(vec![only], arrays.iter().enumerate().map(weight).collect());
            file.opset_import[0].version = opset;
            // Once as weights, which fold, and once with the first fed, which compiles.
            drop(predict(load(&file)));
            if let Ok(loaded) = load(&file)
                && let Some(first) = loaded.weight("i0")
            {
                let options = PredictorOptions { inputs: Some(words("i0")), ..PredictorOptions::default() };
                drop(Predictor::new(&loaded, options).and_then(|predictor| predictor.run(&[first.read()?])));
            }
            Ok(())
        });
        assert!(outcome.is_ok(), "{}: {outcome:?}", definition.name);
    }
}
