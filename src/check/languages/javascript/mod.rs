//! JavaScript, on Node.

mod edits;

use super::instrument::{Hooks, declared_names, instrumented};
use super::{
    Batching, Commands, Entry, Errors, Harms, Headers, Io, JudgesRules, Language, Start, Tool,
};
use super::{Variant, as_scripts};
use crate::check::syntax::{Grammar, Role, Syntax};
use crate::solutions::WrittenIn;

/// In KiB. Node crashes if it is promised more than the system gives.
const STACK: &str = if cfg!(windows) {
    "--stack-size=7600"
} else if cfg!(target_os = "macos") {
    "--stack-size=62000"
} else {
    "--stack-size=65536"
};

pub const JAVASCRIPT: Language = Language {
    name: "JavaScript",
    extensions: &["js", "cjs", "mjs"],
    labels: &["javascript", "jsx", "node"],
    taught_in: WrittenIn::Java,
    grammar: Grammar {
        parser: || tree_sitter_javascript::LANGUAGE.into(),
        roles: &[
            (Role::Number, "number"),
            (Role::Text, "string template_string"),
            (Role::Name, "identifier"),
            (Role::Member, "member_expression"),
            (Role::Subscript, "subscript_expression"),
            (Role::Call, "call_expression new_expression"),
            (Role::Arguments, "arguments"),
            (Role::Parameters, "formal_parameters"),
            (Role::Brackets, "parenthesized_expression"),
            (Role::Unary, "unary_expression"),
            (Role::Binary, "binary_expression"),
            (Role::Ternary, "ternary_expression"),
            (
                Role::Assignment,
                "assignment_expression augmented_assignment_expression update_expression",
            ),
            (Role::Declaration, "lexical_declaration variable_declaration"),
            (Role::Declarator, "variable_declarator"),
            (Role::Block, "statement_block program switch_case"),
            (Role::If, "if_statement"),
            (Role::Else, "else_clause"),
            (Role::Loop, "for_statement for_in_statement while_statement do_statement"),
            (Role::Catch, "catch_clause"),
            (Role::Jump, "break_statement continue_statement return_statement"),
            (
                Role::Function,
                "function_declaration function_expression arrow_function method_definition",
            ),
            (Role::Class, "class_declaration"),
            (Role::Import, "import_statement"),
            (Role::Comment, "comment"),
        ],
    },
    entry,
    commands: Commands {
        tool: Tool { ask_paths: &["-p", "process.execPath"], ..Tool::named(&["node", "nodejs"]) },
        compile: &["--check {source}"],
        start: Start::Tool(&[STACK, "{path}"]),
        profiles: &[],
        headers: |_| Headers::default(),
        off_linux: &[("\"/dev/stdin\"", "0"), ("process.platform", "\"linux\"")],
        idle_program: "",
    },
    judge: JudgesRules { time: [3, 2], memory: [2, 0], ..JudgesRules::PLAIN },
    errors: Errors {
        pattern: r"(?m)^(\w*Error\b.*)",
        missing_module: "Cannot find module '(.*)'",
        has_innermost_frame_last: false,
        out_of_memory: "heap out of memory",
        stack_overflow: "Maximum call stack size",
        deeper_recursion: None,
        hints: &[("index", "of undefined"), ("undefined", "is not defined")],
    },
    io: Io {
        reads: &["input", "stdin", "readline", "readFileSync", "split", "parseInt"],
        prints: &["log", "table", "write"],
        file_readers: &["readFileSync", "readFile", "createReadStream"],
        file_writers: &["writeFileSync", "appendFileSync", "createWriteStream"],
        print_like: |_, text| format!("process.stdout.write({text})"),
        group: ["{ ", " }"],
        idle_statement: "void {text};",
        read_all: Some(r#"require("fs").readFileSync({file}, "utf8").trim()"#),
        booleans: ["false", "true"],
    },
    harms: HARMS,
    recorded: Some(recorded),
    repair: Some((
        edits::IDIOMS,
        Batching {
            burn: "cogwheel__burn",
            size: 300,
            combine: |versions| as_scripts(include_str!("harness.cjs"), "js", versions),
        },
    )),
};

const HOOKS: Hooks = Hooks {
    at: "cogwheel__recorder.at",
    caught: Some("cogwheel__recorder.caught"),
    runs_top_level: true,
    declared: |declaration| {
        let see = |name| format!("cogwheel__recorder.see(\"{name}\", () => {name}); ");
        declared_names(declaration, |_| true).into_iter().map(see).collect()
    },
    assigned: |_| String::new(),
    are_expressions: true,
    function: |_, parameters| {
        let start = format!(" cogwheel__recorder.enter(); try {{ {parameters}");
        [start, " } finally { cogwheel__recorder.leave(); } ".into()]
    },
};

fn recorded(syntax: &Syntax) -> Variant {
    let is_module = !syntax.all(Role::Import).is_empty();
    let load = if is_module { "import './recorder.cjs'; " } else { "require('./recorder.cjs'); " };
    Variant::of(load.to_owned() + &instrumented(syntax, &HOOKS, Vec::new()))
        .with_file("recorder.cjs", include_str!("recorder.cjs"))
}

fn entry(syntax: &Syntax) -> Entry {
    let mut entry = Entry::of_script(syntax);
    // Untold, Node takes the kind from a folder above, or guesses it and then checks no syntax.
    let tokens = syntax.root().tokens();
    let is_module = tokens.windows(2).any(|pair| {
        ["import", "export"].contains(&pair[0].text()) && !["(", ":"].contains(&pair[1].text())
    });
    let package = if is_module { r#"{"type": "module"}"# } else { r#"{"type": "commonjs"}"# };
    entry.extra = Some(("package.json", package));

    // On the judge, these are standard input too.
    let stdin = if cfg!(target_os = "linux") { "\"/dev/stdin\"" } else { "0" };
    for text in syntax.all(Role::Text) {
        if ["./dev/stdin", "dev/stdin"].contains(&text.text().trim_matches(['"', '\'', '`'])) {
            entry.splices.push(text.replaced_by(stdin));
        }
    }
    entry
}

const HARMS: Harms = Harms {
    safe: &[
        r#"\b (require\s*\(|from)\s*["'`](node:)?(fs|readline|path|util|assert|process)["'`]"#,
        r#"\b \w+\s*\(\s*"cogwheel- | \b require\.main"#,
    ],
    harmful: &[
        r#"\b (require|eval|Function|binding|kill) \b | \b from\s*["'] | \b import\s*[("']"#,
        r"\b ((write|append|copy)File|rmdir|mkdir|unlink|rename|truncate)(Sync)? \b",
        r"\b (symlink|chmod)(Sync)? \b | WriteStream | \b fs\s*\[",
        // Alone, these are usual names for variables.
        r"\b (cp|rm|link|open)(Sync\b|\s*[(:]) | \.\s*(cp|rm|link|open)\b",
    ],
};
