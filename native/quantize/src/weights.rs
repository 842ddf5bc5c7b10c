//! Changing some of a model's weights, in a copy.

use std::collections::HashMap;

use garret_base::Result;
use garret_formats::Model;
use garret_symbol::symbol::node::Entry;
use garret_tensor::{Context, NDArray, Tensor};

pub struct Weights<'a> {
    model: &'a Model,
    /// Both by name.
    reads: HashMap<&'a str, usize>,
    changed: HashMap<String, Vec<f32>>,
}

impl<'a> Weights<'a> {
    pub fn of(model: &'a Model) -> Weights<'a> {
        let (symbol, mut reads) = (model.symbol(), HashMap::new());
        let values = symbol.nodes().into_iter().flat_map(|node| &node.inputs).chain(&symbol.outputs);
        for variable in values.filter(|value| value.node.is_variable()) {
            *reads.entry(&*variable.node.name).or_default() += 1;
        }
        Weights { model, reads, changed: HashMap::new() }
    }

    /// Whether a change of it shows in one place alone.
    pub fn is_read_once(&self, weight: &Entry) -> bool {
        self.reads[&*weight.node.name] == 1
    }

    fn array(&self, name: &str) -> &'a NDArray {
        self.model.weight(name).expect("a layer is only quantized if the model has its weights")
    }

    /// Shows each filter of a convolution of so many input `channels`: the first channel that it reads, its
    /// values, and how many of them each channel has.
    pub fn for_each_filter(
        &mut self,
        weight: &Entry,
        channels: usize,
        mut visit: impl FnMut(usize, &mut [f32], usize),
    ) -> Result<()> {
        let shape = self.array(&weight.node.name).shape();
        let (depth, taps) = (shape[1], shape[2..].iter().product());
        let in_group = shape[0] / (channels / depth);
        for (at, filter) in self.values(weight)?.chunks_mut(depth * taps).enumerate() {
            visit(at / in_group * depth, filter, taps);
        }
        Ok(())
    }

    pub fn values(&mut self, weight: &Entry) -> Result<&mut [f32]> {
        let name = &weight.node.name;
        if !self.changed.contains_key(name) {
            let values = self.array(name).read_dense()?.values()?.to_vec();
            self.changed.insert(name.clone(), values);
        }
        Ok(self.changed.get_mut(name).expect("it was just put there"))
    }

    pub fn is_untouched(&self) -> bool {
        self.changed.is_empty()
    }

    pub fn into_model(self) -> Result<Model> {
        let mut list = self.model.weights()?;
        for (name, array) in list.names.iter().zip(&mut list.arrays) {
            if let Some(values) = self.changed.get(name) {
                *array = NDArray::new(Tensor::from_slice(array.shape(), values)?, Context::CPU);
            }
        }
        Model::new(self.model.symbol().clone(), list)
    }
}

pub fn largest(values: &[f32]) -> f32 {
    values.iter().fold(0.0, |largest, value| value.abs().max(largest))
}
