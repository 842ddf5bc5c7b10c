//! Inference on a model, from any number of threads and with any input shapes.

mod absences;
mod declared;
mod detectors;

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use garret_base::precision::Precision;
use garret_base::profiler::{self, Kind};
use garret_base::{Error, Result, bail, ensure, parallel, settings};
use garret_compile::{Binding, Program};
use garret_formats::Model;
use garret_ir::operator::call::Spec;
use garret_ir::operator::invoke::compact;
use garret_symbol::Symbol;
use garret_symbol::graph::{Graph, Variable};
use garret_symbol::symbol::node::{Attributes, Node};
use garret_symbol::symbol::some_of;
use garret_tensor::{DType, PartialShape, Shape, Value};
use parking_lot::Mutex;

use self::absences::Absences;
pub use self::absences::zero_filled_variables;
use self::declared::Declared;

/// Losses whose forward result does not depend on their second input, the label.
const LABELLED_OUTPUTS: [&str; 5] = [
    "SoftmaxOutput",
    "LinearRegressionOutput",
    "LogisticRegressionOutput",
    "MAERegressionOutput",
    "SVMOutput",
];
/// The name of the variables that stand in for labels. No C string can spell it.
pub(crate) const NO_LABEL: &str = "\0label";

#[derive(Debug, Clone, Default)]
pub struct PredictorOptions {
    /// The variables that calls give. By default, those without a weight, apart from labels.
    pub inputs: Option<Vec<String>>,
    /// Outputs or nodes, inner ones too. By default, the graph's own outputs.
    pub outputs: Option<Vec<String>>,
    /// Whether labels and recurrent start states that are not among `inputs` are zeros, as in MXNet.
    pub zero_states: bool,
    /// Whether an id past the end of an embedding table stands for the last row rather than being an error.
    pub clamp_ids: bool,
    /// The most threads for one call, if fewer than the process allows.
    pub threads: Option<usize>,
    /// By default, the process's.
    pub precision: Option<Precision>,
}

pub struct Predictor {
    graph: Arc<Graph>,
    program: Program,
    inputs: Vec<String>,
    outputs: Vec<String>,
    /// For each fed variable: its place among the variables, and among `inputs`.
    fed: Vec<(usize, usize)>,
    /// By variable: the dtypes of the weights.
    weight_dtypes: Vec<Option<DType>>,
    /// By fed variable: the dtype that the weights and the graph call for, or float32.
    usual_dtypes: Vec<DType>,
    /// Whether the graph also takes its inputs in these other dtypes.
    other_dtypes: Mutex<HashMap<Vec<DType>, bool>>,
    declared: Option<Declared>,
    threads: usize,
    /// Why it cannot run, if a variable has no value.
    unfed: Result<()>,
    /// For the end of a message, in case absent labels are the cause.
    training_advice: String,
}

impl Predictor {
    pub fn new(model: &Model, options: PredictorOptions) -> Result<Self> {
        let predictor = Self::perhaps_unfed(model, options)?;
        predictor.unfed.clone().map(|()| predictor)
    }

    /// As [`Self::new`], but an input that is left out fails only in [`Self::run`]. Until then shapes can be
    /// asked for, that input's among them.
    pub fn perhaps_unfed(model: &Model, options: PredictorOptions) -> Result<Self> {
        let symbol = match &options.outputs {
            Some(names) => model.symbol().select(names)?,
            None => model.symbol().clone(),
        };
        let graph = Arc::new(Graph::new(&without_labels(&symbol)).map_err(Error::blaming_model)?);
        let inputs = match options.inputs {
            Some(inputs) => checked_inputs(model, inputs)?,
            None if model.declared().is_some() && options.outputs.is_none() => model.inputs(),
            None => default_inputs(model, &graph),
        };
        let places: HashMap<_, _> = inputs.iter().zip(0..).collect();
        let (mut bindings, mut fed, mut missing) = (Vec::new(), Vec::new(), Vec::new());
        for (at, Variable { name, .. }) in graph.variables.iter().enumerate() {
            bindings.push(if let Some(&input) = places.get(name) {
                fed.push((at, input));
                Binding::Fed
            } else if let Some(weight) = model.weight(name) {
                Binding::Weight(weight.read()?)
            } else {
                missing.extend((name != NO_LABEL).then_some(at));
                Binding::Zeros
            });
        }
        let absences = Absences::new(&graph, missing.into_iter());
        absences.refuse_learnt(&graph, model)?;
        let dtype_of =
            |binding: &Binding| if let Binding::Weight(value) = binding { Some(value.dtype()) } else { None };
        let weight_dtypes: Vec<_> = bindings.iter().map(dtype_of).collect();
        // A graph whose own hints contradict its weights is left to report that when it runs.
        let dtypes = graph.infer_types(&weight_dtypes).unwrap_or_default();
        let usual = |&(at, _): &(usize, usize)| {
            dtypes.get(graph.variables[at].value).copied().flatten().unwrap_or(DType::F32)
        };
        let outputs = symbol.output_names()?;
        Ok(Self {
            unfed: absences.refuse_unfed(&graph, model, options.zero_states && model.declared().is_none()),
            declared: model.declared().map(|all| Declared::new(all, &inputs, &outputs)),
            training_advice: absences.training_advice(&graph),
            usual_dtypes: fed.iter().map(usual).collect(),
            program: Program::new(graph.clone(), bindings)
                .checking_ids(!options.clamp_ids)
                .with_precision(options.precision.unwrap_or_else(settings::precision)),
            graph,
            inputs,
            outputs,
            fed,
            weight_dtypes,
            other_dtypes: Mutex::default(),
            threads: options.threads.unwrap_or(usize::MAX),
        })
    }

    pub fn inputs(&self) -> &[String] {
        &self.inputs
    }

    pub fn outputs(&self) -> &[String] {
        &self.outputs
    }

    /// The steps of the plan that the last call used, for people to read.
    pub fn describe(&self) -> String {
        self.program.describe()
    }

    /// The outputs' shapes, given one for each of [`Self::inputs`].
    pub fn output_shapes(&self, shapes: &[Shape]) -> Result<Vec<PartialShape>> {
        let mut found = self.program.output_shapes(self.specs(shapes)?)?;
        self.declared.iter().for_each(|declared| declared.complete(&mut found));
        Ok(found)
    }

    /// The outputs' dtypes, given one for each of [`Self::inputs`].
    pub fn output_dtypes(&self, dtypes: &[DType]) -> Result<Vec<DType>> {
        self.check_count(dtypes.len())?;
        let given: Vec<_> = self.fed.iter().map(|&(_, input)| dtypes[input]).collect();
        let given = if self.declared.is_some() { self.usual_dtypes.clone() } else { given };
        let all = self.dtypes_from(&given).or_else(|_| self.dtypes_from(&self.usual_dtypes))?;
        Ok(self.graph.outputs.iter().map(|&value| all[value].unwrap_or(DType::F32)).collect())
    }

    /// The shape and dtype of a variable, given the inputs' shapes. None if the outputs do not need it.
    pub fn variable_spec(&self, name: &str, shapes: &[Shape]) -> Result<Option<(PartialShape, DType)>> {
        let (specs, variable) = (self.specs(shapes)?, self.graph.variables.iter().find(|v| v.name == name));
        Ok(variable.map(|variable| &specs[variable.value]).map(|spec| (spec.shape.clone(), spec.dtype)))
    }

    /// How many classes the model finds, if it is a detector whose graph tells that.
    pub fn detected_classes(&self, shapes: &[Shape]) -> Result<Option<usize>> {
        Ok(detectors::class_count(&self.graph, &self.specs(shapes)?))
    }

    fn specs(&self, shapes: &[Shape]) -> Result<Vec<Spec>> {
        self.check_count(shapes.len())?;
        self.declared.iter().try_for_each(|declared| declared.check(shapes.iter()))?;
        let fed = self.fed.iter().zip(&self.usual_dtypes);
        let fed = fed.map(|(&(_, input), &dtype)| Spec {
            shape: if self.is_scalar(input) { [0; 0].into() } else { (&shapes[input]).into() },
            dtype,
        });
        self.program
            .specs(fed)
            .map_err(|error| Error::of(error.kind(), format!("{error}{}", self.training_advice)))
    }

    /// Takes a value for each of [`Self::inputs`]. Dtypes that the graph cannot take are converted.
    pub fn run(&self, inputs: &[Value]) -> Result<Vec<Value>> {
        let _span = profiler::span(Kind::Api, "predict", "");
        self.unfed.clone()?;
        self.check_count(inputs.len())?;
        self.declared.iter().try_for_each(|declared| declared.check(inputs.iter().map(Value::shape)))?;
        let shaped = |&(_, input): &(usize, usize)| match self.is_scalar(input) {
            true => inputs[input].to_dense()?.reshaped([]).map(Value::from),
            false => Ok(inputs[input].clone()),
        };
        let mut fed = self.fed.iter().map(shaped).collect::<Result<Vec<_>>>()?;
        if !fed.iter().map(Value::dtype).eq(self.usual_dtypes.iter().copied()) && !self.takes(&fed) {
            fed = fed
                .into_iter()
                .zip(&self.usual_dtypes)
                .map(|(v, &dtype)| v.into_dtype(dtype))
                .collect::<Result<_>>()?;
        }
        parallel::with_max_threads(self.threads, || self.program.run(&fed))?
            .into_iter()
            .map(compact)
            .collect()
    }

    /// As [`Self::run`], with the inputs in any order.
    pub fn run_named(&self, names: &[String], values: &[Value]) -> Result<Vec<Value>> {
        ensure!(names.len() == values.len(), "{} names were given for {} arrays", names.len(), values.len());
        if let Some(name) = names.iter().find(|name| !self.inputs.contains(name)) {
            bail!("there is no input '{name}'; the inputs are: {}", some_of(&self.inputs));
        }
        let value_of = |input: &String| match names.iter().position(|name| name == input) {
            Some(at) => Ok(values[at].clone()),
            None => bail!("input '{input}' is missing; the inputs are: {}", some_of(&self.inputs)),
        };
        self.run(&self.inputs.iter().map(value_of).collect::<Result<Vec<_>>>()?)
    }

    fn is_scalar(&self, input: usize) -> bool {
        self.declared.as_ref().is_some_and(|declared| declared.is_scalar(input))
    }

    fn check_count(&self, given: usize) -> Result<()> {
        let count = self.inputs.len();
        ensure!(given == count, "the model takes {count} inputs ({}), not {given}", some_of(&self.inputs));
        Ok(())
    }

    fn takes(&self, fed: &[Value]) -> bool {
        if self.declared.is_some() {
            return false;
        }
        let dtypes: Vec<_> = fed.iter().map(Value::dtype).collect();
        if let Some(&known) = self.other_dtypes.lock().get(&dtypes) {
            return known;
        }
        let fits = self.dtypes_from(&dtypes).is_ok();
        self.other_dtypes.lock().insert(dtypes, fits);
        fits
    }

    /// The dtype of every value, given one for each fed variable.
    fn dtypes_from(&self, fed: &[DType]) -> Result<Vec<Option<DType>>> {
        let mut given = self.weight_dtypes.clone();
        self.fed.iter().zip(fed).for_each(|(&(at, _), &dtype)| given[at] = Some(dtype));
        self.graph.infer_types(&given)
    }
}

/// Cuts the losses off from their labels, and so from whatever computes those.
pub(crate) fn without_labels(symbol: &Symbol) -> Symbol {
    symbol.rewrite(|node, position, _| {
        let is_label = position == 1 && LABELLED_OUTPUTS.contains(&node.op_name());
        is_label.then(|| Node::variable(NO_LABEL.to_owned(), Attributes::new(), node.numpy))
    })
}

/// An input that only dropped parts of the graph read is accepted, and ignored.
fn checked_inputs(model: &Model, inputs: Vec<String>) -> Result<Vec<String>> {
    let variables = model.symbol().nodes().into_iter().filter(|node| node.is_variable());
    let unread =
        model.declared().iter().flat_map(|all| &all.inputs).map(|input| &input.name).collect::<Vec<_>>();
    let (known, mut listed) =
        (variables.map(|node| &node.name).chain(unread).collect::<HashSet<_>>(), HashSet::new());
    for input in &inputs {
        ensure!(
            known.contains(input),
            "the model has no input '{input}'; its inputs are: {}",
            some_of(model.inputs())
        );
        ensure!(listed.insert(input), "input '{input}' is listed twice");
    }
    Ok(inputs)
}

fn default_inputs(model: &Model, graph: &Graph) -> Vec<String> {
    let mut seen = HashSet::from([NO_LABEL]);
    let unlearnt = graph.variables.iter().zip(graph.learnt_variables()).filter(|(_, is_learnt)| !is_learnt);
    let names = unlearnt.map(|(variable, _)| &variable.name);
    names.filter(|name| model.weight(name).is_none() && seen.insert(name)).cloned().collect()
}
