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
mod idle;
mod marks;
mod reasons;
mod refusal;
mod screen;
mod search;
mod task;
#[cfg(all(test, feature = "cli"))]
mod tests;
mod variables;

use std::ops::Range;
use std::time::Duration;

use super::diagnose::{Kind, LINES_OF_A_READING, Step};
use super::judge::Tests;
use super::{CheckError, Result};
pub use diff::{Change, Repair};
use draft::Draft;
pub use reasons::Reason;
use search::Search;
pub use task::RepairTask;

/// So many of a cause's lines guide the search. The later ones are mostly callers.
const LINES_OF_A_CAUSE: usize = 3;

pub enum Outcome {
    Found(Repair),
    /// The whole was not mended, but this step was. With none, the program was only made to compile.
    Partial(Repair, Option<Step>),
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
    } else if task.text.syntax.is_too_large() {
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
    task.host().set_deadline(Some(time));
    let mut search = Search::new(task, tests);
    let Some(start) = refusal::compiling(task, first_draft(task))? else {
        return Ok(Outcome::Exhausted);
    };
    match search.run(start.clone()) {
        Ok(Some(draft)) => return Ok(Outcome::Found(explained(task, &draft, search.passed)?)),
        Ok(None) | Err(CheckError::PastDeadline) if !start.steps.is_empty() => {
            return Ok(Outcome::Partial(explained(task, &start, 0)?, None));
        }
        Ok(None) => {}
        Err(error) => return Err(error),
    }
    let (Some(best), Some(step)) = (&search.best, task.first_wrong_step) else {
        return Ok(Outcome::Exhausted);
    };
    // Confirming costs a whole diagnosis, so only a promising draft gets one.
    let (before, after) = (&search.first_marks, &best.marks);
    let is_promising = 4 * marks::penalty(after) <= 3 * marks::penalty(before)
        || marks::wrong_stage(&search.probes, after) > marks::wrong_stage(&search.probes, before);
    if is_promising
        && let Some(draft) = edit_for(task, best, step)
        && confirm::puts_right(task, &draft, step)?
    {
        return Ok(Outcome::Partial(explained(task, &draft, 0)?, Some(step)));
    }
    Ok(Outcome::Exhausted)
}

/// The draft with only the edit that is nearest to a line of this step's causes.
fn edit_for(task: &RepairTask, draft: &Draft, step: Step) -> Option<Draft> {
    let alone =
        |edit: Range<usize>| draft.without_all((0..edit.start).chain(edit.end..draft.steps.len()));
    let of_step = task.causes.iter().filter(|cause| cause.step == Some(step));
    let suspects: Vec<usize> = of_step.flat_map(|cause| cause.lines.clone()).collect();
    let distance = |edited: &Draft| {
        let lines = repair_of(task, edited, 0).lines.into_iter();
        lines.flat_map(|line| suspects.iter().map(move |suspect| suspect.abs_diff(line))).min()
    };
    // A new minus sign may turn the driven gear rightly by cancelling a fault that stays.
    let signs = |text: &str| text.matches(['+', '-']).count();
    let may_cancel = |edited: &Draft| {
        task.has(Kind::WrongWay)
            && step == Step::Turning
            && signs(&edited.text) > signs(task.text.text())
    };
    let edits = draft.edits().into_iter().filter_map(alone);
    let nearest = edits.filter(|edited| !may_cancel(edited)).min_by_key(distance)?;
    // Teeth that are stored backwards look right to a far-off edit that mirrors every turn.
    let is_beside = distance(&nearest).is_some_and(|lines| lines <= LINES_OF_A_READING);
    (step != Step::Reading || is_beside).then_some(nearest)
}

fn explained(task: &RepairTask, draft: &Draft, tests: usize) -> Result<Repair> {
    let mut repair = repair_of(task, draft, tests);
    repair.reasons = reasons::of(task, draft)?;
    Ok(repair)
}

fn first_draft(task: &RepairTask) -> Draft {
    let text = task.text.text().to_owned();
    let start_of = |line: usize| text.split_inclusive('\n').take(line - 1).map(str::len).sum();
    let lines =
        task.causes.iter().flat_map(|cause| cause.lines.iter().copied().take(LINES_OF_A_CAUSE));
    Draft { suspects: lines.map(start_of).collect(), text, ..Draft::default() }
}

fn repair_of(task: &RepairTask, draft: &Draft, tests: usize) -> Repair {
    let text = task.text.wrapped_again(&draft.text).expect("drafts keep their stand-ins");
    Repair::new(&task.builder.source, &text, tests)
}
