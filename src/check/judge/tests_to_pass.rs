//! Everything that a program must pass, in the order that it is run.

use std::sync::Arc;

use super::{AnswerReader, Trial, Trials, UserTest, Verdict};
use crate::cases::{Seeded, Shape, random_input, suite};
use crate::check::error::Result;
use crate::check::process::Run;
use crate::problem::{Input, Item, Problem};

/// Of a suite that has passed under a harness, one input in this many is run for real too.
const REAL_STEP: usize = 25;
/// Used nowhere else, so that no search has seen its inputs.
const FRESH_SEED: u64 = 0x6765_6172;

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
    pub const LONG_FRESH: u64 = 10;

    /// What a real build must pass before a harness is believed: as many moves as the judge allows.
    pub fn long_fresh_inputs(problem: Problem) -> impl Iterator<Item = Input> {
        let most = move |item| *problem.judge_limit(item).end();
        (0..Self::LONG_FRESH).map(move |number| {
            let gears = most(Item::Gears).min(4 + 3 * number) as usize;
            let case = |place| {
                let seed = FRESH_SEED + 100 * number + place;
                Seeded { seed, shape: Shape::Random, gears, moves: most(Item::Moves) }.case()
            };
            Input::of_sound(problem, (0..most(Item::Cases).min(5)).map(case).collect::<Vec<_>>())
        })
    }

    /// How many are run on a program whose output is read so.
    pub fn count(&self, problem: Problem, reader: AnswerReader) -> u64 {
        let is_run = |test: &&UserTest| test.sound.is_some() || reader == AnswerReader::Exact;
        self.extra.saturating_add(
            (suite(problem).len() + self.for_problem(problem).filter(is_run).count()) as u64,
        )
    }

    /// It is always that of a real run.
    pub fn first_failure(
        &self,
        trials: &mut Trials,
        problem: Problem,
    ) -> Result<Option<Failure<'_>>> {
        if let Some(failure) = first_failure_in_suite(trials, problem)? {
            return Ok(Some(Failure::Found(failure)));
        }
        let sound = self.for_problem(problem).filter_map(|test| test.sound.clone());
        if let Some(failure) = trials.first_real_failure(sound)? {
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

/// A harness that real runs do not bear out is given up.
fn first_failure_in_suite(trials: &mut Trials, problem: Problem) -> Result<Option<Arc<Trial>>> {
    let suite: Vec<Input> = suite(problem).into_iter().map(|(_, input)| input).collect();
    let told = trials.first_failure(suite.clone())?;
    if !trials.has_harness() {
        return Ok(told);
    }
    let real = if let Some(failure) = &told {
        trials.first_real_failure([failure.input.clone()])?
    } else {
        let sample = suite.iter().step_by(REAL_STEP).cloned();
        trials.first_real_failure(sample.chain(Tests::long_fresh_inputs(problem)))?
    };
    match (&told, &real) {
        (None, None) => Ok(None),
        (Some(told), Some(failure)) if told.is_like(failure) => Ok(real),
        _ => {
            trials.forgo_harness();
            Ok(trials.first_failure(suite)?.or(real))
        }
    }
}
