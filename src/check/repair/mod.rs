//! Looking for a few small edits after which the program passes.
//!
//! Thousands of edits come from the syntax tree. They are screened in batches, by a harness that
//! is quick but only nearly faithful. What survives is also built and run as the judge would.

mod aim;
mod candidates;
mod code;
mod confirm;
mod diff;
mod draft;
mod edits;
mod expression;
mod marks;
mod reasons;
mod refusal;
mod screen;
mod search;
mod size;
mod task;
#[cfg(all(test, feature = "cli"))]
mod tests;
mod variables;

use std::time::Duration;

use super::diagnose::Cause;
use super::judge::Tests;
use super::{CheckError, Result};
pub use diff::{Change, Repair};
use draft::Draft;
pub use reasons::Reason;
use search::Search;
pub use task::RepairTask;

/// The end of the time is kept for confirming a partial repair: a tenth of it, or at most this.
const TIME_FOR_PARTIAL: Duration = Duration::from_secs(3);
/// So many of a cause's lines guide the search. The later ones are mostly callers.
const LINES_OF_A_CAUSE: usize = 3;

pub enum Outcome {
    Found(Repair),
    /// The whole was not mended, but these stages were, by their ids, or `crash`.
    Partial(Repair, Vec<&'static str>),
    OutOfTime(Duration),
    /// Nothing was getting better, so more time would not help.
    Exhausted,
    /// Runs are not confined, and this line could change a file or start a process.
    CouldDoHarm(usize),
    TooLarge,
    /// By the user.
    Stopped,
}

pub fn search(task: &RepairTask, tests: &Tests, time: Duration) -> Result<Outcome> {
    if let Some(line) = task.builder.harmful_line(&task.text.syntax) {
        return Ok(Outcome::CouldDoHarm(line));
    } else if size::is_too_large(&task.text.syntax) {
        return Ok(Outcome::TooLarge);
    }
    let outcome = search_in_time(task, tests, time);
    task.host().set_deadline(None);
    match outcome {
        Err(CheckError::Interrupted) => Ok(Outcome::Stopped),
        Err(CheckError::PastDeadline) => Ok(Outcome::OutOfTime(time)),
        outcome => outcome,
    }
}

fn search_in_time(task: &RepairTask, tests: &Tests, time: Duration) -> Result<Outcome> {
    let time_for_partial = TIME_FOR_PARTIAL.min(time / 10);
    task.host().set_deadline(time.checked_sub(time_for_partial));
    let mut search = Search::new(task, tests);
    let Some(start) = refusal::compiling(task, first_draft(task))? else {
        return Ok(Outcome::Exhausted);
    };
    let failure = match search.run(start) {
        Ok(Some(draft)) => {
            let repair = repair_of(task, &draft, search.passed);
            let reasons = reasons::of(task, &draft, &repair, &search.probes)?;
            return Ok(Outcome::Found(repair.with_reasons(reasons)));
        }
        Ok(None) => Outcome::Exhausted,
        Err(CheckError::PastDeadline) => {
            task.host().set_deadline(Some(time_for_partial));
            Outcome::OutOfTime(time)
        }
        Err(error) => return Err(error),
    };
    let Search { partial: Some(draft), probes, first_marks, .. } = search else {
        return Ok(failure);
    };
    let mends = marks::mended(&probes, &first_marks, &draft.marks);
    let repair = repair_of(task, &draft, draft.marks.iter().filter(|mark| !mark.fails()).count());
    let is_sound = is_where_it_was_seen(task, &repair, &mends)
        && confirm::bears_out(task, &draft, &probes, &first_marks)?;
    if !is_sound {
        return Ok(failure);
    }
    let kinds = draft.steps.iter().map(|step| Reason { kind: step.reason, ..Reason::default() });
    Ok(Outcome::Partial(repair.with_reasons(kinds.collect()), mends))
}

/// An edit that `mends` no cause, or is far from its lines, is likelier to hide a fault from the probes.
fn is_where_it_was_seen(task: &RepairTask, repair: &Repair, mends: &[&str]) -> bool {
    let is_mended = |cause: &&Cause| {
        mends.contains(&cause.kind.id())
            || cause.stage.is_some_and(|stage| mends.contains(&stage.id()))
    };
    let causes: Vec<&Cause> = task.causes.iter().filter(is_mended).collect();
    let lines: Vec<usize> = causes.iter().flat_map(|cause| cause.lines.clone()).collect();
    let is_near = |edited: &usize| lines.iter().any(|line| line.abs_diff(*edited) <= 1);
    !causes.is_empty() && (lines.is_empty() || repair.faulty_lines.iter().all(is_near))
}

fn first_draft(task: &RepairTask) -> Draft {
    let text = task.text.text();
    let text = format!("{}\n", text.strip_suffix('\n').unwrap_or(text));
    let start_of = |line: usize| text.split_inclusive('\n').take(line - 1).map(str::len).sum();
    let lines =
        task.causes.iter().flat_map(|cause| cause.lines.iter().copied().take(LINES_OF_A_CAUSE));
    Draft { suspects: lines.map(start_of).collect(), text, ..Draft::default() }
}

fn repair_of(task: &RepairTask, draft: &Draft, tests: usize) -> Repair {
    let text = task.text.wrapped_again(&draft.text).expect("drafts keep their stand-ins");
    Repair::new(&task.builder.source, &text, tests)
}
