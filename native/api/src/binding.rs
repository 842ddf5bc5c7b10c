//! Binding a symbol to given arrays, or to new ones.

use std::collections::BTreeMap;
use std::sync::Arc;

use garret_base::{Result, ResultExt, bail, ensure, error};
use garret_runtime::Executor;
use garret_runtime::executor::Request;
use garret_symbol::{Graph, Symbol};
use garret_tensor::{Context, DType, NDArray, PartialShape, Shape, StorageType};

/// All CPU contexts are one memory, so the devices of groups only have to be free of GPUs.
pub fn context(device_type: i32, id: i32, group_device_types: &[i32]) -> Result<Context> {
    group_device_types.iter().try_for_each(|&device_type| Context::new(device_type, 0).map(drop))?;
    Context::new(device_type, id)
}

/// `codes` are MXNet's for what to do with each gradient.
pub fn bind(
    symbol: &Symbol,
    context: Context,
    arguments: Vec<NDArray>,
    codes: Vec<i32>,
    gradients: Vec<Option<NDArray>>,
    states: Vec<NDArray>,
) -> Result<Arc<Executor>> {
    ensure!(
        codes.len() == gradients.len(),
        "{} gradient requests have {} arrays",
        codes.len(),
        gradients.len()
    );
    let requests = codes
        .into_iter()
        .zip(gradients)
        .map(|(code, gradient)| Request::new(code, gradient))
        .collect::<Result<_>>()?;
    Executor::bind(symbol, context, arguments, requests, states).map(Arc::new)
}

/// What is known of the arrays to make. Each fact has its variable's name.
pub struct Description {
    pub context: Context,
    /// `null`, `write` or `add`: one for all arguments, or by name, or else one for each.
    pub requests: Vec<String>,
    pub is_one_request: bool,
    pub request_names: Option<Vec<String>>,
    pub shapes: (Vec<String>, Vec<PartialShape>),
    pub dtypes: (Vec<String>, Vec<DType>),
    pub storage_types: (Vec<String>, Vec<i32>),
    /// The arguments that another executor lends.
    pub shared_names: Vec<String>,
}

/// Arrays by name, which executors for several shapes take in turn.
pub type Buffer = BTreeMap<String, NDArray>;

impl Description {
    fn request(&self, place: usize, name: &String) -> Result<i32> {
        let place =
            self.request_names.as_ref().map_or(Some(if self.is_one_request { 0 } else { place }), |names| {
                names.iter().position(|known| known == name)
            });
        match place.and_then(|place| self.requests.get(place)).map_or("null", String::as_str) {
            "null" => Ok(0),
            "write" => Ok(1),
            "add" => Ok(3),
            other => bail!("a gradient request is null, write or add, not '{other}'"),
        }
    }

    /// By variable.
    fn storage(&self, graph: &Graph) -> Result<Vec<StorageType>> {
        let of = |variable: &garret_symbol::graph::Variable| {
            let given = self
                .storage_types
                .0
                .iter()
                .position(|name| *name == variable.name)
                .map(|at| self.storage_types.1[at]);
            let noted = graph.nodes[graph.producers[variable.value]]
                .attrs
                .get("__storage_type__")
                .and_then(|code| code.parse().ok());
            StorageType::from_code(given.or(noted).unwrap_or(0).max(0))
        };
        graph.variables.iter().map(of).collect()
    }
}

/// Makes each array, unless the `buffer` or the `lender` has it.
pub fn simple_bind(
    symbol: &Symbol,
    given: &Description,
    mut buffer: Option<&mut Buffer>,
    lender: Option<&Executor>,
) -> Result<Executor> {
    let graph = Graph::new(symbol)?;
    // As in MXNet, a name that the graph lacks is passed over.
    fn by_variable<F: Clone>(graph: &Graph, (names, facts): &(Vec<String>, Vec<F>)) -> Vec<Option<F>> {
        graph
            .variables
            .iter()
            .map(|variable| names.iter().position(|name| *name == variable.name).map(|at| facts[at].clone()))
            .collect()
    }
    let shapes = graph.infer_shapes(
        &by_variable(&graph, &given.shapes).into_iter().map(Option::unwrap_or_default).collect::<Vec<_>>(),
    )?;
    let (dtypes, storage) = (graph.infer_types(&by_variable(&graph, &given.dtypes))?, given.storage(&graph)?);
    let all_storage = graph.infer_storage(&storage);
    let (mut arguments, mut requests, mut states) = (Vec::new(), Vec::new(), Vec::new());
    for (variable, storage) in graph.variables.iter().zip(storage) {
        let (name, found) = (&variable.name, &shapes[variable.value]);
        let shape = found
            .known()
            .ok_or_else(|| error!("the shape of '{name}' does not follow from those given: {found}"))?;
        let dtype = dtypes[variable.value].unwrap_or(DType::F32);
        let is_parameter = variable.is_auxiliary || given.shared_names.contains(name);
        let lent = lender
            .filter(|_| is_parameter)
            .map(|lender| lender.bound(name).ok_or_else(|| error!("the shared executor has no '{name}'")))
            .transpose()?;
        let mut array = |key: String, storage, lent: Option<&NDArray>| match lent {
            Some(lent) => {
                ensure!(
                    (lent.shape(), lent.dtype()) == (&shape, dtype),
                    "'{key}' is {dtype} {shape}, but the shared executor has {lent:?}"
                );
                Ok(lent.clone())
            }
            None => obtain(
                buffer.as_deref_mut().filter(|_| !is_parameter),
                &key,
                (storage, dtype, &shape),
                given.context,
            )
            .within(|| format!("'{key}'")),
        };
        let own = array(name.clone(), storage, lent.map(|lent| lent.0))?;
        if variable.is_auxiliary {
            states.push(own);
            continue;
        }
        let (code, kind) =
            (given.request(arguments.len(), name)?, gradient_storage(&graph, variable.value, &all_storage));
        let gradient = (code != 0)
            .then(|| array(format!("grad of {name}"), kind, lent.and_then(|lent| lent.1.array())))
            .transpose()?;
        requests.push(Request::new(code, gradient)?);
        arguments.push(own);
    }
    Executor::bind(symbol, given.context, arguments, requests, states)
}

fn obtain(
    buffer: Option<&mut Buffer>,
    key: &str,
    (storage, dtype, shape): (StorageType, DType, &Shape),
    context: Context,
) -> Result<NDArray> {
    let Some(buffer) = buffer.filter(|_| storage == StorageType::Dense) else {
        return NDArray::zeros(storage, dtype, shape, context);
    };
    if let Some(known) =
        buffer.get(key).filter(|known| known.dtype() == dtype && known.shape().size() >= shape.size())
    {
        return known.reshape(shape.clone());
    }
    let made = NDArray::zeros(storage, dtype, shape, context)?;
    buffer.insert(key.to_owned(), made.clone());
    Ok(made)
}

/// Row-sparse if each reader gives the value such a gradient.
fn gradient_storage(graph: &Graph, value: usize, storage: &[StorageType]) -> StorageType {
    let is_sparse = |&reader: &usize| {
        let node = &graph.nodes[reader];
        let inputs: Vec<_> = node.inputs.iter().map(|&input| storage[input]).collect();
        let mut places = node.inputs.iter().enumerate().filter(|input| *input.1 == value);
        places
            .all(|(at, _)| node.op.as_ref().is_some_and(|op| op.operator().has_sparse_gradient(at, &inputs)))
    };
    let readers = &graph.consumers[value];
    if !readers.is_empty() && readers.iter().all(is_sparse) {
        StorageType::RowSparse
    } else {
        StorageType::Dense
    }
}
