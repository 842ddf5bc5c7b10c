//! What a form sees of its node.

use garret_base::{Result, ResultExt, error};
use garret_ir::Op;
use garret_ir::operator::axis::resolve_axis;
use garret_ir::params::{Dims, ParamValue};
use garret_tensor::{DType, PartialShape};

use crate::writer::{Wire, Writer};

#[derive(Clone)]
pub struct Value {
    pub wire: Wire,
    /// What holds of its shape for every input that the model takes.
    pub fixed: PartialShape,
    /// Its shape for one such input. Only the rank may be relied on.
    pub sample: PartialShape,
}

impl Value {
    /// What is fixed, with the sample's rank.
    pub fn ranked(&self) -> PartialShape {
        if self.fixed.rank().is_some() {
            self.fixed.clone()
        } else {
            self.sample.rank().map(PartialShape::of_rank).unwrap_or_default()
        }
    }

    pub fn rank(&self) -> Result<usize> {
        self.ranked().rank().ok_or_else(|| {
            error!("the number of axes of an input is unknown; give the model's inputs' shapes")
        })
    }

    /// A constant, if it is fixed.
    pub fn length(&self, axis: usize) -> Wire {
        self.fixed
            .dim(axis)
            .map_or_else(|| self.wire.length(axis as i64), |len| self.wire.ints(&[len as i64]))
    }

    pub fn lengths(&self) -> Result<Vec<Wire>> {
        Ok((0..self.rank()?).map(|axis| self.length(axis)).collect())
    }
}

pub struct Node<'a> {
    pub writer: &'a Writer,
    pub op: &'a Op,
    pub inputs: Vec<Value>,
    /// Of its first output.
    pub shape: PartialShape,
    pub dtype: DType,
    /// The length of an axis of that output, if it is that of an axis of one of the graph's inputs.
    pub implied_length: &'a dyn Fn(usize) -> Option<Wire>,
    /// Runs the form of that name.
    pub form: fn(&str, &Node) -> Result<Vec<Wire>>,
}

impl Node<'_> {
    pub fn write(&self) -> Result<Vec<Wire>> {
        self.write_as(self.op.name())
    }

    /// By the form of another operator, whose parameters it has too.
    pub fn write_as(&self, name: &str) -> Result<Vec<Wire>> {
        (self.form)(name, self)
    }

    /// The first input.
    pub fn data(&self) -> &Wire {
        self.input(0)
    }

    pub fn input(&self, at: usize) -> &Wire {
        &self.inputs[at].wire
    }

    pub fn optional(&self, at: usize) -> Option<&Wire> {
        self.inputs.get(at).map(|input| &input.wire)
    }

    pub fn wires(&self) -> Vec<Wire> {
        self.inputs.iter().map(|input| input.wire.clone()).collect()
    }

    /// Of the first input.
    pub fn rank(&self) -> Result<usize> {
        self.inputs[0].rank()
    }

    /// A parameter as it was given, or else its listed default. `None` if the operator has no such parameter.
    pub fn text(&self, name: &str) -> Option<&str> {
        let listed = || {
            self.op
                .def()
                .arguments()
                .iter()
                .find(|argument| argument.name == name)?
                .type_text
                .split_once("default=")
        };
        self.op.attr(name).or_else(|| Some(listed()?.1.trim_matches('\''))).map(str::trim)
    }

    pub fn is(&self, name: &str, word: &str) -> bool {
        self.text(name) == Some(word)
    }

    pub fn get<T: ParamValue>(&self, name: &str) -> Result<T> {
        T::parse(self.text(name).unwrap_or("None")).within(|| format!("parameter '{name}'"))
    }

    pub fn flag(&self, name: &str) -> Result<bool> {
        Ok(self.get::<Option<bool>>(name)? == Some(true))
    }

    /// Empty for None.
    pub fn list(&self, name: &str) -> Result<Vec<i64>> {
        self.get(name).map(|Dims(list)| list)
    }

    /// Of the first input, counted from the start.
    pub fn axis(&self, name: &str) -> Result<usize> {
        resolve_axis(self.get::<i64>(name)?, self.rank()?)
    }

    /// Outside NumPy's shapes, a result without axes is a vector of one.
    pub fn at_least_as_declared(&self, result: Wire) -> Wire {
        if self.shape == [1].into() { result.reshape(&[1]) } else { result }
    }
}
