//! Attention, and rotary embeddings of positions.

use crate::prelude::*;

pub fn definitions() -> Vec<Definition> {
    vec![
        many(
            "Attention",
            "is_causal kv_num_heads left_window_size q_num_heads qk_matmul_output_mode right_window_size scale softcap softmax_precision",
            attention,
        )
        .typed(|node, inputs| Ok([0, 0, 2, 0].map(|input| node.dtype_of(input, inputs)).to_vec())),
        one("RotaryEmbedding", "interleaved num_heads rotary_embedding_dim", rotary),
    ]
}

/// An input by sample, head, position and feature. One of three axes has so many heads as the attribute says.
fn by_head(node: &Node, input: usize, heads: &str) -> Result<Var> {
    let x = node.floats(input, 3)?;
    let Ok([batch, steps, width]) = x.dims() else { return x.dims::<4>().map(|_| x) };
    let heads = node.count(heads, None)?;
    x.reshape([batch, steps, heads, width / heads])?.moved(2, 1)
}

/// The inverse, if the first input has three axes.
fn like_input(node: &Node, x: Var) -> Result<Var> {
    let [batch, heads, steps, size] = x.dims()?;
    if node.input(0)?.rank() == 4 { Ok(x) } else { x.moved(1, 2)?.reshape([batch, steps, heads * size]) }
}

/// What is added to the scores of so many queries and keys, if anything.
fn bias(node: &Node, dtype: DType, [queries, keys]: [usize; 2]) -> Result<Option<Var>> {
    let zero = node.full(dtype, [], 0.0)?;
    let of_flags = |flags: &Var| flags.select(&zero, f64::NEG_INFINITY);
    let mut parts = Vec::new();
    if let Some(mask) = node.optional(3) {
        let mask = if mask.dtype() == DType::Bool { of_flags(mask)? } else { mask.cast(dtype)? };
        let missing = mask.shape().last().map_or(0, |&len| keys.saturating_sub(len));
        parts.push(if missing == 0 {
            mask
        } else {
            mask.padded(mask.rank() - 1, [0, missing], &zero.number(f64::NEG_INFINITY)?)?
        });
    }
    let (key, valid) = (node.counting(keys)?, node.optional(6).map(|counts| counts.along(0, 4)).transpose()?);
    let offset = match (node.optional(4), &valid) {
        (Some(past), _) => key.number(past.dims::<4>()?[2] as f64)?,
        (_, Some(valid)) => valid.minus(queries as f64)?,
        _ => key.number(0.0)?,
    };
    let ahead = key.minus(&node.counting(queries)?.along(0, 2)?.plus(&offset)?)?;
    let (left, right) = (
        node.int("left_window_size", -1)?,
        if node.flag("is_causal", false)? { 0 } else { node.int("right_window_size", -1)? },
    );
    let limits = [
        (left >= 0).then(|| ahead.compare(&GREATER_EQUAL, -left as f64)),
        (right >= 0).then(|| ahead.compare(&LESSER_EQUAL, right as f64)),
        valid.map(|valid| key.compare(&LESSER, &valid)),
    ];
    for allowed in limits.into_iter().flatten() {
        parts.push(of_flags(&allowed?)?);
    }
    parts.pop().map(|last| parts.iter().try_fold(last, |all, part| all.plus(part))).transpose()
}

fn attention(node: &Node) -> Result<Vec<Var>> {
    let queries = by_head(node, 0, "q_num_heads")?;
    let [batch, heads, steps, size] = queries.dims()?;
    let with_past = |input: usize| {
        Var::concat(
            &Vec::from_iter(node.optional_wide(3 + input)?.into_iter().chain([by_head(
                node,
                input,
                "kv_num_heads",
            )?])),
            2,
        )
    };
    let shared = |x: &Var| {
        let [_, own, len, size] = x.dims()?;
        ensure!(own > 0 && heads % own == 0, "{heads} heads of queries cannot share {own} of keys or values");
        x.view(View::of(x.shape()).repeated(2, heads / own))?.reshape([batch, heads, len, size])
    };
    let (keys, values, cap) = (with_past(1)?, with_past(2)?, node.float("softcap", 0.0)?);
    let scale = node.get::<f32>("scale")?.map_or((size as f64).sqrt().recip(), f64::from);
    let scores = queries.product(&shared(&keys)?.transposed()?)?.times(scale)?;
    let capped = if cap > 0.0 { scores.over(cap)?.map(&TANH)?.times(cap)? } else { scores.clone() };
    let bias = bias(node, scores.dtype(), [steps, keys.shape()[2]])?;
    let masked = capped.plus_any(bias.as_ref())?.reshape(scores.shape())?;
    let mut weights = masked.softmax(3)?;
    if let Some(bias) = bias.filter(|bias| bias.rank() > 0) {
        // A query that may see no key gives zeros.
        weights = bias
            .reduce(Reducer::Max, &[bias.rank() - 1])?
            .compare(&NOT_EQUAL, f64::NEG_INFINITY)?
            .select(&weights, 0.0)?;
    }
    let mixture = like_input(node, weights.cast(values.dtype())?.product(&shared(&values)?)?)?;
    let stage =
        [scores, capped, masked, weights].into_iter().nth(node.get("qk_matmul_output_mode")?.unwrap_or(0));
    Ok(vec![mixture, keys, values, stage.ok_or_else(|| error!("qk_matmul_output_mode must be from 0 to 3"))?])
}

fn rotary(node: &Node) -> Result<Var> {
    let x = by_head(node, 0, "num_heads")?;
    let [batch, heads, steps, size] = x.dims()?;
    let half = node.get("rotary_embedding_dim")?.filter(|&len| len > 0).unwrap_or(size) / 2;
    let table = |input: usize| {
        let all = node.floats(input, 2)?;
        let own = node.optional(3).map_or(Ok(all.clone()), |positions| all.take(0, positions))?;
        own.broadcast(&[batch, steps, half].into())?.unsqueeze(1)
    };
    let (turned, is_interleaved, cos, sin) =
        (x.narrow(3, 0..2 * half)?, node.flag("interleaved", false)?, table(1)?, table(2)?);
    let (axis, pairs) = if is_interleaved {
        (4, [batch, heads, steps, half, 2])
    } else {
        (3, [batch, heads, steps, 2, half])
    };
    let (first, second) = (turned.reshape(pairs)?.at(axis, 0)?, turned.reshape(pairs)?.at(axis, 1)?);
    let parts =
        [first.times(&cos)?.minus(&second.times(&sin)?)?, first.times(&sin)?.plus(&second.times(&cos)?)?];
    like_input(
        node,
        Var::concat(&[Var::stack(&parts, axis)?.reshape(turned.shape())?, x.narrow(3, 2 * half..size)?], 3)?,
    )
}
