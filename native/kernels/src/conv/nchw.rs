//! Convolution and its gradients on channels-first images with unpacked weights, as operators have them.
//!
//! Each function overwrites its last slice, and needs the working space that its `_scratch_len` twin gives.
//! The geometry must be supported, and for a gradient planar. A transposed convolution is [`backward_data`].

use std::ops::Range;

use garret_base::isa::vectorized;
use garret_base::parallel;

use super::layer::{Arithmetic, Choice, Convolution, Method};
use super::weight_gradient;
use crate::epilogue::Epilogue;
use crate::gemm::sgemm;
use crate::matrix::Matrix;
use crate::scratch::{self, divide, total};
use crate::transpose::transpose;
use crate::window::{Axis, Geometry, volume};

/// Elements of images that are converted at a time, so that they are still in cache when they are used.
const CHUNK: usize = 1 << 20;

fn images_per_chunk(geometry: &Geometry, batch: usize) -> usize {
    (CHUNK / geometry.input_len().saturating_add(geometry.output_len())).min(batch).max(1)
}

fn forward_parts(geometry: &Geometry, layer: &Convolution, batch: usize) -> [usize; 4] {
    let images = images_per_chunk(geometry, batch);
    let input_len = images * geometry.input_len();
    [layer.packing().packed_len(), input_len, images * geometry.output_len(), layer.scratch_len(input_len)]
}

pub fn forward_scratch_len(geometry: &Geometry, batch: usize) -> usize {
    total(forward_parts(geometry, &Convolution::new(*geometry), batch))
}

pub fn forward(
    geometry: &Geometry,
    input: &[f32],
    weights: &[f32],
    bias: Option<&[f32]>,
    scratch: &mut [f32],
    output: &mut [f32],
) {
    convolve(geometry, input, (weights, false), bias, scratch, output)
}

fn convolve(
    geometry: &Geometry,
    input: &[f32],
    (weights, are_mirrored): (&[f32], bool),
    bias: Option<&[f32]>,
    scratch: &mut [f32],
    output: &mut [f32],
) {
    let layer = Convolution::new(*geometry);
    let (input_len, output_len) = (geometry.input_len(), geometry.output_len());
    let batch = input.len() / input_len;
    assert!(input.len() == batch * input_len && output.len() == volume([batch, output_len]));
    let [packed, last_input, last_output, scratch] = divide(scratch, forward_parts(geometry, &layer, batch));
    parallel::stay_awake(|| {
        if are_mirrored { layer.packing().mirrored() } else { layer.packing() }.pack(weights, packed);
        for (input, output) in input.chunks(last_input.len()).zip(output.chunks_mut(last_output.len())) {
            let (last_input, last_output) =
                (&mut last_input[..input.len()], &mut last_output[..output.len()]);
            transpose(input, geometry.in_channels, input_len / geometry.in_channels, last_input);
            layer.run(last_input, packed, Epilogue { bias, ..Epilogue::default() }, last_output, scratch);
            transpose(last_output, geometry.output_pixels(), geometry.out_channels, output);
        }
    });
}

/// The layer that gives the data's gradient, where one exists and is fast.
fn mirrored(geometry: &Geometry) -> Option<Geometry> {
    geometry
        .mirrored()
        .filter(|&mirrored| Choice::new(mirrored, Arithmetic::Float32).method != Method::Direct)
}

pub fn backward_data_scratch_len(geometry: &Geometry, batch: usize) -> usize {
    mirrored(geometry).map_or(0, |mirrored| forward_scratch_len(&mirrored, batch))
}

/// The gradient of the input, from the gradient of the output.
pub fn backward_data(
    geometry: &Geometry,
    output_gradient: &[f32],
    weights: &[f32],
    scratch: &mut [f32],
    input_gradient: &mut [f32],
) {
    let batch = input_gradient.len() / geometry.input_len();
    assert!(geometry.is_supported() && geometry.is_planar() && weights.len() == geometry.weights_len());
    assert!(input_gradient.len() == batch * geometry.input_len());
    assert!(output_gradient.len() == volume([batch, geometry.output_len()]));
    match mirrored(geometry) {
        Some(mirrored) => {
            convolve(&mirrored, output_gradient, (weights, true), None, scratch, input_gradient)
        }
        None => spread_back(geometry, output_gradient, weights, input_gradient),
    }
}

fn backward_weight_parts(geometry: &Geometry, batch: usize) -> [usize; 3] {
    let [input, output] = [geometry.input_len(), geometry.output_len()].map(|len| volume([batch, len]));
    [input, output, weight_gradient::scratch_len(geometry, batch)]
}

pub fn backward_weight_scratch_len(geometry: &Geometry, batch: usize) -> usize {
    total(backward_weight_parts(geometry, batch))
}

/// The gradient of the weights, summed over the batch.
pub fn backward_weight(
    geometry: &Geometry,
    input: &[f32],
    output_gradient: &[f32],
    scratch: &mut [f32],
    gradient: &mut [f32],
) {
    let [images, heads, scratch] =
        divide(scratch, backward_weight_parts(geometry, input.len() / geometry.input_len()));
    transpose(input, geometry.in_channels, geometry.input_pixels(), images);
    transpose(output_gradient, geometry.out_channels, geometry.output_pixels(), heads);
    weight_gradient::run(geometry, images, heads, scratch, gradient);
}

/// Multiplies out every window's gradient, and adds each to the pixels that it covers.
fn spread_back(geometry: &Geometry, output_gradient: &[f32], weights: &[f32], input_gradient: &mut [f32]) {
    /// Elements of windows' gradients that a task holds at a time.
    const HELD: usize = 1 << 16;
    let Geometry { height, width, in_channels, out_channels, groups, .. } = *geometry;
    let (taps, pixels, plane_len) = (geometry.taps(), geometry.output_pixels(), height.input * width.input);
    let (filters, channels) = (out_channels / groups, in_channels / groups);
    let most = (256 / taps).max(1);
    let together = (1..=most).rev().find(|count| channels.is_multiple_of(*count)).unwrap_or(1);
    let band = (HELD / (together * taps * width.output)).clamp(1, height.output);
    parallel::for_each_chunk_mut(input_gradient, together * plane_len, |task, planes| {
        let (image, first) = (task * together / in_channels, task * together % in_channels);
        let (group, first_tap) = (first / channels, first % channels * taps);
        let weights = Matrix::new(&weights[group * filters * channels * taps..], filters, channels * taps);
        let weights = weights.part(0..filters, first_tap..first_tap + together * taps).t();
        let gradient = Matrix::new(
            &output_gradient[(image * out_channels + group * filters) * pixels..],
            filters,
            pixels,
        );
        planes.fill(0.0);
        for top in (0..height.output).step_by(band) {
            let rows = top..height.output.min(top + band);
            let len = rows.len() * width.output;
            let gradient = gradient.part(0..filters, top * width.output..rows.end * width.output);
            let run = scratch::rows_within(len);
            for first in (0..together * taps).step_by(run) {
                let part = first..(together * taps).min(first + run);
                scratch::with(part.len() * len, |windows| {
                    sgemm(1.0, weights.part(part.clone(), 0..filters), gradient, 0.0, windows, len);
                    vectorized(
                        #[inline(always)]
                        || add_windows(height, width, top, part, windows, planes),
                    );
                });
            }
        }
    });
}

/// Adds to `planes` the values of some taps, numbered through all planes, for the output rows from `top` on.
#[inline(always)]
fn add_windows(
    height: Axis,
    width: Axis,
    top: usize,
    part: Range<usize>,
    windows: &[f32],
    planes: &mut [f32],
) {
    let taps = height.kernel * width.kernel;
    for (values, at) in windows.chunks_exact(windows.len() / part.len()).zip(part) {
        let (plane, tap) = (&mut planes[at / taps * height.input * width.input..], at % taps);
        let (tap_y, tap_x) = (tap / width.kernel, tap % width.kernel);
        let skipped = width.pad.saturating_sub(tap_x * width.dilation).div_ceil(width.stride);
        let Some(first) = width.source(skipped, tap_x).filter(|_| skipped < width.output) else { continue };
        for (row, values) in (top..).zip(values.chunks_exact(width.output)) {
            let Some(y) = height.source(row, tap_y) else { continue };
            let (sums, values) = (&mut plane[y * width.input..][first..width.input], &values[skipped..]);
            if width.stride == 1 {
                sums.iter_mut().zip(values).for_each(|(sum, value)| *sum += value);
            } else {
                sums.iter_mut().step_by(width.stride).zip(values).for_each(|(sum, value)| *sum += value);
            }
        }
    }
}
