//! Choosing among boxes, and pooling what they cover.

use garret_base::parallel;

use crate::prelude::*;

/// Along each side of one bin of a region.
const MOST_SAMPLES: usize = 1 << 12;

pub fn definitions() -> Vec<Definition> {
    vec![
        one("MaxRoiPool", "pooled_shape spatial_scale", |node| {
            let parameters = [
                ("pooled_size", node.required("pooled_shape")?),
                ("spatial_scale", node.float("spatial_scale", 1.0)?.to_string()),
            ];
            node.floats(0, 4)?.apply("ROIPooling", &parameters, &[&node.wide(1)?])
        }),
        one("NonMaxSuppression", "center_point_box", suppress).giving_indices(),
        one(
            "RoiAlign",
            "coordinate_transformation_mode mode output_height output_width sampling_ratio spatial_scale",
            align,
        ),
    ]
}

/// The ends along each of the two axes.
type Rectangle = [[f32; 2]; 2];

fn overlap(a: Rectangle, b: Rectangle) -> f32 {
    let area = |sides: Rectangle| sides.iter().map(|[start, end]| (end - start).max(0.0)).product::<f32>();
    let shared = area([0, 1].map(|axis| [a[axis][0].max(b[axis][0]), a[axis][1].min(b[axis][1])]));
    if shared > 0.0 { shared / (area(a) + area(b) - shared) } else { 0.0 }
}

fn suppress(node: &Node) -> Result<Var> {
    let ([batch, classes, count], is_centred) =
        (node.input(1)?.dims()?, node.flag("center_point_box", false)?);
    let (boxes, scores) = (
        node.input(0)?.reshape([batch, count, 4])?.content()?.values::<f32>()?,
        node.input(1)?.content()?.values::<f32>()?,
    );
    let setting = |input: usize, default: f64| {
        node.optional(input).filter(|given| given.size() > 0).map_or(Ok(default), Var::float)
    };
    let (most, most_overlap, least_score) =
        ((setting(2, 0.0)? as usize).min(count), setting(3, 0.0)? as f32, setting(4, f64::NAN)? as f32);
    let (mut chosen, mut total, mut order) =
        (Buf::<i64>::scratch([batch * classes, most, 3])?, 0, Buf::<i64>::scratch([count])?);
    for (row, scores) in scores.chunks_exact(count.max(1)).enumerate() {
        let rectangle = |at: i64| {
            let own = &boxes[(row / classes * count + at as usize) * 4..];
            [0, 1]
                .map(|axis| (own[axis], own[axis + 2]))
                .map(|(a, b)| if is_centred { [a - b / 2.0, a + b / 2.0] } else { [a.min(b), a.max(b)] })
        };
        let passing = (0..count).filter(|&at| least_score.is_nan() || scores[at] > least_score);
        let passed =
            order.iter_mut().zip(passing).map(|(slot, at)| *slot = at as i64).fold(0, |count, ()| count + 1);
        order[..passed]
            .sort_unstable_by(|&a, &b| scores[b as usize].total_cmp(&scores[a as usize]).then(a.cmp(&b)));
        let first = total;
        for &at in &order[..passed] {
            if total - first < most
                && (first..total)
                    .all(|kept| overlap(rectangle(chosen[3 * kept + 2]), rectangle(at)) <= most_overlap)
            {
                chosen[3 * total..][..3].copy_from_slice(&[
                    (row / classes) as i64,
                    (row % classes) as i64,
                    at,
                ]);
                total += 1;
            }
        }
    }
    Ok(node.known(Tensor::from(chosen).window(0, [total, 3])?))
}

/// The two pixels around a position, with their weights, which are zero well outside the image.
fn neighbours(at: f32, len: usize) -> [(usize, f32); 2] {
    let (within, weight) = (at.clamp(0.0, len as f32 - 1.0), f32::from((-1.0..=len as f32).contains(&at)));
    let low = (within as usize).min(len - 1);
    [(low, weight * (1.0 - within.fract())), ((low + 1).min(len - 1), weight * within.fract())]
}

fn align(node: &Node) -> Result<Var> {
    let (x, owners) = (node.floats(0, 4)?, node.input(2)?);
    let ([batch, channels, height, width], [count]) = (x.dims()?, owners.dims()?);
    ensure!(height * width > 0, "its images are empty");
    let (bins, ratio) = (
        [node.count("output_height", Some(1))?, node.count("output_width", Some(1))?],
        node.get::<usize>("sampling_ratio")?.unwrap_or(0),
    );
    let is_centred = node.opset >= 16
        && node.choice("coordinate_transformation_mode", &["half_pixel", "output_half_pixel"])?
            == "half_pixel";
    let (scale, takes_maximum) =
        (node.float("spatial_scale", 1.0)? as f32, node.choice("mode", &["avg", "max"])? == "max");
    let shape = Shape::from([count, bins[0], bins[1], channels]);
    let pooled = x.moved(1, 3)?.routine(
        "pooling of regions",
        &[&node.input(1)?.reshape([count, 4])?, owners],
        (x.dtype(), shape.clone()),
        move |inputs| {
            let (images, regions, owners) =
                (inputs[0].values::<f32>()?, inputs[1].values::<f32>()?, inputs[2].values::<i64>()?);
            ensure!(
                owners.iter().all(|owner| (0..batch as i64).contains(owner)),
                "a batch index is out of range for {batch} images"
            );
            // Along one axis of a region: its start, the length of a bin, and the samples in one.
            let side = |region: usize, axis: usize| {
                let [start, end] = [1, 3].map(|corner| {
                    regions[4 * region + corner - axis] * scale - if is_centred { 0.5 } else { 0.0 }
                });
                let bin = if is_centred { end - start } else { (end - start).max(1.0) } / bins[axis] as f32;
                (start, bin, if ratio > 0 { ratio } else { bin.ceil() as usize })
            };
            ensure!(
                (0..2 * count).all(|at| side(at / 2, at % 2).2 <= MOST_SAMPLES),
                "a region needs over {MOST_SAMPLES} samples along a bin"
            );
            let mut out = Buf::<f32>::scratch(&shape)?;
            parallel::for_each_chunk_mut(&mut out, bins[0] * bins[1] * channels, |region, out| {
                let (image, sides) = (
                    &images[owners[region] as usize * height * width * channels..],
                    [0, 1].map(|axis| side(region, axis)),
                );
                let samples = sides[0].2 * sides[1].2;
                for (bin, out) in out.chunks_exact_mut(channels).enumerate() {
                    out.fill(if takes_maximum && samples > 0 { f32::NEG_INFINITY } else { 0.0 });
                    for sample in 0..samples {
                        let [rows, cols] = [
                            (0, bin / bins[1], sample / sides[1].2, height),
                            (1, bin % bins[1], sample % sides[1].2, width),
                        ]
                        .map(|(axis, bin, sample, len)| {
                            let (start, step, samples) = sides[axis];
                            neighbours(
                                start + bin as f32 * step + (sample as f32 + 0.5) * step / samples as f32,
                                len,
                            )
                        });
                        for ((row, row_weight), (col, col_weight)) in
                            rows.into_iter().flat_map(|row| cols.map(|col| (row, col)))
                        {
                            let shares = image[(row * width + col) * channels..]
                                .iter()
                                .map(|value| value * row_weight * col_weight);
                            out.iter_mut().zip(shares).for_each(|(all, share)| {
                                *all =
                                    if takes_maximum { all.max(share) } else { *all + share / samples as f32 }
                            });
                        }
                    }
                }
            });
            Ok(out.into())
        },
    )?;
    pooled.moved(3, 1)
}
