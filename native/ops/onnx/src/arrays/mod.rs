//! The operators on arrays as such.

mod creation;
mod einsum;
mod elementwise;
mod indexing;
mod ordering;
mod products;
mod random;
mod reductions;
mod sequences;
mod shapes;
mod slicing;

pub use indexing::{gather_elements, scatter};
pub use ordering::softmax_rows;
pub use products::matrix_product;
pub use shapes::as_matrix;
pub use slicing::{checked_lengths, zero_padded};

use crate::definition::Definition;

pub fn definitions() -> Vec<Definition> {
    let families = [
        creation::definitions(),
        elementwise::definitions(),
        indexing::definitions(),
        ordering::definitions(),
        products::definitions(),
        random::definitions(),
        reductions::definitions(),
        sequences::definitions(),
        shapes::definitions(),
        slicing::definitions(),
    ];
    families.into_iter().flatten().collect()
}
