//! What checking one solution found.

use super::UserTest;
use super::hints::Hint;
use super::mistakes::Mistake;
use super::observe::WrongTurn;
use super::process::End;
use super::trials::{Outcome, Trial};
use crate::problem::{Input, Problem};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    CompileError,
}

impl Verdict {
    /// Whether a failure shows without waiting for a limit, so that more runs are cheap.
    pub const fn is_quick(self) -> bool {
        matches!(self, Self::WrongAnswer | Self::RuntimeError)
    }

    pub const fn code(self) -> &'static str {
        match self {
            Self::Accepted => "AC",
            Self::WrongAnswer => "WA",
            Self::RuntimeError => "RE",
            Self::TimeLimit => "TLE",
            Self::MemoryLimit => "MLE",
            Self::OutputLimit => "OLE",
            Self::CompileError => "CE",
        }
    }
}

pub struct Finding {
    pub name: String,
    pub problem: Problem,
    /// Or why the solution could not be judged, in the user's language.
    pub judgement: Result<Judgement, String>,
}

pub struct Judgement {
    pub verdict: Verdict,
    pub counterexample: Option<Counterexample>,
    pub mistake: Option<Mistake>,
    pub observed: Vec<WrongTurn>,
    pub hints: Vec<Hint>,
    /// How the failing run ended, where that was not by printing a wrong answer.
    pub cause: Option<String>,
    /// The compiler's or the runtime's own words.
    pub diagnostics: String,
    pub runs: usize,
}

impl Judgement {
    pub fn of(verdict: Verdict) -> Self {
        Self {
            verdict,
            counterexample: None,
            mistake: None,
            observed: Vec::new(),
            hints: Vec::new(),
            cause: None,
            diagnostics: String::new(),
            runs: 0,
        }
    }

    pub fn failed(outcome: &Outcome, counterexample: Counterexample) -> Self {
        let diagnostics = outcome.stderr.clone();
        Self { counterexample: Some(counterexample), diagnostics, ..Self::of(outcome.verdict) }
    }
}

pub struct Counterexample {
    pub input: String,
    pub expected: String,
    pub actual: String,
    pub end: End,
    /// No single move, gear or case can be dropped.
    pub minimal: bool,
    pub origin: Origin,
}

pub enum Origin {
    Found(Input),
    /// The user's own test of this name, as it was written.
    Given(String),
}

impl Counterexample {
    pub fn found(Trial { input, outcome }: &Trial, minimal: bool) -> Self {
        Self {
            input: input.to_string(),
            expected: input.output(),
            actual: outcome.stdout.clone(),
            end: outcome.end,
            minimal,
            origin: Origin::Found(input.clone()),
        }
    }

    pub fn given(test: &UserTest, outcome: &Outcome) -> Self {
        Self {
            input: test.input.clone(),
            expected: test.expected.clone(),
            actual: outcome.stdout.clone(),
            end: outcome.end,
            minimal: false,
            origin: Origin::Given(test.name.clone()),
        }
    }
}
