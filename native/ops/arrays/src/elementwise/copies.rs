//! The operators that pass values on, at most changing their type or their gradient.

use garret_ir::prelude::*;
use garret_kernels::elementwise::Binary;

use super::scalar::ScalarParams;
use crate::common::operations::MUL;

/// Its output is its first input.
#[derive(Debug, Clone, Copy)]
pub struct Identity {
    /// What the gradient is multiplied by. `None` stops it.
    pub gradient_factor: Option<f64>,
}

impl Identity {
    pub const PLAIN: Self = Self { gradient_factor: Some(1.0) };
}

impl Operator for Identity {
    fn shapes(&self, shapes: &mut Shapes) -> Result<()> {
        shapes.all_same()
    }

    fn storage(&self, inputs: &[StorageType]) -> Option<StorageType> {
        Some(inputs[0])
    }

    fn forward(&self, call: &mut Call) -> Result<()> {
        call.set_output(0, call.inputs()[0].clone())
    }

    fn lower(&self, lowering: &mut Lowering) -> Result<()> {
        lowering.pass_on(0, 0, false)
    }

    fn gradient(&self) -> Gradient {
        self.gradient_factor.map_or(Gradient::Zero, |_| Gradient::FromHeads)
    }

    fn backward_reads(&self) -> Reads {
        Reads::Neither
    }

    fn lower_gradient(&self, back: &mut Pullback) -> Result<()> {
        let head = back.head.clone();
        let factor = self.gradient_factor.filter(|&factor| factor != 1.0);
        let gradient =
            factor.map_or(head.clone(), |factor| back.with_number(Binary::Multiply, &head, factor));
        back.set_gradient(0, &gradient)
    }

    fn backward(&self, back: &mut Backward) -> Result<()> {
        let head = back.head(0)?;
        match self.gradient_factor.filter(|&factor| factor != 1.0) {
            Some(factor) => back.set_gradient(0, MUL.apply(&head, &Tensor::full(head.dtype(), [], factor)?)?),
            None => back.set_gradient(0, head),
        }
    }
}

params! {
    pub struct CastParams {
        /// The type of the result.
        dtype: DType as "{'bfloat16', 'bool', 'float16', 'float32', 'float64', 'int32', 'int64', 'int8', 'uint8'}",
    }
}

params! {
    pub struct AmpCastParams {
        /// The type of the result.
        dtype: DType as "{'bfloat16', 'float16', 'float32', 'float64', 'int32', 'int64', 'int8', 'uint8'}",
    }
}

params! {
    pub struct MulticastParams {
        /// The number of inputs, and of outputs.
        num_outputs: usize as "int" where 1..=MAX_ARITY,
        /// Casts to the narrowest of the float types instead.
        cast_narrow: bool = "0",
    }
}

/// Each output is the input of its number, converted.
pub enum Cast {
    To(DType),
    /// To the dtype of the array that is written to.
    ToDestination,
    /// As `To`, but integers and float64 stay as they are.
    FloatsTo(DType),
    FloatsToCommon(MulticastParams),
}

impl Operator for Cast {
    fn inputs(&self) -> Option<Names> {
        let Self::FloatsToCommon(params) = self else { return None };
        Some(numbered("data_", params.num_outputs))
    }

    fn outputs(&self) -> Names {
        unnamed(if let Self::FloatsToCommon(params) = self { params.num_outputs } else { 1 })
    }

    fn shapes(&self, shapes: &mut Shapes) -> Result<()> {
        (0..shapes.inputs().len()).try_for_each(|index| shapes.same([index], [index]).map(drop))
    }

    fn types(&self, types: &mut Types) -> Result<()> {
        let is_mixed = |dtype: &DType| dtype.is_float() && *dtype != DType::F64;
        let target = match self {
            Self::To(dtype) => return types.set_output(0, *dtype),
            Self::ToDestination => {
                types.default_output(0, types.input(0));
                return Ok(());
            }
            Self::FloatsTo(dtype) => Some(*dtype),
            Self::FloatsToCommon(params) => {
                let Some(known) = types.inputs().iter().copied().collect::<Option<Vec<_>>>() else {
                    return Ok(());
                };
                let floats = known.into_iter().filter(is_mixed);
                if params.cast_narrow {
                    floats.min_by_key(|t| t.width())
                } else {
                    floats.max_by_key(|t| t.width())
                }
            }
        };
        (0..types.inputs().len()).try_for_each(|index| {
            types.set_output(index, types.input(index).filter(|dtype| !is_mixed(dtype)).or(target))
        })
    }

    fn storage(&self, inputs: &[StorageType]) -> Option<StorageType> {
        matches!(self, Self::ToDestination).then_some(inputs[0])
    }

    fn forward(&self, call: &mut Call) -> Result<()> {
        call.inputs().iter().enumerate().try_for_each(|(index, value)| call.set_output(index, value.clone()))
    }

    fn lower(&self, lowering: &mut Lowering) -> Result<()> {
        (0..lowering.input_count()).try_for_each(|at| lowering.pass_on(at, at, matches!(self, Self::To(_))))
    }

    fn backward_reads(&self) -> Reads {
        Reads::Neither
    }

    fn lower_gradient(&self, back: &mut Pullback) -> Result<()> {
        back.pass_head_back()
    }

    fn backward(&self, back: &mut Backward) -> Result<()> {
        (0..back.input_count()).try_for_each(|index| back.set_gradient(index, back.head(index)?))
    }
}

pub fn register(registry: &mut Registry) {
    registry
        .add_with("_copy", &["data"], "A copy of the array.", |_: NoParams| Ok(Identity::PLAIN))
        .alias(&["identity"]);
    let doc = "A copy of `lhs`, which must have the shape and type of `rhs`.";
    registry
        .add_with("_identity_with_attr_like_rhs", &["lhs", "rhs"], doc, |_: NoParams| Ok(Identity::PLAIN));
    registry
        .add_with("BlockGrad", &["data"], "Passes values on, but no gradient back.", |_: NoParams| {
            Ok(Identity { gradient_factor: None })
        })
        .alias(&["_sparse_stop_gradient", "stop_gradient"]);
    let doc = "Passes values on, and multiplies their gradient by `scalar`.";
    registry.add_with("_contrib_gradientmultiplier", &["data"], doc, |p: ScalarParams| {
        Ok(Identity { gradient_factor: Some(p.scalar) })
    });
    let doc = "Copies into another array, converting to its type.";
    registry
        .add_with("_copyto", &["data"], doc, |_: NoParams| Ok(Cast::ToDestination))
        .alias(&["_npi_copyto"])
        .list_type("data", "NDArray");
    let doc = "Converts to another type. Fractions are cut off on the way to an integer.";
    registry.add_with("Cast", &["data"], doc, |p: CastParams| Ok(Cast::To(p.dtype))).alias(&[
        "_npi_cast",
        "_npx_cast",
        "cast",
    ]);
    let doc = "Converts floats to another type, for mixed precision.";
    registry.add_with("amp_cast", &["data"], doc, |p: AmpCastParams| Ok(Cast::FloatsTo(p.dtype)));
    let doc = "Converts several float arrays to the widest of their types, for mixed precision.";
    registry.add_with("amp_multicast", &["data[]"], doc, |p| Ok(Cast::FloatsToCommon(p)));
}
