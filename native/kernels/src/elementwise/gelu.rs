//! Finding GELU where a formula spells it with the error function, which takes longer.

use std::f32::consts::{FRAC_1_SQRT_2, SQRT_2};

use super::expression::{Binary, Term, Unary};

/// The same formula without the terms that a GELU stands for.
pub(super) fn shortened(terms: &[Term]) -> Vec<Term> {
    let own = |at: usize| argument(terms, at).map_or(terms[at], |x| Term::Unary(Unary::Gelu, x));
    let mut is_read = vec![false; terms.len()];
    is_read[terms.len() - 1] = true;
    for at in (0..terms.len()).rev() {
        if is_read[at] {
            own(at).rewired(|read| (is_read[read] = true, read).1);
        }
    }
    let place = |at: usize| is_read[..at].iter().filter(|is_read| **is_read).count();
    (0..terms.len()).filter(|&at| is_read[at]).map(|at| own(at).rewired(place)).collect()
}

/// The `x` of a term that is the product of `x`, 0.5 and `erf(x / sqrt 2) + 1`, in any order.
fn argument(terms: &[Term], at: usize) -> Option<usize> {
    let is = |at: usize, wanted: f32| matches!(terms[at], Term::Number(number) if (number.0 - wanted).abs() <= wanted * f32::EPSILON);
    let pairs = |at: usize, wanted: Binary| match terms[at] {
        Term::Binary(function, a, b) if function == wanted => vec![(a, b), (b, a)],
        _ => Vec::new(),
    };
    let beside = |at: usize, function: Binary, number: f32| {
        pairs(at, function).into_iter().find(|pair| is(pair.1, number)).map(|pair| pair.0)
    };
    let inside = |sum: usize| {
        let Term::Unary(Unary::Erf, scaled) = terms[beside(sum, Binary::Add, 1.0)?] else { return None };
        match terms[scaled] {
            Term::Binary(Binary::Divide, x, root) if is(root, SQRT_2) => Some(x),
            _ => beside(scaled, Binary::Multiply, FRAC_1_SQRT_2),
        }
    };
    let triples = pairs(at, Binary::Multiply).into_iter().flat_map(|(product, c)| {
        pairs(product, Binary::Multiply).into_iter().flat_map(move |(a, b)| [[a, b, c], [a, c, b], [c, a, b]])
    });
    triples.filter(|&[x, half, sum]| is(half, 0.5) && inside(sum) == Some(x)).map(|found| found[0]).next()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::elementwise::expression::Number;

    #[test]
    fn only_gelu_is_taken_for_it() {
        let spelled = |root: f32, half: f32, [a, b, c]: [usize; 3]| {
            let [root, one, half] = [root, 1.0, half].map(|number| Term::Number(Number(number)));
            let sum = [
                Term::Binary(Binary::Divide, 0, 1),
                Term::Unary(Unary::Erf, 4),
                Term::Binary(Binary::Add, 5, 2),
            ];
            let product = [Term::Binary(Binary::Multiply, a, b), Term::Binary(Binary::Multiply, c, 7)];
            [&[Term::Operand(0), root, one, half], &sum[..], &product].concat()
        };
        for order in [[0, 6, 3], [3, 0, 6], [6, 3, 0]] {
            assert_eq!(
                shortened(&spelled(SQRT_2, 0.5, order)),
                [Term::Operand(0), Term::Unary(Unary::Gelu, 0)]
            );
        }
        for other in
            [spelled(1.414, 0.5, [0, 6, 3]), spelled(SQRT_2, 0.6, [0, 6, 3]), spelled(SQRT_2, 0.5, [4, 6, 3])]
        {
            assert_eq!(shortened(&other), other);
        }
    }
}
