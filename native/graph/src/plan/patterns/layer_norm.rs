//! LayerNorm along the last axis, when nothing reads the mean and deviation.

use garret_kernels::{math, parallel};
use garret_tensor::{Buf, Result};
use smallvec::smallvec;

use super::{Found, single};
use crate::plan::analysis::Site;
use crate::plan::builder::Layout;
use crate::plan::steps::{Kernel, Tensors};

pub(super) fn find(site: Site<'_>) -> Found<'_> {
    let rank = site.output_shape().filter(|_| site.op() == "LayerNorm" && site.is_simple())?.len();
    site.input_shape(1).and(site.input_shape(2))?;
    let eps = site.param("eps").filter(|_| site.axis("axis", rank).is_some_and(|axis| axis + 1 == rank))?;
    single(site, move |builder| {
        let inputs = builder.read_all(site.inputs(), Layout::Plain)?;
        builder.kernel(site.id, LayerNorm { eps }, inputs, [site.output()], Layout::Plain);
        Ok(())
    })
}

struct LayerNorm {
    eps: f32,
}

impl Kernel for LayerNorm {
    fn run(&self, inputs: Tensors) -> Result<Tensors> {
        let (input, gamma, beta) = (inputs[0].bits(), inputs[1].bits(), inputs[2].bits());
        let chunk = (parallel::ELEMENTWISE_GRAIN / 4).next_multiple_of(gamma.len());
        let mut output = Buf::<f32>::scratch(inputs[0].shape())?;
        parallel::for_each_chunk_mut(&mut output, chunk, |task, output| {
            math::layer_norm(&input[task * chunk..][..output.len()], gamma, beta, self.eps, output);
        });
        Ok(smallvec![output.into()])
    }

    fn describe(&self) -> String {
        "layer norm".to_owned()
    }
}
