//! The kernels of the primitives that only training has.

use garret_ir::primitive::Primitive;
use garret_kernels::conv::weight_gradient;
use garret_kernels::{columns, math};
use garret_tensor::Buf;

use super::kernel::{Kernel, Simple, by_rows, simple};

pub fn select(primitive: Primitive) -> Option<Box<dyn Kernel>> {
    Some(match primitive {
        Primitive::Moments => simple("moments", false, |inputs, output| columns::moments(inputs[0], output)),
        Primitive::ColumnSums => simple("column sums", false, |inputs, output| {
            columns::weighted_sums(inputs[0], inputs[1], inputs[2], output)
        }),
        Primitive::SoftmaxGradient { len } => simple("gradient of softmax", false, move |inputs, output| {
            by_rows(inputs[0], len, output, |first, shares, output| {
                math::softmax_gradient(shares, &inputs[1][first * len..][..shares.len()], len, output)
            })
        }),
        Primitive::NormalizeGradient { eps } => {
            simple("gradient of layer normalization", false, move |inputs, output| {
                let &[data, heads, gamma] = inputs else { unreachable!("it has three inputs") };
                by_rows(data, gamma.len(), output, |first, rows, output| {
                    math::layer_norm_gradient(
                        rows,
                        &heads[first * gamma.len()..][..rows.len()],
                        gamma,
                        eps.0,
                        output,
                    )
                })
            })
        }
        Primitive::PoolGradient(pooling) => simple("gradient of pooling", false, move |inputs, output| {
            pooling.pull_back(inputs[0], inputs[1..].try_into().ok(), output)
        }),
        Primitive::WeightGradient(geometry) => Box::new(Simple {
            name: "gradient of weights".to_owned(),
            multiplies: true,
            run: move |inputs: &[&[f32]], output: &mut [f32]| {
                let mut scratch = Buf::scratch([weight_gradient::scratch_len(
                    &geometry,
                    inputs[0].len() / geometry.input_len(),
                )])?;
                weight_gradient::run(&geometry, inputs[0], inputs[1], &mut scratch, output);
                Ok(())
            },
        }),
        _ => return None,
    })
}
