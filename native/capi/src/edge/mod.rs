//! How values cross to and from C, and how a function is declared.

mod call;
mod declare;
mod handles;
mod lists;
mod values;

pub use call::{set_last_error, status};
pub use declare::Declaration;
pub(crate) use declare::functions;
pub use handles::{Handle, Of, free, pointer};
pub use lists::{Given, Later, Slots};
pub(crate) use values::plain;
pub use values::{
    Bytes, CType, FromC, InOut, IntoC, Lasting, Memory, Out, Pointer, argument, index, narrowed,
};
