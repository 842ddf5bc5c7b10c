//! Convolutions and products of levels, on the integer kernels.
//!
//! Those multiply levels by int8 with no zero points, whose share of each sum is subtracted afterwards.
//! The importer also gives a quantized layer a bias of floats, or no rounding of its results.

use garret_kernels::conv::Arithmetic::{Integer, SmallInteger};
use garret_kernels::window::Geometry;

use super::convolution::{ATTRIBUTES, Convolution, layer};
use super::quantization::{levels_of, shifted_levels, zero_point};
use super::window::channels_first;
use crate::arrays::matrix_product;
use crate::definition::Typing;
use crate::operator::keys;
use crate::prelude::*;

/// The most products of levels whose sum, and each step towards it, float32 holds exactly.
const EXACT_IN_FLOATS: usize = 256;

pub fn definitions() -> Vec<Definition> {
    let sums: Typing =
        |node, _| Ok(vec![Some(if node.flag(keys::GIVES_FLOATS, false)? { DType::F32 } else { DType::I32 })]);
    let levels: Typing = |node, inputs| Ok(vec![node.dtype_of(if node.has(7) { 7 } else { 1 }, inputs)]);
    vec![
        one("ConvInteger", ATTRIBUTES, |node| convolution(node, Factors::new(node, [0, 2, 1, 3])?, &Ok))
            .typed(sums),
        one("MatMulInteger", "", |node| product(Factors::new(node, [0, 2, 1, 3])?)).typed(sums),
        one("QLinearConv", ATTRIBUTES, |node| {
            let scales = node.wide(1)?.scalar()?.times(&vector(&node.wide(4)?)?)?;
            convolution(node, Factors::new(node, [0, 2, 3, 5])?, &|sums| finished(node, sums, &scales))
        })
        .typed(levels),
        one("QLinearMatMul", "", |node| {
            let mut factors = Factors::new(node, [0, 2, 3, 5])?;
            if node.flag(keys::BY_OUTPUT, false)? {
                factors.right = factors.right.transposed()?;
            }
            finished(node, product(factors)?, &by_row(&node.wide(1)?)?.times(&node.wide(4)?)?)
        })
        .typed(levels),
    ]
}

struct Factors {
    left: Var,
    right: Var,
    /// As floats.
    left_zero: Option<Var>,
    right_zero: Option<Var>,
    /// Whether the sums must be exact beyond the 24 bits of float32.
    are_exact: bool,
    right_is_small: bool,
}

fn vector(x: &Var) -> Result<Var> {
    x.reshape([x.size()])
}

/// A vector of parameters of a left matrix has one for each row.
fn by_row(x: &Var) -> Result<Var> {
    if x.size() == 1 {
        x.scalar()
    } else if x.rank() == 1 {
        x.along(0, 2)
    } else {
        Ok(x.clone())
    }
}

fn centred(levels: &Var, zero: Option<&Var>, dtype: DType) -> Result<Var> {
    let values = levels.cast(dtype)?;
    zero.map_or(Ok(values.clone()), |zero| values.minus(&zero.cast(dtype)?))
}

impl Factors {
    fn new(node: &Node, [left, left_zero, right, right_zero]: [usize; 4]) -> Result<Factors> {
        Ok(Factors {
            left: node.input(left)?.clone(),
            right: node.input(right)?.clone(),
            left_zero: zero_point(node, left_zero)?.as_ref().map(by_row).transpose()?,
            right_zero: zero_point(node, right_zero)?
                .map(|zero| if zero.size() == 1 { zero.scalar() } else { Ok(zero) })
                .transpose()?,
            are_exact: right == 1 && !node.flag(keys::GIVES_FLOATS, false)?,
            right_is_small: node.flag(keys::SMALL_WEIGHTS, false)?,
        })
    }

    /// The floats that sums of so many products may be held in.
    fn dtype(&self, len: usize) -> DType {
        if self.are_exact && len > EXACT_IN_FLOATS { DType::F64 } else { DType::F32 }
    }

    fn suit_kernels(&self, len: usize) -> bool {
        self.dtype(len) == DType::F32
            && [&self.left, &self.right].iter().all(|x| levels_of(x.dtype()).is_ok() && x.size() > 0)
    }

    /// The sums by image, pixel and channel, for channels-last images that need no padding if they have a zero point.
    fn sums(&self, geometry: Geometry, images: &Var, filters: &Var) -> Result<Var> {
        let (Geometry { out_channels, groups, .. }, len) = (geometry, geometry.filter_len());
        let (mut weights, mut zero) = (
            filters.cast(DType::F32)?.reshape([out_channels, len])?,
            self.right_zero.as_ref().map(vector).transpose()?,
        );
        if filters.dtype() == DType::U8 {
            zero = Some(zero.map_or_else(|| weights.number(-128.0), |zero| zero.minus(128.0))?)
                .filter(|zero| !zero.is_known_as_zero());
            weights = weights.minus(128.0)?;
        }
        let levels = levels_of(images.dtype())?;
        let arithmetic = if self.right_is_small { SmallInteger(levels) } else { Integer(levels) };
        let centred_sums = |weights: &Var| {
            let out_channels = weights.shape()[0];
            let sums = layer(Geometry { out_channels, ..geometry }, arithmetic, images, weights)?;
            let Some(zero) = &self.left_zero else { return Ok(sums) };
            let zero = if zero.size() == 1 {
                zero.clone()
            } else {
                zero.broadcast(&images.shape().with_dim(images.rank() - 1, 1))?.along(0, 3)?
            };
            sums.plus(&vector(&weights.reduce(Reducer::Sum, &[1])?.map(&NEGATIVE)?)?.times(&zero)?)
        };
        let sums = centred_sums(&weights)?;
        let Some(zero) = zero else { return Ok(sums) };
        let totals = centred_sums(&weights.number(1.0)?.broadcast(&[groups, len].into())?)?;
        let shares = totals
            .unsqueeze(3)?
            .times(&zero.broadcast(&[out_channels].into())?.reshape([groups, out_channels / groups])?)?;
        sums.minus(&shares.reshape(sums.shape())?)
    }
}

/// `finish` gets the sums with their channels last.
fn convolution(node: &Node, factors: Factors, finish: &dyn Fn(Var) -> Result<Var>) -> Result<Var> {
    let (mut x, filters, mut layer) =
        (factors.left.clone(), &factors.right, Convolution::new(node, &factors.left, &factors.right)?);
    let (shape, len) =
        (layer.window.output_shape(x.shape()[0], filters.shape()[0]), filters.shape().split_at_axis(0).2);
    if let Some(zero) =
        factors.left_zero.as_ref().map(Var::scalar).transpose()?.filter(|_| layer.window.is_padded())
    {
        (x, layer.window) = layer.window.written_out(&x, &zero.cast(x.dtype())?)?;
    }
    let sums = match layer.geometry(&x, filters).filter(|_| factors.suit_kernels(len)) {
        Some(geometry) => factors.sums(geometry, &x.moved(1, x.rank() - 1)?, filters)?,
        None => {
            let (dtype, zero) = (
                factors.dtype(len),
                factors.right_zero.as_ref().map(|zero| zero.along(0, x.rank())).transpose()?,
            );
            let [x, filters] =
                [centred(&x, factors.left_zero.as_ref(), dtype)?, centred(filters, zero.as_ref(), dtype)?];
            layer.in_floats(&x, &filters)?.moved(1, x.rank() - 1)?
        }
    };
    channels_first(&finish(sums)?, &shape)
}

fn product(factors: Factors) -> Result<Var> {
    let (Factors { left, right, left_zero, right_zero, .. }, len) =
        (&factors, factors.left.shape().last().copied().unwrap_or(0));
    match right.dims() {
        Ok([inner, cols])
            if inner == len && factors.suit_kernels(len) && Geometry::dense(inner, cols).is_supported() =>
        {
            factors
                .sums(Geometry::dense(inner, cols), left, &right.transposed()?)?
                .reshape(left.shape().with_dim(left.rank() - 1, cols))
        }
        _ => matrix_product(
            &centred(left, left_zero.as_ref(), factors.dtype(len))?,
            &centred(right, right_zero.as_ref(), factors.dtype(len))?,
        ),
    }
}

/// From sums, each level of which is worth `scales`, to the node's result. The steps are those of a layer's epilogue.
fn finished(node: &Node, mut sums: Var, scales: &Var) -> Result<Var> {
    let (mut bias, scales) =
        (node.optional_wide(8)?, if scales.size() == 1 { scales.scalar()? } else { scales.clone() });
    if let Some(whole) = bias.take_if(|bias| !bias.dtype().is_float()) {
        sums = sums.plus(&whole.cast(DType::F32)?)?;
    }
    let Some(step) = node.optional_wide(6)?.map(|step| step.scalar()).transpose()? else {
        return if scales.minus(1.0)?.is_known_as_zero() { sums } else { sums.times(&scales)? }
            .plus_any(bias.as_ref());
    };
    let (factors, bias, mut zero) =
        (scales.over(&step)?, bias.map(|bias| bias.over(&step)).transpose()?, zero_point(node, 7)?);
    zero = zero.map(|zero| zero.scalar()).transpose()?;
    let early_zero = zero.take_if(|zero| may_precede_rounding(zero, &factors));
    let offset = bias.map(|bias| bias.plus_any(early_zero.as_ref())).transpose()?.or(early_zero.clone());
    let mut results = sums.times(&factors)?.plus_any(offset.as_ref())?;
    if node.flag(keys::RECTIFIES, false)? {
        results = results.zip(&MAXIMUM, &early_zero.map_or_else(|| results.number(0.0), Ok)?)?;
    }
    shifted_levels(&results, zero.as_ref(), levels_of(node.input(7)?.dtype())?)
}

/// An odd zero point would send ties the other way. Only a factor of few digits makes those more than flukes.
fn may_precede_rounding(zero: &Var, factors: &Var) -> bool {
    let all = |x: &Var, holds: fn(f32) -> bool| {
        x.peek().is_some_and(|known| known.bits().iter().copied().all(holds))
    };
    all(zero, |zero| zero % 2.0 == 0.0)
        || (factors.dtype() == DType::F32 && all(factors, |factor| factor.to_bits().trailing_zeros() < 16))
}
