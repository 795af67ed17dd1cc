//! The program in a Markdown note or a Jupyter notebook.

use std::path::Path;

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};
use regex::Regex;
use serde::Deserialize;

use super::syntax::Role;
use super::{Language, reads_input};

/// What a fence or a kernel calls a language, where that is not its extension.
const NAMES: [(&str, &str); 8] = [
    ("python", "py"),
    ("python3", "py"),
    ("pypy3", "py"),
    ("javascript", "js"),
    ("jsx", "js"),
    ("node", "js"),
    ("rust", "rs"),
    ("c++17", "cpp"),
];
/// For a fence with no name. C is taken for C++.
const GUESSES: [&str; 4] = ["py", "java", "cpp", "js"];

/// How a program is kept in its file.
pub enum Keeping {
    Alone,
    /// In the block that starts on this line, which is the last of this many programs.
    Note {
        line: usize,
        programs: usize,
    },
    /// For each line of the program, its cell and its number there.
    Notebook(Vec<(usize, usize)>),
}

pub struct Kept {
    pub language: &'static Language,
    pub code: String,
    pub keeping: Keeping,
}

pub fn is_note(path: &Path) -> bool {
    has_extension(path, "md") || has_extension(path, "markdown")
}

pub fn is_notebook(path: &Path) -> bool {
    has_extension(path, "ipynb")
}

fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(wanted))
}

/// The last whole program, since earlier ones are earlier tries. Blank lines stand for what is
/// above it, so its lines have the note's own numbers.
pub fn in_note(markdown: &str) -> Option<Kept> {
    let mut programs = Vec::new();
    let mut open_block = None;
    for (event, range) in Parser::new(markdown).into_offset_iter() {
        match (event, &mut open_block) {
            (Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))), _) => {
                open_block = Some((info, String::new()));
            }
            (Event::Text(text), Some((_, code))) => *code += &text,
            (Event::End(TagEnd::CodeBlock), Some((info, code))) => {
                if let Some(language) = language_of_program(info, code) {
                    programs.push((language, std::mem::take(code), range.start));
                }
                open_block = None;
            }
            _ => {}
        }
    }
    let count = programs.len();
    let (language, code, start) = programs.pop()?;
    let line = markdown[..start].matches('\n').count() + 1;
    let keeping = Keeping::Note { line, programs: count };
    Some(Kept { language, code: "\n".repeat(line) + &code, keeping })
}

/// `None` unless the code reads, prints, and has a place to start.
fn language_of_program(info: &str, code: &str) -> Option<&'static Language> {
    let parses = |language: &&Language| !language.parse(code).has_errors();
    let language = match info.split([' ', ',', '=', ':', '{']).next() {
        Some("") | None => GUESSES.into_iter().filter_map(named).find(parses)?,
        Some(name) => named(name)?,
    };
    let syntax = language.parse(code);
    let is_whole = reads_input(&syntax.blanked(&[Role::Comment]))
        && syntax.root().mentions(language.prints)
        && (language.entry)(&syntax).has_main;
    is_whole.then_some(language)
}

fn named(name: &str) -> Option<&'static Language> {
    let known = NAMES.iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
    let extension = known.map_or(name, |(_, extension)| extension);
    Some(Language::of_path(&Path::new("main").with_added_extension(extension))?.0)
}

#[derive(Deserialize)]
struct Notebook {
    cells: Vec<Cell>,
    #[serde(default)]
    metadata: serde_json::Value,
}

#[derive(Deserialize)]
struct Cell {
    cell_type: String,
    source: CellText,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum CellText {
    Whole(String),
    Lines(Vec<String>),
}

/// The code cells, one after another, with their magics and shell commands left out.
pub fn in_notebook(json: &str) -> serde_json::Result<Option<Kept>> {
    let notebook: Notebook = serde_json::from_str(json)?;
    let magic = Regex::new(r"^(\s*)(%%?[a-z]|![^=])").expect("a valid pattern");
    let foreign = Regex::new(r"^\s*%%(bash|sh|script|html|markdown|latex|js|javascript|sql)\b");
    let foreign = foreign.expect("a valid pattern");
    let (mut code, mut places) = (String::new(), Vec::new());
    for (cell_number, cell) in (1..).zip(notebook.cells) {
        let text = match cell.source {
            CellText::Whole(text) => text,
            CellText::Lines(lines) => lines.concat(),
        };
        if cell.cell_type != "code" || foreign.is_match(&text) {
            continue;
        }
        for (number, line) in (1..).zip(text.lines()) {
            match magic.captures(line).map(|found| found[1].to_owned()) {
                None => code += line,
                Some(indent) if indent.is_empty() => {}
                Some(indent) => code += &(indent + "pass"),
            }
            code.push('\n');
            places.push((cell_number, number));
        }
    }
    let kernel = notebook.metadata["kernelspec"]["language"].as_str().unwrap_or("python");
    let Some(language) = named(kernel) else { return Ok(None) };
    let has_code = !code.trim().is_empty();
    Ok(has_code.then_some(Kept { language, code, keeping: Keeping::Notebook(places) }))
}
