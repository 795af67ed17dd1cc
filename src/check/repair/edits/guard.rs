//! A test that is missing, that lacks a part, or that should not be there.

use super::{Code, Edit};
use crate::check::repair::expression::{condition, operand, operator, sides};
use crate::check::syntax::{Node, Role, Splice};

/// A test that keeps a gear's number within the row, counted from 0 or from 1.
pub fn bounds(code: &Code, statement: Node) -> Vec<Edit> {
    let mut edits = Vec::new();
    let Some(test) = condition(statement) else {
        if statement.all(Role::Block).is_empty() && !statement.is(Role::Declaration) {
            for [inside, _] in limits(code, statement, false) {
                edits.extend(under(code, statement, &inside).map(|splice| Edit::one(7, splice)));
            }
        }
        return edits;
    };
    let then = statement.field("consequence");
    let leaves =
        then.is_some_and(|then| then.tokens().len() < 6 && !then.all(Role::Jump).is_empty());
    for [inside, outside] in limits(code, test, true) {
        edits.push(Edit::many(4, joined(test, &inside, code.idioms.and)));
        if leaves {
            edits.push(Edit::many(4, joined(test, &outside, code.idioms.or)));
        }
    }
    edits
}

/// For each gear's number in the node, the tests that it is inside the row, and that it is not.
fn limits(code: &Code, node: Node, takes_plain_names: bool) -> Vec<[String; 2]> {
    let count = code.gear_count().unwrap_or("4");
    let last = if count == "4" { "3".into() } else { format!("{count} - 1") };
    let mut limits = Vec::new();
    for name in node.all(Role::Name).into_iter().filter(|&name| code.is_scalar(name)) {
        let Some(parent) = name.parent() else { continue };
        let is_stepped = sides(parent).is_some_and(|[_, step]| step.text() == "1");
        let ends: &[[&str; 3]] = match operator(parent) {
            "-" if is_stepped => &[[">", "<=", "0"], [">", "<=", "1"]],
            "+" if is_stepped => &[["<", ">=", &last], ["<", ">=", count]],
            _ if takes_plain_names && parent.is(Role::Subscript) => {
                &[[">=", "<", "0"], [">", "<=", "0"], ["<", ">=", count], ["<=", ">", count]]
            }
            _ => &[],
        };
        for [inside, outside, end] in ends {
            limits.push([inside, outside].map(|sign| format!("{} {sign} {end}", name.text())));
        }
    }
    limits
}

/// Puts another test before this one.
fn joined(test: Node, first: &str, word: &str) -> Vec<Splice> {
    if operand(test) == test.text() {
        vec![Splice::insert(test.start(), format!("{first} {word} "))]
    } else {
        vec![
            Splice::insert(test.start(), format!("{first} {word} (")),
            Splice::insert(test.end(), ")"),
        ]
    }
}

/// Puts a statement of one line under an `if`.
fn under(code: &Code, statement: Node, test: &str) -> Option<Splice> {
    let slot = code.slot_before(statement)?;
    let header = if code.idioms.has_braces {
        format!("if ({test}) ")
    } else {
        format!("if {test}:\n{}{}", slot.indent, code.one_level())
    };
    Some(Splice::insert(statement.start(), header))
}

/// What an `if` holds should always be done.
pub fn dropped(code: &Code, test: Node) -> Option<Edit> {
    let then = test.field("consequence")?;
    let [start, end] = code.ends_of(then);
    let body = code.copy(start?.at..end?.at, *then.parts().first()?, code.slot_before(test)?);
    let is_jump = !then.all(Role::Jump).is_empty();
    Some(Edit::one(5, Splice::new(code.lines(test).filter(|_| !is_jump)?, body.text)))
}

/// A function that calls itself for both neighbours is told which gear has called it.
pub fn no_way_back(code: &Code, function: Node) -> Option<Edit> {
    let (name, parameters) = (function.name()?.text(), *function.all(Role::Parameters).first()?);
    let gear = parameters.all(Role::Name).first()?.text();
    let last = |list: Node, text: String| Splice::insert(list.end() - 1, format!(", {text}"));
    let is_typed = function.field("type").is_some();
    let mut splices = vec![last(parameters, if is_typed { "int came" } else { "came" }.into())];
    let mut calls_itself = 0;
    for arguments in code.all(Role::Arguments).filter(|list| list.is_given_to(&[name])) {
        if arguments.enclosing(Role::Function) == Some(function) {
            let (test, next) =
                (condition(arguments.enclosing(Role::If)?)?, *arguments.parts().first()?);
            splices.extend(joined(test, &format!("{} != came", next.text()), code.idioms.and));
            splices.push(last(arguments, gear.into()));
            calls_itself += 1;
        } else {
            splices.push(last(arguments, "-1".into()));
        }
    }
    (calls_itself == 2).then(|| Edit::many(4, splices))
}
