//! Inferring a symbol's shapes and types.

use garret_api::inference::{self, unpack_shapes};
use garret_base::Result;
use garret_symbol::Symbol;
use garret_tensor::{DType, PartialShape, numpy_mode};

use crate::edge::{IntoC, Out, functions, narrowed};

/// Each form has its own types for a bound, a dimension, a count and a rank. MXNet's partial forms are the same.
macro_rules! with_shape_functions {
    (forms { $($name:ident: $bound:ty, $dim:ty, $count:ty, $rank:ty;)* } others { $($others:tt)* }) => {
        functions! {
            $(fn $name(
                symbol: Symbol, count: u32, keys: Option<Vec<String>> = count, bounds: Vec<$bound> = bounds_len(count),
                dims: Vec<$dim> = bounds.last().copied().unwrap_or(0), num_args: Out<$count>, arg_ranks: Out<Vec<$rank>>,
                arg_dims: Out<Vec<Vec<$dim>>>, num_outputs: Out<$count>, output_ranks: Out<Vec<$rank>>, output_dims: Out<Vec<Vec<$dim>>>,
                num_aux: Out<$count>, aux_ranks: Out<Vec<$rank>>, aux_dims: Out<Vec<Vec<$dim>>>, complete: Out<i32>,
            ) {
                let report = inference::shapes(&symbol, keys.as_deref(), &unpack_shapes(count as usize, &bounds, &dims)?)?;
                complete.set((stringify!($name).contains("Partial") || report.all().all(PartialShape::is_known)).into())?;
                set_shapes(&report.arguments, &num_args, &arg_ranks, &arg_dims)?;
                set_shapes(&report.outputs, &num_outputs, &output_ranks, &output_dims)?;
                set_shapes(&report.auxiliary, &num_aux, &aux_ranks, &aux_dims)
            })*
            $($others)*
        }
    };
}

with_shape_functions! {
    forms {
        MXSymbolInferShape: u32, u32, u32, u32;
        MXSymbolInferShapeEx: u32, i32, u32, i32;
        MXSymbolInferShapeEx64: i64, i64, usize, i32;
        MXSymbolInferShapePartial: u32, u32, u32, u32;
        MXSymbolInferShapePartialEx: u32, i32, u32, i32;
        MXSymbolInferShapePartialEx64: i64, i64, usize, i32;
    }
    others {
        fn MXSymbolInferType(
            symbol: Symbol, count: u32, keys: Option<Vec<String>> = count, codes: Vec<i32> = count, num_args: Out<u32>,
            args: Out<Vec<i32>>, num_outputs: Out<u32>, outputs: Out<Vec<i32>>, num_aux: Out<u32>, aux: Out<Vec<i32>>, complete: Out<i32>,
        ) {
            complete.set(set_types(&symbol, keys.as_deref(), &codes, [(num_args, args), (num_outputs, outputs), (num_aux, aux)])?.into())
        }

        fn MXSymbolInferTypePartial(
            symbol: Symbol, count: u32, keys: Option<Vec<String>> = count, codes: Vec<i32> = count, num_args: Out<u32>,
            args: Out<Vec<i32>>, num_outputs: Out<u32>, outputs: Out<Vec<i32>>, num_aux: Out<u32>, aux: Out<Vec<i32>>, complete: Out<i32>,
        ) {
            set_types(&symbol, keys.as_deref(), &codes, [(num_args, args), (num_outputs, outputs), (num_aux, aux)])?;
            complete.set(1)
        }
    }
}

/// Where so many shapes start, and where the last ends.
pub fn bounds_len(count: u32) -> u64 {
    u64::from(count) + u64::from(count > 0)
}

fn set_shapes<N, R, D>(
    shapes: &[PartialShape],
    count: &Out<N>,
    ranks: &Out<Vec<R>>,
    dims: &Out<Vec<Vec<D>>>,
) -> Result<()>
where
    N: IntoC + TryFrom<usize>,
    R: IntoC + TryFrom<i64>,
    D: IntoC + TryFrom<i64>,
{
    let shapes: Vec<_> = shapes.iter().map(|shape| shape.to_mxnet(numpy_mode::is_on())).collect();
    ranks.set(
        shapes
            .iter()
            .map(|shape| narrowed(shape.as_ref().map_or(-1, |dims| dims.len() as i64)))
            .collect::<Result<_>>()?,
    )?;
    dims.list(
        count,
        shapes
            .into_iter()
            .map(|shape| shape.into_iter().flatten().map(narrowed).collect())
            .collect::<Result<Vec<_>>>()?,
    )
}

/// Returns whether all are known.
fn set_types(
    symbol: &Symbol,
    names: Option<&[String]>,
    codes: &[i32],
    lists: [(Out<u32>, Out<Vec<i32>>); 3],
) -> Result<bool> {
    let report = inference::types(symbol, names, codes)?;
    for ((count, list), dtypes) in lists.iter().zip([&report.arguments, &report.outputs, &report.auxiliary]) {
        list.list(count, dtypes.iter().map(|dtype| dtype.map_or(-1, DType::code)))?;
    }
    Ok(report.all().all(Option::is_some))
}
