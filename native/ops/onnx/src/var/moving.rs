//! The steps that only move elements.

use std::ops::Range;

use garret_base::{Result, ensure};
use garret_ir::function::Type;
use garret_ops_arrays::common::rows::{OutOfRange, Rows};
use garret_tensor::join::join_rows;
use garret_tensor::view::View;
use garret_tensor::{Buf, DType, Shape, Tensor};

use super::{Var, of_one_result};

impl Var {
    pub fn reshape(&self, shape: impl Into<Shape>) -> Result<Var> {
        Ok(Var::new(&self.expansion, self.term.reshaped(shape.into())?))
    }

    /// With an axis of 1 inserted.
    pub fn unsqueeze(&self, axis: usize) -> Result<Var> {
        let mut shape = self.shape().clone();
        shape.insert(axis, 1);
        self.reshape(shape)
    }

    pub fn squeeze(&self, axis: usize) -> Result<Var> {
        let mut shape = self.shape().clone();
        shape.remove(axis);
        self.reshape(shape)
    }

    /// Its elements as they broadcast along an axis of an array of this rank.
    pub fn along(&self, axis: usize, rank: usize) -> Result<Var> {
        self.reshape((0..rank).map(|at| if at == axis { self.size() } else { 1 }).collect::<Shape>())
    }

    /// The view must lie within the array.
    pub fn view(&self, view: View) -> Result<Var> {
        let (ty, read) = (Type { dtype: self.dtype(), shape: view.dims() }, view.clone());
        if ty.shape.checked_size()? == self.size() && (self.size() == 0 || view.is_run()) {
            return self.reshape(ty.shape);
        }
        let run = of_one_result(move |inputs| read.read(&inputs[0]));
        self.step("reordering", &[], ty, &|lowering, inputs| Ok(lowering.view(&inputs[0], view.clone())), run)
    }

    pub fn permute(&self, order: &[usize]) -> Result<Var> {
        self.view(View::of(self.shape()).permuted(order))
    }

    /// With axis `from` moved to stand at `to`.
    pub fn moved(&self, from: usize, to: usize) -> Result<Var> {
        let mut order: Vec<_> = (0..self.rank()).filter(|&axis| axis != from).collect();
        order.insert(to, from);
        self.permute(&order)
    }

    /// With its last two axes exchanged.
    pub fn transposed(&self) -> Result<Var> {
        ensure!(self.rank() >= 2, "shape {} is not of matrices", self.shape());
        self.moved(self.rank() - 1, self.rank() - 2)
    }

    pub fn narrow(&self, axis: usize, range: Range<usize>) -> Result<Var> {
        let fits = axis < self.rank() && range.start <= range.end && range.end <= self.shape()[axis];
        ensure!(fits, "axis {axis} of {} has no positions {range:?}", self.shape());
        self.view(View::of(self.shape()).narrowed(axis, range.start, range.len(), 1))
    }

    /// One position of an axis, without that axis.
    pub fn at(&self, axis: usize, position: usize) -> Result<Var> {
        self.narrow(axis, position..position + 1)?.squeeze(axis)
    }

    pub fn reversed(&self, axis: usize) -> Result<Var> {
        let len = self.shape()[axis];
        self.view(View::of(self.shape()).narrowed(axis, len.saturating_sub(1), len, -1))
    }

    pub fn broadcast(&self, shape: &Shape) -> Result<Var> {
        shape.checked_size()?;
        self.view(View::spread(self.shape(), shape)?)
    }

    /// There must be at least one part.
    pub fn concat(parts: &[Var], axis: usize) -> Result<Var> {
        // As ONNX Runtime does, it passes over an empty part whatever its other axes.
        let filled: Vec<_> = parts.iter().filter(|part| part.size() > 0).collect();
        let parts = if filled.is_empty() { parts.iter().collect() } else { filled };
        let (first, mut len) = (parts[0], 0usize);
        for part in &parts {
            let fits = axis < part.rank().min(first.rank())
                && part.shape().with_dim(axis, 0) == first.shape().with_dim(axis, 0);
            ensure!(fits, "shapes {} and {} cannot be joined along axis {axis}", first.shape(), part.shape());
            ensure!(part.dtype() == first.dtype(), "{} and {} cannot be joined", first.dtype(), part.dtype());
            len = len.saturating_add(part.shape()[axis]);
        }
        if parts.len() == 1 {
            return Ok(first.clone());
        }
        let (ty, rows) = (
            Type { dtype: first.dtype(), shape: first.shape().with_dim(axis, len) },
            first.shape().split_at_axis(axis).0,
        );
        let run = of_one_result(move |inputs| join_rows(&inputs.iter().collect::<Vec<_>>(), rows));
        first.step("concatenation", &parts[1..], ty, &|lowering, inputs| lowering.concat(inputs, axis), run)
    }

    /// Joins along a new axis.
    pub fn stack(parts: &[Var], axis: usize) -> Result<Var> {
        ensure!(parts.iter().all(|part| axis <= part.rank()), "the parts have no axis {axis}");
        Var::concat(&parts.iter().map(|part| part.unsqueeze(axis)).collect::<Result<Vec<_>>>()?, axis)
    }

    /// With so many copies of a number before and after an axis.
    pub fn padded(&self, axis: usize, ends: [usize; 2], filler: &Var) -> Result<Var> {
        let [before, after] = ends.map(|len| filler.scalar()?.broadcast(&self.shape().with_dim(axis, len)));
        Var::concat(&[before?, self.clone(), after?], axis)
    }

    /// The slices at these positions of an axis. Negative ones count from the end, and others are errors.
    pub fn take(&self, axis: usize, indices: &Var) -> Result<Var> {
        ensure!(matches!(indices.dtype(), DType::I32 | DType::I64), "indices cannot be {}", indices.dtype());
        let shape = [&self.shape()[..axis], indices.shape(), &self.shape()[axis + 1..]].concat();
        if let Some(index) = (indices.size() == 1).then(|| indices.peek()).flatten() {
            let position = OutOfRange::Raise.positions(&index, self.shape()[axis])?[0] as usize;
            return self.narrow(axis, position..position + 1)?.reshape(shape);
        }
        self.routine("gathering", &[indices], (self.dtype(), shape.into()), move |inputs| {
            let shape = inputs[0].shape();
            Rows::along(shape, axis, OutOfRange::Raise.positions(&inputs[1], shape[axis])?).read(&inputs[0])
        })
    }

    /// The same for so many positions that are known.
    pub fn pick(&self, axis: usize, len: usize, position: impl Fn(usize) -> usize) -> Result<Var> {
        let positions = Buf::collect([len], (0..).map(|at| position(at) as i64))?;
        self.take(axis, &self.known(Tensor::from(positions)))
    }
}
