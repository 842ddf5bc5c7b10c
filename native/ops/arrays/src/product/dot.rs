//! `dot` and `batch_dot`.

use garret_ir::prelude::*;

use super::batched::Products;
use crate::common::dims::Dim;
use crate::sparse::convert::Storage;
use crate::sparse::dot as sparse;

params! {
    pub struct Dot {
        /// Contracts the first axis of `lhs`, or of each of its matrices, in place of the last.
        transpose_a: bool = "0",
        /// Contracts the last axis of `rhs`, or of each of its matrices, in place of the first.
        transpose_b: bool = "0",
        /// How to store the result of a product with a sparse array.
        forward_stype: Option<Storage> = "None",
    }
}

/// The contracted dimension, and the others.
fn split_off<T: Copy>(dims: &[T], first: bool) -> Result<(T, &[T])> {
    let split = if first { dims.split_first() } else { dims.split_last() };
    split.map(|(&inner, rest)| (inner, rest)).ok_or_else(|| error!("an operand needs at least one axis"))
}

fn check_inner(shapes: &Shapes, left: Dim, right: Dim) -> Result<()> {
    match (left, right) {
        (Some(left), Some(right)) if left != right => {
            bail!(
                "cannot multiply {} by {}: the contracted axes have lengths {left} and {right}",
                shapes.input(0),
                shapes.input(1)
            )
        }
        _ => Ok(()),
    }
}

impl Dot {
    pub fn products(&self, a: &Shape, b: &Shape) -> Result<Products> {
        let ((inner, rows), (_, cols)) = (split_off(a, self.transpose_a)?, split_off(b, !self.transpose_b)?);
        let (rows, cols) = (rows.iter().product(), cols.iter().product());
        Ok(Products { count: 1, rows, inner, cols, transposed: [self.transpose_a, self.transpose_b] })
    }
}

impl Operator for Dot {
    fn shapes(&self, shapes: &mut Shapes) -> Result<()> {
        let (Some(a), Some(b)) = (shapes.input(0).dims(), shapes.input(1).dims()) else { return Ok(()) };
        let ((left, rows), (right, cols)) =
            (split_off(&a, self.transpose_a)?, split_off(&b, !self.transpose_b)?);
        check_inner(shapes, left, right)?;
        match [rows, cols].concat() {
            dims if dims.is_empty() => shapes.set_output(0, [1]),
            dims => shapes.set_output(0, dims),
        }
    }

    fn storage(&self, inputs: &[StorageType]) -> Option<StorageType> {
        use StorageType::{Csr, Dense, RowSparse};
        let natural = match (inputs[0], inputs[1]) {
            (Csr, Dense | RowSparse) if !self.transpose_b => {
                if self.transpose_a {
                    RowSparse
                } else {
                    Dense
                }
            }
            (Dense, Csr) if !self.transpose_a => {
                if self.transpose_b {
                    Dense
                } else {
                    Csr
                }
            }
            _ => return None,
        };
        Some(self.forward_stype.map_or(natural, StorageType::from))
    }

    fn forward(&self, call: &mut Call) -> Result<()> {
        let (a, b) = (&call.inputs()[0], &call.inputs()[1]);
        let products = self.products(a.shape(), b.shape())?;
        let result = match (a, b) {
            (Value::Dense(a), Value::Dense(b)) => return call.set_output(0, products.run(a, b)?),
            (Value::Sparse(a), _) => sparse::multiply(a, self.transpose_a, b)?,
            (Value::Dense(a), Value::Sparse(b)) => {
                let result = sparse::multiply_from_left(a, products.rows, b, self.transpose_b)?;
                result.reshaped(call.output_shape(0)?)?.into()
            }
        };
        let storage = self.storage(&[a.storage_type(), b.storage_type()]).unwrap_or_default();
        call.set_output(0, result.into_storage(storage)?)
    }

    fn lower(&self, lowering: &mut Lowering) -> Result<()> {
        self.products(&lowering.input_type(0).shape, &lowering.input_type(1).shape)?.lower(lowering)
    }

    fn backward_reads(&self) -> Reads {
        Reads::Inputs
    }

    fn lower_gradient(&self, back: &mut Pullback) -> Result<()> {
        self.products(&back.input_type(0).shape, &back.input_type(1).shape)?.lower_gradients(back)
    }

    fn has_sparse_gradient(&self, input: usize, inputs: &[StorageType]) -> bool {
        input == 1 && inputs[0] == StorageType::Csr && !self.transpose_a
    }

    fn backward(&self, back: &mut Backward) -> Result<()> {
        let (products, head) = (self.products(back.input_shape(0), back.input_shape(1))?, back.head(0)?);
        for side in 0..2 {
            if !back.wants(side) {
                continue;
            }
            let other = back.stored_input(1 - side);
            let gradient: Value =
                match other.as_sparse().filter(|other| other.storage_type() == StorageType::Csr) {
                    Some(a) if side == 1 => sparse::multiply(a, !self.transpose_a, &head.clone().into())?,
                    Some(b) => sparse::multiply_from_left(&head, products.rows, b, !self.transpose_b)?.into(),
                    None => products.pull_back(side, &other.to_dense()?, &head)?.into(),
                };
            back.set_gradient(side, gradient)?;
        }
        Ok(())
    }
}

pub struct BatchDot {
    pub transpose_a: bool,
    pub transpose_b: bool,
}

/// The batch axes, and the rows and columns after any transposition.
fn matrices<T: Copy>(dims: &[T], transposed: bool) -> Result<(&[T], [T; 2])> {
    match dims.split_last_chunk() {
        Some((batch @ [_, ..], &[rows, cols])) => {
            Ok((batch, if transposed { [cols, rows] } else { [rows, cols] }))
        }
        _ => bail!("an operand needs at least 3 axes, not {}", dims.len()),
    }
}

impl BatchDot {
    pub fn products(&self, a: &Shape, b: &Shape) -> Result<Products> {
        let ((batch, [rows, inner]), (_, [_, cols])) =
            (matrices(a, self.transpose_a)?, matrices(b, self.transpose_b)?);
        Ok(Products {
            count: batch.iter().product(),
            rows,
            inner,
            cols,
            transposed: [self.transpose_a, self.transpose_b],
        })
    }
}

impl Operator for BatchDot {
    fn shapes(&self, shapes: &mut Shapes) -> Result<()> {
        let (Some(a), Some(b)) = (shapes.input(0).dims(), shapes.input(1).dims()) else { return Ok(()) };
        let (batch, [rows, left]) = matrices(&a, self.transpose_a)?;
        let (other_batch, [right, cols]) = matrices(&b, self.transpose_b)?;
        check_inner(shapes, left, right)?;
        shapes.set_input(1, [batch, &[None, None]].concat())?;
        shapes.set_input(0, [other_batch, &[None, None]].concat())?;
        shapes.set_output(0, [batch, &[rows, cols]].concat())?;
        shapes.set_output(0, [other_batch, &[rows, cols]].concat())
    }

    fn forward(&self, call: &mut Call) -> Result<()> {
        let (a, b) = (call.input(0), call.input(1));
        call.set_output(0, self.products(a.shape(), b.shape())?.run(a, b)?)
    }

    fn lower(&self, lowering: &mut Lowering) -> Result<()> {
        self.products(&lowering.input_type(0).shape, &lowering.input_type(1).shape)?.lower(lowering)
    }

    fn backward_reads(&self) -> Reads {
        Reads::Inputs
    }

    fn lower_gradient(&self, back: &mut Pullback) -> Result<()> {
        self.products(&back.input_type(0).shape, &back.input_type(1).shape)?.lower_gradients(back)
    }

    fn backward(&self, back: &mut Backward) -> Result<()> {
        self.products(back.input_shape(0), back.input_shape(1))?.backward(back)
    }
}

pub fn register(registry: &mut Registry) {
    let doc = "The matrix product: sums over the last axis of `lhs` and the first of `rhs`.";
    registry.add::<Dot>("dot", &["lhs", "rhs"], doc).alias(&["_sparse_dot"]);
    let doc = "Multiplies the matrices in the last two axes, pair by pair.";
    registry
        .add_with("batch_dot", &["lhs", "rhs"], doc, |Dot { transpose_a, transpose_b, .. }| {
            Ok(BatchDot { transpose_a, transpose_b })
        })
        .alias(&["_npx_batch_dot"]);
}
