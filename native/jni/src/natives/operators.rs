//! Running operators on arrays.

use std::sync::Arc;

use garret_api::handles::Prepared;
use garret_api::imperative::{arrays, run, run_single};
use garret_api::operators::{parse, with_scalar};
use garret_ir::operator::registry::OpDef;
use garret_tensor::NDArray;

use crate::edge::{ArrayBuffer, first, natives, pairs, to_index};

natives! { "LibInfo", status;
    fn mxImperativeInvoke(
        env, operator: &'static OpDef, inputs: Vec<NDArray>, given: Option<Vec<i64>>, outputs: ArrayBuffer,
        count: i32, keys: Option<Vec<String>>, values: Option<Vec<String>>,
    ) {
        let op = parse(operator, first(&pairs(keys, values)?, count)?, inputs.len())?;
        let handles = run(&Arc::new(op), &inputs, given)?;
        outputs.extend(env, handles)
    }

    fn mxImperativeInvokeEx(
        env, operator: &'static OpDef, inputs: Vec<NDArray>, given: Option<Vec<i64>>, outputs: ArrayBuffer,
        count: i32, keys: Option<Vec<String>>, values: Option<Vec<String>>, storage_types: ArrayBuffer,
    ) {
        let op = parse(operator, first(&pairs(keys, values)?, count)?, inputs.len())?;
        let handles = run(&Arc::new(op), &inputs, given)?;
        storage_types.extend(env, arrays(&handles)?.iter().map(|array| array.storage_type().code()))?;
        outputs.extend(env, handles)
    }
}

natives! { "FastLib", throwing;
    fn prepare(
        _, operator: &'static OpDef, input_count: i32, keys: Option<Vec<String>>, values: Option<Vec<String>>,
    ) -> Prepared {
        parse(operator, &pairs(keys, values)?, to_index(input_count, "the number of inputs")?).map(Arc::new)
    }

    fn invoke1(_, op: Prepared, input: NDArray, out: i64) -> i64 {
        run_single(&op, &[&input], out)
    }

    fn invoke2(_, op: Prepared, lhs: NDArray, rhs: NDArray, out: i64) -> i64 {
        run_single(&op, &[&lhs, &rhs], out)
    }

    fn invokeScalar(_, operator: &'static OpDef, input: NDArray, scalar: f64, out: i64) -> i64 {
        run_single(&with_scalar(operator, scalar)?, &[&input], out)
    }

    fn invoke(_, op: Prepared, inputs: Vec<NDArray>, outputs: Option<Vec<i64>>) -> Vec<i64> {
        run(&op, &inputs, outputs)
    }
}
