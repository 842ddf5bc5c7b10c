//! The functions of loosely typed values, through which Python's `mxnet.numpy` makes two of its calls.

use std::fmt;
use std::sync::Arc;

use garret_base::{Result, bail};
use garret_ops::registry;
use garret_runtime::autograd::invoke;
use garret_tensor::NDArray;

use crate::operators::parse;

/// A number, or a tuple of such.
pub enum Nested {
    Number(i64),
    Tuple(Vec<Arc<Nested>>),
}

pub enum Packed {
    Null,
    Nested(Arc<Nested>),
    Text(String),
    Array(NDArray),
}

pub struct PackedFunction {
    pub name: &'static str,
    pub call: fn(&[Packed]) -> Result<Packed>,
}

pub static FUNCTIONS: [PackedFunction; 4] = [
    PackedFunction { name: "_Integer", call: integer },
    PackedFunction { name: "_ADT", call: tuple },
    PackedFunction { name: "_npi.zeros", call: zeros },
    PackedFunction { name: "_npi.tensordot", call: tensordot },
];

impl fmt::Display for Nested {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Nested::Number(number) => write!(f, "{number}"),
            Nested::Tuple(parts) => {
                write!(f, "({})", parts.iter().map(ToString::to_string).collect::<Vec<_>>().join(","))
            }
        }
    }
}

fn integer(arguments: &[Packed]) -> Result<Packed> {
    let [Packed::Nested(number)] = arguments else { bail!("it takes one integer") };
    Ok(Packed::Nested(number.clone()))
}

fn tuple(arguments: &[Packed]) -> Result<Packed> {
    // No function takes more depth, and more could overflow the stack.
    let is_flat = |part: &Nested| !matches!(part, Nested::Tuple(inner) if inner.iter().any(|inner| matches!(**inner, Nested::Tuple(_))));
    let part = |argument: &Packed| match argument {
        Packed::Nested(part) if is_flat(part) => Ok(part.clone()),
        _ => bail!("a tuple holds integers, or tuples of integers"),
    };
    Ok(Packed::Nested(Arc::new(Nested::Tuple(arguments.iter().map(part).collect::<Result<_>>()?))))
}

fn run(name: &str, inputs: &[&NDArray], attrs: &[(&str, String)]) -> Result<Packed> {
    let attrs: Vec<_> = attrs.iter().map(|(key, value)| (key.to_string(), value.clone())).collect();
    Ok(Packed::Array(
        invoke(&Arc::new(parse(registry::find(name)?, &attrs, inputs.len())?), inputs, &[])?.remove(0),
    ))
}

fn zeros(arguments: &[Packed]) -> Result<Packed> {
    let [Packed::Nested(shape), dtype, context] = arguments else {
        bail!("it takes a shape, a dtype and a context")
    };
    let text = |(key, given): (_, &Packed)| {
        if let Packed::Text(text) = given { Some((key, text.clone())) } else { None }
    };
    let attrs: Vec<_> = [("dtype", dtype), ("ctx", context)]
        .into_iter()
        .filter_map(text)
        .chain([("shape", shape.to_string())])
        .collect();
    run("_npi_zeros", &[], &attrs)
}

fn tensordot(arguments: &[Packed]) -> Result<Packed> {
    let [Packed::Array(a), Packed::Array(b), Packed::Nested(axes)] = arguments else {
        bail!("it takes two arrays and their axes")
    };
    match &**axes {
        Nested::Number(count) => run("_npi_tensordot_int_axes", &[a, b], &[("axes", count.to_string())]),
        Nested::Tuple(sides) if sides.len() == 2 => run(
            "_npi_tensordot",
            &[a, b],
            &[("a_axes_summed", sides[0].to_string()), ("b_axes_summed", sides[1].to_string())],
        ),
        Nested::Tuple(_) => bail!("the axes are a number, or one list for each array"),
    }
}
