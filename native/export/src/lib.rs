//! Writing a model as ONNX.
//!
//! Each operator has a form in `forms`, which needs its inputs' ranks but no length that the weights leave open.
//! So every such axis is dynamic. What follows from the weights alone is computed here.

mod file;
mod forms;
mod graphs;
mod node;
mod wire;
mod writer;

use std::collections::BTreeMap;
use std::path::Path;

use garret_base::{Error, Result, ResultExt, ensure};
use garret_formats::Model;
use garret_formats::onnx::proto;
use garret_runtime::inputs::Inputs;
use garret_tensor::{PartialShape, Shape};

pub use forms::operators;
use graphs::Value;
use writer::Writer;

/// `examples` settle the ranks of inputs that the graph would take in several. Their lengths fix nothing.
pub fn to_onnx(model: &Model, examples: &BTreeMap<String, Shape>) -> Result<proto::Model> {
    ensure!(model.declared().is_none(), "the model is ONNX already");
    let inputs = Inputs::new(model)?;
    let (graph, writer, samples) = (&inputs.graph, Writer::new(), inputs.usual_shapes(examples)?);
    let (fixed, dtypes) = (inputs.fixed_shapes(&samples), inputs.dtypes());
    let output_names: Vec<_> = model.outputs()?.iter().map(|name| writer.name(name)).collect();
    let (mut variables, mut declared) = (Vec::new(), Vec::new());
    for (at, variable) in graph.variables.iter().enumerate() {
        let wire = match model.weight(&variable.name) {
            Some(weight) => writer.weight(&variable.name, weight.read()?.into_dense()?),
            None => match declared.iter().position(|input: &Value| input.wire.name() == variable.name) {
                Some(twin) => declared[twin].wire.clone(),
                None => writer.input(&variable.name, dtypes[variable.value]),
            },
        };
        let is_new = inputs.is_input(at) && declared.iter().all(|input| input.wire.name() != wire.name());
        variables.push(Value { wire, fixed: fixed[at].clone(), sample: samples[at].clone() });
        declared.extend(is_new.then(|| variables[at].clone()));
    }
    let outputs = graphs::write(&writer, graph, variables)?;
    let describe = |name: &str, value: &Value, axis_name: &dyn Fn(usize) -> Option<String>| {
        let shape = value.ranked();
        ensure!(
            shape != PartialShape::UNKNOWN,
            "the number of axes of '{name}' is unknown; give the inputs' shapes"
        );
        Ok::<_, Error>(file::value_info(name, value.wire.dtype, &shape, axis_name))
    };
    // One name promises one length, and of several inputs not all need have their batch first.
    let is_alone = declared.len() == 1;
    let input = |value: &Value| {
        let name = value.wire.name();
        describe(name, value, &|axis| {
            Some(if is_alone && axis == 0 { "batch".to_owned() } else { format!("{name}_{axis}") })
        })
    };
    let output = |(name, value): (&String, &Value)| {
        writer.alias(&value.wire, name);
        describe(name, value, &|_| None)
    };
    let outputs = output_names.iter().zip(&outputs).map(output).collect::<Result<_>>()?;
    Ok(file::model(writer.finish(declared.iter().map(input).collect::<Result<_>>()?, outputs)))
}

/// A model of over 2 GB has its weights in `<path>.data`.
pub fn save_onnx(model: &Model, examples: &BTreeMap<String, Shape>, path: &Path) -> Result<()> {
    let converted = to_onnx(model, examples).within(|| format!("cannot save {}", path.display()))?;
    file::save(converted, path, garret_formats::onnx::limits::MAX_FILE_BYTES)
}
