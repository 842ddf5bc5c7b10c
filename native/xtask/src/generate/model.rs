//! Operators as the bindings see them.

use std::collections::BTreeMap;

/// An operator under one of its names.
#[derive(Clone)]
pub struct Operator {
    pub name: String,
    /// The name that it was registered under, of which `name` may be an alias.
    pub canonical: String,
    pub doc: String,
    pub arguments: Vec<Argument>,
}

/// Every operator by name, aliases included.
pub type Operators = BTreeMap<String, Operator>;

#[derive(Clone)]
pub struct Argument {
    /// The key that the engine takes.
    pub key: String,
    /// The type in MXNet's notation.
    pub type_text: String,
    pub doc: String,
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Kind {
    Array,
    Arrays,
    Shape,
    Int,
    Long,
    Float,
    Double,
    Boolean,
    Text,
    Other,
}

impl Operator {
    pub fn is_public(&self) -> bool {
        !self.name.starts_with('_')
    }

    /// `Custom` takes whatever its user's class does, so its typed form is written by hand.
    pub fn has_typed_form(&self) -> bool {
        self.is_public() && self.name != "Custom"
    }
}

impl Argument {
    /// The parameter's name in Scala and Java.
    pub fn name(&self) -> &str {
        match self.key.as_str() {
            "var" => "vari",
            "type" => "typeOf",
            key => key,
        }
    }

    pub fn kind(&self) -> Kind {
        let text = self.compact_type();
        match text.split(',').next().unwrap_or_default() {
            _ if text.starts_with('{') => Kind::Text,
            "NDArray" | "Symbol" | "NDArray-or-Symbol" => Kind::Array,
            list if list.ends_with("[]") => Kind::Arrays,
            "Shape(tuple)" | "ShapeorNone" => Kind::Shape,
            "int" | "intorNone" | "int(non-negative)" => Kind::Int,
            "long" | "long(non-negative)" => Kind::Long,
            "float" | "real_t" | "floatorNone" => Kind::Float,
            "double" | "doubleorNone" => Kind::Double,
            "boolean" | "booleanorNone" => Kind::Boolean,
            "string" => Kind::Text,
            _ => Kind::Other,
        }
    }

    pub fn is_input(&self) -> bool {
        matches!(self.kind(), Kind::Array | Kind::Arrays)
    }

    pub fn is_optional(&self) -> bool {
        self.default().is_some()
    }

    pub fn default(&self) -> Option<&str> {
        self.type_text.split_once("optional, default=").map(|(_, value)| value.trim_matches('\''))
    }

    /// The argument's meaning, choices and default, as a sentence or two.
    pub fn description(&self) -> String {
        let mut parts = vec![self.doc.clone()];
        if self.doc.is_empty() && self.is_input() {
            parts.push(if self.kind() == Kind::Array { "An input." } else { "The inputs." }.to_owned());
        }
        if let Some((choices, _)) = self.type_text.strip_prefix('{').and_then(|rest| rest.split_once('}')) {
            parts.push(format!("One of {}.", choices.replace('\'', "`")));
        }
        if let Some(default) = self.default().filter(|default| !default.is_empty()) {
            parts.push(format!("Default: `{default}`."));
        }
        parts.retain(|part| !part.is_empty());
        parts.join(" ")
    }

    fn compact_type(&self) -> String {
        self.type_text.split_whitespace().collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn argument(type_text: &str) -> Argument {
        Argument { key: "type".to_owned(), type_text: type_text.to_owned(), doc: String::new() }
    }

    #[test]
    fn type_strings_give_kind_and_default() {
        let cases = [
            ("NDArray-or-Symbol", Kind::Array, None),
            ("Symbol or Symbol[]", Kind::Arrays, None),
            ("Shape(tuple), optional, default=[]", Kind::Shape, Some("[]")),
            ("int (non-negative), required", Kind::Int, None),
            ("int or None, optional, default='None'", Kind::Int, Some("None")),
            ("{'a', 'b'},optional, default='a'", Kind::Text, Some("a")),
            ("tuple of <float>, required", Kind::Other, None),
            ("", Kind::Other, None),
        ];
        for (text, kind, default) in cases {
            assert_eq!((argument(text).kind(), argument(text).default()), (kind, default), "{text}");
        }
    }

    #[test]
    fn keywords_are_renamed() {
        assert_eq!(argument("int").name(), "typeOf");
    }
}
