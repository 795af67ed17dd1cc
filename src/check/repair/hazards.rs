//! What no edit may touch: a call that opens, removes or starts something, and what steers it.

use std::ops::Range;

use super::code::Code;
use super::edits::Edit;
use crate::check::program::Language;
use crate::check::program::syntax::{Node, Role, Splice};

pub struct Hazards<'a> {
    ranges: Vec<Range<usize>>,
    /// Text that an edit must not add, since it would make one more such call.
    words: Vec<&'a str>,
}

impl<'a> Hazards<'a> {
    pub fn of(code: &Code<'a>, language: &Language) -> Self {
        let mut hazards = Self { ranges: Vec::new(), words: Vec::new() };
        for arguments in code.all(Role::Arguments) {
            // `gear.remove(0)` is how an `ArrayList` is turned, so each language lists its own.
            let is_destructive =
                arguments.is_given_to(code.idioms.hazards) && !is_harmless(arguments);
            if is_destructive
                || arguments.is_given_to(language.file_readers)
                || arguments.is_given_to(language.file_writers)
            {
                hazards.guard(code, arguments, is_destructive);
            }
        }
        hazards
    }

    pub fn allow(&self, edit: &Edit) -> bool {
        !edit.splices.iter().any(|splice| self.forbid(splice))
    }

    fn forbid(&self, splice: &Splice) -> bool {
        let Range { start, end } = splice.range;
        self.ranges.iter().any(|range| start < range.end && range.start < end)
            || self.words.iter().any(|word| splice.text.contains(word))
    }

    fn guard(&mut self, code: &Code<'a>, arguments: Node<'a>, is_destructive: bool) {
        let call = arguments.parent().unwrap_or(arguments);
        self.words.push(call.text());
        let mut steering = vec![call];
        if is_destructive {
            let guards = call.ancestors().filter(|node| {
                matches!(node.role(), Role::If | Role::Else | Role::Loop | Role::Ternary)
            });
            steering.extend(
                guards.filter_map(|guard| guard.field("condition").or(guard.field("right"))),
            );
            self.ranges.push(call.statement().range());
            // It may be out of reach, in a function that is never called or after a `return`.
            let function = call.enclosing(Role::Function);
            self.words.extend(function.and_then(Node::name).map(Node::text));
            let is_exit = |node: &Node| {
                node.enclosing(Role::Function) == function && node.mentions(&["return", "exit"])
            };
            let exits = code.statements().filter(|node| node.end() <= call.start()).filter(is_exit);
            self.ranges.extend(exits.map(Node::range));
        }
        for node in steering {
            self.ranges.push(node.range());
            let is_steering = |name: &str| node.mentions(&[name]);
            for variable in code.variables.iter().filter(|variable| is_steering(variable.name)) {
                let is_parameter = variable.origin.enclosing(Role::Parameters).is_some();
                self.ranges.extend((!is_parameter).then(|| variable.origin.statement().range()));
                self.ranges.extend(code.writes(variable.name).into_iter().map(Node::range));
            }
        }
    }
}

fn is_harmless(arguments: Node) -> bool {
    let command = arguments.text().trim_matches(['(', ')', '"', '\'', ' ']).to_lowercase();
    ["pause", "cls", "clear"].contains(&command.as_str())
}
