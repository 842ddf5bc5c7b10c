//! A definition and a node's attributes as one of Garret's operators.

use std::rc::Rc;
use std::sync::atomic::{AtomicU64, Ordering};

use garret_ir::operator::expansion::{Composite, Expansion, Term};
use garret_ir::operator::registry::Subgraphs;
use garret_ir::params::{Argument, Attrs, Params, is_hidden_key};
use garret_ir::prelude::*;
use garret_symbol::structured::Body;
use garret_symbol::symbol::node::{Attributes, Entry};

use crate::definition::{Definition, Translation};
use crate::node::{Node, Signature};
use crate::subgraph::Subgraph;
use crate::var::Var;

/// The attributes that tell of the node itself. No attribute of ONNX's starts like them.
pub mod keys {
    pub const OPSET: &str = "_opset";
    /// Which of ONNX's inputs are left out.
    pub const ABSENT: &str = "_absent";
    /// How many of the last inputs are there for the subgraphs.
    pub const CAPTURED: &str = "_captured";
    /// The name of an output, or nothing if it is left out.
    pub fn output(index: usize) -> String {
        format!("_output{index}")
    }
    /// For each of a subgraph's variables, the argument that it stands for.
    pub fn arguments(subgraph: usize) -> String {
        format!("_arguments{subgraph}")
    }
    /// Those of the arguments that are weights.
    pub const WEIGHTS: &str = "_weights";
    /// On a quantized layer: a rectifier comes before its rounding.
    pub const RECTIFIES: &str = "_rectifies";
    /// On a quantized product: its right matrix is by output and input.
    pub const BY_OUTPUT: &str = "_by_output";
    /// On an integer layer: all its readers want float32, and so it gives that.
    pub const GIVES_FLOATS: &str = "_gives_floats";
    /// On an integer layer: its weights have 7 bits, as quantizers offer for CPUs without VNNI.
    pub const SMALL_WEIGHTS: &str = "_small_weights";
    /// The shape that one step of a loop is declared to give, for a loop of no steps.
    pub fn step_shape(output: usize) -> String {
        format!("_step_shape{output}")
    }
}

pub(crate) struct Text(Attributes);

impl Params for Text {
    fn parse(attrs: Attrs) -> Result<Self> {
        let own = attrs.0.iter().filter(|(key, _)| !is_hidden_key(key));
        Ok(Text(own.map(|&(key, value)| (key.to_owned(), value.to_owned())).collect()))
    }

    fn arguments() -> Vec<Argument> {
        Vec::new()
    }
}

pub(crate) struct OnnxOperator {
    definition: &'static Definition,
    signature: Signature,
    /// Tells apart the nodes whose attributes do not: those with subgraphs.
    serial: Option<u64>,
}

impl OnnxOperator {
    pub fn new(
        definition: &'static Definition,
        Text(mut attributes): Text,
        bodies: Subgraphs,
    ) -> Result<Self> {
        static SERIALS: AtomicU64 = AtomicU64::new(0);
        let outputs: Vec<_> = (0..).map_while(|index| attributes.remove(&keys::output(index))).collect();
        ensure!(!outputs.is_empty(), "it has no outputs");
        let mut signature =
            Signature { opset: 0, attributes, places: Vec::new(), outputs, subgraphs: Vec::new() };
        signature.opset = signature.required(keys::OPSET)?;
        let (count, absent): (usize, Vec<usize>) =
            (signature.required("num_args")?, signature.get(keys::ABSENT)?.unwrap_or_default());
        let is_valid = absent.is_sorted_by(|a, b| a < b) && (bodies.len()..=MAX_ARITY).contains(&count);
        ensure!(is_valid, "its inputs are miscounted");
        let (mut places, mut present) = (Vec::new(), (0..count - bodies.len()).peekable());
        while present.peek().is_some() {
            places.push(if absent.binary_search(&places.len()).is_ok() { None } else { present.next() });
        }
        signature.places = places;
        let weights: Vec<usize> = signature.get(keys::WEIGHTS)?.unwrap_or_default();
        for (at, outputs) in bodies.iter().filter_map(|body| body.downcast_ref::<Vec<Entry>>()).enumerate() {
            let body = Body::new(outputs, signature.required(&keys::arguments(at))?)?;
            signature.subgraphs.push(Subgraph::new(body, &weights));
        }
        let serial = (!bodies.is_empty()).then(|| SERIALS.fetch_add(1, Ordering::Relaxed));
        Ok(Self { definition, signature, serial })
    }

    fn output_dtypes(&self, inputs: &[Option<DType>]) -> Result<impl Iterator<Item = Option<DType>>> {
        let dtypes = (self.definition.typing)(&self.signature, inputs)?;
        let last = dtypes.last().copied().flatten();
        Ok(dtypes.into_iter().chain(std::iter::repeat(last)).take(self.signature.outputs.len()))
    }
}

impl Composite for OnnxOperator {
    fn expand(&self, expansion: &Rc<Expansion>, inputs: Vec<Term>) -> Result<Vec<Term>> {
        let Self { definition, signature, serial } = self;
        if !expansion.is_now() {
            expansion.note((definition.name, &signature.attributes, serial));
            signature.outputs.iter().for_each(|name| expansion.note(name.is_empty()));
            inputs.iter().for_each(|input| expansion.note(&input.ty));
        }
        let dtypes: Vec<_> = inputs.iter().map(|input| Some(input.ty.dtype)).collect();
        let inputs = inputs.into_iter().map(|term| Var::new(expansion, term)).collect();
        let node = Node { signature, inputs, expansion: expansion.clone() };
        let mut results = match definition.translation {
            Translation::One(translate) => vec![translate(&node)?],
            Translation::Many(translate) => translate(&node)?,
        };
        for output in results.len()..signature.outputs.len() {
            ensure!(!signature.wants(output), "it has no output {output}");
            results.push(node.vector(&[])?);
        }
        results.truncate(signature.outputs.len());
        // Subgraphs give the right dtypes by themselves, and are slow to ask at each call.
        if serial.is_none() || !expansion.is_now() {
            for (result, dtype) in results.iter_mut().zip(self.output_dtypes(&dtypes)?) {
                *result = result.declared(dtype.unwrap_or(result.dtype()))?;
            }
        }
        Ok(results.into_iter().map(Var::into_term).collect())
    }
}

impl Operator for OnnxOperator {
    fn inputs(&self) -> Option<Names> {
        Some(numbered("input", self.signature.places.iter().flatten().count()))
    }

    fn outputs(&self) -> Names {
        self.signature.outputs.iter().cloned().collect()
    }

    fn names_values(&self) -> bool {
        true
    }

    fn shapes(&self, _: &mut Shapes) -> Result<()> {
        Ok(())
    }

    fn types(&self, types: &mut Types) -> Result<()> {
        let dtypes: Vec<_> = self.output_dtypes(types.inputs())?.collect();
        dtypes.into_iter().enumerate().try_for_each(|(output, dtype)| types.set_output(output, dtype))
    }

    fn forward(&self, call: &mut Call) -> Result<()> {
        let inputs = (0..call.inputs().len()).map(|at| Term::known(call.input(at).clone())).collect();
        let results =
            self.expand(&Expansion::now(call.seed()), inputs)?.into_iter().flat_map(Term::into_content);
        results.enumerate().try_for_each(|(at, result)| call.set_output(at, result))
    }

    fn composite(&self) -> Option<&dyn Composite> {
        Some(self)
    }

    fn is_random(&self, _: bool) -> bool {
        (self.definition.is_random)(&self.signature)
            || self.signature.subgraphs.iter().any(Subgraph::is_random)
    }
}
