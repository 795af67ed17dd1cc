//! Every kind of slip, with the rules that mend it. The number in a row is its edit's cost.
//! A kind that stands for a rule or a trap has a message in `why.ftl`. A language adds rules of its
//! own to these kinds, in its `edits.rs`, so a kind may have no row here.

mod statements;
mod values;

use super::{Action, EditKind, Row};
use crate::check::languages::idioms::{self, Idioms, Place};
pub use values::{IMPORT, SPELLING};

const BRACED: fn(&Idioms) -> bool = |idioms| idioms.has_braces;
const TYPED: fn(&Idioms) -> bool = |idioms| idioms.has_types;
const SCRIPTS: fn(&Idioms) -> bool = |idioms| !idioms.has_types;

pub fn kinds() -> impl Iterator<Item = &'static EditKind> {
    values::KINDS.iter().chain(statements::KINDS)
}

const fn kind(id: &'static str, rows: &'static [Row]) -> EditKind {
    EditKind { id, rows, sooner_for: "" }
}

const fn row(place: Place, action: Action) -> Row {
    Row { place, action, applies: |_| true }
}

const fn rewrite(place: Place, pattern: &'static str, template: &'static str, cost: u32) -> Row {
    Row::of(idioms::rewrite(place, pattern, template, cost))
}

const fn mix_up(place: Place, words: &'static str, cost: u32) -> Row {
    Row::of(idioms::mix_up(place, words, cost))
}

impl EditKind {
    const fn sooner_for(self, sooner_for: &'static str) -> Self {
        Self { sooner_for, ..self }
    }
}

impl Row {
    pub(super) const fn of(rule: idioms::Rule) -> Self {
        row(rule.place, Action::Text(rule.change, rule.cost))
    }

    const fn only(self, applies: fn(&Idioms) -> bool) -> Self {
        Self { applies, ..self }
    }
}
