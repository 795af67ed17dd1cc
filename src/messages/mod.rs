//! Everything that the command says, in Korean and English.
//!
//! The words are in `en/` and `ko/`, in Fluent's syntax; [`say!`] looks one up.

mod input_error;
pub mod terminal;

use std::fmt::Display;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lang {
    Ko,
    En,
}

/// `say!(lang, "error", name = value, …)` is that message with its arguments filled in. The key is
/// a literal, so that a test can find it.
macro_rules! say {
    ($lang:expr, $key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $lang.message($key, &[$((stringify!($name), &$value)),*])
    };
}
pub(crate) use say;

macro_rules! catalogue {
    ($folder:literal) => {
        concat!(
            include_str!(concat!($folder, "/command.ftl")),
            include_str!(concat!($folder, "/explain.ftl")),
            include_str!(concat!($folder, "/check.ftl")),
            include_str!(concat!($folder, "/causes.ftl")),
            include_str!(concat!($folder, "/mistakes.ftl")),
            include_str!(concat!($folder, "/why.ftl")),
            include_str!(concat!($folder, "/page.ftl")),
        )
    };
}

impl Lang {
    #[cfg(feature = "cli")]
    pub fn of_locale() -> Self {
        let locale = sys_locale::get_locale().unwrap_or_default();
        if locale.split('-').next() == Some("ko") { Self::Ko } else { Self::En }
    }

    pub const fn code(self) -> &'static str {
        match self {
            Self::Ko => "ko",
            Self::En => "en",
        }
    }

    const fn catalogue(self) -> &'static str {
        match self {
            Self::Ko => catalogue!("ko"),
            Self::En => catalogue!("en"),
        }
    }

    fn load(self) -> FluentBundle<FluentResource> {
        let locale = self.code().parse().expect("a language code");
        let resource = FluentResource::try_new(self.catalogue().into()).expect("valid Fluent");
        let mut bundle = FluentBundle::new_concurrent(vec![locale]);
        bundle.set_use_isolating(false);
        bundle.add_resource(resource).expect("no key twice");
        bundle
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: LazyLock<[FluentBundle<FluentResource>; 2]> =
            LazyLock::new(|| [Lang::Ko, Lang::En].map(Lang::load));
        &BUNDLES[self as usize]
    }

    pub fn has(self, key: &str) -> bool {
        self.bundle().has_message(key)
    }

    /// A message without arguments, for templates and for keys that are made from an id.
    pub fn text(self, key: &str) -> String {
        self.message(key, &[])
    }

    pub fn message(self, key: &str, arguments: &[(&str, &dyn Display)]) -> String {
        let bundle = self.bundle();
        let pattern = bundle.get_message(key).and_then(|message| message.value());
        let pattern = pattern.unwrap_or_else(|| panic!("the catalogue lacks {key}"));
        let arguments: FluentArgs =
            arguments.iter().map(|&(name, value)| (name, argument(value.to_string()))).collect();
        let mut errors = Vec::new();
        let message = bundle.format_pattern(pattern, Some(&arguments), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{key}: {errors:?}");
        message
    }
}

/// A message in pieces, each with whether it stood between backticks, as code does.
pub fn code_spans(message: &str) -> Vec<(&str, bool)> {
    // Backticks within a word, or within code, are somebody else's text. So is an odd one out.
    let (mut spans, mut start, mut depth, mut last_opening) = (Vec::new(), 0, 0, 0);
    let is_in_word = |letter: char| letter.is_ascii_alphanumeric();
    for (at, _) in message.match_indices('`') {
        let before = &message[..at];
        let opens = match depth {
            0 if before.ends_with(is_in_word) && spans.is_empty() => continue,
            0 if before.ends_with(is_in_word) => return vec![(message, false)],
            0 => true,
            _ => before.ends_with(' ') || last_opening + 1 == at,
        };
        if depth == usize::from(!opens) {
            spans.push((&message[start..at], !opens));
            start = at + 1;
        }
        (depth, last_opening) = if opens { (depth + 1, at) } else { (depth - 1, last_opening) };
    }
    spans.push((&message[start..], false));
    if depth == 0 { spans } else { vec![(message, false)] }
}

/// Plurals need numbers, but Fluent's are floats, so only those that survive become one.
fn argument(text: String) -> FluentValue<'static> {
    match text.parse::<u32>() {
        Ok(number) if number.to_string() == text => number.into(),
        _ => text.into(),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use regex::Regex;

    use super::*;

    /// Each key, with the arguments that its message uses.
    fn keys(lang: Lang) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
        let entry = Regex::new(r"(?m)^([\w-]+) =(.*(?:\n+ .*)*)").unwrap();
        let variable = Regex::new(r"\$\w+").unwrap();
        let arguments = |body| variable.find_iter(body).map(|name| name.as_str()).collect();
        let entries = entry.captures_iter(lang.catalogue()).map(|entry| entry.extract());
        entries.map(|(_, [key, body])| (key, arguments(body))).collect()
    }

    #[test]
    fn both_languages_have_every_key_with_the_same_arguments() {
        assert!(keys(Lang::En).contains_key("fault-empty"));
        assert_eq!(keys(Lang::Ko), keys(Lang::En));
    }

    /// Keys that start so are made from an id, and are tested where the ids are.
    const FAMILIES: [&str; 5] = ["cause-", "mistake-", "name-", "stage-", "why-"];

    #[test]
    fn the_source_and_the_catalogue_name_the_same_keys_and_arguments() {
        let lookup =
            Regex::new(r#"(?:say!\(\s*[\w.:*]+,|lang\.text\()\s*(&format!\()?("?)([\w-]*)"#)
                .unwrap();
        let keys = keys(Lang::En);
        let mut named = BTreeSet::new();
        for entry in ignore::Walk::new("src")
            .flatten()
            .filter(|entry| !entry.path().ends_with("messages/mod.rs"))
        {
            let source = std::fs::read_to_string(entry.path()).unwrap_or_default();
            for found in lookup.captures_iter(&source) {
                let is_known = match (found.get(1), &found[2]) {
                    (None, "\"") => keys.contains_key(&found[3]),
                    (Some(_), "\"") => FAMILIES.contains(&&found[3]),
                    _ => false,
                };
                assert!(is_known, "{} in {}", &found[0], entry.path().display());
                let call = source[found.get_match().end()..].split(';').next().unwrap();
                for variable in keys.get(&found[3]).into_iter().flatten() {
                    let is_given = call.contains(&format!(" {} = ", &variable[1..]));
                    assert!(is_given, "{} is not given {variable}", &found[3]);
                }
                named.insert(found[3].to_owned());
            }
        }
        for key in keys.keys() {
            let is_part_of_another = Lang::En.catalogue().contains(&format!("{{ {key} }}"));
            let is_in_family = FAMILIES.iter().any(|family| key.starts_with(family));
            assert!(
                named.contains(*key) || is_part_of_another || is_in_family,
                "{key} is not used"
            );
        }
    }

    #[test]
    fn backticks_in_an_output_or_a_name_are_kept() {
        let table = [
            ("a`b`.py: use `x`.", vec![("a`b`.py: use ", false), ("x", true), (".", false)]),
            ("prints ``5``", vec![("prints ", false), ("`5`", true), ("", false)]),
            ("`a `b` c`", vec![("", false), ("a `b` c", true), ("", false)]),
            ("`a`b`c`", vec![("`a`b`c`", false)]),
            ("an odd ` one", vec![("an odd ` one", false)]),
        ];
        for (message, spans) in table {
            assert_eq!(code_spans(message), spans);
        }
    }

    #[test]
    fn a_huge_count_is_worded_exactly() {
        assert_eq!(say!(Lang::En, "at-line", line = u64::MAX), "line 18446744073709551615");
    }
}
