//! Blaming the earliest stage that fails on inputs where the later ones cannot change the answer.
//!
//! That needs no model, so it holds for any language and for several faults at once. A later
//! stage's fault can still upset a probe, so a failed probe counts only if it fails again in a
//! form that such a fault would treat differently.

use std::sync::Arc;

use super::probes::{self, BLANK};
use crate::check::search::{Trial, Trials};
use crate::check::trouble::{Result, Trouble};
use crate::model::{Direction, Gear, Move};
use crate::problem::{Case, Problem};
use crate::trace::Trace;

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

/// The stage that is wrong, and a failure that shows it, if that can be told. `smallest` is the
/// suite's first failure, shrunk.
pub fn blame(trials: &mut Trials, smallest: &Arc<Trial>) -> Result<Option<(Stage, Arc<Trial>)>> {
    let mut ladder = Ladder { problem: smallest.input.problem(), trials, misled: Vec::new() };
    match ladder.climb(smallest) {
        Ok(stage) => Ok(Some((stage, Arc::clone(smallest)))),
        Err(Halt::Blame(stage, trial)) => Ok(Some((stage, trial))),
        Err(Halt::TooSlow) => Ok(None),
        Err(Halt::Trouble(trouble)) => Err(trouble),
    }
}

enum Halt {
    Blame(Stage, Arc<Trial>),
    /// A probe ran into a limit. Telling why would mean waiting for it many times more.
    TooSlow,
    Trouble(Trouble),
}

impl From<Trouble> for Halt {
    fn from(trouble: Trouble) -> Self {
        Self::Trouble(trouble)
    }
}

type Step<T = ()> = std::result::Result<T, Halt>;

struct Ladder<'a, 'b> {
    trials: &'a mut Trials<'b>,
    problem: Problem,
    /// Probes of turning that failed, but through a fault in spreading.
    misled: Vec<Arc<Trial>>,
}

impl Ladder<'_, '_> {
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
            [case] if self.is_short_solo(case) => Ok(Stage::Turning),
            [_] => Ok(Stage::BetweenMoves),
            _ => Ok(Stage::BetweenCases),
        }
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

    fn scoring(&mut self, safe: Move) -> Step {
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
    fn confirm_score(&mut self, tops: [bool; 4], safe: Move) -> Step {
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

    fn turning(&mut self) -> Step {
        let mut cases = probes::single_turns();
        while let Some(failure) = self.next_failure(&mut cases)? {
            if self.is_fault_of_turning(&failure)? {
                return Err(Halt::Blame(Stage::Turning, failure));
            }
            self.misled.push(failure);
        }

        let mut cases = probes::carried_teeth();
        let two_moves = cases[..4].to_vec();
        let is_misleading = |driven: &Move| {
            self.misled.iter().any(|trial| trial.input.cases()[0].moves[0] == *driven)
        };
        cases.retain(|case| !case.moves.iter().any(is_misleading));
        let Some(failure) = self.next_failure(&mut cases)? else { return Ok(()) };
        // A broken step spoils one way round. If every second move goes wrong, that is not it.
        if self.all_fail(two_moves)? { Ok(()) } else { Err(Halt::Blame(Stage::Turning, failure)) }
    }

    /// For one move that fails although it reaches no other gear.
    fn is_fault_of_turning(&mut self, failure: &Trial) -> Step<bool> {
        let case = &failure.input.cases()[0];
        let driven = case.moves[0];
        if self.trials.reading().finds_answers(failure)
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

    /// The probes have passed, but this move may have teeth or a length that they had not.
    fn stage_of_one_move(&mut self, smallest: &Trial, case: &Case) -> Step<Stage> {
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
            if failure.is_some_and(|failure| self.trials.reading().finds_answers(&failure)) {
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

    /// Whether one gear, and no other, goes less than once round.
    fn is_short_solo(&self, case: &Case) -> bool {
        let trace = Trace::new(self.problem, 1, case);
        let solo = case.moves[0].index..case.moves[0].index + 1;
        (3..8).contains(&case.moves.len()) && trace.steps().all(|step| step.turned == solo)
    }

    fn stops_on_blank(&mut self, length: usize, driven: Move) -> Step<bool> {
        let trial = self.run(Case::new(vec![BLANK; length], [driven]))?;
        Ok(!self.trials.reading().finds_answers(&trial))
    }

    /// Takes cases from the front, up to the first that fails.
    fn next_failure(&mut self, cases: &mut Vec<Case>) -> Step<Option<Arc<Trial>>> {
        let inputs = cases.iter().map(|case| probes::input(self.problem, case.clone()));
        let Some(failure) = self.trials.first_failure(inputs)? else { return Ok(None) };
        let place = cases.iter().position(|case| failure.input.cases()[0] == *case);
        cases.drain(..=place.expect("one of the cases"));
        self.unless_slow(failure).map(Some)
    }

    fn all_fail(&mut self, cases: Vec<Case>) -> Step<bool> {
        for case in cases {
            if self.failure_of(case)?.is_none() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn failure_of(&mut self, case: Case) -> Step<Option<Arc<Trial>>> {
        self.next_failure(&mut vec![case])
    }

    fn run(&mut self, case: Case) -> Step<Arc<Trial>> {
        let trial = self.trials.run(probes::input(self.problem, case))?;
        self.unless_slow(trial)
    }

    fn unless_slow(&self, trial: Arc<Trial>) -> Step<Arc<Trial>> {
        if self.trials.verdict(&trial).is_quick() { Ok(trial) } else { Err(Halt::TooSlow) }
    }
}
