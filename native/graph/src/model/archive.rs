//! Reading the files of a tar, a gzipped tar or a zip. Nothing is written to disk.

use std::cell::Cell;
use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::rc::Rc;

use flate2::bufread::MultiGzDecoder;
use garret_tensor::{Buf, Result, ResultExt, ensure};

pub const MAX_UNPACKED_BYTES: u64 = 16 << 30;
pub const MAX_ARCHIVE_ENTRIES: u64 = 100_000;
/// Of a tar's headers for one file, whose long names the `tar` crate reads into memory.
const MAX_HEADER_BYTES: u64 = 1 << 20;

/// The bytes and entries that an archive and those inside it have claimed so far.
#[derive(Clone, Default)]
pub(super) struct Budget(Rc<Cell<(u64, u64)>>);

impl Budget {
    fn claim(&self, bytes: u64) -> Result<()> {
        let (total, entries) = self.0.get();
        let (total, entries) = (total.saturating_add(bytes), entries + 1);
        ensure!(
            total <= MAX_UNPACKED_BYTES,
            "the archive unpacks to {total} bytes or more; the limit is {MAX_UNPACKED_BYTES}"
        );
        ensure!(entries <= MAX_ARCHIVE_ENTRIES, "the archive has more than {MAX_ARCHIVE_ENTRIES} entries");
        self.0.set((total, entries));
        Ok(())
    }
}

/// Is given a file's name, length and content.
type Visit<'a> = &'a mut dyn FnMut(&str, u64, &mut dyn BufRead) -> Result<()>;

#[derive(Clone, Copy)]
pub(super) enum Archive {
    Tar,
    GzippedTar,
    Zip,
}

impl Archive {
    pub fn sniff(start: &[u8]) -> Option<Self> {
        match start {
            [0x1f, 0x8b, ..] => Some(Self::GzippedTar),
            [b'P', b'K', 3, 4, ..] => Some(Self::Zip),
            _ => (start.get(257..262) == Some(b"ustar")).then_some(Self::Tar),
        }
    }

    pub fn for_each_file(
        self,
        length: u64,
        source: &mut dyn BufRead,
        budget: &Budget,
        visit: Visit,
    ) -> Result<()> {
        match self {
            Self::Tar => read_tar(source, budget, visit),
            Self::GzippedTar => read_tar(&mut MultiGzDecoder::new(source), budget, visit),
            Self::Zip => read_zip(length, source, budget, visit),
        }
    }
}

/// Counts what is read, and refuses to go past a bound that moves from file to file.
struct Metered<'a> {
    source: &'a mut dyn Read,
    position: &'a Cell<u64>,
    bound: &'a Cell<u64>,
}

impl Read for Metered<'_> {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        if self.position.get() > self.bound.get() {
            return Err(io::Error::other(format!("more than {MAX_HEADER_BYTES} bytes lie outside any file")));
        }
        let count = self.source.read(bytes)?;
        self.position.set(self.position.get() + count as u64);
        Ok(count)
    }
}

fn read_tar(source: &mut dyn Read, budget: &Budget, visit: Visit) -> Result<()> {
    let (position, bound) = (Cell::new(0), Cell::new(MAX_HEADER_BYTES));
    let mut archive = tar::Archive::new(Metered { source, position: &position, bound: &bound });
    let place = || format!("corrupt archive at unpacked byte {}", position.get());
    for entry in archive.entries().within(place)? {
        let entry = entry.within(place)?;
        budget.claim(entry.size())?;
        bound.set(position.get() + entry.size() + MAX_HEADER_BYTES);
        if entry.header().entry_type().is_file() {
            let name = String::from_utf8_lossy(&entry.path_bytes()).into_owned();
            visit(&name, entry.size(), &mut BufReader::new(entry))?;
        }
    }
    // Gzip's checksum comes last, and is all that would show a damaged weight.
    io::copy(&mut archive.into_inner(), &mut io::sink()).map(drop).within(place)
}

fn read_zip(length: u64, source: &mut dyn Read, budget: &Budget, visit: Visit) -> Result<()> {
    // A zip's directory is at its end, so it cannot be streamed.
    let mut whole = Buf::<u8>::scratch([length as usize])?;
    source.read_exact(&mut whole)?;
    let mut archive = zip::ZipArchive::new(Cursor::new(&whole[..]))
        .within(|| format!("corrupt zip, in the directory that ends at byte {length}"))?;
    for index in 0..archive.len() {
        budget
            .claim(archive.by_index_raw(index).within(|| format!("corrupt zip, at entry {index}"))?.size())?;
    }
    for index in 0..archive.len() {
        let entry = archive.by_index(index).within(|| format!("corrupt zip, at entry {index}"))?;
        let (name, size, start) = (entry.name().to_owned(), entry.size(), entry.header_start());
        if entry.is_file() {
            // One byte more than it claims, so that the end is reached and the checksum compared.
            let mut content = BufReader::new(entry.take(size + 1));
            visit(&name, size, &mut content)?;
            let rest = io::copy(&mut content, &mut io::sink());
            rest.within(|| format!("corrupt zip, in {name} from byte {start}"))?;
        }
    }
    Ok(())
}
