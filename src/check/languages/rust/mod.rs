//! Rust.

use super::{Commands, Entry, Errors, Harms, Headers, Io, JudgesRules, Language, Start, Tool};
use crate::check::syntax::{Grammar, Role};
use crate::solutions::WrittenIn;

pub const RUST: Language = Language {
    name: "Rust",
    extensions: &["rs"],
    labels: &["rust"],
    taught_in: WrittenIn::Python,
    grammar: Grammar {
        parser: || tree_sitter_rust::LANGUAGE.into(),
        roles: &[
            (Role::Text, "string_literal raw_string_literal char_literal"),
            (Role::Call, "call_expression"),
            (Role::Arguments, "arguments"),
            (Role::Declaration, "let_declaration"),
            (Role::Block, "block source_file"),
            (Role::Function, "function_item"),
            (Role::Import, "use_declaration"),
            (Role::Comment, "line_comment block_comment"),
        ],
    },
    entry: Entry::of_main_function,
    commands: Commands {
        tool: Tool { ask_paths: &["--print", "sysroot"], ..Tool::named(&["rustc"]) },
        compile: &["-O --edition 2021 {source} -o {binary}"],
        start: Start::Binary,
        profiles: &[],
        headers: |_| Headers::default(),
        off_linux: &[],
        idle_program: "fn main() {}\n",
    },
    judge: JudgesRules::PLAIN,
    errors: Errors {
        pattern: r"(?m)(?:^error(?:\[\w+\])?: |panicked at .*\n)(.*)",
        missing_module: r"file not found for module `(\w+)`",
        has_innermost_frame_last: false,
        out_of_memory: "memory allocation of",
        stack_overflow: "overflowed its stack",
        deeper_recursion: None,
        hints: &[],
    },
    io: Io {
        reads: &["stdin"],
        prints: &["print", "println", "write", "writeln"],
        file_readers: &["File::open", "fs::read_to_string", "fs::read"],
        file_writers: &["File::create", "fs::write"],
        print_like: |_, text| format!("print!({text})"),
        group: ["{ ", " }"],
        idle_statement: "{text};",
        read_all: None,
        booleans: ["false", "true"],
    },
    harms: Harms {
        safe: &[r#"\b fs::(File|read\w*) \b | \b (create|write)\("cogwheel-"#],
        harmful: &[r"\b (fs|create\w*|options|OpenOptions|Command|extern) \b"],
    },
    recorded: None,
    repair: None,
};
