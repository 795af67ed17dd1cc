//! A language's own traps, from the rewrites in its row: `split` for `strip`, a missing `- '0'`.

use super::{Code, Edit};
use crate::check::program::Place;
use crate::check::program::syntax::{Node, Role};
use crate::check::repair::expression::{is_container, is_read, is_stream, put_operation};

pub fn edits(code: &Code) -> Vec<Edit> {
    let mut edits = Vec::new();
    for &node in &code.nodes {
        for &(place, pattern, template) in
            code.idioms.rewrites.iter().filter(|&&(place, ..)| is_at(code, node, place))
        {
            let Some(holes) = holes(pattern, node.text()) else { continue };
            let filled = template.split('$').zip(holes.into_iter().chain([""]));
            let text: String = filled.flat_map(<[&str; 2]>::from).collect();
            let cost = if pattern == "$" { 3 + u32::from(place == Place::Value) } else { 2 };
            edits.push(Edit::one(
                cost,
                if template.contains(" - ") {
                    put_operation(node, &text, "-")
                } else {
                    node.replaced_by(text)
                },
            ));
        }
    }
    edits
}

fn is_at(code: &Code, node: Node, place: Place) -> bool {
    let is_stored = is_read(node) && (node.is_in(Role::Assignment) || node.is_in(Role::Declarator));
    match place {
        Place::Call => node.is(Role::Call),
        Place::Operation => node.is(Role::Binary),
        Place::Text => node.is(Role::Text),
        Place::Value => is_stored && matches!(node.role(), Role::Name | Role::Subscript),
        Place::Element => {
            let is_element = node.is(Role::Subscript)
                || node.field("arguments").is_some_and(|arguments| {
                    arguments.is_given_to(&["charAt", "at", "get", "getchar"])
                });
            let is_used = is_stored
                || node.is_in(Role::Arguments)
                || node
                    .parent()
                    .is_some_and(|parent| parent.is(Role::Binary) && !is_stream(parent));
            is_element && is_used && !is_container(node) && !is_integer(code, node)
        }
    }
}

/// Taking `'0'` from an integer can pass by luck, since 48 is a multiple of 8, and would mislead.
fn is_integer(code: &Code, element: Node) -> bool {
    let names = element.all(Role::Name);
    let array = names.first().and_then(|&name| code.variable(name));
    array.is_some_and(|array| {
        array.declared_type.split(['<', '>', '[']).any(|word| ["int", "Integer"].contains(&word))
    })
}

/// What each `$` of the pattern stands for, if the text fits it. Earlier holes take the most.
fn holes<'a>(pattern: &str, text: &'a str) -> Option<Vec<&'a str>> {
    let Some((before, after)) = pattern.split_once('$') else {
        return (pattern == text).then(Vec::new);
    };
    let rest = text.strip_prefix(before)?;
    let mut cuts = (0..=rest.len()).rev().filter(|&cut| rest.is_char_boundary(cut));
    cuts.find_map(|cut| Some([vec![&rest[..cut]], holes(after, &rest[cut..])?].concat()))
}
