//! The calls that make a text with braces log itself. Every line keeps its number.
//!
//! A call goes before each statement and each test of a loop, after each declaration, and round
//! each function's body.

use crate::check::syntax::{Node, Role, Splice, Syntax};

/// How a language's recorder is called.
pub struct Hooks {
    /// The function that is told of each line.
    pub at: &'static str,
    /// The function that is shown an exception when a `catch` takes it.
    pub caught: Option<&'static str>,
    /// Whether statements outside any function are run.
    pub runs_top_level: bool,
    /// Statements that show the variables of a declaration, a parameter, or a loop over a collection.
    pub declared: fn(Node) -> String,
    /// Statements that show what a statement assigns, where the recorder cannot see that by itself.
    pub assigned: fn(Node) -> String,
    /// Whether each of those statements is also an expression that is true.
    pub are_expressions: bool,
    /// What starts and what ends a function's body, given the statements that show its parameters.
    pub function: fn(Node, &str) -> [String; 2],
}

struct Instrumenter<'a> {
    hooks: &'a Hooks,
    /// What goes before nodes, outermost first, and what goes after them.
    openings: Vec<Splice>,
    closings: Vec<Splice>,
}

/// The `additions` are made too.
pub fn instrumented(syntax: &Syntax, hooks: &Hooks, additions: Vec<Splice>) -> String {
    let mut work = Instrumenter { hooks, openings: Vec::new(), closings: additions };
    for node in syntax.root().walk() {
        let is_run = hooks.runs_top_level || node.enclosing(Role::Function).is_some();
        if is_run && is_step(node) {
            work.statement(node);
        }
        match node.role() {
            Role::Function => work.function(node),
            Role::Loop if is_run => work.loop_header(node),
            Role::Block if is_run && is_empty_branch(node) => {
                work.open(node.start() + 1, format!("{}({});", hooks.at, line_within(node)));
            }
            Role::Catch => work.openings.extend(catch(node, hooks)),
            _ => {}
        }
    }
    work.closings.reverse();
    syntax.spliced(&[work.closings, work.openings].concat())
}

/// For a language whose declarations are a list of declarators, each with a name or a pattern.
pub fn declared_names(declaration: Node<'_>, is_wanted: fn(Node) -> bool) -> Vec<&str> {
    let mut declarators = vec![declaration];
    if declaration.is(Role::Declaration) {
        declarators = declaration.parts();
        declarators.retain(|&part| part.is(Role::Declarator) && is_wanted(part));
    }
    let patterns = declarators
        .into_iter()
        .map(|node| node.field("name").or(node.field("left")).unwrap_or(node));
    patterns.flat_map(|pattern| pattern.all(Role::Name)).map(Node::text).collect()
}

fn is_empty_branch(block: Node) -> bool {
    block.parts().is_empty() && (block.is_in(Role::If) || block.is_in(Role::Else))
}

/// The one that is logged as an empty block is entered.
pub fn line_within(block: Node) -> usize {
    block.line() + usize::from(block.text().contains('\n'))
}

fn is_step(node: Node) -> bool {
    let is_label = node.parent().and_then(|parent| parent.field("value")) == Some(node)
        || matches!(node.tokens().first().map(|first| first.text()), Some("case" | "default"));
    node.is_statement()
        && !is_label
        && !node.text().starts_with('#')
        && !matches!(node.role(), Role::Function | Role::Class | Role::Import)
}

fn catch(clause: Node, hooks: &Hooks) -> Option<Splice> {
    let (body, caught) = (clause.field("body")?, hooks.caught?);
    Some(match clause.all(Role::Name).into_iter().rfind(|name| name.end() <= body.start()) {
        Some(name) => Splice::insert(body.start() + 1, format!("{caught}({});", name.text())),
        None => Splice::new(body.start()..body.start() + 1, format!("(e$) {{ {caught}(e$);")),
    })
}

impl Instrumenter<'_> {
    fn open(&mut self, at: usize, text: impl Into<String>) {
        self.openings.push(Splice::insert(at, text));
    }

    fn close(&mut self, at: usize, text: impl Into<String>) {
        self.closings.push(Splice::insert(at, text));
    }

    fn statement(&mut self, statement: Node) {
        let parent = statement.parent().expect("a statement is in something");
        let at = format!("{}({}); ", self.hooks.at, statement.line());
        let shown = self.set_by(statement);
        if parent.is(Role::Block) {
            self.open(statement.start(), at);
            self.close(statement.end(), shown);
        } else {
            let round = if parent.is(Role::Loop) { self.round(parent) } else { String::new() };
            self.open(statement.start(), format!("{{ {round}{at}"));
            self.close(statement.end(), format!("{shown} }}"));
        }
    }

    fn set_by(&self, statement: Node) -> String {
        let is_simple = statement.walk().iter().skip(1).all(|part| !part.is_statement());
        match statement.role() {
            // JavaScript may leave out the `;`.
            Role::Declaration => format!("; {}", (self.hooks.declared)(statement)),
            Role::Other if is_simple && !statement.text().starts_with("throw") => {
                (self.hooks.assigned)(statement)
            }
            _ => String::new(),
        }
    }

    fn function(&mut self, function: Node) {
        let has_statements = |body: &Node| body.is(Role::Block) && !body.parts().is_empty();
        let Some(body) = function.field("body").filter(has_statements) else { return };
        let mut lists = function.all(Role::Parameters).into_iter();
        let list = lists.find(|list| list.end() <= body.start());
        let parameters = list.map_or_else(|| function.fields("parameter"), Node::parts);
        let shown: String = parameters.into_iter().map(self.hooks.declared).collect();
        let [start, end] = (self.hooks.function)(function, &shown);
        self.open(body.start() + 1, start);
        self.close(body.end() - 1, end);
    }

    fn loop_header(&mut self, repeat: Node) {
        let at = format!("{}({})", self.hooks.at, repeat.line());
        if let Some(mut test) = repeat.field("condition") {
            while test.is(Role::Brackets) && test.parts().len() == 1 {
                test = test.parts()[0];
            }
            // Java needs to see that a loop never ends.
            if !["true", ";"].contains(&test.text())
                && !matches!(test.role(), Role::Declaration | Role::Brackets)
            {
                if self.hooks.are_expressions && repeat.text().starts_with("for") {
                    self.open(test.start(), self.counters(repeat).replace(';', " &&"));
                }
                self.open(test.start(), format!("{at} && ("));
                self.close(test.start() + test.text().trim_end_matches(';').len(), ")");
            }
        }
        if let Some(step) = repeat.field("update").or(repeat.field("increment")) {
            self.open(step.start(), format!("{at}, "));
        }
        if let Some(body) = repeat.field("body").filter(|body| body.is(Role::Block)) {
            self.open(body.start() + 1, format!(" {}", self.round(repeat)));
        }
    }

    fn round(&self, repeat: Node) -> String {
        format!("{}(-{}); {}", self.hooks.at, repeat.line(), self.counters(repeat))
    }

    /// Statements that show what a loop's header declares or changes.
    fn counters(&self, repeat: Node) -> String {
        let setup = repeat.field("initializer").or(repeat.field("init"));
        let is_over_items =
            ["left", "name", "declarator"].iter().any(|field| repeat.field(field).is_some());
        let declaration = setup.filter(|setup| setup.is(Role::Declaration));
        let declaration = declaration.or(is_over_items.then_some(repeat));
        let mut shown = declaration.map(self.hooks.declared).unwrap_or_default();
        if !repeat.text().starts_with("do") {
            shown.extend(
                setup.into_iter().chain(repeat.field("condition")).map(self.hooks.assigned),
            );
        }
        shown
    }
}
