//! Looking for a small edit after which the program passes.
//!
//! Thousands of edits come from the syntax tree. They are screened in batches, by a harness that
//! is quick but only nearly faithful. What survives is built and run as the judge would, so the
//! harness can miss a repair, but cannot cause a false one.

mod batch;
mod code;
mod confirm;
mod diff;
mod edits;
mod expression;
mod focus;
mod front;
mod gauntlet;
mod hazards;
mod packing;
mod search;
#[cfg(test)]
mod tests;
mod variables;

use std::sync::Arc;
use std::time::Duration;

use super::diagnose::files::Redirection;
use super::diagnose::{Mistake, Stage};
use super::process::{Cancelled, Limits};
use super::program::{Program, Source, Toolchain};
use super::search::Reading;
use super::trouble::Result;
use crate::problem::Input;
pub use diff::{Change, Repair};
pub use search::search;

/// A solution is a tenth as long, and the edits grow faster than the text.
const LONGEST_SOURCE: usize = 40_000;

pub fn can_search(source: &Source) -> bool {
    source.language.repair.is_some() && source.text().len() <= LONGEST_SOURCE
}

/// What the diagnosis leaves for the search to start from.
pub struct Lead {
    pub source: Arc<Source>,
    pub toolchain: Arc<Toolchain>,
    pub redirection: Redirection,
    pub reading: Reading,
    pub limits: Limits,
    pub counterexample: Input,
    /// A harness that fails the program on these is not to be trusted.
    pub passed: Vec<Input>,
    pub stage: Stage,
    pub mistake: Option<Mistake>,
    /// Where it crashes.
    pub line: Option<usize>,
}

impl Lead {
    /// A version of the source, unwrapped and built as the judge would. `None` if it is refused.
    fn build(&self, text: &str, cancelled: Cancelled) -> Result<Option<Program>> {
        let language = self.source.language;
        let unwrapped = self.redirection.applied_to(language, &language.parse(text));
        Ok(self.toolchain.build(&unwrapped, "", cancelled)?.program)
    }
}

pub enum Outcome {
    Found(Repair),
    OutOfTime(Duration),
    /// Every edit has been tried, so more time would not help.
    Exhausted,
}
