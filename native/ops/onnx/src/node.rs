//! What a translation sees of its node.

use std::ops::Deref;
use std::rc::Rc;

use garret_base::{Result, ResultExt, bail, ensure, error};
use garret_ir::operator::axis::resolve_axis;
use garret_ir::operator::expansion::{Expansion, Term};
use garret_ir::params::ParamValue;
use garret_symbol::symbol::node::Attributes;
use garret_tensor::{DType, Shape, Tensor};

use crate::data_type;
use crate::subgraph::Subgraph;
use crate::var::Var;

/// All that is fixed when a model is loaded.
pub struct Signature {
    pub opset: i64,
    pub attributes: Attributes,
    /// For each of ONNX's inputs: its place among the node's, unless it is left out.
    pub places: Vec<Option<usize>>,
    /// Empty for an output that is left out.
    pub outputs: Vec<String>,
    pub subgraphs: Vec<Subgraph>,
}

impl Signature {
    pub fn get<T: ParamValue>(&self, name: &str) -> Result<Option<T>> {
        self.attributes
            .get(name)
            .map(|text| T::parse(text).within(|| format!("attribute '{name}'")))
            .transpose()
    }

    pub fn required<T: ParamValue>(&self, name: &str) -> Result<T> {
        self.get(name)?.ok_or_else(|| error!("the attribute '{name}' is missing"))
    }

    pub fn int(&self, name: &str, default: i64) -> Result<i64> {
        Ok(self.get(name)?.unwrap_or(default))
    }

    pub fn flag(&self, name: &str, default: bool) -> Result<bool> {
        Ok(self.int(name, default.into())? != 0)
    }

    pub fn float(&self, name: &str, default: f32) -> Result<f64> {
        Ok(self.get(name)?.unwrap_or(default).into())
    }

    /// An integer from 1 on.
    pub fn count(&self, name: &str, default: Option<usize>) -> Result<usize> {
        let count =
            default.map_or_else(|| self.required(name), |default| Ok(self.get(name)?.unwrap_or(default)))?;
        ensure!(count > 0, "the attribute '{name}' must be positive");
        Ok(count)
    }

    /// One of these words, of which the first is the default.
    pub fn choice(&self, name: &str, words: &[&'static str]) -> Result<&'static str> {
        let Some(given) = self.attributes.get(name) else { return Ok(words[0]) };
        let found = words.iter().find(|word| word.eq_ignore_ascii_case(given));
        found
            .copied()
            .ok_or_else(|| error!("the attribute '{name}' is '{given}', not one of {}", words.join(", ")))
    }

    pub fn axis(&self, name: &str, default: i32, rank: usize) -> Result<usize> {
        resolve_axis(self.get(name)?.unwrap_or(default), rank)
    }

    /// Zero stands for none.
    pub fn dtype(&self, name: &str) -> Result<Option<DType>> {
        self.get(name)?.filter(|&code| code != 0).map(data_type::from_code).transpose()
    }

    pub fn has(&self, input: usize) -> bool {
        self.place(input).is_some()
    }

    pub fn wants(&self, output: usize) -> bool {
        self.outputs.get(output).is_some_and(|name| !name.is_empty())
    }

    pub fn dtype_of(&self, input: usize, dtypes: &[Option<DType>]) -> Option<DType> {
        dtypes[self.place(input)?]
    }

    fn place(&self, input: usize) -> Option<usize> {
        *self.places.get(input)?
    }
}

pub struct Node<'a> {
    pub signature: &'a Signature,
    /// Those that are not left out.
    pub inputs: Vec<Var>,
    pub expansion: Rc<Expansion>,
}

impl Deref for Node<'_> {
    type Target = Signature;
    fn deref(&self) -> &Signature {
        self.signature
    }
}

impl Node<'_> {
    pub fn optional(&self, input: usize) -> Option<&Var> {
        Some(&self.inputs[self.place(input)?])
    }

    pub fn input(&self, input: usize) -> Result<&Var> {
        self.optional(input).ok_or_else(|| error!("input {input} is missing"))
    }

    /// An input for arithmetic: one of 16 bits is widened to float32.
    pub fn wide(&self, input: usize) -> Result<Var> {
        self.input(input)?.widened()
    }

    pub fn optional_wide(&self, input: usize) -> Result<Option<Var>> {
        self.optional(input).map(Var::widened).transpose()
    }

    /// The same for one that must hold floats, and have at least so many axes.
    pub fn floats(&self, input: usize, least_rank: usize) -> Result<Var> {
        let var = self.wide(input)?;
        ensure!(var.dtype().is_float(), "input {input} must hold floats, not {}", var.dtype());
        ensure!(var.rank() >= least_rank, "input {input} must have at least {least_rank} axes");
        Ok(var)
    }

    /// Integers that older opsets give as an attribute, and newer ones as an input.
    pub fn list(&self, name: &str, input: usize) -> Result<Option<Vec<i64>>> {
        self.optional(input).map_or_else(|| self.get(name), |var| var.integers().map(Some))
    }

    pub fn required_list(&self, name: &str, input: usize) -> Result<Vec<i64>> {
        self.list(name, input)?.ok_or_else(|| error!("'{name}' is missing"))
    }

    pub fn known(&self, content: impl Into<Tensor>) -> Var {
        Var::new(&self.expansion, Term::known(content.into()))
    }

    pub fn vector(&self, values: &[i64]) -> Result<Var> {
        Ok(self.known(Tensor::from_slice([values.len()], values)?))
    }

    pub fn full(&self, dtype: DType, shape: impl Into<Shape>, value: f64) -> Result<Var> {
        self.known(Tensor::full(dtype, [], value)?).broadcast(&shape.into())
    }

    /// 0, 1, 2 and so on, as int64.
    pub fn counting(&self, len: usize) -> Result<Var> {
        Ok(self.known(garret_tensor::Buf::collect([len], 0i64..)?))
    }
}

/// Each axis once, counted from the start.
pub fn resolve_axes(axes: &[i64], rank: usize) -> Result<Vec<usize>> {
    let mut resolved = Vec::new();
    for &axis in axes {
        let axis = resolve_axis(axis, rank)?;
        if resolved.contains(&axis) {
            bail!("axis {axis} is given twice");
        }
        resolved.push(axis);
    }
    Ok(resolved)
}
