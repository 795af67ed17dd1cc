//! The user's own `.in` and `.out` pairs.

use std::path::Path;
use std::{fs, io};

use super::text_file::read_text;
use super::trials::same_tokens;
use crate::messages::{Lang, say};
use crate::problem::{Input, Problem};

pub struct UserTest {
    pub name: String,
    pub input: String,
    pub expected: String,
    /// What the input reads as, if it is readable.
    parsed: Option<Input>,
}

impl UserTest {
    /// Every pair in a folder, by name.
    pub fn load_all(folder: &Path, lang: Lang) -> io::Result<Vec<Self>> {
        let entries = fs::read_dir(folder)
            .map_err(|error| io::Error::other(lang.cannot_read(folder, &error)))?;
        let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
        paths.retain(|path| {
            path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("in"))
        });
        paths.sort();
        if paths.is_empty() {
            return Err(io::Error::other(say!(lang, "check-no-tests", path = folder.display())));
        }
        let load = |path: &Path| {
            let out = if path.extension().is_some_and(|extension| extension == "IN") {
                "OUT"
            } else {
                "out"
            };
            let (input, expected) =
                (read_text(path, lang)?, read_text(&path.with_extension(out), lang)?);
            let parsed = Input::read(input.as_bytes(), None).ok();
            Ok(Self { name: path.display().to_string(), input, expected, parsed })
        };
        paths.iter().map(|path| load(path)).collect()
    }

    /// A folder may mix problems, so a test is not run on a solution to another.
    pub fn suits(&self, problem: Problem) -> bool {
        self.parsed.as_ref().is_none_or(|input| input.problem() == problem)
    }

    pub fn agrees_with_the_rule(&self) -> bool {
        self.parsed.as_ref().is_some_and(|input| same_tokens(&input.output(), &self.expected))
    }
}
