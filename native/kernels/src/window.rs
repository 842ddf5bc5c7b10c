//! The geometry of a window that slides over an image of one to three axes.

use std::ops::Range;

/// A sliding window along one axis. Positions outside the input are padding, on either side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Axis {
    pub input: usize,
    pub output: usize,
    pub kernel: usize,
    pub stride: usize,
    pub dilation: usize,
    /// The padding before the input.
    pub pad: usize,
}

impl Axis {
    /// An axis of `len` positions that a window of one maps to itself.
    pub const fn pointwise(len: usize) -> Axis {
        Axis { input: len, output: len, kernel: 1, stride: 1, dilation: 1, pad: 0 }
    }

    /// The input position under `tap` of the window at `output`, unless that is padding.
    #[inline(always)]
    pub fn source(&self, output: usize, tap: usize) -> Option<usize> {
        Some((output * self.stride + tap * self.dilation).wrapping_sub(self.pad))
            .filter(|&at| at < self.input)
    }

    /// The output positions at which `tap` falls within the input.
    pub fn reached_by(&self, tap: usize) -> Range<usize> {
        let first = |edge: usize| (edge + self.pad).saturating_sub(tap * self.dilation).div_ceil(self.stride);
        first(0).min(self.output)..first(self.input).min(self.output)
    }

    pub(crate) fn is_pointwise(&self) -> bool {
        *self == Axis::pointwise(self.input)
    }

    /// The length of the input with all the padding that windows reach.
    pub(crate) fn padded(&self) -> usize {
        let reach = (self.output - 1) * self.stride + (self.kernel - 1) * self.dilation + 1;
        reach.max(self.pad + self.input)
    }

    /// The input positions under the undilated window at `output`.
    #[inline(always)]
    pub fn covered(&self, output: usize) -> Range<usize> {
        let clip = |padded: usize| padded.saturating_sub(self.pad).min(self.input);
        clip(output * self.stride)..clip(output * self.stride + self.kernel)
    }

    /// The length of that window with its padding, but without what overhangs the padding.
    #[inline(always)]
    pub fn covered_with_padding(&self, output: usize) -> usize {
        self.kernel.min((self.input + 2 * self.pad).saturating_sub(output * self.stride))
    }

    /// Whether the window is undilated and covers some of the input wherever it stands.
    pub(crate) fn always_touches(&self) -> bool {
        self.dilation == 1 && !self.covered(0).is_empty() && !self.covered(self.output - 1).is_empty()
    }

    /// Whether kernels can take it: nothing is empty, and no position overflows.
    pub fn is_supported(&self) -> bool {
        let sizes = [self.input, self.output, self.kernel, self.stride, self.dilation];
        sizes.iter().all(|size| (1..1 << 31).contains(size)) && self.pad < 1 << 31
    }
}

/// A convolution or a pooling on images of one size. An image of fewer axes has one position along the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Geometry {
    pub depth: Axis,
    pub height: Axis,
    pub width: Axis,
    pub in_channels: usize,
    pub out_channels: usize,
    pub groups: usize,
}

impl Geometry {
    /// A dense layer: each input row is an image of one pixel.
    pub fn dense(inputs: usize, outputs: usize) -> Geometry {
        let [depth, height, width] = [Axis::pointwise(1); 3];
        Geometry { depth, height, width, in_channels: inputs, out_channels: outputs, groups: 1 }
    }

    /// A layer that treats each channel by itself.
    pub fn by_channel([depth, height, width]: [Axis; 3], channels: usize) -> Geometry {
        Geometry { depth, height, width, in_channels: channels, out_channels: channels, groups: channels }
    }

    pub fn axes(&self) -> [Axis; 3] {
        [self.depth, self.height, self.width]
    }

    /// The same with its input and output exchanged, for a layer that runs backwards.
    pub fn reversed(&self) -> Geometry {
        let [depth, height, width] =
            self.axes().map(|axis| Axis { input: axis.output, output: axis.input, ..axis });
        Geometry {
            depth,
            height,
            width,
            in_channels: self.out_channels,
            out_channels: self.in_channels,
            ..*self
        }
    }

    /// The convolution that takes its output's gradient to its input's, if its strides and padding allow one.
    pub fn mirrored(&self) -> Option<Geometry> {
        let [depth, height, width] = self.axes().map(|axis| {
            let pad =
                ((axis.kernel - 1) * axis.dilation).checked_sub(axis.pad).filter(|_| axis.stride == 1)?;
            Some(Axis { input: axis.output, output: axis.input, pad, ..axis })
        });
        Some(Geometry { depth: depth?, height: height?, width: width?, ..self.reversed() })
            .filter(Geometry::is_supported)
    }

    /// The same sums over channels-last images with one plane each, where that is possible.
    pub(crate) fn flattened(self) -> Geometry {
        let (Geometry { depth, height, width, .. }, plane) = (self, Axis::pointwise(1));
        if depth.is_pointwise() {
            Geometry { depth: plane, ..self }
        } else if height.is_pointwise() && width.is_pointwise() {
            Geometry {
                depth: plane,
                height: depth,
                width: Axis::pointwise(height.input * width.input),
                ..self
            }
        } else {
            self
        }
    }

    /// Whether the kernels take it: nothing is empty, the groups divide the channels, and a padded copy of
    /// the image would not dwarf the work.
    pub fn is_supported(&self) -> bool {
        let divides = |channels: usize| channels > 0 && channels.is_multiple_of(self.groups);
        self.axes().iter().all(Axis::is_supported)
            && divides(self.in_channels)
            && divides(self.out_channels)
            && self.input_pixels().max(self.output_pixels()) < 1 << 31
            && self.padded_pixels() / 64
                <= volume([self.output_pixels(), self.taps()]).max(self.input_pixels())
    }

    /// Whether the image has at most two axes.
    pub fn is_planar(&self) -> bool {
        self.depth == Axis::pointwise(1)
    }

    /// Whether each output pixel comes from the same input pixel alone, through all its channels.
    pub fn is_pointwise(&self) -> bool {
        self.groups == 1 && self.axes().iter().all(Axis::is_pointwise)
    }

    /// Whether its images are single pixels, perhaps with groups.
    pub fn is_dense(&self) -> bool {
        self.axes() == [Axis::pointwise(1); 3]
    }

    pub fn input_pixels(&self) -> usize {
        volume(self.axes().map(|axis| axis.input))
    }

    pub fn output_pixels(&self) -> usize {
        volume(self.axes().map(|axis| axis.output))
    }

    pub(crate) fn padded_pixels(&self) -> usize {
        volume(self.axes().map(|axis| axis.padded()))
    }

    pub fn taps(&self) -> usize {
        volume(self.axes().map(|axis| axis.kernel))
    }

    /// Elements in one input image.
    pub fn input_len(&self) -> usize {
        volume([self.input_pixels(), self.in_channels])
    }

    /// Elements in one output image.
    pub fn output_len(&self) -> usize {
        volume([self.output_pixels(), self.out_channels])
    }

    /// The products that are summed into one result.
    pub fn filter_len(&self) -> usize {
        volume([self.taps(), self.in_channels / self.groups])
    }

    pub fn weights_len(&self) -> usize {
        volume([self.out_channels, self.filter_len()])
    }

    /// The share of all taps of all windows that are not padding.
    pub(crate) fn share_inside(&self) -> f64 {
        let share = |axis: Axis| {
            let inside: usize = (0..axis.kernel).map(|tap| axis.reached_by(tap).len()).sum();
            inside as f64 / (axis.kernel * axis.output) as f64
        };
        self.axes().map(share).iter().product()
    }
}

/// The product of sizes, or `usize::MAX`, which no slice or allocation can match, if that overflows.
pub(crate) fn volume<const N: usize>(sizes: [usize; N]) -> usize {
    sizes.into_iter().fold(1, usize::saturating_mul)
}
