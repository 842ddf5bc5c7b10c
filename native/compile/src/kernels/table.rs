//! Which kernel computes each primitive.

use garret_base::Result;
use garret_base::parallel::{self, ELEMENTWISE_GRAIN};
use garret_ir::function::{Function, Node};
use garret_ir::primitive::Primitive;
use garret_kernels::format::Format;
use garret_kernels::resample::{Resampling, Sampling};
use garret_kernels::{gemm, math};
use garret_tensor::{fold, join};

use super::attention::AttentionKernel;
use super::formula::FormulaKernel;
use super::gradients;
use super::kernel::{Kernel, Simple, by_rows, simple};
use super::layers::LayersKernel;

/// Whether the primitive has a kernel. The others work on whole tensors.
pub fn computes(primitive: &Primitive) -> bool {
    use Primitive::{Branch, Convert, Input, Literal, Loop, Opaque, OpaqueGradient, Parameter, Pause, Zeros};
    !matches!(
        primitive,
        Input { .. }
            | Parameter(_)
            | Literal(_)
            | Zeros
            | Opaque { .. }
            | OpaqueGradient { .. }
            | Pause
            | Convert
            | Loop(_)
            | Branch
    )
}

pub fn select(function: &Function, node: &Node) -> Result<Option<Box<dyn Kernel>>> {
    Ok(Some(match node.primitive.clone() {
        Primitive::View(view) => {
            simple("reordering", false, move |inputs, output| view.read_floats(inputs[0], output))
        }
        Primitive::Map { .. } => Box::new(FormulaKernel::new(function, node)?),
        Primitive::Concat { outer, .. } => {
            simple("concatenation", false, move |inputs, output| join::interleave(inputs, outer, output))
        }
        Primitive::Reduce { reducer, dims } => Box::new(Simple {
            name: format!("reduction ({reducer:?})").to_lowercase(),
            multiplies: false,
            run: move |inputs: &[&[f32]], output: &mut [f32]| {
                fold::reduce_floats(reducer, inputs[0], dims, output)
            },
        }),
        Primitive::Extent { len } => simple("largest sizes", false, move |inputs, output| {
            let rows = (ELEMENTWISE_GRAIN / 2 / len).max(1);
            parallel::for_each_chunk_mut(output, rows, |task, output| {
                math::extents(&inputs[0][task * rows * len..][..output.len() * len], output)
            })
        }),
        Primitive::Softmax { len } => {
            simple("softmax", false, move |inputs, output| softmax(len, inputs, output))
        }
        Primitive::Normalize { len, eps } => {
            let idle = [(2, 1.0), (3, 0.0)]
                .map(|(count, value)| vec![value; if node.inputs.len() < count { len } else { 0 }]);
            simple("layer normalization", false, move |inputs, output| {
                let [gamma, beta] = [0, 1].map(|at| inputs.get(1 + at).copied().unwrap_or(&idle[at]));
                by_rows(inputs[0], len, output, |_, rows, output| {
                    math::layer_norm(rows, gamma, beta, eps.0, output)
                })
            })
        }
        Primitive::Product(stacks) => simple("product", true, move |inputs, output| {
            gemm::multiply_stacks(&stacks, [inputs[0], inputs[1]], output)
        }),
        Primitive::Attention(attention) => Box::new(AttentionKernel::new(*attention)),
        Primitive::Layers(layers) => Box::new(LayersKernel::new(layers)),
        Primitive::Pool(pooling) => {
            simple("pooling", false, move |inputs, output| pooling.run(inputs[0], output))
        }
        Primitive::Resample(geometry, sampling) => {
            let resampling = Resampling::new(&geometry, sampling);
            let name = if matches!(sampling, Sampling::Filters | Sampling::Windows) {
                "transposed windows"
            } else {
                "resizing"
            };
            simple(name, false, move |inputs, output| resampling.run(inputs[0], optional(inputs, 1), output))
        }
        Primitive::Deform(deformation) => simple("deformed windows", false, move |inputs, output| {
            deformation.gather(inputs[0], inputs[1], optional(inputs, 2), output)
        }),
        Primitive::Recur(recurrence) => {
            let format = Some(recurrence.format()).filter(|&format| format != Format::F32);
            let name = format.map_or("recurrent".to_owned(), |format| format!("{} recurrent", format.name()));
            let run = move |inputs: &[&[f32]], output: &mut [f32]| recurrence.run_directions(inputs, output);
            Box::new(Simple { name, multiplies: true, run })
        }
        Primitive::Widen(format) => {
            simple(&format!("widening of {}", format.name()), false, move |inputs, output| {
                format.widen(inputs[0], output)
            })
        }
        Primitive::Pack(order) => {
            simple("packing of weights", false, move |inputs, output| order.pack(inputs[0], output))
        }
        other => return Ok(gradients::select(other)),
    }))
}

fn optional<'a>(inputs: &[&'a [f32]], index: usize) -> &'a [f32] {
    inputs.get(index).copied().unwrap_or_default()
}

fn softmax(len: usize, inputs: &[&[f32]], output: &mut [f32]) {
    by_rows(inputs[0], len, output, |first, rows, output| match inputs.get(1) {
        Some(lengths) => {
            output.copy_from_slice(rows);
            math::softmax_of_prefixes(output, &lengths[first..][..rows.len() / len]);
        }
        None => math::softmax(rows, output, len),
    });
}
