//! What checking one solution found.

use super::Result;
use super::diagnose::Judgement;
use super::judge::Verdict;
use super::recognise::Choice;
use super::repair::{Outcome, RepairTask};
use crate::problem::{Input, Problem};

pub struct Finding {
    pub name: String,
    pub problem: Problem,
    pub chosen_by: Choice,
    pub judgement: Result<Judgement>,
    /// How the search for a repair ended, if it has been made.
    pub repair: Option<Outcome>,
}

impl Finding {
    /// `None` if it could not be judged.
    pub fn judged(&self) -> Option<&Judgement> {
        self.judgement.as_ref().ok()
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.judged().map(|judgement| judgement.verdict)
    }

    pub fn failing_input(&self) -> Option<&Input> {
        self.judged().filter(|judged| judged.verdict != Verdict::Accepted)?.shown_input()
    }

    pub fn can_be_repaired(&self) -> bool {
        self.judged().is_some_and(|judged| RepairTask::of(judged, self.problem).is_some())
    }

    /// Lets go of the builds and the processes that a repair would start from.
    pub fn forgo_repair(&mut self) {
        if let Ok(judgement) = &mut self.judgement {
            judgement.copy = None;
        }
    }
}
