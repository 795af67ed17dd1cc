//! Two things that stand close, in each other's places.

use super::{Code, Edit};
use crate::check::program::syntax::{Node, Role};
use crate::check::repair::expression::{branches, is_container, is_stream, operator, sides};
use crate::check::repair::variables::is_member;

pub fn edits(code: &Code) -> Vec<Edit> {
    let mut edits = Vec::new();
    for &node in &code.nodes {
        let parts = node.parts();
        let is_list = node.is(Role::Arguments)
            || node.is(Role::Other)
                && node.text().contains(',')
                && !node.is_statement()
                && !node.text().contains('\n');
        if is_list && node.enclosing(Role::Parameters).is_none() {
            edits.extend(parts.windows(2).filter_map(|pair| Edit::swap(3, pair[0], pair[1])));
        }
        let is_ordered = ["+", "-", "<<", "=", "**"].contains(&operator(node)) && !is_stream(node);
        if let Some([left, right]) = sides(node).filter(|_| is_ordered)
            && (right.is(Role::Subscript)
                || !right.is(Role::Number) && operator(node) != "="
                || ["<<", "**"].contains(&operator(node)))
        {
            edits.extend(Edit::swap(4, left, right));
        }
        if let (Role::If, &[first, second]) = (node.role(), &branches(node)[..]) {
            edits.extend(Edit::swap(5, first, second));
        }
    }
    edits.extend(tokens_in_one_line(code));
    edits
}

fn tokens_in_one_line(code: &Code) -> Vec<Edit> {
    let kind = |token: Node| match token.role() {
        Role::Number => Some((usize::MAX, "")),
        Role::Name if !is_member(token) => code
            .variable(token)
            .filter(|own| !code.idioms.has_braces || own.origin != token)
            .map(|own| (own.depth + usize::from(is_container(token)), own.declared_type)),
        _ => None,
    };
    let tokens: Vec<_> =
        code.nodes.iter().filter_map(|&token| Some((token, kind(token)?))).collect();
    let mut edits = Vec::new();
    for (place, &(token, own_kind)) in tokens.iter().enumerate() {
        let later =
            tokens[place + 1..].iter().take_while(|(other, _)| other.line() == token.line());
        let alike = later.filter(|(_, kind)| *kind == own_kind).take(2);
        edits.extend(alike.filter_map(|&(other, _)| Edit::swap(5, token, other)));
    }
    edits
}
