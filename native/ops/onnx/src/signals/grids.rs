//! Sampling images at the points of a grid, whose coordinates run from -1 to 1 and name the last axis first.

use garret_base::parallel;
use garret_tensor::with_float;

use super::resize::cubic;
use crate::prelude::*;

/// A point has four neighbours along each.
const MOST_AXES: usize = 4;

pub fn definitions() -> Vec<Definition> {
    vec![
        one("AffineGrid", "align_corners", affine_grid),
        one("GridSample", "align_corners mode padding_mode", sample).limited("Up to four spatial axes"),
    ]
}

fn affine_grid(node: &Node) -> Result<Var> {
    let (theta, size) = (node.floats(0, 3)?, Shape::from_signed(node.input(1)?.integers()?)?);
    let ([batch, rank, _], aligns_corners) = (theta.dims()?, node.flag("align_corners", false)?);
    ensure!(size.len() == rank + 2, "a size of {size} does not fit matrices of shape {}", theta.shape());
    let image = Shape::from(&size[2..]);
    let coordinates = |axis: usize| {
        let (len, at) = (image[axis] as f64, node.counting(image[axis])?.cast(theta.dtype())?.times(2.0)?);
        let shares = if aligns_corners { at.over((len - 1.0).max(1.0))? } else { at.plus(1.0)?.over(len)? };
        shares.minus(1.0)?.along(axis, rank)?.broadcast(&image)
    };
    let points = (0..rank)
        .rev()
        .map(coordinates)
        .chain([node.full(theta.dtype(), &image, 1.0)])
        .collect::<Result<Vec<_>>>()?;
    let moved =
        Var::stack(&points, rank)?.reshape([image.size(), rank + 1])?.product(&theta.transposed()?)?;
    moved.reshape([&[batch], &image[..], &[rank]].concat())
}

#[derive(Clone, Copy)]
struct Sampler {
    mode: &'static str,
    padding: &'static str,
    aligns_corners: bool,
}

impl Sampler {
    /// A position brought back to an axis of this length, unless the padding is zeros.
    fn folded(&self, at: f64, len: f64) -> f64 {
        let (start, span) = if self.aligns_corners { (0.0, len - 1.0) } else { (-0.5, len) };
        match self.padding {
            "zeros" => at,
            "reflection" if span > 0.0 => {
                (start + span - ((at - start).rem_euclid(2.0 * span) - span).abs()).clamp(0.0, len - 1.0)
            }
            _ => at.clamp(0.0, len - 1.0),
        }
    }

    /// The pixels along one axis that a coordinate reads, with their weights.
    fn taps(&self, coordinate: f64, len: usize) -> impl Iterator<Item = (usize, f64)> + Clone {
        let (len, is_cubic) = (len as f64, self.mode.ends_with("cubic"));
        let at = if self.aligns_corners {
            (coordinate + 1.0) / 2.0 * (len - 1.0)
        } else {
            ((coordinate + 1.0) * len - 1.0) / 2.0
        };
        let at = if is_cubic { at } else { self.folded(at, len) };
        let at = if self.mode == "nearest" { f64::from(at as f32).round_ties_even() } else { at };
        let tap = move |step: i32| {
            let position = at.floor() + f64::from(step);
            (
                self.folded(position, len),
                if is_cubic { cubic(position - at, -0.75) } else { 1.0 - (position - at).abs() },
            )
        };
        let taps = if is_cubic { -1..3 } else { 0..2 }.map(tap);
        taps.filter(move |(position, weight)| (0.0..len).contains(position) && *weight != 0.0)
            .map(|(position, weight)| (position as usize, weight))
    }
}

fn sample(node: &Node) -> Result<Var> {
    let (x, grid) = (node.floats(0, 3)?, node.floats(1, 3)?);
    let (rank, (batch, channels, pixels), image) =
        (x.rank() - 2, x.shape().split_at_axis(1), x.shape()[2..].to_vec());
    let fits = rank <= MOST_AXES
        && pixels > 0
        && grid.rank() == x.rank()
        && grid.shape()[0] == batch
        && grid.shape()[rank + 1] == rank;
    ensure!(fits, "a grid of shape {} does not fit images of shape {}", grid.shape(), x.shape());
    let sampler = Sampler {
        mode: node.choice("mode", &["linear", "bilinear", "nearest", "cubic", "bicubic"])?,
        padding: node.choice("padding_mode", &["zeros", "border", "reflection"])?,
        aligns_corners: node.flag("align_corners", false)?,
    };
    let shape = grid.shape().with_dim(rank + 1, channels);
    let sampled = x.moved(1, rank + 1)?.routine("sampling", &[&grid], (x.dtype(), shape.clone()), move |inputs| with_float!(inputs[0].dtype(), T => {
        const POINTS_PER_TASK: usize = 256;
        let (images, points, mut out) = (inputs[0].values::<T>()?, inputs[1].values::<f64>()?, Buf::<T>::zeros(&shape)?);
        let per_image = points.len() / rank / batch;
        parallel::for_each_chunk_mut(&mut out, POINTS_PER_TASK * channels, |task, out| {
            for (point, out) in (task * POINTS_PER_TASK..).zip(out.chunks_exact_mut(channels)) {
                let mut sources = vec![(point / per_image, 1.0)];
                for (&coordinate, &len) in points[point * rank..][..rank].iter().rev().zip(&image) {
                    let taps = sampler.taps(coordinate, len);
                    sources = sources.iter().flat_map(|&(outer, share)| taps.clone().map(move |(at, weight)| (outer * len + at, share * weight))).collect();
                }
                for (pixel, weight) in sources {
                    out.iter_mut().zip(&images[pixel * channels..]).for_each(|(sum, value)| *sum += weight as T * value);
                }
            }
        });
        Ok(out.into())
    }))?;
    sampled.moved(rank + 1, 1)
}
