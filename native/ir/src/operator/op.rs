use std::any::Any;
use std::borrow::Cow;
use std::sync::atomic::Ordering::Relaxed;

use garret_base::{Result, ResultExt, ensure, error};
use garret_tensor::{Context, DType, PartialShape, Shape, StorageType, Value};
use smallvec::{SmallVec, smallvec};

use super::call::{Backward, Call, Gradients, Mode, Outcome, Record, Recorded, Spec, Trace};
use super::definition::{Operator, Reads};
use super::infer::{Facts, Shapes, Types};
use super::names::{MAX_ARITY, Names};
use super::registry::{OpDef, Subgraphs};
use crate::params::Attrs;

/// A registered operator with its parameters parsed: what graphs hold and imperative calls run.
pub struct Op {
    def: &'static OpDef,
    operator: Box<dyn Operator>,
    inputs: Names,
    outputs: Names,
    visible_outputs: usize,
    mutated_inputs: Vec<usize>,
    attrs: Vec<(String, String)>,
}

pub type Specs = SmallVec<[Spec; 1]>;

impl Op {
    /// `input_count`, if known, stands in for a variadic operator's missing `num_args`.
    pub fn parse(def: &'static OpDef, attrs: &[(&str, &str)], input_count: Option<usize>) -> Result<Self> {
        Self::parse_with(def, attrs, input_count, &[])
    }

    pub fn parse_with(
        def: &'static OpDef,
        attrs: &[(&str, &str)],
        input_count: Option<usize>,
        subgraphs: Subgraphs,
    ) -> Result<Self> {
        let counted = |key| attrs.iter().any(|&(given, _)| given == key);
        let count = def
            .count_key()
            .filter(|&key| !counted(key))
            .zip(input_count.map(|n| (n + subgraphs.len()).to_string()));
        let mut attrs: SmallVec<[_; 8]> = SmallVec::from_slice(attrs);
        attrs.extend(count.as_ref().map(|(key, count)| (*key, count.as_str())));
        let attrs = Attrs(&attrs);
        let operator = def.build(attrs, subgraphs).within(|| def.name())?;
        let (inputs, outputs) = (operator.inputs().unwrap_or_else(|| def.input_names()), operator.outputs());
        let arity = inputs.len().max(outputs.len());
        ensure!(
            arity <= MAX_ARITY,
            "{}: {arity} inputs or outputs are over the limit of {MAX_ARITY}",
            def.name()
        );
        Ok(Self {
            def,
            inputs,
            visible_outputs: operator.visible_outputs().unwrap_or(outputs.len()),
            outputs,
            mutated_inputs: operator.mutated_inputs(),
            attrs: attrs.0.iter().map(|&(key, value)| (key.to_owned(), value.to_owned())).collect(),
            operator,
        })
    }

    pub fn def(&self) -> &'static OpDef {
        self.def
    }

    /// The canonical name.
    pub fn name(&self) -> &'static str {
        self.def.name()
    }

    pub fn operator(&self) -> &dyn Operator {
        &*self.operator
    }

    /// The operator, if it is of this type.
    pub fn downcast<T: Operator>(&self) -> Option<&T> {
        (self.operator() as &dyn Any).downcast_ref()
    }

    pub fn input_names(&self) -> &Names {
        &self.inputs
    }

    /// Hidden outputs included.
    pub fn output_count(&self) -> usize {
        self.outputs.len()
    }

    pub fn visible_outputs(&self) -> usize {
        self.visible_outputs
    }

    /// What follows `<node>_` in the name of an output.
    pub fn output_name(&self, index: usize) -> Cow<'_, str> {
        self.outputs.get(index)
    }

    /// In rising order.
    pub fn mutated_inputs(&self) -> &[usize] {
        &self.mutated_inputs
    }

    /// A parameter as it was given.
    pub fn attr(&self, key: &str) -> Option<&str> {
        self.attrs.iter().rfind(|attr| attr.0 == key).map(|attr| &*attr.1)
    }

    /// The `ctx` parameter. Graphs ignore it, so that one saved on a GPU binds here.
    pub fn context(&self) -> Result<Option<Context>> {
        self.attr("ctx").filter(|ctx| !matches!(*ctx, "" | "None")).map(Context::parse).transpose()
    }

    pub fn check_input_count(&self, given: usize) -> Result<()> {
        let count = self.inputs.len();
        ensure!(
            given == count,
            "takes {count} inputs ({}), not {given}",
            self.inputs.iter().take(12).collect::<Vec<_>>().join(", ")
        );
        Ok(())
    }

    #[inline]
    fn facts<F>(&self, inputs: SmallVec<[F; 3]>, outputs: SmallVec<[F; 1]>, numpy: bool) -> Facts<'_, F> {
        Facts { inputs, outputs, input_names: &self.inputs, numpy }
    }

    /// One step of inference, from what is known of every input and output.
    #[inline]
    pub fn infer_shapes(
        &self,
        inputs: impl Iterator<Item = PartialShape>,
        outputs: impl Iterator<Item = PartialShape>,
        numpy: bool,
    ) -> Result<Shapes<'_>> {
        let mut shapes = self.facts(inputs.collect(), outputs.collect(), numpy);
        self.operator.shapes(&mut shapes)?;
        Ok(shapes)
    }

    #[inline]
    pub fn infer_types(
        &self,
        inputs: impl Iterator<Item = Option<DType>>,
        outputs: impl Iterator<Item = Option<DType>>,
        numpy: bool,
    ) -> Result<Types<'_>> {
        let mut types = self.facts(inputs.collect(), outputs.collect(), numpy);
        self.operator.types(&mut types)?;
        Ok(types)
    }

    /// Checks these inputs and infers all outputs. `given` holds the specs of the leading outputs, if the
    /// caller has fixed them.
    pub fn output_specs(&self, inputs: &[Value], given: &[Spec], numpy: bool) -> Result<Specs> {
        self.output_specs_for(inputs.iter().map(|value| (value.shape(), value.dtype())), given, numpy)
    }

    /// The same for inputs of these shapes and dtypes.
    pub fn output_specs_for<'a>(
        &self,
        inputs: impl ExactSizeIterator<Item = (&'a Shape, DType)> + Clone,
        given: &[Spec],
        numpy: bool,
    ) -> Result<Specs> {
        self.check_input_count(inputs.len())?;
        let given = (0..self.output_count()).map(|index| given.get(index));
        let given_shapes =
            given.clone().map(|spec| spec.map_or(PartialShape::UNKNOWN, |spec| spec.shape.clone()));
        let shapes = self.infer_shapes(inputs.clone().map(|input| input.0.into()), given_shapes, numpy)?;
        let types =
            self.infer_types(inputs.map(|input| Some(input.1)), given.map(|s| Some(s?.dtype)), numpy)?;
        let specs = shapes.outputs.into_iter().zip(types.outputs).map(|(shape, dtype)| {
            shape.known().map_or(Ok(0), |shape| shape.checked_size())?;
            Ok(Spec { shape, dtype: dtype.unwrap_or(DType::F32) })
        });
        specs.collect()
    }

    /// The storage type of each output, for inputs stored like this.
    pub fn output_storage(&self, inputs: &[StorageType]) -> impl Iterator<Item = StorageType> + use<'_> {
        let storage = self.operator.storage(inputs);
        (0..self.output_count())
            .map(move |output| storage.filter(|_| !self.operator.is_always_dense(output)).unwrap_or_default())
    }

    /// Makes dense the sparse inputs that the operator cannot take. Comes before [`Self::forward`].
    #[inline]
    pub fn adapt_storage(&self, inputs: &mut [Value]) -> Result<()> {
        if inputs.iter().all(|value| value.as_dense().is_some()) {
            return Ok(());
        }
        let storages: Vec<_> = inputs.iter().map(Value::storage_type).collect();
        if self.operator.storage(&storages).is_none() {
            if !self.def.fell_back_to_dense.swap(true, Relaxed) {
                log::warn!(
                    "{} has no sparse form for inputs {storages:?}, so it makes them dense",
                    self.name()
                );
            }
            for value in inputs {
                *value = value.to_dense()?.into();
            }
        }
        Ok(())
    }

    /// Runs the operator on inputs for which inference gave `output_specs`.
    #[inline]
    pub fn forward(&self, inputs: &[Value], output_specs: &[Spec], mode: Mode) -> Result<Outcome> {
        let outcome =
            Outcome { outputs: smallvec![None; output_specs.len()], updates: Vec::new(), saved: None };
        let mut call = Call { inputs, output_specs, outcome, mode };
        self.operator.forward(&mut call)?;
        match call.outcome.outputs[..self.visible_outputs].iter().position(Option::is_none) {
            Some(index) => Err(error!("output {index} was not computed")),
            None => Ok(call.outcome),
        }
    }

    /// Whether its backward call reads these values.
    pub fn reads(&self, what: Reads) -> bool {
        [what, Reads::Both].contains(&self.operator.backward_reads())
    }

    /// Keeps what [`Self::backward`] reads, but of the inputs only those that `keeps` by place.
    pub fn record(&self, inputs: &[Value], outcome: &mut Outcome, keeps: impl Fn(usize) -> bool) -> Record {
        let input = |(at, value)| Recorded::of(value, self.reads(Reads::Inputs) && keeps(at));
        let output = |value: &Option<Value>| Some(Recorded::of(value.as_ref()?, self.reads(Reads::Outputs)));
        Record {
            inputs: inputs.iter().enumerate().map(input).collect(),
            outputs: outcome.outputs.iter().map(output).collect(),
            saved: outcome.saved.take(),
        }
    }

    pub fn backward(&self, trace: Trace) -> Result<Gradients> {
        let gradients = Gradients { inputs: vec![None; trace.inputs.len()], updates: Vec::new() };
        let mut back = Backward { trace, gradients };
        self.operator.backward(&mut back)?;
        Ok(back.gradients)
    }
}
