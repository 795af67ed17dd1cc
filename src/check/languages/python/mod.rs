//! Python.

mod edits;

use super::{
    Batching, Commands, Entry, Errors, Harms, Headers, Io, JudgesRules, Language, Start, Tool,
};
use super::{Variant, as_scripts};
use crate::check::syntax::{Grammar, Node, Role, Syntax};
use crate::solutions::WrittenIn;

pub const PYTHON: Language = Language {
    name: "Python",
    extensions: &["py"],
    labels: &["python", "ipython", "pypy"],
    taught_in: WrittenIn::Python,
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
            (Role::Catch, "except_clause"),
            (Role::Jump, "break_statement continue_statement return_statement"),
            (Role::Function, "function_definition"),
            (Role::Class, "class_definition"),
            (Role::Import, "import_statement import_from_statement"),
            (Role::Directive, "global_statement nonlocal_statement"),
            (Role::Comment, "comment"),
        ],
    },
    entry,
    commands: Commands {
        tool: Tool {
            // A shim costs more than the run itself, and chooses by the folder that it is run in.
            ask_paths: &["-c", "import sys; print(sys.executable); print(sys.base_prefix)"],
            ..Tool::named(if cfg!(windows) {
                &["py", "python", "python3"]
            } else {
                &["python3", "python"]
            })
        },
        compile: &["-W ignore -S -m py_compile {source}"],
        start: Start::Tool(&["-W ignore {start} {path}"]),
        profiles: &[],
        headers: |_| Headers::default(),
        off_linux: &[("os.system(\"pause\")", "0"), ("open(\"/dev/stdin\")", "open(0)")],
        // With an import that needs `site`, which reads more of the installation.
        idle_program: "import os",
    },
    judge: JudgesRules {
        time: [3, 2],
        memory: [2, 32],
        refused_by_swea: &["sys"],
        ..JudgesRules::PLAIN
    },
    errors: Errors {
        pattern: r"(?m)^(?:Sorry: )?([\w.]*(?:Error|Exception|Iteration)\b.*)",
        missing_module: "No module named '(.*)'",
        has_innermost_frame_last: true,
        out_of_memory: "MemoryError",
        stack_overflow: "RecursionError",
        deeper_recursion: Some("sys.setrecursionlimit(10000)"),
        hints: &[
            ("empty", "expected an indented block"),
            ("foreign", r"^SyntaxError.*\n.*(else if |&&|\|\||\+\+)"),
            ("index", "out of range|KeyError"),
            ("blank", r"base 10: '(\\n| )'"),
            ("reading", "ValueError|EOFError"),
            ("shadowed", "'(int|list)' object is not callable"),
            ("global", "UnboundLocalError"),
            ("fixed-string", "'str' object (does not support item|has no attr)"),
            ("text", "'int' and 'str'|'str' and 'int'|unary -: 'str'|not str"),
            ("uncalled", "'method'|'function'|function_or_method'"),
            ("undefined", "NameError"),
            ("nothing", "'NoneType'"),
        ],
    },
    io: Io {
        reads: &["input", "stdin", "readline", "read", "next", "split"],
        prints: &["print", "pprint", "write"],
        file_readers: &["open", "Path"],
        file_writers: &[],
        print_like: |_, text| format!("__import__('builtins').print({text}, end='', flush=True)"),
        group: ["", ""],
        idle_statement: "{text}",
        read_all: Some("open({file}).read().strip()"),
        booleans: ["False", "True"],
    },
    harms: HARMS,
    recorded: Some(|syntax| {
        Variant::of(include_str!("recorder.py")).with_file("program.py", syntax.text())
    }),
    repair: Some((
        edits::IDIOMS,
        Batching {
            burn: "cogwheel__burn",
            size: 300,
            combine: |versions| as_scripts(include_str!("harness.py"), "py", versions),
        },
    )),
};

const HARMS: Harms = Harms {
    safe: &[
        r#"\b os\.system\(\s*["'](?i:pause|cls|clear)["']\s*\)"#,
        r"\b os\.(path|read|fstat|getcwd|getenv|environ|name) \b",
        r"\b import [\t\ ]+ (sys [\t\ ,]+ os | os [\t\ ,]+ (sys|io) | io [\t\ ,]+ os | os) [\t\ ]* $",
        // Only these modules are known. Any other may do anything.
        r"\b (from|import) ([\t\ ,]+ (sys|collections|copy|math|itertools|functools|heapq|bisect|operator
            |queue|typing|io|time|re|string|random|dataclasses|enum|pprint|threading|array|pathlib
            |__future__))+ (\s+ import \b | (\s+ as \s+ \w+)? [\t\ ]* ($|;))",
        r#"(^|[\s(=\[,]) open\(\s*("cogwheel- | (?u:[^(),*])+ (,\s*["']r[bt]?["'])? (,\s*encoding=(?u:[^(),])+)?\))"#,
        r#"\b stdout\s*=\s*open\(\s*["'][\w.]+["']"#,
    ],
    harmful: &[
        r"\b (import|os|open|FileIO|eval|exec|getattr|__import__|__builtins__|modules) \b",
        r"\.\s* (write_text|write_bytes|unlink|rename|rmdir|mkdir|touch|chmod|\w+link_to) \b",
        r"\.replace\((?u:[^,])*\)",
    ],
};

/// What can be imported without `site`, as far as solutions go.
const PLAIN_IMPORTS: &str = "sys stdin stdout collections deque defaultdict copy deepcopy math";

/// `site` looks through all that is installed, which can take longer than the program itself.
fn entry(syntax: &Syntax) -> Entry {
    let is_plain = |name: Node| PLAIN_IMPORTS.split(' ').any(|plain| plain == name.text());
    let mut imported =
        syntax.all(Role::Import).into_iter().flat_map(|import| import.all(Role::Name));
    let needs_site = !imported.all(is_plain) || syntax.root().mentions(&["exit", "quit"]);
    Entry { start_with: if needs_site { "" } else { "-S" }.into(), ..Entry::of_script(syntax) }
}
