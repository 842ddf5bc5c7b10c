//! Shapes that lie end to end, each as its rank and then its lengths. What is unknown is -1.

use garret_base::{Result, bail};
use garret_tensor::{PartialShape, Shape};

use crate::edge::to_index;

pub fn pack(shapes: impl IntoIterator<Item = PartialShape>) -> Vec<i64> {
    let numbers = shapes
        .into_iter()
        .flat_map(|shape| [shape.rank()].into_iter().chain(shape.dims().unwrap_or_default()));
    numbers.map(|number| number.map_or(-1, |number| number as i64)).collect()
}

pub fn unpack(mut packed: &[i64]) -> Result<Vec<Shape>> {
    let mut shapes = Vec::new();
    while let [rank, rest @ ..] = packed {
        let Some((dimensions, following)) = rest.split_at_checked(to_index(*rank, "a rank")?) else {
            bail!("a shape of rank {rank} has only {} dimensions", rest.len());
        };
        shapes.push(Shape::from_signed(dimensions.iter().copied())?);
        packed = following;
    }
    Ok(shapes)
}
