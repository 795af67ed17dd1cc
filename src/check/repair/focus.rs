//! Which part of a program a stage's fault is likely to be in, judged by the words there.

use super::code::Code;
use super::expression::is_container;
use crate::check::diagnose::Stage;
use crate::check::program::syntax::{Node, Role};
use crate::check::program::{Language, READING};

const OF_CONTACTS: [&str; 7] = ["6", "32", "64", "0x20", "0x40", "LEFT", "visited"];
const OF_TURNING: [&str; 16] = [
    "7",
    "%",
    "128",
    "255",
    "rotate",
    "pop",
    "popleft",
    "pop_back",
    "pop_front",
    "substr",
    "substring",
    "slice",
    "shift",
    "pollLast",
    "removeLast",
    ":",
];

/// How much later an edit is tried if it lies in another stage's part, or in none that is known.
const ELSEWHERE: u32 = 5;
const UNKNOWN: u32 = 2;

pub struct Focus {
    /// For each line, from 0.
    delays: Vec<u32>,
}

impl Focus {
    pub fn new(code: &Code, language: &Language, stage: Stage, crash_line: Option<usize>) -> Self {
        let last_print = code
            .statements()
            .filter(|node| is_simple(*node) && node.mentions(language.prints))
            .last();
        let printed = last_print.map(|print| print.all(Role::Name)).unwrap_or_default();
        let is_bare = |name: &&Node| !is_container(**name) && name.text().len() > 1;
        let mut of_scoring: Vec<&str> =
            printed.iter().filter(is_bare).map(|name| name.text()).collect();
        of_scoring.extend(language.prints);

        let mut delays = vec![UNKNOWN; code.syntax.text().lines().count() + 1];
        for statement in code.statements() {
            // The loop over the moves holds something of every stage.
            let is_telling = |node: &Node| {
                (node.is_statement() || node.is(Role::Function))
                    && !node.mentions(&READING)
                    && node.parent().is_some()
            };
            let context = statement
                .ancestors()
                .take_while(|node| !node.is(Role::Class))
                .filter(is_telling)
                .last()
                .unwrap_or(statement);
            let has_any = |words: &[&str]| {
                context.tokens().iter().any(|token| {
                    words.contains(&token.text())
                        && (token.text() != ":" || token.is_in(Role::Subscript))
                })
            };
            let reads = has_any(&READING);
            let (scores, turns, spreads) =
                (has_any(&of_scoring), has_any(&OF_TURNING), has_any(&OF_CONTACTS));
            let is_in_focus = match stage {
                Stage::Scoring => reads || scores,
                Stage::Turning => reads || turns,
                Stage::Spreading => spreads,
                Stage::BetweenMoves => spreads || turns,
                Stage::InputOutput | Stage::BetweenCases => true,
            };
            let is_known = reads || scores || turns || spreads;
            let delay = if is_in_focus {
                0
            } else if is_known {
                ELSEWHERE
            } else {
                UNKNOWN
            };
            let lines =
                statement.line() - 1..statement.line() + statement.text().matches('\n').count();
            delays[lines].fill(delay);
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

fn is_simple(statement: Node) -> bool {
    !matches!(statement.role(), Role::If | Role::Loop) && statement.all(Role::Block).is_empty()
}
