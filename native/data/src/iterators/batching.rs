//! Cutting an epoch's examples into batches.

use std::sync::Arc;

use garret_tensor::{Result, ResultExt, Tensor, Value, ensure, memory};

use super::prefetch;

pub struct Batch {
    pub data: Value,
    pub label: Value,
    pub ids: Vec<u64>,
    /// How many of the last examples only fill up the batch.
    pub pad: usize,
}

impl Batch {
    /// Dense labels of shape (n, 1) become (n).
    pub(super) fn new(data: impl Into<Value>, label: impl Into<Value>, ids: Vec<u64>) -> Result<Self> {
        let label = match label.into() {
            Value::Dense(label) if label.shape()[1..] == [1] => Tensor::reshaped(label, [ids.len()])?.into(),
            other => other,
        };
        Ok(Self { data: data.into(), label, ids, pad: 0 })
    }
}

/// Gives one example at each call, and then none.
pub type Examples<E> = Box<dyn FnMut() -> Result<Option<E>> + Send>;

pub trait Dataset: Send + Sync + 'static {
    /// Cheap to get: the costly work belongs in [`Self::collate`], where it can use several threads.
    type Example: Send;

    fn examples(self: Arc<Self>, epoch: u64) -> Result<Examples<Self::Example>>;

    fn collate(&self, examples: &[Self::Example]) -> Result<Batch>;

    /// The least memory that an example takes in a batch.
    fn example_bytes(&self) -> usize;

    /// What this one holds besides, until its batch is made.
    fn extra_bytes(_: &Self::Example) -> usize {
        0
    }
}

#[derive(Clone, Copy, Default)]
pub struct Epoch {
    pub number: u64,
    /// How many of its first examples filled up the epoch before.
    pub skip: usize,
}

/// What to do about a last batch that is short.
#[derive(Clone, Copy, PartialEq)]
pub enum LastBatch {
    Drop,
    /// Fill it with the first examples of the next epoch, which then leaves them out.
    Borrow,
    /// Fill it likewise, and leave the next epoch whole.
    Fill,
}

pub enum Step {
    Batch(Box<Batch>),
    End { borrowed: usize },
}

/// Gives an epoch's batches and then its end, after which it is not called again; nor after an error.
pub type Steps = Box<dyn FnMut() -> Result<Step> + Send>;

pub trait Epochs: Send + Sync {
    fn start(self: Arc<Self>, epoch: Epoch) -> Steps;
}

pub struct Batched<D> {
    dataset: Arc<D>,
    batch_size: usize,
    last_batch: LastBatch,
    ahead: usize,
}

impl<D: Dataset> Batched<D> {
    pub fn new(dataset: D, batch_size: usize, last_batch: LastBatch, ahead: usize) -> Result<Self> {
        // Filling a batch repeats examples, so a small file does not bound this.
        let bytes =
            batch_size.saturating_mul(dataset.example_bytes().saturating_add(size_of::<D::Example>()));
        let limit = memory::limit();
        ensure!(bytes <= limit, "a batch of {batch_size} needs {bytes} bytes, and the limit is {limit}");
        Ok(Self { dataset: Arc::new(dataset), batch_size, last_batch, ahead })
    }

    /// Appends examples until there is a batch of them, or no more. Returns how many it added.
    fn take(
        &self,
        source: &mut Examples<D::Example>,
        examples: &mut Vec<D::Example>,
        extra_bytes: &mut usize,
    ) -> Result<usize> {
        let before = examples.len();
        while examples.len() < self.batch_size
            && let Some(example) = source()?
        {
            *extra_bytes += D::extra_bytes(&example);
            memory::check_room(*extra_bytes).within(|| format!("reading a batch of {}", self.batch_size))?;
            examples.push(example);
        }
        Ok(examples.len() - before)
    }
}

impl<D: Dataset> Epochs for Batched<D> {
    fn start(self: Arc<Self>, epoch: Epoch) -> Steps {
        let ahead = self.ahead;
        let mut cursor = Cursor { batched: self, epoch, source: None, seen: epoch.skip, borrowed: None };
        prefetch::in_background(Box::new(move || cursor.step()), ahead)
    }
}

struct Cursor<D: Dataset> {
    batched: Arc<Batched<D>>,
    epoch: Epoch,
    source: Option<Examples<D::Example>>,
    seen: usize,
    /// Known once the last batch is out.
    borrowed: Option<usize>,
}

impl<D: Dataset> Cursor<D> {
    fn step(&mut self) -> Result<Step> {
        if let Some(borrowed) = self.borrowed {
            return Ok(Step::End { borrowed });
        }
        let batched = &*self.batched;
        let source = match &mut self.source {
            Some(source) => source,
            unopened => {
                let source = unopened.insert(batched.dataset.clone().examples(self.epoch.number)?);
                (0..self.epoch.skip).try_for_each(|_| source().map(drop))?;
                source
            }
        };
        let (mut examples, mut extra_bytes) = (Vec::new(), 0);
        self.seen += batched.take(source, &mut examples, &mut extra_bytes)?;
        ensure!(self.seen > 0, "there are no examples to read");
        let pad = batched.batch_size - examples.len();
        if examples.is_empty() || (pad > 0 && batched.last_batch == LastBatch::Drop) {
            return Ok(Step::End { borrowed: 0 });
        }
        while examples.len() < batched.batch_size {
            let added = batched.take(
                &mut batched.dataset.clone().examples(self.epoch.number + 1)?,
                &mut examples,
                &mut extra_bytes,
            )?;
            ensure!(added > 0, "the examples vanished while they were being read");
            self.borrowed = Some(if batched.last_batch == LastBatch::Borrow { pad % self.seen } else { 0 });
        }
        Ok(Step::Batch(Box::new(Batch { pad, ..batched.dataset.collate(&examples)? })))
    }
}
