//! A list of turns: recursion only writes down what will turn, and the list is applied afterwards.
//!
//! A gear is an array of teeth, and turning it moves every element one place.

use super::{Event, Show, Taught, from_teeth, to_teeth};
use crate::model::{Direction, Gear, Move};

pub struct List {
    gears: Vec<[u8; 8]>,
}

impl List {
    pub fn new(gears: &[Gear]) -> Self {
        Self { gears: gears.iter().copied().map(to_teeth).collect() }
    }

    /// `came_from` is the gear that passed the turn here, which must not get it back.
    fn collect(&self, turn: Move, came_from: usize, pending: &mut Vec<Move>, show: Show) {
        pending.push(turn);
        show(Event::Listed { pending });
        let (gears, index, opposite) = (&self.gears, turn.index, turn.direction.reversed());
        let last = gears.len() - 1;
        if index > 0 && came_from != index - 1 && gears[index - 1][2] != gears[index][6] {
            self.collect(Move::new(index - 1, opposite), index, pending, show);
        }
        if index < last && came_from != index + 1 && gears[index][2] != gears[index + 1][6] {
            self.collect(Move::new(index + 1, opposite), index, pending, show);
        }
    }
}

impl Taught for List {
    fn apply(&mut self, driven: Move, show: Show) {
        let mut pending = Vec::new();
        self.collect(driven, driven.index, &mut pending, show);

        for Move { index, direction } in pending {
            let before = self.gears[index];
            let teeth = &mut self.gears[index];
            match direction {
                Direction::Clockwise => teeth.rotate_right(1),
                Direction::CounterClockwise => teeth.rotate_left(1),
            }
            show(Event::Copied { index, before, after: *teeth });
        }
    }

    fn gears(&self) -> Vec<Gear> {
        self.gears.iter().copied().map(from_teeth).collect()
    }
}
