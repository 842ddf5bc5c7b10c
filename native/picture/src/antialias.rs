//! Resizing with Pillow's arithmetic, which torchvision's presets use: a filter that widens as the picture
//! shrinks, along each row and then down the columns, rounded to 8 bits after each.

use std::ops::Range;

use garret_base::isa::vectorized;
use garret_base::{Result, parallel};

use crate::picture::{Layout, Picture, Window};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Smoothing {
    Bilinear,
    Bicubic,
}

impl Smoothing {
    fn reach(self) -> f64 {
        if self == Self::Bilinear { 1.0 } else { 2.0 }
    }

    fn weight(self, distance: f64) -> f64 {
        match self {
            _ if distance >= self.reach() => 0.0,
            Self::Bilinear => 1.0 - distance,
            Self::Bicubic => crate::interpolation::cubic(distance, -0.5),
        }
    }
}

/// Of a weight. They leave a sum of 32 bits room for a sample, its overshoot and a sign.
const FRACTION_BITS: u32 = 22;
const HALF: i32 = 1 << (FRACTION_BITS - 1);

fn level(sum: i32) -> u8 {
    (sum >> FRACTION_BITS).clamp(0, 255) as u8
}

/// The consecutive source positions that one target position blends.
struct Blend {
    first: usize,
    weights: Vec<i32>,
}

/// For the `wanted` positions of an axis whose length goes `from` one number `to` another.
fn blends(from: usize, to: usize, wanted: Range<usize>, smoothing: Smoothing) -> Vec<Blend> {
    let step = from as f64 / to as f64;
    let (reach, narrowing) = (smoothing.reach() * step.max(1.0), 1.0 / step.max(1.0));
    let blend = |position: usize| {
        let centre = (position as f64 + 0.5) * step;
        let sources = (centre - reach + 0.5) as usize..from.min((centre + reach + 0.5) as usize);
        let weight = |source: usize| smoothing.weight(((source as f64 - centre + 0.5) * narrowing).abs());
        let total: f64 = sources.clone().map(weight).sum();
        let fixed = |source| (weight(source) / total * f64::from(1 << FRACTION_BITS)).round() as i32;
        Blend { first: sources.start, weights: sources.map(fixed).collect() }
    };
    wanted.map(blend).collect()
}

fn sources_of(blends: &[Blend]) -> Range<usize> {
    let last = &blends[blends.len() - 1];
    blends[0].first..last.first + last.weights.len()
}

/// A pixel is blended as this many samples at once, of which the extra ones are dropped.
const LANES: usize = 4;

/// `row` starts at the first source of `columns`, and has `LANES` spare samples at its end.
#[inline(always)]
fn blend_along<const CHANNELS: usize>(row: &[i32], columns: &[Blend], target: &mut [u8]) {
    for (pixel, Blend { first, weights }) in target.as_chunks_mut::<CHANNELS>().0.iter_mut().zip(columns) {
        let mut sums = [HALF; LANES];
        let sources = row[(first - columns[0].first) * CHANNELS..].array_windows::<LANES>();
        for (samples, weight) in sources.step_by(CHANNELS).zip(weights) {
            sums = std::array::from_fn(|lane| sums[lane] + samples[lane] * weight);
        }
        pixel.copy_from_slice(&sums.map(level)[..CHANNELS]);
    }
}

impl Picture {
    /// The part `kept` of this grey or RGB picture at a size of `height` by `width`. Only that part is computed.
    pub fn smoothly_resized(
        &self,
        [height, width]: [usize; 2],
        kept: Window,
        smoothing: Smoothing,
    ) -> Result<Self> {
        let (from, channels) = (self.layout, self.layout.channels);
        assert!(channels == 1 || channels == 3);
        let columns = blends(from.width, width, kept.left..kept.left + kept.width, smoothing);
        let rows = blends(from.height, height, kept.top..kept.top + kept.height, smoothing);
        let (read_rows, read_columns) = (sources_of(&rows), sources_of(&columns));
        let (read_len, row_len) = (read_columns.len() * channels, kept.width * channels);
        let band = parallel::ELEMENTWISE_GRAIN.div_ceil(read_len + row_len);

        let mut narrowed = Self::filled(Layout::new(read_rows.len(), kept.width, channels)?, 0)?;
        parallel::for_each_chunk_mut(&mut narrowed.samples, band * row_len, |index, targets| {
            let mut wide = vec![0; read_len + LANES];
            vectorized(
                #[inline(always)]
                || {
                    for (row, target) in
                        (read_rows.start + index * band..).zip(targets.chunks_exact_mut(row_len))
                    {
                        let samples = &self.samples[row * from.row_len() + read_columns.start * channels..];
                        wide.iter_mut().zip(&samples[..read_len]).for_each(|(to, &from)| *to = from.into());
                        match channels {
                            1 => blend_along::<1>(&wide, &columns, target),
                            _ => blend_along::<3>(&wide, &columns, target),
                        }
                    }
                },
            )
        });

        let mut resized = Self::filled(Layout::new(kept.height, kept.width, channels)?, 0)?;
        parallel::for_each_chunk_mut(&mut resized.samples, band * row_len, |index, targets| {
            let mut sums = vec![0; row_len];
            vectorized(
                #[inline(always)]
                || {
                    for (blend, target) in rows[index * band..].iter().zip(targets.chunks_exact_mut(row_len))
                    {
                        sums.fill(HALF);
                        let sources = &narrowed.samples[(blend.first - read_rows.start) * row_len..];
                        for (samples, weight) in sources.chunks_exact(row_len).zip(&blend.weights) {
                            sums.iter_mut()
                                .zip(samples)
                                .for_each(|(sum, &from)| *sum += i32::from(from) * weight);
                        }
                        target.iter_mut().zip(&sums).for_each(|(to, &sum)| *to = level(sum));
                    }
                },
            )
        });
        Ok(resized)
    }
}

#[cfg(test)]
mod tests {
    use garret_base::isa::Isa;

    use super::*;

    /// One sample at a time, over the whole picture.
    fn plainly(picture: &Picture, [height, width]: [usize; 2], smoothing: Smoothing) -> Picture {
        let (from, channels) = (picture.layout, picture.layout.channels);
        let rows = blends(from.height, height, 0..height, smoothing);
        let columns = blends(from.width, width, 0..width, smoothing);
        let blended = |blend: &Blend, sample: &dyn Fn(usize) -> u8| {
            level(
                (blend.first..)
                    .zip(&blend.weights)
                    .fold(HALF, |sum, (at, w)| sum + i32::from(sample(at)) * w),
            )
        };
        let mut resized = Picture::filled(Layout { height, width, channels }, 0).unwrap();
        for (at, sample) in resized.samples.iter_mut().enumerate() {
            let stored =
                |row, column| picture.samples[(row * from.width + column) * channels + at % channels];
            let narrowed = |row| blended(&columns[at / channels % width], &|column| stored(row, column));
            *sample = blended(&rows[at / channels / width], &narrowed);
        }
        resized
    }

    #[test]
    fn a_part_equals_that_of_the_plain_result_on_every_instruction_set() {
        let sizes = [([150, 131], [61, 70]), ([9, 5], [40, 33]), ([1, 1], [4, 4]), ([50, 7], [4, 7])];
        for (([height, width], size), channels) in sizes.into_iter().flat_map(|pair| [(pair, 1), (pair, 3)]) {
            let mut picture = Picture::filled(Layout { height, width, channels }, 0).unwrap();
            picture.samples.iter_mut().enumerate().for_each(|(at, sample)| *sample = (at * at / 7) as u8);
            let kept = Window { left: 2, top: 1, width: size[1] - 2, height: size[0] - 2 };
            for smoothing in [Smoothing::Bilinear, Smoothing::Bicubic] {
                let expected = plainly(&picture, size, smoothing).cropped(kept).unwrap();
                for isa in Isa::available() {
                    let found = isa.scope(|| picture.smoothly_resized(size, kept, smoothing)).unwrap();
                    assert!(found.samples[..] == expected.samples[..], "{size:?} {smoothing:?} {isa:?}");
                }
            }
        }
    }
}
