//! What the operators that only pick and reorder elements share.

use garret_ir::prelude::*;
use garret_tensor::view::View;

use crate::common::dims::types_of_first_input;

/// An operator whose output is a view of its first input. Further inputs only lend their shapes.
pub trait Viewing: Send + Sync + 'static {
    fn inputs(&self) -> Option<Names> {
        None
    }

    fn shapes(&self, shapes: &mut Shapes) -> Result<()>;

    /// Called only with shapes that [`Self::shapes`] accepted and gave.
    fn view(&self, input: &Shape, output: &Shape) -> Result<View>;

    /// How it cuts a csr input, if it has such a form.
    fn of_csr(&self) -> Option<&dyn CsrCut> {
        None
    }
}

pub trait CsrCut {
    fn cut_csr(&self, matrix: &Sparse) -> Result<Sparse>;
}

/// The operator that a [`Viewing`] describes.
pub struct Viewed(Box<dyn Viewing>);

impl Viewed {
    pub fn by<V: Viewing>(rule: V) -> Result<Self> {
        Ok(Self(Box::new(rule)))
    }
}

impl Operator for Viewed {
    fn inputs(&self) -> Option<Names> {
        self.0.inputs()
    }

    fn shapes(&self, shapes: &mut Shapes) -> Result<()> {
        self.0.shapes(shapes)
    }

    fn types(&self, types: &mut Types) -> Result<()> {
        types_of_first_input(types)
    }

    fn storage(&self, inputs: &[StorageType]) -> Option<StorageType> {
        self.0.of_csr().and(Some(inputs[0])).filter(|&storage| storage == StorageType::Csr)
    }

    fn forward(&self, call: &mut Call) -> Result<()> {
        if let (Some(slice), Some(matrix)) = (self.0.of_csr(), call.inputs()[0].as_sparse()) {
            return call.set_output(0, slice.cut_csr(matrix)?);
        }
        let view = self.0.view(call.inputs()[0].shape(), &call.output_shape(0)?)?;
        call.set_output(0, view.read(call.input(0))?)
    }

    fn lower(&self, lowering: &mut Lowering) -> Result<()> {
        let source = lowering.input(0)?;
        let view = self.0.view(&source.shape, &lowering.output_shape(0)?)?;
        let result = lowering.view(&source, view);
        lowering.set_output(0, result)
    }

    fn backward_reads(&self) -> Reads {
        Reads::Neither
    }

    fn lower_gradient(&self, back: &mut Pullback) -> Result<()> {
        let (input, head) = (&back.input_type(0).shape, back.head.clone());
        let inverse = self.0.view(input, &head.shape)?.inverse(input.size());
        let gradient = back.view(&head, inverse.ok_or_else(|| error!("it drops or repeats elements"))?);
        back.set_gradient(0, &gradient)
    }

    fn backward(&self, back: &mut Backward) -> Result<()> {
        let view = self.0.view(back.input_shape(0), back.output_shape(0))?;
        back.set_gradient(0, view.pull_back(&back.head(0)?, back.input_shape(0))?)
    }
}
