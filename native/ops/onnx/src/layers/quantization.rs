//! Between floats and levels of 8 bits.

use garret_kernels::elementwise::Levels;

use crate::prelude::*;

pub fn definitions() -> Vec<Definition> {
    vec![
        one("DequantizeLinear", "axis block_size output_dtype", |node| {
            let (scale, zero) = parameters(node)?;
            let levels = node.input(0)?.cast(DType::F32)?;
            zero.map_or(Ok(levels.clone()), |zero| levels.minus(&zero))?.times(&scale)
        })
        .typed(|node, inputs| Ok(vec![node.dtype("output_dtype")?.or(node.dtype_of(1, inputs))])),
        many("DynamicQuantizeLinear", "", in_own_range)
            .typed(|_, _| Ok([DType::U8, DType::F32, DType::U8].map(Some).to_vec())),
        one("QuantizeLinear", "axis block_size output_dtype precision saturate", |node| {
            let (scale, zero) = parameters(node)?;
            let dtype = node.optional(2).map(Var::dtype).or(node.dtype("output_dtype")?).unwrap_or(DType::U8);
            let precision = node.dtype("precision")?.unwrap_or(node.input(1)?.dtype());
            let quotients = node.input(0)?.cast(DType::F32)?.over(&scale)?;
            let quotients =
                if precision.width() == 2 { quotients.cast(precision)?.widened()? } else { quotients };
            shifted_levels(&quotients, zero.as_ref(), levels_of(dtype)?)
        })
        .typed(|node, inputs| {
            Ok(vec![if node.has(2) {
                node.dtype_of(2, inputs)
            } else {
                node.dtype("output_dtype")?.or(Some(DType::U8))
            }])
        }),
    ]
}

pub fn levels_of(dtype: DType) -> Result<Levels> {
    match dtype {
        DType::I8 => Ok(Levels::Int8),
        DType::U8 => Ok(Levels::Uint8),
        _ => bail!("levels must be int8 or uint8, not {dtype}"),
    }
}

/// A zero point as floats, unless it is left out or known to be zero.
pub fn zero_point(node: &Node, input: usize) -> Result<Option<Var>> {
    node.optional(input).filter(|zero| !zero.is_known_as_zero()).map(|zero| zero.cast(DType::F32)).transpose()
}

/// The scale and any zero point as floats, which broadcast to the first input.
fn parameters(node: &Node) -> Result<(Var, Option<Var>)> {
    let shape = node.input(0)?.shape();
    let spread = |given: Var| {
        if given.size() == 1 {
            return given.scalar();
        }
        let axis = node.axis("axis", 1, shape.len())?;
        match node.get("block_size")?.unwrap_or(0) {
            0 => given.reshape([shape[axis]])?.along(axis, shape.len()),
            block => given.reshape(shape.with_dim(axis, shape[axis].div_ceil(block)))?.pick(
                axis,
                shape[axis],
                |at| at / block,
            ),
        }
    };
    Ok((spread(node.input(1)?.cast(DType::F32)?)?, zero_point(node, 2)?.map(spread).transpose()?))
}

/// Rounds before it adds the zero point, since a tie goes to the even number.
pub fn shifted_levels(x: &Var, zero: Option<&Var>, levels: Levels) -> Result<Var> {
    zero.map_or(Ok(x.clone()), |zero| x.rounded_to(Levels::Int32)?.plus(zero))?.rounded_to(levels)
}

fn in_own_range(node: &Node) -> Result<Vec<Var>> {
    let x = node.input(0)?.cast(DType::F32)?;
    let end =
        |reducer, operation| x.reshape([x.size()])?.reduce(reducer, &[0])?.zip(operation, 0.0)?.scalar();
    let (least, most) = (end(Reducer::Min, &MINIMUM)?, end(Reducer::Max, &MAXIMUM)?);
    let width = most.minus(&least)?;
    let scale = width.compare(&NOT_EQUAL, 0.0)?.select(&width.over(255.0)?, 1.0)?;
    let zero = least.map(&NEGATIVE)?.over(&scale)?.rounded_to(Levels::Uint8)?;
    Ok(vec![shifted_levels(&x.over(&scale)?, Some(&zero.cast(DType::F32)?), Levels::Uint8)?, scale, zero])
}
