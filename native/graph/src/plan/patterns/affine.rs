//! Runs of nodes that scale and shift each channel by constants, BatchNorm above all.

use garret_tensor::{Buf, Result, Tensor};

use super::{Arithmetic, binary, scalar_affine};
use crate::graph::{NodeId, ValueId};
use crate::plan::analysis::{Site, digest};
use crate::plan::constants::Constants;

/// The longest run that is folded, which keeps matching linear in the size of the graph.
const LONGEST: usize = 8;

enum Term {
    Scalar { factor: f64, offset: f64 },
    Constant(Arithmetic, ValueId),
    BatchNorm { gamma: Option<ValueId>, beta: ValueId, mean: ValueId, variance: ValueId, eps: f64 },
}

pub(super) struct Affine<'a> {
    /// Last first.
    terms: Vec<(Site<'a>, Term)>,
    /// The axis along which its constants vary, if any do.
    pub axis: Option<usize>,
    pub input: ValueId,
}

/// The longest run that ends in `value`. `last` is that value's producer, if it may be absorbed.
pub(super) fn find<'a>(value: ValueId, mut last: Option<Site<'a>>) -> Affine<'a> {
    let mut run = Affine { terms: Vec::new(), axis: None, input: value };
    while let Some(site) = last.filter(|_| run.terms.len() < LONGEST)
        && let Some((term, axis, input)) = term(site)
        && run.axis.zip(axis).is_none_or(|(ours, theirs)| ours == theirs)
    {
        run.terms.push((site, term));
        (run.axis, run.input, last) = (run.axis.or(axis), input, site.analysis.sole_producer(input));
    }
    run
}

/// The node as a term, the axis of its constants, and the value that it works on.
fn term(site: Site) -> Option<(Term, Option<usize>, ValueId)> {
    let shape = site.output_shape()?;
    if let Some((factor, offset)) = scalar_affine(site) {
        return Some((Term::Scalar { factor, offset }, None, site.input(0)?));
    }
    if site.op() == "BatchNorm" {
        let gamma = if site.flag("fix_gamma")? { None } else { Some(site.weight(1)?) };
        let (beta, mean, variance) = (site.weight(2)?, site.weight(3)?, site.weight(4)?);
        let term = Term::BatchNorm { gamma, beta, mean, variance, eps: site.param("eps")? };
        return Some((term, Some(site.axis("axis", shape.len())?), site.input(0)?));
    }
    let (arithmetic, [left, right]) = binary(site)?;
    let commutes = matches!(arithmetic, Arithmetic::Add | Arithmetic::Multiply);
    let (input, constant) = if commutes && site.weight(0).is_some() { (right, left) } else { (left, right) };
    let sizes = site.analysis.float_shape(site.analysis.weight(constant)?)?;
    let mut varying = (0..sizes.len()).filter(|&at| sizes[at] > 1).map(|at| at + shape.len() - sizes.len());
    let axis = varying.next();
    let fits = varying.next().is_none() && site.analysis.float_shape(input)? == shape;
    fits.then_some((Term::Constant(arithmetic, constant), axis, input))
}

/// `x * scale + shift`, for each channel.
pub(super) struct Coefficients {
    pub scale: Buf<f64>,
    pub shift: Buf<f64>,
}

pub(super) fn narrowed(values: &[f64]) -> Result<Tensor> {
    Ok(Buf::collect([values.len()], values.iter().map(|&value| value as f32))?.into())
}

impl<'a> Affine<'a> {
    /// Its nodes, last first.
    pub fn sites(&self) -> impl DoubleEndedIterator<Item = Site<'a>> {
        self.terms.iter().map(|(site, _)| *site)
    }

    pub fn last_node(&self) -> Option<NodeId> {
        self.sites().next().map(|site| site.id)
    }

    /// Changes whenever one of its constants does.
    pub fn stamp(&self) -> u64 {
        let inputs = self.sites().flat_map(|site| site.inputs().map(move |input| site.analysis.stamp(input)));
        digest(inputs.collect::<Vec<_>>())
    }

    /// What the run comes to when it follows the addition of `bias`, which has an element per channel.
    pub fn after(&self, bias: Buf<f64>, constants: &mut Constants) -> Result<Coefficients> {
        let mut result = Coefficients { scale: Buf::full([bias.len()], 1.0)?, shift: bias };
        for (_, term) in self.terms.iter().rev() {
            let mut read = |value: ValueId| {
                let values = constants.floats(value)?;
                Result::Ok(move |channel: usize| f64::from(values[channel % values.len()]))
            };
            match *term {
                Term::Scalar { factor, offset } => result.then(|_| (factor, offset)),
                Term::Constant(arithmetic, constant) => {
                    let constant = read(constant)?;
                    result.then(|channel| match arithmetic {
                        Arithmetic::Add => (1.0, constant(channel)),
                        Arithmetic::Subtract => (1.0, -constant(channel)),
                        Arithmetic::Multiply => (constant(channel), 0.0),
                        Arithmetic::Divide => (1.0 / constant(channel), 0.0),
                    });
                }
                Term::BatchNorm { gamma, beta, mean, variance, eps } => {
                    let (gamma, beta) = (gamma.map(&mut read).transpose()?, read(beta)?);
                    let (mean, variance) = (read(mean)?, read(variance)?);
                    result.then(|channel| {
                        let factor = gamma.as_ref().map_or(1.0, |gamma| gamma(channel))
                            / (variance(channel) + eps).sqrt();
                        (factor, beta(channel) - mean(channel) * factor)
                    });
                }
            }
        }
        Ok(result)
    }
}

impl Coefficients {
    fn then(&mut self, factor_and_offset: impl Fn(usize) -> (f64, f64)) {
        for (channel, (scale, shift)) in self.scale.iter_mut().zip(self.shift.iter_mut()).enumerate() {
            let (factor, offset) = factor_and_offset(channel);
            (*scale, *shift) = (*scale * factor, *shift * factor + offset);
        }
    }

    /// Whether it keeps infinities and NaN out of the weights, where they would change which of them results.
    pub fn is_finite(&self) -> bool {
        self.scale.iter().chain(self.shift.iter()).all(|&value| (value as f32).is_finite())
    }
}
