//! A shift that is not masked, an index that does not come round, and brackets that are missing.

use super::{Code, Edit};
use crate::check::program::syntax::{Node, Role};
use crate::check::repair::expression::{
    is_and_or, is_comparison, is_stream, operand, operator, put_operation, sides, without_brackets,
};

pub fn edits(code: &Code) -> Vec<Edit> {
    let mut edits = Vec::new();
    for node in code.all(Role::Binary).filter(|&node| !is_stream(node)) {
        let Some([left, right]) = sides(node) else { continue };
        let apply = |sign: &str, by: &str| {
            put_operation(node, &format!("{} {sign} {by}", operand(node, sign)), sign)
        };
        let is_whole = !node.is_in(Role::Binary) && !node.is_in(Role::Brackets);
        match operator(node) {
            "<<" | "|" => edits.push(Edit::one(if is_whole { 3 } else { 4 }, apply("&", "0xFF"))),
            ">>" => edits.push(Edit::one(4, apply("&", "1"))),
            "+" | "-"
                if is_whole && (node.is_in(Role::Subscript) || !node.is_in(Role::Arguments)) =>
            {
                edits.push(Edit::one(5, apply("%", "8")));
                edits.push(Edit::one(
                    6,
                    put_operation(node, &format!("({} + 8) % 8", node.text()), "%"),
                ));
            }
            // In C, Java and JavaScript, `-1 % 8` is -1.
            "%" => edits.push(Edit::one(
                3,
                left.replaced_by(format!("({} + {})", without_brackets(left).text(), right.text())),
            )),
            "&" if node.is_in(Role::Brackets) => {
                let masked =
                    node.parent().filter(|brackets| brackets.parent().is_some_and(is_comparison));
                edits.extend(masked.map(|masked| {
                    Edit::one(5, masked.replaced_by(format!("({} != 0)", masked.text())))
                }));
            }
            _ => {}
        }
        edits.extend(regrouped(node, left, right));
    }
    for assignment in code.all(Role::Assignment) {
        let (Some(target), Some(slot)) =
            (assignment.parts().first().copied(), code.slot_after(assignment.statement()))
        else {
            continue;
        };
        let mended = match operator(assignment) {
            "<<=" | "|=" => format!("{} &= 0xFF", target.text()),
            "+=" | "-=" | "++" | "--" if !assignment.is_in(Role::Loop) => {
                format!("{0} = ({0} + 8) % 8", target.text())
            }
            _ => continue,
        };
        edits.push(Edit::one(4, code.insert(slot, &mended)));
    }
    edits
}

/// `a + 1 % 8` for `(a + 1) % 8`, `1 << i - 1` for `1 << (i - 1)`, and `a & 1 != b & 1` in C.
fn regrouped(node: Node, left: Node, right: Node) -> Vec<Edit> {
    let (own, mut texts) = (operator(node), Vec::new());
    if let Some([middle, last]) =
        sides(right).filter(|_| operator(right) != own && !is_logical(node))
    {
        texts.push(format!(
            "({} {own} {}) {} {}",
            left.text(),
            middle.text(),
            operator(right),
            last.text()
        ));
    }
    if let Some([first, middle]) =
        sides(left).filter(|_| operator(left) != own && !is_logical(node))
    {
        texts.push(format!(
            "{} {} ({} {own} {})",
            first.text(),
            operator(left),
            middle.text(),
            right.text()
        ));
    }
    if let Some([first, test]) = sides(left).filter(|_| own == "&")
        && let Some([mask, other]) = sides(test).filter(|_| is_comparison(test))
    {
        texts.push(format!(
            "({} & {}) {} ({} & {})",
            first.text(),
            mask.text(),
            operator(test),
            other.text(),
            right.text()
        ));
    }
    texts.into_iter().map(|text| Edit::one(4, node.replaced_by(text))).collect()
}

fn is_logical(node: Node) -> bool {
    is_comparison(node) || is_and_or(node)
}
