//! Groups of nodes that one kernel can compute. A pattern is tried at the last node of its group, and
//! absorbs earlier nodes only if nothing else reads them.

mod activation;
mod affine;
mod attention;
mod channels;
mod layer;
mod layer_norm;
mod movement;
mod pooling;
mod recurrent;
mod separable;
mod window;

use garret_tensor::Result;

use super::analysis::Site;
use super::builder::{Builder, Layout};
use crate::graph::ValueId;

pub(super) trait Match {
    /// The values that its steps may read while running.
    fn reads(&self) -> Vec<ValueId>;

    /// Adds the steps that compute the outputs of its last node.
    fn lower(&self, builder: &mut Builder) -> Result<()>;
}

type Found<'a> = Option<Box<dyn Match + 'a>>;

/// Larger patterns come before those that match a part of them.
const PATTERNS: [for<'a> fn(Site<'a>) -> Found<'a>; 12] = [
    attention::find,
    separable::find,
    layer::find,
    recurrent::find,
    layer_norm::find,
    pooling::find,
    channels::find_affine,
    channels::find_gate,
    channels::find_concat,
    movement::find_reshape,
    movement::find_layout_change,
    movement::find_elementwise,
];

pub(super) fn find(site: Site<'_>) -> Box<dyn Match + '_> {
    let patterns = PATTERNS.iter().filter(|_| site.analysis.program.passes);
    patterns.filter_map(|pattern| pattern(site)).next().unwrap_or_else(|| Box::new(site))
}

/// A node by itself runs its plain operator.
impl Match for Site<'_> {
    fn reads(&self) -> Vec<ValueId> {
        self.inputs().collect()
    }

    fn lower(&self, builder: &mut Builder) -> Result<()> {
        builder.operator(*self, Layout::Plain)
    }
}

/// A match of one node that reads all its inputs, and decides how to run once their layouts are known.
fn single<'a>(site: Site<'a>, lower: impl Fn(&mut Builder) -> Result<()> + 'a) -> Found<'a> {
    struct Single<'a, F>(Site<'a>, F);

    impl<F: Fn(&mut Builder) -> Result<()>> Match for Single<'_, F> {
        fn reads(&self) -> Vec<ValueId> {
            self.0.reads()
        }

        fn lower(&self, builder: &mut Builder) -> Result<()> {
            self.1(builder)
        }
    }
    Some(Box::new(Single(site, lower)))
}

/// The arithmetic that an operator does, whichever family of spellings it is from.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Arithmetic {
    Add,
    Subtract,
    Multiply,
    Divide,
}

/// The arithmetic and the operands of a node that combines two float32 tensors.
fn binary(site: Site) -> Option<(Arithmetic, [ValueId; 2])> {
    let arithmetic = match site.op() {
        "elemwise_add" | "broadcast_add" | "_npi_add" | "add_n" => Arithmetic::Add,
        "elemwise_sub" | "broadcast_sub" | "_npi_subtract" => Arithmetic::Subtract,
        "elemwise_mul" | "broadcast_mul" | "_npi_multiply" => Arithmetic::Multiply,
        "elemwise_div" | "broadcast_div" | "_npi_true_divide" => Arithmetic::Divide,
        _ => return None,
    };
    site.input_shape(0).and(site.input_shape(1)).filter(|_| site.inputs().len() == 2)?;
    Some((arithmetic, [site.input(0)?, site.input(1)?]))
}

/// The factor and the offset of a node that does arithmetic with an ordinary number.
fn scalar_affine(site: Site) -> Option<(f64, f64)> {
    let scalar = || site.param::<f64>("scalar").map(|scalar| f64::from(scalar as f32));
    let (factor, offset) = match site.op() {
        "_plus_scalar" | "_npi_add_scalar" => (1.0, scalar()?),
        "_minus_scalar" | "_npi_subtract_scalar" => (1.0, -scalar()?),
        "_rminus_scalar" | "_npi_rsubtract_scalar" => (-1.0, scalar()?),
        "_mul_scalar" | "_npi_multiply_scalar" => (scalar()?, 0.0),
        "_div_scalar" | "_npi_true_divide_scalar" => (1.0 / scalar()?, 0.0),
        "_contrib_div_sqrt_dim" => (1.0 / (*site.input_shape(0)?.last()? as f64).sqrt(), 0.0),
        _ => return None,
    };
    // An extreme factor could overflow or vanish in the weights where it would not in the results.
    ((1e-12..1e12).contains(&factor.abs()) && offset.abs() < 1e12).then_some((factor, offset))
}
