//! Another name, index or pair of numbers, chosen by what else is in the program.

use super::reset::targets;
use super::{Code, Edit};
use crate::check::repair::expression::{index_count, is_container, operator, sides};
use crate::check::repair::variables::{Variable, is_member};
use crate::check::syntax::{Node, Role, Splice};

/// What is used within this many lines is likelier to be what was meant.
const NEAR: usize = 2;

/// Both teeth of a contact at once: 2 and 6 for 3 and 7, or for 6 and 2.
pub fn contacts(_: &Code, comparison: Node) -> Vec<Edit> {
    let tooth = |side| {
        let numbers = Node::all(side, Role::Number);
        let number = numbers.into_iter().rfind(|&number| number.text() != "8" && number != side)?;
        // Python's `-2` is tooth 6.
        number.parent().filter(|sign| sign.is(Role::Unary)).or(Some(number))
    };
    let teeth: Vec<Option<Node>> = comparison.parts().into_iter().map(tooth).collect();
    let [Some(left), Some(right)] = teeth[..] else { return Vec::new() };
    // A call, which has no operator, may compare its two arguments.
    if left.text() == right.text()
        || !["==", "!=", "===", "!==", "^", ""].contains(&operator(comparison))
    {
        return Vec::new();
    }
    let place = |tooth: Node| tooth.text().parse::<i32>().map(|index| index.rem_euclid(8)).ok();
    let [low, high] = if place(left) < place(right) { [left, right] } else { [right, left] };
    let edit =
        |[one, other]: [&str; 2]| Edit::many(2, [low.replaced_by(one), high.replaced_by(other)]);
    [["2", "6"], ["6", "2"]].map(edit).into()
}

/// The number of gears that the input gives, for a bound that was written for four.
pub fn gear_count(code: &Code, number: Node) -> Option<Edit> {
    let offset = match number.text() {
        "3" => " - 1",
        "4" => "",
        "5" => " + 1",
        _ => return None,
    };
    Some(Edit::one(2, number.replaced_by(format!("{}{offset}", code.gear_count()?))))
}

/// Another variable of the same type.
pub fn variables(code: &Code, name: Node) -> Vec<Edit> {
    let Some(used) = code.variable(name) else { return Vec::new() };
    let is_declared_here =
        code.idioms.has_braces && used.origin == name || name.enclosing(Role::Parameters).is_some();
    if is_declared_here || is_member(name) {
        return Vec::new();
    }
    let is_direction = name.is_in(Role::Unary);
    let nearby: Vec<&str> = near(code, name, Role::Name).map(Node::text).collect();
    let mut edits = Vec::new();
    // JavaScript lets a `var` be read above its declaration, where it has no value yet.
    let has_value = |other: &Variable| {
        other.origin.start() < name.start() || name.enclosing(Role::Function).is_some()
    };
    for other in code.variables.iter().filter(|other| other.scope.contains(&name.start())) {
        if other.is_like(used) && other.name != used.name && other.name != "_" && has_value(other) {
            let cost = if is_direction || nearby.contains(&other.name) { 4 } else { 6 };
            let cost = cost - u32::from(look_alike(used.name, other.name));
            edits.push(Edit::one(cost, name.replaced_by(other.name)));
        }
    }
    edits
}

fn look_alike(a: &str, b: &str) -> bool {
    a.len() == b.len() || a.contains(b) || b.contains(a) || a.len() > 2 && a.get(..2) == b.get(..2)
}

/// An `i - 1` that is an index or an argument close by.
pub fn indexes(code: &Code, node: Node) -> Vec<Edit> {
    let is_index = |node: Node| node.is_in(Role::Subscript) && !is_container(node);
    let is_next = |other: Node| sides(other).is_some_and(|[_, step]| step.text() == "1");
    let is_passed = |other: Node| other.is_in(Role::Arguments) && is_next(other);
    let others =
        near(code, node, Role::Binary).filter(|&other| is_index(other) || is_passed(other));
    if is_index(node) { replacements(code, node, others) } else { Vec::new() }
}

/// `-way[i]` for `-d` or `d * -1`, where a gear takes its direction from the wrong place.
pub fn directions(code: &Code, negation: Node) -> Vec<Edit> {
    let direction = match (operator(negation), &negation.parts()[..]) {
        ("-", &[direction]) => direction,
        ("*", &[direction, sign] | &[sign, direction]) if ["-1", "(-1)"].contains(&sign.text()) => {
            direction
        }
        _ => return Vec::new(),
    };
    let is_element = |node: &Node| !is_container(*node) && index_count(*node) == 1;
    let elements = near(code, direction, Role::Subscript).filter(is_element);
    let mut edits =
        replacements(code, direction, elements.filter(|node| !node.text().starts_with('[')));

    // What is tested for being 1 is likely to be the direction of the gear in hand.
    let compared = code.all(Role::Binary).filter(|&node| operator(node) == "==").filter_map(sides);
    let tested = compared.filter(|[_, one]| one.text() == "1").map(|[tested, _]| tested);
    let ways = tested.filter(|node| node.is(Role::Member) || is_element(node));
    edits.extend(
        replacements(code, direction, ways).into_iter().map(|edit| Edit { cost: 3, ..edit }),
    );
    edits
}

fn replacements<'a>(code: &Code, node: Node, others: impl Iterator<Item = Node<'a>>) -> Vec<Edit> {
    let is_visible = |name: &Node| {
        is_member(*name)
            || code.variable(*name).is_some_and(|variable| variable.scope.contains(&node.start()))
    };
    let mut edits = Vec::new();
    for other in others.filter(|other| other.all(Role::Name).iter().all(is_visible)) {
        let cost = if other.line() == node.line() { 4 } else { 6 };
        edits.push(Edit::one(cost, node.replaced_by(other.text())));
    }
    edits
}

fn near<'a>(code: &Code<'a>, node: Node, role: Role) -> impl Iterator<Item = Node<'a>> {
    code.all(role).filter(move |other| other.line().abs_diff(node.line()) <= NEAR)
}

/// In C++, a parameter or an element that is changed, but is only a copy.
pub fn by_reference(code: &Code, name: Node) -> Option<Edit> {
    let parent = name.parent()?;
    let is_element =
        parent.is(Role::Loop) || parent.field("value").is_some_and(|from| from.is(Role::Subscript));
    let is_copy = parent.is_in(Role::Parameters) || is_element;
    if !is_copy || parent.field("declarator") != Some(name) {
        return None;
    }
    let body = name.enclosing(Role::Function)?.field("body")?;
    let is_assigned = !parent.is(Role::Declarator) && targets(body).contains(&name.text());
    let may_change = code.variable(name)?.depth > 0 || is_assigned;
    may_change.then(|| Edit::one(2, Splice::insert(name.start(), "&")))
}
