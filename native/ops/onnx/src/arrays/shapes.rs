//! The operators that tell a shape, or give the same elements in another.

use garret_ops_arrays::common::broadcast;

use crate::node::resolve_axes;
use crate::prelude::*;

pub fn definitions() -> Vec<Definition> {
    vec![
        one("Concat", "axis", |node| Var::concat(&node.inputs, node.axis("axis", 1, node.input(0)?.rank())?)),
        one("DepthToSpace", "blocksize mode", depth_to_space),
        one("Expand", "", |node| {
            let (x, shape) = (node.input(0)?, Shape::from_signed(node.input(1)?.integers()?)?);
            x.broadcast(&broadcast::shape(x.shape(), &shape)?)
        }),
        one("Flatten", "axis", |node| as_matrix(node.input(0)?, node.int("axis", 1)?)),
        one("Identity", "", |node| node.input(0).cloned()),
        one("OptionalGetElement", "", |node| node.input(0).cloned()).limited("Of a tensor"),
        one("OptionalHasElement", "", |node| node.full(DType::Bool, [], node.has(0).into()))
            .giving_flags()
            .limited("Of a tensor, or of nothing"),
        one("Reshape", "allowzero", reshape),
        one("Shape", "start end", shape).giving_indices(),
        one("Size", "", |node| node.vector(&[node.input(0)?.size() as i64])?.scalar()).giving_indices(),
        one("SpaceToDepth", "blocksize mode", space_to_depth),
        one("Squeeze", "axes", squeeze),
        one("Tile", "", tile),
        one("Transpose", "perm", transpose),
        one("Unsqueeze", "axes", unsqueeze),
    ]
}

/// With the axes before `axis` as its rows.
pub fn as_matrix(x: &Var, axis: i64) -> Result<Var> {
    let rank = x.rank() as i64;
    ensure!((-rank..=rank).contains(&axis), "axis {axis} is out of range for {rank} axes");
    let (rows, cols) = x.shape().split_at(if axis < 0 { axis + rank } else { axis } as usize);
    x.reshape([rows.iter().product(), cols.iter().product()])
}

fn shape(node: &Node) -> Result<Var> {
    let dims = node.input(0)?.shape();
    let rank = dims.len() as i64;
    let [start, end] = [node.int("start", 0)?, node.int("end", rank)?]
        .map(|at| if at < 0 { at + rank } else { at }.clamp(0, rank) as usize);
    node.vector(&dims[start..end.max(start)].iter().map(|&len| len as i64).collect::<Vec<_>>())
}

fn reshape(node: &Node) -> Result<Var> {
    let (x, mut dims) = (node.input(0)?, node.input(1)?.integers()?);
    let (given, copies_zeros) = (format!("{dims:?}"), !node.flag("allowzero", false)?);
    let misfit = || error!("cannot reshape {} to {given}", x.shape());
    for (axis, dim) in dims.iter_mut().enumerate().filter(|(_, dim)| copies_zeros && **dim == 0) {
        *dim = *x.shape().get(axis).ok_or_else(misfit)? as i64;
    }
    let open = dims.iter().position(|&dim| dim == -1);
    open.iter().for_each(|&axis| dims[axis] = 1);
    let mut shape = Shape::from_signed(dims).map_err(|_| misfit())?;
    if let Some(axis) = open {
        shape[axis] = x.size().checked_div(shape.size()).ok_or_else(misfit)?;
    }
    ensure!(shape.size() == x.size(), "{}", misfit());
    x.reshape(shape)
}

fn squeeze(node: &Node) -> Result<Var> {
    let x = node.input(0)?;
    let axes = match node.list("axes", 1)?.filter(|axes| !axes.is_empty()) {
        Some(axes) => resolve_axes(&axes, x.rank())?,
        None => (0..x.rank()).filter(|&axis| x.shape()[axis] == 1).collect(),
    };
    ensure!(
        axes.iter().all(|&axis| x.shape()[axis] == 1),
        "the axes {axes:?} of {} are not all 1",
        x.shape()
    );
    x.reshape(
        (0..x.rank()).filter(|axis| !axes.contains(axis)).map(|axis| x.shape()[axis]).collect::<Shape>(),
    )
}

fn unsqueeze(node: &Node) -> Result<Var> {
    let (x, axes) = (node.input(0)?, node.required_list("axes", 1)?);
    Shape::from(vec![1; axes.len()]).checked_size()?;
    let mut axes = resolve_axes(&axes, x.rank() + axes.len())?;
    axes.sort_unstable();
    axes.into_iter().try_fold(x.clone(), |x, axis| x.unsqueeze(axis))
}

fn transpose(node: &Node) -> Result<Var> {
    let x = node.input(0)?;
    let order = node.get("perm")?.unwrap_or_else(|| (0..x.rank() as i64).rev().collect::<Vec<_>>());
    ensure!(order.len() == x.rank(), "{order:?} is no order of {} axes", x.rank());
    x.permute(&resolve_axes(&order, x.rank())?)
}

fn tile(node: &Node) -> Result<Var> {
    let (mut x, repeats) = (node.input(0)?.clone(), Shape::from_signed(node.input(1)?.integers()?)?);
    ensure!(repeats.len() == x.rank(), "the repeats {repeats} do not fit shape {}", x.shape());
    for (axis, &count) in repeats.iter().enumerate() {
        let shape = x.shape().with_dim(axis, x.shape()[axis].saturating_mul(count));
        x = x.view(View::of(x.shape()).repeated(axis, count))?.reshape(shape)?;
    }
    Ok(x)
}

/// The block's side, and whether channels are the outermost part of the depth.
fn blocks(node: &Node) -> Result<(usize, bool)> {
    Ok((node.count("blocksize", None)?, node.choice("mode", &["DCR", "CRD"])? == "CRD"))
}

fn depth_to_space(node: &Node) -> Result<Var> {
    let (x, (side, channels_first)) = (node.input(0)?, blocks(node)?);
    let [batch, depth, height, width] = x.dims()?;
    let channels = depth / side / side;
    let moved = match channels_first {
        true => x.reshape([batch, channels, side, side, height, width])?.permute(&[0, 1, 4, 2, 5, 3])?,
        false => x.reshape([batch, side, side, channels, height, width])?.permute(&[0, 3, 4, 1, 5, 2])?,
    };
    moved.reshape([batch, channels, height * side, width * side])
}

fn space_to_depth(node: &Node) -> Result<Var> {
    let (x, (side, channels_first)) = (node.input(0)?, blocks(node)?);
    let [batch, channels, height, width] = x.dims()?;
    let order = if channels_first { [0, 1, 3, 5, 2, 4] } else { [0, 3, 5, 1, 2, 4] };
    let moved = x.reshape([batch, channels, height / side, side, width / side, side])?.permute(&order)?;
    moved.reshape([batch, channels * side * side, height / side, width / side])
}
