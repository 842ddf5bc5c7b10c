//! Convolution of channels-last images with packed weights. A dense layer is its one-pixel case.
//!
//! The method depends on the layer and the image size but never on the batch or the thread count, so
//! neither changes a result.

mod depthwise;
mod direct;
pub mod nchw;
pub mod separable;
mod weight_gradient;
mod winograd;
pub mod winograd_gradient;
mod winograd_transforms;

use std::sync::Arc;

use crate::epilogue::{Destination, Epilogue, Residual};
use crate::isa::Isa;
use crate::window::{Axis, volume};

/// A convolution layer on images of one size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Geometry {
    pub height: Axis,
    pub width: Axis,
    pub in_channels: usize,
    pub out_channels: usize,
    pub groups: usize,
}

impl Geometry {
    /// A dense layer: each input row is an image of one pixel.
    pub fn dense(inputs: usize, outputs: usize) -> Geometry {
        let pixel = Axis::pointwise(1);
        Geometry { height: pixel, width: pixel, in_channels: inputs, out_channels: outputs, groups: 1 }
    }

    /// Whether the kernels take it: nothing is empty, the groups divide the channels, and a padded copy of
    /// the image would not dwarf the work.
    pub fn is_supported(&self) -> bool {
        let divides = |channels: usize| channels > 0 && channels.is_multiple_of(self.groups);
        self.height.is_supported()
            && self.width.is_supported()
            && divides(self.in_channels)
            && divides(self.out_channels)
            && volume([self.height.padded(), self.width.padded()]) / 64
                <= volume([self.output_pixels(), self.taps()]).max(self.height.input * self.width.input)
    }

    /// Elements in one input image.
    pub fn input_len(&self) -> usize {
        volume([self.height.input, self.width.input, self.in_channels])
    }

    /// Elements in one output image.
    pub fn output_len(&self) -> usize {
        volume([self.output_pixels(), self.out_channels])
    }

    pub fn weights_len(&self) -> usize {
        volume([self.out_channels, self.depth()])
    }

    fn output_pixels(&self) -> usize {
        self.height.output * self.width.output
    }

    fn taps(&self) -> usize {
        self.height.kernel * self.width.kernel
    }

    /// The products summed into one result.
    fn depth(&self) -> usize {
        volume([self.taps(), self.in_channels / self.groups])
    }
}

/// How a layer is computed. Layers with equal weights, method and instruction set can share packed weights.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Method {
    /// A matrix product that reads its rows straight from the image.
    Direct,
    /// Winograd's minimal filtering of 3x3 windows, on output tiles of this side: 2 or 4.
    Winograd(usize),
    /// One filter per channel.
    Depthwise,
}

/// A layer's method, ready to pack weights and run. It keeps the instruction set in use when it was made.
#[derive(Clone, Debug)]
pub struct Convolution {
    geometry: Geometry,
    isa: Isa,
    method: Method,
    slabs: Arc<[direct::Slab]>,
}

impl Convolution {
    /// # Panics
    /// Unless the geometry is supported.
    pub fn new(geometry: Geometry) -> Convolution {
        assert!(geometry.is_supported(), "unsupported convolution {geometry:?}");
        let isa = Isa::current();
        let method = if depthwise::applies(&geometry, isa) {
            Method::Depthwise
        } else {
            winograd::best_tile(&geometry, isa).map_or(Method::Direct, Method::Winograd)
        };
        let slabs = if method == Method::Direct { direct::slabs(&geometry) } else { Vec::new() };
        Convolution { geometry, isa, method, slabs: slabs.into() }
    }

    pub fn geometry(&self) -> &Geometry {
        &self.geometry
    }

    pub fn method(&self) -> Method {
        self.method
    }

    pub fn isa(&self) -> Isa {
        self.isa
    }

    /// Whether `run` accepts [`Residual::InPlace`].
    pub fn adds_in_place(&self) -> bool {
        self.method != Method::Depthwise
    }

    pub fn packed_len(&self) -> usize {
        match self.method {
            Method::Direct => direct::packed_len(self),
            Method::Winograd(tile) => winograd::packed_len(&self.geometry, tile),
            Method::Depthwise => self.geometry.weights_len(),
        }
    }

    /// Packs weights given as (output channel, input channel of its group, row, column).
    /// `packed` should start on a cache line.
    pub fn pack(&self, weights: &[f32], packed: &mut [f32]) {
        assert!(weights.len() == self.geometry.weights_len() && packed.len() == self.packed_len());
        match self.method {
            Method::Direct => direct::pack(self, weights, packed),
            Method::Winograd(tile) => winograd::pack(self, tile, weights, packed),
            Method::Depthwise => {
                crate::transpose::transpose(weights, self.geometry.groups, self.geometry.taps(), packed)
            }
        }
    }

    /// The working space that `run` needs for this many images.
    pub fn scratch_len(&self, batch: usize) -> usize {
        match self.method {
            Method::Direct => direct::scratch_len(&self.geometry, batch),
            Method::Winograd(_) | Method::Depthwise => 0,
        }
    }

    /// Convolves all the images in `input`, splitting large work over threads.
    pub fn run(
        &self,
        input: &[f32],
        packed: &[f32],
        epilogue: Epilogue,
        output: &mut [f32],
        scratch: &mut [f32],
    ) {
        let geometry = &self.geometry;
        let batch = input.len() / geometry.input_len();
        assert!(input.len() == batch * geometry.input_len(), "the input is not a whole number of images");
        assert!(output.len() == volume([batch, geometry.output_len()]), "the output has the wrong length");
        assert!(packed.len() == self.packed_len() && scratch.len() >= self.scratch_len(batch));
        assert!(self.adds_in_place() || !matches!(epilogue.residual, Residual::InPlace));
        if batch == 0 {
            return;
        }
        let to = Destination::new(output, geometry.out_channels, epilogue);
        // SAFETY: all lengths were checked against the geometry.
        unsafe {
            match self.method {
                Method::Direct => direct::run(self, batch, input, packed, &to, scratch),
                Method::Winograd(tile) => winograd::run(self, tile, batch, input, packed, &to),
                Method::Depthwise => depthwise::run(self, batch, input, packed, &to),
            }
        }
    }
}
