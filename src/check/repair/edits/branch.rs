//! A test or an `else` that is missing, or an `else` too many.

use super::{Code, Edit};
use crate::check::program::syntax::{Node, Role, Splice};
use crate::check::repair::expression::{bracketed, condition, operator, sides};

/// A scan that does not stop at like poles lacks an `else break`.
pub fn else_break(code: &Code, test: Node) -> Option<Edit> {
    test.enclosing(Role::Loop)?;
    let (then, indent) = (test.field("consequence")?, code.indent(test));
    let deeper = code.ends_of(then)[0].map(|slot| slot.indent);
    let (at, clause) = match (code.idioms.has_braces, deeper) {
        (true, Some(deeper)) => (then.end(), format!(" else {{\n{deeper}break;\n{indent}}}")),
        (true, None) => (code.end_of_line(test)?, format!("{indent}else break;\n")),
        (false, Some(deeper)) => {
            (code.end_of_line(test)?, format!("{indent}else:\n{deeper}break\n"))
        }
        (false, None) => (code.end_of_line(test)?, format!("{indent}else: break\n")),
    };
    Some(Edit::one(3, Splice::insert(at, clause)))
}

/// `else if` to `if`.
pub fn without_else(code: &Code, test: Node) -> Option<Edit> {
    let before = code.syntax.text()[..test.start()].trim_end().strip_suffix("else")?.trim_end();
    let line_break = format!("\n{}", code.indent(test));
    Some(Edit::one(2, Splice::new(before.len()..test.start(), line_break)))
}

/// After `if way == 1`, a bare `else` also turns the gears whose way is 0.
pub fn only_the_other_way(code: &Code, test: Node) -> Option<Edit> {
    let own = condition(test)?;
    let [way, value] = sides(own)?.map(Node::text);
    let other = match (operator(own), value) {
        (equals @ ("==" | "==="), "1") => format!("{way} {equals} -1"),
        (equals @ ("==" | "==="), "-1") => format!("{way} {equals} 1"),
        (">", "0") => format!("{way} < 0"),
        ("<", "0") => format!("{way} > 0"),
        _ => return None,
    };
    let then = test.field("consequence")?;
    let keyword = test.tokens().into_iter().find(|token| token.start() >= then.end())?;
    let header =
        if code.idioms.has_braces { format!("else if ({other})") } else { format!("elif {other}") };
    (keyword.text() == "else").then(|| Edit::one(3, keyword.replaced_by(header)))
}

/// A test that keeps an index such as `i - 1` within four gears, counted from 0 or from 1.
pub fn bounds(code: &Code, statement: Node) -> Vec<Edit> {
    let Some(test) = condition(statement) else { return Vec::new() };
    let is_looser = test.is(Role::Ternary) || ["||", "or"].contains(&operator(test));
    let rest = if is_looser { bracketed(test) } else { test.text().into() };
    let mut edits = Vec::new();
    for index in test.all(Role::Binary).into_iter().filter(|index| index.is_in(Role::Subscript)) {
        let Some([gear, _]) = sides(index) else { continue };
        for limit in if operator(index) == "-" { ["> 0", "> 1"] } else { ["< 3", "< 4"] } {
            let guarded = format!("{} {limit} {} {rest}", gear.text(), code.idioms.and);
            edits.push(Edit::one(6, test.replaced_by(guarded)));
        }
    }
    edits
}
