//! What is known of a model's inputs and outputs before it runs.

use garret_tensor::{DType, PartialShape};

#[derive(Clone, Debug, Default)]
pub struct Signature {
    pub name: String,
    pub dtype: Option<DType>,
    pub shape: PartialShape,
}

#[derive(Clone, Debug)]
pub struct Signatures {
    pub inputs: Vec<Signature>,
    pub outputs: Vec<Signature>,
}
