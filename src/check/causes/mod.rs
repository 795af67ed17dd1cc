//! Why a program fails, as data. Everything here rests on a run that shows it.
//!
//! [`outputs`] learns what it can from a program's outputs alone, so it holds for any command.
//! The others need the source, and show their point by running an altered copy.

mod drift;
pub mod files;
mod hint;
mod mistakes;
mod naming;
mod observe;
pub mod outputs;
pub mod prints;
pub mod sanitize;
pub mod source_hints;
mod stage;
#[cfg(test)]
mod tests;
pub mod without_line;
mod wrapping;

pub use hint::{Hint, HintKind};
pub use mistakes::Mistake;
pub use observe::WrongTurn;

use super::judge::{Stage, probes};
