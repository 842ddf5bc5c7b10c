//! All definitions, by name.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use garret_ir::operator::registry::{OpDef, Registry, Subgraphs};

use crate::definition::Definition;
use crate::operator::{OnnxOperator, Text};
use crate::{arrays, control_flow, layers, signals};

/// The versions of the default domain whose meanings are known here. Older ones load where they agree.
pub const OPSETS: RangeInclusive<i64> = 6..=29;

/// Stands before ONNX's name of an operator in a graph.
pub const PREFIX: &str = "onnx.";

static DEFINITIONS: LazyLock<Vec<Definition>> = LazyLock::new(|| {
    let families =
        [arrays::definitions(), control_flow::definitions(), layers::definitions(), signals::definitions()];
    let mut all: Vec<_> = families.into_iter().flatten().collect();
    all.sort_by_key(|definition| definition.name);
    all
});

static REGISTRY: LazyLock<Registry> = LazyLock::new(|| {
    Registry::of(&[|registry| {
        for definition in definitions() {
            let build = move |text: Text, bodies: Subgraphs| {
                Ok(Box::new(OnnxOperator::new(definition, text, bodies)?) as _)
            };
            registry.add_choosing(format!("{PREFIX}{}", definition.name).leak(), &[], "", build).variadic();
        }
    }])
});

/// In the order of their names.
pub fn definitions() -> &'static [Definition] {
    &DEFINITIONS
}

pub fn definition(name: &str) -> Option<&'static Definition> {
    Some(&DEFINITIONS[DEFINITIONS.binary_search_by_key(&name, |definition| definition.name).ok()?])
}

/// By its name with the [`PREFIX`].
pub fn find(name: &str) -> Option<&'static OpDef> {
    name.starts_with(PREFIX).then(|| REGISTRY.find(name).ok())?
}
