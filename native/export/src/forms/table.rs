//! The table that families add their forms to.

use std::collections::BTreeMap;

use garret_base::Result;

use crate::node::Node;
use crate::writer::Wire;

type Form = Box<dyn Fn(&Node) -> Result<Vec<Wire>> + Send + Sync>;

/// By the operators' own names, not their aliases.
#[derive(Default)]
pub struct Forms(pub BTreeMap<String, Form>);

impl Forms {
    /// For the operators whose names stand between spaces. A result may have any dtype.
    pub fn many(
        &mut self,
        names: &str,
        form: impl Fn(&Node) -> Result<Vec<Wire>> + Clone + Send + Sync + 'static,
    ) {
        for name in names.split_whitespace() {
            assert!(self.0.insert(name.to_owned(), Box::new(form.clone())).is_none(), "{name} has two forms");
        }
    }

    pub fn one(&mut self, names: &str, form: impl Fn(&Node) -> Result<Wire> + Clone + Send + Sync + 'static) {
        self.many(names, move |node| Ok(vec![form(node)?]));
    }
}
