//! A depthwise convolution with a pointwise layer before it, after it, or both.

use garret_kernels::conv::separable::Separable;
use garret_kernels::conv::{Convolution, Method};
use garret_tensor::{Buf, Result};
use smallvec::smallvec;

use super::layer::{self, Layer, LayerKernel};
use super::{Found, Match};
use crate::graph::ValueId;
use crate::plan::analysis::Site;
use crate::plan::builder::{Builder, Layout};
use crate::plan::steps::{Kernel, Tensors};

struct Block<'a> {
    /// Two or three, in running order.
    layers: Vec<Layer<'a>>,
    expands: bool,
}

pub(super) fn find<'a>(last: Site<'a>) -> Found<'a> {
    let is_pointwise = |layer: &Layer| layer.is_convolution() && layer.geometry().is_pointwise();
    let is_depthwise = |layer: &Layer| {
        layer.geometry().groups > 1 && Convolution::new(layer.geometry()).method() == Method::Depthwise
    };
    let before = |layer: &Layer<'a>| {
        layer::parse(last.analysis.sole_producer(layer.reads()[0])?)
            .filter(|earlier| earlier.reads().len() == 1)
    };
    let last = layer::parse(last)?;
    let (depthwise, project) = if is_pointwise(&last) { (before(&last)?, Some(last)) } else { (last, None) };
    let expand = before(Some(&depthwise).filter(|layer| is_depthwise(layer))?).filter(is_pointwise);
    let expands = expand.is_some();
    let layers: Vec<_> = expand.into_iter().chain([depthwise]).chain(project).collect();
    (layers.len() > 1).then(|| Box::new(Block { layers, expands }) as _)
}

impl Match for Block<'_> {
    fn reads(&self) -> Vec<ValueId> {
        let mut reads = self.layers[self.layers.len() - 1].reads();
        reads[0] = self.layers[0].reads()[0];
        reads
    }

    fn lower(&self, builder: &mut Builder) -> Result<()> {
        let Some(layers) =
            self.layers.iter().map(|layer| layer.prepare(builder)).collect::<Result<Option<Vec<_>>>>()?
        else {
            return self.layers.iter().try_for_each(|layer| layer.lower(builder));
        };
        let (inputs, last) =
            (builder.read_all(self.reads(), Layout::ChannelsLast)?, &self.layers[self.layers.len() - 1]);
        builder.kernel(
            last.node(),
            BlockKernel { layers, expands: self.expands },
            inputs,
            [last.output],
            Layout::ChannelsLast,
        );
        Ok(())
    }
}

struct BlockKernel {
    layers: Vec<LayerKernel>,
    expands: bool,
}

impl Kernel for BlockKernel {
    fn run(&self, mut inputs: Tensors) -> Result<Tensors> {
        let (count, middle) = (self.layers.len(), usize::from(self.expands));
        let stage = |at: usize| self.layers[at].stage(inputs.get(1).filter(|_| at + 1 == count));
        let block = Separable {
            expand: self.expands.then(|| stage(0)),
            depthwise: stage(middle),
            project: (middle + 1 < count).then(|| stage(middle + 1)),
        };
        let last = &self.layers[count - 1];
        if block.suits(last.shape[0]) {
            let mut output = Buf::<f32>::scratch(&last.shape)?;
            block.run(inputs[0].bits(), &mut output);
            return Ok(smallvec![output.into()]);
        }
        for layer in &self.layers[..count - 1] {
            inputs[0] = layer.run(smallvec![inputs[0].clone()])?.remove(0);
        }
        last.run(inputs)
    }

    fn describe(&self) -> String {
        self.layers.iter().map(Kernel::describe).collect::<Vec<_>>().join(", then ")
    }

    fn multiplies(&self) -> bool {
        true
    }
}
