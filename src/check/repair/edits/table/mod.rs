//! Every kind of slip, with the rules that mend it. The number in a row is its edit's cost.
//! What each kind is, in words, is its message in `messages/en/why.ftl`. A language adds rules of its
//! own to these kinds, in its `edits.rs`.

mod statements;
mod values;

use super::{Action, Kind, Row};
use crate::check::languages::idioms::{self, Idioms, Place};
pub use values::{IMPORT, SPELLING};

const BRACED: fn(&Idioms) -> bool = |idioms| idioms.has_braces;
const TYPED: fn(&Idioms) -> bool = |idioms| idioms.has_types;
const SCRIPTS: fn(&Idioms) -> bool = |idioms| !idioms.has_types;

pub fn kinds() -> impl Iterator<Item = &'static Kind> {
    values::KINDS.iter().chain(statements::KINDS)
}

const fn kind(reason: &'static str, rows: &'static [Row]) -> Kind {
    Kind { reason, rows, mends: "" }
}

const fn rule(place: Place, action: Action) -> Row {
    Row { place, action, applies: |_| true }
}

const fn rewrite(place: Place, pattern: &'static str, template: &'static str, cost: u32) -> Row {
    Row::of(idioms::rewrite(place, pattern, template, cost))
}

const fn mix_up(place: Place, words: &'static str, cost: u32) -> Row {
    Row::of(idioms::mix_up(place, words, cost))
}

impl Kind {
    const fn mending(self, mends: &'static str) -> Self {
        Self { mends, ..self }
    }
}

impl Row {
    pub(super) const fn of(own: idioms::Rule) -> Self {
        rule(own.place, Action::Text(own.change, own.cost))
    }

    const fn only(self, applies: fn(&Idioms) -> bool) -> Self {
        Self { applies, ..self }
    }
}
