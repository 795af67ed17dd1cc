//! No repair is offered on the harness's word: it must pass all that an accepted program does, and
//! the sanitizers too.

use super::RepairTask;
use super::draft::Draft;
use super::marks::{Mark, StagedInput};
use crate::check::Result;
use crate::check::build::Compiled;
use crate::check::diagnose::{Kind, sanitize};
use crate::check::host::Purpose;
use crate::check::judge::{Judge, Outcome, Programs, Runner, Scope, Tests, probes};
use crate::check::languages::Variant;
use crate::problem::Input;

/// Of the probes that a partial repair mends.
const MOST_PROBES_RUN: usize = 16;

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
    let has_objection = || sanitize::has_objection(&task.builder, &draft.text, task.problem);
    Ok(match task.host().both(judge, has_objection)? {
        (Confirmation::Passed(_), true) => Confirmation::Failed,
        (confirmation, _) => confirmation,
    })
}

fn as_the_judge_would(task: &RepairTask, draft: &Draft) -> Result<Compiled> {
    task.builder.build_copy(Purpose::Run, &Variant::of(&draft.text))
}

/// Whether real runs bear out the marks that have changed for the better, on a sample of them.
pub fn bears_out(
    task: &RepairTask,
    draft: &Draft,
    probes: &[StagedInput],
    before: &[Mark],
) -> Result<bool> {
    let Some(program) = as_the_judge_would(task, draft)? else { return Ok(false) };
    let (runner, after) = (Runner::new(task.host(), program, task.limits), &draft.marks);
    let mut changed: Vec<usize> = (0..before.len()).collect();
    changed.retain(|&place| after[place].penalty < before[place].penalty);
    for &place in changed.iter().step_by(changed.len().div_ceil(MOST_PROBES_RUN).max(1)) {
        let real =
            Mark::of(&probes[place], runner.run(&probes[place].input)?.run.clone(), task.reader);
        if real.stop.is_some() || real.fails() && !after[place].fails() {
            return Ok(false);
        }
    }
    for input in probes::whole_circles(task.problem) {
        if task.reader.fails(&*runner.run(&input)?) {
            return Ok(false);
        }
    }
    Ok(!task.has(Kind::UndefinedBehaviour)
        || !sanitize::has_objection(&task.builder, &draft.text, task.problem)?)
}
