//! A text's syntax tree, in terms that hold for every language.
//!
//! Each grammar has its own names for a call, a block or a loop. A `Grammar` maps them to a
//! [`Role`], and the rest of `check` speaks only of roles.
//!
//! Tree-sitter finds a node's parent by searching from the root, so its tree is copied into a list.

use std::iter::successors;
use std::num::NonZeroU16;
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
    /// A `catch` or an `except`.
    Catch,
    /// `break`, `continue` or `return`.
    Jump,
    Function,
    Class,
    Import,
    /// Java's `package` line, Python's `global`, or a `#pragma`.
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
    /// On wasm32, threads may not share the language itself.
    language: fn() -> tree_sitter::Language,
    /// In the order of the text, each before its children.
    records: Vec<Record>,
    has_errors: bool,
}

/// What is known of a node. Other nodes are given by their places in the list.
struct Record {
    role: Role,
    range: Range<usize>,
    line: usize,
    /// Punctuation and keywords are not.
    is_named: bool,
    field: Option<NonZeroU16>,
    parent: Option<usize>,
    /// The first node that is not below it.
    next: usize,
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
        let has_errors = tree.root_node().has_error();
        Self { text, language: grammar.parser, records: records(&tree, &roles), has_errors }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn root(&self) -> Node<'_> {
        Node { index: 0, syntax: self }
    }

    pub fn has_errors(&self) -> bool {
        self.has_errors
    }

    /// To record or to search. Each limit is several times what a long solution has, and within them
    /// no step is long, and recursion over the tree is safe.
    pub fn is_too_large(&self) -> bool {
        const MOST_BYTES: usize = 40_000;
        const MOST_NODES: usize = 15_000;
        const MOST_DEPTH: usize = 150;
        let is_too_deep = |node: Node| node.ancestors().nth(MOST_DEPTH).is_some();
        self.text.len() > MOST_BYTES
            || self.records.len() > MOST_NODES
            || self.root().walk().into_iter().any(is_too_deep)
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

/// `roles` is indexed by the id of a node's kind.
fn records(tree: &Tree, roles: &[Role]) -> Vec<Record> {
    let (mut records, mut cursor, mut parent) = (Vec::new(), tree.walk(), None);
    loop {
        let (node, index) = (cursor.node(), records.len());
        records.push(Record {
            role: roles.get(usize::from(node.kind_id())).copied().unwrap_or(Role::Other),
            range: node.byte_range(),
            line: node.start_position().row + 1,
            is_named: node.is_named(),
            field: cursor.field_id(),
            parent,
            next: index + 1,
        });
        if cursor.goto_first_child() {
            parent = Some(index);
            continue;
        }
        while !cursor.goto_next_sibling() {
            let Some(finished) = parent else { return records };
            cursor.goto_parent();
            records[finished].next = records.len();
            parent = records[finished].parent;
        }
    }
}

#[derive(Clone, Copy)]
pub struct Node<'a> {
    index: usize,
    syntax: &'a Syntax,
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.record(), other.record())
    }
}

impl<'a> Node<'a> {
    fn record(self) -> &'a Record {
        &self.syntax.records[self.index]
    }

    fn children(self) -> impl Iterator<Item = Self> {
        let child_at = move |index| (index < self.record().next).then_some(Self { index, ..self });
        successors(child_at(self.index + 1), move |child| child_at(child.record().next))
    }

    pub fn role(self) -> Role {
        self.record().role
    }

    pub fn is(self, role: Role) -> bool {
        self.role() == role
    }

    pub fn text(self) -> &'a str {
        &self.syntax.text[self.range()]
    }

    pub fn range(self) -> Range<usize> {
        self.record().range.clone()
    }

    pub fn start(self) -> usize {
        self.record().range.start
    }

    pub fn end(self) -> usize {
        self.record().range.end
    }

    /// Of its start, counted from 1.
    pub fn line(self) -> usize {
        self.record().line
    }

    pub fn replaced_by(self, text: impl Into<String>) -> Splice {
        Splice::new(self.range(), text)
    }

    pub fn parent(self) -> Option<Self> {
        self.record().parent.map(|index| Self { index, ..self })
    }

    pub fn root(self) -> Self {
        self.syntax.root()
    }

    pub fn is_in(self, role: Role) -> bool {
        self.parent().is_some_and(|parent| parent.is(role))
    }

    pub fn field(self, name: &str) -> Option<Self> {
        self.fields(name).first().copied()
    }

    /// For a field that can stand several times, as in `int a, b;`.
    pub fn fields(self, name: &str) -> Vec<Self> {
        let Some(id) = (self.syntax.language)().field_id_for_name(name) else { return Vec::new() };
        self.children().filter(|child| child.record().field == Some(id)).collect()
    }

    /// The operator of an operation or an assignment.
    pub fn operator(self) -> Option<Self> {
        self.children().find(|child| !child.record().is_named)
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
        if !self.record().is_named
            || matches!(self.role(), Role::Comment | Role::Block | Role::Else)
        {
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

    /// Python's `elif`, or the `if` of an `else if`.
    pub fn is_else_if(self) -> bool {
        let is_alternative = |outer: Self| outer.field("alternative") == Some(self);
        self.field("condition").is_some()
            && (self.is(Role::Else)
                || self.is_in(Role::Else)
                || self.parent().is_some_and(is_alternative))
    }

    /// Its children, less punctuation, operators and comments.
    pub fn parts(self) -> Vec<Self> {
        self.children().filter(|part| part.record().is_named && !part.is(Role::Comment)).collect()
    }

    /// Itself and all below it, in the order of the text. Nothing is below a string or a comment.
    pub fn walk(self) -> Vec<Self> {
        let (mut nodes, mut index) = (Vec::new(), self.index);
        while index < self.record().next {
            let node = Self { index, ..self };
            nodes.push(node);
            index = if node.is_token() { node.record().next } else { index + 1 };
        }
        nodes
    }

    pub fn all(self, role: Role) -> Vec<Self> {
        self.walk().into_iter().filter(|node| node.is(role)).collect()
    }

    pub fn tokens(self) -> Vec<Self> {
        self.walk().into_iter().filter(|node| node.is_token() && !node.is(Role::Comment)).collect()
    }

    pub fn is_token(self) -> bool {
        self.children().next().is_none() || matches!(self.role(), Role::Text | Role::Comment)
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
        let mut called = self.callee();
        if self.is_in(Role::Declarator) {
            called = called.split(' ').next().unwrap_or(called);
        }
        names.iter().any(|name| {
            called
                .strip_suffix(name)
                .is_some_and(|before| before.is_empty() || before.ends_with(is_gap))
        })
    }
}

/// Whether it can be no part of a name or a number.
pub fn is_gap(letter: char) -> bool {
    !letter.is_alphanumeric() && letter != '_'
}
