//! Another operator, or the word that a word is taken for: `<` and `<=`, `front` and `back`.

use super::{Code, Edit};
use crate::check::program::syntax::{Node, Role};
use crate::check::repair::expression::{
    is_stream, operator, put_operation, sides, without_brackets,
};

/// Each with its cost. Any of a group may stand for any other.
const CONFUSIONS: [(u32, &str); 20] = [
    (1, "< <="),
    (1, "> >="),
    (1, "== !="),
    (2, "+ -"),
    (2, "&& ||"),
    (2, "and or"),
    (2, "++ --"),
    (2, "<< >>"),
    (2, "+= -= ="),
    (2, "break continue"),
    (3, "*= ="),
    (3, "| & ^"),
    (3, "|= &= ^="),
    (3, "<<= >>="),
    (4, "< <= > >="),
    (5, "% / &"),
    (5, "* + <<"),
    (5, "== <= >="),
    (6, "!= < >"),
    (6, "*= += <<="),
];

pub fn edits(code: &Code) -> Vec<Edit> {
    let own = code.idioms.confusions.iter().map(|&group| (2, group));
    let groups: Vec<(u32, Vec<&str>)> = CONFUSIONS
        .into_iter()
        .chain(own)
        .map(|(cost, group)| (cost, group.split(' ').collect()))
        .collect();
    let mut edits = Vec::new();
    for &token in code.nodes.iter().filter(|&&node| node.is_token() && is_open_to_change(node)) {
        for (cost, group) in groups.iter().filter(|(_, group)| group.contains(&token.text())) {
            let others = group.iter().filter(|&&other| other != token.text());
            edits.extend(others.map(|&other| Edit::one(*cost, token.replaced_by(other))));
        }
        edits.extend(test_or_assignment(token));
    }
    edits.extend(code.all(Role::Binary).filter_map(power_of_two));
    edits
}

/// Not the `<` of a template, the `&` of an address, or the `=` of a declaration.
fn is_open_to_change(token: Node) -> bool {
    token.text().starts_with(char::is_alphabetic)
        || token.parent().is_some_and(|parent| {
            matches!(parent.role(), Role::Binary | Role::Assignment) && !is_stream(parent)
        })
}

/// `if (a = b)`, and `a == b` as a statement.
fn test_or_assignment(token: Node) -> Option<Edit> {
    let operation = token.parent()?;
    let is_whole_statement = operation.statement().text().trim_end_matches(';') == operation.text();
    match token.text() {
        "==" | "===" if is_whole_statement => Some(Edit::one(1, token.replaced_by("="))),
        "=" if operation.is_in(Role::Brackets) => Some(Edit::one(1, token.replaced_by("=="))),
        _ => None,
    }
}

/// `2 ^ i` and `2 * i` are not 2 to the power of `i`.
fn power_of_two(operation: Node) -> Option<Edit> {
    let exponent = match (sides(operation)?, operator(operation)) {
        ([two, exponent] | [exponent, two], "^" | "*") if two.text() == "2" => exponent,
        _ => return None,
    };
    let exponent = if without_brackets(exponent).is(Role::Binary) {
        format!("({})", without_brackets(exponent).text())
    } else {
        exponent.text().into()
    };
    Some(Edit::one(3, put_operation(operation, &format!("1 << {exponent}"), "<<")))
}
