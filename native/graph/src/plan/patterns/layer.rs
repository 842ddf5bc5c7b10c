//! A convolution or dense layer with constant weights, and what follows it: scaling, a residual, an activation.

use garret_kernels::conv::separable::Stage;
use garret_kernels::conv::{Convolution, Geometry, Method};
use garret_kernels::epilogue::{Epilogue, Residual};
use garret_kernels::transpose::transpose;
use garret_tensor::{Buf, Result, Shape, Tensor, Value};
use smallvec::smallvec;

use super::activation::{self, Prepared, Spelled};
use super::affine::{self, Affine, narrowed};
use super::{Arithmetic, Found, Match, binary, window};
use crate::graph::{NodeId, ValueId};
use crate::plan::analysis::{Site, digest};
use crate::plan::builder::{Builder, Layout};
use crate::plan::constants::{Constants, Key};
use crate::plan::steps::{Kernel, Tensors};

/// The node that multiplies.
struct Product<'a> {
    site: Site<'a>,
    geometry: Geometry,
    layout: Layout,
    input: ValueId,
    weights: ValueId,
    /// Whether the weights have a row per input rather than per output.
    transposed: bool,
    bias: Option<ValueId>,
}

pub(super) struct Layer<'a> {
    product: Product<'a>,
    affine: Affine<'a>,
    /// The node that adds, and its other operand.
    residual: Option<(Site<'a>, ValueId)>,
    activation: Option<Spelled<'a>>,
    pub output: ValueId,
}

pub(super) fn find(last: Site<'_>) -> Found<'_> {
    Some(Box::new(parse(last)?))
}

/// The layer that ends at this node.
pub(super) fn parse<'a>(last: Site<'a>) -> Option<Layer<'a>> {
    let analysis = last.analysis;
    let activation = activation::find(Some(last).filter(|last| last.is_simple())?);
    let site = match &activation {
        Some(spelled) => analysis
            .producer(spelled.input)
            .filter(|site| analysis.uses(spelled.input) == spelled.input_uses && site.is_simple())?,
        None => last,
    };
    let scaled_product = |site: Site<'a>| {
        let affine = affine::find(site.output(), Some(site));
        let product = product(if affine.input == site.output() {
            site
        } else {
            analysis.sole_producer(affine.input)?
        })?;
        let axis = if product.layout == Layout::Plain { site.output_shape()?.len() - 1 } else { 1 };
        let suits = activation.as_ref().is_none_or(|spelled| spelled.activation.suits_axis(last, axis));
        (suits && affine.axis.is_none_or(|varying| varying == axis)).then_some((product, affine))
    };
    let with_residual = || {
        let (Arithmetic::Add, [left, right]) = binary(site)? else { return None };
        (site.input_shape(0) == site.input_shape(1)).then_some(())?;
        // The later operand first: the other is ready by then, and so is not computed out of turn.
        [(left.max(right), left.min(right)), (left.min(right), left.max(right))].into_iter().find_map(
            |(ours, other)| Some((scaled_product(analysis.sole_producer(ours)?)?, Some((site, other)))),
        )
    };
    let ((product, affine), residual) =
        scaled_product(site).map(|found| (found, None)).or_else(with_residual)?;
    Some(Layer { product, affine, residual, activation, output: last.output() })
}

fn product(site: Site<'_>) -> Option<Product<'_>> {
    let (input, output) = (site.input_shape(0)?, site.output_shape()?);
    let weights = site.weight(1)?;
    let (geometry, layout, transposed) = match (site.op(), &site.input_shape(1)?[..]) {
        ("Convolution", _) => {
            let ([height, width], groups) = (window::axes(site, false)?, site.param("num_group")?);
            let geometry = Geometry { height, width, in_channels: input[1], out_channels: output[1], groups };
            (geometry, Layout::ChannelsLast, false)
        }
        ("FullyConnected", &[outputs, inputs]) => (Geometry::dense(inputs, outputs), Layout::Plain, false),
        ("dot", &[rows, cols]) if input.len() > 1 && !site.flag("transpose_a")? => {
            match site.flag("transpose_b")? {
                true => (Geometry::dense(cols, rows), Layout::Plain, false),
                false => (Geometry::dense(rows, cols), Layout::Plain, true),
            }
        }
        _ => return None,
    };
    let bias = if site.inputs().len() > 2 { Some(site.weight(2)?) } else { None };
    let input = site.input(0)?;
    geometry.is_supported().then_some(Product { site, geometry, layout, input, weights, transposed, bias })
}

impl Match for Layer<'_> {
    fn reads(&self) -> Vec<ValueId> {
        std::iter::once(self.product.input).chain(self.residual.map(|(_, other)| other)).collect()
    }

    fn lower(&self, builder: &mut Builder) -> Result<()> {
        let Some(kernel) = self.prepare(builder)? else {
            return self.sites().iter().try_for_each(|site| site.lower(builder));
        };
        let inputs = builder.read_all(self.reads(), self.product.layout)?;
        builder.kernel(self.node(), kernel, inputs, [self.output], self.product.layout);
        Ok(())
    }
}

impl<'a> Layer<'a> {
    pub fn node(&self) -> NodeId {
        self.product.site.id
    }

    pub fn geometry(&self) -> Geometry {
        self.product.geometry
    }

    pub fn is_convolution(&self) -> bool {
        self.product.layout == Layout::ChannelsLast
    }

    /// Folds and packs the weights, unless what would be folded in is not finite.
    pub fn prepare(&self, builder: &mut Builder) -> Result<Option<LayerKernel>> {
        let Product { geometry, weights, transposed, bias, .. } = self.product;
        let constants = &mut builder.constants;
        let bias = match bias {
            Some(bias) => Tensor::from(constants.floats(bias)?).into_buf()?,
            None => Buf::zeros([geometry.out_channels])?,
        };
        let coefficients = self.affine.after(bias, constants)?;
        if !coefficients.is_finite() {
            return Ok(None);
        }
        let layer = Convolution::new(geometry);
        let key = Key::Filters {
            weights,
            scaled_up_to: self.affine.last_node(),
            form: digest((transposed, geometry.groups)),
            method: layer.method(),
            isa: layer.isa(),
        };
        let stamp = digest((builder.analysis.stamp(weights), self.affine.stamp()));
        let packed =
            constants.shared(key, stamp, |constants| self.pack(&layer, &coefficients.scale, constants))?;
        let has_bias = coefficients.shift.iter().any(|&shift| shift != 0.0);
        Ok(Some(LayerKernel {
            layer,
            is_dense: !self.is_convolution(),
            packed: packed.into_dense()?,
            bias: has_bias.then(|| narrowed(&coefficients.shift)).transpose()?,
            has_residual: self.residual.is_some(),
            activation: Prepared::new(self.activation.as_ref().map(|spelled| spelled.activation), constants)?,
            shape: builder.analysis.specs[self.output].known_shape()?,
        }))
    }

    /// Its nodes in running order.
    fn sites(&self) -> Vec<Site<'a>> {
        let activation = self.activation.iter().flat_map(|spelled| spelled.sites.iter().rev().copied());
        let rest = self.affine.sites().rev().chain(self.residual.map(|(add, _)| add)).chain(activation);
        std::iter::once(self.product.site).chain(rest).collect()
    }

    fn pack(&self, layer: &Convolution, scale: &[f64], constants: &mut Constants) -> Result<Value> {
        let mut weights = constants.floats(self.product.weights)?;
        let depth = weights.len() / scale.len();
        if self.product.transposed {
            let mut by_output = Buf::scratch(weights.shape())?;
            transpose(&weights, depth, scale.len(), &mut by_output);
            weights = Tensor::from(by_output).values()?;
        }
        if scale.iter().any(|&factor| factor != 1.0) {
            let mut scaled = Tensor::from(weights).into_buf::<f32>()?;
            for (filter, &factor) in scaled.chunks_exact_mut(depth).zip(scale) {
                filter.iter_mut().for_each(|weight| *weight = (f64::from(*weight) * factor) as f32);
            }
            weights = Tensor::from(scaled).values()?;
        }
        let mut packed = Buf::<f32>::scratch([layer.packed_len()])?;
        layer.pack(&weights, &mut packed);
        Ok(packed.into())
    }
}

pub(super) struct LayerKernel {
    layer: Convolution,
    is_dense: bool,
    packed: Tensor,
    bias: Option<Tensor>,
    has_residual: bool,
    activation: Prepared,
    pub shape: Shape,
}

impl LayerKernel {
    pub fn stage<'a>(&'a self, residual: Option<&'a Tensor>) -> Stage<'a> {
        let epilogue = Epilogue {
            bias: self.bias.as_ref().map(Tensor::bits),
            residual: residual.map_or(Residual::None, |residual| Residual::Slice(residual.bits())),
            activation: self.activation.borrowed(),
        };
        Stage { layer: &self.layer, packed: self.packed.bits(), epilogue }
    }
}

impl Kernel for LayerKernel {
    fn run(&self, mut inputs: Tensors) -> Result<Tensors> {
        let in_place = self.has_residual && self.layer.adds_in_place() && inputs[1].is_unshared();
        let mut output = if in_place { inputs.remove(1).into_buf()? } else { Buf::scratch(&self.shape)? };
        let Stage { layer, packed, mut epilogue } = self.stage(inputs.get(1));
        if in_place {
            epilogue.residual = Residual::InPlace;
        }
        let scratch_len = self.layer.scratch_len(inputs[0].len() / self.layer.geometry().input_len());
        let mut scratch = (scratch_len > 0).then(|| Buf::<f32>::scratch([scratch_len])).transpose()?;
        let scratch = scratch.as_deref_mut().unwrap_or_default();
        layer.run(inputs[0].bits(), packed, epilogue, &mut output, scratch);
        Ok(smallvec![output.into()])
    }

    fn describe(&self) -> String {
        let Geometry { height, width, .. } = self.layer.geometry();
        let window = format!("{}x{}", height.kernel, width.kernel);
        let product = match self.layer.method() {
            _ if self.is_dense => "dense".to_owned(),
            Method::Direct => format!("direct {window} convolution"),
            Method::Depthwise => format!("depthwise {window} convolution"),
            Method::Winograd(tile) => format!("winograd({tile}) {window} convolution"),
        };
        let part = |present: bool, text| if present { text } else { "" };
        let (bias, residual) = (part(self.bias.is_some(), " + bias"), part(self.has_residual, " + residual"));
        format!("{product}{bias}{residual}{}", self.activation.suffix())
    }

    fn multiplies(&self) -> bool {
        true
    }
}
