//! What is certain of a model's inputs and outputs.

use std::collections::BTreeMap;

use garret_base::Result;
use garret_formats::Model;
use garret_formats::signature::{Signature, Signatures};
use garret_symbol::Graph;
use garret_tensor::PartialShape;

use super::facts::Inputs;

const MOST_AXES: usize = 6;
/// Of the inputs whose ranks are tried out.
const MOST_TRIED: usize = 4;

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

impl Inputs<'_> {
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
}
