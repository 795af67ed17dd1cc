//! Blaming the earliest stage that fails on inputs where the later ones cannot change the answer.
//!
//! That needs no model, so it holds for any language and for several faults at once. A later
//! stage's fault can still upset a probe, so a failed probe counts only if it fails again in a
//! form that such a fault would treat differently.

mod prober;
mod scoring;
mod spreading;
mod turning;

use std::sync::Arc;

use crate::check::error::Result;
use crate::check::judge::Stage;
use crate::check::judge::probes::{self, BLANK};
use crate::check::judge::{Trial, Trials};
use crate::model::{Direction, Move};
use crate::problem::Case;
use prober::{Halt, StageProber, Step};

/// The stage that is wrong, and a failure that shows it, if that can be told. `smallest` is the
/// suite's first failure, shrunk.
pub fn blame(trials: &mut Trials, smallest: &Arc<Trial>) -> Result<Option<(Stage, Arc<Trial>)>> {
    let mut prober = StageProber { problem: smallest.input.problem(), trials, misled: Vec::new() };
    match prober.climb(smallest) {
        Ok(stage) => Ok(Some((stage, Arc::clone(smallest)))),
        Err(Halt::Blame(stage, trial)) => Ok(Some((stage, trial))),
        Err(Halt::TooSlow) => Ok(None),
        Err(Halt::CheckError(error)) => Err(error),
    }
}

impl StageProber<'_, '_> {
    fn climb(&mut self, smallest: &Arc<Trial>) -> Step<Stage> {
        let safe = self.move_that_gets_an_answer()?;
        self.scoring(safe)?;
        self.turning()?;
        // All four gears are south here, so one of them must be turned, and rightly.
        self.confirm_score([true; 4], safe)?;
        match smallest.input.cases() {
            [case] if case.moves.len() == 1 => self.stage_of_one_move(smallest, case),
            _ if !self.misled.is_empty() => {
                Err(Halt::Blame(Stage::Spreading, self.misled.remove(0)))
            }
            [case] => self.stage_of_several_moves(smallest, case),
            _ => Ok(Stage::BetweenCases),
        }
    }

    fn stage_of_several_moves(&mut self, smallest: &Trial, case: &Case) -> Step<Stage> {
        if !self.trials.verdict(smallest).is_quick() {
            let may_be_right = smallest.input.is_heavy();
            return if may_be_right { Err(Halt::TooSlow) } else { Ok(Stage::BetweenMoves) };
        }
        // Where gears are only counted, a wrong turn far along the train can hide for some moves.
        if case.gears.len() > 4 {
            let mut singles =
                (0..case.moves.len().min(8)).map(|done| probes::alone(case, done)).collect();
            if let Some(failure) = self.next_failure(&mut singles)? {
                return Err(Halt::Blame(Stage::Spreading, failure));
            }
        }
        self.contacts_after_a_turn()?;
        let is_turning = self.fails_in_short_solo(smallest, case)?;
        Ok(if is_turning { Stage::Turning } else { Stage::BetweenMoves })
    }

    fn move_that_gets_an_answer(&mut self) -> Step<Move> {
        for driven in probes::each_move() {
            if !self.stops_on_blank(4, driven)? {
                return Ok(driven);
            }
        }
        let plainest = self.run(Case::new([BLANK; 4], [Move::new(0, Direction::Clockwise)]))?;
        Err(Halt::Blame(Stage::InputOutput, plainest))
    }
}
