//! A missing `break`, `return` or `else`, an `else` too many, and an `if` that should loop.

use super::{Code, Edit};
use crate::check::program::syntax::{Node, Role, Splice};
use crate::check::repair::expression::{branches, condition, operator, sides};

pub fn edits(code: &Code) -> Vec<Edit> {
    let mut edits = Vec::new();
    for test in code.all(Role::If) {
        let is_in_loop = test
            .ancestors()
            .take_while(|node| !node.is(Role::Function))
            .any(|node| node.is(Role::Loop));
        let jump = if is_in_loop { "break" } else { "return" };
        if is_in_loop || test.enclosing(Role::Function).is_some() {
            edits.extend(else_jump(code, test, jump));
            let open_ends = branches(test)
                .into_iter()
                .filter(|block| block.parts().last().is_some_and(|last| !last.is(Role::Jump)));
            let slots = open_ends.filter_map(|block| code.ends_of(block)[1]);
            edits.extend(slots.map(|slot| Edit::one(4, code.insert(slot, jump))));
        }
        edits.extend(joined_to_previous(code, test));
        edits.extend(parted_from_previous(code, test));
        edits.extend(only_the_other_way(code, test));
        if test.field("alternative").is_none() && test.is_in(Role::Block) {
            edits.push(Edit::one(7, Splice::new(test.start()..test.start() + 2, "while")));
        }
    }
    for keyword in code.nodes.iter().filter(|node| node.is_token()) {
        let others: &[&str] = match keyword.text() {
            "elif" => &["if"],
            "return"
                if keyword.parent().is_some_and(|jump| {
                    jump.parts().is_empty() && jump.enclosing(Role::Loop).is_some()
                }) =>
            {
                &["break", "continue"]
            }
            "pass" => &["break"],
            _ => continue,
        };
        edits.extend(others.iter().map(|&other| Edit::one(2, keyword.replaced_by(other))));
    }
    edits.extend(code.all(Role::Block).filter_map(|block| missing_case_break(code, block)));
    edits
}

fn else_jump(code: &Code, test: Node, jump: &str) -> Option<Edit> {
    let then = test.field("consequence").filter(|_| test.field("alternative").is_none())?;
    let indent = code.indent(test);
    let deeper = code.ends_of(then)[0]
        .map(|slot| slot.indent)
        .filter(|_| then.text().contains('\n') || !code.idioms.has_braces);
    let splice = match (code.idioms.has_braces, deeper) {
        (true, Some(deeper)) => {
            Splice::insert(then.end(), format!(" else {{\n{deeper}{jump};\n{indent}}}"))
        }
        (true, None) => match code.end_of_line(test) {
            Some(end) => Splice::insert(end, format!("{indent}else {jump};\n")),
            None => Splice::insert(test.end(), format!(" else {jump};")),
        },
        (false, Some(deeper)) => {
            Splice::insert(code.end_of_line(test)?, format!("{indent}else:\n{deeper}{jump}\n"))
        }
        (false, None) => Splice::insert(code.end_of_line(test)?, format!("{indent}else: {jump}\n")),
    };
    Some(Edit::one(3, splice))
}

/// `if` to `else if`.
fn joined_to_previous(code: &Code, test: Node) -> Option<Edit> {
    let siblings = test.parent()?.parts();
    let pair = siblings
        .windows(2)
        .find(|pair| pair[1] == test && pair[0].is(Role::If) && test.is_in(Role::Block))?;
    let is_open = branches(pair[0]).len() == 1;
    is_open.then(|| {
        Edit::one(
            4,
            Splice::insert(test.start(), if code.idioms.has_braces { "else " } else { "el" }),
        )
    })
}

/// `else if` to `if`.
fn parted_from_previous(code: &Code, test: Node) -> Option<Edit> {
    let before = code.syntax.text()[..test.start()]
        .trim_end()
        .strip_suffix("else")
        .filter(|_| code.idioms.has_braces)?;
    let gap_start = before.trim_end_matches([' ', '\t']).len();
    let gap = if before[..gap_start].ends_with('\n') { "" } else { "\n" };
    Some(Edit::one(2, Splice::new(gap_start..test.start(), format!("{gap}{}", code.indent(test)))))
}

/// After `if way == 1`, a bare `else` also turns the gears whose way is 0.
fn only_the_other_way(code: &Code, test: Node) -> Option<Edit> {
    let own = condition(test)?;
    let [way, value] = sides(own)?;
    let other = match (operator(own), value.text()) {
        (equals @ ("==" | "==="), "1") => format!("{} {equals} -1", way.text()),
        (equals @ ("==" | "==="), "-1") => format!("{} {equals} 1", way.text()),
        (">", "0") => format!("{} < 0", way.text()),
        ("<", "0") => format!("{} > 0", way.text()),
        _ => return None,
    };
    let then = test.field("consequence")?;
    let keyword = test
        .tokens()
        .into_iter()
        .find(|token| token.start() >= then.end())
        .filter(|token| token.text() == "else")?;
    let header =
        if code.idioms.has_braces { format!("else if ({other})") } else { format!("elif {other}") };
    Some(Edit::one(3, keyword.replaced_by(header)))
}

fn missing_case_break(code: &Code, block: Node) -> Option<Edit> {
    let last = block
        .parts()
        .pop()
        .filter(|last| block.text().starts_with("case") && !last.is(Role::Jump))?;
    Some(Edit::one(2, code.insert(code.slot_after(last)?, "break")))
}
