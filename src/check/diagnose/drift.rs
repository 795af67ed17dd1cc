//! Whether a program fails only once a gear has gone far one way.

use super::{Cause, Kind};
use crate::cases::Dice;
use crate::check::Result;
use crate::check::judge::{Runner, Stage, probes};
use crate::model::Train;
use crate::problem::{Case, Input};
use crate::trace::Trace;

/// A whole turn. Any tooth can be brought anywhere in fewer steps.
const LONG_DRIFT: u32 = 8;
/// A wrong score is right by chance one time in a few, so it takes several to clear a program.
const CONTROLS: u64 = 8;

/// For a minimal failure of a program that is right on any single move.
pub fn long_drift(runner: &Runner, failure: &Input) -> Result<Option<Cause>> {
    let [case] = failure.cases() else { return Ok(None) };
    let Some((steps, index)) = furthest(failure, case).filter(|&(steps, _)| steps >= LONG_DRIFT)
    else {
        return Ok(None);
    };
    let controls =
        (0..CONTROLS).map(|seed| probes::input(failure.problem(), near_start(case, seed)));
    let drift = Cause {
        gear: Some(index),
        ..Kind::LongDrift.in_stage(Stage::BetweenMoves).with("steps", steps)
    };
    Ok(runner.first_failure(controls)?.is_none().then_some(drift))
}

/// How many steps from its start a gear gets, and which gear. The driven one wins a tie.
fn furthest(input: &Input, case: &Case) -> Option<(u32, usize)> {
    let mut offsets = vec![0_i32; case.gears.len()];
    let mut furthest = None;
    for step in Trace::new(input.problem(), 1, case).steps() {
        for index in step.turned {
            offsets[index] += i32::from(step.driven.direction_at(index).sign());
            let is_driven = index == step.driven.index;
            furthest = furthest.max(Some((offsets[index].unsigned_abs(), is_driven, index)));
        }
    }
    furthest.map(|(steps, _, index)| (steps, index))
}

/// As many random gears and moves, which take every gear anywhere short of a whole turn.
fn near_start(like: &Case, seed: u64) -> Case {
    let mut dice = Dice::new(seed, 0);
    let mut case = Case::new(like.gears.iter().map(|_| dice.gear()).collect::<Vec<_>>(), []);
    let mut train = Train::new(case.gears.as_slice());
    let mut offsets = vec![0_i32; case.gears.len()];
    while case.moves.len() < like.moves.len() {
        let driven = dice.move_on(case.gears.len());
        let mut moved = train.clone();
        let turned = moved.apply(driven).expect("a gear of the train");
        let offset_after =
            |index: usize| offsets[index] + i32::from(driven.direction_at(index).sign());
        // The rare exception ends the loop even if every move would go too far.
        let is_too_far =
            turned.clone().any(|index| offset_after(index).unsigned_abs() >= LONG_DRIFT);
        if !is_too_far || dice.below(1000) == 0 {
            for index in turned {
                offsets[index] += i32::from(driven.direction_at(index).sign());
            }
            train = moved;
            case.moves.push(driven);
        }
    }
    case
}
