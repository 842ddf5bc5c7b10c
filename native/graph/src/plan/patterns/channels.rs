//! Work along the channels that would otherwise take an image out of the channels-last layout.

use garret_kernels::epilogue::{Epilogue, scale_channels};
use garret_kernels::parallel;
use garret_tensor::{Buf, Result, Shape, Tensor};
use smallvec::smallvec;

use super::activation::{self, Activation, Prepared, Spelled};
use super::affine::{self, Affine, narrowed};
use super::{Arithmetic, Found, Match, binary, single};
use crate::graph::ValueId;
use crate::plan::analysis::Site;
use crate::plan::builder::{Builder, Layout};
use crate::plan::steps::{Kernel, Tensors};

/// BatchNorm and an activation with no layer before them to fold into, as in a pre-activation ResNet.
pub(super) fn find_affine(last: Site<'_>) -> Found<'_> {
    last.output_shape().filter(|shape| shape.len() > 1 && last.is_simple())?;
    let activation = activation::find(last).filter(|spelled| spelled.activation.suits_axis(last, 1));
    let affine = match &activation {
        Some(spelled) => affine::find(spelled.input, last.analysis.sole_producer(spelled.input)),
        None => affine::find(last.output(), Some(last)),
    };
    let is_prelu = matches!(activation, Some(Spelled { activation: Activation::Prelu(_), .. }));
    let is_by_channel = affine.axis.map_or(is_prelu, |axis| axis == 1);
    is_by_channel.then(|| Box::new(Standalone { last, affine, activation }) as _)
}

struct Standalone<'a> {
    last: Site<'a>,
    affine: Affine<'a>,
    activation: Option<Spelled<'a>>,
}

impl Match for Standalone<'_> {
    fn reads(&self) -> Vec<ValueId> {
        vec![self.affine.input]
    }

    fn lower(&self, builder: &mut Builder) -> Result<()> {
        let shape = builder.analysis.specs[self.last.output()].known_shape()?;
        let coefficients = self.affine.after(Buf::zeros([shape[1]])?, &mut builder.constants)?;
        if !builder.has_channels_last(self.affine.input) || !coefficients.is_finite() {
            let activation = self.activation.iter().flat_map(|spelled| spelled.sites.iter().rev().copied());
            return self.affine.sites().rev().chain(activation).try_for_each(|site| site.lower(builder));
        }
        let activation = self.activation.as_ref().map(|spelled| spelled.activation);
        let kernel = ScaleShift {
            scale: narrowed(&coefficients.scale)?,
            shift: narrowed(&coefficients.shift)?,
            activation: Prepared::new(activation, &mut builder.constants)?,
            shape,
        };
        let inputs = builder.read_all(self.reads(), Layout::ChannelsLast)?;
        let node = self.affine.last_node().unwrap_or(self.last.id);
        builder.kernel(node, kernel, inputs, [self.last.output()], Layout::ChannelsLast);
        Ok(())
    }
}

struct ScaleShift {
    scale: Tensor,
    shift: Tensor,
    activation: Prepared,
    shape: Shape,
}

impl Kernel for ScaleShift {
    fn run(&self, inputs: Tensors) -> Result<Tensors> {
        let mut output = Buf::scratch(&self.shape)?;
        let epilogue = Epilogue {
            bias: Some(self.shift.bits()),
            activation: self.activation.borrowed(),
            ..Epilogue::default()
        };
        scale_channels(inputs[0].bits(), self.shape[1], Some(self.scale.bits()), epilogue, &mut output);
        Ok(smallvec![output.into()])
    }

    fn describe(&self) -> String {
        format!("scale and shift{}", self.activation.suffix())
    }
}

/// An image times a factor for each of its channels, as in a squeeze-and-excitation block.
pub(super) fn find_gate(site: Site<'_>) -> Found<'_> {
    let (Arithmetic::Multiply, [left, right]) = binary(site)? else { return None };
    let shape = site.output_shape().filter(|shape| shape.len() > 2)?;
    let (image, gate) = if site.input_shape(0)? == shape { (left, right) } else { (right, left) };
    let factors = site.analysis.float_shape(gate)?;
    let is_by_channel =
        factors.len() == shape.len() && factors[..2] == shape[..2] && factors.size() == shape[0] * shape[1];
    (is_by_channel && site.analysis.float_shape(image)? == shape).then_some(())?;
    single(site, move |builder| {
        if !builder.lacks_plain(image) {
            return site.lower(builder);
        }
        let inputs = builder.read_all([image, gate], Layout::ChannelsLast)?;
        builder.kernel(site.id, Gate, inputs, [site.output()], Layout::ChannelsLast);
        Ok(())
    })
}

struct Gate;

impl Kernel for Gate {
    fn run(&self, inputs: Tensors) -> Result<Tensors> {
        let (_, channels, pixels) = inputs[0].shape().split_at_axis(1);
        let mut output = Buf::<f32>::scratch(inputs[0].shape())?;
        let images =
            inputs[0].bits().chunks_exact(channels * pixels).zip(output.chunks_exact_mut(channels * pixels));
        for ((image, output), factors) in images.zip(inputs[1].bits().chunks_exact(channels)) {
            scale_channels(image, channels, Some(factors), Epilogue::default(), output);
        }
        Ok(smallvec![output.into()])
    }

    fn describe(&self) -> String {
        "channel gate".to_owned()
    }
}

/// Concatenation along the channels.
pub(super) fn find_concat(site: Site<'_>) -> Found<'_> {
    let shape = site.output_shape().filter(|_| site.op() == "Concat")?;
    let all_fit = site.inputs().all(|input| site.analysis.float_shape(input).is_some());
    (all_fit && site.axis("dim", shape.len())? == 1).then_some(())?;
    single(site, move |builder| {
        if !site.inputs().any(|input| builder.lacks_plain(input)) {
            return site.lower(builder);
        }
        let inputs = builder.read_all(site.inputs(), Layout::ChannelsLast)?;
        builder.kernel(
            site.id,
            Concat { shape: shape.clone() },
            inputs,
            [site.output()],
            Layout::ChannelsLast,
        );
        Ok(())
    })
}

struct Concat {
    shape: Shape,
}

impl Kernel for Concat {
    fn run(&self, inputs: Tensors) -> Result<Tensors> {
        let (channels, mut output) = (self.shape[1], Buf::<f32>::scratch(&self.shape)?);
        let pixels = (parallel::ELEMENTWISE_GRAIN / 2 / channels).max(1);
        parallel::for_each_chunk_mut(&mut output, pixels * channels, |task, output| {
            let mut first = 0;
            for input in &inputs {
                let width = input.shape()[1];
                let parts = input.bits()[task * pixels * width..].chunks_exact(width);
                for (pixel, part) in output.chunks_exact_mut(channels).zip(parts) {
                    pixel[first..][..width].copy_from_slice(part);
                }
                first += width;
            }
        });
        Ok(smallvec![output.into()])
    }

    fn describe(&self) -> String {
        "channel concat".to_owned()
    }
}
