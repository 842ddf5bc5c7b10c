//! The operators that sample images and sounds, and pick boxes.

mod boxes;
mod fourier;
mod grids;
mod resize;

use crate::definition::Definition;

pub fn definitions() -> Vec<Definition> {
    [boxes::definitions(), fourier::definitions(), grids::definitions(), resize::definitions()]
        .into_iter()
        .flatten()
        .collect()
}
