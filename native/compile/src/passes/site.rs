//! What a rule sees of the function.

use std::cell::{Cell, RefCell};
use std::sync::Arc;

use garret_base::Result;
use garret_ir::formula::Formula;
use garret_ir::function::{Function, Node, ValueId};
use garret_ir::patch::Patch;
use garret_ir::primitive::Primitive;
use garret_tensor::view::View;
use garret_tensor::{Value, Values};

/// Adds nodes to the patch, and returns the value that is to replace the site's.
pub type Rule = fn(&Site, &mut Patch) -> Option<ValueId>;

/// Computes a constant.
pub type Evaluate<'a> = dyn FnMut(&Function, ValueId) -> Result<Arc<Value>> + 'a;

/// A node of one output. All nodes before it have had their turn.
pub struct Site<'a, 'e> {
    pub function: &'a Function,
    pub node: &'a Node,
    pub evaluate: RefCell<&'a mut Evaluate<'e>>,
    /// Why a rule that nearly applied did not.
    pub miss: Cell<Option<&'static str>>,
    pub is_training: bool,
}

impl<'a> Site<'a, '_> {
    pub fn formula(&self) -> Option<Formula> {
        Formula::of(self.function, self.node)
    }

    pub fn is_constant(&self) -> bool {
        self.function.is_constant(self.node.outputs.start)
    }

    /// The source and the view, if a view makes this value.
    pub fn view_behind(&self, value: ValueId) -> Option<(ValueId, &'a View)> {
        let node = self.function.producer(value);
        if let Primitive::View(view) = &node.primitive { Some((node.inputs[0], view)) } else { None }
    }

    /// Whether the view is all of the value, in order.
    pub fn is_whole(&self, value: ValueId, view: &View) -> bool {
        view.is_run() && view.size() == self.function.size(value)
    }

    /// The node that makes a value, if its one reader may absorb it.
    pub fn sole_producer(&self, value: ValueId) -> Option<&'a Node> {
        self.require(self.function.uses(value) == 1, "its input has other readers")?;
        Some(self.function.producer(value))
    }

    /// A constant's elements. One that cannot be computed is left for the plan, which reports why.
    pub fn floats(&self, value: ValueId) -> Option<Values<f32>> {
        let content =
            self.function.is_constant(value).then(|| self.evaluate.borrow_mut()(self.function, value))?;
        content.ok()?.as_dense()?.values().ok()
    }

    /// Gives up unless the condition holds, and keeps the first such reason for the plan's description.
    pub fn require(&self, condition: bool, otherwise: &'static str) -> Option<()> {
        self.miss.set(self.miss.get().or((!condition).then_some(otherwise)));
        condition.then_some(())
    }

    pub fn needs<T>(&self, found: Option<T>, otherwise: &'static str) -> Option<T> {
        self.require(found.is_some(), otherwise).and(found)
    }
}
