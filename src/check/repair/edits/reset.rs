//! A variable that keeps its value from the last move, the last case, or the other side's scan.

use super::{Code, Edit};
use crate::check::program::INPUT_WORDS;
use crate::check::program::syntax::{Node, Role};
use crate::check::repair::code::Slot;
use crate::check::repair::expression::operator;
use crate::check::repair::variables::Variable;

pub fn edits(code: &Code) -> Vec<Edit> {
    let mut edits = Vec::new();
    for variable in &code.variables {
        let resets = resets(code, variable);
        for repeat in code.all(Role::Loop).filter(|repeat| variable.scope.contains(&repeat.start()))
        {
            let is_declared_inside = repeat.range().contains(&variable.origin.start());
            let mut slots: Vec<Option<Slot>> = Vec::new();
            if repeat.mentions(&INPUT_WORDS) && !is_declared_inside {
                slots.extend(repeat.field("body").and_then(|body| code.ends_of(body)[0]).map(Some));
            }
            let earlier_scan = previous_loop_that_changes(code, repeat, variable.name);
            if earlier_scan.is_some() && repeat.mentions(&[variable.name]) {
                slots.push(code.slot_before(repeat));
                edits.extend(
                    earlier_scan.and_then(|earlier| {
                        saved_and_restored(code, variable.name, earlier, repeat)
                    }),
                );
            }
            for slot in slots.into_iter().flatten() {
                edits.extend(resets.iter().map(|reset| Edit::one(4, code.insert(slot, reset))));
            }
        }
    }
    edits
}

/// The statements that could give it its first value again.
fn resets(code: &Code, variable: &Variable) -> Vec<String> {
    let holders: Vec<Node> = variable
        .origin
        .ancestors()
        .take_while(|node| matches!(node.role(), Role::Declarator | Role::Assignment))
        .collect();
    let declared =
        holders.iter().find_map(|holder| holder.field("value").or(holder.field("right")));
    let assigned = code.writes(variable.name).into_iter().filter(|write| {
        operator(*write) == "="
            && write.field("left").is_some_and(|left| left.text() == variable.name)
    });
    let mut values: Vec<Node> =
        declared.into_iter().chain(assigned.filter_map(|write| write.field("right"))).collect();
    values.retain(|value| {
        !value.mentions(&INPUT_WORDS)
            && !value.mentions(&[variable.name])
            && !value.is(Role::Arguments)
            && !value.text().starts_with('{')
    });

    let arguments = declared
        .filter(|value| value.is(Role::Arguments))
        .and_then(|arguments| arguments.parts().first().copied());
    let size = holders.iter().find_map(|holder| holder.field("size")).or(arguments);
    let zero = (variable.depth == 0 && declared.is_none() && code.idioms.has_braces).then_some("0");
    let mut resets = Vec::new();
    for template in
        code.idioms.resets.iter().map(|template| template.replace("{name}", variable.name))
    {
        if template.contains("{value}") {
            resets.extend(
                values
                    .iter()
                    .take(2)
                    .map(|value| value.text())
                    .chain(zero)
                    .map(|value| template.replace("{value}", value)),
            );
        } else if template.contains("{size}") {
            resets.extend(
                size.filter(|_| variable.depth == 1)
                    .map(|size| template.replace("{size}", size.text())),
            );
        } else if variable.depth > 0 && !is_plain_array(variable) {
            resets.push(template);
        }
    }
    resets
}

/// One of `int`, `char` or the like, which has no methods.
fn is_plain_array(variable: &Variable) -> bool {
    ["int", "char", "bool"].iter().any(|plain| variable.declared_type.starts_with(plain))
}

fn previous_loop_that_changes<'a>(
    code: &Code<'a>,
    repeat: Node<'a>,
    name: &str,
) -> Option<Node<'a>> {
    let changes = |other: &Node| {
        code.writes(name).iter().any(|write| {
            other.field("body").is_some_and(|body| body.range().contains(&write.start()))
        })
    };
    let earlier = repeat.parent()?.parts().into_iter().take_while(|&other| other != repeat);
    earlier.filter(|other| other.is(Role::Loop)).last().filter(changes)
}

fn saved_and_restored(code: &Code, name: &str, first: Node, second: Node) -> Option<Edit> {
    let save = code
        .insert(code.slot_before(first)?, &format!("{}first_{name} = {name}", code.idioms.declare));
    let restore = code.insert(code.slot_before(second)?, &format!("{name} = first_{name}"));
    Some(Edit::many(6, [save, restore]))
}
