//! The rule that gives a convolution or a dense layer the work that follows it.

use garret_ir::formula::Formula;
use garret_ir::function::{Node, ValueId};
use garret_ir::layer::{Layer, LayerInputs, Slot};
use garret_ir::patch::Patch;
use garret_ir::primitive::Primitive;
use garret_kernels::conv::Method;
use garret_kernels::elementwise::{Binary, Expression, Levels, Number, Term, Unary};
use garret_kernels::epilogue::Settling;
use garret_tensor::view::View;

use super::layers::only_layer;
use super::site::Site;

/// A layer that is taking in a formula.
struct Growing {
    layer: Layer,
    images: ValueId,
    weights: ValueId,
    slots: [Option<ValueId>; Slot::COUNT],
    tail: Vec<ValueId>,
}

/// An operand of that formula.
enum Other {
    /// The layer's result.
    Result,
    ByChannel(ValueId, View),
    ByRow(ValueId, View),
    ByResult(ValueId, View),
}

/// Moves a formula into the epilogue of the layer that makes one of its operands.
pub fn absorb_formula(site: &Site, patch: &mut Patch) -> Option<ValueId> {
    let formula = site.formula()?;
    let candidate = |(at, (value, view)): (usize, &(ValueId, View))| {
        let layer = only_layer(site.function.producer(*value))
            .filter(|_| site.function.is_constant(*value) == site.is_constant())?;
        site.require(site.is_whole(*value, view), "it reads only part of a layer's result, or repeats it")?;
        // Its readers can take its results in 8 bits, and then do this more cheaply.
        let is_rescaling = formula.operands.len() == 1
            && matches!(formula.expression.single_step(), Some((Term::Binary(Binary::Multiply, ..), _)));
        (layer.rounding.is_none() || layer.tail.is_some() || !is_rescaling).then_some(())?;
        Some((
            layer.clamp.is_none() && layer.rounding.is_none() && layer.tail.is_none(),
            *value,
            at,
            site.sole_producer(*value)?,
        ))
    };
    let (_, result, at, node) =
        formula.operands.iter().enumerate().filter_map(candidate).max_by_key(|found| (found.0, found.1))?;
    let mut growing = Growing::of(node)?;
    let channels = growing.layer.geometry.out_channels;
    let classify = |(number, (value, view)): (usize, &(ValueId, View))| {
        let groups = view.grouped(&[view.size() / channels, channels]);
        let along = |kept: usize| {
            let groups =
                groups.as_ref().filter(|groups| groups[1 - kept].axes.iter().all(|axis| axis.stride == 0))?;
            Some(View { offset: view.offset, ..groups[kept].clone() })
        };
        match along(1) {
            _ if number == at => Some(Other::Result),
            Some(view) => Some(Other::ByChannel(*value, view)),
            None if !view.repeats() => Some(Other::ByResult(*value, view.clone())),
            None => along(0).map(|view| Other::ByRow(*value, view)),
        }
    };
    let others = formula.operands.iter().enumerate().map(classify).collect::<Option<Vec<_>>>();
    let others = site.needs(others, "an operand is neither by channel nor by result")?;
    if growing.take_step(site, patch, &formula, &others).is_none() {
        // A tail runs its formula as it stands, so it may as well hold the formulas of the other operands.
        let may_join = growing.layer.arithmetic.is_integer() || site.is_training;
        if let Some(joined) = may_join.then(|| super::formulas::join(site, patch)).flatten() {
            return Some(joined);
        }
        site.needs(growing.take_tail(patch, &formula, &others), "the layer's formula cannot hold it")?;
    }
    patch.origin = node.origin;
    Some(growing.add_to(site, patch, result))
}

impl Growing {
    fn of(node: &Node) -> Option<Growing> {
        let layer = only_layer(node)?.clone();
        let LayerInputs { weights, slots, tail } = layer.take(&mut &node.inputs[1..]);
        Some(Growing { images: node.inputs[0], weights, slots, tail: tail.to_vec(), layer })
    }

    fn add_to(self, site: &Site, patch: &mut Patch, like: ValueId) -> ValueId {
        let Growing { layer, images, weights, slots, tail } = self;
        let inputs = [images, weights].into_iter().chain(slots.into_iter().flatten()).chain(tail).collect();
        let layer = Layer { has: slots.map(|slot| slot.is_some()), ..layer };
        patch.add(Primitive::Layers(vec![layer]), inputs, &site.function.ty(like).shape)
    }

    /// Whether a step in this slot would come after all that it has.
    fn is_next(&self, slot: Slot) -> bool {
        self.layer.clamp.is_none()
            && self.layer.rounding.is_none()
            && (self.layer.settling.is_none() || slot == Slot::Residual)
            && self.slots[slot as usize..].iter().all(Option::is_none)
    }

    fn fill(&mut self, slot: Slot, value: ValueId) -> Option<()> {
        self.is_next(slot).then(|| self.slots[slot as usize] = Some(value))
    }

    /// Takes a formula of one step into the part of the epilogue that runs in registers.
    fn take_step(
        &mut self,
        site: &Site,
        patch: &mut Patch,
        formula: &Formula,
        others: &[Other],
    ) -> Option<()> {
        let (step, leaves) = formula.expression.single_step().filter(|_| self.layer.tail.is_none())?;
        let is_result = |leaf: usize| matches!(leaves[leaf], Term::Operand(number) if matches!(others[number], Other::Result));
        let (function, other, is_left) = match step {
            Term::Unary(Unary::Clamp(min, max), _) => return self.narrow(min.0, max.0),
            Term::Unary(Unary::Quantize(levels), _) => return self.round(levels),
            Term::Binary(function, a, b) if is_result(a) != is_result(b) => {
                (function, leaves[if is_result(a) { b } else { a }], is_result(a))
            }
            _ => return None,
        };
        let (channels, is_exact) = (self.layer.geometry.out_channels, self.layer.arithmetic.is_integer());
        let by_channel = match (function, other) {
            (Binary::Maximum, Term::Number(min)) => return self.narrow(min.0, f32::INFINITY),
            (Binary::Minimum, Term::Number(max)) => return self.narrow(f32::NEG_INFINITY, max.0),
            (Binary::Subtract, Term::Number(zero))
                if is_exact && is_left && self.layer.rounding.is_some() =>
            {
                return self.settle(zero);
            }
            _ if !self.is_next(Slot::Residual) => return None,
            (Binary::Multiply, Term::Number(scale)) if self.layer.settling.is_some() => {
                let settling = self.layer.settling.as_mut()?;
                return settling.scale.is_none().then(|| settling.scale = Some(scale));
            }
            (_, Term::Number(number)) if is_exact => patch.literal(std::iter::repeat_n(number.0, channels)),
            (_, Term::Number(number)) => {
                return self.rescale(site, patch, function, is_left, &vec![number.0; channels]);
            }
            (_, Term::Operand(number)) => match (function, &others[number]) {
                (_, Other::ByChannel(value, view)) if !is_exact && site.function.is_constant(*value) => {
                    let mut numbers = vec![0.0; channels];
                    view.merged().gather(&site.floats(*value)?, 0, &mut numbers);
                    return self.rescale(site, patch, function, is_left, &numbers);
                }
                (Binary::Multiply, Other::ByChannel(value, _))
                    if is_exact && !self.is_next(Slot::Scale) && site.function.size(*value) == 1 =>
                {
                    return self.fill(
                        Slot::RowScale,
                        patch.view(*value, &View::broadcast(&[1], &[formula.dims.size() / channels])),
                    );
                }
                (_, Other::ByChannel(value, view)) if is_exact || view.size() < formula.dims.size() => {
                    patch.view(*value, view)
                }
                (Binary::Multiply, Other::ByRow(value, view)) if is_exact => {
                    return self.fill(Slot::RowScale, patch.view(*value, view));
                }
                (Binary::Add, Other::ByChannel(value, view) | Other::ByResult(value, view)) => {
                    return self.add_residual(site, patch, *value, view);
                }
                _ => return None,
            },
            _ => return None,
        };
        match function {
            Binary::Add if is_exact && self.is_next(Slot::Offset) => self.fill(Slot::Offset, by_channel),
            Binary::Add if is_exact && !self.is_next(Slot::Bias) && formula.dims.size() == channels => {
                self.fill(Slot::Residual, by_channel)
            }
            Binary::Add => self.fill(Slot::Bias, by_channel),
            Binary::Multiply => self.fill(Slot::Scale, by_channel),
            _ => None,
        }
    }

    /// An integer layer also takes the number that scales it.
    fn add_residual(
        &mut self,
        site: &Site,
        patch: &mut Patch,
        mut value: ValueId,
        view: &View,
    ) -> Option<()> {
        let before = Formula::of(site.function, site.function.producer(value))
            .filter(|_| self.layer.arithmetic.is_integer());
        if let Some(Formula { expression, operands, .. }) = before
            && let [Term::Operand(_), Term::Number(scale), Term::Binary(Binary::Multiply, 0, 1)] =
                expression.terms()
            && site.is_whole(operands[0].0, &operands[0].1)
        {
            (value, self.layer.residual_scale) = (operands[0].0, Some(*scale));
        }
        self.fill(Slot::Residual, patch.view(value, view))
    }

    /// Moves the rounding to before the residual, which leaves room for the steps of a sum of levels.
    fn settle(&mut self, zero: Number) -> Option<()> {
        (self.layer.settling.is_none() && self.slots[Slot::Residual as usize].is_none()).then_some(())?;
        let [least, most] = self.layer.rounding.take()?.ends();
        let ends =
            self.layer.clamp.take().map_or([least, most], |ends| ends.map(|end| end.0.clamp(least, most)));
        self.layer.settling = Some(Settling { ends: ends.map(Number), zero, scale: None });
        Some(())
    }

    fn round(&mut self, levels: Levels) -> Option<()> {
        let is_new = self.layer.rounding.is_none_or(|earlier| earlier == levels);
        let can_round = levels != Levels::Int32 && !matches!(self.layer.choice().method, Method::Winograd(_));
        (is_new && can_round).then(|| self.layer.rounding = Some(levels))
    }

    fn narrow(&mut self, min: f32, max: f32) -> Option<()> {
        let [low, high] =
            self.layer.clamp.map_or([f32::NEG_INFINITY, f32::INFINITY], |ends| ends.map(|end| end.0));
        let keeps_levels = self.layer.rounding.is_none() || [min, max].iter().all(|end| end.floor() == *end);
        (min <= high
            && max >= low
            && keeps_levels
            && (self.layer.rounding.is_none() || (min <= 0.0 && max >= 0.0)))
            .then(|| self.layer.clamp = Some([low.max(min), high.min(max)].map(Number)))
    }

    /// Folds arithmetic with constants into the scale and the bias, unless they would overflow or vanish.
    fn rescale(
        &mut self,
        site: &Site,
        patch: &mut Patch,
        function: Binary,
        is_left: bool,
        numbers: &[f32],
    ) -> Option<()> {
        let present = |value: Option<ValueId>, otherwise: f32| match value {
            Some(value) => site.floats(value).map(|values| values.to_vec()),
            None => Some(vec![otherwise; numbers.len()]),
        };
        let [scale, bias] = [Slot::Scale, Slot::Bias].map(|slot| slot as usize);
        let (mut scales, mut biases) = (present(self.slots[scale], 1.0)?, present(self.slots[bias], 0.0)?);
        for ((scale, bias), &number) in scales.iter_mut().zip(&mut biases).zip(numbers) {
            let was_zero = *scale == 0.0;
            (*scale, *bias) = match function {
                Binary::Add => (*scale, *bias + number),
                Binary::Subtract if is_left => (*scale, *bias - number),
                Binary::Subtract => (-*scale, number - *bias),
                Binary::Multiply => (*scale * number, *bias * number),
                Binary::Divide if is_left => (*scale / number, *bias / number),
                _ => return None,
            };
            (bias.is_finite() && (scale.is_normal() || (*scale == 0.0 && (was_zero || number == 0.0))))
                .then_some(())?;
        }
        let mut unless_all = |values: Vec<f32>, idle: f32| {
            values.iter().any(|&value| value != idle).then(|| patch.literal(values.into_iter()))
        };
        (self.slots[scale], self.slots[bias]) = (unless_all(scales, 1.0), unless_all(biases, 0.0));
        Some(())
    }

    fn take_tail(&mut self, patch: &mut Patch, formula: &Formula, others: &[Other]) -> Option<()> {
        others.iter().all(|other| !matches!(other, Other::ByRow(..))).then_some(())?;
        let mut operand = |other: &Other| match other {
            Other::Result => self.layer.tail.as_ref().map_or(Expression::operand(0), |tail| tail.0.clone()),
            Other::ByChannel(value, view) | Other::ByRow(value, view) | Other::ByResult(value, view) => {
                self.tail.push(patch.view(*value, view));
                Expression::operand(self.tail.len())
            }
        };
        let operands: Vec<_> = others.iter().map(&mut operand).collect();
        self.layer.tail =
            Some((formula.expression.substituted(|number| operands[number].clone())?, self.tail.len()));
        Some(())
    }
}
