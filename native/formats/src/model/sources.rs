//! Finding a model's graph and weights among files: by MXNet's file names, and failing those by content.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

use garret_base::file::refuse_stand_ins;
use garret_base::{Error, Result, ResultExt, bail, error};
use garret_symbol::Symbol;
use garret_symbol::limits::{MAX_JSON_BYTES, check_json};

use super::Model;
use super::archive::{Archive, Budget, Content};
use super::candidates::{Candidates, Evidence, Standing, checkpoint_parts};
use super::onnx_file::{Files, OnnxFile, read_whole};
use crate::arrays::{ArrayList, npz, params, safetensors};
use crate::{Json, onnx};

/// SageMaker's built-in algorithms put a zip inside their tar.
const MAX_NESTING: usize = 3;
/// Enough to reach a tar header's magic.
const SNIFFED_BYTES: u64 = 512;
/// Weight files of different prefixes, any of which a graph that comes later may turn out to be for.
const MAX_RIVAL_WEIGHTS: usize = 4;
/// The most files that a message explains.
const MAX_PASSED_OVER: usize = 10;
const GRAPH_ENDING: &str = "-symbol.json";

impl Model {
    /// Loads `<prefix>-symbol.json` and `<prefix>-<epoch>.params`; with no epoch, the latest.
    pub fn from_prefix(prefix: &str, epoch: Option<u32>) -> Result<Self> {
        load(prefix, |found| {
            found.add_file(Path::new(&format!("{prefix}{GRAPH_ENDING}")), 0)?;
            let numbered = |epoch| Ok(format!("{prefix}-{epoch:04}.params").into());
            found.add_file(&epoch.map_or_else(|| latest_checkpoint(prefix), numbered)?, 0)
        })
    }

    /// Loads an ONNX file, or a graph file and a weight file in either order, or a folder or an archive that holds them.
    pub fn from_files(paths: &[PathBuf]) -> Result<Self> {
        let names: Vec<_> = paths.iter().map(|path| path.display().to_string()).collect();
        load(&names.join(" and "), |found| {
            paths.iter().try_for_each(|path| {
                if path.is_dir() { found.add_folder(path) } else { found.add_file(path, 0) }
            })
        })
    }

    /// As [`Self::from_files`], from each file's name and content.
    pub fn from_bytes(files: &[(String, &[u8])]) -> Result<Self> {
        let names: Vec<_> = files.iter().map(|(name, _)| name.as_str()).collect();
        load(&names.join(" and "), |found| {
            files
                .iter()
                .try_for_each(|(name, bytes)| found.add(name, Ok((bytes.len() as u64, &mut &bytes[..])), 0))
        })
    }
}

fn load(source: &str, search: impl Fn(&mut Found) -> Result<()>) -> Result<Model> {
    let mut found = Found::new(None);
    let files_at = |depth: usize| {
        let mut found = Found::new(Some((depth, Files::new())));
        search(&mut found).map(|()| found.gathered.map(|gathered| gathered.1).unwrap_or_default())
    };
    search(&mut found).and_then(|()| found.into_model(files_at)).map_err(|fault| {
        let cause = fault.to_string();
        let cause = cause.strip_prefix(&format!("{source}: ")).unwrap_or(&cause);
        Error::of(fault.kind(), format_args!("cannot load {source}: {cause}")).blaming_model()
    })
}

/// Dangling links too, since one may be the latest checkpoint.
fn entries_of(folder: &Path) -> Result<Vec<PathBuf>> {
    let list = || fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<std::io::Result<Vec<_>>>();
    let mut entries = list().within(|| format!("cannot list {}", folder.display()))?;
    entries.sort();
    Ok(entries)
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
    let latest = entries_of(whole.parent().unwrap_or(&whole))?.into_iter().filter_map(ours).max();
    latest.map(|(_, path)| path).ok_or_else(|| error!("there is no file {prefix}-<epoch>.params"))
}

#[derive(Clone, Copy)]
enum Kind {
    Graph,
    Weights,
    Onnx,
    /// Or an archive whose first file is an array.
    Npz,
    Archive(Archive),
    Other,
}

impl Kind {
    /// None if the name leaves it to the content.
    fn by_name(name: &str) -> Option<Self> {
        let name = name.to_ascii_lowercase();
        let ends_with = |endings: &[&str]| endings.iter().any(|ending| name.ends_with(ending));
        // macOS and Jupyter leave these beside the files that they copy or edit.
        let is_shadow = |part: &str| part.starts_with("._") || part == ".ipynb_checkpoints";
        if name.rsplit(['/', '\\']).take(2).any(is_shadow)
            || (ends_with(&[".gz"]) && !ends_with(&[".tar.gz"]))
        {
            Some(Self::Other)
        } else if ends_with(&[GRAPH_ENDING]) {
            Some(Self::Graph)
        } else if ends_with(&[".onnx"]) {
            Some(Self::Onnx)
        } else {
            ends_with(&[".params", ".safetensors"]).then_some(Self::Weights)
        }
    }

    fn by_content(start: &[u8]) -> Self {
        let text = start.strip_prefix("\u{feff}".as_bytes()).unwrap_or(start).trim_ascii_start();
        if params::has_magic(start) || safetensors::has_header(start) {
            Self::Weights
        } else if npz::starts_with_array(start) {
            Self::Npz
        } else if let Some(archive) = Archive::sniff(start) {
            Self::Archive(archive)
        } else if text.starts_with(b"{") {
            Self::Graph
        } else if onnx::starts_like_a_model(start) {
            Self::Onnx
        } else {
            Self::Other
        }
    }
}

struct Found {
    graphs: Candidates<Symbol>,
    weights: Candidates<ArrayList>,
    onnx: Candidates<OnnxFile>,
    /// The file that is being read, if it is on a disk.
    path: Option<PathBuf>,
    /// Of the first file that the caller named and that is no part of a model, unless it holds an ONNX model's weights.
    stray: Option<Error>,
    /// In a second pass, for those weights: a depth, and all files there.
    gathered: Option<(usize, Files)>,
    /// Archives and JSON files that might hold a part of the model but could not be read, with their depths.
    unreadable: Vec<(usize, Error)>,
    /// Why files that might have been the graph were passed over.
    passed_over: Vec<String>,
    budget: Budget,
}

impl Found {
    fn new(gathered: Option<(usize, Files)>) -> Found {
        Found {
            graphs: Candidates::new("graph", 1),
            weights: Candidates::new("weight file", MAX_RIVAL_WEIGHTS),
            onnx: Candidates::new("ONNX model", 1),
            path: None,
            stray: None,
            gathered,
            unreadable: Vec::new(),
            passed_over: Vec::new(),
            budget: Budget::default(),
        }
    }

    fn add_folder(&mut self, folder: &Path) -> Result<()> {
        let mut files = entries_of(folder)?;
        let is_named = |path: &Path| Kind::by_name(&path.to_string_lossy()).is_some();
        files.retain(|path| path.is_file() || is_named(path));
        // The likeliest first, so that the rest is never read.
        files.sort_by_key(|path| {
            Reverse((is_named(path), path.to_str().and_then(checkpoint_parts).map(|(_, epoch)| epoch)))
        });
        // A folder's archives are not opened: they are often the very model, still packed.
        files.iter().try_for_each(|path| self.add_file(path, MAX_NESTING))
    }

    fn add_file(&mut self, path: &Path, depth: usize) -> Result<()> {
        let name = path.display().to_string();
        self.path = Some(path.to_owned());
        match File::open(path).and_then(|file| Ok((file.metadata()?.len(), BufReader::new(file)))) {
            Ok((length, mut source)) => self.add(&name, Ok((length, &mut source)), depth),
            Err(cause) => self.add(&name, Err(cause.into()), depth),
        }
    }

    /// Takes in one file. At depth 0 the caller named it, so it must be a part of the model.
    fn add(&mut self, name: &str, content: Content, depth: usize) -> Result<()> {
        if let Some((wanted, files)) = &mut self.gathered {
            let Ok((length, source)) = content else { return Ok(()) };
            if depth == *wanted {
                files.push((name.to_owned(), read_whole(length, source)?));
            } else if let Some(archive) = Archive::sniff(source.fill_buf()?) {
                self.add_archive(archive, length, source, depth)?;
            }
            return Ok(());
        }
        let named = (Evidence::Name, Reverse(depth));
        match Kind::by_name(name).filter(|_| depth > 0) {
            Some(Kind::Graph) => self.graphs.offer(name, named, || {
                content
                    .and_then(|(length, source)| {
                        Symbol::from_json_with_unsupported(&read_json(length, source)?)
                    })
                    .within(|| name)
            }),
            Some(Kind::Weights) => self.weights.offer(name, named, || {
                content.and_then(|(length, source)| read_weights(length, source)).within(|| name)
            }),
            Some(Kind::Onnx) if !self.is_settled_at(depth) => self.add_onnx(name, content, named),
            Some(_) => {}
            None if self.is_settled_at(depth) => {}
            None if depth == 0 => {
                let outcome =
                    content.and_then(|(length, source)| self.add_by_content(name, length, source, 0));
                self.stray = self.stray.take().or(outcome.within(|| name).err());
            }
            None => {
                let Ok((length, source)) = content else { return Ok(()) };
                let outcome = self.add_by_content(name, length, source, depth).within(|| name);
                self.unreadable.extend(outcome.err().map(|fault| (depth, fault)));
            }
        }
        Ok(())
    }

    fn add_by_content(
        &mut self,
        name: &str,
        length: u64,
        source: &mut dyn BufRead,
        depth: usize,
    ) -> Result<()> {
        let mut start = Vec::new();
        source.take(SNIFFED_BYTES).read_to_end(&mut start)?;
        let source = &mut start.as_slice().chain(source);
        let standing = (if depth == 0 { Evidence::Caller } else { Evidence::Content }, Reverse(depth));
        match Kind::by_content(&start) {
            Kind::Weights => {
                self.weights.offer(name, standing, || read_weights(length, source).within(|| name))
            }
            Kind::Onnx if depth == 0 => self.add_onnx(name, Ok((length, source)), standing),
            Kind::Npz => self.add_npz(name, &npz::whole_zip(length, source)?, depth)?,
            Kind::Graph if depth > 0 && (length > MAX_JSON_BYTES || self.graphs.outrank(standing)) => {}
            Kind::Graph => {
                let json = read_json(length, source)?;
                // Vocabularies, hyperparameters and signatures are JSON too.
                if depth == 0 || String::from_utf8_lossy(&json).contains("\"arg_nodes\"") {
                    self.graphs
                        .offer(name, standing, || Symbol::from_json_with_unsupported(&json).within(|| name));
                }
            }
            Kind::Archive(archive) if depth < MAX_NESTING => {
                self.add_archive(archive, length, source, depth)?
            }
            _ => {
                let unknown = error!(
                    "at byte 0: not an ONNX model, a graph's JSON, a .params, .npz or safetensors file, or an archive of those"
                );
                let fault = refuse_stand_ins(&start).err().unwrap_or(unknown);
                if depth == 0 {
                    return Err(fault);
                } else if name.ends_with(".json") && self.passed_over.len() < MAX_PASSED_OVER {
                    self.passed_over.push(format!("; {name}: {fault}"));
                }
            }
        }
        Ok(())
    }

    fn add_onnx(&mut self, name: &str, content: Content, standing: Standing) {
        let path = self.path.clone();
        self.onnx.offer(name, standing, || match (content.within(|| name)?, path) {
            (_, Some(path)) => Ok(OnnxFile::OnDisk(path)),
            ((length, source), None) => OnnxFile::read(length, source, standing.1.0).within(|| name),
        })
    }

    fn add_npz(&mut self, name: &str, mut bytes: &[u8], depth: usize) -> Result<()> {
        if !npz::has_other_files(bytes) {
            let standing = (if depth == 0 { Evidence::Caller } else { Evidence::Arrays }, Reverse(depth));
            self.weights.offer(name, standing, || npz::from_bytes(bytes).within(|| name));
        } else if depth < MAX_NESTING {
            self.add_archive(Archive::Zip, bytes.len() as u64, &mut bytes, depth)?;
        }
        Ok(())
    }

    fn add_archive(
        &mut self,
        archive: Archive,
        length: u64,
        source: &mut dyn BufRead,
        depth: usize,
    ) -> Result<()> {
        let budget = self.budget.clone();
        self.path = None;
        archive
            .for_each_file(length, source, &budget, &mut |inner, content| self.add(inner, content, depth + 1))
    }

    /// Whether a file at this depth no longer matters, unless its own name is a model's.
    fn is_settled_at(&self, depth: usize) -> bool {
        let best_within = (Evidence::Name, Reverse(depth + 1));
        depth > 0 && self.graphs.outrank(best_within) && self.weights.outrank(best_within)
    }

    /// Where there are both, it is MXNet's model: the other is often an export of it.
    fn into_model(self, files_at: impl Fn(usize) -> Result<Files>) -> Result<Model> {
        if !self.onnx.is_empty() && (self.graphs.is_empty() || self.weights.is_empty()) {
            let (name, file) = self.onnx.choose(None)?;
            return file.import(&name, files_at).map(Model::from).within(|| name);
        }
        self.stray.clone().map_or(Ok(()), Err)?;
        if let Some((_, fault)) = self.unreadable.iter().find(|(depth, _)| !self.is_settled_at(*depth)) {
            return Err(fault.clone());
        }
        if self.graphs.is_empty() {
            let absent = || error!("no graph was found{}", self.passed_over.concat());
            return Err(self.weights.first_fault().unwrap_or_else(absent));
        }
        let (name, symbol) = self.graphs.choose(None)?;
        if self.weights.is_empty() {
            bail!("no weight file was found");
        }
        let prefix = name.get(..name.len().saturating_sub(GRAPH_ENDING.len()));
        Model::new(symbol, self.weights.choose(prefix)?.1)
    }
}

fn read_json(length: u64, source: &mut dyn BufRead) -> Result<Vec<u8>> {
    check_json(length)?;
    let mut json = Vec::new();
    source.take(length).read_to_end(&mut json)?;
    Ok(json)
}

fn read_weights(length: u64, source: &mut dyn BufRead) -> Result<ArrayList> {
    let mut start = Vec::new();
    source.take(SNIFFED_BYTES).read_to_end(&mut start)?;
    let is_safetensors = !params::has_magic(&start) && safetensors::has_header(&start);
    let read = if is_safetensors { safetensors::read } else { params::read };
    read(length, &mut start.as_slice().chain(source))
}
