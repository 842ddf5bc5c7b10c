//! The steps that compute.

use garret_base::{Result, ensure};
use garret_ir::function::Type;
use garret_kernels::elementwise::{Levels, Unary};
use garret_kernels::matrix::Matrix;
use garret_ops_arrays::common::broadcast;
use garret_ops_arrays::common::functions::{CLIP, Function};
use garret_ops_arrays::common::operations::{ADD, DIV, MUL, Operation, SUB};
use garret_tensor::fold::{self, Reducer};
use garret_tensor::product::multiply;
use garret_tensor::view::View;
use garret_tensor::{Buf, DType, Shape, Tensor, with_number, with_width};

use super::{Var, of_one_result};

/// An array, or a number that takes the dtype of what it meets.
pub trait Operand {
    fn beside(self, other: &Var) -> Result<Var>;
}

impl Operand for f64 {
    fn beside(self, other: &Var) -> Result<Var> {
        other.number(self)
    }
}

impl Operand for &Var {
    fn beside(self, _: &Var) -> Result<Var> {
        Ok(self.clone())
    }
}

/// Integers wrap where floats would not.
fn require_floats(dtype: DType) -> Result<()> {
    ensure!(dtype.is_float() || dtype == DType::Bool, "it gives {dtype}");
    Ok(())
}

impl Var {
    pub fn map(&self, function: &'static Function) -> Result<Var> {
        self.map_with(function, [0.0; 2], self.dtype())
    }

    pub fn map_with(&self, function: &'static Function, constants: [f64; 2], dtype: DType) -> Result<Var> {
        let (ty, run) = (Type { dtype, shape: self.shape().clone() }, move |inputs: &[Tensor]| {
            function.apply(&inputs[0], constants)
        });
        self.step(
            "function",
            &[],
            ty,
            &|lowering, inputs| {
                require_floats(dtype).map(|()| function.lower(lowering, &inputs[0], constants))
            },
            of_one_result(run),
        )
    }

    pub fn clamp(&self, min: f64, max: f64) -> Result<Var> {
        self.map_with(&CLIP, [min, max], self.dtype())
    }

    /// Broadcasts.
    pub fn zip(&self, operation: &'static Operation, other: impl Operand) -> Result<Var> {
        self.zip_into(self.dtype(), operation, &other.beside(self)?)
    }

    pub fn compare(&self, operation: &'static Operation, other: impl Operand) -> Result<Var> {
        self.zip_into(DType::Bool, operation, &other.beside(self)?)
    }

    fn zip_into(&self, dtype: DType, operation: &'static Operation, other: &Var) -> Result<Var> {
        ensure!(self.dtype() == other.dtype(), "its operands are {} and {}", self.dtype(), other.dtype());
        self.step(
            "arithmetic",
            &[other],
            Type { dtype, shape: broadcast::shape(self.shape(), other.shape())? },
            &|lowering, inputs| {
                require_floats(dtype).map(|()| operation.lower(lowering, &inputs[0], &inputs[1]))
            },
            of_one_result(|inputs| operation.apply(&inputs[0], &inputs[1])),
        )
    }

    pub fn plus(&self, other: impl Operand) -> Result<Var> {
        self.zip(&ADD, other)
    }

    pub fn minus(&self, other: impl Operand) -> Result<Var> {
        self.zip(&SUB, other)
    }

    pub fn times(&self, other: impl Operand) -> Result<Var> {
        self.zip(&MUL, other)
    }

    pub fn over(&self, other: impl Operand) -> Result<Var> {
        self.zip(&DIV, other)
    }

    pub fn plus_any(&self, other: Option<&Var>) -> Result<Var> {
        other.map_or_else(|| Ok(self.clone()), |other| self.plus(other))
    }

    /// `chosen` where this array of flags holds, and elsewhere `otherwise`.
    pub fn select(&self, chosen: &Var, otherwise: impl Operand) -> Result<Var> {
        let otherwise = otherwise.beside(chosen)?;
        ensure!(self.dtype() == DType::Bool, "a condition cannot be {}", self.dtype());
        ensure!(
            chosen.dtype() == otherwise.dtype(),
            "its choices are {} and {}",
            chosen.dtype(),
            otherwise.dtype()
        );
        let shape = broadcast::shape(self.shape(), &broadcast::shape(chosen.shape(), otherwise.shape())?)?;
        let ty = Type { dtype: chosen.dtype(), shape: shape.clone() };
        let run = move |inputs: &[Tensor]| {
            let [flags, chosen, mut result] =
                [0, 1, 2].map(|at| View::broadcast(inputs[at].shape(), &shape).read(&inputs[at]));
            let (flags, chosen, into) = (flags?, chosen?, result.as_mut().map_err(|fault| fault.clone())?);
            with_width!(chosen.dtype(), T => {
                let sources = flags.bytes().iter().zip(chosen.bits::<T>());
                into.bits_mut::<T>()?.iter_mut().zip(sources).filter(|(_, (flag, _))| **flag != 0).for_each(|(to, (_, from))| *to = *from);
            });
            result
        };
        self.step(
            "selection",
            &[chosen, &otherwise],
            ty,
            &|lowering, x| Ok(lowering.select(&x[0], &x[1], &x[2])),
            of_one_result(run),
        )
    }

    /// The nearest of these levels, or the even one of two. Those of int32 stay floats.
    pub fn rounded_to(&self, levels: Levels) -> Result<Var> {
        let dtype = match levels {
            Levels::Int8 => DType::I8,
            Levels::Uint8 => DType::U8,
            Levels::Int32 => DType::F32,
        };
        self.lowered("rounding", &[], (dtype, self.shape().clone()), &|lowering, x| {
            Ok(lowering.unary(Unary::Quantize(levels), &x[0]))
        })
    }

    /// Leaves 1 for those axes.
    pub fn reduce(&self, reducer: Reducer, axes: &[usize]) -> Result<Var> {
        let marked: Vec<_> = (0..self.rank()).map(|axis| axes.contains(&axis)).collect();
        let shape =
            self.shape().iter().zip(&marked).map(|(&len, &is_reduced)| if is_reduced { 1 } else { len });
        let (dtype, reduced) = (self.dtype(), marked.clone());
        self.step(
            "reduction",
            &[],
            Type { dtype, shape: shape.collect() },
            &|lowering, inputs| {
                ensure!(dtype.is_float(), "it gives {dtype}");
                lowering.reduce(reducer, &inputs[0], &marked)
            },
            of_one_result(move |inputs| fold::reduce(reducer, &inputs[0], inputs[0].shape(), &reduced)),
        )
    }

    pub fn mean(&self, axes: &[usize]) -> Result<Var> {
        let count: usize = axes.iter().map(|&axis| self.shape()[axis]).product();
        self.reduce(Reducer::Sum, axes)?.over(count as f64)
    }

    pub fn softmax(&self, axis: usize) -> Result<Var> {
        self.apply("softmax", &[("axis", axis.to_string())], &[])
    }

    /// The products of the matrices in the last two axes. The other axes are broadcast.
    pub fn product(&self, other: &Var) -> Result<Var> {
        let ([left @ .., rows, inner], [right @ .., same, cols]) = (&self.shape()[..], &other.shape()[..])
        else {
            garret_base::bail!("shapes {} and {} are not of matrices", self.shape(), other.shape());
        };
        let (sides @ [rows, inner, cols], dtype) = ([*rows, *inner, *cols], self.dtype());
        ensure!(
            inner == *same,
            "matrices of shapes {} and {} cannot be multiplied",
            self.shape(),
            other.shape()
        );
        ensure!(dtype == other.dtype(), "its operands are {dtype} and {}", other.dtype());
        if right.is_empty() && !left.is_empty() {
            let all = self.reshape([Shape::from(left).size() * rows, inner])?.product(other)?;
            return all.reshape([left, &[rows, cols]].concat());
        }
        let stack = broadcast::shape(&left.into(), &right.into())?;
        let [a, b, shape] = [[rows, inner], [inner, cols], [rows, cols]]
            .map(|sides| Shape::from([&stack[..], &sides].concat()));
        let (ty, size) = (Type { dtype, shape: shape.clone() }, shape.size());
        self.broadcast(&a)?.step(
            "product",
            &[&other.broadcast(&b)?],
            ty,
            &|lowering, inputs| require_floats(dtype).and_then(|()| lowering.product(&inputs[0], &inputs[1])),
            of_one_result(move |inputs| products(inputs, sides, size)),
        )
    }
}

fn products(inputs: &[Tensor], [rows, inner, cols]: [usize; 3], size: usize) -> Result<Tensor> {
    with_number!(inputs[0].dtype(), T => {
        let (a, b, mut out) = (inputs[0].values::<T>()?, inputs[1].values::<T>()?, Buf::<T>::zeros([size])?);
        for (at, out) in out.chunks_exact_mut(rows * cols).enumerate().filter(|_| inner > 0) {
            let [a, b] = [Matrix::new(&a[at * rows * inner..], rows, inner), Matrix::new(&b[at * inner * cols..], inner, cols)];
            multiply(1 as T, a, b, 0 as T, out);
        }
        Ok(out.into())
    })
}
