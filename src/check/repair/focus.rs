//! Which part of a program a stage's fault is likely to be in, judged by the words there.

use super::code::Code;
use super::expression::is_container;
use crate::check::judge::Stage;
use crate::check::program::syntax::{Node, Role};
use crate::check::program::{INPUT_WORDS, Language};

const OF_CONTACTS: &str = "6 32 64 0x20 0x40 LEFT visited";
const OF_TURNING: &str = "7 % 128 255 rotate pop popleft pop_back pop_front substr substring slice shift \
    pollLast removeLast :";

/// How much later an edit is tried if it lies in another stage's part, or in none that is known.
const ELSEWHERE: u32 = 5;
const UNKNOWN: u32 = 2;

pub struct Focus {
    /// For each line, from 0.
    delays: Vec<u32>,
}

impl Focus {
    pub fn new(code: &Code, language: &Language, stage: Stage, crash_line: Option<usize>) -> Self {
        let of_scoring = words_of_scoring(code, language);
        let [of_turning, of_contacts] =
            [OF_TURNING, OF_CONTACTS].map(|words| words.split_whitespace().collect::<Vec<_>>());
        let mut delays = vec![UNKNOWN; code.syntax.text().lines().count() + 1];
        for statement in code.statements() {
            let mut tokens = context_of(statement).tokens();
            // Only the `:` of a slice turns a gear.
            tokens.retain(|token| token.text() != ":" || token.is_in(Role::Subscript));
            let has_any = |words: &[&str]| tokens.iter().any(|token| words.contains(&token.text()));
            let (reads, scores) = (has_any(&INPUT_WORDS), has_any(&of_scoring));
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
        Self { delays }
    }

    pub fn delay(&self, line: usize) -> u32 {
        self.delays.get(line - 1).copied().unwrap_or(UNKNOWN)
    }
}

/// The ways to print, and the variables in the last print, which hold the score.
fn words_of_scoring<'a>(code: &Code<'a>, language: &Language) -> Vec<&'a str> {
    let prints =
        code.statements().filter(|&node| is_simple(node) && node.mentions(language.prints));
    let mut names = prints.last().map(|print| print.all(Role::Name)).unwrap_or_default();
    names.retain(|&name| !is_container(name) && name.text().len() > 1);
    names.into_iter().map(Node::text).chain(language.prints.iter().copied()).collect()
}

/// The widest statement or function round it, short of the loop over the moves, which reads the
/// input and holds something of every stage.
fn context_of(statement: Node) -> Node {
    let mut context = statement;
    for outer in statement.ancestors().take_while(|node| !node.is(Role::Class)) {
        if (outer.is_statement() || outer.is(Role::Function)) && !outer.mentions(&INPUT_WORDS) {
            context = outer;
        }
    }
    context
}

fn is_simple(statement: Node) -> bool {
    !matches!(statement.role(), Role::If | Role::Loop) && statement.all(Role::Block).is_empty()
}
