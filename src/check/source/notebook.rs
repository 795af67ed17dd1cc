//! The program in a Jupyter notebook: its code cells as `IPython` reads them, line for line.

use std::sync::LazyLock;

use regex::Regex;
use serde::Deserialize;

use super::{Keeping, Kept, MAX_PROGRAM_BYTES};
use crate::check::languages::Language;
use crate::check::{CheckError, Result};

/// Magics that run the Python that they are given. To any other, it is data or another language.
const RUNNERS: [&str; 8] =
    ["time", "timeit", "capture", "prun", "debug", "python", "python3", "pypy"];

static PROMPT: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^(>>>|\.\.\.|In \[\d+\]:|\s*\.{3,}:)( |$)"));
/// In a cell of one line, a magic needs no `%`.
static BARE_MAGIC: LazyLock<Regex> = LazyLock::new(|| {
    let names = "pip|conda|cd|ls|pwd|cat|mkdir|env|run|reset|whos?|matplotlib|load_ext|time|timeit";
    pattern(&format!(r#"^({names})(\s*$|\s+([\w./~"']|--?\w))"#))
});
/// Up to the statement that it runs.
static LINE_RUNNER: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^%(time|timeit|prun)(\s+(-[nrpslTD]\s*\S+|--?[a-z][a-z-]*\b))*\s+"));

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

pub(super) fn read(json: &str) -> Result<Kept> {
    let Notebook { cells, metadata } =
        serde_json::from_str(json).map_err(CheckError::BrokenNotebook)?;
    let kernel = metadata["kernelspec"]["language"].as_str();
    let kernel = kernel.or(metadata["language_info"]["name"].as_str()).unwrap_or("python");
    let language = Language::named(kernel).ok_or(CheckError::UnknownLanguage)?;
    let (mut lines, mut bytes) = (Vec::new(), 0);
    for (cell_number, cell) in (1..).zip(cells) {
        let text = match cell.source {
            CellText::Whole(text) => text,
            CellText::Lines(lines) => lines.concat(),
        };
        if cell.cell_type != "code" || is_data(&text) {
            continue;
        }
        bytes += text.len();
        if bytes > MAX_PROGRAM_BYTES {
            return Err(CheckError::ProgramTooLarge);
        }
        let is_python = language.extensions.contains(&"py");
        let code = if is_python { python(&text) } else { text.lines().map(Into::into).collect() };
        lines.extend(code.into_iter().zip((1..).map(|number| (cell_number, number))));
    }
    if lines.iter().all(|(line, _)| is_idle(line)) {
        return Err(CheckError::NoProgram);
    }
    // Any cell may start with one, but a file must.
    lines.sort_by_key(|(line, _)| !line.starts_with("from __future__ ") || line.contains('('));
    let (code, places) = lines.into_iter().map(|(line, place)| (line + "\n", place)).unzip();
    Ok(Kept { language, code, keeping: Keeping::Notebook(places) })
}

fn is_idle(line: &str) -> bool {
    line.trim_start().chars().next().is_none_or(|first| first == '#')
}

fn is_data(cell: &str) -> bool {
    let lines = cell.lines().filter(|line| !is_idle(line));
    lines.map_while(|line| line.trim_start().strip_prefix("%%")).any(|magic| {
        let name = magic.split_whitespace().find(|&word| word != "script");
        !name.is_some_and(|name| RUNNERS.contains(&name) || name.ends_with('?'))
    })
}

/// One line of plain Python for each of the cell's.
fn python(cell: &str) -> Vec<String> {
    let mut code = cell.lines().filter(|line| !is_idle(line));
    let first = code.find(|line| !line.trim_start().starts_with("%%")).unwrap_or_default();
    let margin = &first[..first.len() - first.trim_start_matches([' ', '\t']).len()];
    let has_prompts = [">>>", "In ["].iter().any(|start| first.trim_start().starts_with(start));
    if cell.trim().lines().count() == 1 && BARE_MAGIC.is_match(cell.trim()) {
        return python(&cell.replacen(first.trim(), &format!("%{}", first.trim()), 1));
    }
    let (mut nesting, mut is_in_magic) = (Nesting::default(), false);
    let plain = |line: &str| {
        let line = line.strip_prefix(margin).unwrap_or(line);
        let line = if has_prompts { PROMPT.replace(line, "") } else { line.into() };
        let changed = if is_in_magic {
            Some(String::new())
        } else {
            nesting.is_between_statements().then(|| without_magic(&line)).flatten()
        };
        is_in_magic =
            line.ends_with('\\') && changed.as_ref().is_some_and(|new| !new.ends_with('\\'));
        let line = changed.unwrap_or_else(|| line.into());
        nesting.read(&line);
        line
    };
    cell.lines().map(plain).collect()
}

/// For the first line of a statement. `None` if it is Python as it stands.
fn without_magic(line: &str) -> Option<String> {
    let statement = line.trim();
    let indent = &line[..line.len() - line.trim_start().len()];
    let ends_in_code = |start: &str| Nesting::default().read(start);
    let run = |magic: &str| Some(magic[LINE_RUNNER.find(magic)?.end()..].to_owned());
    if statement.starts_with(['%', '!', '?']) || statement.ends_with('?') && ends_in_code(line) {
        let code = run(statement).filter(|code| !code.starts_with(['%', '!']));
        let is_needed = !indent.is_empty() && !statement.starts_with("%%");
        let code = code.or(is_needed.then(|| "pass".into()));
        return Some(code.map(|code| format!("{indent}{code}")).unwrap_or_default());
    }
    let (names, value) = line.split_once('=').filter(|(names, _)| ends_in_code(names))?;
    let value = match value.trim().chars().next()? {
        '!' => "[]".into(),
        '%' => run(value.trim()).unwrap_or_else(|| "None".into()),
        _ => return None,
    };
    Some(format!("{names}= {value}"))
}

/// What the lines so far have left open.
#[derive(Default)]
struct Nesting {
    brackets: usize,
    quote: Option<&'static str>,
    is_continued: bool,
}

impl Nesting {
    fn is_between_statements(&self) -> bool {
        self.brackets == 0 && self.quote.is_none() && !self.is_continued
    }

    /// Whether the line ends outside any bracket, string or comment.
    fn read(&mut self, line: &str) -> bool {
        let mut rest = line.as_bytes();
        self.is_continued = false;
        while let Some(&byte) = rest.first() {
            let mut length = 1;
            let mut quotes = ["\"\"\"", "'''", "\"", "'"].into_iter();
            let is_next = |quote: &&str| rest.starts_with(quote.as_bytes());
            match (byte, self.quote) {
                (b'\\', _) => (length, self.is_continued) = (2, rest.len() == 1),
                (_, Some(quote)) if is_next(&quote) => (length, self.quote) = (quote.len(), None),
                (b'#', None) => return false,
                (b'(' | b'[' | b'{', None) => self.brackets += 1,
                (b')' | b']' | b'}', None) => self.brackets = self.brackets.saturating_sub(1),
                (b'"' | b'\'', None) => {
                    self.quote = quotes.find(is_next);
                    length = self.quote.map_or(1, str::len);
                }
                _ => {}
            }
            rest = rest.get(length..).unwrap_or_default();
        }
        self.is_between_statements()
    }
}

fn pattern(pattern: &str) -> Regex {
    Regex::new(pattern).expect("a valid pattern")
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn magics_become_what_they_run() {
        for (cell, code) in [
            ("%%time\n%%capture out\n  f()\n  if a:\n    g()", "\n\nf()\nif a:\n  g()"),
            ("\n    a = 1\n    !ls", "\na = 1\n"),
            ("%time f(a)\n%timeit -n 1 -r1 -q g()\na = %time f()", "f(a)\ng()\na = f()"),
            ("%time a = 1 + \\\n  2", "a = 1 + \\\n  2"),
            ("if a:\n  !echo it's (\n  %time f()\n%cd a", "if a:\n  pass\n  f()\n"),
            ("!pip install \\\n  gears\nf()", "\n\nf()"),
            ("a?\n??a.b\n%time?\nf()", "\n\n\nf()"),
            ("a = !ls\nb['c']=%pwd", "a = []\nb['c']= None"),
            (">>> if a:\n...     f()", "if a:\n    f()"),
            ("In [1]: if a:\n   ...:     f()", "if a:\n    f()"),
            ("pip install gears", ""),
            ("time f()", "f()"),
        ] {
            assert_eq!(python(cell).join("\n"), code, "{cell}");
        }
    }

    #[test]
    fn python_that_resembles_a_magic_is_left_alone() {
        for cell in [
            "a = (b  # )\n  %len(c)\n  != d)",
            "a = b \\\n  %c",
            "a = '''it's\n%time\n!ls\nwhy?\n'''",
            "a = ['\\')', \"#\", b\n%c]",
            "f()  # why?\n# a = !b\nprint('a=%d' % b)\na %= b",
            "time = 0",
        ] {
            assert_eq!(python(cell).join("\n"), cell);
        }
    }

    #[test]
    fn data_cells_are_left_out_and_every_line_keeps_its_place() {
        let cells = ["a = 1", "\n%%bash\nls", "%%new\n1 2", "from __future__ import annotations"];
        let cells = cells.map(|text| json!({"cell_type": "code", "source": text}));
        let kept = read(&json!({"cells": cells}).to_string()).unwrap();
        assert_eq!(kept.code, "from __future__ import annotations\na = 1\n");
        assert!(matches!(kept.keeping, Keeping::Notebook(places) if places == [(4, 1), (1, 1)]));
    }
}
