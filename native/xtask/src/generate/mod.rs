//! Writes the Scala and Java operator methods, the operator references and the C headers.

mod c_interface;
mod java;
mod model;
mod onnx;
mod outputs;
mod reference;
mod scala;
mod source;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use garret_ops::registry;

use model::{Argument, Operator, Operators};

pub fn project_root() -> Result<PathBuf> {
    Ok(Path::new(&std::env::var("CARGO_MANIFEST_DIR")?).join("../.."))
}

pub fn write(root: &Path) -> Result<()> {
    for (path, content) in outputs::files(&registered()) {
        let path = root.join(path);
        // An untouched file is one that sbt need not compile again.
        if !holds(&path, &content) {
            fs::create_dir_all(path.parent().expect("a path below the root"))?;
            fs::write(&path, content).with_context(|| format!("cannot write {}", path.display()))?;
        }
    }
    Ok(())
}

pub fn check(root: &Path) -> Result<()> {
    let files = outputs::files(&registered());
    let stale: Vec<_> = files
        .iter()
        .filter(|(path, content)| !holds(&root.join(path), content))
        .map(|file| &*file.0)
        .collect();
    ensure!(stale.is_empty(), "run `cargo xtask generate`, since these are stale:\n  {}", stale.join("\n  "));
    Ok(())
}

fn holds(path: &Path, content: &str) -> bool {
    fs::read_to_string(path).is_ok_and(|found| found.lines().eq(content.lines()))
}

fn registered() -> Operators {
    let mut operators = Operators::new();
    for def in registry::all() {
        let arguments: Vec<_> = def
            .arguments()
            .iter()
            .map(|a| Argument { key: a.name.to_owned(), type_text: a.type_text.clone(), doc: a.doc.clone() })
            .collect();
        for &name in [def.name()].iter().chain(def.aliases()) {
            let (name, canonical, doc) = (name.to_owned(), def.name().to_owned(), def.doc().to_owned());
            operators.insert(name.clone(), Operator { name, canonical, doc, arguments: arguments.clone() });
        }
    }
    operators
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_checked_in_files_are_fresh() {
        check(&project_root().unwrap()).unwrap();
    }

    #[test]
    fn check_names_a_file_that_differs_from_what_was_written() {
        let root = tempfile::tempdir().unwrap();
        write(root.path()).unwrap();
        check(root.path()).unwrap();
        fs::write(root.path().join("docs/operators.md"), "edited").unwrap();
        let message = check(root.path()).unwrap_err().to_string();
        assert!(message.contains("docs/operators.md") && !message.contains(".scala"), "{message}");
    }
}
