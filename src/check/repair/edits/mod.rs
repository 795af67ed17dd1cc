//! The kinds of edit, a file each. To add one, write its `edits` function and list it in [`KINDS`].

mod branch;
mod condition;
mod contact;
mod delete;
mod everywhere;
mod idiom;
mod name;
mod neighbour;
mod number;
mod off_by_one;
mod operator;
mod relocate;
mod reset;
mod reverse;
mod sibling;
mod sign;
mod swap;
mod tooth;
mod weight;
mod wrap;

use super::code::Code;
use crate::check::causes::Mistake;
use crate::check::judge::Stage;
use crate::check::program::syntax::{Node, Splice};

#[derive(Clone)]
pub struct Edit {
    pub splices: Vec<Splice>,
    /// From 1, for a slip that is small and common, to about 10.
    pub cost: u32,
}

impl Edit {
    fn one(cost: u32, splice: Splice) -> Self {
        Self { splices: vec![splice], cost }
    }

    fn many(cost: u32, splices: impl Into<Vec<Splice>>) -> Self {
        Self { splices: splices.into(), cost }
    }

    /// Each in the other's place. `None` if that would change nothing.
    fn swap(cost: u32, a: Node, b: Node) -> Option<Self> {
        (a.text() != b.text())
            .then(|| Self::many(cost, [a.replaced_by(b.text()), b.replaced_by(a.text())]))
    }
}

pub struct Kind {
    pub edits: fn(&Code) -> Vec<Edit>,
    /// It is tried sooner for these.
    pub stages: &'static [Stage],
    pub mistakes: &'static [Mistake],
}

impl Kind {
    const fn plain(edits: fn(&Code) -> Vec<Edit>) -> Self {
        Self { edits, stages: &[], mistakes: &[] }
    }

    /// Its edits, and each of them made in all the places that look alike.
    pub fn edits_of(&self, code: &Code) -> Vec<Edit> {
        let mut edits = (self.edits)(code);
        edits.extend(everywhere::of(code, &edits));
        edits
    }
}

pub const KINDS: [Kind; 19] = [
    Kind::plain(operator::edits),
    Kind::plain(number::edits),
    Kind {
        mistakes: &[Mistake::SameDirection, Mistake::NoAlternation, Mistake::DirectionReversed],
        ..Kind::plain(sign::edits)
    },
    Kind { stages: &[Stage::Scoring], ..Kind::plain(tooth::edits) },
    Kind { stages: &[Stage::Scoring], ..Kind::plain(weight::edits) },
    Kind::plain(name::edits),
    Kind::plain(neighbour::edits),
    Kind::plain(swap::edits),
    Kind {
        mistakes: &[Mistake::ContactsSwapped, Mistake::ContactsOffByOne],
        ..Kind::plain(contact::edits)
    },
    Kind::plain(off_by_one::edits),
    Kind::plain(idiom::edits),
    Kind { stages: &[Stage::BetweenMoves], ..Kind::plain(wrap::edits) },
    Kind::plain(delete::edits),
    Kind {
        stages: &[Stage::BetweenMoves, Stage::BetweenCases],
        mistakes: &[Mistake::TurnsBeforeComparing, Mistake::NeighboursTurnEarly],
        ..Kind::plain(relocate::edits)
    },
    Kind { mistakes: &[Mistake::PassesStillGear], ..Kind::plain(branch::edits) },
    Kind::plain(condition::edits),
    Kind {
        stages: &[Stage::BetweenMoves, Stage::BetweenCases],
        mistakes: &[Mistake::LeftScanKeepsDirection, Mistake::RightScanKeepsDirection],
        ..Kind::plain(reset::edits)
    },
    Kind::plain(sibling::edits),
    Kind { mistakes: &[Mistake::SmearedShift], ..Kind::plain(reverse::edits) },
];
