//! Two things that stand in each other's places through a whole branch, as when it was copied from
//! the other side: teeth 2 and 6, a direction and its opposite, or two names.

use std::collections::BTreeSet;

use super::{Code, Edit};
use crate::check::repair::expression::{is_read, operator};
use crate::check::syntax::{Node, Role};

/// A longer stretch is no one slip.
const MOST_LINES: usize = 24;
const MOST_PLACES: usize = 12;

pub fn teeth<'a>(_: &Code<'a>, first: Node<'a>) -> Vec<Edit> {
    exchanges(first, 2, |node| ["2", "6"].contains(&node.text()) && node.is_token(), |_, _| true)
}

/// `d` and `-d`, or `1` and `-1`, where they are handed on or stored.
pub fn signs<'a>(_: &Code<'a>, first: Node<'a>) -> Vec<Edit> {
    let is_direction = |node: Node| {
        let is_term = matches!(node.role(), Role::Name | Role::Number)
            || node.is(Role::Unary) && operator(node) == "-";
        let is_whole = node.parent().is_some_and(|parent| {
            matches!(parent.role(), Role::Arguments | Role::Assignment | Role::Other)
        });
        is_term && is_whole && is_read(node)
    };
    exchanges(first, 3, is_direction, |a, b| a.text().strip_prefix('-') == Some(b.text()))
}

pub fn names<'a>(code: &Code<'a>, first: Node<'a>) -> Vec<Edit> {
    let is_used = |node: Node| {
        let is_declared_here =
            code.variable(node).is_some_and(|own| own.origin.start() >= first.start());
        node.is(Role::Name) && !is_declared_here
    };
    let are_alike = |a: Node<'a>, b: Node<'a>| match (code.variable(a), code.variable(b)) {
        (Some(a), Some(b)) => a.is_like(b) && a.origin.line().abs_diff(b.origin.line()) <= 3,
        _ => code.functions_like(a).contains(&b.text()),
    };
    exchanges(first, 5, is_used, are_alike)
}

/// For each pair, an edit that exchanges the two from the `first` statement to the end of its block.
fn exchanges<'a>(
    first: Node<'a>,
    cost: u32,
    is_wanted: impl Fn(Node<'a>) -> bool,
    are_a_pair: impl Fn(Node<'a>, Node<'a>) -> bool,
) -> Vec<Edit> {
    let Some(block) = first.parent().filter(|parent| parent.is(Role::Block)) else {
        return Vec::new();
    };
    if block.text()[first.start() - block.start()..].lines().count() > MOST_LINES {
        return Vec::new();
    }
    let mut places = block.walk();
    places.retain(|&node| node.start() >= first.start() && is_wanted(node));
    let mut texts = BTreeSet::new();
    let distinct: Vec<Node> =
        places.iter().copied().filter(|node| texts.insert(node.text())).collect();

    let mut edits = Vec::new();
    for (earlier, &a) in distinct.iter().enumerate().filter(|(_, a)| a.start() < first.end()) {
        for &b in distinct[earlier + 1..].iter().filter(|&&b| are_a_pair(a, b) || are_a_pair(b, a))
        {
            let mut splices = Vec::new();
            for &place in &places {
                splices.extend((place.text() == a.text()).then(|| place.replaced_by(b.text())));
                splices.extend((place.text() == b.text()).then(|| place.replaced_by(a.text())));
            }
            edits.extend((splices.len() <= MOST_PLACES).then(|| Edit::many(cost, splices)));
        }
    }
    edits
}
