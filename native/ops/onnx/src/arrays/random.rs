//! Random arrays. A node with a `seed` gives the same numbers at every call.

use garret_ir::operator::seed::Generator;
use rand::{Rng, SeedableRng};
use rand_distr::StandardNormal;

use crate::prelude::*;

pub fn definitions() -> Vec<Definition> {
    let always = [
        one("Bernoulli", "dtype seed", |node| {
            let chances = node.floats(0, 0)?.cast(DType::F64)?;
            draw(node, chances.shape(), uniform)?.compare(&LESSER, &chances)
        })
        .typed_by_dtype(),
        one("Multinomial", "dtype sample_size seed", categories)
            .typed(|node, _| Ok(vec![node.dtype("dtype")?.or(Some(DType::I32))])),
        one("RandomNormal", "dtype mean scale seed shape", normal).typed_by_dtype(),
        one("RandomNormalLike", "dtype mean scale seed", normal).typed_by_dtype(),
        one("RandomUniform", "dtype high low seed shape", between).typed_by_dtype(),
        one("RandomUniformLike", "dtype high low seed", between).typed_by_dtype(),
    ];
    let dropout = many("Dropout", "is_test ratio seed", dropout)
        .typed(|node, inputs| {
            Ok(vec![
                node.dtype_of(0, inputs),
                if node.opset < 10 { node.dtype_of(0, inputs) } else { Some(DType::Bool) },
            ])
        })
        .random_if(|node| node.has(2));
    always.into_iter().map(|definition| definition.random_if(|_| true)).chain([dropout]).collect()
}

/// Below 1 in float32 too.
fn uniform(generator: &mut Generator) -> f64 {
    generator.random::<f32>().into()
}

fn draw(node: &Node, shape: &Shape, law: fn(&mut Generator) -> f64) -> Result<Var> {
    let own = node.get::<f64>("seed")?.map(|seed| Generator::seed_from_u64(seed.to_bits()));
    let mut generator = own.unwrap_or(node.expansion.at_run_time("it draws random numbers")?.generator());
    Ok(node.known(Buf::collect(shape, std::iter::repeat_with(|| law(&mut generator)))?))
}

fn shape(node: &Node) -> Result<Shape> {
    node.optional(0).map_or_else(
        || Shape::from_signed(node.required::<Vec<i64>>("shape")?),
        |like| Ok(like.shape().clone()),
    )
}

fn normal(node: &Node) -> Result<Var> {
    draw(node, &shape(node)?, |generator| generator.sample(StandardNormal))?
        .times(node.float("scale", 1.0)?)?
        .plus(node.float("mean", 0.0)?)
}

fn between(node: &Node) -> Result<Var> {
    let (low, high) = (node.float("low", 0.0)?, node.float("high", 1.0)?);
    draw(node, &shape(node)?, uniform)?.times(high - low)?.plus(low)
}

fn categories(node: &Node) -> Result<Var> {
    let (logits, count) = (node.floats(0, 2)?, node.count("sample_size", Some(1))?);
    let [batch, classes] = logits.dims()?;
    ensure!(classes > 0, "there are no classes");
    let draws = draw(node, &[batch, count].into(), uniform)?.content()?;
    let mut totals = logits.cast(DType::F64)?.softmax(1)?.content()?.into_buf::<f64>()?;
    totals.chunks_exact_mut(classes).for_each(|row| (1..classes).for_each(|at| row[at] += row[at - 1]));
    let chosen = draws.bits::<f64>().iter().enumerate().map(|(at, &draw)| {
        totals[at / count * classes..][..classes - 1].partition_point(|&total| total <= draw) as i64
    });
    Ok(node.known(Buf::collect([batch, count], chosen)?))
}

fn dropout(node: &Node) -> Result<Vec<Var>> {
    let x = node.input(0)?;
    if node.optional(2).map_or(Ok(0.0), Var::float)? == 0.0 {
        return Ok([x.clone()]
            .into_iter()
            .chain(node.wants(1).then(|| node.full(DType::Bool, x.shape(), 1.0)).transpose()?)
            .collect());
    }
    let ratio = node.optional(1).map_or(Ok(0.5), Var::float)?;
    ensure!((0.0..1.0).contains(&ratio), "a ratio of {ratio} is outside [0, 1)");
    let kept = draw(node, x.shape(), uniform)?.compare(&GREATER_EQUAL, ratio)?;
    Ok(vec![kept.select(&x.widened()?.over(1.0 - ratio)?, 0.0)?, kept])
}
