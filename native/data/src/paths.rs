//! The ways in which MXNet's users name files.

use std::fs;
use std::path::PathBuf;

use garret_tensor::{Result, ResultExt, bail, ensure};

/// A plain path, or one that starts with `file://`.
pub fn local_path(name: &str) -> Result<PathBuf> {
    match name.split_once("://") {
        Some(("file", path)) => Ok(path.into()),
        Some((scheme, _)) if scheme.len() > 1 && scheme.chars().all(|c| c.is_ascii_alphanumeric()) => {
            bail!("cannot open {name}: only local files are supported, so copy it from {scheme} first")
        }
        _ => Ok(name.into()),
    }
}

/// The files of a data set: paths joined by `;`, a folder standing for its files in order of name.
pub fn data_files(names: &str) -> Result<Vec<PathBuf>> {
    let whole = local_path(names)?;
    let listed = if whole.exists() {
        vec![whole]
    } else {
        names.split(';').filter(|name| !name.is_empty()).map(local_path).collect::<Result<_>>()?
    };
    let mut files = Vec::new();
    for path in listed {
        let place = || format!("cannot open {}", path.display());
        if !fs::metadata(&path).within(place)?.is_dir() {
            files.push(path);
            continue;
        }
        let first = files.len();
        for entry in fs::read_dir(&path).within(place)? {
            let entry = entry.within(place)?;
            // Spark and file managers leave markers such as _SUCCESS and .DS_Store.
            if entry.path().is_file() && !entry.file_name().to_string_lossy().starts_with(['.', '_']) {
                files.push(entry.path());
            }
        }
        files[first..].sort();
    }
    ensure!(!files.is_empty(), "'{names}' names no files");
    Ok(files)
}
