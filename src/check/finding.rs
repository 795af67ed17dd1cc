//! What checking one solution found.

use std::sync::Arc;

use super::causes::{self, Cause, Kind, Mistake};
use super::error::Result;
use super::inside::Story;
use super::judge::{Stage, Verdict};
use super::process::{Limits, Run};
use super::program::{Location, Source};
use super::recognise::Choice;
use super::repair::{Outcome, RepairTask};
use crate::problem::{Input, Problem};

pub struct Finding {
    pub name: String,
    pub problem: Problem,
    pub chosen_by: Choice,
    pub judgement: Result<Judgement>,
}

impl Finding {
    pub fn verdict(&self) -> Option<Verdict> {
        self.judgement.as_ref().ok().map(|judgement| judgement.verdict)
    }

    pub fn failing_input(&self) -> Option<&Input> {
        let judgement = self.judgement.as_ref().ok()?;
        let input = judgement.counterexample.as_ref()?.as_input()?;
        (judgement.verdict != Verdict::Accepted).then_some(input)
    }

    pub fn can_be_repaired(&self) -> bool {
        self.judgement.as_ref().is_ok_and(|judgement| judgement.task.is_some())
    }
}

pub struct Judgement {
    /// What the judge would say.
    pub verdict: Verdict,
    /// What it would say once the wrapping is set aside, where that can be told.
    pub logic: Option<Verdict>,
    pub counterexample: Option<Counterexample>,
    /// Ranked.
    pub causes: Vec<Cause>,
    /// What its own gears do on the counterexample, if they were followed.
    pub story: Option<Story>,
    /// The compiler's or the runtime's own words.
    pub diagnostics: String,
    pub runs: usize,
    /// Its verdict on the input that an earlier version failed.
    pub on_retry: Option<Verdict>,
    pub limits: Limits,
    /// `None` for a command.
    pub source: Option<Arc<Source>>,
    /// What a search for a repair would start from, and how it ended if it has been made.
    pub task: Option<RepairTask>,
    pub repair: Option<Outcome>,
}

impl Judgement {
    pub fn of(verdict: Verdict, limits: Limits) -> Self {
        Self {
            verdict,
            logic: Some(verdict),
            counterexample: None,
            causes: Vec::new(),
            story: None,
            diagnostics: String::new(),
            runs: 0,
            on_retry: None,
            limits,
            source: None,
            task: None,
            repair: None,
        }
    }

    /// Where the learner finds a line that a cause names.
    pub fn locate(&self, line: usize) -> Location {
        self.source.as_ref().map_or(Location { cell: None, line }, |source| source.locate(line))
    }

    pub fn add_causes(&mut self, causes: impl IntoIterator<Item = Cause>) {
        self.causes.extend(causes);
        causes::rank(&mut self.causes);
    }

    /// The earliest in which the logic is wrong, or else that of the wrapping.
    pub fn stage(&self) -> Option<Stage> {
        let (wrapping, logic): (Vec<&Cause>, Vec<&Cause>) =
            self.causes.iter().partition(|cause| cause.kind.is_wrapping());
        let earliest = |causes: Vec<&Cause>| causes.iter().filter_map(|cause| cause.stage).min();
        let is_logic_wrong = self.logic.is_some_and(|logic| logic != Verdict::Accepted);
        if is_logic_wrong { earliest(logic) } else { earliest(logic).or(earliest(wrapping)) }
    }

    pub fn mistakes(&self) -> impl Iterator<Item = Mistake> {
        self.causes.iter().filter_map(|cause| match cause.kind {
            Kind::Mistake(mistake) => Some(mistake),
            _ => None,
        })
    }
}

pub struct Counterexample {
    pub input: String,
    pub expected: String,
    /// With all of the learner's prints.
    pub run: Run,
    /// The copy that fails it, if that is not the learner's own program.
    pub copy: Option<AlteredCopy>,
    pub origin: Origin,
}

pub struct AlteredCopy {
    /// The learner's lines that are set aside in it.
    pub lines: Vec<usize>,
    pub run: Run,
}

pub enum Origin {
    /// It is minimal if no single move, gear or case can be dropped.
    Found { input: Input, is_minimal: bool },
    /// The one input that the user asked about, which it may also pass.
    Asked(Input),
    /// The user's own test of this name, and whether its answer is not the rule's.
    Test { name: String, disagrees_with_rule: bool },
}

impl Counterexample {
    /// `None` for a test that need not be an input at all.
    pub fn as_input(&self) -> Option<&Input> {
        match &self.origin {
            Origin::Found { input, .. } | Origin::Asked(input) => Some(input),
            Origin::Test { .. } => None,
        }
    }

    /// The run that the causes are about.
    pub fn examined_run(&self) -> &Run {
        self.copy.as_ref().map_or(&self.run, |copy| &copy.run)
    }
}
