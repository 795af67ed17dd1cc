//! A list that one move fills, and that the next does not start afresh.

use serde_json::Value;

use super::gear_moves::GearMove;
use super::{Context, Followed};
use crate::check::syntax::{Node, Role};

/// Where every first move goes right: such a list that this move tests, at the place that makes it.
pub fn uncleared<'a>(
    context: &Context<'a>,
    fault: &GearMove,
    all: &[GearMove],
) -> Option<Node<'a>> {
    let Context { flow, gears, recorder, runs, .. } = context;
    if all.iter().any(|gear| gear.move_index == 0 && !gear.is_right()) {
        return None;
    }
    let longest = runs.iter().max_by_key(|followed| followed.story.moves.len())?;
    let tests = fault.lines_run().map(|line| flow.line(line)).filter(|line| line.is_test);
    let name = tests.flat_map(|line| &line.names).find(|name| {
        !gears.names().contains(&name.as_str())
            && only_fills(fault.followed, name)
            && only_fills(longest, name)
    })?;
    let is_made_here = |node: &Node| {
        let is_default = node.enclosing(Role::Parameters).is_some()
            && node.parent().is_some_and(|parameter| parameter.field("value").is_some());
        is_default || node.is_in(Role::Assignment) || node.is_in(Role::Declarator)
    };
    let names = recorder.syntax.all(Role::Name).into_iter().filter(|node| node.text() == name);
    names.filter(is_made_here).min_by_key(|node| flow.line(node.line()).only_declares)
}

/// Whether it gets its first item in the first move, and never loses one.
fn only_fills(Followed { run, story, .. }: &Followed, name: &str) -> bool {
    let changes = run.recording.changes().filter(|(_, variable, _)| variable.name == name);
    let counts: Vec<(usize, usize)> =
        changes.filter_map(|(step, _, value)| Some((step, filled_items(value)?))).collect();
    let first = counts.iter().find(|(_, count)| *count > 0).zip(story.moves.first());
    counts.is_sorted_by_key(|(_, count)| count)
        && first.is_some_and(|((step, _), made)| made.steps.contains(step))
        && counts[0].1 == 0
}

fn filled_items(value: &Value) -> Option<usize> {
    match value {
        Value::Array(items) => {
            Some(items.iter().filter(|&item| item != 0 && item != false).count())
        }
        Value::Object(fields) => Some(fields.len()),
        _ => None,
    }
}
