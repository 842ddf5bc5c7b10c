//! Quantized convolutions and dense layers, alone or with what MXNet fuses into them.

use garret_ir::prelude::*;
use garret_kernels::conv::Arithmetic::Integer;
use garret_kernels::elementwise::Levels;
use garret_kernels::window::Geometry;
use garret_ops_network::{BatchNorm, Convolution, ConvolutionParams, FullyConnected};

use crate::arithmetic::Arithmetic;
use crate::batch_norm::{Affine, STATISTICS};
use crate::evaluate::defined_by_lowering;
use crate::range::{Grid, Quantized, byte_type, range_shapes, range_types, set_outputs};
use crate::sums::{Step, Sums, Target};

const RANGES: [&str; 6] = ["min_data", "max_data", "min_weight", "max_weight", "min_bias", "max_bias"];

pub fn register(registry: &mut Registry) {
    const INPUTS: &[&str] = &[
        "data",
        "weight",
        "bias",
        "min_data",
        "max_data",
        "min_weight",
        "max_weight",
        "min_bias",
        "max_bias",
    ];
    let doc = "Convolves data of 8 bits with a weight and a bias of int8, giving int32.";
    registry.add_with("_contrib_quantized_conv", INPUTS, doc, |params: ConvolutionParams| {
        Core::convolution(params.build()?).map(QuantizedLayer::plain)
    });
    let doc = "A fully connected layer of data of 8 bits with a weight and a bias of int8, giving int32.";
    registry.add_with("_contrib_quantized_fully_connected", INPUTS, doc, |dense| {
        Ok(QuantizedLayer::plain(Core::Dense(dense)))
    });
}

pub enum Core {
    Convolution(Convolution),
    Dense(FullyConnected),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Weights {
    /// The weight and the bias come as int8, each with its range.
    Given,
    /// They come as floats, and the layer quantizes them with one scale.
    ByTensor,
    /// The same with a scale for each output channel.
    ByChannel,
}

/// Its inputs are the data, the weight, the bias, the statistics and the addend, and then the ranges.
pub struct QuantizedLayer {
    pub core: Core,
    pub weights: Weights,
    /// Only for weights that come as floats.
    pub norm: Option<BatchNorm>,
    pub steps: Vec<Step>,
    pub target: Target,
}

impl Core {
    pub fn convolution(convolution: Convolution) -> Result<Core> {
        ensure!(!convolution.channels_last, "a quantized convolution takes its channels first");
        Ok(Core::Convolution(convolution))
    }

    pub fn has_bias(&self) -> bool {
        match self {
            Core::Convolution(convolution) => convolution.has_bias,
            Core::Dense(dense) => !dense.no_bias,
        }
    }

    fn geometry(&self, data: &Shape, weight: &Shape) -> Result<Geometry> {
        match self {
            Core::Convolution(convolution) => convolution.geometry(data),
            Core::Dense(_) => Ok(Geometry::dense(weight[1], weight[0])),
        }
    }

    fn channels_last(&self, lowering: &mut Lowering, images: &Array) -> Array {
        match self {
            Core::Convolution(_) => lowering.moved(images, 1, images.shape.len() - 1),
            Core::Dense(_) => images.clone(),
        }
    }
}

impl QuantizedLayer {
    fn plain(core: Core) -> QuantizedLayer {
        QuantizedLayer { core, weights: Weights::Given, norm: None, steps: Vec::new(), target: Target::Sums }
    }

    pub fn has_addend(&self) -> bool {
        self.steps.iter().any(|step| matches!(step, Step::Add))
    }

    fn first_statistic(&self) -> usize {
        2 + usize::from(self.core.has_bias())
    }

    /// The place of the addend, if there is one.
    fn parameters_end(&self) -> usize {
        self.first_statistic() + self.norm.as_ref().map_or(0, |_| STATISTICS.len())
    }

    pub fn first_range(&self) -> usize {
        self.parameters_end() + usize::from(self.has_addend())
    }

    /// The weight's levels by output channel, and the bias as floats.
    fn parameters(&self, lowering: &mut Lowering) -> Result<(Quantized, Option<Array>)> {
        let (has_bias, ranges) = (self.core.has_bias(), self.first_range());
        if self.weights == Weights::Given {
            let bias = has_bias.then(|| Quantized::input(lowering, 2, ranges + 4)).transpose()?;
            return Ok((Quantized::input(lowering, 1, ranges + 2)?, bias.map(|bias| bias.floats(lowering))));
        }
        let (stored, mut bias) = (lowering.input(1)?, has_bias.then(|| lowering.input(2)).transpose()?);
        let filters = stored.shape[0];
        let mut weights = stored.reshaped([filters, stored.shape.size() / filters]);
        if let Some(norm) = &self.norm {
            let affine = Affine::input(lowering, norm, self.first_statistic())?;
            let before = bias.unwrap_or_else(|| lowering.number(0.0));
            bias = Some(affine.of(lowering, &before));
            weights = lowering.times(&weights, &affine.factor.along(0, 2));
        }
        let largest = match self.weights {
            Weights::ByChannel => lowering.largest_of_runs(&weights, filters)?,
            _ => lowering.largest_of_runs(&weights, 1)?.reshaped([]),
        };
        let grid = Grid::new(lowering, &largest, Levels::Int8);
        let scales = grid.scale(lowering).along(0, 2);
        Ok((Quantized { values: lowering.quantize(&weights, &scales, Levels::Int8), grid }, bias))
    }
}

impl Operator for QuantizedLayer {
    defined_by_lowering!();

    fn inputs(&self) -> Option<Names> {
        let quantized = if self.weights == Weights::Given { self.first_statistic() } else { 1 };
        let [statistics, addend] = [self.norm.is_some(), self.has_addend()].map(usize::from);
        let groups = [
            &["data", "weight", "bias"][..self.first_statistic()],
            &STATISTICS[..4 * statistics],
            &["sum"][..addend],
            &RANGES[..2 * quantized],
            &["min_sum", "max_sum"][..2 * addend],
        ];
        Some(names(&groups.concat()))
    }

    fn outputs(&self) -> Names {
        match (&self.core, self.weights) {
            (Core::Convolution(_), Weights::ByTensor | Weights::ByChannel)
                if !matches!(self.target, Target::Floats) =>
            {
                names(&["output", "output_min", "output_max"])
            }
            _ => self.target.outputs(),
        }
    }

    fn mutated_inputs(&self) -> Vec<usize> {
        let own = self.norm.iter().flat_map(BatchNorm::mutated_inputs);
        own.map(|input| self.first_statistic() + input - 1).collect()
    }

    fn has_effects(&self) -> bool {
        false
    }

    fn shapes(&self, shapes: &mut Shapes) -> Result<()> {
        match &self.core {
            Core::Convolution(convolution) => convolution.shapes(shapes)?,
            Core::Dense(dense) => dense.shapes(shapes)?,
        }
        let channels = [shapes.input(1).dim(0)];
        (2..self.parameters_end()).try_for_each(|input| shapes.set_input(input, channels))?;
        shapes.same(self.parameters_end()..self.first_range(), [0])?;
        range_shapes(shapes, self.first_range())
    }

    fn types(&self, types: &mut Types) -> Result<()> {
        let parameters = if self.weights == Weights::Given { DType::I8 } else { DType::F32 };
        (1..self.parameters_end()).try_for_each(|input| types.set_input(input, parameters))?;
        for input in [0].into_iter().chain(self.parameters_end()..self.first_range()) {
            byte_type(types, input)?;
        }
        range_types(types, self.first_range(), self.target.dtype())
    }

    fn lower(&self, lowering: &mut Lowering) -> Result<()> {
        let (data, (weights, bias)) =
            (Quantized::input(lowering, 0, self.first_range())?, self.parameters(lowering)?);
        let geometry = self.core.geometry(&data.values.shape, &weights.values.shape)?;
        let images = self.core.channels_last(lowering, &data.values);
        let values = lowering.layer_in(Integer(data.grid.levels), geometry, &images, &weights.values)?;
        let mut sums = Sums { bias, ..Sums::new(values, [data.grid, weights.grid]) };
        if self.has_addend() {
            let addend = Quantized::input(lowering, self.parameters_end(), lowering.input_count() - 2)?;
            sums.addend =
                Some(Quantized { values: self.core.channels_last(lowering, &addend.values), ..addend });
        }
        let (results, range) = sums.finish(lowering, &self.steps, self.target)?;
        let results = lowering.moved(&results, 2, 1);
        set_outputs(lowering, results, range)
    }
}
