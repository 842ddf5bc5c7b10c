//! Pictures: decoding, geometry and colour, as plain functions and as operators. Results follow OpenCV's.

pub mod border;
pub mod color;
mod color_ops;
pub mod decode;
mod decode_ops;
mod geometry_ops;
pub mod interpolation;
pub mod picture;
pub mod resize;
mod tensor_ops;
mod warp;

use picture::Layout;

use crate::prelude::*;

pub(crate) fn register(registry: &mut Registry) {
    color_ops::register(registry);
    decode_ops::register(registry);
    geometry_ops::register(registry);
    tensor_ops::register(registry);
}

/// The layout of each picture in an array of shape (height, width, channels), or a batch of those.
fn layout_of(shape: &Shape) -> Result<Layout> {
    let (&[height, width, channels] | &[_, height, width, channels]) = &shape[..] else {
        bail!("a picture has shape (height, width, channels), with or without a batch axis, not {shape}");
    };
    ensure!(height > 0 && width > 0 && channels > 0, "a picture of shape {shape} is empty");
    Ok(Layout { height, width, channels })
}

/// Infers an output that holds as many pictures as the input, in the layout that `change` gives.
fn infer_layout(shapes: &mut Shapes, change: impl FnOnce(Layout) -> Result<Layout>) -> Result<()> {
    let Some(shape) = shapes.known(0) else { return Ok(()) };
    let Layout { height, width, channels } = change(layout_of(&shape)?)?;
    shapes.set_output(0, [&shape[..shape.len() - 3], &[height, width, channels]].concat())
}

/// Infers for an operator that keeps its input's shape.
fn infer_same(shapes: &mut Shapes) -> Result<()> {
    shapes.all_same()?;
    shapes.known(0).map_or(Ok(()), |shape| layout_of(&shape).map(drop))
}
