//! Naming mistakes with the gears in view, where the score and the turns cannot hide each other.

use super::Followed;
use super::score::scores;
use crate::check::diagnose::{Mistake, Model};
use crate::check::judge::Stage;
use crate::model::Gear;
use crate::problem::Problem;

/// Fewer runs could fit a model by chance.
const LEAST_RUNS: usize = 20;

pub fn by_gears(runs: &[Followed], problem: Problem) -> Vec<Mistake> {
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

/// `None` too if the rule itself fits.
fn only_fit(mistakes: &[Mistake], fits: impl Fn(Model) -> bool) -> Option<Mistake> {
    let fitting: Vec<Mistake> =
        mistakes.iter().copied().filter(|&mistake| fits(Model::of(&[mistake]))).collect();
    let [only] = fitting[..] else { return None };
    (!fits(Model::of(&[]))).then_some(only)
}

fn scores_alike(model: Model, followed: &Followed, problem: Problem) -> bool {
    let own = followed.story.gears_before(followed.story.moves.len());
    let (Some((printed, _)), Some(own)) = (scores(followed), own) else { return true };
    printed.try_into() == Ok(model.score(problem, &own))
}

fn turns_alike(model: Model, followed: &Followed) -> bool {
    let mut moves = model.frames(followed.case()).zip(&followed.story.moves);
    moves
        .all(|(frame, made)| frame.gears.iter().map(Gear::to_string).eq(made.gears.iter().cloned()))
}
