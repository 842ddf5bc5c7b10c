//! The ONNX form of each operator that has one.

mod convolution;
mod detection;
mod elementwise;
mod indexing;
mod layers;
mod pooling;
mod prelude;
mod quantized;
mod random;
mod recurrent;
mod reductions;
mod shapes;
mod slicing;
mod table;

use std::sync::LazyLock;

use garret_base::{Result, error};
use table::Forms;

use crate::node::Node;
use crate::writer::Wire;

static FORMS: LazyLock<Forms> = LazyLock::new(|| {
    let mut forms = Forms::default();
    let families = [
        convolution::add,
        detection::add,
        elementwise::add,
        indexing::add,
        layers::add,
        pooling::add,
        quantized::add,
        random::add,
        recurrent::add,
        reductions::add,
        shapes::add,
        slicing::add,
    ];
    families.iter().for_each(|add| add(&mut forms));
    forms
});

/// The operators that have a form, apart from loops, branches and calls.
pub fn operators() -> impl Iterator<Item = &'static str> {
    FORMS.0.keys().map(String::as_str)
}

pub fn write(name: &str, node: &Node) -> Result<Vec<Wire>> {
    FORMS.0.get(name).ok_or_else(|| error!("it has no ONNX form"))?(node)
}
