//! What there is to check, and which problem each is taken to solve.

mod clues;
mod selection;
mod target;

pub use selection::{Reason, Selection};
pub use target::{Choice, Subject, Target};
