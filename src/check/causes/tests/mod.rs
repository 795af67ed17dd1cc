//! The search and the diagnosis, on programs that run inside the test.

mod hints;
mod mistakes;
mod search;
mod stages;

use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use super::outputs::{Diagnosis, diagnose};
use super::{Mistake, WrongTurn};
use crate::check::judge::{Failure, Tests, Trials, Verdict};
use crate::check::process::{Cancelled, Cores, End, Limits, Run};
use crate::model::{Direction, Gear, Move, Train};
use crate::problem::{Case, Input, Problem};

const LIMITS: Limits = Limits { time: Duration::from_secs(1), memory_mib: 1, output_mib: 1 };

struct Judgement {
    verdict: Verdict,
    mistake: Option<Mistake>,
    observed: Vec<WrongTurn>,
    runs: usize,
    diagnosis: Option<Diagnosis>,
}

impl Judgement {
    fn diagnosis(&self) -> &Diagnosis {
        self.diagnosis.as_ref().expect("a failure")
    }
}

impl Mistake {
    fn output(self, input: &Input) -> String {
        input.output_by(|case| self.answer(input.problem(), case))
    }
}

fn with_trials<T>(
    jobs: usize,
    program: impl Fn(&Input) -> String + Sync,
    work: impl FnOnce(&mut Trials) -> T,
) -> T {
    let starts = AtomicUsize::new(0);
    let run = |text: &str, _, _: Cancelled| {
        starts.fetch_add(1, Ordering::Relaxed);
        let input = Input::read_strict(text.as_bytes(), None).expect("only legal inputs");
        Ok(Run { end: End::Finished, stdout: program(&input), stderr: String::new() })
    };
    let cores = Cores::new(jobs);
    let mut trials = Trials::new(&run, LIMITS, &cores);
    let result = work(&mut trials);
    assert!(jobs > 1 || starts.load(Ordering::Relaxed) == trials.runs());
    result
}

fn judge_with(
    problem: Problem,
    jobs: usize,
    program: impl Fn(&Input) -> String + Sync,
) -> Judgement {
    let own_problem_only =
        |input: &Input| if input.problem() == problem { program(input) } else { String::new() };
    with_trials(jobs, own_problem_only, |trials| {
        let tests = Tests::default();
        let Some(Failure::Found(failure)) = tests.first_failure(trials, problem).unwrap() else {
            return Judgement {
                verdict: Verdict::Accepted,
                mistake: None,
                observed: vec![],
                runs: trials.runs(),
                diagnosis: None,
            };
        };
        let found = diagnose(trials, failure, &tests).unwrap();
        let (verdict, mistake, observed) =
            (found.counterexample.verdict, found.mistake, found.observed.clone());
        Judgement { verdict, mistake, observed, runs: trials.runs(), diagnosis: Some(found) }
    })
}

fn counterexample(judgement: &Judgement) -> &Input {
    &judgement.diagnosis().counterexample.input
}

/// A program that goes wrong only where `slip` changes the turns of a move.
fn with_slip(
    slip: impl Fn(&[Gear], Move, &mut [Option<Direction>]) + Sync,
) -> impl Fn(&Input) -> String + Sync {
    move |input| {
        input.output_by(|case| {
            let mut gears = case.gears.clone();
            for &driven in &case.moves {
                let turned = Train::new(gears.as_slice()).apply(driven).unwrap();
                let mut turns: Vec<_> = (0..gears.len())
                    .map(|index| turned.contains(&index).then(|| driven.direction_at(index)))
                    .collect();
                slip(&gears, driven, &mut turns);
                for (gear, turn) in gears.iter_mut().zip(turns) {
                    *gear = turn.map_or(*gear, |way| gear.turned(way));
                }
            }
            input.problem().score(&gears)
        })
    }
}

fn scored_by(
    score: impl Fn(&Case, Vec<Gear>) -> Vec<Gear> + Sync,
) -> impl Fn(&Input) -> String + Sync {
    move |input| {
        input.output_by(|case| {
            input.problem().score(&score(case, case.gears_after(case.moves.len())))
        })
    }
}
