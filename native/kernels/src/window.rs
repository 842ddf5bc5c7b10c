//! The geometry of a window that slides over an image.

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

    /// The length of the input with all the padding that windows reach.
    pub(crate) fn padded(&self) -> usize {
        let reach = (self.output - 1) * self.stride + (self.kernel - 1) * self.dilation + 1;
        reach.max(self.pad + self.input)
    }

    /// The input positions under the undilated window at `output`.
    #[inline(always)]
    pub(crate) fn covered(&self, output: usize) -> Range<usize> {
        let clip = |padded: usize| padded.saturating_sub(self.pad).min(self.input);
        clip(output * self.stride)..clip(output * self.stride + self.kernel)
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

/// The product of sizes, or `usize::MAX`, which no slice or allocation can match, if that overflows.
pub(crate) fn volume<const N: usize>(sizes: [usize; N]) -> usize {
    sizes.into_iter().fold(1, usize::saturating_mul)
}
