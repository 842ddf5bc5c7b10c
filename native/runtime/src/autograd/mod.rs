//! Gradients of calls on arrays, with no executor.
//!
//! While a thread [records](modes), each result carries its [`history`]: the step that made it, whose rule
//! takes gradients back to its inputs. A step keeps snapshots, so no later write can change a gradient.

mod backward;
mod formulas;
mod function;
mod history;
pub mod modes;
mod operators;
mod second_order;
mod term;
mod views;

pub use backward::{Options, backward, gradients};
pub use function::{PullBack, record_function};
pub use history::{Pull, Recording, Rule, Variable, detached, mark, variable};
pub use operators::invoke;
pub use views::view;
