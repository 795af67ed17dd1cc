//! What the diagnosis leaves for the search to start from.

use std::sync::Arc;

use crate::check::build::{Builder, Unwrapped};
use crate::check::diagnose::{Cause, Judgement, Kind, Step};
use crate::check::host::{Host, Limits};
use crate::check::judge::AnswerReader;
use crate::problem::{Input, Problem};

pub struct RepairTask {
    pub builder: Arc<Builder>,
    pub text: Unwrapped,
    pub problem: Problem,
    pub limits: Limits,
    pub reader: AnswerReader,
    /// The inputs that a real run has failed.
    pub failures: Vec<Input>,
    /// Those that a repair is to mend, ranked.
    pub causes: Vec<Cause>,
    pub first_wrong_step: Option<Step>,
}

impl RepairTask {
    /// `None` if there is nothing that a few edits could mend.
    pub fn of(judgement: &Judgement, problem: Problem) -> Option<Self> {
        let copy =
            judgement.copy.as_ref().filter(|copy| copy.builder.language().repair.is_some())?;
        let mut causes = judgement.causes.clone();
        causes.retain(|cause| cause.kind.is_mended_by_repair());
        if causes.is_empty() || judgement.causes.iter().any(|cause| cause.kind.is_beyond_repair()) {
            return None;
        }
        let mut failures = Vec::from_iter(judgement.shown_input().cloned());
        for input in causes.iter().filter_map(|cause| cause.input.as_ref()) {
            if !failures.contains(input) {
                failures.push(input.clone());
            }
        }
        // A program that prints cleanly once it is unwrapped must go on doing so.
        let prints_cleanly = judgement.causes.iter().all(|cause| match cause.kind {
            Kind::DebugOutput => copy.text.has_silenced_prints(),
            Kind::ReadsFile | Kind::WritesFile => true,
            kind => !kind.is_wrapping() || kind.is_mended_by_repair(),
        });
        let reader = if prints_cleanly { AnswerReader::Exact } else { copy.reader };
        // The sample that is written into it must be edited, and not merely set aside.
        let is_set_aside = judgement.has(Kind::InputIgnored);
        let text =
            if is_set_aside { Unwrapped::of(&copy.builder.source) } else { copy.text.clone() };
        let (builder, limits) = (Arc::clone(&copy.builder), judgement.limits);
        let first_wrong_step = judgement.first_wrong_step();
        Some(Self { builder, text, problem, limits, reader, failures, causes, first_wrong_step })
    }

    pub fn host(&self) -> &dyn Host {
        &*self.builder.host
    }

    pub fn has(&self, kind: Kind) -> bool {
        self.causes.iter().any(|cause| cause.kind == kind)
    }
}
