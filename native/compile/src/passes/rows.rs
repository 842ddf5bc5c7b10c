//! Rules that find a softmax, a layer normalization or a range that was written out in arithmetic.

use garret_ir::formula::Formula;
use garret_ir::function::ValueId;
use garret_ir::patch::Patch;
use garret_ir::primitive::Primitive;
use garret_kernels::elementwise::{Binary, Number, Term, Unary};
use garret_tensor::fold::Reducer;
use garret_tensor::view::View;

use super::algebra::Part;
use super::site::Site;

/// `exp(x - max(x)) / sum(exp(x - max(x)))`.
pub fn softmax(site: &Site, patch: &mut Patch) -> Option<ValueId> {
    let whole = Part::of(site.function, site.node)?;
    let (powers, _) =
        whole.quotients().find(|(a, b)| a.value().is_some() && a.value() == b.reduction(Reducer::Sum))?;
    let (x, largest) = powers.unary(Unary::Exp)?.binary(Binary::Subtract).next()?;
    let x = x.value().filter(|&x| largest.reduction(Reducer::Max) == Some(x))?;
    Some(patch.add(Primitive::Softmax { len: whole.len }, vec![x], [whole.rows, whole.len]))
}

/// The sum of which a part is the share of one element.
fn total(mean: Part) -> Option<Part> {
    let len = mean.len as f32;
    let divided = mean.binary(Binary::Divide).find(|(_, divisor)| divisor.number() == Some(len));
    divided
        .or_else(|| mean.binary(Binary::Multiply).find(|(_, factor)| factor.number() == Some(len.recip())))
        .map(|pair| pair.0)
}

fn mean_of(mean: Part) -> Option<ValueId> {
    total(mean)?.reduction(Reducer::Sum)
}

/// The `x` of `x - mean(x)`.
fn centred(part: Part) -> Option<ValueId> {
    let (x, mean) = part.binary(Binary::Subtract).next()?;
    x.value().filter(|&x| mean_of(mean) == Some(x))
}

/// What `find` makes of both factors of a square.
fn squared(part: Part, find: fn(Part) -> Option<ValueId>) -> Option<ValueId> {
    let (a, b) = part.binary(Binary::Multiply).next()?;
    find(a).filter(|&x| find(b) == Some(x))
}

/// The `x` of `mean((x - mean(x))^2)` or of `mean(x^2) - mean(x)^2`.
fn variance_of(part: Part) -> Option<ValueId> {
    if let Some((first, second)) = part.binary(Binary::Subtract).next() {
        let x = squared(part.result_of(mean_of(first)?)?, |factor| factor.value())?;
        return squared(second, mean_of).filter(|&same| same == x);
    }
    match total(part)?.reduction(Reducer::SumOfSquares) {
        Some(deviations) => centred(part.result_of(deviations)?),
        None => squared(part.result_of(mean_of(part)?)?, centred),
    }
}

/// `(x - mean(x)) / sqrt(variance(x) + eps)`, with perhaps a factor for each column in the dividend.
pub fn normalize(site: &Site, patch: &mut Patch) -> Option<ValueId> {
    let whole = Part::of(site.function, site.node)?;
    let (inputs, eps) = whole.quotients().find_map(|(dividend, divisor)| {
        let mut sums = divisor.unary(Unary::Sqrt)?.binary(Binary::Add);
        let (x, eps) = sums.find_map(|(variance, eps)| variance_of(variance).zip(eps.number()))?;
        let scaled = || {
            dividend
                .binary(Binary::Multiply)
                .find_map(|(a, b)| b.by_column().filter(|_| centred(a) == Some(x)))
        };
        Some((if centred(dividend) == Some(x) { vec![x] } else { vec![x, scaled()?] }, Number(eps)))
    })?;
    Some(patch.add(Primitive::Normalize { len: whole.len, eps }, inputs, [whole.rows, whole.len]))
}

/// A normalization takes the factor for each column that follows it, and then the offset.
pub fn scale_in_normalize(site: &Site, patch: &mut Patch) -> Option<ValueId> {
    let formula = site.formula()?;
    let ([Term::Operand(_), Term::Operand(_), Term::Binary(function, _, right)], [a, b]) =
        (formula.expression.terms(), &formula.operands[..])
    else {
        return None;
    };
    [(a, b), (b, a)].into_iter().find_map(|((value, view), (other, by_column))| {
        let node = site.function.producer(*value);
        let Primitive::Normalize { len, .. } = node.primitive else { return None };
        let subtracts = *function == Binary::Subtract
            && matches!(formula.expression.terms()[*right], Term::Operand(at) if formula.operands[at].0 == *other);
        let is_next = matches!((node.inputs.len(), function, subtracts), (1, Binary::Multiply, _) | (2, Binary::Add, _) | (2, _, true));
        let is_by_column = site.function.size(*other) == len
            && by_column.merged() == View::broadcast(&[len], &[view.size() / len, len]).merged();
        (is_next && is_by_column && site.is_whole(*value, view)).then(|| site.sole_producer(*value))??;
        let other = if subtracts { patch.literal(site.floats(*other)?.iter().map(|shift| -shift)) } else { *other };
        Some(patch.add(node.primitive.clone(), [&node.inputs[..], &[other]].concat(), &formula.dims))
    })
}

/// `max(abs(x))`, which is how a row's range is taken at run time.
pub fn extent(site: &Site, patch: &mut Patch) -> Option<ValueId> {
    let Primitive::Reduce { reducer: Reducer::Max, dims: [rows, len, 1] } = site.node.primitive else {
        return None;
    };
    let sizes = Formula::of(site.function, site.function.producer(site.node.inputs[0]))?;
    let ([Term::Operand(_), Term::Unary(Unary::Abs, _)], [(x, view)]) =
        (sizes.expression.terms(), &sizes.operands[..])
    else {
        return None;
    };
    site.is_whole(*x, view).then(|| patch.add(Primitive::Extent { len }, vec![*x], [rows]))
}
