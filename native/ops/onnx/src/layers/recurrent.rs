//! Recurrent layers. The usual ones run as MXNet's fused operator, and the others are written out step by step.

use super::activations::{elu, hard_sigmoid, leaky, softplus, thresholded};
use crate::arrays::checked_lengths;
use crate::prelude::*;

/// Of a layer that is written out.
const MOST_STEPS: usize = 1 << 14;

macro_rules! attributes {
    ($own:literal) => {
        concat!(
            "activation_alpha activation_beta activations clip direction hidden_size layout output_sequence",
            $own
        )
    };
}

pub fn definitions() -> Vec<Definition> {
    let limits = "With clipping, peepholes, unequal lengths or other activations, or as a GRU that resets first, up to 16,384 steps";
    vec![
        many("GRU", attributes!(" linear_before_reset"), |node| Layer::new(node, Cell::Gru)?.run())
            .limited(limits),
        many("LSTM", attributes!(" input_forget"), |node| Layer::new(node, Cell::Lstm)?.run())
            .limited(limits),
        many("RNN", attributes!(""), |node| Layer::new(node, Cell::Plain)?.run()).limited(limits),
    ]
}

#[derive(Clone, Copy, PartialEq)]
enum Cell {
    Plain,
    Gru,
    Lstm,
}

impl Cell {
    /// For each of MXNet's gates, which of ONNX's it is.
    fn gates(self) -> &'static [usize] {
        match self {
            Cell::Plain => &[0],
            Cell::Gru => &[1, 0, 2],
            Cell::Lstm => &[0, 2, 3, 1],
        }
    }

    fn usual_activations(self) -> &'static [&'static str] {
        match self {
            Cell::Plain => &["tanh"],
            Cell::Gru => &["sigmoid", "tanh"],
            Cell::Lstm => &["sigmoid", "tanh", "tanh"],
        }
    }
}

/// Its name in lower case, with its alpha and beta.
struct Activation(String, [f64; 2]);

impl Activation {
    /// Those of all directions. Each takes the next alpha and beta only if it has one.
    fn list(node: &Node, cell: Cell, directions: usize) -> Result<Vec<Activation>> {
        let usual = cell.usual_activations().repeat(directions);
        let names: Vec<String> =
            node.get("activations")?.unwrap_or_else(|| usual.iter().map(|name| name.to_string()).collect());
        ensure!(names.len() >= usual.len(), "it needs {} activations, not {}", usual.len(), names.len());
        let given =
            |name: &str| node.get::<Vec<f64>>(name).map(|values| values.unwrap_or_default().into_iter());
        let mut given = [given("activation_alpha")?, given("activation_beta")?];
        let activation = |name: &String| {
            let (name, mut constants) = (name.to_lowercase(), [0.0; 2]);
            let defaults: &[f64] = match &*name {
                "affine" => &[1.0, 0.0],
                "scaledtanh" => &[1.0, 1.0],
                "hardsigmoid" => &[0.2, 0.5],
                "leakyrelu" => &[0.01],
                "elu" | "thresholdedrelu" => &[1.0],
                _ => &[],
            };
            (0..defaults.len()).for_each(|at| constants[at] = given[at].next().unwrap_or(defaults[at]));
            Activation(name, constants)
        };
        Ok(names[..usual.len()].iter().map(activation).collect())
    }

    fn of(&self, x: &Var) -> Result<Var> {
        let [alpha, beta] = self.1;
        match &*self.0 {
            "relu" => x.map(&RELU),
            "tanh" => x.map(&TANH),
            "sigmoid" => x.map(&SIGMOID),
            "softsign" => x.map(&SOFTSIGN),
            "softplus" => softplus(x),
            "affine" => x.times(alpha)?.plus(beta),
            "scaledtanh" => x.times(beta)?.map(&TANH)?.times(alpha),
            "hardsigmoid" => hard_sigmoid(x, alpha, beta),
            "leakyrelu" => leaky(x, &x.number(alpha)?),
            "elu" => elu(x, alpha),
            "thresholdedrelu" => thresholded(x, alpha),
            other => bail!("there is no activation '{other}'"),
        }
    }
}

/// All its arrays but the input have an axis for the directions first.
struct Layer<'a> {
    node: &'a Node<'a>,
    cell: Cell,
    /// By step, sample and feature.
    input: Var,
    /// For the input and for the hidden state, each by gate and unit.
    weights: [Var; 2],
    /// By which of those two, gate and unit.
    biases: Var,
    /// The hidden state, and an LSTM's memory.
    states: Vec<Var>,
    /// By direction.
    are_reversed: &'static [bool],
    activations: Vec<Activation>,
}

impl<'a> Layer<'a> {
    fn new(node: &'a Node<'a>, cell: Cell) -> Result<Self> {
        let are_reversed: &[bool] =
            match node.choice("direction", &["forward", "reverse", "bidirectional"])? {
                "forward" => &[false],
                "reverse" => &[true],
                _ => &[false, true],
            };
        let batch_second = |x: Var| {
            if node.flag("layout", false)? { x.dims::<3>().and_then(|_| x.moved(0, 1)) } else { Ok(x) }
        };
        let (input, directions, gates) =
            (batch_second(node.floats(0, 3)?)?, are_reversed.len(), cell.gates().len());
        let ([_, batch, features], [_, _, size]) = (input.dims()?, node.input(2)?.dims()?);
        let or_zeros = |given: Option<Var>, shape: &[usize]| {
            given.map_or_else(|| node.full(input.dtype(), shape, 0.0), |given| given.reshape(shape))
        };
        let state = |at: usize| {
            or_zeros(node.optional_wide(at)?.map(batch_second).transpose()?, &[directions, batch, size])
        };
        Ok(Layer {
            weights: [
                node.wide(1)?.reshape([directions, gates, size, features])?,
                node.wide(2)?.reshape([directions, gates, size, size])?,
            ],
            biases: or_zeros(node.optional_wide(3)?, &[directions, 2, gates, size])?,
            states: (5..6 + usize::from(cell == Cell::Lstm)).map(state).collect::<Result<_>>()?,
            activations: Activation::list(node, cell, directions)?,
            node,
            cell,
            input,
            are_reversed,
        })
    }

    fn run(&self) -> Result<Vec<Var>> {
        let mut outputs = match self.fused_mode()? {
            Some(mode) => self.fused(mode)?,
            None => {
                let sweeps = (0..self.are_reversed.len())
                    .map(|direction| self.written_out(direction))
                    .collect::<Result<Vec<_>>>()?;
                let joined = |at: usize| {
                    Var::stack(
                        &Vec::from_iter(sweeps.iter().map(|own| own[at].clone())),
                        usize::from(at == 0),
                    )
                };
                (0..=self.states.len()).map(joined).collect::<Result<_>>()?
            }
        };
        if self.node.flag("layout", false)? {
            outputs =
                outputs.iter().map(|output| output.moved(output.rank() - 2, 0)).collect::<Result<_>>()?;
        }
        Ok(outputs)
    }

    /// The mode of MXNet's operator, if that computes the same.
    fn fused_mode(&self) -> Result<Option<&'static str>> {
        let (node, all_are) = (self.node, |names: &[&str]| {
            self.activations.iter().zip(names.iter().cycle()).all(|(own, name)| own.0 == *name)
        });
        let is_whole = |lengths: &Var| {
            let known = lengths.peek().and_then(|content| content.values::<i64>().ok());
            known.is_some_and(|all| {
                all.len() == self.input.shape()[1]
                    && all.iter().all(|&len| len == self.input.shape()[0] as i64)
            })
        };
        let is_plain = node.optional(4).is_none_or(is_whole)
            && !node.has(7)
            && !node.attributes.contains_key("clip")
            && !node.flag("input_forget", false)?;
        Ok(match self.cell {
            _ if !is_plain || self.input.size() == 0 => None,
            Cell::Plain if all_are(&["relu"]) => Some("rnn_relu"),
            _ if !all_are(self.cell.usual_activations()) => None,
            Cell::Plain => Some("rnn_tanh"),
            Cell::Gru => node.flag("linear_before_reset", false)?.then_some("gru"),
            Cell::Lstm => Some("lstm"),
        })
    }

    fn fused(&self, mode: &str) -> Result<Vec<Var>> {
        let ([steps, batch, _], [directions, _, size]) = (self.input.dims()?, self.states[0].dims()?);
        let weights =
            (0..directions).flat_map(|direction| self.weights.iter().map(move |all| all.at(0, direction)));
        let biases = (0..2 * directions).map(|at| self.biases.at(0, at / 2)?.at(0, at % 2));
        let mut parts = Vec::new();
        for by_gate in weights.chain(biases).collect::<Result<Vec<_>>>()? {
            for &gate in self.cell.gates() {
                parts.push(by_gate.at(0, gate).and_then(|part| part.reshape([part.size()]))?);
            }
        }
        let settings = [
            ("mode", mode.to_owned()),
            ("state_size", size.to_string()),
            ("num_layers", "1".into()),
            ("state_outputs", "1".into()),
        ];
        let (parameters, settings) = (
            Var::concat(&parts, 0)?,
            [&settings[..], &[("bidirectional", (directions == 2).to_string())]].concat(),
        );
        let in_order = |x: &Var| if self.are_reversed[0] { x.reversed(0) } else { Ok(x.clone()) };
        let mut outputs = in_order(&self.input)?.operate(
            "RNN",
            &settings,
            &Vec::from_iter([&parameters].into_iter().chain(&self.states)),
        )?;
        outputs[0] = in_order(&outputs[0])?.reshape([steps, batch, directions, size])?.moved(2, 1)?;
        Ok(outputs)
    }

    /// One direction's hidden state after each step, and then its last states.
    fn written_out(&self, direction: usize) -> Result<Vec<Var>> {
        let ([steps, batch, features], [_, gates, size, _]) = (self.input.dims()?, self.weights[0].dims()?);
        ensure!(
            steps <= MOST_STEPS,
            "{steps} steps are over the limit of {MOST_STEPS} for a layer with these settings"
        );
        let weights = self.weights[0].at(0, direction)?.reshape([gates * size, features])?.transposed()?;
        let projected = self
            .input
            .product(&weights)?
            .reshape([steps, batch, gates, size])?
            .plus(&self.biases.at(0, direction)?.at(0, 0)?)?;
        let lengths = self
            .node
            .optional(4)
            .map(|given| checked_lengths(&given.reshape([batch, 1])?, steps))
            .transpose()?;
        let mut states = self.states.iter().map(|all| all.at(0, direction)).collect::<Result<Vec<_>>>()?;
        let mut outputs = vec![self.node.full(self.input.dtype(), [0, batch, size], 0.0)?; steps + 1];
        for step in (0..steps).map(|step| if self.are_reversed[direction] { steps - 1 - step } else { step })
        {
            let mut next = self.step(direction, &projected.at(0, step)?, &states)?;
            let mut output = next[0].clone();
            if let Some(goes_on) =
                lengths.as_ref().map(|lengths| lengths.compare(&GREATER, step as f64)).transpose()?
            {
                output = goes_on.select(&output, 0.0)?;
                next = next
                    .iter()
                    .zip(&states)
                    .map(|(new, old)| goes_on.select(new, old))
                    .collect::<Result<_>>()?;
            }
            (outputs[step], states) = (output.unsqueeze(0)?, next);
        }
        Ok([vec![Var::concat(&outputs, 0)?], states].concat())
    }

    /// The next states. `projected` is by sample, gate and unit.
    fn step(&self, direction: usize, projected: &Var, states: &[Var]) -> Result<Vec<Var>> {
        let (node, hidden, limit) = (self.node, &states[0], self.node.get::<f32>("clip")?.map(f64::from));
        let activations = &self.activations[direction * self.cell.usual_activations().len()..];
        let recurrent = |gate: usize, state: &Var| {
            state
                .product(&self.weights[1].at(0, direction)?.at(0, gate)?.transposed()?)?
                .plus(&self.biases.at(0, direction)?.at(0, 1)?.at(0, gate)?)
        };
        let activated = |activation: usize, gate: usize, own: Var| {
            let sums = projected.at(1, gate)?.plus(&own)?;
            activations[activation].of(&limit.map_or(Ok(sums.clone()), |limit| sums.clamp(-limit, limit))?)
        };
        let gate = |activation: usize, gate: usize| activated(activation, gate, recurrent(gate, hidden)?);
        match self.cell {
            Cell::Plain => Ok(vec![gate(0, 0)?]),
            Cell::Gru => {
                let (update, reset) = (gate(0, 0)?, gate(0, 1)?);
                let own = if node.flag("linear_before_reset", false)? {
                    reset.times(&recurrent(2, hidden)?)?
                } else {
                    recurrent(2, &reset.times(hidden)?)?
                };
                Ok(vec![
                    update
                        .number(1.0)?
                        .minus(&update)?
                        .times(&activated(1, 2, own)?)?
                        .plus(&update.times(hidden)?)?,
                ])
            }
            Cell::Lstm => {
                let peeping = |gate: usize, memory: &Var| {
                    let seen = |all: Var| {
                        all.reshape([self.are_reversed.len(), 3, hidden.shape()[1]])?
                            .at(0, direction)?
                            .at(0, gate)?
                            .times(memory)
                    };
                    activated(
                        0,
                        gate,
                        recurrent(gate, hidden)?
                            .plus_any(node.optional_wide(7)?.map(seen).transpose()?.as_ref())?,
                    )
                };
                let input = peeping(0, &states[1])?;
                let forget = if node.flag("input_forget", false)? {
                    input.number(1.0)?.minus(&input)?
                } else {
                    peeping(2, &states[1])?
                };
                let memory = forget.times(&states[1])?.plus(&input.times(&gate(1, 3)?)?)?;
                Ok(vec![peeping(1, &memory)?.times(&activations[2].of(&memory)?)?, memory])
            }
        }
    }
}
