//! Pieces of Scala source that all families share.

use super::model::{Argument, Operator};

pub const NOTICE: &str = "Generated from the operator registry by `cargo xtask generate`. Do not edit.";

pub fn file(package: &str, body: &str) -> String {
    format!("// {NOTICE}\npackage {package}\n\n{body}")
}

/// A class or object: its description, its header, and members that blank lines separate.
pub fn template(doc: &str, header: &str, members: impl Iterator<Item = String>) -> String {
    format!("/** {doc} */\n{header} {{\n{}}}\n", members.collect::<Vec<_>>().join("\n"))
}

/// A member's one-paragraph comment.
pub fn summary(text: &str) -> String {
    format!("  /** {} */\n", escape(text))
}

/// A method's comment, with a line for each parameter.
pub fn scaladoc<'a>(operator: &Operator, arguments: impl Iterator<Item = (&'a str, &'a Argument)>) -> String {
    let mut text = format!("  /** {}\n   *\n", escape(&operator.doc));
    for (name, argument) in arguments {
        text += format!("   * @param {name} {}", escape(&argument.description())).trim_end();
        text += "\n";
    }
    text + "   */\n"
}

/// `, "key", name` for each argument: how the hand-written helpers take them.
pub fn keys_and_values<'a>(pairs: impl Iterator<Item = (&'a str, &'a str)>) -> String {
    pairs.map(|(key, name)| format!(", \"{key}\", {name}")).collect()
}

/// Scala's comments nest, and Scaladoc gives `$` and `[[` meanings of their own.
fn escape(text: &str) -> String {
    let line = text.split_whitespace().collect::<Vec<_>>().join(" ");
    line.replace("/*", "/ *").replace("*/", "* /").replace('$', "\\$").replace("[[", "[ [")
}
