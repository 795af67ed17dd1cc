//! The calls that make a C, C++, Java or JavaScript text log itself. Every line keeps its number.
//!
//! `at` goes before each statement and each test of a loop, `see` after each declaration, and
//! `enter` and `leave` round each function's body.

use super::c_variables;
use crate::check::program::syntax::{Node, Role, Splice, Syntax};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialect {
    C,
    Cpp,
    Java,
    JavaScript,
}

struct Instrumenter<'a> {
    syntax: &'a Syntax,
    dialect: Dialect,
    /// What goes before nodes, outermost first, and what goes after them.
    openings: Vec<Splice>,
    closings: Vec<Splice>,
}

pub fn instrumented(syntax: &Syntax, dialect: Dialect) -> String {
    let mut work = Instrumenter { syntax, dialect, openings: Vec::new(), closings: Vec::new() };
    if dialect == Dialect::JavaScript {
        let is_module = !syntax.all(Role::Import).is_empty();
        work.open(0, if is_module { "import './watch.cjs'; " } else { "require('./watch.cjs'); " });
    }
    for node in syntax.root().walk() {
        let is_run = dialect == Dialect::JavaScript || node.enclosing(Role::Function).is_some();
        if is_run && is_step(node) {
            work.statement(node);
        }
        match node.role() {
            Role::Function => work.function(node),
            Role::Loop if is_run => work.loop_header(node),
            Role::Class if dialect == Dialect::Cpp => {
                work.closings.extend(c_variables::method_that_shows(node));
            }
            _ => {}
        }
    }
    work.closings.reverse();
    syntax.spliced(&[work.closings, work.openings].concat())
}

fn is_step(node: Node) -> bool {
    let is_label = node.parent().and_then(|parent| parent.field("value")) == Some(node)
        || matches!(node.tokens().first().map(|first| first.text()), Some("case" | "default"));
    node.is_statement()
        && !is_label
        && !node.text().starts_with('#')
        && !matches!(node.role(), Role::Function | Role::Class | Role::Import)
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
        let is_lone = !parent.is(Role::Block);
        let at = self.at(statement.line().cast_signed());
        // In C++, a `case` must not jump past a new variable.
        let is_under_case =
            !is_lone && parent.parent().is_some() && !parent.text().starts_with('{');
        let seen = if is_under_case && self.dialect != Dialect::Java {
            String::new()
        } else {
            self.set_by(statement)
        };
        if is_lone {
            let round = if parent.is(Role::Loop) { self.round(parent) } else { String::new() };
            self.open(statement.start(), format!("{{ {round}{at}; "));
            self.close(statement.end(), format!("{seen} }}"));
        } else {
            self.open(statement.start(), format!("{at}; "));
            self.close(statement.end(), seen);
        }
    }

    fn function(&mut self, function: Node) {
        let Some(body) =
            function.field("body").filter(|body| body.is(Role::Block) && !body.parts().is_empty())
        else {
            return;
        };
        let list = function
            .walk()
            .into_iter()
            .find(|node| node.is(Role::Parameters) && node.end() <= body.start());
        let parameters = list.map_or_else(|| function.fields("parameter"), Node::parts);
        let mut seen: String =
            parameters.into_iter().map(|parameter| self.declared_by(parameter)).collect();
        let start = body.start() + 1;
        let (watch, owner) = match self.dialect {
            Dialect::C | Dialect::Cpp => {
                let is_main = function.name().is_some_and(|name| name.text() == "main");
                let before = self
                    .syntax
                    .root()
                    .parts()
                    .into_iter()
                    .filter(|node| is_main && node.end() <= function.start());
                let globals: String = before
                    .filter(|node| node.is(Role::Declaration))
                    .map(|global| self.declared_by(global))
                    .collect();
                return self.open(start, format!(" {globals}COGWHEEL_ENTER {seen}"));
            }
            Dialect::Java => {
                if !function.parts()[0].mentions(&["static"]) {
                    seen += "cogwheel.Watch.see(\"this\", this); ";
                }
                let class = function
                    .enclosing(Role::Class)
                    .and_then(Node::name)
                    .map_or("Object", Node::text);
                ("cogwheel.Watch", format!("{class}.class"))
            }
            Dialect::JavaScript => ("cogwheelWatch", String::new()),
        };
        self.open(start, format!(" {watch}.enter({owner}); try {{ {seen}"));
        self.close(body.end() - 1, format!(" }} finally {{ {watch}.leave(); }} "));
    }

    fn loop_header(&mut self, repeat: Node) {
        let at = self.at(repeat.line().cast_signed());
        if let Some(mut test) = repeat.field("condition") {
            while test.is(Role::Brackets) && test.parts().len() == 1 {
                test = test.parts()[0];
            }
            // Java needs to see that a loop never ends.
            if !["true", ";"].contains(&test.text())
                && !test.is(Role::Declaration)
                && !test.is(Role::Brackets)
            {
                let in_header = if self.is_c() {
                    String::new()
                } else {
                    self.counters(repeat).replace(';', " &&")
                };
                let is_counted = repeat.text().starts_with("for");
                self.open(
                    test.start(),
                    format!("{}{at} && (", if is_counted { &in_header } else { "" }),
                );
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
        format!("{}; {}", self.at(-repeat.line().cast_signed()), self.counters(repeat))
    }

    /// Statements that see what a loop's header declares or changes.
    fn counters(&self, repeat: Node) -> String {
        let setup = repeat.field("initializer").or(repeat.field("init"));
        let mut seen = match setup {
            Some(setup) if setup.is(Role::Declaration) => self.declared_by(setup),
            _ if repeat
                .field("left")
                .or(repeat.field("name"))
                .or(repeat.field("declarator"))
                .is_some() =>
            {
                self.declared_by(repeat)
            }
            _ => String::new(),
        };
        if self.dialect == Dialect::Java && !repeat.text().starts_with("do") {
            for part in setup.into_iter().chain(repeat.field("condition")) {
                seen += &self.assigned_in(part);
            }
        }
        seen
    }

    fn set_by(&self, statement: Node) -> String {
        let is_simple = statement.walk().iter().skip(1).all(|part| !part.is_statement());
        match statement.role() {
            Role::Declaration if self.dialect == Dialect::JavaScript => {
                format!("; {}", self.declared_by(statement))
            }
            Role::Declaration => format!(" {}", self.declared_by(statement)),
            // Java has no references to variables, so a new value must be told.
            Role::Other
                if self.dialect == Dialect::Java
                    && is_simple
                    && !statement.text().starts_with("throw") =>
            {
                format!(" {}", self.assigned_in(statement))
            }
            _ => String::new(),
        }
    }

    /// For a declaration, a parameter, or a loop over a collection.
    fn declared_by(&self, declaration: Node) -> String {
        if self.is_c() {
            return c_variables::seen(declaration, self.syntax, self.dialect == Dialect::Cpp);
        }
        let declarators = match declaration.role() {
            Role::Declaration => {
                declaration.parts().into_iter().filter(|part| part.is(Role::Declarator)).collect()
            }
            _ => vec![declaration],
        };
        let mut seen = String::new();
        for declarator in declarators {
            let is_unset = declarator.is(Role::Declarator) && declarator.field("value").is_none();
            let pattern =
                declarator.field("name").or(declarator.field("left")).unwrap_or(declarator);
            if !(is_unset && self.dialect == Dialect::Java) {
                seen.extend(pattern.all(Role::Name).into_iter().map(|name| self.see(name)));
            }
        }
        seen
    }

    /// Of the method's own variables. The watcher reads static fields by itself.
    fn assigned_in(&self, node: Node) -> String {
        let method = node.enclosing(Role::Function).unwrap_or(node);
        let is_declaration = |other: &Node| {
            other.parent().is_some_and(|parent| {
                parent.field("name") == Some(*other) && !parent.is(Role::Call)
            })
        };
        let locals: Vec<&str> =
            method.all(Role::Name).into_iter().filter(is_declaration).map(Node::text).collect();
        let targets = node
            .all(Role::Assignment)
            .into_iter()
            .filter_map(|assignment| assignment.parts().first().copied());
        targets
            .filter(|target| locals.contains(&target.text()))
            .map(|name| self.see(name))
            .collect()
    }

    fn see(&self, name: Node) -> String {
        match self.dialect {
            Dialect::Java => format!("cogwheel.Watch.see(\"{0}\", {0}); ", name.text()),
            _ => format!("cogwheelWatch.see(\"{0}\", () => {0}); ", name.text()),
        }
    }

    fn at(&self, line: isize) -> String {
        match self.dialect {
            Dialect::C | Dialect::Cpp => format!("cogwheel_at({line})"),
            Dialect::Java => format!("cogwheel.Watch.at({line})"),
            Dialect::JavaScript => format!("cogwheelWatch.at({line})"),
        }
    }

    fn is_c(&self) -> bool {
        matches!(self.dialect, Dialect::C | Dialect::Cpp)
    }
}
