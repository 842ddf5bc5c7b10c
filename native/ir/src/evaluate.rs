//! The plain form of what is defined by its lowering: the primitives one after another, without any pass.
//!
//! So each rounding is stated once, and an imperative call gives the bits that a plan gives.

use garret_base::{Result, bail};
use garret_kernels::conv::Convolution;
use garret_kernels::elementwise::Program;
use garret_kernels::matrix::Stack;
use garret_tensor::{Buf, Tensor, fold, join};

use crate::function::{Function, Node, Origin, Type};
use crate::lowering::Lowering;
use crate::patch::Patch;
use crate::primitive::Primitive;

pub fn evaluate(
    lower: &dyn Fn(&mut Lowering) -> Result<()>,
    inputs: &[Tensor],
    outputs: &[Type],
) -> Result<Vec<Tensor>> {
    let mut function = Function::default();
    let mut patch = Patch::new(&function, Origin { graph: 0, node: 0 });
    let parameter = |(number, input): (usize, &Tensor)| {
        let ty = Type { dtype: input.dtype(), shape: input.shape().clone() };
        (patch.add_typed(Primitive::Parameter(number), Vec::new(), ty.clone()), ty)
    };
    let parameters: Vec<_> = inputs.iter().enumerate().map(parameter).collect();
    let outputs: Vec<_> = outputs.iter().cloned().map(Some).collect();
    let mut lowering = Lowering::new(patch, &parameters, &outputs);
    lower(&mut lowering)?;
    let (additions, results) = lowering.finish();
    additions.append_to(&mut function);
    function.finish(results.into_iter().flatten().collect(), &[]);
    run(&function, inputs)
}

fn run(function: &Function, parameters: &[Tensor]) -> Result<Vec<Tensor>> {
    let mut values: Vec<_> = (0..function.value_count()).map(|value| (None, function.uses(value))).collect();
    let take = |(tensor, uses): &mut (Option<Tensor>, usize)| {
        *uses -= 1;
        if *uses == 0 { tensor.take() } else { tensor.clone() }.expect("a value is made before it is read")
    };
    for node in function.live_nodes() {
        let inputs: Vec<_> = node.inputs.iter().map(|&input| take(&mut values[input])).collect();
        let ty = function.ty(node.outputs.start);
        values[node.outputs.start].0 = Some(match &node.primitive {
            Primitive::Parameter(number) => parameters[*number].clone(),
            Primitive::Convert => inputs[0].cast(ty.dtype)?,
            Primitive::View(view) => view.read(&inputs[0])?,
            _ => compute(node, &inputs, Buf::scratch(&ty.shape)?)?.into(),
        });
    }
    Ok(function.outputs().map(|output| take(&mut values[output])).collect())
}

fn compute(node: &Node, tensors: &[Tensor], mut output: Buf<f32>) -> Result<Buf<f32>> {
    let inputs: Vec<&[f32]> = tensors.iter().map(Tensor::bits).collect();
    match &node.primitive {
        Primitive::Literal(numbers) => output.iter_mut().zip(&**numbers).for_each(|(to, from)| *to = from.0),
        Primitive::Map { expression, operands } => {
            let read = operands.iter().zip(tensors).map(|(view, tensor)| view.read(tensor));
            let read = read.collect::<Result<Vec<_>>>()?;
            let data: Vec<_> = read.iter().map(|tensor| Some(tensor.bits())).collect();
            let stacks = vec![Stack::dense(1, 1, output.len()); data.len()];
            Program::new(expression).run_stacks(&stacks, &data, &mut output);
        }
        Primitive::Concat { outer, .. } => join::interleave(&inputs, *outer, &mut output),
        Primitive::Reduce { reducer, dims } => fold::reduce_floats(*reducer, inputs[0], *dims, &mut output)?,
        Primitive::Pool(pooling) => pooling.run(inputs[0], &mut output),
        Primitive::Pack(order) => order.pack(inputs[0], &mut output),
        Primitive::Recur(recurrence) => recurrence.run_directions(&inputs, &mut output)?,
        Primitive::Layers(layers) => {
            let layer = Convolution::with(layers[0].geometry, layers[0].arithmetic, layers[0].source);
            let mut scratch = Buf::scratch([layer.scratch_len(inputs[0].len())])?;
            layer.run(inputs[0], inputs[1], Default::default(), &mut output, &mut scratch)
        }
        _ => bail!("these settings have no plain form"),
    }
    Ok(output)
}
