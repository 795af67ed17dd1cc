//! The slips of scoring: what a gear is worth.

use super::{Code, Edit};
use crate::check::repair::expression::{is_read, operator, put_operation};
use crate::check::syntax::{Node, Role};

/// The words that a formula for a worth may have, besides its variable.
const WORDS_OF_A_FORMULA: [&str; 4] = ["pow", "Math", "math", "int"];

/// 4 and 8 for the two worths that follow a 2, in a list or in one sum after another.
pub fn listed_worths(code: &Code, number: Node) -> Option<Edit> {
    let is_worth = |node: &Node| {
        let is_factor = node.parent().is_some_and(|parent| match operator(parent) {
            "+" => parent.is_in(Role::Assignment),
            other => ["+=", "*"].contains(&other),
        });
        node.start() >= number.start() && (is_factor && is_read(*node) || node.is_in(Role::Other))
    };
    if number.text() != "2" || !is_worth(&number) {
        return None;
    }
    let mut later = code.all(Role::Number).filter(is_worth).skip(1);
    Some(Edit::many(3, [later.next()?.replaced_by("4"), later.next()?.replaced_by("8")]))
}

/// A power of two for any other formula in the gear's number: `i + 1`, `2 * i`, `i * i`.
pub fn powers(code: &Code, node: Node) -> Vec<Edit> {
    let (Some(gear), Some(parent)) = (variable_of_formula(code, node), node.parent()) else {
        return Vec::new();
    };
    let is_whole = variable_of_formula(code, parent).is_none();
    let is_total = node.statement().text().starts_with(node.text());
    if !is_whole || is_total || !is_added(node, parent) {
        return Vec::new();
    }
    let powers = [format!("1 << {gear}"), format!("1 << ({gear} - 1)")];
    powers.map(|power| Edit::one(3, put_operation(node, &power, "<<"))).into()
}

/// `None` unless the node has one variable, and besides that only numbers and arithmetic.
fn variable_of_formula<'a>(code: &Code<'a>, node: Node<'a>) -> Option<&'a str> {
    let [variable] = code.scalars(node)[..] else { return None };
    let is_known = |name: &Node| name.text() == variable || name.mentions(&WORDS_OF_A_FORMULA);
    let is_expression = !node.is_statement() && !node.is(Role::Assignment);
    let is_arithmetic = node.all(Role::Name).iter().all(is_known) && !node.mentions(&["[", "for"]);
    (is_expression && is_arithmetic).then_some(variable)
}

fn is_added(node: Node, parent: Node) -> bool {
    let is_in_sum = parent.ancestors().take(2).any(|call| call.text().starts_with("sum("));
    let is_term = ["+", "+=", "|=", "*"].contains(&operator(parent)) || parent.is(Role::Ternary);
    let adds = node.statement().mentions(&["+", "+=", "|=", "sum"]);
    is_in_sum && parent.field("body") == Some(node)
        || is_term && adds && node.enclosing(Role::Subscript).is_none()
}
