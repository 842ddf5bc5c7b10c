//! Choosing how a layer is computed, and handing its weights and images to that method.

use std::sync::Arc;

use garret_base::isa::Isa;

use super::depthwise;
use super::direct::weights::Weights;
use super::direct::{self, Direct, Source};
use super::filters::{Filters, reverse_rows};
use super::winograd::{filters, tiles, volumes};
use crate::elementwise::Levels;
use crate::epilogue::{Destination, Epilogue, Residual};
use crate::format::Format;
use crate::transpose::transpose;
use crate::window::{Axis, Geometry, volume};

/// The products of levels whose sum cannot leave 32 bits. Longer ones are summed in float32.
const EXACT_IN_INTEGERS: usize = 1 << 16;
/// The products of levels whose sum cannot leave the whole numbers that float32 holds.
const EXACT_IN_FLOATS: usize = 1 << 9;

/// How a layer multiplies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Arithmetic {
    Float32,
    /// In float32, with weights that are packed for one run on so many images, as in training.
    Once(usize),
    /// It may round its images and weights to bfloat16, where that is faster.
    Bfloat16,
    /// Its images hold such levels and its weights int8. Its sums and its epilogue give the same bits on any CPU.
    Integer(Levels),
    /// The same, with no weight larger than [`crate::format::SMALL_WEIGHT`]. Packing panics if that would make a sum wrong.
    SmallInteger(Levels),
}

impl Arithmetic {
    /// The format in which a product takes rows of so many channels, for filters of this length.
    pub(crate) fn format(self, isa: Isa, channels: usize, filter_len: usize) -> Format {
        match self {
            Arithmetic::Bfloat16 if isa.multiplies_bf16() && channels > 1 => Format::Bf16,
            Arithmetic::Integer(levels) if filter_len <= EXACT_IN_INTEGERS => {
                Format::of(levels).filter(|_| isa.multiplies_bytes()).unwrap_or(Format::Int16)
            }
            Arithmetic::SmallInteger(levels) => {
                match Arithmetic::Integer(levels).format(isa, channels, filter_len) {
                    Format::Int16 if isa == Isa::Avx2 => Format::of(levels).unwrap_or(Format::Int16),
                    usual => usual,
                }
            }
            _ => Format::F32,
        }
    }

    /// Those of its images, if it multiplies integers.
    pub fn levels(self) -> Option<Levels> {
        match self {
            Arithmetic::Integer(levels) | Arithmetic::SmallInteger(levels) => Some(levels),
            _ => None,
        }
    }

    pub fn is_integer(self) -> bool {
        self.levels().is_some()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Method {
    /// A matrix product that reads its rows straight from the image.
    Direct,
    /// Winograd's minimal filtering of 3x3 windows, on output tiles of this side: 2 or 4.
    Winograd(usize),
    /// One filter per channel.
    Depthwise,
}

/// The order in which a method wants its weights. It is the same for images of many sizes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Packing {
    /// The layer on an image of just one window.
    geometry: Geometry,
    isa: Isa,
    method: Method,
    format: Format,
    is_mirrored: bool,
    is_once: bool,
}

impl Packing {
    /// For a layer that [`Geometry::mirrored`] gave, from the weights of the layer that it mirrors.
    pub fn mirrored(self) -> Packing {
        Packing { is_mirrored: true, ..self }
    }

    /// The same weights, for another choice.
    pub fn like(self, choice: Choice) -> Packing {
        Packing { is_mirrored: self.is_mirrored, ..choice.packing() }
    }

    fn layout(&self, tile: usize) -> filters::Layout {
        filters::Layout::new(&self.geometry, tile, self.is_once)
    }

    pub fn weights_len(&self) -> usize {
        self.geometry.weights_len()
    }

    fn direct(&self) -> Weights {
        Weights::new(&self.geometry, self.isa, self.format)
    }

    pub fn packed_len(&self) -> usize {
        match self.method {
            Method::Direct => self.direct().len(),
            Method::Winograd(tile) => self.layout(tile).len(),
            Method::Depthwise => self.weights_len(),
        }
    }

    /// Packs weights given as (output channel, input channel of its group, tap). `packed` should start on
    /// a cache line.
    pub fn pack(&self, weights: &[f32], packed: &mut [f32]) {
        let Packing { geometry, isa, method, .. } = *self;
        assert!(weights.len() == self.weights_len() && packed.len() == self.packed_len());
        let given = Filters { values: weights, geometry: &geometry, are_mirrored: self.is_mirrored };
        match method {
            Method::Direct => self.direct().pack(given, packed),
            Method::Winograd(tile) => self.layout(tile).pack(isa, given, packed),
            Method::Depthwise => {
                transpose(weights, geometry.groups, geometry.taps(), packed);
                if self.is_mirrored {
                    reverse_rows(packed, geometry.groups);
                }
            }
        }
    }

    pub fn can_unpack(&self) -> bool {
        self.format == Format::F32 && !self.is_mirrored
    }

    /// Gives back exactly what was packed.
    pub fn unpack(&self, packed: &[f32], weights: &mut [f32]) {
        let Packing { geometry, isa, method, .. } = *self;
        assert!(weights.len() == self.weights_len() && packed.len() == self.packed_len());
        match method {
            Method::Direct => self.direct().unpack(packed, weights),
            Method::Winograd(tile) => self.layout(tile).unpack(isa, packed, weights),
            Method::Depthwise => transpose(packed, geometry.taps(), geometry.groups, weights),
        }
    }
}

/// How a layer will be computed. It keeps the instruction set in use when it was made.
#[derive(Clone, Copy, Debug)]
pub struct Choice {
    /// Over as few axes as it can do with.
    pub geometry: Geometry,
    isa: Isa,
    pub method: Method,
    /// That in which it multiplies.
    pub format: Format,
    is_once: bool,
    /// Whether each plane of a volume counts as an image.
    splits_images: bool,
}

impl Choice {
    /// # Panics
    /// Unless the geometry is supported.
    pub fn new(geometry: Geometry, arithmetic: Arithmetic) -> Choice {
        assert!(geometry.is_supported(), "unsupported convolution {geometry:?}");
        let splits_images = geometry.flattened().input_len() < geometry.input_len();
        let (geometry, isa) = (geometry.flattened(), Isa::current());
        let (is_once, images) =
            if let Arithmetic::Once(images) = arithmetic { (true, images) } else { (false, 1) };
        let narrower = depthwise::fitting_isa(&geometry, isa);
        if depthwise::applies(&geometry, narrower)
            && (!arithmetic.is_integer() || geometry.taps() <= EXACT_IN_FLOATS)
        {
            return Choice {
                geometry,
                isa: narrower,
                method: Method::Depthwise,
                format: Format::F32,
                is_once,
                splits_images,
            };
        }
        let format = arithmetic.format(isa, geometry.in_channels / geometry.groups, geometry.filter_len());
        let share_of_taps =
            if direct::skips_padding(&geometry, isa, format) { geometry.share_inside() } else { 1.0 };
        let speed = match format {
            Format::Bf16 if isa == Isa::Amx => 8.0,
            Format::Bf16 => 2.4,
            _ => 1.0,
        };
        match tiles::best(&geometry, isa, images, share_of_taps / speed).filter(|_| !arithmetic.is_integer())
        {
            Some(tile) => Choice {
                geometry,
                isa,
                method: Method::Winograd(tile),
                format: Format::F32,
                is_once,
                splits_images,
            },
            None => Choice { geometry, isa, method: Method::Direct, format, is_once, splits_images },
        }
    }

    pub fn packing(&self) -> Packing {
        let Choice { geometry, isa, method, format, is_once, .. } = *self;
        let pixel = Axis::pointwise(1);
        let width = Axis { input: geometry.taps(), kernel: geometry.taps(), ..pixel };
        let format = if format == Format::Uint8 { Format::Int8 } else { format };
        Packing {
            geometry: Geometry { depth: pixel, height: pixel, width, ..geometry },
            isa,
            method,
            format,
            is_mirrored: false,
            is_once,
        }
    }

    /// Whether its images may come like this.
    pub fn reads(&self, Source { format, has_planes, factor }: Source) -> bool {
        let Geometry { in_channels, groups, .. } = self.geometry;
        let joins_planes = self.method == Method::Direct && groups == 1 && in_channels <= Source::MOST_PLANES;
        match format {
            Format::F32 => {
                (!has_planes || (joins_planes && !self.splits_images))
                    && (factor.is_none() || self.format.is_integer())
            }
            _ => self.format != Format::F32 && !has_planes && factor.is_none(),
        }
    }

    /// Whether its residual and its output may have this format. If none but float32, its epilogue may have
    /// only a scale, a bias, a residual, an activation and a tail.
    pub fn handles(&self, format: Format) -> bool {
        format == Format::F32
            || (!matches!(self.method, Method::Winograd(_))
                && (format != Format::Bf16 || self.isa.multiplies_bf16()))
    }

    /// Whether it accepts [`Residual::InPlace`].
    pub fn adds_in_place(&self) -> bool {
        self.method != Method::Depthwise
    }
}

/// A layer, ready to run.
#[derive(Clone, Debug)]
pub struct Convolution {
    pub(super) choice: Choice,
    is_exact: bool,
    pub(super) source: Source,
    direct: Option<Arc<Direct>>,
}

impl Convolution {
    /// In float32.
    pub fn new(geometry: Geometry) -> Convolution {
        Convolution::with(geometry, Arithmetic::Float32, Source::default())
    }

    /// # Panics
    /// Unless the geometry is supported, and the layer reads that source.
    pub fn with(geometry: Geometry, arithmetic: Arithmetic, source: Source) -> Convolution {
        let choice @ Choice { geometry, isa, method, format, .. } = Choice::new(geometry, arithmetic);
        let levels = arithmetic.levels();
        assert!(choice.reads(source) && (source.factor.is_none() || levels.is_some()));
        let direct =
            (method == Method::Direct).then(|| Direct::new(geometry, isa, source, format, levels).into());
        Convolution { choice, is_exact: arithmetic.is_integer(), source, direct }
    }

    pub fn choice(&self) -> &Choice {
        &self.choice
    }

    pub fn packing(&self) -> Packing {
        self.choice.packing()
    }

    /// The working space that `run` needs for an input of this many words.
    pub fn scratch_len(&self, input_len: usize) -> usize {
        let (geometry, input_len) = (&self.choice.geometry, input_len * self.source.format.per_word());
        match (&self.direct, self.choice.method) {
            (Some(direct), _) => direct.scratch_len(input_len),
            (_, Method::Winograd(_)) if !geometry.is_planar() => {
                volumes::stacked_len(geometry, input_len / geometry.input_len())
            }
            _ => 0,
        }
    }

    /// Convolves all the images in `input`, splitting large work over threads. A pointwise layer takes any
    /// number of pixels.
    pub fn run(
        &self,
        input: &[f32],
        packed: &[f32],
        epilogue: Epilogue,
        output: &mut [f32],
        scratch: &mut [f32],
    ) {
        let Choice { ref geometry, isa, method, .. } = self.choice;
        let (input_len, unit) = (
            input.len() * self.source.format.per_word(),
            match &self.direct {
                Some(_) if geometry.is_pointwise() && !self.source.has_planes => [geometry.in_channels, 1],
                _ => [geometry.input_len(), geometry.output_pixels()],
            },
        );
        let (batch, output_len) = (input_len / unit[0], output.len() * epilogue.format.per_word());
        assert!(input_len == batch * unit[0], "the input is not a whole number of images");
        assert!(
            output_len == volume([batch, unit[1], geometry.out_channels]),
            "the output has the wrong length"
        );
        assert!(
            packed.len() == self.packing().packed_len() && scratch.len() >= self.scratch_len(input.len())
        );
        assert!(self.choice.adds_in_place() || !matches!(epilogue.residual, Residual::InPlace));
        assert!(epilogue.row_factor.is_none() || (self.source.factor.is_some() && !self.source.has_planes));
        if batch == 0 {
            return;
        }
        let to = Destination::new(isa, output, geometry.out_channels, epilogue, self.is_exact);
        assert!(to.is_plain || !matches!(method, Method::Winograd(_)));
        // SAFETY: all lengths were checked against the geometry.
        unsafe {
            match (&self.direct, method) {
                (Some(direct), _) => {
                    direct.run(batch * unit[1], (input, epilogue.row_factor), packed, &to, scratch)
                }
                (_, Method::Winograd(tile)) if !geometry.is_planar() => {
                    let stacked = &mut scratch[..volumes::stacked_len(geometry, batch)];
                    volumes::stack(geometry, input, stacked);
                    tiles::run(
                        &volumes::stacked(geometry),
                        isa,
                        self.packing().layout(tile),
                        stacked,
                        packed,
                        &to,
                    )
                }
                (_, Method::Winograd(tile)) => {
                    tiles::run(geometry, isa, self.packing().layout(tile), input, packed, &to)
                }
                _ => depthwise::run(geometry, isa, input, packed, &to),
            }
        }
    }
}
