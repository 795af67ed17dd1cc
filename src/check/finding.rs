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
    pub fn verdict(&self) -> Option<Verdict> {
        self.judgement.as_ref().ok().map(|judgement| judgement.verdict)
    }

    pub fn failing_input(&self) -> Option<&Input> {
        self.judgement.as_ref().ok().filter(|own| own.verdict != Verdict::Accepted)?.shown_input()
    }

    pub fn can_be_repaired(&self) -> bool {
        self.judgement.as_ref().is_ok_and(|own| RepairTask::of(own, self.problem).is_some())
    }

    /// Lets go of the builds and the processes that a repair would start from.
    pub fn forgo_repair(&mut self) {
        if let Ok(judgement) = &mut self.judgement {
            judgement.copy = None;
        }
    }
}
