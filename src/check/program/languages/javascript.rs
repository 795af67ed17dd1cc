//! JavaScript, on Node.

use crate::check::program::language::{Allowance, Entry, Language, Start, Tool};
use crate::check::program::syntax::{Grammar, Role, Syntax};
use crate::check::program::{Batching, Harms, Idioms, Isolation};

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
    tool: Tool {
        ask_real_path: Some(["-p", "process.execPath"]),
        ..Tool::named(&["node", "nodejs"])
    },
    compile: &["--check {source}"],
    start: Start::Tool(&[STACK, "{path}"]),
    sanitize: None,
    off_linux: &[("\"/dev/stdin\"", "0"), ("process.platform", "\"linux\"")],
    entry,
    idle_program: "",
    time: Allowance(3, 2),
    memory: Allowance(2, 0),
    error: r"(?m)^(\w*Error\b.*)",
    has_innermost_frame_last: false,
    deeper_recursion: None,
    file_readers: &["readFileSync", "readFile", "createReadStream"],
    file_writers: &["writeFileSync", "appendFileSync", "createWriteStream"],
    harms: HARMS,
    prints: &["log", "table", "write"],
    print_like: |_, text| format!("process.stdout.write({text})"),
    group: ["{ ", " }"],
    idle_statement: "void {text};",
    whole_input: Some(r#"require("fs").readFileSync("cogwheel-input.txt", "utf8").trim()"#),
    refused_by_judges: &[],
    refused_by_swea: &[],
    repair: Some((
        IDIOMS,
        Batching {
            isolation: Isolation::Scripts,
            harness: include_str!("harness.cjs"),
            compile: "",
            burn: "cogwheelBurn",
            fuel: 5_000,
            size: 300,
        },
    )),
};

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

const IDIOMS: Idioms = Idioms {
    has_braces: true,
    and: "&&",
    or: "||",
    copy: "{name} = {other}.map((row) => [...row])",
    shallow_copy: Some("[...{other}]"),
    declare: "const ",
    print: "console.log({name})",
    whole_input: Some(r#"require("fs").readFileSync(0, "utf8").trim()"#),
    imports: &[
        (r#"const fs = require("fs");"#, "fs"),
        (r#"const readline = require("readline");"#, "readline"),
    ],
    resets: &["{name} = {value}", "{name}.fill(0)", "{name}.length = 0"],
};
