//! Reading the sliding window of a convolution or pooling node.

use garret_kernels::window::Axis;
use garret_ops::params::Dims;

use crate::plan::analysis::Site;

/// The height and width of a channels-first node with one or two spatial axes. One axis counts as the width.
pub(super) fn axes(site: Site, global: bool) -> Option<[Axis; 2]> {
    let (input, output) = (site.input_shape(0)?, site.output_shape()?);
    let layout: String = site.param("layout")?;
    if input.len() != output.len() || !matches!(layout.as_str(), "None" | "NCW" | "NCHW") {
        return None;
    }
    let axis = |at: usize| {
        let (input, output) = (input[2 + at], output[2 + at]);
        if global {
            return Some(Axis { output, kernel: input, ..Axis::pointwise(input) });
        }
        let size = |key: &str, default: usize| match site.param::<Dims>(key).unwrap_or_default() {
            sizes if sizes.is_empty() => Some(default),
            sizes => usize::try_from(*sizes.get(at)?).ok(),
        };
        let (kernel, stride) = (size("kernel", 0)?, size("stride", 1)?);
        Some(Axis { input, output, kernel, stride, dilation: size("dilate", 1)?, pad: size("pad", 0)? })
    };
    match input.len() {
        3 => Some([Axis::pointwise(1), axis(0)?]),
        4 => Some([axis(0)?, axis(1)?]),
        _ => None,
    }
}
