//! The program's variables, and enough about each to tell which could be taken for which.

use std::collections::HashMap;
use std::ops::Range;

use super::expression::{is_container, operator};
use crate::check::syntax::{Node, Role, Syntax};

/// What the grammars call the variable of a `for`.
const LOOP_VARIABLES: [&str; 3] = ["left", "name", "declarator"];

#[derive(Clone)]
pub struct Variable<'a> {
    pub name: &'a str,
    /// Its name where it is declared, or first assigned.
    pub origin: Node<'a>,
    /// Where it can be used.
    pub scope: Range<usize>,
    /// Empty where the language declares none.
    pub declared_type: &'a str,
    /// How many `[]` or `.` ever follow it in a row.
    pub depth: usize,
}

impl<'a> Variable<'a> {
    pub fn is_like(&self, other: &Self) -> bool {
        self.depth == other.depth && self.declared_type == other.declared_type
    }

    /// The 4 of C's `a[4]`.
    pub fn size(&self) -> Option<Node<'a>> {
        self.origin.parent()?.field("size")
    }
}

pub fn variables(syntax: &Syntax, has_braces: bool) -> Vec<Variable<'_>> {
    let names = syntax.all(Role::Name);
    let mut depths: HashMap<&str, usize> = HashMap::new();
    for &name in &names {
        let containers =
            [name].into_iter().chain(name.ancestors()).take_while(|&node| is_container(node));
        let depth = depths.entry(name.text()).or_default();
        *depth = containers.count().min(2).max(*depth);
    }
    let mut variables: Vec<Variable> = Vec::new();
    for &origin in names.iter().filter(|&&name| is_defined_here(name, has_braces)) {
        let name = origin.text();
        let is_scope = |node: &Node| match node.role() {
            Role::Block | Role::Loop => has_braces,
            role => role == Role::Function,
        };
        let scope = match origin.ancestors().find(is_scope) {
            Some(scope) if scope != syntax.root() => origin.start()..scope.end(),
            _ => 0..usize::MAX,
        };
        let is_known = |known: &Variable| known.name == name && known.scope.end == scope.end;
        if !variables.iter().any(is_known) {
            let declared_type = origin.ancestors().take(4).find_map(|node| node.field("type"));
            let declared_type = declared_type.map_or("", Node::text);
            variables.push(Variable { name, origin, scope, declared_type, depth: depths[name] });
        }
    }
    variables
}

/// Whether the name is a method's, a field's, or a keyword argument's.
pub fn is_member(name: Node) -> bool {
    name.parent().is_some_and(|parent| {
        matches!(parent.role(), Role::Member | Role::Call) && parent.start() < name.start()
            || parent.is_in(Role::Arguments) && parent.field("name") == Some(name)
    })
}

fn is_defined_here(name: Node, has_braces: bool) -> bool {
    let within =
        |holder: Option<Node>| holder.is_some_and(|holder| holder.range().contains(&name.start()));
    for node in name.ancestors() {
        match node.role() {
            Role::Parameters => return node.enclosing(Role::Function).is_some(),
            Role::Declarator if node.field("parameters").is_some() => return false,
            Role::Declarator if within(node.field("value").or(node.field("size"))) => return false,
            Role::Declaration => return !within(node.field("type")),
            Role::Assignment => {
                return !has_braces && operator(node) == "=" && within(node.field("left"));
            }
            Role::Loop => return LOOP_VARIABLES.iter().any(|&field| within(node.field(field))),
            Role::Subscript | Role::Member | Role::Call | Role::Block | Role::Function => {
                return false;
            }
            // A comprehension's `for`.
            Role::Other if node.text().starts_with("for ") => return within(node.field("left")),
            _ => {}
        }
    }
    false
}
