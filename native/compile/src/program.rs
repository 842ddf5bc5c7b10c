//! A graph with its bindings, and the plans that were compiled for it.

use std::collections::BTreeMap;
use std::sync::Arc;

use garret_base::isa::Isa;
use garret_base::precision::Precision;
use garret_base::{Result, ensure, parallel, settings};
use garret_ir::operator::call::{Mode, Spec};
use garret_ir::operator::seed::Seed;
use garret_symbol::graph::{Graph, NodeId, ValueId};
use garret_tensor::{DType, NDArray, PartialShape, Shape, StorageType, Tensor, Value};
use parking_lot::Mutex;

use crate::constants::{Constants, Store};
use crate::lower::{Carried, Given, Lowered, Start, lower};
use crate::passes::Goal;
use crate::plan::{Caller, Plan, reshaped};
use crate::scope::Scope;
use crate::variables::{self, Binding, Source};
use crate::{passes, schedule};

/// Text comes in hundreds of lengths, whose plans are small. But a detector's plan may hold large tables for its
/// picture's size, so all but the recent plans must fit a budget.
const RECENT_PLANS: usize = 16;
const OLDER_PLANS_BYTES: usize = 128 << 20;
/// What a plan's steps and shapes take for each value of its graph.
const BYTES_PER_VALUE: usize = 700;

/// Any number of threads may run one program at once.
pub struct Program {
    graph: Arc<Graph>,
    sources: Vec<Source>,
    fed_count: usize,
    passes: bool,
    precision: Precision,
    checks_ids: bool,
    is_random: bool,
    /// By the node that they start at, and then with the least recently used first.
    segments: Mutex<BTreeMap<NodeId, Vec<Arc<Segment>>>>,
    /// Held while compiling, so that callers who need the same weights pack them once.
    store: Mutex<Store>,
}

/// The plan of the nodes up to the next shape that depends on data: for most graphs, of all nodes.
struct Segment {
    /// Of what is fed, and then of what is carried in.
    signature: Vec<(Shape, DType, StorageType)>,
    /// The contents of what is carried in, where those are known.
    contents: Vec<Option<Vec<u8>>>,
    isa: Isa,
    /// The arrays that its constants derive from.
    versions: Vec<(NDArray, u64)>,
    scopes: Vec<Scope>,
    plan: Plan,
    next: Option<NodeId>,
    results: Vec<Given>,
    /// Roughly what it added to the program's memory.
    bytes: usize,
}

/// How far a call has come.
struct Progress<'a> {
    fed: &'a [Value],
    node: NodeId,
    /// In rising order.
    carried: Vec<Carried>,
    specs: Option<Arc<[Spec]>>,
}

impl Progress<'_> {
    fn signature(&self) -> impl Iterator<Item = (&Shape, DType, StorageType)> {
        let values = self.fed.iter().chain(self.carried.iter().map(|carried| &carried.value));
        values.map(|value| (value.shape(), value.dtype(), value.storage_type()))
    }

    fn contents(&self) -> impl Iterator<Item = Option<&[u8]>> {
        self.carried
            .iter()
            .map(|carried| carried.value.as_dense().filter(|_| carried.is_known).map(Tensor::bytes))
    }
}

impl Segment {
    fn is_current(&self) -> bool {
        self.versions.iter().all(|(array, version)| array.version() == *version)
    }
}

impl Program {
    /// `bindings` has one for each of the graph's variables. Nothing is compiled before the first run.
    pub fn new(graph: Arc<Graph>, bindings: Vec<Binding>) -> Self {
        Self::with_passes(graph, bindings, settings::graph_passes())
    }

    /// Without `passes`, the program runs one plain operator after another.
    pub fn with_passes(graph: Arc<Graph>, bindings: Vec<Binding>, passes: bool) -> Self {
        let fed_count = bindings.iter().filter(|binding| matches!(binding, Binding::Fed)).count();
        let is_random = graph.operators().any(|(.., op)| op.operator().is_random(false));
        let (sources, weights) = variables::sources(&graph, bindings);
        let (segments, store) = (Mutex::default(), Mutex::new(Store::new(weights)));
        Self {
            graph,
            sources,
            fed_count,
            passes,
            precision: settings::precision(),
            checks_ids: false,
            is_random,
            segments,
            store,
        }
    }

    /// In place of the process's.
    pub fn with_precision(self, precision: Precision) -> Self {
        Self { precision, ..self }
    }

    /// Makes an id past the end of an embedding table an error.
    pub fn checking_ids(self, checks_ids: bool) -> Self {
        Self { checks_ids, ..self }
    }

    /// The spec of every value, given one for each fed variable.
    pub fn specs(&self, fed: impl IntoIterator<Item = Spec>) -> Result<Vec<Spec>> {
        let mut fed = fed.into_iter();
        let given = self.sources.iter().map(|source| match source {
            Source::Fed(_) => fed.next(),
            Source::Array { array, .. } => Some(Spec { shape: array.shape().into(), dtype: array.dtype() }),
            Source::Weight { spec, .. } => Some(spec.clone()),
            Source::Zeros => None,
        });
        self.graph.infer_specs(&given.collect::<Vec<_>>())
    }

    /// As much of the outputs' shapes as follows from those `specs`, the weights and arithmetic on shapes.
    pub fn output_shapes(&self, specs: Vec<Spec>) -> Result<Vec<PartialShape>> {
        let mut scope = Scope::new(self.graph.clone(), specs.into());
        if self.graph.operators().any(|(.., op)| op.operator().composite().is_some()) {
            let fed = vec![StorageType::Dense; self.fed_count];
            scope =
                lower(&Start { scope, sources: &self.sources, fed, node: 0, carried: &[], lowers: false })?
                    .scopes
                    .remove(0);
        }
        Ok(self.graph.outputs.iter().map(|&output| scope.shape(output)).collect())
    }

    /// The graph's outputs, given a value for each fed variable, in the order of the variables.
    pub fn run(&self, fed: &[Value]) -> Result<Vec<Value>> {
        ensure!(fed.len() == self.fed_count, "the graph takes {} inputs, not {}", self.fed_count, fed.len());
        let seed = if self.is_random { Seed::draw() } else { Seed::default() };
        let mut progress = Progress { fed, node: 0, carried: Vec::new(), specs: None };
        parallel::stay_awake(|| {
            loop {
                let segment = self.segment_for(&progress)?;
                let values =
                    self.as_caller(&progress, &segment.scopes, seed, |caller| segment.plan.run(caller))?;
                let results = values.into_iter().zip(&segment.results).map(
                    |(value, &Given { id, ref shape, is_known })| {
                        let value = if let Some(shape) = shape { reshaped(value, shape)? } else { value };
                        Ok(Carried { id, value, is_known })
                    },
                );
                let Some(node) = segment.next else {
                    return results.map(|result| result.map(|carried| carried.value)).collect();
                };
                progress = Progress {
                    fed,
                    node,
                    carried: results.collect::<Result<_>>()?,
                    specs: Some(segment.scopes[0].specs.clone()),
                };
            }
        })
    }

    /// For how many kinds of input plans are kept at present.
    pub fn cached_plans(&self) -> usize {
        self.segments.lock().get(&0).map_or(0, Vec::len)
    }

    /// The steps of the plan last used, or before any run the graph's operators, for people to read.
    pub fn describe(&self) -> String {
        let segments = self.segments.lock();
        let last_from = |node: NodeId| segments.get(&node)?.last();
        let used = std::iter::successors(last_from(0), |segment| last_from(segment.next?));
        let texts: Vec<_> = used.map(|segment| segment.plan.describe(&segment.scopes)).collect();
        match texts.is_empty() {
            true => {
                self.graph.operators().map(|(_, node, op)| format!("{} {}\n", op.name(), node.name)).collect()
            }
            false => texts.join("The shapes from here on depend on the data.\n"),
        }
    }

    fn source_of(&self, value: ValueId) -> &Source {
        &self.sources[self.graph.variable_at(value).expect("an input that is not carried is a variable")]
    }

    fn as_caller<R>(
        &self,
        progress: &Progress,
        scopes: &[Scope],
        seed: Seed,
        body: impl FnOnce(Caller) -> R,
    ) -> R {
        let read = |value: ValueId| match progress.carried.binary_search_by_key(&value, |carried| carried.id)
        {
            Ok(at) => Ok(progress.carried[at].value.clone()),
            Err(_) => match self.source_of(value) {
                Source::Fed(position) => Ok(progress.fed[*position].clone()),
                source => source.array().expect("weights and zeros are constants").read(),
            },
        };
        let mode = Mode { seed, checks_ids: self.checks_ids, ..Mode::default() };
        body(Caller { scopes, mode, parameters: &[], read: &read, sources: &self.sources, training: None })
    }

    fn segment_for(&self, progress: &Progress) -> Result<Arc<Segment>> {
        if let Some(segment) = self.find_segment(progress) {
            return Ok(segment);
        }
        // Inference may call the user's code, so it and the lowering come before the lock.
        let specs = match &progress.specs {
            Some(specs) => specs.clone(),
            None => self.specs(progress.fed.iter().map(Spec::of))?.into(),
        };
        let Progress { fed, node, ref carried, .. } = *progress;
        let start = Start {
            scope: Scope::new(self.graph.clone(), specs),
            sources: &self.sources,
            fed: fed.iter().map(Value::storage_type).collect(),
            node,
            carried,
            lowers: self.passes,
        };
        let Lowered { mut function, scopes, next, results } = lower(&start)?;
        let mut store = self.store.lock();
        if let Some(segment) = self.find_segment(progress) {
            return Ok(segment);
        }
        self.segments.lock().values_mut().for_each(|kept| kept.retain(|segment| segment.is_current()));
        let (plan, new_bytes, versions) = self.as_caller(progress, &scopes, Seed::default(), |caller| {
            let mut constants = Constants::new(&mut store, caller, self.passes);
            if self.passes {
                passes::optimize(&mut function, Goal::Inference(self.precision), &mut |function, value| {
                    constants.evaluate(function, value)
                });
            }
            let plan = schedule::schedule(&function, &mut Some(&mut constants))?;
            let new_bytes = constants.new_bytes;
            constants.finish().map(|versions| (plan, new_bytes, versions))
        })?;
        let versions = versions
            .into_iter()
            .filter_map(|(value, version)| Some((self.source_of(value).array()?.clone(), version)));
        let signature =
            progress.signature().map(|(shape, dtype, storage)| (shape.clone(), dtype, storage)).collect();
        let segment = Arc::new(Segment {
            bytes: new_bytes + BYTES_PER_VALUE * scopes.iter().map(|scope| scope.specs.len()).sum::<usize>(),
            signature,
            contents: progress.contents().map(|content| content.map(<[u8]>::to_vec)).collect(),
            isa: Isa::current(),
            versions: versions.collect(),
            scopes,
            plan,
            next,
            results,
        });
        let mut segments = self.segments.lock();
        let kept = segments.entry(node).or_default();
        kept.push(segment.clone());
        let mut bytes = 0;
        let older = kept.iter().rev().skip(RECENT_PLANS).take_while(|segment| {
            bytes += segment.bytes;
            bytes <= OLDER_PLANS_BYTES
        });
        let count = settings::plan_cache_capacity().min(RECENT_PLANS + older.count());
        kept.drain(..kept.len().saturating_sub(count));
        Ok(segment)
    }

    fn find_segment(&self, progress: &Progress) -> Option<Arc<Segment>> {
        let fits = |segment: &Arc<Segment>| {
            let signature = segment.signature.iter().map(|(shape, dtype, storage)| (shape, *dtype, *storage));
            segment.isa == Isa::current()
                && signature.eq(progress.signature())
                && segment.contents.iter().map(Option::as_deref).eq(progress.contents())
                && segment.is_current()
        };
        let mut segments = self.segments.lock();
        let kept = segments.get_mut(&progress.node)?;
        let found = kept.iter().rposition(fits)?;
        kept[found..].rotate_left(1);
        kept.last().cloned()
    }
}
