//! Operators that give the same elements, in the same order, another shape.

use garret_ir::prelude::*;
use garret_tensor::partial_shape::product;
use garret_tensor::resolve_reshape_codes;

use crate::common::dims::types_of_first_input;
use crate::common::dims::{Dim, distinct_axes};

/// How an operator that only changes the shape finds the new one.
pub trait ReshapeRule: Send + Sync + 'static {
    fn shapes(&self, shapes: &mut Shapes) -> Result<()>;
}

/// Any operator whose output is its first input under another shape.
pub struct Reshaping(pub Box<dyn ReshapeRule>);

impl Reshaping {
    pub fn by(rule: impl ReshapeRule) -> Result<Self> {
        Ok(Self(Box::new(rule)))
    }
}

impl Operator for Reshaping {
    fn shapes(&self, shapes: &mut Shapes) -> Result<()> {
        self.0.shapes(shapes)?;
        let (input, output) = (shapes.input(0), shapes.output(0));
        let mismatch = || error!("cannot reshape {input} to {output}: their sizes differ");
        match (input.known(), output.known()) {
            (Some(from), Some(to)) if from.size() == to.size() => Ok(()),
            (Some(_), Some(_)) => Err(mismatch()),
            (Some(from), None) => shapes.set_output(0, with_size(&output, from.size()).ok_or_else(mismatch)?),
            (None, Some(to)) => shapes.set_input(0, with_size(&input, to.size()).ok_or_else(mismatch)?),
            (None, None) => Ok(()),
        }
    }

    fn types(&self, types: &mut Types) -> Result<()> {
        types_of_first_input(types)
    }

    fn forward(&self, call: &mut Call) -> Result<()> {
        call.set_output(0, call.input(0).clone().reshaped(call.output_shape(0)?)?)
    }

    fn lower(&self, lowering: &mut Lowering) -> Result<()> {
        lowering.pass_on(0, 0, false)
    }

    fn backward_reads(&self) -> Reads {
        Reads::Neither
    }

    fn lower_gradient(&self, back: &mut Pullback) -> Result<()> {
        back.pass_head_back()
    }

    fn backward(&self, back: &mut Backward) -> Result<()> {
        back.set_gradient(0, back.head(0)?)
    }
}

/// Fills in a single unknown dimension. `None` if no value of it gives `size`.
fn with_size(shape: &PartialShape, size: usize) -> Option<PartialShape> {
    let dims = shape.dims().unwrap_or_default();
    let others = dims.iter().flatten().fold(1usize, |size, &dim| size.saturating_mul(dim));
    if dims.iter().filter(|dim| dim.is_none()).count() != 1 || (others == 0 && size == 0) {
        return Some(shape.clone());
    }
    size.is_multiple_of(others).then(|| dims.iter().map(|dim| dim.or(Some(size / others))).collect())
}

params! {
    pub struct Reshape {
        /// The new dimensions. 0 keeps one, -1 is whatever remains, -2 keeps all the rest, -3 joins two,
        /// and -4 splits one into the two values that follow.
        shape: Dims = "[]",
        /// Matches the special values to the input's axes from the right.
        reverse: bool = "0",
        /// The older form of `shape`, in which 0 is whatever remains.
        target_shape: Dims = "[]",
        /// With `target_shape`, keeps the first dimension.
        keep_highest: bool = "0",
    }
}

impl ReshapeRule for Reshape {
    fn shapes(&self, shapes: &mut Shapes) -> Result<()> {
        let input = shapes.input(0).dims();
        if !self.shape.is_empty() {
            return match input {
                Some(dims) => shapes.set_output(0, resolve_reshape_codes(&dims, &self.shape, self.reverse)?),
                None if self.shape.iter().any(|&code| code < -1) => Ok(()),
                None => shapes.set_output(0, self.shape.partial_shape(false)?),
            };
        }
        match self.target_shape.partial_shape(false)?.dims() {
            Some(mut target) => {
                if self.keep_highest {
                    target[0] = shapes.input(0).dim(0);
                }
                shapes.set_output(0, target)
            }
            None if shapes.numpy && shapes.output(0).rank().is_none() => {
                shapes.set_output(0, Shape::default())
            }
            None => Ok(()),
        }
    }
}

pub struct Flatten;

impl ReshapeRule for Flatten {
    fn shapes(&self, shapes: &mut Shapes) -> Result<()> {
        let Some(mut dims) = shapes.input(0).dims() else { return shapes.set_output(0, [None, None]) };
        let Some((first, rest)) = dims.split_first_mut() else { return shapes.set_output(0, [1, 1]) };
        shapes.set_output(0, [*first, product(rest)])?;
        *first = shapes.output(0).dim(0);
        shapes.set_input(0, dims)
    }
}

params! {
    pub struct ExpandDims {
        /// Where the new axis stands in the result.
        axis: i32,
    }
}

impl ReshapeRule for ExpandDims {
    fn shapes(&self, shapes: &mut Shapes) -> Result<()> {
        if let Some(mut dims) = shapes.input(0).dims() {
            dims.insert(resolve_axis(self.axis, dims.len() + 1)?, Some(1));
            shapes.set_output(0, dims)?;
        }
        let Some(mut dims) = shapes.output(0).dims() else { return Ok(()) };
        dims.remove(resolve_axis(self.axis, dims.len())?);
        shapes.set_input(0, dims)
    }
}

params! {
    pub struct Squeeze {
        /// The axes to drop, each of length 1; all such axes if none is given.
        axis: Option<Dims> = "None",
    }
}

impl Squeeze {
    /// What is left of `shape`, once that is certain.
    pub fn remaining(&self, shape: &PartialShape) -> Result<Option<Vec<Dim>>> {
        let Some(dims) = shape.dims() else { return Ok(None) };
        let Some(axes) = &self.axis else {
            return Ok(shape.is_known().then(|| dims.into_iter().filter(|&dim| dim != Some(1)).collect()));
        };
        let axes = distinct_axes(axes, dims.len())?;
        for &axis in &axes {
            ensure!(dims[axis].unwrap_or(1) == 1, "axis {axis} of shape {shape} does not have length 1");
        }
        Ok(Some((0..dims.len()).filter(|axis| !axes.contains(axis)).map(|axis| dims[axis]).collect()))
    }
}

impl ReshapeRule for Squeeze {
    fn shapes(&self, shapes: &mut Shapes) -> Result<()> {
        match self.remaining(&shapes.input(0))? {
            Some(dims) if dims.is_empty() => shapes.set_output(0, shapes.scalar()),
            Some(dims) => shapes.set_output(0, dims),
            None => Ok(()),
        }
    }
}

params! {
    pub struct ReshapeLike {
        /// The first axis of `lhs` to replace.
        lhs_begin: Option<i32> = "None",
        /// The axis of `lhs` after the last one to replace.
        lhs_end: Option<i32> = "None",
        /// The first axis of `rhs` to take.
        rhs_begin: Option<i32> = "None",
        /// The axis of `rhs` after the last one to take.
        rhs_end: Option<i32> = "None",
    }
}

impl ReshapeRule for ReshapeLike {
    fn shapes(&self, shapes: &mut Shapes) -> Result<()> {
        let (Some(mut dims), Some(like)) = (shapes.input(0).dims(), shapes.input(1).dims()) else {
            return Ok(());
        };
        let range = |begin: Option<i32>, end: Option<i32>, rank: usize| {
            let place = |at: i32| i64::from(at) + if at < 0 { rank as i64 } else { 0 };
            let (begin, end) = (begin.map_or(0, place), end.map_or(rank as i64, place));
            ensure!(
                0 <= begin && begin <= end && end <= rank as i64,
                "axes {begin} to {end} are not among {rank} axes"
            );
            Ok(begin as usize..end as usize)
        };
        let taken = &like[range(self.rhs_begin, self.rhs_end, like.len())?];
        dims.splice(range(self.lhs_begin, self.lhs_end, dims.len())?, taken.iter().copied());
        shapes.set_output(0, dims)
    }
}

pub fn register(registry: &mut Registry) {
    let doc = "Gives the elements, in their order, another shape of the same size.";
    registry.add_with("Reshape", &["data"], doc, |p: Reshape| Reshaping::by(p)).alias(&["reshape"]);
    registry
        .add_with("Flatten", &["data"], "Joins all axes after the first into one.", |_: NoParams| {
            Reshaping::by(Flatten)
        })
        .alias(&["_npx_batch_flatten", "flatten"]);
    registry
        .add_with("expand_dims", &["data"], "Adds an axis of length 1.", |p: ExpandDims| Reshaping::by(p))
        .alias(&["_npi_expand_dims"]);
    registry.add_with("squeeze", &["data"], "Drops axes of length 1.", |p: Squeeze| Reshaping::by(p));
    let doc =
        "Gives `lhs` the shape of `rhs`, or a range of its axes the dimensions of a range of the other's.";
    registry
        .add_with("reshape_like", &["lhs", "rhs"], doc, |p: ReshapeLike| Reshaping::by(p))
        .alias(&["_npx_reshape_like"]);
}
