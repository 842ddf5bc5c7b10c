//! Feeds bytes to the parser that `GARRET_PARSER` names. A panic, a hang or a large allocation is a find.

#![no_main]

use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

use garret_base::stop::{self, Watch};
use garret_base::{Result, memory};
use garret_compile::{Binding, Program};
use garret_data::iterators::KINDS;
use garret_data::recordio;
use garret_formats::arrays::{params, safetensors};
use garret_formats::{Json, Model};
use garret_runtime::Predictor;
use garret_runtime::inputs::example_shapes;
use garret_symbol::{Graph, Symbol};
use garret_tensor::{DType, PartialShape, Tensor};

static PARSER: LazyLock<String> = LazyLock::new(|| std::env::var("GARRET_PARSER").expect("GARRET_PARSER"));

/// Some parsers only read files.
fn as_file(bytes: &[u8]) -> PathBuf {
    let path = std::env::temp_dir().join(format!("input-{}", *PARSER));
    std::fs::write(&path, bytes).expect("a writable temporary folder");
    path
}

/// Reads a few batches. `{file}` in the settings is the input, and `{cases}` the recorded pictures.
fn iterate(kind: &str, settings: &str, bytes: &[u8]) -> Result<()> {
    let cases = Path::new(env!("CARGO_MANIFEST_DIR")).join("../picture-cases");
    let settings = settings
        .replace("{file}", &as_file(bytes).to_string_lossy())
        .replace("{cases}", &cases.to_string_lossy());
    let mut settings: Vec<_> = settings.split('|').filter_map(|pair| pair.split_once('=')).collect();
    settings.push(("batch_size", "2"));
    let mut iterator =
        KINDS.iter().find(|known| known.name == kind).expect("a known iterator").create(&settings)?;
    (0..4).try_for_each(|_| iterator.advance().map(drop))
}

fn graph(json: &[u8]) -> Result<()> {
    let symbol = Symbol::from_json_with_unsupported(json)?;
    Symbol::from_json_with_unsupported(symbol.to_json().as_bytes()).expect("what was saved loads");
    let graph = Graph::new(&symbol)?;
    graph.infer_types(&vec![None; graph.variables.len()])?;
    graph.infer_shapes(&vec![PartialShape::UNKNOWN; graph.variables.len()]).map(drop)
}

/// Feeds ones to the variables that state their shapes. The weights are zeros.
fn run(json: &[u8]) -> Result<()> {
    let graph = Arc::new(Graph::new(&Symbol::from_json(json)?)?);
    let shapes: Vec<_> = graph.variables.iter().map(|variable| variable.shape_hint.known()).collect();
    let bindings = shapes.iter().map(|shape| if shape.is_some() { Binding::Fed } else { Binding::Zeros });
    let fed = shapes.iter().flatten().map(|shape| Ok(Tensor::full(DType::F32, shape, 1.0)?.into()));
    Program::new(graph, bindings.collect()).run(&fed.collect::<Result<Vec<_>>>()?).map(drop)
}

/// Loads a model, and feeds it ones.
fn onnx(bytes: &[u8]) -> Result<()> {
    let model = Model::from_bytes(&[("model".to_owned(), bytes)])?;
    let (predictor, shapes) =
        (Predictor::new(&model, Default::default())?, example_shapes(&model, &Default::default())?);
    let (names, shapes): (Vec<_>, Vec<_>) =
        shapes.into_iter().filter(|input| predictor.inputs().contains(&input.0)).unzip();
    let fed = shapes
        .iter()
        .map(|shape| Ok(Tensor::full(DType::F32, shape, 1.0)?.into()))
        .collect::<Result<Vec<_>>>()?;
    // A loop may rightly never end.
    let watch = Watch { deadline: Some(Instant::now() + Duration::from_secs(1)), is_interrupted: None };
    stop::watching(watch, || predictor.run_named(&names, &fed)).map(drop)
}

fn records(bytes: &[u8]) -> Result<()> {
    let mut reader = recordio::Reader::open(&as_file(bytes))?;
    while reader.read()?.is_some() {}
    Ok(())
}

fn parse(bytes: &[u8]) -> Result<()> {
    const CLASSES: &str = "path_imgrec={cases}/classes.rec|data_shape=(3,4,4)";
    match PARSER.as_str() {
        "params" | "npz" => params::from_bytes(bytes).map(drop),
        "safetensors" => safetensors::from_bytes(bytes).map(drop),
        "json" => graph(bytes),
        "run" => run(bytes),
        "onnx" => onnx(bytes),
        "archive" => Model::from_bytes(&[("model".to_owned(), bytes)]).map(drop),
        "picture" => garret_picture::decode(bytes, 3).map(drop),
        "recordio" => records(bytes)
            .and(iterate("ImageRecordIter", "path_imgrec={file}|data_shape=(3,4,4)", bytes))
            .and(iterate("ImageDetRecordIter", "path_imgrec={file}|data_shape=(3,4,4)", bytes)),
        "lists" => recordio::read_index(&as_file(bytes)).and(iterate(
            "ImageRecordIter",
            &format!("{CLASSES}|path_imglist={{file}}"),
            bytes,
        )),
        "csv" => iterate("CSVIter", "data_csv={file}|data_shape=(2,)", bytes),
        "libsvm" => iterate("LibSVMIter", "data_libsvm={file}|data_shape=(9,)", bytes),
        // The first bytes are a file of four labels, and the rest is the pictures.
        "mnist" => {
            let labels = std::env::temp_dir().join("input-mnist-labels");
            let (label_bytes, images) = bytes.split_at(bytes.len().min(12));
            std::fs::write(&labels, label_bytes)?;
            iterate("MNISTIter", &format!("image={{file}}|label={}|silent=1", labels.display()), images)
        }
        other => panic!("there is no parser named {other}"),
    }
}

/// Small arrays keep a graph's run short.
fn cap() -> usize {
    if matches!(PARSER.as_str(), "run" | "onnx") { 1 << 20 } else { 256 << 20 }
}

libfuzzer_sys::fuzz_target!(init: memory::set_cap(Some(cap())), |bytes: &[u8]| drop(parse(bytes)));
