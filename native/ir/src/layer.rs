//! A convolution of channels-last images, or a dense layer, and what is done to its results.

use garret_kernels::conv::{Arithmetic, Choice, Source};
use garret_kernels::elementwise::{Expression, Levels, Number};
use garret_kernels::epilogue::Settling;
use garret_kernels::format::Format;
use garret_kernels::window::Geometry;

/// Its steps are those of [`garret_kernels::epilogue::Epilogue`]. No rule regroups those of an integer layer.
#[derive(Clone, Debug, Hash)]
pub struct Layer {
    pub geometry: Geometry,
    pub arithmetic: Arithmetic,
    /// Which of the [`Slot`]s it fills.
    pub has: [bool; Slot::COUNT],
    /// Comes just before the residual.
    pub settling: Option<Settling>,
    pub residual_scale: Option<Number>,
    pub clamp: Option<[Number; 2]>,
    pub rounding: Option<Levels>,
    /// A formula of the result and of this many more inputs, each by channel or by result.
    pub tail: Option<(Expression, usize)>,
    pub source: Source,
    pub residual_format: Format,
    pub output_format: Format,
}

/// The optional operands of a layer, in the order in which they apply.
#[derive(Clone, Copy, PartialEq)]
pub enum Slot {
    RowFactor,
    Offset,
    Scale,
    RowScale,
    Bias,
    Residual,
}

impl Slot {
    pub const COUNT: usize = 6;
}

/// What a layer reads apart from its images.
#[derive(Clone, Copy)]
pub struct LayerInputs<'a, T> {
    /// Packed.
    pub weights: T,
    pub slots: [Option<T>; Slot::COUNT],
    pub tail: &'a [T],
}

impl Layer {
    pub fn plain(geometry: Geometry, arithmetic: Arithmetic) -> Layer {
        Layer {
            geometry,
            arithmetic,
            has: [false; Slot::COUNT],
            settling: None,
            residual_scale: None,
            clamp: None,
            rounding: None,
            tail: None,
            source: Source::default(),
            residual_format: Format::F32,
            output_format: Format::F32,
        }
    }

    pub fn choice(&self) -> Choice {
        Choice::new(self.geometry, self.arithmetic)
    }

    /// The place of an operand among the inputs of a node of this layer alone.
    pub fn place_of(&self, slot: Slot) -> Option<usize> {
        self.has[slot as usize].then(|| 2 + self.has[..slot as usize].iter().filter(|has| **has).count())
    }

    /// Takes its own off the front of a node's remaining inputs.
    pub fn take<'a, T: Copy>(&self, rest: &mut &'a [T]) -> LayerInputs<'a, T> {
        let mut next = |count: usize| rest.split_off(..count).expect("a node has its layers' inputs");
        let weights = next(1)[0];
        let slots = self.has.map(|has| next(has.into()).first().copied());
        LayerInputs { weights, slots, tail: next(self.tail.as_ref().map_or(0, |tail| tail.1)) }
    }
}
