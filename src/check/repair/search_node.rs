//! A text to search from, with its edits in the order that they are worth trying.

use super::RepairTask;
use super::code::Code;
use super::edits::{Edit, KINDS};
use super::focus::Focus;
use crate::check::judge::Stage;
use crate::check::program::syntax::Syntax;
use crate::problem::Input;

/// A kind of edit that the stage or the mistake points to is tried this much sooner.
const HEAD_START: u32 = 3;

/// The learner's text, or one that gets further.
pub struct SearchNode {
    pub syntax: Syntax,
    pub stage: Stage,
    /// An input that it fails, and those that have rejected a candidate at its confirmation.
    pub failing_inputs: Vec<Input>,
    /// How many edits it is from the learner's text.
    pub depth: u32,
    /// What its edits' ranks are raised by, for the doubt that it is on the right track.
    pub handicap: u32,
    pub is_new: bool,
    /// With their ranks, dearest first.
    edits: Vec<(u32, Edit)>,
}

impl SearchNode {
    pub fn new(
        task: &RepairTask,
        text: String,
        (stage, failed): (Stage, Input),
        depth: u32,
        handicap: u32,
    ) -> Self {
        let syntax = task.bench.language().parse(text);
        let edits = ranked_edits(task, &syntax, stage, depth == 0);
        Self { syntax, stage, failing_inputs: vec![failed], depth, handicap, is_new: true, edits }
    }

    pub fn next_rank(&self) -> Option<u32> {
        self.edits.last().map(|(rank, _)| rank + self.handicap)
    }

    /// The text that the next edit makes, and that edit's cost.
    pub fn take_next(&mut self) -> Option<(String, u32)> {
        let (_, edit) = self.edits.pop()?;
        Some((self.syntax.spliced(&edit.splices), edit.cost))
    }
}

fn ranked_edits(
    task: &RepairTask,
    syntax: &Syntax,
    stage: Stage,
    is_learners_own: bool,
) -> Vec<(u32, Edit)> {
    let language = task.bench.language();
    let Some((idioms, _)) = &language.repair else { return Vec::new() };
    let code = Code::new(syntax, idioms);
    let focus = Focus::new(&code, language, stage, task.line.filter(|_| is_learners_own));
    let mistake = task.mistake.filter(|_| is_learners_own);
    let line_at = |byte: usize| syntax.text()[..byte].matches('\n').count() + 1;

    let mut ranked = Vec::new();
    for kind in &KINDS {
        let is_pointed_to = kind.stages.contains(&stage)
            || mistake.is_some_and(|named| kind.mistakes.contains(&named));
        let head_start = if is_pointed_to { HEAD_START } else { 0 };
        for edit in kind.edits_of(&code) {
            let delays = edit.splices.iter().map(|splice| focus.delay(line_at(splice.range.start)));
            if let Some(delay) = delays.min() {
                ranked.push(((edit.cost + delay).saturating_sub(head_start), edit));
            }
        }
    }
    ranked.sort_by_key(|(rank, edit)| (*rank, edit.cost));
    ranked.reverse();
    ranked
}
