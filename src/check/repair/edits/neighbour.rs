//! An index or a value in the place of one that is used a line or two away, and a result not kept.

use super::condition::mirrored;
use super::{Code, Edit};
use crate::check::program::syntax::{Node, Role, Splice};
use crate::check::repair::expression::{is_container, is_read, operator};

const NEAR: usize = 3;

pub fn edits(code: &Code) -> Vec<Edit> {
    let mut edits = borrowed(code, is_index, |other| other.is(Role::Binary) && is_index(other));
    edits.extend(borrowed(code, is_negated, is_element));
    edits.extend(code.all(Role::Call).filter_map(|call| result_kept(code, call)));
    edits
}

fn borrowed(code: &Code, is_site: fn(Node) -> bool, is_lent: fn(Node) -> bool) -> Vec<Edit> {
    let lent: Vec<Node> = code.nodes.iter().copied().filter(|&node| is_lent(node)).collect();
    let mut edits = Vec::new();
    for &site in code.nodes.iter().filter(|&&node| is_site(node)) {
        let is_visible =
            |name: &Node| code.variable(*name).is_some_and(|own| own.scope.contains(&site.start()));
        for other in lent.iter().filter(|other| other.line().abs_diff(site.line()) <= NEAR) {
            if other.all(Role::Name).iter().all(is_visible) {
                let cost = if other.line() == site.line() { 4 } else { 6 };
                edits.push(Edit::one(cost, site.replaced_by(other.text())));
                edits.push(Edit::one(cost + 1, site.replaced_by(mirrored(other.text()))));
            }
        }
    }
    edits
}

fn is_index(node: Node) -> bool {
    let is_simple =
        node.is(Role::Name) || node.is(Role::Binary) && ["+", "-"].contains(&operator(node));
    is_simple && node.is_in(Role::Subscript) && !is_container(node)
}

fn is_negated(node: Node) -> bool {
    matches!(node.role(), Role::Name | Role::Subscript)
        && node.parent().is_some_and(|parent| parent.is(Role::Unary) && operator(parent) == "-")
}

fn is_element(node: Node) -> bool {
    node.is(Role::Subscript)
        && !node.text().starts_with('[')
        && !is_container(node)
        && node.text().matches('[').count() == 1
}

/// `turn(gear)` for `gear = turn(gear)`.
fn result_kept<'a>(code: &Code<'a>, call: Node<'a>) -> Option<Edit> {
    let arguments = call
        .field("arguments")
        .filter(|_| !is_read(call) && call.statement().start() == call.start())?;
    let returns_value = |function: &Node| {
        function.name().is_some_and(|name| name.text() == arguments.callee())
            && function.all(Role::Jump).iter().any(|jump| !jump.parts().is_empty())
    };
    code.all(Role::Function).find(returns_value)?;
    let first = *arguments
        .parts()
        .first()
        .filter(|first| matches!(first.role(), Role::Name | Role::Subscript))?;
    Some(Edit::one(2, Splice::insert(call.start(), format!("{} = ", first.text()))))
}
