//! Teeth that are lost for want of a copy.

use super::reset::targets;
use super::{Code, Edit};
use crate::check::repair::expression::sides;
use crate::check::repair::variables::Variable;
use crate::check::syntax::{Node, Role};

/// A second table of gears that each move makes blank, where it should start as a copy.
pub fn of_table(code: &Code, statement: Node) -> Vec<Edit> {
    // One whose rows are only ever replaced looks like a list, so its sizes must tell.
    let least_depth = if statement.mentions(&["8", "9", "memset"]) { 1 } else { 2 };
    let is_table =
        |name: &Node| code.variable(*name).is_some_and(|variable| variable.depth >= least_depth);
    let Some(table) = statement.all(Role::Name).into_iter().find(is_table) else {
        return Vec::new();
    };
    let is_made_whole = !table.is_in(Role::Subscript) && statement.all(Role::Block).is_empty();
    let is_repeated = statement.enclosing(Role::Loop).or(statement.enclosing(Role::Function));
    let (Some(slot), Some(_), true) = (code.slot_after(statement), is_repeated, is_made_whole)
    else {
        return Vec::new();
    };
    let Some(made) = code.variable(table) else { return Vec::new() };
    let template = match code.idioms.copy_objects.filter(|_| !code.is_primitive(table)) {
        Some([_, of_array]) if made.size().is_some() => of_array,
        Some([of_one, _]) => of_one,
        None => code.idioms.copy,
    };
    let template = template.replace("{size}", made.size().map_or("", Node::text));
    let is_alike =
        |other: &&Variable| other.depth == 2 && other.declared_type == made.declared_type;
    let mut edits = Vec::new();
    for other in code.variables.iter().filter(is_alike) {
        // Java's `clone` leaves the rows shared.
        let is_shallow = statement.mentions(&["clone"]) && other.name != made.name;
        if !other.scope.contains(&slot.at) || statement.mentions(&[other.name]) != is_shallow {
            continue;
        }
        let copy = template.replace("{name}", table.text()).replace("{other}", other.name);
        if !statement.is(Role::Declaration) && !is_shallow {
            let end = if code.idioms.has_braces { ";" } else { "" };
            edits.push(Edit::one(3, statement.replaced_by(format!("{copy}{end}"))));
        }
        edits.push(Edit::one(if is_shallow { 2 } else { 4 }, code.insert(slot, &copy)));
    }
    edits
}

/// The tooth that comes round is taken after the shift, which has covered it.
pub fn of_end_tooth(code: &Code, shift: Node) -> Option<Edit> {
    let siblings = shift.parent()?.parts();
    let next = siblings.into_iter().find(|other| other.start() >= shift.end())?;
    let [_, tooth] = sides(*next.all(Role::Assignment).first()?)
        .filter(|_| !next.is(Role::Loop) && !next.is(Role::If))?;
    let gears = code.first_variable(tooth)?;
    if !tooth.is(Role::Subscript) || !targets(shift).contains(&gears.name) {
        return None;
    }
    let plain_types = ["char", "boolean", "bool"];
    let own_type = plain_types.into_iter().find(|plain| gears.declared_type.contains(plain));
    let declare = code.idioms.declare.replace("{type}", own_type.unwrap_or("int"));
    let saving =
        code.insert(code.slot_before(shift)?, &format!("{declare}saved = {}", tooth.text()));
    Some(Edit::many(2, [saving, tooth.replaced_by("saved")]))
}
