//! Another name, index or pair of numbers, chosen by what else is in the program.

use super::reset::targets;
use super::{Code, Edit};
use crate::check::repair::expression::{
    first_index, index_count, is_comparison, is_container, is_read, operator, plus, sides,
};
use crate::check::repair::variables::{Variable, is_member};
use crate::check::syntax::{Node, Role, Splice};

/// What is used within this many lines is likelier to be what was meant.
const NEAR: usize = 2;

/// Both teeth of a contact at once: 2 and 6 for 3 and 7, or for 6 and 2.
pub fn contacts(_: &Code, comparison: Node) -> Vec<Edit> {
    let tooth = |side| {
        let numbers = Node::all(side, Role::Number);
        numbers.into_iter().rfind(|&number| number.text() != "8" && number != side)
    };
    let Some([Some(left), Some(right)]) = sides(comparison).map(|sides| sides.map(tooth)) else {
        return Vec::new();
    };
    if left.text() == right.text()
        || !["==", "!=", "===", "!==", "^"].contains(&operator(comparison))
    {
        return Vec::new();
    }
    let [low, high] = if left.text() < right.text() { [left, right] } else { [right, left] };
    let edit =
        |[one, other]: [&str; 2]| Edit::many(2, [low.replaced_by(one), high.replaced_by(other)]);
    [["2", "6"], ["6", "2"]].map(edit).into()
}

/// A gear that is compared with another than its neighbour, such as the driven one.
pub fn neighbours(_: &Code, comparison: Node) -> Vec<Edit> {
    let is_contact =
        is_comparison(comparison) && comparison.mentions(&["2"]) && comparison.mentions(&["6"]);
    let Some([left, right]) = sides(comparison).filter(|_| is_contact) else { return Vec::new() };
    let (Some(one), Some(other)) = (first_index(left), first_index(right)) else {
        return Vec::new();
    };
    // Tooth 6 is that of the gear on the right.
    let step = if left.mentions(&["6"]) { 1 } else { -1 };
    let mut edits = Vec::new();
    for (own, model, step) in [(one, other, step), (other, one, -step)] {
        edits
            .extend(model.is(Role::Name).then(|| Edit::one(3, own.replaced_by(plus(model, step)))));
    }
    edits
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
    let Some(own) = code.variable(name) else { return Vec::new() };
    let is_declared_here =
        code.idioms.has_braces && own.origin == name || name.enclosing(Role::Parameters).is_some();
    if is_declared_here || is_member(name) {
        return Vec::new();
    }
    let is_direction = name.is_in(Role::Unary);
    let nearby: Vec<&str> = near(code, name, Role::Name).map(Node::text).collect();
    let mut edits = Vec::new();
    for other in code.variables.iter().filter(|other| other.scope.contains(&name.start())) {
        if other.is_like(own) && other.name != own.name && other.name != "_" {
            let cost = if is_direction || nearby.contains(&other.name) { 4 } else { 6 };
            let cost = cost - u32::from(look_alike(own.name, other.name));
            edits.push(Edit::one(cost, name.replaced_by(other.name)));
        }
    }
    edits
}

/// `now.dir` for `dir`: the field of what is in hand, for a variable of the same name.
pub fn fields(code: &Code, name: Node) -> Vec<Edit> {
    if code.variable(name).is_none() || is_member(name) || !is_read(name) {
        return Vec::new();
    }
    let is_namesake = |member: &Node| {
        member.parts().last().is_some_and(|field| field.text() == name.text())
            && member.enclosing(Role::Function) == name.enclosing(Role::Function)
    };
    let edits = replacements(code, name, code.all(Role::Member).filter(is_namesake));
    edits.into_iter().map(|edit| Edit { cost: 2, ..edit }).collect()
}

/// `(i + n) % 2` for `i % 2`. A sum is as even as the distance, and is never negative.
pub fn parities(code: &Code, remainder: Node) -> Vec<Edit> {
    let Some([gear, two]) = sides(remainder) else { return Vec::new() };
    if operator(remainder) != "%" || two.text() != "2" || !code.is_scalar(gear) {
        return Vec::new();
    }
    let is_other_number = |other: &&Variable| {
        other.depth == 0 && other.name != gear.text() && other.scope.contains(&gear.start())
    };
    let sum = |other: &Variable| {
        Edit::one(3, gear.replaced_by(format!("({} + {})", gear.text(), other.name)))
    };
    code.variables.iter().filter(is_other_number).map(sum).collect()
}

/// The loop's counter, for a number that would do in its first round. Line 5 has the first move.
pub fn counter(code: &Code, number: Node) -> Option<Edit> {
    let offset = match number.text() {
        "0" | "1" => "",
        "5" => "5 + ",
        _ => return None,
    };
    let is_place =
        number.is_in(Role::Subscript) || ["<<", "**"].contains(&operator(number.parent()?));
    let repeat = number.enclosing(Role::Loop).filter(|_| is_place)?;
    let counter = *repeat.all(Role::Name).first().filter(|&&name| code.is_scalar(name))?;
    Some(Edit::one(5, number.replaced_by(format!("{offset}{}", counter.text()))))
}

/// Another of the program's functions, such as the one for the other way round.
pub fn functions(code: &Code, call: Node) -> Vec<Edit> {
    let Some(name) = call.field("function").or(call.field("name")) else { return Vec::new() };
    let others = code.functions_like(name);
    let cost = if others.len() == 1 { 3 } else { 5 };
    others.into_iter().map(|other| Edit::one(cost, name.replaced_by(other))).collect()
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
            || code.variable(*name).is_some_and(|own| own.scope.contains(&node.start()))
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

/// A deque cannot be sliced. The splices are the same for any slice, so all can be mended at once.
pub fn slice_of_a_list(code: &Code, sliced: Node) -> Option<Edit> {
    let (whole, index) = (sliced.field("value")?, sliced.field("subscript")?);
    if !index.is(Role::Subscript)
        || !index.text().contains(':')
        || !code.syntax.text().contains("deque")
    {
        return None;
    }
    let is_joined_to_deque =
        sliced.parent().is_some_and(|sum| sum.is(Role::Binary) && sum.mentions(&["deque"]));
    if is_joined_to_deque {
        let slice = format!("deque(list({})[{}])", whole.text(), index.text());
        return Some(Edit::one(1, sliced.replaced_by(slice)));
    }
    let other =
        match sliced.parent().filter(|list| list.is(Role::Arguments) && list.callee() == "list") {
            Some(arguments) => Splice::new(arguments.end() - 1..arguments.end(), ""),
            None => Splice::insert(whole.start(), "list("),
        };
    Some(Edit::many(1, [Splice::insert(whole.end(), ")"), other]))
}
