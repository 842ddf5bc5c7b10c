//! `CSVIter`: dense examples, one to a row of text.

use std::marker::PhantomData;
use std::path::PathBuf;
use std::str::FromStr;
use std::sync::Arc;

use garret_ops::params::Params;
use garret_ops::prelude::*;

use super::batching::{Batch, Dataset, Epochs, Examples};
use super::{Batching, Delivery, IteratorKind, Settings, batch_shape, example_shape};
use crate::paths::data_files;
use crate::text::{Row, RowsOfFiles, number};

pub const KIND: IteratorKind = IteratorKind {
    name: "CSVIter",
    doc: "Reads one example from each row of a table of numbers, and its label from the same row of another.",
    settings: &[Options::arguments, Batching::arguments],
    open,
};

params! {
    struct Options {
        /// The file of examples, or a folder of such files.
        data_csv: String,
        /// The shape of one example.
        data_shape: Dims,
        /// The file of labels, or a folder of such files. Without it, labels are 0.
        label_csv: String = "NULL",
        /// The shape of one label.
        label_shape: Dims = "[1]",
    }
}

struct Table {
    files: Vec<PathBuf>,
    shape: Shape,
    shape_key: &'static str,
}

struct Csv<T> {
    data: Table,
    labels: Option<Table>,
    dtype: DType,
    element: PhantomData<T>,
}

struct Example<T> {
    id: u64,
    data: Vec<T>,
    label: Vec<T>,
}

fn open(settings: Settings) -> Result<Arc<dyn Epochs>> {
    let options: Options = settings.parse()?;
    let table = |names: &str, shape_key, dims| {
        Ok::<_, garret_tensor::Error>(Table {
            files: data_files(names)?,
            shape: example_shape(shape_key, dims)?,
            shape_key,
        })
    };
    let data = table(&options.data_csv, "data_shape", &options.data_shape)?;
    let labels =
        (options.label_csv != "NULL").then(|| table(&options.label_csv, "label_shape", &options.label_shape));
    let (labels, dtype) = (labels.transpose()?, settings.parse::<Delivery>()?.dtype.unwrap_or(DType::F32));
    match dtype {
        DType::F64 => settings.batched(Csv::<f64> { data, labels, dtype, element: PhantomData }),
        _ if dtype.is_float() => settings.batched(Csv::<f32> { data, labels, dtype, element: PhantomData }),
        _ => settings.batched(Csv::<i64> { data, labels, dtype, element: PhantomData }),
    }
}

impl<T: Element + FromStr> Csv<T> {
    fn parse(&self, table: &Table, row: &Row) -> Result<Vec<T>> {
        let cell = |(column, cell)| self.value(cell).within(|| format!("column {column}"));
        let Table { shape, shape_key, .. } = table;
        // One cell too many shows that the row is too long.
        let cells = (1_usize..).zip(row.cells()).take(shape.size().saturating_add(1));
        let values: Vec<T> = cells.map(cell).collect::<Result<_>>()?;
        ensure!(
            values.len() == shape.size(),
            "{shape_key} {shape} needs {} values, not {}",
            shape.size(),
            row.cells().count()
        );
        Ok(values)
    }

    fn value(&self, cell: &str) -> Result<T> {
        if self.dtype.is_float() {
            return number(cell, "a number");
        }
        // Programs that write floats spell whole numbers as 3.0 or 3e+00.
        let as_float = || cell.parse::<f64>().ok().filter(|n| n.fract() == 0.0 && n.abs() < 2f64.powi(53));
        let value = number::<i64>(cell, "a whole number")
            .or_else(|error| as_float().map(|n| n as i64).ok_or(error))?;
        let fits = with_element!(self.dtype, Stored => Stored::from_i64(value).as_i64() == value);
        ensure!(fits, "{value} does not fit in {}", self.dtype);
        Ok(T::from_i64(value))
    }

    fn stacked<'a>(
        &self,
        shape: &[usize],
        rows: impl ExactSizeIterator<Item = &'a Vec<T>>,
    ) -> Result<Tensor> {
        Tensor::from(Buf::collect(batch_shape(rows.len(), shape), rows.flatten().copied())?).cast(self.dtype)
    }
}

impl<T: Element + FromStr> Dataset for Csv<T> {
    type Example = Example<T>;

    fn examples(self: Arc<Self>, _: u64) -> Result<Examples<Example<T>>> {
        let mut data = RowsOfFiles::new(&self.data.files);
        let mut labels = self.labels.as_ref().map(|table| RowsOfFiles::new(&table.files));
        let mut count = 0;
        Ok(Box::new(move || {
            let data = data.next(|row| self.parse(&self.data, &row))?;
            let label = match labels.as_mut().zip(self.labels.as_ref()) {
                Some((rows, table)) => {
                    let label = rows.next(|row| self.parse(table, &row))?;
                    super::check_paired(data.is_some(), label.is_some(), count, &table.files)?;
                    label
                }
                None => Some(vec![T::default()]),
            };
            count += 1;
            Ok(data.zip(label).map(|(data, label)| Example { id: count - 1, data, label }))
        }))
    }

    fn collate(&self, examples: &[Example<T>]) -> Result<Batch> {
        let data = self.stacked(&self.data.shape, examples.iter().map(|example| &example.data))?;
        let label_shape = self.labels.as_ref().map_or(&[1][..], |table| &table.shape);
        let label = self.stacked(label_shape, examples.iter().map(|example| &example.label))?;
        Batch::new(data, label, examples.iter().map(|example| example.id).collect())
    }

    fn example_bytes(&self) -> usize {
        self.data.shape.size().saturating_mul(size_of::<T>())
    }
}
