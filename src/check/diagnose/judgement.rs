//! The one result of a check, which each step adds to.

use std::sync::Arc;

use super::{Cause, Kind, Mistake, Step, rank};
use crate::check::build::{Builder, Unwrapped};
use crate::check::host::{Limits, Run};
use crate::check::judge::{AnswerReader, Judge, Scope, Stage, Trial, Verdict};
use crate::check::record::Story;
use crate::check::source::{Location, Source};
use crate::problem::Input;

pub struct Judgement {
    /// What the judge would say.
    pub verdict: Verdict,
    /// What it would say once the wrapping is set aside, where that can be told.
    pub logic: Option<Verdict>,
    /// That of the first probe that the logic fails.
    pub stage: Option<Stage>,
    pub counterexample: Option<Counterexample>,
    pub causes: Vec<Cause>,
    /// Those that its recordings, or its answers, show no fault in.
    pub right_steps: Vec<Step>,
    /// What its own gears do on the counterexample, if they were followed.
    pub story: Option<Story>,
    pub unfollowed: Option<Unfollowed>,
    /// The compiler's or the runtime's own words.
    pub diagnostics: String,
    /// How many inputs an accepted program has passed.
    pub passed: usize,
    /// Its verdict on the input that an earlier version failed.
    pub on_retry: Option<Verdict>,
    pub limits: Limits,
    /// `None` for a command.
    pub source: Option<Arc<Source>>,
    pub copy: Option<UnwrappedCopy>,
}

/// Why a program's own gears could not be followed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unfollowed {
    NoRecording,
    /// A run of one move does not end within the steps that are recorded.
    TooLong,
    /// No variable ever holds the gears that it is given.
    NeverHeld,
    /// One does, but too few runs show it turning as gears do.
    TooFewTurns,
}

/// What the causes in the logic are about, and so what a repair starts from.
pub struct UnwrappedCopy {
    pub builder: Arc<Builder>,
    pub text: Unwrapped,
    pub reader: AnswerReader,
}

pub struct Counterexample {
    pub input: String,
    pub expected: String,
    /// With all of the learner's prints.
    pub run: Run,
    /// If it is a copy that fails it: the learner's lines that are set aside there, and its run.
    pub copy: Option<(Vec<usize>, Run)>,
    pub origin: Origin,
}

pub enum Origin {
    /// It is minimal if no single move, gear or case can be dropped.
    Found { input: Input, is_minimal: bool },
    /// The one input that the user asked about, which it may also pass.
    Asked(Input),
    /// The user's own test of this name, and whether its answer is not the rule's.
    Test { name: String, disagrees_with_rule: bool },
}

impl Judgement {
    pub const fn of(verdict: Verdict, limits: Limits) -> Self {
        Self {
            verdict,
            logic: Some(verdict),
            stage: None,
            counterexample: None,
            causes: Vec::new(),
            right_steps: Vec::new(),
            story: None,
            unfollowed: None,
            diagnostics: String::new(),
            passed: 0,
            on_retry: None,
            limits,
            source: None,
            copy: None,
        }
    }

    pub(super) fn of_trial(judge: &Judge, trial: &Trial, is_minimal: bool) -> Self {
        let logic = judge.real.reader.verdict(trial);
        let mut judgement = Self::of(logic, judge.real.limits);
        judgement.show(judge, trial, is_minimal);
        judgement
    }

    /// Makes a real run the counterexample.
    pub(super) fn show(&mut self, judge: &Judge, trial: &Trial, is_minimal: bool) {
        let Trial { input, run, .. } = trial;
        let origin = match judge.scope {
            Scope::Everything(_) => Origin::Found { input: input.clone(), is_minimal },
            Scope::Only(_) => Origin::Asked(input.clone()),
        };
        let (input, expected) = (input.to_string(), input.output());
        self.counterexample =
            Some(Counterexample { input, expected, run: run.clone(), copy: None, origin });
        (self.diagnostics, self.story) = (run.stderr.clone(), None);
    }

    pub fn shown_input(&self) -> Option<&Input> {
        match &self.counterexample.as_ref()?.origin {
            Origin::Found { input, .. } | Origin::Asked(input) => Some(input),
            Origin::Test { .. } => None,
        }
    }

    pub fn has(&self, kind: Kind) -> bool {
        self.causes.iter().any(|cause| cause.kind == kind)
    }

    /// With all the causes ranked anew.
    pub fn add_causes(&mut self, causes: impl IntoIterator<Item = Cause>) {
        self.causes.extend(causes);
        rank::rank(&mut self.causes);
    }

    /// A repair has shown which lines are at fault, so the other suspects are cleared.
    /// Its own lines start with the one that is nearest to the first fault's.
    pub fn add_repair(&mut self, mut repair: Cause) {
        if let Some(first) = self.causes.iter().find(|cause| cause.kind.is_mended_by_repair()) {
            repair.lines.sort_by_key(|line| {
                first.lines.iter().map(|suspect| suspect.abs_diff(*line)).min()
            });
        }
        for cause in self.causes.iter_mut().filter(|cause| cause.kind.has_suspects()) {
            cause.lines.retain(|line| repair.lines.contains(line));
            if cause.lines.is_empty() && repair.lines.len() == 1 {
                cause.lines.clone_from(&repair.lines);
            }
        }
        self.add_causes([repair]);
    }

    /// The logic's, or else that of input and output if anything is wrong there.
    pub fn first_wrong_stage(&self) -> Option<Stage> {
        let is_logic_wrong = self.logic.is_some_and(|logic| logic != Verdict::Accepted);
        let stages = self.causes.iter().filter_map(|cause| cause.stage);
        self.stage.or(if is_logic_wrong && self.story.is_none() { None } else { stages.min() })
    }

    pub fn mistakes(&self) -> impl Iterator<Item = Mistake> {
        self.causes.iter().filter_map(|cause| match cause.kind {
            Kind::Mistake(mistake) => Some(mistake),
            _ => None,
        })
    }

    /// Where the learner finds a line that a cause names.
    pub fn locate(&self, line: usize) -> Location {
        self.source.as_ref().map_or(Location { cell: None, line }, |source| source.locate(line))
    }
}

impl Counterexample {
    /// The run that the causes are about.
    pub fn examined_run(&self) -> &Run {
        self.copy.as_ref().map_or(&self.run, |(_, run)| run)
    }
}
