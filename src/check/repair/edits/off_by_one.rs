//! 1 added or dropped: in an index, a bound or an argument, or just after a number is read.

use super::{Code, Edit};
use crate::check::program::INPUT_WORDS;
use crate::check::program::syntax::{Node, Role};
use crate::check::repair::expression::{
    is_comparison, is_container, is_read, is_stream, operator, plus, put_operation, sides,
};
use crate::check::repair::variables::is_member;

pub fn edits(code: &Code) -> Vec<Edit> {
    let is_number =
        |name: Node| !is_member(name) && code.variable(name).is_some_and(|own| own.depth == 0);
    let mut edits = Vec::new();
    for &node in code.nodes.iter().filter(|&&node| is_read(node) && !is_container(node)) {
        if let Some([left, right]) = sides(node).filter(|_| ["+", "-"].contains(&operator(node)))
            && (right.is(Role::Number) || right.text() == "'0'")
        {
            let whole = node.parent().filter(|parent| {
                parent.is(Role::Brackets) && !left.is(Role::Binary) && parent.is_in(Role::Binary)
            });
            edits.push(Edit::one(2, whole.unwrap_or(node).replaced_by(left.text())));
        } else if node.is(Role::Name) && is_number(node) && can_be_stepped(node)
            || is_number_read(node)
        {
            edits.extend([-1, 1].map(|step| {
                Edit::one(
                    if is_number_read(node) { 2 } else { 4 },
                    put_operation(node, &plus(node, step), "+"),
                )
            }));
        }
    }
    // Gears are numbered from 1, and arrays from 0.
    for statement in code
        .statements()
        .filter(|node| node.all(Role::Block).is_empty() && node.mentions(&INPUT_WORDS))
    {
        let Some(slot) = code.slot_after(statement) else { continue };
        let read = statement.all(Role::Name).into_iter().filter(|&name| is_number(name));
        edits.extend(
            read.map(|name| Edit::one(3, code.insert(slot, &format!("{} -= 1", name.text())))),
        );
    }
    edits
}

fn can_be_stepped(name: Node) -> bool {
    name.parent().is_some_and(|parent| match parent.role() {
        Role::Binary => {
            !is_stream(parent)
                && (["<<", "**", "*"].contains(&operator(parent))
                    || is_comparison(parent) && parent.start() < name.start())
        }
        Role::Unary | Role::If | Role::Loop => false,
        _ => true,
    })
}

/// Such as `sc.nextInt()`.
fn is_number_read(node: Node) -> bool {
    let converts = |arguments: Node| {
        arguments.is_given_to(&["int", "nextInt", "parseInt", "Number", "len", "size"])
    };
    node.is(Role::Call)
        && node.field("arguments").is_some_and(converts)
        && !node.is_in(Role::Binary)
}
