//! A test too many, or a missing test: for the end of the row, or one that a sibling makes.

use super::{Code, Edit};
use crate::check::program::syntax::{Node, Role, Splice};
use crate::check::repair::code::Slot;
use crate::check::repair::expression::{condition, is_and_or, operand, operator, sides};

pub fn edits(code: &Code) -> Vec<Edit> {
    let mut edits = Vec::new();
    for node in code.all(Role::Binary).filter(|&node| is_and_or(node)) {
        edits.extend(
            sides(node)
                .into_iter()
                .flatten()
                .map(|side| Edit::one(5, node.replaced_by(side.text()))),
        );
        // A bound that is tested after the index has been used comes too late.
        if let Some([left, right]) = sides(node) {
            edits.extend(Edit::swap(5, left, right));
        }
    }
    let tests: Vec<(Node, Node)> = code
        .nodes
        .iter()
        .filter(|node| matches!(node.role(), Role::If | Role::Else | Role::Loop))
        .filter_map(|&node| Some((node, condition(node)?)))
        .collect();
    for &(statement, test) in &tests {
        let is_sibling = |other: Node| {
            other != statement && other.enclosing(Role::Block) == statement.enclosing(Role::Block)
        };
        let siblings = tests.iter().filter(|(other, _)| {
            is_sibling(*other) && other.line().abs_diff(statement.line()) < 12
        });
        let borrowed = siblings.flat_map(|&(_, other)| {
            conjuncts(other).into_iter().filter(move |&part| part != other)
        });
        let borrowed = borrowed.flat_map(|part| [part.text().to_owned(), mirrored(part.text())]);
        for guard in
            bounds(test).into_iter().chain(borrowed).filter(|guard| !test.text().contains(guard))
        {
            let and = code.idioms.and;
            edits.push(Edit::one(
                6,
                test.replaced_by(format!("{guard} {and} {}", operand(test, and))),
            ));
            edits.push(Edit::one(
                7,
                test.replaced_by(format!("{} {and} {guard}", operand(test, and))),
            ));
        }
    }
    edits.extend(code.all(Role::If).filter_map(|test| without_its_test(code, test)));
    edits
}

fn conjuncts(test: Node) -> Vec<Node> {
    match sides(test).filter(|_| ["&&", "and"].contains(&operator(test))) {
        Some(sides) => sides.into_iter().flat_map(conjuncts).collect(),
        None => vec![test],
    }
}

/// What keeps an index such as `i - 1` within four gears, counted from 0 or from 1.
fn bounds(test: Node) -> Vec<String> {
    let mut bounds = Vec::new();
    for index in test.all(Role::Binary).into_iter().filter(|index| index.is_in(Role::Subscript)) {
        let Some([gear, _]) = sides(index) else { continue };
        let limits = if operator(index) == "-" { ["> 0", "> 1"] } else { ["< 3", "< 4"] };
        bounds.extend(limits.map(|limit| format!("{} {limit}", gear.text())));
    }
    bounds
}

/// The same for the other side.
pub fn mirrored(text: &str) -> String {
    let is_step = |at: usize| {
        text[at + 1..].trim_start().starts_with('1')
            && text[..at].trim_end().ends_with(char::is_alphanumeric)
    };
    let mirror = |(at, letter)| match letter {
        '+' if is_step(at) => '-',
        '-' if is_step(at) => '+',
        other => other,
    };
    text.char_indices().map(mirror).collect()
}

fn without_its_test(code: &Code, test: Node) -> Option<Edit> {
    let body = test.field("consequence").filter(|_| test.field("alternative").is_none())?;
    let [Some(start), Some(end)] = code.ends_of(body) else { return None };
    let lines = code.lines(test)?;
    let slot = Slot { at: lines.start, indent: code.indent(test) };
    let body = code.copy(start.at..end.at, *body.parts().first()?, slot);
    Some(Edit::one(7, Splice::new(lines, body.text)))
}
