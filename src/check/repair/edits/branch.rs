//! A `break` or an `else` that is missing, or branches that are mixed up.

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

pub fn break_of_case(code: &Code, case: Node) -> Option<Edit> {
    let last = case.parts().pop()?;
    let falls_through = case.text().starts_with("case") && !last.is(Role::Jump);
    falls_through.then_some(Edit::one(2, code.insert(code.slot_after(last)?, "break")))
}

/// Statements that are indented as if they were under an `if` or a loop that has no braces.
pub fn braces(code: &Code, header: Node) -> Option<Edit> {
    let (body, indent) = (branches(header).pop()?, code.indent(header));
    let later = header.parent()?.parts().into_iter().filter(|other| other.start() >= header.end());
    let last = later.take_while(|&other| code.indent(other).len() > indent.len()).last()?;
    let opening = Splice::insert(code.syntax.text()[..body.start()].trim_end().len(), " {");
    let closing = Splice::insert(code.end_of_line(last)?, format!("{indent}}}\n"));
    (!body.is(Role::Block)).then(|| Edit::many(1, [opening, closing]))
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

/// The test of an `else if` should be made even after the first has held.
pub fn else_dropped(code: &Code, test: Node) -> Option<Edit> {
    let (then, other) = (test.field("consequence")?, test.field("alternative")?);
    let next = if other.is(Role::Else) { other.parts().pop()? } else { other };
    let gap = Splice::new(then.end()..next.start(), format!("\n{}", code.indent(test)));
    let is_bare = code.syntax.text()[gap.range.clone()].trim() == "else";
    (next.is(Role::If) && is_bare).then(|| Edit::one(3, gap))
}

/// After `if way == 1`, a bare `else` also turns the gears whose way is 0.
pub fn only_the_other_way(code: &Code, test: Node) -> Option<Edit> {
    let whole = condition(test)?;
    let [way, value] = sides(whole)?.map(Node::text);
    let other = match (operator(whole), value, tested_way(test)) {
        (equals, _, Some((.., opposite))) => format!("{way} {equals} {opposite}"),
        (">", "0", _) => format!("{way} < 0"),
        ("<", "0", _) => format!("{way} > 0"),
        _ => return None,
    };
    let then = test.field("consequence")?;
    let keyword = test.tokens().into_iter().find(|token| token.start() >= then.end())?;
    let header =
        if code.idioms.has_braces { format!("else if ({other})") } else { format!("elif {other}") };
    (keyword.text() == "else").then(|| Edit::one(3, keyword.replaced_by(header)))
}

/// The branches for `way == 1` and `way == -1` do each other's work. Negating `way` would only hide that.
pub fn ways_exchanged(_: &Code, test: Node) -> Option<Edit> {
    let (way, sign, opposite) = tested_way(test)?;
    let later =
        test.parent()?.all(Role::If).into_iter().filter(|other| other.start() > test.start());
    let mut splices = vec![sign.replaced_by(opposite)];
    match later.filter_map(tested_way).find(|found| (found.0, found.1.text()) == (way, opposite)) {
        Some((_, other, _)) => splices.push(other.replaced_by(sign.text())),
        None if test.field("alternative").is_some() => {}
        None => return None,
    }
    Some(Edit::many(1, splices))
}

/// What an `if` compares with 1 or -1, that number, and the opposite one.
fn tested_way(test: Node<'_>) -> Option<(&str, Node<'_>, &'static str)> {
    let whole = condition(test).filter(|&whole| ["==", "==="].contains(&operator(whole)))?;
    let [way, value] = sides(whole)?;
    match value.text() {
        "1" => Some((way.text(), value, "-1")),
        "-1" => Some((way.text(), value, "1")),
        _ => None,
    }
}
