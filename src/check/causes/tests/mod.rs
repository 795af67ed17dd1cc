//! The search and the diagnosis, on programs that run inside the test.

mod form;
mod mistakes;
mod search;
mod stages;

use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use super::outputs::{Diagnosis, Scope, diagnose};
use super::{Kind, Mistake, Model, WrongTurn, observe};
use crate::check::judge::{Failure, Stage, Tests, Trials, Verdict};
use crate::check::process::{Cancelled, Cores, End, Limits, Run};
use crate::model::{Direction, Gear, Move, Train};
use crate::problem::{Case, Input, Problem};

const LIMITS: Limits = Limits { time: Duration::from_secs(1), memory_mib: 1, output_mib: 1 };

struct Judgement {
    verdict: Verdict,
    mistakes: Vec<Mistake>,
    observed: Vec<WrongTurn>,
    runs: usize,
    diagnosis: Option<Diagnosis>,
}

impl Judgement {
    /// Of the causes that are no named mistake.
    fn ids(&self) -> Vec<&'static str> {
        let kinds = self.diagnosis().causes.iter().map(|cause| &cause.kind);
        kinds.filter(|kind| !matches!(kind, Kind::Mistake(_))).map(Kind::id).collect()
    }

    fn diagnosis(&self) -> &Diagnosis {
        self.diagnosis.as_ref().expect("a failure")
    }
}

impl Mistake {
    fn output(self, input: &Input) -> String {
        input.output_by(|case| Model::of(&[self]).answer(input.problem(), case))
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
    let mut trials = Trials::new(run, LIMITS, &cores);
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
                mistakes: vec![],
                observed: vec![],
                runs: trials.runs(),
                diagnosis: None,
            };
        };
        let found = diagnose(trials, failure, Scope::Everything(&tests), false).unwrap();
        let named = found.causes.iter().filter_map(|cause| match cause.kind {
            Kind::Mistake(mistake) => Some(mistake),
            _ => None,
        });
        let mut observed = Vec::new();
        if found.stage == Some(Stage::Spreading) {
            observed.extend(
                observe::wrong_turns(trials, &found.counterexample)
                    .unwrap()
                    .into_iter()
                    .flat_map(|cause| cause.observed),
            );
        }
        let (verdict, mistakes) = (found.counterexample.verdict, named.collect());
        Judgement { verdict, mistakes, observed, runs: trials.runs(), diagnosis: Some(found) }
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
