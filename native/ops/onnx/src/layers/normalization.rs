//! Normalizations.

use crate::arrays::zero_padded;
use crate::node::resolve_axes;
use crate::prelude::*;

pub fn definitions() -> Vec<Definition> {
    vec![
        many("BatchNormalization", "epsilon is_test momentum spatial training_mode", batch)
            .typed(|node, inputs| Ok(vec![node.dtype_of(0, inputs), node.dtype_of(3, inputs)]))
            .limited("Trains only from opset 14"),
        one("GroupNormalization", "epsilon num_groups stash_type", |node| {
            groups(node, node.count("num_groups", None)?)
        }),
        one("InstanceNormalization", "epsilon", |node| groups(node, node.floats(0, 2)?.shape()[1])),
        many("LayerNormalization", "axis epsilon stash_type", layer).typed(|node, inputs| {
            Ok(vec![node.dtype_of(0, inputs), node.dtype("stash_type")?.or(Some(DType::F32))])
        }),
        one("LpNormalization", "axis p", unit_length),
        one("LRN", "alpha beta bias size", local),
        one("MeanVarianceNormalization", "axes epsilon", |node| {
            let x = node.floats(0, 0)?;
            let given = node.get("axes")?.unwrap_or(vec![0, 2, 3]);
            let axes =
                if given.is_empty() { (0..x.rank()).collect() } else { resolve_axes(&given, x.rank())? };
            let (_, centred, variance) = moments(&x, &axes)?;
            centred.over(&variance.map(&SQRT)?.plus(node.float("epsilon", 1e-9)?)?)
        }),
        one("RMSNormalization", "axis epsilon stash_type", |node| {
            let (x, scale) = (node.floats(0, 1)?, node.wide(1)?);
            let axes: Vec<_> = (node.axis("axis", -1, x.rank())?..x.rank()).collect();
            let count = x.shape()[axes[0]..].iter().product::<usize>() as f64;
            x.over(&deviation(node, &x.reduce(Reducer::SumOfSquares, &axes)?.over(count)?)?)?
                .cast(scale.dtype())?
                .times(&scale)
        })
        .typed_as_input::<1>(),
    ]
}

/// The mean, the distances from it, and the variance.
fn moments(x: &Var, axes: &[usize]) -> Result<(Var, Var, Var)> {
    let mean = x.mean(axes)?;
    let centred = x.minus(&mean)?;
    let variance = centred.map(&SQUARE)?.mean(axes)?;
    Ok((mean, centred, variance))
}

fn deviation(node: &Node, variance: &Var) -> Result<Var> {
    variance.plus(node.float("epsilon", 1e-5)?)?.map(&SQRT)
}

fn batch(node: &Node) -> Result<Vec<Var>> {
    let x = node.floats(0, 1)?;
    let by_channel = |input: usize| {
        let own = node.input(input)?.cast(x.dtype())?;
        let own =
            own.reshape([own.shape().to_vec(), vec![1; x.rank().saturating_sub(1 + own.rank())]].concat())?;
        View::spread(own.shape(), x.shape()).map(|_| own)
    };
    let [scale, bias, mean, variance] = [by_channel(1)?, by_channel(2)?, by_channel(3)?, by_channel(4)?];
    let scaled =
        |centred: &Var, variance: &Var| centred.times(&scale.over(&deviation(node, variance)?)?)?.plus(&bias);
    if !node.flag("training_mode", false)? {
        return Ok(vec![scaled(&x.minus(&mean)?, &variance)?]);
    }
    let (own_mean, centred, own_variance) =
        moments(&x, &Vec::from_iter((0..x.rank()).filter(|&axis| axis != 1)))?;
    let momentum = node.float("momentum", 0.9)?;
    let moved =
        |old: &Var, new: &Var| old.times(momentum)?.plus(&new.times(1.0 - momentum)?)?.reshape([old.size()]);
    Ok(vec![scaled(&centred, &own_variance)?, moved(&mean, &own_mean)?, moved(&variance, &own_variance)?])
}

/// The rows of a matrix, standardized, and then scaled and shifted by column.
fn normalized_rows(node: &Node, rows: &Var, [scale, bias]: [Option<&Var>; 2]) -> Result<Var> {
    let len = rows.shape()[1];
    let by_column = |given: Option<&Var>, idle| {
        given.map_or_else(|| node.full(rows.dtype(), [len], idle), |given| given.reshape([len]))
    };
    rows.apply(
        "LayerNorm",
        &[("eps", node.float("epsilon", 1e-5)?.to_string())],
        &[&by_column(scale, 1.0)?, &by_column(bias, 0.0)?],
    )
}

fn groups(node: &Node, count: usize) -> Result<Var> {
    let x = node.floats(0, 2)?;
    let (batch, channels, pixels) = x.shape().split_at_axis(1);
    ensure!(count > 0 && channels % count == 0, "{channels} channels do not divide into {count} groups");
    let standard = normalized_rows(node, &x.reshape([batch * count, channels / count * pixels])?, [None; 2])?;
    // Opset 18 has a scale for each group, and later ones for each channel.
    let scales = if node.opset < 21 { count } else { channels };
    let [scale, bias] = [1, 2].map(|input| node.wide(input)?.reshape([scales, 1]));
    standard
        .reshape([batch, scales, channels / scales.max(1) * pixels])?
        .times(&scale?)?
        .plus(&bias?)?
        .reshape(x.shape())
}

fn layer(node: &Node) -> Result<Vec<Var>> {
    let (x, scale, bias) = (node.floats(0, 1)?, node.wide(1)?, node.optional_wide(2)?);
    let axis = node.axis("axis", -1, x.rank())?;
    let (rows, row_shape) = (crate::arrays::as_matrix(&x, axis as i64)?, &x.shape()[axis..]);
    let result = match [Some(&scale), bias.as_ref()] {
        given if given.iter().flatten().all(|own| own.shape()[..] == *row_shape) => {
            normalized_rows(node, &rows, given)?
        }
        _ => normalized_rows(node, &rows, [None; 2])?
            .reshape(x.shape())?
            .times(&scale)?
            .plus_any(bias.as_ref())?,
    };
    let mut outputs = vec![result.reshape(x.shape())?];
    if node.wants(1) || node.wants(2) {
        let (mean, _, variance) = moments(&x, &Vec::from_iter(axis..x.rank()))?;
        outputs.extend([mean, deviation(node, &variance)?.map(&RECIPROCAL)?]);
    }
    Ok(outputs)
}

fn unit_length(node: &Node) -> Result<Var> {
    let (x, power) = (node.floats(0, 1)?, node.int("p", 2)?);
    ensure!(matches!(power, 1 | 2), "p must be 1 or 2, not {power}");
    let norm = x.reduce(
        if power == 1 { Reducer::Norm1 } else { Reducer::Norm2 },
        &[node.axis("axis", -1, x.rank())?],
    )?;
    x.over(&norm.compare(&NOT_EQUAL, 0.0)?.select(&norm, 1.0)?)
}

fn local(node: &Node) -> Result<Var> {
    let (x, size) = (node.floats(0, 2)?, node.count("size", None)?);
    let [before, after] = [(size - 1) / 2, size / 2].map(|reach| reach.min(x.shape()[1]));
    let squares = zero_padded(&x.map(&SQUARE)?, 1, [before as i64, after as i64])?;
    let mut windows = View::of(squares.shape()).narrowed(1, 0, x.shape()[1], 1);
    windows.axes.insert(1, garret_tensor::view::Axis { len: before + after + 1, ..windows.axes[1] });
    let sums = squares.view(windows)?.reduce(Reducer::Sum, &[1])?.reshape(x.shape())?;
    let base = sums.times(node.float("alpha", 1e-4)? / size as f64)?.plus(node.float("bias", 1.0)?)?;
    x.over(&base.zip(&POWER, node.float("beta", 0.75)?)?)
}
