//! A statement that was never written: a loop's step, a change of direction, a mark, or the print.

use super::reset::targets;
use super::{Code, Edit};
use crate::check::diagnose::is_whole_input;
use crate::check::repair::expression::{branches, condition};
use crate::check::syntax::{Node, Role};

/// A loop that tests a number, and never changes it.
pub fn step(code: &Code, repeat: Node) -> Vec<Edit> {
    let (Some(test), Some(body)) = (condition(repeat), repeat.field("body")) else {
        return Vec::new();
    };
    let mut edits = Vec::new();
    // A loop that ends in an `if` may lack the step in that branch alone.
    let last_branches = body.parts().pop().map(branches).unwrap_or_default();
    for block in [body].into_iter().chain(last_branches) {
        let Some(end) = code.ends_of(block)[1] else { continue };
        let changed = targets(if block == body { repeat } else { block });
        let is_stuck = code.scalars(test).iter().all(|name| !changed.contains(name));
        for name in code.scalars(test).into_iter().filter(|name| !changed.contains(name)) {
            let cost = if block == body && is_stuck { 2 } else { 6 };
            let steps = ["+=", "-="].map(|sign| format!("{name} {sign} 1"));
            edits.extend(steps.map(|step| Edit::one(cost, code.insert(end, &step))));
        }
    }
    edits
}

/// A scan over the contacts that hands the same direction to every gear.
pub fn flip(code: &Code, repeat: Node) -> Vec<Edit> {
    let Some(body) = repeat.field("body") else { return Vec::new() };
    if repeat.mentions(code.language.io.reads) || !repeat.mentions(&["6"]) {
        return Vec::new();
    }
    let indexes: Vec<&str> =
        body.all(Role::Subscript).into_iter().flat_map(|at| code.scalars(at)).collect();
    let mut edits = Vec::new();
    for name in code.scalars(body).into_iter().filter(|name| !indexes.contains(name)) {
        for slot in code.ends_of(body).into_iter().flatten() {
            edits.push(Edit::one(4, code.insert(slot, &format!("{name} = -{name}"))));
        }
    }
    edits
}

/// A list that is asked whether a gear has been seen, and is not told.
pub fn mark(code: &Code, test: Node) -> Vec<Edit> {
    let Some(slot) = code.slot_before(test) else { return Vec::new() };
    let is_visible = |name: &str| {
        code.variables.iter().any(|own| own.name == name && own.scope.contains(&slot.at))
    };
    let mut edits = Vec::new();
    for list in code.variables.iter().filter(|list| list.depth == 1 && is_visible(list.name)) {
        let made = list.origin.statement();
        let seen = if made.mentions(&["False"]) {
            "True"
        } else if made.mentions(&["false", "bool", "boolean"]) {
            "true"
        } else {
            "1"
        };
        let is_of_list = |node: &Node| {
            node.text().strip_prefix(list.name).is_some_and(|rest| rest.starts_with('['))
        };
        let is_asked = |node: &Node| {
            is_of_list(node) && !node.is_in(Role::Assignment) && !node.is_in(Role::Arguments)
        };
        if !test.all(Role::Subscript).iter().any(is_asked) || !test.mentions(&["6"]) {
            continue;
        }
        let cost = if code.all(Role::Assignment).any(|node| is_of_list(&node)) { 5 } else { 2 };
        for gear in code.scalars(test).into_iter().filter(|&gear| is_visible(gear)) {
            edits.push(Edit::one(
                cost,
                code.insert(slot, &format!("{}[{gear}] = {seen}", list.name)),
            ));
        }
    }
    edits
}

/// In a program that prints nothing, after each statement that works out a number.
pub fn print(code: &Code, statement: Node) -> Vec<Edit> {
    let Some(slot) = code.slot_after(statement) else { return Vec::new() };
    if code.is_printing || statement.mentions(code.language.io.reads) {
        return Vec::new();
    }
    let mut values = targets(statement);
    // In Python, a function's variables outlast its last statement.
    let end = statement.end() - usize::from(!code.idioms.has_braces);
    values.retain(|name| {
        code.variables.iter().any(|own| own.name == *name && own.scope.contains(&end))
    });
    values.dedup();
    let printed = |value: &str| code.idioms.print.replace("{name}", value);
    let mut edits: Vec<Edit> =
        values.into_iter().map(|name| Edit::one(1, code.insert(slot, &printed(name)))).collect();
    // Or the answer is returned, and thrown away.
    let call = statement.parts().pop().filter(|call| call.is(Role::Call));
    edits.extend(call.map(|call| Edit::one(2, call.replaced_by(printed(call.text())))));
    edits
}

/// What a Java writer holds is lost unless it is flushed.
pub fn flush(code: &Code, statement: Node) -> Option<Edit> {
    let (writer, _) = statement.text().split_once(".write(")?;
    let slot = code.slot_after(statement).filter(|_| writer.chars().all(char::is_alphanumeric))?;
    Some(Edit::one(1, code.insert(slot, &format!("{writer}.flush()"))))
}

/// A sample that is written into the program, where the input should be read.
pub fn input(code: &Code, text: Node) -> Option<Edit> {
    let read_all = code.language.io.read_all.filter(|_| is_whole_input(text))?;
    Some(Edit::one(0, text.replaced_by(read_all.replace("{file}", "0"))))
}
