//! The ONNX form of each operator that has one.

mod convolution;
mod detection;
mod elementwise;
mod indexing;
mod layers;
mod pooling;
mod quantized;
mod random;
mod recurrent;
mod reductions;
mod shapes;
mod slicing;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use garret_base::{Result, error};

use crate::node::Node;
use crate::writer::Wire;

/// What a file of forms needs.
mod prelude {
    pub use garret_base::{Result, bail, ensure, error};
    pub use garret_ir::operator::axis::resolve_axis;
    pub use garret_tensor::DType;

    pub use super::Forms;
    pub use crate::node::{Node, Value};
    pub use crate::writer::Setting::{Float, Int, Ints, Text, Texts};
    pub use crate::writer::Wire;
}

type Form = Box<dyn Fn(&Node) -> Result<Vec<Wire>> + Send + Sync>;

/// By the operators' own names, not their aliases.
#[derive(Default)]
pub struct Forms(BTreeMap<String, Form>);

impl Forms {
    /// For the operators whose names stand between spaces. A result may have any dtype.
    fn many(
        &mut self,
        names: &str,
        form: impl Fn(&Node) -> Result<Vec<Wire>> + Clone + Send + Sync + 'static,
    ) {
        for name in names.split_whitespace() {
            assert!(self.0.insert(name.to_owned(), Box::new(form.clone())).is_none(), "{name} has two forms");
        }
    }

    fn one(&mut self, names: &str, form: impl Fn(&Node) -> Result<Wire> + Clone + Send + Sync + 'static) {
        self.many(names, move |node| Ok(vec![form(node)?]));
    }
}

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

pub fn write(node: &Node) -> Result<Vec<Wire>> {
    write_as(node.op.name(), node)
}

/// By the form of another operator, whose parameters the node has too.
fn write_as(name: &str, node: &Node) -> Result<Vec<Wire>> {
    FORMS.0.get(name).ok_or_else(|| error!("it has no ONNX form"))?(node)
}
