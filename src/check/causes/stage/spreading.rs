//! Whether a failure that the earlier stages' probes do not show is one of spreading.

use super::{Halt, Stage, StageProber, Step};
use crate::check::judge::Trial;
use crate::check::judge::probes;
use crate::model::{Gear, Move};
use crate::problem::Case;

impl StageProber<'_, '_> {
    /// The probes have passed, but this move may have teeth or a length that they had not.
    pub fn stage_of_one_move(&mut self, smallest: &Trial, case: &Case) -> Step<Stage> {
        let (length, driven) = (case.gears.len(), case.moves[0]);
        if !self.trials.verdict(smallest).is_quick() {
            return Ok(Stage::Spreading);
        }
        if length != 4 {
            if length > 4 && self.stops_on_blank(length, Move::new(2, driven.direction))? {
                return Ok(Stage::InputOutput);
            }
            let tops = case.gears_after(1).into_iter().map(|gear| gear.is_south(Gear::TOP));
            let failure = self.failure_of(probes::steady(tops, driven))?;
            if failure.is_some_and(|failure| self.trials.reader().finds_answers(&failure)) {
                return Ok(Stage::Scoring);
            }
        }
        match self.failure_of(probes::among_blanks(case, false))? {
            Some(alone) if self.is_fault_of_turning(&alone)? => {
                Err(Halt::Blame(Stage::Turning, alone))
            }
            _ => Ok(Stage::Spreading),
        }
    }

    /// Whether the program compares a wrong tooth once a gear has turned, as one can that keeps
    /// the index of the top tooth. A tooth that was never in a contact is no stale state.
    pub fn contacts_after_a_turn(&mut self) -> Step {
        let decoys = probes::decoys();
        let mut baits: Vec<Case> = decoys.iter().map(|decoy| decoy.bait.clone()).collect();
        while let Some(failure) = self.next_failure(&mut baits)? {
            let taken = &decoys[decoys.len() - baits.len() - 1];
            if self.failure_of(taken.control.clone())?.is_none() {
                return Err(Halt::Blame(Stage::Spreading, failure));
            }
        }
        Ok(())
    }
}
