//! Every kind of slip, with the rules that mend it. The number in a row is its edit's cost.
//! What each kind is, in words, is its message in `messages/en/why.ftl`.

mod statements;
mod values;

use super::{Action, Kind, Rule};
use crate::check::program::Place;
pub use values::{IMPORT, SPELLING};

const PYTHON: &[&str] = &["Python"];
const JS: &[&str] = &["JavaScript"];
const JAVA: &[&str] = &["Java"];
const C: &[&str] = &["C", "C++"];
const TYPED: &[&str] = &["C", "C++", "Java"];
const BRACED: &[&str] = &["C", "C++", "Java", "JavaScript"];
const SCRIPTS: &[&str] = &["Python", "JavaScript"];

pub fn kinds() -> impl Iterator<Item = &'static Kind> {
    values::KINDS.iter().chain(statements::KINDS)
}

const fn kind(reason: &'static str, rules: &'static [Rule]) -> Kind {
    Kind { reason, rules, mends: "" }
}

const fn rule(place: Place, action: Action) -> Rule {
    Rule { place, action, languages: &[] }
}

const fn rewrite(place: Place, pattern: &'static str, template: &'static str, cost: u32) -> Rule {
    rule(place, Action::Rewrite { pattern, template, cost })
}

const fn mix_up(place: Place, words: &'static str, cost: u32) -> Rule {
    rule(place, Action::MixUp { words, cost })
}

impl Kind {
    const fn mending(self, mends: &'static str) -> Self {
        Self { mends, ..self }
    }
}

impl Rule {
    const fn only(self, languages: &'static [&'static str]) -> Self {
        Self { languages, ..self }
    }
}
