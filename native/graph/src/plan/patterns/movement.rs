//! Nodes that need not move any data, or that do not care how it is laid out.

use garret_ops::params::Dims;
use garret_tensor::{Result, Shape};
use smallvec::smallvec;

use super::{Found, Match, binary, scalar_affine, single};
use crate::plan::analysis::Site;
use crate::plan::builder::Layout;
use crate::plan::steps::{Kernel, Tensors};

const RESHAPES: [&str; 6] = ["Reshape", "Flatten", "expand_dims", "squeeze", "_np_reshape", "_npx_reshape"];
/// Besides arithmetic: operators that map each element by itself, and turn up between convolutions.
const ELEMENTWISE: [&str; 16] = [
    "Activation",
    "LeakyReLU",
    "relu",
    "sigmoid",
    "tanh",
    "hard_sigmoid",
    "clip",
    "abs",
    "exp",
    "log",
    "erf",
    "sqrt",
    "square",
    "negative",
    "_maximum_scalar",
    "_minimum_scalar",
];

pub(super) fn is_reshape(site: Site) -> bool {
    RESHAPES.contains(&site.op())
}

/// For each axis of a transposition's result, the input's axis.
pub(super) fn permutation(site: Site) -> Option<Vec<usize>> {
    let rank = site.input_shape(0)?.len();
    let mut order: Vec<usize> = (0..rank).collect();
    match site.op() {
        "SwapAxis" => order.swap(site.axis("dim1", rank)?, site.axis("dim2", rank)?),
        "transpose" => match site.param::<Dims>("axes")? {
            axes if axes.is_empty() => order.reverse(),
            axes => order = axes.iter().map(|axis| axis.rem_euclid(rank.max(1) as i64) as usize).collect(),
        },
        _ => return None,
    }
    Some(order).filter(|order| order.len() == rank)
}

/// A reshape, or a transposition that only moves axes of one element.
pub(super) fn find_reshape(site: Site<'_>) -> Found<'_> {
    let shape = site.input_shape(0)?;
    let keeps_order = || Some(permutation(site)?.into_iter().filter(|&axis| shape[axis] > 1).is_sorted());
    (is_reshape(site) || keeps_order()?).then_some(())?;
    relabel(site, Layout::Plain, Layout::Plain)
}

/// A transposition that takes the channels to the end, or from there: the other layout is its result.
pub(super) fn find_layout_change(site: Site<'_>) -> Found<'_> {
    let order = permutation(site).filter(|order| order.len() > 2)?;
    let last = order.len() - 1;
    if order.iter().copied().eq([0].into_iter().chain(2..=last).chain([1])) {
        return relabel(site, Layout::ChannelsLast, Layout::Plain);
    }
    order.iter().copied().eq([0, last].into_iter().chain(1..last)).then_some(())?;
    relabel(site, Layout::Plain, Layout::ChannelsLast)
}

fn relabel(site: Site<'_>, from: Layout, to: Layout) -> Found<'_> {
    let (input, shape) = (site.input(0)?, site.output_shape()?);
    single(site, move |builder| {
        let inputs = builder.read_all([input], from)?;
        builder.kernel(site.id, Relabel { shape: shape.clone() }, inputs, [site.output()], to);
        Ok(())
    })
}

struct Relabel {
    shape: Shape,
}

impl Kernel for Relabel {
    fn run(&self, mut inputs: Tensors) -> Result<Tensors> {
        Ok(smallvec![inputs.remove(0).reshaped(&self.shape)?])
    }

    fn describe(&self) -> String {
        "view".to_owned()
    }
}

/// An elementwise operator works as well on channels-last images, if all its inputs are.
pub(super) fn find_elementwise(site: Site<'_>) -> Found<'_> {
    let is_unary = ELEMENTWISE.contains(&site.op()) && site.inputs().len() == 1;
    let is_elementwise = is_unary || binary(site).is_some() || scalar_affine(site).is_some();
    let same_shapes = site.inputs().all(|input| site.analysis.float_shape(input) == site.output_shape());
    (is_elementwise && same_shapes && site.is_simple()).then_some(())?;
    single(site, move |builder| match site.inputs().any(|input| builder.lacks_plain(input)) {
        true => builder.operator(site, Layout::ChannelsLast),
        false => site.lower(builder),
    })
}
