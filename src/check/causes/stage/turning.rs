//! Whether one gear turns rightly, where no other should.

use super::{Halt, Stage, StageProber, Step};
use crate::check::judge::Trial;
use crate::check::judge::probes;
use crate::model::Move;
use crate::problem::Case;
use crate::trace::Trace;

impl StageProber<'_, '_> {
    pub fn turning(&mut self) -> Step {
        let mut cases = probes::single_turns();
        while let Some(failure) = self.next_failure(&mut cases)? {
            if self.is_fault_of_turning(&failure)? {
                return Err(Halt::Blame(Stage::Turning, failure));
            }
            self.misled.push(failure);
        }
        self.carrying()
    }

    fn carrying(&mut self) -> Step {
        let mut cases = probes::carried_teeth();
        let two_moves = cases[..4].to_vec();
        let is_misleading = |driven: &Move| {
            self.misled.iter().any(|trial| trial.input.cases()[0].moves[0] == *driven)
        };
        cases.retain(|case| !case.moves.iter().any(is_misleading));
        let mut wraps_round = None;
        while let Some(failure) = self.next_failure(&mut cases)? {
            // A broken step spoils one way round. If every second move goes wrong, that is not it.
            if self.all_fail(two_moves.clone())? {
                break;
            }
            if self.stops_in_looking(&failure)? {
                continue;
            }
            // The free side is not free for a program that looks past the end of the row.
            let end = failure.input.cases()[0].moves[0].index;
            let Some(shown_by) = self.next_failure(&mut probes::on_the_free_side(end))? else {
                return Err(Halt::Blame(Stage::Turning, failure));
            };
            cases.retain(|case| case.moves[0].index != end);
            wraps_round.get_or_insert(shown_by);
        }
        wraps_round.map_or(Ok(()), |shown_by| Err(Halt::Blame(Stage::Spreading, shown_by)))
    }

    /// A crash is in the look at the contacts if it comes whichever way the last move goes, and
    /// the turns before it have left the gear whole.
    fn stops_in_looking(&mut self, failure: &Trial) -> Step<bool> {
        if self.trials.reader().finds_answers(failure) {
            return Ok(false);
        }
        let mut case = failure.input.cases()[0].clone();
        let last = case.moves.last_mut().expect("a move");
        last.direction = last.direction.reversed();
        let trial = self.run(case)?;
        Ok(!self.trials.reader().finds_answers(&trial) && !self.all_fail(probes::rocking())?)
    }

    /// For one move that fails although it reaches no other gear.
    pub fn is_fault_of_turning(&mut self, failure: &Trial) -> Step<bool> {
        let case = &failure.input.cases()[0];
        let driven = case.moves[0];
        if self.trials.reader().finds_answers(failure)
            || !self.stops_on_blank(case.gears.len(), driven)?
        {
            // Turning is the same whatever the contacts.
            return Ok(self.failure_of(probes::among_blanks(case, true))?.is_some());
        }
        // It is the same for every gear too; only the look at the neighbours meets the row's ends.
        for index in 0..4 {
            if !self.stops_on_blank(4, Move::new(index, driven.direction))? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Whether it fails in turning one gear, and no other, less than once round.
    pub fn fails_in_short_solo(&mut self, failure: &Trial, case: &Case) -> Step<bool> {
        let trace = Trace::new(self.problem, 1, case);
        let solo = case.moves[0].index..case.moves[0].index + 1;
        Ok((3..8).contains(&case.moves.len())
            && trace.steps().all(|step| step.turned == solo)
            && !self.stops_in_looking(failure)?)
    }
}
