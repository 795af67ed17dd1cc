//! The whole pipeline on a fake host, whose programs are closures. These are unit tests of `check`.

pub mod fake;
mod form;
mod mistakes;
mod source;
mod stages;

use std::sync::Arc;

use super::diagnose::{Judgement, Kind, Mistake, Model, Origin};
use super::judge::Verdict;
use super::recognise::Choice;
use super::{Options, Subject, check};
use crate::model::{Direction, Gear, Move, Train};
use crate::problem::{Case, Input, Problem};
use fake::{Closure, FakeHost};

pub trait Printer: Fn(&Input) -> String + Send + Sync + 'static {}
impl<F: Fn(&Input) -> String + Send + Sync + 'static> Printer for F {}

/// As a command that prints this, and nothing for another problem's input.
fn judge_with(problem: Problem, cores: usize, program: impl Printer) -> Judgement {
    let command =
        Closure::printing(
            move |input| {
                if input.problem() == problem { program(input) } else { String::new() }
            },
        );
    let (host, subject) = (Arc::new(FakeHost::with_cores(cores)), Subject::Command(command));
    let stated = (problem, Choice::Stated);
    check(host, String::new(), Ok(subject), stated, &Options::default()).judgement.unwrap()
}

impl Judgement {
    /// Of the causes that are neither a named mistake nor a bare stage.
    fn ids(&self) -> Vec<&'static str> {
        let kinds = self.causes.iter().map(|cause| cause.kind);
        kinds
            .filter(|kind| !matches!(kind, Kind::Mistake(_) | Kind::WrongStage))
            .map(Kind::id)
            .collect()
    }

    fn named(&self) -> Vec<Mistake> {
        self.mistakes().collect()
    }

    fn is_minimal(&self) -> bool {
        matches!(
            self.counterexample.as_ref().unwrap().origin,
            Origin::Found { is_minimal: true, .. }
        )
    }
}

impl Mistake {
    fn output(self, input: &Input) -> String {
        input.output_by(|case| Model::of(&[self]).answer(input.problem(), case))
    }
}

/// A program that goes wrong only where `slip` changes the turns of a move.
fn with_slip(
    slip: impl Fn(&[Gear], Move, &mut [Option<Direction>]) + Send + Sync + 'static,
) -> impl Printer {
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
    score: impl Fn(&Case, Vec<Gear>) -> Vec<Gear> + Send + Sync + 'static,
) -> impl Printer {
    move |input| {
        input.output_by(|case| {
            input.problem().score(&score(case, case.gears_after(case.moves.len())))
        })
    }
}

#[test]
fn a_right_program_is_accepted() {
    for problem in Problem::ALL {
        let judgement = judge_with(problem, 1, Input::output);
        assert!(judgement.verdict == Verdict::Accepted && judgement.causes.is_empty());
    }
}

#[test]
fn the_number_of_cores_changes_nothing() {
    for &mistake in Mistake::ALL {
        let [one, many] = [1, 5]
            .map(|cores| judge_with(Problem::Boj14891, cores, move |input| mistake.output(input)));
        assert_eq!((one.shown_input(), one.named()), (many.shown_input(), many.named()));
    }
}
