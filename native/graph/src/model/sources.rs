//! Finding a model's graph and weights among files, which are told apart by content.

use std::fs;
use std::io::{BufRead, Read};
use std::path::{Path, PathBuf};

use garret_tensor::formats::file::{read_file, refuse_stand_ins};
use garret_tensor::formats::{ArrayList, params, safetensors};
use garret_tensor::{Result, ResultExt, bail, ensure, error};

use super::Model;
use super::archive::{Archive, Budget};
use crate::Symbol;
use crate::limits::{MAX_JSON_BYTES, check_json};

/// SageMaker's built-in algorithms put a zip inside their tar.
const MAX_NESTING: usize = 3;
/// Enough to reach a tar header's magic.
const SNIFFED_BYTES: u64 = 512;
/// The most files that a message explains.
const MAX_PASSED_OVER: usize = 10;

impl Model {
    /// Loads `<prefix>-symbol.json` and `<prefix>-<epoch>.params`; with no epoch, the latest.
    pub fn from_prefix(prefix: &str, epoch: Option<u32>) -> Result<Self> {
        let mut found = Found::default();
        found.add_file(Path::new(&format!("{prefix}-symbol.json")), true)?;
        let weights = match epoch {
            Some(epoch) => PathBuf::from(format!("{prefix}-{epoch:04}.params")),
            None => latest_checkpoint(prefix)?,
        };
        found.add_file(&weights, true)?;
        found.into_model().within(|| prefix)
    }

    /// Loads a graph file and a weight file in either order, or a folder or an archive that holds them.
    pub fn from_files(paths: &[PathBuf]) -> Result<Self> {
        let mut found = Found::default();
        for path in paths {
            if path.is_dir() { found.add_folder(path)? } else { found.add_file(path, true)? }
        }
        let names: Vec<_> = paths.iter().map(|path| path.display().to_string()).collect();
        found.into_model().within(|| format!("cannot load {}", names.join(" and ")))
    }

    /// As [`Self::from_files`], from each file's name (for messages) and content.
    pub fn from_bytes(files: &[(String, &[u8])]) -> Result<Self> {
        let mut found = Found::default();
        for (name, mut content) in files.iter().map(|(name, content)| (name, *content)) {
            found
                .add(name, content.len() as u64, &mut content, 0, true)
                .within(|| format!("cannot load {name}"))?;
        }
        let names: Vec<_> = files.iter().map(|(name, _)| name.as_str()).collect();
        found.into_model().within(|| format!("cannot load {}", names.join(" and ")))
    }
}

/// The prefix and epoch of `<prefix>-<epoch>.params`.
fn checkpoint_parts(name: &str) -> Option<(&str, u32)> {
    let (prefix, epoch) = name.strip_suffix(".params")?.rsplit_once('-')?;
    Some((prefix, epoch.parse().ok()?))
}

fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let list = || fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<std::io::Result<Vec<_>>>();
    let mut files = list().within(|| format!("cannot list {}", folder.display()))?;
    files.retain(|path| path.is_file());
    files.sort();
    Ok(files)
}

fn latest_checkpoint(prefix: &str) -> Result<PathBuf> {
    let whole = std::path::absolute(format!("{prefix}-0.params"))?;
    let parts = |path: &Path| {
        checkpoint_parts(path.file_name()?.to_str()?).map(|(stem, epoch)| (stem.to_owned(), epoch))
    };
    let stem = parts(&whole).map(|(stem, _)| stem);
    let ours = |path: PathBuf| {
        parts(&path).filter(|(other, _)| Some(other) == stem.as_ref()).map(|(_, epoch)| (epoch, path))
    };
    let latest = files_in(whole.parent().unwrap_or(&whole))?.into_iter().filter_map(ours).max();
    latest.map(|(_, path)| path).ok_or_else(|| error!("there is no file {prefix}-<epoch>.params"))
}

/// A second graph or weight file is refused unread, so that an archive cannot pile them up.
#[derive(Default)]
struct Found {
    graph: Option<(String, Symbol)>,
    weights: Option<(String, ArrayList)>,
    /// Why files that were named like a model's were passed over.
    passed_over: Vec<String>,
    budget: Budget,
}

impl Found {
    fn add_folder(&mut self, folder: &Path) -> Result<()> {
        let mut files = files_in(folder)?;
        // Latest first, so that earlier checkpoints are never read.
        files.sort_by_key(|path| {
            std::cmp::Reverse(path.to_str().and_then(checkpoint_parts).map(|(_, epoch)| epoch))
        });
        files.iter().try_for_each(|path| self.add_file(path, false))
    }

    fn add_file(&mut self, path: &Path, required: bool) -> Result<()> {
        // A folder's archives are not opened: they are often the very model, still packed.
        let depth = if required { 0 } else { MAX_NESTING };
        read_file(path, |length, source| {
            self.add(&path.display().to_string(), length, source, depth, required)
        })
    }

    /// Takes in one file. Unless it is `required`, one that is no part of a model is passed over.
    fn add(
        &mut self,
        name: &str,
        length: u64,
        source: &mut dyn BufRead,
        depth: usize,
        required: bool,
    ) -> Result<()> {
        let mut start = Vec::new();
        source.take(SNIFFED_BYTES).read_to_end(&mut start)?;
        let source = &mut start.as_slice().chain(source);
        let text = start.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&start).trim_ascii_start();
        if params::has_magic(&start) {
            self.add_weights(name, || params::read(length, source))
        } else if safetensors::has_header(&start) {
            self.add_weights(name, || safetensors::read(length, source))
        } else if let Some(archive) = Archive::sniff(&start).filter(|_| depth < MAX_NESTING) {
            archive.for_each_file(length, source, &self.budget.clone(), &mut |inner, length, content| {
                self.add(inner, length, content, depth + 1, false).within(|| inner)
            })
        } else if text.starts_with(b"{") && (required || length <= MAX_JSON_BYTES) {
            check_json(length)?;
            let mut content = Vec::new();
            source.take(length).read_to_end(&mut content)?;
            // Hyperparameters and signatures are JSON too.
            if required || String::from_utf8_lossy(&content).contains("\"nodes\"") {
                refuse_second(&self.graph, "graph", name)?;
                self.graph = Some((name.to_owned(), Symbol::from_json_with_unsupported(&content)?));
            }
            Ok(())
        } else {
            let unknown = error!(
                "at byte 0: not a graph's JSON, a .params or safetensors file, or an archive of those"
            );
            let fault = refuse_stand_ins(&start).err().unwrap_or(unknown);
            ensure!(!required, "{fault}");
            let is_named_as_model =
                [".params", ".json", ".safetensors"].iter().any(|ending| name.ends_with(ending));
            if is_named_as_model && self.passed_over.len() < MAX_PASSED_OVER {
                self.passed_over.push(format!("; {name}: {fault}"));
            }
            Ok(())
        }
    }

    /// Of several checkpoints of one prefix, only the latest is kept.
    fn add_weights(&mut self, name: &str, read: impl FnOnce() -> Result<ArrayList>) -> Result<()> {
        let held = self.weights.as_ref().and_then(|(held, _)| checkpoint_parts(held));
        match held.zip(checkpoint_parts(name)).filter(|(held, new)| held.0 == new.0) {
            Some((held, new)) if held.1 > new.1 => return Ok(()),
            Some(_) => self.weights = None,
            None => refuse_second(&self.weights, "weight file", name)?,
        }
        self.weights = Some((name.to_owned(), read()?));
        Ok(())
    }

    fn into_model(self) -> Result<Model> {
        let absent = |what| error!("no {what} was found{}", self.passed_over.concat());
        let (_, symbol) = self.graph.ok_or_else(|| absent("graph"))?;
        Model::new(symbol, self.weights.ok_or_else(|| absent("weight file"))?.1)
    }
}

fn refuse_second<T>(held: &Option<(String, T)>, what: &str, name: &str) -> Result<()> {
    let Some((first, _)) = held else { return Ok(()) };
    bail!("there is more than one {what} ({first}, {name}); name the two files to load")
}
