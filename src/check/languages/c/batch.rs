//! Many versions of a C or C++ program in one file, so that the headers are read once.

use std::fmt::Write;

use crate::check::languages::{Variant, Version};
use crate::check::syntax::{Node, Role, Splice, Syntax};

/// Common globals, the default before GCC 10, end at MinGW's import table. A runaway loop
/// overwrites that, and can then neither exit nor crash cleanly.
const FLAGS: &str = "-O0 -w -pipe -fno-common";

/// Macros give each version's globals names of their own.
pub fn of_c(versions: &[Version]) -> Variant {
    combine(versions, "main_v#", |version, mut text| {
        for name in global_names(&version.syntax) {
            text = format!("#define {name} {name}_v{}\n{text}#undef {name}\n", version.number);
        }
        text
    })
}

pub fn of_cpp(versions: &[Version]) -> Variant {
    let in_namespace =
        |version: &Version, text| format!("namespace v{} {{\n{text}}}\n", version.number);
    // A candidate that mistakes a pointer for a number would cost its batch a second build.
    combine(versions, "v#::main", in_namespace).with_flags("-fpermissive")
}

/// `main_name` is what `isolate` makes of `main`, with `#` for the version's number.
fn combine(
    versions: &[Version],
    main_name: &str,
    isolate: fn(&Version, String) -> String,
) -> Variant {
    let mut all = String::new();
    for line in versions[0].syntax.root().parts().into_iter().filter(|line| line.is(Role::Import)) {
        let _ = writeln!(all, "{}", line.text().trim_end());
    }
    let mut cases = String::new();
    for version @ Version { number, syntax, splices } in versions {
        let mut splices = splices.clone();
        let lines = syntax.root().parts().into_iter();
        let preamble = lines.filter(|line| matches!(line.role(), Role::Import | Role::Directive));
        splices.extend(preamble.map(|line| line.replaced_by("\n")));

        let is_main = |function: &Node| function.name().is_some_and(|name| name.text() == "main");
        let main = syntax.all(Role::Function).into_iter().find(is_main);
        let has_parameters =
            main.is_some_and(|main| main.all(Role::Parameters)[0].parts().len() > 1);
        let name = main_name.replace('#', &number.to_string());
        let call = format!("{name}({})", if has_parameters { "0, 0" } else { "" });
        if main.and_then(|main| main.field("type")).is_some_and(|result| result.text() == "void") {
            let _ = writeln!(cases, "case {number}: {call}; return 0;");
        } else {
            let _ = writeln!(cases, "case {number}: return {call};");
            // Only the real `main` may leave it out.
            splices.extend(main.map(|main| Splice::insert(main.end() - 1, "return 0;")));
        }

        let text = format!("#line 1 \"v{number}.c\"\n{}\n", syntax.spliced(&splices));
        all += &isolate(version, text);
        for name in syntax.all(Role::Macro).into_iter().filter_map(|line| line.field("name")) {
            let _ = writeln!(all, "#undef {}", name.text());
        }
    }
    all += "#line 1 \"start.c\"\nint cogwheel__start(long version) {\nswitch (version) {\n";
    // They are in a file apart, since the text of a variant is parsed.
    Variant::of(concat!(include_str!("harness.c"), "#include \"versions.h\"\n"))
        .with_file("versions.h", all + &cases + "}\nreturn 1;\n}\n")
        .with_flags(FLAGS)
}

fn global_names(syntax: &Syntax) -> Vec<&str> {
    let mut names = Vec::new();
    for node in syntax.root().walk() {
        if node.ancestors().any(|outer| matches!(outer.role(), Role::Function | Role::Parameters)) {
            continue;
        }
        if matches!(node.role(), Role::Function | Role::Declaration | Role::Class) {
            names.extend(node.fields("declarator").into_iter().filter_map(Node::name));
        }
        if !node.text().starts_with('#') {
            names.extend(node.field("name"));
        }
    }
    let mut names: Vec<&str> = names.into_iter().map(Node::text).collect();
    names.sort_unstable();
    names.dedup();
    names
}
