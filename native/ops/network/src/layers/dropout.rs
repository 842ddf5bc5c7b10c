//! Dropout, and the random factors behind it.

use garret_base::parallel;
use garret_ir::operator::seed::Seed;
use garret_ir::prelude::*;
use rand::Rng;

use crate::common::slices::zip;

/// The values drawn from one generator.
const BLOCK: usize = 1 << 14;

choices! { pub enum DropoutMode { Always = "always", Training = "training" } }

params! {
    pub struct Dropout {
        /// The chance that a value is dropped.
        p: f32 = "0.5" where 0.0..=1.0,
        /// `always` drops values outside training too.
        mode: DropoutMode = "training",
        /// Axes along which values are kept or dropped together.
        axes: Dims = "[]",
        /// Has no effect.
        cudnn_off: Option<bool> = "0",
    }
}

/// `value` of draws that are uniform from 0 up to 1.
pub(super) fn random_values<T: Float>(
    shape: &Shape,
    seed: Seed,
    value: impl Fn(f32) -> T + Sync,
) -> Result<Buf<T>> {
    let mut values = Buf::scratch(shape)?;
    parallel::for_each_chunk_mut(&mut values, BLOCK, |block, values| {
        let mut generator = seed.part(block).generator();
        values.fill_with(|| value(generator.random()));
    });
    Ok(values)
}

/// Factors that are 0 with chance `p`, and have mean 1.
pub fn dropout_mask<T: Float>(shape: &Shape, seed: Seed, p: f32) -> Result<Buf<T>> {
    let factors = [T::of(1.0 / (1.0 - f64::from(p))), T::zero()];
    random_values(shape, seed, |draw| factors[usize::from(draw < p)])
}

fn masked<T: Float>(values: &Tensor, mask: &Tensor) -> Result<Buf<T>> {
    let factors = mask.values::<T>()?;
    if mask.shape() == values.shape() {
        return zip(&values.values()?, &factors, |value, factor| value * factor);
    }
    let mut product = values.clone().into_buf::<T>()?;
    product.view_mut().zip_mut_with(&factors.view(), |value, &factor| *value *= factor);
    Ok(product)
}

impl Operator for Dropout {
    fn outputs(&self) -> Names {
        names(&["output", "mask"])
    }

    fn visible_outputs(&self) -> Option<usize> {
        Some(1)
    }

    fn shapes(&self, shapes: &mut Shapes) -> Result<()> {
        let Some(mut mask) = shapes.same([0], [0])?.dims() else { return Ok(()) };
        for &axis in self.axes.iter() {
            let axis = resolve_axis(axis, mask.len())?;
            mask[axis] = Some(1);
        }
        shapes.set_output(1, mask)
    }

    fn forward(&self, call: &mut Call) -> Result<()> {
        let data = call.input(0);
        if !self.is_random(call.mode.is_train) {
            return call.set_output(0, data.clone());
        }
        ensure!(data.dtype().is_float(), "the data must be of a float type, not {}", data.dtype());
        with_float!(data.dtype(), T => {
            let mask = Tensor::from(dropout_mask::<T>(&call.output_shape(1)?, call.seed(), self.p)?);
            call.set_output(0, masked::<T>(data, &mask)?)?;
            call.save(mask);
        });
        Ok(())
    }

    fn lower(&self, lowering: &mut Lowering) -> Result<()> {
        ensure!(!self.is_random(false), "it draws random numbers");
        lowering.pass_on(0, 0, false)
    }

    fn is_random(&self, is_train: bool) -> bool {
        self.p > 0.0 && (is_train || self.mode == DropoutMode::Always)
    }

    fn backward_reads(&self) -> Reads {
        Reads::Neither
    }

    fn lower_gradient(&self, back: &mut Pullback) -> Result<()> {
        back.pass_head_back()
    }

    fn backward(&self, back: &mut Backward) -> Result<()> {
        let head = back.head(0)?;
        if !self.is_random(back.mode().is_train) {
            return back.set_gradient(0, head);
        }
        with_float!(head.dtype(), T => back.set_gradient(0, masked::<T>(&head, back.saved()?)?))
    }
}
