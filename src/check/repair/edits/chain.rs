//! Tests that stand one after another, though each should be made only if the one before it held.

use super::place::is_at;
use super::{Code, Edit};
use crate::check::languages::idioms::Place;
use crate::check::repair::expression::{condition, operand};
use crate::check::syntax::{Node, Splice};

/// A spread meets no more contacts than this in a train of four.
const LONGEST: usize = 3;

pub fn chained(code: &Code, first: Node) -> Vec<Edit> {
    let siblings = first.parent().map(Node::parts).unwrap_or_default();
    let onward = siblings.into_iter().filter(|other| other.start() >= first.start());
    let is_lone_if = |other: &Node| is_at(code, *other, Place::LoneIf);
    let run: Vec<Node> = onward.take_while(is_lone_if).take(LONGEST).collect();
    let chain = |tests: &[Node]| nested(code, tests).or_else(|| joined(code, tests));
    (2..=run.len())
        .filter_map(|count| chain(&run[..count]))
        .map(|splices| Edit::many(3, splices))
        .collect()
}

/// Each at the end of the block of the one before it.
fn nested(code: &Code, tests: &[Node]) -> Option<Vec<Splice>> {
    let text = code.syntax.text();
    let mut inner = String::new();
    let mut end = None;
    for &test in tests.iter().rev() {
        let lines = code.lines(test)?;
        let at = match end {
            Some(_) => code.ends_of(test.field("consequence")?)[1]?.at,
            None => lines.end,
        };
        end = end.or(Some(lines.end));
        let deeper: String =
            inner.split_inclusive('\n').flat_map(|line| [code.one_level(), line]).collect();
        inner = format!("{}{deeper}{}", &text[lines.start..at], &text[at..lines.end]);
    }
    let whole = code.lines(tests[0])?.start..end?;
    // A comment between them would be lost.
    let words = |text: &str| text.split_whitespace().count();
    (words(&inner) == words(&text[whole.clone()])).then(|| vec![Splice::new(whole, inner)])
}

/// Each with the conditions of those before it.
fn joined(code: &Code, tests: &[Node]) -> Option<Vec<Splice>> {
    let (mut so_far, mut splices) = (Vec::new(), Vec::new());
    for &test in tests {
        let own = condition(test)?;
        so_far.push(operand(own));
        if so_far.len() > 1 {
            splices.push(own.replaced_by(so_far.join(&format!(" {} ", code.idioms.and))));
        }
    }
    Some(splices)
}
