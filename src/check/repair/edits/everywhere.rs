//! A learner repeats a misunderstanding: on the left and on the right, or for each gear. So a change
//! that can be made in several places of the same shape is also made in all of them at once.

use std::collections::BTreeMap;

use super::{Code, Edit};
use crate::check::repair::expression::operator;
use crate::check::syntax::{Node, Role, Splice, is_gap};

/// Only slips this cheap are likely to have been made twice.
const DEAREST: u32 = 5;
const EXTRA_COST: u32 = 1;

/// `edits` are those of one rule, each with the node that it was made at.
pub fn of(code: &Code, edits: &[(Node, Edit)]) -> Vec<Edit> {
    let mut groups: BTreeMap<_, Vec<&Edit>> = BTreeMap::new();
    let mut at_its_node: Vec<(Node, Vec<String>)> = Vec::new();
    for (node, edit) in edits.iter().filter(|(_, edit)| edit.cost <= DEAREST) {
        let changes: Vec<String> =
            edit.splices.iter().map(|splice| change(code, *node, splice)).collect();
        // Like edits of one node, such as the places that a line could go to, exclude each other.
        at_its_node.retain(|(earlier, _)| earlier == node);
        let choice = at_its_node.iter().filter(|(_, earlier)| *earlier == changes).count();
        at_its_node.push((*node, changes.clone()));
        // A test of two teeth is not like a test of a direction.
        let has_number = |parent: Node| parent.parts().iter().any(|part| part.is(Role::Number));
        let surroundings =
            node.parent().map(|parent| (parent.role() as u8, operator(parent), has_number(parent)));
        groups.entry((changes, choice, surroundings)).or_default().push(edit);
    }
    let mut merged = Vec::new();
    for mut group in groups.into_values() {
        group.dedup_by_key(|edit| &edit.splices);
        if group.len() > 1 {
            let splices: Vec<Splice> = group.iter().flat_map(|edit| edit.splices.clone()).collect();
            let cost = group[0].cost + EXTRA_COST + u32::from(group.len() > 2);
            merged.push(Edit { places: group.len(), ..Edit::many(cost, splices) });
        }
    }
    merged
}

/// Less its variables, since each gear or side may have its own.
fn shape(code: &Code, text: &str) -> String {
    let is_variable = |piece: &str| {
        code.variables.iter().any(|variable| variable.name == piece.trim_end_matches(is_gap))
    };
    let piece_of_shape = |piece| {
        if is_variable(piece) { piece.trim_start_matches(|letter| !is_gap(letter)) } else { piece }
    };
    text.split_inclusive(is_gap).map(piece_of_shape).collect()
}

/// The same for `a` to `-a` as for `b` to `-b`, and in a branch for `3` to `2` as for `2` to `1`.
fn change(code: &Code, node: Node, splice: &Splice) -> String {
    let old = code.syntax.text()[splice.range.clone()].trim();
    let new = splice.text.trim();
    match (old.parse::<i32>(), new.parse::<i32>(), node.enclosing(Role::If)) {
        (Ok(old @ 0..=4), Ok(new), Some(_)) => (i64::from(new) - i64::from(old)).to_string(),
        _ if old.is_empty() || new.is_empty() => {
            format!("{} {}", shape(code, old), shape(code, new))
        }
        _ if new.contains(old) => new.replacen(old, "$", 1),
        _ => format!("{old} {new}"),
    }
}
