//! Fourier transforms, and the windows and filters that go with them. A last axis of 2 holds complex numbers.

use std::f64::consts::TAU;

use garret_tensor::view::Axis;

use crate::arrays::zero_padded;
use crate::definition::Typing;
use crate::node::resolve_axes;
use crate::prelude::*;

pub fn definitions() -> Vec<Definition> {
    let declared: Typing = |node, _| Ok(vec![node.dtype("output_datatype")?.or(Some(DType::F32))]);
    vec![
        one("BlackmanWindow", "output_datatype periodic", |node| window(node, [0.42, 0.5, 0.08]))
            .typed(declared),
        one("DFT", "axis inverse onesided", transform).limited("Not both `inverse` and `onesided`"),
        one("HammingWindow", "alpha beta output_datatype periodic", |node| {
            let (alpha, beta) = if node.opset < 29 { (25.0 / 46.0, 21.0 / 46.0) } else { (0.54, 0.46) };
            window(node, [node.float("alpha", alpha)?, node.float("beta", beta)?, 0.0])
        })
        .typed(declared),
        one("HannWindow", "output_datatype periodic", |node| window(node, [0.5, 0.5, 0.0])).typed(declared),
        one("MelWeightMatrix", "output_datatype", mel_weights).typed(declared),
        one("STFT", "onesided", short_time),
    ]
}

fn length(given: &Var) -> Result<usize> {
    Ok(Shape::from_signed([given.integer()?])?[0])
}

fn window(node: &Node, [a, b, c]: [f64; 3]) -> Result<Var> {
    let len = length(node.input(0)?)?;
    let period = if node.flag("periodic", true)? { len as f64 } else { len as f64 - 1.0 };
    let angles = (0..len).map(|at| TAU * at as f64 / period);
    Ok(node.known(Buf::collect([len], angles.map(|angle| a - b * angle.cos() + c * (2.0 * angle).cos()))?))
}

fn mel_weights(node: &Node) -> Result<Var> {
    let (bands, len, rate) = (length(node.input(0)?)?, length(node.input(1)?)?, node.input(2)?.float()?);
    let [low, high] = [node.input(3)?.float()?, node.input(4)?.float()?]
        .map(|hertz| 2595.0 * (1.0 + hertz / 700.0).log10());
    let bin = |edge: usize| {
        let mel = low + edge as f64 * (high - low) / (bands as f64 + 2.0);
        ((len as f64 + 1.0) * 700.0 * (10f64.powf(mel / 2595.0) - 1.0) / rate).floor()
    };
    let weight = |at: usize| match ((at / bands) as f64, [0, 1, 2].map(|edge| bin(at % bands + edge))) {
        (own, [_, centre, _]) if own == centre => 1.0,
        (own, [start, centre, end]) => {
            if own < centre { (own - start) / (centre - start) } else { (end - own) / (end - centre) }
                .max(0.0)
        }
    };
    Ok(node.known(Buf::collect([len / 2 + 1, bands], (0..).map(weight))?))
}

type Complex = [f64; 2];

/// Splits by the least prime factor. `turns` are the roots of unity of the whole, and every `step`th is this part's.
fn fast_transform(
    input: &[Complex],
    step: usize,
    turns: &[Complex],
    out: &mut [Complex],
    scratch: &mut [Complex],
) {
    let len = out.len();
    let Some(radix) =
        (2..=len.isqrt()).chain((len > 1).then_some(len)).find(|&factor| len.is_multiple_of(factor))
    else {
        return out[0] = input[0];
    };
    let part = len / radix;
    for (at, (results, spare)) in scratch.chunks_exact_mut(part).zip(out.chunks_exact_mut(part)).enumerate() {
        fast_transform(&input[at * step..], step * radix, turns, results, spare);
    }
    for (frequency, sum) in out.iter_mut().enumerate() {
        *sum = (0..radix).fold([0.0; 2], |[real, imaginary], at| {
            let ([a, b], [c, d]) =
                (scratch[at * part + frequency % part], turns[at * frequency % len * step]);
            [real + a * c - b * d, imaginary + a * d + b * c]
        });
    }
}

/// Along the axis before the last, which holds real or complex numbers.
fn spectrum(x: &Var, is_inverse: bool, is_onesided: bool) -> Result<Var> {
    let [.., len @ (1..), parts @ (1 | 2)] = x.shape()[..] else {
        bail!("shape {} is not of real or complex signals", x.shape())
    };
    let complex = zero_padded(x, x.rank() - 1, [0, 2 - parts as i64])?;
    let all =
        complex.routine("Fourier transform", &[], (x.dtype(), complex.shape().clone()), move |inputs| {
            let angles = (0..len).map(|at| if is_inverse { TAU } else { -TAU } * at as f64 / len as f64);
            let turns = Buf::collect([len, 2], angles.flat_map(|angle| [angle.cos(), angle.sin()]))?;
            let (signals, mut out, mut scratch) =
                (inputs[0].values::<f64>()?, Buf::scratch(inputs[0].shape())?, Buf::scratch([len, 2])?);
            for (signal, out) in signals.chunks_exact(2 * len).zip(out.chunks_exact_mut(2 * len)) {
                fast_transform(
                    signal.as_chunks().0,
                    1,
                    turns.as_chunks().0,
                    out.as_chunks_mut().0,
                    scratch.as_chunks_mut().0,
                );
            }
            Ok(out.into())
        })?;
    let kept = all.narrow(x.rank() - 2, 0..if is_onesided { len / 2 + 1 } else { len })?;
    if is_inverse { kept.over(len as f64) } else { Ok(kept) }
}

fn transform(node: &Node) -> Result<Var> {
    let (x, is_inverse, is_onesided) =
        (node.floats(0, 2)?, node.flag("inverse", false)?, node.flag("onesided", false)?);
    ensure!(!(is_inverse && is_onesided), "an inverse transform of one side is not supported");
    let given = node
        .optional(2)
        .map_or_else(|| node.int("axis", if node.opset < 20 { 1 } else { -2 }), Var::integer)?;
    let (axis, last) = (resolve_axes(&[given], x.rank())?[0], x.rank() - 2);
    ensure!(axis <= last, "the last axis holds no signal");
    let len = node.optional(1).map_or(Ok(x.shape()[axis]), length)?;
    let signals = zero_padded(&x, axis, [0, len as i64 - x.shape()[axis] as i64])?.moved(axis, last)?;
    spectrum(&signals, is_inverse, is_onesided)?.moved(last, axis)
}

fn short_time(node: &Node) -> Result<Var> {
    let (x, step, window) = (node.floats(0, 2)?, length(node.input(1)?)?, node.optional_wide(2)?);
    let x = if x.rank() == 2 { x.unsqueeze(2)? } else { x };
    let ([_, len, parts], frame) = (
        x.dims()?,
        node.optional(3).map(length).or(window.as_ref().map(|window| Ok(window.size()))).transpose()?,
    );
    let frame = frame.unwrap_or(len);
    ensure!(
        step > 0 && (1..=len).contains(&frame),
        "a signal of {len} has no frames of {frame}, {step} apart"
    );
    let mut frames = View::of(x.shape()).narrowed(1, 0, frame, 1);
    frames.axes.insert(1, Axis { len: (len - frame) / step + 1, stride: (step.min(len) * parts) as isize });
    let frames = x.view(frames)?;
    spectrum(
        &window.map_or(Ok(frames.clone()), |window| frames.times(&window.reshape([frame, 1])?))?,
        false,
        node.flag("onesided", true)?,
    )
}
