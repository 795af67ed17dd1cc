//! The learner's source. It is never altered, so any line shown is theirs.

mod error_message;
mod note;
mod notebook;
mod text_file;

use std::fmt;
use std::path::Path;
use std::sync::LazyLock;

use regex::{Captures, Regex, escape};

use super::languages::Language;
use super::syntax::Syntax;
use super::{CheckError, Result};
pub use error_message::{ErrorMessage, lines_named};
pub use text_file::TextFile;

/// Fifty times a long solution. A syntax tree takes some 200 times the memory of its text.
pub const MAX_PROGRAM_BYTES: usize = 256 << 10;

/// How a program is kept in its file.
pub enum Keeping {
    Alone,
    /// In the block that starts on this line, which is the last of this many programs. A later
    /// block that also reads input may have been passed over.
    Note {
        line: usize,
        programs: usize,
        passed_over: Option<usize>,
    },
    /// For each line of the program, its cell and its number there.
    Notebook(Vec<(usize, usize)>),
}

struct Kept {
    language: &'static Language,
    code: String,
    keeping: Keeping,
}

pub struct Source {
    pub language: &'static Language,
    /// As the language's tools want it.
    pub extension: &'static str,
    pub file_name: String,
    /// The names of the files beside it, which are not judged.
    pub other_files: Vec<String>,
    /// With its own line ends and byte order mark, for a diff that applies to the file.
    pub as_saved: String,
    /// Of the text with an LF at the end of every line.
    pub syntax: Syntax,
    pub keeping: Keeping,
}

impl Source {
    /// `path` gives it a name and a language.
    pub fn new(path: &Path, file: &TextFile) -> Result<Self> {
        let Kept { language, mut code, keeping } = if is_note(path) {
            note::read(&file.text())?
        } else if is_notebook(path) {
            notebook::read(&file.text())?
        } else {
            let (language, _) = Language::of_path(path).ok_or(CheckError::UnknownLanguage)?;
            if file.0.len() > MAX_PROGRAM_BYTES {
                return Err(CheckError::ProgramTooLarge);
            }
            Kept { language, code: file.text(), keeping: Keeping::Alone }
        };
        let as_saved = match keeping {
            Keeping::Notebook(_) => code.clone(),
            _ => format!("{}{}", file.byte_order_mark(), file.decoded()),
        };
        code.extend((!code.ends_with('\n')).then_some('\n'));
        Ok(Self {
            language,
            extension: Language::of_path(path).map_or(language.extensions[0], |(_, known)| known),
            other_files: Vec::new(),
            file_name: path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
            as_saved,
            syntax: language.parse(code),
            keeping,
        })
    }

    /// As if the learner had saved this program alone, under the same name.
    pub fn with_text(&self, text: &str) -> Self {
        Self {
            file_name: self.file_name.clone(),
            other_files: Vec::new(),
            as_saved: text.into(),
            syntax: self.language.parse(text),
            keeping: Keeping::Alone,
            ..*self
        }
    }

    pub fn text(&self) -> &str {
        self.syntax.text()
    }

    /// Counted from 1.
    pub fn line(&self, number: usize) -> Option<&str> {
        self.text().lines().nth(number.checked_sub(1)?)
    }

    /// Where the learner finds this line of the text.
    pub fn locate(&self, line: usize) -> Location {
        if let Keeping::Notebook(places) = &self.keeping
            && let Some(&(cell, line)) = line.checked_sub(1).and_then(|index| places.get(index))
        {
            return Location { cell: Some(cell), line };
        }
        Location { cell: None, line }
    }

    /// What a compiler or a runtime said, with each line of this file as the learner finds it.
    pub fn relocated(&self, said: &str) -> String {
        if !matches!(self.keeping, Keeping::Notebook(_)) {
            return said.into();
        }
        let relocate = |groups: &Captures| match groups[2].parse() {
            Ok(line) => format!("{}{}", &groups[1], self.locate(line)),
            Err(_) => groups[0].to_owned(),
        };
        self.mention_of_line().replace_all(said, relocate).into()
    }

    /// Its groups are this file's name as a message has it, and a line's number.
    fn mention_of_line(&self) -> Regex {
        let pattern = format!(r#"((?:^|[\s("/]){}"?(?::|, line ))(\d+)"#, escape(&self.file_name));
        Regex::new(&pattern).expect("an escaped name")
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Location {
    pub cell: Option<usize>,
    pub line: usize,
}

impl fmt::Display for Location {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.cell {
            Some(cell) => out.pad(&format!("{cell}:{}", self.line)),
            None => self.line.fmt(out),
        }
    }
}

pub fn is_note(path: &Path) -> bool {
    has_extension(path, "md") || has_extension(path, "markdown")
}

pub fn is_notebook(path: &Path) -> bool {
    has_extension(path, "ipynb")
}

fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}

/// `code` has no comments.
pub fn reads_input(code: &str) -> bool {
    static WAYS: LazyLock<Regex> = LazyLock::new(|| {
        let ways = r"(?-u)\binput\s*\(|\binput\w*\.txt|stdin|scanf|\bcin\b|ifstream|System\.in\b|readFile|getchar|\bgets\b|open\(0";
        Regex::new(ways).expect("a valid pattern")
    });
    WAYS.is_match(code)
}

/// The same for a text that has not been parsed, in any language.
pub fn may_read_input(text: &str) -> bool {
    static WAYS: LazyLock<Regex> = LazyLock::new(|| {
        let ways =
            r"(?i-u)read_?(ln|line)|stdin|system\.in\b|fmt\.f?scan|getline|getcontents|io\.read";
        Regex::new(ways).expect("a valid pattern")
    });
    reads_input(text) || WAYS.is_match(text)
}
