//! Inferring a symbol's shapes and types.

use garret_api::inference::{self, unpack_shapes};
use garret_base::Result;
use garret_symbol::Symbol;
use garret_symbol::infer::Report;
use garret_tensor::{DType, PartialShape, numpy_mode};
use jni::Env;

use crate::edge::{ListBuffer, RefInt, first, natives, to_index, to_int};

natives! { "LibInfo", status;
    fn mxSymbolInferType(
        env, symbol: Symbol, names: Option<Vec<String>>, codes: Vec<i32>, arguments: ListBuffer,
        outputs: ListBuffer, auxiliary: ListBuffer, complete: RefInt,
    ) {
        let report = inference::types(&symbol, names.as_deref(), &codes)?;
        complete.set(env, report.all().all(Option::is_some).into())?;
        let lists = [(arguments, report.arguments), (outputs, report.outputs), (auxiliary, report.auxiliary)];
        lists.into_iter().try_for_each(|(list, dtypes)| {
            list.extend(env, dtypes.into_iter().map(|dtype| dtype.map_or(-1, DType::code)))
        })
    }

    fn mxSymbolInferShape(
        env, symbol: Symbol, count: i32, names: Option<Vec<String>>, bounds: Vec<i32>, dimensions: Vec<i32>,
        arguments: ListBuffer, outputs: ListBuffer, auxiliary: ListBuffer, complete: RefInt,
    ) {
        let report = infer_shapes(&symbol, count, names, &bounds, &dimensions)?;
        complete.set(env, report.all().all(PartialShape::is_known).into())?;
        list_shapes(env, report, [arguments, outputs, auxiliary])
    }

    fn mxSymbolInferShapePartial(
        env, symbol: Symbol, count: i32, names: Option<Vec<String>>, bounds: Vec<i32>, dimensions: Vec<i32>,
        arguments: ListBuffer, outputs: ListBuffer, auxiliary: ListBuffer, complete: RefInt,
    ) {
        let report = infer_shapes(&symbol, count, names, &bounds, &dimensions)?;
        complete.set(env, 1)?;
        list_shapes(env, report, [arguments, outputs, auxiliary])
    }
}

fn infer_shapes(
    symbol: &Symbol,
    count: i32,
    names: Option<Vec<String>>,
    bounds: &[i32],
    dimensions: &[i32],
) -> Result<Report<PartialShape>> {
    let shapes = unpack_shapes(to_index(count, "the number of shapes")?, bounds, dimensions)?;
    let names = names.as_deref().map(|names| first(names, count)).transpose()?;
    inference::shapes(symbol, names, &shapes)
}

fn list_shapes(env: &mut Env, report: Report<PartialShape>, lists: [ListBuffer; 3]) -> Result<()> {
    let as_ints = |shape: &PartialShape| {
        let dimensions = shape.to_mxnet(numpy_mode::is_on());
        dimensions
            .map(|dimensions| dimensions.into_iter().map(to_int).collect::<Result<Vec<_>>>())
            .transpose()
    };
    for (list, shapes) in lists.iter().zip([report.arguments, report.outputs, report.auxiliary]) {
        list.extend(env, shapes.iter().map(as_ints).collect::<Result<Vec<_>>>()?)?;
    }
    Ok(())
}
