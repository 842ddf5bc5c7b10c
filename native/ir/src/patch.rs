//! New nodes for a function, which change nothing until they are applied.

use std::ops::Range;

use garret_kernels::elementwise::Number;
use garret_tensor::view::View;
use garret_tensor::{DType, Shape};

use crate::function::{Function, Node, NodeId, Origin, Type, ValueId};
use crate::primitive::Primitive;

pub struct Patch<'a> {
    function: &'a Function,
    /// What the next nodes are named after.
    pub origin: Origin,
    nodes: Vec<Node>,
    types: Vec<Type>,
}

/// A patch that has let go of its function.
pub struct Additions {
    nodes: Vec<Node>,
    types: Vec<Type>,
}

impl<'a> Patch<'a> {
    pub fn new(function: &'a Function, origin: Origin) -> Self {
        Patch { function, origin, nodes: Vec::new(), types: Vec::new() }
    }

    pub fn function(&self) -> &'a Function {
        self.function
    }

    pub fn ty(&self, value: ValueId) -> &Type {
        match value.checked_sub(self.function.value_count()) {
            Some(at) => &self.types[at],
            None => self.function.ty(value),
        }
    }

    pub fn add_node(
        &mut self,
        primitive: Primitive,
        inputs: Vec<ValueId>,
        types: impl IntoIterator<Item = Type>,
    ) -> &mut Node {
        let first = self.function.value_count() + self.types.len();
        self.types.extend(types);
        let outputs = first..self.function.value_count() + self.types.len();
        self.nodes.push(Node {
            primitive,
            inputs,
            outputs,
            regions: Vec::new(),
            origin: self.origin,
            note: None,
        });
        self.nodes.last_mut().expect("one was just added")
    }

    pub fn add_typed(&mut self, primitive: Primitive, inputs: Vec<ValueId>, ty: Type) -> ValueId {
        self.add_node(primitive, inputs, [ty]).outputs.start
    }

    /// A node with one output, of float32.
    pub fn add(&mut self, primitive: Primitive, inputs: Vec<ValueId>, shape: impl Into<Shape>) -> ValueId {
        self.add_typed(primitive, inputs, Type::floats(shape))
    }

    pub fn literal(&mut self, values: impl ExactSizeIterator<Item = f32>) -> ValueId {
        let shape = [values.len()];
        self.add(Primitive::Literal(values.map(Number).collect()), Vec::new(), shape)
    }

    /// The value itself, if it has that dtype.
    pub fn converted(&mut self, value: ValueId, dtype: DType) -> ValueId {
        let ty = self.ty(value).clone();
        if ty.dtype == dtype {
            value
        } else {
            self.add_typed(Primitive::Convert, vec![value], Type { dtype, ..ty })
        }
    }

    /// The source itself, if the view is all of it in order.
    pub fn view(&mut self, source: ValueId, view: &View) -> ValueId {
        if view.is_run() && view.size() == self.ty(source).shape.size() {
            return source;
        }
        let view = view.merged();
        self.add(Primitive::View(view.clone()), vec![source], view.dims())
    }

    pub fn finish(self) -> Additions {
        Additions { nodes: self.nodes, types: self.types }
    }
}

impl Additions {
    /// The patch again, to add more to it.
    pub fn reopen(self, function: &Function, origin: Origin) -> Patch<'_> {
        Patch { function, origin, nodes: self.nodes, types: self.types }
    }

    /// Applies them, to run after all the function's other nodes.
    pub fn append_to(self, function: &mut Function) {
        let added = self.apply(function);
        function.order.extend(added);
    }

    /// The caller places the new nodes in the function's order.
    pub fn apply(self, function: &mut Function) -> Range<NodeId> {
        let (mut types, mut added) = (self.types.into_iter(), 0..0);
        for (at, node) in self.nodes.into_iter().enumerate() {
            let count = node.outputs.len();
            let id = function.add(node, types.by_ref().take(count));
            added = id - at..id + 1;
        }
        added
    }
}
