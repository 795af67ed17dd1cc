//! Everything that a program must pass, in the order that it is run.

use std::sync::Arc;

use super::{AnswerReader, Trial, Trials, UserTest, Verdict};
use crate::cases::{random_input, suite};
use crate::check::error::Result;
use crate::check::process::Run;
use crate::problem::Problem;

/// What is run after the suite.
#[derive(Default)]
pub struct Tests {
    pub users: Vec<UserTest>,
    /// How many random inputs, and their seed.
    pub extra: u64,
    pub seed: u64,
}

pub enum Failure<'a> {
    Found(Arc<Trial>),
    /// Of a test that the judge could not send, or whose answer is not the rule's.
    Given(&'a UserTest, Verdict, Run),
}

impl Tests {
    /// How many are run on a program whose output is read so.
    pub fn count(&self, problem: Problem, reader: AnswerReader) -> u64 {
        let is_run = |test: &&UserTest| test.sound.is_some() || reader == AnswerReader::Exact;
        self.extra.saturating_add(
            (suite(problem).len() + self.for_problem(problem).filter(is_run).count()) as u64,
        )
    }

    pub fn first_failure(
        &self,
        trials: &mut Trials,
        problem: Problem,
    ) -> Result<Option<Failure<'_>>> {
        let suite = suite(problem).into_iter().map(|(_, input)| input);
        let sound = self.for_problem(problem).filter_map(|test| test.sound.clone());
        if let Some(failure) = trials.first_failure(suite.chain(sound))? {
            return Ok(Some(Failure::Found(failure)));
        }
        // Without a case's score, there is no telling an answer from the text round it.
        if trials.reader() == AnswerReader::Exact {
            for test in self.for_problem(problem).filter(|test| test.sound.is_none()) {
                let (verdict, run) = trials.run_text(&test.input, &test.expected)?;
                if verdict != Verdict::Accepted {
                    return Ok(Some(Failure::Given(test, verdict, run)));
                }
            }
        }
        let random = (0..self.extra).map(|number| random_input(problem, self.seed, number));
        Ok(trials.first_failure_of_many(random)?.map(Failure::Found))
    }

    fn for_problem(&self, problem: Problem) -> impl Iterator<Item = &UserTest> {
        self.users.iter().filter(move |test| test.suits(problem))
    }
}
