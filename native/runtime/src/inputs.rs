//! What a graph and its weights tell of the inputs that it takes.

use std::cell::Cell;
use std::collections::{BTreeMap, BTreeSet};

use garret_base::{Error, Result, ResultExt, ensure};
use garret_formats::Model;
use garret_formats::signature::{Signature, Signatures};
use garret_symbol::Graph;
use garret_symbol::symbol::some_of;
use garret_tensor::{DType, PartialShape, Shape};

use crate::predictor::{NO_LABEL, without_labels};

const USUAL_SIDES: [usize; 13] = [224, 299, 256, 227, 416, 512, 300, 112, 96, 64, 48, 32, 28];
const USUAL_SEQUENCE: usize = 128;
/// Bounds a search, in nodes visited.
const MOST_WORK: usize = 3_000_000;
const MOST_AXES: usize = 6;
/// Of the inputs whose ranks are tried out.
const MOST_TRIED: usize = 4;
/// A length that no model has by chance.
const ODD_LENGTH: usize = 9973;

/// Its lists of shapes are by variable.
pub struct Inputs<'a> {
    model: &'a Model,
    pub graph: Graph,
    /// Of the weights.
    shapes: Vec<PartialShape>,
    work: Cell<usize>,
}

/// Those of all variables without weights, labels too, and of the outputs.
pub fn signatures(model: &Model) -> Result<Signatures> {
    if let Some(declared) = model.declared() {
        return Ok(declared.clone());
    }
    let unknown = |names: Vec<String>| {
        names.into_iter().map(|name| Signature { name, ..Signature::default() }).collect::<Vec<_>>()
    };
    let mut all = Signatures { inputs: unknown(model.inputs()), outputs: unknown(model.outputs()?) };
    let Ok(graph) = Graph::new(model.symbol()) else { return Ok(all) };
    let inputs = Inputs::of(model, graph);
    let (graph, dtypes) = (&inputs.graph, inputs.dtypes());
    let shapes = inputs.certain_shapes().unwrap_or_else(|| vec![PartialShape::UNKNOWN; dtypes.len()]);
    let values: BTreeMap<_, _> =
        graph.variables.iter().map(|variable| (&variable.name, variable.value)).collect();
    let places: Vec<_> =
        all.inputs.iter().map(|input| values[&input.name]).chain(graph.outputs.iter().copied()).collect();
    for (signature, value) in all.inputs.iter_mut().chain(&mut all.outputs).zip(places) {
        (signature.dtype, signature.shape) = (Some(dtypes[value]), shapes[value].clone());
    }
    Ok(all)
}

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

impl<'a> Inputs<'a> {
    /// Of the graph that a predictor runs, which reads no labels.
    pub fn new(model: &'a Model) -> Result<Self> {
        Ok(Self::of(model, Graph::new(&without_labels(model.symbol())).map_err(Error::blaming_model)?))
    }

    fn of(model: &'a Model, graph: Graph) -> Self {
        let shape = |name: &str| model.weight(name).map(|weight| weight.shape().into()).unwrap_or_default();
        Inputs {
            model,
            shapes: graph.variables.iter().map(|variable| shape(&variable.name)).collect(),
            graph,
            work: Cell::new(0),
        }
    }

    pub fn is_input(&self, variable: usize) -> bool {
        let name = &self.graph.variables[variable].name;
        name != NO_LABEL && self.model.weight(name).is_none()
    }

    /// By value: what the weights call for, and otherwise float32.
    pub fn dtypes(&self) -> Vec<DType> {
        let given: Vec<_> = self
            .graph
            .variables
            .iter()
            .map(|variable| Some(self.model.weight(&variable.name)?.dtype()))
            .collect();
        let found = self.graph.infer_types(&given).unwrap_or_else(|_| vec![None; self.graph.value_count()]);
        let settled: Vec<_> =
            self.graph.variables.iter().map(|variable| found[variable.value].or(Some(DType::F32))).collect();
        self.graph
            .infer_types(&settled)
            .unwrap_or(found)
            .into_iter()
            .map(|dtype| dtype.unwrap_or(DType::F32))
            .collect()
    }

    /// By value, unless the graph refuses these shapes or the search has gone on too long.
    fn infer(&self, given: &[PartialShape]) -> Option<Vec<PartialShape>> {
        self.work.set(self.work.get() + self.graph.nodes.len());
        (self.work.get() <= MOST_WORK.max(8 * self.graph.nodes.len()))
            .then(|| self.graph.infer_shapes(given).ok())?
    }

    fn of_variables(&self, all: &[PartialShape]) -> Vec<PartialShape> {
        self.graph.variables.iter().map(|variable| all[variable.value].clone()).collect()
    }

    /// With what the graph's hints and its operators tell.
    fn hinted(&self) -> Vec<PartialShape> {
        self.infer(&self.shapes).map_or_else(|| self.shapes.clone(), |all| self.of_variables(&all))
    }

    /// By value: what holds for inputs of any rank that the graph takes.
    fn certain_shapes(&self) -> Option<Vec<PartialShape>> {
        let in_every_rank = |known: &[PartialShape], at: usize| {
            let ranked = (1..=MOST_AXES).filter_map(|rank| {
                let mut given = known.to_vec();
                given[at] = PartialShape::of_rank(rank);
                self.work.set(0);
                self.infer(&given)?;
                self.infer(&self.fixed_shapes(&given))
            });
            ranked.reduce(|all, next| all.iter().zip(&next).map(|(a, b)| a.common(b)).collect())
        };
        let mut all = self.infer(&self.fixed_shapes(&self.hinted()))?;
        for at in (0..self.shapes.len()).filter(|&at| self.is_input(at)).take(MOST_TRIED) {
            let known = self.of_variables(&all);
            for (own, found) in all.iter_mut().zip(
                known[at].rank().is_none().then(|| in_every_rank(&known, at)).flatten().unwrap_or_default(),
            ) {
                own.merge(&found).ok()?;
            }
        }
        Some(all)
    }

    /// Of the same ranks as `like`, with only the lengths that the weights allow no other of.
    pub fn fixed_shapes(&self, like: &[PartialShape]) -> Vec<PartialShape> {
        self.work.set(0);
        let ranked = |(at, own): (usize, &PartialShape)| {
            if own.rank().is_some() {
                own.clone()
            } else {
                like[at].rank().map(PartialShape::of_rank).unwrap_or_default()
            }
        };
        let mut fixed: Vec<_> = self.shapes.iter().enumerate().map(ranked).collect();
        let lengths: BTreeSet<_> = self
            .shapes
            .iter()
            .flat_map(|shape| shape.dims().unwrap_or_default())
            .flatten()
            .chain(1..=4)
            .collect();
        for at in (0..fixed.len()).filter(|&at| self.is_input(at)) {
            for axis in 0..fixed[at].rank().unwrap_or(0) {
                let with = |len: usize| {
                    let (mut all, mut dims) = (fixed.clone(), fixed[at].dims().unwrap_or_default());
                    dims[axis] = Some(len);
                    all[at] = dims.into();
                    self.infer(&all).map(|_| all)
                };
                let own = like[at].dim(axis).into_iter().flat_map(|len| [len, len + 1, 2 * len]);
                let tried: BTreeSet<_> = own.chain(lengths.iter().copied()).collect();
                let mut fitting = with(ODD_LENGTH)
                    .is_none()
                    .then(|| tried.into_iter().filter_map(with))
                    .into_iter()
                    .flatten();
                if let (Some(only), None, true) =
                    (fitting.next(), fitting.next(), self.work.get() <= MOST_WORK)
                {
                    fixed = only;
                }
            }
        }
        self.work.set(0);
        fixed
    }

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
