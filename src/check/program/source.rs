//! The learner's source. It is never altered, so any line shown is theirs.

use std::path::{Path, PathBuf};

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
}

impl Source {
    pub fn load(path: &Path) -> Result<Self> {
        let file = read_text(path)?;
        let (language, extension) = Language::of_path(path).ok_or(CheckError::UnknownLanguage)?;
        Ok(Self {
            language,
            extension,
            path: path.into(),
            file_name: path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
            as_saved: format!("{}{}", file.byte_order_mark(), file.decoded()),
            syntax: language.parse(file.text()),
        })
    }

    pub fn text(&self) -> &str {
        self.syntax.text()
    }

    /// Counted from 1.
    pub fn line(&self, number: usize) -> Option<&str> {
        self.text().lines().nth(number.checked_sub(1)?)
    }
}
