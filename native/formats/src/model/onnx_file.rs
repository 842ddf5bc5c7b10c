//! An ONNX file among a model's sources, and the files of weights beside it.

use std::fs::File;
use std::io::{BufRead, Read, Seek, SeekFrom};
use std::path::{Component, Path, PathBuf};

use garret_base::{Result, ensure, error};
use garret_tensor::{DType, Tensor};

use crate::onnx::{self, Imported, limits};

pub(super) enum OnnxFile {
    /// Read only once it is chosen.
    OnDisk(PathBuf),
    /// With the number of archives that it lies in.
    Read(Tensor, usize),
}

/// The names and bytes of files.
pub(super) type Files = Vec<(String, Tensor)>;

pub(super) fn read_whole(length: u64, source: &mut dyn BufRead) -> Result<Tensor> {
    let mut bytes = Tensor::scratch(DType::U8, [length as usize])?;
    source.read_exact(bytes.bytes_mut()?)?;
    Ok(bytes)
}

impl OnnxFile {
    pub fn read(length: u64, source: &mut dyn BufRead, depth: usize) -> Result<Self> {
        limits::check_length(length)?;
        Ok(Self::Read(read_whole(length, source)?, depth))
    }

    /// `files_at` gives all files that lie in so many archives. It is called only if weights are external.
    pub fn import(self, name: &str, files_at: impl Fn(usize) -> Result<Files>) -> Result<Imported> {
        match self {
            Self::OnDisk(path) => {
                let file = File::open(&path)?;
                let length = file.metadata()?.len();
                limits::check_length(length)?;
                let bytes = read_whole(length, &mut std::io::BufReader::new(file))?;
                onnx::read(bytes, &mut |location, offset, into| read_beside(&path, location, offset, into))
            }
            Self::Read(bytes, depth) => {
                let mut files = None;
                let mut unnamed = None;
                onnx::read(bytes, &mut |location, offset, into| {
                    let files =
                        files.get_or_insert_with(|| files_at(depth)).as_ref().map_err(Clone::clone)?;
                    let content = find(files, name, location).or_else(|| {
                        // A caller who gives two byte arrays names neither.
                        let is_the_one = depth == 0
                            && files.len() == 2
                            && *unnamed.get_or_insert(location.to_owned()) == location;
                        files.iter().find(|file| is_the_one && file.0 != name).map(|file| file.1.bytes())
                    });
                    let content = content.ok_or_else(|| error!("it is not among the model's files"))?;
                    Ok(content.get(offset as usize..).unwrap_or_default().read_exact(into)?)
                })
            }
        }
    }
}

fn find<'a>(files: &'a Files, model: &str, location: &Path) -> Option<&'a [u8]> {
    fn parts(path: &Path) -> impl Iterator<Item = Component<'_>> {
        path.components().filter(|part| *part != Component::CurDir)
    }
    let wanted = Path::new(model).parent()?.join(location);
    files.iter().find(|file| parts(Path::new(&file.0)).eq(parts(&wanted))).map(|file| file.1.bytes())
}

fn read_beside(model: &Path, location: &Path, offset: u64, into: &mut [u8]) -> Result<()> {
    let folder = std::path::absolute(model)?.with_file_name("");
    let target = folder.join(location).canonicalize()?;
    // A cache such as Hugging Face's has links to both files, which lie together elsewhere.
    let is_within =
        target.starts_with(folder.canonicalize()?) || target.parent() == model.canonicalize()?.parent();
    ensure!(is_within && target.is_file(), "it is no file within the model's folder");
    let mut file = File::open(target)?;
    file.seek(SeekFrom::Start(offset))?;
    Ok(file.read_exact(into)?)
}
