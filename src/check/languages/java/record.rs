//! The copy of a Java program that logs itself.

use crate::check::languages::Variant;
use crate::check::languages::instrument::{Hooks, declared_names, instrumented};
use crate::check::syntax::{Node, Role, Syntax};

const HOOKS: Hooks = Hooks {
    at: "cogwheel__.Recorder.at",
    caught: Some("cogwheel__.Recorder.caught"),
    runs_top_level: false,
    declared: |declaration| {
        let has_value = |declarator: Node| declarator.field("value").is_some();
        declared_names(declaration, has_value).into_iter().map(see).collect()
    },
    assigned,
    are_expressions: true,
    function,
};

pub fn recorded(syntax: &Syntax) -> Variant {
    Variant::of(instrumented(syntax, &HOOKS, Vec::new()))
        .with_file("Recorder.java", include_str!("Recorder.java"))
        .with_flags("-nowarn -XDstringConcat=inline Recorder.java")
}

fn see(name: &str) -> String {
    format!(" cogwheel__.Recorder.see(\"{name}\", {name});")
}

/// Java has no references to a method's variables. The recorder reads static fields by itself.
fn assigned(node: Node) -> String {
    let method = node.enclosing(Role::Function).unwrap_or(node);
    let is_declared = |name: &Node| {
        name.parent()
            .is_some_and(|parent| parent.field("name") == Some(*name) && !parent.is(Role::Call))
    };
    let locals: Vec<&str> =
        method.all(Role::Name).into_iter().filter(is_declared).map(Node::text).collect();
    let assignments = node.all(Role::Assignment).into_iter();
    let targets = assignments.filter_map(|assignment| Some(assignment.parts().first()?.text()));
    targets.filter(|target| locals.contains(target)).map(see).collect()
}

fn function(method: Node, parameters: &str) -> [String; 2] {
    let this = if method.parts()[0].mentions(&["static"]) { String::new() } else { see("this") };
    let class = method.enclosing(Role::Class).and_then(Node::name).map_or("Object", Node::text);
    let start = format!(" cogwheel__.Recorder.enter({class}.class); try {{ {parameters}{this}");
    [start, " } finally { cogwheel__.Recorder.leave(); } ".into()]
}
