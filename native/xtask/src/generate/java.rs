//! The family for Java callers, and its parameter classes.

use std::collections::BTreeMap;

use super::model::{Argument, Kind, Operator, Operators};
use super::source::{file, keys_and_values, scaladoc, summary, template};

const PACKAGE: &str = "org.apache.mxnet.javaapi";

pub fn methods(operators: &Operators) -> String {
    let body = template(
        "The operators. Null stands for an omitted argument, `out` included.",
        "abstract class NDArrayBase",
        selected(operators).map(method),
    );
    file(PACKAGE, &body)
}

pub fn parameter_classes(operators: &Operators) -> String {
    let classes: Vec<_> = selected(operators).filter(|op| has_class(op)).map(parameter_class).collect();
    file(PACKAGE, &classes.join("\n"))
}

/// Of two names that differ only in case, the later in byte order: the one in lower case. Their classes
/// would be one file on macOS and Windows.
fn selected(operators: &Operators) -> impl Iterator<Item = &Operator> {
    let typed = operators.values().filter(|op| op.has_typed_form());
    typed.map(|op| (op.name.to_lowercase(), op)).collect::<BTreeMap<_, _>>().into_values()
}

fn has_class(operator: &Operator) -> bool {
    operator.arguments.iter().filter(|a| a.is_optional()).count() >= 2
}

fn method(operator: &Operator) -> String {
    let name = &operator.name;
    let arguments = || operator.arguments.iter();
    if has_class(operator) {
        let getters: Vec<_> = arguments().map(|a| format!("po.get{}()", capitalized(a))).collect();
        let pairs = keys_and_values(arguments().zip(&getters).map(|(a, getter)| (&*a.key, &**getter)));
        format!(
            "{}  def {name}(po: {name}Param): Array[NDArray] =\n    \
             JavaOperators.call(\"{name}\", po.getOut(){pairs})\n",
            summary(&operator.doc)
        )
    } else {
        let parameters: String = arguments().map(|a| format!("{}: {}, ", a.name(), type_of(a))).collect();
        format!(
            "{}  def {name}({parameters}out: NDArray): Array[NDArray] =\n    \
             JavaOperators.call(\"{name}\", out{})\n",
            scaladoc(operator, arguments().map(|a| (a.name(), a))),
            keys_and_values(arguments().map(|a| (&*a.key, a.name())))
        )
    }
}

fn parameter_class(operator: &Operator) -> String {
    let class = format!("{}Param", operator.name);
    let required = operator.arguments.iter().filter(|a| !a.is_optional());
    let constructor: Vec<_> = required.map(|a| format!("{}: {}", a.name(), type_of(a))).collect();
    let accessors = operator.arguments.iter().map(|argument| {
        let (name, property, type_name) = (argument.name(), capitalized(argument), type_of(argument));
        let getter = format!("  def get{property}(): {type_name} = {name}\n");
        if !argument.is_optional() {
            return getter;
        }
        format!(
            "  private var {name}: {type_name} = null\n{getter}{}  \
             def set{property}({name}: {type_name}): {class} = {{ this.{name} = {name}; this }}\n",
            summary(&argument.description())
        )
    });
    let out = format!(
        "  private var out: org.apache.mxnet.NDArray = null\n  \
         def getOut(): org.apache.mxnet.NDArray = out\n  \
         def setOut(out: NDArray): {class} = {{ this.out = NDArray.toNDArray(out); this }}\n"
    );
    template(
        &format!("The arguments of `NDArray.{}`.", operator.name),
        &format!("class {class}({})", constructor.join(", ")),
        accessors.chain([out]),
    )
}

fn type_of(argument: &Argument) -> &'static str {
    match argument.kind() {
        Kind::Array => "NDArray",
        Kind::Arrays => "Array[NDArray]",
        Kind::Shape => "Shape",
        Kind::Int => "java.lang.Integer",
        Kind::Long => "java.lang.Long",
        Kind::Float => "java.lang.Float",
        Kind::Double => "java.lang.Double",
        Kind::Boolean => "java.lang.Boolean",
        Kind::Text => "String",
        Kind::Other => "Object",
    }
}

fn capitalized(argument: &Argument) -> String {
    let (first, rest) = argument.name().split_at(1);
    first.to_uppercase() + rest
}
