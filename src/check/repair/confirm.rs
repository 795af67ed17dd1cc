//! The only test that counts: a candidate built and run as the judge would.

use super::RepairTask;
use crate::cases::random_input;
use crate::check::error::Result;
use crate::check::judge::{Failure, Tests, Trials};
use crate::check::process::{Cancelled, Cores};
use crate::check::program::Variant;
use crate::problem::Input;

const FRESH_INPUTS: u64 = 100;
/// Used nowhere else, so that the search has seen none of its inputs.
const FRESH_SEED: u64 = 0x6765_6172;

pub enum Confirmation {
    Passed {
        tests: u64,
    },
    /// With the input that it failed, if the screen could learn from that.
    Failed(Option<Input>),
}

/// The `failing_inputs` go first, since a false candidate is likeliest to fail those.
pub fn confirm(
    task: &RepairTask,
    text: &str,
    failing_inputs: &[Input],
    tests: &Tests,
    cores: &Cores,
    is_late: Cancelled,
) -> Result<Confirmation> {
    let problem = task.counterexample.problem();
    let Some(program) = task.bench.build(&Variant::of(text), is_late)? else {
        return Ok(Confirmation::Failed(None));
    };
    let runner = |input: &str, limits, cancelled: Cancelled| {
        program.run(input, limits, &|| cancelled() || is_late())
    };
    let mut trials = Trials::new(runner, task.limits, cores);
    trials.read_as(task.reader);

    if trials.first_failure(failing_inputs.iter().chain([&task.counterexample]).cloned())?.is_some()
    {
        return Ok(Confirmation::Failed(None));
    }
    let fresh = (0..FRESH_INPUTS).map(|number| random_input(problem, FRESH_SEED, number));
    let failure = match tests.first_failure(&mut trials, problem)? {
        Some(Failure::Given(..)) => return Ok(Confirmation::Failed(None)),
        Some(Failure::Found(failure)) => Some(failure),
        None => trials.first_failure(fresh)?,
    };
    Ok(match failure {
        Some(failure) => Confirmation::Failed(Some(failure.input.clone())),
        None => Confirmation::Passed { tests: tests.count(problem, task.reader) + FRESH_INPUTS },
    })
}
