//! The local key-value store: it sums what several devices push, and hands the result to an updater.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::fmt;
use std::sync::Arc;

use garret_base::{Result, ResultExt, bail, ensure, error};
use garret_ir::{Op, invoke};
use garret_ops::registry;
use garret_tensor::{Context, NDArray, StorageType, Tensor};
use parking_lot::Mutex;

/// Why there are no distributed stores, and what to use.
pub const NO_SERVERS: &str = "Garret has no parameter servers: use the store \"local\" on one machine, and \
                              garret-spark to train on several";

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Key {
    Number(i32),
    Name(String),
}

impl From<i32> for Key {
    fn from(number: i32) -> Key {
        Key::Number(number)
    }
}

impl From<String> for Key {
    fn from(name: String) -> Key {
        Key::Name(name)
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "key {number}"),
            Self::Name(name) => write!(f, "key '{name}'"),
        }
    }
}

/// Is given a key, its number, the pushed sum, and the stored array to change. It runs with no lock held.
pub type Updater = Arc<dyn Fn(&Key, i32, NDArray, NDArray) -> Result<()> + Send + Sync>;

#[derive(Clone)]
struct Entry {
    /// A name's place in the order of initialisation.
    number: i32,
    stored: NDArray,
}

pub struct KvStore {
    kind: String,
    entries: Mutex<HashMap<Key, Entry>>,
    updater: Mutex<Option<Updater>>,
}

impl KvStore {
    pub fn new(kind: &str) -> Result<Self> {
        let kind = kind.to_lowercase();
        ensure!(!kind.contains("dist"), "cannot make the store \"{kind}\". {NO_SERVERS}");
        ensure!(
            !kind.contains("nccl"),
            "the store \"{kind}\" needs GPUs, which Garret does not use: use \"local\""
        );
        Ok(Self { kind, entries: Mutex::default(), updater: Mutex::default() })
    }

    pub fn kind(&self) -> &str {
        &self.kind
    }

    pub fn set_updater(&self, updater: Updater) {
        let _replaced = self.updater.lock().replace(updater);
    }

    /// Stores a copy of each value. After an error none is stored.
    pub fn init(&self, pairs: &[(Key, NDArray)]) -> Result<()> {
        let mut entries = self.entries.lock();
        let mut added = HashMap::new();
        for (key, value) in pairs {
            ensure!(!entries.contains_key(key) && !added.contains_key(key), "{key} is already initialised");
            let number = match (key, entries.keys().next().unwrap_or(&pairs[0].0)) {
                (Key::Number(number), Key::Number(_)) => *number,
                (Key::Name(_), Key::Name(_)) => (entries.len() + added.len()) as i32,
                _ => bail!("one store cannot have both numbers and names as keys"),
            };
            added.insert(key.clone(), Entry { number, stored: copy_of(value)? });
        }
        entries.extend(added);
        Ok(())
    }

    /// Sums the values of each key. The sum goes to the updater, or else replaces what is stored.
    pub fn push(&self, pairs: &[(Key, NDArray)]) -> Result<()> {
        let mut groups = BTreeMap::new();
        for (key, value) in pairs {
            let Entry { number, stored } = self.entry_like(key, value)?;
            groups.entry(number).or_insert_with(|| (key, stored, Vec::new())).2.push(value);
        }
        let updater = self.updater.lock().clone();
        groups.into_iter().try_for_each(|(number, (key, stored, values))| {
            let apply = |sum: NDArray| match &updater {
                Some(update) => update(key, number, sum, stored),
                None => stored.write(sum.read()?),
            };
            sum_of(&values).and_then(apply).within(|| key)
        })
    }

    /// Copies each key's value into its array. Sparse arrays may be left alone, as is MXNet's default.
    pub fn pull(&self, pairs: &[(Key, NDArray)], skips_sparse: bool) -> Result<()> {
        let entries: Vec<_> =
            pairs.iter().map(|(key, target)| self.entry_like(key, target)).collect::<Result<_>>()?;
        let mut wanted = pairs
            .iter()
            .zip(entries)
            .filter(|((_, target), _)| !skips_sparse || target.storage_type() == StorageType::Dense);
        wanted.try_for_each(|((_, target), entry)| target.write(entry.stored.read()?))
    }

    /// Copies these rows of a row-sparse value. They may repeat, in any order.
    pub fn pull_rows(&self, key: &Key, target: &NDArray, rows: &NDArray) -> Result<()> {
        let stored = self.entry_like(key, target)?.stored;
        let are_sparse = [&stored, target].iter().all(|array| array.storage_type() == StorageType::RowSparse);
        ensure!(are_sparse, "pulling rows of {key} needs its value and the target to be row_sparse");
        let rows: Vec<_> =
            BTreeSet::from_iter(rows.read_dense()?.values::<i64>()?.iter().copied()).into_iter().collect();
        let rows = NDArray::new(Tensor::from_slice([rows.len()], &rows)?, Context::CPU);
        invoke(&Op::parse(registry::find("_sparse_retain")?, &[], None)?, &[&stored, &rows], &[target])
            .map(drop)
    }

    fn entry_like(&self, key: &Key, array: &NDArray) -> Result<Entry> {
        let entry =
            self.entries.lock().get(key).cloned().ok_or_else(|| error!("{key} was not initialised"))?;
        let (stored, given) = (entry.stored.shape(), array.shape());
        ensure!(stored == given, "{key} has shape {stored}, not {given}");
        Ok(entry)
    }
}

fn copy_of(array: &NDArray) -> Result<NDArray> {
    Ok(NDArray::new(array.read()?, Context::CPU))
}

fn sum_of(values: &[&NDArray]) -> Result<NDArray> {
    if let [only] = values {
        return copy_of(only);
    }
    let add = Op::parse(registry::find("add_n")?, &[], Some(values.len()))?;
    copy_of(&invoke(&add, values, &[])?[0])
}
