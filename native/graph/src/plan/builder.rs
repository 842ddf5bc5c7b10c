//! Turning matched patterns into steps, keeping each image in the layout that its producer left.

use garret_kernels::transpose::transpose;
use garret_tensor::{Buf, Result, ResultExt, Shape};
use smallvec::smallvec;

use super::Binding;
use super::analysis::{Analysis, Site};
use super::constants::{Constants, Derived};
use super::patterns::{self, Match};
use super::steps::{Action, Kernel, Plan, Slot, Source, Step, Tensors};
use crate::graph::{NodeId, ValueId};

/// The order of a value's elements. Its tensor has the graph's shape in either.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Layout {
    Plain,
    /// Axis 1 is innermost.
    ChannelsLast,
}

pub(super) struct Builder<'a> {
    pub analysis: &'a Analysis<'a>,
    pub constants: Constants<'a>,
    steps: Vec<Step>,
    /// By value and layout.
    places: Vec<[Option<Slot>; 2]>,
    slots: usize,
}

pub(super) fn build(analysis: Analysis, derived: &mut Derived) -> Result<Plan> {
    let graph = analysis.graph;
    let mut builder = Builder {
        analysis: &analysis,
        constants: Constants::new(&analysis, derived),
        steps: Vec::new(),
        places: vec![[None; 2]; graph.value_count()],
        slots: 0,
    };
    builder.load_variables();
    for (id, found) in find_matches(&analysis).into_iter().rev() {
        found.lower(&mut builder).within(|| format!("preparing node '{}'", graph.nodes[id].name))?;
    }
    let outputs = graph.outputs.iter().map(|&output| builder.read(analysis.origin(output), Layout::Plain));
    let mut outputs = outputs.collect::<Result<Vec<_>>>()?;
    let Builder { mut steps, slots, .. } = builder;
    mark_last_reads(&mut steps, &mut outputs, slots);
    let is_random = graph.operators().any(|(.., op)| op.operator().is_random(false));
    Ok(Plan { steps, outputs, slots, specs: analysis.specs, is_random })
}

/// A match for each node that has to run, from last to first.
fn find_matches<'a>(analysis: &'a Analysis<'a>) -> Vec<(NodeId, Box<dyn Match + 'a>)> {
    let graph = analysis.graph;
    let mut needed = vec![false; graph.nodes.len()];
    let need = |needed: &mut [bool], value| {
        analysis.producer(value).into_iter().for_each(|site| needed[site.id] = true)
    };
    graph.outputs.iter().for_each(|&output| need(&mut needed, analysis.origin(output)));
    let mut matches = Vec::new();
    for id in (0..graph.nodes.len()).rev() {
        if needed[id] {
            let found = patterns::find(Site { analysis, id });
            found.reads().into_iter().for_each(|value| need(&mut needed, value));
            matches.push((id, found));
        }
    }
    matches
}

fn mark_last_reads(steps: &mut [Step], outputs: &mut [Source], slots: usize) {
    let mut read_later = vec![false; slots];
    let mark = |sources: &mut [Source], read_later: &mut [bool]| {
        for source in sources.iter_mut().rev() {
            if let Source::Slot { slot, last, .. } = source {
                *last = !std::mem::replace(&mut read_later[*slot], true);
            }
        }
    };
    mark(outputs, &mut read_later);
    for step in steps.iter_mut().rev() {
        step.outputs.iter_mut().for_each(|output| *output = output.filter(|&slot| read_later[slot]));
        mark(&mut step.inputs, &mut read_later);
    }
}

impl Builder<'_> {
    fn load_variables(&mut self) {
        let Analysis { graph, program, .. } = self.analysis;
        let mut fed = 0..;
        for (at, variable) in graph.variables.iter().enumerate() {
            if self.analysis.stamp(variable.value).is_none() {
                let position = if matches!(program.bindings[at], Binding::Fed) { fed.next() } else { None };
                let action = position.map_or(Action::Bound(at), Action::Fed);
                self.push(
                    graph.producers[variable.value],
                    action,
                    Vec::new(),
                    [variable.value],
                    Layout::Plain,
                );
            }
        }
    }

    /// Whether the layouts order this value's elements differently.
    fn layouts_differ(&self, value: ValueId) -> bool {
        self.analysis
            .dense_shape(value)
            .is_some_and(|shape| shape.len() > 2 && shape[1] > 1 && shape[2..].iter().any(|&size| size > 1))
    }

    /// Whether the value can be read channels-last without a conversion.
    pub fn has_channels_last(&self, value: ValueId) -> bool {
        self.places[value][Layout::ChannelsLast as usize].is_some() || !self.layouts_differ(value)
    }

    /// Whether the value can be read in the plain layout only after a conversion.
    pub fn lacks_plain(&self, value: ValueId) -> bool {
        matches!(self.places[value], [None, Some(_)])
    }

    /// Where a step finds the value in this layout, which is converted first if need be.
    pub fn read(&mut self, value: ValueId, layout: Layout) -> Result<Source> {
        let layout = if self.layouts_differ(value) { layout } else { Layout::Plain };
        if layout == Layout::Plain && self.analysis.stamp(value).is_some() {
            return Ok(Source::Constant(self.constants.retained(value)?));
        }
        if let Some(slot) = self.places[value][layout as usize] {
            return Ok(Source::Slot { slot, value, last: false });
        }
        let other = if layout == Layout::Plain { Layout::ChannelsLast } else { Layout::Plain };
        let is_made = self.places[value][other as usize].is_some() || self.analysis.stamp(value).is_some();
        assert!(is_made, "a pattern reads '{}' without saying so", self.analysis.graph.value_name(value));
        let source = self.read(value, other)?;
        let shape = self.analysis.specs[value].known_shape()?;
        self.kernel(
            self.analysis.graph.producers[value],
            Reorder { shape, to: layout },
            vec![source],
            [value],
            layout,
        );
        self.read(value, layout)
    }

    pub fn read_all(
        &mut self,
        values: impl IntoIterator<Item = ValueId>,
        layout: Layout,
    ) -> Result<Vec<Source>> {
        values.into_iter().map(|value| self.read(value, layout)).collect()
    }

    /// Adds a step whose outputs are these values in this layout.
    pub fn kernel(
        &mut self,
        node: NodeId,
        kernel: impl Kernel + 'static,
        inputs: Vec<Source>,
        outputs: impl IntoIterator<Item = ValueId>,
        layout: Layout,
    ) {
        self.push(node, Action::Kernel(Box::new(kernel)), inputs, outputs, layout);
    }

    /// Adds a step that runs the node's own operator, with all its inputs and outputs in this layout.
    pub fn operator(&mut self, site: Site, layout: Layout) -> Result<()> {
        let inputs = self.read_all(site.inputs(), layout)?;
        self.push(site.id, Action::Operator, inputs, site.outputs(), layout);
        Ok(())
    }

    fn push(
        &mut self,
        node: NodeId,
        action: Action,
        inputs: Vec<Source>,
        outputs: impl IntoIterator<Item = ValueId>,
        layout: Layout,
    ) {
        let place = |value: ValueId| {
            let layout = if self.layouts_differ(value) { layout } else { Layout::Plain };
            self.places[value][layout as usize] = Some(self.slots);
            self.slots += 1;
            self.places[value][layout as usize]
        };
        let outputs = outputs.into_iter().map(place).collect();
        self.steps.push(Step { node, action, inputs, outputs });
    }
}

struct Reorder {
    shape: Shape,
    to: Layout,
}

impl Kernel for Reorder {
    fn run(&self, inputs: Tensors) -> Result<Tensors> {
        let (_, channels, pixels) = self.shape.split_at_axis(1);
        let (rows, cols) = if self.to == Layout::Plain { (pixels, channels) } else { (channels, pixels) };
        let mut output = Buf::<f32>::scratch(&self.shape)?;
        transpose(inputs[0].bits(), rows, cols, &mut output);
        Ok(smallvec![output.into()])
    }

    fn describe(&self) -> String {
        if self.to == Layout::Plain { "to channels first" } else { "to channels last" }.to_owned()
    }
}
