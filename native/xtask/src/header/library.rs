//! The natives that a built library holds, for any platform.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use object::{BinaryFormat, NameOrOrdinal, Object, ObjectSection};

pub struct Library {
    /// The exported `Java_` symbols.
    pub exports: BTreeSet<String>,
    /// By symbol. The `natives!` macro derives them from the Rust functions' parameter types.
    pub descriptors: BTreeMap<String, String>,
}

impl Library {
    pub fn read(path: &Path) -> Result<Self> {
        let parse = || Self::parse(&fs::read(path)?);
        parse().with_context(|| format!("cannot read the library {}", path.display()))
    }

    fn parse(bytes: &[u8]) -> Result<Self> {
        let file = object::File::parse(bytes)?;
        let (section, prefix) =
            if file.format() == BinaryFormat::MachO { ("__natives", "_") } else { (".natives", "") };
        let mut exports = BTreeSet::new();
        for export in file.exports()? {
            if let NameOrOrdinal::Name(name) = export?.name() {
                let name = str::from_utf8(name)?.strip_prefix(prefix);
                exports.extend(name.filter(|name| name.starts_with("Java_")).map(String::from));
            }
        }
        let records = file.section_by_name(section).with_context(|| format!("no section {section}"))?;
        let descriptors = str::from_utf8(records.data()?)?
            .split('\0')
            .filter_map(|record| record.split_once(' '))
            .map(|(symbol, descriptor)| (symbol.to_string(), descriptor.to_string()))
            .collect();
        Ok(Self { exports, descriptors })
    }
}
