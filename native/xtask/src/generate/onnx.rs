//! The table of ONNX's operators, docs/onnx-operators.md.

use garret_ops_onnx::{OPSETS, definitions};

use super::source::NOTICE;

fn quoted<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    Vec::from_iter(names.into_iter().map(|name| format!("`{name}`"))).join(", ")
}

pub fn page() -> String {
    let rows = definitions().iter().map(|op| {
        format!("| `{}` | {} | {} |\n", op.name, quoted(op.attributes.split_whitespace()), op.limits)
    });
    let mut written =
        Vec::from_iter(garret_export::operators().chain(["_CachedOp", "_cond", "_foreach", "_while_loop"]));
    written.sort_by_key(|name| (name.starts_with('_'), name.to_lowercase()));
    format!(
        "<!-- {NOTICE} -->\n# ONNX operators\n\n## Read\n\n\
         These {} of the default domain load, in opsets {} to {}. A node with another attribute is refused.\n\n\
         | Operator | Attributes | Limits |\n| --- | --- | --- |\n{}\n## Written\n\n\
         These {} of MXNet's have an ONNX form. Where some option of one has none, the error says so.\n\n{}\n",
        definitions().len(),
        OPSETS.start(),
        OPSETS.end(),
        String::from_iter(rows),
        written.len(),
        Vec::from_iter(written.chunks(6).map(|line| quoted(line.iter().copied()))).join(",\n"),
    )
}
