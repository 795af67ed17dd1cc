//! What became of each gear in a move of a recorded run.
//!
//! Each move is held against the program's own gears before it, and each gear against what its
//! inner neighbour really did. So a gear that merely follows a wrong one is not blamed.

use super::Followed;
use crate::check::record::{MadeMove, Turn};
use crate::model::{Direction, Gear, Move, Train};

/// One gear in one move.
#[derive(Clone, Copy)]
pub struct GearMove<'a> {
    pub followed: &'a Followed<'a>,
    pub move_index: usize,
    pub gear: usize,
    pub expected: Option<Direction>,
    pub outcome: Outcome,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Right,
    /// Wrong, but as it must be after what its inner neighbour did.
    Follows,
    Wrong(Option<Direction>),
    TurnedTwice,
    Damaged,
}

impl<'a> GearMove<'a> {
    /// Every gear in every move, up to and including the first move that goes wrong.
    pub fn all_of(followed: &'a Followed<'a>) -> Vec<Self> {
        let mut gear_moves = Vec::new();
        for move_index in 0..followed.story.moves.len() {
            let Some(before) = followed.story.gears_before(move_index) else { break };
            let of_move = Self::of_move(followed, move_index, &before);
            let is_wrong = of_move.iter().any(|gear| !gear.is_right());
            gear_moves.extend(of_move);
            if is_wrong {
                break;
            }
        }
        gear_moves
    }

    /// From the driven gear outward.
    fn of_move(followed: &'a Followed<'a>, move_index: usize, before: &[Gear]) -> Vec<Self> {
        let driven = followed.case().moves[move_index];
        let reached = Train::new(before).apply(driven).expect("a gear of the train");
        let mut gears: Vec<usize> = (0..before.len()).collect();
        gears.sort_by_key(|gear| gear.abs_diff(driven.index));
        let mut did: Vec<Option<Direction>> = vec![None; before.len()];
        let mut gear_moves = Vec::new();
        for gear in gears {
            let expected = reached.contains(&gear).then(|| driven.direction_at(gear));
            let mut this = Self { followed, move_index, gear, expected, outcome: Outcome::Right };
            let pulled = match this.inner() {
                Some(inner) if before[inner.min(gear)].grips(before[inner.max(gear)]) => {
                    did[inner].map(Direction::reversed)
                }
                Some(_) => None,
                None => expected,
            };
            let is_right =
                expected.map_or(before[gear], |way| before[gear].turned(way)).to_string()
                    == this.made().gears[gear];
            let first_way = this.turns().next().map(|turn| turn.direction);
            did[gear] = if is_right { expected } else { first_way };
            this.outcome = match followed.story.steps_turned(move_index, gear) {
                _ if is_right => Outcome::Right,
                None => {
                    did[gear] = expected;
                    Outcome::Damaged
                }
                Some(steps) if steps.abs() > 1 || this.turns().count() > 1 => Outcome::TurnedTwice,
                // It has turned, but its teeth do not tell which way.
                Some(1 | -1) if first_way.is_none() => continue,
                Some(_) if first_way == pulled => Outcome::Follows,
                Some(_) => Outcome::Wrong(first_way),
            };
            gear_moves.push(this);
        }
        gear_moves
    }

    pub fn is_right(&self) -> bool {
        self.outcome == Outcome::Right
    }

    pub fn is_driven(&self) -> bool {
        self.gear == self.driven().index
    }

    pub fn driven(&self) -> Move {
        self.followed.case().moves[self.move_index]
    }

    pub fn made(&self) -> &'a MadeMove {
        &self.followed.story.moves[self.move_index]
    }

    pub fn turns(&self) -> impl Iterator<Item = &'a Turn> + use<'a> {
        let gear = self.gear;
        self.made().turns.iter().filter(move |turn| turn.gear == gear)
    }

    /// Those of its whole move, in order.
    pub fn lines_run(&self) -> impl DoubleEndedIterator<Item = usize> + use<'a> {
        self.followed.run.recording.steps[self.made().steps.clone()].iter().map(|step| step.line)
    }

    /// Its neighbour on the driven gear's side.
    pub fn inner(&self) -> Option<usize> {
        self.gear.checked_add_signed(-self.side()).filter(|&inner| inner != self.gear)
    }

    /// -1 to the left of the driven gear, 1 to the right, and 0 for that gear itself.
    pub fn side(&self) -> isize {
        self.gear.cmp(&self.driven().index) as isize
    }

    pub fn distance(&self) -> usize {
        self.gear.abs_diff(self.driven().index)
    }

    pub fn is_of_same_move(&self, other: &Self) -> bool {
        std::ptr::eq(self.followed, other.followed) && self.move_index == other.move_index
    }

    pub fn is_only_move(&self) -> bool {
        self.followed.case().moves.len() == 1
    }

    pub fn is_first_move(&self) -> bool {
        self.followed.story.case == 0 && self.move_index == 0
    }

    pub fn is_changed(&self) -> bool {
        !self.made().changes[self.gear].is_empty()
    }

    /// A blank gear is right whatever is done, and so does not count.
    pub fn is_driven_rightly(&self) -> bool {
        self.is_driven() && self.is_right() && self.is_changed()
    }

    /// The first turn of its neighbour on the driven gear's side.
    pub fn inner_turn(&self) -> Option<&'a Turn> {
        let inner = self.inner()?;
        self.made().turns.iter().find(|turn| turn.gear == inner)
    }

    /// Whether the two went wrong in the same way, be it in opposite directions.
    pub fn is_like(&self, other: &Self) -> bool {
        let shape = |gear: &Self| match gear.outcome {
            Outcome::Wrong(way) => (Outcome::Wrong(None), gear.expected.is_some(), way.is_some()),
            outcome => (outcome, false, false),
        };
        shape(self) == shape(other)
    }

    /// Whether its contact grips, although the gear before it stays still.
    pub fn is_past_still_gear(&self) -> bool {
        self.inner().zip(self.gears_before()).is_some_and(|(inner, before)| {
            self.made().changes[inner].is_empty()
                && before[inner.min(self.gear)].grips(before[inner.max(self.gear)])
        })
    }

    /// Whether an end gear turns as it would if it touched the gear at the other end.
    pub fn goes_round_the_end(&self) -> bool {
        let Some(before) = self.gears_before() else { return false };
        let last = before.len() - 1;
        let is_pulled = |pulled: &Turn| {
            self.made()
                .turns
                .iter()
                .any(|turn| turn.gear == last - self.gear && turn.direction != pulled.direction)
        };
        [0, last].contains(&self.gear)
            && self.expected.is_none()
            && before[last].grips(before[0])
            && self.turns().any(is_pulled)
    }

    /// Whether it turned, or did not, as it would if its inner neighbour were compared after turning.
    pub fn follows_moved_teeth(&self) -> Option<bool> {
        let (turn, before) = (self.inner_turn()?, self.gears_before()?);
        let (moved, teeth) = (before[turn.gear].turned(turn.direction), before[self.gear]);
        let grips = if self.side() > 0 { moved.grips(teeth) } else { teeth.grips(moved) };
        Some(grips == self.is_changed())
    }

    fn gears_before(&self) -> Option<Vec<Gear>> {
        self.followed.story.gears_before(self.move_index)
    }
}
