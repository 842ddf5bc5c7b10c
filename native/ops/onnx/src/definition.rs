//! What is declared of each operator.

use garret_base::Result;
use garret_tensor::DType;

use crate::node::{Node, Signature};
use crate::var::Var;

#[derive(Clone, Copy)]
pub(crate) enum Translation {
    One(fn(&Node) -> Result<Var>),
    /// It may give more outputs than the node has.
    Many(fn(&Node) -> Result<Vec<Var>>),
}

/// The dtypes of the outputs, from those of the inputs. The last stands for all that follow.
pub(crate) type Typing = fn(&Signature, &[Option<DType>]) -> Result<Vec<Option<DType>>>;

pub struct Definition {
    pub name: &'static str,
    /// Between spaces. A node with any other is refused.
    pub attributes: &'static str,
    /// What it does not take, for the manual.
    pub limits: &'static str,
    /// Whether its first input is a sequence. That is two inputs of the node: all elements, and a table of shapes.
    pub takes_sequence: bool,
    pub gives_sequence: bool,
    pub(crate) is_random: fn(&Signature) -> bool,
    pub(crate) translation: Translation,
    pub(crate) typing: Typing,
}

fn define(name: &'static str, attributes: &'static str, translation: Translation) -> Definition {
    Definition {
        name,
        attributes,
        limits: "",
        takes_sequence: false,
        gives_sequence: false,
        is_random: |_| false,
        translation,
        typing: |node, inputs| Ok(vec![node.dtype_of(0, inputs)]),
    }
}

/// An operator of one output, which has the first input's dtype.
pub fn one(name: &'static str, attributes: &'static str, translate: fn(&Node) -> Result<Var>) -> Definition {
    define(name, attributes, Translation::One(translate))
}

pub fn many(
    name: &'static str,
    attributes: &'static str,
    translate: fn(&Node) -> Result<Vec<Var>>,
) -> Definition {
    define(name, attributes, Translation::Many(translate))
}

impl Definition {
    pub(crate) fn typed(self, typing: Typing) -> Self {
        Self { typing, ..self }
    }

    pub(crate) fn giving_flags(self) -> Self {
        self.typed(|_, _| Ok(vec![Some(DType::Bool)]))
    }

    pub(crate) fn giving_indices(self) -> Self {
        self.typed(|_, _| Ok(vec![Some(DType::I64)]))
    }

    /// Its first output has the first input's dtype, and the others are int64.
    pub(crate) fn also_giving_indices(self) -> Self {
        self.typed(|node, inputs| Ok(vec![node.dtype_of(0, inputs), Some(DType::I64)]))
    }

    pub(crate) fn typed_as_input<const INPUT: usize>(self) -> Self {
        self.typed(|node, inputs| Ok(vec![node.dtype_of(INPUT, inputs)]))
    }

    /// By its attribute `dtype`, or else as its input if it has one, or else float32.
    pub(crate) fn typed_by_dtype(self) -> Self {
        self.typed(|node, inputs| {
            Ok(vec![node.dtype("dtype")?.or(inputs.first().copied().unwrap_or(Some(DType::F32)))])
        })
    }

    pub(crate) fn limited(self, limits: &'static str) -> Self {
        Self { limits, ..self }
    }

    pub(crate) fn random_if(self, is_random: fn(&Signature) -> bool) -> Self {
        Self { is_random, ..self }
    }
}
