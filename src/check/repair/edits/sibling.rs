//! A statement that one branch, loop or function lacks, and its twin has.

use super::condition::mirrored;
use super::{Code, Edit};
use crate::check::program::syntax::{Node, Role};

pub fn edits(code: &Code) -> Vec<Edit> {
    let blocks: Vec<Node> =
        code.all(Role::Block).filter(|block| block.parent().is_some()).collect();
    let mut edits = Vec::new();
    for &block in &blocks {
        let own = block.parts();
        for &twin in blocks.iter().filter(|&&twin| are_twins(block, twin)) {
            let theirs = twin.parts();
            for (place, &statement) in theirs.iter().enumerate() {
                let is_lacking = !own.iter().any(|mine| mine.text() == statement.text());
                let Some(lines) = code
                    .lines(statement)
                    .filter(|_| is_lacking && statement.text().lines().count() <= 4)
                else {
                    continue;
                };
                // At the same place, counted from the start or from the end.
                let from_end = (own.len() + place + 1).saturating_sub(theirs.len());
                for at in [place.min(own.len()), from_end] {
                    let slot = own
                        .get(at)
                        .map_or_else(|| code.ends_of(block)[1], |&next| code.slot_before(next));
                    let Some(mut copy) = slot.map(|slot| code.copy(lines.clone(), statement, slot))
                    else {
                        continue;
                    };
                    for (theirs, mine) in theirs
                        .iter()
                        .zip(&own)
                        .filter_map(|(&a, &b)| Some((local_of(a)?, local_of(b)?)))
                    {
                        copy.text = renamed(&copy.text, theirs, mine);
                    }
                    edits.push(Edit::one(4, copy.clone()));
                    for other in other_ends(&copy.text) {
                        copy.text = other;
                        edits.push(Edit::one(6, copy.clone()));
                    }
                }
            }
        }
    }
    edits
}

/// The twin is a little longer, stands as deep, and has a statement of the same shape.
fn are_twins(block: Node, twin: Node) -> bool {
    let (own, theirs) = (block.parts(), twin.parts());
    let depth = |node: Node| node.ancestors().filter(|outer| outer.is(Role::Block)).count();
    let has_alike =
        own.iter().any(|mine| theirs.iter().any(|other| opening(*mine) == opening(*other)));
    (own.len() + 1..=own.len() + 2).contains(&theirs.len())
        && depth(block) == depth(twin)
        && has_alike
}

/// The variable that a statement declares, or gives a whole new value.
fn local_of(statement: Node<'_>) -> Option<&str> {
    let setter = statement
        .walk()
        .into_iter()
        .take(4)
        .find(|node| matches!(node.role(), Role::Declarator | Role::Assignment))?;
    let name = setter.field("left").or(setter.name()).filter(|name| name.is(Role::Name))?;
    (!statement.is(Role::Loop)).then(|| name.text())
}

fn renamed(text: &str, old: &str, new: &str) -> String {
    let is_gap = |letter: char| !letter.is_alphanumeric() && letter != '_';
    let rename = |piece: &str| {
        if piece.trim_end_matches(is_gap) == old {
            piece.replacen(old, new, 1)
        } else {
            piece.into()
        }
    };
    text.split_inclusive(is_gap).map(rename).collect()
}

fn opening(statement: Node) -> (Role, Vec<Role>) {
    (statement.role(), statement.tokens().iter().take(2).map(|token| token.role()).collect())
}

/// The statement as the other side, or the other way round, would have it.
fn other_ends(text: &str) -> Vec<String> {
    let pairs = [
        ["[0]", "[7]"],
        ["front", "back"],
        ["left", "right"],
        ["First", "Last"],
        ["++", "--"],
        ["+=", "-="],
    ];
    let swap = |[a, b]: [&str; 2]| {
        text.split(a).map(|part| part.replace(b, a)).collect::<Vec<_>>().join(b)
    };
    pairs.into_iter().map(swap).chain([mirrored(text)]).filter(|other| other != text).collect()
}
