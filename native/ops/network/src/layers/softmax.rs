//! Softmax and its relatives.

use garret_ir::prelude::*;
use garret_ir::primitive::Primitive;
use garret_kernels::elementwise::Binary;
use garret_kernels::math::Function;

use crate::common::slices::{apply_in_place, dot, from_rows, map, map_rows, softmax_rows, sum, to_rows};
use crate::common::{Split, names_if};

pub fn register(registry: &mut Registry) {
    let of_kind = |kind| move |params| Softmax::new(kind, params);
    registry
        .add_with(
            "softmax",
            &["data", "length"],
            "Exponentiates the values along an axis and scales them to sum to 1.",
            of_kind(SoftmaxKind::Plain),
        )
        .alias(&["_npx_softmax"]);
    registry.add_with(
        "softmin",
        &["data"],
        "The softmax of the negated values.",
        of_kind(SoftmaxKind::Negated),
    );
    registry
        .add_with(
            "log_softmax",
            &["data"],
            "The logarithm of the softmax, computed without underflow.",
            of_kind(SoftmaxKind::Log),
        )
        .alias(&["_npx_log_softmax"]);
    registry.add_with(
        "SoftmaxActivation",
        &["data"],
        "The softmax along the last axis, or of the channels at each position.",
        |params: ActivationParams| {
            let axis = if params.mode == Span::Channel { 1 } else { -1 };
            Ok(Softmax {
                kind: SoftmaxKind::Plain,
                axis: SoftmaxAxis::One(axis),
                temperature: 1.0,
                dtype: None,
                use_length: false,
            })
        },
    );
}

choices! { enum Span { Channel = "channel", Instance = "instance" } }

params! {
    struct ActivationParams {
        /// `instance` runs along the last axis, and `channel` along the second.
        mode: Span = "instance",
    }
}

params! {
    struct SoftmaxParams {
        /// The axis to normalize along.
        axis: i32 = "-1",
        /// Divides the values first.
        temperature: Option<f64> = "None",
        /// The output's type; by default the input's.
        dtype: Option<DType> as "{None, 'float16', 'float32', 'float64'}" = "None",
        /// For `softmax` only: the `length` input says how many values of each row count. The rest give 0.
        use_length: Option<bool> = "0",
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SoftmaxKind {
    Plain,
    Negated,
    Log,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SoftmaxAxis {
    One(i32),
    AllButFirst,
}

impl SoftmaxAxis {
    pub fn split(self, data: &Shape) -> Result<Split> {
        Ok(match self {
            Self::One(axis) => data.split_at_axis(resolve_axis(axis, data.len())?),
            Self::AllButFirst => (data.iter().take(1).product(), data.iter().skip(1).product(), 1),
        })
    }
}

/// `softmax`, `softmin`, `log_softmax` and `SoftmaxActivation`.
#[derive(Debug, Clone)]
pub struct Softmax {
    pub kind: SoftmaxKind,
    pub axis: SoftmaxAxis,
    pub temperature: f64,
    pub dtype: Option<DType>,
    pub use_length: bool,
}

pub fn softmax_along<T: Float>(data: &Tensor, split: Split) -> Result<Tensor> {
    let rows = to_rows::<T>(data, split)?;
    from_rows(map_rows(&rows, split.1, |_, rows, out| softmax_rows(rows, out, split.1))?, split)
}

/// Sets the output to [`softmax_along`] of `data`, within `lengths` if there are any.
pub fn lower_softmax(
    lowering: &mut Lowering,
    data: &Array,
    axis: SoftmaxAxis,
    lengths: Option<&Array>,
) -> Result<()> {
    let result = softmax_of(lowering, data, axis, lengths)?;
    lowering.set_output(0, result)
}

pub(super) fn softmax_of(
    lowering: &mut Lowering,
    data: &Array,
    axis: SoftmaxAxis,
    lengths: Option<&Array>,
) -> Result<Array> {
    let (outer, len, inner) = axis.split(&data.shape)?;
    let rows = lowering.moved(&data.reshaped([outer, len, inner]), 1, 2);
    let inputs: Vec<_> = [&rows].into_iter().chain(lengths).collect();
    let shares = lowering.add(Primitive::Softmax { len }, &inputs, &rows.shape)?;
    Ok(lowering.moved(&shares, 2, 1).reshaped(&data.shape))
}

fn log_softmax<T: Float>(row: &[T], out: &mut [T]) {
    let largest = row.iter().copied().fold(T::neg_infinity(), T::max);
    out.iter_mut().zip(row).for_each(|(out, &value)| *out = value - largest);
    apply_in_place(Function::Exp, out);
    let log_total = sum(out).ln();
    out.iter_mut().zip(row).for_each(|(out, &value)| *out = value - largest - log_total);
}

/// Calls `each` with the start of each row, and the part of it and of the result that counts.
fn map_counted<T: Float>(
    rows: &Values<T>,
    len: usize,
    lengths: Option<Values<i64>>,
    each: impl Fn(usize, &[T], &mut [T]) + Sync,
) -> Result<Buf<T>> {
    map_rows(rows, len, |first, rows, out| {
        for (index, (row, out)) in (first..).zip(rows.chunks(len).zip(out.chunks_mut(len))) {
            let count = lengths.as_ref().map_or(len, |lengths| lengths[index].clamp(0, len as i64) as usize);
            out[count..].fill(T::zero());
            each(index * len, &row[..count], &mut out[..count]);
        }
    })
}

impl Softmax {
    fn new(kind: SoftmaxKind, params: SoftmaxParams) -> Result<Self> {
        let use_length = params.use_length == Some(true);
        ensure!(!use_length || kind == SoftmaxKind::Plain, "only softmax takes lengths");
        let (axis, temperature) = (SoftmaxAxis::One(params.axis), params.temperature.unwrap_or(1.0));
        Ok(Self { kind, axis, temperature, dtype: params.dtype, use_length })
    }

    fn divisor(&self) -> f64 {
        if self.kind == SoftmaxKind::Negated { -self.temperature } else { self.temperature }
    }

    pub(super) fn run<T: Float>(&self, mut data: Tensor, lengths: Option<Values<i64>>) -> Result<Tensor> {
        let (split, divisor) = (self.axis.split(data.shape())?, T::of(self.divisor()));
        if !divisor.is_one() {
            data = map(&data.values::<T>()?, move |value| value / divisor)?.into();
        }
        if self.kind != SoftmaxKind::Log && !self.use_length {
            return softmax_along::<T>(&data, split);
        }
        let output =
            map_counted(&to_rows::<T>(&data, split)?, split.1, lengths, |_, row, out| match self.kind {
                SoftmaxKind::Log => log_softmax(row, out),
                _ => softmax_rows(row, out, row.len()),
            })?;
        from_rows(output, split)
    }

    pub(super) fn differentiate<T: Float>(&self, back: &Backward, head: &Tensor) -> Result<Tensor> {
        let (split, scale) = (self.axis.split(back.input_shape(0))?, T::of(self.divisor().recip()));
        let (outputs, heads) = (to_rows::<T>(&back.output(0)?, split)?, to_rows::<T>(head, split)?);
        let lengths = self.use_length.then(|| back.values(1)).transpose()?;
        let gradient = map_counted(&outputs, split.1, lengths, |start, output, gradient| {
            let head = &heads[start..][..output.len()];
            if self.kind == SoftmaxKind::Log {
                let total = sum(head);
                gradient.copy_from_slice(output);
                apply_in_place(Function::Exp, gradient);
                gradient
                    .iter_mut()
                    .zip(head)
                    .for_each(|(chance, &head)| *chance = (head - *chance * total) * scale);
            } else {
                let expected = dot(head, output);
                for (gradient, (&head, &chance)) in gradient.iter_mut().zip(head.iter().zip(output)) {
                    *gradient = chance * (head - expected) * scale;
                }
            }
        })?;
        from_rows(gradient, split)
    }
}

impl Operator for Softmax {
    fn inputs(&self) -> Option<Names> {
        names_if(&[("data", true), ("length", self.use_length)])
    }

    fn shapes(&self, shapes: &mut Shapes) -> Result<()> {
        if let (Some(mut dims), SoftmaxAxis::One(axis)) = (shapes.same([0], [0])?.dims(), self.axis) {
            dims.remove(resolve_axis(axis, dims.len())?);
            if self.use_length {
                shapes.set_input(
                    1,
                    if dims.is_empty() && shapes.input(1).rank() != Some(0) { vec![Some(1)] } else { dims },
                )?;
            }
        }
        Ok(())
    }

    fn types(&self, types: &mut Types) -> Result<()> {
        if self.use_length {
            types.default_input(1, DType::I32);
        }
        if self.dtype.is_some() {
            types.default_input(0, self.dtype);
            return types.set_output(0, self.dtype);
        }
        types.same([0], [0])?;
        types.require_float(0)
    }

    fn forward(&self, call: &mut Call) -> Result<()> {
        let widest = if call.input(0).dtype() == DType::F64 { DType::F64 } else { call.output_dtype(0) };
        let lengths = self.use_length.then(|| call.values(1)).transpose()?;
        with_float!(widest, T => call.set_output(0, self.run::<T>(call.input(0).clone(), lengths)?))
    }

    fn lower(&self, lowering: &mut Lowering) -> Result<()> {
        ensure!(self.kind != SoftmaxKind::Log, "it has code of its own");
        let (mut data, lengths) =
            (lowering.input(0)?, self.use_length.then(|| lowering.counts(1)).transpose()?);
        if self.divisor() != 1.0 {
            data = lowering.with_number(Binary::Divide, &data, self.divisor());
        }
        lower_softmax(lowering, &data, self.axis, lengths.as_ref())
    }

    fn backward_reads(&self) -> Reads {
        if self.use_length { Reads::Both } else { Reads::Outputs }
    }

    fn lower_gradient(&self, back: &mut Pullback) -> Result<()> {
        ensure!(!self.use_length, "its gradient has code of its own");
        let (shares, head) = back.output_and_head();
        let (outer, len, inner) = self.axis.split(&head.shape)?;
        let [shares, head] = [shares, head].map(|x| back.moved(&x.reshaped([outer, len, inner]), 1, 2));
        let mut rows = back.add(Primitive::SoftmaxGradient { len }, &[&shares, &head], &head.shape)?;
        if self.divisor() != 1.0 {
            rows = back.with_number(Binary::Divide, &rows, self.divisor());
        }
        let gradient = back.moved(&rows, 2, 1);
        back.set_gradient(0, &gradient)
    }

    fn backward(&self, back: &mut Backward) -> Result<()> {
        let (dtype, head) = (self.dtype.unwrap_or(back.input_dtype(0)), back.head(0)?);
        with_float!(dtype, T => back.set_gradient(0, self.differentiate::<T>(back, &head)?))
    }
}
