//! Looking for a few small edits after which the program passes.
//!
//! Thousands of edits come from the syntax tree. They are screened in batches, by a harness that
//! is quick but only nearly faithful. What survives is also built and run as the judge would.

mod aim;
mod code;
mod confirm;
mod diff;
mod draft;
mod edits;
mod expression;
mod lot;
mod marks;
mod refusal;
mod screen;
mod search;
mod size;
mod task;
#[cfg(test)]
mod tests;
mod variables;

use std::time::{Duration, Instant};

use super::causes::Cause;
use super::error::{CheckError, Result};
use super::judge::Tests;
use super::process::{Cores, is_interrupted};
pub use diff::{Change, Repair};
use draft::Draft;
use lot::Workshop;
use search::Search;
pub use task::RepairTask;

/// The end of the time is kept for confirming a partial repair: a tenth of it, or at most this.
const TIME_FOR_PARTIAL: Duration = Duration::from_secs(3);
/// Its later lines are mostly callers.
const LINES_OF_A_CAUSE: usize = 3;

pub enum Outcome {
    Found(Repair),
    /// The whole was not mended, but these stages were, by their ids, or `crash`.
    Partial(Repair, Vec<&'static str>),
    OutOfTime(Duration),
    /// Nothing was getting better, so more time would not help.
    Exhausted,
    /// This line could change a file or start a process, so no edited copy was run.
    CouldDoHarm(usize),
    TooLarge,
    /// By the user.
    Stopped,
}

pub fn search(task: &RepairTask, tests: &Tests, time: Duration, cores: &Cores) -> Result<Outcome> {
    if let Some(line) = task.bench.harmful_line() {
        return Ok(Outcome::CouldDoHarm(line));
    } else if size::is_too_large(&task.bench.source.syntax) {
        return Ok(Outcome::TooLarge);
    }
    let started = Instant::now();
    let is_nearly_late = || started.elapsed() + TIME_FOR_PARTIAL.min(time / 10) > time;
    let shop = Workshop { task, cores, is_late: &is_nearly_late, has_harness: true };
    let mut search = Search::new(shop, tests);
    let found = match refusal::compiling(shop, first_draft(task)) {
        Ok(Some(start)) => search.run(start),
        stopped => stopped,
    };
    let failure = match in_time(found)? {
        Some(Some(draft)) => {
            let passed = tests.count(task.problem, task.reader) + Tests::LONG_FRESH;
            return Ok(Outcome::Found(repair_of(task, &draft, passed)));
        }
        Some(None) => Outcome::Exhausted,
        None => Outcome::OutOfTime(time),
    };

    let Search { partial: Some(draft), probes, first_marks, .. } = search else {
        return Ok(failure);
    };
    let passed = draft.marks.iter().filter(|mark| !mark.fails()).count() as u64;
    let mends = marks::mended(&probes, &first_marks, &draft.marks);
    let repair = repair_of(task, &draft, passed);
    if !is_where_it_was_seen(task, &repair, &mends) {
        return Ok(failure);
    }
    let shop = Workshop { is_late: &|| started.elapsed() > time, ..shop };
    let is_borne_out = confirm::bears_out(shop, &draft.text, &probes, [&first_marks, &draft.marks]);
    Ok(if in_time(is_borne_out)? == Some(true) { Outcome::Partial(repair, mends) } else { failure })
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

/// `None` if the work was stopped by the deadline.
fn in_time<T>(result: Result<T>) -> Result<Option<T>> {
    match result {
        Err(CheckError::Interrupted) if !is_interrupted() => Ok(None),
        result => result.map(Some),
    }
}

fn first_draft(task: &RepairTask) -> Draft {
    let text = task.bench.unwrapped().text();
    let text = format!("{}\n", text.strip_suffix('\n').unwrap_or(text));
    let start_of = |line: usize| text.split_inclusive('\n').take(line - 1).map(str::len).sum();
    let lines =
        task.causes.iter().flat_map(|cause| cause.lines.iter().copied().take(LINES_OF_A_CAUSE));
    Draft { suspects: lines.map(start_of).collect(), text, ..Draft::default() }
}

fn repair_of(task: &RepairTask, draft: &Draft, tests: u64) -> Repair {
    let text = task.bench.wrapped_again(&draft.text).expect("drafts keep their stand-ins");
    let reasons = draft.steps.iter().map(|step| step.reason).collect();
    Repair::new(&task.bench.source, &text, tests, reasons)
}
