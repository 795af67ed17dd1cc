//! Everything that a program must pass, in the order that it is run.

use std::sync::Arc;

use super::{AnswerReader, Harnessed, Trial, Trials, UserTest, Verdict};
use crate::cases::{Seeded, Shape, random_input, suite};
use crate::check::error::Result;
use crate::check::process::Run;
use crate::check::program::{Batch, Workbench};
use crate::problem::{Input, Item, Problem};

/// Most wrong programs fail one of these, and so never wait for a harness.
const RUNS_BEFORE_HARNESS: usize = 4;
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

    pub fn first_failure(
        &self,
        trials: &mut Trials,
        problem: Problem,
    ) -> Result<Option<Failure<'_>>> {
        self.first_failure_besides(&[], trials, problem)
    }

    /// The same for a source, which a harness may pass on most of the suite. A failure is always
    /// that of a real run, and is the one that real runs alone would have found first.
    pub fn first_failure_of_source(
        &self,
        bench: &Workbench,
        trials: &mut Trials,
        problem: Problem,
    ) -> Result<Option<Failure<'_>>> {
        let opening = suite(problem).into_iter().take(RUNS_BEFORE_HARNESS).map(|(_, input)| input);
        let is_worth_it = Batch::pays_for(bench.language())
            && bench.harmful_line().is_none()
            && trials.first_failure(opening)?.is_none();
        let text = bench.source.text();
        let batch = if is_worth_it { Batch::build(bench, &[text], &|| false)? } else { None };
        let Some(batch) = &batch else { return self.first_failure(trials, problem) };

        let passed = Harnessed { batch, version: 0 }.passed(problem, trials, &|| false)?;
        let failure = match self.first_failure_besides(&passed, trials, problem)? {
            None => trials.first_failure(Self::long_fresh_inputs(problem))?.map(Failure::Found),
            failure => failure,
        };
        if failure.is_some() {
            return Ok(self.first_failure(trials, problem)?.or(failure));
        }
        for _ in passed.iter().filter(|input| !trials.has_seen(input)) {
            trials.count_run();
        }
        Ok(None)
    }

    /// The same as [`Self::first_failure`], less the inputs of the suite that are known to be `passed`.
    pub fn first_failure_besides(
        &self,
        passed: &[Input],
        trials: &mut Trials,
        problem: Problem,
    ) -> Result<Option<Failure<'_>>> {
        let suite = suite(problem).into_iter().map(|(_, input)| input);
        let suite = suite.filter(|input| !passed.contains(input));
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
