//! One misunderstanding is written wherever it applies: on the left and on the right, or per gear.

use std::collections::BTreeMap;

use super::{Code, Edit};
use crate::check::program::syntax::{Node, Role, Splice};

/// Only edits this cheap are likely to have been made twice.
const DEAREST: u32 = 5;

/// For each change that can be made in several places of the same shape: all of them at once.
pub fn of(code: &Code, edits: &[Edit]) -> Vec<Edit> {
    let mut groups: BTreeMap<(String, String), Edit> = BTreeMap::new();
    for edit in edits.iter().filter(|edit| edit.cost <= DEAREST) {
        let [splice] = &edit.splices[..] else { continue };
        let Some(key) = likeness(code, splice) else { continue };
        let group = groups.entry(key).or_insert_with(|| Edit::many(edit.cost + 3, []));
        if !group.splices.contains(splice) {
            group.splices.push(splice.clone());
        }
    }
    groups.into_values().filter(|group| group.splices.len() > 1).collect()
}

/// What is changed into what, and the shape of what stands round it.
fn likeness(code: &Code, splice: &Splice) -> Option<(String, String)> {
    let old = &code.syntax.text()[splice.range.clone()];
    if old.is_empty() {
        return Some((splice.text.split_whitespace().collect(), String::new()));
    }
    let node = code.nodes.iter().find(|node| node.range() == splice.range)?;
    let change = if splice.text.contains(old) {
        splice.text.replacen(old, "$", 1)
    } else {
        format!("{old} {}", splice.text)
    };
    Some((change, shape(node.parent()?)))
}

fn shape(node: Node) -> String {
    let role =
        |part: &Node| format!("{:?}", if part.is(Role::Binary) { Role::Name } else { part.role() });
    [node].iter().chain(&node.parts()).map(role).collect()
}
