//! A learner repeats a misunderstanding: on the left and on the right, or for each gear. So a change
//! that can be made in several places of the same shape is also made in all of them at once.

use std::collections::BTreeMap;

use super::{Code, Edit};
use crate::check::program::syntax::{Node, Splice};
use crate::check::repair::expression::operator;

/// Only slips this cheap are likely to have been made twice.
const DEAREST: u32 = 5;
const EXTRA_COST: u32 = 3;

/// `edits` are those of one rule, each with the node that it was made at.
pub fn of(code: &Code, edits: &[(Node, Edit)]) -> Vec<Edit> {
    let mut groups: BTreeMap<_, Vec<&Edit>> = BTreeMap::new();
    for (node, edit) in edits.iter().filter(|(_, edit)| edit.cost <= DEAREST) {
        let changes: Vec<String> = edit.splices.iter().map(|splice| change(code, splice)).collect();
        let surroundings = node.parent().map(|parent| (parent.role() as u8, operator(parent)));
        groups.entry((changes, surroundings)).or_default().push(edit);
    }
    let mut merged = Vec::new();
    for mut group in groups.into_values() {
        group.dedup_by_key(|edit| &edit.splices);
        if group.len() > 1 {
            let splices: Vec<Splice> = group.iter().flat_map(|edit| edit.splices.clone()).collect();
            merged.push(Edit::many(group[0].cost + EXTRA_COST, splices));
        }
    }
    merged
}

/// The same for `a` to `-a` as for `b` to `-b`.
fn change(code: &Code, splice: &Splice) -> String {
    let old = code.syntax.text()[splice.range.clone()].trim();
    let new = splice.text.trim();
    if new.contains(old) { new.replacen(old, "$", 1) } else { format!("{old} {new}") }
}
