//! The operators that ONNX Runtime's quantizer writes in its own domain, spelled in the default one.

use garret_ops_onnx::keys;

use super::draft::{Step, Values};

/// Any other node stays as it is.
pub fn spelled_out(mut step: Step, values: &mut Values) -> Vec<Step> {
    let Some(op) = step.op.strip_prefix("com.microsoft.").map(str::to_owned) else { return vec![step] };
    let is_usual = |name: &str, usual: &str| step.attribute(name).is_none_or(|given| given == usual);
    // Each operand is three inputs: its levels, their scale and their zero point. The result has the last two.
    let (operands, result): (Vec<usize>, usize) = match &*op {
        "QuantizeLinear" | "DequantizeLinear" => return vec![Step { op, ..step }],
        "QGemm" if is_usual("alpha", "1.0") && is_usual("transA", "0") => {
            let inputs = [0, 1, 2, 3, 4, 5, 7, 8, 6].map(|at| step.input(at).to_owned()).to_vec();
            let by_output = step.attributes.remove("transB").map(|flag| (keys::BY_OUTPUT.to_owned(), flag));
            let attributes = step.attributes.remove_entry(keys::OPSET).into_iter().chain(by_output).collect();
            return vec![Step { op: "QLinearMatMul".to_owned(), inputs, attributes, ..step }];
        }
        "QLinearAdd" | "QLinearMul" => (vec![0, 3], 6),
        "QLinearSigmoid" | "QLinearLeakyRelu" | "QLinearSoftmax" => (vec![0], 3),
        "QLinearAveragePool" | "QLinearGlobalAveragePool" if is_usual("channels_last", "0") => (vec![0], 3),
        "QLinearConcat" => ((2..step.inputs.len()).step_by(3).collect(), 0),
        _ => return vec![step],
    };
    if step.input(result + 1).is_empty() {
        return vec![step];
    }
    let conversion = |op: &str, inputs: [&str; 3], outputs: Vec<String>| Step {
        name: format!("{}/{op}", step.name),
        op: op.to_owned(),
        inputs: inputs.map(str::to_owned).to_vec(),
        outputs,
        attributes: [(keys::OPSET.to_owned(), "13".to_owned())].into(),
        ..Step::default()
    };
    let mut floats = || values.name(&format!("{}/floats", step.name));
    let dequantized = |first: usize| {
        conversion("DequantizeLinear", [0, 1, 2].map(|at| step.input(first + at)), vec![floats()])
    };
    let mut steps: Vec<_> = operands.into_iter().map(dequantized).collect();
    let (inputs, output) = (steps.iter().map(|step| step.outputs[0].clone()).collect(), floats());
    steps.push(conversion(
        "QuantizeLinear",
        [&output, step.input(result), step.input(result + 1)],
        step.outputs.clone(),
    ));
    step.attributes.remove("channels_last");
    if let Some(opset) = step.attributes.remove("opset") {
        step.attributes.insert(keys::OPSET.to_owned(), opset);
    }
    steps.push(Step { op: op["QLinear".len()..].to_owned(), inputs, outputs: vec![output], ..step });
    steps
}
