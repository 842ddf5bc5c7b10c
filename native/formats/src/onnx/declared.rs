//! What a file declares of its inputs and outputs.

use garret_base::{Result, error};
use garret_ops_onnx::{data_type, keys};
use garret_tensor::{MAX_RANK, PartialShape};

use super::draft::Step;
use super::proto;
use crate::signature::Signature;

/// The error is the name of a type that Garret lacks.
pub fn signature(value: &proto::ValueInfo) -> Result<Signature> {
    let unknown = Signature { name: value.name.clone(), dtype: None, shape: PartialShape::UNKNOWN };
    let Some(ty) = &value.ty else { return Ok(unknown) };
    let tensor = ty.tensor.as_ref().ok_or_else(|| error!("an input or output that is no tensor"))?;
    let length = |dim: &proto::Dimension| dim.value.and_then(|value| usize::try_from(value).ok());
    let shape = tensor.shape.as_ref().filter(|shape| shape.dim.len() <= MAX_RANK);
    Ok(Signature {
        dtype: (tensor.elem_type != 0).then(|| data_type::from_code(tensor.elem_type.into())).transpose()?,
        shape: shape.map(|shape| shape.dim.iter().map(length).collect()).unwrap_or_default(),
        ..unknown
    })
}

/// The attributes that tell a loop the shapes of what its body stacks.
pub fn step_shapes(body: &proto::Graph, node: &Step) -> Vec<(String, String)> {
    let sequences = node.attribute("num_scan_inputs").map_or(Ok(1), str::parse).unwrap_or(0);
    let stacked = body.output.iter().skip(body.input.len().saturating_sub(sequences)).enumerate();
    let shape = |output| {
        Some(signature(output).ok()?.shape.dims()?.iter().map(|len| len.unwrap_or(0)).collect::<Vec<_>>())
    };
    stacked.filter_map(|(at, output)| Some((keys::step_shape(at), format!("{:?}", shape(output)?)))).collect()
}
