//! The fully connected layer.

use garret_ir::prelude::*;
use garret_ir::primitive::Primitive;
use garret_kernels::matrix::Matrix;
use garret_kernels::window::Geometry;
use garret_tensor::partial_shape::product;
use garret_tensor::product::multiply;

use crate::common::channels::{add_bias, channel_totals};
use crate::common::lowering::{mirrored_layer, set_bias_gradient, with_bias};
use crate::common::{names_if, same_float};

params! {
    pub struct FullyConnected {
        /// The number of outputs for each row.
        num_hidden: usize as "int" where 1..,
        /// Leaves out the bias input.
        no_bias: bool = "0",
        /// Whether a row is all axes after the first, or only the last axis.
        flatten: bool = "1",
    }
}

impl FullyConnected {
    /// The data as a matrix: its rows and their width.
    fn rows_and_width(&self, data: &Shape) -> (usize, usize) {
        let (rows, width) = data.split_at(self.leading_axes(data.len()));
        (rows.iter().product(), width.iter().product())
    }

    fn leading_axes(&self, rank: usize) -> usize {
        if self.flatten { 1 } else { rank - 1 }
    }
}

impl Operator for FullyConnected {
    fn inputs(&self) -> Option<Names> {
        names_if(&[("data", true), ("weight", true), ("bias", !self.no_bias)])
    }

    fn shapes(&self, shapes: &mut Shapes) -> Result<()> {
        let Some(mut data) = shapes.input(0).dims() else { return Ok(()) };
        let hidden = Some(self.num_hidden);
        if !self.no_bias {
            // A row-sparse bias is a column.
            let is_column = shapes.input(2).rank() == Some(2);
            shapes.set_input(2, if is_column { vec![hidden, Some(1)] } else { vec![hidden] })?;
        }
        ensure!(!data.is_empty(), "the data needs at least one axis");
        let leading = self.leading_axes(data.len());
        shapes.set_input(1, [hidden, product(&data[leading..])])?;
        shapes.set_output(0, [&data[..leading], &[hidden]].concat())?;
        let output = shapes.output(0);
        (0..leading).for_each(|axis| data[axis] = output.dim(axis));
        shapes.set_input(0, data)
    }

    fn types(&self, types: &mut Types) -> Result<()> {
        same_float(types)
    }

    fn forward(&self, call: &mut Call) -> Result<()> {
        let ((rows, width), hidden) = (self.rows_and_width(call.input(0).shape()), self.num_hidden);
        with_float!(call.output_dtype(0), T => {
            let (data, weight) = (call.values::<T>(0)?, call.values::<T>(1)?);
            let mut output = Buf::<T>::scratch(call.output_shape(0)?)?;
            multiply(1.0, Matrix::new(&data, rows, width), Matrix::new(&weight, hidden, width).t(), 0.0, &mut output);
            if !self.no_bias {
                add_bias((rows, hidden, 1), &mut output, &call.values::<T>(2)?);
            }
            call.set_output(0, output)
        })
    }

    fn lower(&self, lowering: &mut Lowering) -> Result<()> {
        let inputs = lowering.inputs()?;
        let (rows, width) = self.rows_and_width(&inputs[0].shape);
        let weights = lowering.permuted(&inputs[1], &[1, 0]);
        let product = lowering.product(&inputs[0].reshaped([rows, width]), &weights)?;
        let result = with_bias(lowering, product, inputs.get(2));
        lowering.set_output(0, result)
    }

    /// As a layer, so that what follows joins it although its weights change.
    fn lower_training(&self, lowering: &mut Lowering) -> Result<()> {
        let inputs = lowering.inputs()?;
        let geometry = Geometry::dense(self.rows_and_width(&inputs[0].shape).1, self.num_hidden);
        let product = lowering.layer(geometry, &inputs[0], &inputs[1])?;
        let result = with_bias(lowering, product, inputs.get(2));
        lowering.set_output(0, result)
    }

    fn backward_reads(&self) -> Reads {
        Reads::Inputs
    }

    fn lower_gradient(&self, back: &mut Pullback) -> Result<()> {
        let (inputs, head) = (back.inputs()?, back.head.clone());
        let geometry = Geometry::dense(self.rows_and_width(&inputs[0].shape).1, self.num_hidden);
        set_bias_gradient(back, 2, &head)?;
        let learnt = back.add(Primitive::WeightGradient(geometry), &[&inputs[0], &head], &inputs[1].shape)?;
        back.set_gradient(1, &learnt)?;
        let gradient = mirrored_layer(back, geometry.reversed(), &head, &inputs[1])?;
        back.set_gradient(0, &gradient)
    }

    fn backward(&self, back: &mut Backward) -> Result<()> {
        let ((rows, width), hidden) = (self.rows_and_width(back.input_shape(0)), self.num_hidden);
        with_float!(back.input_dtype(0), T => {
            let head = back.head(0)?.values::<T>()?;
            let by_row = Matrix::new(&head, rows, hidden);
            for (input, head) in [(0, by_row), (1, by_row.t())] {
                if back.wants(input) {
                    let other = back.values::<T>(1 - input)?;
                    let mut gradient = Buf::<T>::scratch(back.input_shape(input))?;
                    multiply(1.0, head, Matrix::new(&other, head.cols(), width), 0.0, &mut gradient);
                    back.set_gradient(input, gradient)?;
                }
            }
            if back.wants(2) {
                back.set_gradient(2, channel_totals((rows, hidden, 1), &head)?)?;
            }
            Ok(())
        })
    }
}
