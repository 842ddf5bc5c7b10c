//! `LibSVMIter`: sparse examples, one to a row of `label index:value ...`.

use std::ops::Range;
use std::path::PathBuf;
use std::sync::Arc;

use garret_ops::params::Params;
use garret_ops::prelude::*;

use super::batching::{Batch, Dataset, Epochs, Examples};
use super::{Batching, Delivery, IteratorKind, Partition, Settings, check_paired};
use crate::paths::data_files;
use crate::text::{RowsOfFiles, number};

pub const KIND: IteratorKind = IteratorKind {
    name: "LibSVMIter",
    doc: "Reads sparse examples in LibSVM's format, with indices from 0, as csr batches.",
    settings: &[Options::arguments, Partition::arguments, Batching::arguments],
    open,
};

params! {
    struct Options {
        /// The file of examples, or a folder of such files.
        data_libsvm: String,
        /// The number of columns, as a shape of one axis.
        data_shape: Dims,
        /// A file whose rows are sparse labels. Without it, the label is the first number of each example.
        label_libsvm: String = "NULL",
        /// The number of columns of `label_libsvm`, as a shape of one axis.
        label_shape: Dims = "[1]",
    }
}

struct Table {
    files: Vec<PathBuf>,
    columns: usize,
    shape_key: &'static str,
}

struct LibSvm {
    data: Table,
    labels: Option<Table>,
    rows: Range<usize>,
    dtype: DType,
}

#[derive(Default)]
struct SparseRow {
    label: f32,
    /// In ascending order of column.
    entries: Vec<(usize, f32)>,
}

struct Example {
    id: u64,
    data: SparseRow,
    label: SparseRow,
}

fn open(settings: Settings) -> Result<Arc<dyn Epochs>> {
    let (options, partition): (Options, Partition) = (settings.parse()?, settings.parse()?);
    let data = Table::new(&options.data_libsvm, "data_shape", &options.data_shape)?;
    let has_labels = options.label_libsvm != "NULL";
    ensure!(has_labels || options.label_shape[..] == [1], "label_shape must be (1) without label_libsvm");
    let labels = has_labels.then(|| Table::new(&options.label_libsvm, "label_shape", &options.label_shape));
    let rows =
        partition.even_share(if partition.num_parts == 1 { usize::MAX } else { data.count_rows()? })?;
    let dtype = settings.parse::<Delivery>()?.dtype.unwrap_or(DType::F32);
    settings.batched(LibSvm { data, labels: labels.transpose()?, rows, dtype })
}

impl Table {
    fn new(names: &str, shape_key: &'static str, shape: &Dims) -> Result<Self> {
        let &[columns @ 1..=i64::MAX] = &shape[..] else {
            bail!("{shape_key} must be one positive number of columns, not {:?}", shape.0);
        };
        Ok(Self { files: data_files(names)?, columns: columns as usize, shape_key })
    }

    fn count_rows(&self) -> Result<usize> {
        let (mut rows, mut count) = (RowsOfFiles::new(&self.files), 0);
        while rows.next(|_| Ok(()))?.is_some() {
            count += 1;
        }
        Ok(count)
    }

    fn rows_from(&self, first: usize) -> Result<RowsOfFiles> {
        let mut rows = RowsOfFiles::new(&self.files);
        (0..first).try_for_each(|_| rows.next(|_| Ok(())).map(drop))?;
        Ok(rows)
    }

    /// A weight after the label, a query id and a comment are passed over. An index alone has the value 1.
    fn parse(&self, line: &str) -> Result<SparseRow> {
        let mut words = line.split('#').next().unwrap_or_default().split_whitespace();
        let label =
            number(words.next().and_then(|word| word.split(':').next()).unwrap_or_default(), "a label")?;
        let entry = |word: &str| {
            let (index, value) = word.split_once(':').unwrap_or((word, "1"));
            let Self { columns, shape_key, .. } = self;
            let index: usize = number(index, "an index")?;
            ensure!(
                index < *columns,
                "index {index} is outside {shape_key} ({columns}); indices count from 0"
            );
            Ok((index, number(value, "a number")?))
        };
        let mut entries: Vec<_> =
            words.filter(|word| !word.starts_with("qid:")).map(entry).collect::<Result<_>>()?;
        entries.sort_unstable_by_key(|entry| entry.0);
        if let Some(pair) = entries.windows(2).find(|pair| pair[0].0 == pair[1].0) {
            bail!("index {} appears twice", pair[0].0);
        }
        Ok(SparseRow { label, entries })
    }

    fn stacked(&self, rows: &[&SparseRow], dtype: DType) -> Result<Sparse> {
        let entries = || rows.iter().flat_map(|row| &row.entries);
        let count = entries().count();
        let values = Tensor::from(Buf::collect([count], entries().map(|entry| entry.1))?).cast(dtype)?;
        let indices = Buf::collect([count], entries().map(|entry| entry.0 as i64))?;
        let mut starts = Buf::<i64>::zeros([rows.len() + 1])?;
        for (index, row) in rows.iter().enumerate() {
            starts[index + 1] = starts[index] + row.entries.len() as i64;
        }
        Sparse::csr([rows.len(), self.columns].into(), values, starts.into(), indices.into())
    }
}

impl Dataset for LibSvm {
    type Example = Example;

    fn examples(self: Arc<Self>, _: u64) -> Result<Examples<Example>> {
        let mut data = self.data.rows_from(self.rows.start)?;
        let mut labels = self.labels.as_ref().map(|table| table.rows_from(self.rows.start)).transpose()?;
        let mut ids = self.rows.clone().map(|row| row as u64);
        Ok(Box::new(move || {
            let Some(id) = ids.next() else { return Ok(None) };
            let data = data.next(|row| self.data.parse(row.text))?;
            let mut label = None;
            if let Some((rows, table)) = labels.as_mut().zip(self.labels.as_ref()) {
                label = rows.next(|row| table.parse(row.text))?;
                check_paired(data.is_some(), label.is_some(), id, &table.files)?;
            }
            Ok(data.map(|data| Example { id, data, label: label.unwrap_or_default() }))
        }))
    }

    fn collate(&self, examples: &[Example]) -> Result<Batch> {
        let (data, labels): (Vec<_>, Vec<_>) =
            examples.iter().map(|example| (&example.data, &example.label)).unzip();
        let label: Value = match &self.labels {
            Some(table) => table.stacked(&labels, self.dtype)?.into(),
            None => Tensor::from(Buf::collect([data.len()], data.iter().map(|row| row.label))?)
                .cast(self.dtype)?
                .into(),
        };
        Batch::new(
            self.data.stacked(&data, self.dtype)?,
            label,
            examples.iter().map(|example| example.id).collect(),
        )
    }

    fn extra_bytes(example: &Example) -> usize {
        size_of_val(&example.data.entries[..]) + size_of_val(&example.label.entries[..])
    }

    fn example_bytes(&self) -> usize {
        size_of::<i64>()
    }
}
