//! Looking for a small edit after which the program passes.
//!
//! Thousands of edits come from the syntax tree. They are screened in batches, by a harness that
//! is quick but only nearly faithful. What survives is built and run as the judge would, so the
//! harness can miss a repair, but cannot cause a false one.

mod batch;
mod batch_source;
mod code;
mod confirm;
mod diff;
mod edits;
mod expression;
mod focus;
mod search;
mod search_node;
mod size;
#[cfg(test)]
mod tests;
mod variables;

use std::time::Duration;

use super::causes::Cause;
use super::error::{CheckError, Result};
use super::judge::{AnswerReader, Stage};
use super::process::{Cancelled, Limits, is_interrupted};
use super::program::Workbench;
use crate::problem::Input;
pub use diff::{Change, Repair};
pub use search::search;

/// What the diagnosis leaves for the search to start from.
pub struct RepairTask {
    pub bench: Workbench,
    pub reader: AnswerReader,
    pub limits: Limits,
    pub counterexample: Input,
    pub stage: Stage,
    /// Those that a repair is to mend, ranked.
    pub causes: Vec<Cause>,
}

pub enum Outcome {
    Found(Repair),
    /// The whole was not mended, but these stages were, by their ids, or `crash`.
    Partial(Repair, Vec<&'static str>),
    OutOfTime(Duration),
    /// Every edit has been tried, so more time would not help.
    Exhausted,
    /// This line could change a file or start a process, so no edited copy was run.
    CouldDoHarm(usize),
    TooLarge,
}

/// For long work in this process. Running a program makes the same test by itself.
fn stop_if(cancelled: Cancelled) -> Result<()> {
    if is_interrupted() || cancelled() { Err(CheckError::Interrupted) } else { Ok(()) }
}
