//! The kernel of convolutions and dense layers, alone or in a chain.

use garret_base::Result;
use garret_ir::layer::{Layer, LayerInputs, Slot};
use garret_kernels::activation::Activation;
use garret_kernels::conv::separable::{Separable, Stage};
use garret_kernels::conv::{Choice, Convolution, Method};
use garret_kernels::elementwise::Program;
use garret_kernels::epilogue::{Epilogue, Residual, Tail};
use garret_kernels::format::Format;
use garret_tensor::Buf;
use smallvec::SmallVec;

use super::kernel::Kernel;

pub struct LayersKernel(Vec<Prepared>);

struct Prepared {
    layer: Layer,
    convolution: Convolution,
    activation: Option<Activation>,
    tail: Option<Program>,
}

/// Whether one kernel can compute these layers, each on the images of the one before.
pub fn chains(layers: &[Layer]) -> bool {
    let is_depthwise =
        |layer: &Layer| layer.geometry.groups > 1 && layer.choice().method == Method::Depthwise;
    layers.iter().all(|layer| layer.geometry.is_planar())
        && match layers {
            [first, second] if first.geometry.is_pointwise() => is_depthwise(second),
            [first, second] => second.geometry.is_pointwise() && is_depthwise(first),
            [first, second, third] => {
                first.geometry.is_pointwise() && third.geometry.is_pointwise() && is_depthwise(second)
            }
            _ => false,
        }
}

/// The activation in registers that stands for a layer's tail, if one does.
pub fn gate(layer: &Layer) -> Option<Activation> {
    let may_regroup = layer.clamp.is_none() && layer.rounding.is_none() && !layer.arithmetic.is_integer();
    Activation::gate(&layer.tail.as_ref().filter(|_| may_regroup)?.0)
}

impl LayersKernel {
    pub fn new(layers: Vec<Layer>) -> LayersKernel {
        LayersKernel(layers.into_iter().map(Prepared::new).collect())
    }
}

impl Prepared {
    fn new(layer: Layer) -> Prepared {
        let clamp = layer.clamp.map(|[min, max]| Activation::Clamp(min.0, max.0));
        let (formula, gate) = (layer.tail.as_ref().map(|tail| &tail.0), gate(&layer));
        Prepared {
            convolution: Convolution::with(layer.geometry, layer.arithmetic, layer.source),
            activation: clamp.or(gate),
            tail: formula.filter(|_| gate.is_none()).map(Program::new),
            layer,
        }
    }

    fn stage<'a>(&'a self, rest: &mut &'a [&'a [f32]]) -> Stage<'a> {
        let LayerInputs {
            weights,
            slots: [row_factor, offset, scale, row_scale, bias, residual],
            tail: operands,
        } = self.layer.take(rest);
        let residual = match residual {
            None => Residual::None,
            Some([]) => Residual::InPlace,
            Some(values) => Residual::Slice(values),
        };
        let tail = self.tail.as_ref().map(|program| Tail { program, operands });
        Stage {
            layer: &self.convolution,
            packed: weights,
            epilogue: Epilogue {
                row_factor,
                offset,
                scale,
                row_scale,
                bias,
                settling: self.layer.settling,
                residual,
                residual_format: self.layer.residual_format,
                residual_scale: self.layer.residual_scale.map(|scale| scale.0),
                activation: self.activation,
                rounding: self.layer.rounding,
                tail,
                format: self.layer.output_format,
            },
        }
    }

    fn describe(&self) -> String {
        let Layer { geometry, arithmetic, has, clamp, rounding, tail, output_format, .. } = &self.layer;
        let Choice { method, format, .. } = *self.convolution.choice();
        let sides = geometry.axes().map(|axis| axis.kernel.to_string());
        let window = sides[usize::from(geometry.is_planar())..].join("x");
        let product = match method {
            _ if geometry.is_dense() && geometry.groups == 1 => "dense".to_owned(),
            Method::Direct => format!("direct {window} convolution"),
            Method::Depthwise => format!("depthwise {window} convolution"),
            Method::Winograd(tile) => format!("winograd({tile}) {window} convolution"),
        };
        let numbers = match arithmetic.levels() {
            Some(levels) => Format::of(levels),
            None => (format != Format::F32).then_some(format),
        };
        let mut text = numbers.map_or(product.clone(), |numbers| format!("{} {product}", numbers.name()));
        let mut operands = Vec::from_iter(has.iter().copied().zip([
            "row factor",
            "offset",
            "scale",
            "row scale",
            "bias",
            "residual",
        ]));
        operands.insert(Slot::Residual as usize, (self.layer.settling.is_some(), "rounding and rescaling"));
        let place = if self.tail.is_some() { "" } else { " in registers" };
        let steps = operands
            .into_iter()
            .filter(|(has, _)| *has)
            .map(|(_, name)| name.to_owned())
            .chain(clamp.map(|[min, max]| format!("clamp({}, {})", min.0, max.0)))
            .chain(rounding.map(|_| "rounding".to_owned()))
            .chain(tail.as_ref().map(|tail| format!("{}{place}", tail.0)));
        text.extend(steps.map(|step| format!(" + {step}")));
        if self.layer.source.factor.is_some() {
            text += " from floats";
        }
        if *output_format != Format::F32 {
            text += &format!(" as {}", output_format.name());
        }
        text
    }
}

fn run_alone(Stage { layer, packed, epilogue }: Stage, input: &[f32], output: &mut [f32]) -> Result<()> {
    let scratch_len = layer.scratch_len(input.len());
    let mut scratch = (scratch_len > 0).then(|| Buf::<f32>::scratch([scratch_len])).transpose()?;
    layer.run(input, packed, epilogue, output, scratch.as_deref_mut().unwrap_or_default());
    Ok(())
}

impl Kernel for LayersKernel {
    fn run(&self, inputs: &[&[f32]], output: &mut [f32]) -> Result<()> {
        let (input, mut rest) = (inputs[0], &inputs[1..]);
        let stages: SmallVec<[_; 3]> = self.0.iter().map(|layer| layer.stage(&mut rest)).collect();
        let Layer { geometry, source, .. } = &self.0[0].layer;
        let (batch, middle) = (
            input.len() * source.format.per_word() / geometry.input_len(),
            usize::from(geometry.is_pointwise()),
        );
        let (last, earlier) = stages.split_last().expect("a node has a layer");
        if !earlier.is_empty() {
            let block = Separable {
                expand: stages[..middle].first().copied(),
                depthwise: stages[middle],
                project: stages.get(middle + 1).copied(),
            };
            if block.suits(batch) {
                block.run(input, output);
                return Ok(());
            }
        }
        let mut images: Option<Buf<f32>> = None;
        for &stage in earlier {
            let mut next = Buf::scratch([
                batch,
                stage.epilogue.format.words(stage.layer.choice().geometry.output_len()),
            ])?;
            run_alone(stage, images.as_deref().unwrap_or(input), &mut next)?;
            images = Some(next);
        }
        run_alone(*last, images.as_deref().unwrap_or(input), output)
    }

    fn describe(&self) -> String {
        self.0.iter().map(Prepared::describe).collect::<Vec<_>>().join(", then ")
    }

    fn may_overwrite(&self) -> Vec<usize> {
        match &self.0[..] {
            [Prepared { layer, convolution, .. }]
                if convolution.choice().adds_in_place()
                    && layer.residual_format.width() == layer.output_format.width() =>
            {
                Vec::from_iter(layer.place_of(Slot::Residual))
            }
            _ => Vec::new(),
        }
    }

    fn multiplies(&self) -> bool {
        true
    }
}
