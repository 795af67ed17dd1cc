//! Code that was never written: a loop's step, a mark, a `global`, an argument, or the reading of the input.

use super::reset::targets;
use super::{Code, Edit};
use crate::check::diagnose::is_whole_input;
use crate::check::repair::expression::{branches, condition};
use crate::check::syntax::{Node, Role, Splice};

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

/// A sample that is written into the program, where the input should be read.
pub fn input(code: &Code, text: Node) -> Option<Edit> {
    let read_all = code.language.io.read_all.filter(|_| is_whole_input(text))?;
    Some(Edit::one(0, text.replaced_by(read_all.replace("{file}", "0"))))
}

/// A list that is asked whether a gear has been seen, and is not told.
pub fn mark(code: &Code, test: Node) -> Vec<Edit> {
    let Some(slot) = code.slot_before(test) else { return Vec::new() };
    let is_visible = |name: &str| {
        code.variables.iter().any(|known| known.name == name && known.scope.contains(&slot.at))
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
        if !test.all(Role::Subscript).iter().any(is_asked) {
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

/// A list that is a last parameter's default, and so outlives a move. Each call is made to give one.
pub fn argument(code: &Code, function: Node) -> Option<Edit> {
    let (name, parameters) = (function.name()?.text(), function.field("parameters")?.parts());
    let last = parameters.last()?;
    let (parameter, fresh) = (last.field("name")?.text(), last.field("value")?.text());
    let calls = code.all(Role::Arguments).filter(|list| list.is_given_to(&[name]));
    let lacking = calls.filter(|list| list.parts().len() + 1 == parameters.len());
    let give = |list: Node| {
        let is_inside = list.enclosing(Role::Function) == Some(function);
        Splice::insert(list.end() - 1, format!(", {}", if is_inside { parameter } else { fresh }))
    };
    let splices: Vec<Splice> = lacking.map(give).collect();
    (fresh.contains(['[', '{', '(']) && !splices.is_empty()).then(|| Edit::many(2, splices))
}

/// A Python function that assigns to a name, which is also defined outside it.
pub fn global(code: &Code, function: Node) -> Vec<Edit> {
    let Some(slot) = function.field("body").and_then(|body| code.ends_of(body)[0]) else {
        return Vec::new();
    };
    let declarations = [function.all(Role::Directive), function.all(Role::Parameters)].concat();
    let assignments = function.all(Role::Assignment);
    let is_assigned = |name| assignments.iter().any(|node| node.parts()[0].text() == name);
    let outer =
        code.variables.iter().filter(|known| known.origin.enclosing(Role::Function).is_none());
    let hidden = outer.filter(|variable| {
        is_assigned(variable.name) && !declarations.iter().any(|it| it.mentions(&[variable.name]))
    });
    hidden
        .map(|variable| Edit::one(2, code.insert(slot, &format!("global {}", variable.name))))
        .collect()
}
