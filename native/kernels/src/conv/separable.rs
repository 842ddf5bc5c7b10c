//! A depthwise convolution with the pointwise layers around it, a few rows at a time.
//!
//! The wide images between the layers stay in one core's cache. Results equal those of the layers run apart.

use std::ops::Range;

use garret_base::parallel::{self, SharedMut, share};

use super::layer::{Convolution, Method};
use crate::epilogue::{Epilogue, Residual};
use crate::scratch::{self, LINE};
use crate::window::{Axis, Geometry, volume};

/// Elements of the inner images that a task holds at a time, unless that is too few pixels for a product.
const HELD: usize = 40 << 10;
const FEWEST_PIXELS: usize = 96;
/// Rows in a task below which recomputing the rows that it shares with its neighbours costs too much.
const FEWEST_ROWS: usize = 6;

/// A layer with what it needs to run. Only the last of a block may have a residual, and the operands of
/// a tail are by channel.
#[derive(Clone, Copy)]
pub struct Stage<'a> {
    pub layer: &'a Convolution,
    pub packed: &'a [f32],
    pub epilogue: Epilogue<'a>,
}

pub struct Separable<'a> {
    pub expand: Option<Stage<'a>>,
    pub depthwise: Stage<'a>,
    pub project: Option<Stage<'a>>,
}

impl Stage<'_> {
    fn geometry(&self) -> &Geometry {
        &self.layer.choice.geometry
    }

    /// Runs a pointwise layer on any number of rows.
    fn run_pointwise(&self, input: &[f32], epilogue: Epilogue, output: &mut [f32]) {
        match self.layer.scratch_len(input.len()) {
            0 => self.layer.run(input, self.packed, epilogue, output, &mut []),
            len => scratch::with(len, |staged| self.layer.run(input, self.packed, epilogue, output, staged)),
        }
    }

    /// Words in a row of the input, and of the output.
    fn row_len(&self) -> (usize, usize) {
        let Geometry { width, in_channels, out_channels, .. } = *self.geometry();
        (
            self.layer.source.format.words(width.input * in_channels),
            self.epilogue.format.words(width.output * out_channels),
        )
    }

    /// Its epilogue for these rows of the output.
    fn for_rows(&self, rows: Range<usize>) -> Epilogue<'_> {
        let Geometry { width, out_channels, .. } = *self.geometry();
        let len = self.epilogue.residual_format.words(width.output * out_channels);
        match self.epilogue.residual {
            Residual::Slice(all) => Epilogue {
                residual: Residual::Slice(&all[rows.start * len..rows.end * len]),
                ..self.epilogue
            },
            _ => self.epilogue,
        }
    }
}

impl Separable<'_> {
    /// Whether `run` can divide this many images well among the threads, with a few rows of the inner
    /// images in scratch. If not, run the layers apart.
    pub fn suits(&self, batch: usize) -> bool {
        let (Geometry { height, width, .. }, threads) = (*self.depthwise.geometry(), parallel::threads());
        let (wide_len, filtered_len) = self.depthwise.row_len();
        let fewest_rows = FEWEST_PIXELS.div_ceil(width.output) * height.stride + height.kernel;
        self.depthwise.geometry().is_planar()
            && height.always_touches()
            && fewest_rows < scratch::rows_within(wide_len + filtered_len)
            && (threads == 1 || batch * height.output >= FEWEST_ROWS * threads)
    }

    pub fn run(&self, input: &[f32], output: &mut [f32]) {
        let Geometry { height, .. } = *self.depthwise.geometry();
        let (first, last) = (self.expand.unwrap_or(self.depthwise), self.project.unwrap_or(self.depthwise));
        let (input_len, row_len) = (first.row_len().0 * height.input, last.row_len().1);
        let batch = input.len() / input_len;
        assert!(self.depthwise.layer.choice.method == Method::Depthwise && height.always_touches());
        assert!(self.expand.iter().chain(&self.project).all(|stage| stage.geometry().is_pointwise()));
        assert!(input.len() == batch * input_len && output.len() == volume([batch, height.output, row_len]));
        let (rows, threads, output) = (batch * height.output, parallel::threads(), SharedMut::new(output));
        let tasks = if threads == 1 { 1 } else { threads * (rows / threads / (4 * FEWEST_ROWS)).clamp(1, 4) };
        parallel::for_each(tasks, |task| {
            let mut rows = share(rows, 1, tasks, task);
            while !rows.is_empty() {
                let (image, top) = (rows.start / height.output, rows.start % height.output);
                let count = rows.len().min(height.output - top);
                let part = rows.start * row_len..(rows.start + count) * row_len;
                // SAFETY: tasks have different rows.
                let output = unsafe { output.slice(part) };
                self.run_rows(
                    &input[image * input_len..][..input_len],
                    image * height.output,
                    top..top + count,
                    output,
                );
                rows.start += count;
            }
        });
    }

    /// `before` is the number of output rows in the images before this one.
    fn run_rows(&self, image: &[f32], before: usize, rows: Range<usize>, output: &mut [f32]) {
        let Geometry { height, width, .. } = *self.depthwise.geometry();
        let (wide_len, filtered_len) = self.depthwise.row_len();
        let band =
            (HELD / (height.stride * wide_len + filtered_len)).max(FEWEST_PIXELS.div_ceil(width.output));
        let bands = (rows.len() / band).max(1);
        let tallest = rows.len().div_ceil(bands);
        let most_rows = if self.expand.is_some() { (tallest - 1) * height.stride + height.kernel } else { 0 };
        let (expanded_len, row_len) =
            ((most_rows * wide_len).next_multiple_of(LINE), output.len() / rows.len());
        scratch::with(expanded_len + tallest * filtered_len, |buffer| {
            let (expanded, filtered) = buffer.split_at_mut(expanded_len);
            let mut held: Range<usize> = 0..0;
            for band in (0..bands).map(|band| share(rows.len(), 1, bands, band)) {
                let (top, bottom) = (rows.start + band.start, rows.start + band.end - 1);
                let needed = height.covered(top).start..height.covered(bottom).end;
                let wide = match self.expand {
                    None => &image[needed.start * wide_len..needed.end * wide_len],
                    Some(expand) => {
                        let kept = held.end.saturating_sub(needed.start);
                        expanded.copy_within((held.len() - kept) * wide_len..held.len() * wide_len, 0);
                        let narrow_len = expand.row_len().0;
                        let fresh = &image[(needed.start + kept) * narrow_len..needed.end * narrow_len];
                        if !fresh.is_empty() {
                            expand.run_pointwise(
                                fresh,
                                expand.epilogue,
                                &mut expanded[kept * wide_len..needed.len() * wide_len],
                            );
                        }
                        held = needed.clone();
                        &expanded[..needed.len() * wide_len]
                    }
                };
                let part = band.start * row_len..band.end * row_len;
                let (pad, own) =
                    (height.pad.saturating_sub(top * height.stride), before + top..before + bottom + 1);
                let (mut layer, packed) = (self.depthwise.layer.clone(), self.depthwise.packed);
                layer.choice.geometry.height =
                    Axis { input: needed.len(), output: band.len(), pad, ..height };
                match self.project {
                    None => layer.run(wide, packed, self.depthwise.for_rows(own), &mut output[part], &mut []),
                    Some(project) => {
                        let filtered = &mut filtered[..band.len() * filtered_len];
                        layer.run(wide, packed, self.depthwise.epilogue, filtered, &mut []);
                        project.run_pointwise(filtered, project.for_rows(own), &mut output[part]);
                    }
                }
            }
        });
    }
}
