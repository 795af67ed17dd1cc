//! The edits of a program. [`kinds`] lists the kinds of slip, each with the rules that mend it.
//!
//! A rule names a place in the tree, and what is tried there. Most are a pattern and a template.
//! Those that must look beyond their own node call a function.

mod branch;
mod copy;
mod everywhere;
mod guard;
mod missing;
mod names;
mod pattern;
mod place;
mod relocate;
mod reset;
mod score;
mod substitute;
mod table;

use super::code::Code;
use crate::check::Result;
use crate::check::host::Host;
use crate::check::languages::idioms::{Change, Idioms, Place};
use crate::check::syntax::{Node, Splice};
pub use table::{IMPORT, SPELLING, kinds};

/// Of one rule at one node, so that the edits grow no faster than the text.
const MOST_EDITS_AT_A_NODE: usize = 40;

pub struct Edit {
    pub splices: Vec<Splice>,
    /// How many places that look alike it is made in. Each has as many of the splices.
    pub places: usize,
    /// From 1, for a slip that is small and common, to about 10.
    pub cost: u32,
    /// The id of its [`EditKind`].
    pub kind: &'static str,
}

impl Edit {
    pub fn one(cost: u32, splice: Splice) -> Self {
        Self::many(cost, [splice])
    }

    pub fn is_within_a_line(&self) -> bool {
        matches!(&self.splices[..], [splice] if !splice.text.contains('\n'))
    }

    fn many(cost: u32, splices: impl Into<Vec<Splice>>) -> Self {
        Self { splices: splices.into(), places: 1, cost, kind: "" }
    }
}

/// One kind of slip.
pub struct EditKind {
    /// If there is a `why-` message for it, that must be true of every edit that it can make.
    pub id: &'static str,
    rows: &'static [Row],
    /// Ids of causes, mistakes and stages, between spaces. They change only the order of the search.
    pub sooner_for: &'static str,
}

#[derive(Clone, Copy)]
struct Row {
    place: Place,
    action: Action,
    applies: fn(&Idioms) -> bool,
}

#[derive(Clone, Copy)]
enum Action {
    /// With its cost.
    Text(Change, u32),
    One(for<'a> fn(&Code<'a>, Node<'a>) -> Option<Edit>),
    Many(for<'a> fn(&Code<'a>, Node<'a>) -> Vec<Edit>),
}

impl EditKind {
    /// Its edits, and each of them made in all the places that look alike.
    pub fn edits(&self, code: &Code, host: &dyn Host) -> Result<Vec<Edit>> {
        let shared = self.rows.iter().copied().filter(|row| (row.applies)(code.idioms));
        let of_language = code.idioms.rules.iter().filter(|(kind, _)| *kind == self.id);
        let mut edits = Vec::new();
        for row in shared.chain(of_language.map(|&(_, rule)| Row::of(rule))) {
            let mut of_row = Vec::new();
            for &node in code.nodes.iter().filter(|&&node| place::is_at(code, node, row.place)) {
                host.proceed()?;
                let mut at_node = row.action.edits(code, node);
                at_node.sort_by_key(|edit| edit.cost);
                at_node.dedup_by(|a, b| a.splices == b.splices);
                of_row.extend(
                    at_node.into_iter().take(MOST_EDITS_AT_A_NODE).map(|edit| (node, edit)),
                );
            }
            edits.extend(everywhere::of(code, &of_row));
            edits.extend(of_row.into_iter().map(|(_, edit)| edit));
        }
        Ok(edits.into_iter().map(|edit| Edit { kind: self.id, ..edit }).collect())
    }
}

impl Action {
    fn edits<'a>(&self, code: &Code<'a>, node: Node<'a>) -> Vec<Edit> {
        match *self {
            Self::Text(Change::Rewrite { pattern, template }, cost) => {
                let splice = pattern::rewrite(node, pattern, template);
                splice.into_iter().map(|splice| Edit::one(cost, splice)).collect()
            }
            Self::Text(Change::MixUp(words), cost)
                if words.split(' ').any(|word| word == node.text()) =>
            {
                let others = words.split(' ').filter(|&word| word != node.text());
                others.map(|other| Edit::one(cost, node.replaced_by(other))).collect()
            }
            Self::Text(Change::MixUp(_), _) => Vec::new(),
            Self::One(make) => make(code, node).into_iter().collect(),
            Self::Many(make) => make(code, node),
        }
    }
}
