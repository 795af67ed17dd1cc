//! Writing out the loops that macros stand for, as in `#define FOR(i, n) for (int i = 0; i < n; i++)`.

use std::sync::LazyLock;

use regex::{Captures, Regex, escape};

use crate::check::syntax::{Node, Role, Syntax};

/// The text in a form that parses rightly. Every line keeps its number.
pub fn with_loops_written_out(syntax: &Syntax) -> String {
    static WORD: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\w+").expect("a valid pattern"));
    let mut text = syntax.text().to_owned();
    for definition in syntax.all(Role::Macro) {
        let [Some(name), Some(parameters), Some(body)] =
            ["name", "parameters", "value"].map(|field| definition.field(field))
        else {
            continue;
        };
        let body = body.text().trim();
        if !body.starts_with("for") || body.contains('\n') {
            continue;
        }
        let parameters: Vec<&str> = parameters.parts().into_iter().map(Node::text).collect();
        // An argument may have brackets of its own, as in `v.size()`.
        let argument = r"((?:[^(),\n]|\([^()\n]*\))*)";
        let arguments = vec![argument; parameters.len()].join(",");
        let call = format!(r"(?m)(^ *# *define +)?\b{} *\({arguments}\)", escape(name.text()));
        let written_out = |call: &Captures| {
            let fill = |found: &Captures| match parameters.iter().position(|own| *own == &found[0])
            {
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
