//! A `break` or an `else` that is missing, or an `else` too many.

use super::{Code, Edit};
use crate::check::repair::expression::{branches, condition, operator, sides};
use crate::check::syntax::{Node, Role, Splice};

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
    Some(Edit::one(2, Splice::insert(at, clause)))
}

/// The same scan, where the like poles already have a branch.
pub fn break_in_branch(code: &Code, test: Node) -> Vec<Edit> {
    let mut edits = Vec::new();
    let is_in_scan =
        test.enclosing(Role::Loop).is_some_and(|scan| !scan.mentions(code.language.io.reads));
    for branch in
        branches(test).into_iter().filter(|branch| is_in_scan && branch.all(Role::Jump).is_empty())
    {
        let cost =
            if branch.start() > test.field("consequence").map_or(0, Node::start) { 3 } else { 5 };
        if let Some(end) = code.ends_of(branch)[1] {
            edits.push(Edit::one(cost, code.insert(end, "break")));
        } else if code.idioms.has_braces {
            edits.push(Edit::one(
                cost,
                branch.replaced_by(format!("{{ {} break; }}", branch.text())),
            ));
        }
    }
    edits
}

/// In Python, an `else` that stands under the loop belongs to the `if` that ends it.
pub fn else_of_the_test(code: &Code, repeat: Node) -> Option<Edit> {
    let (clause, test) = (repeat.field("alternative")?, repeat.field("body")?.parts().pop()?);
    let lines = code.lines(clause)?;
    let indented = code.copy(lines.clone(), clause, code.slot_after(test)?);
    Some(Edit::one(2, Splice::new(lines, indented.text)))
}

pub fn break_of_case(code: &Code, case: Node) -> Option<Edit> {
    let last = case.parts().pop()?;
    let falls_through = case.text().starts_with("case") && !last.is(Role::Jump);
    falls_through.then_some(Edit::one(2, code.insert(code.slot_after(last)?, "break")))
}

/// `if` to `else if`, where a later `else` would otherwise take the first `if`'s cases too.
pub fn with_else(code: &Code, test: Node) -> Option<Edit> {
    let siblings = test.parent()?.parts();
    let earlier = siblings.iter().rfind(|other| other.start() < test.start())?;
    let is_open = earlier.is(Role::If) && branches(*earlier).len() <= earlier.all(Role::If).len();
    let cost = if test.field("alternative").is_some() { 2 } else { 5 };
    let word = if code.idioms.has_braces { "else " } else { "el" };
    is_open.then(|| Edit::one(cost, Splice::insert(test.start(), word)))
}

/// `if a and b: … else: …` becomes `if a: if b: …`, so that the `else` is for `a` alone.
pub fn split(code: &Code, test: Node) -> Option<Edit> {
    test.field("alternative")?;
    let whole = condition(test).filter(|&whole| operator(whole) == code.idioms.and)?;
    let ([first, second], then) = (sides(whole)?, test.field("consequence")?);
    let shortened = Splice::new(first.end()..whole.end(), "");
    let (Some(start), Some(end)) = code.ends_of(then).into() else {
        let nested = format!("{{ if ({}) {} }}", second.text(), then.text());
        return code
            .idioms
            .has_braces
            .then(|| Edit::many(4, [shortened, then.replaced_by(nested)]));
    };
    let (indent, second) = (start.indent, second.text());
    let lines = code.syntax.text()[start.at..end.at].split_inclusive('\n');
    let body = lines.flat_map(|line| [code.one_level(), line]).collect::<String>();
    let nested = if code.idioms.has_braces {
        format!("{indent}if ({second}) {{\n{body}{indent}}}\n")
    } else {
        format!("{indent}if {second}:\n{body}")
    };
    Some(Edit::many(3, [shortened, Splice::new(start.at..end.at, nested)]))
}

/// `else if` to `if`.
pub fn without_else(code: &Code, test: Node) -> Option<Edit> {
    let before = code.syntax.text()[..test.start()].trim_end().strip_suffix("else")?.trim_end();
    let line_break = format!("\n{}", code.indent(test));
    Some(Edit::one(2, Splice::new(before.len()..test.start(), line_break)))
}

/// Braces, so that an `else` goes to the outer `if` that it is indented under.
pub fn dangling_else(code: &Code, outer: Node) -> Option<Edit> {
    let inner = outer.field("consequence").filter(|inner| inner.is(Role::If))?;
    let then = inner.field("consequence")?;
    let word = inner
        .tokens()
        .into_iter()
        .find(|token| token.start() >= then.end() && token.text() == "else")?;
    let is_outers = code.indent(word) == code.indent(outer);
    let braces = [Splice::insert(inner.start(), "{ "), Splice::insert(then.end(), " }")];
    is_outers.then(|| Edit::many(1, braces))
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
