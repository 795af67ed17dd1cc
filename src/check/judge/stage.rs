//! The parts of a solution, in the order that each depends on those before it.

use std::sync::Arc;

use super::{Runner, Trial, probes};
use crate::check::Result;
use crate::problem::{Input, Problem};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    InputOutput,
    Scoring,
    Turning,
    Spreading,
    BetweenMoves,
    BetweenCases,
}

impl Stage {
    pub const ALL: [Self; 6] = [
        Self::InputOutput,
        Self::Scoring,
        Self::Turning,
        Self::Spreading,
        Self::BetweenMoves,
        Self::BetweenCases,
    ];

    /// That of the first probe that fails, with its first failure. `None` too if a probe reaches a
    /// limit, since telling why would mean waiting for it many times more.
    pub fn first_wrong(runner: &Runner, problem: Problem) -> Result<Option<(Self, Arc<Trial>)>> {
        let reader = runner.reader;
        for probe in probes::all(problem) {
            let passes = |trial: &Trial| match probe.stage {
                Self::InputOutput => reader.finds_answers(trial),
                _ => !reader.fails(trial),
            };
            let first = runner.run(&probe.inputs[0])?;
            if !reader.verdict(&first).is_within_limits() {
                break;
            }
            let ends_probe =
                |trial: &Trial| passes(trial) || !reader.verdict(trial).is_within_limits();
            // After several moves, a crash may come of any stage.
            let is_telling = first.input.move_count() == 1 || reader.finds_answers(&first);
            if is_telling
                && !passes(&first)
                && runner.find(probe.inputs.clone(), ends_probe)?.is_none()
                && (probe.controls.is_empty()
                    || runner.find(probe.controls.clone(), passes)?.is_some())
            {
                return Ok(Some((probe.stage, first)));
            }
        }
        Ok(None)
    }

    /// The latest stage that an input exercises, going by its numbers of cases and moves.
    pub fn last_tried_by(input: &Input) -> Self {
        match input.cases() {
            [case] if case.moves.len() == 1 => Self::Spreading,
            [_] => Self::BetweenMoves,
            _ => Self::BetweenCases,
        }
    }

    pub const fn id(self) -> &'static str {
        match self {
            Self::InputOutput => "input-output",
            Self::Scoring => "scoring",
            Self::Turning => "turning",
            Self::Spreading => "spreading",
            Self::BetweenMoves => "between-moves",
            Self::BetweenCases => "between-cases",
        }
    }
}
