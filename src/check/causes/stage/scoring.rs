//! Whether the teeth are read and added up rightly.

use super::{Halt, Stage, StageProber, Step};
use crate::check::judge::probes::{self, BLANK};
use crate::model::Move;
use crate::problem::Case;

impl StageProber<'_, '_> {
    pub fn scoring(&mut self, safe: Move) -> Step {
        let mut all_tops = probes::all_tops();
        all_tops.pop();
        let mut cases: Vec<Case> =
            all_tops.iter().map(|&tops| probes::steady(tops, safe)).collect();
        while let Some(failure) = self.next_failure(&mut cases)? {
            let gears = &failure.input.cases()[0].gears;
            self.confirm_score([0, 1, 2, 3].map(|index| gears[index] != BLANK), safe)?;
        }
        for index in 0..4 {
            let case = probes::still_tooth(index);
            if let Some(failure) = self.failure_of(case.clone())?
                && !self.stops_on_blank(4, case.moves[0])?
                && self.all_fail(probes::other_ways_to_the_top(index))?
            {
                return Err(Halt::Blame(Stage::Scoring, failure));
            }
        }
        Ok(())
    }

    /// A wrong score is wrong after any move, so it must be wrong after a very different one too.
    pub fn confirm_score(&mut self, tops: [bool; 4], safe: Move) -> Step {
        let Some(failure) = self.failure_of(probes::steady(tops, safe))? else { return Ok(()) };
        let mut others: Vec<Move> = probes::each_move().filter(|&other| other != safe).collect();
        others.sort_by_key(|other| {
            (tops[other.index], other.direction == safe.direction, other.index == safe.index)
        });
        for other in others {
            match self.failure_of(probes::steady(tops, other))? {
                None => return Ok(()),
                Some(_) if self.stops_on_blank(4, other)? => {}
                Some(again) => return Err(Halt::Blame(Stage::Scoring, again)),
            }
        }
        Err(Halt::Blame(Stage::Scoring, failure))
    }
}
