//! Losses of class labels.

use super::activations::log_softmax;
use crate::arrays::gather_elements;
use crate::prelude::*;

pub fn definitions() -> Vec<Definition> {
    vec![
        one("NegativeLogLikelihoodLoss", "ignore_index reduction", |node| {
            likelihood_loss(node, &node.floats(0, 2)?)
        }),
        many("SoftmaxCrossEntropyLoss", "ignore_index reduction", |node| {
            let logs = log_softmax(&node.floats(0, 2)?, 1)?;
            Ok(vec![likelihood_loss(node, &logs)?, logs])
        }),
    ]
}

fn likelihood_loss(node: &Node, logs: &Var) -> Result<Var> {
    let labels = node.input(1)?.cast(DType::I64)?;
    ensure!(
        labels.rank() + 1 == logs.rank(),
        "labels of shape {} do not fit scores of shape {}",
        labels.shape(),
        logs.shape()
    );
    let counts = labels.compare(&NOT_EQUAL, &node.vector(&[node.int("ignore_index", i64::MIN)?])?)?;
    let labels = counts.select(&labels, 0.0)?;
    let weights = counts.select(
        &node
            .optional_wide(2)?
            .map_or_else(|| logs.number(1.0), |all| all.reshape([all.size()])?.take(0, &labels))?,
        0.0,
    )?;
    let own = gather_elements(logs, &labels.unsqueeze(1)?, 1)?.squeeze(1)?;
    let losses = counts.select(&own.map(&NEGATIVE)?.times(&weights)?, 0.0)?;
    let total = |x: &Var| x.reduce(Reducer::Sum, &Vec::from_iter(0..x.rank()))?.scalar();
    match node.choice("reduction", &["mean", "sum", "none"])? {
        "mean" => total(&losses)?.over(&total(&weights)?),
        "sum" => total(&losses),
        _ => Ok(losses),
    }
}
