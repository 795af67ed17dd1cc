//! A minus or a negation, put in or left out, and a direction that is never flipped.

use super::{Code, Edit};
use crate::check::program::syntax::{Node, Role};
use crate::check::repair::expression::{
    branches, condition, is_and_or, is_comparison, is_container, is_read, is_stream, operator,
    sides, value_of,
};

pub fn edits(code: &Code) -> Vec<Edit> {
    let mut edits = Vec::new();
    for &node in code.nodes.iter().filter(|&&node| is_read(node) && !is_container(node)) {
        if let (Role::Unary, "-" | "!" | "not" | "~", [inner]) =
            (node.role(), operator(node), &node.parts()[..])
        {
            edits.push(Edit::one(1, node.replaced_by(inner.text())));
        } else if let Some(unsigned) =
            node.text().strip_prefix('+').filter(|_| node.is(Role::Unary))
        {
            edits.push(Edit::one(1, node.replaced_by(format!("-{unsigned}"))));
        } else if let Some(negative @ ..0) = value_of(node).filter(|_| node.is(Role::Number)) {
            edits.push(Edit::one(1, node.replaced_by((-negative).to_string())));
        } else if let Some(factor) = times_minus_one(node) {
            edits.push(Edit::one(1, node.replaced_by(factor.text())));
        } else if could_be_direction(node) {
            edits.push(Edit::one(2, node.replaced_by(format!("-{}", node.text()))));
        }
        if is_plain_test(node) {
            edits.push(Edit::one(
                2,
                node.replaced_by(format!("{}{}", code.idioms.not, node.text())),
            ));
        }
    }
    edits.extend(missing_flips(code));
    edits
}

fn times_minus_one(node: Node) -> Option<Node> {
    let [left, right] = sides(node).filter(|_| operator(node) == "*")?;
    let is_minus_one = |side: Node| side.text().trim_matches(['(', ')']) == "-1";
    (is_minus_one(right).then_some(left)).or(is_minus_one(left).then_some(right))
}

fn could_be_direction(node: Node) -> bool {
    let Some(parent) = node.parent() else { return false };
    let is_value =
        matches!(node.role(), Role::Name | Role::Subscript | Role::Member) || node.text() == "1";
    let stands_whole = match parent.role() {
        Role::Binary => is_comparison(parent) && node.is(Role::Number) || operator(parent) == "*",
        Role::Subscript => node.is(Role::Number),
        Role::Unary | Role::If | Role::Else | Role::Loop | Role::Brackets => false,
        _ => true,
    };
    is_value
        && stands_whole
        && !is_stream(parent)
        && !node.text().starts_with('[')
        && !node.text().contains(':')
}

/// Such as `visited[i]` or `differs(i)`, in a condition.
fn is_plain_test(node: Node) -> bool {
    let is_conjunct = node.parent().is_some_and(is_and_or);
    let is_condition = node.ancestors().take(2).any(|outer| condition(outer) == Some(node));
    matches!(node.role(), Role::Name | Role::Subscript | Role::Call)
        && (is_conjunct || is_condition)
}

/// `d = -d` at either end of a loop over the neighbours, or of a branch in it.
fn missing_flips(code: &Code) -> Vec<Edit> {
    let mut edits = Vec::new();
    for scan in
        code.all(Role::Loop).filter(|scan| scan.all(Role::Loop).len() == 1 && scan.mentions(&["6"]))
    {
        let mut names: Vec<Node> = scan
            .all(Role::Name)
            .into_iter()
            .filter(|&name| {
                could_be_direction(name) && is_read(name) && !is_container(name)
                    || name.is_in(Role::Unary)
            })
            .collect();
        names.dedup_by_key(|name| name.text());
        let blocks = [scan].into_iter().chain(scan.all(Role::If)).flat_map(branches);
        for slot in blocks.flat_map(|block| code.ends_of(block)).flatten() {
            edits.extend(
                names.iter().map(|name| {
                    Edit::one(5, code.insert(slot, &format!("{0} = -{0}", name.text())))
                }),
            );
        }
    }
    edits
}
