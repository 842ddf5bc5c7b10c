//! Arithmetic on arrays by recorded operators, in which an error passes on to the result.

use std::ops::{Add, Div, Mul, Neg, Sub};
use std::sync::Arc;

use garret_base::Result;
use garret_ir::Op;
use garret_ir::operator::invoke::Arrays;
use garret_ops::registry;
use garret_tensor::{NDArray, Shape};

use super::views::view;

/// Runs and records an operator.
pub(super) type Invoke = fn(&Arc<Op>, &[&NDArray], &[&NDArray]) -> Result<Arrays>;

#[derive(Clone)]
pub(super) struct Term(pub Result<NDArray>, pub Invoke);

impl Term {
    /// An operator of this and of `others`.
    pub fn call(&self, name: &str, others: &[&Term], attrs: &[(&str, &str)]) -> Term {
        let run = || {
            let inputs = [self]
                .iter()
                .chain(others)
                .map(|term| term.0.as_ref().map_err(Clone::clone))
                .collect::<Result<Vec<_>>>()?;
            Ok(self.1(&Arc::new(Op::parse(registry::find(name)?, attrs, Some(inputs.len()))?), &inputs, &[])?
                .remove(0))
        };
        Term(run(), self.1)
    }

    pub fn map(&self, name: &str) -> Term {
        self.call(name, &[], &[])
    }

    pub fn with(&self, name: &str, other: &Term) -> Term {
        self.call(name, &[other], &[])
    }

    pub fn with_scalar(&self, name: &str, scalar: f64) -> Term {
        self.call(name, &[], &[("scalar", &format!("{scalar:?}"))])
    }

    pub fn shape(&self) -> Shape {
        self.0.as_ref().map(|array| array.shape().clone()).unwrap_or_default()
    }

    pub fn reshaped(&self, shape: impl Into<Shape>) -> Term {
        Term(self.0.clone().and_then(|array| view(&array, array.reshape(shape.into())?)), self.1)
    }

    /// Undoes broadcasting from `shape`. Without any, it only takes that shape.
    pub fn summed_to(&self, shape: &Shape) -> Term {
        let own = self.shape();
        if own.size() == shape.size() {
            return self.reshaped(shape);
        }
        let is_repeated = |&axis: &usize| {
            (axis + shape.len()).checked_sub(own.len()).is_none_or(|at| shape[at] != own[axis])
        };
        let axes = format!("{:?}", (0..own.len()).filter(is_repeated).collect::<Vec<_>>());
        self.call("sum", &[], &[("axis", &axes), ("keepdims", "1")]).reshaped(shape)
    }
}

macro_rules! arithmetic {
    ($($trait:ident $method:ident $arrays:literal $scalar:literal $reversed:literal;)*) => {$(
        arithmetic!(@one $trait $method $arrays $scalar $reversed: Term);
        arithmetic!(@one $trait $method $arrays $scalar $reversed: &Term);
    )*};
    (@one $trait:ident $method:ident $arrays:literal $scalar:literal $reversed:literal: $term:ty) => {
        impl $trait<Term> for $term {
            type Output = Term;
            fn $method(self, other: Term) -> Term {
                self.with($arrays, &other)
            }
        }

        impl $trait<&Term> for $term {
            type Output = Term;
            fn $method(self, other: &Term) -> Term {
                self.with($arrays, other)
            }
        }

        impl $trait<f64> for $term {
            type Output = Term;
            fn $method(self, other: f64) -> Term {
                self.with_scalar($scalar, other)
            }
        }

        impl $trait<$term> for f64 {
            type Output = Term;
            fn $method(self, other: $term) -> Term {
                other.with_scalar($reversed, self)
            }
        }
    };
}

arithmetic! {
    Add add "broadcast_add" "_plus_scalar" "_plus_scalar";
    Sub sub "broadcast_sub" "_minus_scalar" "_rminus_scalar";
    Mul mul "broadcast_mul" "_mul_scalar" "_mul_scalar";
    Div div "broadcast_div" "_div_scalar" "_rdiv_scalar";
}

impl Neg for &Term {
    type Output = Term;
    fn neg(self) -> Term {
        self.map("negative")
    }
}
