//! Naming a common mistake, only when there is no reasonable doubt: a wrong name is worse than none.
//!
//! A model must predict every output seen so far, and then those of fresh inputs chosen because
//! on them it disagrees with the rule and with every rival. Inputs chosen blindly would mostly
//! confirm that a nearly right program is nearly right.

use super::{Mistake, Model};
use crate::cases::{Seeded, Shape};
use crate::check::Result;
use crate::check::judge::{Runner, Trial};
use crate::problem::{Input, Item, Problem};

const CONFIRMATIONS: usize = 10;
/// Inputs that are looked through for the confirmations. That costs no runs.
const SEARCHED: u64 = 4000;

pub fn by_scores(runner: &Runner, problem: Problem) -> Result<Option<Mistake>> {
    let answer = |mistake, input: &Input| Model::of(&[mistake]).answer(problem, &input.cases()[0]);
    let predicts = |mistake, trial: &Trial| {
        runner.reader.shows(trial, |case| Model::of(&[mistake]).answer(problem, case))
    };
    let mut suspects = Mistake::ALL.to_vec();
    loop {
        for trial in runner.trials() {
            suspects.retain(|&suspect| predicts(suspect, &trial));
        }
        let singles_out = |suspect, input: &Input| {
            let predicted = answer(suspect, input);
            predicted != input.score(&input.cases()[0])
                && suspects
                    .iter()
                    .all(|&rival| rival == suspect || answer(rival, input) != predicted)
        };
        let testable = suspects.iter().find_map(|&suspect| {
            let fresh = (0..SEARCHED).map(|seed| fresh_input(problem, seed));
            let telling: Vec<Input> =
                fresh.filter(|input| singles_out(suspect, input)).take(CONFIRMATIONS).collect();
            (telling.len() == CONFIRMATIONS).then_some((suspect, telling))
        });
        let Some((suspect, telling)) = testable else { return Ok(None) };
        if runner.find(telling, |trial| !predicts(suspect, trial))?.is_none() {
            return Ok(Some(suspect));
        }
    }
}

/// Mostly long cases, in which a slip that merely resembles a model has time to show.
fn fresh_input(problem: Problem, seed: u64) -> Input {
    let most = (*problem.judge_limit(Item::Moves).end()).min(100);
    let (shape, moves) = match seed % 4 {
        0 => (Shape::Drift, most),
        1 => (Shape::Random, 6),
        _ => (Shape::Random, most),
    };
    let gears = if problem == Problem::Boj15662 { 4 + seed as usize % 13 } else { 4 };
    Input::of_sound(problem, [Seeded { seed, shape, gears, moves }.case()])
}
