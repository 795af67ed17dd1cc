//! What an expression is, and how to write one with no more brackets than it needs.

use crate::check::syntax::{Node, Role, Splice};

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
    match (node.role(), node.operator()) {
        (Role::Binary | Role::Unary | Role::Assignment, Some(operator)) => operator.text(),
        _ => "",
    }
}

pub fn is_comparison(node: Node) -> bool {
    node.is(Role::Binary) && precedence(operator(node)) == precedence("==")
}

/// As in `cin >> a` and `cout << a`.
pub fn is_stream(node: Node) -> bool {
    node.is(Role::Binary) && node.mentions(&["cin", "cout", "cerr", "fin", "fout"])
}

/// The two sides of an operation or an assignment.
pub fn sides(node: Node) -> Option<[Node; 2]> {
    match (node.role(), &node.parts()[..]) {
        (Role::Binary | Role::Assignment, &[left, right]) => Some([left, right]),
        _ => None,
    }
}

fn without_brackets(node: Node) -> Node {
    match node.parts()[..] {
        [inner] if node.is(Role::Brackets) => without_brackets(inner),
        _ => node,
    }
}

/// A statement that does something, rather than defines something.
pub fn is_action(node: Node) -> bool {
    let is_definition = matches!(node.role(), Role::Function | Role::Class | Role::Macro);
    node.is_statement() && !is_definition && !node.text().starts_with("using ")
}

pub fn condition(node: Node) -> Option<Node> {
    node.field("condition").map(without_brackets)
}

/// The blocks or lone statements of an `if` and all its `else`s, or of a loop.
pub fn branches(node: Node) -> Vec<Node> {
    let mut found: Vec<Node> =
        node.field("consequence").or(node.field("body")).into_iter().collect();
    for other in node.fields("alternative") {
        // Java has no node for `else`, and Python's `elif` is its own `if`.
        let is_wrapper = other.is(Role::Else) && other.field("condition").is_none();
        let inner = if is_wrapper { other.parts().pop().unwrap_or(other) } else { other };
        if matches!(inner.role(), Role::If | Role::Else) {
            found.extend(branches(inner));
        } else {
            found.push(inner);
        }
    }
    found
}

/// Whether the node gives a value, rather than takes one or names a function, a field or a variable.
pub fn is_read(node: Node) -> bool {
    let Some(parent) = node.parent() else { return false };
    let is_field = |name| parent.field(name) == Some(node);
    match parent.role() {
        Role::Binary => !(is_stream(parent) && operator(parent) == ">>"),
        Role::Arguments => !parent.is_given_to(&["swap"]),
        Role::Subscript | Role::Brackets | Role::Ternary | Role::Jump | Role::Unary => true,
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

/// 2 for `a[i][j]`.
pub fn index_count(element: Node) -> usize {
    element.text().matches('[').count()
}

/// The `i` of `a[i][j]`.
pub fn first_index(element: Node) -> Option<Node> {
    let (_, rest) = element.text().split_once('[')?;
    let start = element.end() - rest.len();
    let index = start..start + rest.find(']')?;
    element.walk().into_iter().find(|node| node.range() == index)
}

/// The node's text, in brackets unless it is a single term.
pub fn bracketed(node: Node) -> String {
    let inner = without_brackets(node);
    match inner.role() {
        Role::Binary | Role::Ternary | Role::Assignment => format!("({})", inner.text()),
        _ => inner.text().into(),
    }
}

/// Puts an operation in a node's place, in brackets if it needs them there.
pub fn put_operation(node: Node, text: &str, operator: &str) -> Splice {
    let is_outranked = |parent: Node| {
        let (outer, inner) = (precedence(self::operator(parent)), precedence(operator));
        if outer == inner {
            parent.start() < node.start() && self::operator(parent) != "+"
        } else {
            // Few can read `1 << i - 1`, and compilers warn of it.
            outer > inner || outer == precedence("<<") || outer == precedence("&")
        }
    };
    let needs_brackets =
        is_container(node) || node.is_in(Role::Unary) || node.parent().is_some_and(is_outranked);
    node.replaced_by(if needs_brackets { format!("({text})") } else { text.into() })
}

/// `node + step`, worked out if the node is a number, or ends by adding one or taking one away.
pub fn plus(node: Node, step: i64) -> String {
    let number = |text: &str| text.parse::<i32>().map(i64::from);
    if let Ok(value) = number(node.text()) {
        return (value + step).to_string();
    }
    let sum = sides(node).filter(|_| ["+", "-"].contains(&operator(node)));
    let folded = sum.and_then(|[rest, last]| {
        Some((rest, step + number(&[operator(node), last.text()].concat()).ok()?))
    });
    match folded.unwrap_or((node, step)) {
        (rest, 0) => rest.text().into(),
        (rest, step @ 1..) => format!("{} + {step}", rest.text()),
        (rest, step) => format!("{} - {}", rest.text(), -step),
    }
}

pub fn precedence(operator: &str) -> Option<usize> {
    PRECEDENCE.iter().position(|level| level.split(' ').any(|known| known == operator))
}

/// A test as one side of an `and`.
pub fn operand(test: Node) -> String {
    let is_looser = test.is(Role::Ternary) || ["||", "or"].contains(&operator(test));
    if is_looser { bracketed(test) } else { test.text().into() }
}
