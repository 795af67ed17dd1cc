//! Reading off which way a program turned each gear, for a slip that no model fits.
//!
//! After one move a gear shows tooth 7, 0 or 1, as it went clockwise, stayed, or went the other
//! way. None of them is in a contact, so they can be changed without changing the move: with a
//! single south pole among them all, the score says whether that tooth came up. That holds only
//! for a program whose scoring and turning are right.

use super::{Cause, Kind, Slip};
use crate::cases::{Dice, with_top_teeth};
use crate::check::error::Result;
use crate::check::judge::{Stage, Trial, Trials};
use crate::model::{Direction, Gear};
use crate::problem::{Case, Input};
use crate::trace::Trace;

/// Each gear costs two runs.
const MOST_GEARS_PROBED: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrongTurn {
    pub index: usize,
    pub expected: Option<Direction>,
    pub actual: Option<Direction>,
}

impl WrongTurn {
    pub const fn id(self) -> &'static str {
        match (self.expected, self.actual) {
            (None, _) => "should-stay",
            (_, None) => "never-turned",
            _ => "wrong-way",
        }
    }
}

/// `None` unless the failure is a single move, and all the probes tell one story.
pub fn wrong_turns(trials: &mut Trials, failure: &Trial) -> Result<Option<Cause>> {
    let (problem, reader) = (failure.input.problem(), trials.reader());
    let case = match failure.input.cases() {
        [case] if case.moves.len() == 1 && case.gears.len() <= MOST_GEARS_PROBED => case,
        _ => return Ok(None),
    };
    let probe = |south: &mut dyn FnMut(usize, Option<Direction>) -> bool| {
        let gears = case
            .gears
            .iter()
            .enumerate()
            .map(|(index, &gear)| with_top_teeth(gear, |turn| south(index, turn)));
        Input::of_sound(problem, [Case::new(gears.collect::<Vec<_>>(), case.moves.as_slice())])
    };

    let mut turns = vec![None; case.gears.len()];
    let mut probes = Vec::new();
    for (index, turn) in turns.iter_mut().enumerate() {
        for way in [Direction::Clockwise, Direction::CounterClockwise].map(Some) {
            let trial = trials.run(probe(&mut |gear, turn| (gear, turn) == (index, way)))?;
            if !reader.shows(&trial, |_| 0) {
                *turn = way;
            }
            probes.push(trial.input.clone());
        }
    }

    let mut dice = Dice::new(0, 0);
    probes.extend([failure.input.clone(), probe(&mut |_, turn| turn.is_none())]);
    probes.extend((0..4).map(|_| probe(&mut |_, _| dice.below(2) == 1)));
    let score_by_turns = |case: &Case| {
        let turned =
            |(&gear, turn): (&Gear, &Option<Direction>)| turn.map_or(gear, |way| gear.turned(way));
        problem.score(&case.gears.iter().zip(&turns).map(turned).collect::<Vec<_>>())
    };
    if trials.find(probes, |trial| !reader.shows(trial, score_by_turns))?.is_some() {
        return Ok(None);
    }

    let trace = Trace::new(problem, 1, case);
    let step = trace.steps().next().expect("one move");
    let compared = turns.into_iter().enumerate().map(|(index, actual)| WrongTurn {
        index,
        expected: step.turn(index),
        actual,
    });
    let observed: Vec<WrongTurn> = compared.filter(|turn| turn.expected != turn.actual).collect();
    // The nearest is the first to go wrong, and the others may only follow it.
    let nearest =
        observed.iter().copied().min_by_key(|turn| turn.index.abs_diff(step.driven.index));
    Ok(nearest.map(|turn| Cause {
        move_index: Some(0),
        gear: Some(turn.index),
        observed,
        ..Kind::WrongTurn(turn, Slip::Unknown).in_stage(Stage::Spreading)
    }))
}
