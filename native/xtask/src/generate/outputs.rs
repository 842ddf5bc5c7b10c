//! Which file holds what.

use super::model::Operators;
use super::scala::Family;
use super::{c_interface, java, onnx, reference, scala};

const FOLDER: &str = "jvm/core/src/main/scala/org/apache/mxnet/generated";

/// Each generated file's path from the project's root, and its content.
pub fn files(operators: &Operators) -> Vec<(String, String)> {
    let source = |name: &str, content| (format!("{FOLDER}/{name}.scala"), content);
    let mut files = vec![
        ("docs/operators.md".to_owned(), reference::page(operators)),
        ("docs/onnx-operators.md".to_owned(), onnx::page()),
        source("JavaNDArrayBase", java::methods(operators)),
        source("JavaParams", java::parameter_classes(operators)),
    ];
    for family in [Family::NDArray, Family::Symbol] {
        let name = family.name();
        files.extend([
            source(&format!("{name}Base"), scala::untyped(family, operators)),
            source(&format!("{name}APIBase"), scala::typed(family, operators)),
            source(&format!("{name}RandomAPIBase"), scala::random(family, operators)),
            source(&format!("Contrib{name}"), scala::contrib(family, operators)),
        ]);
    }
    files.extend(c_interface::files());
    files
}
