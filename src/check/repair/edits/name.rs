//! One variable, function or field in the place of another that is like it.

use super::{Code, Edit};
use crate::check::program::syntax::{Node, Role};
use crate::check::repair::variables::is_member;

/// A variable that is used within this many lines is likelier to be the one that was meant.
const NEAR: usize = 2;

pub fn edits(code: &Code) -> Vec<Edit> {
    let mut edits = other_variables(code);
    edits.extend(other_functions(code));
    edits.extend(other_fields(code));
    edits
}

fn other_variables(code: &Code) -> Vec<Edit> {
    let names: Vec<Node> = code.all(Role::Name).filter(|&name| !is_member(name)).collect();
    let mut edits = Vec::new();
    for &name in &names {
        let Some(own) = code.variable(name) else { continue };
        if code.idioms.has_braces && own.origin == name
            || name.enclosing(Role::Parameters).is_some()
        {
            continue;
        }
        for other in code
            .variables
            .iter()
            .filter(|other| other.name != own.name && other.scope.contains(&name.start()))
        {
            if (other.depth, other.declared_type) != (own.depth, own.declared_type)
                || other.name == "_"
            {
                continue;
            }
            let is_near = names
                .iter()
                .any(|used| used.text() == other.name && used.line().abs_diff(name.line()) <= NEAR);
            let cost = 6 - 2 * u32::from(is_near) - u32::from(look_alike(own.name, other.name));
            edits.push(Edit::one(cost, name.replaced_by(other.name)));
        }
    }
    edits
}

fn other_functions(code: &Code) -> Vec<Edit> {
    let signature = |function: Node| {
        Some((
            function.name()?.text().to_owned(),
            function.all(Role::Parameters).first()?.parts().len(),
        ))
    };
    let functions: Vec<(String, usize)> =
        code.all(Role::Function).filter_map(signature).filter(|(name, _)| name != "main").collect();
    let mut edits = Vec::new();
    for callee in code.all(Role::Name).filter(|name| name.is_in(Role::Call)) {
        let Some((own, parameters)) = functions.iter().find(|(name, _)| name == callee.text())
        else {
            continue;
        };
        let others = functions.iter().filter(|(name, count)| name != own && count == parameters);
        edits.extend(others.map(|(other, _)| Edit::one(2, callee.replaced_by(other))));
    }
    edits
}

/// Such as `left` and `right`, or `first` and `second`.
fn other_fields(code: &Code) -> Vec<Edit> {
    let is_data =
        |member: &Node| !member.is_in(Role::Call) && !member.mentions(&["System", "sys", "length"]);
    let fields: Vec<Node> =
        code.all(Role::Member).filter(is_data).filter_map(|member| member.parts().pop()).collect();
    let mut names: Vec<&str> = fields.iter().map(|field| field.text()).collect();
    names.sort_unstable();
    names.dedup();
    let mut edits = Vec::new();
    for field in fields {
        let others = names.iter().filter(|&&name| name != field.text());
        edits.extend(others.map(|&name| Edit::one(3, field.replaced_by(name))));
    }
    edits
}

fn look_alike(a: &str, b: &str) -> bool {
    a.len() == b.len() || a.contains(b) || b.contains(a) || a.len() > 2 && a.get(..2) == b.get(..2)
}
