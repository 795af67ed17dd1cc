//! What went wrong with each gear in a move of a watched run.
//!
//! Each move is held against the program's own gears before it, and each gear against what its
//! inner neighbour really did. So a gear that merely follows a wrong one is not blamed.

use super::Seen;
use crate::check::causes::WrongTurn;
use crate::check::inside::{MoveSeen, Turn};
use crate::model::{Direction, Gear, Move, Train};

#[derive(Clone, Copy)]
pub struct Sighting<'a> {
    pub seen: &'a Seen<'a>,
    pub move_index: usize,
    pub gear: usize,
    pub expected: Option<Direction>,
    pub outcome: Outcome,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Right,
    /// Wrong, but as it must be after what its inner neighbour did.
    Follows(Option<Direction>),
    Wrong(Option<Direction>),
    TurnedTwice,
    Damaged,
}

impl<'a> Sighting<'a> {
    /// Every gear in every move, up to and including the first move that goes wrong.
    pub fn all_of(seen: &'a Seen<'a>) -> Vec<Self> {
        let mut sightings = Vec::new();
        for move_index in 0..seen.story.moves.len() {
            let Some(before) = seen.story.gears_before(move_index) else { break };
            let of_move = Self::of_move(seen, move_index, &before);
            let is_wrong = of_move.iter().any(|sighting| sighting.outcome != Outcome::Right);
            sightings.extend(of_move);
            if is_wrong {
                break;
            }
        }
        sightings
    }

    /// From the driven gear outward.
    fn of_move(seen: &'a Seen<'a>, move_index: usize, before: &[Gear]) -> Vec<Self> {
        let driven = seen.case().moves[move_index];
        let reached = Train::new(before).apply(driven).expect("a gear of the train");
        let mut gears: Vec<usize> = (0..before.len()).collect();
        gears.sort_by_key(|gear| gear.abs_diff(driven.index));
        let mut did: Vec<Option<Direction>> = vec![None; before.len()];
        let mut sightings = Vec::new();
        for gear in gears {
            let expected = reached.contains(&gear).then(|| driven.direction_at(gear));
            let mut sighting = Self { seen, move_index, gear, expected, outcome: Outcome::Right };
            let pulled = match sighting.inner() {
                Some(inner) if before[inner.min(gear)].grips(before[inner.max(gear)]) => {
                    did[inner].map(Direction::reversed)
                }
                Some(_) => None,
                None => expected,
            };
            let is_right =
                expected.map_or(before[gear], |way| before[gear].turned(way)).to_string()
                    == sighting.made().gears[gear];
            let first_way = sighting.turns().next().map(|turn| turn.direction);
            did[gear] = if is_right { expected } else { first_way };
            sighting.outcome = match seen.story.steps_turned(move_index, gear) {
                _ if is_right => Outcome::Right,
                None => {
                    did[gear] = expected;
                    Outcome::Damaged
                }
                Some(steps) if steps.abs() > 1 || sighting.turns().count() > 1 => {
                    Outcome::TurnedTwice
                }
                // It has turned, but its teeth do not tell which way.
                Some(1 | -1) if first_way.is_none() => continue,
                Some(_) if first_way == pulled => Outcome::Follows(first_way),
                Some(_) => Outcome::Wrong(first_way),
            };
            sightings.push(sighting);
        }
        sightings
    }

    pub fn driven(&self) -> Move {
        self.seen.case().moves[self.move_index]
    }

    pub fn made(&self) -> &'a MoveSeen {
        &self.seen.story.moves[self.move_index]
    }

    pub fn turns(&self) -> impl Iterator<Item = &'a Turn> + use<'a> {
        let gear = self.gear;
        self.made().turns.iter().filter(move |turn| turn.gear == gear)
    }

    /// Its neighbour on the driven gear's side.
    pub fn inner(&self) -> Option<usize> {
        self.gear.checked_add_signed(-self.side()).filter(|&inner| inner != self.gear)
    }

    /// -1 to the left of the driven gear, 1 to the right, and 0 for that gear itself.
    pub fn side(&self) -> isize {
        self.gear.cmp(&self.driven().index) as isize
    }

    pub fn is_of_same_move(&self, other: &Self) -> bool {
        std::ptr::eq(self.seen, other.seen) && self.move_index == other.move_index
    }

    pub fn wrong_turn(&self) -> Option<WrongTurn> {
        let (Outcome::Wrong(actual) | Outcome::Follows(actual)) = self.outcome else { return None };
        Some(WrongTurn { index: self.gear, expected: self.expected, actual })
    }

    /// The first turn of its neighbour on the driven gear's side.
    pub fn inner_turn(&self) -> Option<&'a Turn> {
        let inner = self.inner()?;
        self.made().turns.iter().find(|turn| turn.gear == inner)
    }

    /// Whether the two went wrong in the same way, be it in opposite directions.
    pub fn is_like(&self, other: &Self) -> bool {
        match (self.outcome, other.outcome) {
            (Outcome::Wrong(_), Outcome::Wrong(_)) => {
                self.wrong_turn().map(WrongTurn::id) == other.wrong_turn().map(WrongTurn::id)
            }
            (own, others) => own == others,
        }
    }
}
