//! MXNet's native iterators. Each kind is a [`Dataset`]; batching, rewinding and reading ahead are shared.

mod batching;
mod csv;
mod image;
mod libsvm;
mod mnist;
mod prefetch;

use std::ops::Range;
use std::path::PathBuf;
use std::sync::Arc;

use garret_ops::params::{Argument, Attrs, Params};
use garret_ops::prelude::*;

pub use batching::Batch;
use batching::{Batched, Dataset, Epoch, Epochs, LastBatch, Step};

pub struct IteratorKind {
    pub name: &'static str,
    pub doc: &'static str,
    settings: &'static [fn() -> Vec<Argument>],
    open: fn(Settings) -> Result<Arc<dyn Epochs>>,
}

pub static KINDS: [IteratorKind; 9] = [
    csv::KIND,
    image::detection::KIND,
    image::classification::FLOAT_V1,
    image::classification::UINT8_V1,
    image::classification::FLOAT,
    image::classification::UINT8,
    image::classification::INT8,
    libsvm::KIND,
    mnist::KIND,
];

params! {
    struct Delivery {
        /// The most batches to prepare ahead.
        prefetch_buffer: u64 = "4",
        /// Accepted for compatibility: batches are always in the CPU's memory.
        ctx: String as "{'cpu', 'gpu'}" = "gpu",
        /// The dtype of the batches, if not the iterator's own.
        dtype: Option<DType> as "{None, 'bfloat16', 'float16', 'float32', 'float64', 'int32', 'int64', 'int8', 'uint8'}" = "None",
    }
}

params! {
    struct Batching {
        /// The examples in a batch.
        batch_size: usize where 1..,
        /// Begins the next epoch after the examples that filled up this one's last batch.
        round_batch: bool = "1",
    }
}

params! {
    struct Partition {
        /// The number of parts to divide the examples into.
        num_parts: usize as "int" = "1" where 1..,
        /// The part to read, from 0.
        part_index: usize as "int" = "0",
    }
}

impl Partition {
    fn check(&self) -> Result<()> {
        let Self { num_parts, part_index } = self;
        ensure!(part_index < num_parts, "part_index {part_index} must be less than num_parts {num_parts}");
        Ok(())
    }

    /// This part of `count` examples, where parts differ in size by at most one.
    fn even_share(&self, count: usize) -> Result<Range<usize>> {
        self.check()?;
        let bound = |part: usize| (count as u128 * part as u128 / self.num_parts as u128) as usize;
        Ok(bound(self.part_index)..bound(self.part_index + 1))
    }
}

/// The user's keys and values. Several structs of parameters read from them, each ignoring the rest.
#[derive(Clone, Copy)]
struct Settings<'a>(&'a [(&'a str, &'a str)]);

impl Settings<'_> {
    fn parse<P: Params>(self) -> Result<P> {
        let arguments = P::arguments();
        let own = self.0.iter().filter(|(key, _)| arguments.iter().any(|argument| argument.name == *key));
        P::parse(Attrs(&own.copied().collect::<Vec<_>>()))
    }

    /// Batches a data set as `batch_size`, `round_batch` and `prefetch_buffer` say.
    fn batched(self, dataset: impl Dataset) -> Result<Arc<dyn Epochs>> {
        let Batching { batch_size, round_batch } = self.parse()?;
        let last_batch = if round_batch { LastBatch::Borrow } else { LastBatch::Fill };
        let ahead = self.parse::<Delivery>()?.prefetch_buffer as usize;
        Ok(Arc::new(Batched::new(dataset, batch_size, last_batch, ahead)?))
    }
}

/// The shape of one example, which must hold something.
fn example_shape(name: &str, dims: &Dims) -> Result<Shape> {
    let shape = dims.sizes().within(|| name)?;
    ensure!(!shape.is_empty() && shape.checked_size()? > 0, "{name} cannot be {shape}");
    Ok(shape)
}

/// `shape` with a batch axis in front.
fn batch_shape(batch_size: usize, shape: &[usize]) -> Shape {
    [&[batch_size], shape].concat().into()
}

/// Checks that a file of labels keeps step with the examples, of which `count` came before.
fn check_paired(has_example: bool, has_label: bool, count: u64, label_files: &[PathBuf]) -> Result<()> {
    let Some(file) = label_files.last().map(|file| file.display()) else { return Ok(()) };
    ensure!(has_label || !has_example, "{file} ends after {count} labels, and there are more examples");
    if has_label && !has_example {
        log::warn!("{file} has more labels than the {count} examples: check that their rows line up");
    }
    Ok(())
}

impl IteratorKind {
    pub fn named(name: &str) -> Option<&'static Self> {
        KINDS.iter().find(|kind| kind.name == name)
    }

    pub fn arguments(&self) -> Vec<Argument> {
        self.settings.iter().flat_map(|arguments| arguments()).chain(Delivery::arguments()).collect()
    }

    /// Unknown keys are ignored, since bindings pass their own through.
    pub fn create(&self, settings: &[(&str, &str)]) -> Result<DataIterator> {
        let epochs = (self.open)(Settings(settings)).within(|| self.name)?;
        Ok(DataIterator { name: self.name, epochs, epoch: Epoch::default(), state: State::Rewound })
    }
}

pub struct DataIterator {
    name: &'static str,
    epochs: Arc<dyn Epochs>,
    epoch: Epoch,
    state: State,
}

enum State {
    Rewound,
    Reading { steps: batching::Steps, batch: Box<Batch> },
    Ended { borrowed: usize },
    Failed(garret_tensor::Error),
}

impl DataIterator {
    /// Whether there is another batch. After the end or an error, the answer stays until a rewind.
    pub fn advance(&mut self) -> Result<bool> {
        self.state = match std::mem::replace(&mut self.state, State::Rewound) {
            State::Rewound => Self::step(self.epochs.clone().start(self.epoch)),
            State::Reading { steps, .. } => Self::step(steps),
            settled => settled,
        };
        match &self.state {
            State::Failed(error) => Err(error!("{}: {error}", self.name)),
            state => Ok(matches!(state, State::Reading { .. })),
        }
    }

    fn step(mut steps: batching::Steps) -> State {
        match steps() {
            Ok(Step::Batch(batch)) => State::Reading { steps, batch },
            Ok(Step::End { borrowed }) => State::Ended { borrowed },
            Err(error) => State::Failed(error),
        }
    }

    pub fn batch(&self) -> Result<&Batch> {
        match &self.state {
            State::Reading { batch, .. } => Ok(batch),
            _ => bail!("{} has no current batch: advance it first", self.name),
        }
    }

    /// Only an epoch that was read to its end hands borrowed examples on, so how far the background
    /// thread had got never shows.
    pub fn rewind(&mut self) {
        let skip = match std::mem::replace(&mut self.state, State::Rewound) {
            State::Rewound => return,
            State::Ended { borrowed } => borrowed,
            State::Reading { .. } | State::Failed(_) => 0,
        };
        self.epoch = Epoch { number: self.epoch.number + 1, skip };
    }
}
