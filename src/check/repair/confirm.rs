//! No repair is offered on the harness's word: it must pass all that an accepted program does, and
//! the sanitizers too.

use std::sync::Arc;

use super::draft::Draft;
use super::{RepairTask, reasons};
use crate::check::Result;
use crate::check::build::{Builder, Compiled};
use crate::check::diagnose::{Step, diagnose, sanitize};
use crate::check::host::Purpose;
use crate::check::judge::{Judge, Outcome, Programs, Scope, Tests};
use crate::check::languages::Variant;
use crate::check::recognise::Choice;
use crate::problem::Input;

pub enum Confirmation {
    /// This many inputs.
    Passed(usize),
    /// On this input, which the search can learn from.
    FailedOn(Input),
    /// In a way that the harness does not show.
    Failed,
}

/// The `failures` go first, since a false candidate is likeliest to fail those.
pub fn confirm(
    task: &RepairTask,
    draft: &Draft,
    failures: &[Input],
    tests: &Tests,
) -> Result<Confirmation> {
    let judge = || {
        let Some(real) = as_the_judge_would(task, draft)? else { return Ok(Confirmation::Failed) };
        let programs = Programs { real, harnessed: draft.harnessed.clone() };
        let judge =
            Judge::new(task.host(), programs, task.problem, Scope::Everything(tests), task.limits);
        let judge = judge.read_by(task.reader);
        let known = judge.real.first_failure(failures.iter().cloned())?;
        Ok(match known.map_or_else(|| judge.judge(), |failure| Ok(Outcome::Failed(failure)))? {
            Outcome::Passed(count) => Confirmation::Passed(count),
            Outcome::Failed(failure) => Confirmation::FailedOn(failure.input.clone()),
            Outcome::FailedTest(..) => Confirmation::Failed,
        })
    };
    let has_objection = || {
        // The reasons would have it built while the other cores are idle.
        reasons::recorder_if_needed(task, draft)?;
        sanitize::has_objection(&task.builder, &draft.text, task.problem)
    };
    Ok(match task.host().both(judge, has_objection)? {
        (Confirmation::Passed(_), true) => Confirmation::Failed,
        (confirmation, _) => confirmation,
    })
}

fn as_the_judge_would(task: &RepairTask, draft: &Draft) -> Result<Compiled> {
    task.builder.build_copy(Purpose::Run, &Variant::of(&draft.text))
}

/// Whether the draft's own diagnosis finds this step right, and none before it wrong.
pub fn puts_right(task: &RepairTask, draft: &Draft, step: Step) -> Result<bool> {
    let source = task.builder.source.with_text(&draft.text);
    let builder = Arc::new(Builder::new(Arc::clone(&task.builder.host), source.into())?);
    let (real, harnessed) = task
        .host()
        .both(|| as_the_judge_would(task, draft), || builder.build_harnessed(&draft.text))?;
    let (Some(real), tests) = (real, &Tests::default()) else { return Ok(false) };
    let programs = Programs { real, harnessed };
    let judge =
        Judge::new(task.host(), programs, task.problem, Scope::Everything(tests), task.limits);
    let Outcome::Failed(failure) = judge.judge()? else { return Ok(false) };
    let after = diagnose(Some(&builder), &judge, &failure, "", Choice::Guess)?;
    Ok(after.is_right(step) == Some(true)
        && after.first_wrong_step().is_none_or(|wrong| wrong > step))
}
