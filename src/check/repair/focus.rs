//! Which part of a program a stage's fault is likely to be in, judged by the words there.

use super::code::Code;
use super::expression::is_action;
use crate::check::judge::Stage;
use crate::check::program::INPUT_WORDS;
use crate::check::program::syntax::{Node, Role};

const OF_SCORING: &[&str] = &["ans", "answer", "result", "res", "score", "sum", "total", "cnt"];
const OF_CONTACTS: &str = "6 32 64 0x20 0x40 LEFT visited";
const OF_TURNING: &str = "7 % 128 255 rotate pop popleft pop_back pop_front substr substring slice shift \
    pollLast removeLast :";

/// How much later an edit is tried if it lies in another stage's part, or in none that is known.
const ELSEWHERE: u32 = 5;
const UNKNOWN: u32 = 2;

pub struct Focus {
    /// For each line, from 0.
    delays: Vec<u32>,
    line_ends: Vec<usize>,
}

impl Focus {
    pub fn new(code: &Code, stage: Stage, crash_line: Option<usize>) -> Self {
        let [of_turning, of_contacts] =
            [OF_TURNING, OF_CONTACTS].map(|words| words.split_whitespace().collect::<Vec<_>>());
        let mut delays = vec![UNKNOWN; code.syntax.text().lines().count() + 1];
        for statement in code.nodes.iter().copied().filter(|&node| is_action(node)) {
            let mut tokens = context_of(statement).tokens();
            // Only the `:` of a slice turns a gear.
            tokens.retain(|token| token.text() != ":" || token.is_in(Role::Subscript));
            let has_any = |words: &[&str]| tokens.iter().any(|token| words.contains(&token.text()));
            let (reads, scores) =
                (has_any(&INPUT_WORDS), has_any(&[code.language.prints, OF_SCORING].concat()));
            let (turns, spreads) = (has_any(&of_turning), has_any(&of_contacts));
            let is_in_focus = match stage {
                Stage::Scoring => reads || scores,
                Stage::Turning => reads || turns,
                Stage::Spreading => spreads,
                Stage::BetweenMoves => spreads || turns,
                Stage::InputOutput | Stage::BetweenCases => true,
            };
            let delay = match (is_in_focus, reads || scores || turns || spreads) {
                (true, _) => 0,
                (false, true) => ELSEWHERE,
                (false, false) => UNKNOWN,
            };
            let last_line = statement.line() + statement.text().matches('\n').count();
            delays[statement.line() - 1..last_line].fill(delay);
        }
        if let Some(crash_line) = crash_line {
            // The cause is in the line that crashes, or in the loop or the test just above it.
            for (line, delay) in (1..).zip(&mut delays) {
                *delay = if (line..line + 3).contains(&crash_line) { 0 } else { *delay + UNKNOWN };
            }
        }
        let line_ends = code.syntax.text().match_indices('\n').map(|(at, _)| at).collect();
        Self { delays, line_ends }
    }

    pub fn delay(&self, byte: usize) -> u32 {
        let line = self.line_ends.partition_point(|&end| end < byte);
        self.delays.get(line).copied().unwrap_or(UNKNOWN)
    }
}

/// The widest statement or function round it that reads no input. The loop over the moves does
/// read, and would put every stage's words in every line's context.
fn context_of(statement: Node) -> Node {
    let mut context = statement;
    for outer in statement.ancestors().take_while(|node| !node.is(Role::Class)) {
        if (outer.is_statement() || outer.is(Role::Function)) && !outer.mentions(&INPUT_WORDS) {
            context = outer;
        }
    }
    context
}
