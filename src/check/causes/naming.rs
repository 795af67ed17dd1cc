//! Naming mistakes, only when there is no reasonable doubt: a wrong name is worse than none.
//!
//! A model must predict every output seen so far, and then those of fresh inputs chosen because
//! on them it disagrees with the rule and with every rival. Inputs chosen blindly would mostly
//! confirm that a nearly right program is nearly right.

use super::Mistake;
use super::mistakes::Model;
use crate::cases::{Seeded, Shape};
use crate::check::error::Result;
use crate::check::judge::{AnswerReader, Stage, Trial, Trials, probes};
use crate::problem::{Input, Item, Problem};

const CONFIRMATIONS: usize = 10;
/// Inputs that are looked through for the confirmations. That costs no runs.
const SEARCHED: u64 = 4000;

pub fn one_mistake(trials: &mut Trials, problem: Problem) -> Result<Vec<Mistake>> {
    confirmed(Model::singles().collect(), trials, problem)
}

/// Two mistakes that explain everything together, or else one that explains the wrong `stage`.
pub fn among_other_faults(
    trials: &mut Trials,
    problem: Problem,
    stage: Stage,
) -> Result<Vec<Mistake>> {
    let pair = confirmed(Model::pairs(problem).collect(), trials, problem)?;
    if !pair.is_empty() || stage != Stage::Scoring {
        return Ok(pair);
    }
    // No single turn, right or wrong, changes the score of these.
    let steady = (0..16).map(|tops| probes::input(problem, probes::with_tops(tops)));
    let reader = trials.reader();
    for model in Model::singles().filter(|model| model.is_of_scoring(problem)) {
        if trials.find(steady.clone(), |trial| !predicts(model, reader, trial))?.is_none() {
            return Ok(model.mistakes());
        }
    }
    Ok(Vec::new())
}

pub fn predicts_all(mistakes: &[Mistake], trials: &Trials) -> bool {
    trials.seen().all(|trial| predicts(Model::of(mistakes), trials.reader(), trial))
}

fn confirmed(
    mut suspects: Vec<Model>,
    trials: &mut Trials,
    problem: Problem,
) -> Result<Vec<Mistake>> {
    let reader = trials.reader();
    loop {
        for trial in trials.seen_smallest_first() {
            suspects.retain(|&suspect| predicts(suspect, reader, trial));
        }
        let testable = suspects.iter().find_map(|&suspect| {
            let fresh = (0..SEARCHED).map(|seed| fresh_input(problem, seed));
            let telling = fresh
                .filter(|input| !trials.has_seen(input) && singles_out(suspect, &suspects, input));
            let telling: Vec<Input> = telling.take(CONFIRMATIONS).collect();
            (telling.len() == CONFIRMATIONS).then_some((suspect, telling))
        });
        let Some((suspect, telling)) = testable else { return Ok(Vec::new()) };
        if trials.find(telling, |trial| !predicts(suspect, reader, trial))?.is_none() {
            return Ok(suspect.mistakes());
        }
    }
}

fn predicts(model: Model, reader: AnswerReader, trial: &Trial) -> bool {
    reader.shows(trial, |case| model.answer(trial.input.problem(), case))
}

/// Its rivals include each of its mistakes alone, so that neither is named for nothing.
fn singles_out(suspect: Model, suspects: &[Model], input: &Input) -> bool {
    let answer_of = |model: Model| model.answer(input.problem(), &input.cases()[0]);
    let answer = answer_of(suspect);
    let parts = suspect.mistakes().into_iter().map(|mistake| Model::of(&[mistake]));
    let mut rivals = suspects.iter().copied().chain(parts).chain([Model::of(&[])]);
    rivals.all(|rival| rival == suspect || answer_of(rival) != answer)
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
