//! The files that a text becomes, so that it does here what it would on the judge.

use std::sync::LazyLock;

use regex::Regex;

use crate::check::host::{Purpose, Recipe};
use crate::check::languages::{Language, Variant};

impl Recipe {
    pub fn new(
        language: &'static Language,
        extension: &str,
        variant: &Variant,
        purpose: Purpose,
    ) -> Self {
        let syntax = language.parse(variant.text.as_str());
        let entry = (language.entry)(&syntax);
        let name = format!("{}.{extension}", entry.file_stem);
        let mut files = vec![(name.clone(), syntax.spliced(&entry.splices))];
        // A harness or a recorder has the learner's code in its other files.
        files.extend(variant.files.iter().cloned());
        for (_, text) in &mut files {
            if !cfg!(target_os = "linux") {
                *text = language.off_linux(text);
            }
            *text = undamaged(text);
        }
        files.extend(entry.extra.map(|(name, text)| (name.into(), text.into())));
        let (flags, start_with) = (variant.flags.clone(), entry.start_with);
        let (profile, headers) = (variant.profile, String::new());
        Self { language, purpose, profile, headers, files, flags, start_with, shown_name: name }
    }
}

/// A question mark is harmless in a comment, whatever encoding the file declares, and is an error
/// in a name, where two different names would otherwise become the same.
fn undamaged(text: &str) -> String {
    // The letters beside a lost one are its word's other bytes, which were UTF-8 by chance.
    static WORD: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"[^[:ascii:]]*\u{FFFD}[^[:ascii:]]*").expect("a valid pattern")
    });
    if text.contains(char::REPLACEMENT_CHARACTER) {
        WORD.replace_all(text, "?").into()
    } else {
        text.into()
    }
}
