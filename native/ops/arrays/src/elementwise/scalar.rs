//! The operators that combine each element with one number.

use std::ptr;

use garret_ir::operator::definition::Pointwise;
use garret_ir::prelude::*;

use super::stored::map_stored;
use crate::common::functions::{CUBE, Function, RSQRT, SQRT, SQUARE};
use crate::common::operations::*;
use crate::common::typing::Typing;

params! {
    pub struct ScalarParams {
        /// The number to combine each element with.
        scalar: f64 = "1",
        /// Whether integer arrays take the number as an integer. If not, their result is float64.
        is_int: bool = "1",
    }
}

#[derive(Clone)]
pub struct WithScalar {
    pub operation: &'static Operation,
    pub scalar: f64,
    pub is_int: bool,
    /// Whether the number is the left operand.
    pub reversed: bool,
    pub typing: Typing,
}

impl WithScalar {
    /// The dtype that an input of `dtype` and the number are combined in.
    pub fn promote(&self, dtype: DType) -> DType {
        match dtype {
            _ if dtype.is_float() => dtype,
            _ if self.typing == Typing::Float => DType::F32,
            _ if self.typing == Typing::Integer => dtype,
            _ if !self.is_int => DType::F64,
            _ if self.typing == Typing::Boolean => DType::I64,
            DType::Bool => DType::I64,
            _ => dtype,
        }
    }

    /// The number is rounded to `dtype` first.
    pub fn apply_in(&self, dtype: DType, values: &Tensor) -> Result<Tensor> {
        if let Some(power) = self.as_small_power() {
            return power.apply(&values.cast(dtype)?, [0.0; 2]);
        }
        let scalar = Tensor::full(dtype, [], self.scalar)?;
        let (a, b) = if self.reversed { (&scalar, values) } else { (values, &scalar) };
        self.operation.apply_in(dtype, a, b)
    }

    fn as_small_power(&self) -> Option<&'static Function> {
        match self.scalar {
            _ if self.reversed || !ptr::eq(self.operation, &POWER) => None,
            2.0 => Some(&SQUARE),
            3.0 => Some(&CUBE),
            _ => None,
        }
    }

    fn side(&self) -> usize {
        self.reversed.into()
    }
}

impl Pointwise for WithScalar {
    fn apply(&self, input: &[f32], _: &[f32], out: &mut [f32]) {
        match self.as_small_power() {
            Some(power) => power.apply_single(input, [0.0; 2], out),
            None if self.reversed => self.operation.apply_single(&[self.scalar as f32], input, out),
            None => self.operation.apply_single(input, &[self.scalar as f32], out),
        }
    }
}

impl Operator for WithScalar {
    fn shapes(&self, shapes: &mut Shapes) -> Result<()> {
        shapes.all_same()
    }

    fn types(&self, types: &mut Types) -> Result<()> {
        types.default_input(0, types.output(0).filter(|_| self.typing != Typing::Boolean));
        self.typing.infer(types, types.input(0).map(|dtype| self.promote(dtype)))
    }

    fn pointwise(&self) -> Option<&dyn Pointwise> {
        (!matches!(self.typing, Typing::Boolean | Typing::Integer)).then_some(self)
    }

    fn storage(&self, inputs: &[StorageType]) -> Option<StorageType> {
        let multiplies = ptr::eq(self.operation, &MUL) && self.scalar.is_finite();
        let divides = ptr::eq(self.operation, &DIV) && !self.reversed && self.scalar.abs() > 0.0;
        (multiplies || divides).then_some(inputs[0])
    }

    fn forward(&self, call: &mut Call) -> Result<()> {
        let dtype = self.promote(call.inputs()[0].dtype());
        call.set_output(0, map_stored(&call.inputs()[0], |values| self.apply_in(dtype, values))?)
    }

    fn lower(&self, lowering: &mut Lowering) -> Result<()> {
        let x = lowering.input(0)?;
        let scalar = lowering.number_in(lowering.input_type(0).dtype, self.scalar)?;
        let result = match self.as_small_power() {
            Some(power) => power.lower(lowering, &x, [0.0; 2]),
            None if ptr::eq(self.operation, &POWER) && !self.reversed && self.scalar.abs() == 0.5 => {
                (if self.scalar > 0.0 { &SQRT } else { &RSQRT }).lower(lowering, &x, [0.0; 2])
            }
            None if self.reversed => self.operation.lower(lowering, &scalar, &x),
            None => self.operation.lower(lowering, &x, &scalar),
        };
        lowering.set_output(0, result)
    }

    fn gradient(&self) -> Gradient {
        self.operation.gradient()
    }

    fn backward_reads(&self) -> Reads {
        if self.operation.slope_reads(self.side(), self.side()) { Reads::Inputs } else { Reads::Neither }
    }

    fn lower_gradient(&self, back: &mut Pullback) -> Result<()> {
        let (x, scalar) = (back.input(0)?, back.number(self.scalar));
        let operands = if self.reversed { [&scalar, &x] } else { [&x, &scalar] };
        let gradient = self.operation.lower_gradient(back, self.side(), operands)?;
        back.set_gradient(0, &gradient)
    }

    fn backward(&self, back: &mut Backward) -> Result<()> {
        let head = back.head(0)?;
        let operand = |side| match side == self.side() {
            true => back.stored_input(0).to_dense(),
            false => Tensor::full(head.dtype(), [], self.scalar),
        };
        let gradient = self.operation.pull_back(self.side(), back.input_shape(0), &head, &operand)?;
        back.set_gradient(0, gradient)
    }
}

type Row = (&'static str, &'static [&'static str], &'static Operation, &'static str);

#[rustfmt::skip]
static SCALAR_ON_THE_RIGHT: &[Row] = &[
    ("_plus_scalar", &["_PlusScalar"], &ADD, "`data + scalar`."),
    ("_minus_scalar", &["_MinusScalar"], &SUB, "`data - scalar`."),
    ("_mul_scalar", &["_MulScalar"], &MUL, "`data * scalar`."),
    ("_div_scalar", &["_DivScalar"], &DIV, "`data / scalar`."),
    ("_mod_scalar", &["_ModScalar"], &MOD, "The remainder of `data / scalar`, with the sign of `scalar`."),
    ("_power_scalar", &["_PowerScalar"], &POWER, "Raises each element to `scalar`."),
    ("_maximum_scalar", &["_MaximumScalar", "_npi_maximum_scalar"], &MAXIMUM, "Lifts smaller elements to `scalar`."),
    ("_minimum_scalar", &["_MinimumScalar", "_npi_minimum_scalar"], &MINIMUM, "Lowers larger elements to `scalar`."),
    ("_hypot_scalar", &["_HypotScalar", "_npi_hypot_scalar"], &HYPOT, "`sqrt(data^2 + scalar^2)`."),
    ("_equal_scalar", &["_EqualScalar"], &EQUAL, "1 where `data == scalar`, and 0 elsewhere."),
    ("_not_equal_scalar", &["_NotEqualScalar"], &NOT_EQUAL, "1 where `data != scalar`, and 0 elsewhere."),
    ("_greater_scalar", &["_GreaterScalar"], &GREATER, "1 where `data > scalar`, and 0 elsewhere."),
    ("_greater_equal_scalar", &["_GreaterEqualScalar"], &GREATER_EQUAL, "1 where `data >= scalar`, and 0 elsewhere."),
    ("_lesser_scalar", &["_LesserScalar"], &LESSER, "1 where `data < scalar`, and 0 elsewhere."),
    ("_lesser_equal_scalar", &["_LesserEqualScalar"], &LESSER_EQUAL, "1 where `data <= scalar`, and 0 elsewhere."),
    ("_logical_and_scalar", &["_LogicalAndScalar"], &AND, "1 where neither the element nor `scalar` is zero."),
    ("_logical_or_scalar", &["_LogicalOrScalar"], &OR, "1 unless both the element and `scalar` are zero."),
    ("_logical_xor_scalar", &["_LogicalXorScalar"], &XOR, "1 where just one of the element and `scalar` is zero."),
];

#[rustfmt::skip]
static SCALAR_ON_THE_LEFT: &[Row] = &[
    ("_rminus_scalar", &["_RMinusScalar"], &SUB, "`scalar - data`."),
    ("_rdiv_scalar", &["_RDivScalar"], &DIV, "`scalar / data`."),
    ("_rmod_scalar", &["_RModScalar"], &MOD, "The remainder of `scalar / data`, with the sign of `data`."),
    ("_rpower_scalar", &["_RPowerScalar"], &POWER, "Raises `scalar` to each element."),
];

pub fn register(registry: &mut Registry) {
    for (rows, reversed) in [(SCALAR_ON_THE_RIGHT, false), (SCALAR_ON_THE_LEFT, true)] {
        for &(name, aliases, operation, doc) in rows {
            let make = move |ScalarParams { scalar, is_int }| {
                Ok(WithScalar { operation, scalar, is_int, reversed, typing: Typing::Same })
            };
            registry.add_with(name, &["data"], doc, make).alias(aliases);
        }
    }
}
