//! What the moves that go wrong have in common.

use crate::check::error::Result;
use crate::check::judge::{Stage, Trials, probes};
use crate::model::{Direction, Move};
use crate::problem::Problem;

/// Every move that was seen to go wrong is like this, and others were tried.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pattern {
    pub driven: Option<usize>,
    pub direction: Option<Direction>,
}

impl Pattern {
    /// One or two moves are alike by chance.
    pub fn of(wrong_moves: &[Move]) -> Self {
        let [first, _, _, ..] = *wrong_moves else { return Self::default() };
        let shares_gear = wrong_moves.iter().all(|driven| driven.index == first.index);
        let shares_way = wrong_moves.iter().all(|driven| driven.direction == first.direction);
        Self {
            driven: shares_gear.then_some(first.index),
            direction: shares_way.then_some(first.direction),
        }
    }

    /// By the scores of every kind of single move.
    pub fn of_single_moves(trials: &mut Trials, problem: Problem) -> Result<Self> {
        let singles = probes::of_stage(problem, Stage::Spreading);
        // Waiting for a limit many times is not worth it.
        if trials.find(singles.clone(), |trial| !trial.verdict.is_quick())?.is_some() {
            return Ok(Self::default());
        }
        let mut wrong_moves = Vec::new();
        for input in singles {
            if let Some(failure) = trials.first_failure([input])? {
                wrong_moves.push(failure.input.cases()[0].moves[0]);
            }
        }
        Ok(Self::of(&wrong_moves))
    }
}
