//! A missing assignment: a variable keeps its value from the last move, case or scan, or is used
//! just as it was read.

use super::{Code, Edit};
use crate::check::repair::expression::{operator, sides};
use crate::check::repair::variables::Variable;
use crate::check::syntax::{Node, Role};

/// The input counts gears from 1, and an array from 0.
pub fn counted_from_zero(code: &Code, name: Node) -> Option<Edit> {
    let statement = name.statement();
    let is_input = code.is_scalar(name)
        && statement.mentions(code.language.io.reads)
        && statement.all(Role::Block).is_empty();
    let scope = &code.variable(name)?.scope;
    let slot = code.slot_after(statement).filter(|slot| scope.contains(&slot.at))?;
    is_input.then(|| Edit::one(3, code.insert(slot, &format!("{} -= 1", name.text()))))
}

/// At the start of a loop over moves or cases, and before a scan whose variable the last scan has changed.
pub fn resets(code: &Code, repeat: Node) -> Vec<Edit> {
    let siblings = repeat.parent().map(Node::parts).unwrap_or_default();
    let last_scan =
        siblings.iter().rfind(|other| other.is(Role::Loop) && other.start() < repeat.start());
    let changed = last_scan.and_then(|scan| scan.field("body")).map(targets).unwrap_or_default();
    let is_over_moves = may_be_over_moves(code, repeat);
    let mut edits = Vec::new();
    let can_be_stale = |known: &&Variable| {
        let is_constant = known.origin.statement().mentions(&["final", "const", "constexpr"]);
        known.scope.contains(&repeat.start()) && (known.depth > 0 || !is_constant)
    };
    for variable in code.variables.iter().filter(can_be_stale) {
        let mut slots = Vec::new();
        if is_over_moves && !repeat.range().contains(&variable.origin.start()) {
            slots.extend(repeat.field("body").and_then(|body| code.ends_of(body)[0]));
        }
        if changed.contains(&variable.name) && repeat.mentions(&[variable.name]) {
            slots.extend(code.slot_before(repeat));
            edits.extend(last_scan.and_then(|&first| restored(code, variable, [first, repeat])));
        }
        for slot in slots {
            let statements = statements_that_reset(code, variable);
            edits.extend(statements.iter().map(|reset| Edit::one(4, code.insert(slot, reset))));
        }
    }
    edits
}

/// A direction that the first scan flips, and that no other variable holds, is put by for the second.
fn restored(code: &Code, variable: &Variable, [first, second]: [Node; 2]) -> Option<Edit> {
    let is_as_read = variable.depth == 0
        && code.all(Role::Assignment).filter_map(sides).all(|[target, value]| {
            target.text() != variable.name
                || value.mentions(&[variable.name])
                || value.mentions(code.language.io.reads)
        });
    let (name, declare) = (variable.name, code.idioms.declare.replace("{type}", "int"));
    let saving = code.insert(code.slot_before(first)?, &format!("{declare}original = {name}"));
    let restoring = code.insert(code.slot_before(second)?, &format!("{name} = original"));
    is_as_read.then(|| Edit::many(5, [saving, restoring]))
}

/// It reads them, or, if they were read beforehand, has a loop or a call for each.
fn may_be_over_moves(code: &Code, repeat: Node) -> bool {
    let Some(body) = repeat.field("body") else { return false };
    let loops_round_it = repeat.ancestors().filter(|outer| outer.is(Role::Loop)).count();
    let is_outermost = loops_round_it <= usize::from(code.problem.numbers_its_cases());
    let does_much = !body.all(Role::Loop).is_empty() || body.all(Role::Call).len() > 1;
    repeat.mentions(code.language.io.reads) || is_outermost && does_much
}

/// The variables that it assigns to, in whole or in part.
pub fn targets(block: Node<'_>) -> Vec<&str> {
    let assignments = block.all(Role::Assignment).into_iter();
    assignments.filter_map(|node| Some(node.all(Role::Name).first()?.text())).collect()
}

fn statements_that_reset(code: &Code, variable: &Variable) -> Vec<String> {
    let declarator = variable.origin.parent().filter(|parent| parent.is(Role::Declarator));
    let declared = declarator.and_then(|declarator| declarator.field("value"));
    let mut values: Vec<Node> = declared.into_iter().collect();
    for assignment in code.all(Role::Assignment).filter(|&node| operator(node) == "=") {
        let Some([target, value]) = sides(assignment) else { continue };
        if target.text() == variable.name {
            values.push(value);
        } else if value.text() == variable.name
            && values.iter().all(|value| value.mentions(code.language.io.reads))
        {
            // What was read cannot be read again, but here it was put by.
            values.push(target);
        }
    }
    values.retain(|value| {
        !value.mentions(code.language.io.reads) && !value.mentions(&[variable.name])
    });
    let mut values: Vec<&str> = values.into_iter().map(Node::text).collect();
    // C++'s `v(4, 0)` and C's `{0}` can only initialise.
    values.retain(|value| !code.idioms.has_braces || !value.starts_with(['(', '{']));
    values.truncate(2);
    if variable.depth == 0 && declared.is_none() && code.idioms.has_braces {
        values.push("0");
    }
    let size = match declared {
        Some(arguments) if arguments.is(Role::Arguments) => arguments.parts().first().copied(),
        _ if variable.depth > 1 => None,
        _ => variable.size(),
    };
    let is_of_kind =
        |kind: &&str| variable.declared_type.trim_start_matches("std::").starts_with(*kind);
    let can_be_cleared = variable.depth > 0
        && !code.is_primitive(variable.origin)
        && !["queue", "stack", "pair"].iter().any(is_of_kind)
        && !code
            .all(Role::Class)
            .filter_map(Node::name)
            .any(|name| name.text() == variable.declared_type);
    let (_, element) = variable.declared_type.split_once('<').unwrap_or_default();
    let is_nested = ["vector", "deque", "string"].iter().any(|row| element.contains(row));
    let can_clear_rows = code.idioms.resets.iter().any(|template| template.contains("each"));
    let has_rows = can_clear_rows && (variable.size().is_some() || is_nested);

    let mut statements = Vec::new();
    for template in code.idioms.resets {
        let template = template.replace("{name}", variable.name);
        if template.contains("{value}") {
            statements.extend(values.iter().map(|value| template.replace("{value}", value)));
        } else if template.contains("{size}") {
            statements.extend(size.map(|size| template.replace("{size}", size.text())));
        } else if can_be_cleared && template.contains("each") == has_rows {
            statements.push(template);
        }
    }
    statements
}
