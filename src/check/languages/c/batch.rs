//! Many versions of a C or C++ program in one file, so that the headers are read once.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::ops::Range;

use crate::check::languages::{Profile, Variant, Version};
use crate::check::syntax::{Node, Role, Splice, Syntax};

/// Common globals, the default before GCC 10, end at MinGW's import table. A runaway loop
/// overwrites that, and can then neither exit nor crash cleanly.
const FLAGS: &str = "-pipe -fno-common";

/// Macros give each version's globals names of their own.
pub fn of_c(versions: &[Version]) -> Variant {
    let mut all = String::new();
    for version @ Version { number, syntax, .. } in versions {
        let mut text = part(version, 0..syntax.text().len()) + &undefining(syntax, 0);
        for name in global_names(syntax) {
            text = format!("#define {name} {name}_v{number}\n{text}#undef {name}\n");
        }
        all += &text;
    }
    with_harness(versions, &all, "main_v#")
}

/// Each version has a namespace. Those whose types are alike share them in an outer one, since
/// a `vector` of a new type takes as long to compile as twenty versions do.
pub fn of_cpp(versions: &[Version]) -> Variant {
    let mut groups: BTreeMap<&str, Vec<&Version>> = BTreeMap::new();
    for version in versions {
        let types = &version.syntax.text()[..end_of_types(&version.syntax)];
        groups.entry(types).or_default().push(version);
    }
    let mut all = String::new();
    for (types, group) in groups {
        let outer = format!("types{}", group[0].number);
        let _ = write!(all, "namespace {outer} {{\n{}", part(group[0], 0..types.len()));
        for version @ Version { number, syntax, .. } in &group {
            let rest = part(version, types.len()..syntax.text().len());
            let _ = write!(
                all,
                "namespace v{number} {{\n{rest}}}\n{}",
                undefining(syntax, types.len())
            );
        }
        let _ = write!(all, "}}\n{}", undefining(&group[0].syntax, 0));
        for Version { number, .. } in group {
            let _ = writeln!(all, "namespace v{number} = {outer}::v{number};");
        }
    }
    // A candidate that mistakes a pointer for a number would cost its batch a second build.
    with_harness(versions, &all, "v#::main").with_flags("-fpermissive")
}

/// That of the last type that comes before any function, whether defined or only declared.
fn end_of_types(syntax: &Syntax) -> usize {
    let items = syntax.root().parts().into_iter();
    let before_code = items.take_while(|item| item.all(Role::Parameters).iter().all(is_of_method));
    let end = before_code.filter(|item| item.is(Role::Class)).last().map(Node::end);
    end.and_then(|end| Some(end + syntax.text()[end - 1..].find(';')?)).unwrap_or(0)
}

/// One that is defined in its class.
fn is_of_method(parameters: &Node) -> bool {
    parameters
        .enclosing(Role::Function)
        .is_some_and(|method| method.enclosing(Role::Class).is_some())
}

/// These bytes of a version, with its splices and without its preamble.
fn part(Version { number, syntax, splices }: &Version, bytes: Range<usize>) -> String {
    let mut splices = splices.clone();
    let lines = syntax.root().parts().into_iter();
    let preamble = lines.filter(|line| matches!(line.role(), Role::Import | Role::Directive));
    splices.extend(preamble.map(|line| line.replaced_by("\n")));
    // Only the real `main` may leave it out.
    let main = main_of(syntax).filter(|&main| !returns_nothing(main));
    splices.extend(main.map(|main| Splice::insert(main.end() - 1, "return 0;")));
    splices.retain(|splice| bytes.contains(&splice.range.start));
    splices.extend(
        [0..bytes.start, bytes.end..syntax.text().len()].map(|outside| Splice::new(outside, "")),
    );
    format!("#line 1 \"v{number}.c\"\n{}\n", syntax.spliced(&splices))
}

/// The lines that end the macros which are defined from this byte on.
fn undefining(syntax: &Syntax, start: usize) -> String {
    let macros = syntax.all(Role::Macro).into_iter().filter(|line| line.start() >= start);
    macros.filter_map(|line| Some(format!("#undef {}\n", line.field("name")?.text()))).collect()
}

fn main_of(syntax: &Syntax) -> Option<Node<'_>> {
    let is_main = |function: &Node| function.name().is_some_and(|name| name.text() == "main");
    syntax.all(Role::Function).into_iter().find(is_main)
}

fn returns_nothing(function: Node) -> bool {
    function.field("type").is_some_and(|result| result.text() == "void")
}

/// `main_name` is what a version's `main` is called in `code`, with `#` for its number.
fn with_harness(versions: &[Version], code: &str, main_name: &str) -> Variant {
    let mut all = String::new();
    for line in versions[0].syntax.root().parts().into_iter().filter(|line| line.is(Role::Import)) {
        let _ = writeln!(all, "{}", line.text().trim_end());
    }
    all += code;
    all += "#line 1 \"start.c\"\nint cogwheel__start(long version) {\n";
    all += "int status = 0;\nswitch (version) {\n";
    for Version { number, syntax, .. } in versions {
        let main = main_of(syntax);
        let has_parameters =
            main.is_some_and(|main| main.all(Role::Parameters)[0].parts().len() > 1);
        let name = main_name.replace('#', &number.to_string());
        let arguments = if has_parameters { "0, 0" } else { "" };
        let target = if main.is_some_and(returns_nothing) { "" } else { "status = " };
        let _ = writeln!(all, "case {number}: {target}{name}({arguments}); break;");
    }
    all += "}\n#ifdef _GLIBCXX_IOSTREAM\nstd::cout.flush();\n#endif\n";
    // A destructor may be what writes the answer.
    if !versions[0].syntax.root().mentions(&["~", "ofstream", "fstream"]) {
        all += "cogwheel__end(status);\n";
    }
    // They are in a file apart, since the text of a variant is parsed.
    Variant::of(concat!(include_str!("harness.c"), "#include \"versions.h\"\n"))
        .with_file("versions.h", all + "return status;\n}\n")
        .with_profile(Profile::Quick)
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
