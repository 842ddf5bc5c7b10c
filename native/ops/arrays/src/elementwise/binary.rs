//! The operators that combine two or more tensors element by element.

use garret_ir::operator::accumulate;
use garret_ir::operator::definition::Pointwise;
use garret_ir::prelude::*;
use garret_tensor::partial_shape::broadcast;

use crate::common::operations::*;
use crate::common::typing::{Typing, promote};
use crate::sparse::elementwise as sparse;

#[derive(Clone, Copy)]
pub struct Binary {
    pub operation: &'static Operation,
    /// Otherwise the operands must have one shape.
    pub broadcasts: bool,
    pub typing: Typing,
}

impl Pointwise for Binary {
    fn apply(&self, a: &[f32], b: &[f32], out: &mut [f32]) {
        self.operation.apply_single(a, b, out);
    }
}

impl Operator for Binary {
    fn shapes(&self, shapes: &mut Shapes) -> Result<()> {
        if !self.broadcasts {
            return shapes.all_same();
        }
        shapes.set_output(0, broadcast(&shapes.inputs()[0], &shapes.inputs()[1])?)
    }

    fn types(&self, types: &mut Types) -> Result<()> {
        if self.typing == Typing::Same {
            return types.all_same();
        }
        // A float operand tells the type of a weight that has none; an integer or a mask does not.
        (0..2).for_each(|side| {
            types.default_input(side, types.input(1 - side).filter(|dtype| dtype.is_float()))
        });
        self.typing.infer(types, types.input(0).zip(types.input(1)).map(|(a, b)| promote(a, b)))
    }

    fn pointwise(&self) -> Option<&dyn Pointwise> {
        (!matches!(self.typing, Typing::Boolean | Typing::Integer)).then_some(self)
    }

    fn storage(&self, inputs: &[StorageType]) -> Option<StorageType> {
        sparse::storage(self.operation, self.broadcasts, inputs).filter(|_| self.typing == Typing::Same)
    }

    fn forward(&self, call: &mut Call) -> Result<()> {
        match (&call.inputs()[0], &call.inputs()[1]) {
            (Value::Dense(a), Value::Dense(b)) => {
                let dtype = self.typing.operands(promote(a.dtype(), b.dtype()));
                call.set_output(0, self.operation.apply_in(dtype, a, b)?)
            }
            (a, b) => call.set_output(0, sparse::apply(self.operation, a, b, &call.output_shape(0)?)?),
        }
    }

    fn lower(&self, lowering: &mut Lowering) -> Result<()> {
        lowering.output_shape(0)?;
        let (a, b) = (lowering.counts(0)?, lowering.counts(1)?);
        let result = self.operation.lower(lowering, &a, &b);
        lowering.set_output(0, result)
    }

    fn gradient(&self) -> Gradient {
        self.operation.gradient()
    }

    fn backward_reads(&self) -> Reads {
        if self.operation.slope_reads(0, 1) || self.operation.slope_reads(1, 0) {
            Reads::Inputs
        } else {
            Reads::Neither
        }
    }

    fn lower_gradient(&self, back: &mut Pullback) -> Result<()> {
        let (a, b) = (back.counts(0)?, back.counts(1)?);
        for side in 0..2 {
            if back.wants(side) {
                let gradient = self.operation.lower_gradient(back, side, [&a, &b])?;
                back.set_gradient(side, &gradient)?;
            }
        }
        Ok(())
    }

    fn backward(&self, back: &mut Backward) -> Result<()> {
        let head = back.head(0)?;
        for side in 0..2 {
            if back.wants(side) {
                let operand = |index| back.stored_input(index).to_dense();
                let gradient = self.operation.pull_back(side, back.input_shape(side), &head, &operand)?;
                back.set_gradient(side, gradient)?;
            }
        }
        Ok(())
    }
}

params! {
    pub struct AddN {
        /// The number of inputs.
        num_args: usize where 1..=MAX_ARITY,
    }
}

impl Operator for AddN {
    fn inputs(&self) -> Option<Names> {
        Some(numbered("arg", self.num_args))
    }

    fn shapes(&self, shapes: &mut Shapes) -> Result<()> {
        shapes.all_same()
    }

    fn storage(&self, inputs: &[StorageType]) -> Option<StorageType> {
        let all_rows = inputs.iter().all(|&storage| storage == StorageType::RowSparse);
        Some(if all_rows { StorageType::RowSparse } else { StorageType::Dense })
    }

    fn forward(&self, call: &mut Call) -> Result<()> {
        let dtype = with_number!(call.output_dtype(0), T => T::DTYPE);
        let (first, rest) = match call.inputs() {
            [Value::Dense(a), Value::Dense(b), rest @ ..] => (ADD.apply(a, b)?.into(), rest),
            [first] if first.storage_type() == StorageType::Csr => (first.to_dense()?.into(), &[][..]),
            inputs => (inputs[0].clone().into_dtype(dtype)?, &inputs[1..]),
        };
        call.set_output(0, rest.iter().try_fold(first, accumulate::add)?)
    }

    fn lower(&self, lowering: &mut Lowering) -> Result<()> {
        let parts = lowering.inputs()?;
        let sum = parts[1..].iter().fold(parts[0].clone(), |sum, part| ADD.lower(lowering, &sum, part));
        lowering.set_output(0, sum)
    }

    fn backward_reads(&self) -> Reads {
        Reads::Neither
    }

    fn lower_gradient(&self, back: &mut Pullback) -> Result<()> {
        let head = back.head.clone();
        (0..self.num_args).try_for_each(|input| back.set_gradient(input, &head))
    }

    fn backward(&self, back: &mut Backward) -> Result<()> {
        let head = back.head(0)?;
        (0..self.num_args).try_for_each(|input| back.set_gradient(input, head.clone()))
    }
}

type Row = (&'static str, &'static [&'static str], &'static Operation, &'static str);

#[rustfmt::skip]
static SAME_SHAPE: &[Row] = &[
    ("elemwise_add", &["_Plus", "_add", "_plus", "_sparse_elemwise_add"], &ADD, "Adds two arrays of one shape."),
    ("elemwise_sub", &["_Minus", "_minus", "_sparse_elemwise_sub", "_sub"], &SUB, "`lhs - rhs`, for arrays of one shape."),
    ("elemwise_mul", &["_Mul", "_mul", "_sparse_elemwise_mul"], &MUL, "Multiplies two arrays of one shape."),
    ("elemwise_div", &["_Div", "_div", "_sparse_elemwise_div"], &DIV, "`lhs / rhs`, for arrays of one shape."),
    ("_grad_add", &[], &ADD, "Adds two gradients of one shape."),
    ("_mod", &["_Mod"], &MOD, "The remainder of `lhs / rhs`, with the sign of `rhs`."),
    ("_power", &["_Power"], &POWER, "Raises `lhs` to `rhs`."),
    ("_maximum", &["_Maximum"], &MAXIMUM, "The larger of each pair of elements."),
    ("_minimum", &["_Minimum"], &MINIMUM, "The smaller of each pair of elements."),
    ("_hypot", &["_Hypot"], &HYPOT, "`sqrt(lhs^2 + rhs^2)`."),
    ("_equal", &["_Equal"], &EQUAL, "1 where `lhs == rhs`, and 0 elsewhere."),
    ("_not_equal", &["_Not_Equal"], &NOT_EQUAL, "1 where `lhs != rhs`, and 0 elsewhere."),
    ("_greater", &["_Greater"], &GREATER, "1 where `lhs > rhs`, and 0 elsewhere."),
    ("_greater_equal", &["_Greater_Equal"], &GREATER_EQUAL, "1 where `lhs >= rhs`, and 0 elsewhere."),
    ("_lesser", &["_Lesser"], &LESSER, "1 where `lhs < rhs`, and 0 elsewhere."),
    ("_lesser_equal", &["_Lesser_Equal"], &LESSER_EQUAL, "1 where `lhs <= rhs`, and 0 elsewhere."),
    ("_logical_and", &["_Logical_And"], &AND, "1 where neither element is zero, and 0 elsewhere."),
    ("_logical_or", &["_Logical_Or"], &OR, "0 where both elements are zero, and 1 elsewhere."),
    ("_logical_xor", &["_Logical_Xor"], &XOR, "1 where just one element is zero, and 0 elsewhere."),
];

#[rustfmt::skip]
static BROADCASTING: &[Row] = &[
    ("broadcast_add", &["_sparse_broadcast_add", "_sparse_broadcast_plus", "broadcast_plus"], &ADD,
        "`lhs + rhs`, repeating axes of length 1 to match."),
    ("broadcast_sub", &["_sparse_broadcast_minus", "_sparse_broadcast_sub", "broadcast_minus"], &SUB,
        "`lhs - rhs`, repeating axes of length 1 to match."),
    ("broadcast_mul", &["_sparse_broadcast_mul"], &MUL, "`lhs * rhs`, repeating axes of length 1 to match."),
    ("broadcast_div", &["_sparse_broadcast_div"], &DIV, "`lhs / rhs`, repeating axes of length 1 to match."),
    ("broadcast_mod", &[], &MOD, "The remainder of `lhs / rhs`, with the sign of `rhs`. Broadcasts."),
    ("broadcast_power", &[], &POWER, "Raises `lhs` to `rhs`. Broadcasts."),
    ("broadcast_maximum", &["_npi_maximum"], &MAXIMUM, "The larger of each pair of elements. Broadcasts."),
    ("broadcast_minimum", &["_npi_minimum"], &MINIMUM, "The smaller of each pair of elements. Broadcasts."),
    ("broadcast_hypot", &[], &HYPOT, "`sqrt(lhs^2 + rhs^2)`. Broadcasts."),
    ("broadcast_equal", &[], &EQUAL, "1 where `lhs == rhs`, and 0 elsewhere. Broadcasts."),
    ("broadcast_not_equal", &[], &NOT_EQUAL, "1 where `lhs != rhs`, and 0 elsewhere. Broadcasts."),
    ("broadcast_greater", &[], &GREATER, "1 where `lhs > rhs`, and 0 elsewhere. Broadcasts."),
    ("broadcast_greater_equal", &[], &GREATER_EQUAL, "1 where `lhs >= rhs`, and 0 elsewhere. Broadcasts."),
    ("broadcast_lesser", &[], &LESSER, "1 where `lhs < rhs`, and 0 elsewhere. Broadcasts."),
    ("broadcast_lesser_equal", &[], &LESSER_EQUAL, "1 where `lhs <= rhs`, and 0 elsewhere. Broadcasts."),
    ("broadcast_logical_and", &[], &AND, "1 where neither element is zero, and 0 elsewhere. Broadcasts."),
    ("broadcast_logical_or", &[], &OR, "0 where both elements are zero, and 1 elsewhere. Broadcasts."),
    ("broadcast_logical_xor", &[], &XOR, "1 where just one element is zero, and 0 elsewhere. Broadcasts."),
];

pub fn register(registry: &mut Registry) {
    for (rows, broadcasts) in [(SAME_SHAPE, false), (BROADCASTING, true)] {
        for &(name, aliases, operation, doc) in rows {
            let make = move |_: NoParams| Ok(Binary { operation, broadcasts, typing: Typing::Same });
            registry.add_with(name, &["lhs", "rhs"], doc, make).alias(aliases);
        }
    }
    registry
        .add::<AddN>("add_n", &["args[]"], "Adds any number of arrays of one shape.")
        .alias(&["ElementWiseSum", "_sparse_ElementWiseSum", "_sparse_add_n"])
        .variadic()
        .list_only(&["args"]);
}
