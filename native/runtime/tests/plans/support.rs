//! Building small graphs, and running them with the passes on and off.

use std::sync::Arc;

use garret_base::isa::Isa;
use garret_compile::{Binding, Program};
use garret_ir::operator::call::Spec;
use garret_symbol::{Graph, Symbol};
use garret_tensor::{Buf, Context, DType, NDArray, Shape, Tensor, Value};

pub const ACTIVATIONS: [&str; 12] = [
    "Activation act_type=relu",
    "Activation act_type=relu",
    "Activation act_type=sigmoid",
    "Activation act_type=tanh",
    "Activation act_type=softrelu",
    "LeakyReLU act_type=leaky slope=0.1",
    "LeakyReLU act_type=prelu",
    "LeakyReLU act_type=gelu",
    "LeakyReLU act_type=elu",
    "clip a_min=-0.5 a_max=0.75",
    "_maximum_scalar scalar=0.1",
    "_minimum_scalar scalar=-0.1",
];

/// A seeded source of choices, and of graphs whose weights it fills.
pub struct Maker {
    seed: u64,
    state: u64,
    nodes: usize,
    /// The variables that calls feed.
    inputs: Vec<(String, Tensor)>,
}

/// A graph with its inputs and weights.
pub struct Case {
    pub graph: Arc<Graph>,
    pub bindings: Vec<Binding>,
    pub fed: Vec<Value>,
}

impl Maker {
    pub fn new(seed: u64) -> Maker {
        Maker { seed, state: seed.wrapping_mul(0x9E37_79B9_7F4A_7C15), nodes: 0, inputs: Vec::new() }
    }

    pub fn between(&mut self, low: usize, high: usize) -> usize {
        self.state = self.state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        low + (self.state >> 33) as usize % (high - low + 1)
    }

    pub fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.between(0, choices.len() - 1)].clone()
    }

    pub fn coin(&mut self) -> bool {
        self.pick(&[false, true])
    }

    pub fn tensor(&mut self, shape: &[usize], center: f32, radius: f32) -> Tensor {
        let values =
            std::iter::repeat_with(|| center + radius * (self.between(0, 2000) as f32 / 1000.0 - 1.0));
        Buf::collect(shape, values).unwrap().into()
    }

    pub fn input(&mut self, shape: &[usize]) -> Symbol {
        let tensor = self.tensor(shape, 0.0, 1.0);
        self.input_of(tensor)
    }

    pub fn input_of(&mut self, tensor: Tensor) -> Symbol {
        let name = format!("data{}", self.inputs.len());
        self.inputs.push((name.clone(), tensor));
        Symbol::variable(&name)
    }

    /// A constant of this shape whose values lie around 1.
    pub fn constant(&mut self, shape: &[usize]) -> Symbol {
        self.nodes += 1;
        let mut variable = Symbol::variable(&format!("constant{}_gamma", self.nodes));
        variable.set_attr("__shape__", &format!("{shape:?}")).unwrap();
        variable
    }

    /// Applies an operator spelled as `name key=value key=value`. Inputs that are left out become weights.
    pub fn op(&mut self, spelling: &str, inputs: &[&Symbol]) -> Symbol {
        let mut words = spelling.split_whitespace();
        let def = garret_ops::registry::find(words.next().unwrap()).unwrap();
        let params: Vec<_> = words.map(|word| word.split_once('=').unwrap()).collect();
        let inputs: Vec<_> = inputs.iter().map(|&input| input.clone()).collect();
        self.nodes += 1;
        Symbol::atomic(def, &params)
            .unwrap()
            .compose(Some(&format!("node{}", self.nodes)), None, &inputs)
            .unwrap()
    }

    fn fed(&self, name: &str) -> Option<&Tensor> {
        self.inputs.iter().find(|input| input.0 == name).map(|input| &input.1)
    }

    fn specs(&self, graph: &Graph) -> Vec<Spec> {
        let spec = |tensor: &Tensor| Spec::of(&tensor.clone().into());
        let given: Vec<_> =
            graph.variables.iter().map(|variable| self.fed(&variable.name).map(spec)).collect();
        graph.infer_specs(&given).unwrap()
    }

    /// Applies one operator after another.
    pub fn chain(&mut self, x: &Symbol, spellings: &[&str]) -> Symbol {
        spellings.iter().fold(x.clone(), |y, spelling| self.op(spelling, &[&y]))
    }

    pub fn shape(&self, symbol: &Symbol) -> Shape {
        let graph = Graph::new(symbol).unwrap();
        self.specs(&graph)[graph.outputs[0]].known_shape().unwrap()
    }

    pub fn case(&mut self, outputs: &[Symbol]) -> Case {
        let graph = Arc::new(Graph::new(&Symbol::group(outputs).unwrap()).unwrap());
        let (specs, mut bindings, mut fed) = (self.specs(&graph), Vec::new(), Vec::new());
        for variable in &graph.variables {
            if let Some(tensor) = self.fed(&variable.name) {
                fed.push(tensor.clone().into());
                bindings.push(Binding::Fed);
                continue;
            }
            let shape = specs[variable.value].known_shape().unwrap();
            // By name, so that two graphs with the same variables get the same weights.
            self.state =
                variable.name.bytes().fold(self.seed, |state, byte| state.wrapping_mul(31) ^ u64::from(byte));
            let tensor = match variable.name.rsplit('_').next().unwrap() {
                "gamma" | "var" => self.tensor(&shape, 1.0, 0.5),
                "weight" => self.tensor(&shape, 0.0, (3.0 * shape[0] as f32 / shape.size() as f32).sqrt()),
                _ => self.tensor(&shape, 0.0, 0.3),
            };
            bindings.push(Binding::Array(NDArray::new(
                tensor.cast(specs[variable.value].dtype).unwrap(),
                Context::CPU,
            )));
        }
        Case { graph, bindings, fed }
    }
}

impl Case {
    pub fn program(&self, passes: bool) -> Program {
        Program::with_passes(self.graph.clone(), self.bindings.clone(), passes)
    }

    /// The same with weights that the program owns, as a predictor's are.
    pub fn owning(&self) -> Case {
        let own = |binding: &Binding| match binding {
            Binding::Array(array) => Binding::Weight(array.read().unwrap()),
            other => other.clone(),
        };
        Case {
            graph: self.graph.clone(),
            bindings: self.bindings.iter().map(own).collect(),
            fed: self.fed.clone(),
        }
    }

    /// Checks the plan on every instruction set, and returns its description.
    #[track_caller]
    pub fn check(&self) -> String {
        let (expected, program) = (self.program(false).run(&self.fed).unwrap(), self.program(true));
        for isa in Isa::families() {
            // The second run would see any weight or input that the first had overwritten.
            for _ in 0..2 {
                let actual = isa.scope(|| program.run(&self.fed)).unwrap();
                assert_close(&actual, &expected, &program.describe());
            }
        }
        program.describe()
    }
}

/// What computes each step of a described plan.
pub fn steps(plan: &str) -> Vec<&str> {
    plan.lines().filter_map(|line| line.split('\t').nth(1)).collect()
}

pub fn floats(value: &Value) -> Vec<f32> {
    value.to_dense().unwrap().cast(DType::F32).unwrap().bits().to_vec()
}

#[track_caller]
pub fn assert_close(actual: &[Value], expected: &[Value], plan: &str) {
    assert_within(2e-5, actual, expected, plan);
}

/// The `tolerance` is a share of an array's largest value, or of 1.
#[track_caller]
pub fn assert_within(tolerance: f32, actual: &[Value], expected: &[Value], plan: &str) {
    assert_eq!(actual.len(), expected.len());
    for (output, (actual, expected)) in actual.iter().zip(expected).enumerate() {
        assert_eq!((actual.shape(), actual.dtype()), (expected.shape(), expected.dtype()), "{plan}");
        let (actual, expected) = (floats(actual), floats(expected));
        let largest = expected
            .iter()
            .filter(|value| value.is_finite())
            .fold(1.0f32, |most, value| most.max(value.abs()));
        for (a, b) in actual.into_iter().zip(expected) {
            let agree = a == b || (a - b).abs() <= tolerance * largest || (a.is_nan() && b.is_nan());
            assert!(agree, "output {output} holds {a} for {b} under this plan:\n{plan}");
        }
    }
}
