//! Rust.

use crate::check::program::Harms;
use crate::check::program::language::{Allowance, Entry, Language, Start, Tool};
use crate::check::program::syntax::{Grammar, Role};

pub const RUST: Language = Language {
    name: "Rust",
    extensions: &["rs"],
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
    tool: Tool::named(&["rustc"]),
    compile: &["-O --edition 2021 {source} -o {binary}"],
    start: Start::Binary,
    sanitize: None,
    off_linux: &[],
    entry: Entry::of_main_function,
    idle_program: "fn main() {}\n",
    time: Allowance::NONE,
    memory: Allowance::NONE,
    error: r"(?m)(?:^error(?:\[\w+\])?: |panicked at .*\n)(.*)",
    has_innermost_frame_last: false,
    deeper_recursion: None,
    file_readers: &["File::open", "fs::read_to_string", "fs::read"],
    file_writers: &["File::create", "fs::write"],
    harms: Harms {
        safe: &[r#"\b fs::(File|read\w*) \b | \b (create|write)\("cogwheel-"#],
        harmful: &[r"\b (fs|create\w*|options|OpenOptions|Command|extern) \b"],
    },
    prints: &["print", "println", "write", "writeln"],
    print_like: |_, text| format!("print!({text})"),
    group: ["{ ", " }"],
    idle_statement: "{text};",
    whole_input: None,
    refused_by_judges: &[],
    refused_by_swea: &[],
    repair: None,
};
