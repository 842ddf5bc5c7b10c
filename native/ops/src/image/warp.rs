//! Affine warping, as OpenCV's `warpAffine` with a constant border.

use garret_tensor::{Result, ensure};

use super::interpolation::Interpolation;
use super::picture::{Layout, Picture};
use super::resize::Sample;

/// Source positions are rounded to this fraction of a pixel, so that weights come from a table.
const STEPS: i64 = 32;

impl Picture {
    /// Moves the pixel at (x, y) to `matrix` times (x, y, 1), and fills the rest with `fill`.
    pub fn warped(
        &self,
        matrix: [[f64; 3]; 2],
        (height, width): (usize, usize),
        method: Interpolation,
        fill: u8,
    ) -> Result<Self> {
        let [[xx, xy, x_shift], [yx, yy, y_shift]] = matrix;
        let determinant = xx * yy - xy * yx;
        ensure!(determinant.is_normal(), "the scale, shear and aspect ratio flatten the picture");
        let table: Vec<_> = (0..STEPS).map(|step| method.weights(step as f64 / STEPS as f64)).collect();
        let taps = |position: f64| {
            let position = if table[0].1.len() == 1 { (position + 0.5).floor() } else { position };
            // Beyond any picture, and far from overflow.
            let steps = (position.clamp(-1e12, 1e12) * STEPS as f64 + 0.5).floor() as i64;
            let (before, weights) = &table[steps.rem_euclid(STEPS) as usize];
            (steps.div_euclid(STEPS) - *before as i64..).zip(weights)
        };
        let Layout { height: rows, width: columns, channels } = self.layout;
        let mut target = Self::filled(Layout::new(height, width, channels)?, fill)?;
        let mut sums = vec![0.0; channels];
        for (index, pixel) in target.samples.chunks_exact_mut(channels).enumerate() {
            let (x, y) = ((index % width) as f64 - x_shift, (index / width) as f64 - y_shift);
            let across = taps((yy * x - xy * y) / determinant);
            let down = taps((xx * y - yx * x) / determinant);
            sums.fill(f32::from(fill));
            for (row, row_weight) in down.filter(|tap| (0..rows as i64).contains(&tap.0)) {
                for (column, weight) in across.clone().filter(|tap| (0..columns as i64).contains(&tap.0)) {
                    let source = &self.samples[(row as usize * columns + column as usize) * channels..];
                    for (sum, &sample) in sums.iter_mut().zip(source) {
                        *sum += (f32::from(sample) - f32::from(fill)) * (row_weight * weight) as f32;
                    }
                }
            }
            pixel.iter_mut().zip(&sums).for_each(|(sample, &sum)| *sample = u8::nearest(sum));
        }
        Ok(target)
    }
}
