//! Products of matrices.

use super::einsum::einsum;
use crate::prelude::*;

pub fn definitions() -> Vec<Definition> {
    vec![
        one("Det", "", determinant),
        one("Einsum", "equation", einsum),
        one("Gemm", "alpha beta broadcast transA transB", general_product),
        one("MatMul", "", |node| matrix_product(&node.wide(0)?, &node.wide(1)?)),
    ]
}

/// As NumPy's `matmul`: a vector stands for a row on the left, and for a column on the right.
pub fn matrix_product(a: &Var, b: &Var) -> Result<Var> {
    match (a.rank(), b.rank()) {
        (1.., 1) => matrix_product(a, &b.unsqueeze(1)?).and_then(|all| all.squeeze(all.rank() - 1)),
        (1, 2..) => a.unsqueeze(0)?.product(b)?.squeeze(b.rank() - 2),
        _ => a.product(b),
    }
}

fn general_product(node: &Node) -> Result<Var> {
    let operand = |input: usize, flag: &str| {
        if node.flag(flag, false)? { node.wide(input)?.transposed() } else { node.wide(input) }
    };
    let scaled = |x: Var, name: &str| match node.float(name, 1.0)? {
        1.0 => Ok(x),
        factor if x.dtype().is_float() => x.times(factor),
        factor => x.cast(DType::F64)?.times(factor)?.cast(x.dtype()),
    };
    let product = scaled(matrix_product(&operand(0, "transA")?, &operand(1, "transB")?)?, "alpha")?;
    match node.optional_wide(2)? {
        Some(addend) if node.float("beta", 1.0)? != 0.0 => {
            View::spread(addend.shape(), product.shape())?;
            product.plus(&scaled(addend, "beta")?)
        }
        _ => Ok(product),
    }
}

fn determinant(node: &Node) -> Result<Var> {
    let x = node.floats(0, 2)?;
    x.unsqueeze(0)?.apply("_linalg_det", &[], &[])?.reshape(&x.shape()[..x.rank() - 2])
}
