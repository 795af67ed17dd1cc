//! The copy of a C or C++ program that logs itself. Only declarations give its variables' shapes.

use std::fmt::Write;

use crate::check::languages::instrument::{Hooks, instrumented};
use crate::check::languages::{Profile, Variant};
use crate::check::syntax::{Node, Role, Splice, Syntax};

const C_HOOKS: Hooks = Hooks {
    at: "cogwheel__at",
    caught: None,
    runs_top_level: false,
    declared: |declaration| declared(declaration, false),
    assigned: |_| String::new(),
    are_expressions: false,
    function: |function, parameters| start_of(function, parameters, false),
};

const CPP_HOOKS: Hooks = Hooks {
    declared: |declaration| declared(declaration, true),
    function: |function, parameters| start_of(function, parameters, true),
    ..C_HOOKS
};

pub fn of_c(syntax: &Syntax) -> Variant {
    with_recorder(instrumented(syntax, &C_HOOKS, Vec::new()))
}

pub fn of_cpp(syntax: &Syntax) -> Variant {
    let methods = syntax.all(Role::Class).into_iter().filter_map(method_that_shows);
    with_recorder(instrumented(syntax, &CPP_HOOKS, methods.collect()))
}

fn with_recorder(text: String) -> Variant {
    Variant::of(text)
        .with_file("recorder.h", include_str!("recorder.h"))
        .with_file("recorder.c", include_str!("recorder.c"))
        .with_profile(Profile::Quick)
        .with_flags("-include recorder.h recorder.c")
}

/// The globals are shown as `main` starts. A guard tells of a function's end.
fn start_of(function: Node, parameters: &str, is_cpp: bool) -> [String; 2] {
    let is_main = function.name().is_some_and(|name| name.text() == "main");
    let mut globals = function.root().parts();
    globals.retain(|node| is_main && node.is(Role::Declaration) && node.end() <= function.start());
    let globals: String = globals.into_iter().map(|global| declared(global, is_cpp)).collect();
    [format!(" {globals}COGWHEEL_ENTER {parameters}"), String::new()]
}

/// Statements that show each variable of a declaration. C++ has templates for all but plain arrays.
fn declared(declaration: Node, is_cpp: bool) -> String {
    let mut text = String::new();
    // A `case` must not jump past a new variable.
    let is_under_case = declaration.parent().is_some_and(|block| {
        block.is(Role::Block) && block.parent().is_some() && !block.text().starts_with('{')
    });
    if is_under_case || declaration.mentions(&["register", "extern", "volatile"]) {
        return text;
    }
    let fields = if is_cpp { Vec::new() } else { fields_of(declaration) };
    for declarator in declaration.fields("declarator") {
        let declarator =
            declarator.field("value").and(declarator.field("declarator")).unwrap_or(declarator);
        // `vector<int> v(n)` is parsed as a function too.
        let functions = declaration.root().all(Role::Function).into_iter();
        let mut defined = functions.map(|function| function.name().map(Node::text));
        let may_be_object = is_cpp
            && declaration.is_statement()
            && !defined.any(|name| name == declarator.name().map(Node::text))
            && !declaration.text().starts_with("void");
        let is_function = !may_be_object && !declarator.all(Role::Parameters).is_empty();
        let is_pointer = declarator.text().contains('*')
            || declaration.is_in(Role::Parameters) && declarator.text().contains('[');
        if is_function || is_pointer {
            continue;
        }
        let mut names = declarator.all(Role::Name);
        if !declarator.text().trim_start_matches(['&', ' ']).starts_with('[') {
            names.truncate(1);
        }
        for name in names.into_iter().map(Node::text) {
            let whole = Shape { name: name.into(), first: name.into(), arrays: Vec::new() };
            let whole = whole.indexed(declarator);
            if fields.is_empty() {
                text.extend(whole.see());
            }
            text.extend(fields.iter().filter_map(|&field| whole.field(field).see()));
        }
    }
    text
}

/// A variable, or a field of one in C.
struct Shape {
    name: String,
    /// An expression for its first item.
    first: String,
    /// An expression for each array on the way to that.
    arrays: Vec<String>,
}

impl Shape {
    /// The recorder takes up to two dimensions.
    fn see(&self) -> Option<String> {
        let Self { name, first, arrays } = self;
        let dimension = |array| format!("COGWHEEL_DIMENSION({array})");
        let [rows, items] = [0, 1].map(|at| arrays.get(at).map_or("0, 0".into(), dimension));
        (arrays.len() <= 2).then(|| format!("COGWHEEL_SEE(\"{name}\", {first}, {rows}, {items}) "))
    }

    fn indexed(mut self, declarator: Node) -> Self {
        let is_array = |node: &Node| node.is(Role::Declarator) && node.text().ends_with(']');
        for _ in declarator.walk().iter().filter(|node| is_array(node)) {
            self.arrays.push(self.first.clone());
            self.first += "[0]";
        }
        self
    }

    fn field(&self, declarator: Node) -> Self {
        let field = declarator.name().map_or("", Node::text);
        let (name, first) = (format!("{}.{field}", self.name), format!("{}.{field}", self.first));
        Self { name, first, arrays: self.arrays.clone() }.indexed(declarator)
    }
}

/// The declarators of the fields of the struct that a declaration's type is, if it is one.
fn fields_of(declaration: Node) -> Vec<Node> {
    let Some(declared) = declaration.field("type") else { return Vec::new() };
    let name = declared.field("name").unwrap_or(declared).text();
    let is_named_so = |class: &Node| {
        let alias = class.parent().and_then(|parent| parent.field("declarator"));
        *class == declared
            || class.field("name").into_iter().chain(alias).any(|known| known.text() == name)
    };
    let definitions = declaration
        .root()
        .all(Role::Class)
        .into_iter()
        .filter(|class| class.field("body").is_some());
    definitions.into_iter().find(is_named_so).map(data_fields).unwrap_or_default()
}

fn data_fields(class: Node) -> Vec<Node> {
    let members = class.field("body").map(Node::parts).unwrap_or_default();
    let is_data =
        |member: &Node| member.is(Role::Declaration) && !member.mentions(&["static", "friend"]);
    let declarators =
        members.into_iter().filter(is_data).flat_map(|member| member.fields("declarator"));
    declarators
        .filter(|declarator| {
            declarator.all(Role::Parameters).is_empty() && declarator.name().is_some()
        })
        .collect()
}

/// For a C++ class. Only a method can see its private fields.
fn method_that_shows(class: Node) -> Option<Splice> {
    let mut body = String::new();
    for (place, field) in data_fields(class).into_iter().enumerate() {
        let (name, separator) = (field.name()?.text(), if place == 0 { '{' } else { ',' });
        let _ = write!(
            body,
            r#"cogwheel__write("{separator}\"{name}\":"); cogwheel__::show({name}); "#
        );
    }
    let method =
        format!(r#" public: void cogwheel__show() const {{ {body}cogwheel__write("}}"); }} "#);
    (!body.is_empty()).then(|| Splice::insert(class.end() - 1, method))
}
