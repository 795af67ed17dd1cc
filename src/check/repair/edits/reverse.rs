//! A loop that runs the wrong way, as when a shift copies over teeth that it has yet to move.

use super::{Code, Edit};
use crate::check::program::syntax::{Node, Role};
use crate::check::repair::expression::{operator, plus, sides};

pub fn edits(code: &Code) -> Vec<Edit> {
    let ranges = code.all(Role::Arguments).filter(|arguments| arguments.callee() == "range");
    ranges
        .filter_map(reversed_range)
        .chain(code.all(Role::Loop).filter_map(reversed_header))
        .collect()
}

fn reversed_range(arguments: Node) -> Option<Edit> {
    let reversed = match arguments.parts()[..] {
        [end] => format!("({}, -1, -1)", plus(end, -1)),
        [start, end] => format!("({}, {}, -1)", plus(end, -1), plus(start, -1)),
        [start, end, step] if step.text() == "-1" => {
            format!("({}, {})", plus(end, 1), plus(start, 1))
        }
        _ => return None,
    };
    Some(Edit::one(5, arguments.replaced_by(reversed)))
}

fn reversed_header(repeat: Node) -> Option<Edit> {
    let setup = repeat.field("initializer").or(repeat.field("init"))?;
    let start =
        setup.walk().into_iter().find_map(|node| node.field("value").or(node.field("right")))?;
    let test = repeat.field("condition")?;
    let step = repeat.field("update").or(repeat.field("increment"))?.operator()?;
    let [counter, end] = sides(test)?;
    let (last, comparison, other_step) = match (operator(test), step.text()) {
        ("<", "++") => (plus(end, -1), ">=", "--"),
        ("<=", "++") => (end.text().into(), ">=", "--"),
        (">", "--") => (plus(end, 1), "<=", "++"),
        (">=", "--") => (end.text().into(), "<=", "++"),
        _ => return None,
    };
    let test = test.replaced_by(format!("{} {comparison} {}", counter.text(), start.text()));
    Some(Edit::many(5, [start.replaced_by(last), test, step.replaced_by(other_step)]))
}
