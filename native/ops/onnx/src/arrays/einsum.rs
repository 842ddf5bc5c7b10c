//! Einstein's notation, as diagonals, sums and products of matrices.

use garret_tensor::MAX_RANK;

use crate::prelude::*;

/// An array with a label for each axis. Letters are their codes, and the axes of `...` count up to below them.
struct Labelled {
    array: Var,
    labels: Vec<u8>,
}

/// The labels of one term, whose `...` stands for so many axes.
fn labels(term: &str, unnamed: impl FnOnce(usize) -> Option<usize>) -> Result<Vec<u8>> {
    let (before, after) = term.split_once("...").unwrap_or((term, ""));
    ensure!(
        before.bytes().chain(after.bytes()).all(|label| label.is_ascii_alphabetic()),
        "'{term}' is no term of an equation"
    );
    let count = if term.contains("...") { unnamed(before.len() + after.len()).unwrap_or(0) } else { 0 };
    Ok(before
        .bytes()
        .chain((MAX_RANK - count..MAX_RANK).map(|axis| axis as u8))
        .chain(after.bytes())
        .collect())
}

impl Labelled {
    /// An axis whose label repeats becomes a diagonal.
    fn new(array: &Var, term: &str) -> Result<Labelled> {
        let all = labels(term, |named| array.rank().checked_sub(named))?;
        ensure!(all.len() == array.rank(), "the term '{term}' does not fit shape {}", array.shape());
        let (mut view, mut labels) = (View::of(&[]), Vec::new());
        for (label, axis) in all.into_iter().zip(View::of(array.shape()).axes) {
            if let Some(first) = labels.iter().position(|&other| other == label) {
                ensure!(
                    view.axes[first].len == axis.len,
                    "the term '{term}' does not fit shape {}",
                    array.shape()
                );
                view.axes[first].stride += axis.stride;
            } else {
                (view.axes.push(axis), labels.push(label)).1
            }
        }
        Ok(Labelled { array: array.view(view)?, labels })
    }

    fn axis(&self, label: u8) -> Option<usize> {
        self.labels.iter().position(|&own| own == label)
    }

    fn len(&self, label: u8) -> usize {
        self.axis(label).map_or(1, |axis| self.array.shape()[axis])
    }

    /// With these of its axes in this order, and summed over the others.
    fn arranged(&self, labels: &[u8]) -> Result<Var> {
        let dropped: Vec<_> =
            (0..self.labels.len()).filter(|&axis| !labels.contains(&self.labels[axis])).collect();
        let summed = if dropped.is_empty() {
            self.array.clone()
        } else {
            self.array.reduce(Reducer::Sum, &dropped)?
        };
        let order: Vec<_> = labels.iter().filter_map(|&label| self.axis(label)).chain(dropped).collect();
        summed.permute(&order)?.reshape(labels.iter().map(|&label| self.len(label)).collect::<Shape>())
    }

    /// The product with another, summed over all labels but the `needed` ones.
    fn contracted(&self, other: &Labelled, needed: &[u8]) -> Result<Labelled> {
        let of = |own: &Labelled, other: &Labelled, kind: [bool; 2]| {
            let is_of_kind = |label: &u8| [other.axis(*label).is_some(), needed.contains(label)] == kind;
            own.labels.iter().copied().filter(is_of_kind).collect::<Vec<_>>()
        };
        let [stack, inner, rows] =
            [[true, true], [true, false], [false, true]].map(|kind| of(self, other, kind));
        let cols = of(other, self, [false, true]);
        let lengths = |labels: &[u8]| -> Vec<usize> {
            labels
                .iter()
                .map(|&label| if self.len(label) == 1 { other.len(label) } else { self.len(label) })
                .collect()
        };
        let matrices = |operand: &Labelled, sides: [&[u8]; 2]| {
            let labels = [&stack, sides[0], sides[1]].concat();
            let dims = [&stack, sides[0], sides[1]].map(|labels| Shape::from(lengths(labels)).size());
            operand.arranged(&labels)?.broadcast(&lengths(&labels).into())?.reshape(dims)
        };
        let labels = [&stack[..], &rows, &cols].concat();
        let array = matrices(self, [&rows, &inner])?
            .product(&matrices(other, [&inner, &cols])?)?
            .reshape(lengths(&labels))?;
        Ok(Labelled { array, labels })
    }
}

pub fn einsum(node: &Node) -> Result<Var> {
    let equation = node.required::<String>("equation")?.replace(' ', "");
    let (terms, result) =
        equation.split_once("->").map_or((&*equation, None), |(terms, result)| (terms, Some(result)));
    ensure!(
        terms.split(',').count() == node.inputs.len(),
        "'{equation}' is not for {} inputs",
        node.inputs.len()
    );
    let operands = terms.split(',').enumerate().map(|(at, term)| Labelled::new(&node.wide(at)?, term));
    let operands = operands.collect::<Result<Vec<_>>>()?;
    let used_by =
        |operands: &[Labelled], label: u8| operands.iter().any(|operand| operand.axis(label).is_some());
    let unnamed = (0..MAX_RANK as u8).filter(|&label| used_by(&operands, label)).count();
    let once = ('A'..='z').filter(|&letter| terms.matches(letter).count() == 1);
    let wanted = labels(&result.map_or_else(|| "...".chars().chain(once).collect(), str::to_owned), |_| {
        Some(unnamed)
    })?;
    let is_valid = |(at, label): (usize, &u8)| used_by(&operands, *label) && !wanted[..at].contains(label);
    ensure!(
        wanted.iter().enumerate().all(is_valid),
        "the result of '{equation}' does not follow from its terms"
    );
    let last_use: Vec<_> =
        (0..=b'z').map(|label| operands.iter().rposition(|operand| operand.axis(label).is_some())).collect();
    let mut all = Labelled { array: operands[0].array.clone(), labels: operands[0].labels.clone() };
    for (at, operand) in operands.iter().enumerate().skip(1) {
        let needed: Vec<_> = (0..=b'z')
            .filter(|label| wanted.contains(label) || last_use[*label as usize] > Some(at))
            .collect();
        all = all.contracted(operand, &needed)?;
    }
    all.arranged(&wanted)
}
