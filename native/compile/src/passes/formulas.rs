//! Rules for elementwise nodes, which gather any chain of them into one loop.

use garret_ir::formula::Formula;
use garret_ir::function::ValueId;
use garret_ir::patch::Patch;
use garret_kernels::elementwise::{Binary, Expression, Term};
use garret_tensor::view::{Axis, View};

use super::site::Site;
use crate::kernels;

pub fn read_through_view(site: &Site, patch: &mut Patch) -> Option<ValueId> {
    let formula = site.formula()?;
    let direct = |(at, (value, outer)): (usize, &(ValueId, View))| {
        let (source, inner) = site.view_behind(*value)?;
        let mut direct = formula.clone().reading(source, inner, outer)?;
        direct.operands.swap_remove(at);
        Some(direct)
    };
    formula.operands.iter().enumerate().find_map(direct)?.add_to(patch)
}

pub fn inline_number(site: &Site, patch: &mut Patch) -> Option<ValueId> {
    let formula = site.formula()?;
    let number = |(at, (value, view)): (usize, &(ValueId, View))| {
        view.axes.iter().all(|axis| axis.stride == 0).then_some(())?;
        Some((at, site.floats(*value)?[view.offset]))
    };
    let (at, number) = formula.operands.iter().enumerate().find_map(number)?;
    let replace =
        |operand| if operand == at { Expression::number(number) } else { Expression::operand(operand) };
    Formula { expression: formula.expression.substituted(replace)?, ..formula }.add_to(patch)
}

/// Quantized graphs have many a scale of one, which would keep the steps around it apart.
pub fn drop_factor_of_one(site: &Site, patch: &mut Patch) -> Option<ValueId> {
    let Formula { expression, operands, .. } = site.formula()?;
    match expression.terms() {
        [Term::Operand(0), Term::Number(factor), Term::Binary(Binary::Multiply | Binary::Divide, 0, 1)]
            if factor.0 == 1.0 =>
        {
            Some(patch.view(operands[0].0, &operands[0].1))
        }
        _ => None,
    }
}

/// Along an axis on which no operand changes, one result serves for all.
pub fn compute_before_repeating(site: &Site, patch: &mut Patch) -> Option<ValueId> {
    let mut formula = site.formula()?;
    let dims = formula.dims.clone();
    let still =
        (0..dims.len()).find(|&at| formula.operands.iter().all(|(_, view)| view.axes[at].stride == 0))?;
    formula.dims[still] = 1;
    formula.operands.iter_mut().for_each(|(_, view)| view.axes[still].len = 1);
    let repeated = View::broadcast(&formula.dims, &dims);
    let once = formula.add_to(patch)?;
    Some(patch.view(once, &repeated))
}

/// Computes in the order in which the largest operand is stored; of equals, the one that a kernel made last.
pub fn follow_storage_order(site: &Site, patch: &mut Patch) -> Option<ValueId> {
    let Formula { expression, dims, operands } = site.formula()?;
    let rank = |(value, view): &&(ValueId, View)| {
        let distinct: usize = view.axes.iter().filter(|axis| axis.stride != 0).map(|axis| axis.len).product();
        (distinct, kernels::computes(&site.function.producer(*value).primitive), *value)
    };
    let leader = operands.iter().filter(|(value, _)| !site.function.is_constant(*value)).max_by_key(rank)?;
    let order = Some(leader.1.storage_order()).filter(|order| !order.is_sorted())?;
    let operands = operands.into_iter().map(|(value, view)| (value, view.permuted(&order))).collect();
    let stored = Formula { expression, dims: order.iter().map(|&axis| dims[axis]).collect(), operands }
        .add_to(patch)?;
    Some(patch.view(stored, &View::unpermuting(&dims, &order)))
}

/// Takes in the formula that makes an operand, unless that would compute anything more often.
pub fn join(site: &Site, patch: &mut Patch) -> Option<ValueId> {
    join_if(site, patch, |value, _| site.sole_producer(value).is_some())
}

/// In training, a shift and a scale of one array cost less to compute again than to keep for the backward pass.
pub fn recompute(site: &Site, patch: &mut Patch) -> Option<ValueId> {
    let is_cheap = |term: &Term| {
        matches!(
            term,
            Term::Operand(_)
                | Term::Number(_)
                | Term::Binary(Binary::Add | Binary::Subtract | Binary::Multiply, ..)
        )
    };
    site.is_training.then_some(())?;
    join_if(site, patch, |value, Formula { expression, operands, .. }| {
        let mut whole = operands.iter().filter(|(_, view)| !view.repeats());
        let is_kept_anyway = whole.next().is_some_and(|(source, _)| site.function.uses(*source) > 1);
        site.function.uses(value) > 1
            && is_kept_anyway
            && whole.next().is_none()
            && expression.terms().len() <= 7
            && expression.terms().iter().all(is_cheap)
    })
}

fn join_if(site: &Site, patch: &mut Patch, is_wanted: impl Fn(ValueId, &Formula) -> bool) -> Option<ValueId> {
    let formula = site.formula()?;
    let joined = |(at, (value, view)): (usize, &(ValueId, View))| {
        let inner = Formula::of(site.function, site.function.producer(*value))?;
        (!view.repeats()
            && site.function.is_constant(*value) == site.is_constant()
            && is_wanted(*value, &inner))
        .then_some(())?;
        let read = |joined: Formula, (source, inner): &(ValueId, View)| {
            let outer = joined.operands[at].1.clone();
            joined.reading(*source, inner, &outer)
        };
        let joined = site.needs(
            inner.operands.iter().try_fold(formula.clone(), read),
            "it reads its input in another shape",
        )?;
        let expression =
            inner.expression.renumbered(|operand| formula.operands.len() + operand).and_then(|inner| {
                formula.expression.substituted(|operand| {
                    if operand == at { inner.clone() } else { Expression::operand(operand) }
                })
            });
        Some(Formula { expression: site.needs(expression, "the formula before it is too long")?, ..joined })
    };
    formula.operands.iter().enumerate().find_map(joined)?.add_to(patch)
}

/// Rows shorter than this leave most of a vector idle.
const SHORT_ROW: usize = 8;
/// Short rows are taken together up to this length.
const LONG_ROW: usize = 256;

/// Copies the operands that the kernel cannot read in long runs. A copy does not repeat along outer axes.
pub fn gather_scattered_operands(site: &Site, patch: &mut Patch) -> Option<ValueId> {
    let (mut formula, mut row) = (site.formula()?, 1);
    let mut split = formula.dims.len();
    while split > 0 && row < SHORT_ROW {
        split -= 1;
        let len = formula.dims[split];
        let together = (SHORT_ROW..=LONG_ROW / row).rev().find(|&count| len.is_multiple_of(count));
        if let Some(count) = together.filter(|&count| row > 1 && count < len) {
            let mut dims = formula.dims.with_dim(split, count);
            dims.insert(split, len / count);
            (formula, split) = (formula.refined(dims)?, split + 1);
        }
        row *= formula.dims[split];
    }
    let mut scattered =
        formula.operands.iter_mut().filter(|(_, view)| !kernels::reads_in_runs(view, split)).peekable();
    scattered.peek()?;
    for (value, view) in scattered {
        let is_kept = |at: usize| at >= split || view.axes[at].stride != 0;
        let axes = view
            .axes
            .iter()
            .enumerate()
            .map(|(at, &axis)| if is_kept(at) { axis } else { Axis { len: 1, stride: 0 } });
        let kept = View { offset: view.offset, axes: axes.collect() };
        (*value, *view) = (patch.view(*value, &kept), View::broadcast(&kept.dims(), &formula.dims));
    }
    formula.add_to(patch)
}
