//! Vector math over slices. Everything here runs on the calling thread, so call it from parallel tasks.

pub(crate) mod functions;
pub(crate) mod rows;
pub mod special;

pub use rows::{
    extents, layer_norm, layer_norm_gradient, softmax, softmax_gradient, softmax_in_place,
    softmax_of_prefixes,
};

use garret_base::isa::Isa;

use crate::simd::{Group, Vector, dispatch};

/// A function of one float. NaN always gives NaN, and results below the normal floats may be 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Function {
    /// Within 2 units in the last place, denormal results included.
    Exp,
    /// Within 3 units in the last place.
    Sigmoid,
    /// Within 3 units in the last place.
    Tanh,
    /// Within 3 units in the last place.
    Erf,
    /// The exact form, by the error function. Within 2e-7 of the result's size or of 1, whichever is larger.
    Gelu,
    /// Limits values to `min..=max`.
    Clamp { min: f32, max: f32 },
    /// Multiplies negative values by the slope.
    Leaky { slope: f32 },
}

impl Function {
    pub const RELU: Function = Function::Clamp { min: 0.0, max: f32::INFINITY };

    /// Writes the function of each element of `input` to `output`, which is as long.
    pub fn apply(self, input: &[f32], output: &mut [f32]) {
        assert_eq!(input.len(), output.len());
        // SAFETY: both slices hold `len` elements.
        unsafe { map(Isa::current(), self, input.as_ptr(), output.as_mut_ptr(), output.len()) }
    }

    pub fn apply_in_place(self, values: &mut [f32]) {
        let start = values.as_mut_ptr();
        // SAFETY: the slice holds `len` elements, and the kernel allows its input to be its output.
        unsafe { map(Isa::current(), self, start, start, values.len()) }
    }
}

dispatch!(unsafe fn map = map_with(function: Function, from: *const f32, to: *mut f32, len: usize));

/// # Safety
/// Both pointers must be valid for `len` elements, and be equal or apart.
#[inline(always)]
unsafe fn map_with<V: Vector>(function: Function, from: *const f32, to: *mut f32, len: usize) {
    macro_rules! each {
        ($x:ident => $result:expr) => {
            for index in (0..len).step_by(V::LANES) {
                // SAFETY: no more than the remaining elements are touched.
                unsafe {
                    let $x = V::load_upto(from.add(index), len - index);
                    $result.store_upto(to.add(index), len - index);
                }
            }
        };
    }
    match function {
        Function::Exp => each!(x => functions::exp(Group([x])).0[0]),
        Function::Sigmoid => each!(x => functions::sigmoid(Group([x])).0[0]),
        Function::Tanh => each!(x => functions::tanh(Group([x])).0[0]),
        Function::Erf => each!(x => functions::erf(Group([x])).0[0]),
        Function::Gelu => each!(x => functions::gelu(Group([x])).0[0]),
        Function::Clamp { min, max } => each!(x => x.at_least(V::splat(min)).at_most(V::splat(max))),
        Function::Leaky { slope } => each!(x => V::zero().if_below(x, x, x * V::splat(slope))),
    }
}
