//! Telling the watcher of C and C++ variables, whose shapes only their declarations give.

use std::fmt::Write;

use crate::check::program::syntax::{Node, Role, Splice, Syntax};

/// A variable, or a field of one in C.
#[derive(Clone)]
struct Shape {
    name: String,
    /// An expression for its first item.
    first: String,
    /// An expression for each array on the way to that.
    arrays: Vec<String>,
}

/// Statements that see each variable of a declaration. C++ has templates for all but plain arrays.
pub fn seen(declaration: Node, syntax: &Syntax, is_cpp: bool) -> String {
    let mut text = String::new();
    if declaration.mentions(&["register", "extern", "volatile"]) {
        return text;
    }
    let fields = if is_cpp { Vec::new() } else { fields_of(declaration, syntax) };
    for declarator in declaration.fields("declarator") {
        let declarator = if declarator.field("value").is_some() {
            declarator.field("declarator").unwrap_or(declarator)
        } else {
            declarator
        };
        // In a function, `vector<int> v(n)` is parsed as a function too.
        let may_be_object =
            is_cpp && declaration.is_statement() && declaration.enclosing(Role::Function).is_some();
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
        for name in names {
            let whole =
                Shape { name: name.text().into(), first: name.text().into(), arrays: Vec::new() }
                    .indexed(declarator);
            let shapes = if fields.is_empty() {
                vec![whole]
            } else {
                fields.iter().map(|&field| whole.field(field)).collect()
            };
            for Shape { name, first, arrays } in
                shapes.into_iter().filter(|shape| shape.arrays.len() <= 2)
            {
                let dimension = |place: usize| {
                    arrays.get(place).map_or_else(
                        || "0, 0".into(),
                        |array| format!("COGWHEEL_DIMENSION({array})"),
                    )
                };
                let _ = write!(
                    text,
                    "COGWHEEL_SEE(\"{name}\", {first}, {}, {}) ",
                    dimension(0),
                    dimension(1)
                );
            }
        }
    }
    text
}

impl Shape {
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
fn fields_of<'a>(declaration: Node<'a>, syntax: &'a Syntax) -> Vec<Node<'a>> {
    let Some(own) = declaration.field("type") else { return Vec::new() };
    let name = own.field("name").unwrap_or(own).text();
    let is_named_so = |class: &Node| {
        let alias = class.parent().and_then(|parent| parent.field("declarator"));
        *class == own
            || class.field("name").into_iter().chain(alias).any(|known| known.text() == name)
    };
    let definitions =
        syntax.all(Role::Class).into_iter().filter(|class| class.field("body").is_some());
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
pub fn method_that_shows(class: Node) -> Option<Splice> {
    let mut body = String::new();
    for (place, field) in data_fields(class).into_iter().enumerate() {
        let (name, separator) = (field.name()?.text(), if place == 0 { '{' } else { ',' });
        let _ =
            write!(body, r#"cogwheel_write("{separator}\"{name}\":"); cogwheel::show({name}); "#);
    }
    let method =
        format!(r#" public: void cogwheel_show() const {{ {body}cogwheel_write("}}"); }} "#);
    (!body.is_empty()).then(|| Splice::insert(class.end() - 1, method))
}
