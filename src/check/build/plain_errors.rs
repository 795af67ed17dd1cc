//! The errors that edits often make, and that the tree shows. One version that does not compile
//! costs its whole batch a second build, and a syntax error would spill into the versions after it.

use std::collections::HashSet;

use crate::check::syntax::{Node, Role, Syntax};

pub fn has_plain_error(syntax: &Syntax) -> bool {
    let is_wrong = |node: Node| match node.role() {
        Role::Jump => has_nothing_to_leave(node),
        Role::Block => repeats_a_name(node),
        _ => false,
    };
    syntax.has_errors() || syntax.root().walk().into_iter().any(is_wrong)
}

fn has_nothing_to_leave(jump: Node) -> bool {
    let is_left = |outer: Node| outer.is(Role::Loop) || outer.text().starts_with("switch");
    jump.text().starts_with("break;") && !jump.ancestors().any(is_left)
}

/// A variable that it declares twice, or a `case` that it has twice.
fn repeats_a_name(block: Node) -> bool {
    let mut names = HashSet::new();
    for statement in block.parts() {
        let mut declared = Vec::new();
        if statement.is(Role::Declaration) && statement.enclosing(Role::Function).is_some() {
            declared.extend(statement.fields("declarator").into_iter().filter_map(Node::name));
        } else if statement.text().starts_with("case") {
            declared.extend(statement.field("value"));
        }
        if !declared.into_iter().all(|name| names.insert(name.text())) {
            return true;
        }
    }
    false
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::languages::Language;

    #[test]
    fn a_stray_break_and_a_repeated_name_or_case_are_seen() {
        let (language, _) = Language::of_path("a.cpp".as_ref()).unwrap();
        let is_wrong = |body| has_plain_error(&language.parse(format!("void f() {{ {body} }}")));
        assert!(
            ["if (a) break;", "int a, b[2]; int b;", "switch (a) { case 1: g(); case 1: h(); }"]
                .map(is_wrong)
                == [true; 3]
        );
        assert!(!is_wrong(
            "int a; while (a) { int a; break; } switch (a) { case 1: break; case 2: g(); }"
        ));
    }
}
