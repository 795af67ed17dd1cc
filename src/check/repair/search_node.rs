//! A text to search from, with its edits in the order that they are worth trying.

use super::RepairTask;
use super::code::Code;
use super::edits::{Edit, KINDS};
use super::focus::Focus;
use crate::check::causes::Kind;
use crate::check::error::Result;
use crate::check::judge::Stage;
use crate::check::process::Cancelled;
use crate::check::program::syntax::Syntax;
use crate::problem::Input;

/// A kind of edit that the stage or the mistake points to is tried this much sooner.
const HEAD_START: u32 = 3;

/// The learner's text, or an edited one that passes more inputs.
pub struct SearchNode {
    pub syntax: Syntax,
    pub stage: Stage,
    /// An input that it fails, and those that have rejected a candidate at its confirmation.
    pub failing_inputs: Vec<Input>,
    /// How many edits it is from the learner's text.
    pub depth: u32,
    /// Added to its edits' ranks, since the edits that led here may be wrong.
    pub penalty: u32,
    /// The likeliest last. They are made only when the search first comes here.
    pub edits: Option<Vec<RankedEdit>>,
}

/// The lower its rank, the sooner it is tried.
pub struct RankedEdit {
    rank: u32,
    edit: Edit,
}

impl SearchNode {
    pub fn new(syntax: Syntax, stage: Stage, failing_input: Input) -> Self {
        let failing_inputs = vec![failing_input];
        Self { syntax, stage, failing_inputs, depth: 0, penalty: 0, edits: None }
    }

    /// Of its next edit. `None` if all have been tried.
    pub fn rank(&self) -> Option<u32> {
        match &self.edits {
            Some(edits) => Some(self.penalty + edits.last()?.rank),
            None => Some(self.penalty),
        }
    }

    pub fn next_edit(&mut self) -> Option<Edit> {
        Some(self.edits.as_mut()?.pop()?.edit)
    }

    pub fn make_edits(&mut self, task: &RepairTask, cancelled: Cancelled) -> Result<()> {
        // The diagnosis was of the learner's own text.
        let causes = if self.depth == 0 { &task.causes[..] } else { &[] };
        let crash_line = causes.iter().find_map(|cause| cause.lines.first().copied());
        let code = Code::new(&self.syntax, task.bench.language());
        let focus = Focus::new(&code, self.stage, crash_line);
        let mut ranked = Vec::new();
        for kind in KINDS {
            let is_pointed_to = kind.stages.contains(&self.stage)
                || causes.iter().any(|cause| matches!(cause.kind, Kind::Mistake(named) if kind.mistakes.contains(&named)));
            let head_start = if is_pointed_to { HEAD_START } else { 0 };
            for edit in kind.edits(&code, cancelled)? {
                let delays = edit.splices.iter().map(|splice| focus.delay(splice.range.start));
                let rank = (edit.cost + delays.min().unwrap_or(0)).saturating_sub(head_start);
                ranked.push(RankedEdit { rank, edit });
            }
        }
        ranked.sort_by_key(|ranked| (ranked.rank, ranked.edit.cost));
        ranked.reverse();
        self.edits = Some(ranked);
        Ok(())
    }
}
