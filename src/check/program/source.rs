//! The learner's source. It is never altered, so any line shown is theirs.

use std::fmt;
use std::path::{Path, PathBuf};

use regex::{Captures, Regex, escape};

use super::note::{self, Keeping, Kept};
use super::syntax::Syntax;
use super::{Language, read_text};
use crate::check::error::{CheckError, Result};

pub struct Source {
    pub language: &'static Language,
    /// As the language's tools want it.
    pub extension: &'static str,
    pub path: PathBuf,
    pub file_name: String,
    /// With its own line ends and byte order mark, for a diff that applies to the file.
    pub as_saved: String,
    /// Of the text with LF line ends.
    pub syntax: Syntax,
    pub keeping: Keeping,
}

impl Source {
    pub fn load(path: &Path) -> Result<Self> {
        let file = read_text(path)?;
        let mut as_saved = format!("{}{}", file.byte_order_mark(), file.decoded());
        let Kept { language, code, keeping } = if note::is_note(path) {
            note::in_note(&file.text()).ok_or(CheckError::NoProgram)?
        } else if note::is_notebook(path) {
            let kept = note::in_notebook(&file.text()).map_err(CheckError::BrokenNotebook)?;
            let kept = kept.ok_or(CheckError::NoProgram)?;
            as_saved.clone_from(&kept.code);
            kept
        } else {
            let (language, _) = Language::of_path(path).ok_or(CheckError::UnknownLanguage)?;
            Kept { language, code: file.text(), keeping: Keeping::Alone }
        };
        Ok(Self {
            language,
            extension: Language::of_path(path).map_or(language.extensions[0], |(_, own)| own),
            path: path.into(),
            file_name: path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
            as_saved,
            syntax: language.parse(code),
            keeping,
        })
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
    pub(super) fn mention_of_line(&self) -> Regex {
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

/// `code` has no comments.
pub fn reads_input(code: &str) -> bool {
    let ways = r"(?-u)\binput\s*\(|\binput\w*\.txt|stdin|scanf|\bcin\b|ifstream|System\.in\b|readFile|getchar|\bgets\b|open\(0";
    Regex::new(ways).expect("a valid pattern").is_match(code)
}
