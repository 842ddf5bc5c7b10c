//! Finding shapes that a model takes, where nobody gave any.

use std::collections::{BTreeMap, BTreeSet};

use garret_base::{Result, ResultExt, ensure};
use garret_formats::Model;
use garret_formats::signature::Signature;
use garret_symbol::symbol::some_of;
use garret_tensor::{PartialShape, Shape};

use super::facts::{Inputs, MOST_WORK};

const USUAL_SIDES: [usize; 13] = [224, 299, 256, 227, 416, 512, 300, 112, 96, 64, 48, 32, 28];
const USUAL_SEQUENCE: usize = 128;

/// Shapes to try a model with, for its inputs but the labels: those chosen, and otherwise usual ones that it takes.
pub fn example_shapes(model: &Model, chosen: &BTreeMap<String, Shape>) -> Result<Vec<(String, Shape)>> {
    let found: Vec<(String, PartialShape)> = match model.declared() {
        Some(declared) => {
            ensure_are_inputs(model, chosen, &model.inputs())?;
            let shape = |input: &Signature| {
                chosen.get(&input.name).map_or_else(|| filled_in(&input.shape), Into::into)
            };
            declared.inputs.iter().map(|input| (input.name.clone(), shape(input))).collect()
        }
        None => {
            let inputs = Inputs::new(model)?;
            let all =
                inputs.usual_shapes(chosen)?.into_iter().enumerate().filter(|(at, _)| inputs.is_input(*at));
            all.map(|(at, shape)| (inputs.graph.variables[at].name.clone(), shape)).collect()
        }
    };
    let open: Vec<_> = found.iter().filter(|(_, shape)| !shape.is_known()).map(|(name, _)| name).collect();
    ensure!(
        open.is_empty(),
        "no usual shape fits this model; give the lengths of {}, as {}=1,LENGTH,...",
        some_of(&open),
        open[0]
    );
    Ok(found.into_iter().filter_map(|(name, shape)| Some((name, shape.known()?))).collect())
}

/// With a batch of one, a picture's usual sides, and an empty cache of earlier steps.
fn filled_in(declared: &PartialShape) -> PartialShape {
    let Some(dims) = declared.dims() else { return PartialShape::UNKNOWN };
    let usual = |axis: usize| match dims[..] {
        _ if axis == 0 => 1,
        [_, Some(_), None, Some(5..)] => 0,
        [_, None, _, None | Some(5..)] if axis == 1 => 3,
        [_, _, _, _] => USUAL_SIDES[0],
        _ => USUAL_SEQUENCE,
    };
    dims.iter().enumerate().map(|(axis, len)| len.or(Some(usual(axis)))).collect()
}

fn ensure_are_inputs(model: &Model, chosen: &BTreeMap<String, Shape>, names: &[String]) -> Result<()> {
    let all = model.inputs();
    chosen.keys().try_for_each(|name| {
        ensure!(all.contains(name), "the model takes {}, and no {name}", some_of(names));
        Ok(())
    })
}

impl Inputs<'_> {
    /// Shapes that the graph takes: those chosen, what follows from them, and otherwise usual ones. If none fit, only
    /// the least ranks that do.
    pub fn usual_shapes(&self, chosen: &BTreeMap<String, Shape>) -> Result<Vec<PartialShape>> {
        let (variables, mut given) = (&self.graph.variables, self.shapes.clone());
        let names: Vec<_> = (0..variables.len())
            .filter(|&at| self.is_input(at))
            .map(|at| variables[at].name.clone())
            .collect();
        ensure_are_inputs(self.model, chosen, &names)?;
        given.iter_mut().zip(variables).for_each(|(shape, variable)| {
            *shape = chosen.get(&variable.name).map_or(shape.clone(), Into::into)
        });
        self.graph.infer_shapes(&given).within(|| "the shapes do not fit the model")?;
        let usual = [Vec::from_iter(chosen.values().map(PartialShape::from)), self.candidates()].concat();
        let found = self.search(given.clone(), &usual, PartialShape::is_known);
        self.work.set(0);
        let ranks = [2, 3, 4, 1, 5].map(PartialShape::of_rank);
        let by_ranks = || {
            let fixed =
                self.without_last_ones(
                    self.fixed_shapes(&self.search(given.clone(), &ranks, |shape| shape.rank().is_some())?),
                );
            let told = fixed
                .into_iter()
                .zip(&given)
                .map(|(found, given)| if given.is_known() { given.clone() } else { found });
            let told = Vec::from_iter(told);
            Some(self.search(told.clone(), &usual, PartialShape::is_known).unwrap_or(told))
        };
        Ok(found.or_else(by_ranks).unwrap_or(given))
    }

    /// Of a wholly fixed shape, a last axis of one element is more likely none, if the graph takes that too.
    fn without_last_ones(&self, mut shapes: Vec<PartialShape>) -> Vec<PartialShape> {
        for at in (0..shapes.len()).filter(|&at| self.is_input(at)) {
            if let [lengths @ .., Some(1)] = &shapes[at].dims().unwrap_or_default()[..]
                && !lengths.is_empty()
                && !lengths.contains(&None)
            {
                let mut shorter = shapes.clone();
                shorter[at] = lengths.to_vec().into();
                shapes = if self.infer(&shorter).is_some() { shorter } else { shapes };
            }
        }
        shapes
    }

    /// A sequence comes first, since a model of ids would also take a picture's shape, but not the reverse.
    fn candidates(&self) -> Vec<PartialShape> {
        let pictures = |side: usize| [vec![1, 3, side, side], vec![1, 1, side, side], vec![1, side, side, 3]];
        let widths: BTreeSet<_> = self
            .shapes
            .iter()
            .filter(|shape| shape.rank() == Some(2))
            .filter_map(|shape| shape.dim(1))
            .collect();
        let mut all = vec![vec![1, USUAL_SEQUENCE], vec![1]];
        all.extend(
            USUAL_SIDES
                .into_iter()
                .flat_map(pictures)
                .chain([vec![1, 3, 16, 112, 112], vec![1, 3, 32, 224, 224]]),
        );
        all.extend(
            widths.iter().map(|&width| vec![1, width]).chain(widths.iter().map(|&width| vec![1, 8, width])),
        );
        all.extend((4..=128).flat_map(pictures).chain((2..=64).map(|len| vec![1, len])));
        all.into_iter().map(PartialShape::from).collect()
    }

    /// Settles one input after another.
    fn search(
        &self,
        given: Vec<PartialShape>,
        candidates: &[PartialShape],
        is_settled: fn(&PartialShape) -> bool,
    ) -> Option<Vec<PartialShape>> {
        const MOST_OPEN: usize = 64;
        let known = self.of_variables(&self.infer(&given)?);
        let open: Vec<_> =
            (0..known.len()).filter(|&at| self.is_input(at) && !is_settled(&known[at])).collect();
        // A start state has its width from the weights and follows from the data, so the least known goes first.
        let Some(&at) = open
            .iter()
            .min_by_key(|&&at| known[at].dims().unwrap_or_default().last().is_some_and(Option::is_some))
        else {
            return Some(known);
        };
        let filled = known[at].dims().map(|dims| dims.iter().map(|len| len.or(Some(1))).collect());
        let length = self.graph.variables[at].name.contains("length").then(|| PartialShape::from([1]));
        let fitting =
            length.iter().chain(candidates).chain(&filled).filter(|_| open.len() <= MOST_OPEN).filter_map(
                |candidate| {
                    let (mut all, mut shape) = (given.clone(), known[at].clone());
                    all[at] = shape.merge(candidate).ok().map(|_| shape)?;
                    Some(all)
                },
            );
        fitting
            .take_while(|_| self.work.get() <= MOST_WORK)
            .find_map(|all| self.search(all, candidates, is_settled))
    }
}
