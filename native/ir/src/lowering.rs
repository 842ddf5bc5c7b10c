//! How an operator says what it computes: by building arrays from its inputs.
//!
//! Arrays hold float32. The 16-bit floats are widened on the way in, and stay wide on the way out. So do
//! the levels of a quantized array, which are whole numbers.

use garret_base::{Result, bail, ensure, error, memory};
use garret_kernels::conv::Arithmetic;
use garret_kernels::elementwise::{Binary, Expression, Number, Term, Unary};
use garret_kernels::window::Geometry;
use garret_tensor::fold::Reducer;
use garret_tensor::view::View;
use garret_tensor::{DType, Shape, Tensor};

use crate::formula::Formula;
use crate::function::{Function, Type, ValueId};
use crate::layer::Layer;
use crate::patch::{Additions, Patch};
use crate::primitive::{Loop, Order, Primitive};

/// A value under a shape, in row-major order. It is never empty.
#[derive(Clone, Debug)]
pub struct Array {
    pub(crate) value: ValueId,
    pub shape: Shape,
}

impl Array {
    pub fn reshaped(&self, shape: impl Into<Shape>) -> Array {
        let shape = shape.into();
        assert_eq!(shape.size(), self.shape.size(), "a reshape keeps the size");
        Array { value: self.value, shape }
    }

    /// A vector as it broadcasts along an axis of an array of this rank.
    pub fn along(&self, axis: usize, rank: usize) -> Array {
        self.reshaped((0..rank).map(|at| if at == axis { self.shape.size() } else { 1 }).collect::<Shape>())
    }
}

pub struct Lowering<'a> {
    patch: Patch<'a>,
    /// Each with the type that the graph gives it.
    inputs: &'a [(ValueId, Type)],
    /// `None` for a hidden output that inference leaves open.
    output_types: &'a [Option<Type>],
    outputs: Vec<Option<ValueId>>,
}

fn is_narrow_float(dtype: DType) -> bool {
    dtype.is_float() && dtype != DType::F64
}

/// Kernels size their tables before the arrays exist, so the arrays must be able to.
fn check_size(shape: &Shape) -> Result<()> {
    ensure!(shape.size() > 0, "an array is empty");
    ensure!(shape.size() <= memory::limit() / size_of::<f32>(), "an array would not fit in memory");
    Ok(())
}

/// Inputs and outputs.
impl<'a> Lowering<'a> {
    pub fn new(patch: Patch<'a>, inputs: &'a [(ValueId, Type)], output_types: &'a [Option<Type>]) -> Self {
        Lowering { patch, inputs, output_types, outputs: vec![None; output_types.len()] }
    }

    pub fn finish(self) -> (Additions, Vec<Option<ValueId>>) {
        (self.patch.finish(), self.outputs)
    }

    pub fn input_count(&self) -> usize {
        self.inputs.len()
    }

    pub fn input_type(&self, index: usize) -> &'a Type {
        &self.inputs[index].1
    }

    /// Refuses an output that primitives cannot give.
    pub fn output_shape(&self, index: usize) -> Result<Shape> {
        let Some(Type { dtype, shape }) = &self.output_types[index] else { bail!("its shape is not known") };
        ensure!(is_narrow_float(*dtype), "it gives {dtype}");
        check_size(shape).map(|()| shape.clone())
    }

    pub fn output_dtype(&self, index: usize) -> Option<DType> {
        self.output_types[index].as_ref().map(|ty| ty.dtype)
    }

    /// Refuses an input that is empty, or not of a float type of up to 32 bits.
    pub fn input(&mut self, index: usize) -> Result<Array> {
        let dtype = self.input_type(index).dtype;
        ensure!(is_narrow_float(dtype), "it reads {dtype}");
        self.counts(index)
    }

    pub fn inputs(&mut self) -> Result<Vec<Array>> {
        (0..self.input_count()).map(|index| self.input(index)).collect()
    }

    /// As [`Self::input`] for flags and lengths, which may be integers.
    pub fn counts(&mut self, index: usize) -> Result<Array> {
        let (value, Type { dtype, shape }) = &self.inputs[index];
        ensure!(*dtype != DType::F64, "it reads {dtype}");
        check_size(shape)?;
        Ok(Array { value: self.patch.converted(*value, DType::F32), shape: shape.clone() })
    }

    /// Takes any shape of the right size.
    pub fn set_output(&mut self, index: usize, array: Array) -> Result<()> {
        assert_eq!(self.output_shape(index)?.size(), array.shape.size(), "an output has the wrong size");
        self.outputs[index] = Some(array.value);
        Ok(())
    }

    /// Makes an output the elements of an input, of any dtype. `rounds` keeps the loss of a narrower one.
    pub fn pass_on(&mut self, input: usize, output: usize, rounds: bool) -> Result<()> {
        let (value, from) = &self.inputs[input];
        let to = self.output_dtype(output).ok_or_else(|| error!("its shape is not known"))?;
        let stays_wide =
            is_narrow_float(from.dtype) && (to == DType::F32 || (is_narrow_float(to) && !rounds));
        self.outputs[output] =
            Some(if from.dtype == to || stays_wide { *value } else { self.patch.converted(*value, to) });
        Ok(())
    }
}

/// Arrays from arrays.
impl Lowering<'_> {
    pub fn add(&mut self, primitive: Primitive, inputs: &[&Array], shape: impl Into<Shape>) -> Result<Array> {
        let shape = shape.into();
        check_size(&shape)?;
        let value = self.patch.add(primitive, inputs.iter().map(|input| input.value).collect(), &shape);
        Ok(Array { value, shape })
    }

    pub fn number(&mut self, value: f64) -> Array {
        self.vector([value as f32].into_iter()).reshaped([])
    }

    /// The number as a value of `dtype` would hold it.
    pub fn number_in(&mut self, dtype: DType, value: f64) -> Result<Array> {
        Ok(self.number(Tensor::full(dtype, [], value)?.values::<f64>()?[0]))
    }

    pub fn vector(&mut self, values: impl ExactSizeIterator<Item = f32>) -> Array {
        Array { shape: [values.len()].into(), value: self.patch.literal(values) }
    }

    pub fn view(&mut self, source: &Array, view: View) -> Array {
        Array { value: self.patch.view(source.value, &view), shape: view.dims() }
    }

    pub fn permuted(&mut self, source: &Array, order: &[usize]) -> Array {
        self.view(source, View::of(&source.shape).permuted(order))
    }

    /// With axis `from` moved to stand at `to`.
    pub fn moved(&mut self, source: &Array, from: usize, to: usize) -> Array {
        let mut order: Vec<_> = (0..source.shape.len()).filter(|&axis| axis != from).collect();
        order.insert(to, from);
        self.permuted(source, &order)
    }

    pub fn narrowed(&mut self, source: &Array, axis: usize, range: std::ops::Range<usize>) -> Array {
        self.view(source, View::of(&source.shape).narrowed(axis, range.start, range.len(), 1))
    }

    pub fn broadcast(&mut self, source: &Array, shape: &[usize]) -> Array {
        self.view(source, View::broadcast(&source.shape, shape))
    }

    /// `term` of the operands that it numbers, which are broadcast together.
    fn map(&mut self, term: Term, operands: &[&Array]) -> Array {
        let rank = operands.iter().map(|operand| operand.shape.len()).max().unwrap_or(0);
        let len = |operand: &&Array, axis: usize| {
            (axis + operand.shape.len()).checked_sub(rank).map(|at| operand.shape[at])
        };
        let shape: Shape = (0..rank)
            .map(|axis| operands.iter().filter_map(|operand| len(operand, axis)).fold(1, usize::max))
            .collect();
        let operands =
            operands.iter().map(|operand| (operand.value, View::broadcast(&operand.shape, &shape)));
        let formula =
            Formula { expression: Expression::of(term), dims: shape.clone(), operands: operands.collect() };
        Array { value: formula.add_to(&mut self.patch).expect("one term is small enough"), shape }
    }

    pub fn unary(&mut self, function: Unary, x: &Array) -> Array {
        self.map(Term::Unary(function, 0), &[x])
    }

    pub fn clamp(&mut self, x: &Array, min: f32, max: f32) -> Array {
        self.unary(Unary::Clamp(Number(min), Number(max)), x)
    }

    pub fn binary(&mut self, function: Binary, a: &Array, b: &Array) -> Array {
        self.map(Term::Binary(function, 0, 1), &[a, b])
    }

    pub fn with_number(&mut self, function: Binary, a: &Array, b: f64) -> Array {
        let b = self.number(b);
        self.binary(function, a, &b)
    }

    pub fn select(&mut self, condition: &Array, chosen: &Array, otherwise: &Array) -> Array {
        self.map(Term::Select(0, 1, 2), &[condition, chosen, otherwise])
    }

    pub fn concat(&mut self, parts: &[Array], axis: usize) -> Result<Array> {
        let (outer, _, inner) = parts[0].shape.split_at_axis(axis);
        let shape = parts[0].shape.with_dim(axis, parts.iter().map(|part| part.shape[axis]).sum());
        match parts {
            [only] => Ok(only.clone()),
            _ => self.add(Primitive::Concat { outer, inner }, &parts.iter().collect::<Vec<_>>(), shape),
        }
    }

    /// Leaves 1 for the marked axes, which must be neighbours.
    pub fn reduce(&mut self, reducer: Reducer, x: &Array, reduced: &[bool]) -> Result<Array> {
        let marked: Vec<_> = (0..reduced.len()).filter(|&axis| reduced[axis] && x.shape[axis] > 1).collect();
        let axes = marked.first().map_or(0..0, |&first| first..marked[marked.len() - 1] + 1);
        ensure!(axes.clone().all(|axis| reduced[axis] || x.shape[axis] == 1), "its axes are not neighbours");
        let dims = [&x.shape[..axes.start], &x.shape[axes.clone()], &x.shape[axes.end..]]
            .map(|dims| dims.iter().product());
        let shape: Shape =
            x.shape.iter().zip(reduced).map(|(&len, &reduced)| if reduced { 1 } else { len }).collect();
        self.add(Primitive::Reduce { reducer, dims }, &[x], shape)
    }

    /// The products of the matrices in the last two axes. The other axes have equally many.
    pub fn product(&mut self, a: &Array, b: &Array) -> Result<Array> {
        let [left, right] = [a, b].map(|x| {
            let (rows, cols) = (x.shape[x.shape.len() - 2], x.shape[x.shape.len() - 1]);
            View::of(&x.shape).stack(rows, cols).expect("dense matrices are a stack")
        });
        let shape = a.shape.with_dim(a.shape.len() - 1, right.cols);
        self.add(Primitive::Product([left, right]), &[a, b], shape)
    }

    pub fn packed(&mut self, order: Order, weights: &Array) -> Result<Array> {
        self.add(Primitive::Pack(order), &[weights], [order.packed_len()])
    }

    /// Convolves channels-last images. The weights are by filter, channel of its group, and tap. The result
    /// is by image, pixel and channel.
    pub fn layer(&mut self, geometry: Geometry, images: &Array, weights: &Array) -> Result<Array> {
        self.layer_in(Arithmetic::Float32, geometry, images, weights)
    }

    pub fn layer_in(
        &mut self,
        arithmetic: Arithmetic,
        geometry: Geometry,
        images: &Array,
        weights: &Array,
    ) -> Result<Array> {
        ensure!(geometry.is_supported(), "its padding or its size is past what the kernels take");
        let packed = self.packed(Order::of_layer(geometry, arithmetic), weights)?;
        self.packed_layer(Layer::plain(geometry, arithmetic), images, &packed)
    }

    pub fn packed_layer(&mut self, layer: Layer, images: &Array, weights: &Array) -> Result<Array> {
        let geometry = layer.geometry;
        let shape =
            [images.shape.size() / geometry.input_len(), geometry.output_pixels(), geometry.out_channels];
        self.add(Primitive::Layers(vec![layer]), &[images, weights], shape)
    }

    /// A [`Loop`] over one sequence. `body` gets a step of that, the `states` and `shared`, in one list, and
    /// gives the new states. The first of those is also stacked.
    pub fn repeat(
        &mut self,
        [sequence, states, shared]: [&[Array]; 3],
        reverse: bool,
        body: impl FnOnce(&mut Lowering, &[Array]) -> Result<Vec<Array>>,
    ) -> Result<Vec<Array>> {
        let (steps, mut region, inputs) =
            (sequence[0].shape[0], Function::default(), [sequence, states, shared].concat());
        let mut inner = Lowering::new(Patch::new(&region, self.patch.origin), &[], &[]);
        let parameter = |(number, input): (usize, &Array)| {
            let shape = &input.shape[usize::from(number == 0)..];
            inner.add(Primitive::Parameter(number), &[], shape)
        };
        let parameters = inputs.iter().enumerate().map(parameter).collect::<Result<Vec<_>>>()?;
        let results = body(&mut inner, &parameters)?;
        region.order = inner.patch.finish().apply(&mut region).collect();
        region.finish([&results[0]].into_iter().chain(&results).map(|result| result.value).collect(), &[]);

        let stacked = Shape::from([&[steps], &states[0].shape[..]].concat());
        let shapes: Vec<_> =
            [stacked].into_iter().chain(states.iter().map(|state| state.shape.clone())).collect();
        let primitive = Primitive::Loop(Loop { steps, sequences: 1, stacked: 1, reverse });
        let node = self.patch.add_node(
            primitive,
            inputs.iter().map(|input| input.value).collect(),
            shapes.iter().map(Type::floats),
        );
        node.regions.push(region);
        Ok(node.outputs.clone().zip(shapes).map(|(value, shape)| Array { value, shape }).collect())
    }
}

/// Quantized arrays.
impl Lowering<'_> {
    /// As [`Self::output_shape`] for an output of levels.
    pub fn levels_shape(&self, index: usize) -> Result<Shape> {
        let Some(Type { shape, .. }) = &self.output_types[index] else { bail!("its shape is not known") };
        check_size(shape).map(|()| shape.clone())
    }

    /// As [`Self::set_output`] for whole numbers that the output's dtype holds.
    pub fn set_levels(&mut self, index: usize, array: Array) -> Result<()> {
        assert_eq!(self.levels_shape(index)?.size(), array.shape.size(), "an output has the wrong size");
        self.outputs[index] = Some(array.value);
        Ok(())
    }

    /// What the `lower` of another operator, with so many outputs, makes of these arrays: its first output.
    pub fn nested(
        &mut self,
        inputs: &[&Array],
        (outputs, shape): (usize, Shape),
        lower: impl FnOnce(&mut Lowering) -> Result<()>,
    ) -> Result<Array> {
        let (function, origin) = (self.patch.function(), self.patch.origin);
        let inputs: Vec<_> = inputs.iter().map(|input| (input.value, Type::floats(&input.shape))).collect();
        let types = vec![Some(Type::floats(&shape)); outputs];
        let patch = std::mem::replace(&mut self.patch, Patch::new(function, origin));
        let mut inner = Lowering::new(patch, &inputs, &types);
        let lowered = lower(&mut inner);
        let (additions, outputs) = inner.finish();
        self.patch = additions.reopen(function, origin);
        lowered.map(|()| Array { value: outputs[0].expect("an operator sets its first output"), shape })
    }
}
