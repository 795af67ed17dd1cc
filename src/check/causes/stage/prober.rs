//! What every stage's test is made of: running probes, and stopping at the first blame.

use std::sync::Arc;

use super::Stage;
use crate::check::error::CheckError;
use crate::check::judge::probes::{self, BLANK};
use crate::check::judge::{Trial, Trials};
use crate::model::Move;
use crate::problem::{Case, Problem};

pub enum Halt {
    Blame(Stage, Arc<Trial>),
    /// A run reached a limit. Telling why would mean waiting for it many times more.
    TooSlow,
    CheckError(CheckError),
}

impl From<CheckError> for Halt {
    fn from(error: CheckError) -> Self {
        Self::CheckError(error)
    }
}

pub type Step<T = ()> = Result<T, Halt>;

pub struct StageProber<'a, 'b> {
    pub trials: &'a mut Trials<'b>,
    pub problem: Problem,
    /// Probes of turning that failed, but through a fault in spreading.
    pub misled: Vec<Arc<Trial>>,
}

impl StageProber<'_, '_> {
    pub fn stops_on_blank(&mut self, length: usize, driven: Move) -> Step<bool> {
        let trial = self.run(Case::new(vec![BLANK; length], [driven]))?;
        Ok(!self.trials.reader().finds_answers(&trial))
    }

    /// Takes cases from the front, up to the first that fails.
    pub fn next_failure(&mut self, cases: &mut Vec<Case>) -> Step<Option<Arc<Trial>>> {
        let inputs = cases.iter().map(|case| probes::input(self.problem, case.clone()));
        let Some(failure) = self.trials.first_failure(inputs)? else { return Ok(None) };
        let place = cases.iter().position(|case| failure.input.cases()[0] == *case);
        cases.drain(..=place.expect("one of the cases"));
        self.unless_slow(failure).map(Some)
    }

    pub fn all_fail(&mut self, cases: Vec<Case>) -> Step<bool> {
        for case in cases {
            if self.failure_of(case)?.is_none() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    pub fn failure_of(&mut self, case: Case) -> Step<Option<Arc<Trial>>> {
        self.next_failure(&mut vec![case])
    }

    pub fn run(&mut self, case: Case) -> Step<Arc<Trial>> {
        let trial = self.trials.run(probes::input(self.problem, case))?;
        self.unless_slow(trial)
    }

    fn unless_slow(&self, trial: Arc<Trial>) -> Step<Arc<Trial>> {
        if self.trials.verdict(&trial).is_quick() { Ok(trial) } else { Err(Halt::TooSlow) }
    }
}
