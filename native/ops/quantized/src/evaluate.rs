//! An operator's plain form: the primitives that it lowers to, one after another and without any pass.
//!
//! So each rounding is stated once, and an imperative call gives the bits that a plan gives.

use garret_ir::function::{Function, Node, Origin, Type};
use garret_ir::patch::Patch;
use garret_ir::prelude::*;
use garret_ir::primitive::Primitive;
use garret_kernels::conv::Convolution;
use garret_kernels::elementwise::Program;
use garret_kernels::matrix::Stack;
use garret_tensor::{fold, join};

/// The methods of an [`Operator`] that is defined by its `lower`.
macro_rules! defined_by_lowering {
    () => {
        fn forward(&self, call: &mut Call) -> Result<()> {
            $crate::evaluate::forward(self, call)
        }

        fn gradient(&self) -> Gradient {
            Gradient::Zero
        }
    };
}
pub(crate) use defined_by_lowering;

pub fn forward(operator: &dyn Operator, call: &mut Call) -> Result<()> {
    let output_type = |at| Ok(Some(Type { dtype: call.output_dtype(at), shape: call.output_shape(at)? }));
    let types = (0..call.output_count()).map(output_type).collect::<Result<Vec<_>>>()?;
    let results = if call.output_shape(0)?.size() == 0 {
        types.iter().flatten().map(|ty| Tensor::zeros(ty.dtype, &ty.shape)).collect::<Result<_>>()?
    } else {
        let inputs: Vec<_> = (0..call.inputs().len()).map(|at| call.input(at).clone()).collect();
        run(&lowered(operator, &inputs, &types)?, &inputs)?
    };
    results.into_iter().enumerate().try_for_each(|(at, result)| call.set_output(at, result))
}

fn lowered(operator: &dyn Operator, inputs: &[Tensor], outputs: &[Option<Type>]) -> Result<Function> {
    let mut function = Function::default();
    let mut patch = Patch::new(&function, Origin { graph: 0, node: 0 });
    let parameter = |(number, input): (usize, &Tensor)| {
        let ty = Type { dtype: input.dtype(), shape: input.shape().clone() };
        (patch.add_typed(Primitive::Parameter(number), Vec::new(), ty.clone()), ty)
    };
    let parameters: Vec<_> = inputs.iter().enumerate().map(parameter).collect();
    let mut lowering = Lowering::new(patch, &parameters, outputs);
    operator.lower(&mut lowering)?;
    let (additions, results) = lowering.finish();
    function.order = additions.apply(&mut function).collect();
    function.finish(results.into_iter().flatten().collect(), &[]);
    Ok(function)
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
        _ => bail!("these settings have no quantized form"),
    }
    Ok(output)
}
