//! Pooling of an image that is already channels-last.

use garret_kernels::pool::{Pooling, Reduction};
use garret_tensor::{Buf, Result, Shape};
use smallvec::smallvec;

use super::{Found, Match, single, window};
use crate::plan::analysis::Site;
use crate::plan::builder::Layout;
use crate::plan::steps::{Kernel, Tensors};

pub(super) fn find(site: Site<'_>) -> Found<'_> {
    (site.op() == "Pooling" && site.is_simple() && site.param::<String>("pooling_convention")? != "same")
        .then_some(())?;
    let [height, width] = window::axes(site, site.flag("global_pool")?)?;
    let reduction = match site.param::<String>("pool_type")?.as_str() {
        "max" => Reduction::Max,
        "sum" => Reduction::Sum,
        "avg" if site.flag("count_include_pad").unwrap_or(true) => Reduction::PaddedMean,
        "avg" => Reduction::Mean,
        _ => return None,
    };
    let (input, shape) = (site.input(0)?, site.output_shape()?);
    let layer =
        Some(Pooling { height, width, channels: shape[1], reduction }).filter(Pooling::is_supported)?;
    single(site, move |builder| {
        if !builder.lacks_plain(input) {
            return site.lower(builder);
        }
        let inputs = builder.read_all([input], Layout::ChannelsLast)?;
        builder.kernel(
            site.id,
            Pool { layer, shape: shape.clone() },
            inputs,
            [site.output()],
            Layout::ChannelsLast,
        );
        Ok(())
    })
}

struct Pool {
    layer: Pooling,
    shape: Shape,
}

impl Kernel for Pool {
    fn run(&self, inputs: Tensors) -> Result<Tensors> {
        let mut output = Buf::<f32>::scratch(&self.shape)?;
        self.layer.run(inputs[0].bits(), &mut output);
        Ok(smallvec![output.into()])
    }

    fn describe(&self) -> String {
        let Pooling { height, width, reduction, .. } = self.layer;
        format!("{}x{} pooling ({reduction:?})", height.kernel, width.kernel).to_lowercase()
    }
}
