//! A program to be edited, and how to put statements into it as a person would.

use std::ops::Range;

use super::variables::{Variable, variables};
use crate::check::program::Idioms;
use crate::check::program::syntax::{Node, Role, Splice, Syntax};

pub struct Code<'a> {
    /// Its text ends in a newline.
    pub syntax: &'a Syntax,
    pub idioms: &'static Idioms,
    /// In the order of the text, less imports and directives.
    pub nodes: Vec<Node<'a>>,
    pub variables: Vec<Variable<'a>>,
}

/// The start of a line at which a statement can go, and the indentation that it needs there.
#[derive(Clone, Copy)]
pub struct Slot<'a> {
    pub at: usize,
    pub indent: &'a str,
}

impl<'a> Code<'a> {
    pub fn new(syntax: &'a Syntax, idioms: &'static Idioms) -> Self {
        let is_preamble = |node: &Node| matches!(node.role(), Role::Import | Role::Directive);
        let mut nodes = syntax.root().walk();
        let preamble: Vec<Range<usize>> =
            nodes.iter().copied().filter(is_preamble).map(Node::range).collect();
        nodes.retain(|node| {
            !preamble.iter().any(|range| range.contains(&node.start()) && node.end() <= range.end)
        });
        let names: Vec<Node> = nodes.iter().copied().filter(|node| node.is(Role::Name)).collect();
        let variables = variables(&names, syntax.text().len(), idioms.has_braces);
        Self { syntax, idioms, nodes, variables }
    }

    /// The innermost of that name.
    pub fn variable(&self, name: Node) -> Option<&Variable<'a>> {
        let is_visible =
            |known: &&Variable| known.name == name.text() && known.scope.contains(&name.start());
        self.variables.iter().filter(is_visible).min_by_key(|known| known.scope.len())
    }

    /// The assignments that give the variable, or a part of it, a new value.
    pub fn writes(&self, name: &str) -> Vec<Node<'a>> {
        let is_target = |assignment: &Node| {
            let target = assignment.field("left").unwrap_or(*assignment);
            target.all(Role::Name).first().is_some_and(|first| first.text() == name)
        };
        self.all(Role::Assignment).filter(is_target).collect()
    }

    pub fn all(&self, role: Role) -> impl Iterator<Item = Node<'a>> {
        self.nodes.iter().copied().filter(move |node| node.is(role))
    }

    /// Those that do something, rather than define something.
    pub fn statements(&self) -> impl Iterator<Item = Node<'a>> {
        let is_definition = |node: &Node| {
            matches!(node.role(), Role::Function | Role::Class | Role::Macro)
                || node.text().starts_with("using ")
        };
        self.nodes.iter().copied().filter(move |node| node.is_statement() && !is_definition(node))
    }

    pub fn indent(&self, node: Node) -> &'a str {
        let line = &self.syntax.text()[self.line_start(node.start())..];
        &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
    }

    pub fn starts_line(&self, node: Node) -> bool {
        self.line_start(node.start()) + self.indent(node).len() == node.start()
    }

    /// The start of the next line, if no code follows the node on its last.
    pub fn end_of_line(&self, node: Node) -> Option<usize> {
        let rest = &self.syntax.text()[node.end()..];
        let rest = &rest[..=rest.find('\n')?];
        let is_bare =
            rest.trim().is_empty() || ["//", "#"].iter().any(|mark| rest.trim().starts_with(mark));
        is_bare.then_some(node.end() + rest.len())
    }

    /// The whole lines of a node that has them to itself, with any comment at their end.
    pub fn lines(&self, node: Node) -> Option<Range<usize>> {
        self.starts_line(node).then_some(self.line_start(node.start())..self.end_of_line(node)?)
    }

    pub fn slot_before(&self, statement: Node) -> Option<Slot<'a>> {
        let is_free = self.starts_line(statement) && statement.is_in(Role::Block);
        is_free.then(|| Slot {
            at: self.line_start(statement.start()),
            indent: self.indent(statement),
        })
    }

    pub fn slot_after(&self, statement: Node) -> Option<Slot<'a>> {
        Some(Slot { at: self.end_of_line(statement)?, ..self.slot_before(statement)? })
    }

    /// The start and the end of a block.
    pub fn ends_of(&self, block: Node) -> [Option<Slot<'a>>; 2] {
        let statements = if block.is(Role::Block) { block.parts() } else { Vec::new() };
        [
            statements.first().and_then(|&first| self.slot_before(first)),
            statements.last().and_then(|&last| self.slot_after(last)),
        ]
    }

    /// A new statement, given without its `;`.
    pub fn insert(&self, slot: Slot, statement: &str) -> Splice {
        let end = if self.idioms.has_braces && !statement.ends_with([';', '}']) { ";" } else { "" };
        Splice::insert(slot.at, format!("{}{statement}{end}\n", slot.indent))
    }

    /// Whole lines, whose first has the indentation of `like`, written again at a slot.
    pub fn copy(&self, lines: Range<usize>, like: Node, slot: Slot) -> Splice {
        let reindent = |line: &str| match line.strip_prefix(self.indent(like)) {
            Some(rest) if !line.trim().is_empty() => format!("{}{rest}", slot.indent),
            _ => line.into(),
        };
        Splice::insert(
            slot.at,
            self.syntax.text()[lines].split_inclusive('\n').map(reindent).collect::<String>(),
        )
    }

    fn line_start(&self, at: usize) -> usize {
        self.syntax.text()[..at].rfind('\n').map_or(0, |end| end + 1)
    }
}
