//! Operators whose `forward` runs what their `lower` gives.

use garret_ir::evaluate::evaluate;
use garret_ir::function::Type;
use garret_ir::prelude::*;

/// The methods of an [`Operator`] that is defined by its `lower`.
macro_rules! defined_by_lowering {
    () => {
        fn forward(&self, call: &mut Call) -> Result<()> {
            $crate::evaluate::forward(self, call)
        }

        fn gradient(&self) -> Gradient {
            Gradient::Zero
        }
    };
}
pub(crate) use defined_by_lowering;

pub fn forward(operator: &dyn Operator, call: &mut Call) -> Result<()> {
    let output_type = |at| Ok(Type { dtype: call.output_dtype(at), shape: call.output_shape(at)? });
    let types = (0..call.output_count()).map(output_type).collect::<Result<Vec<_>>>()?;
    let results = if call.output_shape(0)?.size() == 0 {
        types.iter().map(|ty| Tensor::zeros(ty.dtype, &ty.shape)).collect::<Result<_>>()?
    } else {
        let inputs: Vec<_> = (0..call.inputs().len()).map(|at| call.input(at).clone()).collect();
        evaluate(&|lowering| operator.lower(lowering), &inputs, &types)?
    };
    results.into_iter().enumerate().try_for_each(|(at, result)| call.set_output(at, result))
}
