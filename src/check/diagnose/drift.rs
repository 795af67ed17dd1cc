//! Whether a program fails only once a gear has gone far one way.

use super::{Cause, Kind};
use crate::cases::{Seeded, Shape};
use crate::check::Result;
use crate::check::judge::{Runner, Stage, probes};
use crate::problem::Input;
use crate::trace::Trace;

/// A whole turn. Any tooth can be brought anywhere in fewer steps.
const LONG_DRIFT: u32 = 8;
/// A wrong score is right by chance one time in a few, so it takes several to clear a program.
const CONTROLS: u64 = 8;

/// For a minimal failure of a program that is right on any single move.
pub fn long_drift(runner: &Runner, failure: &Input) -> Result<Option<Cause>> {
    let [case] = failure.cases() else { return Ok(None) };
    let mut offsets = vec![0_i32; case.gears.len()];
    let mut furthest = None;
    for step in Trace::new(failure.problem(), 1, case).steps() {
        for index in step.turned {
            offsets[index] += i32::from(step.driven.direction_at(index).sign());
            // The driven gear wins a tie.
            let is_driven = index == step.driven.index;
            furthest = furthest.max(Some((offsets[index].unsigned_abs(), is_driven, index)));
        }
    }
    let Some((steps @ LONG_DRIFT.., _, index)) = furthest else { return Ok(None) };
    // As many random moves stay near the start.
    let (shape, gears, moves) = (Shape::Random, case.gears.len(), case.moves.len() as u64);
    let controls = (0..CONTROLS).map(|seed| Seeded { seed, shape, gears, moves }.case());
    let fails_anyway =
        runner.first_failure(controls.map(|control| probes::input(failure.problem(), control)))?;
    let drift = Kind::LongDrift.in_stage(Stage::BetweenMoves).with("steps", steps);
    Ok(fails_anyway.is_none().then_some(Cause { gear: Some(index), ..drift }))
}
