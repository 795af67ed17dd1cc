//! A statement that should not be there, an `else` too many, or a stray `;`.

use super::{Code, Edit};
use crate::check::program::syntax::{Node, Role, Splice};

pub fn edits(code: &Code) -> Vec<Edit> {
    let mut edits = Vec::new();
    for statement in code.statements().filter(|statement| !statement.is(Role::Declaration)) {
        if statement.text() == ";" {
            edits.push(Edit::one(1, statement.replaced_by("")));
        } else {
            let cost = 3 + statement.text().lines().count().min(5) as u32;
            edits.extend(removal(code, statement).map(|splice| Edit::one(cost, splice)));
        }
    }
    for test in code.all(Role::If) {
        let (Some(then), Some(otherwise)) =
            (test.field("consequence"), test.fields("alternative").pop())
        else {
            continue;
        };
        let range = if code.idioms.has_braces {
            Some(then.end()..otherwise.end())
        } else {
            code.lines(otherwise)
        };
        edits.extend(range.map(|range| Edit::one(6, Splice::new(range, ""))));
    }
    edits
}

/// `None` if that would leave a block empty, or an `if` or a loop without a body.
pub fn removal(code: &Code, statement: Node) -> Option<Splice> {
    statement.parent().filter(|block| block.is(Role::Block) && block.parts().len() > 1)?;
    if let Some(lines) = code.lines(statement) {
        return Some(Splice::new(lines, ""));
    }
    let text = code.syntax.text();
    let range = if code.end_of_line(statement).is_some() {
        text[..statement.start()]
            .trim_end_matches(|letter| letter == ' ' || letter == ';' && !code.idioms.has_braces)
            .len()..statement.end()
    } else {
        statement.start()..text.len() - text[statement.end()..].trim_start_matches([' ', ';']).len()
    };
    Some(Splice::new(range, ""))
}
