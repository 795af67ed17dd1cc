//! The values that a line works with, as a learner would write them.

use serde_json::Value;

use super::Recording;
use crate::check::syntax::{Node, Role, Syntax};

const MOST_VALUES: usize = 3;
const LONGEST_VALUE: usize = 30;

/// Such as `n = 4` and `gears[0] = ['0']`, as that step begins.
pub fn values_at(recording: &Recording, step: usize, syntax: &Syntax) -> Vec<String> {
    let line = recording.steps[step].line;
    let names: Vec<Node> =
        syntax.all(Role::Name).into_iter().filter(|name| name.line() == line).collect();
    let scope = Scope {
        recording,
        step,
        hidden: names.iter().copied().filter(|&name| is_bound_here(name)).map(Node::text).collect(),
    };
    let (mut overrun, mut numbers, mut lists) = (Vec::new(), Vec::new(), Vec::new());
    for name in names.into_iter().filter(|&name| is_read(name)) {
        let Some(Reached { text, value, is_overrun }) = scope.innermost(name) else { continue };
        let written = recording.shown(value);
        let is_short = written.chars().count() <= LONGEST_VALUE;
        match value {
            Value::Array(items) if is_overrun && !is_short => {
                overrun.push(format!("len({text}) = {}", items.len()));
            }
            _ if is_overrun => overrun.push(format!("{text} = {written}")),
            Value::Number(_) | Value::Bool(_) => numbers.push(format!("{text} = {written}")),
            _ if is_short && !value.is_null() => lists.push(format!("{text} = {written}")),
            _ => {}
        }
    }
    let mut values = Vec::new();
    for value in [overrun, numbers, lists].concat() {
        if !values.contains(&value) && values.len() < MOST_VALUES {
            values.push(value);
        }
    }
    values
}

/// A variable or a part of it, and whether the next index is outside it.
struct Reached<'a> {
    text: String,
    value: &'a Value,
    is_overrun: bool,
}

/// By a comprehension or a short function on the line, whose variables are not recorded.
fn is_bound_here(name: Node) -> bool {
    name.ancestors().take(3).any(|outer| {
        let binder = outer.field("parameter").or(outer.field("parameters")).or(
            if outer.is(Role::Other) && outer.text().starts_with("for ") {
                outer.field("left")
            } else {
                None
            },
        );
        binder.is_some_and(|binder| binder.range().contains(&name.start()))
    })
}

fn is_read(name: Node) -> bool {
    name.parent().is_some_and(|parent| {
        let is_member =
            matches!(parent.role(), Role::Member | Role::Call) && parent.start() < name.start();
        let is_target = matches!(parent.role(), Role::Assignment | Role::Declarator | Role::Loop)
            && parent.parts()[0] == name;
        !is_member && !is_target
    })
}

struct Scope<'a> {
    recording: &'a Recording,
    step: usize,
    hidden: Vec<&'a str>,
}

impl<'a> Scope<'a> {
    fn value(&self, name: &str) -> Option<&'a Value> {
        let &(_, value) = self.recording.history(name, self.step).first()?;
        (!value.is_null() && !self.hidden.contains(&name)).then_some(value)
    }

    /// What the indexes after a name lead to, as far as they can be followed.
    fn innermost(&self, name: Node) -> Option<Reached<'a>> {
        let mut reached = Reached {
            text: name.text().into(),
            value: self.value(name.text())?,
            is_overrun: false,
        };
        let is_own_subscript =
            |outer: &Node| outer.is(Role::Subscript) && outer.start() == name.start();
        for subscript in name.ancestors().take_while(is_own_subscript) {
            let Some(index) = subscript.parts().pop().and_then(|index| self.index(index)) else {
                break;
            };
            let length = match reached.value {
                Value::Array(items) if items.len() < self.recording.width => items.len(),
                Value::String(text) => text.chars().count(),
                _ => usize::MAX,
            };
            reached.is_overrun = usize::try_from(index).is_ok_and(|index| index >= length);
            let item = usize::try_from(index).ok().and_then(|index| reached.value.get(index));
            let Some(item) = item else { break };
            (reached.text, reached.value) = (format!("{}[{index}]", reached.text), item);
        }
        Some(reached)
    }

    /// A sum of names and numbers.
    fn index(&self, index: Node) -> Option<i64> {
        let (mut sum, mut sign) = (0_i64, 1);
        for token in index.tokens().into_iter().map(Node::text) {
            match token {
                "[" | "]"
                    if index.text().starts_with('[') && index.text().matches('[').count() == 1 => {}
                "+" => sign = 1,
                "-" => sign = -1,
                term => {
                    sum = sum.checked_add(
                        term.parse()
                            .ok()
                            .or_else(|| self.value(term)?.as_i64())?
                            .checked_mul(sign)?,
                    )?;
                }
            }
        }
        Some(sum)
    }
}

impl Recording {
    pub fn shown(&self, value: &Value) -> String {
        match value {
            Value::String(text) => format!("'{}'", text.escape_debug()),
            Value::Array(items) => {
                let more = (items.len() == self.width).then(|| "…".to_owned());
                let items: Vec<String> =
                    items.iter().map(|item| self.shown(item)).chain(more).collect();
                format!("[{}]", items.join(", "))
            }
            Value::Bool(is_true) => self.booleans[usize::from(*is_true)].into(),
            Value::Null => "?".into(),
            other => other.to_string(),
        }
    }
}
