//! What checking one solution found.

use std::sync::Arc;

use super::causes::{Hint, Mistake, WrongTurn};
use super::error::Result;
use super::judge::Stage;
use super::judge::{AnswerReader, Remark, Trial, UserTest, Verdict};
use super::process::{End, Limits, Run};
use super::program::{ErrorMessage, Source};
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

    pub fn can_be_repaired(&self) -> bool {
        self.judgement.as_ref().is_ok_and(|judgement| judgement.task.is_some())
    }
}

pub struct Judgement {
    /// What the judge would say.
    pub verdict: Verdict,
    /// What it would say once the wrapping is set aside, where that can be told.
    pub logic: Option<Verdict>,
    pub stage: Option<Stage>,
    pub counterexample: Option<Counterexample>,
    pub mistake: Option<Mistake>,
    pub observed: Vec<WrongTurn>,
    pub hints: Vec<Hint>,
    /// The compiler's or the runtime's own words, and the error among them.
    pub diagnostics: String,
    pub error_message: Option<ErrorMessage>,
    pub runs: usize,
    pub limits: Limits,
    /// `None` for a command.
    pub source: Option<Arc<Source>>,
    /// What a search for a repair would start from, and how it ended if it has been made.
    pub task: Option<RepairTask>,
    pub repair: Option<Outcome>,
}

impl Judgement {
    pub fn crash_line(&self) -> Option<usize> {
        self.error_message.as_ref()?.line
    }

    pub fn of(verdict: Verdict, limits: Limits) -> Self {
        Self {
            verdict,
            logic: Some(verdict),
            stage: None,
            counterexample: None,
            mistake: None,
            observed: Vec::new(),
            hints: Vec::new(),
            diagnostics: String::new(),
            error_message: None,
            runs: 0,
            limits,
            source: None,
            task: None,
            repair: None,
        }
    }
}

pub struct Counterexample {
    pub input: String,
    pub expected: String,
    pub actual: String,
    /// The answers that were read in it, as the judge wants them, if each case has one.
    pub answers: Option<String>,
    pub end: End,
    /// No single move, gear or case can be dropped.
    pub is_minimal: bool,
    pub origin: Origin,
}

pub enum Origin {
    Found(Input),
    /// The user's own test of this name, and whether its answer is not the rule's.
    Given {
        name: String,
        disagrees_with_rule: bool,
    },
}

impl Counterexample {
    pub fn found(trial: &Trial, reader: AnswerReader, is_minimal: bool) -> Self {
        let Trial { input, run, .. } = trial;
        let line = |(case, number): (u64, Option<&str>)| {
            Some(format!("{}\n", input.problem().answer_line(case, number?)))
        };
        Self {
            answers: (1..).zip(reader.numbers(trial)).map(line).collect(),
            input: input.to_string(),
            expected: input.output(),
            actual: run.stdout.clone(),
            end: run.end,
            is_minimal,
            origin: Origin::Found(input.clone()),
        }
    }

    pub fn given(test: &UserTest, run: &Run) -> Self {
        let disagrees_with_rule = test.remark == Some(Remark::DisagreesWithRule);
        Self {
            answers: None,
            input: test.input.clone(),
            expected: test.expected.clone(),
            actual: run.stdout.clone(),
            end: run.end,
            is_minimal: false,
            origin: Origin::Given { name: test.name.clone(), disagrees_with_rule },
        }
    }
}
