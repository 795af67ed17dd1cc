//! The four steps of a solution, and which of them are right.

use super::{Cause, Judgement, Kind, Origin, Unfollowed};
use crate::check::judge::{Stage, Verdict};

/// In the order that a learner writes them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Step {
    Reading,
    Turning,
    Spreading,
    Scoring,
}

impl Step {
    pub const ALL: [Self; 4] = [Self::Reading, Self::Turning, Self::Spreading, Self::Scoring];

    pub const fn id(self) -> &'static str {
        match self {
            Self::Reading => "reading",
            Self::Turning => "turning",
            Self::Spreading => "spreading",
            Self::Scoring => "scoring",
        }
    }

    pub fn unfinished(self) -> Cause {
        Kind::Unfinished.at(None).in_step(self)
    }
}

impl Judgement {
    /// `None` where that cannot be told.
    pub fn is_right(&self, step: Step) -> Option<bool> {
        // Where nothing could be recorded, the probes must do. A misread gear fails those of the
        // turning too, so they tell only of the spreading.
        let spreads_wrongly = self.unfollowed == Some(Unfollowed::NoRecording)
            && self.stage == Some(Stage::Spreading)
            && self.logic == Some(Verdict::WrongAnswer)
            && self.right_steps.contains(&Step::Scoring);
        let is_wrong = |step| {
            step == Step::Spreading && spreads_wrongly
                || self.causes.iter().any(|cause| cause.step == Some(step))
        };
        let casts_doubt = |cause: &Cause| match step {
            Step::Reading => cause.kind == Kind::WrongGearDriven,
            Step::Turning => cause.is_of_driven_gear() && cause.step.is_none(),
            Step::Spreading | Step::Scoring => false,
        };
        let is_seen_right =
            self.right_steps.contains(&step) && !self.causes.iter().any(casts_doubt);
        if is_wrong(step) {
            Some(false)
        } else if self.has_right_logic() {
            Some(true)
        } else {
            // A failure that no step accounts for could be in any that comes after the reading.
            (is_seen_right && (step == Step::Reading || Step::ALL.into_iter().any(is_wrong)))
                .then_some(true)
        }
    }

    pub fn first_wrong_step(&self) -> Option<Step> {
        Step::ALL.into_iter().find(|&step| self.is_right(step) == Some(false))
    }

    /// One input of the user's does not show that.
    pub fn has_right_logic(&self) -> bool {
        let origin = self.counterexample.as_ref().map(|shown| &shown.origin);
        self.logic == Some(Verdict::Accepted) && !matches!(origin, Some(Origin::Asked(_)))
    }
}
