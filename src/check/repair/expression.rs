//! What an expression is, and how to write one with no more brackets than it needs.

use crate::check::program::syntax::{Node, Role, Splice};

/// Loosest first. Python ranks comparisons lower than C does, so where that matters, brackets go in.
const PRECEDENCE: [&str; 7] = [
    "|| or",
    "&& and",
    "| ^ &",
    "== != === !== < <= > >= is in",
    "<< >> >>>",
    "+ -",
    "* / // % **",
];

pub fn operator(node: Node<'_>) -> &str {
    node.operator()
        .filter(|_| matches!(node.role(), Role::Binary | Role::Unary | Role::Assignment))
        .map_or("", Node::text)
}

pub fn is_comparison(node: Node) -> bool {
    node.is(Role::Binary) && precedence(operator(node)) == precedence("==")
}

pub fn is_and_or(node: Node) -> bool {
    ["&&", "||", "and", "or"].contains(&operator(node))
}

/// As in `cin >> a` and `cout << a`.
pub fn is_stream(node: Node) -> bool {
    node.is(Role::Binary) && node.mentions(&["cin", "cout", "cerr", "fin", "fout"])
}

/// The two sides of an operation or an assignment.
pub fn sides(node: Node) -> Option<[Node; 2]> {
    node.parts().try_into().ok().filter(|_| matches!(node.role(), Role::Binary | Role::Assignment))
}

pub fn without_brackets(node: Node) -> Node {
    match node.parts()[..] {
        [inner] if node.is(Role::Brackets) => without_brackets(inner),
        _ => node,
    }
}

pub fn condition(node: Node) -> Option<Node> {
    node.field("condition").map(without_brackets)
}

/// The blocks or lone statements of an `if` and all its `else`s, or of a loop.
pub fn branches(node: Node) -> Vec<Node> {
    let mut branches = Vec::new();
    let own = ["consequence", "body", "alternative"].into_iter().flat_map(|name| node.fields(name));
    for branch in own.chain(node.parts().into_iter().filter(|_| {
        node.is(Role::Else) && node.field("consequence").or(node.field("body")).is_none()
    })) {
        if branch.is(Role::Else)
            || branch.is(Role::If)
                && node.field("consequence") != Some(branch)
                && !node.is(Role::Loop)
        {
            branches.extend(self::branches(branch));
        } else {
            branches.push(branch);
        }
    }
    branches
}

pub fn value_of(node: Node) -> Option<i64> {
    let text = node.text().replace(' ', "").to_lowercase();
    let (sign, digits) = text.strip_prefix('-').map_or((1, text.as_str()), |digits| (-1, digits));
    let value = match digits.split_at_checked(2) {
        Some(("0x", digits)) => i64::from_str_radix(digits, 16),
        Some(("0b", digits)) => i64::from_str_radix(digits, 2),
        _ => digits.parse(),
    };
    value.ok().filter(|value| (0..1 << 32).contains(value)).map(|value| sign * value)
}

/// Whether the node gives a value, rather than takes one or names a function, a field or a variable.
pub fn is_read(node: Node) -> bool {
    let Some(parent) = node.parent() else { return false };
    let is_field = |name| parent.field(name) == Some(node);
    match parent.role() {
        Role::Binary => !(is_stream(parent) && operator(parent) == ">>"),
        Role::Subscript
        | Role::Arguments
        | Role::Brackets
        | Role::Ternary
        | Role::Jump
        | Role::Unary => true,
        Role::Assignment => is_field("right"),
        Role::Declarator => is_field("value"),
        Role::If | Role::Else | Role::Loop => is_field("condition"),
        _ => {
            parent.text().starts_with(['[', '('])
                && !parent.is(Role::Parameters)
                && parent.parent().is_some_and(|outer| {
                    outer.field("left").or(outer.field("name")) != Some(parent)
                })
        }
    }
}

/// Whether something is taken out of the node, as in `node[0]` or `node.pop()`.
pub fn is_container(node: Node) -> bool {
    node.parent().is_some_and(|parent| {
        let opens_parent = parent.start() == node.start() && parent.end() > node.end();
        opens_parent
            && !parent.text()[node.text().len()..].starts_with(':')
            && matches!(parent.role(), Role::Subscript | Role::Member | Role::Call)
    })
}

/// The node's text, in brackets if it needs them to be the left side of `operator`.
pub fn operand(node: Node, operator: &str) -> String {
    let is_loose = match node.role() {
        Role::Binary => precedence(self::operator(node)) < precedence(operator) || operator == "&",
        role => matches!(role, Role::Ternary | Role::Assignment),
    };
    if is_loose { format!("({})", node.text()) } else { node.text().into() }
}

/// Puts an operation in a node's place, in brackets if it needs them there.
pub fn put_operation(node: Node, text: &str, operator: &str) -> Splice {
    let needs_brackets = is_container(node)
        || node.parent().is_some_and(|parent| match parent.role() {
            Role::Binary => {
                let (outer, inner) = (precedence(self::operator(parent)), precedence(operator));
                // Few can read `1 << i - 1`, and compilers warn of it.
                let is_bitwise = outer == precedence("<<") || outer == precedence("&");
                is_bitwise && outer != inner
                    || outer > inner
                    || outer == inner
                        && parent.start() < node.start()
                        && self::operator(parent) != "+"
            }
            role => role == Role::Unary,
        });
    node.replaced_by(if needs_brackets { format!("({text})") } else { text.into() })
}

/// `node + step`, with what can be worked out worked out.
pub fn plus(node: Node, step: i64) -> String {
    let (base, offset) = match (value_of(node), sides(node), operator(node)) {
        (Some(value), ..) => return (value + step).to_string(),
        (_, Some([left, right]), sign @ ("+" | "-")) if value_of(right).is_some() => {
            (left.text().into(), value_of(right).unwrap_or(0) * if sign == "+" { 1 } else { -1 })
        }
        _ => (operand(node, "+"), 0),
    };
    match offset + step {
        0 => base,
        sum => format!("{base} {} {}", if sum > 0 { '+' } else { '-' }, sum.abs()),
    }
}

fn precedence(operator: &str) -> Option<usize> {
    PRECEDENCE.iter().position(|level| level.split(' ').any(|known| known == operator))
}
