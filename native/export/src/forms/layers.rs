//! Dense layers, activations, normalizations and attention.

use std::f64::consts::SQRT_2;

use super::prelude::*;

pub fn add(forms: &mut Forms) {
    forms.one("FullyConnected", |node| {
        dense(node, node.flag("flatten")?, [node.data(), node.input(1)], node.optional(2))
    });
    forms.one("Activation", |node| {
        if node.is("act_type", "log_sigmoid") {
            return Ok(node.data().map("Neg").map("Softplus").map("Neg"));
        }
        let names = [
            ("mish", "Mish"),
            ("relu", "Relu"),
            ("sigmoid", "Sigmoid"),
            ("softrelu", "Softplus"),
            ("softsign", "Softsign"),
            ("tanh", "Tanh"),
        ];
        let known = names.into_iter().find(|name| node.is("act_type", name.0));
        Ok(node.data().map(known.ok_or_else(|| error!("its function has no ONNX form"))?.1))
    });
    forms.one("LeakyReLU", leaky);
    forms.one("Dropout", |node| {
        if node.is("mode", "always") {
            bail!("dropping in inference has no ONNX form")
        } else {
            Ok(node.data().clone())
        }
    });
    forms.one("softmax", |node| softmax(node, "Softmax", node.data()));
    forms.one("log_softmax", |node| softmax(node, "LogSoftmax", node.data()));
    forms.one("softmin", |node| softmax(node, "Softmax", &node.data().map("Neg")));
    forms.one("_npx_masked_softmax", |node| {
        Ok(masked_softmax(&tempered(node, node.data())?, node.input(1), node.get("axis")?))
    });
    forms.one("SoftmaxActivation", |node| {
        Ok(node.data().softmax(if node.is("mode", "channel") { 1 } else { -1 }))
    });
    forms.one("SoftmaxOutput", |node| match node.data() {
        data if node.flag("multi_output")? => Ok(data.softmax(1)),
        data if node.flag("preserve_shape")? || node.rank().ok() == Some(2) => Ok(data.softmax(-1)),
        data => Ok(data.map("Flatten").softmax(1).reshape_to(&data.shape())),
    });
    forms.one("LinearRegressionOutput MAERegressionOutput SVMOutput", |node| Ok(node.data().clone()));
    forms.one("LogisticRegressionOutput", |node| Ok(node.data().map("Sigmoid")));
    forms.one("BatchNorm BatchNorm_v1 _contrib_SyncBatchNorm", batch_norm);
    forms.one("_contrib_BatchNormWithReLU", |node| Ok(batch_norm(node)?.map("Relu")));
    forms.one("LayerNorm", |node| {
        let (axis, rank) = if node.is("axis", "-1") { (0, 1) } else { (node.axis("axis")?, node.rank()?) };
        let rows = node.data().moved(axis, rank - 1, rank);
        Ok(rows
            .with(
                "LayerNormalization",
                &[node.input(1), node.input(2)],
                &[("epsilon", Float(node.get("eps")?))],
            )
            .moved(rank - 1, axis, rank))
    });
    forms.one("InstanceNorm", |node| by_groups(node, -1));
    forms.one("GroupNorm _npx_group_norm", |node| by_groups(node, node.get("num_groups")?));
    forms.one("L2Normalization", |node| {
        let axes = match node.text("mode") {
            Some("channel") => 1..2,
            Some("spatial") => 2..node.rank()? as i64,
            _ => 1..node.rank()? as i64,
        };
        Ok(node.data().over(
            &node
                .data()
                .reduce("ReduceSumSquare", &Vec::from_iter(axes))
                .plus(node.get::<f64>("eps")?)
                .map("Sqrt"),
        ))
    });
    forms.one("LRN", |node| {
        let constants = [
            ("alpha", Float(node.get("alpha")?)),
            ("beta", Float(node.get("beta")?)),
            ("bias", Float(node.get("knorm")?)),
        ];
        Ok(node.data().with("LRN", &[], &[&constants[..], &[("size", Int(node.get("nsize")?))]].concat()))
    });
    forms.one("_contrib_interleaved_matmul_selfatt_qk", |node| scaled_scores(node, [(0, 3, 0), (0, 3, 1)]));
    forms.one("_contrib_interleaved_matmul_encdec_qk", |node| scaled_scores(node, [(0, 1, 0), (1, 2, 0)]));
    forms.one("_contrib_interleaved_matmul_selfatt_valatt", |node| mixture(node, (0, 3, 2)));
    forms.one("_contrib_interleaved_matmul_encdec_valatt", |node| mixture(node, (0, 2, 1)));
}

/// The node's first input tells the rank of `data`.
fn dense(node: &Node, flattens: bool, [data, weights]: [&Wire; 2], bias: Option<&Wire>) -> Result<Wire> {
    let (bias, is_matrix) = (bias.map(|bias| bias.reshape(&[-1])), node.rank().ok() == Some(2));
    if flattens || is_matrix {
        let rows = if is_matrix { data.clone() } else { data.map("Flatten") };
        return Ok(rows.with(
            "Gemm",
            &Vec::from_iter([weights].into_iter().chain(&bias)),
            &[("transB", Int(1))],
        ));
    }
    let sums = data.product(&weights.permute(&[1, 0]));
    Ok(bias.map_or(sums.clone(), |bias| sums.plus(&bias)))
}

fn leaky(node: &Node) -> Result<Wire> {
    let x = node.data();
    Ok(match node.text("act_type") {
        Some("elu") => x.with("Elu", &[], &[("alpha", Float(node.get("slope")?))]),
        Some("selu") => x.map("Selu"),
        Some("gelu") => x.times(&x.over(SQRT_2).map("Erf").plus(1.0)).times(0.5),
        Some("prelu") => x.op("PRelu", &[&node.input(1).along(usize::from(node.rank()? > 1), node.rank()?)]),
        Some("rrelu") => x.with(
            "LeakyRelu",
            &[],
            &[("alpha", Float((node.get::<f64>("lower_bound")? + node.get::<f64>("upper_bound")?) / 2.0))],
        ),
        Some("leaky") => x.with("LeakyRelu", &[], &[("alpha", Float(node.get("slope")?))]),
        _ => bail!("its function has no ONNX form"),
    })
}

fn tempered(node: &Node, data: &Wire) -> Result<Wire> {
    let data = data.cast(node.dtype);
    Ok(node
        .get::<Option<f64>>("temperature")?
        .filter(|&temperature| temperature != 1.0)
        .map_or(data.clone(), |temperature| data.over(temperature)))
}

fn masked_softmax(data: &Wire, counts: &Wire, axis: i64) -> Wire {
    data.only_if(counts, f64::NEG_INFINITY).softmax(axis).only_if(counts, 0.0)
}

fn softmax(node: &Node, op: &str, data: &Wire) -> Result<Wire> {
    let (data, Some(lengths)) = (tempered(node, data)?, node.optional(1)) else {
        return Ok(tempered(node, data)?.with(op, &[], &[("axis", Int(node.get("axis")?))]));
    };
    let (axis, mut shape) = (node.axis("axis")?, node.inputs[0].lengths()?);
    let positions = std::mem::replace(&mut shape[axis], data.ints(&[1])).counting().along(axis, shape.len());
    Ok(masked_softmax(
        &data,
        &positions.below(&lengths.reshape_to(&node.writer.concat(&shape, 0))),
        axis as i64,
    ))
}

fn batch_norm(node: &Node) -> Result<Wire> {
    let [gamma, beta, mean, variance] = [1, 2, 3, 4].map(|input| node.input(input).cast(node.dtype));
    let gamma = if node.flag("fix_gamma")? { gamma.power(0.0) } else { gamma };
    let (axis, rank) = if node.text("axis").is_none_or(|axis| axis == "1") {
        (1, 2)
    } else {
        (node.axis("axis")?, node.rank()?)
    };
    if axis != 1 {
        let factor = gamma.over(&variance.plus(node.get::<f64>("eps")?).map("Sqrt"));
        return Ok(node
            .data()
            .minus(&mean.along(axis, rank))
            .times(&factor.along(axis, rank))
            .plus(&beta.along(axis, rank)));
    }
    Ok(node.data().with(
        "BatchNormalization",
        &[&gamma, &beta, &mean, &variance],
        &[("epsilon", Float(node.get("eps")?))],
    ))
}

/// With -1, each channel is a group. There is a scale for each group, or for each channel.
fn by_groups(node: &Node, groups: i64) -> Result<Wire> {
    let (data, scales) = (
        node.data(),
        node.inputs[1].fixed.dim(0).ok_or_else(|| error!("its number of channels is unknown"))? as i64,
    );
    let rows = data.reshape(&[0, if groups < 0 { scales } else { groups }, -1]);
    let centred = rows.minus(&rows.reduce("ReduceMean", &[2]));
    let standard = centred
        .over(&centred.times(&centred).reduce("ReduceMean", &[2]).plus(node.get::<f64>("eps")?).map("Sqrt"));
    Ok(standard
        .reshape(&[0, scales, -1])
        .times(&node.input(1).along(0, 2))
        .plus(&node.input(2).along(0, 2))
        .reshape_to(&data.shape()))
}

/// Which input holds a projection, among how many that are interleaved, and in which place.
pub type Part = (usize, i64, i64);

/// By sample, head, step and feature, in floats.
fn by_head(node: &Node, (input, parts, index): Part) -> Result<Wire> {
    let all = node.input(input);
    let all = if all.dtype.is_float() { all.clone() } else { all.cast(DType::F32) }.reshape(&[
        0,
        0,
        node.get("heads")?,
        parts,
        -1,
    ]);
    Ok(all.gather(3, &node.writer.number(DType::I64, index as f64)).permute(&[1, 2, 0, 3]))
}

/// The products of queries and keys, and the root of their length.
pub fn scores(node: &Node, [queries, keys]: [Part; 2]) -> Result<[Wire; 2]> {
    let queries = by_head(node, queries)?;
    let products = queries.product(&by_head(node, keys)?.permute(&[0, 1, 3, 2]));
    let shape = node.writer.concat(&[queries.ints(&[-1]), products.shape().slice(0, 2, 4)], 0);
    Ok([products.op("Reshape", &[&shape]), queries.length(3).cast(queries.dtype).map("Sqrt")])
}

fn scaled_scores(node: &Node, parts: [Part; 2]) -> Result<Wire> {
    scores(node, parts).map(|[products, root]| products.over(&root))
}

pub fn mixture(node: &Node, values: Part) -> Result<Wire> {
    let (values, weights) = (by_head(node, values)?, node.input(1));
    let shape = node.writer.concat(&[values.shape().slice(0, 0, 2), weights.shape().slice(0, 1, 3)], 0);
    Ok(weights
        .cast(values.dtype)
        .reshape_to(&shape)
        .product(&values)
        .permute(&[2, 0, 1, 3])
        .reshape(&[0, 0, -1]))
}
