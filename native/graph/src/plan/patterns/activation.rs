//! The activations that kernels apply to their own results.

use garret_kernels::epilogue;
use garret_kernels::math::Function;
use garret_tensor::{Result, Tensor};

use super::{Arithmetic, binary};
use crate::graph::ValueId;
use crate::plan::analysis::Site;
use crate::plan::constants::Constants;

#[derive(Clone, Copy)]
pub(super) enum Activation {
    Function(Function),
    /// The slopes are one for all, or one for each position of axis 1.
    Prelu(ValueId),
}

/// An activation and the nodes that spell it.
pub(super) struct Spelled<'a> {
    pub activation: Activation,
    /// Last first.
    pub sites: Vec<Site<'a>>,
    pub input: ValueId,
    /// How often those nodes read the input.
    pub input_uses: usize,
}

/// The activation that ends at `site`.
pub(super) fn find(site: Site<'_>) -> Option<Spelled<'_>> {
    if let Some(swish) = swish(site) {
        return Some(swish);
    }
    let mut found =
        Spelled { activation: of_node(site)?, sites: vec![site], input: site.input(0)?, input_uses: 1 };
    // A lower and an upper bound in a row are one clamp, as in the usual spelling of ReLU6.
    if let Activation::Function(Function::Clamp { min, max }) = found.activation
        && let Some(earlier) = site.analysis.sole_producer(found.input)
        && let Some(Activation::Function(Function::Clamp { min: low, max: high })) = of_node(earlier)
    {
        found.activation =
            Activation::Function(Function::Clamp { min: low.clamp(min, max), max: high.clamp(min, max) });
        found.input = earlier.input(0)?;
        found.sites.push(earlier);
    }
    Some(found)
}

fn of_node(site: Site) -> Option<Activation> {
    let clamp = |min: f32, max: f32| (min <= max).then_some(Function::Clamp { min, max });
    let name = match site.op() {
        "Activation" | "LeakyReLU" => site.param::<String>("act_type")?,
        other => other.trim_start_matches("_npx_").trim_start_matches("_npi_").to_owned(),
    };
    Some(Activation::Function(match name.as_str() {
        "relu" => Function::RELU,
        "sigmoid" => Function::Sigmoid,
        "tanh" => Function::Tanh,
        "gelu" => Function::Gelu,
        "leaky" => Function::Leaky { slope: site.param("slope")? },
        "prelu" => return site.weight(1).map(Activation::Prelu),
        "clip" => clamp(site.param("a_min")?, site.param("a_max")?)?,
        "_maximum_scalar" => clamp(site.param("scalar")?, f32::INFINITY)?,
        "_minimum_scalar" => clamp(f32::NEG_INFINITY, site.param("scalar")?)?,
        _ => return None,
    }))
}

/// `x * sigmoid(x)`.
fn swish(site: Site<'_>) -> Option<Spelled<'_>> {
    let (Arithmetic::Multiply, [left, right]) = binary(site)? else { return None };
    [(left, right), (right, left)].into_iter().find_map(|(input, gate)| {
        let gate = site.analysis.sole_producer(gate).filter(|gate| gate.input(0) == Some(input))?;
        let activation = Activation::Function(Function::Swish);
        matches!(of_node(gate)?, Activation::Function(Function::Sigmoid)).then(|| Spelled {
            activation,
            sites: vec![site, gate],
            input,
            input_uses: 2,
        })
    })
}

impl Activation {
    /// Whether it can be applied to rows that run along this axis of `site`'s output.
    pub fn suits_axis(self, site: Site, axis: usize) -> bool {
        let Activation::Prelu(slopes) = self else { return true };
        site.analysis
            .float_shape(slopes)
            .is_some_and(|shape| shape.size() == 1 || (axis == 1 && shape.len() == 1))
    }
}

/// An activation with its constants at hand.
pub(super) enum Prepared {
    None,
    Function(Function),
    Prelu(Tensor),
}

impl Prepared {
    pub fn new(activation: Option<Activation>, constants: &mut Constants) -> Result<Prepared> {
        Ok(match activation {
            None => Prepared::None,
            Some(Activation::Function(function)) => Prepared::Function(function),
            Some(Activation::Prelu(slopes)) => match constants.floats(slopes)? {
                slopes if slopes.len() == 1 => Prepared::Function(Function::Leaky { slope: slopes[0] }),
                slopes => Prepared::Prelu(slopes.into()),
            },
        })
    }

    pub fn borrowed(&self) -> epilogue::Activation<'_> {
        match self {
            Prepared::None => epilogue::Activation::None,
            Prepared::Function(function) => epilogue::Activation::Function(*function),
            Prepared::Prelu(slopes) => epilogue::Activation::Prelu(slopes.bits()),
        }
    }

    /// What it adds to a kernel's description.
    pub fn suffix(&self) -> String {
        match self {
            Prepared::None => String::new(),
            Prepared::Function(Function::Clamp { min, max }) => format!(" + clamp({min}, {max})"),
            Prepared::Function(Function::Leaky { slope }) => format!(" + leaky({slope})"),
            Prepared::Function(function) => format!(" + {function:?}").to_lowercase(),
            Prepared::Prelu(_) => " + prelu".to_owned(),
        }
    }
}
