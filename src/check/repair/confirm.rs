//! No repair is offered on the harness's word alone: it is built and run as the judge would.

use super::lot::Workshop;
use super::marks::{Mark, Probe};
use crate::check::error::Result;
use crate::check::judge::{Failure, Tests, Trials};
use crate::check::process::Cancelled;
use crate::check::program::{Harnessed, Variant};
use crate::problem::Input;

/// Of the probes that a partial repair mends.
const MOST_PROBES_RUN: usize = 16;

pub enum Confirmation {
    Passed,
    /// With the input that it failed, if the screen could learn from that.
    Failed(Option<Input>),
}

/// The `failures` go first, since a false candidate is likeliest to fail those.
pub fn confirm(
    shop: Workshop,
    text: &str,
    harnessed: Option<Harnessed>,
    failures: &[Input],
    tests: &Tests,
) -> Result<Confirmation> {
    let Some(mut trials) = real_trials(shop, text)? else { return Ok(Confirmation::Failed(None)) };
    let problem = shop.task.problem;
    let first = failures.iter().cloned().chain(Tests::long_fresh_inputs(problem));
    if let Some(failure) = trials.first_failure(first)? {
        return Ok(Confirmation::Failed(Some(failure.input.clone())));
    }
    if shop.task.bench.language().starts_slowly() {
        trials.use_harness(harnessed);
    }
    Ok(match tests.first_failure(&mut trials, problem)? {
        None => Confirmation::Passed,
        Some(Failure::Found(failure)) => Confirmation::Failed(Some(failure.input.clone())),
        Some(Failure::Given(..)) => Confirmation::Failed(None),
    })
}

/// Whether real runs bear out the marks that have changed for the better, on a sample of them.
pub fn bears_out(
    shop: Workshop,
    text: &str,
    probes: &[Probe],
    [before, after]: [&[Mark]; 2],
) -> Result<bool> {
    let Some(mut trials) = real_trials(shop, text)? else { return Ok(false) };
    let mut changed: Vec<usize> = (0..before.len()).collect();
    changed.retain(|&place| after[place].lack < before[place].lack);
    for &place in changed.iter().step_by(changed.len().div_ceil(MOST_PROBES_RUN).max(1)) {
        let run = trials.run(probes[place].input.clone())?.run.clone();
        let real = Mark::of(&probes[place], run.into(), shop.task.reader);
        if real.stop.is_some() || real.fails() && !after[place].fails() {
            return Ok(false);
        }
    }
    Ok(true)
}

fn real_trials<'a>(shop: Workshop<'a>, text: &str) -> Result<Option<Trials<'a>>> {
    let Workshop { task, cores, is_late, .. } = shop;
    let Some(program) = task.bench.build(&Variant::of(text), is_late)? else { return Ok(None) };
    let runner = move |input: &str, limits, cancelled: Cancelled| {
        program.run(input, limits, &|| cancelled() || is_late())
    };
    let mut trials = Trials::new(runner, task.limits, cores);
    trials.read_as(task.reader);
    Ok(Some(trials))
}
