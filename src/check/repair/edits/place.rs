//! Which nodes each [`Place`] stands for.

use super::Code;
use crate::check::languages::idioms::Place;
use crate::check::repair::expression::{
    condition, first_index, index_count, is_action, is_comparison, is_container, is_read,
    is_stream, operator,
};
use crate::check::repair::variables::{Variable, is_member};
use crate::check::syntax::{Node, Role};

const NUMBER_READERS: [&str; 6] = ["int", "nextInt", "parseInt", "Number", "len", "size"];

pub fn is_at(code: &Code, node: Node, place: Place) -> bool {
    let Some(parent) = node.parent() else { return false };
    // In C++, the `[i]` of `a[i]` is a subscript by itself.
    let is_index_list = parent.is(Role::Subscript) && node.text().starts_with('[');
    let is_value = || is_read(node) && !is_container(node) && !is_index_list;
    let is_stored = matches!(parent.role(), Role::Assignment | Role::Declarator);
    match place {
        Place::Anywhere => true,
        Place::Any(role) => node.is(role),
        Place::Statement => is_action(node),
        Place::LoneIf => node.is(Role::If) && node.field("alternative").is_none(),
        Place::Word => node.is_token() && is_word(code, node, parent),
        Place::OfDeque => is_member(node) && !is_of_vector(code, parent),
        Place::Equality => {
            let is_one_of_many = |side: &Node| ["1", "2", "3", "4", "-1"].contains(&side.text());
            let is_later_choice =
                parent.ancestors().take(2).any(Node::is_else_if) && parent.mentions(&["0"]);
            node.is_token()
                && is_comparison(parent)
                && !is_later_choice
                && !parent.parts().iter().any(is_one_of_many)
        }
        // To the grammar, a macro's value is plain text.
        Place::Decimal => node.is_token() && node.text().parse::<i32>().is_ok(),
        Place::Size => {
            let is_too_small = node.is_token() && matches!(node.text().parse(), Ok(100..=1000));
            node.is(Role::Number) && parent.field("size") == Some(node) || is_too_small
        }
        Place::Flag => {
            let is_flag = |variable: &Variable| {
                variable.declared_type == "bool"
                    && variable.origin.enclosing(Role::Parameters).is_some()
            };
            parent.is(Role::Arguments) && code.is_scalar(node) && code.variables.iter().any(is_flag)
        }
        Place::Unset => {
            let is_local =
                parent.is(Role::Declaration) && parent.enclosing(Role::Function).is_some();
            is_local && code.is_scalar(node) && code.is_primitive(node)
        }
        Place::Value => is_value(),
        Place::Stored => is_stored && !node.is(Role::Number) && is_value(),
        Place::Array => {
            let target = code.first_variable(parent);
            let indexes = parent.parts().first().map_or(0, |&left| index_count(left));
            let is_array = target.is_some_and(|target| target.depth > indexes);
            is_stored
                && is_array
                && matches!(node.role(), Role::Name | Role::Subscript | Role::Member)
                && is_value()
        }
        Place::Objects => {
            let is_plain = |side: &Node| {
                side.is(Role::Number) || code.is_primitive(*side) || side.mentions(&["charAt"])
            };
            is_comparison(node) && !node.parts().iter().any(is_plain)
        }
        Place::Compared => is_comparison(parent),
        Place::Pole => is_comparison(parent) && !parent.parts().into_iter().any(is_one_for_a_gear),
        Place::Test => {
            matches!(node.role(), Role::Name | Role::Subscript | Role::Call)
                && is_test(node, parent)
        }
        Place::Tooth => {
            is_value()
                && !is_stream(parent)
                && !works_on_strings(code, parent)
                && may_be_character(code, node)
        }
        Place::Direction => {
            let is_row =
                code.first_variable(node).is_some_and(|array| array.depth > index_count(node));
            let is_array = match node.role() {
                Role::Name => !code.is_scalar(node),
                Role::Subscript => is_row && !node.text().contains('.'),
                _ => node.text() == "System.in",
            };
            is_value() && !is_array && !code.is_no_number(node) && can_take_minus(node, parent)
        }
        Place::Count => code.is_scalar(node) && is_value() && can_be_stepped(node, parent),
        Place::NumberRead => is_call_of(node, &NUMBER_READERS) && !parent.is(Role::Binary),
        Place::Sum => {
            let is_sum = node.is(Role::Binary) && ["+", "-"].contains(&operator(node));
            let is_tried = node.ancestors().flat_map(Node::parts).any(|part| part.is(Role::Catch));
            let is_index = parent.is(Role::Subscript) && !is_tried;
            is_sum && !works_on_strings(code, node) && (is_stored || is_index)
        }
    }
}

/// Not the `<` of a template, the `&` of an address, or the `=` of a declaration.
fn is_word(code: &Code, token: Node, parent: Node) -> bool {
    let stores_object = parent.is(Role::Assignment) && parent.mentions(&["new"]);
    token.text().starts_with(char::is_alphabetic)
        || matches!(parent.role(), Role::Binary | Role::Assignment)
            && !is_stream(parent)
            && !stores_object
            && !works_on_strings(code, parent)
}

/// As `way[i]` is, where a tooth has two indexes or a fixed one.
fn is_one_for_a_gear(node: Node) -> bool {
    node.is(Role::Subscript)
        && index_count(node) == 1
        && first_index(node).is_some_and(|index| index.is(Role::Name))
}

fn is_of_vector(code: &Code, member: Node) -> bool {
    let owner = code.first_variable(member);
    let declared_type = owner.map_or("", |owner| owner.declared_type);
    declared_type.contains("vector") && !declared_type.contains("deque")
}

fn works_on_strings(code: &Code, node: Node) -> bool {
    ["+", "+=", "="].contains(&operator(node))
        && node.parts().into_iter().any(|side| code.is_no_number(side))
}

fn is_test(node: Node, parent: Node) -> bool {
    ["&&", "||", "and", "or"].contains(&operator(parent))
        || node.ancestors().take(2).any(|outer| condition(outer) == Some(node))
}

/// Taking `'0'` from an integer can pass by luck, since 48 is a multiple of 8, and would mislead.
fn may_be_character(code: &Code, node: Node) -> bool {
    if !node.is(Role::Subscript) && !is_call_of(node, &["charAt", "at", "get", "getchar"]) {
        return false;
    }
    // Python's slices are subscripts too.
    if node.text().contains(':') || code.is_no_number(node) {
        return false;
    }
    let array = code.first_variable(node);
    let declared_type = array.map_or("", |array| array.declared_type);
    !declared_type
        .split(['<', '>', '['])
        .any(|word| ["int", "Integer", "bool", "boolean"].contains(&word))
}

fn can_take_minus(node: Node, parent: Node) -> bool {
    let is_term =
        matches!(node.role(), Role::Name | Role::Subscript | Role::Member) || node.text() == "1";
    let stands_whole = match parent.role() {
        Role::Binary => is_comparison(parent) && node.is(Role::Number) || operator(parent) == "*",
        Role::Subscript => node.is(Role::Number),
        Role::Unary | Role::If | Role::Else | Role::Loop | Role::Brackets | Role::Function => false,
        _ => true,
    };
    // Python's slices are subscripts too.
    is_term && stands_whole && !is_test(node, parent) && !node.text().contains(':')
}

fn can_be_stepped(name: Node, parent: Node) -> bool {
    match parent.role() {
        Role::Binary if is_comparison(parent) => parent.start() < name.start(),
        Role::Binary => ["<<", "**", "*"].contains(&operator(parent)) && !is_stream(parent),
        Role::Unary | Role::If | Role::Loop => false,
        _ => true,
    }
}

fn is_call_of(node: Node, names: &[&str]) -> bool {
    node.is(Role::Call) && node.field("arguments").is_some_and(|list| list.is_given_to(names))
}
