//! Naming a mistake, only when there is no reasonable doubt: a wrong name is worse than none.
//!
//! A model must predict every output seen so far, and then those of fresh inputs chosen because
//! on them it disagrees with the rule and with every rival. Inputs chosen blindly would mostly
//! confirm that a nearly right program is nearly right.

use super::Mistake;
use crate::cases::{Seeded, Shape};
use crate::check::error::Result;
use crate::check::judge::{AnswerReader, Trial, Trials};
use crate::problem::{Input, Item, Problem};

const CONFIRMATIONS: usize = 10;
/// Inputs that are looked through for the confirmations. That costs no runs.
const SEARCHED: u64 = 4000;

pub fn name_mistake(trials: &mut Trials, problem: Problem) -> Result<Option<Mistake>> {
    let reader = trials.reader();
    let mut suspects = Mistake::ALL.to_vec();
    loop {
        suspects.retain(|&suspect| trials.seen().all(|trial| predicts(suspect, reader, trial)));
        let testable = suspects.iter().find_map(|&suspect| {
            let fresh = (0..SEARCHED).map(|seed| fresh_input(problem, seed));
            let telling = fresh
                .filter(|input| !trials.has_seen(input) && singles_out(suspect, &suspects, input));
            let telling: Vec<Input> = telling.take(CONFIRMATIONS).collect();
            (telling.len() == CONFIRMATIONS).then_some((suspect, telling))
        });
        let Some((suspect, telling)) = testable else { return Ok(None) };
        if trials.find(telling, |trial| !predicts(suspect, reader, trial))?.is_none() {
            return Ok(Some(suspect));
        }
    }
}

pub fn predicts(mistake: Mistake, reader: AnswerReader, trial: &Trial) -> bool {
    reader.shows(trial, |case| mistake.answer(trial.input.problem(), case))
}

fn singles_out(suspect: Mistake, suspects: &[Mistake], input: &Input) -> bool {
    let case = &input.cases()[0];
    let answer = suspect.answer(input.problem(), case);
    let mut rivals = suspects.iter().filter(|&&rival| rival != suspect);
    answer != input.score(case) && rivals.all(|rival| rival.answer(input.problem(), case) != answer)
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
