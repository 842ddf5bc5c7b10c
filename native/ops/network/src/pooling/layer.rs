//! The pooling operator.

use garret_ir::prelude::*;
use garret_ir::primitive::Primitive;
use garret_kernels::pool;
use garret_kernels::window::Geometry;

use super::planes::{Planes, Reduction};
use crate::common::lowering::{head_images, images, set_image_gradient, set_images};
use crate::common::same_float;
use crate::common::window::{ImageDims, Layout, Window, channels_first, image_sizes, into_layout};

pub fn register(registry: &mut Registry) {
    registry
        .add_with(
            "Pooling",
            &["data"],
            "Reduces each window of each channel to its maximum, mean, sum or p-norm.",
            Pooling::new,
        )
        .alias(&["_npx_pooling"]);
    registry
        .add_with(
            "Pooling_v1",
            &["data"],
            "The pooling of early graphs: padding counts as zeros in a maximum, and a mean always divides by the whole kernel.",
            Pooling::first_version,
        )
        .list_only(&["data", "kernel", "pool_type", "global_pool", "pooling_convention", "stride", "pad"])
        .list_type("pool_type", "{'avg', 'max', 'sum'},optional, default='max'")
        .list_type("pooling_convention", "{'full', 'valid'},optional, default='valid'");
}

choices! { pub enum PoolType { Avg = "avg", Lp = "lp", Max = "max", Sum = "sum" } }
choices! { pub enum Convention { Full = "full", Same = "same", Valid = "valid" } }

params! {
    pub struct PoolingParams {
        /// The window's size along each spatial axis.
        kernel: Dims = "[]",
        /// How a window is reduced.
        pool_type: PoolType = "max",
        /// Makes the whole image one window, whatever the kernel, stride and pad.
        global_pool: bool = "0",
        /// Has no effect.
        cudnn_off: bool = "0",
        /// `valid` keeps the windows that fit, `full` adds one that overhangs, and `same` (one axis, no pad)
        /// has a window at every stride.
        pooling_convention: Convention = "valid",
        /// The step between windows along each axis; 1 if empty.
        stride: Dims = "[]",
        /// The padding at both ends of each axis; none if empty.
        pad: Dims = "[]",
        /// The power for `lp` pooling.
        p_value: Option<i32> = "None",
        /// Whether a mean counts padding; it does by default.
        count_include_pad: Option<bool> = "None",
        /// The order of the axes; channels first by default.
        layout: Option<Layout> = "None",
    }
}

#[derive(Debug, Clone)]
pub struct Pooling {
    /// `None` for global pooling.
    pub window: Option<Window>,
    pub reduction: Reduction,
    pub convention: Convention,
    pub layout: Option<Layout>,
    /// Whether equal maxima all take the gradient, and not just the first.
    repeats_ties: bool,
}

impl Pooling {
    pub fn new(params: PoolingParams) -> Result<Self> {
        let PoolingParams { kernel, stride, pad, layout, pooling_convention: convention, .. } = params;
        let window = (!params.global_pool)
            .then(|| Window::new(&kernel, &stride, &Dims::default(), &pad, layout))
            .transpose()?;
        if let (Some(window), Convention::Same) = (window, convention) {
            ensure!(
                window.rank == 1 && window.pad == [0; 3],
                "the 'same' convention takes one spatial axis and no pad"
            );
        }
        let reduction = match (params.pool_type, params.p_value) {
            (PoolType::Max, _) => Reduction::Max,
            (PoolType::Avg, _) => Reduction::Mean { counts_padding: params.count_include_pad != Some(false) },
            (PoolType::Sum, _) | (PoolType::Lp, Some(1)) => Reduction::Sum,
            (PoolType::Lp, Some(power @ 2..)) => Reduction::Norm { power },
            (PoolType::Lp, _) => bail!("lp pooling needs a positive p_value"),
        };
        Ok(Self { window, reduction, convention, layout, repeats_ties: false })
    }

    fn first_version(params: PoolingParams) -> Result<Self> {
        let mut pooling = Self::new(params)?;
        pooling.reduction = match pooling.reduction {
            Reduction::Max if pooling.window.is_some_and(|window| window.pad != [0; 3]) => {
                Reduction::MaxWithZeros
            }
            Reduction::Mean { .. } if pooling.window.is_some() && pooling.convention == Convention::Full => {
                Reduction::MeanOfKernel
            }
            other => other,
        };
        Ok(Self { repeats_ties: !pooling.reduction.is_linear(), ..pooling })
    }

    pub fn channels_last(&self) -> bool {
        self.layout.is_some_and(Layout::is_channels_last)
    }

    fn output_size(&self, axis: usize, size: usize) -> Result<usize> {
        let Some(window) = &self.window else { return Ok(1) };
        Ok(match self.convention {
            Convention::Valid => window.output_size(axis, size)?,
            Convention::Full => window.travel(axis, size)?.div_ceil(window.stride[axis]) + 1,
            Convention::Same => size.div_ceil(window.stride[axis]),
        })
    }

    fn runs_in_lanes(&self, planes: &Planes, dtype: DType, for_backward: bool) -> bool {
        // A sum over a whole plane is already contiguous, and the plain one is the more accurate.
        let prefers_plain = planes.is_global() && planes.reduction.is_linear();
        let needs_plain = dtype == DType::F64 || (self.repeats_ties && for_backward);
        planes.suits_lanes() && !prefers_plain && !needs_plain
    }

    fn kernel(&self, data: &Shape) -> Result<pool::Pooling> {
        let reduction = match self.reduction {
            Reduction::Max => pool::Reduction::Max,
            Reduction::Sum => pool::Reduction::Sum,
            Reduction::Mean { counts_padding: true } => pool::Reduction::PaddedMean,
            Reduction::Mean { counts_padding: false } => pool::Reduction::Mean,
            _ => bail!("the kernel lacks its kind of pooling"),
        };
        let pooling =
            pool::Pooling { geometry: self.planes(data)?.geometry, reduction, format: Default::default() };
        ensure!(pooling.is_supported(), "its padding or its size is past what the kernels take");
        Ok(pooling)
    }

    /// What it computes for data of a shape that inference accepted.
    fn planes(&self, data: &Shape) -> Result<Planes> {
        let (batch, channels, input) = image_sizes(data, self.channels_last());
        let whole =
            Window { rank: data.len() - 2, kernel: input, stride: [1; 3], dilate: [1; 3], pad: [0; 3] };
        let output =
            [self.output_size(0, input[0])?, self.output_size(1, input[1])?, self.output_size(2, input[2])?];
        let axes = self.window.unwrap_or(whole).between(input, output);
        Ok(Planes { geometry: Geometry::by_channel(axes, channels), batch, reduction: self.reduction })
    }
}

impl Operator for Pooling {
    fn shapes(&self, shapes: &mut Shapes) -> Result<()> {
        let declared = self.window.map(|window| window.rank).or(self.layout.map(Layout::rank));
        let Some(axes) = declared.map(|rank| rank + 2).or(shapes.input(0).rank()) else { return Ok(()) };
        ensure!((3..=5).contains(&axes), "the data must have 3 to 5 axes, not {axes}");
        let (rank, last) = (axes - 2, self.channels_last());
        let mut data = ImageDims::read(&shapes.input(0), rank, last);
        let mut output = ImageDims::read(&shapes.output(0), rank, last);
        (data.batch, data.channels) = (data.batch.or(output.batch), data.channels.or(output.channels));
        shapes.set_input(0, data.shape(rank, last))?;
        (output.batch, output.channels) = (data.batch, data.channels);
        for axis in 0..3 {
            let size = data.size[axis].or(self.window.is_none().then_some(1));
            output.size[axis] = size.map(|size| self.output_size(axis, size)).transpose()?;
        }
        shapes.set_output(0, output.shape(rank, last))
    }

    fn types(&self, types: &mut Types) -> Result<()> {
        same_float(types)
    }

    fn forward(&self, call: &mut Call) -> Result<()> {
        let (planes, last) = (self.planes(call.input(0).shape())?.flattened(), self.channels_last());
        let (data, shape) = (call.input(0), call.output_shape(0)?);
        if !self.runs_in_lanes(&planes, data.dtype(), call.mode.for_backward) {
            // The backward pass finds maxima and norms again from these.
            let output = with_float!(data.dtype(), T => into_layout(planes.forward(&channels_first::<T>(data, last)?)?, &shape, last))?;
            call.save((!self.reduction.is_linear()).then(|| [data.clone(), output.clone()]));
            return call.set_output(0, output);
        }
        let data = channels_first::<f32>(data, last)?;
        let output = if self.reduction.is_linear() {
            planes.means(&data)?
        } else {
            let (output, sources) = planes.maxima(&data, call.mode.for_backward)?;
            call.save(sources);
            output
        };
        call.set_output(0, into_layout(output, &shape, last)?)
    }

    fn lower(&self, lowering: &mut Lowering) -> Result<()> {
        let (pooling, data) =
            (self.kernel(&lowering.input_type(0).shape)?, images(lowering, 0, self.channels_last())?);
        let result = lowering.add(
            Primitive::Pool(pooling),
            &[&data],
            [data.shape[0], pooling.geometry.output_len()],
        )?;
        set_images(lowering, result, self.channels_last())
    }

    fn backward_reads(&self) -> Reads {
        Reads::Neither
    }

    fn lower_gradient(&self, back: &mut Pullback) -> Result<()> {
        ensure!(!self.repeats_ties, "equal maxima share its gradient");
        let (last, pooling, output) =
            (self.channels_last(), self.kernel(&back.input_type(0).shape)?, back.output.clone());
        let (heads, data) = (head_images(back, last), images(back, 0, last)?);
        let output = if last { output } else { back.moved(&output, 1, output.shape.len() - 1) };
        let inputs = &[&heads, &data, &output][..if self.reduction.is_linear() { 1 } else { 3 }];
        let gradient = back.add(Primitive::PoolGradient(pooling), inputs, &data.shape)?;
        set_image_gradient(back, &gradient, last)
    }

    fn backward(&self, back: &mut Backward) -> Result<()> {
        let (shape, head, last) = (back.input_shape(0), back.head(0)?, self.channels_last());
        let planes = self.planes(shape)?.flattened();
        if self.runs_in_lanes(&planes, head.dtype(), true) {
            let head = channels_first::<f32>(&head, last)?;
            let gradient = if self.reduction.is_linear() {
                planes.spread_means(&head)?
            } else {
                planes.spread_maxima(&head, back.saved()?)?
            };
            return back.set_gradient(0, into_layout(gradient, shape, last)?);
        }
        with_float!(head.dtype(), T => {
            let read = |tensor: &Tensor| channels_first::<T>(tensor, last);
            let gradient = match back.saved::<Option<[Tensor; 2]>>()? {
                Some([data, output]) => planes.backward(&read(&head)?, &read(data)?, &read(output)?, self.repeats_ties)?,
                None => planes.backward(&read(&head)?, &[], &[], false)?,
            };
            back.set_gradient(0, into_layout(gradient, shape, last)?)
        })
    }
}
