//! What the gears are worth: 1, 2, 4 and 8, where a program has 1, 2, 3 and 4, or `i * 2`.

use super::{Code, Edit};
use crate::check::program::syntax::{Node, Role};
use crate::check::repair::expression::{is_read, operator, put_operation, value_of};

pub fn edits(code: &Code) -> Vec<Edit> {
    let mut edits = written_out(code);
    edits.extend(worked_out(code));
    edits
}

/// The two numbers that follow a 2, in a list or in one sum after another.
fn written_out(code: &Code) -> Vec<Edit> {
    let is_listed = |number: Node| number.is_in(Role::Other);
    let weights: Vec<Node> =
        code.all(Role::Number).filter(|&number| is_weight(number) || is_listed(number)).collect();
    let mut edits = Vec::new();
    for &[second, third, fourth] in weights.array_windows() {
        if value_of(second) == Some(2) && value_of(third) != Some(4) {
            edits.push(Edit::many(3, [third.replaced_by("4"), fourth.replaced_by("8")]));
        }
    }
    edits
}

/// Any arithmetic on the gear's number alone, whether gears count from 0 or from 1.
fn worked_out(code: &Code) -> Vec<Edit> {
    let mut edits = Vec::new();
    for &node in code.nodes.iter().filter(|&&node| is_weight(node)) {
        let [gear] = node.all(Role::Name)[..] else { continue };
        for power in [gear.text().to_owned(), format!("({} - 1)", gear.text())] {
            edits.push(Edit::one(4, put_operation(node, &format!("1 << {power}"), "<<")));
        }
    }
    edits
}

/// Whether it is added to a total, or multiplies something.
fn is_weight(node: Node) -> bool {
    is_read(node) && node.parent().is_some_and(|parent| ["+=", "*"].contains(&operator(parent)))
}
