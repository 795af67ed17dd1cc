//! Naming mistakes with the gears in view, where the score and the turns cannot hide each other.

use super::score::scores;
use super::{Context, Followed};
use crate::check::diagnose::{Mistake, Model};
use crate::check::judge::Stage;
use crate::model::Gear;
use crate::problem::Problem;

/// Fewer runs could fit a model by chance.
const LEAST_RUNS: usize = 20;

pub fn by_gears(context: &Context, problem: Problem) -> Vec<Mistake> {
    // No model carries anything from one case to the next.
    let runs: Vec<&Followed> =
        context.runs.iter().filter(|followed| followed.story.case == 0).collect();
    if runs.iter().filter(|followed| scores(followed).is_some()).count() < LEAST_RUNS {
        return Vec::new();
    }
    let (of_scoring, of_turning): (Vec<Mistake>, Vec<Mistake>) =
        Mistake::ALL.iter().partition(|mistake| mistake.stage() == Stage::Scoring);
    let scoring = only_fit(&of_scoring, |model| {
        runs.iter().all(|followed| scores_alike(model, followed, problem))
    });
    let turning =
        only_fit(&of_turning, |model| runs.iter().all(|followed| turns_alike(model, followed)));
    scoring.into_iter().chain(turning).collect()
}

/// The one mistake that fits, or else the one pair. None if the rule itself fits.
fn only_fit(mistakes: &[Mistake], fits: impl Fn(Model) -> bool) -> Vec<Mistake> {
    let singles = mistakes.iter().map(|&mistake| vec![mistake]).collect();
    let pairs_from =
        |(place, &first)| mistakes[place + 1..].iter().map(move |&second| vec![first, second]);
    let pairs = mistakes.iter().enumerate().flat_map(pairs_from).collect();
    for mut sets in [vec![Vec::new()], singles, pairs] {
        sets.retain(|set| fits(Model::of(set)));
        if !sets.is_empty() {
            return if sets.len() == 1 { sets.remove(0) } else { Vec::new() };
        }
    }
    Vec::new()
}

fn scores_alike(model: Model, followed: &Followed, problem: Problem) -> bool {
    let gears = followed.story.gears_before(followed.story.moves.len());
    let (Some((printed, _)), Some(gears)) = (scores(followed), gears) else { return true };
    printed.try_into() == Ok(model.score(problem, &gears))
}

fn turns_alike(model: Model, followed: &Followed) -> bool {
    let mut moves = model.states(followed.case()).zip(&followed.story.moves);
    moves.all(|(gears, made)| gears.iter().map(Gear::to_string).eq(made.gears.iter().cloned()))
}
