//! Inferring a symbol's shapes and types, from facts in MXNet's notation.

use garret_base::{Result, ensure, error};
use garret_symbol::infer::Report;
use garret_symbol::{Graph, Symbol};
use garret_tensor::{DType, PartialShape, numpy_mode};

/// `count` shapes, where shape `i` is `dimensions[bounds[i]..bounds[i + 1]]`.
pub fn unpack_shapes<B: Copy + Into<i64>, D: Copy + Into<i64>>(
    count: usize,
    bounds: &[B],
    dimensions: &[D],
) -> Result<Vec<PartialShape>> {
    ensure!(count == 0 || count < bounds.len(), "{count} shapes cannot have {} bounds", bounds.len());
    let shape = |bounds: &[B]| {
        let [start, end]: [i64; 2] = [bounds[0].into(), bounds[1].into()];
        let given = start
            .try_into()
            .ok()
            .zip(end.try_into().ok())
            .and_then(|(start, end): (usize, usize)| dimensions.get(start..end));
        let given = given
            .ok_or_else(|| error!("{start} to {end} is not a range of {} dimensions", dimensions.len()))?;
        PartialShape::from_mxnet(
            &given.iter().map(|&dim| dim.into()).collect::<Vec<_>>(),
            numpy_mode::is_on(),
        )
    };
    bounds.windows(2).take(count).map(shape).collect()
}

pub fn shapes(
    symbol: &Symbol,
    names: Option<&[String]>,
    shapes: &[PartialShape],
) -> Result<Report<PartialShape>> {
    let graph = Graph::new(symbol)?;
    Ok(graph.report(&graph.infer_shapes(&graph.by_variable(names, shapes)?)?))
}

/// A code of -1 is unknown.
pub fn types(symbol: &Symbol, names: Option<&[String]>, codes: &[i32]) -> Result<Report<Option<DType>>> {
    let given = codes.iter().map(|&code| (code != -1).then(|| DType::from_code(code)).transpose());
    let graph = Graph::new(symbol)?;
    Ok(graph.report(&graph.infer_types(&graph.by_variable(names, &given.collect::<Result<Vec<_>>>()?)?)?))
}
