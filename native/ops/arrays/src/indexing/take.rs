//! Looking up whole slices by index.

use garret_ir::prelude::*;

use crate::common::dims::types_of_first_input;
use crate::common::rows::{OutOfRange, Rows};
use crate::sparse::csr;

params! {
    pub struct Embedding {
        /// The number of rows of the table.
        input_dim: usize as "int" where 1..,
        /// The length of each row.
        output_dim: usize as "int" where 1..,
        /// The type of the table, unless inference finds another.
        dtype: DType as "{'bfloat16', 'float16', 'float32', 'float64', 'int32', 'int64', 'int8', 'uint8'}" = "float32",
        /// Makes the table's gradient row-sparse.
        sparse_grad: bool = "0",
    }
}

params! {
    pub struct SparseEmbeddingParams {
        /// The number of rows of the table.
        input_dim: usize as "int" where 1..,
        /// The length of each row.
        output_dim: usize as "int" where 1..,
        /// The type of the table, unless inference finds another.
        dtype: DType as "{'bfloat16', 'float16', 'float32', 'float64', 'int32', 'int64', 'int8', 'uint8'}" = "float32",
        /// Has no effect: the gradient is always summed in one order.
        deterministic: bool = "0",
    }
}

impl Embedding {
    fn rows(&self, indices: &Tensor) -> Result<Rows> {
        let chosen = OutOfRange::Clip.positions(indices, self.input_dim)?;
        Ok(Rows { outer: 1, len: self.input_dim, width: self.output_dim, chosen })
    }

    /// Negative ids pass, since many programs pad with them.
    fn check_ids(&self, ids: &Tensor) -> Result<()> {
        let rows = self.input_dim;
        match ids.values::<f64>()?.iter().find(|id| id.is_nan() || **id >= rows as f64) {
            Some(id) => bail!(
                "id {id} is not in the table of {rows} rows; check the vocabulary, or set clampIds to use the nearest row"
            ),
            None => Ok(()),
        }
    }
}

impl Operator for Embedding {
    fn shapes(&self, shapes: &mut Shapes) -> Result<()> {
        shapes.set_input(1, [self.input_dim, self.output_dim])?;
        let Some(mut dims) = shapes.input(0).dims() else { return Ok(()) };
        dims.push(Some(self.output_dim));
        shapes.set_output(0, dims)
    }

    fn types(&self, types: &mut Types) -> Result<()> {
        let dtype = types.same([1], [0])?.unwrap_or(self.dtype);
        types.set_input(1, dtype)?;
        types.set_output(0, dtype)
    }

    fn storage(&self, inputs: &[StorageType]) -> Option<StorageType> {
        (inputs == [StorageType::Dense, StorageType::RowSparse]).then_some(StorageType::Dense)
    }

    fn forward(&self, call: &mut Call) -> Result<()> {
        if call.mode.checks_ids {
            self.check_ids(call.input(0))?;
        }
        let rows = self.rows(call.input(0))?;
        match &call.inputs()[1] {
            Value::Dense(table) => call.set_output(0, rows.read(table)?),
            Value::Sparse(table) => call.set_output(0, rows.read_sparse(table)?),
        }
    }

    fn backward_reads(&self) -> Reads {
        Reads::Inputs
    }

    fn has_sparse_gradient(&self, input: usize, _: &[StorageType]) -> bool {
        input == 1 && self.sparse_grad
    }

    fn backward(&self, back: &mut Backward) -> Result<()> {
        if !back.wants(1) {
            return Ok(());
        }
        let (rows, head) = (self.rows(back.input(0))?, back.head(0)?);
        match self.sparse_grad {
            true => back.set_gradient(1, rows.pull_back_sparse(&head, back.input_shape(1))?),
            false => back.set_gradient(1, rows.pull_back(&head)?),
        }
    }
}

params! {
    pub struct Take {
        /// The axis to index.
        axis: i32 = "0",
        /// Whether an index out of range moves to the nearest end, is an error, or wraps around.
        mode: OutOfRange = "clip",
    }
}

impl Take {
    fn rows(&self, shape: &Shape, indices: &Tensor) -> Result<Rows> {
        let axis = resolve_axis(self.axis, shape.len())?;
        Ok(Rows::along(shape, axis, self.mode.positions(indices, shape[axis])?))
    }
}

impl Operator for Take {
    fn shapes(&self, shapes: &mut Shapes) -> Result<()> {
        let (Some(mut dims), Some(indices)) = (shapes.input(0).dims(), shapes.input(1).dims()) else {
            return Ok(());
        };
        let axis = resolve_axis(self.axis, dims.len())?;
        dims.splice(axis..=axis, indices);
        shapes.set_output(0, dims)
    }

    fn types(&self, types: &mut Types) -> Result<()> {
        types_of_first_input(types)
    }

    fn storage(&self, inputs: &[StorageType]) -> Option<StorageType> {
        (self.axis == 0 && inputs == [StorageType::Csr, StorageType::Dense]).then_some(StorageType::Csr)
    }

    fn forward(&self, call: &mut Call) -> Result<()> {
        let rows = self.rows(call.inputs()[0].shape(), call.input(1))?;
        let Some(matrix) = call.inputs()[0].as_sparse() else {
            return call.set_output(0, rows.read(call.input(0))?);
        };
        ensure!(call.input(1).rank() == 1, "the rows of a csr array are taken by a vector of indices");
        call.set_output(0, csr::choose(matrix, call.output_shape(0)?, &|at| rows.chosen[at] as usize, &Some)?)
    }

    fn backward_reads(&self) -> Reads {
        Reads::Inputs
    }

    fn backward(&self, back: &mut Backward) -> Result<()> {
        back.set_gradient(0, self.rows(back.input_shape(0), back.input(1))?.pull_back(&back.head(0)?)?)
    }
}

pub fn register(registry: &mut Registry) {
    let doc = "Replaces each index with that row of a table. Indices out of range move to the nearest end.";
    registry
        .add::<Embedding>("Embedding", &["data", "weight"], doc)
        .alias(&["_npx_embedding", "_sparse_Embedding"]);
    let doc = "`Embedding` with a row-sparse gradient.";
    registry
        .add_with("_contrib_SparseEmbedding", &["data", "weight"], doc, |p: SparseEmbeddingParams| {
            Ok(Embedding {
                input_dim: p.input_dim,
                output_dim: p.output_dim,
                dtype: p.dtype,
                sparse_grad: true,
            })
        })
        .list_as::<Embedding>();
    registry
        .add::<Take>("take", &["a", "indices"], "Picks slices along an axis by index.")
        .alias(&["_npi_take"]);
}
