//! A text's syntax tree, in terms that hold for every language.
//!
//! Each grammar has its own names for a call, a block or a loop. A `Grammar` maps them to a
//! [`Role`], and the rest of `check` speaks only of roles.

use std::iter::successors;
use std::ops::Range;

use tree_sitter::{Parser, Tree};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    Number,
    /// A string or a character.
    Text,
    Name,
    /// `a.b`
    Member,
    Subscript,
    Call,
    Arguments,
    Parameters,
    Brackets,
    Unary,
    Binary,
    Ternary,
    Assignment,
    Declaration,
    /// One name of a declaration, with its value.
    Declarator,
    Block,
    If,
    Else,
    Loop,
    /// `break`, `continue` or `return`.
    Jump,
    Function,
    Class,
    Import,
    /// Java's `package` line, or a `#pragma`.
    Directive,
    Macro,
    Comment,
    Other,
}

pub struct Grammar {
    pub parser: fn() -> tree_sitter::Language,
    /// Each role with the grammar's names for it, between spaces.
    pub roles: &'static [(Role, &'static str)],
}

pub struct Syntax {
    text: String,
    tree: Tree,
    /// By the id of a node's kind.
    roles: Vec<Role>,
}

/// Text to stand in the place of some bytes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Splice {
    pub range: Range<usize>,
    pub text: String,
}

impl Splice {
    pub fn new(range: Range<usize>, text: impl Into<String>) -> Self {
        Self { range, text: text.into() }
    }

    pub fn insert(at: usize, text: impl Into<String>) -> Self {
        Self::new(at..at, text)
    }
}

impl Syntax {
    pub fn parse(grammar: &Grammar, text: String) -> Self {
        let language = (grammar.parser)();
        let mut parser = Parser::new();
        parser.set_language(&language).expect("a grammar of a supported version");
        // What CP949 has broken was a Korean letter, so it is parsed as one of the same length.
        let mended = text.replace(char::REPLACEMENT_CHARACTER, "톱");
        let tree = parser.parse(mended, None).expect("a parser with a language and no deadline");
        let mut roles = vec![Role::Other; language.node_kind_count()];
        for &(role, kinds) in grammar.roles {
            for kind in kinds.split_whitespace() {
                roles[usize::from(language.id_for_node_kind(kind, true))] = role;
            }
        }
        Self { text, tree, roles }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn root(&self) -> Node<'_> {
        Node { raw: self.tree.root_node(), syntax: self }
    }

    pub fn has_errors(&self) -> bool {
        self.tree.root_node().has_error()
    }

    pub fn all(&self, role: Role) -> Vec<Node<'_>> {
        self.root().all(role)
    }

    /// The text with spaces in the place of these tokens' bytes, less their line ends.
    pub fn blanked(&self, roles: &[Role]) -> String {
        let mut text = self.text.clone();
        for token in self.root().walk().into_iter().filter(|node| roles.contains(&node.role())) {
            let blank = |byte| if byte == b'\n' { '\n' } else { ' ' };
            text.replace_range(token.range(), &token.text().bytes().map(blank).collect::<String>());
        }
        text
    }

    /// The text with these splices made. Of two that overlap, the first stands.
    pub fn spliced(&self, splices: &[Splice]) -> String {
        let mut in_order: Vec<&Splice> = splices.iter().collect();
        in_order.sort_by_key(|splice| (splice.range.start, !splice.range.is_empty()));
        let (mut text, mut done) = (String::new(), 0);
        for splice in in_order {
            if splice.range.start >= done {
                text += &self.text[done..splice.range.start];
                text += &splice.text;
                done = splice.range.end;
            }
        }
        text + &self.text[done..]
    }
}

#[derive(Clone, Copy)]
pub struct Node<'a> {
    raw: tree_sitter::Node<'a>,
    syntax: &'a Syntax,
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.raw == other.raw
    }
}

impl<'a> Node<'a> {
    pub fn role(self) -> Role {
        self.syntax.roles.get(usize::from(self.raw.kind_id())).copied().unwrap_or(Role::Other)
    }

    pub fn is(self, role: Role) -> bool {
        self.role() == role
    }

    pub fn text(self) -> &'a str {
        &self.syntax.text[self.range()]
    }

    pub fn range(self) -> Range<usize> {
        self.raw.byte_range()
    }

    pub fn start(self) -> usize {
        self.raw.start_byte()
    }

    pub fn end(self) -> usize {
        self.raw.end_byte()
    }

    /// Of its start, counted from 1.
    pub fn line(self) -> usize {
        self.raw.start_position().row + 1
    }

    pub fn replaced_by(self, text: impl Into<String>) -> Splice {
        Splice::new(self.range(), text)
    }

    pub fn parent(self) -> Option<Self> {
        self.raw.parent().map(|raw| Self { raw, ..self })
    }

    pub fn is_in(self, role: Role) -> bool {
        self.parent().is_some_and(|parent| parent.is(role))
    }

    pub fn field(self, name: &str) -> Option<Self> {
        self.raw.child_by_field_name(name).map(|raw| Self { raw, ..self })
    }

    /// For a field that can stand several times, as in `int a, b;`.
    pub fn fields(self, name: &str) -> Vec<Self> {
        let mut cursor = self.raw.walk();
        self.raw.children_by_field_name(name, &mut cursor).map(|raw| Self { raw, ..self }).collect()
    }

    /// The operator of an operation or an assignment.
    pub fn operator(self) -> Option<Self> {
        let mut cursor = self.raw.walk();
        let raw = self.raw.children(&mut cursor).find(|child| !child.is_named())?;
        Some(Self { raw, ..self })
    }

    /// From its parent outward.
    pub fn ancestors(self) -> impl Iterator<Item = Self> {
        successors(self.parent(), |node| node.parent())
    }

    pub fn enclosing(self, role: Role) -> Option<Self> {
        self.ancestors().find(|node| node.is(role))
    }

    /// The statement that it is part of, or itself.
    pub fn statement(self) -> Self {
        successors(Some(self), |node| node.parent())
            .find(|node| node.is_statement())
            .unwrap_or(self)
    }

    /// Whether it stands in a block, or is the whole of a branch or a loop that has no braces.
    pub fn is_statement(self) -> bool {
        let Some(parent) = self.parent() else { return false };
        if !self.raw.is_named() || matches!(self.role(), Role::Comment | Role::Block | Role::Else) {
            return false;
        }
        match parent.role() {
            Role::Block | Role::Else => parent.field("condition") != Some(self),
            Role::If | Role::Loop => ["consequence", "alternative", "body"]
                .iter()
                .any(|&name| parent.field(name) == Some(self)),
            _ => false,
        }
    }

    /// Its children, less punctuation, operators and comments.
    pub fn parts(self) -> Vec<Self> {
        let mut cursor = self.raw.walk();
        let parts = self.raw.named_children(&mut cursor).map(|raw| Self { raw, ..self });
        parts.filter(|part| !part.is(Role::Comment)).collect()
    }

    /// Itself and all below it, in the order of the text. Nothing is below a string or a comment.
    pub fn walk(self) -> Vec<Self> {
        let (mut nodes, mut cursor) = (Vec::new(), self.raw.walk());
        loop {
            let node = Self { raw: cursor.node(), ..self };
            nodes.push(node);
            if !node.is_token() && cursor.goto_first_child() {
                continue;
            }
            while !cursor.goto_next_sibling() {
                if !cursor.goto_parent() {
                    return nodes;
                }
            }
        }
    }

    pub fn all(self, role: Role) -> Vec<Self> {
        self.walk().into_iter().filter(|node| node.is(role)).collect()
    }

    pub fn tokens(self) -> Vec<Self> {
        self.walk().into_iter().filter(|node| node.is_token() && !node.is(Role::Comment)).collect()
    }

    pub fn is_token(self) -> bool {
        self.raw.child_count() == 0 || matches!(self.role(), Role::Text | Role::Comment)
    }

    pub fn mentions(self, words: &[&str]) -> bool {
        self.tokens().iter().any(|token| words.contains(&token.text()))
    }

    /// What a function or a declarator declares. C buries it under `*`, `[]` and `()`.
    pub fn name(self) -> Option<Self> {
        let innermost = successors(Some(self), |node| node.field("declarator")).last()?;
        innermost.field("name").or(Some(innermost).filter(|node| node.is_token()))
    }

    /// For a list of arguments: what they are given to, such as `sys.stdin.readline`,
    /// `new FileReader`, or `ifstream file`.
    pub fn callee(self) -> &'a str {
        let caller = self.ancestors().find(|node| !node.is(Role::Declarator)).unwrap_or(self);
        self.syntax.text[caller.start()..self.start()].trim()
    }

    /// For a list of arguments: whether they are given to one of these functions or types.
    pub fn is_given_to(self, names: &[&str]) -> bool {
        let is_letter = |letter: char| letter.is_alphanumeric() || letter == '_';
        let mut called = self.callee();
        if self.is_in(Role::Declarator) {
            called = called.split(' ').next().unwrap_or(called);
        }
        names.iter().any(|name| {
            called.strip_suffix(name).is_some_and(|before| !before.ends_with(is_letter))
        })
    }
}
