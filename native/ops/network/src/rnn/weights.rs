//! A matrix of a recurrent layer, which multiplies at every step.

use garret_ir::prelude::*;
use garret_kernels::conv::Convolution;
use garret_kernels::epilogue::{Epilogue, Residual};
use garret_kernels::matrix::Matrix;
use garret_kernels::window::Geometry;
use garret_tensor::product::multiply;

use crate::common::channels::add_bias;
use crate::common::slices::{as_f32, as_f32_mut};

pub struct Weights<'a, T> {
    /// By input and result.
    matrix: Matrix<'a, T>,
    /// For float32: a dense layer, and the weights as it reads them.
    packed: Option<(Convolution, Buf<f32>)>,
}

impl<'a, T: Float> Weights<'a, T> {
    /// From `values` by result and input.
    pub fn forwards(values: &'a [T], results: usize) -> Result<Self> {
        Self::new(values, Matrix::new(values, results, values.len() / results).t(), false)
    }

    /// The same weights, to take gradients from their results to their inputs.
    pub fn backwards(values: &'a [T], results: usize) -> Result<Self> {
        Self::new(values, Matrix::new(values, results, values.len() / results), true)
    }

    fn new(values: &[T], matrix: Matrix<'a, T>, is_mirrored: bool) -> Result<Self> {
        let Some(values) = as_f32(values).filter(|values| !values.is_empty()) else {
            return Ok(Self { matrix, packed: None });
        };
        let layer = Convolution::new(Geometry::dense(matrix.rows(), matrix.cols()));
        let packing = if is_mirrored { layer.packing().mirrored() } else { layer.packing() };
        let mut packed = Buf::scratch([packing.packed_len()])?;
        packing.pack(values, &mut packed);
        Ok(Self { matrix, packed: Some((layer, packed)) })
    }

    /// Writes the products of `rows`, plus any `bias`.
    pub fn write(&self, rows: &[T], bias: Option<&[T]>, output: &mut [T]) -> Result<()> {
        self.apply(rows, bias, false, output)
    }

    pub fn add(&self, rows: &[T], output: &mut [T]) -> Result<()> {
        self.apply(rows, None, true, output)
    }

    fn apply(&self, rows: &[T], bias: Option<&[T]>, adds: bool, output: &mut [T]) -> Result<()> {
        if let (Some((layer, packed)), Some(rows), Some(output)) =
            (&self.packed, as_f32(rows), as_f32_mut(output))
        {
            let residual = if adds { Residual::InPlace } else { Residual::None };
            let epilogue = Epilogue { bias: bias.and_then(as_f32), residual, ..Epilogue::default() };
            layer.run(rows, packed, epilogue, output, &mut Buf::scratch([layer.scratch_len(rows.len())])?);
        } else if !output.is_empty() {
            let (count, kept) = (output.len() / self.matrix.cols(), if adds { T::one() } else { T::zero() });
            multiply(T::one(), Matrix::new(rows, count, self.matrix.rows()), self.matrix, kept, output);
            bias.into_iter().for_each(|bias| add_bias((count, bias.len(), 1), output, bias));
        }
        Ok(())
    }
}
