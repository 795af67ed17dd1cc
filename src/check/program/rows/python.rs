//! Python.

use crate::check::program::language::{Allowance, Entry, Language, Start, Tool};
use crate::check::program::syntax::{Grammar, Node, Role, Syntax};
use crate::check::program::{Batching, Idioms, Packing, Place};

pub const PYTHON: Language = Language {
    name: "Python",
    extensions: &["py"],
    grammar: Grammar {
        parser: || tree_sitter_python::LANGUAGE.into(),
        roles: &[
            (Role::Number, "integer"),
            (Role::Text, "string"),
            (Role::Name, "identifier"),
            (Role::Member, "attribute"),
            (Role::Subscript, "subscript slice"),
            (Role::Call, "call"),
            (Role::Arguments, "argument_list"),
            (Role::Parameters, "parameters lambda_parameters"),
            (Role::Brackets, "parenthesized_expression"),
            (Role::Unary, "unary_operator not_operator"),
            (Role::Binary, "binary_operator comparison_operator boolean_operator"),
            (Role::Ternary, "conditional_expression"),
            (Role::Assignment, "assignment augmented_assignment"),
            (Role::Block, "block module"),
            (Role::If, "if_statement"),
            (Role::Else, "else_clause elif_clause"),
            (Role::Loop, "for_statement while_statement"),
            (Role::Jump, "break_statement continue_statement return_statement"),
            (Role::Function, "function_definition"),
            (Role::Class, "class_definition"),
            (Role::Import, "import_statement import_from_statement"),
            (Role::Comment, "comment"),
        ],
    },
    tool: Tool {
        // A shim costs more than the run itself, and chooses by the folder that it is run in.
        ask_real_path: Some(["-c", "import sys; print(sys.executable)"]),
        ..Tool::named(if cfg!(windows) {
            &["py", "python", "python3"]
        } else {
            &["python3", "python"]
        })
    },
    compile: &["-W ignore -S -m py_compile {source}"],
    start: Start::Tool(&["-W ignore {shortcut} {source}"]),
    sanitize: None,
    extras: &[],
    off_linux: &[("os.system(\"pause\")", "0"), ("open(\"/dev/stdin\")", "open(0)")],
    entry,
    idle_program: "",
    time: Allowance(3, 2),
    memory: Allowance(2, 32),
    error: r"(?m)^(?:Sorry: )?([\w.]*(?:Error|Exception|Iteration)\b.*)",
    has_innermost_frame_last: true,
    deeper_recursion: Some("sys.setrecursionlimit(10000)"),
    file_readers: &["open", "Path"],
    file_writers: &[],
    prints: &["print", "pprint", "write"],
    announce: ["__import__('sys').stderr.write('{text}\\n'); ", ""],
    refused_by_judges: &[],
    refused_by_swea: &["sys"],
    repair: Some((
        IDIOMS,
        Batching {
            packing: Packing::Scripts,
            harness: include_str!("harness.py"),
            compile: "",
            fuelled_part: "condition",
            fuelled: [" cogwheel_burn() and (", ")"],
            fuel: 3_000,
            size: 200,
        },
    )),
};

const IDIOMS: Idioms = Idioms {
    has_braces: false,
    and: "and",
    not: "not ",
    declare: "",
    confusions: &[
        "pop popleft",
        "append appendleft",
        "append extend",
        "min max",
        "True False",
        "* **",
        "^ **",
        "/ //",
        "is ==",
    ],
    rewrites: &[
        (Place::Call, "$.split()", "$.strip()"),
        (Place::Call, "$.strip()", "$.split()"),
        (Place::Call, "$.rstrip()", "$.split()"),
        (Place::Call, "input()", "input().strip()"),
        (Place::Call, "input()", "input().split()"),
        (Place::Call, "input()", "int(input())"),
        (Place::Call, "input()", "list(input())"),
        (Place::Call, "$readline()", "$readline().strip()"),
        (Place::Call, "$.split()", "map(int, $.split())"),
        (Place::Call, "list($)", "list(map(int, $))"),
        (Place::Call, "deque($)", "deque(map(int, $))"),
        (Place::Call, "list($)", "deque($)"),
        (Place::Call, "int($)", "int($, 2)"),
        (Place::Call, "$.pop()", "$.pop(0)"),
        (Place::Call, "$.pop(0)", "$.pop()"),
        (Place::Call, "$.append($)", "$.insert(0, $)"),
        (Place::Call, "$.insert(0, $)", "$.append($)"),
        (Place::Call, "$.insert(-1, $)", "$.append($)"),
        (Place::Call, "range($, $)", "range($, $, -1)"),
        (Place::Call, "$.copy()", "[row.copy() for row in $]"),
        (Place::Operation, "[$] * $", "[$ for _ in range($)]"),
        (Place::Operation, "[$]*$", "[$ for _ in range($)]"),
        (Place::Element, "$", "int($)"),
        (Place::Value, "$", "$.copy()"),
        (Place::Value, "$", "[row.copy() for row in $]"),
        (Place::Value, "$[:]", "[row.copy() for row in $]"),
    ],
    resets: &["{name} = {value}", "{name}.clear()"],
    hazards: &[
        "os.remove",
        "unlink",
        "rmdir",
        "rmtree",
        "rename",
        "os.replace",
        "shutil.move",
        "system",
        "popen",
        "Popen",
        "subprocess.run",
        "subprocess.call",
        "check_call",
        "check_output",
        "fork",
        "kill",
        "exec",
        "eval",
    ],
};

/// Modules that need nothing from `site`.
const PLAIN_MODULES: &str = "sys collections copy itertools functools math heapq bisect operator queue typing io os types __future__";
/// What `site` adds, and the ways to find out that it has not run.
const NOTICES_SITE: &str = "exit quit help copyright credits license flags modules meta_path path prefix exec_prefix \
    orig_argv __import__ __builtins__ eval exec globals vars dir getattr";

/// `site` looks through all that is installed, which can take longer than the program itself.
fn entry(syntax: &Syntax) -> Entry {
    let is_listed = |list: &str, word: &str| list.split_whitespace().any(|listed| listed == word);
    let imports_plainly = |import: &Node| {
        let modules = import
            .field("module_name")
            .map_or_else(|| import.fields("name"), |module| vec![module]);
        modules.iter().all(|module| {
            module.tokens().first().is_some_and(|top| is_listed(PLAIN_MODULES, top.text()))
        })
    };
    let is_plain = syntax.all(Role::Import).iter().all(imports_plainly)
        && !syntax.has_errors()
        && !syntax
            .all(Role::Name)
            .iter()
            .any(|name| is_listed(NOTICES_SITE, name.text()) && !is_direction(*name));
    Entry { shortcut: is_plain.then_some("-S"), ..Entry::of_script(syntax) }
}

/// Learners call a direction `dir`. It is the built-in function only where it is called.
fn is_direction(name: Node) -> bool {
    name.text() == "dir" && !name.is_in(Role::Call)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn site_is_skipped_only_where_the_program_cannot_tell() {
        let skips = |text: &str| entry(&PYTHON.parse(text)).shortcut.is_some();
        assert!(skips("import sys, os\nfrom collections import deque as q\ndir = 1"));
        for text in [
            "exit()",
            "import numpy",
            "from site import x",
            "import sys\nsys.flags",
            "dir()",
            "exec('exit()')",
        ] {
            assert!(!skips(text), "{text}");
        }
    }
}
