//! What each line of a text reads and sets, and which tests decide whether it runs.

use std::ops::RangeInclusive;

use crate::check::syntax::{Node, Role, Syntax};

pub struct Flow {
    /// By their numbers.
    lines: Vec<Line>,
    /// Outermost first.
    pub bodies: Vec<Body>,
}

#[derive(Clone, Default)]
#[expect(clippy::struct_excessive_bools, reason = "a line can be any mix of these")]
pub struct Line {
    pub names: Vec<String>,
    /// The variables that it gives a value or adds to. A `return` sets its function's name.
    pub sets: Vec<String>,
    /// The lines of the tests that decide whether it runs, innermost first.
    pub guards: Vec<usize>,
    pub is_test: bool,
    pub is_loop: bool,
    pub is_else_if: bool,
    pub has_continue: bool,
    pub compares: bool,
    /// It makes variables, and gives them no value.
    pub only_declares: bool,
    /// It steps a variable, as `i++` and `i += 1` do.
    pub has_step: bool,
    /// It has the number of the tooth that touches the left neighbour.
    pub has_six: bool,
    pub has_minus: bool,
    /// It has `<` or the like.
    pub has_order: bool,
    /// As `g << 1` and `g *= 2` do.
    pub shifts_up: bool,
}

/// That of a loop or a function.
#[derive(Clone, PartialEq, Eq)]
pub struct Body {
    /// From its header on.
    pub lines: RangeInclusive<usize>,
    pub is_loop: bool,
}

impl Flow {
    pub fn of(syntax: &Syntax) -> Self {
        let mut flow = Self {
            lines: vec![Line::default(); syntax.text().lines().count() + 2],
            bodies: Vec::new(),
        };
        for node in syntax.root().walk() {
            if matches!(node.role(), Role::Loop | Role::Function) {
                let last = node.line() + node.text().trim_end().matches('\n').count();
                flow.bodies.push(Body { lines: node.line()..=last, is_loop: node.is(Role::Loop) });
            }
            let Some(statement) =
                [node].into_iter().chain(node.ancestors()).find(|&outer| is_unit(outer))
            else {
                continue;
            };
            if !statement.is(Role::Function) {
                flow.lines[statement.line()].add(node, node == statement);
            }
        }
        flow
    }

    pub fn line(&self, number: usize) -> &Line {
        self.lines.get(number).unwrap_or(&self.lines[0])
    }

    pub fn numbers(&self) -> impl DoubleEndedIterator<Item = usize> + use<> {
        1..self.lines.len()
    }
}

impl Line {
    pub fn mentions(&self, names: &[&str]) -> bool {
        self.names.iter().any(|name| names.contains(&name.as_str()))
    }

    pub const fn has_bound(&self) -> bool {
        self.has_order || self.is_loop
    }

    fn add(&mut self, node: Node, is_statement: bool) {
        if is_statement {
            self.only_declares = matches!(node.role(), Role::Declaration | Role::Directive)
                && !node.text().contains(['=', '(']);
            let number = node.line();
            for guard in guards(node) {
                if guard != number && !self.guards.contains(&guard) {
                    self.guards.push(guard);
                }
            }
        }
        let operator = node.operator().map_or("", Node::text);
        let first_name =
            |node: Node| node.all(Role::Name).first().map(|name| name.text().to_owned());
        self.is_else_if |= node.is_else_if();
        self.has_step |= node.is(Role::Assignment) && operator != "=";
        self.has_continue |= node.text() == "continue";
        if let [left, right] = node.parts()[..] {
            self.shifts_up |= match operator.trim_end_matches('=') {
                "<<" => right.is(Role::Number) && !left.is(Role::Number),
                "*" => [left.text(), right.text()].contains(&"2"),
                _ => false,
            };
        }
        match node.role() {
            Role::Name => self.names.push(node.text().into()),
            Role::If | Role::Else | Role::Ternary => self.is_test = true,
            Role::Loop => (self.is_test, self.is_loop) = (true, true),
            Role::Number => {
                self.has_six |= node.text() == "6";
                self.has_minus |= node.text().starts_with('-');
            }
            Role::Unary => self.has_minus |= operator == "-",
            Role::Binary if ["<", "<=", ">", ">="].contains(&operator) => self.has_order = true,
            Role::Binary => self.compares |= ["==", "!=", "===", "!==", "^"].contains(&operator),
            Role::Assignment | Role::Declarator if !node.is_in(Role::Loop) => {
                self.sets.extend(first_name(node));
            }
            Role::Arguments if node.is_given_to(&["append", "push", "add"]) => {
                self.sets.extend(node.parent().and_then(first_name));
            }
            Role::Arguments => self.compares |= node.is_given_to(&["equals"]),
            Role::Jump if !node.parts().is_empty() => {
                self.sets.extend(
                    node.enclosing(Role::Function)
                        .and_then(Node::name)
                        .map(|name| name.text().into()),
                );
            }
            _ => {}
        }
    }
}

/// A statement, or Python's `elif`.
fn is_unit(node: Node) -> bool {
    node.is_statement() || is_test(node) || node.is(Role::Function)
}

fn is_test(node: Node) -> bool {
    matches!(node.role(), Role::If | Role::Loop)
        || node.is(Role::Else) && node.field("condition").is_some()
}

/// The tests round a statement, and those beside it that can jump past it.
fn guards(statement: Node) -> Vec<usize> {
    let can_jump_out = |test: Node| {
        let leaves = |jump: &Node| {
            jump.text().starts_with("return")
                || jump.enclosing(Role::Loop) == test.enclosing(Role::Loop)
        };
        test.is(Role::If) && test.all(Role::Jump).iter().any(leaves)
    };
    let mut guards = Vec::new();
    for inner in [statement]
        .into_iter()
        .chain(statement.ancestors())
        .take_while(|node| !node.is(Role::Function))
    {
        let Some(outer) = inner.parent() else { break };
        for other in outer.parts().into_iter().rev().filter(|&other| other != inner) {
            let is_earlier_branch =
                inner.is(Role::Else) && other.is(Role::Else) && other.start() < inner.start();
            if is_earlier_branch || outer.is(Role::Block) && can_jump_out(other) {
                guards.push(other.line());
            }
        }
        guards.extend(is_test(outer).then(|| outer.line()));
    }
    guards
}
