//! A name that nothing defines: it is misspelt, or has not been imported.

use similar::get_close_matches;

use super::{Code, Edit};
use crate::check::repair::variables::is_member;
use crate::check::syntax::{Node, Role, Splice};

pub fn respelt(code: &Code, name: Node) -> Vec<Edit> {
    let functions = code.syntax.all(Role::Function).into_iter().filter_map(Node::name);
    let visible = code.variables.iter().filter(|known| known.scope.contains(&name.start()));
    let known: Vec<&str> =
        functions.map(Node::text).chain(visible.map(|variable| variable.name)).collect();
    if is_member(name) || known.contains(&name.text()) {
        return Vec::new();
    }
    let mut close = get_close_matches(name.text(), &known, 2, 0.66);
    close.extend(known.iter().filter(|other| other.eq_ignore_ascii_case(name.text())));
    close.into_iter().map(|other| Edit::one(2, name.replaced_by(other))).collect()
}

/// After the last import that stands above the name, or else at the top.
pub fn imported(code: &Code, name: Node) -> Vec<Edit> {
    let is_above = |line: &&Node| {
        matches!(line.role(), Role::Import | Role::Directive) && line.end() <= name.start()
    };
    let text = code.syntax.text();
    // In a note, the blank lines at the top stand for its prose.
    let top = text.len() - text.trim_start_matches('\n').len();
    let at = code.syntax.root().parts().iter().rfind(is_above).map_or(top, |line| {
        let end = line.start() + line.text().trim_end().len();
        end + text[end..].find('\n').map_or(0, |rest| rest + 1)
    });
    let mut edits = Vec::new();
    for (line, names) in code.idioms.imports {
        if names.split_whitespace().any(|known| known == name.text()) && !text.contains(line) {
            edits.push(Edit::one(3, Splice::insert(at, format!("{line}\n"))));
        }
    }
    edits
}
