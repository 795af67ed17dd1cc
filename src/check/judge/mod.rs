//! Looking for an input that breaks a program, and for a smaller one.
//!
//! A verdict rests on real runs alone. A harness finds more inputs that deserve one.

mod answer_reader;
mod printed;
pub mod probes;
mod runner;
mod shrink;
mod stage;
mod user_tests;
mod verdict;

use std::sync::Arc;

use super::Result;
use super::host::{Host, Limits, Program, Progress, Run};
use crate::cases::{random_input, suite, varied_inputs};
use crate::problem::{Input, Problem};
pub use answer_reader::{AnswerReader, Pick};
pub use printed::{Printed, is_same_number, numbers_in};
pub use runner::{Runner, Trial, fuel_for};
pub use shrink::Keep;
pub use stage::Stage;
pub use user_tests::{Remark, Tests, UserTest};
pub use verdict::{Verdict, same_tokens};

/// A harness is given up once this many of its failures have passed for real.
const MOST_FALSE_ALARMS: usize = 3;
/// Without a harness, one in this many of the varied inputs is run for real.
const VARIED_STEP: usize = 20;

/// What a program is judged on.
#[derive(Clone, Copy)]
pub enum Scope<'a> {
    Everything(&'a Tests),
    /// The user's own, which are not shrunk.
    Only(&'a [Input]),
}

pub enum Outcome<'a> {
    /// This many inputs.
    Passed(usize),
    Failed(Arc<Trial>),
    /// A test that the judge could not send, or whose answer is not the rule's.
    FailedTest(&'a UserTest, Run),
}

#[derive(Clone)]
pub struct Judge<'a> {
    pub problem: Problem,
    pub scope: Scope<'a>,
    pub real: Runner<'a>,
    pub harnessed: Option<Runner<'a>>,
}

/// A text as the judge would build it, and under a harness if it can be.
#[derive(Clone)]
pub struct Programs {
    pub real: Arc<dyn Program>,
    pub harnessed: Option<Arc<dyn Program>>,
}

impl<'a> Judge<'a> {
    pub fn new(
        host: &'a dyn Host,
        programs: Programs,
        problem: Problem,
        scope: Scope<'a>,
        limits: Limits,
    ) -> Self {
        let harnessed =
            programs.harnessed.map(|program| Runner::new(host, program, limits.tightened()));
        Self { problem, scope, real: Runner::new(host, programs.real, limits), harnessed }
    }

    /// What has been run is not run again, only read anew.
    pub fn read_by(&self, reader: AnswerReader) -> Self {
        let harnessed = self.harnessed.as_ref().map(|runner| runner.read_by(reader));
        Self { real: self.real.read_by(reader), harnessed, ..*self }
    }

    pub fn judge(&self) -> Result<Outcome<'a>> {
        let tests = match self.scope {
            Scope::Everything(tests) => tests,
            Scope::Only(inputs) => {
                let failure = self.real.first_failure(inputs.iter().cloned())?;
                return Ok(failure.map_or(Outcome::Passed(inputs.len()), Outcome::Failed));
            }
        };
        let mut inputs: Vec<Input> =
            suite(self.problem).into_iter().map(|(_, input)| input).collect();
        let (mut count, varied) = (inputs.len(), varied_inputs(self.problem));
        let light = inputs.iter().filter(|input| !input.is_heavy());
        match self.screen(&light.chain(varied).collect::<Vec<_>>())? {
            Some(Outcome::Passed(_)) => count += varied.len(),
            Some(failed) => return Ok(failed),
            None => {
                inputs.extend(varied.iter().step_by(VARIED_STEP).cloned());
                count = inputs.len();
            }
        }
        for test in tests.for_problem(self.problem) {
            inputs.extend(test.valid_input.clone());
            count += usize::from(test.valid_input.is_some());
        }
        self.real.host.show_progress(Progress::Testing(inputs.len()));
        if let Some(failure) = self.real.first_failure(inputs)? {
            return Ok(Outcome::Failed(failure));
        }
        // Without a case's score, there is no telling an answer from the text round it.
        let is_exact = self.real.reader == AnswerReader::Exact;
        for test in
            tests.for_problem(self.problem).filter(|test| is_exact && test.valid_input.is_none())
        {
            let run = self.real.run_text(&test.input)?;
            if Verdict::of(&run, &test.expected) != Verdict::Accepted {
                return Ok(Outcome::FailedTest(test, run));
            }
            count += 1;
        }
        let mut extra =
            (0..tests.extra).map(|number| random_input(self.problem, tests.seed, number));
        // They are made a few at a time, since there may be more than memory holds.
        while let some @ [_, ..] = &extra.by_ref().take(256).collect::<Vec<_>>()[..] {
            if let Some(failure) = self.real.afresh().first_failure(some.iter().cloned())? {
                return Ok(Outcome::Failed(failure));
            }
            count += some.len();
        }
        Ok(Outcome::Passed(count))
    }

    /// A command's runs share a folder, and may upset one another through a file there. So after
    /// a failure, this judge starts afresh, and runs it alone.
    pub fn judge_command(&mut self) -> Result<Outcome<'a>> {
        let outcome = self.judge()?;
        self.real.is_one_at_a_time = true;
        let Outcome::Failed(failure) = &outcome else { return Ok(outcome) };
        if failure.verdict.is_within_limits() {
            self.real = self.real.afresh();
            return self.judge();
        }
        Ok(outcome)
    }

    /// Runs the inputs under the harness, and its failures for real. `None` if it is of no use.
    fn screen(&self, mut inputs: &[&Input]) -> Result<Option<Outcome<'a>>> {
        let Some(harnessed) = self.harnessed.as_ref().filter(|runner| runner.program.stays())
        else {
            return Ok(None);
        };
        harnessed.host.show_progress(Progress::Testing(inputs.len()));
        let (reader, total) = (harnessed.reader, inputs.len());
        for _ in 0..MOST_FALSE_ALARMS {
            let Some(place) = harnessed.position(inputs, |trial| reader.fails(trial))? else {
                return Ok(Some(Outcome::Passed(total)));
            };
            let mut failures = vec![harnessed.run(inputs[place])?];
            // A real run waits out the limit, so the first had better be of the input to be shown.
            if !failures[0].verdict.is_within_limits() && !failures[0].is_too_slow() {
                failures.insert(0, shrink::shrink(harnessed, &failures[0], Keep::SameVerdict)?.0);
            }
            for trial in failures {
                if let Some(failure) = self.real.first_failure([trial.input.clone()])? {
                    return Ok(Some(Outcome::Failed(failure)));
                }
            }
            inputs = &inputs[place + 1..];
        }
        Ok(None)
    }

    /// The harness's runner, if it goes as this real run did, or else the real one.
    pub fn quickest_like(&self, failure: &Trial) -> Result<&Runner<'a>> {
        Ok(match &self.harnessed {
            Some(harnessed) if harnessed.run(&failure.input)?.is_like(failure) => harnessed,
            _ => &self.real,
        })
    }

    /// The real run of a trial's input, if it goes alike. Only such a run may be shown.
    pub fn confirmed(&self, trial: &Trial) -> Result<Option<Arc<Trial>>> {
        Ok(Some(self.real.run(&trial.input)?).filter(|real| real.is_like(trial)))
    }

    /// The smallest real failure found from this one, and whether it is known to be minimal.
    pub fn shrink(&self, failure: &Arc<Trial>, keep: Keep) -> Result<(Arc<Trial>, bool)> {
        if matches!(self.scope, Scope::Only(_)) {
            return Ok((Arc::clone(failure), false));
        }
        let (smallest, is_minimal) = shrink::shrink(self.quickest_like(failure)?, failure, keep)?;
        match self.confirmed(&smallest)? {
            Some(real) => Ok((real, is_minimal)),
            None => shrink::shrink(&self.real, failure, keep),
        }
    }
}
