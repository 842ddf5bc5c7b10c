//! From the file's graphs and functions to drafts.

use std::collections::{BTreeMap, HashMap};

use garret_base::{Result, ResultExt, ensure, error, memory};
use garret_ops_onnx::{OPSETS, data_type, definition, keys};
use garret_symbol::limits::{MAX_NESTING, MAX_NODES};
use garret_tensor::{DType, Tensor};

use super::draft::{Draft, Step, Values};
use super::limits::{MAX_CALL_DEPTH, MAX_TEXT_BYTES};
use super::tensors::{self, ReadExternal};
use super::{attributes, declared, operator_form, proto};

/// What a node and each name are reckoned to take as part of a symbol.
const BYTES_PER_NODE: usize = 1024;
const BYTES_PER_NAME: usize = 24;

pub struct Reader<'a> {
    functions: HashMap<[&'a str; 3], &'a proto::Function>,
    external: ReadExternal<'a>,
    pub values: Values,
    /// So far.
    nodes: usize,
    text_bytes: usize,
}

type Given<'a> = BTreeMap<&'a str, &'a proto::Attribute>;

/// A graph or a call of a function, within those around it.
#[derive(Clone, Copy)]
struct Place<'a, 'p> {
    opset: i64,
    /// The attributes of the call.
    given: &'p Given<'a>,
    calls: usize,
    nesting: usize,
    outer: Option<&'p Scope<'a, 'p>>,
}

/// The draft's name for each of the file's.
struct Scope<'a, 'p> {
    names: HashMap<&'a str, String>,
    place: Place<'a, 'p>,
}

impl Scope<'_, '_> {
    fn find(&self, name: &str) -> Result<String> {
        let found = std::iter::successors(Some(self), |scope| scope.place.outer)
            .find_map(|scope| scope.names.get(name));
        found.cloned().or(name.is_empty().then(String::new)).ok_or_else(|| error!("nothing gives '{name}'"))
    }

    fn find_all(&self, names: &[String]) -> Result<Vec<String>> {
        names.iter().map(|name| self.find(name)).collect()
    }
}

fn domain(spelled: &str) -> &str {
    if spelled == "ai.onnx" { "" } else { spelled }
}

fn opset(imports: &[proto::Opset], otherwise: i64) -> Result<i64> {
    let version = imports
        .iter()
        .rfind(|import| domain(&import.domain).is_empty())
        .map_or(otherwise, |import| import.version);
    ensure!(
        version <= *OPSETS.end(),
        "opset {version} is newer than {}, the last that Garret knows",
        OPSETS.end()
    );
    Ok(version)
}

/// Stands for a value of a type that Garret lacks.
fn lacking(what: impl ToString, name: String) -> Step {
    Step {
        name: name.clone(),
        op: "Constant".to_owned(),
        outputs: vec![name],
        lacks: Some(what.to_string()),
        ..Step::default()
    }
}

impl<'a> Reader<'a> {
    pub fn new(model: &'a proto::Model, external: ReadExternal<'a>) -> Self {
        let key =
            |function: &'a proto::Function| [domain(&function.domain), &function.name, &function.overload];
        let functions = model.functions.iter().map(|function| (key(function), function)).collect();
        Reader { functions, external, values: Values::default(), nodes: 0, text_bytes: 0 }
    }

    pub fn main_graph(&mut self, graph: &'a proto::Graph, imports: &[proto::Opset]) -> Result<Draft> {
        ensure!(!imports.is_empty(), "it names no opset");
        self.graph(
            graph,
            Place {
                opset: opset(imports, *OPSETS.end())?,
                given: &Given::new(),
                calls: 0,
                nesting: 0,
                outer: None,
            },
        )
    }

    fn claim(&mut self, nodes: usize, lengths: impl IntoIterator<Item = usize>) -> Result<()> {
        self.nodes += nodes;
        self.text_bytes += lengths.into_iter().map(|length| BYTES_PER_NAME + length).sum::<usize>();
        ensure!(self.nodes <= MAX_NODES, "it has more than the limit of {MAX_NODES} nodes");
        ensure!(
            self.text_bytes <= MAX_TEXT_BYTES,
            "its names and attributes are over the limit of {MAX_TEXT_BYTES} bytes"
        );
        memory::check_room(self.nodes * BYTES_PER_NODE + 2 * self.text_bytes)
    }

    fn declare(&mut self, scope: &mut Scope<'a, '_>, name: &'a str) -> Result<String> {
        self.claim(0, [name.len()])?;
        let own = self.values.name(name);
        ensure!(scope.names.insert(name, own.clone()).is_none(), "'{name}' is given twice");
        Ok(own)
    }

    fn graph(&mut self, graph: &'a proto::Graph, place: Place<'a, '_>) -> Result<Draft> {
        ensure!(place.nesting <= MAX_NESTING, "subgraphs are nested deeper than the limit of {MAX_NESTING}");
        let (mut scope, mut draft) = (Scope { names: HashMap::new(), place }, Draft::default());
        let dense = graph.initializer.iter().map(|tensor| (tensor, None));
        for (tensor, sparse) in
            dense.chain(graph.sparse_initializer.iter().map(|sparse| (&sparse.values, Some(sparse))))
        {
            let name = self.declare(&mut scope, &tensor.name)?;
            self.claim(1, [])?;
            if let Err(dtype) = data_type::from_code(tensor.data_type.into()) {
                draft.nodes.push(lacking(dtype, name));
                continue;
            }
            let content = if let Some(sparse) = sparse {
                tensors::sparse(sparse, self.external)
            } else {
                tensors::dense(tensor, self.external)
            };
            self.values.weights.insert(name, content.within(|| format!("weight '{}'", tensor.name))?);
        }
        // Old files list their weights among the inputs.
        let inputs: Vec<_> =
            graph.input.iter().filter(|input| !scope.names.contains_key(&*input.name)).collect();
        for input in inputs {
            let name = self.declare(&mut scope, &input.name)?;
            match declared::signature(input) {
                Err(what) if place.nesting == 0 => draft.nodes.push(lacking(what, name)),
                _ => draft.inputs.push(name),
            }
        }
        self.add_nodes(&graph.node, &mut scope, &mut draft.nodes)?;
        draft.outputs = graph.output.iter().map(|output| scope.find(&output.name)).collect::<Result<_>>()?;
        ensure!(
            !draft.outputs.is_empty() && !draft.outputs.contains(&String::new()),
            "a graph lacks its outputs"
        );
        self.claim(0, draft.outputs.iter().map(String::len)).map(|()| draft)
    }

    fn add_nodes(
        &mut self,
        nodes: &'a [proto::Node],
        scope: &mut Scope<'a, '_>,
        steps: &mut Vec<Step>,
    ) -> Result<()> {
        for name in nodes.iter().flat_map(|node| &node.output).filter(|name| !name.is_empty()) {
            self.declare(scope, name)?;
        }
        nodes.iter().try_for_each(|node| {
            self.add_node(node, scope, steps).within(|| format!("node '{}' ({})", node.name, node.op_type))
        })
    }

    fn add_node(
        &mut self,
        node: &'a proto::Node,
        scope: &Scope<'a, '_>,
        steps: &mut Vec<Step>,
    ) -> Result<()> {
        self.claim(1, node.input.iter().chain([&node.name, &node.op_type, &node.domain]).map(String::len))?;
        self.claim(0, node.attribute.iter().map(|attribute| attribute.name.len()))?;
        let resolved = |attribute: &'a proto::Attribute| match &*attribute.reference {
            "" => Some((&*attribute.name, attribute)),
            reference => Some((&*attribute.name, *scope.place.given.get(reference)?)),
        };
        let (given, domain): (Given, _) =
            (node.attribute.iter().filter_map(resolved).collect(), domain(&node.domain));
        let op = if domain.is_empty() { node.op_type.clone() } else { format!("{domain}.{}", node.op_type) };
        let mut step = Step {
            op,
            inputs: scope.find_all(&node.input)?,
            outputs: scope.find_all(&node.output)?,
            ..Step::default()
        };
        step.name = [&node.name]
            .into_iter()
            .chain(&step.outputs)
            .find(|name| !name.is_empty())
            .cloned()
            .unwrap_or_default();
        if let Some(function) = self
            .functions
            .get(&[domain, &node.op_type, &node.overload])
            .filter(|_| definition(&step.op).is_none())
        {
            return self.add_call(function, step, given, scope.place, steps);
        }
        step.lacks =
            given.iter().find_map(|(name, attribute)| attributes::unsupported_dtype(name, attribute));
        if step.op == "Constant" && step.lacks.is_none() {
            let (name, value) = given.first_key_value().ok_or_else(|| error!("it has no value"))?;
            let content = attributes::tensor(name, value, self.external)?;
            self.values.weights.extend(step.outputs.into_iter().take(1).map(|name| (name, content.clone())));
            return Ok(());
        }
        self.set_attributes(&mut step, &given, scope)?;
        steps.extend(operator_form::spelled_out(step, &mut self.values));
        Ok(())
    }

    fn set_attributes(&mut self, step: &mut Step, given: &Given<'a>, scope: &Scope<'a, '_>) -> Result<()> {
        if step.op == "ConstantOfShape" && step.lacks.is_none() {
            let value = given.get("value").map(|value| attributes::tensor("value", value, self.external));
            let value = value.unwrap_or_else(|| Tensor::zeros(DType::F32, [1]))?;
            step.inputs.push(self.values.weight(&format!("{}/value", step.name), value));
        }
        let mut bodies = Vec::new();
        // Backwards, a branch's `then` comes before its `else`.
        for (&name, attribute) in given.iter().rev() {
            ensure!(!name.starts_with('_') && name != "num_args", "'{name}' is no name for an attribute");
            bodies.extend(attribute.graph.as_deref());
            let text = attributes::text(attribute)?;
            self.claim(0, [text.len()])?;
            step.attributes.insert(name.to_owned(), text);
        }
        step.attributes.insert(keys::OPSET.to_owned(), scope.place.opset.to_string());
        for body in bodies {
            step.bodies.push(self.graph(
                body,
                Place { nesting: scope.place.nesting + 1, outer: Some(scope), ..scope.place },
            )?);
            if step.op != "If" {
                step.attributes.extend(declared::step_shapes(body, step));
            }
        }
        Ok(())
    }

    fn add_call(
        &mut self,
        function: &'a proto::Function,
        call: Step,
        given: Given<'a>,
        around: Place,
        steps: &mut Vec<Step>,
    ) -> Result<()> {
        ensure!(around.calls < MAX_CALL_DEPTH, "functions call each other more than {MAX_CALL_DEPTH} deep");
        self.claim(
            0,
            function
                .defaults
                .iter()
                .map(|_| 0)
                .chain(function.input.iter().chain(&function.output).map(String::len)),
        )?;
        let given = function.defaults.iter().map(|default| (&*default.name, default)).chain(given).collect();
        let opset = opset(&function.opset_import, around.opset)?;
        let arguments = call.inputs.into_iter().chain(std::iter::repeat(String::new()));
        let place =
            Place { opset, given: &given, calls: around.calls + 1, nesting: around.nesting, outer: None };
        let mut scope =
            Scope { names: function.input.iter().map(String::as_str).zip(arguments).collect(), place };
        self.add_nodes(&function.node, &mut scope, steps)?;
        for (result, output) in scope
            .find_all(&function.output)?
            .into_iter()
            .zip(call.outputs)
            .filter(|(_, output)| !output.is_empty())
        {
            let attributes = [(keys::OPSET.to_owned(), opset.to_string())].into();
            steps.push(Step {
                name: output.clone(),
                op: "Identity".to_owned(),
                inputs: vec![result],
                outputs: vec![output],
                attributes,
                ..Step::default()
            });
        }
        Ok(())
    }
}
