//! Reshapes, transposes and slices as strides into the tensor that they start from.

use std::collections::VecDeque;

use garret_kernels::attention::Stack;

/// A size and a stride.
type Factor = (usize, usize);

#[derive(Clone, Debug)]
pub(super) struct View {
    offset: usize,
    /// An axis that joins axes which are not adjacent in memory has several factors, outermost first.
    axes: Vec<Vec<Factor>>,
}

impl View {
    pub fn dense(shape: &[usize]) -> View {
        let axis = |at: usize| vec![(shape[at], shape[at + 1..].iter().product())];
        View { offset: 0, axes: (0..shape.len()).map(axis).collect() }
    }

    pub fn permuted(self, order: &[usize]) -> View {
        View { axes: order.iter().map(|&axis| self.axes[axis].clone()).collect(), ..self }
    }

    /// The same elements under another shape of the same size, if strides can describe that.
    pub fn reshaped(self, shape: &[usize]) -> Option<View> {
        let mut factors = VecDeque::from(merged(self.axes.concat()));
        let axis = |&size: &usize| {
            let (mut wanted, mut taken) = (size, Vec::new());
            while wanted > 1 {
                let (size, stride) = factors.pop_front()?;
                if size > wanted && size.is_multiple_of(wanted) {
                    factors.push_front((size / wanted, stride));
                    taken.push((wanted, size / wanted * stride));
                    break;
                }
                wanted = Some(wanted / size).filter(|rest| rest * size == wanted)?;
                taken.push((size, stride));
            }
            Some(taken)
        };
        Some(View { axes: shape.iter().map(axis).collect::<Option<_>>()?, ..self })
    }

    /// `len` positions of an axis from `start` on.
    pub fn sliced(mut self, axis: usize, start: usize, len: usize) -> Option<View> {
        let (_, stride) = single(&self.axes[axis])?;
        self.offset += start * stride;
        self.axes[axis] = vec![(len, stride)];
        Some(self)
    }

    /// Repeats missing axes and those of one element to fill `shape`.
    pub fn broadcast(self, shape: &[usize]) -> Option<View> {
        let missing = std::iter::repeat_n(Vec::new(), shape.len().checked_sub(self.axes.len())?);
        let stretch = |(axis, &size): (Vec<Factor>, &usize)| {
            if axis.iter().all(|f| f.0 == 1) { vec![(size, 0)] } else { axis }
        };
        Some(View { offset: self.offset, axes: missing.chain(self.axes).zip(shape).map(stretch).collect() })
    }

    /// The matrices that the last two axes make.
    pub fn stack(&self) -> Option<Stack> {
        let (outer, [rows, cols]) = self.axes.split_last_chunk()?;
        let ((rows, row_stride), (cols, col_stride)) = (single(rows)?, single(cols)?);
        Some(Stack { offset: self.offset, outer: merged(outer.concat()), rows, row_stride, cols, col_stride })
    }
}

fn single(axis: &[Factor]) -> Option<Factor> {
    match merged(axis.to_vec())[..] {
        [] => Some((1, 1)),
        [factor] => Some(factor),
        _ => None,
    }
}

/// The fewest factors that step through the same places.
fn merged(factors: Vec<Factor>) -> Vec<Factor> {
    let mut merged: Vec<Factor> = Vec::new();
    for (size, stride) in factors.into_iter().filter(|factor| factor.0 > 1) {
        match merged.last_mut() {
            Some(outer) if outer.1 == size * stride => *outer = (outer.0 * size, stride),
            _ => merged.push((size, stride)),
        }
    }
    merged
}
