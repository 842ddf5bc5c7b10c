//! Batch normalization.

use garret_ir::prelude::*;
use garret_kernels::elementwise::{Binary, Unary};
use garret_kernels::math::Function;

use super::standardize::Statistics;
use crate::common::slices::{apply_in_place, zip};

const INPUTS: &[&str] = &["data", "gamma", "beta", "moving_mean", "moving_var"];

pub fn register(registry: &mut Registry) {
    registry
        .add_with(
            "BatchNorm",
            INPUTS,
            "Brings each channel to mean 0 and variance 1, then scales by gamma and adds beta. Training uses the batch's statistics, and updates the moving ones that inference uses.",
            BatchNorm::new,
        )
        .alias(&["_npx_batch_norm"]);
    registry.add_with("_contrib_BatchNormWithReLU", INPUTS, "BatchNorm, and then `relu`.", |params| {
        Ok(BatchNorm { rectifies: true, ..BatchNorm::new(params)? })
    });
    registry
        .add_with(
            "BatchNorm_v1",
            INPUTS,
            "BatchNorm over axis 1, under the name that early graphs use.",
            BatchNorm::variant,
        )
        .list_only(&[
            "data",
            "gamma",
            "beta",
            "eps",
            "momentum",
            "fix_gamma",
            "use_global_stats",
            "output_mean_var",
        ]);
    registry
        .add_with("_contrib_SyncBatchNorm", INPUTS, "BatchNorm over axis 1, for graphs that were trained across devices. It trains on one device only.", BatchNorm::variant)
        .list_type("key", "string, required");
}

params! {
    pub struct BatchNormParams {
        /// Added to the variance.
        eps: f64 = "0.0010000000474974513",
        /// The share of the moving statistics that an update keeps.
        momentum: f32 = "0.899999976",
        /// Takes gamma as 1, whatever it holds.
        fix_gamma: bool = "1",
        /// Uses the moving statistics in training too.
        use_global_stats: bool = "0",
        /// Also outputs the mean and 1 / sqrt(variance + eps).
        output_mean_var: bool = "0",
        /// The axis of the channels.
        axis: i32 = "1",
        /// Has no effect.
        cudnn_off: bool = "0",
        /// Has no effect.
        min_calib_range: Option<f32> = "None",
        /// Has no effect.
        max_calib_range: Option<f32> = "None",
    }
}

params! {
    struct VariantParams {
        /// Added to the variance.
        eps: f32 = "0.00100000005",
        /// The share of the moving statistics that an update keeps.
        momentum: f32 = "0.899999976",
        /// Takes gamma as 1, whatever it holds.
        fix_gamma: bool = "1",
        /// Uses the moving statistics in training too.
        use_global_stats: bool = "0",
        /// Also outputs the mean and the variance.
        output_mean_var: bool = "0",
        /// The number of devices that share statistics. Training needs 1.
        ndev: i32 = "1",
        /// Has no effect.
        key: String = "",
    }
}

/// `BatchNorm` and its variants.
#[derive(Debug, Clone)]
pub struct BatchNorm {
    pub eps: f64,
    pub momentum: f32,
    pub fix_gamma: bool,
    pub use_global_stats: bool,
    pub output_mean_var: bool,
    pub axis: i32,
    /// Whether the third output is the variance itself.
    outputs_variance: bool,
    pub(super) devices: i32,
    pub(super) rectifies: bool,
}

impl BatchNorm {
    pub fn new(params: BatchNormParams) -> Result<Self> {
        let BatchNormParams { eps, momentum, fix_gamma, use_global_stats, output_mean_var, axis, .. } =
            params;
        Ok(Self {
            eps,
            momentum,
            fix_gamma,
            use_global_stats,
            output_mean_var,
            axis,
            outputs_variance: false,
            devices: 1,
            rectifies: false,
        })
    }

    fn variant(params: VariantParams) -> Result<Self> {
        let VariantParams {
            eps, momentum, fix_gamma, use_global_stats, output_mean_var, ndev: devices, ..
        } = params;
        Ok(Self {
            eps: eps.into(),
            momentum,
            fix_gamma,
            use_global_stats,
            output_mean_var,
            axis: 1,
            outputs_variance: true,
            devices,
            rectifies: false,
        })
    }

    fn gamma(&self, stored: &Tensor) -> Result<Values<f64>> {
        if self.fix_gamma { Tensor::full(DType::F64, [1], 1.0)?.values() } else { stored.values() }
    }

    fn run<T: Float>(&self, call: &mut Call) -> Result<()> {
        let data = call.values::<T>(0)?;
        let split = data.shape().split_at_axis(resolve_axis(self.axis, data.shape().len())?);
        let statistics = if call.mode.is_train && !self.use_global_stats {
            ensure!(
                self.devices <= 1,
                "statistics cannot be shared between {} devices: train with ndev=1",
                self.devices
            );
            Statistics::measure(split, &data, self.eps)?
        } else {
            Statistics::given(
                split,
                call.input(3).clone().into_buf()?,
                call.input(4).clone().into_buf()?,
                self.eps,
            )?
        };
        let mut result = statistics.apply(&data, &self.gamma(call.input(1))?, &call.values(2)?)?;
        if self.rectifies {
            apply_in_place(Function::RELU, &mut result);
        }
        call.set_output(0, result)?;
        if self.output_mean_var {
            let spread = if self.outputs_variance { &statistics.variances } else { &statistics.precisions };
            call.set_output(1, Tensor::from_slice([split.1], &statistics.means)?)?;
            call.set_output(2, Tensor::from_slice([split.1], spread)?)?;
        }
        call.save(statistics);
        Ok(())
    }
}

impl Operator for BatchNorm {
    fn outputs(&self) -> Names {
        // MXNet's graphs count a workspace for the mask.
        names(&["output", "mean", "var", "workspace"][..3 + usize::from(self.rectifies)])
    }

    fn visible_outputs(&self) -> Option<usize> {
        Some(if self.output_mean_var { 3 } else { 1 })
    }

    fn mutated_inputs(&self) -> Vec<usize> {
        vec![3, 4]
    }

    fn shapes(&self, shapes: &mut Shapes) -> Result<()> {
        let data = shapes.same([0], [0])?;
        let Some(rank) = data.rank() else { return Ok(()) };
        let channels = [data.dim(resolve_axis(self.axis, rank)?)];
        (1..5).try_for_each(|input| shapes.set_input(input, channels))?;
        (1..3).try_for_each(|output| shapes.set_output(output, channels))
    }

    fn types(&self, types: &mut Types) -> Result<()> {
        // The parameters of 16-bit data are float32.
        let wide = types.same([0], [0])?.map(|dtype| if dtype == DType::F64 { dtype } else { DType::F32 });
        (1..5).for_each(|input| types.default_input(input, wide));
        (1..3).for_each(|output| types.default_output(output, wide));
        (0..5).try_for_each(|input| types.require_float(input))
    }

    fn forward(&self, call: &mut Call) -> Result<()> {
        with_float!(call.output_dtype(0), T => self.run::<T>(call))
    }

    fn has_effects(&self) -> bool {
        false
    }

    fn lower(&self, lowering: &mut Lowering) -> Result<()> {
        ensure!(!self.output_mean_var, "it also gives its statistics");
        let inputs = lowering.inputs()?;
        let (data, rank) = (&inputs[0], inputs[0].shape.len());
        let axis = resolve_axis(self.axis, rank)?;
        let [gamma, beta, mean, variance] = [1, 2, 3, 4].map(|input| inputs[input].along(axis, rank));
        let gamma = if self.fix_gamma { lowering.number(1.0) } else { gamma };
        let widened = lowering.with_number(Binary::Add, &variance, self.eps);
        let deviation = lowering.unary(Unary::Sqrt, &widened);
        let factor = lowering.binary(Binary::Divide, &gamma, &deviation);
        let steps = [(Binary::Subtract, mean), (Binary::Multiply, factor), (Binary::Add, beta)];
        let result =
            steps.iter().fold(data.clone(), |x, (function, other)| lowering.binary(*function, &x, other));
        let result = if self.rectifies { lowering.clamp(&result, 0.0, f32::INFINITY) } else { result };
        lowering.set_output(0, result)
    }

    fn lower_training(&self, lowering: &mut Lowering) -> Result<()> {
        self.lower_forward(lowering)
    }

    fn backward_reads(&self) -> Reads {
        if self.rectifies { Reads::Both } else { Reads::Inputs }
    }

    fn lower_gradient(&self, back: &mut Pullback) -> Result<()> {
        self.lower_backward(back)
    }

    fn backward(&self, back: &mut Backward) -> Result<()> {
        let statistics: &Statistics = back.saved()?;
        if statistics.are_measured && !back.input(0).is_empty() {
            let kept = f64::from(self.momentum);
            for (input, measured) in [(3, &statistics.means), (4, &statistics.variances)] {
                let moving = back.values::<f64>(input)?;
                let blended =
                    moving.iter().zip(measured.iter()).map(|(old, new)| old * kept + new * (1.0 - kept));
                back.update_input(input, Buf::collect(moving.shape(), blended)?)?;
            }
        }
        let gamma = self.gamma(back.input(1))?;
        with_float!(back.input_dtype(0), T => {
            let mut head = back.head(0)?.values::<T>()?;
            if self.rectifies {
                let passed = zip(&head, &back.output(0)?.values()?, |head, y| if y == 0.0 { 0.0 } else { head })?;
                head = Tensor::from(passed).values()?;
            }
            statistics.differentiate::<T>(&back.values(0)?, &head, &gamma)?.deliver(back, !self.fix_gamma)
        })
    }
}
