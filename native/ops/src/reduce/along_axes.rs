//! Sums, products, extremes and norms over any set of axes.

use super::fold::{self, Reducer};
use crate::elementwise::functions::{NAN_TO, SIGN};
use crate::elementwise::operations::{ADD, DIV, EQUAL, MUL, NOT_EQUAL};
use crate::prelude::*;
use crate::shape::view::View;
use crate::sparse::reduce as sparse;

params! {
    pub struct ReduceParams {
        /// The axes to reduce; all of them if none is given.
        axis: Option<Dims> = "None",
        /// Keeps each reduced axis, with length 1.
        keepdims: bool = "0",
        /// Reduces the axes that `axis` does not name.
        exclude: bool = "0",
    }
}

params! {
    pub struct NormParams {
        /// 1 sums the magnitudes, and 2 takes the root of the summed squares.
        ord: i32 = "2" where 1..=2,
        /// The axes to reduce; all of them if none is given.
        axis: Option<Dims> = "None",
        /// The type of the result, if not that of the input.
        out_dtype: Option<DType> as "{None, 'float16', 'float32', 'float64', 'int32', 'int64', 'int8'}" = "None",
        /// Keeps each reduced axis, with length 1.
        keepdims: bool = "0",
    }
}

/// Which axes a reduction removes.
#[derive(Debug, Clone, Default)]
pub struct Axes {
    /// `None` stands for all.
    pub listed: Option<Vec<i64>>,
    pub exclude: bool,
    pub keepdims: bool,
    /// Whether a full reduction has no axes even outside NumPy mode.
    pub numpy: bool,
}

impl Axes {
    /// In the classic operators an empty list also stands for all axes.
    pub fn classic(axes: Option<Dims>, keepdims: bool) -> Self {
        Self { listed: axes.map(|axes| axes.0).filter(|axes| !axes.is_empty()), keepdims, ..Self::default() }
    }

    pub fn mask(&self, rank: usize) -> Result<Vec<bool>> {
        let Some(listed) = &self.listed else { return Ok(vec![true; rank]) };
        let mut mask = vec![self.exclude; rank];
        for &axis in listed {
            let marked = &mut mask[resolve_axis(axis, rank)?];
            ensure!(*marked == self.exclude, "the axes {listed:?} name one axis twice");
            *marked = !self.exclude;
        }
        Ok(mask)
    }

    /// `shape` with 1 for each reduced axis.
    pub fn kept(&self, shape: &Shape) -> Result<Shape> {
        let mask = self.mask(shape.len())?;
        Ok(shape.iter().zip(mask).map(|(&len, reduced)| if reduced { 1 } else { len }).collect())
    }

    /// How many values go into each result.
    pub fn count(&self, shape: &Shape) -> Result<usize> {
        Ok(shape
            .iter()
            .zip(self.mask(shape.len())?)
            .filter(|pair| pair.1)
            .map(|pair| *pair.0)
            .collect::<Shape>()
            .size())
    }

    /// Infers every output from the first input.
    pub fn infer(&self, shapes: &mut Shapes) -> Result<()> {
        let Some(dims) = shapes.input(0).dims() else { return Ok(()) };
        let marked = dims.iter().zip(self.mask(dims.len())?);
        let mut kept: Vec<_> = marked
            .filter_map(|(&dim, reduced)| if reduced { self.keepdims.then_some(Some(1)) } else { Some(dim) })
            .collect();
        if kept.is_empty() && !shapes.numpy && !self.numpy {
            kept.push(Some(1));
        }
        (0..shapes.outputs().len()).try_for_each(|output| shapes.set_output(output, kept.clone()))
    }

    /// The results, with 1 for each reduced axis.
    pub fn reduce(&self, reducer: Reducer, input: &Tensor) -> Result<Tensor> {
        let shape = input.shape();
        fold::reduce(reducer, input, shape, &self.mask(shape.len())?)?.reshaped(self.kept(shape)?)
    }

    pub fn mean(&self, input: &Tensor) -> Result<Tensor> {
        divide(&self.reduce(Reducer::Sum, input)?, self.count(input.shape())? as f64)
    }
}

/// `values / count`, without rounding the count to a narrow type.
pub fn divide(values: &Tensor, count: f64) -> Result<Tensor> {
    let dtype = with_number!(values.dtype(), T => T::DTYPE);
    DIV.apply_in(dtype, values, &Tensor::full(dtype, [], count)?)
}

/// How the dtype of a result follows from the input's.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ResultType {
    Same,
    Fixed(DType),
    /// The same, but this for integers and booleans.
    FloatOr(DType),
    /// The same, but int64 for booleans.
    Counting,
}

impl ResultType {
    pub fn unless(self, dtype: Option<DType>) -> Self {
        dtype.map_or(self, Self::Fixed)
    }

    pub fn infer(self, types: &mut Types) -> Result<()> {
        let dtype = match (self, types.input(0)) {
            (Self::Same, _) => return types.all_same(),
            (Self::Fixed(dtype), _) => Some(dtype),
            (Self::FloatOr(dtype), Some(given)) if !given.is_float() => Some(dtype),
            (Self::Counting, Some(DType::Bool)) => Some(DType::I64),
            (_, given) => given,
        };
        (0..types.outputs().len()).try_for_each(|output| types.set_output(output, dtype))
    }
}

pub struct Reduce {
    pub reducer: Reducer,
    /// Whether the result is divided by the number of values.
    pub mean: bool,
    pub axes: Axes,
    pub result: ResultType,
}

impl Operator for Reduce {
    fn shapes(&self, shapes: &mut Shapes) -> Result<()> {
        if let (Reducer::Max | Reducer::Min, Some(shape)) = (self.reducer, shapes.known(0)) {
            let mask = self.axes.mask(shape.len())?;
            let is_empty = shape.iter().zip(mask).any(|(&len, reduced)| reduced && len == 0);
            ensure!(!is_empty, "an empty axis of shape {shape} has no largest or smallest value");
        }
        self.axes.infer(shapes)
    }

    fn types(&self, types: &mut Types) -> Result<()> {
        self.result.infer(types)
    }

    fn storage(&self, _: &[StorageType]) -> Option<StorageType> {
        sparse::ignores_zeros(self.reducer).then_some(StorageType::Dense)
    }

    fn forward(&self, call: &mut Call) -> Result<()> {
        let (mut input, dtype) = (call.inputs()[0].clone(), call.output_dtype(0));
        if dtype == DType::F64 || (dtype.is_float() && !input.dtype().is_float()) {
            input = input.into_dtype(DType::F64)?;
        }
        let mut result = match &input {
            Value::Dense(tensor) => self.axes.reduce(self.reducer, tensor)?,
            Value::Sparse(stored) => sparse::reduce(self.reducer, &self.axes, stored)?.into_dense()?,
        };
        if self.mean {
            result = divide(&result, self.axes.count(input.shape())? as f64)?;
        }
        call.set_output(0, result)
    }

    fn backward_reads(&self) -> Reads {
        match self.reducer {
            Reducer::Sum => Reads::Neither,
            Reducer::Max | Reducer::Min | Reducer::Norm2 => Reads::Both,
            _ => Reads::Inputs,
        }
    }

    fn backward(&self, back: &mut Backward) -> Result<()> {
        let shape = back.input_shape(0);
        let kept = self.axes.kept(shape)?;
        let mut head = back.head(0)?.reshaped(&kept)?;
        if self.reducer == Reducer::Sum {
            if self.mean {
                head = divide(&head, self.axes.count(shape)? as f64)?;
            }
            return back.set_gradient(0, View::broadcast(&kept, shape).read(&head)?);
        }
        let input = back.stored_input(0).to_dense()?;
        let result = || back.output(0)?.reshaped(&kept);
        let slope = match self.reducer {
            Reducer::Max | Reducer::Min => EQUAL.apply(&input, &result()?)?,
            Reducer::Norm1 => SIGN.apply(&input, [0.0; 2])?,
            Reducer::Norm2 => {
                // A norm of zero has the subgradient zero.
                let norm = result()?;
                let is_zero = EQUAL.apply(&norm, &Tensor::zeros(norm.dtype(), [])?)?;
                DIV.apply(&input, &ADD.apply(&norm, &is_zero)?)?
            }
            Reducer::Product => self.product_of_others(&input)?,
            Reducer::NanProduct => {
                let others = self.product_of_others(&NAN_TO.apply(&input, [1.0, 0.0])?)?;
                MUL.apply(&others, &EQUAL.apply(&input, &input)?)?
            }
            Reducer::NanSum => EQUAL.apply(&input, &input)?,
            Reducer::Sum | Reducer::SumOfSquares => {
                MUL.apply(&input, &Tensor::full(input.dtype(), [], 2.0)?)?
            }
        };
        back.set_gradient(0, MUL.apply(&slope, &head)?)
    }
}

impl Reduce {
    /// For each value, the product of the others in its group. Dividing the whole would fail at zeros.
    fn product_of_others(&self, input: &Tensor) -> Result<Tensor> {
        let input = input.cast(DType::F64)?;
        let is_zero = EQUAL.apply(&input, &Tensor::zeros(DType::F64, [])?)?;
        let factors = ADD.apply(&input, &is_zero)?;
        let others = DIV.apply(&self.axes.reduce(Reducer::Product, &factors)?, &factors)?;
        let has_other_zeros = NOT_EQUAL.apply(&self.axes.reduce(Reducer::Sum, &is_zero)?, &is_zero)?;
        MUL.apply(&others, &EQUAL.apply(&has_other_zeros, &Tensor::zeros(DType::F64, [])?)?)
    }
}

pub fn register(registry: &mut Registry) {
    let reductions: [(_, &[&str], _, _); 7] = [
        ("sum", &["_sparse_sum", "sum_axis"], Reducer::Sum, "Adds up the values along the given axes."),
        ("mean", &["_sparse_mean"], Reducer::Sum, "Averages the values along the given axes."),
        ("prod", &[], Reducer::Product, "Multiplies the values along the given axes."),
        ("max", &["max_axis"], Reducer::Max, "The largest value along the given axes; NaN wins."),
        ("min", &["min_axis"], Reducer::Min, "The smallest value along the given axes; NaN wins."),
        ("nansum", &[], Reducer::NanSum, "Adds up the values along the given axes, skipping NaN."),
        ("nanprod", &[], Reducer::NanProduct, "Multiplies the values along the given axes, skipping NaN."),
    ];
    for (name, aliases, reducer, doc) in reductions {
        let make = move |p: ReduceParams| {
            let axes = Axes { exclude: p.exclude, ..Axes::classic(p.axis, p.keepdims) };
            Ok(Reduce { reducer, mean: name == "mean", axes, result: ResultType::Same })
        };
        registry.add_with(name, &["data"], doc, make).alias(aliases);
    }
    let norm = |p: NormParams| {
        let reducer = if p.ord == 1 { Reducer::Norm1 } else { Reducer::Norm2 };
        let result = ResultType::Same.unless(p.out_dtype);
        Ok(Reduce { reducer, mean: false, axes: Axes::classic(p.axis, p.keepdims), result })
    };
    let doc = "The 1-norm or 2-norm of the values along the given axes, taken as one vector.";
    registry.add_with("norm", &["data"], doc, norm).alias(&["_sparse_norm"]);
}
