//! The nodes that forms are written in. A length is a vector of one int64.

use garret_ops_onnx::data_type;
use garret_tensor::{DType, Element, Tensor};

use crate::writer::Setting::{Int, Ints};
use crate::writer::{Settings, Wire, Writer};

/// A value, or a number that takes the dtype of what it meets.
pub trait Operand {
    fn beside(self, other: &Wire) -> Wire;
}

impl Operand for f64 {
    fn beside(self, other: &Wire) -> Wire {
        other.number(self)
    }
}

impl Operand for &Wire {
    fn beside(self, other: &Wire) -> Wire {
        self.cast(other.dtype)
    }
}

impl Writer {
    /// A few numbers of a form's own.
    pub fn vector<T: Element>(&self, values: &[T]) -> Wire {
        self.constant(Tensor::from_slice([values.len()], values).expect("a few numbers fit in memory"))
    }

    pub fn number(&self, dtype: DType, value: f64) -> Wire {
        self.constant(Tensor::full(dtype, [], value).expect("a number fits in memory"))
    }

    pub fn concat(&self, parts: &[Wire], axis: i64) -> Wire {
        match parts {
            [] => self.vector::<i64>(&[]),
            [only] => only.clone(),
            [first, others @ ..] => first.with("Concat", &Vec::from_iter(others), &[("axis", Int(axis))]),
        }
    }
}

macro_rules! binary {
    ($($method:ident $op:literal)+ ; $($test:ident $comparison:literal)+) => {
        $(pub fn $method(&self, other: impl Operand) -> Wire {
            self.op($op, &[&other.beside(self)])
        })+
        $(pub fn $test(&self, other: impl Operand) -> Wire {
            self.compare($comparison, other)
        })+
    };
}

impl Wire {
    binary!(
        plus "Add" minus "Sub" times "Mul" over "Div" at_least "Max" at_most "Min" and "And" power "Pow";
        equals "Equal" above "Greater" below "Less" not_below "GreaterOrEqual"
    );

    pub fn number(&self, value: f64) -> Wire {
        self.writer.number(self.dtype, value)
    }

    pub fn ints(&self, values: &[i64]) -> Wire {
        self.writer.vector(values)
    }

    /// The one output of a node whose first input this is.
    pub fn giving(&self, dtype: DType, op: &str, others: &[&Wire], settings: Settings) -> Wire {
        let inputs: Vec<_> = [&self].into_iter().chain(others).map(|&input| Some(input)).collect();
        self.writer.node(op, &inputs, settings, &[dtype]).remove(0)
    }

    pub fn with(&self, op: &str, others: &[&Wire], settings: Settings) -> Wire {
        self.giving(self.dtype, op, others, settings)
    }

    pub fn op(&self, op: &str, others: &[&Wire]) -> Wire {
        self.with(op, others, &[])
    }

    pub fn map(&self, op: &str) -> Wire {
        self.op(op, &[])
    }

    pub fn compare(&self, op: &str, other: impl Operand) -> Wire {
        self.giving(DType::Bool, op, &[&other.beside(self)], &[])
    }

    pub fn cast(&self, dtype: DType) -> Wire {
        if dtype == self.dtype {
            self.clone()
        } else {
            self.giving(dtype, "Cast", &[], &[("to", Int(data_type::code(dtype).into()))])
        }
    }

    /// Its own values where the condition holds, and elsewhere the others.
    pub fn only_if(&self, condition: &Wire, otherwise: impl Operand) -> Wire {
        condition.cast(DType::Bool).giving(self.dtype, "Where", &[self, &otherwise.beside(self)], &[])
    }

    pub fn shape(&self) -> Wire {
        self.giving(DType::I64, "Shape", &[], &[])
    }

    pub fn length(&self, axis: i64) -> Wire {
        self.shape().op("Gather", &[&self.ints(&[axis])])
    }

    /// -1 is what remains, and 0 keeps an axis.
    pub fn reshape(&self, codes: &[i64]) -> Wire {
        self.op("Reshape", &[&self.ints(codes)])
    }

    /// No length may be -1.
    pub fn reshape_to(&self, shape: &Wire) -> Wire {
        self.with("Reshape", &[shape], &[("allowzero", Int(1))])
    }

    pub fn expand(&self, shape: &Wire) -> Wire {
        self.op("Expand", &[shape])
    }

    pub fn unsqueeze(&self, axes: &[i64]) -> Wire {
        if axes.is_empty() { self.clone() } else { self.op("Unsqueeze", &[&self.ints(axes)]) }
    }

    pub fn squeeze(&self, axes: &[i64]) -> Wire {
        if axes.is_empty() { self.clone() } else { self.op("Squeeze", &[&self.ints(axes)]) }
    }

    /// Its elements as they broadcast along an axis of an array of this rank.
    pub fn along(&self, axis: usize, rank: usize) -> Wire {
        self.reshape(&[vec![-1], vec![1; rank - axis - 1]].concat())
    }

    pub fn permute(&self, order: &[i64]) -> Wire {
        if order.is_sorted() {
            self.clone()
        } else {
            self.with("Transpose", &[], &[("perm", Ints(order.to_vec()))])
        }
    }

    /// With axis `from` moved to stand at `to`.
    pub fn moved(&self, from: usize, to: usize, rank: usize) -> Wire {
        let mut order: Vec<_> = (0..rank as i64).filter(|&axis| axis != from as i64).collect();
        order.insert(to, from as i64);
        self.permute(&order)
    }

    pub fn slice(&self, axis: i64, start: i64, end: i64) -> Wire {
        self.between(axis, &self.ints(&[start]), &self.ints(&[end]))
    }

    pub fn between(&self, axis: i64, start: &Wire, end: &Wire) -> Wire {
        self.op("Slice", &[start, end, &self.ints(&[axis])])
    }

    /// Keeps the reduced axes.
    pub fn reduce(&self, op: &str, axes: &[i64]) -> Wire {
        self.op(op, &[&self.ints(axes)])
    }

    /// Of all elements, without axes.
    pub fn reduce_all(&self, op: &str) -> Wire {
        self.with(op, &[], &[("keepdims", Int(0))])
    }

    /// Of a length: 0, 1, 2 and so on up to it.
    pub fn counting(&self) -> Wire {
        self.number(0.0).op("Range", &[&self.reshape(&[]), &self.number(1.0)])
    }

    pub fn gather(&self, axis: i64, indices: &Wire) -> Wire {
        self.with("Gather", &[indices], &[("axis", Int(axis))])
    }

    pub fn softmax(&self, axis: i64) -> Wire {
        self.with("Softmax", &[], &[("axis", Int(axis))])
    }

    pub fn product(&self, other: &Wire) -> Wire {
        self.op("MatMul", &[other])
    }

    /// The largest or smallest so many along an axis, and their positions. Of equals the first comes first.
    pub fn top(&self, axis: i64, count: &Wire, largest: bool) -> [Wire; 2] {
        let settings = [("axis", Int(axis)), ("largest", Int(largest.into()))];
        let found =
            self.writer.node("TopK", &[Some(self), Some(count)], &settings, &[self.dtype, DType::I64]);
        [found[0].clone(), found[1].clone()]
    }

    /// With a number before and after each of these axes: first all that goes before.
    pub fn pad(&self, axes: &[i64], ends: &Wire, filler: f64) -> Wire {
        self.op("Pad", &[ends, &self.number(filler), &self.ints(axes)])
    }
}
