//! Finding the values whose channels can only be scaled together, such as those along a residual path.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use garret_formats::Model;
use garret_symbol::symbol::node::{Entry, Identity, Node};

use crate::layers::{Chain, Layer, Layers, Readers, has_channels_first, readers};
use crate::nodes::{first_output, flag};

#[derive(Default)]
pub struct Stream<'a> {
    /// Those of its values that convolutions give.
    pub results: Vec<Identity>,
    /// The weights whose rows, scaled together, scale its channels.
    pub own: Vec<&'a Entry>,
    /// The weights of the layers that read it.
    pub filters: Vec<&'a Entry>,
}

pub struct Streams<'a> {
    layers: &'a Layers,
    readers: Readers<'a>,
    by_sum: HashMap<*const Node, &'a Chain>,
}

impl<'a> Streams<'a> {
    pub fn of(model: &'a Model, layers: &'a Layers) -> Self {
        let chains = layers.chains(model.symbol()).into_iter();
        let by_sum = chains.filter_map(|chain| Some((Arc::as_ptr(&chain.sum.as_ref()?.0), chain))).collect();
        Streams { layers, readers: readers(model.symbol()), by_sum }
    }

    /// `None` if it is among those `done`, or if any step that touches it would notice a scale.
    pub fn around(&self, start: &Entry, done: &mut HashSet<Identity>) -> Option<Stream<'a>> {
        let (mut stream, mut waiting, mut is_free) = (Stream::default(), vec![start.clone()], true);
        while let Some(value) = waiting.pop() {
            if done.insert(value.identity()) {
                is_free &= self.add_source(&value, &mut stream, &mut waiting).is_some();
                for &reader in self.readers.get(&value.identity()).into_iter().flatten() {
                    is_free &= reader
                        .and_then(|reader| self.add_reader(reader, &mut stream, &mut waiting))
                        .is_some();
                }
            }
        }
        (is_free && !stream.results.is_empty()).then_some(stream)
    }

    fn add_source(&self, value: &Entry, stream: &mut Stream<'a>, waiting: &mut Vec<Entry>) -> Option<()> {
        match self.layers.get(&value.node)? {
            Layer::Chain(chain) => {
                let shift_and_mean = chain.norm.iter().flat_map(|norm| &norm.inputs[2..4]);
                stream.own.extend(chain.convolution.inputs[1..].iter().chain(shift_and_mean));
                stream.results.push(value.identity());
                waiting.extend(chain.sum.iter().map(|sum| sum.1.clone()));
                chain.activation.as_ref().is_none_or(|node| node.op_name() != "clip").then_some(())
            }
            Layer::MaxPooling => {
                waiting.push(value.node.inputs[0].clone());
                Some(())
            }
            _ => None,
        }
    }

    fn add_reader(
        &self,
        reader: &'a Arc<Node>,
        stream: &mut Stream<'a>,
        waiting: &mut Vec<Entry>,
    ) -> Option<()> {
        match (self.layers.get(reader), reader.op_name()) {
            (Some(Layer::MaxPooling), _) => waiting.push(first_output(reader)),
            (Some(_), "Convolution") => stream.filters.push(&reader.inputs[1]),
            (Some(_), "elemwise_add") => {
                waiting.push(first_output(self.by_sum.get(&Arc::as_ptr(reader))?.last()))
            }
            (None, "Pooling") if flag(reader, "global_pool", false) && has_channels_first(reader) => {
                stream.filters.push(self.head_after(reader)?)
            }
            _ => return None,
        }
        Some(())
    }

    /// The weights of the dense layer that alone takes the pooled channels.
    fn head_after(&self, pooling: &Arc<Node>) -> Option<&'a Entry> {
        let only_reader = |node: &Arc<Node>| match self.readers.get(&first_output(node).identity())?[..] {
            [reader] => reader,
            _ => None,
        };
        let next = only_reader(pooling)?;
        let dense = if next.op_name() == "Flatten" { only_reader(next)? } else { next };
        let has_rows = flag(dense, "flatten", true) || next.op_name() == "Flatten";
        (matches!(self.layers.get(dense), Some(Layer::Dense)) && has_rows).then(|| &dense.inputs[1])
    }
}
