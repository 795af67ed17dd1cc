//! One version of a program, ready to be built.

use std::path::PathBuf;

use super::syntax::{Splice, Syntax};

/// The learner's text with changes, or a harness that runs it, and what more the compiler is told.
#[derive(Clone, Default)]
pub struct Variant {
    pub text: String,
    /// They go to the compiler after its usual ones, and may name the `files`.
    pub flags: String,
    /// Names and texts, to be put beside it.
    pub files: Vec<(String, String)>,
    /// Names, and the large files that are to go by them beside it.
    pub links: Vec<(String, PathBuf)>,
    /// It is a script whose syntax is known to be right.
    pub needs_no_compiler: bool,
}

impl Variant {
    pub fn of(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    pub fn spliced(syntax: &Syntax, splices: &[Splice]) -> Self {
        Self::of(syntax.spliced(splices))
    }

    pub fn with_flags(mut self, flags: &str) -> Self {
        self.flags = format!("{} {flags}", self.flags);
        self
    }

    pub fn with_file(mut self, name: impl Into<String>, text: impl Into<String>) -> Self {
        self.files.push((name.into(), text.into()));
        self
    }
}
