//! Writing out the macros that mislead the parser: those for a loop, as in
//! `#define FOR(i, n) for (int i = 0; i < n; i++)`, and those for statements with their `;`.

use std::sync::LazyLock;

use regex::{Captures, NoExpand, Regex, escape};

use crate::check::syntax::{Node, Role, Syntax};

/// The text in a form that parses rightly. Every line keeps its number.
pub fn with_macros_written_out(syntax: &Syntax) -> String {
    static WORD: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\w+").expect("a valid pattern"));
    let mut text = syntax.text().to_owned();
    for definition in syntax.all(Role::Macro) {
        let Some((name, body)) = definition.field("name").zip(definition.field("value")) else {
            continue;
        };
        let (name, body) = (escape(name.text()), body.text().trim());
        if body.contains('\n') {
            continue;
        }
        if body.ends_with(';') {
            let alone = Regex::new(&format!(r"(?m)^[ \t]*{name}[ \t]*$")).expect("an escaped name");
            text = alone.replace_all(&text, NoExpand(body)).into();
        }
        let Some(parameters) = definition.field("parameters").filter(|_| body.starts_with("for"))
        else {
            continue;
        };
        let parameters: Vec<&str> = parameters.parts().into_iter().map(Node::text).collect();
        // An argument may have brackets of its own, as in `v.size()`.
        let argument = r"((?:[^(),\n]|\([^()\n]*\))*)";
        let arguments = vec![argument; parameters.len()].join(",");
        let call = format!(r"(?m)(^ *# *define +)?\b{name} *\({arguments}\)");
        let written_out = |call: &Captures| {
            let fill =
                |found: &Captures| match parameters.iter().position(|name| *name == &found[0]) {
                    Some(place) => call[place + 2].to_owned(),
                    None => found[0].to_owned(),
                };
            if call.get(1).is_some() {
                call[0].into()
            } else {
                WORD.replace_all(body, fill).into_owned()
            }
        };
        text = Regex::new(&call).expect("an escaped name").replace_all(&text, written_out).into();
    }
    text
}
