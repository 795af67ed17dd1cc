//! A statement that one branch, loop or function lacks, and its counterpart for the other side has.

use super::{Code, Edit};
use crate::check::syntax::{Node, Role, Splice, is_gap};

/// What one side, or one way round, has where the other has the other.
const MIRRORS: [[&str; 2]; 8] = [
    ["[0]", "[7]"],
    ["+ 1", "- 1"],
    ["+1", "-1"],
    ["front", "back"],
    ["left", "right"],
    ["First", "Last"],
    ["++", "--"],
    ["+=", "-="],
];

pub fn copied(code: &Code, block: Node) -> Vec<Edit> {
    let own = block.parts();
    let mut edits = Vec::new();
    for model in code.all(Role::Block).filter(|&other| is_counterpart(block, other)) {
        let theirs = model.parts();
        for (place, &statement) in theirs.iter().enumerate() {
            let is_lacking = own.iter().all(|mine| mine.text() != statement.text());
            let slot =
                own.get(place).map_or(code.ends_of(block)[1], |&next| code.slot_before(next));
            let (Some(lines), Some(slot)) = (code.lines(statement), slot) else { continue };
            if !is_lacking || statement.text().lines().count() > 4 {
                continue;
            }
            let mut text = code.copy(lines, statement, slot).text;
            for (&their, &mine) in theirs.iter().zip(&own) {
                if let (Some(old), Some(new)) = (variable_set_by(their), variable_set_by(mine)) {
                    text = renamed(&text, old, new);
                }
            }
            for [a, b] in
                MIRRORS.into_iter().filter(|pair| pair.iter().any(|end| text.contains(end)))
            {
                let pieces: Vec<String> = text.split(a).map(|piece| piece.replace(b, a)).collect();
                edits.push(Edit::one(6, Splice::insert(slot.at, pieces.join(b))));
            }
            edits.push(Edit::one(4, Splice::insert(slot.at, text)));
        }
    }
    edits
}

/// It has one statement more, stands as deep, and has a statement that starts in the same way.
fn is_counterpart(block: Node, other: Node) -> bool {
    let (own, theirs) = (block.parts(), other.parts());
    let depth = |node: Node| node.ancestors().filter(|outer| outer.is(Role::Block)).count();
    if theirs.len() != own.len() + 1 || depth(block) != depth(other) {
        return false;
    }
    let openings: Vec<_> = own.into_iter().map(opening).collect();
    theirs.into_iter().any(|statement| openings.contains(&opening(statement)))
}

fn opening(statement: Node) -> Vec<Role> {
    statement.walk().into_iter().take(2).map(Node::role).collect()
}

fn variable_set_by(statement: Node<'_>) -> Option<&str> {
    let is_setter = |node: &Node| matches!(node.role(), Role::Declarator | Role::Assignment);
    let setter = statement.walk().into_iter().take(4).find(is_setter)?;
    let name = setter.field("left").or(setter.name())?;
    (name.is(Role::Name) && !statement.is(Role::Loop)).then(|| name.text())
}

fn renamed(text: &str, old: &str, new: &str) -> String {
    let mut renamed = String::new();
    for piece in text.split_inclusive(is_gap) {
        let word = piece.trim_end_matches(is_gap);
        renamed += if word == old { new } else { word };
        renamed += &piece[word.len()..];
    }
    renamed
}
