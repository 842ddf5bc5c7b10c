//! Arrays from shapes and single numbers.

use garret_tensor::number::Number;
use garret_tensor::with_number;

use crate::prelude::*;

pub fn definitions() -> Vec<Definition> {
    vec![
        // The importer makes a weight of a `Constant`, and a second input of this one's `value`.
        one("ConstantOfShape", "value", |node| {
            node.input(1)?.scalar()?.broadcast(&Shape::from_signed(node.input(0)?.integers()?)?)
        })
        .typed_as_input::<1>(),
        one("EyeLike", "dtype k", |node| {
            diagonals(node, node.input(0)?.dims()?)?.compare(&EQUAL, node.int("k", 0)? as f64)
        })
        .typed_by_dtype(),
        one("OneHot", "axis", one_hot).typed_as_input::<2>(),
        one("Range", "stash_type", range),
        one("Trilu", "upper", triangle),
    ]
}

/// For each element of a matrix, how far it lies to the right of the main diagonal.
fn diagonals(node: &Node, [rows, cols]: [usize; 2]) -> Result<Var> {
    node.counting(cols)?.minus(&node.counting(rows)?.along(0, 2)?)
}

fn triangle(node: &Node) -> Result<Var> {
    let x = node.input(0)?;
    let [.., rows, cols] = x.shape()[..] else { bail!("shape {} is not of matrices", x.shape()) };
    let diagonal = node.optional(1).map_or_else(|| node.vector(&[0]), Var::scalar)?;
    let side = if node.flag("upper", true)? { &GREATER_EQUAL } else { &LESSER_EQUAL };
    diagonals(node, [rows, cols])?.compare(side, &diagonal)?.select(x, 0.0)
}

fn one_hot(node: &Node) -> Result<Var> {
    let (indices, depth, values) =
        (node.input(0)?.cast(DType::I64)?, node.input(1)?.integer()?, node.input(2)?.reshape([2])?);
    let (axis, len) = (node.axis("axis", -1, indices.rank() + 1)?, Shape::from_signed([depth])?[0]);
    let from_start = indices.compare(&LESSER, 0.0)?.select(&indices.plus(depth as f64)?, &indices)?;
    let positions = node.counting(len)?.along(axis, indices.rank() + 1)?;
    from_start.unsqueeze(axis)?.compare(&EQUAL, &positions)?.select(&values.at(0, 1)?, &values.at(0, 0)?)
}

fn range(node: &Node) -> Result<Var> {
    let [start, limit, delta] = [0, 1, 2].map(|input| node.input(input)?.scalar()?.content());
    with_number!(node.input(0)?.dtype(), T => {
        let [start, limit, delta] = [start?.values::<T>()?[0], limit?.values()?[0], delta?.values()?[0]];
        let count = (garret_tensor::Element::as_f64(limit.minus(start)) / garret_tensor::Element::as_f64(delta)).ceil();
        ensure!(count.is_finite(), "there is no range from {start} to {limit} by {delta}");
        Ok(node.known(Buf::collect([count as usize], (0usize..).map(|at| start.plus((at as T).times(delta))))?))
    })
}
