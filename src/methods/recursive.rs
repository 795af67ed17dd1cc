//! Recursion to both sides: a gear first passes the turn on, and turns on the way back.
//!
//! By then every comparison that needs its old teeth has been made.

use super::bits::Bits;
use super::{Event, Show, Taught};
use crate::model::{Gear, Move};

pub struct Recursive {
    train: Bits,
}

impl Recursive {
    pub fn new(gears: &[Gear]) -> Self {
        Self { train: Bits::new(gears) }
    }

    /// `came_from` is the gear that passed the turn here, which must not get it back.
    fn turn(&mut self, turn: Move, came_from: usize, show: Show) {
        show(Event::Called { turn });
        let (index, opposite) = (turn.index, turn.direction.reversed());
        let last = self.train.gears.len() - 1;
        if index > 0 && came_from != index - 1 && self.train.differ(index - 1, show) {
            self.turn(Move::new(index - 1, opposite), index, show);
        }
        if index < last && came_from != index + 1 && self.train.differ(index, show) {
            self.turn(Move::new(index + 1, opposite), index, show);
        }
        self.train.turn(index, turn.direction, show);
    }
}

impl Taught for Recursive {
    fn apply(&mut self, driven: Move, show: Show) {
        self.turn(driven, driven.index, show);
    }

    fn gears(&self) -> Vec<Gear> {
        self.train.to_gears()
    }

    fn number(&self, index: usize) -> Option<u32> {
        Some(self.train.gears[index])
    }
}
