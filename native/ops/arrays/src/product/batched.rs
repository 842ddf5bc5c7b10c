//! Products of equally many matrices on each side, and their gradients.

use garret_ir::prelude::*;
use garret_kernels::gemm::for_each_product;
use garret_kernels::matrix::Matrix;
use garret_tensor::product::multiply;

/// `count` products of a `rows` by `inner` matrix with an `inner` by `cols` one.
#[derive(Debug, Clone, Copy)]
pub struct Products {
    pub count: usize,
    pub rows: usize,
    pub inner: usize,
    pub cols: usize,
    /// Whether the left and the right matrices are stored transposed.
    pub transposed: [bool; 2],
}

impl Products {
    /// The results as a vector, in the type that `a` is computed in.
    pub fn run(self, a: &Tensor, b: &Tensor) -> Result<Tensor> {
        with_number!(a.dtype(), T => self.run_in::<T>(&a.values()?, &b.values()?))
    }

    fn run_in<T: Number>(self, a: &[T], b: &[T]) -> Result<Tensor> {
        let Self { count, rows, inner, cols, transposed } = self;
        let mut out = Buf::<T>::scratch([Shape::from([count, rows, cols]).size()])?;
        if out.is_empty() {
            return Ok(out.into());
        }
        for_each_product([rows, inner, cols], &mut out, |index, out| {
            let left = matrix(a, index, [rows, inner], transposed[0]);
            multiply(T::one(), left, matrix(b, index, [inner, cols], transposed[1]), T::zero(), out);
        });
        Ok(out.into())
    }

    /// The first two inputs as stacks of the matrices that are multiplied.
    fn operands(self, lowering: &mut Lowering) -> Result<[Array; 2]> {
        let Self { count, rows, inner, cols, transposed } = self;
        let mut operand = |side: usize, rows: usize, cols: usize| {
            lowering.input(side).map(|stored| match transposed[side] {
                true => lowering.permuted(&stored.reshaped([count, cols, rows]), &[0, 2, 1]),
                false => stored.reshaped([count, rows, cols]),
            })
        };
        Ok([operand(0, rows, inner)?, operand(1, inner, cols)?])
    }

    /// Lowers an operator whose first two inputs are the operands.
    pub fn lower(self, lowering: &mut Lowering) -> Result<()> {
        let [a, b] = self.operands(lowering)?;
        let result = lowering.product(&a, &b)?;
        lowering.set_output(0, result)
    }

    /// [`Self::backward`] in primitives.
    pub fn lower_gradients(self, back: &mut Pullback) -> Result<()> {
        let ([a, b], head) = (self.operands(back)?, back.head.reshaped([self.count, self.rows, self.cols]));
        let [a_turned, b_turned, head_turned] = [&a, &b, &head].map(|stack| back.permuted(stack, &[0, 2, 1]));
        let by_left = if self.transposed[0] { [&b, &head_turned] } else { [&head, &b_turned] };
        let by_right = if self.transposed[1] { [&head_turned, &a] } else { [&a_turned, &head] };
        for (side, [left, right]) in [by_left, by_right].into_iter().enumerate() {
            let gradient = back.product(left, right)?;
            back.set_gradient(side, &gradient)?;
        }
        Ok(())
    }

    /// The gradient of the operand on `side`, laid out as it is stored, given the other operand.
    pub fn pull_back(self, side: usize, other: &Tensor, head: &Tensor) -> Result<Tensor> {
        let Self { count, rows, inner, cols, transposed: [left, right] } = self;
        let of = |[rows, inner, cols]: [usize; 3], transposed| Self { count, rows, inner, cols, transposed };
        match (side, self.transposed[side]) {
            (0, false) => of([rows, cols, inner], [false, !right]).run(head, other),
            (0, true) => of([inner, cols, rows], [right, true]).run(other, head),
            (_, false) => of([inner, rows, cols], [!left, false]).run(other, head),
            (_, true) => of([cols, rows, inner], [true, left]).run(head, other),
        }
    }

    /// Sets the gradients of an operator whose first two inputs are the operands.
    pub fn backward(self, back: &mut Backward) -> Result<()> {
        let head = back.head(0)?;
        for side in 0..2 {
            if back.wants(side) {
                back.set_gradient(side, self.pull_back(side, back.input(1 - side), &head)?)?;
            }
        }
        Ok(())
    }
}

fn matrix<T: Copy>(values: &[T], index: usize, [rows, cols]: [usize; 2], transposed: bool) -> Matrix<'_, T> {
    let values = &values[index * rows * cols..];
    if transposed { Matrix::new(values, cols, rows).t() } else { Matrix::new(values, rows, cols) }
}
