//! A program to be edited, and how to put statements into it as a person would.

use std::ops::Range;

use super::expression::index_count;
use super::variables::{Variable, is_member, variables};
use crate::check::languages::{Idioms, Language};
use crate::check::syntax::{Node, Role, Splice, Syntax, is_gap};
use crate::problem::Problem;

#[derive(Clone)]
pub struct Code<'a> {
    /// Its text ends in a newline.
    pub syntax: &'a Syntax,
    pub language: &'static Language,
    pub idioms: &'static Idioms,
    /// In the order of the text, less imports and directives.
    pub nodes: Vec<Node<'a>>,
    pub variables: Vec<Variable<'a>>,
    pub problem: Problem,
}

/// The start of a line at which a statement can go, and the indentation that it needs there.
#[derive(Clone, Copy)]
pub struct Slot<'a> {
    pub at: usize,
    pub indent: &'a str,
}

impl<'a> Code<'a> {
    pub fn new(syntax: &'a Syntax, language: &'static Language, problem: Problem) -> Self {
        let (idioms, _) = language.repair.as_ref().expect("a language that is searched");
        let is_preamble = |node: Node| matches!(node.role(), Role::Import | Role::Directive);
        let mut nodes = syntax.root().walk();
        nodes.retain(|&node| !is_preamble(node) && !node.ancestors().any(is_preamble));
        let variables = variables(syntax, idioms.has_braces);
        Self { syntax, language, idioms, nodes, variables, problem }
    }

    /// The innermost of that name.
    pub fn variable(&self, name: Node) -> Option<&Variable<'a>> {
        let is_visible =
            |known: &&Variable| known.name == name.text() && known.scope.contains(&name.start());
        self.variables.iter().filter(is_visible).min_by_key(|known| known.scope.len())
    }

    /// The `a` of `a[i].b`.
    pub fn first_variable(&self, node: Node) -> Option<&Variable<'a>> {
        self.variable(*node.all(Role::Name).first()?)
    }

    /// Whether the node is a variable that is never indexed, and so may hold a number.
    pub fn is_scalar(&self, node: Node) -> bool {
        node.is(Role::Name)
            && !is_member(node)
            && self.variable(node).is_some_and(|variable| variable.depth == 0)
    }

    /// Those in the node, each once.
    pub fn scalars(&self, node: Node<'a>) -> Vec<&'a str> {
        let names = node.all(Role::Name).into_iter().filter(|&name| self.is_scalar(name));
        let mut names: Vec<&str> = names.map(Node::text).collect();
        names.sort_unstable();
        names.dedup();
        names
    }

    /// The values of what the line names, and is defined outside any function, as in `#define LEFT 6`.
    pub fn constants_in(&self, line: &str) -> impl Iterator<Item = Node<'a>> {
        let words: Vec<&str> = line.split(is_gap).collect();
        self.nodes.iter().filter_map(move |node| {
            let is_definition =
                matches!(node.role(), Role::Macro | Role::Declarator | Role::Assignment);
            let name = node.field("left").or(node.name()).filter(|_| is_definition)?;
            let is_outermost =
                node.enclosing(Role::Function).or(node.enclosing(Role::Loop)).is_none();
            node.field("value")
                .or(node.field("right"))
                .filter(|_| is_outermost && words.contains(&name.text()))
        })
    }

    /// Where the input gives the number of gears: the first number that the program reads.
    pub fn gear_count(&self) -> Option<&'a str> {
        if self.problem != Problem::Boj15662 {
            return None;
        }
        let is_read = |name: &Node| {
            let statement = name.statement();
            self.is_scalar(*name)
                && statement.all(Role::Block).is_empty()
                && statement.mentions(self.language.io.reads)
        };
        self.all(Role::Name).find(is_read).map(Node::text)
    }

    /// The indentation of the first line that has any.
    pub fn one_level(&self) -> &'a str {
        let mut indents = self.nodes.iter().map(|&node| self.indent(node));
        indents.find(|indent| !indent.is_empty()).unwrap_or("    ")
    }

    pub fn all(&self, role: Role) -> impl Iterator<Item = Node<'a>> {
        self.nodes.iter().copied().filter(move |node| node.is(role))
    }

    pub fn indent(&self, node: Node) -> &'a str {
        let line = &self.syntax.text()[self.line_start(node.start())..];
        &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
    }

    fn starts_line(&self, node: Node) -> bool {
        self.line_start(node.start()) + self.indent(node).len() == node.start()
    }

    /// The start of the next line, if no code follows the node on its last.
    pub fn end_of_line(&self, node: Node) -> Option<usize> {
        let rest = &self.syntax.text()[node.end()..];
        let rest = &rest[..=rest.find('\n')?];
        let after = rest.trim();
        let is_bare = after.is_empty()
            || after.starts_with("//")
            || after.starts_with('#')
            || after.starts_with("/*") && after.find("*/") == Some(after.len() - 2);
        is_bare.then_some(node.end() + rest.len())
    }

    /// The whole lines of a node that has them to itself, with any comment at their end.
    pub fn lines(&self, node: Node) -> Option<Range<usize>> {
        self.starts_line(node).then_some(self.line_start(node.start())..self.end_of_line(node)?)
    }

    pub fn slot_before(&self, statement: Node) -> Option<Slot<'a>> {
        let is_free = self.starts_line(statement) && statement.is_in(Role::Block);
        let at = self.line_start(statement.start());
        is_free.then(|| Slot { at, indent: self.indent(statement) })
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

    /// Whether these lines, moved to the slot, leave each use of a variable within its scope. One
    /// candidate that does not compile costs its whole batch a second build.
    pub fn can_move(&self, lines: &Range<usize>, like: Node, slot: Slot) -> bool {
        let keeps_scope = |name: Node| {
            let Some(variable) = self.variable(name) else { return true };
            match (lines.contains(&variable.origin.start()), lines.contains(&name.start())) {
                (false, true) => variable.scope.contains(&slot.at),
                (true, false) => {
                    slot.at <= name.start() && slot.indent.len() <= self.indent(like).len()
                }
                _ => true,
            }
        };
        !self.idioms.has_braces || self.all(Role::Name).all(keeps_scope)
    }

    /// Whether the node's first variable is declared to hold plain numbers, and not objects.
    pub fn is_primitive(&self, node: Node) -> bool {
        let variable = self.first_variable(node);
        variable.is_some_and(|variable| {
            ["int", "char", "bool"].iter().any(|plain| variable.declared_type.starts_with(plain))
        })
    }

    /// Whether the node is declared to be a string or a pair, or a list of them, and so takes no sums.
    pub fn is_no_number(&self, node: Node) -> bool {
        let variable = self.first_variable(node);
        let Some(variable) = variable.filter(|variable| {
            variable.declared_type.contains("tring") || variable.declared_type.contains("pair")
        }) else {
            return false;
        };
        let is_list = variable.declared_type.ends_with(['>', ']']) || variable.size().is_some();
        let is_part = index_count(node) > usize::from(is_list) || node.is(Role::Member);
        node.mentions(&["substr", "substring"]) || !is_part && !node.is(Role::Call)
    }

    /// A new statement, given without its `;`.
    pub fn insert(&self, slot: Slot, statement: &str) -> Splice {
        let end = if self.idioms.has_braces && !statement.ends_with([';', '}']) { ";" } else { "" };
        // It goes above any blank lines, so that the line which it follows can be named.
        let above = &self.syntax.text()[..slot.at];
        let last = above.trim_end().len();
        let at =
            above[last..].find('\n').filter(|_| last > 0).map_or(slot.at, |end| last + end + 1);
        Splice::insert(at, format!("{}{statement}{end}\n", slot.indent))
    }

    /// Whole lines, whose first has the indentation of `like`, written again at a slot.
    pub fn copy(&self, lines: Range<usize>, like: Node, slot: Slot) -> Splice {
        let reindent = |line: &str| match line.strip_prefix(self.indent(like)) {
            Some(rest) if !line.trim().is_empty() => format!("{}{rest}", slot.indent),
            _ => line.into(),
        };
        let text: String = self.syntax.text()[lines].split_inclusive('\n').map(reindent).collect();
        Splice::insert(slot.at, text)
    }

    fn line_start(&self, at: usize) -> usize {
        self.syntax.text()[..at].rfind('\n').map_or(0, |end| end + 1)
    }
}
