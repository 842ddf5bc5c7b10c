//! Operators that join arrays along an axis.

use garret_ir::prelude::*;
use garret_tensor::join::join_rows;
use garret_tensor::view::View;

use crate::sparse::csr;

/// Joins all inputs, given how many axes of the output come before the joined one.
pub fn join_inputs(call: &mut Call, axis: usize) -> Result<()> {
    let parts: Vec<_> = (0..call.inputs().len()).map(|index| call.input(index)).collect();
    call.set_output(0, join_rows(&parts, call.output_shape(0)?[..axis].iter().product())?)
}

/// [`join_inputs`] in primitives.
pub fn lower_join(lowering: &mut Lowering, axis: impl FnOnce(usize) -> Result<usize>) -> Result<()> {
    let shape = lowering.output_shape(0)?;
    let (outer, _, inner) = shape.split_at_axis(axis(shape.len())?);
    let split = |part: &Array| part.reshaped([outer, part.shape.size() / (outer * inner), inner]);
    let parts: Vec<_> = lowering.inputs()?.iter().map(split).collect();
    let joined = lowering.concat(&parts, 1)?;
    lowering.set_output(0, joined)
}

/// The gradient of [`join_inputs`].
pub fn split_head(back: &mut Backward, axis: usize) -> Result<()> {
    let (head, rows) = (back.head(0)?, back.output_shape(0)[..axis].iter().product::<usize>().max(1));
    let mut start = 0;
    for input in 0..back.input_count() {
        let width = back.input_shape(input).size() / rows;
        if back.wants(input) {
            back.set_gradient(
                input,
                View::of(&[rows, head.len() / rows]).narrowed(1, start, width, 1).read(&head)?,
            )?;
        }
        start += width;
    }
    Ok(())
}

params! {
    pub struct ConcatParams {
        /// The number of inputs.
        num_args: usize as "int" where 1..=MAX_ARITY,
        /// The axis to join along.
        dim: i32 = "1",
    }
}

pub struct Concat {
    pub num_args: usize,
    pub dim: i32,
    /// How many inputs of unknown length may share equally what the output has left.
    pub equal_unknowns: usize,
}

impl Operator for Concat {
    fn inputs(&self) -> Option<Names> {
        Some(numbered("arg", self.num_args))
    }

    fn shapes(&self, shapes: &mut Shapes) -> Result<()> {
        let mut joined = shapes.inputs()[..self.num_args].iter().chain(&shapes.outputs()[..1]);
        let Some(rank) = joined.find_map(PartialShape::rank) else {
            return Ok(());
        };
        let axis = resolve_axis(self.dim, rank)?;
        let with_len = |shape: &PartialShape, len| -> PartialShape {
            (0..rank).map(|at| if at == axis { len } else { shape.dim(at) }).collect()
        };
        let mut shared = with_len(&shapes.output(0), None);
        for input in 0..self.num_args {
            shapes.set_input(input, shared)?;
            shared = with_len(&shapes.inputs()[input], None);
        }
        let lengths: Vec<_> = shapes.inputs()[..self.num_args].iter().map(|shape| shape.dim(axis)).collect();
        let known = lengths.iter().flatten().fold(0usize, |sum, &len| sum.saturating_add(len));
        let unknowns = lengths.iter().filter(|len| len.is_none()).count();
        shapes.set_output(0, with_len(&shared, (unknowns == 0).then_some(known)))?;
        let left = shapes.output(0).dim(axis).and_then(|total| total.checked_sub(known));
        let share =
            left.filter(|_| unknowns <= self.equal_unknowns).and_then(|left| left.checked_div(unknowns));
        (0..self.num_args)
            .try_for_each(|input| shapes.set_input(input, with_len(&shared, lengths[input].or(share))))
    }

    fn storage(&self, inputs: &[StorageType]) -> Option<StorageType> {
        (self.dim == 0 && inputs.iter().all(|&storage| storage == StorageType::Csr))
            .then_some(StorageType::Csr)
    }

    fn forward(&self, call: &mut Call) -> Result<()> {
        if let Some(parts) = call.inputs().iter().map(Value::as_sparse).collect::<Option<Vec<_>>>() {
            return call.set_output(0, csr::stack(&parts, call.output_shape(0)?)?);
        }
        join_inputs(call, resolve_axis(self.dim, call.inputs()[0].shape().len())?)
    }

    fn lower(&self, lowering: &mut Lowering) -> Result<()> {
        lower_join(lowering, |rank| resolve_axis(self.dim, rank))
    }

    fn backward_reads(&self) -> Reads {
        Reads::Neither
    }

    fn lower_gradient(&self, back: &mut Pullback) -> Result<()> {
        let (head, mut start) = (back.head.clone(), 0);
        let axis = resolve_axis(self.dim, head.shape.len())?;
        (0..self.num_args).try_for_each(|input| {
            let len = back.input_type(input).shape[axis];
            start += len;
            let part = back.narrowed(&head, axis, start - len..start);
            back.set_gradient(input, &part)
        })
    }

    fn backward(&self, back: &mut Backward) -> Result<()> {
        split_head(back, resolve_axis(self.dim, back.output_shape(0).len())?)
    }
}

params! {
    pub struct Stack {
        /// Where the new axis stands in the result.
        axis: i32 = "0",
        /// The number of inputs.
        num_args: usize as "int" where 1..=MAX_ARITY,
    }
}

impl Operator for Stack {
    fn inputs(&self) -> Option<Names> {
        Some(numbered("arg", self.num_args))
    }

    fn shapes(&self, shapes: &mut Shapes) -> Result<()> {
        if let Some(mut dims) = shapes.output(0).dims() {
            dims.remove(resolve_axis(self.axis, dims.len())?);
            shapes.set_input(0, dims)?;
        }
        let Some(mut dims) = shapes.same(0..self.num_args, [])?.dims() else { return Ok(()) };
        dims.insert(resolve_axis(self.axis, dims.len() + 1)?, Some(self.num_args));
        shapes.set_output(0, dims)
    }

    fn forward(&self, call: &mut Call) -> Result<()> {
        join_inputs(call, resolve_axis(self.axis, call.input(0).rank() + 1)?)
    }

    fn lower(&self, lowering: &mut Lowering) -> Result<()> {
        lower_join(lowering, |rank| resolve_axis(self.axis, rank))
    }

    fn backward_reads(&self) -> Reads {
        Reads::Neither
    }

    fn backward(&self, back: &mut Backward) -> Result<()> {
        split_head(back, resolve_axis(self.axis, back.output_shape(0).len())?)
    }
}

pub fn register(registry: &mut Registry) {
    let concats: [(_, &[&str], _, _); 2] = [
        ("Concat", &["_sparse_concat", "concat"], 1, "Joins arrays along one of their axes."),
        // The input weights of the two directions of a recurrent layer are equally long.
        ("_rnn_param_concat", &["_npi_rnn_param_concat"], 2, "Joins the weights of a recurrent layer."),
    ];
    for (name, aliases, equal_unknowns, doc) in concats {
        let make = move |ConcatParams { num_args, dim }| Ok(Concat { num_args, dim, equal_unknowns });
        registry.add_with(name, &["data[]"], doc, make).alias(aliases).variadic();
    }
    registry.add::<Stack>("stack", &["data[]"], "Joins arrays of one shape along a new axis.").variadic();
}
